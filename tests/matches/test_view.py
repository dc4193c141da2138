from itertools import product

import pytest
from msgspec.structs import replace

from bot.core.language import ENGLISH, LANGUAGES, Language
from bot.core.themes import Theme
from bot.features.matches.rules.game import Game, Participant, Venue
from bot.features.matches.rules.setup import COMPUTER, MOST_PLAYERS, Mode, Pace, Setup
from bot.features.matches.rules.state import Match, Move, MoveKind
from bot.features.matches.text import public, results
from bot.features.matches.text.boards import LONGEST_ALT, BoardView
from bot.features.pegs.rules.variants import choose_variant
from tests.openapi import MOST_SPANS, spans_in

LARGEST = choose_variant(None, pegs=6, colours=9, guesses=15, language=ENGLISH)
SECRET = (0, 1, 2, 3, 4, 8)
GUESSES = [(0, 2, 1, 5, *tail) for tail in product(range(4, 8), repeat=2)][:15]


def played_out(mode, players, *last_moves):
    seats = range(players)
    moves = (
        *(Move(seat, MoveKind.JOIN, 0) for seat in seats),
        Move(0, MoveKind.START, 0),
        *(Move(seat, MoveKind.SECRET, 0, SECRET) for seat in (COMPUTER, *seats)),
        *(
            last_moves
            or (Move(seat, MoveKind.GUESS, 0, code) for code in GUESSES for seat in seats)
        ),
    )
    participants = tuple(Participant(seat + 1, f"Name{seat}") for seat in seats)
    return Game(
        1, Match(Setup(mode, LARGEST, Pace.LIVE, Theme.TOMB), moves), participants, Venue(1, 1)
    )


def test_the_longest_duel_is_read_out_whole_and_written_out_whole():
    view = BoardView(played_out(Mode.DUEL, 2), say=ENGLISH)
    _, alt = view.picture()
    assert len(alt) <= LONGEST_ALT
    assert alt.count("R Y O P") == view.text().count("`RYOP") == 30
    assert "R Y O P B B: 2 2." in alt
    assert "`RYOPBB` 2● 2◇" in view.text()
    assert alt.count("The secret was R O Y G B K") == view.text().count("`ROYGBK`") == 2


@pytest.mark.parametrize("rows", range(1, 16))
def test_a_duel_in_text_keeps_its_colours_only_while_discord_would_draw_it_all(rows):
    moves = (Move(seat, MoveKind.GUESS, 0, code) for code in GUESSES[:rows] for seat in (0, 1))
    text = BoardView(
        played_out(Mode.DUEL, 2, *moves, Move(0, MoveKind.RESIGN, 0)), say=ENGLISH
    ).text()
    assert spans_in(text) <= MOST_SPANS
    assert text.count("`RYOP") == 2 * rows
    assert ("🔴🟡🟠🟣" in text) == (rows < 10)


def test_a_full_race_is_read_out_with_every_racers_latest_keys():
    _, alt = BoardView(played_out(Mode.RACE, MOST_PLAYERS), say=ENGLISH).picture()
    assert len(alt) <= LONGEST_ALT
    assert alt.count("did not crack it. 1 3. 1 2. 1 2.") == MOST_PLAYERS


@pytest.mark.parametrize(
    ("mode", "caption"),
    [
        (Mode.DUEL, "Player 1: **Name0**\nPlayer 2: **Name1** (resigned)"),
        (Mode.RACE, "`A`\xa0**Name0** · `B`\xa0**Name1** (resigned)"),
        (Mode.COOP, "**Team** Name0, Name1 (resigned)"),
    ],
)
def test_the_caption_says_only_what_the_picture_cannot(mode, caption):
    assert (
        BoardView(played_out(mode, 2, Move(1, MoveKind.RESIGN, 0)), say=ENGLISH).caption()
        == caption
    )


@pytest.mark.parametrize("say", LANGUAGES.values(), ids=LANGUAGES)
@pytest.mark.parametrize("mode", [Mode.DUEL, Mode.RACE, Mode.COOP])
def test_the_largest_games_fit_discord_in_every_language(mode, say):
    players = MOST_PLAYERS if mode.is_round else 2
    guesses = [Move(0, MoveKind.GUESS, 0, code) for code in GUESSES] * (mode is Mode.COOP)
    game = played_out(mode, players, *guesses)
    game = replace(game, participants=tuple(replace(s, name="_" * 32) for s in game.participants))
    view = BoardView(game, say=say)
    assert len(view.picture()[1]) <= LONGEST_ALT
    assert len(public.heading(game, say) + view.text()) <= 4000
    assert len(results.result(game, say)) <= 4000
    assert public.thread_names(game, say)[0].count("_") == (32 if mode.is_round else 64)


def test_a_crowd_that_is_too_much_to_read_out_is_cut_short():
    turns = (MoveKind.GUESS, GUESSES[0]), (MoveKind.TIME_OUT, None)
    moves = [Move(seat, action, 0, code) for action, code in turns for seat in range(MOST_PLAYERS)]
    game = played_out(Mode.RACE, MOST_PLAYERS, *moves)

    class Wordy(Language):
        def __call__(self, text, /, **values):
            return super().__call__(text, **values) * 4

    _, alt = BoardView(game, say=Wordy("en")).picture()
    assert (len(alt), alt[-1]) == (LONGEST_ALT, "…")
