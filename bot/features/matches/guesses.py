"""The matches that `/guess` can go to."""

from functools import partial

from bot.core.language import Language, phrase
from bot.core.markdown import cut
from bot.core.refusal import Refusal, refusal_of
from bot.core.time import DAY
from bot.features.accounts.service.in_hand import (
    JUST_FINISHED,
    LONGEST_LABEL,
    AfterCommit,
    HeldBoard,
    TakesGuesses,
    TypedCode,
)
from bot.features.matches.rules import turns
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.rules.setup import Seat
from bot.features.matches.service import finding
from bot.features.matches.service.matches import apply_turn, let_computer_move, require
from bot.features.matches.store import matches
from bot.features.matches.text.public import thread_names
from bot.features.pegs.rules.typed_code import read_code
from bot.features.pegs.rules.variants import VARIANTS
from bot.parsing.digits import digits_in

# A decided game's unfinished board takes `/guess` for this long after its player last used it.
FINISHED_WITHIN = 3 * DAY
# Translators: A button, as in "Duel: Ann vs Bob, guess 3". "Guess" is a noun.
LABEL = phrase("{game}, guess {number}")


class MatchGuesses(TakesGuesses):
    name = "match"

    async def board_here(self, typed: TypedCode) -> int | None:
        return await finding.game_here(typed.tx, typed.who, typed.app.now(), secret=False)

    async def in_hand(self, typed: TypedCode) -> list[HeldBoard]:
        user_id, now = typed.who.user_id, typed.app.now()
        games = await matches.in_hand(typed.tx, user_id, now - FINISHED_WITHIN, now - JUST_FINISHED)
        if on_cards_here := [game for game in games if game.venue.is_group_of(typed.who)]:
            # As in a thread, the code cannot be for a game that is shown somewhere else.
            games = [*on_cards_here, *(game for game in games if game.venue.is_private)]
        return [self._held(typed, game) for game in games]

    async def try_code(self, typed: TypedCode, board_id: int) -> AfterCommit:
        app, tx, who = typed.app, typed.tx, typed.who
        tx.need_sole_writer()  # a match belongs to all its players
        turn = turns.send_typed(typed.text, who.language, secret=False)
        game = await apply_turn(app, tx, who, await require(tx, who, board_id), turn)
        return partial(let_computer_move, app, game)

    def without_a_board(self, typed: TypedCode) -> Refusal | None:
        text, language = typed.text, typed.who.language
        misfits = (refusal_of(read_code, text, variant, language) for variant in VARIANTS.values())
        is_colours = not (digits_in(text) or all(misfits))
        return Refusal(MatchFault.NO_GUESS_NEEDED) if is_colours else None

    def _held(self, typed: TypedCode, game: Game) -> HeldBoard:
        who, seat = typed.who, game.seat_of(typed.who.user_id)
        return HeldBoard(
            game=self.name,
            board_id=game.match_id,
            label=partial(_label, game, seat, who.language),
            has_names=True,
            recency=(game.participants[seat].used_at, not game.match.over),
            is_open=game.is_accessible_to(who) and game.match.can_guess(seat),
            misfit=refusal_of(read_code, typed.text, game.match.setup.variant, who.language),
        )


def _label(game: Game, seat: Seat, say: Language) -> str:
    number = len(game.match.rows_of(seat)) + 1
    room = LONGEST_LABEL - len(say(LABEL, game="", number=number))
    return say(LABEL, game=cut(thread_names(game, say)[0], room), number=number)
