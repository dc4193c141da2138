"""Prometheus metrics. They are always counted, and served only when a setting asks."""

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from bot.core.problem import Problem, cause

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


def serve_metrics(host: str, port: int) -> None:
    try:
        start_http_server(port, host)
    except OSError as error:
        raise Problem(
            f"Cannot serve metrics on {host}:{port}: {cause(error)}. Change the metrics setting."
        ) from None
