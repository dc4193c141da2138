"""Messages as Discord stores them and hands them back."""

import itertools
import mimetypes
import re
from collections import defaultdict
from typing import NamedTuple

from tests.loopback.payloads import COMPONENTS_V2, EPHEMERAL, LOADING, ApiError, invalid, words_of

_UPLOAD = "attachment://"


class Notification(NamedTuple):
    to: int  # a user or a role
    words: str  # only `content` supplies them


class Messages(dict):
    """Every kept message by id, oldest first, with the public ones indexed by channel."""

    def __init__(self, world, retain):
        self.by_channel = defaultdict(dict)
        self.deleted = set()
        self.files, self.cdn = {}, {}  # bytes by file name (the latest) and by attachment id
        self.cdn_url = None
        self.nonce_window_s = 180  # Discord only says "a few minutes"
        self.watchers = []  # each is given a public message, and the body that made or edited it
        self._nonces = {}
        self.notifications = []
        self._world, self._clock, self._retain = world, world.clock, retain

    def create(self, channel, author, body, uploads=None, **fields):
        message = {
            "id": self._clock.snowflake(),
            "channel_id": channel,
            "type": 0,
            "author": author,
            "content": "",
            "components": [],
            "embeds": [],
            "attachments": [],
            "flags": (body.get("flags") or 0) & EPHEMERAL,
            "pinned": False,
            "timestamp": self._clock.now().isoformat(),
            "edited_timestamp": None,
            "nonce": body.get("nonce"),
            **fields,
        }
        self._fill(message, body, uploads)
        is_public = not message["flags"] & EPHEMERAL
        if is_public:
            self.by_channel[channel][message["id"]] = message
            self._notify(message)
        if is_public or self._retain:
            self[message["id"]] = message
        if message["nonce"] is not None:
            self._nonces[str(message["nonce"])] = (message["id"], self._clock.time())
        return self._shown(message, body)

    def edit(self, message, body, uploads):
        if message["id"] in self.deleted:
            raise ApiError(404, 10008)
        self._fill(message, body, uploads)
        message["flags"] &= ~LOADING
        message["edited_timestamp"] = self._clock.now().isoformat()
        return self._shown(message, body)

    def delete(self, message):
        self.deleted.add(message["id"])
        self.pop(message["id"], None)
        self.by_channel[message["channel_id"]].pop(message["id"], None)

    def with_nonce(self, nonce):
        """The message that a nonce made, in any channel, while it is still remembered."""
        message_id, made_at = self._nonces.get(str(nonce), (None, None))
        if message_id is None or self._clock.time() - made_at >= self.nonce_window_s:
            return None
        if message_id not in self:
            raise ApiError(404, 10008)
        return self[message_id]

    def release(self):
        for message in [m for m in self.values() if m["flags"] & EPHEMERAL]:
            del self[message["id"]]
        self.files.clear()
        self.cdn.clear()

    def _shown(self, message, body):
        if not message["flags"] & EPHEMERAL:
            for watcher in self.watchers:
                watcher(message, body)
        return message

    def _fill(self, message, body, uploads):
        """Apply a body whole or not at all, leaving the recorded request as it came."""
        new = {"flags": message["flags"] | (body.get("flags") or 0) & ~EPHEMERAL}
        if "content" in body:
            new["content"] = body["content"] or ""
        if "embeds" in body:
            new["embeds"] = body["embeds"] or []
        if "attachments" in body:
            listed = body["attachments"] or ()
            new["attachments"] = [self._attachment(message, a, uploads) for a in listed]
        if "components" in body:
            attachments = new.get("attachments", message["attachments"])
            self._require_emoji(body["components"] or [])
            new["components"] = numbered(body["components"] or [], attachments)
        result = message | new
        if result["flags"] & COMPONENTS_V2:
            if result["content"] or result["embeds"]:
                raise invalid("a Components V2 message cannot have content or embeds")
        elif any(component["type"] != 1 for component in result["components"]):
            raise invalid("these components need the Components V2 flag")
        message |= new | self._mentions(result, body.get("allowed_mentions"))

    def _require_emoji(self, components):
        """One in a text is only drawn as its name, but one on a button must exist."""
        for row in components:
            for part in row.get("components", ()):
                if part["type"] == 1:
                    self._require_emoji([part])
                emoji = part.get("emoji", {})
                if emoji.get("id") != self._world.emoji.get(emoji.get("name"), {}).get("id"):
                    raise invalid("Invalid emoji")

    def _mentions(self, message, allowed):
        """Worked out afresh at each edit, from that edit's own `allowed_mentions`."""
        if message["flags"] & EPHEMERAL:
            return {}
        allowed, found = allowed or {"parse": ["users", "roles"]}, {}
        for kind, pattern in (("users", r"<@!?(\d+)>"), ("roles", r"<@&(\d+)>")):
            named = dict.fromkeys(re.findall(pattern, words_of(message)))
            listed = [*map(str, allowed.get(kind, ()))]
            found[kind] = [n for n in named if kind in allowed.get("parse", ()) or n in listed]
        return {
            "mentions": [*map(self._world.user, found["users"])],
            "mention_roles": found["roles"],
        }

    def _notify(self, message):
        channel = self._world.channels[message["channel_id"]]
        is_unasked = "interaction_metadata" not in message
        users = [*message["mentions"], *channel.get("recipients", []) * is_unasked]
        for to in dict.fromkeys([*(user["id"] for user in users), *message["mention_roles"]]):
            self.notifications.append(Notification(int(to), message["content"]))

    def _attachment(self, message, listed, uploads):
        content = (uploads or {}).get(f"files[{listed['id']}]")
        if content is None:
            kept = (a for a in message["attachments"] if a["id"] == str(listed["id"]))
            if attachment := next(kept, None):
                return attachment
            raise invalid(f"attachment {listed['id']} was not uploaded")
        attachment_id, name = self._clock.snowflake(), listed["filename"]
        if self._retain:
            self.files[name] = self.cdn[attachment_id] = content
        url = f"{self.cdn_url}/{attachment_id}/{name}"
        stored = {"id": attachment_id, "size": len(content), "url": url, "proxy_url": url}
        return listed | stored | {"content_type": mimetypes.guess_type(name)[0]}


def numbered(components, attachments=()):
    """A copy in which every component has an id, and uploads have become links."""
    copies = []

    def copy(component):
        copies.append(component := dict(component))
        for key in ("components", "items"):
            if key in component:
                component[key] = [copy(child) for child in component[key]]
        for key in ("accessory", "component"):
            if key in component:
                component[key] = copy(component[key])
        for key in ("media", "file"):
            if key in component:
                component[key] = _unfurled(component[key]["url"], attachments)
        return component

    result = [copy(component) for component in components]
    taken = {component.get("id") for component in copies}
    free = (number for number in itertools.count(1) if number not in taken)
    for component in copies:
        if "type" in component and not component.get("id"):
            component["id"] = next(free)
    return result


def _unfurled(url, attachments):
    if not url.startswith(_UPLOAD):
        return {"url": url, "proxy_url": url, "loading_state": 2}
    for attachment in attachments:
        if attachment["filename"] == url.removeprefix(_UPLOAD):
            media = {key: attachment[key] for key in ("url", "proxy_url", "content_type")}
            return media | {"attachment_id": attachment["id"], "loading_state": 2}
    raise invalid(f"{url} is not among the message's attachments")
