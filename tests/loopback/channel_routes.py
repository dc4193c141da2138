"""The routes of channels, their messages and their threads, with the permissions each needs."""

from tests.loopback.payloads import (
    APP,
    DM,
    HAS_THREAD,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    TEXT,
    ApiError,
    invalid,
)
from tests.loopback.permissions import has
from tests.loopback.routing import Routes

route = Routes()

_ANNOUNCEMENTS = 5


def _open(call, channel, *needs):
    """The channel, if the bot can see it and has the permissions it needs there."""
    discord = call.discord
    found = discord.channels.get(channel)
    if found is None:
        raise ApiError(404, 10003)
    if found["type"] == DM:
        return found
    if not (discord.has_bot(found) and discord.can_see(APP, found)):
        raise ApiError(403, 50001)
    if not all(_may(call, found, need) for need in needs):
        raise ApiError(403, 50013)
    return found


def _may(call, channel, permission):
    return channel["type"] == DM or has(call.discord.permissions(APP, channel), permission)


def _message(call, channel, message):
    found = call.discord.messages.by_channel[channel].get(message)
    if found is None:
        raise ApiError(404, 10008)
    return found


def _as_seen(message):
    """Without the message content intent, other people's words are blank."""
    return message if message["author"]["id"] == APP else message | {"content": ""}


def _refuse_archived(channel):
    if channel.get("thread_metadata", {}).get("archived"):
        raise ApiError(400, 50083)


def _refuse_locked(call, channel):
    is_locked = channel.get("thread_metadata", {}).get("locked")
    if is_locked and not _may(call, channel, "manage_threads"):
        raise ApiError(403, 160005)


def _refuse_forbidden_words(call, channel):
    for word, code in call.discord.servers[channel["guild_id"]].forbidden_words.items():
        if word in call.body.get("name", "").lower():
            raise ApiError(400, code)


def _needs_of(call):
    extras = {"attach_files": call.uploads, "embed_links": call.body.get("embeds")}
    return [permission for permission, used in extras.items() if used]


def _writable(call, channel, *needs):
    is_thread = "thread_metadata" in _open(call, channel)
    sending = "send_messages_in_threads" if is_thread else "send_messages"
    found = _open(call, channel, sending, *needs)
    _refuse_locked(call, found)
    for recipient in found.get("recipients", ()):
        if not call.discord.shares_a_server(recipient["id"]):
            raise ApiError(403, 50278)
        if int(recipient["id"]) in call.discord.closed_dms:
            raise ApiError(403, 50007)
    return found


@route("POST /channels/{channel}/messages")
def post(call, channel):
    discord, body = call.discord, call.body
    _writable(call, channel, *_needs_of(call))
    if body.get("enforce_nonce") and (earlier := discord.messages.with_nonce(body["nonce"])):
        return earlier
    fields = _reference(call, channel)
    message = discord.messages.create(channel, discord.user(APP), body, call.uploads, **fields)
    discord.reopen(channel)
    return message


def _reference(call, channel):
    reference = call.body.get("message_reference")
    if not reference:
        return {}
    _open(call, channel, "read_message_history")
    target = str(reference["message_id"])
    if target in call.discord.messages.by_channel[channel]:
        return {"type": 19, "message_reference": {"message_id": target, "channel_id": channel}}
    if reference.get("fail_if_not_exists", True):
        raise invalid("the message replied to is unknown")
    return {}


@route("GET /channels/{channel}/messages")
def history(call, channel):
    if not _may(call, _open(call, channel), "read_message_history"):
        return []
    after, before = int(call.query.get("after", 0)), int(call.query.get("before", 1 << 63))
    limit = int(call.query.get("limit", 50))
    everything = [*_starter(call, channel), *call.discord.public(channel)]
    found = [m for m in everything if after < int(m["id"]) < before]
    page = found[:limit] if "after" in call.query else found[-limit:]
    return [_as_seen(message) for message in reversed(page)]


def _starter(call, thread):
    """A thread's history begins with a pointer to the message that it was made from."""
    if source := call.discord.messages.get(thread):
        reference = {"message_id": thread, "channel_id": source["channel_id"]}
        blank = {"content": "", "components": [], "attachments": [], "flags": 0}
        pointer = {"type": 21, "message_reference": reference, "referenced_message": source}
        yield source | blank | pointer | {"id": str(int(thread) + 1), "channel_id": thread}


@route(r"GET /channels/{channel}/messages/(?P<message>\d+)")
def get_message(call, channel, message):
    if not _may(call, _open(call, channel), "read_message_history"):
        raise ApiError(403, 50001)
    return _as_seen(_message(call, channel, message))


