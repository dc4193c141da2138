"""The answer to a typed lock: how each row was read, then what fits."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from bot.render.lock.clues import label
from bot.render.lock.steps import numbered
from bot.render.text import count, escape, listed, short_date
from bot.rules.days import Day, date_of
from bot.rules.lock.kinds import LockKind
from bot.rules.lock.solver import LockSolution
from bot.rules.lock.typed_lock import Line

_MOST_LISTED = 100  # more codes than anyone would read
_LONGEST_QUOTE = 120


def describe(
    solution: LockSolution,
    limit: int | None = 3800,
    quote: Callable[[str], str] = lambda text: escape(text, _LONGEST_QUOTE),
) -> str:
    """Plain text. The rows and the verdict always appear; codes and steps, as far as they fit."""
    rows = "\n".join(f"{clue.guess}  {label(clue)}" for clue in solution.clues)
    ignored = name_ignored(solution.ignored, quote, limit and limit // 2)
    head = "\n\n".join(filter(None, (f"I read the clues as:\n{rows}", ignored, verdict(solution))))
    if len(solution.solutions) > 1:
        codes = list(solution.solutions[:_MOST_LISTED])
        return _fit(head, codes, ", ", len(solution.solutions), "code", limit)
    lines = numbered(solution.steps, solution.clues)
    return _fit(head, lines, "\n", len(lines), "step", limit)


def name_ignored(lines: Sequence[Line], quote: Callable[[str], str], limit: int | None) -> str:
    if not lines:
        return ""
    named = [f"Line {line.number}: “{quote(line.typed)}”" for line in lines]
    ends = accumulate(len(each) + 1 for each in named)
    shown = sum(limit is None or end <= limit for end in ends)
    if rest := lines[shown:]:
        first, last = rest[0].number, rest[-1].number
        where = f"line {first}" if first == last else f"lines {first} to {last}"
        named[shown:] = [f"… and more, on {where}."]
    return "\n".join(["⚠️ I ignored this, so any rule in it is not applied:", *named])


def still_playing(day: Day, today: Day, kind: LockKind = LockKind.DAILY) -> str:
    lock = "hard lock" if kind is LockKind.HARD else "lock"
    which = {today: f"today's {lock}, ", today - 1: f"yesterday's {lock}, "}.get(day, "")
    return (
        f"That is {which}#{day} of {short_date(date_of(day))}, and people are still playing it. "
        "Its own board has hints."
    )


def heading(solution: LockSolution) -> str:
    codes = solution.solutions
    return f"### 🔓 {codes[0]}" if len(codes) == 1 else f"### 🔒 {count(len(codes), 'solution')}"


def verdict(solution: LockSolution) -> str:
    codes = solution.solutions
    if not codes:
        how = "even with repeated digits" if solution.repeats else "with all digits different"
        guesses = [clue.guess for clue in solution.clash]
        if len(guesses) == 1:
            return f"No code fits, {how}. The clue {guesses[0]} cannot be true."
        return f"No code fits, {how}. The clues {listed(guesses)} clash: they cannot all be true."
    how = "digits allowed to repeat" if solution.repeats else "all digits different"
    opening = "No code with all digits different fits. " if solution.fell_back else ""
    answer = f"the code is {codes[0]}." if len(codes) == 1 else f"{len(codes):,} codes fit:"
    return f"{opening}With {how}, {answer}"


def _fit(head: str, items: list[str], gap: str, total: int, noun: str, limit: int | None) -> str:
    for shown in range(len(items), -1, -1):
        more = [f"… and {count(total - shown, f'more {noun}')}."] if shown < total else []
        text = f"{head}\n\n{gap.join(items[:shown] + more)}".rstrip()
        if limit is None or len(text) <= limit:
            break
    return text[:limit]
