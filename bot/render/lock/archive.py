"""A month of the archive."""

from bot.render.text import short_date
from bot.rules.days import Day, date_of
from bot.rules.lock.archive import ArchiveMonth, Progress
from bot.rules.lock.generator import tier_of

MARKS = {
    Progress.SOLVED: ("✅", "solved"),
    Progress.OPENED: ("✏️", "started"),
    Progress.GAVE_UP: ("✖️", "gave up"),
    Progress.UNOPENED: ("⬜", "unsolved"),
}


def month_name(day: Day) -> str:
    return f"{date_of(day):%B %Y}"


def calendar(month: ArchiveMonth) -> str:
    weeks: dict[int, list[Day]] = {}
    for day in month.days:
        weeks.setdefault((date_of(day).day - 1) // 7, []).append(day)
    rows = [
        f"`{date_of(days[0]).day:02}–{date_of(days[-1]).day:02}` "
        + "".join(MARKS[month.days[day]][0] for day in days)
        for days in weeks.values()
    ]
    solved = sum(progress is Progress.SOLVED for progress in month.days.values())
    key = "  ".join(" ".join(MARKS[p]) for p in MARKS if p in month.days.values())
    summary = f"-# {solved} of {len(month.days)} solved · only today's is ranked"
    return "\n".join([f"### 🗓️ {month_name(min(month.days))}", summary, *rows, f"-# {key}"])


def entry(day: Day, progress: Progress) -> str:
    return f"{short_date(date_of(day))} · #{day} · {tier_of(day)} · {MARKS[progress][1]}"


def stretch(days: list[Day]) -> str:
    return f"Open a day from {date_of(days[0]).day} to {date_of(days[-1]).day}"
