"""French, without its accents, and with a space for each apostrophe."""

from bot.features.locks.rules.typed_feedback.glossaries.glossary import Glossary

_IS = "(?:est|sont|se trouve(?:nt)?|occupe(?:nt)?)"
_GOOD = "(?:correcte?s?|bon(?:ne)?s?|justes?|exacte?s?|valides?)"
_BAD = "(?:incorrecte?s?|mauvais(?:es?)?|faux|fausses?|erronee?s?)"
_PLACE = "(?:places?|positions?|endroits?|emplacements?|ordre|rangs?|cases?)"
_PLACED = "(?:plac|positionn|situ)(?:ee?s?|er)"
_CODE = "(?:code|combinaison)"
_DIGIT = "(?:chiffre|nombre|numero)"
_NONE = "(?:aucune?|rien|pas un seul)"

FRENCH = Glossary(
    """chiffre chiffres nombre nombres numero numeros rien aucun aucune bien mal mais bon bons bonne
    mauvais mauvaise faux deux trois sont tous tout taureau taureaux vache vaches un et pas""",
    {
        # Its "ne" adds nothing.
        "none": f"{_NONE}(?: (?:des?|ces|{_DIGIT}s?|d entre eux|deux)){{0,4}} ne?"
        f"|(?:il n y a )?{_NONE}(?: de(?= {_GOOD}))?|(?:il n y a )?pas de(?= (?:bons? )?{_DIGIT})",
        "is not": f"ne? (?:le |l )?{_IS} pas",
        "only": "il n y a que?|juste(?= un| deux| \\d)|seulement|uniquement|seule?s?",
        # The adjective after the noun comes first, for "un correct position incorrecte".
        "correct place": f"{_PLACE} (?:{_IS} )?{_GOOD}|bon(?:ne)?s? {_PLACE}(?! {_BAD})"
        f"|la bonne(?! \\w)",
        "wrong place": f"{_PLACE} (?:{_IS} )?(?:{_BAD}|differente?s?)|la mauvaise(?! \\w)"
        f"|(?:mauvais(?:es?)?|autres?) {_PLACE}|{_PLACE} n est pas (?:la |le )?{_GOOD}",
        "well placed": f"(?:bien|correctement) {_PLACED}|{_PLACED} correctement",
        "wrong placed": f"(?:mal|incorrectement) {_PLACED}|{_PLACED} incorrectement",
        "out of place": "dans le desordre|ailleurs",
        "in its place": "a (?:sa|leurs?) places?(?! \\w+e\\b)|en place",
        "is": f"{_PLACED}(?= au? | dans | ailleurs)",
        "here": "(?:de|dans|sur) cette (?:ligne|serie|combinaison)|il y a|ici|contient",
        "in the code": f"(?:f(?:ait|ont) partie (?:du|de la)|appartien(?:t|nent) au) {_CODE}",
        "code": f"(?:bon(?:ne)? )?{_CODE}(?: secret| correcte?)?",
        "in common": "en commun",
        "in a": "(?:a|dans) une?",
        "another": "une? autre",
        "the other": "l autre|les autres|le reste",
        "of them": "d entre eux|parmi eux|dont",
        "at least": "au (?:moins|minimum)",
    },
    {
        "zero": "zero",
        "one": f"(?:l )?une?(?: seule?)?(?: de(?= {_GOOD}| bien| mal))?",
        "these two": "tous (?:les )?deux",
        "two": "deux",
        "three": "trois",
        "four": "quatre",
        "five": "cinq",
        "six": "six",
        "all": "tous|toutes|tout",
        "correct": f"{_GOOD}|presente?s?|bien",
        "wrong": f"{_BAD}|absente?s?|mal",
        "place": _PLACE,
        "placed": _PLACED,
        "bulls": "taureaux?",
        "cows": "vaches?",
        "number": _DIGIT,
        "digits": f"{_DIGIT}s",
        "is": f"(?:c )?{_IS}",
        "not": "pas|non",
        "but": "mais|cependant|par contre|toutefois",
        "and": "et",
        "also": "aussi|egalement|exactement",
        "with": "avec",
        "in": "a|aux?|en|dans",
        "of": "des?|du|d|parmi|sur",
        "the": "l[ea]?",
        "these": "les|ces",
        "its": "sa|son|ses|leurs?",
        "it": "ils?|elles?",
        "or": "ou",
        "if": "si",
        "except": "sauf|excepte|hormis",
        "clue": "indice|essai|tentative|ligne",
        "example": "exemple",
        "answer": "reponse|solution",
        "puzzle": "enigme|defi|casse tete|niveau",
        "lock": "cadenas|coffre|serrure",
        "find": "(?:trouv|devin|dechiffr|craqu)e[rz]?|ouvr(?:ez?|ir)|reussi(?:t|ssent)",
        "what": "quel(?:le)?",
        "can you": "(?:pouvez|saurez) vous|(?:peux|sauras) tu",
        "luck": "(?:bonne )?chance",
        "each": "chaque",
    },
)
