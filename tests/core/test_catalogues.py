"""Each catalogue is whole, and keeps all that the English is built on."""

import re
from collections import Counter

import pytest

from bot.core.language import CHOICE, LANGUAGES
from tests import catalogues
from tests.catalogues import translations_of

PLACEHOLDER = r"\{[^}]*\}"
MARKS = {
    "commands": r"`(/[a-z]+(?: [a-z]+(?=`))?)",
    "options": r"[` ]([a-z]+):\S",
    "markup": r"(?m)\*\*|`|^(?:#+|-#?|\d\.) ",
}
LONGEST_IN_A_COMMAND = 100


@pytest.fixture(scope="module")
def wanted():
    return {(each.context, each.id) for each in catalogues.template() if each.id}


@pytest.fixture(scope="module", params=sorted(LANGUAGES.keys() - {"en"}))
def messages(request):
    return [each for each in catalogues.read(catalogues.FOLDER / f"{request.param}.po") if each.id]


def pairs(messages):
    for message in messages:
        english = message.id[1] if message.pluralizable else message.id
        yield from ((message, english, translated) for translated in translations_of(message))


def test_it_has_every_message_and_no_other(messages, wanted):
    assert {(each.context, each.id) for each in messages} == wanted, "Run `make locales`."
    assert not [m.id for m, _, translated in pairs(messages) if m.fuzzy or not translated]


def test_it_keeps_the_placeholders(messages):
    """A singular may leave out its number, as the English may."""

    def placeholders(*texts):
        return set(re.findall(PLACEHOLDER, " ".join(texts)))

    for message in messages:
        english = message.id if message.pluralizable else [message.id]
        allowed, forms = placeholders(*english), translations_of(message)
        needed = set.intersection(*map(placeholders, english)) - {"{n}", "{n:,}", "{count}"}
        assert all(needed <= placeholders(form) <= allowed for form in forms), message.id
        assert placeholders(english[-1]) <= placeholders(forms[-1]), message.id


@pytest.mark.parametrize("kind", MARKS)
def test_it_keeps_what_discord_reads(messages, kind):
    def found(text):
        return Counter(re.findall(MARKS[kind], text))

    assert not [text for _, english, text in pairs(messages) if found(english) != found(text)]


def test_a_choice_is_quoted_as_discord_lists_it(messages):
    listed = {each.id: each.string for each in messages if each.context == CHOICE}
    quoted = [
        (f"{option}:{listed[choice]}`", text)
        for _, english, text in pairs(messages)
        for option, choice in re.findall(r"([a-z]+):([a-z ]+)`", english)
        if choice in listed
    ]
    assert quoted
    assert not [text for wanted, text in quoted if wanted not in text]


def test_what_goes_in_a_command_fits(messages):
    notes = ((text, " ".join(message.auto_comments)) for message, _, text in pairs(messages))
    limited = [text for text, note in notes if f"at most {LONGEST_IN_A_COMMAND}" in note]
    assert limited
    assert not [text for text in limited if len(text) > LONGEST_IN_A_COMMAND]
