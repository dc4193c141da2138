"""The constants of Discord's payloads, and ways to read a message."""

import base64
import re

from tests.tiles import label_of, spelt

APP = "999000000000000000"  # the bot's user too, far from any number a test gives a player
TOKEN = base64.b64encode(APP.encode()).decode() + ".loopback.token"
ADMIN = 1

HAS_THREAD, EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 5, 1 << 6, 1 << 7, 1 << 15
ROLES_FELL_SHORT = 1 << 8
REQUIRE_TAG, OBFUSCATED = 1 << 4, 1 << 17  # a channel's flags
GROUP_DM, FORUM = 3, 15
TEXT, DM, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 11, 12

_WORDS = {
    10003: "Unknown Channel",
    10004: "Unknown Guild",
    10007: "Unknown Member",
    10008: "Unknown Message",
    10011: "Unknown Role",
    10015: "Unknown Webhook",
    10062: "Unknown interaction",
    20031: "Contains words that are not allowed",
    40003: "You are opening direct messages too fast",
    40060: "Interaction has already been acknowledged",
    40067: "A tag is required to create a forum post in this channel",
    40094: "This interaction has hit the maximum number of follow up messages",
    50001: "Missing Access",
    50005: "Cannot edit a message authored by another user",
    50007: "Cannot send messages to this user",
    50008: "Cannot send messages in a non-text channel",
    50013: "Missing Permissions",
    50024: "Cannot execute action on this channel type",
    50027: "Invalid Webhook Token",
    50083: "Thread is archived",
    50278: "Cannot send messages to this user due to having no mutual guilds",
    60003: "Two factor is required for this operation",
    160004: "A thread has already been created for this message",
    160005: "Thread is locked",
    160006: "Maximum number of active threads reached",
    200001: "Title was blocked by automatic moderation",
}


class ApiError(Exception):
    """An error response."""

    def __init__(self, status, code=0, message=None):
        self.status = status
        self.body = {"code": code, "message": message or _WORDS.get(code, f"Error {status}")}


def invalid(reason):
    return ApiError(400, 50035, f"Invalid Form Body: {reason}")


def walk(value):
    """Every dict nested anywhere in a payload, in reading order."""
    if isinstance(value, dict):
        yield value
        value = value.values()
    for item in value:
        if isinstance(item, dict | list):
            yield from walk(item)


def text_of(message):
    """All the words a reader of the message gets, alt text included."""
    keys = ("content", "title", "description", "name", "value", "text", "label")
    parts = [message.get(key) for key in ("embeds", "components", "attachments")]
    found = (part[key] for part in walk(parts) for key in keys if isinstance(part.get(key), str))
    return spelt("\n".join([message.get("content", ""), *found]))


def words_of(message):
    """The text that Discord reads for mentions and links, in either layout."""
    texts = (part["content"] for part in walk(message["components"]) if part.get("type") == 10)
    return "\n".join([message["content"], *texts])


def invites_in(message):
    """Even with no scheme, these become links."""
    return re.findall(r"(?i)discord(?:\.gg|\.com/invite)/\w+", words_of(message))


def button(message, label):
    """The first button whose label starts with `label`, after any emoji, or None."""
    start = re.compile(rf"\W*{re.escape(label)}")
    buttons = (part for part in walk(message["components"]) if part.get("type") == 2)
    return next((b for b in buttons if start.match(label_of(b))), None)
