"""The gateway: a session for each shard, which outlives its socket so that it can resume."""

import asyncio
import contextlib
import copy
import json
from collections import deque

from aiohttp import WSMsgType, web

from tests.loopback.payloads import APP

_HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11
_REPLAYED = 5000  # the latest events, interactions among them


class Connection:
    """A socket whose frames leave in order, sent without awaiting."""

    def __init__(self, socket, transport):
        self.socket, self.transport = socket, transport
        self._outbox = asyncio.Queue()
        self.writer = asyncio.create_task(self._write())

    def send(self, packet):
        self.send_frame(json.dumps(packet))

    def send_frame(self, frame):
        # Text frames are fine although the client asks for compression.
        self._outbox.put_nowait(frame)

    async def _write(self):
        with contextlib.suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self._outbox.get())


class Session:
    def __init__(self, session_id, connection):
        self.id, self.connection = session_id, connection
        self.sequence = 0
        self.replayable = deque(maxlen=_REPLAYED)  # sequence numbers, and frames as they were

    def dispatch(self, event, data, *, replay=False):
        self.sequence += 1
        frame = json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data})
        if replay:
            self.replayable.append((self.sequence, frame))
        if self.connection:
            self.connection.send_frame(frame)


class Gateway:
    def __init__(self, world, shards):
        self.shards = shards
        self.url = None
        self.identifies = self.resumes = 0
        self.session_start_limit = {
            "total": 1000,
            "remaining": 1000,
            "reset_after": 86_400_000,
            "max_concurrency": 1,
        }
        self._world = world
        self._sessions = {}
        self._held = None

    def shard_of(self, guild):
        """The shard of a server; DMs, which have none, go to shard 0."""
        return (int(guild or 0) >> 22) % self.shards

    def connected(self, shard=0):
        return shard in self._sessions and self._sessions[shard].connection is not None

    def dispatch(self, guild, event, data):
        if self._held is not None:
            self._held.append((guild, event, copy.deepcopy(data)))
        elif session := self._sessions.get(self.shard_of(guild)):
            session.dispatch(event, data, replay=True)

    @contextlib.contextmanager
    def lagging(self):
        """Events leave only when the block ends. After a `drop` within it, they are replayed."""
        held = self._held = []
        try:
            yield
        finally:
            self._held = None
            for event in held:
                self.dispatch(*event)

    def drop(self, shard=0, *, resumable=True):
        """Cut a shard's connection; unless resumable, its session and missed events are lost."""
        if not self.connected(shard):
            return
        session = self._sessions[shard] if resumable else self._sessions.pop(shard)
        connection, session.connection = session.connection, None
        connection.transport.abort()

    async def serve(self, request):
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        connection = Connection(socket, request.transport)
        connection.send({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                await self._receive(connection, frame.json())
        finally:
            connection.writer.cancel()
            for session in self._sessions.values():
                if session.connection is connection:
                    session.connection = None
        return socket

    async def _receive(self, connection, packet):
        operation, data = packet["op"], packet.get("d")
        if operation == _HEARTBEAT:
            connection.send({"op": _HEARTBEAT_ACK})
        elif operation in (_IDENTIFY, _RESUME) and data["token"] != self._world.token:
            await connection.socket.close(code=4004)
        elif operation == _IDENTIFY:
            self._identify(connection, *data.get("shard", (0, 1)))
        elif operation == _RESUME:
            self._resume(connection, data["session_id"], data["seq"])

    def _identify(self, connection, shard, count):
        self.shards = count  # as on Discord, the bot chooses
        self.identifies += 1
        self.session_start_limit["remaining"] = max(0, self.session_start_limit["remaining"] - 1)
        session = self._sessions[shard] = Session(str(self.identifies), connection)
        world = self._world
        servers = [s for s in world.servers.values() if s.joined and self.shard_of(s.id) == shard]
        ready = {
            "user": world.user(APP),
            "application": {"id": APP, "flags": 0},
            "shard": [shard, count],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "guilds": [{"id": server.id, "unavailable": True} for server in servers],
        }
        session.dispatch("READY", ready)
        for server in servers:
            if server.available:
                session.dispatch("GUILD_CREATE", world.guild(server.id) | {"unavailable": False})

    def _resume(self, connection, session_id, seen):
        session = next((s for s in self._sessions.values() if s.id == session_id), None)
        if session is None:
            connection.send({"op": _INVALID_SESSION, "d": False})
            return
        self.resumes += 1
        session.connection = connection
        for sequence, frame in session.replayable:
            if sequence > seen:
                connection.send_frame(frame)
        session.dispatch("RESUMED", {})
