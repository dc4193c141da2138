"""Where a finished lock leads: one obvious next step, and a few others."""

from bot.render.lock import board as words
from bot.rules.lock.attempt import Attempt
from bot.rules.lock.board import DailyProgress, LockBoard
from bot.rules.lock.kinds import LockKind
from cogs.ui.lock import discussing, outside, sharing
from cogs.ui.screen import PRIMARY, SECONDARY, Button, Part, button


def offers(board: LockBoard, *, can_discuss: bool) -> list[Part]:
    attempt, progress, lock = board.attempt, board.progress, board.attempt.puzzle_id
    explain = button("Walkthrough", outside.walkthrough(lock))
    if progress is None:
        tier = attempt.puzzle.tier
        harder = button("Harder", outside.practise(tier.harder)) if tier.harder else None
        return [[button("Next", outside.practise(tier), PRIMARY), harder, explain]]
    discuss = button("Discuss", discussing.discuss(lock)) if can_discuss else None
    can_share = attempt.solved_at and not attempt.shared
    today_waits = progress.next_puzzle_at <= board.now
    if attempt.result is None:
        return [
            [
                button(
                    "Next unsolved", outside.next_unsolved(attempt.day or 0, attempt.kind), PRIMARY
                ),
                explain,
            ],
            [
                button("Share", sharing.share(lock)) if can_share else None,
                button("Try again", outside.retry(lock)) if attempt.gave_up else None,
                to_its_month(attempt),
                button("Play today's", outside.play()) if today_waits else None,
                discuss,
            ],
            *_zone_check(lock, progress),
        ]

    day = attempt.result.day
    if today_waits:
        label, more = "Play today's", outside.play()
    elif progress.hard_waits:
        label, more = "Hard lock", outside.hard(day, False)
    else:
        label, more = "Practice", outside.practise(attempt.puzzle.tier)
    # A reminder's hour means nothing until their zone is right, so that is asked first.
    remind = progress.wants_reminder and attempt.kind is LockKind.DAILY and not progress.day_ends_at
    return [
        [
            button("Share", sharing.share(lock), PRIMARY) if can_share else None,
            button(label, more, SECONDARY if can_share else PRIMARY),
            standings(attempt.kind, day) if progress.guild_id else None,
        ],
        [explain, discuss, button("Remind me", outside.remind(lock)) if remind else None],
        *_zone_check(lock, progress),
    ]


# These two go by their ids, since the screens that they open are built on this one.
def to_its_month(attempt: Attempt) -> Button | None:
    browse = f"archive.browse:{attempt.day}:{attempt.kind}"
    return button("Archive", browse) if attempt.day else None


def standings(kind: LockKind, day: int) -> Button:
    return button("Standings", f"board.standings:{kind.leaderboard}:{day}")


def _zone_check(lock: int, progress: DailyProgress) -> list[Part]:
    if not progress.day_ends_at:
        return []
    yes = button("Yes", outside.accept_zone(lock, progress.day_ends_at))
    answers = [yes, button("No, set my time zone", outside.ask_zone(lock))]
    return [words.zone_check(progress.day_ends_at), answers]
