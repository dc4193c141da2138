"""The HTTP server: it records each request, applies any fault, and hands it to its route."""

import asyncio
import contextlib
import inspect
import time
from collections import Counter
from email.utils import formatdate
from functools import partial

import orjson
from aiohttp import web

from tests.loopback import account_routes, channel_routes, interaction_routes, thread_routes
from tests.loopback.faults import Faults, GlobalLimit
from tests.loopback.payloads import ApiError
from tests.loopback.players import Players
from tests.loopback.process import BotProcess
from tests.loopback.routing import Call, Request, Routes

_ROUTES = Routes(
    [*interaction_routes.route, *channel_routes.route, *thread_routes.route, *account_routes.route]
)
# discord.py parses only this exact content type, and retries a 429 only if it has Via.
_HEADERS = {"Content-Type": "application/json", "Via": "1.1 loopback"}


async def until(condition, within_s=60):
    """The first true value of `condition()`, or TimeoutError."""
    deadline = time.monotonic() + within_s
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still false after {within_s} s")
        await asyncio.sleep(0.01)
    return value


class Discord(Players):
    def __init__(self, guilds=1, shards=1, *, now=None, seed=0, record=True, retain=True):
        super().__init__(guilds, shards, now, retain)
        self.record = record
        self.requests, self.unknown = [], []
        self.statuses = Counter()
        self.faults = Faults(seed)
        self.global_limit = GlobalLimit()
        self._processes = set()
        self._bugs = []

    async def __aenter__(self):
        self._runner = web.ServerRunner(
            web.Server(self._handle, access_log=None), shutdown_timeout=0.2
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        self.messages.cdn_url = f"http://127.0.0.1:{self.port}/cdn"
        return self

    async def __aexit__(self, *_):
        for process in list(self._processes):
            process.kill()
            await process.wait()
        await self._runner.cleanup()
        self.clock.close()
        if self._bugs:  # or a broken route or hook would pass for one of Discord's own 500s
            raise self._bugs[0]

    async def start(self, entry, *args, wait=True, **options):
        """Run `module:function` as its own process, until it is stopped or the server closes."""
        process = await BotProcess.start(self.port, self.clock, entry, *args, **options)
        self._processes.add(process)
        process.ended.add_done_callback(lambda _: self._mourn(process))
        if wait:
            await process.ready()
        return process

    @contextlib.asynccontextmanager
    async def bot(self, entry, *args, **options):
        """As `start`, and the process is killed outright when the block ends."""
        process = await self.start(entry, *args, **options)
        try:
            yield process
        finally:
            process.kill()
            await process.wait()

    def release(self):
        """Forget recorded requests, files, ephemeral messages and the tokens of shown replies."""
        self.requests.clear()
        self.messages.release()
        for token in [t for t, reply in self.replies.items() if reply.settled.is_set()]:
            del self.replies[token]

    def _mourn(self, process):
        self._processes.discard(process)
        # Its last requests may still be in the sockets.
        asyncio.get_running_loop().call_later(0.05, self.abandon_disconnected)

    async def _handle(self, http):
        if http.path == "/gateway":
            return await self.gateway.serve(http)
        if http.path.startswith("/cdn/"):
            content = self.messages.cdn.get(http.path.split("/")[2])
            return web.Response(body=content, status=404 if content is None else 200)
        try:
            body, uploads = await _read(http)
        except (ConnectionError, ValueError):  # the bot died in mid-request
            return web.Response(status=400)
        request = Request(http.method, http.path.removeprefix("/api/v10"), body)
        if self.record:
            self.requests.append(request)
        if seconds := self.network.seconds_to_send(uploads):
            await asyncio.sleep(seconds)
        try:
            response = await self._answer(http, request, Call(self, body, uploads, http.query))
        except Exception as bug:
            self._bugs.append(bug)
            raise
        self.statuses[response.status] += 1
        response.headers["Date"] = formatdate(self.clock.time(), usegmt=True)
        if self.network.delay_s:
            await asyncio.sleep(self.network.delay_s)
        return response

    async def _answer(self, http, request, call):
        if request.path == "/gateway":  # it needs no token, and counts against no bot's limit
            return _json({"url": self.gateway.url})
        if not request.path.startswith(("/interactions/", "/webhooks/")):
            if http.headers.get("Authorization") != f"Bot {self.token}":
                return _error(ApiError(401, 0, "401: Unauthorized"))
            if wait_s := self.global_limit.admit():
                return _rate_limited(wait_s, is_global=True)
        found = _ROUTES.find(request.method, request.path)
        if found is None:
            self.unknown.append(f"{request.method} {request.path}")
            return _error(ApiError(501))  # not 404 or 500, which a bot would swallow or retry
        handler, parameters = found
        headers, wait_s = self.limits.take(request, handler.__name__)
        perform = partial(self._perform, handler, call, parameters)
        if wait_s:
            response = _rate_limited(wait_s, is_global=False)
        elif fault := self.faults.draw(request):
            response = await self._suffer(fault, http, request, perform)
        else:
            response = perform()
        response.headers.update(headers)
        return response

    def _perform(self, handler, call, parameters):
        try:
            result = handler(call, **parameters)
        except ApiError as error:
            return _error(error)
        return web.Response(status=204) if result is None else _json(result)

    async def _suffer(self, fault, http, request, perform):
        await asyncio.sleep(fault.delay_s)
        response = perform() if fault.takes_effect else None
        if fault.on_stored and response.status < 300:
            outcome = fault.on_stored(request)
            if inspect.isawaitable(outcome):
                await outcome
        await asyncio.sleep(fault.late_s)
        while fault.hang and http.transport:  # noqa: ASYNC110 (nothing signals a disconnection)
            await asyncio.sleep(0.05)
        if fault.cut or fault.hang:
            if http.transport:
                http.transport.abort()
            return web.Response(status=499)  # for `statuses` only: nobody is left to read it
        if fault.status == 429:
            if fault.is_global:
                self.global_limit.block(fault.retry_after)
            return _rate_limited(fault.retry_after, is_global=fault.is_global)
        return _error(ApiError(fault.status, fault.code)) if fault.status else response


async def _read(http):
    """A request's JSON, and its uploads by form field."""
    if not http.body_exists:
        return {}, {}
    if not http.headers.get("Content-Type", "").startswith("multipart/"):
        return orjson.loads(await http.read()), {}
    reader = await http.clone(client_max_size=25 << 20).multipart()
    fields = {part.name: bytes(await part.read()) async for part in reader}
    return orjson.loads(fields.pop("payload_json", "")), fields


def _json(data, status=200, headers=_HEADERS):
    return web.Response(body=orjson.dumps(data), status=status, headers=headers)


def _error(error):
    return _json(error.body, error.status)


def _rate_limited(seconds, *, is_global):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}
    return _json(body, 429, _HEADERS | {"X-RateLimit-Scope": "global" if is_global else "user"})
