"""What a match's public messages show, and the `Message` records that keep track of them.

The card is in the channel. The board and the result are in the match's thread. In a group, which
has no thread, the card shows each of them in turn.
"""

import discord
from msgspec.structs import replace

from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.messages import Message
from bot.core.time import Instant
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import GUEST
from bot.features.matches.rules.state import MoveKind, Phase
from bot.features.matches.text import private, results
from bot.features.matches.text import public as words
from bot.features.matches.text.boards import BoardView
from bot.features.matches.text.verdicts import verdict
from bot.gateway.delivery import only
from bot.gateway.screen import (
    PRIMARY,
    SECONDARY,
    Accent,
    Button,
    Picture,
    Screen,
    button,
    drawn,
    link,
)
from cogs.guide import ids as guide_ids
from cogs.matches import ids


def card_screen(game: Game, thread_at: Instant | None = None, *, say: Language) -> Screen:
    """The card. `thread_at` is when its thread will open, if Discord is making it wait."""
    match = game.match
    if game.is_challenge:
        return _challenge_screen(game, say)
    if not match.at_stake:
        return Screen(words.card(game, say), accent=Accent.OVER)
    gathering = match.phase is Phase.GATHERING
    return Screen(
        words.card(game, say),
        words.thread_wait(thread_at, say) if thread_at else None,
        [
            button(say("Join"), ids.join(game.match_id), PRIMARY) if gathering else None,
            link(say("Open thread"), private.address(game)) if game.venue.thread_id else None,
        ],
    )


def _challenge_screen(game: Game, say: Language) -> Screen:
    buttons = [
        button(say("Accept"), ids.join(game.match_id), PRIMARY),
        button(say("Decline"), ids.leave(game.match_id)) if game.invited else None,
        # Translators: A button: take back one's own challenge.
        button(say("Withdraw"), ids.withdraw(game.match_id)),
    ]
    return Screen(words.challenge(game, say), buttons, notifies=game.invited is not None)


async def board_screen(game: Game, say: Language) -> Screen:
    match, match_id = game.match, game.match_id
    # In a group each button names its game, so that any press can redraw the card.
    rules_id = ids.rules(match_id) if game.venue.group else guide_ids.BREAKER_RULES
    rules = button(say("How to play"), rules_id)
    # Translators: A button: bring the game's card up to date.
    refresh = button(say("Refresh"), ids.board(match_id)) if game.venue.group else None
    if game.is_challenge:
        return _challenge_screen(game, say)
    if match.phase is Phase.GATHERING:
        lobby = [
            button(say("Join"), ids.join(match_id), PRIMARY),
            button(say("Leave"), ids.leave(match_id)),
            button(say("Start"), ids.start(match_id)),
        ]
        return Screen(words.heading(game, say), words.lobby(game, say), lobby)
    onward, resign = next_moves(game, say), button(say("Resign"), ids.resign(match_id))
    if match.phase is Phase.SETTING:
        due = words.deadline(game, say=say)
        return Screen(
            words.heading(game, say), words.setting(game, say), due, onward, [resign, rules]
        )
    if match.called_off and not match.made(MoveKind.GUESS):
        return Screen(words.card(game, say), accent=Accent.OVER)
    return Screen(
        words.heading(game, say),
        await pictured(BoardView(game, say=say)),
        verdict(game, say) if match.called_off else words.deadline(game, say=say),
        None if match.over else [*onward, resign, refresh or (None if match.decided else rules)],
        accent=Accent.OVER if match.over else Accent.PLAIN,
    )


async def pictured(view: BoardView) -> Picture:
    """The boards as a picture, with a caption and a version in text."""
    return replace(await drawn(view.picture), caption=view.caption(), as_text=view.text())


def next_moves(game: Game, say: Language) -> list[Button]:
    """The buttons for the move that the game is waiting for."""
    if game.match.phase is Phase.SETTING:
        return [
            # Translators: A button: choose one's secret.
            button(say("Set secret"), ids.open_picker(game.match_id, True), PRIMARY),
            button(say("Random"), ids.random_secret(game.match_id)),
        ]
    return [guess_button(game, say)]


async def group_card_screen(game: Game, say: Language) -> Screen:
    match = game.match
    if match.at_stake or not match.made(MoveKind.START):
        return await board_screen(game, say)
    # A race's result already lists every racer, and the two together could be too long.
    is_drawn = match.made(MoveKind.GUESS) and not match.setup.mode.is_race
    picture = replace(await pictured(BoardView(game, say=say)), as_text="") if is_drawn else None
    result = result_screen(game, say)
    outcome, buttons = result.parts
    outcome = words.card(game, say) if match.called_off else outcome
    return Screen(
        outcome, results.before_it_lapsed(game, say), picture, buttons, accent=result.accent
    )


def result_screen(game: Game, say: Language) -> Screen:
    buttons = [
        button(say("Rematch"), ids.rematch(game.match_id), PRIMARY),
        review_button(game, say) if game.match.made(MoveKind.GUESS) else None,
        None if game.match.over else finish_button(game, say),
    ]
    accent = Accent.OVER if game.match.called_off else Accent.GOOD
    return Screen(results.result(game, say), buttons, accent=accent)


def invitation(game: Game) -> discord.AllowedMentions:
    """Whom a game's first message may ping: the player challenged, if anyone."""
    return only(game.invited) if game.invited and game.participants[GUEST].may_invite else only()


def record(game: Game, key: str, channel_id: int | None, message_id: int | None = None) -> Message:
    """A blank record for one of the game's messages, to use if none is stored."""
    guild_id = game.venue.guild_id or 0
    return Message(key, JobKind.MATCH, game.match_id, guild_id, channel_id or 0, message_id)


def card_record(game: Game) -> Message:
    return record(game, f"match:{game.match_id}", game.venue.channel_id, game.venue.card_id)


def board_record(game: Game) -> Message:
    """The board's record. A rematch has no card, so its board takes the card's key.

    Any other board's key ends with the id of the deleted board that it replaces: None at first.
    """
    venue = game.venue
    key = card_record(game).key if venue.number > 1 else f"board:{game.match_id}:None"
    return record(game, key, venue.thread_id, venue.board_id)


def result_record(game: Game) -> Message:
    return record(game, f"result:{game.match_id}", game.venue.thread_id)


def guess_button(game: Game, say: Language) -> Button:
    # Translators: A button, so a verb.
    label = say("Finish") if game.match.decided else say("Guess")
    return button(label, ids.open_picker(game.match_id, False), PRIMARY)


def finish_button(game: Game, say: Language) -> Button:
    # Translators: A button: go on guessing, though the game is decided.
    return button(say("Finish"), ids.open_picker(game.match_id, False))


def review_button(game: Game, say: Language, style: discord.ButtonStyle = SECONDARY) -> Button:
    # Translators: A button that grades each guess of a finished game.
    return button(say("Review"), ids.review(game.match_id), style)
