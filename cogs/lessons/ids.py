"""The ids of this feature's buttons and selects, and the arguments that each carries.

`lock` is the id of the board that the player came from, if any, so that they can go back to it.
"""

from bot.features.lessons.rules.curriculum import Lesson
from bot.gateway.controls import control


@control("learn.list")
def contents(lock: int = 0, is_timed: bool = False) -> None: ...


@control("learn.choose")
def choose(lock: int) -> None: ...


@control("learn.open")
def open_lesson(lesson: Lesson, lock: int = 0) -> None: ...


@control("learn.answer")
def answer(lesson: Lesson, right: int, wrong: int, option: int, lock: int) -> None:
    """`right` and `wrong` count the answers before this drill, which tells an old screen."""
