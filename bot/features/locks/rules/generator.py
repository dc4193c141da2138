"""Making locks, and grading how hard they are."""

import hmac
from calendar import FRIDAY, SATURDAY
from collections.abc import Iterator
from itertools import combinations
from random import Random

from bot.core.days import Day, date_of
from bot.core.scoring import Feedback
from bot.features.locks.rules.deduction import Deduction
from bot.features.locks.rules.hints import walkthrough
from bot.features.locks.rules.puzzle import (
    DIGITS,
    HITS,
    MISS,
    Clue,
    Digits,
    Puzzle,
    Tier,
    Twist,
    Variety,
)
from bot.features.locks.rules.space import after_one_clue_steps, fixes_a_position, space_of
from bot.features.locks.rules.steps import Rule
from bot.features.locks.rules.twists import twisted_locks

LENGTHS: dict[Variety, int] = {
    Tier.EASY: 3,
    Tier.MEDIUM: 4,
    Tier.HARD: 4,
    Tier.EXPERT: 5,
    Twist.MIXED: 4,
    Twist.RULE: 4,
    Twist.LIAR: 3,
    Twist.REPEATS: 4,
}
MOST_STEPS = {Tier.EASY: 8, Tier.MEDIUM: 12, Tier.HARD: 12, Tier.EXPERT: 16}
MOST_SUPPOSITIONS = {Tier.EASY: 0, Tier.MEDIUM: 0, Tier.HARD: 3, Tier.EXPERT: 3}

_LAST_CLUE_DRAWS = 30
_SEPARABLE = 16  # one clue seldom picks a code out of more than this many


def tier_of(day: Day) -> Tier:
    return Tier.MEDIUM if _is_weekend(day) else Tier.EASY


def hard_tier_of(day: Day) -> Tier:
    return Tier.EXPERT if _is_weekend(day) else Tier.HARD


def twist_of(day: Day) -> Twist | None:
    """The twist of this day of the week: there is one from Monday to Thursday."""
    return dict(enumerate(Twist)).get(date_of(day).weekday())


def daily_puzzle(secret: str, day: Day) -> Puzzle:
    """A date's daily lock. It follows from the secret, and cannot be predicted without it."""
    return generate(tier_of(day), _secret_rng(secret, date_of(day).isoformat()))


def hard_puzzle(secret: str, day: Day, twisted: bool = True) -> Puzzle:
    """A date's hard lock. It is seeded apart, so the daily tells nothing about it.

    Unless `twisted`, it is the plain one that the date has on an install from before twists.
    """
    if twisted and (twist := twist_of(day)):
        return generate(twist, _secret_rng(secret, f"{twist} {date_of(day).isoformat()}"))
    return generate(hard_tier_of(day), _secret_rng(secret, f"hard {date_of(day).isoformat()}"))


def generate(variety: Variety, rng: Random) -> Puzzle:
    digits = rng.sample(DIGITS, LENGTHS[variety])
    if variety is Twist.REPEATS:
        digits[0] = digits[1]
        rng.shuffle(digits)
    return lock_around("".join(digits), variety, rng)


def varieties_for(code: Digits) -> list[Variety]:
    """The tiers and twists that can have this code, tiers first."""
    doubled = len(code) - len(set(code))
    return [
        variety
        for variety, length in LENGTHS.items()
        if set(code) <= set(DIGITS) and len(code) == length
        if doubled == (variety is Twist.REPEATS)
    ]


def lock_around(code: Digits, variety: Variety, rng: Random) -> Puzzle:
    """A lock with this code. The variety must be one of `varieties_for(code)`."""
    if variety not in varieties_for(code):
        raise ValueError(f"no {variety} lock has a code of that shape")
    if isinstance(variety, Twist):
        return next(filter(_explains_briefly, twisted_locks(variety, code, rng)))
    tier = variety
    graded = (clues for clues in _with_one_solution(tier, code, rng) if grade(clues) is tier)
    # Shuffled first, because the walkthrough breaks its ties by row.
    puzzles = (Puzzle(tier, code, tuple(rng.sample(clues, len(clues)))) for clues in graded)
    return next(filter(_explains_briefly, puzzles))


