"""What an admin can do to their server's leaderboards."""

from msgspec.structs import replace

from bot.app.context import App
from bot.app.journal import recording
from bot.core.days import Day
from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.db.journal import Deed
from bot.features.accounts.service.arrival import bar_digest
from bot.features.accounts.service.listing import listing_changed
from bot.features.accounts.store import erasure, players, servers
from bot.features.leaderboards.leaderboard import leaderboard_named
from bot.features.leaderboards.rules.leaderboards import DAILY, LeaderboardFault, Result
from bot.features.leaderboards.service import posted
from bot.features.leaderboards.service.podiums import count_again
from bot.features.leaderboards.store import results
from bot.parsing.refusals import BadDate


async def find_result(
    app: App, guild_id: int, user_id: int, date: str, leaderboard: str, *, language: Language
) -> tuple[Day, Result | None]:
    """A date that an admin has typed, and a player's result on it.

    Of a hidden player it gives no result, nor tells whether they have one.
    """
    from bot.parsing.dates import read_date

    async with app.db.read() as tx:
        day, last = read_date(date, await servers.today_in(tx, guild_id, app.now()), language)
        if day != last:
            raise Refusal(BadDate.UNREADABLE, text=date)
        player, member = await players.find(tx, user_id, guild_id)
        if player and member and player.hidden:
            return day, None
        if (result := await results.find(tx, leaderboard, guild_id, user_id, day)) is None:
            raise Refusal(LeaderboardFault.NO_RESULT, day=day)
        return day, result


async def remove_day(app: App, guild_id: int, user_id: int, day: Day, leaderboard: str) -> str:
    """Takes one result off this server's leaderboard, and gives its player's name.

    For a hidden player, the answer is the same whether or not there was one.
    """
    async with recording(app) as (tx, record):
        player, member = await players.find(tx, user_id, guild_id)
        if not (player and member):
            raise Refusal(LeaderboardFault.NO_RESULT, day=day)
        if await results.find(tx, leaderboard, guild_id, user_id, day):
            if leaderboard == DAILY:
                await count_again(tx, guild_id, user_id, app.now(), day)
            await results.remove(tx, leaderboard, guild_id, user_id, day)
            await leaderboard_named(app, leaderboard).result_removed(tx, guild_id, day, app.now())
            await posted.redraw_naming(app, tx, guild_id, user_id)
            await record(Deed.REMOVE_RESULT, user_id, guild_id, detail=f"{leaderboard}:{day}")
        elif not player.hidden:
            raise Refusal(LeaderboardFault.NO_RESULT, day=day)
        return member.name


async def set_barred(app: App, guild_id: int, user_id: int, barred: bool) -> bool:
    """Bars a player or lets them back. Returns whether they have also hidden themselves."""
    async with recording(app) as (tx, record):
        await servers.ensure(tx, guild_id)
        player, member = await players.find(tx, user_id, guild_id)
        digest = bar_digest(app, guild_id, user_id)
        if member and (barred or member.barred):
            await players.save_member(tx, user_id, guild_id, replace(member, barred=barred))
            await count_again(tx, guild_id, user_id, app.now())
        elif barred:  # they have not played here, so only a hash of the bar is stored
            await erasure.keep_bar(tx, digest, guild_id)
        elif not await erasure.take_bar(tx, digest):
            raise Refusal(LeaderboardFault.NOT_BARRED)
        await listing_changed(app, tx, guild_id, user_id)
        await record(Deed.BAR, user_id, guild_id, value=barred)
        return bool(player and member and player.hidden)
