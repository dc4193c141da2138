"""An admin who removes results, bars players and lets them back, and the podiums that follow."""

from tests.soak.rig import accepted, control

BEST_AT_THE_CLOSE = """
    SELECT user_id, SUM(points) FROM results JOIN members USING (user_id, guild_id)
    WHERE guild_id = ? AND day BETWEEN ? AND ? AND reached_at <= ? AND barred = 0
    AND leaderboard = 'daily' GROUP BY user_id"""


class Moderator:
    def __init__(self, rig, ledger, towns, dice):
        self._rig, self._ledger, self._towns, self._dice = rig, ledger, towns, dice

    async def look_in(self):
        """Mostly at a champion, since that is where a change has most to undo."""
        if not (self._dice.random() < 0.25 and self._rig.discord.gateway.connected()):
            return
        town = self._dice.choice(self._towns)
        guild = int(town.guild)
        barred = "SELECT user_id FROM members WHERE barred = 1 AND guild_id = ?"
        crowned = """SELECT user_id FROM podium_places WHERE titled = 1 AND guild_id = ?
                     ORDER BY last_day DESC"""
        if user := self._rig.value(barred, guild):
            await self.set_barred(town, user, barred=False)
            return
        user = self._rig.value(crowned, guild) or self._dice.choice(town.people).user
        if self._dice.random() < 0.5:
            await self.set_barred(town, user, barred=True)
        else:
            await self._remove_a_result(town, user)

    async def set_barred(self, town, user, *, barred):
        command = "admin bar" if barred else "admin unbar"
        reply = await self._rig.discord.slash(command, where=town.channel, player=user)
        holds = """SELECT 1 WHERE NOT EXISTS (
                       SELECT 1 FROM members WHERE user_id = ? AND guild_id = ? AND barred <> ?)"""
        self._ledger.promise_for_now(reply, command, holds, user, int(town.guild), barred)
        return accepted(reply)

    async def _remove_a_result(self, town, user):
        discord, theirs = self._rig.discord, (user, int(town.guild))
        days = (
            "SELECT day FROM results WHERE leaderboard = 'daily' AND user_id = ? AND guild_id = ?"
        )
        day = self._dice.choice(self._rig.column(days, *theirs)[-10:] or [1])
        asked = await discord.slash("admin remove", where=town.channel, player=user, date=f"#{day}")
        if asked.message and (yes := control(asked.message, "admin.remove")):
            gone = f"SELECT 1 WHERE ? NOT IN ({days})"
            removed = await discord.press(asked.message, yes)
            self._ledger.promise_for_now(removed, "admin remove", gone, day, *theirs)

    def check_podiums(self, town):
        """In a server that nobody leaves: each champion has the most, whatever was done since."""
        rows, require = self._rig.rows, self._ledger.require
        closed = "SELECT * FROM podiums WHERE guild_id = ? AND confirmed = 1"
        titled = """SELECT MAX(points) FROM podium_places
                    WHERE titled = 1 AND guild_id = ? AND first_day = ? AND last_day = ?"""
        for podium in rows(closed, int(town.guild)):
            period = podium["guild_id"], podium["first_day"], podium["last_day"]
            made = rows(BEST_AT_THE_CLOSE, *period, podium["closed_at"])
            shown = [points for user, points in made if user not in self._ledger.have_hidden]
            won = self._rig.value(titled, *period) or 0
            require(not podium["stale"], f"The podium of {period} was not counted again")
            require(won in (0, *(points for _, points in made)), f"A stale champion in {period}")
            require(won >= max(shown, default=0), f"The champion of {period} is not the best")
            self._ledger.counts["checked: podiums counted afresh"] += 1
