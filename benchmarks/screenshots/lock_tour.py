"""Every screen of the daily lock, the boards and the settings."""

from benchmarks.screenshots.visitor import read
from bot.assembly import ALL_LEADERBOARDS
from bot.core.ordinals import PLACES
from bot.features.guide.text import Topic
from bot.features.leaderboards.text.leaderboards import PERIODS
from bot.features.locks.rules.puzzle import Twist
from bot.features.locks.rules.solver import solve_paste
from bot.features.locks.rules.typed_lock.reader import read_paste

PASTED = """682 one is correct and well placed
614 one is correct but misplaced
206 two are correct but misplaced
738 nothing is correct
780 one is correct but misplaced"""
PASTED_UNCLEAR = """682 Un numero è corretto e al posto giusto
614 Un numero è corretto, ma al posto sbagliato
738 Niente è corretto"""


def slug(words):
    return "-".join(str(words).lower().split())


def lock_on(board):
    return read_paste(read(board.locator(".text-display:has(.custom-emoji)").first))


def clues_on(board):
    return lock_on(board).clues


def code_on(board):
    """Worked out from the clues on show, as a player must."""
    [code] = solve_paste(lock_on(board)).solutions
    return code


def open_daily(visitor, album):
    album.take("post")
    visitor.press("Play")
    album.take("board-fresh")


def finish_daily(visitor, album):
    visitor.slash("daily")
    code = code_on(visitor.latest)
    emptiest = min(clues_on(visitor.latest), key=lambda clue: len(set(clue.guess) & set(code)))
    visitor.press("Notes")
    for digit in (*(digit for digit in emptiest.guess if digit not in code), code[0], code[0]):
        visitor.press(digit)
    album.take("board-noting")
    for label in (PLACES[1], code[0], code[2]):
        visitor.press(label)
    album.take("board-noting-a-place")
    for label in ("Done", code[0]):
        visitor.press(label)
    album.take("board-notes")
    visitor.press("Type a code")
    album.take("type-a-code", visitor.dialog)
    visitor.submit(code[:-2] + code[:-3:-1])
    album.take("board-wrong-try")
    for label in (PLACES[len(code) - 1], code[-1], "Unlock"):
        visitor.press(label)
    album.take("solved")
    visitor.press("More")
    album.take("solved-more")
    visitor.press("Back")
    visitor.press("Walkthrough")
    album.take("walkthrough")
    visitor.press("Back")
    visitor.press("Share")
    album.take("share", visitor.latest_public)


def boards(visitor, album):
    visitor.slash("leaderboard")
    album.take("leaderboard-today")
    for period in list(PERIODS.values())[1:]:
        visitor.choose("Period", period)
        album.take(f"leaderboard-{slug(period)}")
    for leaderboard in ALL_LEADERBOARDS[1:]:
        visitor.choose("Leaderboard", leaderboard.title)
        album.take(f"leaderboard-{slug(leaderboard.title)}")
    visitor.slash("stats")
    album.take("stats")


def other_locks(visitor, album):
    visitor.slash("practice", tier="hard")
    album.take("practice")
    for name in ("board-hint", "board-hint-explained"):
        visitor.press("Hint")
        album.take(name)
    visitor.press("All hints")
    album.take("all-hints")
    visitor.press("Back")
    visitor.press("Give up")
    album.take("give-up")
    visitor.press("Give up")
    album.take("given-up")
    visitor.slash("practice", tier="easy")
    visitor.slash("guess", code="112")
    album.take("refusal")
    visitor.slash("archive")
    album.take("archive")
    visitor.press("Next unsolved")
    album.take("archive-board")
    visitor.slash("guess", code=code_on(visitor.latest))
    album.take("archive-solved")
    visitor.slash("guess", code="012")
    album.take("which-board")
    visitor.slash("solve")
    album.take("solve-form", visitor.dialog)
    visitor.submit(PASTED)
    album.take("solve")
    visitor.slash("solve")
    visitor.submit(PASTED_UNCLEAR)
    album.take("solve-question")


def expert_lock(visitor, album):
    visitor.slash("practice", tier="expert")
    album.take("expert")
    code = code_on(visitor.latest)
    visitor.slash("guess", code=code[::-1])
    for _ in range(6):
        visitor.press("Hint")
    album.take("expert-under-way")
    visitor.press("All hints")
    album.take("expert-all-hints")
    visitor.press("Back")
    visitor.press("Type a code")
    album.take("expert-type-a-code", visitor.dialog)
    visitor.submit(code[1:] + code[0])
    visitor.slash("settings")
    visitor.choose("Locks", "Locks: wheels")
    visitor.slash("guess", code=code[2:] + code[:2])
    album.take("expert-wheels")
    visitor.slash("guess", code=code)
    visitor.press("Walkthrough")
    album.take("expert-walkthrough")
    visitor.slash("settings")
    visitor.choose("Locks", "Locks: keypad")


def twists(visitor, album):
    for twist in Twist:
        visitor.slash("practice", twist=twist)
        album.take(twist)
        code = code_on(visitor.latest)
        visitor.slash("guess", code=code[1:] + code[0])
        for _ in range(2):
            visitor.press("Hint")
        album.take(f"{twist}-under-way")
        visitor.slash("guess", code=code)
        visitor.press("Walkthrough")
        album.take(f"{twist}-walkthrough")


def housekeeping(visitor, album):
    for topic in Topic:
        visitor.slash("help", topic=topic)
        album.take(f"help-{slug(topic)}")
    for command in ("setup", "admin selftest", "admin reset", "settings", "privacy"):
        visitor.slash(command)
        album.take(slug(command))
    visitor.press("Delete")
    album.take("privacy-delete")
    visitor.press("Cancel")
    visitor.enter("general")
    album.take("welcome")
    visitor.enter("puzzles")
