"""The picker: a private screen with a player's guesses so far, and a button for each peg."""

from functools import partial

from bot.core.tiles import Tiles
from bot.features.matches.rules import turns
from bot.features.matches.rules.game import Game
from bot.features.matches.service import coaching
from bot.features.matches.text import private as words
from bot.features.matches.text.public import deadline
from bot.gateway.reply import Reply
from bot.gateway.screen import Screen, button
from cogs.matches import ids
from cogs.pegs.picker import PickerIds, picker_buttons


class Seals:
    """The seals of the caller's picker, as it would be drawn now.

    A seal is a keyed hash in a button's id. A player can have several pickers open, and a press
    whose seal differs from these came from one that is out of date.
    """

    def __init__(self, reply: Reply, game: Game, *, secret: bool) -> None:
        self._reply, self._game, self._secret = reply, game, secret
        self._seat = game.seat_of(reply.who.user_id)
        self.sent = turns.codes_sent(game, self._seat, secret=secret)

    @property
    def turn(self) -> str:
        """A seal that changes when a code is sent: by them, or in co-op by a team-mate."""
        return self._reply.app.seal(
            self._reply.who.user_id, self._game.match_id, self._secret, self.sent
        )

    @property
    def draft(self) -> str:
        """A seal that also changes with each peg that is picked."""
        return self._reply.app.seal(
            self._reply.who.user_id, self.turn, self._game.participants[self._seat].draft
        )


async def show_picker(reply: Reply, game: Game, *, secret: bool, news: str = "") -> None:
    """Shows the picker. It has no picture, so that each tap is answered in one quick request."""
    seat, match_id, setup = game.seat_of(reply.who.user_id), game.match_id, game.match.setup
    seals, say = Seals(reply, game, secret=secret), reply.say
    rows, draft = game.match.rows_of(seat), game.participants[seat].draft
    advice = words.ruled_out(game, seat, say) or words.coach(
        await coaching.codes_left(reply.app, game, seat), say
    )
    controls = PickerIds(
        pick=partial(ids.pick, match_id, secret),
        take_out=partial(ids.take_out, match_id, secret),
        undo=ids.undo(match_id, secret),
        copy_last=ids.copy_last(match_id),
        submit=ids.submit(match_id, secret, seals.draft),
        open_form=ids.open_form(match_id, secret, seals.turn),
    )
    others = [
        # Translators: A button that asks the coach for a guess.
        button(say("Suggest"), ids.suggest(match_id)) if setup.coach and not secret else None,
        # Translators: A button that shows the game's board.
        button(say("Board"), ids.board(match_id)) if game.venue.only_a_press_redraws else None,
    ]

    def draw(tiles: Tiles) -> Screen:
        return Screen(
            news,
            deadline(game, seat, say=say),
            words.picker(game, seat, secret=secret, tiles=tiles, say=say),
            advice,
            *picker_buttons(rows, draft, setup.variant, controls, tiles, say),
            others,
            accent=None,  # in a frame, five keys do not fit across a phone
        )

    await reply.show(reply.tiled(draw))
