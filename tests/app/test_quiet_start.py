"""A start loads nothing that only some play needs."""

import subprocess
import sys

STARTING = """
import sys

import bot.cli._process
from bot.core.language import LANGUAGES
from bot.gateway.client import cog_modules

cog_modules()
print([name for name in ("numpy", "asyncpg") if name in sys.modules])
print([code for code, say in LANGUAGES.items() if say.name and "_translations" in vars(say)])
LANGUAGES["de"]("Play")
print([code for code, say in LANGUAGES.items() if "_translations" in vars(say)])
"""


def test_no_solver_table_or_catalogue_is_loaded_until_it_is_used():
    printed = subprocess.check_output([sys.executable, "-c", STARTING], text=True)
    assert printed.replace("'en', ", "").replace("'en'", "").split() == ["[]", "[]", "['de']"]
