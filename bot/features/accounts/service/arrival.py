"""Notes who is playing, and where, at the start of every move."""

from msgspec.structs import replace

from bot.app import journal
from bot.app.context import App
from bot.core.time import MINUTE
from bot.db.database import Transaction
from bot.db.journal import Deed
from bot.features.accounts.rules.players import Caller, Member, Player
from bot.features.accounts.service import zones
from bot.features.accounts.store import erasure, groups, players, servers


async def arrive(app: App, tx: Transaction, who: Caller, *, playing: bool = True) -> Player:
    """Loads the caller, and updates what is stored about them.

    A newcomer is stored, or made a member of this server or group, only if they are `playing`.
    """
    now, guild_id = app.now(), who.guild_id
    stored, member = await players.find(tx, who.user_id, guild_id)
    player = stored or Player(who.user_id)
    is_new_here = stored is None or bool(guild_id and member is None)
    if is_new_here and not player.hidden and await journal.is_hiding(app, tx, who.user_id):
        stored = player = replace(player, hidden=True)  # a restore may have lost that choice
        await players.save(tx, player)
    if guild_id and not player.zone_chosen and player.zone_guild_id is None:
        server = await servers.load(tx, guild_id)
        if server.channel_id and stored:
            player = await zones.follow(app, tx, stored, server)
        elif server.channel_id:
            player = replace(player, zone_name=server.zone_name, zone_guild_id=guild_id)
    has_new_locale = who.locale not in (None, player.locale)
    if has_new_locale:
        player = replace(player, locale=who.locale)
    if (stored and has_new_locale) or (not stored and playing):
        await players.save(tx, player)
    if guild_id and member and member.left_at:
        member = await welcome_back(app, tx, guild_id, who.user_id, member)
    if playing and who.place.is_group:
        await groups.note_play(tx, who.place.channel_id, who.user_id, who.name, now)
    if guild_id is None or not playing:
        return player

    if member is None:
        await servers.ensure(tx, guild_id)
        barred = await erasure.take_bar(tx, bar_digest(app, guild_id, who.user_id))
        await players.save_member(tx, who.user_id, guild_id, Member(who.name, now, barred))
        for feature in app.features:
            await feature.member_joined(app, tx, guild_id, who.user_id, None)
    elif member.name != who.name or now - member.played_at > MINUTE:  # spares most moves a write
        member = replace(member, name=who.name, played_at=now)
        await players.save_member(tx, who.user_id, guild_id, member)
        if who.role_ids is not None:
            for feature in app.features:
                await feature.roles_seen(app, tx, guild_id, who.user_id, who.role_ids)
    return player


async def welcome_back(
    app: App, tx: Transaction, guild_id: int, user_id: int, member: Member
) -> Member:
    """Notes that someone who had left a server is in it again."""
    tx.need_sole_writer()  # they come back to podiums and posts, which others share
    await players.save_member(tx, user_id, guild_id, back := replace(member, left_at=None))
    for feature in app.features:
        await feature.member_joined(app, tx, guild_id, user_id, member.left_at)
    return back


def bar_digest(app: App, guild_id: int, user_id: int) -> str:
    """The keyed hash under which a bar is kept once its player has deleted their data."""
    return journal.digest(app, Deed.BAR, guild_id, user_id)
