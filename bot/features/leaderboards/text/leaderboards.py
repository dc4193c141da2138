"""The words on a page of a leaderboard."""

from bot.core.days import ALL_TIME, date_of
from bot.core.language import Language, phrase
from bot.core.markdown import NAME_LENGTH, escape, sentences, short_date
from bot.features.leaderboards.leaderboard import Leaderboard
from bot.features.leaderboards.rules.leaderboards import Line, Page, Period, Standing
from bot.features.leaderboards.text.podiums import TIES, champion
from bot.features.leaderboards.text.scores import MEDALS, absence_words

PERIODS = {
    Period.TODAY: phrase("Today"),
    Period.YESTERDAY: phrase("Yesterday"),
    Period.WEEK: phrase("This week"),
    Period.LAST_WEEK: phrase("Last week"),
    Period.MONTH: phrase("This month"),
    Period.LAST_MONTH: phrase("Last month"),
    Period.ALL_TIME: phrase("All time"),
}


def heading(leaderboard: Leaderboard, page: Page, say: Language) -> str:
    name, facts = say(leaderboard.title), []
    if leaderboard.has_periods:
        name += f" · #{page.day}" if page.day else f" · {say(PERIODS[page.period])}"
    if page.span != ALL_TIME:
        first, last = (short_date(date_of(day), say) for day in page.span)
        # Translators: Two dates.
        facts.append(first if first == last else say("{first} to {last}", first=first, last=last))
    if page.is_open:
        facts.append(say("not closed yet"))
    if page.players:
        facts.append(say.plural("{n:,} player", "{n:,} players", page.players))
    if page.pages > 1:
        facts.append(say("page {page:,} of {pages:,}", page=page.number + 1, pages=page.pages))
    lines = f"### 🏆 {name}", f"-# {' · '.join(facts)}" * bool(facts), champion(page.podium, say)
    return "\n".join(filter(None, lines))


def rows(leaderboard: Leaderboard, page: Page, say: Language) -> str:
    shown = [_row(leaderboard, line, say, own=line == page.own) for line in page.lines]
    if not shown:
        shown = [_nobody(leaderboard, page, say)]
    if page.own and page.own not in page.lines:
        own = _row(leaderboard, page.own, say, own=True)
        shown = [own, "⋯", *shown] if page.own.rank < page.lines[0].rank else [*shown, "⋯", own]
    if page.ended and isinstance(best := page.ended.entry, Standing):
        facts = say("streak ended"), say("best {best}", best=best.score)
        shown.append(" · ".join([f"`–` **{escape(page.ended.name, NAME_LENGTH)}**", *facts]))
    if page.absence:
        shown.append(absence_words(page.absence, say))
    return "\n".join(shown)


def _nobody(leaderboard: Leaderboard, page: Page, say: Language) -> str:
    if page.absence:
        return say("Nobody is listed.")
    is_past = page.day or (leaderboard.has_periods and page.period.is_past)
    nobody = say("Nobody is here.") if is_past else say("Nobody is here yet.")
    return sentences(nobody, say(leaderboard.how_to_join))


def _row(leaderboard: Leaderboard, line: Line, say: Language, *, own: bool) -> str:
    entry, name = line.entry, escape(line.name, NAME_LENGTH)
    if isinstance(entry, Standing):
        figures = leaderboard.standing_words(entry, say)
    else:
        assert leaderboard.result_words
        figures = leaderboard.result_words(entry, say)
    medal = f" {MEDALS[line.rank - 1]}" if line.rank <= len(MEDALS) else ""
    return f"`{line.rank}` {f'**{name}**' if own else name}{medal} · {figures}"


def scoring(leaderboard: Leaderboard, page: Page, say: Language) -> str:
    rule = leaderboard.scoring(page, say)
    # Ties are explained only if two equal scores on this page have different ranks.
    places = {(line.entry.score, line.rank) for line in page.lines}
    if len(places) > len(dict(places)):
        rule = sentences(rule, say(TIES))
    return f"-# {rule}"
