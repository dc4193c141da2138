"""A drill on a lock in words: its position, drawn as a board is, its question and its verdict."""

from collections.abc import Sequence
from functools import reduce

from bot.core.language import Language, phrase
from bot.core.markdown import sentences
from bot.core.ordinals import PLACES
from bot.core.tiles import Tiles
from bot.features.lessons.rules.drills import LockDrill
from bot.features.lessons.rules.lock_drills import (
    LENGTH,
    WhichClueBreaks,
    WhichCode,
    WhichFact,
    WhichLabel,
)
from bot.features.lessons.text.wording import Option, Wording, asked, verdict
from bot.features.locks.rules.attempt import UNSET, Attempt, fresh
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Fact, Notes
from bot.features.locks.rules.puzzle import Clue, Digits, Puzzle, Tier
from bot.features.locks.text import templates as t
from bot.features.locks.text.clauses import Clause, composed
from bot.features.locks.text.digits import NO_NOTES, clue_rows, dial, notes_of, written
from bot.features.locks.text.facts import reminders, statements
from bot.features.locks.text.misses import mismatch
from bot.features.locks.text.steps import reasoning
from bot.features.locks.text.tiles import digit_tile

_KEYS_ACROSS = 5
_WHICH = {
    OUT: phrase("Which digit must be out?"),
    IN: phrase("Which digit must be in the code?"),
    AT: phrase("Which digit must be {place}?"),
}
_WHERE = phrase("Where must the {digit} go?")
# By what was wrongly said of the digit. {clue} is a code here.
_COULD_BE = {
    # Translators: After a wrong answer. {clue} is a code here, and in the next two.
    OUT: phrase("The code could be {clue}, which has the {digit}."),
    IN: phrase("The code could be {clue}, which has no {digit}."),
    AT: phrase("The code could be {clue}, in which {digit} is not {place}."),
}
_STAYS = phrase("{digit} is in the code, in the same place.")
_MOVES = phrase("{digit} is in the code, but in another place.")
_ABSENT = phrase("{digit} is not in the code.")


def lock_wording(drill: LockDrill, pressed: int | None, tiles: Tiles, say: Language) -> Wording:
    match drill:
        case WhichLabel():
            return _which_label(drill, pressed, tiles, say)
        case WhichCode():
            return _which_code(drill, pressed, tiles, say)
        case WhichFact():
            return _which_fact(drill, pressed, tiles, say)
        case WhichClueBreaks():
            return _which_clue_breaks(drill, pressed, tiles, say)


def _which_label(drill: WhichLabel, pressed: int | None, tiles: Tiles, say: Language) -> Wording:
    code, guess = drill.code, drill.options[0].guess

    def row(digits: Digits, words: str) -> str:
        return f"{written(digits, NO_NOTES, tiles)} {words}"

    wording = Wording(
        # Translators: Each stands beside three digits.
        f"{row(code, say('the secret code'))}\n{row(guess, say('a guess at it'))}",
        asked(say("Which label does the guess get?")),
        [Option(label(clue, say)) for clue in drill.options],
        across=1,
    )
    if pressed is None:
        return wording
    truth = next(clue for clue in drill.options if clue.allows(code))
    lead = verdict(drill.is_right(pressed), "", "", say)
    return wording._replace(verdict=f"{lead}\n{_digit_by_digit(truth, code, say)}")


def _which_code(drill: WhichCode, pressed: int | None, tiles: Tiles, say: Language) -> Wording:
    wording = Wording(
        clue_rows((drill.clue,), tiles=tiles, say=say),
        asked(say("Which of these could be the code?")),
        [*map(Option, drill.options)],
        across=len(drill.options),
    )
    if pressed is None:
        return wording
    code = drill.options[pressed]
    # Translators: A line follows for each digit of a clue, which says whether it is in this code.
    taking = say("If the code is {code}:", code=code)
    if drill.is_right(pressed):
        why = f"{verdict(True, taking, '', say)}\n{_digit_by_digit(drill.clue, code, say)}"
    else:
        remark = sentences(mismatch(drill.clue, code, say), taking)
        why = f"{verdict(False, remark, '', say)}\n{_each_digit(drill.clue.guess, code, say)}"
    return wording._replace(verdict=why)


def _each_digit(guess: Digits, code: Digits, say: Language) -> str:
    def fate(digit: str, there: str) -> str:
        return say(_STAYS if digit == there else _MOVES if digit in code else _ABSENT, digit=digit)

    return "\n".join(f"- {fate(*pair)}" for pair in zip(guess, code, strict=True))


def _digit_by_digit(clue: Clue, code: Digits, say: Language) -> str:
    # Translators: {label} is what a clue says, such as "1 correct but misplaced".
    total = say("That makes “{label}”.", label=label(clue, say))
    return f"{_each_digit(clue.guess, code, say)}\n\n{total}"


