"""Random play in every mode, checked against the rules as they are written."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from bot.core.language import ENGLISH
from bot.core.refusal import Refusal
from bot.core.themes import Theme
from bot.features.matches.rules import moves
from bot.features.matches.rules.deadlines import Deadlines
from bot.features.matches.rules.setup import COMPUTER, Mode, Pace, Setup
from bot.features.matches.rules.state import MoveKind, Phase
from bot.features.pegs.rules.variants import choose_variant, random_code

TINY = choose_variant("custom", pegs=3, colours=4, repeats=False, guesses=6, language=ENGLISH)


def play_at_random(mode, rng):
    match = moves.open_match(Setup(mode, TINY, Pace.LIVE, Theme.NEON), rng, 0)
    seats = [0, 1] if mode is Mode.DUEL else [0, 1, 2, 3]
    for now in range(400):
        seat = COMPUTER if match.computer_to_move else rng.choice(seats)
        [move] = rng.choices(
            [moves.guess, moves.set_secret, moves.join, moves.start, moves.leave, moves.resign],
            [100, 20, 20, 8, 1, 1] if seat != COMPUTER else [1, 0, 0, 0, 0, 0],
        )
        code = [random_code(TINY, rng)] if move in (moves.guess, moves.set_secret) else []
        with suppress(Refusal):
            before, match = match, move(match, seat, *code, now)
            assert not before.over
            yield match


def guesses_taken(match, cracker, maker):
    secret = [m.code for m in match.moves if (m.seat, m.action) == (maker, MoveKind.SECRET)][-1]
    made = [m for m in match.moves if (m.seat, m.action) == (cracker, MoveKind.GUESS)]
    assert secret not in [m.code for m in made[:-1]]
    assert len({m.code for m in made}) == len(made) <= TINY.guesses
    return (len(made), made[-1].at) if made and made[-1].code == secret else (99, 0)


def expected_winner(match):
    mode = match.setup.mode
    if mode.is_two_sided:
        other = 1 if mode is Mode.DUEL else COMPUTER
        if quitters := [m.seat for m in match.moves if m.action is MoveKind.RESIGN]:
            return other if quitters == [0] else 0
        ours, theirs = guesses_taken(match, 0, other)[0], guesses_taken(match, other, 0)[0]
        return None if ours == theirs else 0 if ours < theirs else other
    maker = 0 if mode is Mode.HOSTED else COMPUTER
    taken, seat = min((guesses_taken(match, s, maker), s) for s in match.players if s != maker)
    return seat if taken[0] < 99 else None


@pytest.mark.parametrize("mode", Mode)
def test_random_play_keeps_the_rules(mode):
    rng, endings = random.Random(mode.value), Counter()
    for _ in range(60):
        for match in play_at_random(mode, rng):
            for board in match.boards:
                open_boards = [b for b in match.boards if b.maker == board.maker and not b.ended]
                assert match.over or not (open_boards and match.reveals(board))
            if match.phase in (Phase.SETTING, Phase.PLAYING):
                assert match.awaited or match.computer_to_move
        endings[match.phase] += 1
        if match.phase is Phase.FINISHED and (mode.is_race or mode.is_two_sided):
            assert match.winner == expected_winner(match)
    assert endings[Phase.FINISHED] > 30


@pytest.mark.parametrize("mode", [Mode.DUEL, Mode.VERSUS])
def test_a_duel_is_decided_as_soon_as_every_way_to_finish_has_one_winner(mode):
    rng, early = random.Random(mode.value), 0
    for match in (match for _ in range(60) for match in play_at_random(mode, rng)):
        if match.phase is not Phase.PLAYING or match.computer_to_move:
            continue
        # Each side's possible counts: its own if it is done, else any still to come, or failure.
        ours, theirs = (
            [len(board.rows) if board.cracked else 99]
            if board.ended
            else [*range(len(board.rows) + 1, TINY.guesses + 1), 99]
            for board in match.boards
        )
        winners = {(a < b) - (a > b) for a in ours for b in theirs}
        assert match.decided == (len(winners) == 1)
        if match.decided:
            early += 1
            assert match.winner == (0 if winners == {1} else mode.rival)
            assert Deadlines(match, (), 10**12).enforced() == match
    assert early > 10


@pytest.mark.parametrize("mode", Mode)
def test_a_game_left_at_any_point_ends_and_nobody_forfeits_unwarned(mode):
    rng = random.Random(mode.value)
    for left in (match for _ in range(6) for match in play_at_random(mode, rng)):
        if left.computer_to_move:
            continue
        match, now = left, left.moves[-1].at
        for _ in range(12):
            now = max(now, Deadlines(match, (), now).next_due() or now)
            match = Deadlines(match, (), now).enforced()
            for clock in Deadlines(match, (), now).to_warn():
                match = Deadlines(match, (), now).warned(clock)
        assert not match.at_stake
        warned = Counter(move.seat for move in match.made(MoveKind.WARNED))
        assert set(warned.values()) <= (set() if mode.is_against_computer else {1})
        assert all(move.seat in warned for move in match.made(MoveKind.TIME_OUT))
