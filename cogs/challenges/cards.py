"""A challenge's card: posting it, keeping it up to date, and playing from it."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.app import messages as records
from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.messages import EDIT_EVERY, Message
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.features.accounts.rules.players import Caller
from bot.features.challenges import text as words
from bot.features.challenges.rules import Card, Challenge, ChallengeBoard, ChallengeFault
from bot.features.challenges.service import cards, playing, sending
from bot.features.locks.text import board as lock_words
from bot.gateway import messages
from bot.gateway.client import Codebreaker
from bot.gateway.errors import undone_if_unseen, unless_refused
from bot.gateway.history import control_ids
from bot.gateway.languages import server_language
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Accent, Screen, button
from cogs.challenges import ids
from cogs.locks import screens
from cogs.rated import ids as rated_ids


def _card_screen(card: Card | None, say: Language) -> Screen:
    if card is None:
        return Screen(words.closed_card(say), accent=Accent.OVER)
    play = button(say("Play"), ids.play(card.challenge.puzzle_id), PRIMARY)
    return Screen(words.card(card, say), [play])


def _record(challenge: Challenge) -> Message:
    lock, place = challenge.puzzle_id, (challenge.guild_id or 0, challenge.channel_id or 0)
    return Message(f"challenge:{lock}:{challenge.posted_at}", JobKind.CHALLENGE, lock, *place)


async def post(
    reply: Reply, open_it: Callable[[App, Caller, int], Awaitable[Card]], puzzle_id: int
) -> None:
    """Opens a challenge, and posts its card as the reply."""
    if reply.who.has_company:
        reply.check_may_post()
    say, card = await reply.server_language(), await open_it(reply.app, reply.who, puzzle_id)
    async with undone_if_unseen(partial(sending.take_back, reply.app, card.challenge.puzzle_id)):
        await messages.post_as_reply(reply, _record(card.challenge), _card_screen(card, say))


@ids.send.handler
async def send(reply: Reply, solved_id: int) -> None:
    await post(reply, sending.post_solved, solved_id)


@ids.play.handler
async def play(reply: Reply, puzzle_id: int) -> None:
    """Opens the board. The press also redraws a card that no job can: in a group, or forgotten."""
    challenge, card = await cards.look(reply.app, puzzle_id)
    pressed = reply.interaction.message
    is_its_card = pressed and ids.play(puzzle_id) in control_ids(pressed)
    if is_its_card and not (challenge and challenge.guild_id):
        await reply.update(_card_screen(card, await reply.server_language()))
    if card is None:
        raise Refusal(ChallengeFault.CLOSED)
    await reply.private(
        screens.screen_for(reply, await playing.enter(reply.app, reply.who, puzzle_id))
    )


@screens.frame_of.register
def frame(board: ChallengeBoard, reply: Reply) -> screens.Frame | Screen:
    attempt, say = board.attempt, reply.say
    heading = lock_words.heading(board, say.within("a lock", "Challenge"), say)
    if not attempt.over:
        primer = lock_words.code_shape(attempt.puzzle, say)
        return screens.Frame(heading, primer=primer, buttons=[screens.give_up_button(board, say)])
    lines = "\n".join([lock_words.outcome(board, say), *words.standing(board, say)])
    practise = button(say("Practice"), rated_ids.next_lock(), PRIMARY)
    return screens.result_screen(
        board, heading, lines, [practise, screens.walkthrough_button(attempt, say)]
    )


async def _draw(bot: Codebreaker, puzzle_id: int) -> Instant | None:
    """Brings a card up to date, and says when to look again. Every step is safe to repeat."""
    challenge, card = await cards.look(bot.app, puzzle_id)
    if challenge is None:  # it closed and was erased, perhaps while its card was out of reach
        message = await records.find(bot.app, job=JobKind.CHALLENGE, subject=puzzle_id)
    else:
        message = await messages.stored(bot, _record(challenge))
    if not (message and message.guild_id):
        return None
    guild = messages.require_channel(bot, message)
    if (ready_at := message.drawn_at + EDIT_EVERY) > bot.app.now():
        return ready_at
    screen = _card_screen(card, await server_language(bot, guild.id))
    with unless_refused():  # such as a card that is deleted
        if card:
            message = await messages.post(bot, message, screen, replied_at=card.challenge.posted_at)
        await messages.edit(bot, await messages.locate(bot, message), screen)
    if card:
        return card.challenge.closes_at
    await cards.forget(bot.app, puzzle_id)
    return None


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[JobKind.CHALLENGE] = partial(_draw, bot)
