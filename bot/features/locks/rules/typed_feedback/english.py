"""Turns an English verdict into tokens.

No list holds every harmless word, but the words that negate, hedge or compare are few. So those
are listed, and any other is judged by where it stands.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.features.locks.rules.typed_feedback.terms import VERDICTS, Term, Token, is_count
from bot.parsing.words.spelling import DIGIT_NAMES, within_one_typo

PLACE = (
    "(?:places?|placed|placements?|positions?|positioned|spots?|locations?|located|slots?|order"
    "|pos|columns?|seats?|spaces?|index)"
)
_CODE = "(?:code|answer|combination|combo|password|passcode|pin|key|solution|secret|lock)"
_NUMBER = rf"(?:\d+|{'|'.join(DIGIT_NAMES)})"
_GOOD = (
    "(?:well|right(?:ful)?(?:ly)?|correct(?:ly)?|proper(?:ly)?|perfect(?:ly)?|exact|good|own|same)"
)
_BAD = (
    "(?:wrong(?:ly)?|incorrect(?:ly)?|bad(?:ly)?|improper(?:ly)?|poorly|ill|mis|different|another"
    "|(?<!the )other)"
)
_LEAD = (
    "(?:(?:is|are|in|at|on|the|a|an|its|it s|their|placed|positioned|located|occup(?:y|ies)) ){0,6}"
)
_AT_HOME = "where (?:it|they) (?:belongs?|(?:should|ought to|needs? to) (?:be|go)|goes|go)"
_WELL_PLACED = (
    rf"{_LEAD}{_GOOD} {PLACE}(?! (?:wrongly|incorrectly|badly|in the wrong|(?:is|are) {_BAD}))"
    rf"|(?:placed|positioned|located) {_GOOD}|{PLACE} (?:is|are) (?:correct|right)"
    rf"|so (?:is|are) (?:its|their|the) {PLACE}"
    rf"|in (?:its |it s |their |there )?(?:places?|positions?|spots?)(?! of)|{_AT_HOME}"
)
_PRESENT = (
    rf"(?:(?:is|are|appears?|present) )?(?:in|part of|belongs? (?:to|in)) the (?:secret )?{_CODE}"
    rf"|in common(?: with the (?:secret )?{_CODE})?"
)
_PHRASES = {
    Term.MISPLACED: (
        rf"not {_LEAD}(?:{_WELL_PLACED}|(?:this|that|these|those) {PLACE})"
        rf"|{_LEAD}{_BAD} {PLACE}|(?:placed|positioned) {_BAD}"
        rf"|{PLACE} (?:is |are )?{_BAD}(?! {PLACE})|{PLACE} (?:is|are) not(?: correct| right)?"
        rf"|out of (?:its |their )?{PLACE}|mis(?:placed|positioned)|displaced"
        rf"|(?:should|must|needs? to) (?:be|go) (?:{_LEAD}{_BAD} {PLACE}|elsewhere|somewhere else)"
        r"|elsewhere|somewhere else|cows?|whites?|blows?"
    ),
    Term.PLACED: rf"{_WELL_PLACED}|wellplaced|placed|bulls?|blacks?|exact(?: match(?:es)?)?",
    Term.WRONG: rf"not (?:correct|right|present|{_PRESENT})|wrong|incorrect|false|absent",
    Term.CORRECT: rf"{_PRESENT}|correct|right|good|present|valid|match(?:es|ing|ed)?",
    Term.NOT: "not",
    Term.ALL: "all|both|every|everything|each|they re|they",
    Term.REST: "others?|rest|remaining",
    Term.AMONG: "but|only|just|of (?:them|which|these|those)|with",
    Term.FURTHER: "more|further|additional|extra|plus",
    Term.FILLER: (
        ",|and|the|an?|is|are|was|were|has|have|had|contains?|it s|its?|there|here|that|which|this"
        "|these|those|their|of|in|at all|at|numbers?|digits?|numerals?|values?|pegs?|figures?"
        "|exactly|also|too|yet|(?:even )?though|although|however|while|total|completely|totally"
        "|clue|hint|guess|as well|any"
    ),
    Term.UNCLEAR: (
        # Negations, hedges, amounts, comparisons, positions, movement, and rules of other kinds.
        "never|nor|cannot|without|hardly|barely|scarcely|seldom|nowhere|except|unless|instead"
        "|far|away|off|out|doubt(?:s|ed|ful)?|den(?:y|ies|ied)"
        r"|outside|lie[sd]?(?! (?:in|at) )|lying|untrue|fake|(?:un|non)\w*(?:ed|own|sure|clear)|non"
        "|or|either|if|whether|maybe|perhaps|possibly|probably|likely|may|might|can|could|would"
        "|should|must|to be|think|idea|sure|about|around|roughly|approx(?:imately)?|almost|nearly"
        "|least|most|mostly|min(?:imum)?|max(?:imum)?|atleast|atmost|up|upto|over|under|than|less"
        "|fewer|some|several|few|many|half|pairs?|couple|twice|once|again|same|previous|above"
        "|first|second|third|fourth|fifth|sixth|last|middle|cent(?:re|er)|left|next|near|close"
        r"|\w+most|adjacent|beside|before|after|needs?|mov\w+|shift\w*|swap\w*|switch\w*|revers\w+"
        r"|even|odd|prime|sums?|adds?|(?:high|low|larg|small|bigg|great)\w*|repeat\w*|differ\w*"
        r"|unique|distinct|duplicat\w+"
    ),
}
_COUNTS = {
    "not a single one": 0,
    **dict.fromkeys(("no one", "not one", "not a single", "not any", "no", "none", "nothing"), 0),
    **dict.fromkeys(("neither", "not even one"), 0),
    **dict.fromkeys(("a number", "a digit", "a single", "one single", "single"), 1),
    **dict.fromkeys(("another one", "another", "one other", "a second one", "a second"), 1),
    **{name: count for count, name in enumerate(DIGIT_NAMES)},
}
_REPORTS = (
    "(?:sa(?:ys?|id)|t(?:ells?|old)|show(?:s|ed)?|means?|reveal(?:s|ed)?|indicate[sd]?|learn(?:ed|t)"
    "|kn[eo]w|found|saw|note|remember|recall|repl(?:y|ie[sd])|is|was|you|me|us|out)"
)
_TOKEN = re.compile(
    "(?:"
    + "".join(f"(?P<{term}>{_PHRASES[term]})|" for term in VERDICTS)
    + rf"(?P<count>\d|{'|'.join(_COUNTS)})|"
    + "".join(f"(?P<{term}>{_PHRASES[term]})|" for term in _PHRASES if term not in VERDICTS)
    + rf"(?P<{Term.UNKNOWN}>\S+))(?: |$)"
)
_REWRITES = [
    (re.compile(pattern), meaning)
    for pattern, meaning in {
        r"\b(is|are|was|were|do|does)n ?t\b": r"\1 not",
        r"\b(?:ca|wo|could|would|should|did|has|have|ai)n ?t\b": "never",
        r"\bon (?=is\b|number|digit|e?well)": "one ",
        r"\b(\d) ?a (?:, )?(\d) ?b\b": r"\1 bulls \2 cows",
        r"\b(\d) ?h (?:, )?(\d) ?b\b": r"\1 bulls \2 cows",
        # Away from "blow", a hit may be any correct digit.
        r"\bhits?\b(?=.{0,16} blow)|(?<=^\d )hits?$": "bulls",
        r"\b(blows? .{0,16})\bhits?\b": r"\1bulls",
        rf"\b{_CODE} (?:contains|includes) (?:only |exactly )?({_NUMBER}|none) (?:of )?"
        rf"(?:these|those|them)\b": r"\1 correct",
        # Only what is reported is a fact: "I hope that one is well placed".
        rf"\b(?!(?:{_REPORTS}|and|but|of)\b)[a-z]+ that (?={_NUMBER}|no|all)": "maybe ",
        # These speak of the code, and pass no verdict.
        rf"\b{_NUMBER} digit(?= (?:\w+ )?{_CODE})|\bdigits? (?:in|of) the {_CODE}"
        rf"(?= (?!(?:and|but|in|at|with|though|yet|only|both|none|neither|{_NUMBER})\b)\w)": "",
        rf"\b(?:right|correct) (?:{_NUMBER} digits? | )?(?={_CODE}\b)": "",
        r"\b(?:the|number|digit) \d (?=is\b)": "maybe ",  # a digit by name, and not a count
    }.items()
]
_KEY_WORDS = re.findall(
    r"\w+",
    "correct incorrect correctly incorrectly right wrong wrongly place places placed misplaced "
    "position positions positioned nothing number numbers digit digits their well spot "
    "none one two three another",
)
_SMALL_WORDS = ("not", "least", "most", "maybe")
_NOT_TYPOS = re.compile(
    f"{_GOOD}|{_BAD}|{PLACE}|[nltsf]ight|bright|will|tell|got|now|note|lot|hot|dot|post|ones?|on|to"
)
_SAYS_WHERE = re.compile(rf"(?:(?:is|are) )?(?:in|at|on|where) |{_GOOD} (?:placed|positioned)")
_ABOUT_THE_CODE = re.compile(f"digits?|numbers?|order|{_CODE}")
_CONTRAST = {"but", "yet", "though", "although", "however"}
_LINKS = {"and", "plus", "with", "while", *_CONTRAST}
_INEXACT = re.compile(
    r"[≥≤≈≠]|\d\+(?!\s*\d)|\d\.\d|(?<![-=])[<>]=?\d|\s-\d+(?!\d|\s*[a-z])|(?<!\S)~\d"
)

Phrase = tuple[Token, str]


@lru_cache(1024)  # a reader asks several things about the same words
def tokens_of(text: str) -> tuple[Token, ...]:
    phrases = list(_phrases(text))
    tokens = [token for token, _ in phrases if token is not Term.FILLER]
    is_unclear = _INEXACT.search(text) or any(map(_could_be_changed, _statements(phrases)))
    return (*tokens, Term.UNCLEAR) if is_unclear else tuple(tokens)


def without_the_whole(text: str, length: int) -> str:
    """Drops the clue's length from phrases such as "one of the three", where it is no count."""

    def replacement(found: re.Match[str]) -> str:
        return "" if found[1] in (str(length), *DIGIT_NAMES[length : length + 1]) else "of them"

    return re.sub(rf"\b(?:out )?of (?:the |these |those |its )?({_NUMBER})\b", replacement, text)


