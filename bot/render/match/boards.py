"""A match's boards, as a picture, in words for a screen reader, and as their twin in text."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase

from bot.render.breaker.codes import (
    KEY,
    answered,
    feedback_words,
    key_pegs,
    labelled,
    letters,
    numbered,
)
from bot.render.pictures.board import BoardFace, boards_picture, race_picture
from bot.render.text import NAME_LENGTH, count, escape
from bot.rules.match.game import Game
from bot.rules.match.setup import COMPUTER, HOST, Mode, Seat
from bot.rules.match.state import Action, Board

FORMER = "Former player"
YOU = "You"
FORFEITED = {Action.RESIGN: "resigned", Action.TIME_OUT: "ran out of time"}
LONGEST_TWIN = 3200  # Discord allows 4,000 characters in all
LONGEST_ALT = 1024


def plain_name(game: Game, seat: Seat) -> str:
    if seat == COMPUTER:
        return "Computer"
    return YOU if game.venue.is_private else game.sitters[seat].name or FORMER


def name(game: Game, seat: Seat) -> str:
    """Someone who was challenged and has never played has no stored name, so Discord gives it."""
    plain = plain_name(game, seat)
    if plain == FORMER and (user_id := game.sitters[seat].user_id):
        return f"<@{user_id}>"
    return escape(plain, NAME_LENGTH)


def seat_list(game: Game, seats: Iterable[Seat]) -> str:
    """With what became of anyone who dropped out."""
    gone = {seat: f" ({FORFEITED[how]})" for seat, how in game.match.forfeits.items()}
    return ", ".join(name(game, seat) + gone.get(seat, "") for seat in seats)


def owner(game: Game, board: Board) -> str:
    return "The team" if game.match.setup.mode is Mode.COOP else name(game, board.crackers[0])


def progress(game: Game, board: Board) -> str:
    left = count(board.guesses_left, "guess", "guesses")
    gave_up = board.forfeited and FORFEITED[game.match.forfeits[board.crackers[0]]]
    if board.cracked:
        return f"cracked it in {len(board.rows)}" + (f", then {gave_up}" if gave_up else "")
    if gave_up:
        return gave_up
    if board.ended:
        return "did not crack it"
    return f"had {left} left" if game.match.over else f"{left} left"


def standing(game: Game, board: Board) -> str:
    return f"**{owner(game, board)}** · {progress(game, board)}"


def team(game: Game) -> str:
    return f"**Team** {seat_list(game, game.match.players)}"


def lane(number: int) -> str:
    """A racer's letter. A number would read as a rank."""
    return ascii_uppercase[number - 1]


def rows(game: Game, board: Board) -> list[str]:
    variant = game.match.setup.variant
    return numbered([answered(row, variant) for row in board.rows], variant)


@dataclass(frozen=True)
class View:
    """The boards as one seat may see them, or with no seat as everyone may."""

    game: Game
    seat: Seat | None = None

    @property
    def _keys_only(self) -> bool:
        return self.game.match.setup.mode.is_race and self.seat is None

    @property
    def _boards(self) -> tuple[Board, ...]:
        match = self.game.match
        if self.seat is None or match.setup.mode is Mode.VERSUS:
            return match.boards
        return tuple(board for board in match.boards if self.seat in board.crackers)

    def picture(self) -> tuple[bytes, str]:
        match = self.game.match
        faces = [
            BoardFace(
                tuple((None if self._keys_only else guess, reply) for guess, reply in board.rows),
                board.secret if match.reveals(board) else None,
                self._title(number, board),
                ended=board.ended or match.over,
            )
            for number, board in enumerate(self._boards, 1)
        ]
        draw = race_picture if self._keys_only else boards_picture
        return draw(faces, match.setup.variant, match.setup.theme), self._alt(faces)

    def _alt(self, faces: list[BoardFace]) -> str:
        """All that the picture shows, in fewer words if need be; a crowd's earliest rows go."""
        variant = self.game.match.setup.variant

        def spoken(face: BoardFace, board: Board, *, brief: bool, latest: int) -> str:
            sentences = [", ".join(filter(None, (face.caption, progress(self.game, board))))]
            for guess, reply in face.rows[-latest:]:
                spelt = f"{' '.join(letters(guess, variant))}: " if guess else ""
                keys = f"{reply.placed} {reply.misplaced}" if brief else feedback_words(reply)
                sentences.append(spelt + keys)
            if face.secret and not self._keys_only:
                sentences.append(f"The secret was {' '.join(letters(face.secret, variant))}")
            return ". ".join(sentences) + "."

        shorter = [(True, latest) for latest in range(variant.guesses, 0, -1)]
        for brief, latest in [(False, variant.guesses), *shorter]:
            opening = "Code Breaker." + " Pairs are well placed, then misplaced." * brief
            pairs = zip(faces, self._boards, strict=True)
            alt = " ".join([opening, *(spoken(*p, brief=brief, latest=latest) for p in pairs)])
            if len(alt) <= LONGEST_ALT:
                break
        return alt

    def caption(self) -> str:
        """What the picture cannot say: whose each board is, and who gave up."""
        game, entries = self.game, []
        if game.match.setup.mode is Mode.COOP:
            return team(game)
        for number, board in enumerate(self._boards, 1):
            left = f" {progress(game, board)}" if board.forfeited else ""
            if (label := self._label(number)) or left:
                entries.append(f"{label}**{owner(game, board)}**{left}")
        return (" · " if self._keys_only else "\n").join(entries)

    def _label(self, number: int) -> str:
        """What ties a name to its board in the picture."""
        if self._keys_only:
            return f"`{lane(number)}`\N{NO-BREAK SPACE}"
        is_one_of_two = self.game.match.setup.mode is Mode.DUEL and self.seat is None
        return f"Player {number}: " if is_one_of_two else ""

    def _title(self, number: int, board: Board) -> str:
        if self._keys_only:
            return lane(number)
        if self.game.match.setup.mode is Mode.VERSUS:
            return "Player" if HOST in board.crackers else "Computer"
        return f"Player {number}" if len(self._boards) > 1 else ""

    def text(self) -> str:
        boards = self._racers() if self._keys_only else self._in_full()
        return f"{boards}\n-# {KEY}" if any(board.rows for board in self._boards) else boards

    def _in_full(self) -> str:
        game, lines = self.game, []
        for board in self._boards:
            lines += [standing(game, board), *rows(game, board)]
            if game.match.reveals(board) and not board.cracked:
                lines.append(labelled("The secret was", board.secret, game.match.setup.variant))
        if game.match.setup.mode is Mode.COOP:
            lines.append(team(game))
        return "\n".join(lines)

    def _racers(self) -> str:
        """In a crowd, each racer's earliest key pegs give way so that the rest fit."""
        game, variant = self.game, self.game.match.setup.variant
        for shown in range(variant.guesses, 0, -1):
            lines = []
            for number, board in enumerate(self._boards, 1):
                lines.append(f"`{lane(number)}` {standing(game, board)}")
                if keys := [key_pegs(reply, variant) for _, reply in board.rows]:
                    lines.append(f"-# {'… ' * (len(keys) > shown)}{' | '.join(keys[-shown:])}")
            if len(text := "\n".join(lines)) <= LONGEST_TWIN:
                break
        return text
