"""One steady address in front of simcord's preview, with a tab for each channel, thread and DM.

A preview shows one channel, has its own port and key, and cannot be framed. So this relays its
page with our tabs added, and swaps the preview behind it when a tab is chosen.
"""

import asyncio
import json
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord
from aiohttp import web
from aiohttp.typedefs import Handler
from simcord import ChannelHandle, MemberActor
from yarl import URL

from bot.core.language import ENGLISH, LANGUAGES
from bot.demo import page
from bot.demo.server import DemoServer

KEY = "X-Simcord-Capability"  # the page sends whatever follows the # in its address
PAGE = "X-Simcord-Context"


class Site:
    def __init__(self, server: DemoServer, client: aiohttp.ClientSession, port: int) -> None:
        self._server, self._client = server, client
        self._origins = {str(URL(f"http://{host}:{port}")) for host in ("127.0.0.1", "localhost")}
        self._preview = server.env.preview(server.channels[0], viewers=server.players)
        self._dms = {player.id: player.user.dm_channel for player in server.players}
        self._viewers = server.players
        self._opened = 0  # how many previews there have been, so that a page can tell it is stale
        self._calls_shown = 0
        self._language = ENGLISH.code
        self._turn = asyncio.Lock()  # simcord refuses to do two things at once

    def app(self) -> web.Application:
        app = web.Application(middlewares=[self._only_our_page])
        app.router.add_get("/demo/rooms", self._list_rooms)
        app.router.add_post("/demo/rooms/{id}", self._choose_room)
        app.router.add_post("/demo/languages/{code}", self._choose_language)
        app.router.add_get("/demo/{name}", _asset)
        app.router.add_post("/api/pages", self._open_page)
        app.router.add_post("/api/action", self._act)
        app.router.add_get("/api/state", self._state)
        app.router.add_route("*", "/{path:.*}", self._the_rest)
        return app

    async def show(self, room: ChannelHandle) -> None:
        async with self._turn:
            await self._preview.close()
            await self._server.catch_up_clock()
            if not self._server.viewers(room):
                room = self._server.channels[0]
            self._viewers = self._server.viewers(room)
            self._preview = self._server.env.preview(
                room,
                viewers=[viewer if room.guild else viewer.user for viewer in self._viewers],
                layout="channel",
                assets=self._server.pictures,
                locale=_locale(self._language),
            )
            await self._preview.__aenter__()  # the next `show`, or simcord's shutdown, closes it
            self._opened += 1

    @web.middleware
    async def _only_our_page(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Refuses requests from any other site that is open in the browser."""
        own = f"http://{request.host}"
        if own not in self._origins or request.headers.get("Origin", own) != own:
            raise web.HTTPForbidden
        return await handler(request)

    def _player(self, request: web.Request) -> MemberActor:
        """The player that the page is for. An address that ends in #Badger plays as Badger."""
        players, name = self._server.players, request.headers.get(KEY)
        return next((player for player in players if player.name == name), players[0])

    def _rooms(self, request: web.Request) -> list[ChannelHandle]:
        """The player's tabs. Their DM precedes the threads, which would push it off a phone."""
        server, player = self._server, self._player(request)
        rooms = [
            room
            for room in server.rooms()
            if player.id in (viewer.id for viewer in server.viewers(room))
        ]
        rooms.insert(len(server.channels), self._dms[player.id])
        return rooms

    async def _list_rooms(self, request: web.Request) -> web.Response:
        return web.json_response(
            {
                "rooms": [_tab(room) for room in self._rooms(request)],
                "shown": str(self._preview.channel.id),
                "inDm": self._preview.channel.id in (dm.id for dm in self._dms.values()),
                "viewers": [viewer.name for viewer in self._viewers],
                "opened": self._opened,
                "player": self._player(request).name,
                "players": [player.name for player in self._server.players],
                "language": self._language,
                "languages": {code: each.name for code, each in LANGUAGES.items()},
            }
        )

    async def _choose_room(self, request: web.Request) -> web.Response:
        for room in self._rooms(request):
            if str(room.id) == request.match_info["id"]:
                await self.show(room)
                return web.Response(status=204)
        raise web.HTTPNotFound

    async def _choose_language(self, request: web.Request) -> web.Response:
        if (code := request.match_info["code"]) not in LANGUAGES:
            raise web.HTTPNotFound
        self._language = code
        await self._server.speak(code)
        await self.show(self._preview.channel)
        return web.Response(status=204)

    async def _open_page(self, request: web.Request) -> web.Response:
        """Opens a page as this player, since simcord serves only the room's viewers."""
        async with self._turn:
            return await self._relay(request, {"viewer_id": self._player(request).id})

    async def _act(self, request: web.Request) -> web.Response:
        action = await request.json()
        async with self._turn:
            await self._server.catch_up_clock()
            self._preview.capture_time = self._server.env.now()  # what "ago" counts from
            response = await self._relay(request, action)
            receipt = json.loads(response.text or "{}")
            # simcord drops a press made just as the bot posted or edited. Discord does not.
            if any(note["code"] == "stale-revision" for note in receipt.get("diagnostics", ())):
                action["published_revision"] = receipt["revision"]
                response = await self._relay(request, action)
            return response

    async def _state(self, request: web.Request) -> web.Response:
        """Relays the page's state, refreshed first if the bot has sent anything since."""
        async with self._turn:
            if (calls := len(self._server.env.http_requests)) != self._calls_shown:
                self._calls_shown = calls
                await self._server.catch_up_clock()
                await self._preview.refresh()
            return await self._relay(request)

    async def _the_rest(self, request: web.Request) -> web.Response:
        async with self._turn:
            response = await self._relay(request)
        if request.path in page.INSERTIONS and isinstance(response.body, bytes):
            response.body = page.amended(request.path, response.body)
        elif request.path.startswith("/fonts/"):
            response.headers["Cache-Control"] = "max-age=86400"  # each tab reloads the page
        return response

    async def _relay(self, request: web.Request, body: object = None) -> web.Response:
        headers = {KEY: self._preview.capability, PAGE: request.headers.get(PAGE, "")}
        url = URL(self._preview.url).with_path(request.path).with_query(request.query)
        if request.path.startswith("/api/assets/"):
            # The bot's own pictures, as they are: simcord would start a process to re-encode each.
            url = url.with_query(download=1)
        async with self._client.request(request.method, url, json=body, headers=headers) as answer:
            kept = {
                name: value for name, value in answer.headers.items() if name != "Content-Length"
            }
            return web.Response(status=answer.status, body=await answer.read(), headers=kept)


def _locale(code: str) -> str:
    """The Discord locale in which the page writes times. English gets the British one."""
    return min(
        (each.value for each in discord.Locale if each.value.startswith(code)), default="en-GB"
    )


def _tab(room: ChannelHandle) -> dict[str, object]:
    name, dm = room.name or "DM", room.guild is None
    return {"id": str(room.id), "name": name, "thread": room.is_thread, "dm": dm}


async def _asset(request: web.Request) -> web.Response:
    if (name := request.match_info["name"]) not in page.ASSETS:
        raise web.HTTPNotFound
    return web.Response(body=page.asset(name), content_type=page.ASSETS[name], charset="utf-8")


@asynccontextmanager
async def open_site(server: DemoServer, listener: socket.socket) -> AsyncIterator[str]:
    """Serves the demo on this socket, and gives its address."""
    host, port = listener.getsockname()
    async with aiohttp.ClientSession() as client:
        site = Site(server, client, port)
        await site.show(server.channels[0])
        runner = web.AppRunner(site.app(), access_log=None, shutdown_timeout=2)
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            yield f"http://{host}:{port}/"
        finally:
            await runner.cleanup()
