"""The picker: a private screen with a player's guesses so far, and a button for each peg."""

from bot.core.language import Language, capitalised, phrase
from bot.core.tiles import Tiles
from bot.features.matches.rules import turns
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import Seat
from bot.features.matches.service import coaching
from bot.features.matches.text import private as words
from bot.features.matches.text.public import deadline
from bot.features.pegs.text import codes
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Button, Screen, button, in_rows, tile_button
from cogs.matches import ids

PLACES = (phrase("1st"), phrase("2nd"), phrase("3rd"), phrase("4th"), phrase("5th"), phrase("6th"))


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
        return self._reply.seal(self._game.match_id, self._secret, self.sent)

    @property
    def draft(self) -> str:
        """A seal that also changes with each peg that is picked."""
        return self._reply.seal(self.turn, self._game.participants[self._seat].draft)


def _places(game: Game, seat: Seat, *, secret: bool, say: Language) -> list[list[Button]]:
    """A button for each place of the draft, which takes its peg out."""
    draft, pegs = dict(enumerate(game.participants[seat].draft)), game.match.setup.variant.pegs
    places = [
        button(
            say(label),
            ids.take_out(game.match_id, secret, place),
            disabled=draft.get(place) is None,
        )
        for place, label in enumerate(PLACES[:pegs])
    ]
    return in_rows(places, 5 if pegs <= 5 else 3)


def _palette(
    game: Game, seat: Seat, *, secret: bool, tiles: Tiles, say: Language
) -> list[list[Button]]:
    """A button for each colour or digit, in even rows that fit a phone."""
    variant, picked = game.match.setup.variant, turns.picked(game, seat)

    def peg(symbol: int) -> Button:
        control = ids.pick(game.match_id, secret, symbol)
        is_off = len(picked) == variant.pegs or (symbol in picked and not variant.repeats)
        if tiles:
            return tile_button(tiles, codes.tile(symbol, variant), control, disabled=is_off)
        label = capitalised(codes.name(symbol, variant, say))
        emoji = None if variant.digits else codes.emoji(symbol, variant)
        return button(label, control, emoji=emoji, disabled=is_off)

    pegs = [*map(peg, range(variant.symbols))]
    if not (tiles or variant.digits):
        return in_rows(pegs, 2)
    return in_rows(pegs, len(pegs) if len(pegs) <= 5 else (len(pegs) + 1) // 2)


async def show_picker(reply: Reply, game: Game, *, secret: bool, news: str = "") -> None:
    """Shows the picker. It has no picture, so that each tap is answered in one quick request."""
    seat, match_id, setup = game.seat_of(reply.who.user_id), game.match_id, game.match.setup
    seals, picked = Seals(reply, game, secret=secret), turns.picked(game, seat)
    say = reply.say
    made = [guess for guess, _ in game.match.rows_of(seat)]
    ready = len(picked) == setup.variant.pegs and picked not in made
    advice = words.ruled_out(game, seat, say) or words.coach(
        await coaching.codes_left(reply.app, game, seat), say
    )
    actions = (
        [
            button(
                say("Submit"),
                ids.submit(match_id, secret, seals.draft),
                PRIMARY,
                disabled=not ready,
            ),
            # Translators: A button that opens a form, to type the code in.
            button(say("Type"), ids.open_form(match_id, secret, seals.turn)),
            # Translators: A button that starts from their last guess. Three share a phone's line.
            button(say("Copy last"), ids.copy_last(match_id))
            if made and not picked
            else button(say("Undo"), ids.undo(match_id, secret), disabled=not picked),
        ],
        [
            # Translators: A button that asks the coach for a guess.
            button(say("Suggest"), ids.suggest(match_id)) if setup.coach and not secret else None,
            # Translators: A button that shows the game's board.
            button(say("Board"), ids.board(match_id)) if game.venue.only_a_press_redraws else None,
        ],
    )

    def draw(tiles: Tiles) -> Screen:
        return Screen(
            news,
            deadline(game, seat, say=say),
            words.picker(game, seat, secret=secret, tiles=tiles, say=say),
            advice,
            *_places(game, seat, secret=secret, say=say),
            *_palette(game, seat, secret=secret, tiles=tiles, say=say),
            *actions,
            accent=None,  # in a frame, five keys do not fit across a phone
        )

    await reply.show(reply.tiled(draw))
