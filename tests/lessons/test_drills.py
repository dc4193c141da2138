"""Every kind of drill, and what it says of a wrong answer, against a brute force."""

import re
from collections import Counter
from functools import cache
from itertools import permutations, product

import pytest

from bot.core.language import ENGLISH, LANGUAGES
from bot.core.tiles import NO_TILES
from bot.features.lessons.rules import lock_drills, peg_drills
from bot.features.lessons.rules.curriculum import Lesson, lesson_for
from bot.features.lessons.rules.drills import DRILLS, PegDrill, Progress, drill_at
from bot.features.lessons.text.lock_drills import lock_wording
from bot.features.lessons.text.peg_drills import peg_wording
from bot.features.locks.rules.conditions import Condition, Measure
from bot.features.locks.rules.steps import Rule, Step
from tests.pegs.rules.brute_force import strike_off

SEEDS = range(12)
KINDS = [Progress(lesson, stage) for lesson in Lesson for stage in range(len(DRILLS[lesson]))]
CODES = ["".join(code) for code in permutations("0123456789", 3)]
SECRETS = [*product(range(6), repeat=4)]


def fits(code, clue):
    placed = sum(a == b for a, b in zip(code, clue.guess, strict=True))
    return (placed, len({*code} & {*clue.guess}) - placed) == (clue.placed, clue.misplaced)


def holds(fact, code):
    claim, digit, place = fact
    there = code[place] == digit
    return {"in": digit in code, "out": digit not in code, "at": there, "not at": not there}[claim]


def possible(clues, facts):
    fitting = (code for code in CODES if all(fits(code, clue) for clue in clues))
    return [code for code in fitting if all(holds(fact, code) for fact in facts)]


@cache
def worst_case(guess):
    return max(Counter(strike_off(secret, guess) for secret in SECRETS).values())


def right_answers(drill):
    options = drill.options
    match drill:
        case lock_drills.WhichLabel():
            return [fits(drill.code, clue) for clue in options]
        case lock_drills.WhichCode():
            return [fits(code, drill.clue) for code in options]
        case lock_drills.WhichFact():
            codes = possible(drill.clues, drill.known)
            assert codes
            assert all(holds(f, c) for step in drill.steps for f in step.facts for c in codes)
            return [all(holds(fact, code) for code in codes) for fact in options]
        case lock_drills.WhichClueBreaks():
            supposed, *following = drill.known
            lone = options[drill.step.chain[0].clues[0]]
            assert all(holds(f, code) for f in following for code in possible([lone], [supposed]))
            return [not possible([clue], drill.known) for clue in options]
        case peg_drills.WhichOpening():
            return [worst_case(guess) == min(map(worst_case, options)) for guess in options]
        case peg_drills.WhichColour():
            guess, reply = drill.row
            secrets = [secret for secret in SECRETS if strike_off(secret, guess) == reply]
            return [all(colour in secret for secret in secrets) for colour in options]
        case peg_drills.WhichSecret():
            return [all(strike_off(c, g) == reply for g, reply in drill.rows) for c in options]


def wording(drill, pressed, say=ENGLISH):
    words = peg_wording if isinstance(drill, PegDrill) else lock_wording
    return words(drill, pressed, NO_TILES, say)


def check_reason(drill, option, said):
    """Whatever example or figure the verdict on a wrong answer gives is true."""
    pressed = drill.options[option]
    match drill:
        case lock_drills.WhichLabel() | lock_drills.WhichCode():
            is_label = isinstance(drill, lock_drills.WhichLabel)
            code, guess = (drill.code, pressed.guess) if is_label else (pressed, drill.clue.guess)
            for digit, there in zip(guess, code, strict=True):
                assert (f"{digit} is not in the code" in said) == (digit not in code)
                assert (f"{digit} is in the code, in the same" in said) == (digit == there)
        case lock_drills.WhichFact():
            codes = possible(drill.clues, drill.known)
            if example := re.search(r"could be (\d+)", said):
                assert example[1] in codes
                assert not holds(pressed, example[1])
            else:
                assert re.search(rf" {pressed.digit} (cannot be|is) ", said)
                assert not any(holds(pressed, code) for code in codes)
        case lock_drills.WhichClueBreaks():
            assert re.search(r"code were (\d+)", said)[1] in possible([pressed], drill.known)
        case peg_drills.WhichOpening():
            assert f"can leave {worst_case(pressed)} " in said
        case peg_drills.WhichColour():
            secret = tuple(map("ROYGBP".index, re.search(r"`(\w{4})`", said)[1]))
            assert strike_off(secret, drill.row[0]) == drill.row[1]
            assert pressed not in secret
        case peg_drills.WhichSecret():
            number, *counts = map(int, re.findall(r"\d", said))
            guess, reply = drill.rows[number - 1]
            assert counts == [*strike_off(pressed, guess), *reply]
            assert counts[:2] != counts[2:]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: f"{kind.lesson}-{kind.right}")
def test_right_answers_are_accepted_and_wrong_ones_refuted(kind):
    drills = [drill_at(kind, str(seed)) for seed in SEEDS]
    for drill in drills:
        right = right_answers(drill)
        assert {*right} == {True, False}
        assert len({*wording(drill, None).options}) == len(right)
        for option, is_right in enumerate(right):
            assert drill.is_right(option) == is_right
            said = wording(drill, option).verdict
            assert said[0] == ("✅" if is_right else "❌")
            if not is_right:
                check_reason(drill, option, said)
    assert len({*drills}) > len(SEEDS) / 2
    always_right = map(all, zip(*map(right_answers, drills), strict=False))
    assert not any(always_right), "a button's place gives the answer away"
    for say in LANGUAGES.values():
        assert "{" not in "".join(wording(drills[0], n, say).verdict for n in range(2))


def test_a_whole_lock_is_one_lock_from_its_first_step_to_its_code():
    for seed in map(str, SEEDS[:4]):
        steps = [drill_at(kind, seed) for kind in KINDS if kind.lesson is Lesson.WHOLE_LOCK]
        [clues] = {step.clues for step in steps}
        [code] = possible(clues, ())
        assert not steps[0].known
        assert f"The code is **{code}**" in wording(steps[-1], 0).verdict


def test_no_lesson_is_offered_for_a_wrong_note_or_a_twists_step():
    sum_of_all = Condition(Measure.SUM, (0, 1, 2), 9)
    assert lesson_for(Step(Rule.CLASH, (0,), (), ())) is Lesson.COMPARING
    assert lesson_for(Step(Rule.MISTAKE, (0,), (), ())) is None
    assert lesson_for(Step(Rule.OUTSIDE_LEFT, (), (), (), conditions=(sum_of_all,))) is None
