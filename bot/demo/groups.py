"""Makes a simcord channel look to the bot like a place that it is not in, which simcord lacks."""

from collections.abc import Mapping
from typing import Any, cast

import discord
import simcord
from simcord import ChannelHandle

_GROUP_DM_CONTEXT = 2
_EXTERNAL_APPS = discord.Permissions(use_external_apps=True).value


def disguise(env: simcord.Env, channel: ChannelHandle, *, as_group_dm: bool) -> None:
    """Rewrites its interactions as those of a group DM, or else of a server without the bot."""
    other_server_id = str(env.backend.snowflake())

    def rewrite(event: str, sent: Mapping[str, Any]) -> None:
        if event != "INTERACTION_CREATE" or sent["channel_id"] != str(channel.id):
            return
        payload = cast(dict[str, Any], sent)
        member = payload["member"]
        payload["authorizing_integration_owners"] = {"1": member["user"]["id"]}
        payload.get("message", {}).pop("guild_id", None)
        if as_group_dm:
            _leave_server(payload)
        else:
            payload["guild_id"] = payload["channel"]["guild_id"] = other_server_id
            member["permissions"] = str(int(member["permissions"]) | _EXTERNAL_APPS)

    env.backend.subscribers.insert(0, rewrite)  # ahead of the bot


def _leave_server(payload: dict[str, Any]) -> None:
    payload["context"], payload["user"] = _GROUP_DM_CONTEXT, payload.pop("member")["user"]
    payload["channel"] = {"id": payload["channel_id"], "type": discord.ChannelType.group.value}
    payload["data"].get("resolved", {}).pop("members", None)
    del payload["guild_id"], payload["guild_locale"]
