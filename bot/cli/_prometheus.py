"""Counts the bot's work, and serves the counts to Prometheus."""

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from bot.core.metrics import Metrics
from bot.core.problem import Problem, cause
from bot.core.time import SECOND, Instant
from bot.gateway.client import Codebreaker

INTERACTIONS = Counter("codebreaker_interactions", "Interactions, by how they ended", ["outcome"])
ANSWER_SECONDS = Histogram(
    "codebreaker_answer_seconds",
    "Time to answer an interaction in full",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3, 10),
)
JOBS = Counter("codebreaker_jobs", "Runs of scheduled jobs", ["kind", "outcome"])
BACKED_UP = Gauge("codebreaker_backup_timestamp_seconds", "When the daily backup last succeeded")
ONLINE = Gauge("codebreaker_online", "1 while every shard of this process is connected")
SERVERS = Gauge("codebreaker_servers", "Servers on the shards of this process")


class Counted(Metrics):
    def answered(self, outcome: str, seconds: float) -> None:
        INTERACTIONS.labels(outcome).inc()
        ANSWER_SECONDS.observe(seconds)

    def ran_job(self, kind: str, outcome: str) -> None:
        JOBS.labels(kind, outcome).inc()

    def backed_up(self, at: Instant) -> None:
        BACKED_UP.set(at / SECOND)


def serve_metrics(bot: Codebreaker, host: str, port: int) -> None:
    bot.metrics = bot.sweeper.metrics = Counted()
    ONLINE.set_function(lambda: bot.online)
    SERVERS.set_function(lambda: len(bot.guilds))
    try:
        start_http_server(port, host)
    except OSError as error:
        raise Problem(
            f"Cannot serve metrics on {host}:{port}: {cause(error)}. Change the metrics setting."
        ) from None
