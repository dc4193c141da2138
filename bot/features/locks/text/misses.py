"""Why a try was wrong: what one clue needs, and what that code would give it."""

from typing import NamedTuple

from bot.core.language import Language, counted, phrase
from bot.core.markdown import sentences
from bot.core.scoring import Feedback, score
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.puzzle import Digits


class _Wording(NamedTuple):
    nothing: str
    placed: str
    misplaced: str
    both: str

    def of(self, feedback: Feedback) -> str:
        if feedback.placed:
            return self.both if feedback.misplaced else self.placed
        return self.misplaced if feedback.misplaced else self.nothing


_NEEDS = _Wording(
    # Translators: After a wrong try. {clue} is a clue's digits. These all count digits.
    phrase("Clue {clue} needs nothing correct."),
    counted(
        "Clue {clue} needs {placed} well placed.",
        "Clue {clue} needs {placed} well placed.",
        "placed",
    ),
    counted(
        "Clue {clue} needs {misplaced} misplaced.",
        "Clue {clue} needs {misplaced} misplaced.",
        "misplaced",
    ),
    # Translators: Word it so that nothing has to agree with either count.
    phrase("Clue {clue} needs {placed} well placed and {misplaced} misplaced."),
)
_WOULD_GET = _Wording(
    # Translators: Follows "Clue 682 needs…". "It" is that clue, if the wrong try were the code.
    phrase("But it would get nothing correct."),
    counted(
        "But it would get {placed} well placed.", "But it would get {placed} well placed.", "placed"
    ),
    counted(
        "But it would get {misplaced} misplaced.",
        "But it would get {misplaced} misplaced.",
        "misplaced",
    ),
    # Translators: Word it so that nothing has to agree with either count.
    phrase("But it would get {placed} well placed and {misplaced} misplaced."),
)


def contradiction(attempt: Attempt, code: Digits, say: Language) -> str:
    clue = attempt.contradicted_by(code)
    needed, given = clue.feedback, score(code, clue.guess)
    why = sentences(
        say(_NEEDS.of(needed), clue=clue.guess, placed=needed.placed, misplaced=needed.misplaced),
        say(_WOULD_GET.of(given), placed=given.placed, misplaced=given.misplaced),
    )
    # Translators: The code that they tried is wrong.
    verdict = say("Not {code}.", code=code)
    return f"❌ **{verdict}** {why}"
