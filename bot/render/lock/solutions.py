"""The answer to a typed lock: how each row was read, then what fits."""

from bot.render.lock.clues import label
from bot.render.lock.steps import reasoning
from bot.render.text import count, listed
from bot.rules.lock.solver import LockSolution

_MOST_LISTED = 100  # more codes than anyone would read


def describe(solution: LockSolution, limit: int | None = 3800) -> str:
    """Plain text. The rows and the verdict always appear; codes and steps, as far as they fit."""
    rows = "\n".join(f"{clue.guess}  {label(clue)}" for clue in solution.clues)
    head = f"I read the clues as:\n{rows}\n\n{verdict(solution)}"
    if len(solution.solutions) > 1:
        codes = list(solution.solutions[:_MOST_LISTED])
        return _fit(head, codes, ", ", len(solution.solutions), "code", limit)
    lines = [f"{n}. {reasoning(step, solution.clues)}" for n, step in enumerate(solution.steps, 1)]
    return _fit(head, lines, "\n", len(lines), "step", limit)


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
