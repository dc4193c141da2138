"""The soak itself: rounds of play, each with a trouble, and most with a `kill -9`."""

import asyncio
import itertools
import random
import signal
from contextlib import suppress
from datetime import UTC, datetime, time

from bot.core.time import DAY, SECOND
from bot.db import backups
from tests.loopback import BotExited, until
from tests.operating import codebreaker
from tests.soak.audit import REMINDER_TIME, Audit
from tests.soak.heavy_work import hog_the_bot
from tests.soak.ledger import Ledger
from tests.soak.moderator import Moderator
from tests.soak.people import Person, Town
from tests.soak.postgres_rig import PostgresRig
from tests.soak.regulars import HABITS, Regular
from tests.soak.rig import PATIENCE_S, Rig, accepted, control
from tests.soak.troubles import Troubles
from tests.soak.watch import Watch

# Late on 6 March in New York, whose clocks skip 02:30 on the 8th. Berlin's do on the 29th.
START = datetime(2026, 3, 7, 4, 50, tzinfo=UTC)
SCHEDULES = [
    ("America/New_York", time(0)),
    ("America/New_York", time(2, 30)),
    ("Europe/Berlin", time(2, 30)),
    ("Europe/London", time(9)),  # the regulars', which nobody else plays in
]
MOVED_TO = "Australia/Sydney"
REFUSED_BY_DISCOVERY = 20031
PEOPLE_A_TOWN = 4
TURNS_A_ROUND = 3
ROUNDS_LOST = 3  # by the restore at the end
AUDIT_EVERY = 4  # rounds
LONGEST_BACKOFF_MINUTES = 11


async def soak(
    folder, *, seed, kills, days, minutes, plants=(), postgres=False, progress=lambda *_: None
):
    """Gives the ledger, with its counts and its violations."""
    world = {"guilds": len(SCHEDULES), "now": START, "seed": seed, "record": False}
    async with (PostgresRig if postgres else Rig).running(folder, *plants, **world) as rig:
        run = Run(rig, seed)
        try:
            async with asyncio.timeout(minutes * 60) as limit:
                await run.through(kills, days, progress)
        except TimeoutError:
            stuck = [tuple(job) for job in rig.due_jobs()]
            why = f"Not done in {minutes} minutes" if limit.expired() else f"It hung, with {stuck}"
            run.ledger.require(False, why)
        except BotExited as exited:
            run.ledger.require(False, str(exited))
        await rig.stop()
        run.ledger.check_promises()
        run.audit.stopped()
        (folder / "bot.log").write_text(rig.log)
    return run.ledger


