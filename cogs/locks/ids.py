"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.features.locks.rules.attempt import Note
from bot.features.locks.rules.puzzle import Tier, Twist
from bot.gateway.controls import control

NO_PLACE = -1  # in a key's id, when the player has not chosen a place for the digit


@control("lock.practise")
def practise(tier: Tier, /) -> None: ...


@control("lock.twist")
def practise_twist(twist: Twist, /) -> None: ...


@control("lock.walkthrough")
def walkthrough(puzzle_id: int) -> None: ...


@control("solve.paste")
def solve_paste() -> None: ...


@control("solve.pasted")
def solve_pasted() -> None: ...


@control("solve.edit")
def solve_edit(overflow: str = "") -> None: ...


@control("solve.edited")
def solve_edited() -> None: ...


@control("solve.choose")
def solve_choose(answers: str, overflow: str, menu: int) -> None: ...


@control("solve.answer")
def solve_answer(answers: str, overflow: str) -> None: ...


@control("solve.page")
def solve_page(page: int) -> None: ...


@control("lock.turn")
def turn(puzzle_id: int, wheel: int) -> None: ...


@control("lock.key")
def key(puzzle_id: int, digit: int, place: int) -> None: ...


@control("lock.erase")
def erase(puzzle_id: int, place: int) -> None: ...


@control("lock.place")
def choose_place(puzzle_id: int, place: int) -> None: ...


@control("lock.notes")
def notes(puzzle_id: int, place: int = NO_PLACE) -> None: ...


@control("lock.note")
def note(puzzle_id: int, digit: int, shown: Note) -> None: ...


@control("lock.note_place")
def note_place(puzzle_id: int, digit: int, place: int, is_out: bool) -> None: ...


@control("lock.unlock")
def unlock(puzzle_id: int, seal: str) -> None: ...


@control("lock.type")
def type_code(puzzle_id: int, length: int, repeats: bool = False) -> None: ...


@control("lock.typed")
def typed(puzzle_id: int) -> None: ...


@control("lock.hint")
def hint(puzzle_id: int, presses: int) -> None: ...


@control("lock.all_hints")
def all_hints(puzzle_id: int, page: int = -1) -> None: ...


@control("lock.give_up")
def give_up(puzzle_id: int, loses: bool = False) -> None: ...


@control("lock.concede")
def concede(puzzle_id: int) -> None: ...


@control("lock.result")
def result(puzzle_id: int) -> None: ...
