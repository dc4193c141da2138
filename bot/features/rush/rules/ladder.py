"""The order of a rush's locks, what each scores, and how each player's copy is disguised."""

from random import Random

from bot.features.locks.rules.puzzle import DIGITS, Clue, Puzzle, Tier

POINTS = {Tier.EASY: 1, Tier.MEDIUM: 2, Tier.HARD: 4, Tier.EXPERT: 8}


def tiers(minutes: int) -> list[Tier]:
    """The tier of each lock in a rush: more than anyone can solve, even at twenty seconds each."""
    climb = [tier for tier in (Tier.EASY, Tier.MEDIUM, Tier.HARD) for _ in range(2 + minutes // 4)]
    return climb + [Tier.EXPERT] * (3 * minutes + 3 - len(climb))


def disguised(puzzle: Puzzle, rng: Random) -> Puzzle:
    """A copy that needs the same reasoning, with other digits and its clues in another order."""
    renamed = str.maketrans(DIGITS, "".join(rng.sample(DIGITS, len(DIGITS))))
    clues = [Clue(clue.guess.translate(renamed), *clue.feedback) for clue in puzzle.clues]
    return Puzzle(puzzle.tier, puzzle.code.translate(renamed), tuple(rng.sample(clues, len(clues))))
