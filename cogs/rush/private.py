"""A player's own side of a rush: skipping a lock, the end of their run, and looking back."""

from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.features.rush.rules import run as runs
from bot.features.rush.rules.run import RushBoard
from bot.features.rush.service import playing
from bot.features.rush.text import private as words
from bot.gateway.reply import Reply
from bot.gateway.screen import DANGER, PRIMARY, SECONDARY, Accent, Screen, button, select
from cogs.locks import screens, solving
from cogs.rush import ids

LOCKS_PER_PAGE = 15


async def start_solo(reply: Reply, minutes: int) -> None:
    channel_id = reply.who.place.channel_id
    board = await playing.start_solo(reply.app, reply.who, channel_id, minutes)
    await screens.show(reply, board)
    reply.bot.sweeper.sweep(JobKind.RUSH_LOCKS)


@screens.frame_of.register
def frame(board: RushBoard, reply: Reply) -> screens.Frame | Screen:
    status, rush, say = board.status, board.status.rush, reply.say
    if rush.is_solo:
        reply.bot.dispatch("solo_board", reply, status)  # so that it can be redrawn at the end
    if status.is_over or board.attempt.over:
        return _ending_screen(board, say)
    return screens.Frame(
        words.heading(board, say),
        notice=words.resumed(status, say),
        remark=words.wait(board, say),
        instead_of_hint=button(say("Skip"), ids.skip(board.attempt.puzzle_id)),
        buttons=[button(say(words.END), ids.ask_to_end(rush.rush_id)) if rush.is_solo else None],
    )


def _ending_screen(board: RushBoard, say: Language) -> Screen:
    status, rush, buttons = board.status, board.status.rush, []
    if status.is_over:
        if rush.is_solo:
            # Translators: A button that starts another rush.
            buttons.append(button(say("Again"), ids.again(rush.rush_id), PRIMARY))
        style = SECONDARY if rush.is_solo else PRIMARY
        # Translators: A button that lists the locks that they met in a rush.
        buttons.append(button(say("My run"), ids.my_run(rush.rush_id), style))
    elif rush.is_solo:
        buttons.append(button(say(words.END), ids.end(rush.rush_id), PRIMARY))
    else:
        # Translators: A button that shows their place in a rush afresh.
        buttons.append(button(say("Refresh"), ids.back(rush.rush_id), PRIMARY))
    text = words.ending(board, say)
    return Screen(text, words.resumed(status, say), buttons, accent=Accent.OVER)


@ids.back.handler
async def back(reply: Reply, rush_id: int) -> None:
    await screens.show(reply, await playing.look(reply.app, reply.who, rush_id))


@ids.ask_to_end.handler
async def ask_to_end(reply: Reply, rush_id: int) -> None:
    board, say = await playing.look(reply.app, reply.who, rush_id), reply.say
    if board.status.is_over:
        await screens.show(reply, board)
        return
    choices = [
        button(say(words.END), ids.end(rush_id), DANGER),
        button(say("Back"), ids.back(rush_id)),
    ]
    await reply.show(Screen(words.confirm_end(say), choices, accent=Accent.WARNING))


@ids.end.handler
async def end(reply: Reply, rush_id: int) -> None:
    await playing.stop_solo(reply.app, reply.who, rush_id)
    await back(reply, rush_id)


@ids.skip.handler
async def skip(reply: Reply, puzzle_id: int) -> None:
    await solving.move(reply, puzzle_id, runs.skip)


@ids.my_run.handler
async def my_run(reply: Reply, rush_id: int, page: int = 0) -> None:
    run, played = await playing.look_back(reply.app, reply.who, rush_id)
    page = max(0, min(page, (len(played) - 1) // LOCKS_PER_PAGE))
    shown = played[page * LOCKS_PER_PAGE :][:LOCKS_PER_PAGE]
    say = reply.say
    choices = {
        each.number: f"{say(words.LOCK, number=each.number)} · {words.played_words(run, each, say)}"
        for each in shown
    }
    pages = [
        button(say("Back"), ids.back(rush_id)),
        button(say("Earlier"), ids.my_run(rush_id, page - 1)) if page else None,
        button(say("Later"), ids.my_run(rush_id, page + 1))
        if shown[-1] is not played[-1]
        else None,
    ]
    walkthroughs = select(say("See a walkthrough"), ids.walkthrough(rush_id), choices)
    await reply.show(Screen(words.run_summary(run, shown, say), walkthroughs, pages))


@ids.walkthrough.handler
async def walkthrough(reply: Reply, rush_id: int) -> None:
    _, played = await playing.look_back(reply.app, reply.who, rush_id)
    place = reply.choice(each.number for each in played) - 1
    await solving.explain(
        reply, played[place].attempt, back=ids.my_run(rush_id, place // LOCKS_PER_PAGE)
    )
