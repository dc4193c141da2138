"""A drill on Code Breaker in words: its rows, drawn as a board's are, its question and verdict."""

from collections.abc import Sequence

from bot.core.language import Language, capitalised, counted
from bot.core.scoring import score
from bot.core.tiles import Tiles
from bot.features.lessons.rules.drills import PegDrill
from bot.features.lessons.rules.peg_drills import WhichColour, WhichOpening, WhichSecret
from bot.features.lessons.text.wording import Option, Wording, asked, verdict
from bot.features.pegs.rules.coach import codes_left, contradiction
from bot.features.pegs.rules.variants import CLASSIC, Code, Row
from bot.features.pegs.text import codes
from bot.features.pegs.text.picker import row_lines

# Translators: Beside a first guess: how many secrets its worst reply leaves. About 18 letters.
_LEAVES = counted("at worst {n:,} left", "at worst {n:,} left")


def peg_wording(drill: PegDrill, pressed: int | None, tiles: Tiles, say: Language) -> Wording:
    match drill:
        case WhichOpening():
            return _which_opening(drill, pressed, tiles, say)
        case WhichColour():
            return _which_colour(drill, pressed, tiles, say)
        case WhichSecret():
            return _which_secret(drill, pressed, tiles, say)


def _which_opening(
    drill: WhichOpening, pressed: int | None, tiles: Tiles, say: Language
) -> Wording:
    secrets = say(
        "The secret is 4 pegs in 6 colours, which may repeat: {n:,} possibilities.",
        n=codes_left(CLASSIC, ()),
    )
    question = asked(say("Which of these is the best opening?"))
    wording = Wording(secrets, question, [*map(_option, drill.options)], across=1)
    if pressed is None:
        return wording
    left = [*map(drill.most_left, range(len(drill.options)))]
    remark = ""
    if left[pressed] > min(left):
        # Translators: Each placeholder is a number of secrets, in the hundreds.
        remark = say(
            "Yours can leave {yours:,} secrets, and the best only {best:,}.",
            yours=left[pressed],
            best=min(left),
        )
    lines = [verdict(not remark, remark, "", say)]
    for n, guess in sorted(zip(left, drill.options, strict=True)):
        lines.append(f"{_pegs(guess, tiles)} {say(_LEAVES, n=n)}")
    return wording._replace(verdict="\n".join(lines))


def _which_colour(drill: WhichColour, pressed: int | None, tiles: Tiles, say: Language) -> Wording:
    names = [codes.name(colour, CLASSIC, say) for colour in drill.options]
    wording = Wording(
        _rows([drill.row], tiles, say),
        asked(say("Which colour must be in the secret?")),
        [
            Option(capitalised(name), codes.tile(colour, CLASSIC))
            for name, colour in zip(names, drill.options, strict=True)
        ],
        across=3,
    )
    if pressed is None:
        return wording
    remark, colour = "", pressed
    if secret := drill.counterexample(pressed):
        # Translators: The first placeholder is a row of pegs, and the second is one peg.
        remark = say(
            "The secret could be {pegs}, which has no {peg}.",
            pegs=_pegs(secret, tiles),
            peg=_pegs((drill.options[pressed],), tiles),
        )
        colour = next(filter(drill.is_right, range(len(drill.options))))
    why = say(
        "Three marks mean that three of these pegs are in. Without {peg} there are only two.",
        peg=_pegs((drill.options[colour],), tiles),
    )
    return wording._replace(verdict=verdict(not secret, remark, why, say))


def _which_secret(drill: WhichSecret, pressed: int | None, tiles: Tiles, say: Language) -> Wording:
    question = asked(say("Which of these could be the secret?"))
    wording = Wording(_rows(drill.rows, tiles, say), question, [*map(_option, drill.options)], 1)
    if pressed is None:
        return wording
    code = drill.options[pressed]
    pegs = _pegs(code, tiles)
    if (broken := contradiction(drill.rows, code)) is None:
        remark = say("With {pegs} as the secret, every guess gets the same marks.", pegs=pegs)
        return wording._replace(verdict=verdict(True, remark, "", say))
    guess, feedback = drill.rows[broken]
    # Translators: {would} and {did} are each such as "1 well placed, 2 misplaced".
    remark = say(
        "With {pegs} as the secret, guess {number} would get “{would}”. It got “{did}”.",
        pegs=pegs,
        number=broken + 1,
        would=codes.feedback_words(score(code, guess), say),
        did=codes.feedback_words(feedback, say),
    )
    fitting = drill.options[next(filter(drill.is_right, range(len(drill.options))))]
    why = say("{pegs} fits every guess.", pegs=_pegs(fitting, tiles))
    return wording._replace(verdict=verdict(False, remark, why, say))


def _rows(rows: Sequence[Row], tiles: Tiles, say: Language) -> str:
    lines = codes.numbered(row_lines(rows, CLASSIC, tiles), CLASSIC)
    key = codes.keys_in_tiles(say(codes.KEY), tiles) if tiles else say(codes.KEY)
    return "\n".join([*lines, f"-# {say(codes.MARKS, key=key)}"])


def _pegs(code: Code, tiles: Tiles) -> str:
    if tiles:
        return "".join(tiles[codes.tile(peg, CLASSIC)] for peg in code)
    return codes.pegs(code, CLASSIC)


def _option(code: Code) -> Option:
    """A button's label can hold neither tiles nor Markdown."""
    return Option(codes.pegs(code, CLASSIC).replace("`", ""))
