"""The daily Code Breaker's screen: the picker, or once it is over, the result."""

from functools import partial

from bot.core.tiles import Tiles
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily_pegs import text as words
from bot.features.daily_pegs.rules.attempt import GIVEN, PegsAttempt
from bot.features.daily_pegs.rules.board import PegsBoard
from bot.features.daily_pegs.service.playing import with_result
from bot.features.pegs.rules.variants import CLASSIC
from bot.features.pegs.text.picker import guessed_before, guessing
from bot.gateway.boards import show_board
from bot.gateway.reply import Reply
from bot.gateway.screen import Accent, Button, Screen, button, in_rows, led_by_first
from cogs.daily import ids as daily_ids
from cogs.daily.board import ACROSS, game_button, standings_button
from cogs.daily_pegs import ids
from cogs.guide import ids as guide_ids
from cogs.pegs.picker import PickerIds, picker_buttons
from cogs.pegs.review import SUMMARY

CROWD = 4  # interactions being answered at once


@show_board.register
async def show(board: PegsBoard, reply: Reply) -> None:
    if board.attempt.over:
        in_a_crowd = len(reply.bot.answering) >= CROWD
        board = await with_result(reply.app, reply.who, board, in_a_crowd=in_a_crowd)
    await reply.show(reply.tiled(partial(_result if board.attempt.over else _picker, board, reply)))


def seal_of(attempt: PegsAttempt, reply: Reply) -> str:
    """A keyed hash of the rows and the draft, by which Submit tells that it is out of date."""
    return reply.app.seal(reply.who.user_id, attempt.day, attempt.guesses, attempt.draft)


def _picker(board: PegsBoard, reply: Reply, tiles: Tiles) -> Screen:
    attempt, say = board.attempt, reply.say
    day, rows, draft = attempt.day, attempt.rows, attempt.draft
    controls = PickerIds(
        pick=partial(ids.pick, day),
        take_out=partial(ids.take_out, day),
        undo=ids.undo(day),
        copy_last=ids.copy_last(day),
        submit=ids.submit(day, seal_of(attempt, reply)),
        open_form=ids.open_form(day, len(rows)),
    )
    return Screen(
        words.heading(board, say),
        words.notice(board, say),
        words.primer(attempt, say),
        guessing(rows, draft, CLASSIC, tiles, say),
        guessed_before(rows, draft, say),
        *picker_buttons(rows, draft, CLASSIC, controls, tiles, say),
        [button(say("How to play"), guide_ids.BREAKER_RULES) if len(rows) == GIVEN else None],
        accent=None,  # in a frame, five keys do not fit across a phone
    )


def _result(board: PegsBoard, reply: Reply, tiles: Tiles) -> Screen:
    attempt, say = board.attempt, reply.say
    return Screen(
        words.heading(board, say),
        words.notice(board, say),
        words.finished_rows(attempt, tiles),
        words.result(board, say),
        *in_rows(led_by_first(_next_steps(board, reply)), ACROSS),
        accent=Accent.GOOD if attempt.solved_at else Accent.OVER,
    )


def _next_steps(board: PegsBoard, reply: Reply) -> list[Button | None]:
    """What can follow, the likeliest first."""
    attempt, day, say = board.attempt, board.attempt.day, reply.say
    share = None if attempt.shared else button(say("Share"), ids.share(day))
    review = (
        button(say("Review"), ids.review(day, SUMMARY)) if attempt.reveals_at(board.now) else None
    )
    archive = button(say("Archive"), daily_ids.browse(day, Dated.PEGS))
    if not attempt.on_time_at(attempt.finished_at or 0):
        following = button(say("Next unsolved"), daily_ids.next_unsolved(day, Dated.PEGS))
        return [following, review, share, archive]
    return [
        share,
        review,
        game_button(board.unfinished, day, say) if board.unfinished else archive,
        standings_button(Dated.PEGS, day, say) if reply.who.has_company else None,
    ]
