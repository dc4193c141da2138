import pytest

from bot.db import schema, sqlite
from bot.db.claims import claim
from bot.db.engines import connect
from tests.operating import alter, codebreaker, contents, fill, refusal
from tests.postgres import PASSWORD


@pytest.fixture
async def source(tmp_path):
    return await fill(tmp_path / "source.db")


async def test_an_install_goes_there_and_back_whole(source, database, tmp_path):
    before = await contents(source)
    for old, new in [(source, database), (database, tmp_path / "back.db")]:
        result = await codebreaker("copy", old, new)
        assert f"verified {sum(map(len, before.values())):,} rows" in result.output
        assert PASSWORD not in result.output
        assert await contents(old) == await contents(new) == before
    async with connect(database) as db, db.write() as tx:
        await tx.run("DELETE FROM servers")
        assert not await tx.rows("SELECT * FROM members")


async def test_tables_yet_to_come_are_copied_even_in_a_circle(database, tmp_path, monkeypatch):
    circle = """CREATE TABLE hens (id BIGINT PRIMARY KEY, mother BIGINT REFERENCES hens);
                CREATE TABLE eggs (id BIGINT PRIMARY KEY, hen BIGINT REFERENCES hens);
                ALTER TABLE hens ADD COLUMN egg BIGINT REFERENCES eggs;"""
    released = schema.migrations
    monkeypatch.setattr(schema, "migrations", lambda *dialect: [*released(*dialect), circle])
    source = await fill(tmp_path / "source.db", players=1)
    alter(source, "INSERT INTO hens VALUES (1, 2, 1), (2, NULL, 1); INSERT INTO eggs VALUES (1, 1)")
    await codebreaker("copy", source, database)
    assert await contents(database) == await contents(source)


async def test_a_target_with_data_is_left_alone(source, database):
    before = await contents(await fill(database, players=1))
    assert "not empty" in refusal(await codebreaker("copy", source, database))
    assert await contents(database) == before


async def test_a_running_source_is_refused(database, tmp_path):
    async with claim(await fill(database, players=1)):
        assert "already running" in refusal(await codebreaker("copy", database, tmp_path / "a.db"))


async def test_a_row_that_changes_on_the_way_undoes_the_copy(source, tmp_path, monkeypatch):
    insert = sqlite.Connection.run_many

    async def mangle(self, sql, batch):
        await insert(self, sql, batch)
        await self.run("UPDATE ratings SET mu = 1 WHERE user_id = ?", 1 << 62)

    monkeypatch.setattr(sqlite.Connection, "run_many", mangle)
    assert "ratings read back" in refusal(await codebreaker("copy", source, tmp_path / "a.db"))
    assert await contents(tmp_path / "a.db") == {}


async def test_mistakes_are_named(source, tmp_path):
    assert "same" in refusal(await codebreaker("copy", source, source))
    assert "no database" in refusal(await codebreaker("copy", tmp_path / "no.db", source))
    line = refusal(await codebreaker("copy", source, f"mysql://me:{PASSWORD}@127.0.0.1/a"))
    assert line == "Error: TO must be a file's path or a postgresql:// address."
    alter(source, "CREATE TABLE extra (a)")
    assert "extra" in refusal(await codebreaker("copy", source, tmp_path / "a.db"))
