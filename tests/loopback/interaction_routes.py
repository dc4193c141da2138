"""The routes that answer an interaction, which need its token and no permissions."""

import time

from tests.loopback.messages import numbered
from tests.loopback.payloads import APP, EPHEMERAL, LOADING, ApiError, invalid
from tests.loopback.permissions import has
from tests.loopback.reply import AUTOCOMPLETE, COMMAND, COMPONENT, DEADLINE_S, MODAL_SUBMIT
from tests.loopback.routing import Routes

route = Routes()

_MESSAGE, _THINKING, _DEFERRED_UPDATE, _UPDATE, _CHOICES, _MODAL = 4, 5, 6, 7, 8, 9
_ANSWERS = {
    COMMAND: {_MESSAGE, _THINKING, _MODAL},
    COMPONENT: {_MESSAGE, _THINKING, _DEFERRED_UPDATE, _UPDATE, _MODAL},
    AUTOCOMPLETE: {_CHOICES},
    MODAL_SUBMIT: {_MESSAGE, _THINKING, _DEFERRED_UPDATE, _UPDATE},
}
_TOKEN_LIFE_S = 15 * 60
_MOST_FOLLOW_UPS = 5  # where only a user's install covers the interaction


@route("POST /interactions/[^/]+/{token}/callback")
def callback(call, token):
    kind, data = call.body["type"], call.body.get("data") or {}
    reply = call.discord.replies.get(token)
    if reply and reply.acknowledged_s is not None:
        raise ApiError(400, 40060)
    if not reply or (waited := time.perf_counter() - reply.sent_at) > DEADLINE_S:
        raise ApiError(404, 10062)
    updates = kind in (_DEFERRED_UPDATE, _UPDATE)
    if kind not in _ANSWERS[reply.kind] or (updates and not reply.clicked):
        raise invalid(f"callback type {kind} cannot answer this interaction")

    if kind == _MESSAGE:
        reply.original = _send(call, reply, data)
    elif kind == _THINKING:
        reply.original = _send(call, reply, {"flags": (data.get("flags") or 0) | LOADING})
    elif updates:
        clicked = call.discord.messages.get(reply.clicked["id"], reply.clicked)
        reply.original = _edit(call, clicked, data) if kind == _UPDATE else clicked
    elif kind == _CHOICES:
        reply.choices = data["choices"]
    else:
        reply.modal = data | {"components": numbered(data["components"])}
    reply.acknowledged_s = waited
    if kind not in (_THINKING, _DEFERRED_UPDATE):
        reply.show(reply.original)
    return _receipt(reply, kind) if call.query.get("with_response") else None


def _receipt(reply, kind):
    receipt = {"interaction": {"id": reply.id, "type": reply.kind}}
    if message := reply.original:
        receipt["interaction"] |= {
            "response_message_id": message["id"],
            "response_message_loading": kind == _THINKING,
            "response_message_ephemeral": bool(message["flags"] & EPHEMERAL),
        }
    if kind in (_MESSAGE, _UPDATE):
        receipt["resource"] = {"type": kind, "message": message}
    return receipt


@route("POST /webhooks/[^/]+/{token}")
def follow_up(call, token):
    reply = _acknowledged(call, token)
    if reply.original and reply.original["flags"] & LOADING:
        # It fills the "thinking" message, whose visibility is already fixed.
        message = _edit(call, reply.original, call.body)
    elif "0" not in reply.owners and len(reply.follow_ups) >= _MOST_FOLLOW_UPS:
        raise ApiError(400, 40094)
    else:
        reply.follow_ups.append(message := _send(call, reply, call.body))
    reply.show(message)
    return message


@route("GET /webhooks/[^/]+/{token}/messages/{message}")
def get_message(call, token, message):
    reply = _acknowledged(call, token)
    if message in ("@original", "%40original"):
        found = reply.original
    else:
        own = (m for m in (reply.original, *reply.follow_ups) if m and m["id"] == message)
        found = next(own, None)
    if found is None or found["id"] in call.discord.messages.deleted:
        raise ApiError(404, 10008)
    return found


@route("PATCH /webhooks/[^/]+/{token}/messages/{message}")
def edit_message(call, token, message):
    edited = _edit(call, get_message(call, token, message), call.body)
    call.discord.replies[token].show(edited)
    return edited


@route("DELETE /webhooks/[^/]+/{token}/messages/{message}")
def delete_message(call, token, message):
    call.discord.messages.delete(get_message(call, token, message))
    call.discord.replies[token].settled.set()


def _acknowledged(call, token):
    reply = call.discord.replies.get(token)
    if reply is None or reply.acknowledged_s is None:
        raise ApiError(404, 10015)
    if call.discord.clock.time() - reply.created_at > _TOKEN_LIFE_S:
        raise ApiError(401, 50027)
    return reply


def _send(call, reply, body):
    discord = call.discord
    if reply.channel not in discord.channels:
        raise ApiError(404, 10003)
    metadata = {"id": reply.id, "type": reply.kind, "user": discord.user(reply.user)}
    metadata["authorizing_integration_owners"] = reply.owners
    if _is_forced_private(discord, reply):
        body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
    origin = {"webhook_id": APP, "interaction_metadata": metadata}
    return discord.messages.create(reply.channel, discord.user(APP), body, call.uploads, **origin)


def _is_forced_private(discord, reply):
    """With no error, in a server that does not have the app."""
    channel = discord.channels[reply.channel]
    if "0" in reply.owners or "guild_id" not in channel:
        return False
    allowed = discord.permissions(reply.user, channel)
    to_write = "send_messages_in_threads" if "thread_metadata" in channel else "send_messages"
    may_post = has(allowed, to_write) and has(allowed, "use_external_apps")
    return not may_post or discord.servers[channel["guild_id"]].hushes_apps


def _edit(call, message, body):
    channel = call.discord.channels.get(message["channel_id"])
    if channel is None:
        raise ApiError(404, 10003)
    if channel.get("thread_metadata", {}).get("archived"):
        raise ApiError(400, 50083)
    return call.discord.messages.edit(message, body, call.uploads)
