"""German, with its umlauts dropped or spelt out."""

from bot.features.locks.rules.typed_feedback.glossaries.glossary import Glossary

_END = "(?:e[mnrs]?)?"
_IS = "(?:ist|sind|steh(?:t|en)|lieg(?:t|en)|sitz(?:t|en)|befinde[tn] sich)"
_GOOD = f"(?:richtig|korrekt|recht(?=e[mn] (?:platz|ort))){_END}"
_BAD = f"(?:falsch|inkorrekt|verkehrt){_END}"
_PLACE = "(?:stellen?|position(?:en)?|platz|plae?tzen?|ort|reihenfolge|platzierung)"
_PLACED = f"(?:plat?ziert|positioniert|gesetzt|angeordnet){_END}"
_CODE = "(?:(?:zahlen)?(?:code|kombination)s?|passwort)"
_CONTAINS = "(?:enthae?lt|beinhaltet)"
_AT = "(?:an|am|auf|in|im)"

GERMAN = Glossary(
    """zahl zahlen ziffer ziffern richtig richtige richtigen richtiger korrekt korrekte falsch
    falsche falschen falscher nichts nicht kein keine eine zwei drei stelle platziert stimmt aber
    treffer alles ist sind und""",
    {
        # The noun may be left to the next count: "1 an richtiger, 2 an falscher Stelle".
        "in the correct place": f"{_AT} (?:der )?richtige[nr](?=,| und |\\W*$)(?!$)",
        "wrong place": f"{_PLACE} (?:stimm(?:t|en)|(?:ist|sind)) nicht(?: {_GOOD})?(?! \\w)"
        f"|ander{_END} {_PLACE}",
        "correct place": f"{_PLACE} stimm(?:t|en)(?! \\w)",
        "place is": f"{_PLACE}(?= (?:richtig|korrekt)(?! ?\\w))",
        "well placed": f"gut {_PLACED}",
        "wrong placed": f"schlecht {_PLACED}",
        "out of place": "woanders|fehl am platze?",
        "in place": "am platz",
        "is": f"(?<=stelle ){_PLACED}|(?<=position ){_PLACED}",
        "code contains": f"{_CODE} {_CONTAINS}",
        "here": f"hier|es gibt|gibt es|{_CONTAINS}",
        "all wrong": f"alle(?: drei| vier)?(?: zahlen| ziffern)? "
        f"(?:sind nicht {_GOOD}|stimmen nicht)(?! \\w)",
        "in the code": f"(?:im|in der) {_CODE}(?: enthalten| vorhanden)?"
        f"|komm(?:t|en) im {_CODE} vor",
        "code": f"(?:richtigen? )?{_CODE}",
        "in common": "gemeinsam",
        "in a": f"{_AT} eine[mr]",
        "another": f"(?:ein{_END} )?weitere[rs]?(?! zwei| \\d)|ein{_END} andere[rs]?|noch eine?",
        "the other": "(?:die|der) (?:anderen?|rest|restlichen|ue?brigen)",
        "these two": "(?:die |alle )?beiden?",
        "of them": "davon|von (?:ihnen|denen)",
        "at least": "mindestens|wenigstens",
    },
    {
        "none": f"kein{_END}(?: einzige)?|keins|(?:gar )?nichts|nix",
        "zero": "null",
        "one": "(?:die )?ein(?:e[rs]?|s)?(?: einzige)?",
        "two": "zwei",
        "three": "drei",
        "four": "vier",
        "five": "fue?nf",
        "six": "sechs",
        "all": "alles?",
        "correct": f"{_GOOD}|stimm(?:t|en)|treffer|enthalten|vorhanden|dabei|komm(?:t|en) vor",
        "wrong": _BAD,
        "place": _PLACE,
        "placed": _PLACED,
        "number": "zahl|ziffer|nummer",
        "digits": "zahlen|ziffern|nummern",
        "is": f"{_IS}|befinde[tn]|lautet",
        "not": "nicht",
        "but": "aber|jedoch|doch|allerdings|dafue?r|hingegen",
        "only": "nur|lediglich",
        "and": "und",
        "also": "auch|zwar|genau|sich|jeweils|zudem|ausserdem|ebenfalls|zugleich|gleichzeitig|sogar"
        "|bereits|schon|noch|leider|insgesamt|tatsae?chlich|wirklich",
        "with": "mit",
        "in": _AT,
        "of the": "der(?= zwei| drei| vier| \\d\\b)",
        "of": "von|aus",
        "the": "d(?:ie|e[mnrs]|as)",
        "these": "dieser?",
        "its": f"(?:ihr|sein){_END}",
        "it": "sie|es|er",
        "or": "oder",
        "if": "wenn|falls",
        "except": "ausser|bis auf",
        "clue": "hinweis|tipp|versuch|zeile|reihe",
        "example": "beispiel",
        "answer": "antwort|loe?sung",
        "puzzle": "(?:zahlen|logik)?rae?tsel|aufgabe|level",
        "lock": "(?:zahlen)?schloss|tresor|safe",
        "find": "(?:knack|find|errat|oe?ffn)en?|knackst|schaff(?:t|en)",
        "what": "wie(?= lautet| ist| heisst)|welche[rs]?|was",
        "can you": "kannst du|koe?nnen sie|schaffst du",
        "luck": "glue?ck|erfolg",
        "each": "jede[rs]?",
    },
)
