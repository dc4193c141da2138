from types import SimpleNamespace

from msgspec.structs import replace

from bot.core.time import DAY
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service import preferences
from bot.features.daily.service import reminders
from cogs.daily import reminders as sending


async def test_a_reminder_reads_once_since_thousands_fall_due_together(app, clock, monkeypatch):
    await preferences.change(app, Caller(1, "Ann", None), lambda p: replace(p, reminder_hour=0))
    await reminders.note_dm_channel(app, 1, 7)
    clock.now += DAY
    events, read = [], app.db.read

    async def send_once(*_, **__):
        events.append("send")

    monkeypatch.setattr(sending, "send_once", send_once)
    monkeypatch.setattr(app.db, "read", lambda: events.append("read") or read())
    cog = sending.Reminders(SimpleNamespace(app=app, sweeper=SimpleNamespace(handlers={})))
    assert clock.now < await cog.remind(1) <= clock.now + DAY
    assert events == ["read", "send"]
