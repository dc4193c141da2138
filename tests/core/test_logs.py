import logging
import sys

import pytest

from bot.core.logs import LineFormatter
from bot.core.problem import Problem


def logged(error, as_json=False):
    try:
        raise error
    except Exception:
        record = logging.LogRecord("bot", logging.ERROR, "", 0, "No: %s", (error,), sys.exc_info())
    return LineFormatter("the.bot-token", as_json).format(record)


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("'Authorization': 'Bot the.bot-token'", "the.bot-token"),
        ("url='http://127.0.0.1/api/v10/interactions/12/aW50ZXI/callback'", "aW50ZXI"),
        ("http://127.0.0.1/api/v10/webhooks/12/aW50ZXI?wait=1", "aW50ZXI"),
        ("postgresql://me:hunter2@127.0.0.1/db", "hunter2"),
    ],
)
def test_credentials_are_blanked_in_messages_and_tracebacks(text, secret, as_json):
    line = logged(ValueError(text), as_json)
    assert (secret in line, line.count("[hidden]")) == (False, 2)


def test_a_problem_with_its_own_words_needs_no_traceback():
    assert "\n" not in logged(Problem("The disk is full."))
