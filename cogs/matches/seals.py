"""Tells whether the picker that was pressed still shows the truth. A player can have several."""

import re

import discord

from bot.features.matches.rules import turns
from bot.features.matches.rules.game import Game
from bot.features.pegs.text.codes import letters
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

    @property
    def message_shows_draft(self) -> bool:
        """A Submit of format 1 has no seal, so its words are read: the last code is the draft."""
        text = _text_of(self._reply.interaction.message)
        # English: format 1 spoke nothing else.
        heading = "### Pick your secret" if self._secret else f"### Guess {self.sent + 1} of "
        draft = letters(turns.picked(self._game, self._seat), self._game.match.setup.variant)
        return heading in text and re.findall(r"`(\w+)`", text)[-1:] == [draft]


def _text_of(message: discord.Message | None) -> str:
    return "\n".join(
        part.content
        for container in (message.components if message else ())
        if isinstance(container, discord.Container)
        for part in container.children
        if isinstance(part, discord.TextDisplay)
    )
