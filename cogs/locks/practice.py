"""What a practice lock's screen adds to the clues and keys, and the button that starts one."""

from bot.features.locks.rules.board import LockBoard, PracticeBoard
from bot.features.locks.rules.puzzle import Variety
from bot.features.locks.service import practice
from bot.features.locks.text import board as words
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Button, Screen, button
from cogs.challenges import ids as challenge_ids
from cogs.locks import ids, screens


@screens.frame_of.register
def frame(board: PracticeBoard, reply: Reply) -> screens.Frame | Screen:
    attempt, tier, say = board.attempt, board.attempt.puzzle.tier, reply.say
    heading = words.heading(board, say("Practice lock"), say)
    if not attempt.over:
        primer, give_up = words.code_shape(attempt.puzzle, say), screens.give_up_button(board, say)
        return screens.Frame(heading, primer=primer, buttons=[give_up])
    lines = [words.outcome(board, say)]
    if board.best is not None and not attempt.gave_up:
        lines.append(words.practice_best(attempt, board.best, say))
    twist = attempt.puzzle.twist
    again = ids.practise_twist(twist) if twist else ids.practise(tier)
    buttons = [
        button(say.within("another lock", "Next"), again, PRIMARY),
        button(say("Harder"), ids.practise(tier.harder)) if tier.harder else None,
    ]
    return screens.result_screen(
        board, heading, "\n".join(lines), buttons, afterwards(board, reply)
    )


def afterwards(board: LockBoard, reply: Reply) -> list[Button | None]:
    """The second row of buttons under a finished practice lock."""
    attempt, who = board.attempt, reply.who
    # Translators: A button that dares the channel to solve the same lock. A verb.
    send = button(reply.say.within("a button", "Challenge"), challenge_ids.send(attempt.puzzle_id))
    can_send = attempt.solved_at and who.has_company
    return [screens.walkthrough_button(attempt, reply.say), send if can_send else None]


async def practise(reply: Reply, variety: Variety) -> None:
    await screens.show(reply, await practice.practise(reply.app, reply.who, variety))


ids.practise.handler(practise)
ids.practise_twist.handler(practise)
