"""The real command, kept on loopback, and with two days of history so that it starts quickly."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

LAUNCH = """
from tests import network_guard; network_guard.install()
from bot.demo import history; history.DAYS = 2
from bot.cli import main; main()
"""


@contextmanager
def quick_demo(folder, env):
    command = [sys.executable, "-c", LAUNCH, "demo", "--no-browser"]
    env = os.environ | env | {"PYTHONPATH": str(Path(__file__).parents[2]), "PYTHONUNBUFFERED": ""}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=folder, env=env, **pipes) as demo:
        try:
            yield demo, re.search(r"http://127\.0\.0\.1:\d+/", demo.stdout.readline())[0]
        finally:
            demo.kill()
