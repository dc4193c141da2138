"""Clues in Spanish, Portuguese, French and German. The wordings are model-written."""

import pytest

from bot.core.refusal import Refusal
from bot.features.locks.rules.typed_feedback.glossaries.glossary import folded
from bot.features.locks.rules.typed_lock.reader import read_paste
from tests.locks.rules.samples import clues_of, read_lock
from tests.locks.rules.test_typed_feedback import split
from tests.locks.rules.test_typed_lock import CLUES, LAYOUTS, refusal_of

WORDINGS = {
    (0, 0): """
        Ningún número es correcto | Nada es correcto | No hay ningún dígito correcto | Todo mal
        Todos los números son incorrectos | No hay números correctos | Ninguno de los tres es válido
        Nenhum número está correto | Nada está certo | Não há nenhum número correto | Tudo errado
        Rien n’est correct | Aucun chiffre n'est bon | Tous les chiffres sont faux | Rien de bon
        Nichts ist richtig | Keine Zahl stimmt | Alle Ziffern sind falsch | Kein Treffer
        Alle Ziffern sind nicht richtig | Der Code enthält keine dieser Ziffern
    """,
    (1, 0): """
        Un número es correcto y está bien colocado | Un dígito correcto en la posición correcta
        Uno es correcto y está en su lugar | Um número correto e no lugar certo
        Um algarismo está correto e na posição correta | 1 número correcto no lugar correcto
        Un chiffre est correct et bien placé | Un seul chiffre est bon et il est à la bonne place
        Eine Zahl ist richtig und an der richtigen Stelle | Eine Ziffer ist richtig platziert
    """,
    (0, 1): """
        Un número es correcto pero está mal ubicado | Un número correcto, pero no está en su lugar
        Sólo hay un dígito correcto, aunque no en la posición correcta | Uno correcto en otro sitio
        Uno es correcto pero está en una posición equivocada | 1 correcto posición incorrecta
        Um número correto, mas no lugar errado | Um número é correto, mas não está no lugar certo
        Un chiffre est correct mais mal placé | Un bon chiffre, mais pas à sa place
        Un chiffre est correct mais il n'est pas à la bonne place | 1 Zahl nicht in Position
        Eine Zahl ist richtig, aber an der falschen Stelle | Eine Zahl stimmt, Position falsch
        Eine Ziffer ist korrekt, steht aber nicht an der richtigen Stelle
    """,
    (0, 2): """
        Dos números son correctos pero están en la posición incorrecta
        Dos dígitos forman parte de la clave, pero están mal colocados
        Dos son correctos pero ninguno está en su lugar | Dos correctos, ambos mal colocados
        Dois números corretos, mas nos lugares errados | Dois dos números estão fora do lugar
        Deux chiffres sont bons mais ils ne sont pas bien positionnés
        Deux sont corrects mais aucun n'est bien placé | Zwei Zahlen richtig, beide falsch platziert
    """,
    (2, 0): "Los dos están bien colocados | Deux bons chiffres, tous deux bien placés",
    (1, 1): """
        Dos correctos, uno bien colocado y el otro no | Dos son correctos pero solo uno en su lugar
        Um no lugar certo e outro no lugar errado | Dois corretos, mas só um na posição certa
        Deux chiffres corrects dont un bien placé | Un chiffre bien placé et un autre mal placé
        Zwei Zahlen sind richtig, eine davon an der richtigen Stelle | 1 toro y 1 vaca
    """,
    (1, 2): """
        3 números corretos, 1 na posição correta | Bien placés : 1, mal placés : 2
        3 richtig: 1 an richtiger, 2 an falscher Stelle | Uno bien colocado y dos mal colocados
    """,
}
UNCLEAR = """
    Un número es correcto | Al menos un número está bien colocado | Más de uno está bien colocado
    Uno o dos están mal colocados | Quizá uno esté bien colocado | Ninguno está bien colocado
    El 2 está bien colocado | El primer número está bien colocado | No todos son correctos
    Uno nunca está bien colocado | Dos correctos, uno mal colocado | Uno bien pero uno mal colocado
    Ningún número es incorrecto | Uno está casi bien colocado | Nada es correcto excepto el 8
    Pelo menos um está no lugar certo | Nem todos estão errados | Talvez um no lugar errado
    Mais de um no lugar certo | No máximo dois no lugar errado | O dois está no lugar certo
    Au moins un chiffre est bien placé | Tous les chiffres ne sont pas corrects | Rien n'est faux
    Plus d'un chiffre est bien placé | Un chiffre n'est jamais bien placé | Le 2 bien placé
    Deux corrects mais pas tous bien placés | Deux chiffres corrects mais une mauvaise position
    Deux corrects mais les deux ne sont pas bien placés | Un chiffre n'est bien placé
    Mindestens eine Zahl ist richtig platziert | Nicht alle Zahlen sind falsch | Nichts ist falsch
    Höchstens zwei sind falsch platziert | Nicht nur eine Zahl ist richtig platziert
    Eine Zahl ist vielleicht in Position | Die Zahl 2 ist richtig platziert | Eine Zahl stimmt nicht
    Alle Ziffern sind nicht richtig platziert | Der Code beinhaltet eine dieser Ziffern
"""
LOCKS = {
    "es": (
        "¿Puedes abrir el candado? Tiene una clave de 3 dígitos.", "Pista",
        ("Un número es correcto y está en su lugar", "Un número correcto en posición incorrecta",
         "Ningún número es correcto"),
        "¿Cuál es el código correcto?\nRespuesta: 042",
    ),
    "pt": (
        "QUAL É A SENHA?\nDescubra o código de 3 dígitos", "Dica",
        ("Um número correto e no lugar certo", "Um número correto, mas no lugar errado",
         "Nada está correto"),
        "Você consegue abrir o cadeado?",
    ),
    "fr": (
        "Énigme n°123 : trouvez le code à trois chiffres !", "Indice",
        ("Un chiffre est correct et bien placé", "Un chiffre est bon mais pas à la bonne place",
         "Rien n'est correct"),
        "Quel est le bon code ?\nLe code est 042.",
    ),
    "de": (
        "Knacke den Code!\nEin Zahlenschloss hat 3 Ziffern.", "Hinweis",
        ("Eine Zahl ist richtig und richtig platziert",
         "Eine Zahl ist richtig, aber an der falschen Stelle", "Nichts ist richtig"),
        "Wie lautet der richtige Code?",
    ),
}  # fmt: skip


