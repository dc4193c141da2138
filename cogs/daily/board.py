"""What a daily or a hard lock's screen adds to the clues and keys, before and after the end."""

from bot.core.language import Language
from bot.features.daily.rules.board import DailyBoard, DailyProgress
from bot.features.daily.rules.dated_locks import NAMES, Dated, DatedLock, title
from bot.features.daily.text import board as words
from bot.features.daily.text.progress import progress_lines
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.text import board as lock_words
from bot.gateway.reply import Reply
from bot.gateway.screen import Button, Part, Screen, button, in_rows, led_by_first
from cogs.daily import controls, discussing, ids
from cogs.leaderboards import ids as leaderboard_ids
from cogs.lessons.screens import hinted_lesson_button
from cogs.locks import ids as lock_ids
from cogs.locks import screens, solving
from cogs.rated import ids as rated_ids

MOST_IN_VIEW = 4  # buttons under a result
ACROSS = 2  # a phone has no room for a third


@screens.frame_of.register
def frame(board: DailyBoard, reply: Reply) -> screens.Frame | Screen:
    say = reply.say
    if not (progress := board.progress):
        heading, notice = _heading(board, say), words.notice(board, say)
        instructions = words.instructions(board, say)
        return screens.Frame(heading, notice, instructions, buttons=_leaving_buttons(board, say))
    in_view, _ = _next_steps(reply, board, progress)
    question = _zone_check(board.attempt.puzzle_id, progress, say)
    return _result(board, progress, say, *in_rows(in_view, ACROSS), *question)


@ids.more.handler
async def more(reply: Reply, puzzle_id: int) -> None:
    """Shows a result with the buttons that it had no room for."""
    board, say = await solving.current_board(reply, puzzle_id), reply.say
    if not (isinstance(board, DailyBoard) and (progress := board.progress)):
        await screens.show(reply, board)  # they have begun it again
        return
    _, tucked = _next_steps(reply, board, progress)
    back = button(say("Back"), lock_ids.result(puzzle_id))
    await reply.show(_result(board, progress, say, *in_rows([*tucked, back], ACROSS)))


def _heading(board: DailyBoard, say: Language) -> str:
    return lock_words.heading(board, title(board.attempt, say), say)


def _result(board: DailyBoard, progress: DailyProgress, say: Language, *below: Part) -> Screen:
    lines = [lock_words.outcome(board, say)]
    if not board.attempt.gave_up:
        lines += progress_lines(board.attempt, progress, board.now, say)
    heading, notice = _heading(board, say), words.notice(board, say)
    return screens.result_screen(board, heading, notice, "\n".join(lines), *below)


def _leaving_buttons(board: DailyBoard, say: Language) -> list[Button | None]:
    attempt, give_up = board.attempt, screens.give_up_button(board, say)
    is_earlier = board.today and attempt.day and attempt.day < board.today
    todays = controls.play_id(DatedLock(attempt.mode), board.today or 0)
    return [
        give_up,
        button(say("Today's lock"), todays) if is_earlier and not give_up else None,
        None if attempt.on_time_at(board.now) else _archive_button(attempt, say),
    ]


def _next_steps(
    reply: Reply, board: DailyBoard, progress: DailyProgress
) -> tuple[list[Button], list[Button]]:
    """The buttons in view under a result, and those behind its More."""
    offers = _offers_on_time if board.attempt.result else _offers_after_the_day
    steps = led_by_first(offers(reply, board, progress))
    if len(steps) <= MOST_IN_VIEW:
        return steps, []
    # Translators: A button that shows the other buttons.
    show_more = button(reply.say("More"), ids.more(board.attempt.puzzle_id))
    return [*steps[: MOST_IN_VIEW - 1], show_more], steps[MOST_IN_VIEW - 1 :]


def _offers_on_time(
    reply: Reply, board: DailyBoard, progress: DailyProgress
) -> list[Button | None]:
    """What can follow a solve that counts, the likeliest first."""
    attempt, say = board.attempt, reply.say
    day, kind = attempt.day or 0, DatedLock(attempt.mode)
    games = [_todays_button(say)] if progress.next_puzzle_at <= board.now else []
    games += [game_button(other, day, say) for other in progress.unfinished]
    play_on, *others = games or [button(say("Practice"), rated_ids.next_lock())]
    # A reminder's hour depends on their zone, so a result that asks about that offers none.
    asks_zone = progress.midnight_to_confirm is not None
    remind = progress.offers_reminder and kind is DatedLock.DAILY and not asks_zone
    return [
        _share_button(attempt, say),
        play_on,
        screens.walkthrough_button(attempt, say),
        hinted_lesson_button(attempt, say),
        *others,
        standings_button(kind, day, say) if reply.who.has_company else None,
        _discuss_button(reply, board),
        button(say("Remind me"), ids.remind(attempt.puzzle_id)) if remind else None,
    ]


def _offers_after_the_day(
    reply: Reply, board: DailyBoard, progress: DailyProgress
) -> list[Button | None]:
    """What can follow a late solve, or giving up, the likeliest first."""
    attempt, say = board.attempt, reply.say
    return [
        button(say("Next unsolved"), ids.next_unsolved(attempt.day or 0, Dated(attempt.mode))),
        screens.walkthrough_button(attempt, say),
        hinted_lesson_button(attempt, say),
        button(say("Try again"), ids.retry(attempt.puzzle_id)) if attempt.gave_up else None,
        _todays_button(say) if progress.next_puzzle_at <= board.now else None,
        _share_button(attempt, say),
        _archive_button(attempt, say),
        _discuss_button(reply, board),
    ]


def game_button(kind: Dated, day: int, say: Language) -> Button:
    """Opens another puzzle of the same date."""
    return button(say(NAMES[kind]), controls.play_id(kind, day, on_a_post=False))


def _todays_button(say: Language) -> Button:
    # Translators: A button, for today's lock.
    return button(say("Today's lock"), ids.play())


def _share_button(attempt: Attempt, say: Language) -> Button | None:
    can_share = attempt.solved_at and not attempt.shared
    return button(say("Share"), ids.share(attempt.puzzle_id)) if can_share else None


def _discuss_button(reply: Reply, board: DailyBoard) -> Button | None:
    if discussing.discussion_channel(reply, board) is None:
        return None
    return button(reply.say("Discuss"), ids.discuss(board.attempt.puzzle_id))


def _archive_button(attempt: Attempt, say: Language) -> Button:
    # Translators: A button that opens the list of past locks.
    return button(say("Archive"), ids.browse(attempt.day or 0, Dated(attempt.mode)))


def standings_button(kind: str, day: int, say: Language) -> Button:
    return button(say("Standings"), leaderboard_ids.standings(kind, day))


def _zone_check(puzzle_id: int, progress: DailyProgress, say: Language) -> list[Part]:
    if not progress.midnight_to_confirm:
        return []
    yes = button(say("Yes"), ids.accept_zone(puzzle_id, progress.midnight_to_confirm))
    answers = [yes, button(say("No, set my time zone"), ids.ask_zone(puzzle_id))]
    return [words.zone_check(progress.midnight_to_confirm, say), answers]
