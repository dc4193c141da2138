"""What `/solve` answers when it is given a dated lock that is still being played."""

from bot.core.refusal import Refusal
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.faults import DailyFault
from bot.features.daily.service import archive
from bot.features.daily.service.opening import open_lock
from bot.features.daily.text.board import still_playing
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Button, button
from cogs.daily import ids
from cogs.locks.pasting import EXPLAINERS
from cogs.locks.screens import screen_for


async def explain(reply: Reply, refusal: Refusal) -> tuple[str, Button | None]:
    """Words the refusal, with a button that opens the lock if its day has come for the player."""
    day, kind, say = refusal.details["day"], DatedLock(str(refusal.details["kind"])), reply.say
    if not isinstance(day, int) or day > (today := await archive.today_for(reply.app, reply.who)):
        return reply.explain(refusal), None
    # Translators: Buttons that open today's lock, and yesterday's.
    named = {today: say("Today's lock"), today - 1: say("Yesterday's lock")}
    play = named.get(day) or say("Play #{day}", day=day)
    is_exact = refusal.reason is DailyFault.LIVE_DAILY_PASTED
    why = still_playing(day, today, kind, say) if is_exact else reply.explain(refusal)
    return why, button(play, ids.open_pasted(day, kind), PRIMARY)


EXPLAINERS[DailyFault.LIVE_DAILY_PASTED] = EXPLAINERS[DailyFault.OWN_LOCK_PASTED] = explain


@ids.open_pasted.handler
async def open_pasted(reply: Reply, day: int, kind: DatedLock) -> None:
    if day > await archive.today_for(reply.app, reply.who):
        raise Refusal(DailyFault.FUTURE_DAY)
    await reply.show(screen_for(reply, await open_lock(reply.app, reply.who, kind, day)))