def feedback(words):
    try:
        [clue] = read_lock(f"682: {words}")
    except Refusal:
        return None
    return clue.feedback


def laid_out(language, layout, gap="\n"):
    _, name, wordings, _ = LOCKS[language]
    return gap.join(
        layout.replace("Clue", name).format(
            n=n, g=clue.guess, w=words, **dict(zip("abc", clue.guess, strict=True))
        )
        for n, (clue, words) in enumerate(zip(CLUES, wordings, strict=True), 1)
    )


@pytest.mark.parametrize("typed", [str, str.upper, folded])
@pytest.mark.parametrize("expected", WORDINGS, ids=str)
def test_wordings(expected, typed):
    read = {words: feedback(typed(words)) for words in split(WORDINGS[expected])}
    assert {words: got for words, got in read.items() if got != expected} == {}


def test_what_is_unclear_is_not_guessed_at():
    assert [words for words in split(UNCLEAR) if feedback(words)] == []


def test_no_unknown_word_is_idle_and_no_wrap_turns_the_meaning():
    for expected, wordings in WORDINGS.items():
        for words in map(str.split, split(wordings)):
            for cut in range(1, len(words)):
                start, end = " ".join(words[:cut]), " ".join(words[cut:])
                assert feedback(f"{start} blip {end}") is None, (start, end)
                assert feedback(f"{start}\n{end}") in (expected, None), (start, end)


@pytest.mark.parametrize("language", LOCKS)
def test_layouts(language):
    layouts = [each for each in LAYOUTS if "{w}" in each and not each.startswith(("Hint", "In"))]
    for layout in (*layouts, "{w}\n{g}"):
        assert read_lock(laid_out(language, layout)) == CLUES, layout
    for gap in (" ", ". ", "; "):
        assert read_lock(laid_out(language, "Clue {n}: {g} {w}", gap)) == CLUES, gap


@pytest.mark.parametrize("layout", ["{g} {w}", "{a} {b} {c}\n{w}.", "{w}\n{g}"])
@pytest.mark.parametrize("language", LOCKS)
def test_titles_and_questions_are_passed_over_and_named(language, layout):
    title, *_, question = LOCKS[language]
    paste = read_paste(f"{title}\n{laid_out(language, layout)}\n{question}")
    assert paste.clues == CLUES
    assert " ".join(line.typed for line in paste.ignored).split() == f"{title} {question}".split()


def test_a_long_label_is_named_in_its_own_words():
    [line] = read_paste("Les chiffres sont différents : 682 un chiffre bien placé").ignored
    assert line.typed == "les chiffres sont différents"


def test_languages_may_be_mixed():
    text = "682 one is correct and well placed\n014 um certo no lugar errado\n738 nichts stimmt"
    assert read_lock(text) == CLUES


@pytest.mark.parametrize("name", ["Mal", "Uno", "Nada"])
def test_a_name_does_not_make_english_foreign(name):
    assert read_lock(f"{name}: 682 1 0") == clues_of(("682", 1, 0))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("738 nada es correcto\n682 uno bien colocado\ncomo mínimo", 2),
        ("738 nada es correcto\nExcepto el 8", 2),
        ("738 rien n'est correct\nUn chiffre est bien placé\n614 0 1", 2),
        ("Beispiel: 123 eine Zahl ist richtig platziert\n738 nichts ist richtig", 1),
        ("738 nada está correto\n614 um número quase no lugar certo", 2),
    ],
)
def test_a_refusal_quotes_the_line_as_it_was_typed(text, line):
    details = refusal_of(text).details
    assert (details["line"], details["row"]) == (line, text.splitlines()[line - 1])


def test_columns_are_applied():
    assert read_lock("Essai, bien placés, mal placés\n682,1,0") == clues_of(("682", 1, 0))
    assert read_lock("Essai, mal placés, bien placés\n682,1,0") == clues_of(("682", 0, 1))