def _which_fact(drill: WhichFact, pressed: int | None, tiles: Tiles, say: Language) -> Wording:
    claim, digit, place = drill.options[0]
    shown = _board(drill.clues, drill.known)
    named = drill.steps[0].cited_clues if drill.is_guided else ()
    if digit == drill.options[-1].digit:
        question, options = Clause(_WHERE, [digit]), [Option(say(p)) for p in PLACES[:LENGTH]]
    else:
        question = Clause(_WHICH[claim], places=[place] if claim is AT else [])
        digits = (fact.digit for fact in drill.options)
        options = [Option(each, digit_tile(each, shown.note_on(each))) for each in digits]
    wording = Wording(
        _position(shown, named, tiles, say),
        asked(_told([question], say), *_givens(drill, named, say)),
        options,
        across=len(options) if len(options) <= _KEYS_ACROSS else -(-len(options) // 2),
    )
    if pressed is None:
        return wording
    proved = [fact for step in drill.steps for fact in step.facts]
    after = _board(drill.clues, [*drill.known, *proved])
    lines = [reasoning(step, drill.clues, say) for step in drill.steps]
    if drill.is_guided and UNSET not in after.dial:
        lines.append("🔓 " + say("The code is **{code}**.", code=after.dial))
    fact, is_right = drill.options[pressed], drill.is_right(pressed)
    if is_right:  # in a whole lock, they may see further than the next step
        remark = [] if fact in proved else statements([fact])
    else:
        remark = _objection(drill, pressed)
    told, explanation = _told(remark, say), "\n".join(lines)
    why = verdict(is_right, "" if told in explanation else told, explanation, say)
    return wording._replace(position=_position(after, named, tiles, say), verdict=why)


def _givens(drill: WhichFact, named: Sequence[int], say: Language) -> list[str]:
    """What is known, in words, since a newcomer has yet to learn the marks; and where to look."""
    if drill.is_supposed:
        return [say(t.SUPPOSE_IN, digit=drill.known[0].digit)]
    placed = {fact.digit for fact in drill.known if fact.claim is AT}
    known = (fact for fact in drill.known if not (fact.claim is IN and fact.digit in placed))
    # Translators: {facts} is a few sentences, such as "5 is in. 3 is first."
    so_far = say("Known so far: {facts}", facts=_told(statements(known), say))
    clues = say.listed(drill.clues[row].guess for row in sorted(named))
    # Translators: {clues} is one clue's digits, or a list of several.
    look = say("Now look at {clues}.", clues=clues)
    return [so_far if drill.known else "", look if named else ""]


def _objection(drill: WhichFact, option: int) -> list[Clause]:
    """Why an option is wrong: the clue or note that forbids it, or else a code that belies it."""
    claim, digit, place = fact = drill.options[option]
    notes = Notes.blank(drill.clues, False)
    notes.add(drill.known)
    if claim is AT and Fact(NOT_AT, digit, place) in notes.known:
        [premise] = notes.why([fact.opposite()])
        if premise.fact.claim is AT and premise.fact.digit != digit:
            return [Clause(t.BLOCKED, [digit], [place], others=[premise.fact.digit])]
        return reminders([premise], drill.clues)
    code = _most_familiar(drill.counterexamples(option), drill.clues)
    return [Clause(_COULD_BE[claim], [digit], [place] if claim is AT else [], [code])]


def _which_clue_breaks(
    drill: WhichClueBreaks, pressed: int | None, tiles: Tiles, say: Language
) -> Wording:
    clues, step = drill.options, drill.step
    supposing = say(t.SUPPOSE_IN, digit=step.facts[0].digit)
    question = say("Which clue is now impossible?")
    wording = Wording(
        _position(_board(clues, drill.known), (), tiles, say),
        asked(question, supposing, reasoning(step.chain[0], clues, say)),
        [Option(clue.guess) for clue in clues],
        across=len(clues),
    )
    if pressed is None:
        return wording
    remark = ""
    if codes := drill.counterexamples(pressed):
        clue, code = clues[pressed].guess, _most_familiar(codes, clues)
        remark = say("{clue} could still be true, if the code were {code}.", clue=clue, code=code)
    why = verdict(not codes, remark, reasoning(step, clues, say), say)
    return wording._replace(question=asked(question), verdict=why)


def _board(clues: tuple[Clue, ...], known: Sequence[Fact]) -> Attempt:
    """A board with these facts in its notes. It is only drawn, so it needs no real code."""
    blank = fresh(0, Puzzle(Tier.EASY, UNSET * LENGTH, clues), "", 0)
    return reduce(Attempt.with_fact, known, blank)


def _position(board: Attempt, named: tuple[int, ...], tiles: Tiles, say: Language) -> str:
    rows = clue_rows(board.puzzle.clues, notes_of(board), named, tiles=tiles, say=say)
    return f"{rows}\n{dial(board, -1, tiles)}" if board.dial.strip(UNSET) else rows


def _most_familiar(codes: Sequence[Digits], clues: Sequence[Clue]) -> Digits:
    """The code with the most digits from the clues, which is the easiest to check against them."""
    in_view = {digit for clue in clues for digit in clue.guess}
    return max(codes, key=lambda code: len(in_view.intersection(code)))


def _told(clauses: Sequence[Clause], say: Language) -> str:
    return sentences(*composed(clauses, {}, LENGTH, say))
