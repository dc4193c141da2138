"""The routes about the bot itself, its commands, users and servers."""

import base64
import re

from tests.loopback.payloads import ADMIN, APP, ApiError, invalid
from tests.loopback.permissions import has
from tests.loopback.routing import Routes

route = Routes()


@route("GET /users/{user}")
def get_user(call, user):
    return call.discord.user(APP if user == "@me" else user)


@route("POST /users/@me/channels")
def open_dm(call):
    if not call.discord.limits.may_open_dm():
        raise ApiError(403, 40003)
    return call.discord.channels[call.discord.dm(call.body["recipient_id"])]


@route("GET (?:/oauth2)?/applications/@me")
def application(call):
    names = {"id": APP, "name": "bot", "description": "", "icon": None, "verify_key": ""}
    access = {"bot_public": call.discord.public_bot, "bot_require_code_grant": False}
    kinds = {kind: {} for kind in ("01" if call.discord.user_install else "0")}
    return names | access | {"owner": call.discord.user(ADMIN), "integration_types_config": kinds}


@route("GET /gateway/bot")
def gateway_info(call):
    gateway = call.discord.gateway
    limit = gateway.session_start_limit
    return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": limit}


@route("GET /applications/[^/]+(?:/guilds/[^/]+)?/commands")
def list_commands(call):
    return list(call.discord.commands.values())


@route("PUT /applications/[^/]+(?:/guilds/[^/]+)?/commands")
def replace_commands(call):
    discord, blank = call.discord, {"application_id": APP, "description": ""}
    if not discord.user_install and any(1 in (c.get("integration_types") or ()) for c in call.body):
        raise invalid("this application cannot be installed by users")
    ids = {name: command["id"] for name, command in discord.commands.items()}
    discord.commands = {
        c["name"]: blank | c | {"id": ids.get(c["name"]) or discord.clock.snowflake()}
        for c in call.body
    }
    return list_commands(call)


@route("GET /applications/[^/]+/emojis")
def list_emoji(call):
    return {"items": list(call.discord.emoji.values())}


@route("POST /applications/[^/]+/emojis")
def create_emoji(call):
    name, (kind, _, image) = call.body["name"], call.body["image"].partition(";base64,")
    if not re.fullmatch(r"\w{2,32}", name, re.ASCII) or name in call.discord.emoji:
        raise invalid("the name is taken, or not allowed")
    if kind != "data:image/png" or len(base64.b64decode(image)) > 256 * 1024:
        raise invalid("the image is too large, or not a picture")
    return call.discord.add_emoji(name)


@route("GET /guilds/{guild}")
def get_guild(call, guild):
    return call.discord.guild(_joined(call, guild))


@route("GET /guilds/{guild}/members/{user}")
def get_member(call, guild, user):
    if (_joined(call, guild), int(user)) in call.discord.departed:
        raise ApiError(404, 10007)
    return call.discord.member(guild, user)


@route("POST /guilds/{guild}/roles")
def create_role(call, guild):
    """A new role is the lowest, and has the permissions of @everyone unless it is told others."""
    discord, body, server = call.discord, call.body, _managing_roles(call, guild)
    permissions = int(body.get("permissions", server.roles[guild]["permissions"]))
    if permissions & ~int(server.role_of(APP)["permissions"]):
        raise ApiError(403, 50013)
    for other in server.roles.values():
        if other["id"] != guild:
            other["position"] += 1
            discord.announce(guild, "GUILD_ROLE_UPDATE", {"guild_id": guild, "role": other})
    name, mentionable = body.get("name", "new role"), bool(body.get("mentionable"))
    role = server.add_role(discord.clock.snowflake(), name, permissions, mentionable=mentionable)
    role["position"] = 1
    discord.announce(guild, "GUILD_ROLE_CREATE", {"guild_id": guild, "role": role})
    return role


@route("PUT /guilds/{guild}/members/{user}/roles/{role}")
def give_role(call, guild, user, role):
    _wearers(call, guild, user, role).add(int(user))


@route("DELETE /guilds/{guild}/members/{user}/roles/{role}")
def take_role(call, guild, user, role):
    _wearers(call, guild, user, role).discard(int(user))


def _managing_roles(call, guild):
    server = call.discord.servers[_joined(call, guild)]
    if not has(int(server.role_of(APP)["permissions"]), "manage_roles"):
        raise ApiError(403, 50013)
    if server.requires_2fa and not call.discord.owner_has_2fa:
        raise ApiError(403, 60003)
    return server


def _wearers(call, guild, user, role):
    server = _managing_roles(call, guild)
    if role not in server.roles:
        raise ApiError(404, 10011)
    if server.roles[role]["position"] >= server.role_of(APP)["position"]:
        raise ApiError(403, 50013)
    if (guild, int(user)) in call.discord.departed:
        server.wearers[role].discard(int(user))  # a member's roles go when they leave
        raise ApiError(404, 10007)
    return server.wearers[role]


@route("GET /guilds/{guild}/threads/active")
def active_threads(call, guild):
    return {"threads": get_guild(call, guild)["threads"], "members": []}


def _joined(call, guild):
    server = call.discord.servers.get(guild)
    if not (server and server.joined):
        raise ApiError(404, 10004)
    return guild
