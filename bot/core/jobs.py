"""Work that is due at some time. It is stored, so a restart forgets none."""

from dataclasses import dataclass
from enum import StrEnum

from bot.core.time import MINUTE, SECOND, Duration


class JobKind(StrEnum):
    DAILY_POST = "daily_post"  # subject: a server
    POST_EDIT = "post_edit"  # a post's message
    REMINDER = "reminder"  # a player
    STREAK = "streak"  # a player
    MATCH = "match"  # a match
    FOLLOWERS = "followers"  # a server, whose zone some players follow
    SURVEY = "survey"  # a server, whose leading players may have left
    LOOK_UP = "look_up"  # a server, some of whose members are in doubt
    PODIUM = "podium"  # a server, whose week or month may have closed
    CHAMPION = "champion"  # a server, whose champion's role may have to move
    RUSH = "rush"  # a rush
    RUSH_LOCKS = "rush_locks"  # a rush, whose leader is nearing the last lock made
    SHARE = "share"  # a shared solve, whose player may have been hidden or deleted
    LEADERBOARD = "leaderboard"  # a posted leaderboard, which may name such a player
    ERASE_PLAYER = "erase_player"  # a player, who has asked for it
    ERASE_SERVER = "erase_server"  # a server, which the bot left long ago
    RESET = "reset"  # a server, whose leaderboards an admin is erasing
    PURGE = "purge"
    TIDY = "tidy"
    BACKUP = "backup"


@dataclass(frozen=True, slots=True)
class Job:
    kind: JobKind
    subject: int
    wakes: int  # differs from the stored count if more work arrived while it ran
    failures: int

    @property
    def backoff(self) -> Duration:
        return min(5 * SECOND << min(self.failures, 10), 10 * MINUTE)


@dataclass(frozen=True, slots=True)
class Shards:
    """The part of Discord that a process serves. Shard 0 has the DMs and the install's chores."""

    count: int = 1
    ids: tuple[int, ...] = (0,)
