"""Each way that a start can fail ends in one plain line."""

import socket

import pytest

from tests.loopback import TOKEN

RUN = ("bot.cli:main", "run")


@pytest.fixture
def failure(discord, tmp_path):
    async def run(*args, **env):
        bot = await discord.start(*RUN, *args, env=env, cwd=tmp_path, wait=False)
        assert await bot.wait() == 1, bot.output
        assert TOKEN not in bot.output
        [line] = bot.output.splitlines()
        return line

    return run


async def test_no_token(failure, tmp_path):
    assert "DISCORD_TOKEN" in await failure(DISCORD_TOKEN=None)
    assert not list(tmp_path.iterdir())


async def test_a_bad_token(failure, discord):
    discord.token = "another"
    assert "Discord refused DISCORD_TOKEN" in await failure()


async def test_a_misspelt_key(failure, tmp_path):
    (tmp_path / "bot.toml").write_text(f'cleus = "{TOKEN}"')
    assert "Did you mean clues?" in await failure("--config", "bot.toml")


async def test_an_unwritable_folder(failure, tmp_path):
    (tmp_path / "data").touch()
    assert "Cannot write data/codebreaker.db" in await failure()


async def test_a_file_that_is_no_database(failure, tmp_path):
    (tmp_path / "a.db").write_text("Dear diary,\n" * 100)
    assert "not a database" in await failure(CODEBREAKER_DATABASE="a.db")


async def test_no_network(failure, discord):
    discord.faults.add("*", cut=True, times=99)
    assert "Cannot reach Discord" in await failure()


async def test_discord_is_down(failure, discord):
    discord.faults.add("*", status=503)
    assert "error 503" in await failure()


async def test_pauses_that_never_end_are_not_blamed_on_the_network(discord, tmp_path):
    discord.faults.add("GET /gateway/bot", status=429, retry_after=0.01, times=99)
    bot = await discord.start(*RUN, cwd=tmp_path, wait=False)
    assert await bot.wait() == 1
    assert "Try again soon" in bot.output.splitlines()[-1]


async def test_the_metrics_port_is_taken(failure):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in await failure(CODEBREAKER_METRICS=taken.getsockname()[1])


@pytest.mark.parametrize("ids", [("--shard-ids", "0", "1", "4"), ("--shard-ids=0-1", "4")])
async def test_shard_ids_may_be_several_words(failure, ids):
    assert "from 0 to 3, not 4" in await failure(*ids, "--shards", "4")
