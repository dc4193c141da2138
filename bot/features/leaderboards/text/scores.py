"""Medals, scores and why someone is not listed: words that the games share."""

from collections.abc import Callable

from bot.core.language import Language, counted, phrase
from bot.features.leaderboards.rules.leaderboards import Absence, Standing, Why
from bot.features.leaderboards.rules.ratings import PROVISIONAL_GAMES

MEDALS = ("🥇", "🥈", "🥉")
POINTS = counted("{n:,} point", "{n:,} points")
WINS = counted("{n:,} win", "{n:,} wins")
DAYS = counted("{n:,} day", "{n:,} days")
_ABSENCES = {
    Why.HIDDEN: phrase("You are hidden from the leaderboards. `/settings` can show you."),
    Why.BARRED: phrase("An admin has barred you from this server's leaderboards."),
    Why.NOT_PLAYED_HERE: phrase("You solved #{day}, but have not played in this server yet."),
    Why.RESET: phrase("This server's leaderboards were reset after you solved #{day}."),
    Why.NOT_COUNTED: phrase(
        "Your #{day} was removed by an admin, or solved while you or I was not here."
    ),
    Why.LATE: phrase("Your solve of #{day} was late, so it does not count."),
    Why.EARLIER_DAY: phrase("Your solve of #{day} counts under Yesterday."),
    Why.LATER_DAY: phrase(
        "Your solve of #{day} counts. It shows here once that day begins for you."
    ),
}


def absence_words(absence: Absence, say: Language) -> str:
    """Why a player is not on a leaderboard, in small print."""
    return f"-# {say(_ABSENCES[absence.why], day=absence.day)}"


def place_lines(rank: tuple[int, int] | None, absence: Absence | None, say: Language) -> list[str]:
    """A player's rank among so many, or why they have none, or nothing."""
    if rank:
        place, players = rank
        return [
            "🏆 "
            + say("Rank {place:,} of {players:,} in this server", place=place, players=players)
        ]
    return [absence_words(absence, say)] if absence else []


def score_in(unit: str) -> Callable[[Standing, Language], str]:
    """Words a standing as its score in this unit, as in "3 wins"."""
    return lambda standing, say: say(unit, n=standing.score)


def rating_words(points: int, games: int, say: Language) -> str:
    if games < PROVISIONAL_GAMES:
        return say("{rating} (provisional)", rating=points)
    return str(points)
