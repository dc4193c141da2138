"""A step of reasoning in plain words: first where to look, then what follows and why."""

from collections.abc import Sequence

from bot.language import ENGLISH, Language
from bot.render.lock.arguments import argument, subject
from bot.render.lock.facts import joined, place, recalled, stated
from bot.render.lock.suppositions import supposition
from bot.render.text import listed
from bot.rules.lock.notes import IN, NOT_AT
from bot.rules.lock.puzzle import Clue
from bot.rules.lock.steps import Rule, Step

_SHORT_CLAUSE = 42  # characters; after a longer one, the conclusion gets its own sentence
_POINTERS = {
    Rule.MISTAKE: "Check your notes. Something there is not right.",
    Rule.MISS: "Look at {clue}. What does it tell you about its digits?",
    Rule.PLACED_LEFT: "Look at {clue}. Which of its digits could still be well placed?",
    Rule.STAYING_LEFT: "Look at {clue}. Which of its digits could still be well placed?",
    Rule.CORRECT_LEFT: "Look at {clue}. Which of its digits could still be correct?",
    Rule.PLACED_FOUND: "Look at {clue}. How many of its correct digits do you already know?",
    Rule.CORRECT_FOUND: "Look at {clue}. How many of its correct digits do you already know?",
    Rule.STAYING_FOUND: "Look at {clue}. Which of its digits do you know to be well placed?",
    Rule.OWN_PLACE: "Look at the {digit} in {clue}. Where could it go?",
    Rule.PLACES: "Think about the {digit}. Where could it go?",
    Rule.CLASH: "Compare {cited}. What does each say about a digit that they share?",
    Rule.OUTSIDE_FOUND: "Look at the digits that are not in {clue}. How many can the code have?",
    Rule.OUTSIDE_LEFT: "Look at the digits that are not in {clue}. How many does the code need?",
    Rule.ONLY_DIGIT: "Think about the {place} place. Which digits could still go there?",
    Rule.OVERLAP: "Compare {clue}. How many correct digits do they have between them?",
    Rule.DIFFERENCE: "Compare {clue}. Set aside the digits they share, and see what is left.",
    Rule.SUPPOSE: "Try the {digit} both ways, {ways}, and follow each through {clue}.",
    Rule.TRIAL: "Try the codes that still fit {clue}. What do they have in common?",
    Rule.BARRED: "Look at {digits} in {clue}. Which places does that clue rule out?",
    Rule.CROWDED: "Look at {clue}. Where could each digit go, and is there room for them together?",
    Rule.RESERVED: "Look at {clue}. Which places must its correct digits take?",
}


def where_to_look(step: Step, clues: Sequence[Clue], say: Language = ENGLISH) -> str:
    if step.rule in (Rule.OUTSIDE_FOUND, Rule.OUTSIDE_LEFT) and not step.clues:
        return "Count the digits that are in, and those that are left. How many does the code need?"
    fact = step.facts[0]
    where = place(fact.position, len(clues[0].guess))
    pointer = _POINTERS[step.rule].format(
        clue=_named(step.clues, clues) or "your notes",
        cited=_named(step.cited_clues, clues),
        digit=subject(step),
        digits=listed([f"the {d}" for d in dict.fromkeys(fact.digit for fact in step.facts)]),
        place=where,
        ways=f"{where} and not {where}" if fact.claim is NOT_AT else "in and out",
    )
    asides = step.cited_clues[len(step.clues) :]
    if asides and step.rule is not Rule.CLASH:
        return f"{pointer} Keep {_named(asides, clues)} in mind."
    return pointer


def reasoning(step: Step, clues: Sequence[Clue], say: Language = ENGLISH) -> str:
    """One line, except that a supposition has a line for each inference."""
    if step.rule is Rule.MISTAKE:
        if step.facts[0].claim is IN:
            return f"You crossed off {subject(step)}, but it is in the code."
        return f"You marked {subject(step)} as in, but it is not in the code."
    if step.rule is Rule.SUPPOSE:
        return supposition(step, clues)
    if step.rule is Rule.TRIAL:
        return _trial(step, clues)
    setting, grounds, link = argument(step, clues)
    premises = [setting + link + joined(grounds)] if link else [setting, joined(grounds)]
    *earlier, last = filter(None, premises)
    if len(grounds) > 1 or len(last) > _SHORT_CLAUSE:
        return _sentences(*earlier, last, f"so {_proved(step, clues)}")
    return _sentences(*earlier, f"{last}, so {_proved(step, clues)}")


def conclusion(step: Step, clues: Sequence[Clue], say: Language = ENGLISH) -> str:
    """Only what the step proves, for where its reasoning would not fit."""
    return _sentences(_proved(step, clues))


def numbered(steps: Sequence[Step], clues: Sequence[Clue], say: Language = ENGLISH) -> list[str]:
    """The items of a list. Later lines are indented, which keeps them in their item in Markdown."""
    items = []
    for number, step in enumerate(steps, 1):
        marker = f"{number}. "
        items.append(marker + reasoning(step, clues).replace("\n", "\n" + " " * len(marker)))
    return items


def _trial(step: Step, clues: Sequence[Clue]) -> str:
    known = joined(recalled(step.because, clues))
    fitting = (
        f"try every code that fits {_named(step.clues, clues)}" if step.clues else "try every code"
    )
    return _sentences(
        f"{fitting}, given that {known}" if known else fitting,
        f"in each of them {_proved(step, clues)}",
    )


def _proved(step: Step, clues: Sequence[Clue]) -> str:
    return joined(stated(step.facts, len(clues[0].guess)))


def _named(rows: Sequence[int], clues: Sequence[Clue]) -> str:
    return listed([clues[row].guess for row in rows])


def _sentences(*parts: str) -> str:
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts if part)
