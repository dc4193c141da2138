"""Drawing the clues of a twisted lock: one solution, which cannot be found without the twist."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count
from random import Random

from bot.core.scoring import Feedback, score
from bot.features.locks.rules.conditions import Condition, every_condition
from bot.features.locks.rules.puzzle import DIGITS, HITS, MISS, Clue, Digits, Puzzle, Tier, Twist
from bot.features.locks.rules.space import Codes, Space, space_of

BOTH_COUNTS = (Feedback(1, 1), Feedback(1, 2), Feedback(2, 1))

_LAST_CLUE_DRAWS = 20
_SEPARABLE = 40  # one clue seldom picks a code out of more than this many


def twisted_locks(twist: Twist, code: Digits, rng: Random) -> Iterator[Puzzle]:
    """Endless locks that meet the twist's terms, some of which may be too hard to explain."""
    while True:
        conditions: tuple[Condition, ...] = ()
        match twist:
            case Twist.MIXED:
                clues = _mixed(code, rng)
            case Twist.RULE:
                conditions = _conditions(code, rng)
                clues = _needed_clues(code, _labels(3, rng), rng, conditions)
            case Twist.LIAR:
                # Its label is settled first, or those that make easier lies would betray it.
                label = rng.choice(_labels(4, rng))
                clues = next(filter(None, (_with_a_liar(code, label, rng) for _ in count())))
            case Twist.REPEATS:
                clues = _needed_clues(code, rng.choices(HITS, k=5), rng)
        if clues:
            yield Puzzle(Tier.HARD, code, tuple(rng.sample(clues, len(clues))), twist, conditions)


def _labels(clues: int, rng: Random) -> list[Feedback]:
    """What this many clues are to say. At most one is a miss."""
    return [rng.choice((MISS, *HITS)), *rng.choices(HITS, k=clues - 1)]


def _mixed(code: Digits, rng: Random) -> list[Clue] | None:
    """Clues that leave several codes to anyone who only adds up the two counts of each."""
    labels = [*rng.choices(BOTH_COUNTS, k=2), rng.choice(HITS), rng.choice(HITS + BOTH_COUNTS)]
    if not (clues := _needed_clues(code, labels, rng)):
        return None
    space = space_of(len(code), False)

    def by_total(clue: Clue) -> Codes:
        return space.exactly(clue.correct, [space.more_than[digit][0] for digit in clue.guess])

    vaguer = (by_total(c) if c.feedback in BOTH_COUNTS else space.allowed(c) for c in clues)
    return clues if space.common(vaguer).bit_count() > 1 else None


def _conditions(code: Digits, rng: Random) -> tuple[Condition, ...]:
    """One or two that the code meets, of different kinds. Each kind is as likely as another."""
    kinds: dict[object, list[Condition]] = {}
    for condition in every_condition(len(code)):
        if condition.allows(code):
            kinds.setdefault((condition.measure, condition.is_sum_of_all), []).append(condition)
    return tuple(map(rng.choice, rng.sample([*kinds.values()], rng.randint(1, 2))))


def _with_a_liar(code: Digits, label: Feedback, rng: Random) -> list[Clue] | None:
    """Four true clues, and a false one that conflicts with one of them.

    All four are needed, so the code cannot be found without settling which clue is false.
    """
    if not (clues := _needed_clues(code, _labels(4, rng), rng)):
        return None
    space = space_of(len(code), False)
    allowed = [space.allowed(clue) for clue in clues]
    rivals = _all_but_one(space, allowed)
    for _ in range(10 * _LAST_CLUE_DRAWS):
        lie = Clue("".join(rng.sample(DIGITS, len(code))), *label)
        fitting = space.allowed(lie)
        is_new = all(lie.guess != clue.guess for clue in clues) and lie.guess != code
        conflicts = any(not fitting & codes for codes in allowed)
        if is_new and conflicts and not any(fitting & codes for codes in rivals):
            return [*clues, lie]
    return None


def _needed_clues(
    code: Digits, labels: Sequence[Feedback], rng: Random, conditions: Sequence[Condition] = ()
) -> list[Clue] | None:
    """True clues with these labels, if the draw leaves just the code and has nothing to spare."""
    space = space_of(len(code), len(set(code)) < len(code))
    clues = [_draw(code, label, rng) for label in labels[:-1]]
    allowed = [*map(space.allowed, conditions), *map(space.allowed, clues)]
    left = space.common(allowed)
    if not 1 < left.bit_count() <= _SEPARABLE:
        return None
    for _ in range(_LAST_CLUE_DRAWS):
        fitting = space.allowed(last := _draw(code, labels[-1], rng))
        if (left & fitting).bit_count() == 1 and all(
            codes.bit_count() > 1 for codes in _all_but_one(space, [*allowed, fitting])
        ):
            return [*clues, last]
    return None


def _all_but_one(space: Space, allowed: list[Codes]) -> list[Codes]:
    return [space.common(rest) for rest in combinations(allowed, len(allowed) - 1)]


def _draw(code: Digits, feedback: Feedback, rng: Random) -> Clue:
    """A random guess of different digits that earns this feedback."""
    own = sorted(set(code))
    others = [digit for digit in DIGITS if digit not in code]
    while True:
        digits = rng.sample(own, sum(feedback)) + rng.sample(others, len(code) - sum(feedback))
        rng.shuffle(digits)
        if score(code, guess := "".join(digits)) == feedback:
            return Clue(guess, *feedback)
