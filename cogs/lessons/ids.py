"""The ids of this feature's buttons and selects, and the arguments that each carries."""

from bot.features.lessons.rules.curriculum import Lesson
from bot.gateway.controls import control


@control("learn.open")
def open_lesson(lesson: Lesson) -> None: ...
