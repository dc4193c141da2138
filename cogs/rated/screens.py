"""What a rated lock, or a second go at a lost one, adds to the clues and keys."""

from bot.features.lessons.rules.curriculum import Lesson
from bot.features.locks.text import board as lock_words
from bot.features.rated import service
from bot.features.rated import text as words
from bot.features.rated.rules.games import RatedBoard, ReplayBoard
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Screen, button
from cogs.lessons.screens import lesson_button
from cogs.locks import screens
from cogs.locks.practice import afterwards
from cogs.rated import ids


@screens.frame_of.register
def frame(board: RatedBoard, reply: Reply) -> screens.Frame | Screen:
    game, say = board.game, reply.say
    heading = lock_words.heading(board, say("Rated lock"), say)
    if not board.attempt.over:
        primer, remark = words.primer(board, say), words.lost_so_far(game, say)
        give_up = screens.give_up_button(board, say, loses=game.outcome is None)
        return screens.Frame(heading, primer=primer, remark=remark, buttons=[give_up])
    buttons = [
        button(say.within("another lock", "Next"), ids.next_lock(), PRIMARY),
        lesson_button(Lesson(game.lesson), say) if game.lesson else None,
    ]
    lines = f"{lock_words.outcome(board, say)}\n{words.result(game, say)}"
    return screens.result_screen(board, heading, lines, buttons, afterwards(board, reply))


@screens.frame_of.register
def replay_frame(board: ReplayBoard, reply: Reply) -> screens.Frame | Screen:
    attempt, say = board.attempt, reply.say
    # Translators: The title of a lock that they once got wrong, and now play again, unrated.
    heading = lock_words.heading(board, say("Second go"), say)
    if not attempt.over:
        primer = say("You missed this one before, with other digits. It is not rated.")
        return screens.Frame(heading, primer=primer, buttons=[screens.give_up_button(board, say)])
    if board.has_more:
        following = button(say.within("another lock", "Next"), ids.replay(), PRIMARY)
    else:
        following = button(say("Practice"), ids.next_lock(), PRIMARY)
    outcome = lock_words.outcome(board, say)
    return screens.result_screen(board, heading, outcome, [following], afterwards(board, reply))


@ids.next_lock.handler
async def next_lock(reply: Reply) -> None:
    await screens.show(reply, await service.open_rated(reply.app, reply.who))


@ids.replay.handler
async def replay(reply: Reply) -> None:
    await screens.show(reply, await service.replay_miss(reply.app, reply.who))
