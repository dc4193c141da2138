"""Spanish, without its accents."""

from bot.features.locks.rules.typed_feedback.glossaries.glossary import UNKNOWN, Glossary

_IS = "(?:es|son|estan?|se (?:encuentran?|hallan?|ubican?)|van?|quedan?|ocupan?)"
_HAS = "(?:hay|tiene[ns]?|contienen?|existen?)"
_GOOD = "(?:correct|acertad|adecuad|exact|valid|buen|indicad|apropiad|debid)[oa]s?"
_BAD = "(?:incorrect|equivocad|errone|errad|inadecuad|fals|mal)[oa]s?"
_OTHER = "(?:diferentes?|distint[oa]s?)"
_PLACE = "(?:lugar(?:es)?|posicion(?:es)?|sitios?|ubicacion(?:es)?|puestos?|casillas?|orden)"
_PLACED = "(?:colocad|ubicad|posicionad|situad|puest|acomodad|ordenad)[oa]s?"
_CODE = "(?:codigo|clave|combinacion|contrasena)"
_NONE = "(?:ningun[oa]?|nada|ni un[oa]?(?: sol[oa])?)"

SPANISH = Glossary(
    """correcto correctos correcta correctas incorrecto incorrectos incorrecta incorrectas nada
    ningun ninguno ninguna numero numeros digito digitos cifra cifras bien colocado colocados lugar
    posicion sitio pero uno acierto aciertos todo todos toro toros vaca vacas fija fijas picas
    muerto muertos herido heridos un comun""",
    {
        # "No lugar" is Portuguese for "in place", and a line may break between the two words.
        UNKNOWN: f"no {_PLACE}|(?<!otro )(?<!otra )(?<!uno )no$",
        "none": f"(?:no (?:{_HAS}|{_IS}|acertaste) )?{_NONE}",
        "no": f"no {_HAS}(?= numeros| digitos| cifras| aciertos| coincidencias)|sin(?= aciertos)",
        "is not": f"no (?:{_IS}|lo (?:es|son|estan?))",
        "correct place": f"{_PLACE} (?:{_IS} )?{_GOOD}|buena? {_PLACE}"
        f"|{_PLACE} que les? (?:corresponde|toca)",
        "wrong place": f"{_PLACE} (?:{_IS} )?(?:{_BAD}|{_OTHER})|(?:mala?|otr[oa]s?|{_OTHER}) "
        f"{_PLACE}|{_PLACE} no (?:{_IS} )?(?:el |la )?{_GOOD}",
        "well placed": f"(?:bien|correctamente|perfectamente) {_PLACED}"
        f"|{_PLACED} (?:bien|correctamente)",
        "wrong placed": f"(?:mal|incorrectamente|erroneamente) {_PLACED}|des{_PLACED}"
        f"|{_PLACED} (?:mal|incorrectamente|erroneamente)",
        "out of place": f"fuera del? (?:sus? )?{_PLACE}",
        "is": f"{_PLACED}(?= en )",
        "here": f"(?:de|en) esta (?:serie|fila|linea|combinacion)|{_HAS}|aqui",
        "in the code": "(?:forman? parte|pertenecen?|aparecen?) (?:del?|al?|en) "
        f"(?:el |la )?{_CODE}",
        "code": f"{_CODE}(?: correct[oa]| secret[oa])?",
        "in common": "en comun",
        "in a": "en una?",
        "another": "un[oa] mas|otr[oa]",
        "the other": "(?:el|la|los|las) (?:otr[oa]s?|demas|resto|restantes?)",
        "of them": "de (?:ell[oa]s|l[oa]s cuales)",
        "at least": "al menos|por lo menos|como minimo",
    },
    {
        "zero": "cero",
        "one": "un[oa]?(?: sol[oa]| unic[oa])?",
        "two": "dos",
        "three": "tres",
        "four": "cuatro",
        "five": "cinco",
        "six": "seis",
        "these two": "amb[oa]s",
        "all": "tod[oa]s?",
        "correct": f"{_GOOD}|bien|aciertos?|coinciden?|coincidencias?",
        "wrong": f"{_BAD}|mal",
        "place": _PLACE,
        "placed": _PLACED,
        "bulls": "toros?|fijas?|muertos?",
        "cows": "vacas?|picas?|heridos?",
        "number": "numero|digito|cifra",
        "digits": "numeros|digitos|cifras",
        "is": _IS,
        "not": "no",
        "but": "pero|aunque|sin embargo",
        "only": "solo|solamente|unicamente",
        "and": "y|e",
        "also": "ademas|tambien|exactamente",
        "with": "con",
        "in": "en",
        "of": "del?",
        "the": "el|la",
        "these": "l[oa]s|est[oa]s|es[oa]s",
        "its": "sus?",
        "or": "o|u",
        "if": "si",
        "except": "excepto|salvo|menos",
        "clue": "pista|intento|fila|linea",
        "example": "ejemplo",
        "answer": "respuesta|solucion",
        "puzzle": "acertijo|reto|desafio|enigma|nivel",
        "lock": "candado|cerradura|caja fuerte",
        "find": "encuentra|encontrar|adivinar?|descifrar?|descubre|descubrir|abre|abrir|resuelven?",
        "what": "cual",
        "can you": "puedes|podras|podrias",
        "luck": "suerte",
        "each": "cada",
    },
)
