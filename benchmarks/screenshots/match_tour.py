"""Every screen of Code Breaker: a duel, the three kinds of round, and the computer."""

import re
from random import Random

from bot.core.language import ENGLISH
from bot.core.scoring import Feedback
from bot.features.pegs.rules.strategies import Level, next_guess
from bot.features.pegs.rules.variants import BULLS_AND_COWS, CLASSIC, SUPER, choose_variant
from bot.features.pegs.text import codes

SECRET = (0, 4, 0, 2)
OPENING, SECOND = (0, 0, 1, 2), (0, 3, 1, 2)
LARGEST = {"pegs": 6, "colours": 9, "guesses": 15}


class Cracker:
    """A player at one board, who knows only what the page has told them."""

    def __init__(self, visitor, player, level=Level.MEDIUM, variant=CLASSIC):
        self.visitor, self.player, self.level, self.variant = visitor, player, level, variant
        self.rows = []
        self.rng = Random(player)

    def next_code(self):
        return next_guess(self.level, self.variant, self.rows, self.rng)

    def note(self, code):
        answer = re.search(r"(\d) well placed, (\d) misplaced", self.visitor.private.inner_text())
        is_cracked = "🔓" in self.visitor.private.inner_html()
        counts = (self.variant.pegs, 0) if is_cracked else map(int, answer.groups())
        self.rows.append((code, Feedback(*counts)))

    def guess(self, times):
        self.visitor.become(self.player)
        for _ in range(times):
            if self.rows and self.rows[-1][1].placed == self.variant.pegs:
                break
            code = self.next_code()
            self.visitor.slash("guess", code=codes.digits(code, self.variant))
            self.note(code)

    def finish(self):
        self.guess(self.variant.guesses - len(self.rows))


def pick(visitor, code):
    for symbol in code:
        visitor.press(codes.letter(symbol, CLASSIC), visitor.private)


def open_thread(visitor):
    visitor.follow(visitor.latest_public.get_by_role("link", name="Open thread"))


def duel(visitor, album):
    visitor.slash("duel", opponent="Badger")
    album.take("duel-challenge")
    visitor.become("Badger")
    visitor.press("Accept")
    album.take("duel-accepted")
    album.take("duel-card", visitor.latest_public)
    open_thread(visitor)
    board = visitor.messages.first
    album.take("duel-setting", board)
    visitor.press("Random")
    album.take("duel-secret-set")

    visitor.become("Otter")
    visitor.press("Set secret")
    pick(visitor, SECRET[:3])
    album.take("duel-secret-picker")
    pick(visitor, SECRET[3:])
    visitor.press("Submit")
    album.take("duel-started")
    album.take("duel-board-empty", board)

    otter, badger = Cracker(visitor, "Otter"), Cracker(visitor, "Badger", Level.EASY)
    pick(visitor, OPENING)
    visitor.press("Submit")
    otter.note(OPENING)
    visitor.press("Copy last")
    album.take("duel-copied")
    visitor.press("2nd")
    album.take("duel-peg-out")
    pick(visitor, [SECOND[1]])
    album.take("duel-guess-ready")
    visitor.press("Submit")
    otter.note(SECOND)
    album.take("duel-guess")
    badger.guess(3)
    album.take("duel-board", board)
    visitor.press("Resign")
    album.take("duel-resign")
    visitor.press("Cancel")
    badger.finish()
    album.take("duel-board-done")
    otter.finish()
    result = visitor.saying("Rematch")
    album.take("duel-last-guess", visitor.private)
    album.take("duel-result", result)
    album.take("duel-board-over", board)
    visitor.press("Review", result)
    album.take("duel-review")
    visitor.press("2")
    album.take("duel-review-guess")
    visitor.press("Rematch")
    album.take("duel-rematch")
    visitor.enter("puzzles")
    album.take("duel-card-over", visitor.latest_public)


def race(visitor, album):
    visitor.slash("round", theme="neon")
    album.take("race-card")
    open_thread(visitor)
    board = visitor.messages.first
    racers = [Cracker(visitor, player) for player in ("Heron", "Puffin", "Otter")]
    for racer in racers[:2]:
        visitor.become(racer.player)
        visitor.press("Join")
    album.take("race-joined")
    album.take("race-lobby", board)
    visitor.become("Otter")
    visitor.press("Start")
    album.take("race-started")
    for racer in racers:
        racer.guess(2)
    album.take("race-guess")
    album.take("race-board", board)
    for racer in racers:
        racer.finish()
    album.take("race-result", visitor.saying("Rematch"))
    album.take("race-board-over", board)
    visitor.enter("puzzles")


def other_rounds(visitor, album):
    visitor.slash("round", mode="hosted")
    open_thread(visitor)
    album.take("hosted-lobby")
    visitor.enter("puzzles")
    visitor.slash("round", mode="coop", theme="cavern")
    open_thread(visitor)
    visitor.press("Start")
    team = Cracker(visitor, "Otter")
    team.guess(2)
    album.take("coop-board", visitor.messages.first)
    team.finish()
    album.take("coop-result", visitor.saying("Rematch"))
    visitor.enter("puzzles")


def computer(visitor, album):
    visitor.slash("play", level="hard", theme="alien")
    album.take("computer-card")
    open_thread(visitor)
    album.take("computer-setting")
    visitor.slash("secret", code="red blue red yellow")
    otter = Cracker(visitor, "Otter")
    otter.guess(2)
    album.take("computer-guess")
    otter.finish()
    album.take("computer-result", visitor.saying("Rematch"))
    visitor.enter("puzzles")

    visitor.slash("play", variant=BULLS_AND_COWS.name, solo="True", coach="True")
    open_thread(visitor)
    Cracker(visitor, "Otter", variant=BULLS_AND_COWS).guess(1)
    album.take("coach-guess")
    visitor.press("Suggest")
    album.take("coach-picker")
    visitor.enter("puzzles")
    visitor.slash("games")
    album.take("games")


def long_rows(visitor, album):
    visitor.slash("play", variant=SUPER.name, solo="True")
    open_thread(visitor)
    Cracker(visitor, "Otter", Level.EASY, SUPER).guess(4)
    older = visitor.messages.nth(visitor.messages.count() - 1)
    visitor.press("Copy last")
    visitor.press("3rd")
    album.take("super-picker")
    visitor.press("Type")
    album.take("super-form", visitor.dialog)
    visitor.submit("RRGGB")
    visitor.press("Copy last")
    visitor.press("Undo")
    pick(visitor, [0])
    visitor.slash("guess", code="WWNNP")
    visitor.press("Submit", older)
    album.take("super-out-of-date", older)
    visitor.enter("puzzles")

    visitor.slash("play", **{option: str(number) for option, number in LARGEST.items()})
    open_thread(visitor)
    visitor.press("Random")
    album.take("largest-started")
    otter = Cracker(
        visitor, "Otter", Level.MEDIUM, choose_variant(None, **LARGEST, language=ENGLISH)
    )
    for opening in range(11):  # guesses that teach little, to fill the board
        code = tuple((opening + place // 3 * (1 + opening // 9)) % 9 for place in range(6))
        visitor.slash("guess", code=codes.digits(code, otter.variant))
        otter.note(code)
    pick(visitor, SECRET)
    album.take("largest-picker", visitor.private)
    album.take("largest-board", visitor.messages.first)
    otter.finish()
    album.take("largest-done", visitor.private)
    result = visitor.saying("Rematch")
    album.take("largest-result", result)
    visitor.press("Review", result)
    album.take("largest-review")
    visitor.press(str(len(otter.rows) - 1))
    album.take("largest-review-guess")
    visitor.enter("puzzles")
