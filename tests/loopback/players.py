"""What people do in a Discord client, sent to the bot as interactions."""

import asyncio
import contextlib
from collections import OrderedDict

from tests.loopback.payloads import ADMIN, APP, DM, EPHEMERAL, button, walk
from tests.loopback.permissions import IN_DMS, has
from tests.loopback.reply import AUTOCOMPLETE, COMMAND, COMPONENT, DEADLINE_S, MODAL_SUBMIT, Reply
from tests.loopback.world import World

_USER_OPTION, _CHANNEL_OPTION, _ROLE_OPTION = 6, 7, 8
_ROW, _BUTTON, _SELECT, _TEXT_INPUT, _LABEL = 1, 2, 3, 4, 18
_RECENT_TOKENS = 5000


class Players(World):
    def __init__(self, guilds, shards, now, retain):
        super().__init__(guilds, shards, now, retain)
        self.patience_s = 7  # how long past the deadline to wait for a deferred answer
        self.replies = OrderedDict()  # by token
        self.locales = {}  # by user
        self._retain = retain
        self._waiting = {}  # token -> shard, reply

    async def slash(self, name, /, user=ADMIN, where=None, **options):
        where = where or self.general[0]
        data, _ = self._command(name, options, user, where)
        return await self._interact(COMMAND, data, user, where)

    async def autocomplete(self, name, option, typed, /, user=ADMIN, where=None, **options):
        where = where or self.general[0]
        data, given = self._command(name, options | {option: typed}, user, where)
        next(o for o in given if o["name"] == option)["focused"] = True
        return await self._interact(AUTOCOMPLETE, data, user, where)

    async def click(self, message, label, user=None, where=None):
        found = button(message, label)
        if found is None or found.get("disabled"):
            raise LookupError(f"No button {label!r} to click in {message['components']}")
        return await self.press(message, found["custom_id"], user, where)

    async def press(self, message, custom_id, user=None, where=None):
        """Press a button by its id, whether or not the message still offers it."""
        data = {"custom_id": custom_id, "component_type": _BUTTON}
        return await self._use(message, data, user, where)

    async def select(self, message, custom_id, *values, user=None, where=None):
        data = {"custom_id": custom_id, "component_type": _SELECT, "values": list(values)}
        return await self._use(message, data, user, where)

    async def submit(self, reply, *values, user=None):
        """Fill the modal that `reply` opened, in order: text, or a list for a select."""
        answers = iter(values)
        components = [_filled(component, answers) for component in reply.modal["components"]]
        data = {"custom_id": reply.modal["custom_id"], "components": components}
        user = user or reply.user
        return await self._interact(MODAL_SUBMIT, data, user, reply.channel, reply.clicked)

    def abandon_disconnected(self):
        """Stop waiting for answers from shards that are gone."""
        for shard, reply in self._waiting.values():
            if not self.gateway.connected(shard):
                reply.settled.set()

    async def _use(self, message, data, user, where):
        if user is None:  # only its owner can see an ephemeral message
            is_private = message["flags"] & EPHEMERAL
            user = int(message["interaction_metadata"]["user"]["id"]) if is_private else ADMIN
        return await self._interact(COMPONENT, data, user, where or message["channel_id"], message)

    def _command(self, name, options, user, where):
        """An interaction's data, and the list of options within it."""
        top, *path = name.split()
        node, resolved = self.commands[top], {}
        data = leaf = {"id": node["id"], "name": top, "type": 1, "resolved": resolved}
        for step in path:
            node = {option["name"]: option for option in node["options"]}[step]
            leaf["options"] = [{"name": step, "type": node["type"]}]
            leaf = leaf["options"][0]
        types = {option["name"]: option["type"] for option in node.get("options", [])}
        leaf["options"] = []
        for key, value in options.items():
            key = key.removesuffix("_")
            if types[key] in (_USER_OPTION, _CHANNEL_OPTION, _ROLE_OPTION):
                value = str(value)
                for table, entry in self._resolved(types[key], value, user, where).items():
                    resolved.setdefault(table, {})[value] = entry
            leaf["options"].append({"name": key, "type": types[key], "value": value})
        return data, leaf["options"]

    def _resolved(self, kind, value, user, where):
        here = self.channels.get(where, {})
        guild = here.get("guild_id")
        if kind == _USER_OPTION:
            member = {"members": self.member(guild, value, here)} if guild else {}
            return {"users": self.user(value)} | member
        if kind == _ROLE_OPTION:
            return {"roles": self.servers[guild].roles[value]} if guild else {}
        channel = self.channels[value]
        return {"channels": channel | {"permissions": str(self.permissions(user, channel))}}

    def _can_act(self, user, channel, message):
        if channel is None or (message and message["id"] in self.messages.deleted):
            return False
        if "guild_id" not in channel:
            return self.can_see(user, channel)
        server = self.servers[channel["guild_id"]]
        permissions = server.permissions(user, channel)
        thread = channel.get("thread_metadata", {})
        is_locked = thread.get("locked")
        # The client first reopens an archived thread, as this user.
        may_reopen = has(permissions, "send_messages") or user in self.thread_members[channel["id"]]
        return (
            (server.id, user) not in self.departed
            and (may_reopen or not thread.get("archived"))
            and server.available
            and self.can_see(user, channel)
            and (message or has(permissions, "use_application_commands"))
            and (not is_locked or has(permissions, "manage_threads"))
        )

    def _owners(self, user, channel, data, message):
        """The installs that cover an interaction. With none, the client does not offer it."""
        guild, owners = channel.get("guild_id"), {}
        if channel["type"] == DM or (guild and self.servers[guild].has_commands):
            owners["0"] = guild or "0"
        if message:  # anyone may press, and the installer stays the owner
            origin = message.get("interaction_metadata", {})
            installer = origin.get("authorizing_integration_owners", {}).get("1")
        elif command := self.commands.get(data.get("name")):
            is_offered = 1 in (command.get("integration_types") or ())
            is_offered = is_offered and _context(channel) in command["contexts"]
            installer = is_offered and user in self.installers and str(user)
        else:  # a form that a command opened
            installer = user in self.installers and str(user)
        return owners | {"1": installer} if installer else owners

    async def _interact(self, kind, data, user, where, message=None):
        """Send one interaction; return once something is shown, or when waiting is hopeless."""
        reply = Reply(self.clock.snowflake(), kind, user, where, message, self.clock.time())
        channel = self.channels.get(where)
        guild = channel and channel.get("guild_id")
        shard = self.gateway.shard_of(guild)
        if self.gateway.connected(shard) and self._can_act(user, channel, message):
            reply.owners = self._owners(user, channel, data, message)
        if not reply.owners:
            await asyncio.sleep(0)  # a caller that retries in a loop must not starve the server
            return reply

        self.reopen(where)
        reply.delivered = True
        self.replies[reply.id] = reply
        if not self._retain and len(self.replies) > _RECENT_TOKENS:
            self.replies.popitem(last=False)
        payload = self._interaction(reply, data, channel)
        if self.network.delay_s:
            await asyncio.sleep(self.network.delay_s)
        self.gateway.dispatch(guild, "INTERACTION_CREATE", payload)
        self._waiting[reply.id] = shard, reply
        try:
            await _settle(reply, DEADLINE_S)
            if reply.acknowledged_s is not None and not reply.settled.is_set():
                await _settle(reply, self.patience_s)
        finally:
            del self._waiting[reply.id]
        return reply

    def _interaction(self, reply, data, channel):
        payload = {
            "id": reply.id,
            "token": reply.id,
            "application_id": APP,
            "version": 1,
            "type": reply.kind,
            "data": data,
            "channel": channel,
            "channel_id": channel["id"],
            "attachment_size_limit": 10 << 20,
            "locale": self.locales.get(reply.user, "en-US"),
            "app_permissions": str(
                self.permissions(APP, channel) if "0" in reply.owners else IN_DMS
            ),
            "context": _context(channel),
            "authorizing_integration_owners": reply.owners,
        }
        if guild := channel.get("guild_id"):
            member, locale = self.member(guild, reply.user, channel), self.servers[guild].locale
            payload |= {"guild_id": guild, "guild_locale": locale, "member": member}
            payload["guild"] = {"id": guild, "locale": locale, "features": []}
        else:
            payload["user"] = self.user(reply.user)
        if reply.clicked:
            payload["message"] = reply.clicked
        return payload


def _context(channel):
    return 0 if "guild_id" in channel else 1 if channel["type"] == DM else 2


async def _settle(reply, seconds):
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await reply.settled.wait()


def _filled(component, answers):
    """A modal's component as it is submitted; inputs past the last answer keep their defaults."""
    filled = {key: component[key] for key in ("type", "id", "custom_id") if key in component}
    if component["type"] == _ROW:
        filled["components"] = [_filled(child, answers) for child in component["components"]]
    elif component["type"] == _LABEL:
        filled["component"] = _filled(component["component"], answers)
    elif component["type"] == _TEXT_INPUT:
        filled["value"] = next(answers, component.get("value") or "")
    elif "custom_id" in component:
        defaults = [option["value"] for option in walk(component) if option.get("default") is True]
        answer = next(answers, defaults)
        if component["type"] == _SELECT and isinstance(answer, str):
            answer = [answer]
        filled["values" if isinstance(answer, list) else "value"] = answer
    return filled
