"""What a daily or a hard lock's screen adds to the clues and keys, before and after the end."""

from bot.core.language import Language
from bot.features.daily.rules.board import DailyBoard, DailyProgress
from bot.features.daily.rules.dated_locks import DatedLock, title
from bot.features.daily.text import board as words
from bot.features.daily.text.progress import progress_lines
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.text import board as lock_words
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, SECONDARY, Button, Part, Screen, button
from cogs.daily import controls, discussing, ids
from cogs.leaderboards import ids as leaderboard_ids
from cogs.locks import ids as lock_ids
from cogs.locks import screens


@screens.frame_of.register
def frame(board: DailyBoard, reply: Reply) -> screens.Frame | Screen:
    attempt, say = board.attempt, reply.say
    heading, notice = lock_words.heading(board, title(attempt, say), say), words.notice(board, say)
    if not (progress := board.progress):
        instructions = words.instructions(board, say)
        return screens.Frame(heading, notice, instructions, buttons=_leaving_buttons(board, say))
    lines = [lock_words.outcome(board, say)]
    if not attempt.gave_up:
        lines += progress_lines(attempt, progress, board.now, say)
    steps = _next_steps(reply, board, progress)
    return screens.result_screen(board, heading, notice, "\n".join(lines), *steps)


def _leaving_buttons(board: DailyBoard, say: Language) -> list[Button | None]:
    attempt, give_up = board.attempt, screens.give_up_button(board, say)
    is_earlier = board.today and attempt.day and attempt.day < board.today
    todays = controls.play_id(DatedLock(attempt.mode), board.today or 0)
    return [
        give_up,
        button(say("Play today's"), todays) if is_earlier and not give_up else None,
        None if attempt.on_time_at(board.now) else _archive_button(attempt, say),
    ]


def _next_steps(reply: Reply, board: DailyBoard, progress: DailyProgress) -> list[Part]:
    """The buttons under a finished lock: one obvious next step, and a few others."""
    attempt, say = board.attempt, reply.say
    puzzle_id, kind = attempt.puzzle_id, DatedLock(attempt.mode)
    can_discuss = discussing.discussion_channel(reply, board) is not None
    explain = screens.walkthrough_button(attempt, say)
    discuss = button(say("Discuss"), ids.discuss(puzzle_id)) if can_discuss else None
    can_share = attempt.solved_at and not attempt.shared
    today_is_unfinished = progress.next_puzzle_at <= board.now
    if attempt.result is None:
        unsolved = ids.next_unsolved(attempt.day or 0, kind)
        return [
            [button(say("Next unsolved"), unsolved, PRIMARY), explain],
            [
                button(say("Share"), ids.share(puzzle_id)) if can_share else None,
                button(say("Try again"), ids.retry(puzzle_id)) if attempt.gave_up else None,
                _archive_button(attempt, say),
                button(say("Play today's"), ids.play()) if today_is_unfinished else None,
                discuss,
            ],
            *_zone_check(puzzle_id, progress, say),
        ]

    day = attempt.result.day
    if today_is_unfinished:
        # Translators: A button, for today's lock.
        label, more = say("Play today's"), ids.play()
    elif progress.hard_is_unfinished:
        label, more = say("Hard lock"), ids.hard(day, False)
    else:
        label, more = say("Practice"), lock_ids.practise(attempt.puzzle.tier)
    # A reminder's hour means nothing until their zone is right, so that is asked first.
    asks_zone = progress.midnight_to_confirm is not None
    remind = progress.offers_reminder and kind is DatedLock.DAILY and not asks_zone
    return [
        [
            button(say("Share"), ids.share(puzzle_id), PRIMARY) if can_share else None,
            button(label, more, SECONDARY if can_share else PRIMARY),
            standings_button(kind, day, say) if reply.who.guild_id else None,
        ],
        [explain, discuss, button(say("Remind me"), ids.remind(puzzle_id)) if remind else None],
        *_zone_check(puzzle_id, progress, say),
    ]


def _archive_button(attempt: Attempt, say: Language) -> Button:
    # Translators: A button that opens the list of past locks.
    return button(say("Archive"), ids.browse(attempt.day or 0, DatedLock(attempt.mode)))


def standings_button(kind: DatedLock, day: int, say: Language) -> Button:
    return button(say("Standings"), leaderboard_ids.standings(kind, day))


def _zone_check(puzzle_id: int, progress: DailyProgress, say: Language) -> list[Part]:
    if not progress.midnight_to_confirm:
        return []
    yes = button(say("Yes"), ids.accept_zone(puzzle_id, progress.midnight_to_confirm))
    answers = [yes, button(say("No, set my time zone"), ids.ask_zone(puzzle_id))]
    return [words.zone_check(progress.midnight_to_confirm, say), answers]
