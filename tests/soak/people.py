"""The simulated servers, and the people in them."""

import itertools
import random
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.core.language import LANGUAGES
from tests.loopback import until
from tests.loopback.payloads import EPHEMERAL
from tests.recount import DAY_ZERO
from tests.soak import heavy_work, lesson_play, lock_play, match_play, pegs_play, rush_play
from tests.soak.rig import accepted, control

_USERS = itertools.count(100)
LOCALES = ("en-US", "en-GB", "ko", "es-419", "pt-BR", "fr", "de", "ru", "ja")


@dataclass
class Town:
    """A server, as its admin set it up."""

    guild: str
    channel: str
    zone: str
    post_time: time
    role: str
    sheltered: bool  # no harm is done to the server itself, and nobody in it deletes their data
    people: list = field(default_factory=list)
    group: str | None = None  # a channel that its people also play in, and the bot is not in
    mend: object = None  # undoes the present harm
    harmed: list = field(default_factory=list)  # [from, until] of each
    champion: str | None = None  # a role
    had_the_role: set = field(default_factory=set)  # before the bot gave it to anyone
    has_required_2fa: bool = False  # at any time, so that the bot could not change roles
    forum: str | None = None  # where its daily goes, if not in the channel
    shares: str = "channel"
    language: str = "auto"
    first_zone: str | None = None  # once it has moved

    def day_at(self, now):
        return (datetime.fromtimestamp(now / 1000, ZoneInfo(self.zone)).date() - DAY_ZERO).days

    def instant(self, day, at):
        when = datetime.combine(DAY_ZERO + timedelta(day), at, ZoneInfo(self.zone))
        return when.timestamp() * 1000

    def earliest_post(self, day):
        moved = replace(self, zone=self.first_zone or self.zone)
        return min(town.instant(day, self.post_time) for town in (self, moved))

    def set_up(self, discord):
        settings = {"time": f"{self.post_time:%H:%M}", "timezone": self.zone, "role": self.role}
        settings |= {"shares": self.shares, "language": self.language}
        settings |= {"champion": self.champion} if self.champion else {}
        return discord.slash(
            "setup", where=self.channel, channel=self.forum or self.channel, **settings
        )

    def posts(self, rig, name):
        """The daily's messages that have this control, oldest first."""
        in_forum = [
            t["id"] for t in rig.discord.threads(self.guild) if t["parent_id"] == self.forum
        ]
        return [post for place in in_forum or [self.channel] for post in rig.showing(place, name)]


class Person:
    def __init__(self, rig, ledger, town, seed):
        self.rig, self.discord, self.ledger, self.town = rig, rig.discord, ledger, town
        self.user = next(_USERS)
        self.dice = random.Random(seed)
        self._seen_day = 0
        self.discord.installers.add(self.user)

    def slash(self, name, where=None, **options):
        return self.discord.slash(name, user=self.user, where=where or self.town.channel, **options)

    async def press(self, message, name):
        reply = await self.discord.press(message, control(message, name) or name, self.user)
        if message["channel_id"] != self.town.group or message["flags"] & EPHEMERAL:
            return reply
        with suppress(TimeoutError):  # a card is redrawn, and the answer is a follow-up
            await until(lambda: reply.follow_ups or not (reply.message and self.rig.alive), 1)
        return replace(reply, message=next(iter(reply.follow_ups), None))

    async def play(self, turns):
        for _ in range(turns):
            if self.rig.alive and self.discord.gateway.connected():
                await self._choose()

    def _choose(self):
        if (self.town.guild, self.user) in self.discord.departed:
            if self.dice.random() < 0.15:
                self.discord.departed.remove((self.town.guild, self.user))
            return self._rest()
        today = self.town.day_at(self.rig.now())
        if self._seen_day < today and self.dice.random() < 0.4:
            self._seen_day = today
            if self.dice.random() < 0.9:
                return lock_play.daily(self)
        is_rush_on = "SELECT 1 FROM rushes WHERE state = 'running' AND guild_id = ?"
        if self.rig.rows(is_rush_on, int(self.town.guild)) and self.dice.random() < 0.5:
            return rush_play.take_part(self)
        if self.dice.random() < 0.85 and (move := match_play.next_move(self)):
            return move
        pastimes = {
            match_play.open_game: 14,
            match_play.rematch: 10,
            lock_play.daily: 6,
            rush_play.take_part: 12,
            lock_play.hard: 6,
            pegs_play.daily: 6,
            lock_play.practice: 8,
            lock_play.archive: 4,
            lesson_play.learn: 4,
            lock_play.challenge: 5,
            heavy_work.review: 4,
            heavy_work.export: 2,
            Person._change_settings: 4,
            Person._look_around: 4,
            Person._leave_for_a_while: 0 if self.town.sheltered else 1.5,
            Person.delete_data: 0 if self.town.sheltered else 0.6,
            Person._rest: 48,
        }
        [pastime] = self.dice.choices(list(pastimes), list(pastimes.values()))
        return pastime(self)

    async def _rest(self):
        pass

    async def _look_around(self):
        where = self.dice.choice([None, None, self.town.group])
        await self.slash(self.dice.choice(["leaderboard", "stats", "games"]), where)

    async def _change_settings(self):
        hour, hidden = self.dice.randrange(24), self.dice.random() < 0.1
        language = self.dice.choice(["auto", *LANGUAGES])
        if hidden:
            self.ledger.have_hidden.add(self.user)
        self.discord.locales[self.user] = self.dice.choice(LOCALES)
        chosen = {"reminder": f"{hour:02}:00", "hidden": hidden, "language": language}
        stored = """SELECT 1 FROM players WHERE user_id = ? AND reminder_hour = ? AND hidden = ?
                    AND COALESCE(language, 'auto') = ?"""
        reply = await self.slash("settings", **chosen)
        self.ledger.promise_for_now(reply, "settings", stored, self.user, hour, hidden, language)

    async def _leave_for_a_while(self):
        """They solve by DM meanwhile, which is how the bot finds out."""
        away = self.town.guild, self.user
        self.discord.departed.add(away)
        self.discord.servers[self.town.guild].wearers[self.town.champion].discard(self.user)
        self.ledger.have_left.add(self.user)
        self.ledger.counts["happened: left a server"] += 1
        await lock_play.solve(self, await self.slash("daily", where=self.discord.dm(self.user)))

    async def delete_data(self):
        if not accepted(reply := await self.slash("privacy")):
            return
        asked = await self.press(reply.message, "privacy.delete")
        if not (asked.message and control(asked.message, "privacy.decide")):
            return
        self.ledger.release(self.user)
        reply = await self.press(asked.message, "privacy.decide")
        gone = "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM members WHERE user_id = ?)"
        self.ledger.promise_for_now(reply, "deletion", gone, self.user)
        if not accepted(reply):  # it may yet happen, so they come back as someone else
            self.user = next(_USERS)
            self.discord.installers.add(self.user)
            self.discord.groups.get(self.town.group, set()).add(self.user)