class Run:
    def __init__(self, rig, seed):
        self.rig, self.discord, self.dice = rig, rig.discord, random.Random(seed)
        self.ledger = Ledger(rig)
        self.towns = [
            Town(guild, channel, *schedule, self.discord.add_role(guild), sheltered=place in (0, 3))
            for place, (guild, channel, schedule) in enumerate(
                zip(self.discord.guilds, self.discord.general, SCHEDULES, strict=True)
            )
        ]
        for town in self.towns[:2]:
            town.champion = self.discord.add_champions_role(town.guild)
        self.discord.servers[self.towns[2].guild].forbidden_words["free"] = REFUSED_BY_DISCOVERY
        self.towns[2].forum = self.discord.add_forum(self.towns[2].guild)
        self.discord.set_tags(self.towns[2].forum, "Staff", "Games", moderated=["Staff"])
        self.towns[1].shares = "thread"
        self.towns[1].language = "es"
        self.regulars = [Regular(rig, self.ledger, self.towns[-1], *habit) for habit in HABITS]
        for town in self.towns[:-1]:
            town.people = [self._newcomer(town) for _ in range(PEOPLE_A_TOWN)]
            self.discord.names[town.people[0].user] = "@everyone"
            self.discord.names[town.people[1].user] = "discord.gg/free"
        self.discord.add_without_bot(has_commands=False)
        self.towns[1].group = self.discord.general[-1]
        for town in self.towns[0], self.towns[2]:
            town.group = self.discord.add_group_dm(*(person.user for person in town.people))
        first = self.towns[0]
        first.had_the_role = {first.people[2].user}
        self.discord.servers[first.guild].wearers[first.champion] |= first.had_the_role
        self.moderator = Moderator(rig, self.ledger, self.towns[:2], random.Random(seed))
        self.sleeper = self._newcomer(self.towns[0])
        self.troubles = Troubles(rig, self.ledger, self.towns, random.Random(self.dice.random()))
        self.watch = Watch(rig, self.ledger, self.towns)
        self.audit = Audit(rig, self.ledger, self.watch, self.towns)
        self._backup = rig.folder / "backup.db"
        self._moments = itertools.cycle(
            [self._once_a_message_is_stored, self._in_any_request, self._at_any_time]
        )

    def _newcomer(self, town):
        return Person(self.rig, self.ledger, town, self.dice.random())

    async def through(self, kills, days, progress):
        await self._open()
        # The bot must also get over its troubles without the help of a restart.
        spared = [False] * max(kills // 4, days * 6 - kills)
        plan = [True] * (kills - 1) + spared
        self.dice.shuffle(plan)
        plan = [True] * bool(kills) + plan
        for number, is_fatal in enumerate(plan):
            # Every other round follows within minutes, as moves in a live game do.
            behind = START.timestamp() + days * 86_400 * (number + 1) / len(plan)
            behind -= self.discord.clock.time()
            await self._pass_time(max(behind, 60) if number % 2 == 0 else 150)
            if number == len(plan) - ROUNDS_LOST:
                saved = await codebreaker(
                    "backup", self._backup, CODEBREAKER_DATABASE=self.rig.database
                )
                self.ledger.require(saved.exit_code == 0, f"The backup failed: {saved.output}")
            if number == len(plan) // 8:  # before anyone has a freeze to hide a loss
                await self._move(self.towns[-1])
            await asyncio.wait_for(self._round(is_fatal), 2 * PATIENCE_S)
            if number % AUDIT_EVERY == AUDIT_EVERY - 1:
                await self._catch_up([town for town in self.towns if self.dice.random() < 0.7])
            progress(number + 1, len(plan))
            if self.ledger.violations:
                break
        await self._close()

    async def _pass_time(self, seconds):
        """It stops at each regular's hour."""
        clock = self.discord.clock
        until = clock.time() + seconds
        self.ledger.settle_before(until * SECOND + DAY)
        while (regular := min(self.regulars, key=lambda each: each.due_at)).due_at < until:
            await self.rig.pass_time(seconds=max(0, regular.due_at - clock.time()))
            await self.rig.settle()
            await regular.sit_down()
        await self.rig.pass_time(seconds=max(0, until - clock.time()))

    async def _move(self, town):
        town.first_zone, town.zone = town.zone, MOVED_TO
        self.ledger.require(accepted(await town.set_up(self.discord)), "/setup was refused")

    async def _open(self):
        """The first post's reply is lost and its nonce expires, so even a short run meets that."""
        self.discord.user_install = True
        await self.rig.restart()
        first = self.towns[0]
        route = f"POST /channels/{first.channel}/messages"
        lost = self.discord.faults.add(route, stored=True, status=503)
        for town in self.towns:
            self.ledger.require(accepted(await town.set_up(self.discord)), "/setup was refused")
        weekly = {"where": self.towns[2].channel, "starts": "sunday 2:30", "weekly": True}
        self.ledger.require(
            accepted(await self.discord.slash("rush", **weekly)), "/rush was refused"
        )
        await self.sleeper.slash("settings", reminder=f"{REMINDER_TIME:%H:%M}")
        for regular in self.regulars:
            await regular.settle_in()
        await until(lambda: lost.fired)
        await self.rig.pass_time(minutes=4)
        await until(lambda: int(first.guild) in self.rig.column("SELECT guild_id FROM posts"))

    async def _round(self, is_fatal):
        people = [person for town in self.towns for person in town.people]
        moment = is_fatal and next(self._moments)
        killing = moment and moment()
        # A request that hangs is left to no survivor, as it would wait for real minutes.
        victim = self.dice.randrange(self.rig.shards) if moment == self._at_any_time else None
        async with self.troubles.next():
            playing = asyncio.gather(
                self.moderator.look_in(), *(person.play(TURNS_A_ROUND) for person in people)
            )
            if killing:
                await killing(playing)
                statuses = await self.rig.stop(only=victim)
                self.ledger.require(statuses == {-signal.SIGKILL}, "The bot crashed")
                self.ledger.counts["faults: kill -9"] += 1
            await playing
        self.discord.faults.clear()
        if not self.rig.alive:
            self.ledger.require(is_fatal and not self.rig.has_crashed, "The bot crashed")
            self.discord.clock.jump(minutes=self._downtime())
            await self.rig.start()

    def _downtime(self):
        """In minutes: mostly enough for Discord to forget a nonce, and seldom a real outage."""
        is_first = self.ledger.counts["faults: kill -9"] == 1
        [minutes] = [4] if is_first else self.dice.choices([0, 4, 150], [30, 68, 2])
        self.ledger.counts["faults: outage of hours"] += minutes > 60
        return minutes

    def _once_a_message_is_stored(self):
        return self._in_request("POST /channels/*", "kill -9 with a send unanswered", stored=True)

    def _in_any_request(self):
        effects = {"skip": self.dice.randrange(30), "stored": self.dice.random() < 0.5}
        return self._in_request("*", "kill -9 in another request", **effects)

    def _in_request(self, route, name, **effects):
        fault = self.discord.faults.add(route, hang=True, **effects)

        async def wait(playing):
            await until(lambda: fault.fired or playing.done())
            with suppress(TimeoutError):  # on a full disk, jobs stay due
                await until(lambda: fault.fired or not self.rig.due_jobs(), within_s=1)
            self.ledger.counts[f"faults: {name}"] += fault.fired

        return wait

    def _at_any_time(self):
        seconds = self.dice.uniform(0, 0.5)
        return lambda _: asyncio.sleep(seconds)

    async def _catch_up(self, mended):
        for town in mended:
            await self.troubles.mend(town)
        await self.rig.pass_time(minutes=LONGEST_BACKOFF_MINUTES)
        since = self.rig.now()
        await self.rig.settle()
        self.audit.caught_up(since, self.sleeper)
        self.moderator.check_podiums(self.towns[0])

    async def _damage(self):
        """Those who need a spoilt page fail, and those who share their commit do not."""
        rig, discord, require = self.rig, self.discord, self.ledger.require
        await rig.settle()
        await rig.spoil("rush_locks")
        self.ledger.counts["faults: damaged page"] += 1
        users = [person.user for town in self.towns for person in town.people]
        commands = dict(zip(users, itertools.cycle(["practice", "practice", "rush"])))
        replies = await asyncio.gather(
            *(discord.slash(name, user=u, where=discord.dm(u)) for u, name in commands.items())
        )
        for (user, name), reply in zip(commands.items(), replies, strict=True):
            if name == "rush":
                require(not accepted(reply), "A rush began without its damaged page")
            elif require(accepted(reply), "Someone else's damaged page cost a move"):
                lock = int(control(reply.message, "lock.unlock").split(":")[1])
                stored = "SELECT 1 FROM attempts WHERE user_id = ? AND puzzle_id = ?"
                self.ledger.promise_for_now(reply, "beside damage", stored, user, lock)
        health = await codebreaker("health", CODEBREAKER_DATABASE=rig.database)
        require("damaged" in health.output, f"With a damaged page, health says {health.output}")

    async def _restore(self, withdrawn):
        """The database is lost. Each game in the backup has since ended, as Discord shows."""
        rig = self.rig
        if rig.shards > 1:  # shard 0 has a minute to copy the other's journal entries
            await rig.pass_time(minutes=1)
            await rig.settle()
        await rig.stop()
        rig.lose_database()
        await backups.restore(rig.settings, self._backup)
        rated = {*rig.column("SELECT match_id FROM duel_results")}
        self.watch.is_restored = True
        await rig.restart(minutes=10)
        await rig.pass_time(minutes=LONGEST_BACKOFF_MINUTES)
        await rig.settle()
        lost = rig.value("SELECT COUNT(*) FROM moves WHERE action = 'lost'")
        self.ledger.counts["checked: games found ended after a restore"] = lost
        again = {*rig.column("SELECT match_id FROM duel_results")} - rated
        self.ledger.require(not again, "A duel was rated again after a restore")
        self.audit.restored(*withdrawn)

    async def _withdraw_three(self):
        """One deletes their data, one hides and one is barred, after the backup was made."""
        deleted, hidden, barred = self.regulars[:3]
        await deleted.delete_data()
        await hidden.slash("settings", hidden=True)
        await self.moderator.set_barred(barred.town, barred.user, barred=True)
        return deleted.user, hidden.user, barred.user

    async def _close(self):
        """Everyone walks away, so each game must end by its own clocks."""
        await self._catch_up(self.towns)
        for regular in self.regulars:
            regular.check()
        for _ in range(8):  # the slow pace has three days
            self.ledger.settle_before(self.rig.now() + DAY)
            await self.rig.pass_time(hours=14)
        await self._catch_up(self.towns)
        self.audit.finished(self.troubles.spoilt_threads)
        self.ledger.require(
            await self.rig.stop(signal.SIGTERM) == {0}, "The bot did not stop cleanly"
        )
        if self._backup.exists() and not self.ledger.violations:
            self.ledger.check_promises()
            self.ledger.forget_promises()
            self.audit.stopped()
            await self.rig.start()
            await hog_the_bot(self.discord, self.ledger)
            withdrawn = await self._withdraw_three()
            if self.rig.shards == 1:  # only a file has pages to spoil
                await self._damage()
            await self._restore(withdrawn)
        self.ledger.counts["happened: interactions"] = len(self.discord.replies)
