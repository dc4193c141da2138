"""A server's roles and channels, and who may do what in them."""

from collections import defaultdict

from discord import Permissions

from tests.loopback.payloads import ADMIN, APP

EVERYTHING, INVITE = (1 << 53) - 1, 309237763072
MEMBER = 311385246784 | Permissions(use_external_apps=True).value
IN_DMS = Permissions(embed_links=True, attach_files=True, mention_everyone=True).value
_ROLE, _MEMBER = 0, 1  # whom an overwrite is for
_BITS = Permissions.VALID_FLAGS
_OF_CHANNELS = Permissions.all_channel().value


def has(permissions, name):
    return bool(permissions & _BITS[name])


def _split(changes):
    """The bits that `name=True` grants and those that `name=False` takes away."""
    changed = Permissions(**changes).value, Permissions(**dict.fromkeys(changes, True)).value
    return changed[0], changed[1] & ~changed[0]


class Server:
    """Everyone holds one role and @everyone grants nothing, so any permission can be taken away."""

    def __init__(self, guild):
        self.id = guild
        self.joined = self.has_commands = self.available = True
        self.requires_2fa = False
        self.locale = "en-US"
        self.hushes_apps = False  # replies turn private, though no permission says that they will
        self.forbidden_words = {}  # as in a Discovery server: each with the code that refuses it
        self.most_active_threads = 1000
        self.crowded_roles = set()  # too large for all their members to be added to a thread
        self.channels = {}  # threads too
        self.roles = {}
        self.wearers = defaultdict(set)  # by role: those who were given it, besides their one
        self.add_role(guild, "@everyone", 0)
        self._members_role = self.add_role(str(int(guild) + 2), "Members", MEMBER)
        self._own_roles = {APP: self.add_role(str(int(guild) + 3), "Bot", INVITE)}

    def add_role(self, role_id, name, permissions, *, mentionable=False):
        role = {"id": role_id, "name": name, "permissions": str(permissions)}
        self.roles[role_id] = role | {"position": len(self.roles), "mentionable": mentionable}
        return self.roles[role_id]

    def role_of(self, user):
        return self._own_roles.get(str(user), self._members_role)

    def roles_of(self, user):
        given = [role for role, wearers in self.wearers.items() if int(user) in wearers]
        return [self.role_of(user)["id"], *given]

    def change_role(self, user, changes, spare_id):
        """Change the user's own role, made with `spare_id` if need be; return it."""
        if str(user) not in self._own_roles:
            self._own_roles[str(user)] = self.add_role(spare_id, f"Role of {user}", MEMBER)
        role, (granted, taken) = self.role_of(user), _split(changes)
        role["permissions"] = str(int(role["permissions"]) & ~taken | granted)
        return role

    def change_overwrite(self, channel, user, changes):
        overwrite, (granted, taken) = _overwrite(channel, user), _split(changes)
        if overwrite is None:
            kind = _ROLE if str(user) in self.roles else _MEMBER
            overwrite = {"id": str(user), "type": kind, "allow": "0", "deny": "0"}
            channel["permission_overwrites"].append(overwrite)
        overwrite["allow"] = str(int(overwrite["allow"]) & ~taken | granted)
        overwrite["deny"] = str(int(overwrite["deny"]) & ~granted | taken)

    def permissions(self, user, channel):
        permissions = int(self.role_of(user)["permissions"])
        if int(user) == ADMIN or has(permissions, "administrator"):
            return EVERYTHING
        if "thread_metadata" in channel:
            channel = self.channels[channel["parent_id"]]
        for holders in ([self.id], self.roles_of(user), [user]):
            overwrites = [found for holder in holders if (found := _overwrite(channel, holder))]
            for overwrite in overwrites:
                permissions &= ~int(overwrite["deny"])
            for overwrite in overwrites:
                permissions |= int(overwrite["allow"])
        return permissions if has(permissions, "view_channel") else permissions & ~_OF_CHANNELS


def _overwrite(channel, user):
    return next((o for o in channel["permission_overwrites"] if o["id"] == str(user)), None)
