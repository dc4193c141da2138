"""Tells whether the picker that was pressed still shows the truth. A player can have several."""

from bot.features.matches.rules import turns
from bot.features.matches.rules.game import Game
from bot.gateway.reply import Reply


class Seals:
    """Of the caller's picker, as it would be drawn now."""

    def __init__(self, reply: Reply, game: Game, *, secret: bool) -> None:
        self._reply, self._game, self._secret = reply, game, secret
        self._seat = game.seat_of(reply.who.user_id)
        self.sent = turns.codes_sent(game, self._seat, secret=secret)

    @property
    def turn(self) -> str:
        """Holds until a code is sent: by them, or in co-op by a team-mate."""
        return self._reply.seal(self._game.match_id, self._secret, self.sent)

    @property
    def draft(self) -> str:
        """Holds only while the pegs stay as they are, too."""
        return self._reply.seal(self.turn, self._game.participants[self._seat].draft)
