"""The demo in this process, with a clock that can be put forward and room for a crowd."""

import asyncio
import socket
import threading
from contextlib import AsyncExitStack, contextmanager

from bot.app.context import wall_clock
from bot.demo.server import open_server
from bot.demo.site import open_site
from bot.features.accounts.rules.players import Caller


class TimeMachine:
    def __init__(self, loop):
        self._loop, self._ahead = loop, 0

    def run(self, work):
        """From the visitor's thread."""
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def open(self, stack):
        self.server = await stack.enter_async_context(
            open_server(lambda: wall_clock() + self._ahead)
        )
        self.app = self.server.bot.app
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.address = await stack.enter_async_context(open_site(self.server, listener))

    async def crowd(self, size):
        env, guild = self.server.env, self.server.players[0].guild
        members = [guild.add_member(env.create_user(f"Stoat {n + 1}")) for n in range(size)]
        return [Caller(member.id, member.name, guild.id) for member in members]

    def skip(self, duration):
        self.run(self.wait(duration))

    async def wait(self, duration):
        async with self.app.db.write() as tx:  # so that the bot was up all along
            self._ahead += duration
            await tx.run("UPDATE heartbeats SET seen_at = ?", self.app.now())
        with self.server.env.time_context():
            self.server.bot.sweeper.sweep()
            await self.server.bot.sweeper.idle()


@contextmanager
def time_machine():
    loop, stop = asyncio.new_event_loop(), asyncio.Event()
    machine, is_open = TimeMachine(loop), threading.Event()

    async def serve():
        async with AsyncExitStack() as stack:
            stack.callback(is_open.set)
            await machine.open(stack)
            is_open.set()
            await stop.wait()

    thread = threading.Thread(target=loop.run_until_complete, args=[serve()])
    thread.start()
    is_open.wait()
    try:
        yield machine
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
