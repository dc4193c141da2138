"""The quick `replace` agrees with the standard one."""

import dataclasses

from bot.rules.lock.attempt import fresh
from bot.rules.lock.board import LockBoard
from bot.rules.lock.kinds import LockKind
from bot.rules.players import Member, Player
from bot.rules.replacing import replace
from bot.rules.rush.run import Run, RunStatus


def test_it_changes_the_same_fields_of_every_record_that_uses_it():
    attempt = fresh(1, LockKind.DAILY.make("secret", 1), LockKind.DAILY, 0)
    status = RunStatus(None, Run(1, 2), 3, is_over=False)
    member = Member("Ann", 0, barred=False)
    for record in (attempt, LockBoard(attempt, 0), Player(1), member, status, status.run):
        names = [field.name for field in dataclasses.fields(record)]
        for chosen in (*zip(names), names):
            changes = {name: object() for name in chosen}
            assert replace(record, **changes) == dataclasses.replace(record, **changes)
