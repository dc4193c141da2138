"""A language with no Latin letters, so that any word that skips the catalogue stands out."""

import re
from functools import cache
from string import ascii_letters

from tests import catalogues

CODE = "el"  # Babel then writes its dates and lists in Greek letters too
GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϟρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϞΡΣΤΘΩϜΧΥΖ")
KEPT = r"\{[^}]*\}|`[^`]*`"  # placeholders, and what is typed
NOT_WORDS = re.compile(
    r"```.*?```|`[^`]*`|<[^>]*>|https?://\S+|UTC|\w+/[\w/]+|\b[A-Z]\b", re.DOTALL
)


def disguised(text):
    return re.sub(rf"({KEPT})|[A-Za-z]", lambda m: m[1] or m[0].translate(GREEK), text)


@cache
def write(folder):
    path = folder / f"{CODE}.po"
    wanted = catalogues.template()
    for message in (each for each in wanted if each.id):
        ids = message.id
        message.string = tuple(map(disguised, ids)) if message.pluralizable else disguised(ids)
    wanted.locale, wanted.fuzzy = CODE, False
    catalogues.save(path, wanted)
    return path


def english_in(text, names=()):
    """Less players' `names`, pegs' letters, zones and whatever is in backticks."""
    return set(re.findall(r"[A-Za-z]+", NOT_WORDS.sub(" ", text))) - set(names)
