"""The reasons for a step, as clauses: what its clue says, then what was already known."""

from collections.abc import Sequence

from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Claim, Fact, Notes, Premise
from bot.features.locks.rules.puzzle import DIGITS, Clue
from bot.features.locks.rules.steps import Rule, Step
from bot.features.locks.text import templates as t
from bot.features.locks.text.clauses import Clause, positions
from bot.features.locks.text.facts import about, noted, reminders, statements
from bot.features.locks.text.twist_arguments import from_condition


def reasons(step: Step, clues: Sequence[Clue]) -> list[Clause]:
    """Why a step's facts follow. A step with no facts is a contradiction, which they explain."""
    if step.conditions:
        return from_condition(step, clues)
    match step.rule:
        case Rule.MISS:
            return [Clause(t.MISS, clues=[clues[step.clues[0]].guess])]
        case Rule.PLACED_LEFT | Rule.STAYING_LEFT | Rule.STAYING_FOUND:
            return _well_placed(step, clues)
        case Rule.PLACED_FOUND | Rule.CORRECT_FOUND | Rule.CORRECT_LEFT:
            return _correct(step, clues[step.clues[0]])
        case Rule.OWN_PLACE | Rule.CLASH:
            return _own_place(step, clues)
        case Rule.PLACES:
            return _places(step, clues)
        case Rule.OUTSIDE_FOUND | Rule.OUTSIDE_LEFT:
            return _outside(step, clues)
        case Rule.ONLY_DIGIT:
            return _only_digit(step, clues)
        case Rule.OVERLAP:
            return _overlap(step, clues)
        case Rule.BARRED:
            return _barred(step, clues[step.clues[0]])
        case Rule.CROWDED | Rule.RESERVED:
            return _crowded(step, clues[step.clues[0]])
        case _:
            return _difference(step, clues)


def subject(step: Step) -> str:
    """The digit that a step is about. In a contradiction, its being in is the first note cited."""
    return (step.facts or step.cited_notes)[0].digit


def _well_placed(step: Step, clues: Sequence[Clue]) -> list[Clause]:
    clue = clues[step.clues[0]]
    template = t.HAS_ONLY_PLACED if step.rule is Rule.STAYING_FOUND else t.HAS_PLACED
    count = Clause(template if clue.placed else t.NOTHING_PLACED, (), (), [clue.guess], clue.placed)
    if step.rule is Rule.STAYING_FOUND:
        return [count, *reminders(step.because, clues)]
    out = noted(step, OUT, order=clue.guess)
    clauses = [count, *about(t.IS_OUT, out)]
    explained = out + [premise.fact.digit for premise in _places_ruled_out(step) if clue.misplaced]
    for claim, holder, position in sorted(step.cited_notes, key=lambda fact: fact.position):
        if claim is AT and clue.guess[position] not in (holder, *explained):
            clauses.append(Clause(t.BLOCKED, [clue.guess[position]], [position], others=[holder]))
        elif claim is AT:
            clauses.append(Clause(t.IS_AT, [holder], [position]))
    return clauses + reminders(_places_ruled_out(step), clues)


def _correct(step: Step, clue: Clue) -> list[Clause]:
    count = Clause(t.HAS_CORRECT, clues=[clue.guess], amount=clue.correct)
    if step.rule is Rule.CORRECT_LEFT:
        out = noted(step, OUT, order=clue.guess)
        left = [digit for digit in dict.fromkeys(clue.guess) if digit not in out]
        if out and 0 < len(step.facts) < len(left):
            return [count, Clause(t.OUT_LEAVING, out, others=left)]
        return [count, *about(t.IS_OUT, out)]
    is_placing = any(fact.claim is AT for fact in step.facts)
    only = count._replace(template=t.HAS_ONLY_CORRECT_PLACED if is_placing else t.HAS_ONLY_CORRECT)
    return [only, *about(t.IS_IN, noted(step, IN, AT, order=clue.guess))]


def _own_place(step: Step, clues: Sequence[Clue]) -> list[Clause]:
    guess, digit = clues[step.clues[0]].guess, subject(step)
    if step.facts and step.facts[0].claim is AT:
        return [Clause(t.ALL_PLACED, clues=[guess]), *reminders(step.because, clues)]
    barred = Clause(t.IF_IN_BARRED, [digit], positions(digit, guess), [guess])
    obstacles = [premise for premise in step.because if premise.fact.claim is not IN]
    if len(obstacles) == 1 and obstacles[0].clue is not None:
        other = clues[step.cited_clues[-1]]
        template = t.IF_IN_ELSEWHERE if other.placed else t.IF_IN_MISPLACED
        return [barred._replace(template=template, clues=[guess, other.guess])]
    match obstacles:
        case [Premise(Fact(Claim.AT, holder, _), _)] if holder != digit:
            return [barred._replace(template=t.IF_IN_TAKEN, others=[holder])]
    if all(fact.claim is not AT and row is None for fact, row in obstacles):
        return [barred]
    return [*reminders(obstacles, clues), barred]


def _places(step: Step, clues: Sequence[Clue]) -> list[Clause]:
    digit, ruled_out = [subject(step)], reminders(_places_ruled_out(step), clues)
    taken = sorted(fact.position for fact in step.cited_notes if fact.claim is AT)
    free = [position for position in range(len(clues[0].guess)) if position not in taken]
    if step.facts and step.facts[0].claim is OUT:
        room = Clause(t.ONLY_FREE, places=free) if len(free) == 1 else Clause(t.TAKEN, (), taken)
        room = room if free else Clause(t.ALL_TAKEN)
        return [*([room] if taken else []), *ruled_out, Clause(t.NOWHERE, digit)]
    if not free:
        return [Clause(t.IS_IN, digit), Clause(t.ALL_TAKEN)]
    if len(free) == 1 and not ruled_out:
        return [Clause(t.IN_WITH_ONE_FREE, digit)]
    if taken:
        return [Clause(t.IN_BUT_TAKEN, digit, taken), *ruled_out]
    if ruled_out and ruled_out[0].template is t.IS_NOT_AT:
        return [ruled_out[0]._replace(template=t.IN_BUT_NOT_AT), *ruled_out[1:]]
    return [Clause(t.IS_IN, digit), *ruled_out]