def _phrases(text: str) -> Iterator[Phrase]:
    text = re.sub("ブロ[ーウ-]?", " blow ", text.replace("ヒット", " hit "))
    words = re.findall(r"\d+|[^\W\d_]+|,", re.sub(r"[;.!?()]| [-–—] ", ",", text))
    spelt = " ".join(map(_corrected, words))
    for pattern, meaning in _REWRITES:
        spelt = pattern.sub(meaning, spelt)
    for found in _TOKEN.finditer(" ".join(spelt.split())):
        if count := found["count"]:
            yield int(count) if count.isdecimal() else _COUNTS[count], count
            if re.search("other|second", count):
                yield Term.FURTHER, ""
        elif found[Term.UNKNOWN] and not re.fullmatch("[a-z]+", found[Term.UNKNOWN]):
            yield Term.UNCLEAR, found[Term.UNKNOWN]  # a large number, or another language
        else:
            yield Term(str(found.lastgroup)), found[0].strip()


@lru_cache(1024)
def _corrected(word: str) -> str:
    """The word with any typo mended, or the hedge "maybe" if mending it would be a guess."""
    known = _TOKEN.fullmatch(word)
    if not (known and known[Term.UNKNOWN]) or _NOT_TYPOS.fullmatch(word):
        return word
    meant = [each for each in _KEY_WORDS if within_one_typo(word, each)]
    near_a_small_word = any(within_one_typo(word, each) for each in _SMALL_WORDS)
    # A typo in "not" is too short to mend, and "ncorrect" is as near to "correct" as its opposite.
    if near_a_small_word or len({each[:3] for each in meant}) > 1:
        return "maybe"
    return min(sorted(meant), key=len, default=word)


