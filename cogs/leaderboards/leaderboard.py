"""A leaderboard, and the ways to turn it."""

from dataclasses import replace

from bot.app import messages as records
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.messages import Message
from bot.features.leaderboards.rules.leaderboards import Leaderboard, Page, Period, Why
from bot.features.leaderboards.service import leaderboards
from bot.features.leaderboards.text import leaderboards as words
from bot.features.locks.rules.kinds import RANKED_ON, LockKind
from bot.gateway import messages
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import unless_refused
from bot.gateway.languages import server_language
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Screen, button, said, select
from cogs.leaderboards import ids
from cogs.locks import ids as lock_ids

BOARDS = {board: wording.title for board, wording in words.WORDING.items()}
NOBODY = 0  # as a viewer


def usual_period(board: Leaderboard) -> Period:
    return Period.TODAY if board in RANKED_ON else Period.ALL_TIME


async def leaderboard_screen(
    reply: Reply, board: Leaderboard, period: Period, number: int = 0
) -> Screen:
    return _screen(reply.who.user_id, await _page(reply, board, period, number), reply.say)


async def post_leaderboard(
    reply: Reply, board: Leaderboard, period: Period, *, private: bool = False
) -> None:
    page = await _page(reply, board, period, 0)
    if reply.may_write_here and not (private or _is_private(page)):
        screen = _screen(reply.who.user_id, page, await reply.server_language())
        await messages.post_as_reply(reply, _record(reply, page), screen, names=_named(page))
    else:
        await reply.private(_screen(reply.who.user_id, page, reply.say))


async def _page(
    reply: Reply, board: Leaderboard, period: Period, number: int, day: int = 0
) -> Page:
    viewer = reply.who.user_id
    return await leaderboards.page(reply.app, reply.guild.id, viewer, board, period, number, day)


def _is_private(page: Page) -> bool:
    return page.absence is not None and page.absence.why.is_private


def _screen(viewer: int, page: Page, say: Language) -> Screen:
    board, period = page.board, page.period
    kind, absence = RANKED_ON.get(board, LockKind.DAILY), page.absence
    brought = kind.id_of(absence.day) if absence and absence.why is Why.NOT_PLAYED_HERE else 0
    before, after = page.number - 1, page.number + 1
    return Screen(
        words.heading(page, say),
        words.rows(page, say),
        [button(say("Count me in"), lock_ids.result(brought), PRIMARY) if brought else None],
        words.scoring(page, say) if page.lines else None,
        select(say("Leaderboard"), ids.pick_board(viewer), said(BOARDS, say), [board]),
        select(
            say("Period"),
            ids.pick_period(viewer, board),
            said(words.PERIODS, say),
            [] if page.day else [period],
        )
        if board.has_periods
        else None,
        [
            button(
                say("Previous"),
                ids.turn(viewer, board, period, before, page.day),
                disabled=before < 0,
            ),
            button(
                say.within("a page", "Next"),
                ids.turn(viewer, board, period, after, page.day),
                disabled=after == page.pages,
            ),
        ]
        if page.pages > 1
        else None,
    )


async def _redraw(
    reply: Reply, owner: int, board: Leaderboard, period: Period, number: int = 0, day: int = 0
) -> None:
    """Anyone but its caller gets a private copy, with their own row on it."""
    page = await _page(reply, board, period, number, day)
    if reply.who.user_id != owner:
        await reply.private(_screen(reply.who.user_id, page, reply.say))
    elif _is_private(page) or reply.is_on_a_private_message:
        await reply.show(_screen(reply.who.user_id, page, reply.say))
    else:
        await _turn_posted(reply, page)


async def _turn_posted(reply: Reply, page: Page) -> None:
    assert reply.interaction.message is not None
    message = replace(_record(reply, page), message_id=reply.interaction.message.id)
    known = await records.find(reply.app, guild_id=message.guild_id, message_id=message.message_id)
    message = replace(known or message, detail=message.detail)
    screen = _screen(reply.who.user_id, page, await reply.server_language())
    try:
        await reply.update(screen)
    finally:  # an edit can arrive although it seems to fail
        await messages.note_shown(reply.bot, message, None, _named(page))


def _record(reply: Reply, page: Page) -> Message:
    """For a leaderboard that is posted in answer to this interaction."""
    subject, channel_id = reply.interaction.id, reply.who.place.channel_id
    day = page.span.first if page.span.first == page.span.last else 0
    key, view = f"leaderboard:{subject}", f"{page.board}:{page.period}:{page.number}:{day}"
    return Message(key, JobKind.LEADERBOARD, subject, reply.guild.id, channel_id, detail=view)


def _named(page: Page) -> list[int]:
    return [line.user_id for line in (*page.lines, page.own, page.ended) if line]


async def refresh_posted(bot: Codebreaker, subject: int) -> None:
    """Redraws a posted leaderboard as it stands, once someone on it is hidden or deleted.

    Its caller is not stored, so afterwards its controls give everyone a private copy.
    """
    for message in await records.matching(bot.app, job=JobKind.LEADERBOARD, subject=subject):
        guild_id = messages.require_server(bot, message.guild_id).id
        board, period, number, day = message.detail.split(":")
        page = await leaderboards.page(
            bot.app, guild_id, NOBODY, Leaderboard(board), Period(period), int(number), int(day)
        )
        screen = _screen(NOBODY, page, await server_language(bot, guild_id))
        with unless_refused():
            found = await messages.locate(bot, message)
            await messages.edit(bot, found, screen, names=_named(page))


@ids.pick_board.handler
async def pick_board(reply: Reply, owner: int) -> None:
    board = reply.choice(Leaderboard)
    await _redraw(reply, owner, board, usual_period(board))


@ids.pick_period.handler
async def pick_period(reply: Reply, owner: int, board: Leaderboard) -> None:
    await _redraw(reply, owner, board, reply.choice(Period))


@ids.turn.handler
async def turn(
    reply: Reply, owner: int, board: Leaderboard, period: Period, number: int, day: int = 0
) -> None:
    await _redraw(reply, owner, board, period, number, day)


@ids.standings.handler
async def standings(reply: Reply, board: Leaderboard, day: int) -> None:
    await reply.private(
        _screen(reply.who.user_id, await _page(reply, board, Period.TODAY, 0, day), reply.say)
    )
