"""The leaderboards of duel ratings and of races won."""

from functools import partial

from msgspec.structs import replace

from bot.core.language import Language, phrase
from bot.core.time import DAY
from bot.db.database import Transaction
from bot.features.accounts.rules.players import GROUP_MEMORY
from bot.features.leaderboards.leaderboard import Basis, GroupLookup, GroupRanking, Leaderboard
from bot.features.leaderboards.rules.leaderboards import Page, Standing
from bot.features.leaderboards.rules.ratings import PROVISIONAL_GAMES
from bot.features.leaderboards.text.scores import WINS, rating_words, score_in
from bot.features.matches.rules.ratings import RATED_PER_DAY
from bot.features.matches.rules.setup import DUELS, ROUNDS
from bot.features.matches.store import groups


def _how_duels_are_rated(_: Page, say: Language) -> str:
    return say(
        "By rating, provisional for {games} games. A pair's first {duels} duels a day are rated.",
        games=PROVISIONAL_GAMES,
        duels=RATED_PER_DAY,
    )


def _how_groups_score(_: Page, say: Language) -> str:
    return say.plural(
        "Wins here in the last {n} day.", "Wins here in the last {n} days.", GROUP_MEMORY // DAY
    )


async def _wins_in_group(leaderboard: str, tx: Transaction, lookup: GroupLookup) -> Standing | None:
    won = await groups.wins_of(tx, leaderboard, lookup.channel_id, lookup.member.player.user_id)
    return Standing(leaderboard, lookup.span, len(won), max(won), len(won)) if won else None


LEADERBOARDS = [
    Leaderboard(
        name=DUELS,
        basis=Basis.SCORE,
        title=phrase("Duels"),
        how_to_join=phrase("Challenge a friend with `/duel` to get on the leaderboard."),
        scoring=_how_duels_are_rated,
        standing_words=lambda standing, say: rating_words(standing.score, standing.detail, say),
    ),
    Leaderboard(
        name=ROUNDS,
        basis=Basis.WINS,
        title=phrase("Rounds"),
        how_to_join=phrase("Win a race with `/round` to get on the leaderboard."),
        scoring=lambda _, say: say("Wins in races of two or more."),
        standing_words=score_in(WINS),
    ),
]
# A group has no ratings and no time zone, so both count wins, with no periods.
GROUP_RANKINGS = [
    GroupRanking(
        replace(each, basis=Basis.SCORE, scoring=_how_groups_score, standing_words=score_in(WINS)),
        partial(_wins_in_group, each.name),
    )
    for each in LEADERBOARDS
]
