"""The log: text or JSON lines on standard error, with every credential blanked."""

import json
import logging
import re
import time

from bot.core.config import Settings
from bot.core.markdown import count
from bot.core.problem import Problem
from bot.core.time import DAY, HOUR, MINUTE, SECOND, Duration

# Libraries quote addresses in their errors, and these two kinds hold a credential.
_IN_ADDRESSES = (r"(/(?:interactions|webhooks)/\d+/)[^/\s?'\"]+", r"(://[^/\s:@]*:)\S+(?=@)")
_SHORTEST_TOKEN = 8  # blanking anything shorter would mangle ordinary words


class LineFormatter(logging.Formatter):
    def __init__(self, token: str, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json
        literal = [f"(){re.escape(token)}"] if len(token) >= _SHORTEST_TOKEN else []
        self._secrets = [re.compile(pattern) for pattern in (*literal, *_IN_ADDRESSES)]

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created)),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": self._blank(record.getMessage()),
        }
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, Problem):
            entry["message"] += self._blank(f". {error}")
        elif error and record.name == "discord.shard":  # a dropped gateway is routine
            entry["message"] += f" ({type(error).__name__})"
        elif record.exc_info:
            entry["traceback"] = self._blank(self.formatException(record.exc_info))
        if self._as_json:
            return json.dumps(entry)
        line = f"{entry['time']} {record.levelname:<7} {entry['message']}"
        return f"{line}\n{entry['traceback']}" if "traceback" in entry else line

    def _blank(self, text: str) -> str:
        for secret in self._secrets:
            text = secret.sub(r"\1[hidden]", text)
        return text


def start_logging(settings: Settings, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(LineFormatter(token, as_json=settings.log_format == "json"))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    # Below WARNING, libraries log whole payloads and SQL arguments: tokens, codes and guesses.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)


def clock_fault(error: Duration) -> str:
    """The warning for a machine whose clock is `error` ahead of Discord's. Empty if it is right."""
    if not error:
        return ""
    units = ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"))
    size, unit = next((each for each in units if abs(error) >= 2 * each[0]), (SECOND, "second"))
    how_far = f"{count(round(abs(error) / size), unit)} {'ahead of' if error > 0 else 'behind'}"
    return f"This machine's clock is {how_far} Discord's, which the bot follows. Turn on time sync."
