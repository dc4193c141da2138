"""What the bot is allowed to do in a channel, by the names in Discord's own settings."""

from collections.abc import Mapping

import discord

from bot.gateway.permissions import NEEDED

NAMES = NEEDED


def missing(allowed: discord.Permissions, wanted: Mapping[str, str] = NEEDED) -> list[str]:
    return [name for flag, name in wanted.items() if not getattr(allowed, flag)]


def granted(guild: discord.Guild | None, channel_id: int | None) -> discord.Permissions | None:
    """None if the channel is gone. It is read from the cache, so a refusal costs no request."""
    channel = guild.get_channel(channel_id or 0) if guild else None
    return channel.permissions_for(channel.guild.me) if channel else None


def can_post(allowed: discord.Permissions) -> bool:
    return allowed.view_channel and allowed.send_messages
