"""Small catalogues of the clues' labels alone. The translations are model-written."""

from babel.messages import Catalog

from bot.language import Language
from tests import catalogues

ENGLISH = (
    "Nothing is correct",
    ("{n} correct and well placed",) * 2,
    ("{n} correct but misplaced",) * 2,
    ("{n} correct: {placed} well placed, {misplaced} misplaced",) * 2,
)
LABELS = {
    "es": (
        "Nada es correcto",
        ("{n} correcto y en su lugar", "{n} correctos y en su lugar"),
        ("{n} correcto, mal colocado", "{n} correctos, mal colocados"),
        (
            "{n} correcto: {placed} en su lugar, {misplaced} fuera de lugar",
            "{n} correctos: {placed} en su lugar, {misplaced} fuera de lugar",
        ),
    ),
    "pt-BR": (
        "Nada está certo",
        ("{n} certo e no lugar certo", "{n} certos e no lugar certo"),
        ("{n} certo, mas fora do lugar", "{n} certos, mas fora do lugar"),
        (
            "{n} certo: {placed} no lugar certo, {misplaced} fora do lugar",
            "{n} certos: {placed} no lugar certo, {misplaced} fora do lugar",
        ),
    ),
    "fr": (
        "Rien n’est correct",
        ("{n} correct et bien placé", "{n} corrects et bien placés"),
        ("{n} correct mais mal placé", "{n} corrects mais mal placés"),
        (
            "{n} correct : {placed} à la bonne place, {misplaced} à la mauvaise",
            "{n} corrects : {placed} à la bonne place, {misplaced} à la mauvaise",
        ),
    ),
    "de": (
        "Nichts ist richtig",
        ("{n} richtig, richtige Stelle",) * 2,
        ("{n} richtig, falsche Stelle",) * 2,
        ("{n} richtig: {placed} an richtiger, {misplaced} an falscher Stelle",) * 2,
    ),
    "ru": (
        "Верных цифр нет",
        (
            "{n} верная, на своём месте",
            "{n} верные, на своих местах",
            "{n} верных, на своих местах",
        ),
        ("{n} верная, но не на месте", "{n} верные, но не на месте", "{n} верных, но не на месте"),
        (
            "{n} верная: {placed} на месте, {misplaced} не на месте",
            "{n} верные: {placed} на месте, {misplaced} не на месте",
            "{n} верных: {placed} на месте, {misplaced} не на месте",
        ),
    ),
    "ja": (
        "正しい数字なし",
        ("{n}つ正解、位置も正しい",),
        ("{n}つ正解、位置は違う",),
        ("{n}つ正解：{placed}つは正しい位置、{misplaced}つは違う位置",),
    ),
    "nl": (
        "Niets is goed",
        ("{n} goed, op de juiste plek",) * 2,
        ("{n} goed, niet in positie",) * 2,
        ("{n} goed: {misplaced} verkeerd, {placed} op de juiste plek",) * 2,
    ),
}


def language_of(folder, code, labels):
    catalogue = Catalog(code.replace("-", "_"), fuzzy=False)
    for english, translated in zip(ENGLISH, labels, strict=True):
        if isinstance(translated, tuple):  # some languages have a third form, for millions
            translated += translated[-1:] * (catalogue.num_plurals - len(translated))
        catalogue.add(english, translated)
    catalogues.save(path := folder / f"{code}.po", catalogue)
    return Language(code, path)
