"""A server with the bot in it, driven the way that people use it."""

import re
from enum import Enum
from functools import lru_cache
from itertools import permutations, product
from string import digits
from unittest.mock import patch

import discord
from simcord.results import ResponseMessage

from bot.core.jobs import Shards
from bot.core.time import SECOND
from bot.demo.groups import disguise
from bot.gateway.client import Codebreaker
from tests.clock import at
from tests.loopback import walk
from tests.refusals import explains
from tests.tiles import ALL_TILES, label_of, spelt

LABELS = {
    "Nothing is correct": (0, 0),
    "1 correct and well placed": (1, 0),
    "2 correct and well placed": (2, 0),
    "1 correct but misplaced": (0, 1),
    "2 correct but misplaced": (0, 2),
    "1 well placed, 1 misplaced": (1, 1),
    "1 well placed, 2 misplaced": (1, 2),
    "2 well placed, 1 misplaced": (2, 1),
}


def clues_in(text):
    row = rf"(?m)^(?:-# )?(\d(?:[ \u200a]?\d){{2,4}}):? ({'|'.join(LABELS)})$"
    found = re.findall(row, plain(text))
    return [("".join(guess.split()), LABELS[label]) for guess, label in found]


def dial_in(text):
    found = re.search(r"(?m)^# (.*)", spelt(text))
    return found and "".join(found[1].split()).replace("＿", "?")


def plain(text):
    return re.sub(r"(`[^`]*`)|__", r"\1", spelt(text)).translate(dict.fromkeys(b"*`~"))


def candidates(text):
    """Every code of the right shape, each with whether it fits the clues, twist and rules shown."""
    rules = tuple(re.findall(r"(?m)^(?:-# )?📐 (.*)", plain(text)))
    twist = re.search(r"(?m)^(?:-# )?🌀 (\w+)", plain(text))
    return _graded(tuple(clues_in(text)), twist and twist[1], rules)


@lru_cache(32)
def _graded(clues, twist, rules):
    def fits(code, guess, verdict):
        placed = sum(a == b for a, b in zip(code, guess, strict=True))
        return (placed, len(set(code) & set(guess)) - placed) == verdict

    def opens(code):
        if twist == "Liar":
            return sum(not fits(code, *clue) for clue in clues) == 1
        return all(fits(code, *clue) for clue in clues) and all(_obeys(code, r) for r in rules)

    length = len(clues[0][0])
    codes = product(digits, repeat=length) if twist == "Repeats" else permutations(digits, length)
    return [(code, opens(code)) for code in map("".join, codes)]


def _obeys(code, rule):
    named = [int(code[int(place) - 1]) for place in re.findall(r"(\d)\w\w digit", rule)]
    if ">" in rule:
        return named[0] > named[1]
    if "=" in rule:
        return sum(named or map(int, code)) == int(rule.split("=")[1])
    return sum(int(digit) % 2 == 0 for digit in code) == int(rule.split()[1])


def solution(text):
    [code] = [code for code, fits in candidates(text) if fits]
    return code


def wrong_codes(text):
    return (code for code, fits in candidates(text) if not fits)


