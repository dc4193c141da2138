"""Servers, channels and people, and what can happen to them behind the bot's back."""

from collections import defaultdict

from tests.loopback.clock import Clock
from tests.loopback.faults import Network
from tests.loopback.gateway import Gateway
from tests.loopback.limits import Limits
from tests.loopback.messages import Messages
from tests.loopback.payloads import (
    ADMIN,
    APP,
    FORUM,
    GROUP_DM,
    PRIVATE_THREAD,
    REQUIRE_TAG,
    TEXT,
    TOKEN,
)
from tests.loopback.permissions import Server
from tests.loopback.sights import Sights
from tests.tiles import ALL_TILES


class World(Sights):
    def __init__(self, guilds, shards, now, retain):
        self.token = TOKEN
        self.clock = Clock(now)
        self.gateway = Gateway(self, shards)
        self.limits, self.network = Limits(self.clock), Network()
        self.messages = Messages(self, retain)
        self.notifications = self.messages.notifications
        self.public_bot, self.announces_threads = True, False
        self.owner_has_2fa = False
        self.user_install = False  # the portal's switch
        self.installers = set()  # users who have the app on their own account
        self.groups = {}  # group DM -> users
        self.files = self.messages.files
        self.servers, self.channels, self.commands = {}, {}, {}
        self.guilds, self.general = [], []
        self.names = {}  # user -> display name
        self.closed_dms = set()  # users
        self.departed = set()  # (server, user), for those who have left
        self.thread_members = defaultdict(set)  # thread -> users
        self._dms = {}
        self.emoji = {}  # the application's, by name
        for tile in ALL_TILES:  # as an earlier run left them
            self.add_emoji(tile.name)
        for _ in range(guilds):
            self.join()

    def add_emoji(self, name, by=APP):
        self.emoji[name] = {"id": self.clock.snowflake(), "name": name, "user": self.user(by)}
        return self.emoji[name]

    def require_2fa(self, guild, *, required=True):
        """Changes to roles then fail with 60003, unless `owner_has_2fa`."""
        self.servers[guild].requires_2fa = required
        self.announce(guild, "GUILD_UPDATE", self.guild(guild))

    def join(self, guild=None):
        """Add the bot to a new server, or again to one that it left; return the server's id."""
        guild = guild or self._new_server()
        self.servers[guild].joined = self.servers[guild].has_commands = True
        self.announce(guild, "GUILD_CREATE", self.guild(guild))
        return guild

    def add_without_bot(self, *, has_commands=True):
        """A new server. The portal's default link gives it the commands alone."""
        server = self.servers[guild := self._new_server()]
        server.joined, server.has_commands = False, has_commands
        return guild

    def add_group_dm(self, *users):
        channel = self.clock.snowflake()
        self.groups[channel] = {*users}
        named = {"name": "Friday club", "owner_id": str(users[0]), "icon": None, "flags": 0}
        self.channels[channel] = {"id": channel, "type": GROUP_DM, **named}
        return channel

    def leave(self, guild):
        self.announce(guild, "GUILD_DELETE", {"id": guild})
        self.servers[guild].joined = self.servers[guild].has_commands = False

    def set_available(self, guild, available):
        """Start or end an outage of one server."""
        self.servers[guild].available = available
        if available:
            self.announce(guild, "GUILD_CREATE", self.guild(guild) | {"unavailable": False})
        else:
            self.announce(guild, "GUILD_DELETE", {"id": guild, "unavailable": True})

    def add_role(self, guild, name="Puzzlers", *, mentionable=True):
        role_id = self.clock.snowflake()
        role = self.servers[guild].add_role(role_id, name, 0, mentionable=mentionable)
        self.announce(guild, "GUILD_ROLE_CREATE", {"guild_id": guild, "role": role})
        return role_id

    def add_champions_role(self, guild):
        """A plain role, with the bot's own moved above it and allowed to give it."""
        role_id = self.add_role(guild, "Champion")
        self.servers[guild].role_of(APP)["position"] = len(self.servers[guild].roles)
        self.set_permissions(guild, manage_roles=True, create_private_threads=True)
        return role_id

    def set_permissions(self, where, user=APP, **changes):
        """Grant or take permissions, by discord.py's names, in a whole server or one channel.

        In a channel, `user` may be a role's id, or the server's for @everyone.
        """
        if server := self.servers.get(where):
            spare_id, before = self.clock.snowflake(), self._channels_of(where)
            role = server.change_role(user, changes, spare_id)
            event = "GUILD_ROLE_CREATE" if role["id"] == spare_id else "GUILD_ROLE_UPDATE"
            self.announce(where, event, {"guild_id": where, "role": role})
            for channel in self._channels_of(where):
                if channel not in before:
                    self.announce(where, "CHANNEL_UPDATE", channel)
        else:
            channel = self.channels[where]
            self.servers[channel["guild_id"]].change_overwrite(channel, user, changes)
            self.announce(channel["guild_id"], "CHANNEL_UPDATE", self._as_sent(channel))

    def add_channel(self, guild, name="puzzles", kind=TEXT):
        channel = self._new_channel(guild, self.clock.snowflake(), name, kind)
        self.announce(guild, "CHANNEL_CREATE", self._as_sent(self.channels[channel]))
        return channel

    def add_forum(self, guild):
        return self.add_channel(guild, "forum", FORUM)

    def set_tags(self, forum, *names, moderated=(), required=True):
        """Replace all of a forum's tags."""
        plain = {"emoji_id": None, "emoji_name": None}
        tags = [
            {"id": self.clock.snowflake(), "name": name, "moderated": name in moderated, **plain}
            for name in names
        ]
        channel = self.channels[forum]
        channel |= {"available_tags": tags, "flags": REQUIRE_TAG * required}
        self.announce(channel["guild_id"], "CHANNEL_UPDATE", self._as_sent(channel))

    def add_thread(
        self, channel, name="chat", kind=PRIVATE_THREAD, owner=ADMIN, thread_id=None, **metadata
    ):
        """Its owner is its only member. The bot hears of a private one only if it can see it."""
        guild, thread_id = self.channels[channel]["guild_id"], thread_id or self.clock.snowflake()
        now = self.clock.now().isoformat()
        usual = {"archived": False, "locked": False, "auto_archive_duration": 1440}
        times = {"archive_timestamp": now, "create_timestamp": now}
        thread = self.channels[thread_id] = self.servers[guild].channels[thread_id] = {
            "id": thread_id,
            "type": kind,
            "name": name,
            "owner_id": str(owner),
            "guild_id": guild,
            "parent_id": channel,
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": usual | times | metadata,
        }
        self.thread_members[thread_id] = {int(owner)}
        if self.can_see(APP, thread):
            self.announce(guild, "THREAD_CREATE", thread | {"newly_created": True})
        return thread_id

    def delete_channel(self, channel):
        """Delete a thread, or a channel and its threads, with their messages."""
        payload = self.channels[channel]
        guild = payload["guild_id"]
        for doomed in [
            channel,
            *(t["id"] for t in self.threads(guild) if t["parent_id"] == channel),
        ]:
            for message in self.public(doomed):
                self.messages.delete(message)
            del self.channels[doomed], self.servers[guild].channels[doomed]
        event = "THREAD_DELETE" if "thread_metadata" in payload else "CHANNEL_DELETE"
        self.announce(guild, event, payload)

    def set_thread(self, thread, **metadata):
        """Set `archived` or `locked`."""
        payload = self.channels[thread]
        if metadata.get("archived"):
            metadata["archive_timestamp"] = self.clock.now().isoformat()
        payload["thread_metadata"] |= metadata
        if self.can_see(APP, payload):
            self.announce(payload["guild_id"], "THREAD_UPDATE", payload)

    def reopen(self, channel):
        """Unarchive a thread, as any activity in it does."""
        if self.channels[channel].get("thread_metadata", {}).get("archived"):
            self.set_thread(channel, archived=False)

    def say(self, channel, content="hello", user=ADMIN):
        """Post a user's message; without the message intents, the bot hears nothing."""
        self.reopen(channel)
        return self.messages.create(channel, self.user(user), {"content": content})

    def delete_message(self, message):
        """Delete a message or its id; without the message intents, the bot hears nothing."""
        self.messages.delete(self.messages[message] if isinstance(message, str) else message)

    def announce(self, guild, event, data):
        if self.servers[guild].joined:
            self.gateway.dispatch(guild, event, data)

    def _new_server(self):
        guild = str((1000 + len(self.guilds)) << 22)
        self.servers[guild] = Server(guild)
        self.guilds.append(guild)
        self.general.append(self._new_channel(guild, str(int(guild) + 1), "general", TEXT))
        return guild

    def _new_channel(self, guild, channel, name, kind):
        self.channels[channel] = self.servers[guild].channels[channel] = {
            "id": channel,
            "type": kind,
            "name": name,
            "guild_id": guild,
            "position": 0,
            "permission_overwrites": [],
            "bitrate": 64000,
            "user_limit": 0,
        }
        return channel
