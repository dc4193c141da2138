"""Solving any lock, including a pasted one that has no solution or many."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.locks.rules.deduction import Deduction, fewest
from bot.features.locks.rules.puzzle import Clue, Digits
from bot.features.locks.rules.space import space_of
from bot.features.locks.rules.steps import Step
from bot.features.locks.rules.typed_lock.lines import Line


@dataclass(frozen=True, slots=True)
class LockSolution:
    clues: tuple[Clue, ...]
    solutions: tuple[Digits, ...]  # in order
    repeats: bool  # whether codes that repeat a digit were allowed
    fell_back: bool  # repeats were allowed only because no code fits without them
    steps: tuple[Step, ...]  # when exactly one code fits
    clash: tuple[Clue, ...]  # when none does: a minimal set of clues that contradict each other
    ignored: tuple[Line, ...] = ()  # what else was pasted, which may have been a rule


def solve_lock(
    clues: Sequence[Clue], repeats: bool | None = None, ignored: tuple[Line, ...] = ()
) -> LockSolution:
    """Finds every code that fits. If `repeats` is None, digits repeat only as a last resort."""
    length = len(clues[0].guess)
    fell_back = repeats is None and not space_of(length, False).solutions(clues)
    space = space_of(length, bool(repeats) or fell_back)
    allowed = {clue: space.allowed(clue) for clue in clues}
    solutions = space.spell(space.common(allowed.values()))
    steps = Deduction(clues, solutions[0], space.repeats).steps() if len(solutions) == 1 else ()

    def contradict(some: list[Clue]) -> bool:
        return not space.common(allowed[clue] for clue in some)

    clash = [] if solutions else fewest(list(allowed), contradict)
    return LockSolution(
        tuple(clues), solutions, space.repeats, fell_back, steps, tuple(clash), ignored
    )
