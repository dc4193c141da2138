"""A pretend Discord server, with the real bot in it and some weeks of past play."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from msgspec import Struct
from msgspec.structs import replace
from simcord import ChannelHandle, GuildHandle, MemberActor
from simcord.backend.access import can_access_channel
from simcord.backend.cdn import CDN_BASE

from bot.app.context import wall_clock
from bot.assembly import open_app
from bot.core.config import Settings
from bot.core.jobs import Shards
from bot.core.tiles import Tile
from bot.core.time import SECOND, Clock
from bot.demo.cast import CAST, NEWCOMER
from bot.demo.groups import disguise
from bot.demo.history import History
from bot.demo.rivals import SECONDS, Rivals
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service import preferences
from bot.features.admin import service as admin
from bot.features.matches.rules.game import Venue
from bot.gateway.client import Codebreaker

SETTLE_SECONDS = 30
TOPIC = f"Press Play, try /learn, or type / for the commands. {CAST[0].name} is the admin."
FORUM_SERVER = "The Boathouse"
TRY_IN_A_GROUP = "Try /duel, /round, /daily and /leaderboard."


class DemoServer(Struct, frozen=True):
    env: simcord.Env
    bot: Codebreaker
    channels: list[ChannelHandle]  # the first has the daily post
    players: list[MemberActor]
    forum: ChannelHandle  # in a second server, whose daily post goes there
    forum_members: list[MemberActor]  # the same people as `players`
    rivals: Rivals
    pictures: dict[str, tuple[str, bytes]]  # of the tiles, by address: simcord keeps no upload

    def rooms(self) -> list[ChannelHandle]:
        """The channels, and then their threads and the forum's posts, newest first."""
        threads = [thread for channel in (*self.channels, self.forum) for thread in channel.threads]
        return [*self.channels, *sorted(threads, key=lambda thread: -thread.id)]

    def viewers(self, room: ChannelHandle) -> list[MemberActor]:
        """The players who can see a channel, a thread or a DM."""
        is_post = room.id in (post.id for post in self.forum.threads)
        players = self.forum_members if is_post else self.players
        return [player for player in players if can_access_channel(self.env, room.id, player)]

    async def speak(self, code: str) -> None:
        """Sets the language of the servers and of every player."""
        app, guild_id = self.bot.app, self.players[0].guild.id
        for each in (guild_id, self.forum_members[0].guild.id):
            await admin.configure(app, each, partial(replace, language=code))
        for player in self.players:
            who = Caller(player.id, player.name, guild_id)
            await preferences.change(app, who, partial(replace, chosen_language=code))

    async def catch_up_clock(self) -> None:
        """Moves simcord's clock, which otherwise stands still, up to the bot's."""
        behind = self.bot.app.now() / SECOND - self.env.now().timestamp()
        await self.env.advance_time(max(0, behind))


@asynccontextmanager
async def open_server(clock: Clock = wall_clock) -> AsyncIterator[DemoServer]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="codebreaker-demo-")))
        settings = Settings(database=str(folder / "demo.db"))  # none of them the operator's
        bot = Codebreaker(await stack.enter_async_context(open_app(settings, clock)), Shards())
        env = simcord.Env(bot, settle_timeout=SETTLE_SECONDS)
        env.backend.bot_user.name = "Codebreaker"
        await env.start()
        stack.push_async_callback(env.shutdown)
        stack.push_async_callback(bot.sweeper.stop)
        server = await _populate(env, bot)
        racing = asyncio.create_task(server.rivals.keep_playing())
        stack.push_async_callback(asyncio.wait, [racing])
        stack.callback(racing.cancel)
        yield server


async def _tiles(env: simcord.Env, bot: Codebreaker) -> dict[str, tuple[str, bytes]]:
    """Uploads the tiles, and gives their pictures."""
    with env.time_context():
        await bot.tiles.refresh()
    ids = bot.tiles.shown.ids
    return {
        f"{CDN_BASE}/emojis/{ids[name]}.png": (f"{name}.png", draw())
        for name, draw in bot.app.extensions(Tile)
    }


def _forum(env: simcord.Env, players: list[MemberActor]) -> tuple[ChannelHandle, list[MemberActor]]:
    """A forum in a server of its own, since a server has one daily post, and its members."""
    guild, (manager, *others) = env.create_guild(FORUM_SERVER), players
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    members = [guild.add_member(manager.user, roles=[admins])]
    members += (guild.add_member(player.user) for player in others)
    return guild.create_forum_channel("daily-forum"), members


async def _groups(env: simcord.Env, bot: Codebreaker, guild: GuildHandle) -> list[ChannelHandle]:
    """Two channels that stand for places where only the players have the app."""
    group_dm = guild.create_text_channel("group-dm", topic=f"A group DM. {TRY_IN_A_GROUP}")
    no_bot = guild.create_text_channel(
        "no-bot", topic=f"A server without the bot. {TRY_IN_A_GROUP}"
    )
    bot.offer_to_people(True)  # simcord's application has no User Install switch
    disguise(env, group_dm, as_group_dm=True)
    disguise(env, no_bot, as_group_dm=False)
    for command in await bot.tree.fetch_commands():
        if command.default_member_permissions:  # an admin's, which no user install brings
            guild.set_command_permissions(command, {group_dm: False, no_bot: False})
    return [group_dm, no_bot]


async def _populate(env: simcord.Env, bot: Codebreaker) -> DemoServer:
    guild = env.create_guild("The Riverbank")
    general = guild.create_text_channel("general")  # first, so that the bot's welcome lands here
    puzzles = guild.create_text_channel("puzzles", topic=TOPIC)
    managing = discord.Permissions(manage_guild=True, manage_roles=True)
    admins = guild.create_role("Admins", permissions=managing)
    champion = guild.create_role("Champion")  # each new role is the lowest
    players = [
        guild.add_member(env.create_user(who.name), roles=[admins] if who is CAST[0] else [])
        for who in CAST
    ]
    newcomer = guild.add_member(env.create_user(NEWCOMER))
    simulated = (guild.add_member(env.create_user(name)) for name in SECONDS)
    racers = [Caller(member.id, member.name, guild.id) for member in simulated]
    rivals = Rivals(bot.app, racers, [puzzles.id, general.id])
    everyone, tiles = [*players, newcomer], await _tiles(env, bot)
    forum, members = _forum(env, everyone)
    channels = [puzzles, general, *await _groups(env, bot, guild)]
    server = DemoServer(env, bot, channels, everyone, forum, members, rivals, tiles)
    await env.settle()
    with env.time_context():  # simcord reports a new server as an old one coming back
        for greet in bot.extra_events["on_guild_join"]:
            await greet(bot.get_guild(guild.id))
    await server.catch_up_clock()

    callers = [Caller(player.id, player.name, guild.id) for player in players]
    await History(bot.app, callers, Venue(guild.id, puzzles.id)).play()
    # Posting at midnight means that today's post is there at any hour.
    posting = partial(replace, channel_id=puzzles.id, post_time=time())
    set_up = partial(posting, champion_role_id=champion.id, champion_set_by=players[0].id)
    await admin.configure(bot.app, guild.id, set_up)
    await admin.configure(bot.app, members[0].guild.id, partial(posting, channel_id=forum.id))
    # Started out here, since simcord would wait for ever on a timer of the bot's own.
    with env.time_context():
        bot.sweeper.start()
        bot.sweeper.sweep()
        await bot.sweeper.idle()
    await env.settle()
    return server
