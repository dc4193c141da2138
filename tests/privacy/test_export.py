"""Exporting and deleting a long record."""

import asyncio
import gzip
import json

from bot.core.themes import DEFAULT_THEME
from bot.core.time import HOUR
from bot.db import exports
from bot.features.accounts.rules.players import Caller
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.service import practice
from bot.features.locks.store import attempts
from bot.features.matches.data import DATA
from bot.features.matches.rules.game import Venue
from bot.features.matches.rules.setup import Mode, Pace, Setup
from bot.features.matches.service import lobbies
from bot.features.pegs.rules.variants import CLASSIC
from bot.features.privacy.service import privacy

ANN, BEN = Caller(1, "Ann", None), Caller(2, "Ben", None)


async def test_others_have_their_turn_while_an_export_decodes_its_locks(app, monkeypatch):
    for _ in range(3):
        await practice.practise(app, ANN, Tier.EASY)
    events, decode = [], attempts._attempt

    def watched(row):
        events.append("decoded")
        asyncio.get_running_loop().call_soon(events.append, "another's turn")
        return decode(row)

    monkeypatch.setattr(attempts, "_attempt", watched)
    monkeypatch.setattr(exports, "ITEMS_AT_A_TIME", 1)
    await privacy.export_files(app, ANN.user_id, 1 << 20)
    assert events == ["decoded", "another's turn"] * 3


async def test_every_file_fits_discords_limit_and_none_is_lost(app):
    await practice.practise(app, ANN, Tier.EASY)
    [(name, whole)] = (await privacy.export_files(app, ANN.user_id, 1 << 20)).items()
    assert (name, len(json.loads(whole)["locks"])) == ("codebreaker.json", 1)
    assert [*await privacy.export_files(app, ANN.user_id, len(whole) - 1)] == [f"{name}.gz"]
    parts = await privacy.export_files(app, ANN.user_id, 100)
    assert max(map(len, parts.values())) == 100
    assert gzip.decompress(b"".join(parts[name] for name in sorted(parts))) == whole


async def test_deletion_takes_no_more_statements_for_more_old_games(app, clock, monkeypatch):
    """A quick statement of a write never yields, so one for each game would hold the event loop."""
    setup = Setup(Mode.SOLO, CLASSIC, Pace.RELAXED, DEFAULT_THEME)
    for who, games in ((ANN, 1), (BEN, 4)):
        for channel in range(games):
            await lobbies.open_game(app, who, setup, Venue(None, 9 * who.user_id + channel))
            async with app.db.write() as tx:
                await DATA.begin_deletion(app, tx, who.user_id)  # which resigns the game
    clock.now += HOUR
    statements, rows = [], type(tx).rows

    async def counted(self, sql, *arguments):
        statements.append(sql)
        return await rows(self, sql, *arguments)

    monkeypatch.setattr(type(tx), "rows", counted)
    await privacy.delete_data(app, ANN.user_id)
    for_one = len(statements)
    await privacy.delete_data(app, BEN.user_id)
    assert len(statements) == 2 * for_one > 0
