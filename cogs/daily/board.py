"""Where a finished lock leads: one obvious next step, and a few others."""

from bot.core.language import Language
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.board import DailyProgress, LockBoard
from bot.features.locks.rules.kinds import LockKind
from bot.features.locks.text import board as words
from bot.gateway.screen import PRIMARY, SECONDARY, Button, Part, button
from cogs.daily import ids as daily_ids
from cogs.locks import ids


def offers(board: LockBoard, *, can_discuss: bool, say: Language) -> list[Part]:
    attempt, progress, lock = board.attempt, board.progress, board.attempt.puzzle_id
    # Translators: A button: the solution, step by step. Three buttons share a phone's row.
    explain = button(say("Walkthrough"), ids.walkthrough(lock))
    if progress is None:
        tier = attempt.puzzle.tier
        harder = button(say("Harder"), ids.practise(tier.harder)) if tier.harder else None
        return [
            [
                button(say.within("another lock", "Next"), ids.practise(tier), PRIMARY),
                harder,
                explain,
            ]
        ]
    discuss = button(say("Discuss"), daily_ids.discuss(lock)) if can_discuss else None
    can_share = attempt.solved_at and not attempt.shared
    today_waits = progress.next_puzzle_at <= board.now
    if attempt.result is None:
        unsolved = ids.next_unsolved(attempt.day or 0, attempt.kind)
        return [
            [button(say("Next unsolved"), unsolved, PRIMARY), explain],
            [
                button(say("Share"), daily_ids.share(lock)) if can_share else None,
                button(say("Try again"), ids.retry(lock)) if attempt.gave_up else None,
                to_its_month(attempt, say),
                button(say("Play today's"), ids.play()) if today_waits else None,
                discuss,
            ],
            *_zone_check(lock, progress, say),
        ]

    day = attempt.result.day
    if today_waits:
        # Translators: A button, for today's lock.
        label, more = say("Play today's"), ids.play()
    elif progress.hard_waits:
        label, more = say("Hard lock"), ids.hard(day, False)
    else:
        label, more = say("Practice"), ids.practise(attempt.puzzle.tier)
    # A reminder's hour means nothing until their zone is right, so that is asked first.
    remind = progress.wants_reminder and attempt.kind is LockKind.DAILY and not progress.day_ends_at
    return [
        [
            button(say("Share"), daily_ids.share(lock), PRIMARY) if can_share else None,
            button(label, more, SECONDARY if can_share else PRIMARY),
            standings(attempt.kind, day, say) if progress.guild_id else None,
        ],
        [explain, discuss, button(say("Remind me"), ids.remind(lock)) if remind else None],
        *_zone_check(lock, progress, say),
    ]


# These two go by their ids, since the screens that they open are built on this one.
def to_its_month(attempt: Attempt, say: Language) -> Button | None:
    browse = f"archive.browse:{attempt.day}:{attempt.kind}"
    # Translators: A button that opens the list of past locks.
    return button(say("Archive"), browse) if attempt.day else None


def standings(kind: LockKind, day: int, say: Language) -> Button:
    return button(say("Standings"), f"board.standings:{kind.leaderboard}:{day}")


def _zone_check(lock: int, progress: DailyProgress, say: Language) -> list[Part]:
    if not progress.day_ends_at:
        return []
    yes = button(say("Yes"), ids.accept_zone(lock, progress.day_ends_at))
    answers = [yes, button(say("No, set my time zone"), ids.ask_zone(lock))]
    return [words.zone_check(progress.day_ends_at, say), answers]
