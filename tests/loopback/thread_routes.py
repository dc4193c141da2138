"""The routes of threads and of forums' posts, with the permissions each needs."""

from tests.loopback.channel_routes import (
    add_pinged_roles,
    may,
    message_in,
    needs_of,
    opened,
    refuse_archived,
    refuse_locked,
    refuse_one_more_thread,
    writable,
)
from tests.loopback.payloads import (
    APP,
    FORUM,
    HAS_THREAD,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    REQUIRE_TAG,
    TEXT,
    ApiError,
    invalid,
)
from tests.loopback.permissions import has
from tests.loopback.routing import Routes

route = Routes()

_ANNOUNCEMENTS = 5
_LONGEST_NAME, _MOST_TAGS = 100, 5


def _refuse_forbidden_words(call, channel):
    for word, code in call.discord.servers[channel["guild_id"]].forbidden_words.items():
        if word in call.body.get("name", "").lower():
            raise ApiError(400, code)


@route("PATCH /channels/{channel}")
def edit_thread(call, channel):
    thread, body = opened(call, channel), call.body
    if "thread_metadata" not in thread:
        raise ApiError(403, 50013)
    refuse_locked(call, thread)
    if "locked" in body or ("invitable" in body and thread["owner_id"] != APP):
        opened(call, channel, "manage_threads")
    if body.get("archived") is not False:
        refuse_archived(thread)
    elif thread["thread_metadata"]["archived"]:
        refuse_one_more_thread(call, thread)
    _refuse_forbidden_words(call, thread)
    thread["name"] = body.get("name", thread["name"])
    keys = ("archived", "locked", "invitable", "auto_archive_duration")
    call.discord.set_thread(channel, **{key: body[key] for key in keys if key in body})
    return thread


@route("POST /channels/{channel}(?:/messages/{message})?/threads")
def start_thread(call, channel, message):
    discord, body = call.discord, call.body
    if opened(call, channel)["type"] == FORUM and not message:
        return _start_post(call, channel)
    kind = PUBLIC_THREAD if message else body.get("type", PRIVATE_THREAD)
    need = "create_private_threads" if kind == PRIVATE_THREAD else "create_public_threads"
    parent = opened(call, channel, need)
    if parent["type"] not in ((TEXT,) if kind == PRIVATE_THREAD else (TEXT, _ANNOUNCEMENTS)):
        raise ApiError(400, 50024)
    starter = message and message_in(call, channel, message)
    if message in discord.channels:
        raise ApiError(400, 160004)

    _refuse_forbidden_words(call, parent)
    refuse_one_more_thread(call, parent)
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


def _start_post(call, channel):
    """A thread and its first message, which share an id. No nonce counts here."""
    discord, body = call.discord, call.body
    if "message" not in body or not 1 <= len(body["name"]) <= _LONGEST_NAME:
        raise invalid("a post needs a message, and a name of 1 to 100 characters")
    first = body["message"] | {"nonce": None}
    forum = opened(call, channel, "send_messages", *needs_of(call._replace(body=first)))
    tags = body.get("applied_tags") or []
    _check_tags(call, forum, tags)
    _refuse_forbidden_words(call, forum)
    refuse_one_more_thread(call, forum)
    post = discord.add_thread(channel, body["name"], PUBLIC_THREAD, APP)
    discord.channels[post]["applied_tags"] = tags
    message = discord.messages.create(post, discord.user(APP), first, call.uploads, id=post)
    return discord.channels[post] | {"message": add_pinged_roles(call, message)}


def _check_tags(call, forum, tags):
    is_moderated = {tag["id"]: tag["moderated"] for tag in forum.get("available_tags", ())}
    if len(tags) > _MOST_TAGS or not is_moderated.keys() >= {*tags}:
        raise invalid("too many tags, or an unknown one")
    if forum.get("flags", 0) & REQUIRE_TAG and not tags:
        raise ApiError(400, 40067)
    if any(map(is_moderated.get, tags)) and not may(call, forum, "manage_threads"):
        raise ApiError(403, 50013)


@route("GET /channels/{channel}/threads/archived/public")
def archived_threads(call, channel):
    guild = opened(call, channel, "read_message_history")["guild_id"]
    threads = [
        thread
        for thread in call.discord.threads(guild)
        if (thread["parent_id"], thread["type"]) == (channel, PUBLIC_THREAD)
        and thread["thread_metadata"]["archived"]
    ]
    threads.sort(key=lambda thread: thread["thread_metadata"]["archive_timestamp"], reverse=True)
    if before := call.query.get("before"):
        threads = [t for t in threads if t["thread_metadata"]["archive_timestamp"] < before]
    limit = int(call.query.get("limit", 50))
    return {"threads": threads[:limit], "members": [], "has_more": len(threads) > limit}


@route("PUT /channels/{channel}/thread-members/{user}")
def add_to_thread(call, channel, user):
    thread, user = writable(call, channel), APP if user == "@me" else user
    refuse_archived(thread)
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
    refuse_archived(opened(call, channel))
    call.discord.thread_members[channel].discard(int(APP if user == "@me" else user))
