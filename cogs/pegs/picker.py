"""The picker's buttons, and its form. Each game gives its own ids for them."""

from collections.abc import Callable, Sequence

import discord
from msgspec import Struct

from bot.core.language import Language, capitalised
from bot.core.ordinals import PLACES
from bot.core.tiles import Tiles
from bot.features.pegs.rules.drafts import Draft, pegs_of
from bot.features.pegs.rules.typed_code import MAX_LENGTH
from bot.features.pegs.rules.variants import Row, Variant
from bot.features.pegs.text import codes
from bot.features.pegs.text.picker import form_words
from bot.gateway.forms import form
from bot.gateway.screen import PRIMARY, Button, button, in_rows, tile_button


class PickerIds(Struct, frozen=True, kw_only=True):
    pick: Callable[[int], str]  # takes the symbol
    take_out: Callable[[int], str]  # takes the place
    undo: str
    copy_last: str
    submit: str
    open_form: str


def picker_buttons(
    rows: Sequence[Row], draft: Draft, variant: Variant, ids: PickerIds, tiles: Tiles, say: Language
) -> list[list[Button]]:
    picked = pegs_of(draft)
    is_ready = len(picked) == variant.pegs and all(guess != picked for guess, _ in rows)
    actions = [
        button(say("Submit"), ids.submit, PRIMARY, disabled=not is_ready),
        # Translators: A button that opens a form, to type the code in.
        button(say("Type"), ids.open_form),
        # Translators: A button that starts from their last guess. Three share a phone's line.
        button(say("Copy last"), ids.copy_last)
        if rows and not picked
        else button(say("Undo"), ids.undo, disabled=not picked),
    ]
    return [*_places(draft, variant, ids, say), *_palette(draft, variant, ids, tiles, say), actions]


def code_form(title: str, control: str, variant: Variant, say: Language) -> discord.ui.Modal:
    return form(title, control, *form_words(variant, say), limit=MAX_LENGTH)


def _places(draft: Draft, variant: Variant, ids: PickerIds, say: Language) -> list[list[Button]]:
    """A button for each place of the draft, which takes its peg out."""
    pegs = dict(enumerate(draft))
    places = [
        button(say(label), ids.take_out(place), disabled=pegs.get(place) is None)
        for place, label in enumerate(PLACES[: variant.pegs])
    ]
    return in_rows(places, 5 if variant.pegs <= 5 else 3)


def _palette(
    draft: Draft, variant: Variant, ids: PickerIds, tiles: Tiles, say: Language
) -> list[list[Button]]:
    """A button for each colour or digit, in even rows that fit a phone."""
    picked = pegs_of(draft)

    def peg(symbol: int) -> Button:
        is_off = len(picked) == variant.pegs or (symbol in picked and not variant.repeats)
        if tiles:
            return tile_button(
                tiles, codes.tile(symbol, variant), ids.pick(symbol), disabled=is_off
            )
        label = capitalised(codes.name(symbol, variant, say))
        emoji = None if variant.digits else codes.emoji(symbol, variant)
        return button(label, ids.pick(symbol), emoji=emoji, disabled=is_off)

    pegs = [*map(peg, range(variant.symbols))]
    if not (tiles or variant.digits):
        return in_rows(pegs, 2)
    return in_rows(pegs, len(pegs) if len(pegs) <= 5 else (len(pegs) + 1) // 2)
