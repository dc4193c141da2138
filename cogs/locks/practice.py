"""What a practice lock's screen adds to the clues and keys, and the button that starts one."""

from bot.features.locks.rules.board import PracticeBoard
from bot.features.locks.rules.puzzle import Variety
from bot.features.locks.service import practice
from bot.features.locks.text import board as words
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Screen, button
from cogs.locks import ids, screens


@screens.frame_of.register
def frame(board: PracticeBoard, reply: Reply) -> screens.Frame | Screen:
    attempt, tier, say = board.attempt, board.attempt.puzzle.tier, reply.say
    heading = words.heading(board, say("Practice lock"), say)
    if not attempt.over:
        primer, give_up = words.code_shape(attempt, say), screens.give_up_button(board, say)
        return screens.Frame(heading, primer=primer, buttons=[give_up])
    lines = [words.outcome(board, say)]
    if board.best is not None and not attempt.gave_up:
        lines.append(words.practice_best(attempt, board.best, say))
    twist = attempt.puzzle.twist
    again = ids.practise_twist(twist) if twist else ids.practise(tier)
    buttons = [
        button(say.within("another lock", "Next"), again, PRIMARY),
        button(say("Harder"), ids.practise(tier.harder)) if tier.harder else None,
        screens.walkthrough_button(attempt, say),
    ]
    return screens.result_screen(board, heading, "\n".join(lines), buttons)


async def practise(reply: Reply, variety: Variety) -> None:
    await screens.show(reply, await practice.practise(reply.app, reply.who, variety))


ids.practise.handler(practise)
ids.practise_twist.handler(practise)
