"""Plays the real demo in Chromium, and rewrites the pictures and the animation in docs/images.

python -m benchmarks.screenshots [--all DIR [--language CODE]]
"""

import argparse
import sys
from pathlib import Path

from benchmarks.screenshots import (
    absence_tour,
    animation,
    forum_tour,
    group_tour,
    language_tour,
    lesson_tour,
    lock_tour,
    match_tour,
    pegs_tour,
    practice_tour,
)
from benchmarks.screenshots.album import SCALE, Album, save_small, side_by_side
from benchmarks.screenshots.time_machine import time_machine
from benchmarks.screenshots.visitor import find_chromium, running_demo, visiting
from bot.core.language import LANGUAGES

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FOR_THE_DOCS = {
    "locks": ["post", "board-notes", "solved"],
    "ranks": ["leaderboard-all-time", "stats"],
    "pegs": ["pegs-picked", "pegs-cracked"],
    "duel": ["duel-board", "duel-review"],
    "rush": ["rush-standings", "rush-next-lock"],
    "languages": ["de-board", "ru-board", "ja-board"],
}
# The duel is played with the daily open, so that its solve takes a believable time.
DOCS_TOUR = [lock_tour.open_daily, match_tour.duel, lock_tour.finish_daily, lock_tour.boards]
REST_OF_THE_TOUR = [
    lock_tour.other_locks,
    lock_tour.expert_lock,
    lock_tour.twists,
    lock_tour.housekeeping,
    forum_tour.forum,
    match_tour.race,
    match_tour.other_rounds,
    match_tour.computer,
    match_tour.long_rows,
    group_tour.duel_in_a_group_dm,
    group_tour.race_without_the_bot,
]
# These move the clock or read the database, so each list has a demo of its own, in this process.
DOCS_TOUR_IN_TIME = [pegs_tour.daily_pegs, absence_tour.rush, language_tour.boards]
TOURS_IN_TIME = [
    absence_tour.STAGES,
    [lesson_tour.lessons],
    [
        practice_tour.challenges,
        practice_tour.rated_practice,
        pegs_tour.daily_pegs,
        pegs_tour.people_on_the_post,
    ],
]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--all",
        type=Path,
        metavar="DIR",
        help="instead, write every screen here: phone and desktop, colour and grey, and as sheets",
    )
    others = sorted(LANGUAGES.keys() - {"en"})
    parser.add_argument("--language", choices=others, help="with --all: the commonest screens only")
    options = parser.parse_args()
    folder = options.all
    if options.language and not folder:
        parser.error("--language needs --all")
    if not find_chromium():
        sys.exit("No Chromium on PATH. Install it, or name one in the variable CHROMIUM.")

    album = in_language(options.language) if options.language else in_english(is_whole=bool(folder))
    if folder:
        album.write_all(folder)
    else:
        for name, screens in FOR_THE_DOCS.items():
            row = [album.photos["desktop"][screen] for screen in screens]
            save_small(side_by_side(row), IMAGES / f"{name}.png")
        with time_machine() as machine, visiting(machine.address, SCALE) as visitor:
            animation.save(animation.solve(visitor, machine), IMAGES / "solve.webp")
    print(f"Wrote {folder or IMAGES}")


def in_english(*, is_whole):
    with running_demo() as address, visiting(address, SCALE) as visitor:
        album = Album(visitor)
        for stage in DOCS_TOUR + (REST_OF_THE_TOUR if is_whole else []):
            print(f"Playing: {stage.__name__}", file=sys.stderr)
            stage(visitor, album)

    for stages in TOURS_IN_TIME if is_whole else [DOCS_TOUR_IN_TIME]:
        with time_machine() as machine, visiting(machine.address, SCALE) as album.visitor:
            for stage in stages:
                print(f"Playing: {stage.__name__}", file=sys.stderr)
                stage(album.visitor, album, machine)
    return album


def in_language(code):
    with time_machine() as machine, visiting(machine.address, SCALE) as visitor:
        language_tour.everything(visitor, album := Album(visitor), machine, code)
    return album


if __name__ == "__main__":
    main()
