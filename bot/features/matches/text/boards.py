"""A match's boards as a picture, as its alt text and as plain text, with the players' names."""

from collections.abc import Iterable
from string import ascii_uppercase

from msgspec import Struct

from bot.core.language import Language, counted, phrase, titled
from bot.core.markdown import NAME_LENGTH, cut, escape, one_line, sentences
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import COMPUTER, HOST, Mode, Seat
from bot.features.matches.rules.state import Board, MoveKind
from bot.features.pegs.text.board_face import BoardFace
from bot.features.pegs.text.codes import (
    KEY,
    answered,
    feedback_words,
    key_pegs,
    labelled,
    letters,
    numbered,
)

# Translators: In place of the name of someone who has deleted their data.
FORMER = phrase("Former player")
# Translators: In place of the reader's name, in a title or a score. Never part of a sentence.
YOU = phrase("You")
# Translators: The bot as a player. It stands where a name would, and in pictures: about 12 letters.
COMPUTER_NAME = phrase("Computer")
FORFEITED = {
    # Translators: A status beside any player's name, so with no gender or person. A noun will do.
    MoveKind.RESIGN: phrase("resigned"),
    # Translators: A status beside any player's name, so with no gender or person. A noun will do.
    MoveKind.TIME_OUT: phrase("ran out of time"),
}
CRACKED = {
    # Translators: A status beside any name, so with no gender or person. {n} counts guesses.
    None: counted("cracked it in {n}", "cracked it in {n}"),
    MoveKind.RESIGN: counted(
        "cracked it in {n}, then resigned", "cracked it in {n}, then resigned"
    ),
    MoveKind.TIME_OUT: counted(
        "cracked it in {n}, then ran out of time", "cracked it in {n}, then ran out of time"
    ),
}
LONGEST_TEXT = 3200  # a message may have 4,000 characters in all
LONGEST_ALT = 1024
MOST_ROW_SPANS = 175  # Discord's apps draw only the first 199 emoji and markdown spans of a text


def is_addressed_as_you(game: Game, seat: Seat) -> bool:
    """Whether this seat is the only reader, as in a private game."""
    return game.venue.is_private and seat != COMPUTER


def is_nameless(game: Game, seat: Seat) -> bool:
    """Whether no name is stored for a seat: its player was erased, or has never played."""
    return not (seat == COMPUTER or game.venue.is_private or game.participants[seat].name)


def _unsafe_name(game: Game, seat: Seat, say: Language) -> str:
    if seat == COMPUTER:
        return say(COMPUTER_NAME)
    return (
        say(YOU) if is_addressed_as_you(game, seat) else game.participants[seat].name or say(FORMER)
    )


def plain_name(game: Game, seat: Seat, say: Language) -> str:
    """A seat's name, not escaped, for where Markdown is not read."""
    return one_line(_unsafe_name(game, seat, say))


def name(game: Game, seat: Seat, say: Language) -> str:
    """A seat's name, escaped. One that is not stored is a mention, which Discord fills in."""
    if is_nameless(game, seat) and (user_id := game.participants[seat].user_id):
        return f"<@{user_id}>"
    return escape(_unsafe_name(game, seat, say), NAME_LENGTH)


def sides(game: Game) -> list[Seat]:
    """The seats that the game's title names."""
    mode = game.match.setup.mode
    if mode.rival == COMPUTER:
        return [HOST, COMPUTER]
    return [] if mode.is_round else list(range(len(game.participants)))


def seat_list(game: Game, seats: Iterable[Seat], say: Language) -> str:
    """These seats' names, noting who resigned or ran out of time."""
    gone = {seat: f" ({say(FORFEITED[how])})" for seat, how in game.match.forfeits.items()}
    return ", ".join(name(game, seat, say) + gone.get(seat, "") for seat in seats)


def owner(game: Game, board: Board, say: Language) -> str:
    is_shared = game.match.setup.mode is Mode.COOP
    return say("The team") if is_shared else name(game, board.crackers[0], say)


def forfeit(game: Game, board: Board) -> MoveKind | None:
    """How a board was given up, if it was. A team's board ends as its last player did."""
    ways = [way for seat, way in game.match.forfeits.items() if seat in board.crackers]
    return ways[-1] if board.forfeited else None


def progress(game: Game, board: Board, say: Language) -> str:
    """How a board stands, as in "3 guesses left". A sentence would need the player's gender."""
    gave_up, left = forfeit(game, board), board.guesses_left
    if board.cracked:
        return say(CRACKED[gave_up], n=len(board.rows))
    if gave_up:
        return say(FORFEITED[gave_up])
    if board.ended:
        # Translators: A status beside any player's name, so with no gender or person.
        return say("did not crack it")
    if game.match.over:
        # Translators: A status beside any player's name, so with no gender or person.
        return say.plural("had {n} guess left", "had {n} guesses left", left)
    return say.plural("{n} guess left", "{n} guesses left", left)


def status_line(game: Game, board: Board, say: Language) -> str:
    return f"**{owner(game, board, say)}** · {progress(game, board, say)}"


def team(game: Game, say: Language) -> str:
    return say("**Team** {names}", names=seat_list(game, game.match.players, say))


def racer_letter(number: int) -> str:
    """The letter that labels a racer's board. A number would read as a rank."""
    return ascii_uppercase[number - 1]


