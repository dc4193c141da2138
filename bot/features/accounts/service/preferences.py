"""Changing a player's own settings."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.app.context import App
from bot.app.journal import recording
from bot.core.jobs import JobKind
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.db import backlogs, jobs, messages
from bot.db.journal import Deed
from bot.features.accounts.rules.players import ZONE_CHANGE_EVERY, Caller, Player, PlayerFault
from bot.features.accounts.service import zones
from bot.features.accounts.service.arrival import arrive
from bot.features.accounts.service.listing import listing_changed
from bot.features.accounts.store import membership, players


async def change(
    app: App,
    who: Caller,
    edit: Callable[[Player], Player] = lambda unchanged: unchanged,
    zone: str | None = None,
) -> Player:
    """Applies `edit` and a typed `zone` to the caller's settings, with all that follows."""
    from bot.parsing.zones import read_zone

    async with recording(app) as (tx, record):
        before, now = await arrive(app, tx, who, playing=False), app.now()
        after = edit(_moved(before, read_zone(zone, who.language), now) if zone else before)
        after = replace(after, dms_closed=after.dms_closed and after.reminder_hour is None)
        if after == before:  # so that only looking, or Stop on an old reminder, stores nobody
            return after
        if after.zone != before.zone:
            after = await zones.save_move(app, tx, after, before.zone)
        if after.reminder_hour != before.reminder_hour:
            after = replace(after, reminder_set_at=now)
            await record(Deed.REMIND, who.user_id, value=after.reminder_hour is not None)
            await jobs.wake(tx, JobKind.REMINDER, who.user_id, now)
        await players.save(tx, after)
        if after.hidden != before.hidden:
            await record(Deed.HIDE, who.user_id, value=after.hidden)
            if after.hidden:
                await backlogs.clear(tx, messages.naming(who.user_id, now))
            for guild_id in await membership.all_servers(tx, who.user_id):
                await listing_changed(app, tx, guild_id, who.user_id)
    app.chosen_languages.note(who.user_id, after.chosen_language)
    return after


def _moved(player: Player, zone: str, now: Instant) -> Player:
    """The player in a zone of their own choice. Refuses a second move within a week."""
    chosen = replace(player, zone_name=zone, zone_chosen=True, zone_guild_id=None)
    if zone == player.zone.key:
        return chosen
    if player.zone_changed_at and now < (allowed := player.zone_changed_at + ZONE_CHANGE_EVERY):
        raise Refusal(PlayerFault.ZONE_CHANGED_LATELY, when=allowed)
    return replace(chosen, zone_changed_at=now)
