"""The messages that mention a match's players. Each goes once, and is removed when it is stale."""

from collections.abc import Callable

from bot.core.language import Language
from bot.core.time import Instant
from bot.features.matches.rules.deadlines import Deadlines
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.notices import WARNINGS, Occasion, Sent, Topic, notices
from bot.features.matches.rules.setup import Seat
from bot.features.matches.service import refereeing
from bot.features.matches.text import public as words
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import only, retract, send_once, unless_refused
from bot.gateway.screen import PRIMARY, Button, Screen, button
from cogs.matches import ids
from cogs.matches import public as match_public


class Notifier:
    def __init__(self, bot: Codebreaker, game: Game, say: Language) -> None:
        self.bot, self.game, self.say = bot, game, say
        self._channel_id = game.venue.thread_id or game.venue.channel_id

    async def catch_up(self, deadlines: Deadlines) -> Instant | None:
        """Says when the next one is due."""
        game = await refereeing.with_later_visits(self.bot.app, self.game)
        applying = notices(game, deadlines)
        sent = await self._remove(lambda topic: topic not in applying)
        waiting = {
            topic: notice.due_at
            for topic, notice in applying.items()
            if notice.due_at is not None and sent.get(topic, Sent()) == Sent()
        }
        for topic in (topic for topic, due_at in waiting.items() if due_at <= deadlines.now):
            seats = applying[topic].seats
            with unless_refused():
                await self.send(topic, seats, words.notice(game, topic.occasion, seats, self.say))
        return min((due_at for due_at in waiting.values() if due_at > deadlines.now), default=None)

    async def send(self, topic: Topic, seats: list[Seat], text: str) -> None:
        screen = Screen(text, self._buttons(topic.occasion, seats), notifies=True)
        pings = only(*filter(None, (self.game.participants[seat].user_id for seat in seats)))
        await self._note(topic, Sent())
        message = await send_once(self.bot, self._channel_id, self._key(topic), screen, pings=pings)
        await self._note(topic, Sent(message.id))

    async def remove_news(self) -> None:
        """It may name someone who has been erased."""
        await self._remove(lambda topic: topic.occasion not in WARNINGS)

    async def _remove(self, is_stale: Callable[[Topic], bool]) -> dict[Topic, Sent]:
        sent = await refereeing.notices_sent(self.bot.app, self.game.match_id)
        for topic, (message_id, removed) in sent.items():
            if is_stale(topic) and not removed:
                with unless_refused():  # and then it is tried again after the next move
                    await retract(self.bot, self._channel_id, self._key(topic), message_id)
                    await self._note(topic, Sent(removed=True))
        return sent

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
        return match_public.next_moves(game, say)

    def _key(self, topic: Topic) -> str:
        return f"{topic.occasion}:{self.game.match_id}:{topic.number}"

    async def _note(self, topic: Topic, sent: Sent) -> None:
        await refereeing.note_notice(self.bot.app, self.game.match_id, topic, sent)