class BoardView(Struct, frozen=True):
    """The boards as one seat may see them, or with no seat as everyone may."""

    game: Game
    say: Language
    seat: Seat | None = None

    @property
    def _keys_only(self) -> bool:
        """Whether guesses are hidden and only feedback shows, as in the public view of a race."""
        return self.game.match.setup.mode.is_race and self.seat is None

    @property
    def _boards(self) -> tuple[Board, ...]:
        match = self.game.match
        if self.seat is None or match.setup.mode is Mode.VERSUS:
            return match.boards
        return tuple(board for board in match.boards if self.seat in board.crackers)

    def picture(self) -> tuple[bytes, str]:
        """The PNG and its alt text."""
        from bot.features.pegs.text.board_picture import boards_picture, race_picture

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
        return draw(faces, match.setup.variant, match.setup.theme, self.say), self._alt(faces)

    def _alt(self, faces: list[BoardFace]) -> str:
        """Describes the picture. To fit, it shortens the feedback, then drops the earliest rows."""
        say, variant = self.say, self.game.match.setup.variant

        def spoken(face: BoardFace, board: Board, *, brief: bool, latest: int) -> str:
            facts = [", ".join(filter(None, (face.caption, progress(self.game, board, say))))]
            for guess, reply in face.rows[-latest:]:
                spelt = f"{' '.join(letters(guess, variant))}: " if guess else ""
                keys = f"{reply.placed} {reply.misplaced}" if brief else feedback_words(reply, say)
                facts.append(spelt + keys)
            if face.secret and not self._keys_only:
                secret = " ".join(letters(face.secret, variant))
                facts.append(say("The secret was {code}", code=secret))
            return ". ".join(facts) + "."

        # Translators: For a screen reader, which then reads two numbers for each guess.
        key = say("Pairs are well placed, then misplaced.")
        shorter = [(True, latest) for latest in range(variant.guesses, 0, -1)]
        for brief, latest in [(False, variant.guesses), *shorter]:
            pairs = zip(faces, self._boards, strict=True)
            boards = (spoken(*pair, brief=brief, latest=latest) for pair in pairs)
            if len(alt := sentences(say("Code Breaker."), key * brief, *boards)) <= LONGEST_ALT:
                return alt
        return cut(alt, LONGEST_ALT)

    def caption(self) -> str:
        """What the picture cannot say: whose each board is, and who gave up."""
        game, say, entries = self.game, self.say, []
        if game.match.setup.mode is Mode.COOP:
            return team(game, say)
        for number, board in enumerate(self._boards, 1):
            entry = f"**{owner(game, board, say)}**"
            if board.forfeited:
                entry += f" ({progress(game, board, say)})"
            if self._keys_only:
                entries.append(f"`{racer_letter(number)}`\N{NO-BREAK SPACE}{entry}")
            elif game.match.setup.mode is Mode.DUEL and self.seat is None:
                entries.append(titled(self._title(number, board), entry, say))
            elif board.forfeited:
                entries.append(entry)
        return (" · " if self._keys_only else "\n").join(entries)

    def _title(self, number: int, board: Board) -> str:
        say = self.say
        if self._keys_only:
            return racer_letter(number)
        if self.game.match.setup.mode is Mode.VERSUS:
            # Translators: Over a board in a picture, beside "Computer": about 12 letters.
            return say("Player") if HOST in board.crackers else say(COMPUTER_NAME)
        # Translators: Over a board in a picture: about 12 letters.
        return say("Player {number}", number=number) if len(self._boards) > 1 else ""

    def text(self) -> str:
        """The boards as text, to stand in for the picture."""
        boards = self._racers() if self._keys_only else self._in_full()
        has_keys = any(board.rows for board in self._boards)
        return f"{boards}\n-# {self.say(KEY)}" if has_keys else boards

    def _in_full(self) -> str:
        game, say, lines = self.game, self.say, []
        variant = game.match.setup.variant
        spans_a_row = variant.pegs + 3  # with its number, its letters and its small type
        coloured = spans_a_row * sum(len(board.rows) for board in self._boards) <= MOST_ROW_SPANS
        for board in self._boards:
            rows = [answered(row, variant, coloured=coloured) for row in board.rows]
            lines += [status_line(game, board, say), *numbered(rows, variant)]
            if game.match.reveals(board) and not board.cracked:
                label = say("The secret was:")
                lines.append(labelled(label, board.secret, variant))
        if game.match.setup.mode is Mode.COOP:
            lines.append(team(game, say))
        return "\n".join(lines)

    def _racers(self) -> str:
        """Each racer's status and key pegs. The earliest guesses are dropped until it fits."""
        game, variant = self.game, self.game.match.setup.variant
        for shown in range(variant.guesses, 0, -1):
            lines = []
            for number, board in enumerate(self._boards, 1):
                lines.append(f"`{racer_letter(number)}` {status_line(game, board, self.say)}")
                if keys := [key_pegs(reply, variant) for _, reply in board.rows]:
                    lines.append(f"-# {'… ' * (len(keys) > shown)}{' | '.join(keys[-shown:])}")
            if len(text := "\n".join(lines)) <= LONGEST_TEXT:
                break
        return text
