"""Each rule of reasoning as an argument: what the clue says, then what is already known."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.lock.facts import are, place, read_off, recalled, spelt, stated
from bot.render.text import listed
from bot.rules.lock.notes import AT, IN, OUT, Claim, Fact, Premise
from bot.rules.lock.puzzle import DIGITS, Clue
from bot.rules.lock.steps import Rule, Step


class Argument(NamedTuple):
    setting: str
    grounds: list[str]
    bridge: str = ""  # a remark that leads to the conclusion, where there is room for one


def argument(step: Step, clues: Sequence[Clue]) -> Argument:
    match step.rule:
        case Rule.MISS:
            return Argument(f"nothing in {clues[step.clues[0]].guess} is correct", [])
        case Rule.PLACED_LEFT | Rule.STAYING_LEFT | Rule.STAYING_FOUND:
            return _well_placed(step, clues)
        case Rule.PLACED_FOUND | Rule.CORRECT_FOUND | Rule.CORRECT_LEFT:
            return _correct(step, clues)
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
        case _:
            return _difference(step, clues)


def subject(step: Step) -> str:
    """The digit that a step about one digit is about."""
    return (step.facts or [fact for fact in step.cited_notes if fact.claim is IN])[0].digit


def _well_placed(step: Step, clues: Sequence[Clue]) -> Argument:
    clue, length = clues[step.clues[0]], len(clues[0].guess)
    setting = f"{clue.guess} has {spelt(clue.placed, 'digit')} well placed"
    if not clue.placed:
        return Argument(f"{clue.guess} has nothing well placed", recalled(step.because, clues))
    if step.rule is Rule.STAYING_FOUND:
        return Argument(setting, recalled(step.because, clues))
    out = _noted(step, OUT, order=clue.guess)
    taken = [
        (clue.guess[fact.position], fact)
        for fact in sorted(step.cited_notes, key=lambda fact: fact.position)
        if fact.claim is AT and clue.guess[fact.position] not in (fact.digit, *out)
    ]
    # A placed digit may also be in the clue, in the wrong place: that needs saying.
    rest = [
        premise
        for premise in step.because
        if premise.fact.claim is not OUT
        and (premise.fact.claim is not AT or premise.fact.digit in clue.guess)
        and premise.fact not in (fact for _, fact in taken)
    ]
    grounds = [are(out, "out")] if out else []
    for digit, (_, holder, position) in taken:
        if holder in clue.guess:
            grounds.append(f"{place(position, length)} place belongs to {holder} and not {digit}")
        else:
            grounds.append(f"{digit} would be {place(position, length)} but {holder} is there")
    return Argument(setting, grounds + recalled(rest, clues))


def _correct(step: Step, clues: Sequence[Clue]) -> Argument:
    clue = clues[step.clues[0]]
    digits = spelt(clue.correct, "correct digit")
    if step.rule is Rule.CORRECT_LEFT:
        out = _noted(step, OUT, order=clue.guess)
        left = [digit for digit in dict.fromkeys(clue.guess) if digit not in out]
        bridge = f"that leaves {listed(left)}" if len(left) > len(step.facts) else ""
        return Argument(f"{clue.guess} has {digits}", [are(out, "out")] if out else [], bridge)
    if any(fact.claim is AT for fact in step.facts):
        digits += ", well placed" if clue.correct == 1 else ", all well placed"
    present = [d for d in dict.fromkeys(clue.guess) if d in _noted(step, IN) + _noted(step, AT)]
    setting = f"{clue.guess} has only {digits}"
    if clue.correct == 2:
        setting = setting.replace("all", "both")
    return Argument(setting, [are(present, "in")])


def _own_place(step: Step, clues: Sequence[Clue]) -> Argument:
    clue, digit = clues[step.clues[0]], subject(step)
    where = listed(
        [place(p, len(clue.guess)) for p, d in enumerate(clue.guess) if d == digit], "or"
    )
    grounds = recalled(step.because, clues)
    if not step.facts:
        others = [premise for premise in step.because if premise.fact != Fact(IN, digit)]
        return Argument(f"{clue.guess} would put {digit} {where}", recalled(others, clues))
    if step.facts[0].claim is AT:
        return Argument(f"whatever is correct in {clue.guess} is well placed", grounds)
    return Argument(f"if {digit} were in, {clue.guess} would put it {where}", grounds)


def _places(step: Step, clues: Sequence[Clue]) -> Argument:
    digit, length = subject(step), len(clues[0].guess)
    taken = sorted(fact.position for fact in step.cited_notes if fact.claim is AT)
    rest = [premise for premise in step.because if premise.fact.claim not in (AT, IN)]
    grounds = [_barred(premise, clues) for premise in sorted(rest, key=lambda p: p.fact.position)]
    if len(taken) == length - 1 and not rest:
        grounds = ["every other place is taken"]
    elif taken:
        names = [place(position, length) for position in taken]
        grounds.insert(0, f"the {listed(names)} {'places are' if taken[1:] else 'place is'} taken")
    absent = step.facts and step.facts[0].claim is OUT
    setting = f"{digit} has nowhere to go" if absent else f"{digit} is in"
    return Argument(setting if step.facts else f"{digit} needs a place", [*dict.fromkeys(grounds)])


def _barred(premise: Premise, clues: Sequence[Clue]) -> str:
    fact, row = premise
    words = stated([fact], len(clues[0].guess))[0] if row is None else read_off(fact, clues[row])
    return words.replace(f"says {fact.digit} ", "says it ").replace(f"{fact.digit} is", "it is")


def _outside(step: Step, clues: Sequence[Clue]) -> Argument:
    length = len(clues[0].guess)
    inside, setting, among = "", f"the code has {spelt(length, 'different digit')}", ""
    if step.clues:
        clue = clues[step.clues[0]]
        inside, among, more = clue.guess, " outside it", length - clue.correct
        setting = (
            f"{inside} has {spelt(clue.correct)} of the code's {spelt(length, 'digit')}, "
            f"leaving {spelt(more) if more else 'none'} to come from outside it"
        )
    if step.rule is Rule.OUTSIDE_FOUND:
        present = sorted(_noted(step, IN) + _noted(step, AT))
        return Argument(setting, [are(present, "in")] if present else [], "that fills the code")
    left = [digit for digit in DIGITS if digit not in (*inside, *_noted(step, OUT))]
    return Argument(setting, [f"only {are(left, 'left')}" if left else f"nothing is left{among}"])


def _only_digit(step: Step, clues: Sequence[Clue]) -> Argument:
    out = _noted(step, OUT)
    left = [digit for digit in DIGITS if digit not in out]
    rest = recalled([premise for premise in step.because if premise.fact.claim is not OUT], clues)
    where = place(step.facts[0].position, len(clues[0].guess))
    grounds = [f"only {are(left, 'left')}"] if out else []
    return Argument(f"the {where} place needs a digit", grounds + rest)


def _overlap(step: Step, clues: Sequence[Clue]) -> Argument:
    one, other = (clues[row] for row in step.clues)
    length, total = len(one.guess), one.correct + other.correct
    out, extra = _noted(step, OUT), sorted(_noted(step, IN) + _noted(step, AT))
    shared = sorted(set(one.guess) & set(other.guess) - set(out))
    setting = f"{one.guess} and {other.guess} have {spelt(total, 'correct digit')} between them"
    sharing = f"they share only {listed(shared)}" if shared else "they share no digit"
    if out:
        sharing = f"with {listed(out)} out {sharing}"
    grounds = [sharing, *([are(extra, "in as well")] if extra else [])]
    if not step.facts:
        return Argument(f"the code has only {spelt(length, 'digit')}", [setting, *grounds])
    if not shared:
        return Argument(setting, grounds, "that fills the code")
    twice = f"{listed(shared)} must count in both"
    return Argument(
        setting, grounds, f"to fit in {spelt(length, 'place')} {twice}, filling the code"
    )


def _difference(step: Step, clues: Sequence[Clue]) -> Argument:
    one, other = sorted((clues[row] for row in step.clues), key=lambda clue: -clue.correct)
    gap = one.correct - other.correct
    amount = f"{spelt(gap, 'more correct digit')} than" if gap else "as many correct digits as"
    ours = [digit for digit in dict.fromkeys(one.guess) if digit not in other.guess]
    theirs = [digit for digit in dict.fromkeys(other.guess) if digit not in one.guess]
    setting = (
        f"{one.guess} has {amount} {other.guess}, and they differ only in having "
        f"{listed(ours) or 'nothing'} instead of {listed(theirs) or 'nothing'}"
    )
    present = sorted(_noted(step, IN) + _noted(step, AT))
    known = [Fact(IN, d) for d in present] + [Fact(OUT, d) for d in _noted(step, OUT)]
    return Argument(setting, stated(known, len(one.guess)))


def _noted(step: Step, claim: Claim, order: str = DIGITS) -> list[str]:
    digits = {fact.digit for fact in step.cited_notes if fact.claim is claim}
    return [digit for digit in dict.fromkeys(order) if digit in digits]
