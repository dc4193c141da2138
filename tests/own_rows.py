"""Checks, on any database, that a player's write keeps to what may run beside other players'."""

import re

from bot.db.database import Transaction

CHANGES = re.compile(r"\s*(INSERT|UPDATE|DELETE)")
SAFE = re.compile("DO NOTHING|erased_bars")  # a bar is known by a hash of its player


class OwnRowsOnly(Transaction):
    """Fails a change that does not name the player, unless it only adds a row that is missing."""

    def __init__(self, tx, user_id):
        self._tx, self._user_id, self._is_alone = tx, user_id, False
        self.dialect = tx.dialect

    def need_sole_writer(self):
        self._tx.need_sole_writer()
        self._is_alone = True

    async def rows(self, sql, *args):
        self._check(sql, [args])
        return await self._tx.rows(sql, *args)

    async def run_many(self, sql, batch):
        self._check(sql, batch := list(batch))
        await self._tx.run_many(sql, batch)

    async def run_last(self, sql, batch):
        await self._tx.run_last(sql, batch)

    def _check(self, sql, batch):
        if CHANGES.match(sql) and not self._is_alone and not SAFE.search(sql):
            assert all(self._user_id in args for args in batch), f"needs the sole writer: {sql}"


def keep_to_own_rows(db):
    write_for = db.write_for

    async def checked(user_id, work):
        return await write_for(user_id, lambda tx: work(OwnRowsOnly(tx, user_id)))

    db.write_for = checked
