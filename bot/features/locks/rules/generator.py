"""Making locks, and grading how hard they are."""

import hmac
from calendar import FRIDAY, SATURDAY
from collections.abc import Iterator
from itertools import combinations
from random import Random

from bot.core.days import Day, date_of
from bot.core.scoring import Feedback
from bot.features.locks.rules.deduction import Deduction
from bot.features.locks.rules.puzzle import DIGITS, Clue, Digits, Puzzle, Tier
from bot.features.locks.rules.space import after_one_clue_steps, fixes_a_position, space_of
from bot.features.locks.rules.steps import Rule

LENGTHS = {Tier.EASY: 3, Tier.MEDIUM: 4, Tier.HARD: 4, Tier.EXPERT: 5}
MOST_STEPS = {Tier.EASY: 8, Tier.MEDIUM: 12, Tier.HARD: 12, Tier.EXPERT: 16}
MOST_SUPPOSITIONS = {Tier.EASY: 0, Tier.MEDIUM: 0, Tier.HARD: 3, Tier.EXPERT: 3}
MISS = Feedback(0, 0)  # "Nothing is correct"
HITS = (Feedback(1, 0), Feedback(2, 0), Feedback(0, 1), Feedback(0, 2))

_LAST_CLUE_DRAWS = 30
_SEPARABLE = 16  # one clue seldom picks a code out of more than this many


def tier_of(day: Day) -> Tier:
    return Tier.MEDIUM if _is_weekend(day) else Tier.EASY


def hard_tier_of(day: Day) -> Tier:
    return Tier.EXPERT if _is_weekend(day) else Tier.HARD


def daily_puzzle(secret: str, day: Day) -> Puzzle:
    """A date's daily lock. It follows from the secret, and cannot be predicted without it."""
    return generate(tier_of(day), _secret_rng(secret, date_of(day).isoformat()))


def hard_puzzle(secret: str, day: Day) -> Puzzle:
    """A date's hard lock. It is seeded apart, so the daily tells nothing about it."""
    return generate(hard_tier_of(day), _secret_rng(secret, f"hard {date_of(day).isoformat()}"))


def generate(tier: Tier, rng: Random) -> Puzzle:
    code = "".join(rng.sample(DIGITS, LENGTHS[tier]))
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
    rules = [step.rule for step in Deduction(puzzle.clues, puzzle.code).steps_across_clues()]
    return (
        len(rules) <= MOST_STEPS[puzzle.tier]
        and rules.count(Rule.SUPPOSE) <= MOST_SUPPOSITIONS[puzzle.tier]
        and Rule.TRIAL not in rules
    )


def _with_one_solution(tier: Tier, code: Digits, rng: Random) -> Iterator[list[Clue]]:
    """Endless sets of clues that only `code` fits. The last clue is redrawn until that is so."""
    space = space_of(len(code), False)
    while True:
        clues = [_draw(code, MISS, rng)] if tier is Tier.MEDIUM else []
        clues += [_draw(code, rng.choice(HITS), rng) for _ in range(len(code) - 1 - len(clues))]
        left = space.solutions(clues)
        if not 1 < left.bit_count() <= _SEPARABLE * (len(code) - 2):
            continue
        if tier is Tier.HARD and fixes_a_position(space, left):
            continue
        for _ in range(_LAST_CLUE_DRAWS):
            last = _draw(code, rng.choice(HITS), rng)
            if (left & space.allowed(last)).bit_count() == 1:
                yield [*clues, last]


def _draw(code: Digits, feedback: Feedback, rng: Random) -> Clue:
    """A random guess that earns this feedback, which is all well placed or all misplaced."""
    guess = rng.sample([d for d in DIGITS if d not in code], len(code))
    sources = targets = rng.sample(range(len(code)), sum(feedback))
    while feedback.misplaced and any(s == t for s, t in zip(sources, targets, strict=True)):
        targets = rng.sample(range(len(code)), len(sources))
    for source, target in zip(sources, targets, strict=True):
        guess[target] = code[source]
    return Clue("".join(guess), *feedback)
