"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.features.locks.rules.kinds import LockKind
from bot.gateway.controls import control


@control("archive.browse")
def browse(day: int, kind: LockKind = LockKind.DAILY) -> None: ...


@control("archive.year")
def browse_year(day: int, kind: LockKind = LockKind.DAILY) -> None: ...


@control("archive.month")
def open_month(first: int, kind: LockKind = LockKind.DAILY) -> None: ...


@control("archive.meant")
def open_meant(day: int, kind: LockKind = LockKind.DAILY) -> None: ...


@control("archive.open")
def open_day(first: int, kind: LockKind = LockKind.DAILY) -> None: ...


@control("lock.discuss")
def discuss(puzzle_id: int) -> None: ...


@control("lock.share")
def share(day: int) -> None: ...
