"""Rated practice in `/stats`: the rating, its chart, and where the player goes wrong."""

from collections import Counter
from functools import partial

from msgspec import Struct

from bot.db.database import Transaction
from bot.features.leaderboards.text.scores import rating_words
from bot.features.lessons.rules.curriculum import TITLES, Lesson
from bot.features.rated import store
from bot.features.rated.service import RECENT, misses_among
from bot.features.stats.parts import Section, StatsPart, StatsRequest, stats_line

WEAK_SPOTS = 2


class Misses(Struct, frozen=True):
    """The page's offer to replay lost locks."""


async def _read(tx: Transaction, request: StatsRequest) -> Section:
    from bot.features.rated.chart import rating_chart

    user_id, say = request.player.user_id, request.say
    games = [game for game in await store.latest(tx, user_id, RECENT) if game.outcome]
    if not games:
        return Section("")
    points = [games[-1].before, *(game.after or 0 for game in reversed(games))]
    rating = say("Rating {rating}", rating=rating_words(points[-1], games[0].number, say))
    count = say.plural("{n:,} lock", "{n:,} locks", games[0].number)
    lines = [stats_line(say.within("a leaderboard", "Practice"), rating, count)]
    offers: list[object] = []
    if request.viewer.user_id == user_id:  # where someone goes wrong is their own business
        weak = Counter(Lesson(game.lesson) for game in games if game.lesson).most_common(WEAK_SPOTS)
        if weak:
            spots = say.listed(f"{say(TITLES[lesson])} ({times})" for lesson, times in weak)
            # Translators: {steps} are lessons' titles, each with a count: "Counting (3)".
            lines.append(say("Most often missed: {steps}", steps=spots))
        offers = [*(lesson for lesson, _ in weak), *[Misses()] * bool(misses_among(games))]
    chart = partial(rating_chart, points, games[0].number, request.viewer.theme, say)
    return Section(lines[0], details=Section("\n".join(lines), drawing=chart, offers=offers))


STATS = StatsPart(paragraph=1, place=2, read=_read)
