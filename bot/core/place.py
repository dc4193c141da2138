"""Where in Discord a command was used."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    channel_id: int = 0  # in a thread, the thread's id
    is_thread: bool = False
    # The bot is a member of this server. Not so in a DM, or if only its commands were added.
    has_bot: bool = False
