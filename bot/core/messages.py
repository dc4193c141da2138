"""The record of one of the bot's public messages."""

from msgspec import Struct

from bot.core.jobs import JobKind
from bot.core.time import SECOND, Instant

EDIT_EVERY = 10 * SECOND  # the shortest time between two edits of a post or a challenge
# A command's reply is a game's first message. If none has gone by then, the game's job posts it.
TIME_TO_ANNOUNCE = 10 * SECOND
UNKNOWN = "?"  # in place of a digest, when Discord may be showing anything


class Message(Struct, frozen=True):
    key: str  # chosen before it is sent; its nonce and the id that finds it again come from this
    job: JobKind  # with `subject`, the job that looks after it
    subject: int
    guild_id: int
    channel_id: int
    message_id: int | None = None  # None until Discord has answered
    digest: str = UNKNOWN  # a keyed hash of what it shows, to tell whether it needs an edit
    picture: str = ""  # the same for its picture, if it has one
    classic: bool = False  # it was sent as plain content, and not as Components V2
    drawn_at: Instant = 0  # when it was last sent or edited, or about to be
    edited_at: Instant = 0
    removed: bool = False
    detail: str = ""  # whatever else its job needs to draw it again
