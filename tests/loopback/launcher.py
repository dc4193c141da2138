"""Runs a bot's entry point against the stand-in: `launcher.py SETTINGS module:function ARGS...`.

It is a script that imports nothing else of the stand-in, so the bot's memory stays its own.
"""

import asyncio
import importlib
import json
import mmap
import os
import sys
import threading
import time
from datetime import UTC, datetime
from pathlib import Path

import discord
import yarl
from discord.state import AutoShardedConnectionState, ConnectionState

_offset_ns = (0, 0)  # from the real time to Discord's, and from that to the host's


def attach(port, clock, parent):
    """Ties this process to one stand-in. `clock` and `parent` are file descriptors."""
    global _offset_ns
    _offset_ns = memoryview(mmap.mmap(clock, 16, access=mmap.ACCESS_READ)).cast("q")
    point_at(port)
    report_to_parent(parent)


def point_at(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"
    # Without this, an explicit shard count or a second IDENTIFY dials the real Discord.
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def shift_time():
    real_ns = time.time_ns
    time.time_ns = lambda: real_ns() + _offset_ns[0] + _offset_ns[1]
    time.on_discord = lambda: (real_ns() + _offset_ns[0]) / 1e9  # without the host's error
    time.time = lambda: time.time_ns() / 1e9
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)


def hurry():
    """Drop the pause between identifies, and the two quiet seconds before `on_ready`."""

    async def no_pause(self, shard_id, *, initial=False):
        pass

    def once_guilds_arrive(delay_ready):
        # A short timeout alone would let a busy machine declare ready with servers missing.
        async def delay(state, *shard):
            deadline = time.monotonic() + 2
            while time.monotonic() < deadline and any(g.unavailable for g in state.guilds):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
            state.guild_ready_timeout = 0.02
            await delay_ready(state, *shard)

        return delay

    discord.Client.before_identify_hook = no_pause
    ConnectionState._delay_ready = once_guilds_arrive(ConnectionState._delay_ready)
    sharded = AutoShardedConnectionState
    sharded._delay_shard_ready = once_guilds_arrive(sharded._delay_shard_ready)


def report_to_parent(descriptor):
    """Say when the client is ready, and never outlive the test."""
    os.set_inheritable(descriptor, False)
    handle_ready = discord.Client._handle_ready

    def announce(client):
        handle_ready(client)
        os.write(descriptor, b".")

    def die_with_parent():
        try:
            os.read(descriptor, 1)
        finally:
            os._exit(1)

    discord.Client._handle_ready = announce
    threading.Thread(target=die_with_parent, daemon=True).start()


def launch(settings, entry, *args):
    sys.path.append(str(Path(__file__).parents[2]))
    importlib.import_module("tests.network_guard").install()
    shift_time()
    attach(settings["port"], settings["clock"], settings["parent"])
    if settings["quick"]:
        hurry()
    module, function = entry.split(":")
    sys.argv = [module, *args]
    sys.exit(getattr(importlib.import_module(module), function)())


if __name__ == "__main__":
    launch(json.loads(sys.argv[1]), *sys.argv[2:])