class Seen:
    """A message as it stands now."""

    def __init__(self, world, channel_id, message_id):
        self._stored = world.env.backend.get_message(channel_id, message_id)
        self.handle = ResponseMessage(world.env, self._stored)
        self.id, self.channel_id = message_id, channel_id

    def _parts(self, kind):
        return [part for part in walk(self._stored.components) if part.get("type") == kind]

    @property
    def text(self):
        return self._stored.content or "\n".join(part["content"] for part in self._parts(10))

    @property
    def buttons(self):
        return [label_of(part) for part in self._parts(2) if not part.get("disabled")]

    @property
    def tile_keys(self):
        """The ids of the buttons that show only a tile, by its digit or letter."""
        return {label_of(key): key["custom_id"] for key in self._parts(2) if "label" not in key}

    @property
    def main(self):
        return [label_of(part) for part in self._parts(2) if part["style"] == 1]

    @property
    def dial(self):
        return dial_in(self.text)

    @property
    def winner(self):
        found = re.search(r"(\w+) wins\b", plain(self.text))
        return found and found[1]

    @property
    def streak(self):
        found = re.search(r"Streak (\d+)", plain(self.text))
        return found and int(found[1])

    @property
    def selects(self):
        return {part["placeholder"]: part for part in self._parts(3)}

    @property
    def ids(self):
        return [part["custom_id"] for part in walk(self._stored.components) if "custom_id" in part]

    @property
    def controls(self):
        """The names of those that can be used, such as "lock.hint"."""
        usable = (part for part in walk(self._stored.components) if not part.get("disabled"))
        return [part["custom_id"].partition(":")[0] for part in usable if "custom_id" in part]

    @property
    def links(self):
        return [part["url"] for part in self._parts(2) if "url" in part]

    @property
    def pictures(self):
        return [item["description"] for part in self._parts(12) for item in part["items"]]

    @property
    def words(self):
        """All that is read on it, in any component."""
        parts, keys = [*walk(self._stored.components)], ("label", "placeholder", "description")
        parts += [
            each for part in parts for each in (*part.get("options", ()), *part.get("items", ()))
        ]
        return "\n".join(
            [self.text, *(part[key] for part in parts for key in keys if part.get(key))]
        )

    @property
    def private(self):
        return self.handle.ephemeral

    def chosen(self, placeholder):
        return [o["value"] for o in self.selects[placeholder]["options"] if o.get("default")]

    def __contains__(self, meant):
        """Takes words, or the reason for a refusal, which holds however that is worded."""
        return explains(self.text, meant) if isinstance(meant, Enum) else meant in plain(self.text)

    def __repr__(self):
        return f"<{self.text!r} {self.buttons}>"


class Person:
    def __init__(self, world, user, member, channel):
        self.world, self.user, self.member, self.channel = world, user, member, channel
        self.id = user.id

    def inside(self, channel):
        return Person(self.world, self.user, self.member, channel)

    @property
    def in_dm(self):
        return Person(self.world, self.user, self.user, None)

    async def slash(self, name, /, **options):
        options = {k: v.member if isinstance(v, Person) else v for k, v in options.items()}
        where = (self.channel,) if self.channel else ()
        return self._answer(await self.member.slash(*where, name, **options))

    async def use(self, message, control):
        """Presses by the start of an id, such as "lock.hint", so in any language."""
        chosen = next(each for each in message.ids if f"{each}:".startswith(f"{control}:"))
        return self._answer(await self.member.click(message.handle, custom_id=chosen))

    async def press(self, message, label):
        if key := message.tile_keys.get(label):
            return self._answer(await self.member.click(message.handle, custom_id=key))
        return self._answer(await self.member.click(message.handle, label=label))

    async def more(self, result):
        """The result of a lock, with the buttons behind its More."""
        return await self.use(result, "lock.more")

    async def detailed_stats(self, **options):
        return await self.use(await self.slash("stats", **options), "stats.turn")

    async def choose(self, message, placeholder, *values):
        control = message.selects[placeholder]["custom_id"]
        values = [str(value) for value in values]
        return self._answer(await self.member.select(message.handle, values, custom_id=control))

    async def pick(self, message, chosen):
        """From Discord's own list of roles or channels."""
        return self._answer(
            await self.member.select(message.handle, [chosen], custom_id=message.ids[0])
        )

    async def submit(self, modal, text):
        return self._answer(await self.member.submit_modal(modal, {"text": text}))

    async def paste(self, lock):
        return await self.submit(await self.slash("solve"), lock)

    async def share(self, solved):
        """Gives the public line, or None if the press posted nothing."""
        before = len(self.world.public(self.channel))
        await self.use(solved, "lock.share")
        return next(iter(self.world.public(self.channel)[before:]), None)

    async def delete_data(self):
        asked = await self.use(await self.slash("privacy"), "privacy.delete")
        return await self.press(asked, "Delete everything")

    async def solve(self, board=None, *, seconds=5, wrong=0):
        board = board or await self.slash("daily")
        for _, code in zip(range(wrong), wrong_codes(board.text), strict=False):
            await self.slash("guess", code=code)
        await self.world.wait(seconds * SECOND, sweep=False)
        return await self.slash("guess", code=solution(board.text))

    def _answer(self, result):
        assert result.acknowledged
        if result.modal:
            return result
        shown = (result.followups or [result.response])[-1]
        return Seen(self.world, shown.channel_id, shown.id)


