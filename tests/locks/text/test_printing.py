from random import Random

import pytest

from bot.core.language import LANGUAGES
from bot.features.locks.rules.generator import generate
from bot.features.locks.rules.puzzle import VARIETIES
from bot.features.locks.text.printing import Printed, pdf_of


@pytest.mark.slow
@pytest.mark.parametrize("say", LANGUAGES.values(), ids=LANGUAGES)
def test_every_kind_of_lock_takes_two_pages_and_has_every_letter(say, caplog):
    locks = [Printed(generate(variety, Random(1))) for variety in VARIETIES.values()]
    assert f"/Count {2 * len(locks)}\n".encode() in pdf_of(locks, say)
    assert not [r.getMessage() for r in caplog.records if r.levelname == "WARNING"]
