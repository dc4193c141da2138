"""Notes who is playing, and where, at the start of every move."""

from dataclasses import replace

from bot.app import journal
from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.time import MINUTE
from bot.db import jobs
from bot.db.database import Transaction
from bot.db.journal import Deed
from bot.features.accounts.rules.players import Caller, Member, Player
from bot.features.accounts.service import zones
from bot.features.accounts.store import erasure, players, servers
from bot.features.leaderboards.service import champions, membership, ranking


async def arrive(app: App, tx: Transaction, who: Caller, *, playing: bool = True) -> Player:
    """Only if they are `playing` is a stranger stored, or anyone put among this server's."""
    now, guild_id = app.now(), who.guild_id
    stored, member = await players.find(tx, who.user_id, guild_id)
    player = stored or Player(who.user_id)
    is_new_here = stored is None or bool(guild_id and member is None)
    if is_new_here and not player.hidden and await journal.is_hiding(app, tx, who.user_id):
        await players.save(tx, stored := (player := replace(player, hidden=True)))
    if guild_id and not player.zone_chosen and player.zone_guild_id is None:
        server = await servers.load(tx, guild_id)
        if server.channel_id and stored:
            player = await zones.follow(app, tx, stored, server)
        elif server.channel_id:
            player = replace(player, zone_name=server.zone_name, zone_guild_id=guild_id)
    is_switched = who.locale not in (None, player.locale)
    if is_switched:
        player = replace(player, locale=who.locale)
    if is_switched if stored else playing:
        await players.save(tx, player)
    if guild_id and member and member.left_at:
        member = await membership.welcome_back(app, tx, player, guild_id, member)
    if guild_id is None or not playing:
        return player

    if member is None:
        await servers.ensure(tx, guild_id)
        barred = await erasure.take_bar(tx, bar_digest(app, guild_id, who.user_id))
        await players.save_member(tx, who.user_id, guild_id, Member(who.name, now, barred))
        await jobs.wake(tx, JobKind.SURVEY, guild_id, now + membership.SURVEY_EVERY, guild_id)
        await jobs.wake(tx, JobKind.PODIUM, guild_id, now, guild_id)
        if stored:
            await ranking.count_todays_solves(tx, player, guild_id, now)
    elif member.name != who.name or now - member.played_at > MINUTE:  # spares most moves a write
        member = replace(member, name=who.name, played_at=now)
        await players.save_member(tx, who.user_id, guild_id, member)
        if who.role_ids is not None:
            await champions.restore_lost(tx, guild_id, who.user_id, who.role_ids, now)
    return player


def bar_digest(app: App, guild_id: int, user_id: int) -> str:
    return journal.digest(app, Deed.BAR, guild_id, user_id)
