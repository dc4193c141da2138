"""The routes of channels and their messages, with the permissions each needs."""

from tests.loopback.payloads import (
    APP,
    DM,
    FORUM,
    ROLES_FELL_SHORT,
    ApiError,
    invalid,
)
from tests.loopback.permissions import has
from tests.loopback.routing import Routes

route = Routes()


def opened(call, channel, *needs):
    """The channel, if the bot can see it and has the permissions it needs there."""
    discord = call.discord
    found = discord.channels.get(channel)
    if found is None:
        raise ApiError(404, 10003)
    if found["type"] == DM:
        return found
    if not (discord.has_bot(found) and discord.can_see(APP, found)):
        raise ApiError(403, 50001)
    if not all(may(call, found, need) for need in needs):
        raise ApiError(403, 50013)
    return found


def may(call, channel, permission):
    return channel["type"] == DM or has(call.discord.permissions(APP, channel), permission)


def message_in(call, channel, message):
    found = call.discord.messages.by_channel[channel].get(message)
    if found is None:
        raise ApiError(404, 10008)
    return found


def _as_seen(message):
    """Without the message content intent, other people's words are blank."""
    return message if message["author"]["id"] == APP else message | {"content": ""}


def refuse_archived(channel):
    if channel.get("thread_metadata", {}).get("archived"):
        raise ApiError(400, 50083)


def refuse_locked(call, channel):
    is_locked = channel.get("thread_metadata", {}).get("locked")
    if is_locked and not may(call, channel, "manage_threads"):
        raise ApiError(403, 160005)


def refuse_one_more_thread(call, channel):
    server = call.discord.servers[channel["guild_id"]]
    archived = [t["thread_metadata"]["archived"] for t in call.discord.threads(server.id)]
    if archived.count(False) >= server.most_active_threads:
        raise ApiError(400, 160006)


def add_pinged_roles(call, message):
    """A role's members are added to a thread in which it is pinged, if they fit."""
    channel = call.discord.channels[message["channel_id"]]
    if "thread_metadata" in channel:
        crowded = call.discord.servers[channel["guild_id"]].crowded_roles
        message["flags"] |= ROLES_FELL_SHORT * bool(crowded & {*message["mention_roles"]})
    return message


def needs_of(call):
    extras = {"attach_files": call.uploads, "embed_links": call.body.get("embeds")}
    return [permission for permission, used in extras.items() if used]


def writable(call, channel, *needs):
    is_thread = "thread_metadata" in opened(call, channel)
    sending = "send_messages_in_threads" if is_thread else "send_messages"
    found = opened(call, channel, sending, *needs)
    refuse_locked(call, found)
    for recipient in found.get("recipients", ()):
        if not call.discord.shares_a_server(recipient["id"]):
            raise ApiError(403, 50278)
        if int(recipient["id"]) in call.discord.closed_dms:
            raise ApiError(403, 50007)
    return found


@route("POST /channels/{channel}/messages")
def post(call, channel):
    discord, body = call.discord, call.body
    found = writable(call, channel, *needs_of(call))
    if found["type"] == FORUM:
        raise ApiError(400, 50008)
    if found.get("thread_metadata", {}).get("archived"):
        refuse_one_more_thread(call, found)
    if body.get("enforce_nonce") and (earlier := discord.messages.with_nonce(body["nonce"])):
        return earlier
    fields = _reference(call, channel)
    message = discord.messages.create(channel, discord.user(APP), body, call.uploads, **fields)
    discord.reopen(channel)
    return add_pinged_roles(call, message)


def _reference(call, channel):
    reference = call.body.get("message_reference")
    if not reference:
        return {}
    opened(call, channel, "read_message_history")
    target = str(reference["message_id"])
    if target in call.discord.messages.by_channel[channel]:
        return {"type": 19, "message_reference": {"message_id": target, "channel_id": channel}}
    if reference.get("fail_if_not_exists", True):
        raise invalid("the message replied to is unknown")
    return {}


@route("GET /channels/{channel}/messages")
def history(call, channel):
    if not may(call, opened(call, channel), "read_message_history"):
        return []
    after, before = int(call.query.get("after", 0)), int(call.query.get("before", 1 << 63))
    limit = int(call.query.get("limit", 50))
    everything = [*_starter(call, channel), *call.discord.public(channel)]
    found = [m for m in everything if after < int(m["id"]) < before]
    page = found[:limit] if "after" in call.query else found[-limit:]
    return [_as_seen(message) for message in reversed(page)]


def _starter(call, thread):
    """A thread's history begins with a pointer to the message that it was made from."""
    source = call.discord.messages.get(thread)
    if source and source["channel_id"] != thread:  # a forum's post holds the message itself
        reference = {"message_id": thread, "channel_id": source["channel_id"]}
        blank = {"content": "", "components": [], "attachments": [], "flags": 0}
        pointer = {"type": 21, "message_reference": reference, "referenced_message": source}
        yield source | blank | pointer | {"id": str(int(thread) + 1), "channel_id": thread}


@route(r"GET /channels/{channel}/messages/(?P<message>\d+)")
def get_message(call, channel, message):
    if not may(call, opened(call, channel), "read_message_history"):
        raise ApiError(403, 50001)
    return _as_seen(message_in(call, channel, message))


@route("PATCH /channels/{channel}/messages/{message}")
def edit_message(call, channel, message):
    refuse_archived(place := opened(call, channel, *needs_of(call)))
    refuse_locked(call, place)
    found = message_in(call, channel, message)
    if found["author"]["id"] != APP:
        raise ApiError(403, 50005)
    return call.discord.messages.edit(found, call.body, call.uploads)


@route("DELETE /channels/{channel}/messages/{message}")
def delete_message(call, channel, message):
    opened(call, channel)
    found = message_in(call, channel, message)
    if found["author"]["id"] != APP:
        opened(call, channel, "manage_messages")
    call.discord.messages.delete(found)


@route("(?P<method>PUT|DELETE) /channels/{channel}/messages/pins/{message}")
def pin(call, method, channel, message):
    refuse_archived(opened(call, channel, "pin_messages"))
    message_in(call, channel, message)["pinned"] = method == "PUT"


@route("POST /channels/{channel}/typing")
def typing(call, channel):
    writable(call, channel)


@route("GET /channels/{channel}")
def get_channel(call, channel):
    return opened(call, channel)


@route("DELETE /channels/{channel}")
def delete_channel(call, channel):
    is_thread = "thread_metadata" in opened(call, channel)
    found = opened(call, channel, "manage_threads" if is_thread else "manage_channels")
    call.discord.delete_channel(channel)
    return found
