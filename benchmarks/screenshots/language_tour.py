"""The commonest screens, in any language."""

import re

from benchmarks.screenshots.absence_tour import skip, solve
from benchmarks.screenshots.lock_tour import PASTED
from bot.core.time import MINUTE
from tests import catalogues


class Reader:
    """A visitor who knows each button by its English label."""

    def __init__(self, visitor, album, code):
        self._visitor, self._album, self._code = visitor, album, code
        self._messages = [*catalogues.read(catalogues.FOLDER / f"{code}.po")]
        with visitor.page.expect_event("load"):
            visitor.page.locator("#demo-language").select_option(code)
        visitor.rest()

    def label(self, english):
        senses = (re.escape(each.string) for each in self._messages if each.id == english)
        return re.compile(f"^\\W*({'|'.join(senses)})$")

    def press(self, english, then_take=None, subject=None):
        self._visitor.press(self.label(english))
        if then_take:
            self.take(then_take, subject)

    def slash(self, name, /, **options):
        self._visitor.slash(name, **options)
        self.take(name)

    def take(self, name, subject=None):
        self._album.take(f"{self._code}-{name}", subject)


def boards(visitor, album, machine):
    for code in ("de", "ru", "ja"):
        _open_daily(visitor, Reader(visitor, album, code))


def _open_daily(visitor, reader):
    visitor.slash("daily")
    reader.take("board")


def everything(visitor, album, machine, code):
    reader = Reader(visitor, album, code)
    skip(visitor, machine, MINUTE)
    reader.take("post", visitor.messages.first)
    _open_daily(visitor, reader)
    for stage in (_locks, _records, _duel, _rush):
        stage(visitor, reader, machine)


def _locks(visitor, reader, machine):
    reader.press("Hint", "hint")
    reader.press("Hint", "hint-explained")
    reader.press("Notes", "notes")
    reader.press("Done")
    reader.press("Type a code", "form", visitor.dialog)
    visitor.submit("9876"[: visitor.latest.locator("h1 img").count()])
    reader.take("wrong-try")
    solve(visitor, machine)
    reader.take("solved")
    reader.press("More", "solved-more")
    reader.press("Back")
    reader.press("Walkthrough", "walkthrough")
    reader.press("Back")
    reader.press("Share", "share", visitor.latest_public)
    reader.slash("archive")
    visitor.slash("solve")
    visitor.submit(PASTED)
    reader.take("solve")


def _records(visitor, reader, machine):
    for command in ("leaderboard", "stats", "settings", "setup", "help", "privacy"):
        reader.slash(command)


def _duel(visitor, reader, machine):
    reader.slash("duel", opponent="Badger")
    visitor.become("Badger")
    reader.press("Accept")
    visitor.follow(visitor.latest_public.get_by_role("link", name=reader.label("Open thread")))
    reader.take("duel-setting", visitor.messages.first)
    for player, secret in (("Badger", "RBRY"), ("Otter", "GGOP")):
        visitor.become(player)
        visitor.slash("secret", code=secret)
    visitor.slash("guess", code="RROY")
    reader.take("picker")
    visitor.slash("guess", code="RBRY")
    visitor.become("Badger")
    visitor.slash("guess", code="RROY")
    reader.take("duel-board", visitor.messages.first)
    visitor.slash("guess", code="GGOB")
    reader.take("duel-result", visitor.latest_public)
    visitor.become("Otter")
    reader.press("Review", "review")
    reader.slash("games")


def _rush(visitor, reader, machine):
    visitor.enter("general")
    reader.slash("rush", minutes="3")
    reader.press("Join")
    skip(visitor, machine, MINUTE)
    reader.press("Play")
    solve(visitor, machine)
    reader.take("rush-lock")
    skip(visitor, machine, 3 * MINUTE)
    reader.take("rush-result", visitor.latest_public)