def jobs_held(bot):
    """simcord gives a start five seconds, in which a busy machine cannot also make a backup."""
    return patch.object(bot.sweeper, "sweep")


class World:
    def __init__(self, env, app, clock):
        self.env, self.app, self.clock = env, app, clock
        self.locales = {}  # by user
        self.guild, self.channel, self.admin = self.new_server()
        self.ann, self.bob, self.cat = map(self.join, ("Ann", "Bob", "Cat"))

    def localised(self, build_interaction):
        """simcord's people all have their Discord in English."""

        def build(*args, **named):
            record, payload = build_interaction(*args, **named)
            return record, payload | {"locale": self.locales.get(named["user_id"], "en-US")}

        return build

    async def speak(self, locale):
        """Everyone's Discord, and the server's own, is in this language from now on."""
        self.locales |= dict.fromkeys(self.env.backend.users, locale)
        self.env.backend.edit_guild(self.guild.id, {"preferred_locale": locale})
        await self.env.settle()

    async def upload_tiles(self):
        """As an earlier run would have, which spares the test from drawing them."""
        for tile in ALL_TILES:
            self.env.backend.create_application_emoji(tile.name)
        with self.env.time_context():
            await self.env.bot.tiles.refresh()

    def new_server(self):
        guild = self.env.create_guild()
        channel = guild.create_text_channel("puzzles")
        managers = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        user = self.env.create_user("Admin")
        return guild, channel, Person(self, user, guild.add_member(user, roles=[managers]), channel)

    def new_group(self, *people, as_group_dm=True):
        """A place that the bot is not in, and these people in it."""
        channel = self.guild.create_text_channel("group")
        disguise(self.env, channel, as_group_dm=as_group_dm)
        return channel, *(person.inside(channel) for person in people)

    def join(self, who, guild=None, channel=None):
        user = who.user if isinstance(who, Person) else self.env.create_user(who)
        return Person(self, user, (guild or self.guild).add_member(user), channel or self.channel)

    async def open_to_all(self, name):
        [command] = [c for c in await self.env.bot.tree.fetch_commands() if c.name == name]
        self.guild.set_command_permissions(command, {self.guild.default_role: True})

    def public(self, channel=None):
        channel = channel or self.channel
        ours = (m for m in channel.history() if m.components and not m.flags.ephemeral)
        return [Seen(self, channel.id, message.id) for message in ours]

    def posts(self, channel=None):
        both = {"lock.play", "lock.hard"}
        return [seen for seen in self.public(channel) if both <= {*seen.controls}]

    def sent(self, methods=("POST", "PATCH")):
        """The body of every message that was sent or edited."""
        bodies = (request.json for request in self.env.http_requests if request.method in methods)
        return [body.get("data", body) for body in bodies if isinstance(body, dict)]

    def pings(self):
        assert not [body for body in self.sent() if body.get("allowed_mentions", {}).get("parse")]
        allowed = [body.get("allowed_mentions") for body in self.sent(["POST"])]
        return [
            int(who) for a in allowed if a for who in (*a.get("users", ()), *a.get("roles", ()))
        ]

    async def column(self, sql):
        async with self.app.db.read() as tx:
            return await tx.column(sql)

    async def sweep(self):
        with self.env.time_context():
            self.env.bot.sweeper.sweep()
            await self.env.bot.sweeper.idle()
        await self.env.settle()

    async def wait(self, duration, *, sweep=True):
        """Time passes with the bot up."""
        await self.env.settle()
        self.clock.now += duration
        async with self.app.db.write() as tx:
            await tx.run("UPDATE heartbeats SET seen_at = ?", self.clock.now)
        if sweep:
            await self.sweep()

    async def until(self, when, zone="UTC"):
        assert at(when, zone) >= self.clock.now
        await self.wait(at(when, zone) - self.clock.now)

    async def restart(self, down_for=0):
        await self.env.settle()
        self.clock.now += down_for
        with jobs_held(bot := Codebreaker(self.app, Shards())):
            await self.env.restart_bot(bot)
        await self.sweep()
