"""What the bot reports about its work. It goes nowhere unless the `metrics` setting asks."""

from bot.core.time import Instant


class Metrics:
    """Ignores every report. `bot/cli/_prometheus.py` has the kind that counts them."""

    def answered(self, outcome: str, seconds: float) -> None:
        pass

    def ran_job(self, kind: str, outcome: str) -> None:
        pass

    def backed_up(self, at: Instant) -> None:
        pass
