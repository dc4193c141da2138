"""`codebreaker run` with no token, on a real terminal."""

# ruff: noqa: ASYNC240

import contextlib
import fcntl
import os
import pty
import sys
import tempfile
import termios
from pathlib import Path

import pytest

from tests.loopback import TOKEN, until

ENV = Path(".env")
PASTE, SAVE = "it will not show", "[Y/n]"


class Terminal:
    def __init__(self, discord):
        self._discord, self._shown, self._seen = discord, "", 0
        self.keyboard, self.device = pty.openpty()
        os.set_blocking(self.keyboard, False)

    async def run(self, **env):
        return await self._discord.start(
            *("bot.cli:main", "run"),
            env={"DISCORD_TOKEN": None} | env,
            wait=False,
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.device),
            # As its controlling terminal, so that Ctrl-C is a signal.
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    @property
    def screen(self):
        with contextlib.suppress(BlockingIOError):
            self._shown += os.read(self.keyboard, 1 << 16).decode()
        return self._shown

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.device)[3] & termios.ECHO)

    async def answer(self, question, keys):
        await until(lambda: question in self.screen[self._seen :])
        self._seen = len(self._shown)
        os.write(self.keyboard, keys.encode())


@pytest.fixture
def terminal(discord):
    opened = Terminal(discord)
    yield opened
    os.close(opened.keyboard)
    os.close(opened.device)


async def test_it_is_asked_for_unseen_and_only_once(terminal):
    bot = await terminal.run()
    await terminal.answer(PASTE, "two words\n")
    await terminal.answer(PASTE, f" {TOKEN}\n")
    await terminal.answer(SAVE, "\n")
    await terminal.answer("Ready in", "\x03")
    assert await bot.wait() == 0
    assert ENV.read_bytes() == f"DISCORD_TOKEN={TOKEN}\n".encode()
    assert ENV.stat().st_mode & 0o777 == 0o600

    await (await terminal.run()).ready()
    assert terminal.screen.count(PASTE) == 2
    assert "Copy it again" in terminal.screen
    assert TOKEN not in terminal.screen
    assert terminal.echoes


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
async def test_saving_keeps_every_other_line_and_a_refusal_says_where(terminal, encoding):
    old = "# café\r\nDISCORD_TOKEN=\r\nTHEIRS='a b'"
    ENV.write_bytes(old.encode(encoding))
    ENV.chmod(0o644)
    bot = await terminal.run()
    await terminal.answer(PASTE, "a-wrong-one\n")
    await terminal.answer(SAVE, "y\n")
    assert await bot.wait() == 1
    assert ENV.read_bytes() == f"{old}\r\nDISCORD_TOKEN=a-wrong-one\r\n".encode(encoding)
    assert ENV.stat().st_mode & 0o777 == 0o600
    assert "Discord refused DISCORD_TOKEN in .env." in terminal.screen


async def test_saving_can_be_declined(terminal):
    bot = await terminal.run()
    await terminal.answer(PASTE, f"{TOKEN}\n")
    await terminal.answer(SAVE, "n\n")
    await bot.ready()
    assert not ENV.exists()


async def test_it_starts_even_if_it_cannot_save(terminal):
    ENV.mkdir()
    bot = await terminal.run()
    await terminal.answer(PASTE, f"{TOKEN}\n")
    await terminal.answer(SAVE, "\n")
    await bot.ready()
    assert "is a directory. Starting without saving it." in terminal.screen


@pytest.mark.parametrize("keys", ["half\x03", "\x04", ""], ids=["Ctrl-C", "Ctrl-D", "SIGTERM"])
async def test_a_stop_at_the_prompt_leaves_the_terminal_as_it_was(terminal, keys):
    before = termios.tcgetattr(terminal.device)
    bot = await terminal.run()
    await until(lambda: not terminal.echoes)
    await terminal.answer(PASTE, keys)
    if not keys:
        bot.terminate()
    assert await bot.wait() == 1
    assert termios.tcgetattr(terminal.device) == before
    assert terminal.screen.endswith("Aborted!\r\n")
    assert not list(Path().iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/shm")
async def test_in_a_container_with_no_volume_it_asks(terminal):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as memory:
        env = {"DISCORD_TOKEN": TOKEN, "container": "oci", "CODEBREAKER_DATABASE": f"{memory}/a.db"}
        bot = await terminal.run(**env)
        await terminal.answer("all the same? [y/N]", "\n")
        assert (await bot.wait(), list(Path(memory).iterdir())) == (1, [])
        bot = await terminal.run(**env)
        await terminal.answer("all the same? [y/N]", "y\n")
        await terminal.answer("Ready in", "\x03")
        assert await bot.wait() == 0
