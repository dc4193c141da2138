"""How each player did in a match that has ended, and its secrets."""

from bot.core.language import Language
from bot.features.leaderboards.text.scores import MEDALS
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import COMPUTER, Seat
from bot.features.matches.rules.state import MoveKind
from bot.features.matches.text.boards import (
    is_addressed_as_you,
    name,
    owner,
    progress,
    status_line,
    team,
)
from bot.features.matches.text.scores import head_to_head, series
from bot.features.matches.text.verdicts import headline, verdict
from bot.features.pegs.text.codes import labelled


def result(game: Game, say: Language) -> str:
    match, mode = game.match, game.match.setup.mode
    if match.called_off:
        return verdict(game, say)
    lines = [f"### {headline(game, say)}"]
    if mode.is_two_sided:
        return "\n".join([*lines, *_both_sides(game, say), *head_to_head(game, say)])
    if mode.is_race:
        for place, board in enumerate(match.placings):
            mark = MEDALS[place] if place < len(MEDALS) else f"`{place + 1}`"
            fared = f"{owner(game, board, say)} · {progress(game, board, say)}"
            lines.append(f"{mark if board.cracked else '`–`'} {fared}")
    elif mode.is_round:
        lines.append(team(game, say))
    lines.append(_the_secret(game, say))
    if any(match.setup.earlier) and (score := series(game, say)):
        lines.append(f"-# {score}")
    return "\n".join(lines)


def before_it_lapsed(game: Game, say: Language) -> str:
    """How far everyone got, with no places. Empty unless it lapsed after a guess."""
    match = game.match
    if not (match.made(MoveKind.LAPSE) and match.made(MoveKind.GUESS)):
        return ""
    if match.setup.mode.is_two_sided:
        return "\n".join(_both_sides(game, say))
    lines = [status_line(game, board, say) for board in match.placings]
    return "\n".join([*lines, _the_secret(game, say)])


def _the_secret(game: Game, say: Language) -> str:
    return labelled(say("The secret:"), game.match.boards[0].secret, game.match.setup.variant)


def _both_sides(game: Game, say: Language) -> list[str]:
    match, lines = game.match, []
    for board in match.boards:
        if board.ended or match.over:
            fared = progress(game, board, say)
        else:
            # Translators: A status beside any name: they need more guesses than the winner took.
            fared = say("can finish for fun")
        lines.append(f"**{owner(game, board, say)}** · {fared}")
    return lines + [
        labelled(_secret_label(game, board.maker, say), board.secret, match.setup.variant)
        for board in filter(match.reveals, reversed(match.boards))
    ]


def _secret_label(game: Game, maker: Seat, say: Language) -> str:
    if maker == COMPUTER:
        return say("Computer's secret:")
    if is_addressed_as_you(game, maker):
        return say("Your secret:")
    return say("{name}'s secret:", name=name(game, maker, say))
