"""A leaderboard's screen and controls, and the upkeep of one that is posted in a channel."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord
from msgspec.structs import replace

from bot.app import messages as records
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.messages import Message
from bot.features.leaderboards.leaderboard import Basis, Leaderboard, leaderboard_named
from bot.features.leaderboards.rules.leaderboards import Page, Period
from bot.features.leaderboards.service import groups, leaderboards
from bot.features.leaderboards.text import leaderboards as words
from bot.gateway import messages
from bot.gateway.client import Codebreaker
from bot.gateway.languages import server_language
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Button, Screen, button, said, select
from cogs.leaderboards import ids
from cogs.locks import ids as lock_ids

NOBODY = 0  # the viewer of a leaderboard that a job redraws


def usual_period(leaderboard: Leaderboard) -> Period:
    return Period.TODAY if leaderboard.basis is Basis.RESULTS else Period.ALL_TIME


async def post_leaderboard(
    reply: Reply, leaderboard: str, period: Period, *, private: bool
) -> None:
    """Shows its first page in the channel, or in private if that is wanted or needed."""
    page = await _page(reply, leaderboard, period, 0)
    if reply.may_write_here and not (private or _is_private(page)):
        screen = _screen_for(reply, page, await reply.server_language())
        await messages.post_as_reply(reply, _record(reply, page), screen, names=_named(page))
    else:
        await reply.private(_screen_for(reply, page, reply.say))


async def _page(reply: Reply, leaderboard: str, period: Period, number: int, day: int = 0) -> Page:
    if reply.who.place.is_group:
        return await groups.page(reply.app, reply.who, leaderboard, period, number, day)
    viewer = reply.who.user_id
    return await leaderboards.page(
        reply.app, reply.guild.id, viewer, leaderboard, period, number, day
    )


def _is_private(page: Page) -> bool:
    return page.absence is not None and page.absence.why.is_private


def _screen_for(reply: Reply, page: Page, say: Language) -> Screen:
    offered = reply.app.extensions(Leaderboard)
    if reply.who.place.is_group:
        offered = [ranking.leaderboard for ranking in groups.rankings(reply.app).values()]
    return _screen(offered, reply.who.user_id, page, say)


def _screen(offered: Sequence[Leaderboard], viewer: int, page: Page, say: Language) -> Screen:
    name, period = page.leaderboard, page.period
    [leaderboard] = (each for each in offered if each.name == name)
    titles = {each.name: each.title for each in offered}
    uncounted = page.absence.puzzle_id if page.absence else 0
    chosen = [] if page.day else [period]
    periods = select(say("Period"), ids.pick_period(viewer, name), said(words.PERIODS, say), chosen)

    def page_button(label: str, number: int) -> Button:
        turn = ids.turn(viewer, name, period, number, page.day)
        return button(label, turn, disabled=number not in range(page.pages))

    previous = page_button(say("Previous"), page.number - 1)
    following = page_button(say.within("a page", "Next"), page.number + 1)
    return Screen(
        words.heading(leaderboard, page, say),
        words.rows(leaderboard, page, say),
        [button(say("Count me in"), lock_ids.result(uncounted), PRIMARY) if uncounted else None],
        words.scoring(leaderboard, page, say) if page.lines else None,
        select(say("Leaderboard"), ids.pick_leaderboard(viewer), said(titles, say), [name]),
        periods if leaderboard.has_periods else None,
        [previous, following] if page.pages > 1 else None,
    )


async def _redraw(
    reply: Reply, owner: int, leaderboard: str, period: Period, number: int = 0, day: int = 0
) -> None:
    """Shows another page. Anyone but `owner`, who asked for it, gets a private copy instead.

    Anyone turns one that has no record, as in a group, since only a press can take a hidden or
    deleted player off it.
    """
    page = await _page(reply, leaderboard, period, number, day)
    assert reply.interaction.message is not None
    message = replace(_record(reply, page), message_id=reply.interaction.message.id)
    known = await records.find(reply.app, guild_id=message.guild_id, message_id=message.message_id)
    if not (known or reply.is_on_a_private_message):
        await _turn_posted(reply, message, replace(page, absence=None))
    elif reply.who.user_id != owner:
        await reply.private(_screen_for(reply, page, reply.say))
    elif _is_private(page) or reply.is_on_a_private_message:
        await reply.show(_screen_for(reply, page, reply.say))
    else:
        await _turn_posted(reply, replace(known or message, detail=message.detail), page)


async def _turn_posted(reply: Reply, message: Message, page: Page) -> None:
    """Shows another page on a public leaderboard, and records whom it names."""
    screen = _screen_for(reply, page, await reply.server_language())
    await messages.note_shown(reply.bot, message, None, _named(page))  # first, in case of a crash
    await reply.update(screen)
    await messages.note_shown(reply.bot, message, screen, _named(page))


def _record(reply: Reply, page: Page) -> Message:
    """The record of a leaderboard that is posted in answer to this interaction."""
    subject, channel_id = reply.interaction.id, reply.who.place.channel_id
    day = page.span.first if page.span.first == page.span.last else 0
    key, view = f"leaderboard:{subject}", f"{page.leaderboard}:{page.period}:{page.number}:{day}"
    return Message(
        key, JobKind.LEADERBOARD, subject, reply.who.guild_id or 0, channel_id, detail=view
    )


def _named(page: Page) -> list[int]:
    champions = page.podium.champions if page.podium else []
    return [each.user_id for each in (*page.lines, page.own, page.ended, *champions) if each]


async def _refresh_posted(bot: Codebreaker, subject: int) -> None:
    """Redraws a posted leaderboard once someone on it is unlisted, or has lost a result.

    Who asked for it is not stored, so afterwards its controls give everyone a private copy.
    """
    for message in await records.matching(bot.app, job=JobKind.LEADERBOARD, subject=subject):
        guild_id = messages.require_channel(bot, message).id
        leaderboard, period, number, day = message.detail.split(":")
        page = await leaderboards.page(
            bot.app, guild_id, NOBODY, leaderboard, Period(period), int(number), int(day)
        )
        say = await server_language(bot, guild_id)
        screen = _screen(bot.app.extensions(Leaderboard), NOBODY, page, say)
        with suppress(discord.NotFound):  # any other refusal is tried again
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
    page = await _page(reply, leaderboard, Period.TODAY, 0, day)
    await reply.private(_screen_for(reply, page, reply.say))


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[JobKind.LEADERBOARD] = partial(_refresh_posted, bot)
