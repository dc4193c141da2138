"""The small print under a result: the series, the record and the ratings."""

from bot.core.language import Language
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import HOST
from bot.features.matches.text.boards import name, sides

LONGEST_TALLY = 5


def _versus(game: Game, host: int, other: int, draws: int, say: Language) -> str:
    first, second = (name(game, seat, say) for seat in sides(game))
    score = f"{first} {host}–{other} {second}"
    return f"{score}, {say.plural('{n:,} draw', '{n:,} draws', draws)}" if draws else score


def series(game: Game, say: Language) -> str:
    """The score of a thread's games so far. Empty for a race with no winner to list."""
    match = game.match
    if match.setup.mode.is_two_sided:
        return _versus(game, *match.score, say)
    wins = {
        seat: s.record[0]
        for seat, s in enumerate(game.participants)
        if s.record and s.record[0] and not s.unlisted
    }
    if leaders := sorted(wins, key=lambda seat: -wins[seat])[:LONGEST_TALLY]:
        tally = ", ".join(f"{name(game, seat, say)} {wins[seat]}" for seat in leaders)
        # Translators: {tally} is as in "Ann 3, Bob 1".
        return say("Wins: {tally}", tally=tally)
    if match.setup.mode.is_race:
        return ""
    cracked, games = match.score.host, sum(match.score)
    # Translators: Of the secrets in a series of games.
    return say.plural("{n} of {games} cracked", "{n} of {games} cracked", cracked, games=games)


def head_to_head(game: Game, say: Language) -> list[str]:
    """The two sides' all-time score and their new ratings.

    If either player is hidden, barred or erased, the score is only that of this series.
    """
    records = [s.record for s in game.participants if s.record and s.user_id and not s.unlisted]
    if len(records) == 2:
        (host, draws), (other, _) = records
        # Translators: {score} is two names with their wins between them.
        lines = [say("All time: {score}", score=_versus(game, host, other, draws, say))]
    else:
        lines = [say("Score: {score}", score=series(game, say))]
    if game.match.setup.mode.leaderboard and game.venue.guild_id:
        lines += [
            say(
                "{name}'s rating: {rating} ({change})",
                name=name(game, seat, say),
                rating=rating[1],
                change=f"{rating[1] - rating[0]:+}",
            )
            for seat, participant in enumerate(game.participants)
            if (rating := participant.rating) and participant.user_id and not participant.unlisted
        ]
        if not game.participants[HOST].rating:
            # Translators: The first three duels that the same two people play in a day.
            lines.append(say("Ratings are unchanged: only a pair's first three a day count."))
    return [f"-# {line}" for line in lines]
