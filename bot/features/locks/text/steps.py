"""A step of reasoning in plain words: first where to look, then what follows and why."""

from collections.abc import Sequence

from bot.core.language import Language, Phrase, counted, phrase
from bot.core.markdown import sentences
from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.steps import Rule, Step
from bot.features.locks.text import templates as t
from bot.features.locks.text.arguments import reasons
from bot.features.locks.text.clauses import Clause, composed
from bot.features.locks.text.compounds import COMPOUNDS
from bot.features.locks.text.facts import consequences, reminders, statements
from bot.features.locks.text.suppositions import supposition
from bot.features.locks.text.twist_arguments import stated, verdicts

_STILL_PLACED = phrase("Look at {clue}. Which of its digits could still be well placed?")
_ALREADY_KNOWN = phrase("Look at {clue}. How many of its correct digits do you already know?")
_WHERE_TO_LOOK = {
    Rule.MISTAKE: phrase("Check your notes. Something there is not right."),
    # Translators: A first hint, which only says where to look. {clue} is such as 682.
    Rule.MISS: phrase("Look at {clue}. What does it tell you about its digits?"),
    Rule.PLACED_LEFT: _STILL_PLACED,
    Rule.STAYING_LEFT: _STILL_PLACED,
    Rule.CORRECT_LEFT: phrase("Look at {clue}. Which of its digits could still be correct?"),
    Rule.PLACED_FOUND: _ALREADY_KNOWN,
    Rule.CORRECT_FOUND: _ALREADY_KNOWN,
    Rule.STAYING_FOUND: phrase(
        "Look at {clue}. Which of its digits do you know to be well placed?"
    ),
    Rule.OWN_PLACE: phrase("Look at the {digit} in {clue}. Where could it go?"),
    Rule.PLACES: phrase("Think about the {digit}. Where could it go?"),
    Rule.CLASH: phrase("Compare {clues}. What does each say about a digit that they share?"),
    Rule.OUTSIDE_FOUND: phrase(
        "Look at the digits that are not in {clue}. How many can the code have?"
    ),
    Rule.OUTSIDE_LEFT: phrase(
        "Look at the digits that are not in {clue}. How many does the code need?"
    ),
    Rule.ONLY_DIGIT: phrase("Think about the {place} place. Which digits could still go there?"),
    Rule.OVERLAP: phrase("Compare {clues}. How many correct digits do they have between them?"),
    Rule.DIFFERENCE: phrase(
        "Compare {clues}. Set aside the digits they share, and see what is left."
    ),
    Rule.SUPPOSE: phrase("Try the {digit} both ways, in and out, and follow each through {clues}."),
    Rule.TRIAL: phrase("Try the codes that still fit {clues}. What do they have in common?"),
    Rule.BARRED: counted(
        "Look at the {digits} in {clue}. Which places does that clue rule out?",
        "Look at the digits {digits} in {clue}. Which places does that clue rule out?",
    ),
    Rule.CROWDED: phrase(
        "Look at {clue}. Where could each digit go, and is there room for them together?"
    ),
    Rule.RESERVED: phrase("Look at {clue}. Which places must its correct digits take?"),
    Rule.CONFLICT: phrase("Compare {clues}. Can they both be true?"),
    Rule.LIAR: phrase("Test {clues} against what you know. Which cannot be true?"),
}
_COUNT_DIGITS = phrase(
    "Count the digits that are in, and those that are left. How many does the code need?"
)
_TRY_PLACE = phrase(
    "Try the {digit} both ways, {place} and not {place}, and follow each through {clues}."
)
# By the truth about the digit. Only a note of "not there" can make a mistake about a place.
_MISTAKES = {
    IN: t.CROSSED_OFF,
    OUT: t.MARKED_IN,
    AT: phrase("You noted that {digit} is not {place}, but it is."),
}
# Translators: After a rule: "The digits add up to 19."
_USE_THE_RULE = phrase("What does that tell you now?")
_WHICH_IS_FALSE = phrase("Which clue could be the false one?")
_KEEP_IN_MIND = phrase("Keep {clues} in mind.")


def where_to_look(step: Step, clues: Sequence[Clue], say: Language) -> str:
    rows = {Rule.CLASH: step.cited_clues, Rule.LIAR: step.clues[:2]}.get(step.rule, step.clues)
    facts = () if step.judges_clues else step.facts
    digits = list(dict.fromkeys(fact.digit for fact in facts))
    places = [fact.position for fact in facts[:1] if fact.position >= 0]
    clauses = [*map(stated, step.conditions)]
    clauses.append(Clause(_where_template(step), digits, places, _guesses(rows, clues)))
    if other_rows := step.cited_clues[len(rows) :]:
        clauses.append(Clause(_KEEP_IN_MIND, clues=_guesses(other_rows, clues)))
    return _paragraph(clauses, clues, say)


def reasoning(step: Step, clues: Sequence[Clue], say: Language) -> str:
    """A step's reasons and conclusion: one line, or for a supposition one for each inference."""
    match step.rule:
        case Rule.SUPPOSE | Rule.CONFLICT | Rule.LIAR:
            return supposition(step, clues, say)
        case Rule.MISTAKE:
            claim, digit, place = step.facts[0]
            clauses = [Clause(_MISTAKES[claim], [digit], [place] if claim is AT else [])]
        case Rule.TRIAL if step.judges_clues:
            clauses = [Clause(t.TRY_EACH_CLUE), *verdicts(step, clues)]
        case Rule.TRIAL:
            trial = Clause(t.TRY_FITTING, clues=_guesses(step.clues, clues))
            known = [*map(stated, step.conditions), *reminders(step.because, clues)]
            clauses = [*known, trial, *statements(step.facts)]
        case _:
            clauses = reasons(step, clues) + consequences(step.facts)
    return _paragraph(clauses, clues, say)


def conclusion(step: Step, clues: Sequence[Clue], say: Language) -> str:
    """Only what the step proves, for where its reasoning would not fit."""
    proved = verdicts(step, clues) if step.judges_clues else statements(step.facts)
    return _paragraph(proved, clues, say)


def numbered(steps: Sequence[Step], clues: Sequence[Clue], say: Language) -> list[str]:
    """The steps as a numbered list. Later lines are indented, to stay in their Markdown item."""
    items = []
    for number, step in enumerate(steps, 1):
        marker = f"{number}. "
        lines = reasoning(step, clues, say).splitlines()
        items.append(marker + ("\n" + " " * len(marker)).join(lines))
    return items


def _where_template(step: Step) -> Phrase:
    if step.rule is Rule.TRIAL and step.judges_clues:
        return _WHICH_IS_FALSE
    if step.conditions and step.rule not in (Rule.SUPPOSE, Rule.TRIAL):
        return _USE_THE_RULE
    if step.rule in (Rule.OUTSIDE_FOUND, Rule.OUTSIDE_LEFT) and not step.clues:
        return _COUNT_DIGITS
    if step.rule is Rule.SUPPOSE and step.facts[0].claim is NOT_AT:
        return _TRY_PLACE
    return _WHERE_TO_LOOK[step.rule]


def _guesses(rows: Sequence[int], clues: Sequence[Clue]) -> list[str]:
    """The digits of the clues in these rows, or of every clue if no row is given."""
    return [clues[row].guess for row in rows or range(len(clues))]


def _paragraph(clauses: Sequence[Clause], clues: Sequence[Clue], say: Language) -> str:
    return sentences(*composed(clauses, COMPOUNDS, len(clues[0].guess), say))
