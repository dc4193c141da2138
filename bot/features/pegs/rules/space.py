"""Every code of a variant, held so that numpy can score them by the million.

Here a code is its index in the sorted list of codes, and a reply is feedback as one small number.
Each code is two bit sets: which symbol is in which place, and which symbols it has at least once,
twice, and so on. Scoring is then two population counts, with no table and no BLAS threads.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bot.core.scoring import Feedback
from bot.features.pegs.rules.variants import Code, Row, Variant

Codes = NDArray[np.intp]
Replies = NDArray[np.uint8]

FEW_CODES = 255  # so few that a byte can count them, which is about twice as fast
_PAIRS_AT_ONCE = 1 << 16  # small enough to stay in the processor's cache


class Space:
    """All the codes of one shape. It never changes once built, so threads may share it."""

    def __init__(self, pegs: int, symbols: int, repeats: bool) -> None:
        self.pegs, self.symbols, self.repeats = pegs, symbols, repeats
        self.winning_reply = self.reply(Feedback(pegs, 0))
        self._every_reply = [
            reply for reply in range(self.winning_reply + 1) if sum(self.feedback(reply)) <= pegs
        ]
        grid = np.indices((symbols,) * pegs, dtype=np.uint8).reshape(pegs, -1)
        if not repeats:
            grid = grid[:, np.diff(np.sort(grid, axis=0), axis=0).all(axis=0)]
        self.columns = grid  # the symbol in each place of each code
        self._places = np.zeros(len(self), np.uint64)
        self._tallies = np.zeros(len(self), np.uint64)
        for place, column in enumerate(grid):
            earlier = (grid[:place] == column).sum(axis=0, dtype=np.uint8)
            self._places |= np.uint64(1) << (column + place * symbols)
            self._tallies |= np.uint64(1) << (column + earlier * symbols)

    def __len__(self) -> int:
        return int(self.columns.shape[1])

    def everything(self) -> Codes:
        return np.arange(len(self))

    def code(self, index: int) -> Code:
        return tuple(self.columns[:, index].tolist())

    def index(self, code: Code) -> int:
        index = 0
        for place, symbol in enumerate(code):
            if self.repeats:
                index = index * self.symbols + symbol
            else:
                taken = sum(earlier < symbol for earlier in code[:place])
                index = index * (self.symbols - place) + symbol - taken
        return index

    def reply(self, feedback: Feedback) -> int:
        return feedback.placed * (self.pegs + 1) + feedback.misplaced

    def feedback(self, reply: int) -> Feedback:
        return Feedback(*divmod(reply, self.pegs + 1))

    def replies(self, guesses: Codes, secrets: Codes) -> Replies:
        """The replies to guesses and secrets, paired by broadcasting."""
        replies: Replies = np.bitwise_count(self._places[guesses] & self._places[secrets])
        replies *= self.pegs
        replies += np.bitwise_count(self._tallies[guesses] & self._tallies[secrets])
        return replies

    def possible(self, history: Iterable[Row]) -> Codes:
        """The codes that would have given all of this feedback."""
        codes = self.everything()
        for row in history:
            codes = self.fitting(row, codes)
        return codes

    def fitting(self, row: Row, codes: Codes) -> Codes:
        """Those of the codes that would have given this row's feedback."""
        guess, feedback = row
        replies = self.replies(np.array([self.index(guess)]), codes)
        return codes[np.equal(replies, self.reply(feedback))]

    def split(self, guess: int, codes: Codes) -> dict[int, Codes]:
        """The codes that each reply to a guess would leave, but for the winning one."""
        replies = self.replies(np.array([guess]), codes)
        given = np.flatnonzero(np.bincount(replies)[: self.winning_reply])
        return {reply: codes[replies == reply] for reply in given.tolist()}

    def part_sizes(self, guesses: Codes, codes: Codes) -> NDArray[np.int32]:
        """A row for each guess: how many of the codes give each reply, the winning one last."""
        # Stored reply by reply, because numpy is slow to work along short rows.
        sizes = np.zeros((self.winning_reply + 1, len(guesses)), np.int32)
        if len(codes) <= min(FEW_CODES, len(guesses)):
            self._count_in_bytes(guesses, codes, sizes)
        else:
            self._count_in_bins(guesses, codes, sizes)
        return sizes.T

    def _count_in_bytes(self, guesses: Codes, codes: Codes, sizes: NDArray[np.int32]) -> None:
        step = _PAIRS_AT_ONCE // max(1, len(codes))
        for start in range(0, len(guesses), step):
            replies = self.replies(guesses[start : start + step], codes[:, None])
            for reply in self._every_reply:
                given = (replies == reply).view(np.uint8)
                sizes[reply, start : start + step] = given.sum(axis=0, dtype=np.uint8)

    def _count_in_bins(self, guesses: Codes, codes: Codes, sizes: NDArray[np.int32]) -> None:
        width = len(sizes)
        step = max(1, _PAIRS_AT_ONCE // len(codes))
        for start in range(0, len(guesses), step):
            some = guesses[start : start + step, None]
            bins = self.replies(some, codes) + np.arange(len(some))[:, None] * width
            counts = np.bincount(bins.ravel(), minlength=len(some) * width)
            sizes[:, start : start + step] = counts.reshape(-1, width).T


_cached_space = lru_cache(maxsize=4)(Space)  # the largest takes 12 MB


def space_of(variant: Variant) -> Space:
    return _cached_space(*variant.shape)
