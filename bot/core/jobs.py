"""Jobs: work that is due at some time. They are stored, so a restart forgets none."""

from enum import StrEnum

from msgspec import Struct

from bot.core.time import MINUTE, SECOND, Duration


class JobKind(StrEnum):
    """What a job does. Each comment names the job's subject: the thing whose id it holds."""

    DAILY_POST = "daily_post"  # a server
    POST_EDIT = "post_edit"  # a post's message
    REMINDER = "reminder"  # a player
    STREAK = "streak"  # a player
    MATCH = "match"  # a match
    FOLLOWERS = "followers"  # a server, whose new time zone passes to the players who use it
    SURVEY = "survey"  # a server, whose leading players may have left
    LOOK_UP = "look_up"  # a server, some of whose players must be checked for having left
    PODIUM = "podium"  # a server, whose week or month may have closed
    CHAMPION = "champion"  # a server, whose champion's role may have to move
    RUSH = "rush"  # a rush
    RUSH_LOCKS = "rush_locks"  # a rush, which needs more locks made
    CHALLENGE = "challenge"  # a lock that a player has made or sent, and its card
    SHARE = "share"  # a shared solve, whose player may have been hidden or deleted
    LEADERBOARD = "leaderboard"  # a posted leaderboard, which may name someone who is off it
    ERASE_PLAYER = "erase_player"  # a player, who has asked for it
    ERASE_SERVER = "erase_server"  # a server, which the bot left long ago
    RESET = "reset"  # a server, whose leaderboards an admin is erasing
    GRADE = "grade"  # none: grades the daily Code Breakers whose last reply could not wait for it
    INSIGHTS = "insights"  # none: counts the players of large servers in advance
    HARD_LOCKS = "hard_locks"  # none: makes each date's hard lock before anyone can open it
    PURGE = "purge"  # none: wipes erased rows from the database's files
    TIDY = "tidy"  # none: erases what has expired
    BACKUP = "backup"  # none


class Job(Struct, frozen=True):
    kind: JobKind
    subject: int
    wakes: int  # times it was asked for; a higher stored count means more work came as it ran
    failures: int

    @property
    def backoff(self) -> Duration:
        """How long to wait before trying again, if this run fails."""
        return min(5 * SECOND << min(self.failures, 10), 10 * MINUTE)


class Shards(Struct, frozen=True):
    """The shards that a process runs. Shard 0 also has the DMs and the jobs with no server."""

    count: int = 1
    ids: tuple[int, ...] = (0,)
