"""Rated practice, a made lock, and a challenge from its sending to its card's list."""

from benchmarks.screenshots.lock_tour import code_on
from bot.core.time import MINUTE, SECOND


def challenges(visitor, album, machine):
    def solve(seconds):
        machine.skip(seconds * SECOND)
        visitor.slash("guess", code=code_on(visitor.private))

    visitor.slash("make", code="25/12")
    album.take("made")
    visitor.press("Post")
    album.take("made-card", visitor.latest_public)
    visitor.slash("practice", tier="easy")
    solve(42)
    album.take("practice-solved")
    visitor.press("Challenge")
    for player, seconds in (("Badger", 55), ("Heron", 31)):
        visitor.become(player)
        visitor.press("Play", visitor.latest_public)
        solve(seconds)
    album.take("challenge-solved")
    machine.skip(MINUTE)
    visitor.become("Otter")
    album.take("challenge-card", visitor.latest_public)


def rated_practice(visitor, album, machine):
    visitor.slash("practice")
    album.take("rated")
    machine.skip(40 * SECOND)
    visitor.slash("guess", code=code_on(visitor.private))
    album.take("rated-won")
    visitor.press("Next")
    code = code_on(visitor.private)
    visitor.slash("guess", code=code[::-1])
    album.take("rated-slip")
    visitor.slash("guess", code=code)
    album.take("rated-lost")
    visitor.slash("stats")
    album.take("stats-with-a-rating")
    visitor.press("More")
    album.take("stats-in-detail")
