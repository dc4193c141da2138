"""Portuguese, without its accents."""

from bot.features.locks.rules.typed_feedback.glossaries.glossary import Glossary

_IS = "(?:sao|esta|estao|ta|ficam?|se encontram?|ocupam?)"  # "é" has become "e", which is "and"
_HAS = "(?:ha|tem|contem|possui|existem?)"
_GOOD = "(?:correc?t|cert|exat|adequad|valid)[oa]s?"
_BAD = "(?:incorrec?t|errad|trocad|fals)[oa]s?"
_PLACE = "(?:lugar(?:es)?|posicao|posicoes|local|locais|casas?|ordem|sitios?)"
_PLACED = "(?:colocad|posicionad|localizad|situad)[oa]s?"
_CODE = "(?:codigo|senha|combinacao|segredo|chave)"
_NONE = "(?:nenhuma?|nada(?: de)?|nem uma?)"

PORTUGUESE = Glossary(
    """correto corretos correta corretas incorreto incorretos certo certos certa certas errado
    errados errada erradas nada nenhum nenhuma numero numeros digito digitos algarismo algarismos
    lugar posicao bem nao dois tudo todos touro touros vaca vacas acerto acertos um""",
    {
        "none": f"(?:nao (?:{_HAS}|{_IS}|acertou) )?{_NONE}",
        "no": f"nao {_HAS}(?= numeros| digitos| algarismos| acertos)|sem(?= acertos)",
        "is not": f"nao (?:{_IS}|e)",
        "correct place": f"{_PLACE} (?:{_IS} |e )?{_GOOD}|devid[oa]s? {_PLACE}",
        "wrong place": f"{_PLACE} (?:{_IS} |e )?(?:{_BAD}|diferentes?)|outr[oa]s? {_PLACE}"
        f"|{_PLACE} nao (?:{_IS}|e) (?:[oa] )?{_GOOD}",
        "well placed": f"(?:bem|corretamente) {_PLACED}|{_PLACED} corretamente",
        "wrong placed": f"(?:mal|incorretamente) {_PLACED}|{_PLACED} (?:incorretamente|{_BAD})"
        "|deslocad[oa]s?",
        "out of place": f"fora d[eoa]s? (?:seus? |suas? )?{_PLACE}",
        "is": f"{_PLACED}(?= n[oa]s? | em )",
        "here": f"[dn]es[st]a (?:linha|sequencia|combinacao)|{_HAS}|aqui",
        "in the code": f"(?:faz(?:em)? parte d|pertencem? a?|(?:aparecem? )?n)[oa] {_CODE}",
        "code": f"{_CODE}(?: {_GOOD}| secret[oa])?",
        "in common": "em comum",
        "in a": "em uma?|numa?",
        "another": "mais uma?|(?:uma? )?outr[oa]",
        "the other": "[oa]s? (?:outr[oa]s?|demais|resto|restantes?)",
        "of them": "del[ea]s|d[oa]s quais",
        "at least": "(?:pelo|ao) menos|no minimo",
    },
    {
        "zero": "zero",
        "one": "uma?(?: unic[oa])?",
        "two": "dois|duas",
        "three": "tres",
        "four": "quatro",
        "five": "cinco",
        "six": "seis",
        "these two": "amb[oa]s",
        "all": "tod[oa]s|tudo",
        "correct": f"{_GOOD}|bem|acertos?",
        "wrong": f"{_BAD}|mal",
        "place": _PLACE,
        "placed": _PLACED,
        "bulls": "touros?",
        "cows": "vacas?",
        "number": "numero|digito|algarismo",
        "digits": "numeros|digitos|algarismos",
        "is": f"{_IS}|e(?= {_GOOD}| {_BAD}| \\d{{3}})",
        "not": "nao",
        "but": "mas|porem|so que|embora|contudo|entretanto|no entanto",
        "only": "so|somente|apenas",
        "and": "e|sendo",
        "also": "tambem|exatamente",
        "with": "com",
        "in": "em|(?!no$)n[oa]s?",
        "of": "de|d[oa]s?|des[st][ea]s",
        "the": "[oa]",
        "these": "[oa]s|es[st][ea]s",
        "its": "seus?|suas?",
        "it": "el[ea]s?",
        "or": "ou",
        "if": "se",
        "except": "exceto|salvo|menos",
        "clue": "dica|pista|tentativa|palpite|linha",
        "example": "exemplo",
        "answer": "resposta|solucao",
        "puzzle": "desafio|enigma|charada|nivel",
        "lock": "cadeado|cofre",
        "find": "encontr(?:e|ar)|adivinh(?:e|ar)|decifr(?:e|ar)|descubra|descobrir|abra|abrir",
        "what": "qual",
        "can you": "(?:voce )?conseguem?",
        "luck": "sorte",
        "each": "cada",
    },
)
