"""The answer to a pasted lock: how each clue was read, then what fits."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from bot.core.language import ENGLISH, Language, counted
from bot.core.markdown import escape, sentences
from bot.features.locks.rules.labels import printed_rows
from bot.features.locks.rules.solver import LockSolution
from bot.features.locks.rules.typed_lock.lines import Line

_MOST_LISTED = 100  # more codes than anyone would read
_LONGEST_QUOTE = 120
_ROOM_FOR_QUOTES = 1000  # characters, beside twelve rows and a page of steps
_MORE_CODES = counted("… and {n:,} more code.", "… and {n:,} more codes.")


def describe(solution: LockSolution, quote: Callable[[str], str] = str) -> str:
    """The whole answer as plain English text, for the command line."""
    ignored = name_ignored(solution.ignored, quote=quote, limit=None, say=ENGLISH)
    parts = (
        rows_read(solution, ENGLISH),
        ignored,
        verdict(solution, ENGLISH),
        "\n".join(working(solution, ENGLISH)),
    )
    return "\n\n".join(filter(None, parts))


def rows_read(solution: LockSolution, say: Language) -> str:
    rows = printed_rows(solution.clues, solution.conditions, solution.twist, say)
    return "\n".join([say("I read the clues as:"), *rows])


def working(solution: LockSolution, say: Language) -> list[str]:
    """The steps to the lock's only code or, if several codes fit, a line that lists them."""
    from bot.features.locks.text.steps import numbered

    codes = solution.solutions
    if len(codes) <= 1:
        return numbered(solution.steps, solution.clues, say)
    more = [say(_MORE_CODES, n=len(codes) - _MOST_LISTED)] if len(codes) > _MOST_LISTED else []
    return [", ".join([*codes[:_MOST_LISTED], *more])]


def name_ignored(
    lines: Sequence[Line],
    say: Language,
    quote: Callable[[str], str] = lambda text: escape(text, _LONGEST_QUOTE),
    limit: int | None = _ROOM_FOR_QUOTES,
) -> str:
    """A warning that quotes the pasted lines that were not read as clues."""
    if not lines:
        return ""
    named = [
        say("Line {number}: “{text}”", number=line.number, text=quote(line.typed)) for line in lines
    ]
    ends = accumulate(len(each) + 1 for each in named)
    shown = sum(limit is None or end <= limit for end in ends)
    if rest := lines[shown:]:
        first, last = rest[0].number, rest[-1].number
        named[shown:] = [
            say("… and more, on line {number}.", number=first)
            if first == last
            else say("… and more, on lines {first} to {last}.", first=first, last=last)
        ]
    return "\n".join(["⚠️ " + say("I ignored this, so any rule in it is not applied:"), *named])


def heading(solution: LockSolution, say: Language) -> str:
    codes = solution.solutions
    if len(codes) == 1:
        return f"### 🔓 {codes[0]}"
    return "### 🔒 " + say.plural("{n:,} solution", "{n:,} solutions", len(codes))


def verdict(solution: LockSolution, say: Language) -> str:
    if not solution.solutions:
        return _no_code(solution, say)
    opening = say("No code with all digits different fits.") if solution.fell_back else ""
    return sentences(opening, _fitting(solution, say))


def _no_code(solution: LockSolution, say: Language) -> str:
    guesses = [clue.guess for clue in solution.clash]
    if solution.repeats:
        none = say("No code fits, even with repeated digits.")
    else:
        none = say("No code fits, with all digits different.")
    if len(guesses) == 1:
        return sentences(none, say("The clue {clue} cannot be true.", clue=guesses[0]))
    clash = say("The clues {clues} clash: they cannot all be true.", clues=say.listed(guesses))
    return sentences(none, clash) if guesses else none


def _fitting(solution: LockSolution, say: Language) -> str:
    codes = solution.solutions
    if len(codes) == 1:
        if solution.repeats:
            return say("With digits allowed to repeat, the code is {code}.", code=codes[0])
        return say("With all digits different, the code is {code}.", code=codes[0])
    if solution.repeats:
        return say.plural(
            "With digits allowed to repeat, {n:,} code fits:",
            "With digits allowed to repeat, {n:,} codes fit:",
            len(codes),
        )
    return say.plural(
        "With all digits different, {n:,} code fits:",
        "With all digits different, {n:,} codes fit:",
        len(codes),
    )
