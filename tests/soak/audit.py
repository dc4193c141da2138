"""What must hold whenever the bot has caught up, and at the end."""

import re
import traceback
from datetime import time

from tests import recount
from tests.loopback import TOKEN
from tests.loopback.payloads import APP
from tests.soak.match_play import Table

REMINDER_TIME = time(8)
PLAY = (
    "join",
    "leave",
    "start",
    "secret",
    "guess",
    "resign",
    "warned",
    "time_out",
    "thread_late",
    "decided",
)
SHOWN_WITHIN = 24 * recount.HOUR


class Audit:
    def __init__(self, rig, ledger, watch, towns):
        self._rig, self._watch, self._towns = rig, watch, towns
        self._require, self._counts = ledger.require, ledger.counts
        self._have_left, self._broken_streaks = ledger.have_left, set()
        self._deletions = ledger.deletions
        self._first_day = towns[0].day_at(rig.now())  # whose reminder hour has already gone

    def caught_up(self, since, sleeper):
        """Every job that was due at `since` has had its turn. `sleeper` never plays."""
        for town in (town for town in self._towns if not town.mend):
            day = town.day_at(since)
            if since >= town.instant(day, town.post_time):
                self._require(self._watch.sent["post", town.guild, day], f"No post on day {day}")
            self._check_champion(town, since)
            failing = "SELECT kind, subject FROM jobs WHERE failures > 0 AND guild_id = ?"
            for job in self._rig.rows(failing, int(town.guild)):
                self._require(False, f"A job keeps failing in a healthy server: {tuple(job)}")

        town = sleeper.town
        day, dm = town.day_at(since), self._rig.discord.dm(sleeper.user)
        if since >= town.instant(day, REMINDER_TIME) and day > self._first_day:
            self._require(self._watch.sent["reminder", dm, day], f"No reminder on day {day}")
        unattended = """SELECT match_id FROM matches WHERE is_open = 1
                        AND match_id NOT IN (SELECT subject FROM jobs WHERE kind = 'match')"""
        for match_id in self._rig.column(unattended):
            self._require(False, f"Match {match_id} is open, and no job attends it")
        self._recount(recount.check_summaries, self._rig.now())
        self._broken_streaks.update(
            tuple(row)
            for row in self._rig.rows(
                """SELECT user_id, reached_at FROM standings
                   WHERE board = 'streaks' AND score > 0 AND expires_at < ?""",
                since,
            )
        )

    def finished(self, spoilt_threads):
        """Long after the last move, with every server mended."""
        tables = sorted(Table.where(self._rig, "TRUE"), key=lambda table: table.ended_at)
        for table in tables:
            self._check_match(table, spoilt_threads)
        rated = (t for t in tables if t.mode == "duel" and t.row["guild_id"] and _played_out(t))
        duels = [(t.row, t.seats, t.moves) for t in rated]
        self._counts["checked: duels' ratings replayed"] = self._recount(
            recount.replay_ratings, duels
        )
        self._counts["happened: streaks broken"] = len(self._broken_streaks)
        self._counts["happened: longest streak"] = self._rig.value(
            "SELECT MAX(detail) FROM standings WHERE board = 'streaks'"
        )
        self._counts["happened: dates excused"] = self._rig.value(
            "SELECT COUNT(*) FROM excused_days"
        )
        for town in self._towns:
            days = self._rig.column("SELECT day FROM posts WHERE guild_id = ?", int(town.guild))
            if town.first_zone:
                self._require(len(days) == max(days) - min(days) + 1, "A move skipped a post")
        self._check_discussions()
        self._check_rushes()
        doubted = self._rig.value("SELECT MIN(doubted_at) FROM members") or self._rig.now()
        self._require(self._rig.now() - doubted < recount.HOUR, "A member was never looked up")

    def restored(self, deleted, hidden, barred):
        """What these three did, or had done to them, after the backup still holds."""
        member = "SELECT hidden, barred FROM members WHERE user_id = ?"
        found = [[*map(tuple, self._rig.rows(member, user))] for user in (deleted, hidden, barred)]
        self._require(found == [[], [(1, 0)], [(0, 1)]], f"A restore undid something: {found}")
        for town in self._towns:
            self._check_role(town)

    def stopped(self):
        damage = self._rig.damage()
        self._require(not damage, f"The database is damaged: {damage[:3]}")
        log, discord = self._rig.log, self._rig.discord
        strangers = {*self._rig.column("SELECT guild_id FROM servers")}
        strangers -= {int(town.guild) for town in self._towns}
        self._require(not strangers, f"Servers without the bot were stored: {strangers}")
        blank = [notification for notification in discord.notifications if not notification.words]
        self._require(not blank, f"Notifications with no words: {blank[:3]}")
        self._require(not discord.unknown, f"Requests to unknown routes: {discord.unknown[:3]}")
        tokens = discord.replies.keys() & re.findall(r"/\d+/(\d+)", log)
        self._require(TOKEN not in log and not tokens, "The log holds a token")
        for trace in re.findall(r"(?m)^Traceback.*\n(?: .*\n)*(.*)", log):
            is_expected = self._counts["faults: damaged page"] and re.search(
                "damaged|malformed", trace
            )
            self._require(is_expected, f"The log holds a traceback: {trace[:100]}")
        self._require("Invalid Form Body" not in log, "Discord refused a request as invalid")

    def _check_champion(self, town, since):
        guild = int(town.guild)
        waiting = "SELECT MIN(last_day) FROM podiums WHERE guild_id = ? AND confirmed = 0"
        self._require(self._rig.value(waiting, guild) > town.day_at(since) - 3, "A podium is late")
        self._check_role(town)

    def _check_role(self, town):
        """Nobody has it but the last week's champion, and those who had it before."""
        guild = int(town.guild)
        champions = self._rig.column(
            """SELECT user_id FROM podium_places JOIN players USING (user_id)
               WHERE guild_id = ?1 AND titled = 1 AND hidden = 0 AND last_day - first_day = 6
               AND last_day = (SELECT MAX(last_day) FROM podiums
                   WHERE guild_id = ?1 AND confirmed = 1 AND last_day - first_day = 6)""",
            guild,
        )
        owed = "SELECT 1 FROM jobs WHERE kind = 'champion' AND subject = ?"
        if town.champion and not self._rig.rows(owed, guild):
            wearers = self._rig.discord.servers[town.guild].wearers[town.champion]
            due = {*champions, *town.had_the_role}
            # The bot asks only once to take it from someone who has deleted their data.
            forgotten = set(self._deletions) if town.has_required_2fa else set()
            missing = due - self._have_left - wearers  # a leaver lacks it until they next play here
            is_right = not missing and wearers <= due | forgotten
            self._require(is_right, f"{wearers} have the role, not {due}")
            self._counts["checked: champions"] += len(champions)

    def _check_rushes(self):
        played = "SELECT COUNT(puzzle_id) FROM runs WHERE rush_id = ?"
        for rush in self._rig.rows("SELECT * FROM rushes"):
            rush_id, state = rush["rush_id"], rush["state"]
            self._counts[f"rushes: {state if rush['guild_id'] else 'solo'}"] += 1
            is_to_come = rush["starts_at"] > self._rig.now() - recount.HOUR
            self._require(rush["ended_at"] or is_to_come, f"Rush {rush_id} is stuck")
            is_sheltered = any(
                t.sheltered and int(t.guild) == rush["guild_id"] for t in self._towns
            )
            if state == "finished" and is_sheltered:
                players = self._rig.value(played, rush_id)
                has_result = bool(self._watch.sent["rush result", rush_id])
                self._require(has_result == bool(players), f"Rush {rush_id} has the wrong result")
                calls = self._watch.sent["rush call", f"rush.play:{rush_id}"]
                is_up = any(call in self._rig.discord.messages for call in calls)
                self._require(not is_up, f"Its start message outlived rush {rush_id}")

    def _check_discussions(self):
        finished = """SELECT user_id FROM attempts WHERE puzzle_id = ? AND solved_at IS NOT NULL
                      UNION SELECT ?"""
        for town in (town for town in self._towns if town.sheltered):  # so nobody was erased
            for row in self._rig.rows(
                "SELECT * FROM discussions WHERE guild_id = ?", int(town.guild)
            ):
                inside = self._rig.discord.thread_members[str(row["thread_id"])]
                allowed = self._rig.column(finished, row["puzzle_id"], int(APP))
                self._require(inside <= {*allowed}, f"Someone got into {row['thread_id']} early")

    def _check_match(self, table, spoilt_threads):
        match_id, thread, last = table.row["match_id"], table.row["thread_id"], table.moves[-1]
        is_shown = table.row["drawn"] == len(table.moves)
        self._require(not table.row["is_open"], f"Match {match_id} is stuck")
        if table.row["guild_id"] is None:
            kind = "on a card" if table.row["group_language"] else "private"
            self._counts[f"games: {kind}" + ", to a result" * _played_out(table)] += 1
            return
        erased = sum(seat["user_id"] is None for seat in table.seats)
        self._require(
            table.row["unnamed"] == erased, f"Match {match_id} still names someone erased"
        )
        self._require(is_shown, f"Match {match_id} was never drawn as it ended")
        [town] = (town for town in self._towns if int(town.guild) == table.row["guild_id"])
        out_of_reach = (
            str(thread) not in self._rig.discord.channels
            or thread in spoilt_threads
            or any(a - SHOWN_WITHIN <= table.ended_at <= b for a, b in town.harmed)
        )
        if not out_of_reach and thread:
            left = [
                m for m in self._rig.discord.public(str(thread)) if m["content"].startswith("⏳")
            ]
            self._require(not left, f"A warning outlived match {match_id}")
        if table.made("start") and not (out_of_reach or table.made("lapse")):
            self._require(self._watch.sent["result", match_id], f"Match {match_id} has no result")
        ending = table.mode if _played_out(table) else f"called off ({last['action']})"
        self._counts[f"games: {ending}"] += 1
        self._counts["games: decided early"] += len(table.made("decided"))
        self._counts["games: rematches"] += table.row["number"] > 1
        self._counts["happened: forfeits on time"] += len(table.made("time_out"))

    def _recount(self, check, *args):
        with self._rig.snapshot():
            tables = {name: self._rig.rows(sql) for name, sql in recount.QUERIES.items()}
        self._counts["checked: recounts"] += 1
        try:
            return check(tables, *args)
        except (AssertionError, KeyError) as mismatch:
            line = traceback.extract_tb(mismatch.__traceback__)[-1]
            self._require(False, f"A summary differs from its recount, in {line.name}: {line.line}")
            return 0


def _played_out(table):
    return not table.row["is_open"] and all(move["action"] in PLAY for move in table.moves)