def _statements(phrases: list[Phrase]) -> Iterator[list[Phrase]]:
    """Each count, with all that is said before the next."""
    starts = [i for i, (token, _) in enumerate(phrases) if is_count(token) or token is Term.REST]
    return (phrases[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False))


def _could_be_changed(statement: list[Phrase]) -> bool:
    """Whether an unknown word stands where it might change the statement's meaning."""
    tokens, words = zip(*statement, strict=True)
    unknown = [i for i, token in enumerate(tokens) if token is Term.UNKNOWN]
    if not unknown:
        return False
    if words[0] == "no" and unknown[0] == 1:  # "no telling which is right"
        return True
    said = max((i for i, token in enumerate(tokens) if token in VERDICTS), default=0)
    if said and _LINKS.intersection(words[said : unknown[-1]]):  # "…, and so is its neighbour"
        return True
    if said and "," in words[said : unknown[-1]]:  # ", sorry" is harmless, unlike ", digits rise"
        aside = words[words.index(",", said) :]
        if sum(i > said for i in unknown) > 2 or any(map(_ABOUT_THE_CODE.fullmatch, aside)):
            return True
    if Term.PLACED not in tokens:
        return False
    # A verb can undo "the right place". "Sits in" it is safe; "find" or "put it in" is not.
    at = tokens.index(Term.PLACED)
    before = [i for i in unknown if 1 < i < at or i == 1 == at - 1]
    if (before or at + 1 in unknown) and not _SAYS_WHERE.match(words[at]):
        return True
    is_its_verb = len(before) <= 2 and before == list(range(at - len(before), at))
    is_its_verb &= not (before and words[before[-1]].endswith("ly"))  # "rarely in its place"
    return bool(before) and not (is_its_verb and _CONTRAST.isdisjoint(words[:at]))