@route("PATCH /channels/{channel}/messages/{message}")
def edit_message(call, channel, message):
    _refuse_archived(_open(call, channel, *_needs_of(call)))
    found = _message(call, channel, message)
    if found["author"]["id"] != APP:
        raise ApiError(403, 50005)
    return call.discord.messages.edit(found, call.body, call.uploads)


@route("DELETE /channels/{channel}/messages/{message}")
def delete_message(call, channel, message):
    _open(call, channel)
    found = _message(call, channel, message)
    if found["author"]["id"] != APP:
        _open(call, channel, "manage_messages")
    call.discord.messages.delete(found)


@route("(?P<method>PUT|DELETE) /channels/{channel}/messages/pins/{message}")
def pin(call, method, channel, message):
    _refuse_archived(_open(call, channel, "pin_messages"))
    _message(call, channel, message)["pinned"] = method == "PUT"


@route("POST /channels/{channel}/typing")
def typing(call, channel):
    _writable(call, channel)


@route("GET /channels/{channel}")
def get_channel(call, channel):
    return _open(call, channel)


@route("DELETE /channels/{channel}")
def delete_channel(call, channel):
    is_thread = "thread_metadata" in _open(call, channel)
    found = _open(call, channel, "manage_threads" if is_thread else "manage_channels")
    call.discord.delete_channel(channel)
    return found


@route("PATCH /channels/{channel}")
def edit_thread(call, channel):
    thread, body = _open(call, channel), call.body
    if "thread_metadata" not in thread:
        raise ApiError(403, 50013)
    _refuse_locked(call, thread)
    if "locked" in body or ("invitable" in body and thread["owner_id"] != APP):
        _open(call, channel, "manage_threads")
    if body.get("archived") is not False:
        _refuse_archived(thread)
    _refuse_forbidden_words(call, thread)
    thread["name"] = body.get("name", thread["name"])
    keys = ("archived", "locked", "invitable", "auto_archive_duration")
    call.discord.set_thread(channel, **{key: body[key] for key in keys if key in body})
    return thread


@route("POST /channels/{channel}(?:/messages/{message})?/threads")
def start_thread(call, channel, message):
    discord, body = call.discord, call.body
    kind = PUBLIC_THREAD if message else body.get("type", PRIVATE_THREAD)
    need = "create_private_threads" if kind == PRIVATE_THREAD else "create_public_threads"
    parent = _open(call, channel, need)
    if parent["type"] not in ((TEXT,) if kind == PRIVATE_THREAD else (TEXT, _ANNOUNCEMENTS)):
        raise ApiError(400, 50024)
    starter = message and _message(call, channel, message)
    if message in discord.channels:
        raise ApiError(400, 160004)

    _refuse_forbidden_words(call, parent)
    metadata = {"auto_archive_duration": body.get("auto_archive_duration") or 1440}
    if kind == PRIVATE_THREAD:
        metadata["invitable"] = body.get("invitable", True)
    thread_id = discord.add_thread(channel, body["name"], kind, APP, message, **metadata)
    if starter:
        starter["flags"] |= HAS_THREAD
    if discord.announces_threads:  # as Discord does unless the starter is very new
        reference = {"channel_id": thread_id, "guild_id": parent["guild_id"]}
        line = {"type": 18, "message_reference": reference}
        discord.messages.create(channel, discord.user(APP), {"content": body["name"]}, **line)
    return discord.channels[thread_id]


@route("GET /channels/{channel}/threads/archived/public")
def archived_threads(call, channel):
    guild = _open(call, channel, "read_message_history")["guild_id"]
    threads = [
        thread
        for thread in call.discord.threads(guild)
        if (thread["parent_id"], thread["type"]) == (channel, PUBLIC_THREAD)
        and thread["thread_metadata"]["archived"]
    ]
    threads.sort(key=lambda thread: thread["thread_metadata"]["archive_timestamp"], reverse=True)
    return {"threads": threads, "members": [], "has_more": False}


@route("PUT /channels/{channel}/thread-members/{user}")
def add_to_thread(call, channel, user):
    thread, user = _writable(call, channel), APP if user == "@me" else user
    _refuse_archived(thread)
    if not has(call.discord.permissions(user, thread), "view_channel"):
        raise ApiError(403, 50001)
    # The strictest reading: the docs exempt a thread's creator only for removing members.
    is_closed = thread["thread_metadata"].get("invitable") is False
    moderators = (has(call.discord.permissions(u, thread), "manage_threads") for u in (APP, user))
    if is_closed and user != APP and not any(moderators):
        raise ApiError(403, 50001)
    call.discord.thread_members[channel].add(int(user))


@route("DELETE /channels/{channel}/thread-members/{user}")
def remove_from_thread(call, channel, user):
    _refuse_archived(_open(call, channel))
    call.discord.thread_members[channel].discard(int(APP if user == "@me" else user))