def _barred(step: Step, clue: Clue) -> list[Clause]:
    if not clue.placed:
        return [Clause(t.NOTHING_PLACED, clues=[clue.guess])]
    digits = dict.fromkeys(fact.digit for fact in step.facts)
    limits = (Clause(t.COULD_ONLY_BE, [digit], positions(digit, clue.guess)) for digit in digits)
    return [Clause(t.ALL_PLACED, clues=[clue.guess]), *limits]


def _crowded(step: Step, clue: Clue) -> list[Clause]:
    confined, room = _confinement(step, clue)
    known = statements(step.cited_notes)
    if clue.placed:
        count, limit = t.HAS_CORRECT, t.THEN_COULD_ONLY_BE if known else t.COULD_ONLY_BE
    else:
        count, limit = t.HAS_MISPLACED, t.MISPLACED_ONLY_AT
    return [
        Clause(count, clues=[clue.guess], amount=clue.correct),
        *known,
        Clause(limit, confined, room),
        Clause(t.CROWDED if step.rule is Rule.CROWDED else t.RESERVED, amount=len(room)),
    ]


def _confinement(step: Step, clue: Clue) -> tuple[list[str], list[int]]:
    """The clue's digits that the premises leave the fewest places, and those places."""
    notes = Notes.of(step.because, len(clue.guess))
    settled = noted(step, OUT, AT)
    places = {digit: notes.places(digit) for digit in clue.guess if digit not in settled}
    room = min(places.values(), key=len)
    return [digit for digit in places if places[digit] == room], sorted(room)


def _outside(step: Step, clues: Sequence[Clue]) -> list[Clause]:
    length, is_full = len(clues[0].guess), step.rule is Rule.OUTSIDE_FOUND
    inside, setting = "", [Clause(t.CODE_HAS, amount=length)]
    if step.clues:
        clue = clues[step.clues[0]]
        inside, more = clue.guess, length - clue.correct
        count = t.HAS_CORRECT if is_full else t.HAS_ONLY_CORRECT
        rest = t.ROOM_FOR_OTHERS if is_full else t.NEEDS_OTHERS
        setting = [
            Clause(count if clue.correct else t.MISS, clues=[inside], amount=clue.correct),
            Clause(rest if more else t.NO_ROOM, amount=more),
        ]
    if is_full:
        return setting + about(t.IS_IN, noted(step, IN, AT))
    left = [digit for digit in DIGITS if digit not in (*inside, *noted(step, OUT))]
    if 0 < len(step.facts) < len(left) == setting[-1].amount:
        return [*setting, Clause(t.ALL_NEEDED, left)]
    return [*setting, Clause(t.ONLY_LEFT if left else t.NONE_LEFT, left)]


def _only_digit(step: Step, clues: Sequence[Clue]) -> list[Clause]:
    ruled_out = _places_ruled_out(step)
    left = sorted({subject(step), *(premise.fact.digit for premise in ruled_out)})
    return [
        Clause(t.NEEDS_DIGIT, places=[step.facts[0].position]),
        Clause(t.REST_OUT_OR_PLACED if noted(step, AT) else t.REST_OUT, left),
        *reminders(ruled_out, clues),
    ]


def _overlap(step: Step, clues: Sequence[Clue]) -> list[Clause]:
    one, other = (clues[row] for row in step.clues)
    out = noted(step, OUT)
    shared = sorted(set(one.guess) & set(other.guess) - set(out))
    some, none = (t.SHARE_BESIDES, t.SHARE_NONE_BESIDES) if out else (t.SHARE, t.SHARE_NONE)
    clauses = [
        Clause(t.BETWEEN_THEM, clues=[one.guess, other.guess], amount=one.correct + other.correct),
        Clause(some if shared else none, shared, others=out),
        *about(t.IN_AS_WELL, noted(step, IN, AT)),
    ]
    if not step.facts:
        return [*clauses, Clause(t.TOO_MANY)]
    clauses += about(t.COUNT_TWICE, shared)
    if not shared or any(fact.claim is OUT for fact in step.facts):
        clauses.append(Clause(t.WHOLE_CODE))
    return clauses


def _difference(step: Step, clues: Sequence[Clue]) -> list[Clause]:
    one, other = sorted((clues[row] for row in step.clues), key=lambda clue: -clue.correct)
    gap = one.correct - other.correct
    ours = [digit for digit in dict.fromkeys(one.guess) if digit not in other.guess]
    theirs = [digit for digit in dict.fromkeys(other.guess) if digit not in one.guess]
    present, out = noted(step, IN, AT), noted(step, OUT)
    counts = Clause(t.HAS_MORE if gap else t.HAS_AS_MANY, (), (), [one.guess, other.guess], gap)
    if ours and theirs:
        differ = [Clause(t.DIFFER, ours, clues=counts.clues, others=theirs)]
    else:
        differ = about(t.DIFFER_ONE_WAY, ours or theirs)
    if present and out:
        return [counts, *differ, Clause(t.IN_BUT_NOT_OTHERS, present, others=out)]
    return [counts, *differ, *about(t.IS_IN, present), *about(t.IS_OUT, out)]


def _places_ruled_out(step: Step) -> list[Premise]:
    return [premise for premise in step.because if premise.fact.claim is NOT_AT]
