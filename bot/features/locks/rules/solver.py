"""Solving any lock, including a pasted one that has no solution or many."""

from collections.abc import Sequence

from msgspec import Struct

from bot.features.locks.rules.conditions import Condition
from bot.features.locks.rules.deduction import Deduction, fewest
from bot.features.locks.rules.hints import walkthrough
from bot.features.locks.rules.puzzle import Clue, Digits, Puzzle, Tier, Twist
from bot.features.locks.rules.space import space_of
from bot.features.locks.rules.steps import Step
from bot.features.locks.rules.typed_lock.lines import Line, Paste


class LockSolution(Struct, frozen=True):
    clues: tuple[Clue, ...]
    solutions: tuple[Digits, ...]  # in order
    repeats: bool  # whether codes that repeat a digit were allowed
    fell_back: bool  # repeats were allowed only because no code fits without them
    steps: tuple[Step, ...]  # when exactly one code fits
    clash: tuple[Clue, ...]  # when none does: a minimal set of clues that contradict each other
    ignored: tuple[Line, ...] = ()  # what else was pasted, which may have been a rule
    twist: Twist | None = None
    conditions: tuple[Condition, ...] = ()


def solve_paste(paste: Paste, repeats: bool | None = None) -> LockSolution:
    return solve_lock(paste.clues, repeats, paste.ignored, paste.twist, paste.conditions)


def solve_lock(
    clues: Sequence[Clue],
    repeats: bool | None = None,
    ignored: tuple[Line, ...] = (),
    twist: Twist | None = None,
    conditions: tuple[Condition, ...] = (),
) -> LockSolution:
    """Finds every code that fits.

    If `repeats` is None the twist decides it. With no twist, digits repeat only as a last resort.
    """
    length = len(clues[0].guess)
    if repeats is None and (twist or conditions):
        repeats = twist is Twist.REPEATS
    fell_back = repeats is None and not space_of(length, False).solutions(clues)
    space = space_of(length, bool(repeats) or fell_back)
    allowed = {clue: space.allowed(clue) for clue in clues}
    true_clues = len(clues) - (twist is Twist.LIAR)
    fitting = space.exactly(true_clues, [allowed[clue] for clue in clues])
    solutions = space.spell(fitting & space.solutions(conditions))
    steps: tuple[Step, ...] = ()
    # No step reasons from a clue's being false, which is needed if some code fits them all.
    needs_the_lie = twist is Twist.LIAR and space.solutions([*clues, *conditions])
    if len(solutions) == 1 and not needs_the_lie:
        if twist and space.repeats == (twist is Twist.REPEATS):
            steps = walkthrough(Puzzle(Tier.HARD, solutions[0], tuple(clues), twist, conditions))
        else:
            steps = Deduction(clues, solutions[0], space.repeats, conditions).steps()

    def contradict(some: list[Clue]) -> bool:
        return not space.common(allowed[clue] for clue in some)

    clash = [] if fitting or twist is Twist.LIAR else fewest(list(allowed), contradict)
    return LockSolution(
        tuple(clues),
        solutions,
        space.repeats,
        fell_back,
        steps,
        tuple(clash),
        ignored,
        twist,
        conditions,
    )
