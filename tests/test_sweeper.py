import asyncio

from bot import sweeper


async def test_stopping_at_any_point_of_a_tick_logs_nothing(install, monkeypatch, caplog):
    monkeypatch.setattr(sweeper, "TICK_SECONDS", 0.000_001)
    for turns in range(8):
        running = sweeper.Sweeper(install, lambda: None)
        running.start()
        for _ in range(turns):
            await asyncio.sleep(0)
        await running.stop()
        await asyncio.sleep(0.01)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
