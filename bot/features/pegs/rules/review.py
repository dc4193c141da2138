"""Going over a finished board, and telling skill apart from luck.

Everything is measured in guesses, and par is how many the best play expects to need.
For a cracked secret, the guesses taken are exactly par, plus what the choices cost, less luck,
plus what the limit added.

Par and the earlier guesses are graded as if there were no limit. The last two allowed are graded
on cracking the secret in time, with a loss counted as `LOSS` guesses beyond the limit, and a lost
board adds up to that. The step from the one measure to the other is neither skill nor luck, so it
has an account of its own. It is nothing when two guesses are sure to be enough.
"""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from bot.core.scoring import Feedback, score
from bot.features.pegs.rules.coach import contradiction
from bot.features.pegs.rules.variants import ENDGAME, LOSS, Code, Row, Variant

_WORTH_ADVICE = 0.1  # guesses: a smaller cost is no lesson that a person can use


class Lesson(Enum):
    NO_GUESSES = auto()
    WELL_PLAYED = auto()
    OPEN_WIDER = auto()
    ONE_CODE_LEFT = auto()
    HEED_FEEDBACK = auto()
    PROBE = auto()  # the best guess could not have been the secret
    SPLIT_EVENLY = auto()
    LAST_CHANCE = auto()  # the last guess allowed could not have been the secret


class Advice(Struct, frozen=True):
    lesson: Lesson
    move: int | None = None  # the index of the guess that it is drawn from


class GradedGuess(Struct, frozen=True):
    guess: Code
    feedback: Feedback
    before: int  # codes possible
    after: int  # 1 once it is cracked
    contradicts: int | None  # the index of an earlier guess whose feedback rules this one out
    best: Code  # the guess itself, if none was better
    cost: float  # expected guesses lost to `best`, whatever the reply
    luck: float  # guesses saved by this reply, against the average one

    @property
    def possible(self) -> bool:
        """Whether it could have been the secret."""
        return self.contradicts is None


class Review(Struct, frozen=True):
    variant: Variant
    moves: tuple[GradedGuess, ...]
    exact: bool  # otherwise graded one step ahead
    par: float  # the guesses that the best play expects to need
    limit: float = 0.0  # guesses added by the limit, as the last two began
    given: int = 0  # the first rows, which the cracker did not choose

    @property
    def cracked(self) -> bool:
        return any(move.feedback.placed == self.variant.pegs for move in self.moves)

    @property
    def reached_endgame(self) -> bool:
        return len(self.moves) > self.variant.guesses - ENDGAME

    @property
    def cost(self) -> float:
        return sum(move.cost for move in self.moves)

    @property
    def luck(self) -> float:
        return sum(move.luck for move in self.moves)

    @property
    def advice(self) -> Advice:
        """The lesson of the costliest guess, unless the last chance was thrown away."""
        if not self.moves:
            return Advice(Lesson.NO_GUESSES)
        if len(self.moves) >= self.variant.guesses and not self.moves[-1].possible:
            return Advice(Lesson.LAST_CHANCE, len(self.moves) - 1)
        index, move = max(enumerate(self.moves), key=lambda pair: pair[1].cost)
        earlier = [(row.guess, row.feedback) for row in self.moves[:index]]
        if move.cost < _WORTH_ADVICE:
            return Advice(Lesson.WELL_PLAYED)
        if index == 0:
            return Advice(Lesson.OPEN_WIDER, index)
        if move.before == 1:
            return Advice(Lesson.ONE_CODE_LEFT, index)
        if contradiction(earlier, move.best) is None:
            return Advice(Lesson.SPLIT_EVENLY if move.possible else Lesson.HEED_FEEDBACK, index)
        return Advice(Lesson.PROBE if move.possible else Lesson.SPLIT_EVENLY, index)


def review(variant: Variant, secret: Code, guesses: Sequence[Code], given: int = 0) -> Review:
    """Grade each guess of a board. It can take a second or so: keep it off the event loop.

    The first `given` were played for the cracker. They are part of par, and neither skill nor luck.
    """
    from bot.features.pegs.rules.grading import grader_for, unlimited
    from bot.features.pegs.rules.search import Position
    from bot.features.pegs.rules.space import space_of

    space, grader = space_of(variant), grader_for(variant)

    def outlook(position: Position) -> tuple[Code, float]:
        """The best guess, and how many guesses it expects to need."""
        if not position.turns:
            return secret, LOSS
        best = grader.best(position)
        return space.code(best), grader.expected(position, best)

    def without_limit(position: Position, surest: Code) -> float:
        free = unlimited(position)
        # An estimate is not worth a second search.
        return grader.expected(free, grader.best(free) if grader.exact else space.index(surest))

    position = Position((), space.everything(), max(variant.guesses, len(guesses)))
    history: list[Row] = []
    moves = []
    for guess in guesses[:given]:
        history.append(row := (guess, score(secret, guess)))
        before, position = position, position.after(guess, space.fitting(row, position.codes))
        moves.append(GradedGuess(*row, len(before.codes), len(position.codes), None, guess, 0, 0))
    best, needed = outlook(position)
    par, limit = given + needed, 0.0
    for guess in guesses[given:]:
        feedback = score(secret, guess)
        expected = grader.expected(position, space.index(guess))
        following = position.after(guess, space.fitting((guess, feedback), position.codes))
        next_best, still_needed = (guess, 0.0) if guess == secret else outlook(following)
        # A guess may beat the best of a sample; with `max`, cost and luck still add up.
        luck = max(expected, needed) - 1 - still_needed
        if following.turns == ENDGAME and guess != secret:
            limit = still_needed - without_limit(following, next_best)
            luck += limit
        moves.append(
            GradedGuess(
                guess,
                feedback,
                before=len(position.codes),
                after=len(following.codes),
                contradicts=contradiction(history, guess),
                best=best if needed < expected else guess,
                cost=max(0.0, expected - needed),
                luck=luck,
            )
        )
        history.append((guess, feedback))
        position, best, needed = following, next_best, still_needed
    return Review(variant, tuple(moves), grader.exact, par, limit, given)
