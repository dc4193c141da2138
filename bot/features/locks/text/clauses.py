"""A clause is one thing that a hint says, as data. Here it becomes a sentence in any language."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.language import Language, Phrase, capitalised, phrase

Compounds = Mapping[tuple[Phrase, ...], Phrase]  # a single sentence for several templates in a row

_ORDINALS = (
    # Translators: Always says where a digit stands: "5 is first".
    phrase("first", "where a digit stands"),
    # Translators: One form for all hints, which add the rest: "an {place} Stelle", "zweiter".
    phrase("second", "where a digit stands"),
    phrase("third", "where a digit stands"),
    phrase("fourth", "where a digit stands"),
    phrase("fifth", "where a digit stands"),
)
_LAST = phrase("last", "where a digit stands")
# Spelt out, because a numeral would be taken for one of the code's digits.
_COUNTS = (
    # Translators: A hint's {count}. It only ever counts digits: "eine" (Ziffer), "одна" (цифра).
    phrase("one", "how many digits"),
    # Translators: One form for all hints, so keep {count} in one case: "zwei", "две", "2つ".
    phrase("two", "how many digits"),
    phrase("three", "how many digits"),
    phrase("four", "how many digits"),
    phrase("five", "how many digits"),
    phrase("six", "how many digits"),
    phrase("seven", "how many digits"),
    phrase("eight", "how many digits"),
    phrase("nine", "how many digits"),
    phrase("ten", "how many digits"),
)
# Translators: Keeps "…3 and 6. 9 is out." from reading as 6.9. {sentence} starts with a digit.
_ALSO = phrase("Also, {sentence}")


class _NoneOf(NamedTuple):
    """How to list things that a sentence denies, where many languages need "neither … nor"."""

    one: Phrase
    middle: Phrase
    end: Phrase

    def listed(self, items: Sequence[str], say: Language) -> str:
        some, *others = items
        if not others:
            return say(self.one, only=some)
        for item in others[:-1]:
            some = say(self.middle, some=some, next=item)
        return say(self.end, some=some, last=others[-1])


_NO_PLACE = _NoneOf(
    # Translators: {any_place} of one place. It may take words from the sentence: "nicht an {only}".
    phrase("{only}", "in none of these places"),
    # Translators: Adds each place between the first and the last.
    phrase("{some}, {next}", "in none of these places"),
    # Translators: {any_place} of several places: "weder an {some} noch an {last}".
    phrase("{some} or {last}", "in none of these places"),
)
_NO_DIGIT = _NoneOf(
    # Translators: {any_digit2} or {any_other} of one digit: "nicht die {only}".
    phrase("{only}", "none of these digits"),
    # Translators: Adds each digit between the first and the last.
    phrase("{some}, {next}", "none of these digits"),
    # Translators: {any_digit2} or {any_other} of several digits: "weder {some} noch {last}".
    phrase("{some} or {last}", "none of these digits"),
)


class Clause(NamedTuple):
    """A sentence's template, and the values for its placeholders."""

    template: Phrase
    digits: Sequence[str] = ()
    places: Sequence[int] = ()
    clues: Sequence[str] = ()
    amount: int = 0  # of digits
    others: Sequence[str] = ()  # digits that are not the subject
    figures: Sequence[str] = ()  # a total, or sums such as "5 + 3" of which one is right


def composed(
    clauses: Sequence[Clause], compounds: Compounds, length: int, say: Language
) -> list[str]:
    """A sentence for each clause, or one for several in a row if `compounds` has it.

    It works from the end, so that a conclusion's clauses join each other before they join a reason.
    """
    if not clauses:
        return []
    template, run = _last_run(clauses, compounds)
    values = {
        name + suffix: value
        for clause, suffix in _numbered(run)
        for name, value in _values(clause, length, say).items()
    }
    earlier = composed(clauses[: -len(run)], compounds, length, say)
    sentence = capitalised(say(template, **values))
    if earlier and re.search(r"\d\.$", earlier[-1]) and sentence[0].isdecimal():
        sentence = say(_ALSO, sentence=sentence)
    return [*earlier, sentence]


def place_name(position: int, length: int, say: Language) -> str:
    return say(_LAST if position == length - 1 else _ORDINALS[position])


def count_name(amount: int, say: Language) -> str:
    return say(_COUNTS[amount - 1]) if 0 < amount <= len(_COUNTS) else say.number(amount)


def positions(digit: str, guess: str) -> list[int]:
    return [position for position, there in enumerate(guess) if there == digit]


def _last_run(clauses: Sequence[Clause], compounds: Compounds) -> tuple[Phrase, Sequence[Clause]]:
    """The longest run of clauses at the end that makes one sentence, and its template.

    A sentence has only one plural, so a compound's other subjects must be single digits.
    """
    for start in range(len(clauses)):
        run = clauses[start:]
        template = compounds.get(tuple(clause.template for clause in run))
        if template and not any(
            c.digits[1:] and f"{{digit{n}}}" in template for c, n in _numbered(run)
        ):
            return template, run
    return clauses[-1].template, clauses[-1:]


def _numbered(run: Sequence[Clause]) -> list[tuple[Clause, str]]:
    """Each clause with its placeholders' suffix: {digit} is the first's, {digit2} the next's."""
    return [(clause, str(n) if n > 1 else "") for n, clause in enumerate(run, 1)]


def _values(clause: Clause, length: int, say: Language) -> dict[str, object]:
    """Every placeholder that a template may have, and the numbers that may choose its plural."""
    _, digits, places, clues, amount, others, figures = clause
    names = [place_name(position, length, say) for position in places]
    values: dict[str, object] = {"count": count_name(amount, say), "n_count": amount}
    if digits:
        values |= {"digit": digits[0], "digits": say.listed(digits), "n": len(digits)}
        values["any_digit"] = _NO_DIGIT.listed(digits, say)
    if places:
        values |= {"place": names[0], "places": say.listed(names, "or"), "n_places": len(places)}
        values |= {"all_places": say.listed(names), "any_place": _NO_PLACE.listed(names, say)}
        values["other_place"] = names[-1]
    if clues:
        values |= {"clue": clues[0], "other_clue": clues[-1], "clues": say.listed(clues)}
        values["n_clues"] = len(clues)
    if others:
        values |= {"other": others[0], "others": say.listed(others)}
        values["any_other"] = _NO_DIGIT.listed(others, say)
    if figures:
        values["figures"] = say.listed(figures, "or")
    if digits and clues:
        own = (place_name(position, length, say) for position in positions(digits[0], clues[-1]))
        values["own_place"] = say.listed(own, "or")
    return values
