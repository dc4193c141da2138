"""A month or a year of the archive."""

from bot.core.days import Day, date_of
from bot.core.language import DateStyle, Language, capitalised, phrase
from bot.core.markdown import short_date
from bot.features.daily.rules.archive import ArchiveMonth, ArchiveYear, Progress, WhichDay
from bot.features.daily.rules.dated_locks import Dated, DatedLock
from bot.features.locks.text.results import VARIETY_NAMES

MARKS = {
    Progress.SOLVED: ("✅", phrase("solved", "a lock in the archive")),
    Progress.OPENED: ("✏️", phrase("started", "a lock in the archive")),
    Progress.GAVE_UP: ("✖️", phrase("gave up", "a lock in the archive")),
    Progress.FAILED: ("✖️", phrase("not cracked", "a game in the archive")),
    Progress.UNOPENED: ("⬜", phrase("unsolved", "a lock in the archive")),
}


def month_name(day: Day, say: Language) -> str:
    return capitalised(say.date(date_of(day), DateStyle.MONTH_WITH_YEAR))


def _heading(when: object, months: list[ArchiveMonth], say: Language) -> str:
    named = {Dated.HARD: say("hard locks"), Dated.PEGS: say("Code Breaker")}.get(months[0].kind)
    kind = f" · {named}" if named else ""
    # Translators: Of the locks in the archive, only today's counts on a leaderboard.
    ranked = say("only today's is ranked")
    return f"### 🗓️ {when}{kind}\n-# {_tally(months, say)} · {ranked}"


def _tally(months: list[ArchiveMonth], say: Language) -> str:
    days = [progress for month in months for progress in month.days.values()]
    solved = days.count(Progress.SOLVED)
    return say.plural("{n} of {locks} solved", "{n} of {locks} solved", solved, locks=len(days))


def year_listing(year: ArchiveYear, say: Language) -> str:
    rows = [
        f"`{say.date(date_of(min(month.days)), DateStyle.SHORT_MONTH)}` {_tally([month], say)}"
        for month in year.months
    ]
    return "\n".join([_heading(date_of(min(year.months[0].days)).year, year.months, say), *rows])


def alternatives(which: WhichDay, say: Language) -> tuple[str, str]:
    one, other = (say.date(date_of(day), DateStyle.DAY) for day in (which.one, which.other))
    return one, say("Puzzle #{day}", day=which.other) if which.other_is_number else other


def question(which: WhichDay, say: Language) -> str:
    one, other = alternatives(which, say)
    if which.other_is_number:
        return say("Do you mean {date}, or puzzle #{day}?", date=one, day=which.other)
    return say("Do you mean {date}, or {other_date}?", date=one, other_date=other)


def calendar(month: ArchiveMonth, say: Language) -> str:
    weeks: dict[int, list[Day]] = {}
    for day in month.days:
        weeks.setdefault((date_of(day).day - 1) // 7, []).append(day)
    rows = [
        f"`{date_of(days[0]).day:02}–{date_of(days[-1]).day:02}` "
        + "".join(MARKS[month.days[day]][0] for day in days)
        for days in weeks.values()
    ]
    shown = (MARKS[progress] for progress in MARKS if progress in month.days.values())
    key = "  ".join(f"{mark} {say(meaning)}" for mark, meaning in shown)
    return "\n".join([_heading(month_name(min(month.days), say), [month], say), *rows, f"-# {key}"])


def day_option(day: Day, month: ArchiveMonth, say: Language) -> str:
    facts = [short_date(date_of(day), say), f"#{day}"]
    if month.kind is not Dated.PEGS:
        facts.append(
            say(VARIETY_NAMES[DatedLock(month.kind).variety_of(day, day in month.twisted)])
        )
    return " · ".join([*facts, say(MARKS[month.days[day]][1])])


def days_placeholder(days: list[Day], say: Language) -> str:
    first, last = date_of(days[0]).day, date_of(days[-1]).day
    # Translators: On a list. Both numbers are days of the month.
    return say("Open a day from {first} to {last}", first=first, last=last)
