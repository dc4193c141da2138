"""A leaderboard, and the ways to turn it."""

from bot.render import boards as words
from bot.rules.boards import Leaderboard, Period
from bot.services import boards
from cogs.ui.controls import control
from cogs.ui.reply import Reply
from cogs.ui.screen import Screen, button, select

BOARDS = {board: wording.title for board, wording in words.WORDING.items()}


def usual_period(board: Leaderboard) -> Period:
    return Period.TODAY if board is Leaderboard.DAILY else Period.ALL_TIME


async def leaderboard_screen(
    reply: Reply, board: Leaderboard, period: Period, number: int = 0
) -> Screen:
    viewer = reply.who.user_id
    page = await boards.page(reply.install, reply.guild.id, viewer, board, period, number)
    before, after = page.number - 1, page.number + 1
    return Screen(
        words.heading(page),
        words.rows(page),
        words.scoring(page, timed=reply.install.settings.clues == "sealed"),
        select("Leaderboard", pick_board(viewer), BOARDS, [board]),
        select("Period", pick_period(viewer, board), words.PERIODS, [period])
        if board.has_periods
        else None,
        [
            button("Previous", turn(viewer, board, period, before), disabled=before < 0),
            button("Next", turn(viewer, board, period, after), disabled=after == page.pages),
        ]
        if page.pages > 1
        else None,
    )


async def _redraw(
    reply: Reply, owner: int, board: Leaderboard, period: Period, number: int = 0
) -> None:
    """Anyone but its caller gets a private copy, with their own row on it."""
    screen = await leaderboard_screen(reply, board, period, number)
    await (reply.update if reply.who.user_id == owner else reply.private)(screen)


@control("board.pick")
async def pick_board(reply: Reply, owner: int) -> None:
    board = reply.choice(Leaderboard)
    await _redraw(reply, owner, board, usual_period(board))


@control("board.period")
async def pick_period(reply: Reply, owner: int, board: Leaderboard) -> None:
    await _redraw(reply, owner, board, reply.choice(Period))


@control("board.turn")
async def turn(reply: Reply, owner: int, board: Leaderboard, period: Period, number: int) -> None:
    await _redraw(reply, owner, board, period, number)
