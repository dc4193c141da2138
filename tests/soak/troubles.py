"""What goes wrong while people play: each lasts for a round, or until the server is mended."""

import asyncio
import math
from contextlib import asynccontextmanager

from tests.loopback import until
from tests.loopback.faults import Network
from tests.soak.rig import accepted

PERMISSIONS = (
    *("view_channel", "send_messages", "attach_files"),
    *("create_public_threads", "send_messages_in_threads"),
)
SQLITE_WAITS_S = 5


class Troubles:
    def __init__(self, rig, ledger, towns, dice):
        self.spoilt_threads = set()
        self._rig, self._discord, self._counts = rig, rig.discord, ledger.counts
        self._towns, self._dice = towns, dice
        self._require, self._deck = ledger.require, []

    @asynccontextmanager
    async def next(self):
        """The next from a shuffled deck, so that even a short run meets many."""
        if not self._deck:
            self._deck = [
                *(self._rate_limits, self._server_errors, self._lost_replies) * 2,
                *(self._dropped_gateway, self._locked_database),
                *(self._slow_network, self._throttled_dms, self._wrong_clock),
                *(self._paused_edits, self._replayed_commands, self._spoilt_post),
                *(self._deleted_message, self._spoilt_thread, self._harmed_server) * 2,
                *[self._full_disk] * self._rig.can_fill_disk,
                *[self._cut_transactions] * (self._rig.shards > 1),
            ]
            self._dice.shuffle(self._deck)
        async with asynccontextmanager(self._deck.pop())():
            yield

    async def mend(self, town):
        if town.mend:
            mend, town.mend = town.mend, None
            mend()
            town.harmed[-1][1] = self._rig.now()
        if town.channel not in self._discord.channels:
            town.channel = self._discord.add_channel(town.guild)
            self._require(accepted(await town.set_up(self._discord)), "/setup was refused")

    @asynccontextmanager
    async def _failing(self, name, *rules):
        faults = [self._discord.faults.add(route, **effects) for route, effects in rules]
        yield
        for fault in faults:
            fault.times = 0
            self._counts[f"faults: {name}"] += fault.fired

    async def _rate_limits(self):
        limited = {"status": 429, "chance": 0.15, "retry_after": 0.05}
        everywhere = {"status": 429, "is_global": True, "skip": self._dice.randrange(5)}
        async with self._failing("429", ("* /channels/*", everywhere), ("*", limited)):
            yield

    async def _server_errors(self):
        retried = {"status": self._dice.choice([500, 502]), "skip": self._dice.randrange(20)}
        raised = {"status": 503, "chance": 0.3}
        async with self._failing("5xx", ("* /channels/*", raised), ("*", retried)):
            yield

    async def _lost_replies(self):
        how = self._dice.choice([{"cut": True}, {"status": 503}, {"status": 502, "times": 1}])
        sends = "POST /channels/*", {"stored": True, "chance": 0.6, **how}
        answers = "POST /interactions/*", {"stored": True, "chance": 0.1, "cut": True}
        async with self._failing("reply lost after it was stored", sends, answers):
            yield

    async def _slow_network(self):
        self._counts["faults: slow network"] += 1
        self._discord.network = Network(delay_s=0.05, upload_bytes_a_second=100_000)
        yield
        self._discord.network = Network()

    async def _wrong_clock(self):
        self._counts["faults: wrong clock"] += 1
        self._discord.clock.set_host_error(days=self._dice.choice([10, 40, 0.1, -0.1, -20_500]))
        yield
        if self._dice.random() < 0.8:  # or it stays wrong, through restarts, until the next
            self._discord.clock.set_host_error()

    async def _throttled_dms(self):
        def is_for_a_dm(request):
            channel = self._discord.channels.get(request.path.split("/")[2], {})
            return "guild_id" not in channel

        throttled = {"status": self._dice.choice([400, 403]), "code": 40003, "times": 20}
        rules = (
            ("POST /users/*", throttled),
            ("POST /channels/*", throttled | {"when": is_for_a_dm}),
        )
        async with self._failing("DMs throttled", *rules):
            yield

    async def _dropped_gateway(self):
        gateway, resumable = self._discord.gateway, self._dice.random() < 0.5

        def drop(_):
            gateway.drop(resumable=resumable)
            self._discord.abandon_disconnected()

        rule = "*", {"on_stored": drop, "skip": self._dice.randrange(10)}
        async with self._failing("gateway dropped", rule):
            yield
        await until(lambda: gateway.connected() or not self._rig.alive)

    async def _paused_edits(self):
        for message in self._discord.public()[-12:]:
            if self._dice.random() < 0.25:
                self._counts["faults: edits paused"] += 1
                self._discord.limits.pause_edits(message, minutes=5)
        yield

    async def _replayed_commands(self):
        """A stranger's command reaches the bot after its token has died, and must cost nothing."""
        discord, stranger = self._discord, 99
        await until(discord.gateway.connected)
        resumes = discord.gateway.resumes
        with discord.gateway.lagging():
            await discord.slash("daily", user=stranger, where=self._towns[0].channel)
            discord.clock.jump(seconds=40)
            discord.gateway.drop()
        await until(lambda: discord.gateway.resumes > resumes)
        self._counts["faults: command replayed late"] += 1
        yield
        begun = self._rig.rows("SELECT 1 FROM attempts WHERE user_id = ?", stranger)
        self._require(not begun, "A command that nobody could see answered started a clock")

    async def _locked_database(self):
        first = not self._counts["faults: database locked"]
        seconds = SQLITE_WAITS_S + 0.5 if first else self._dice.choice([0.2, 0.5, 2])
        self._counts["faults: database locked"] += 1

        async def hold():
            async with self._rig.locked():
                await asyncio.sleep(seconds)

        holding = asyncio.create_task(hold())
        yield
        await holding

    async def _cut_transactions(self):
        async def cut():
            for _ in range(10):
                await asyncio.sleep(0.05)
                self._counts["faults: transaction cut off"] += self._rig.cut_transactions()

        cutting = asyncio.create_task(cut())
        yield
        await cutting

    async def _full_disk(self):
        self._counts["faults: disk full"] += 1
        with self._rig.full_disk(self._dice.choice([0, self._dice.randrange(400_000)])):
            yield

    async def _deleted_message(self):
        for message in self._discord.public()[-12:]:
            if self._dice.random() < 0.25 and message["channel_id"] != self._towns[-1].channel:
                self._counts["faults: message deleted"] += 1
                self._discord.delete_message(message)
        yield

    async def _spoilt_thread(self):
        in_play = map(str, self._rig.column("SELECT thread_id FROM matches WHERE is_open = 1"))
        if threads := [thread for thread in in_play if thread in self._discord.channels]:
            thread = self._dice.choice(threads)
            how = self._dice.choice(["deleted", "archived", "locked"])
            self._counts[f"faults: thread {how}"] += 1
            if how != "archived":
                self.spoilt_threads.add(int(thread))
            if how == "deleted":
                self._discord.delete_channel(thread)
            else:
                self._discord.set_thread(thread, archived=True, locked=how == "locked")
        yield

    async def _spoilt_post(self):
        forums = {town.forum for town in self._towns}
        for post in [t["id"] for t in self._discord.threads() if t["parent_id"] in forums][-2:]:
            how = self._dice.choice(["archived", "archived", "locked", "deleted"])
            self._counts[f"faults: forum post {how}"] += 1
            if how == "deleted":
                self._discord.delete_channel(post)
            else:
                self._discord.set_thread(post, archived=True, locked=how == "locked")
        yield

    async def _harmed_server(self):
        if towns := [town for town in self._towns if not (town.sheltered or town.mend)]:
            town = self._dice.choice(towns)
            town.harmed.append([self._rig.now(), math.inf])
            town.mend = self._harm(town)
        yield

    def _harm(self, town):
        discord, guild, channel = self._discord, town.guild, town.channel
        how = self._dice.choice(
            ["permission taken"] * 3
            + ["channel deleted", "bot removed", "server unavailable", "2FA required"]
        )
        self._counts[f"faults: {how}"] += 1
        if how == "channel deleted":
            discord.delete_channel(channel)
            return lambda: None  # the admin then sets up another
        if how == "bot removed":
            discord.leave(guild)
            return lambda: discord.join(guild)
        if how == "server unavailable":
            discord.set_available(guild, False)
            return lambda: discord.set_available(guild, True)
        if how == "2FA required":
            discord.require_2fa(guild)
            town.has_required_2fa = True
            return lambda: discord.require_2fa(guild, required=False)
        permission = self._dice.choice(PERMISSIONS)
        channel = self._dice.choice([channel, town.forum]) if town.forum else channel
        discord.set_permissions(channel, **{permission: False})
        return lambda: discord.set_permissions(channel, **{permission: True})
