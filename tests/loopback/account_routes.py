"""The routes about the bot itself, its commands, users and servers."""

from tests.loopback.payloads import ADMIN, APP, ApiError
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
    return names | access | {"owner": call.discord.user(ADMIN)}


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
    ids = {name: command["id"] for name, command in discord.commands.items()}
    discord.commands = {
        c["name"]: blank | c | {"id": ids.get(c["name"]) or discord.clock.snowflake()}
        for c in call.body
    }
    return list_commands(call)


@route("GET /guilds/{guild}")
def get_guild(call, guild):
    return call.discord.guild(_joined(call, guild))


@route("GET /guilds/{guild}/members/{user}")
def get_member(call, guild, user):
    if (_joined(call, guild), int(user)) in call.discord.departed:
        raise ApiError(404, 10007)
    return call.discord.member(guild, user)


@route("PUT /guilds/{guild}/members/{user}/roles/{role}")
def give_role(call, guild, user, role):
    _wearers(call, guild, user, role).add(int(user))


@route("DELETE /guilds/{guild}/members/{user}/roles/{role}")
def take_role(call, guild, user, role):
    _wearers(call, guild, user, role).discard(int(user))


def _wearers(call, guild, user, role):
    server = call.discord.servers[_joined(call, guild)]
    if role not in server.roles:
        raise ApiError(404, 10011)
    own = server.role_of(APP)
    is_below = server.roles[role]["position"] < own["position"]
    if not (is_below and has(int(own["permissions"]), "manage_roles")):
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
