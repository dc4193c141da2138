"""A month or a year of the archive."""

from bot.render.text import short_date
from bot.rules.days import Day, date_of
from bot.rules.lock.archive import ArchiveMonth, ArchiveYear, Progress, WhichDay
from bot.rules.lock.kinds import LockKind

MARKS = {
    Progress.SOLVED: ("✅", "solved"),
    Progress.OPENED: ("✏️", "started"),
    Progress.GAVE_UP: ("✖️", "gave up"),
    Progress.UNOPENED: ("⬜", "unsolved"),
}


def month_name(day: Day) -> str:
    return f"{date_of(day):%B %Y}"


def _title(when: object, kind: LockKind) -> str:
    return f"### 🗓️ {when}" + " · hard locks" * (kind is LockKind.HARD)


def tally(*months: ArchiveMonth) -> str:
    days = [progress for month in months for progress in month.days.values()]
    return f"{days.count(Progress.SOLVED)} of {len(days)} solved"


def almanac(year: ArchiveYear) -> str:
    rows = [f"`{date_of(min(month.days)):%b}` {tally(month)}" for month in year.months]
    title = _title(date_of(min(year.months[0].days)).year, year.months[0].kind)
    return "\n".join([title, f"-# {tally(*year.months)} · only today's is ranked", *rows])


def alternatives(which: WhichDay) -> tuple[str, str]:
    one, other = (f"{date_of(day).day} {date_of(day):%B}" for day in (which.one, which.other))
    return one, f"Puzzle #{which.other}" if which.other_is_number else other


def question(which: WhichDay) -> str:
    one, other = alternatives(which)
    return f"Do you mean {one}, or {other.replace('Puzzle', 'puzzle')}?"


def calendar(month: ArchiveMonth) -> str:
    weeks: dict[int, list[Day]] = {}
    for day in month.days:
        weeks.setdefault((date_of(day).day - 1) // 7, []).append(day)
    rows = [
        f"`{date_of(days[0]).day:02}–{date_of(days[-1]).day:02}` "
        + "".join(MARKS[month.days[day]][0] for day in days)
        for days in weeks.values()
    ]
    key = "  ".join(" ".join(MARKS[p]) for p in MARKS if p in month.days.values())
    summary = f"-# {tally(month)} · only today's is ranked"
    return "\n".join([_title(month_name(min(month.days)), month.kind), summary, *rows, f"-# {key}"])


def entry(day: Day, progress: Progress, kind: LockKind = LockKind.DAILY) -> str:
    return f"{short_date(date_of(day))} · #{day} · {kind.tier_of(day)} · {MARKS[progress][1]}"


def stretch(days: list[Day]) -> str:
    return f"Open a day from {date_of(days[0]).day} to {date_of(days[-1]).day}"
