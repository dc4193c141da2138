"""Discord's REST API and gateway on 127.0.0.1, to drive a bot that runs as its own process.

It was never compared with the real service. Ids are strings, except that users are integers.

    async with Discord() as discord, discord.bot("bot.cli:main", "run", env={...}) as bot:
        reply = await discord.slash("guess", user=7, code="042")
        assert reply.ephemeral and "042" in reply.text

`Discord(guilds=1, shards=1, now=None, seed=0, record=True, retain=True)`
    `now` starts the clock and `seed` fixes chance faults. For load, `record=False` keeps no
    `requests`, and `retain=False` keeps no files or ephemerals and only recent interaction
    tokens; `release()` drops them all at any time.

The bot (process.py)
    `async with bot(entry, *args, env=, quick=True, wait=True, **subprocess_options)`, or
    `await start(...)` with the same arguments, returns when discord.py is ready. Either gives a
    process with `pid`, `returncode`, `output`, `kill()`, `send_signal()`, `await wait()` and
    `await ready()`. Several can run at once, each told its shards by its own arguments.

Players (players.py), all awaited, all with `user=`, all giving a `Reply` (reply.py)
    `slash("name sub", where=, **options)`, `autocomplete("name", option, typed)`,
    `click(message, label)`, `press(message, custom_id)`, `select(message, custom_id, *values)`,
    `submit(reply, *values)`. For an option called `user`, write `user_=`. `where` is a channel,
    a thread or `dm(user)`. Messages change in place: deep-copy one to click it when stale.
    What could not be sent (no connection, deleted message, hidden channel, a thread that the user
    cannot reopen) comes back at once with `delivered` false.
    `ADMIN`, the default user, owns every server.

Looking
    `guilds`, `general` (a channel for each), `channels`, `threads()`, `thread_members`,
    `public(channel=None)`, `messages` (by id), `files` (by name), `commands`, `requests`
    (method, path, body), `statuses`, `unknown` (routes it lacks, answered 501),
    `text_of(message)`, `button(message, label)`, `walk(payload)`, `await until(condition)`,
    `messages.watchers` (called on each public message as it is sent or edited),
    `notifications` (whom each ping or DM reached, and the words on their phone).

Changing the world (world.py), none awaited; each sends the gateway events it should
    `set_permissions(guild or channel, user=APP, send_messages=False, ...)`, `add_role`,
    `add_channel`, `add_thread`, `delete_channel` (threads too), `delete_message`,
    `say` (users' messages),
    `set_thread(thread, archived=, locked=)`, `join`, `leave`, `set_available`, `closed_dms`,
    `emoji` (by name; the tiles are there from the start), `add_emoji(name, by=)`,
    `add_without_bot()`, `departed`, `public_bot`, `announces_threads`,
    `require_2fa(guild)`, `owner_has_2fa`, `servers[guild].forbidden_words`,
    `names`, `token` (any other gets 401), `messages.nonce_window_s` (0: always expired).
    A channel that the bot cannot view reaches it obfuscated.
    For user installs: `user_install`, `installers`, `add_group_dm(*users)`,
    `add_without_bot(has_commands=False)`, `servers[guild].hushes_apps` and `.locale`.

Time (clock.py)
    `clock.now()`, `clock.jump(hours=3)`, `clock.jump_to(moment)`. The bot's `time.time` and
    `time.time_ns` follow, as do ids, nonces, tokens and routes' limits. The three-second
    deadline, the global limit, asyncio and APScheduler keep real time.

Faults (faults.py, limits.py, gateway.py)
    `faults.add("POST /channels/*/messages", status=502, stored=True)`: see `Fault`.
    `faults.clear()`, `global_limit.enforced`, `.exceeded`, `.peak`,
    `limits.threads = Limit(2, 300)` and its like, `limits.pause_edits(message, minutes=20)`,
    `network.delay_s`, `.upload_bytes_a_second`,
    `gateway.drop(shard, resumable=)`, `gateway.connected(shard)`, `gateway.identifies`,
    `gateway.resumes`, `with gateway.lagging()`, `gateway.session_start_limit`.
"""

from tests.loopback.payloads import ADMIN, APP, TOKEN, button, text_of, walk
from tests.loopback.process import BotExited
from tests.loopback.reply import Reply
from tests.loopback.server import Discord, until

__all__ = [
    "ADMIN",
    "APP",
    "TOKEN",
    "BotExited",
    "Discord",
    "Reply",
    "button",
    "text_of",
    "until",
    "walk",
]
