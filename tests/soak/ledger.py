"""What the bot has promised, what has happened, and what has gone wrong."""

import math
from collections import Counter, defaultdict, namedtuple

from bot.features.accounts.rules.players import GROUP_MEMORY
from tests.soak.rig import accepted

Promise = namedtuple("Promise", "what sql args until")


class Ledger:
    def __init__(self, rig):
        self.counts = Counter()
        self.violations = {}  # in order, each once
        self.deletions = Counter()  # by user
        self.have_hidden = set()  # or tried to, at any time
        self.have_left = set()
        self._rig = rig
        self._promises = defaultdict(list)  # by user

    def require(self, holds, violation):
        if not holds:
            self.violations[violation] = None
        return holds

    def promise(self, reply, what, sql, *args):
        """If the player saw their move accepted, this query must find a row from now on.

        A game on a group's card is promised only for as long as the bot says that it keeps one.
        """
        if accepted(reply):
            self.counts[f"acknowledged: {what}"] += 1
            on_a_card = f"{sql} AND group_language IS NOT NULL"
            expires = "JOIN matches" in sql and self._rig.rows(on_a_card, *args)
            until = self._rig.now() + GROUP_MEMORY if expires else math.inf
            self._promises[reply.user].append(Promise(what, sql, args, until))

    def promise_for_now(self, reply, what, sql, *args):
        """For what the player's own next move may change."""
        if accepted(reply):
            self.counts[f"acknowledged: {what}"] += 1
            self._check(what, sql, args)

    def release(self, user):
        """They have asked for their data to be deleted."""
        self.deletions[user] += 1
        for promise in self._promises.pop(user, ()):
            self._check(*promise)

    def settle_before(self, instant):
        """Checks for the last time the promises that will have expired by then."""
        for promises in self._promises.values():
            for promise in [each for each in promises if each.until <= instant]:
                promises.remove(promise)
                self._check(*promise)

    def forget_promises(self):
        self._promises.clear()

    def check_promises(self):
        for promises in self._promises.values():
            for promise in promises:
                self._check(*promise)

    def _check(self, what, sql, args, _until=None):
        self.require(self._rig.rows(sql, *args), f"Lost after it was acknowledged: {what} {args}")
