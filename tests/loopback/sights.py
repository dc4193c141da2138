"""What can be seen of the world: by a test, by a user, and in the payloads sent to the bot."""

from string import ascii_lowercase

from discord import Permissions

from tests.loopback.payloads import (
    ADMIN,
    APP,
    DM,
    EPHEMERAL,
    OBFUSCATED,
    PRIVATE_THREAD,
)
from tests.loopback.permissions import IN_DMS, has


class Sights:
    """The half of `World` that reads its state."""

    def public(self, channel=None):
        """The messages that everyone can see, oldest first."""
        if channel is None:
            return [m for m in self.messages.values() if not m["flags"] & EPHEMERAL]
        return list(self.messages.by_channel[channel].values())

    def threads(self, guild=None):
        channels = self.servers[guild].channels if guild else self.channels
        return [channel for channel in channels.values() if "thread_metadata" in channel]

    def dm(self, user):
        """The channel between the bot and a user."""
        if int(user) not in self._dms:
            channel = self._dms[int(user)] = self.clock.snowflake()
            self.channels[channel] = {"id": channel, "type": DM, "recipients": [self.user(user)]}
        return self._dms[int(user)]

    def has_bot(self, channel):
        """Anywhere else it may answer interactions, and do nothing more."""
        if "guild_id" in channel:
            return self.servers[channel["guild_id"]].joined
        return channel["type"] == DM

    def permissions(self, user, channel):
        if "guild_id" not in channel:
            return IN_DMS
        return self.servers[channel["guild_id"]].permissions(user, channel)

    def can_see(self, user, channel):
        if "guild_id" not in channel:
            return channel["type"] == DM or int(user) in self.groups[channel["id"]]
        permissions = self.permissions(user, channel)
        if channel["type"] == PRIVATE_THREAD and not has(permissions, "manage_threads"):
            invited = int(user) in self.thread_members[channel["id"]]
            return invited and has(permissions, "view_channel")
        return has(permissions, "view_channel")

    def shares_a_server(self, user):
        return any(
            s.joined and (s.id, int(user)) not in self.departed for s in self.servers.values()
        )

    # Payloads

    def user(self, user):
        name = self.names.get(int(user)) or f"player-{ascii_lowercase[int(user) % 26]}"
        payload = {"id": str(user), "username": name, "global_name": name, "discriminator": "0"}
        return payload | {"avatar": None, "bot": str(user) == APP}

    def member(self, guild, user, channel=None):
        server = self.servers[guild]
        member = {"user": self.user(user), "roles": server.roles_of(user), "flags": 0}
        if channel:
            member["permissions"] = str(server.permissions(user, channel))
        return member

    def guild(self, guild):
        server = self.servers[guild]
        return {
            "id": guild,
            "name": "Test",
            "member_count": 2,
            "owner_id": str(ADMIN),
            "members": [self.member(guild, APP)],
            "roles": list(server.roles.values()),
            "mfa_level": int(server.requires_2fa),
            "channels": self._channels_of(guild),
            "threads": [
                thread
                for thread in self.threads(guild)
                if not thread["thread_metadata"]["archived"] and self.can_see(APP, thread)
            ],
        }

    def _channels_of(self, guild):
        channels = self.servers[guild].channels.values()
        return [self._as_sent(channel) for channel in channels if "thread_metadata" not in channel]

    def _as_sent(self, channel):
        """The gateway hides the name and overwrites of a channel that the bot cannot view."""
        if self.can_see(APP, channel):
            return channel
        view = str(Permissions(view_channel=True).value)
        denial = {"id": channel["guild_id"], "type": 0, "allow": "0", "deny": view}
        hidden = {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [denial]}
        return channel | hidden
