"""A real PostgreSQL server on loopback, in a temporary folder."""

import asyncio
import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest

PASSWORD = "s3cret-hunter2"
SETTINGS = ("listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off", "jit=off")


def find_programs():
    """The folder that holds initdb, if any does. Debian keeps it off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    return Path(initdb).resolve().parent if initdb else None


def programs():
    if not (folder := find_programs()):
        pytest.exit("--postgres needs PostgreSQL's server. On Debian: apt install postgresql", 1)
    return folder


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __enter__(self):
        self._programs, self._names = programs(), itertools.count()
        self._folder = Path(tempfile.mkdtemp(prefix="codebreaker-postgres-"))
        self._options = {"cwd": self._folder, "env": os.environ | {"PGPASSWORD": PASSWORD}}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self._folder, "nobody")
            self._options["user"] = "nobody"
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        access = ("--username=tester", "--auth=password", "--pwfile=password")
        self._run("initdb", "data", "--no-sync", "--no-locale", "--encoding=UTF8", *access)
        self.port = free_port()
        while not self._start():  # another test's server has taken the port meanwhile
            self.port = free_port()
        return self

    def __exit__(self, *_):
        self._stop()
        shutil.rmtree(self._folder)

    def new_database(self):
        name = f"test{next(self._names)}"
        self._run("createdb", *self._client, name)
        return self._address(name)

    def emptied_database(self):
        """The same one each time, which is much quicker than making a new one."""
        wipe = "SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public"
        self._run("psql", *self._client, "--no-psqlrc", "--command", wipe, "postgres")
        return self._address("postgres")

    def copy_of(self, address):
        """A copy of a database, in place of the last copy."""
        drop = "SET client_min_messages = error", "DROP DATABASE IF EXISTS copy WITH (FORCE)"
        steps = (*drop, f"CREATE DATABASE copy TEMPLATE {address.rpartition('/')[2]}")
        self._run("psql", *self._client, "--no-psqlrc", *(f"-c{s}" for s in steps), "postgres")
        return self._address("copy")

    async def stop(self):
        await asyncio.to_thread(self._stop)

    async def start(self):
        assert await asyncio.to_thread(self._start), "its port has been taken"

    def _address(self, name):
        return f"postgresql://tester:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *args):
        command = [self._programs / program, *args]
        return subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._options)

    @property
    def _client(self):
        return "--host=127.0.0.1", f"--port={self.port}", "--username=tester"

    def _start(self):
        """False if its port is taken. Only its own file tells: the port would answer regardless."""
        settings = [f"--{setting}" for setting in (*SETTINGS, f"port={self.port}")]
        log, status = self._folder / "log", self._folder / "data/postmaster.pid"
        with log.open("w") as sink:
            command = [self._programs / "postgres", "-D", "data", *settings]
            self._process = subprocess.Popen(command, stderr=sink, **self._options)
        while self._process.poll() is None:
            with suppress(FileNotFoundError):
                if "ready" in status.read_text().split():
                    return True
            time.sleep(0.05)
        assert "could not bind" in log.read_text(), log.read_text()
        return False

    def _stop(self):
        self._process.send_signal(signal.SIGINT)  # cuts every client off
        self._process.wait()
