"""Sends the messages that ping a match's players, each once, and removes them when stale."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.app import messages as records
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.messages import Message
from bot.core.time import Instant
from bot.features.matches.rules.deadlines import Deadlines
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.notices import WARNINGS, Occasion, Topic, notices
from bot.features.matches.rules.setup import Seat
from bot.features.matches.service import refereeing
from bot.features.matches.text import public as words
from bot.gateway import messages
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import only
from bot.gateway.errors import unless_refused
from bot.gateway.screen import PRIMARY, Button, Screen, button
from cogs.matches import ids, screens


class Notifier:
    def __init__(self, bot: Codebreaker, game: Game, say: Language) -> None:
        self.bot, self.game, self.say = bot, game, say

    async def catch_up(self, deadlines: Deadlines) -> Instant | None:
        """Removes stale notices, sends those that are due, and returns when the next is due."""
        game = await refereeing.with_later_visits(self.bot.app, self.game)
        applying = notices(game, deadlines)
        keys = {*map(self._key, applying)}
        sent = await self._remove(lambda notice: notice.key not in keys)
        waiting = {
            topic: notice.due_at
            for topic, notice in applying.items()
            if notice.due_at is not None and self._key(topic) not in sent
        }
        for topic in (topic for topic, due_at in waiting.items() if due_at <= deadlines.now):
            seats = applying[topic].seats
            with unless_refused():
                await self.send(topic, seats, words.notice(game, topic.occasion, seats, self.say))
        return min((due_at for due_at in waiting.values() if due_at > deadlines.now), default=None)

    async def send(self, topic: Topic, seats: list[Seat], text: str) -> None:
        screen = Screen(text, self._buttons(topic.occasion, seats), notifies=True)
        pings = only(*filter(None, (self.game.participants[seat].user_id for seat in seats)))
        venue = self.game.venue
        notice = screens.record(self.game, self._key(topic), venue.thread_id or venue.channel_id)
        notice = await messages.stored(self.bot, replace(notice, detail=topic.occasion))
        await records.save(
            self.bot.app, notice
        )  # before sending, so that it can be removed after a crash
        await messages.post(self.bot, notice, screen, pings)

    async def remove_all_but_warnings(self) -> None:
        """Removes the notices that may name a player who has been erased."""
        await self._remove(lambda notice: notice.detail not in WARNINGS)

    async def _remove(self, is_stale: Callable[[Message], bool]) -> set[str]:
        """Deletes the stale notices. Returns the keys of all that were ever sent, even so."""
        own = await records.matching(self.bot.app, job=JobKind.MATCH, subject=self.game.match_id)
        for message in own:
            if message.detail and is_stale(message) and not message.removed:
                with unless_refused():  # and then it is tried again after the next move
                    await messages.remove(self.bot, message)
        return {message.key for message in own if message.message_id or message.removed}

    def _buttons(self, occasion: Occasion, seats: list[Seat]) -> list[Button]:
        game, say = self.game, self.say
        match occasion:
            case Occasion.INVITED:
                return [button(say("Join"), ids.join(game.match_id), PRIMARY)]
            case Occasion.JOINED | Occasion.NEW_HOST:
                return [button(say("Start"), ids.start(game.match_id), PRIMARY)]
            case Occasion.CALLED_OFF:
                # Translators: A button: open another lobby, in place of one that was called off.
                return [button(say("New round"), ids.rematch(game.match_id), PRIMARY)]
            case Occasion.DECLINED:
                # Translators: A button: play against the computer instead.
                label = say("Play the computer")
                return [button(label, ids.instead(game.match_id), PRIMARY)]
            case Occasion.RESULT if not any(map(game.match.can_guess, seats)):
                return [button(say("Rematch"), ids.rematch(game.match_id), PRIMARY)]
        return screens.next_moves(game, say)

    def _key(self, topic: Topic) -> str:
        return f"{topic.occasion}:{self.game.match_id}:{topic.number}"
