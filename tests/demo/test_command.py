import signal
import socket
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.demo.process import quick_demo


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_serves_until_stopped_and_leaves_nothing_behind(stop, tmp_path):
    home, scratch = tmp_path / "home", tmp_path / "scratch"
    home.mkdir(), scratch.mkdir()
    (home / "config.toml").write_text("not even TOML")
    (home / ".env").write_text("DISCORD_TOKEN: spoilt\nCODEBREAKER_DATABASE=real.db")
    env = {
        "TMPDIR": str(scratch),
        "CODEBREAKER_DATABASE": str(home / "real.db"),
        "CODEBREAKER_CLUES": "nonsense",
    }
    with quick_demo(home, env) as (demo, address):
        with build_opener(ProxyHandler({})).open(address, timeout=30) as page:
            assert b"tabs.js" in page.read()
        assert list(scratch.glob("*/demo.db"))
        demo.send_signal(stop)
        assert demo.communicate(timeout=30) == ("", "")
    assert demo.returncode == 0
    assert {path.name for path in home.iterdir()} == {"config.toml", ".env"}
    assert not list(scratch.iterdir())


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["demo", "--port", str(port)])
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    assert f"Cannot use port {port}" in line


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    result = CliRunner().invoke(main, ["demo"])
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    assert 'pip install ".[demo]"' in line
