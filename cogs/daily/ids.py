"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.features.daily.rules.dated_locks import Dated, DatedLock
from bot.gateway.controls import control


@control("archive.browse")
def browse(day: int, kind: Dated) -> None: ...


@control("archive.year")
def browse_year(day: int, kind: Dated) -> None: ...


@control("archive.month")
def open_month(first: int, kind: Dated) -> None: ...


@control("archive.meant")
def open_meant(day: int, kind: Dated) -> None: ...


@control("archive.open")
def open_day(first: int, kind: Dated) -> None: ...


@control("lock.discuss")
def discuss(puzzle_id: int) -> None: ...


@control("lock.share")
def share(puzzle_id: int) -> None: ...


@control("lock.play")
def play(day: int = 0, on_a_post: bool = True) -> None: ...


@control("lock.hard")
def hard(day: int, on_a_post: bool = True) -> None: ...


@control("lock.more")
def more(puzzle_id: int) -> None: ...


@control("lock.remind")
def remind(puzzle_id: int) -> None: ...


@control("lock.next_unsolved")
def next_unsolved(near: int, kind: Dated) -> None: ...


@control("lock.retry")
def retry(puzzle_id: int) -> None: ...


@control("lock.accept_zone")
def accept_zone(puzzle_id: int, midnight: int) -> None: ...


@control("lock.ask_zone")
def ask_zone(puzzle_id: int) -> None: ...


@control("lock.set_zone")
def set_zone(puzzle_id: int) -> None: ...


@control("solve.open")
def open_pasted(day: int, kind: DatedLock) -> None: ...
