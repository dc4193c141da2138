"""A start loads nothing that only some play needs."""

import json
import subprocess
import sys

ON_FIRST_USE = (
    "PIL",
    "asyncpg",
    "bot.drawing",
    "bot.features.locks.text.steps",
    "bot.parsing.dates",
    "bot.parsing.zones",
    "charset_normalizer",
    "dateutil",
    "numpy",
    "openskill",
    "prometheus_client",
    "regex",
)
START = """
import bot.cli._process
from bot.core.language import LANGUAGES
from bot.gateway.client import cog_modules

cog_modules()
"""
PARSED = (
    '[code for code, say in LANGUAGES.items() if code != "en" and "_translations" in vars(say)]'
)


def after(script, expression):
    """The value of an expression in a new process that has run the script."""
    whole = f"import json, sys\n{script}\nprint(json.dumps({expression}))"
    return json.loads(subprocess.check_output([sys.executable, "-c", whole]))


def test_a_start_loads_no_solver_picture_or_catalogue():
    modules, parsed = after(START, f"[[*sys.modules], {PARSED}]")
    assert (set(modules) & set(ON_FIRST_USE), parsed) == (set(), [])


def test_only_a_language_that_is_spoken_is_kept():
    sync = """
import asyncio, discord
from types import SimpleNamespace
from bot.gateway.translator import DESCRIPTIONS, Translator

play, where = discord.app_commands.locale_str("Play"), SimpleNamespace(location=DESCRIPTIONS[0])
french = asyncio.run(Translator().translate(play, discord.Locale.french, where))
LANGUAGES["de"]("Play")
"""
    assert after(START + sync, f"[french, {PARSED}]") == ["Jouer", ["de"]]


def test_the_command_line_loads_the_settings_only_for_a_command_that_reads_them():
    assert not after("import bot.cli.run", "'pydantic' in sys.modules")


def test_garbage_is_collected_again_once_the_code_is_loaded():
    script = """
import gc, weakref
from bot.cli._collector import loading_code

with loading_code():
    class Knot:
        def __init__(self):
            self.itself = self

first = weakref.ref(Knot())
for _ in range(50_000):
    Knot()
"""
    assert after(script, "first() is None")
