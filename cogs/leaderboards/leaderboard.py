"""A leaderboard, and the ways to turn it."""

from dataclasses import replace

from bot.app import messages as records
from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.messages import Message
from bot.features.leaderboards.leaderboard import Basis, Leaderboard, leaderboard_named
from bot.features.leaderboards.rules.leaderboards import Page, Period
from bot.features.leaderboards.service import leaderboards
from bot.features.leaderboards.text import leaderboards as words
from bot.gateway import messages
from bot.gateway.client import Codebreaker
from bot.gateway.errors import unless_refused
from bot.gateway.languages import server_language
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Screen, button, said, select
from cogs.leaderboards import ids
from cogs.locks import ids as lock_ids

NOBODY = 0  # as a viewer


def usual_period(leaderboard: Leaderboard) -> Period:
    return Period.TODAY if leaderboard.basis is Basis.RESULTS else Period.ALL_TIME


async def post_leaderboard(
    reply: Reply, leaderboard: str, period: Period, *, private: bool = False
) -> None:
    page = await _page(reply, leaderboard, period, 0)
    if reply.may_write_here and not (private or _is_private(page)):
        screen = _screen(reply.app, reply.who.user_id, page, await reply.server_language())
        await messages.post_as_reply(reply, _record(reply, page), screen, names=_named(page))
    else:
        await reply.private(_screen(reply.app, reply.who.user_id, page, reply.say))


async def _page(reply: Reply, leaderboard: str, period: Period, number: int, day: int = 0) -> Page:
    viewer = reply.who.user_id
    return await leaderboards.page(
        reply.app, reply.guild.id, viewer, leaderboard, period, number, day
    )


def _is_private(page: Page) -> bool:
    return page.absence is not None and page.absence.why.is_private


def _screen(app: App, viewer: int, page: Page, say: Language) -> Screen:
    name, period = page.leaderboard, page.period
    leaderboard = leaderboard_named(app, name)
    titles = {each.name: each.title for each in app.extensions(Leaderboard)}
    uncounted = page.absence.puzzle_id if page.absence else 0
    before, after = page.number - 1, page.number + 1
    return Screen(
        words.heading(leaderboard, page, say),
        words.rows(leaderboard, page, say),
        [button(say("Count me in"), lock_ids.result(uncounted), PRIMARY) if uncounted else None],
        words.scoring(leaderboard, page, say) if page.lines else None,
        select(say("Leaderboard"), ids.pick_leaderboard(viewer), said(titles, say), [name]),
        select(
            say("Period"),
            ids.pick_period(viewer, name),
            said(words.PERIODS, say),
            [] if page.day else [period],
        )
        if leaderboard.has_periods
        else None,
        [
            button(
                say("Previous"),
                ids.turn(viewer, name, period, before, page.day),
                disabled=before < 0,
            ),
            button(
                say.within("a page", "Next"),
                ids.turn(viewer, name, period, after, page.day),
                disabled=after == page.pages,
            ),
        ]
        if page.pages > 1
        else None,
    )


async def _redraw(
    reply: Reply, owner: int, leaderboard: str, period: Period, number: int = 0, day: int = 0
) -> None:
    """Anyone but its caller gets a private copy, with their own row on it."""
    page = await _page(reply, leaderboard, period, number, day)
    if reply.who.user_id != owner:
        await reply.private(_screen(reply.app, reply.who.user_id, page, reply.say))
    elif _is_private(page) or reply.is_on_a_private_message:
        await reply.show(_screen(reply.app, reply.who.user_id, page, reply.say))
    else:
        await _turn_posted(reply, page)


async def _turn_posted(reply: Reply, page: Page) -> None:
    assert reply.interaction.message is not None
    message = replace(_record(reply, page), message_id=reply.interaction.message.id)
    known = await records.find(reply.app, guild_id=message.guild_id, message_id=message.message_id)
    message = replace(known or message, detail=message.detail)
    screen = _screen(reply.app, reply.who.user_id, page, await reply.server_language())
    await messages.note_shown(reply.bot, message, None, _named(page))  # first, in case of a crash
    await reply.update(screen)
    await messages.note_shown(reply.bot, message, screen, _named(page))


def _record(reply: Reply, page: Page) -> Message:
    """For a leaderboard that is posted in answer to this interaction."""
    subject, channel_id = reply.interaction.id, reply.who.place.channel_id
    day = page.span.first if page.span.first == page.span.last else 0
    key, view = f"leaderboard:{subject}", f"{page.leaderboard}:{page.period}:{page.number}:{day}"
    return Message(key, JobKind.LEADERBOARD, subject, reply.guild.id, channel_id, detail=view)


def _named(page: Page) -> list[int]:
    return [line.user_id for line in (*page.lines, page.own, page.ended) if line]


async def refresh_posted(bot: Codebreaker, subject: int) -> None:
    """Redraws a posted leaderboard as it stands, once someone on it is hidden or deleted.

    Its caller is not stored, so afterwards its controls give everyone a private copy.
    """
    for message in await records.matching(bot.app, job=JobKind.LEADERBOARD, subject=subject):
        guild_id = messages.require_server(bot, message.guild_id).id
        leaderboard, period, number, day = message.detail.split(":")
        page = await leaderboards.page(
            bot.app, guild_id, NOBODY, leaderboard, Period(period), int(number), int(day)
        )
        screen = _screen(bot.app, NOBODY, page, await server_language(bot, guild_id))
        with unless_refused():
            found = await messages.locate(bot, message)
            await messages.edit(bot, found, screen, names=_named(page))


@ids.pick_leaderboard.handler
async def pick_leaderboard(reply: Reply, owner: int) -> None:
    chosen = leaderboard_named(reply.app, reply.text)
    await _redraw(reply, owner, chosen.name, usual_period(chosen))


@ids.pick_period.handler
async def pick_period(reply: Reply, owner: int, leaderboard: str) -> None:
    await _redraw(reply, owner, leaderboard, reply.choice(Period))


@ids.turn.handler
async def turn(
    reply: Reply, owner: int, leaderboard: str, period: Period, number: int, day: int = 0
) -> None:
    await _redraw(reply, owner, leaderboard, period, number, day)


@ids.standings.handler
async def standings(reply: Reply, leaderboard: str, day: int) -> None:
    await reply.private(
        _screen(
            reply.app,
            reply.who.user_id,
            await _page(reply, leaderboard, Period.TODAY, 0, day),
            reply.say,
        )
    )