def grade(clues: list[Clue]) -> Tier | None:
    """The tier of these clues, judged by the reasoning that they need; or None if none fits.

    In every tier exactly one code fits, and no clue can be spared.
    """
    space = space_of(len(clues), False)
    allowed = [space.allowed(clue) for clue in clues]
    all_but_one = [space.common(rest) for rest in combinations(allowed, len(clues) - 1)]
    if space.common(allowed).bit_count() != 1 or any(c.bit_count() == 1 for c in all_but_one):
        return None
    misses = [clue for clue in clues if clue.feedback == MISS]
    if misses:
        anchors = (space.solutions([*misses, clue]) for clue in clues if clue.placed)
        anchored = len(misses) == 1 and any(fixes_a_position(space, codes) for codes in anchors)
        return Tier.MEDIUM if anchored and space.length == LENGTHS[Tier.MEDIUM] else None
    if space.length == LENGTHS[Tier.EASY]:
        return Tier.EASY if after_one_clue_steps(space, allowed).bit_count() == 1 else None
    tier = Tier.EXPERT if space.length == LENGTHS[Tier.EXPERT] else Tier.HARD
    if tier is Tier.HARD and any(fixes_a_position(space, codes) for codes in all_but_one):
        return None
    return tier if after_one_clue_steps(space, allowed).bit_count() > 1 else None


def _is_weekend(day: Day) -> bool:
    return date_of(day).weekday() in (FRIDAY, SATURDAY)


def _secret_rng(secret: str, message: str) -> Random:
    return Random(hmac.digest(secret.encode(errors="surrogatepass"), message.encode(), "sha256"))


def _explains_briefly(puzzle: Puzzle) -> bool:
    """Whether its reasoning is within its tier's limits. A twist has those of an expert lock."""
    if puzzle.twist:
        tier, steps = Tier.EXPERT, walkthrough(puzzle)
    else:
        tier, steps = puzzle.tier, Deduction(puzzle.clues, puzzle.code).steps_across_clues()
    return (
        len(steps) <= MOST_STEPS[tier]
        and sum(bool(step.chain) for step in steps) <= MOST_SUPPOSITIONS[tier]
        and all(step.rule is not Rule.TRIAL for step in steps)
    )


def _with_one_solution(tier: Tier, code: Digits, rng: Random) -> Iterator[list[Clue]]:
    """Endless sets of clues that only `code` fits. The last clue is redrawn until that is so."""
    space = space_of(len(code), False)
    while True:
        clues = [draw_clue(code, MISS, rng)] if tier is Tier.MEDIUM else []
        clues += [draw_clue(code, rng.choice(HITS), rng) for _ in range(len(code) - 1 - len(clues))]
        left = space.solutions(clues)
        if not 1 < left.bit_count() <= _SEPARABLE * (len(code) - 2):
            continue
        if tier is Tier.HARD and fixes_a_position(space, left):
            continue
        for _ in range(_LAST_CLUE_DRAWS):
            last = draw_clue(code, rng.choice(HITS), rng)
            if (left & space.allowed(last)).bit_count() == 1:
                yield [*clues, last]


def draw_clue(code: Digits, feedback: Feedback, rng: Random) -> Clue:
    """A random guess that earns this feedback, which is all well placed or all misplaced."""
    guess = rng.sample([d for d in DIGITS if d not in code], len(code))
    sources = targets = rng.sample(range(len(code)), sum(feedback))
    while feedback.misplaced and any(s == t for s, t in zip(sources, targets, strict=True)):
        targets = rng.sample(range(len(code)), len(sources))
    for source, target in zip(sources, targets, strict=True):
        guess[target] = code[source]
    return Clue("".join(guess), *feedback)
