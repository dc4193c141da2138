"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.features.guide.text import Topic
from bot.gateway.controls import control


@control("help.open")
def open_help(topic: Topic) -> None: ...


@control("help.browse")
def browse() -> None: ...


LOCK_RULES = open_help(Topic.LOCK)
BREAKER_RULES = open_help(Topic.BREAKER)
