"""A screen is what one message shows: a stack of text, pictures, buttons and selects.

A `control` argument is a component's custom id, as made by a function in a cog's `ids.py`.
Parts become Discord's JSON directly: discord.ui's objects add a tenth to the cost of a guess.
"""

import asyncio
import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from typing import Any, NewType, TypeVar, TypeVarTuple

import discord
from discord import ButtonStyle, ComponentType, ui
from msgspec import Struct

from bot.core.language import Language
from bot.core.tiles import Tiles

PRIMARY, SECONDARY, DANGER = ButtonStyle.primary, ButtonStyle.secondary, ButtonStyle.danger
LONGEST_TEXT = 4000  # Discord's limit for all of a message, in which a tile counts as its markup
LONGEST_CONTENT = 2000  # the same for a classic message
MOST_OPTIONS = 25
_TEXT, _ROW = ComponentType.text_display.value, ComponentType.action_row.value
_BUTTON = ComponentType.button.value

Component = dict[str, Any]
Button = NewType("Button", Component)
Select = NewType("Select", Component)
Page = TypeVar("Page")
Subjects = TypeVarTuple("Subjects")

# One thread: more would queue for the GIL, and each keeps the memory of its largest picture.
PAINTER = ThreadPoolExecutor(1, "painter")


class Accent(IntEnum):
    PLAIN = 0x5865F2
    GOOD = 0x2DC770
    WARNING = 0xF0B232
    OVER = 0x80848E


class Picture(Struct, frozen=True):
    png: bytes
    alt: str
    caption: str = ""  # goes under it
    as_text: str = ""  # shown in place of the picture and its caption, if it cannot be sent


class Download(Struct, frozen=True):
    name: str
    content: bytes


class Entry(Struct, frozen=True):
    """Words, with a button beside them."""

    text: str
    button: Button


# A list is a row of buttons, the obvious next step first. Empty parts and gaps are left out.
Part = str | Picture | Download | Entry | Select | Sequence[Button | None] | None


class Screen:
    def __init__(
        self,
        *parts: Part,
        accent: Accent | None = Accent.PLAIN,
        notifies: bool = False,
        title: str = "",
    ) -> None:
        """`accent` is the colour of its frame. None leaves the frame out, which widens the text.

        A screen that `notifies` takes the classic layout: words, picture, then buttons. That is
        because a phone's notification shows only `content`, which Components V2 forbids.
        `title` is the name of the post that it starts, if it is sent to a forum.
        """
        self.parts = parts
        self.accent = accent
        self.notifies = notifies
        self.title = title
        self.without_tiles: Callable[[], Screen] | None = None  # in case Discord refuses one

    @property
    def content(self) -> str | None:
        """The words of a classic message, less any last lines for which it has no room."""
        if not self.notifies:
            return None
        text = "\n\n".join(part for part in self.parts if part and isinstance(part, str))
        if len(text) <= LONGEST_CONTENT:
            return text
        return text[: LONGEST_CONTENT + 1].rsplit("\n", 1)[0].rstrip()[:LONGEST_CONTENT]

    @property
    def is_too_long(self) -> bool:
        return sum(len(part) for part in self.parts if isinstance(part, str)) > LONGEST_TEXT

    @property
    def has_files(self) -> bool:
        return not {Picture, Download}.isdisjoint(map(type, self.parts))

    def without_pictures(self) -> "Screen":
        parts = (part.as_text if isinstance(part, Picture) else part for part in self.parts)
        return Screen(*parts, accent=self.accent, notifies=self.notifies)

    def view(self, mark: int | None = None) -> ui.LayoutView:
        return _Finished(self.components(mark), is_classic=self.notifies)

    def components(self, mark: int | None = None) -> list[Component]:
        """`mark` is an invisible number by which the message can be found again."""
        shown = []
        for place, part in enumerate(self.parts):
            if part and (component := _laid_out(place, part)):
                shown.append(component)
                if isinstance(part, Picture) and part.caption:
                    shown.append({"type": _TEXT, "content": part.caption})
        if self.notifies:
            first, *rest = (row for row in shown if row["type"] == _ROW)
            return [first | {"id": mark} if mark else first, *rest]
        if self.accent is None:
            return shown
        container = _component(
            ComponentType.container, id=mark, accent_color=self.accent.value, components=shown
        )
        return [container]

    def files(self) -> list[discord.File]:
        files = []
        for place, part in enumerate(self.parts):
            if isinstance(part, Picture):
                name = _file_name(place)
                files.append(discord.File(io.BytesIO(part.png), name, description=part.alt))
            elif isinstance(part, Download):
                files.append(discord.File(io.BytesIO(part.content), part.name))
        return files


def _file_name(place: int) -> str:
    return f"picture-{place}.png"


def _component(kind: ComponentType, **fields: object) -> Component:
    return {"type": kind.value} | {key: value for key, value in fields.items() if value is not None}


def _laid_out(place: int, part: Part) -> Component | None:
    if isinstance(part, str):
        return {"type": _TEXT, "content": part}
    if isinstance(part, list):
        return _row(part)
    if isinstance(part, Picture):
        item = {"media": {"url": f"attachment://{_file_name(place)}"}, "description": part.alt}
        return _component(ComponentType.media_gallery, items=[item])
    if isinstance(part, Entry):
        words = [_laid_out(place, part.text)]
        return _component(ComponentType.section, components=words, accessory=part.button)
    if isinstance(part, Download):
        return _component(ComponentType.file, file={"url": f"attachment://{part.name}"})
    return _row([part] if isinstance(part, dict) else part or ())


def _row(controls: Iterable[Component | None]) -> Component | None:
    row = list(filter(None, controls))
    return {"type": _ROW, "components": row} if row else None


class _Finished(ui.LayoutView):
    """What discord.py needs in order to send components as they are."""

    def __init__(self, components: list[Component], *, is_classic: bool) -> None:
        super().__init__(timeout=None)
        self._components, self._is_classic = components, is_classic
        self.stop()  # presses are routed by their ids, so discord.py need keep nothing

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return not self._is_classic


async def drawn(draw: Callable[[*Subjects], tuple[bytes, str]], *subjects: *Subjects) -> Picture:
    """Draws a picture in a thread, since that takes longer than the event loop can spare."""
    return Picture(*await asyncio.get_running_loop().run_in_executor(PAINTER, draw, *subjects))


def button(
    label: str,
    control: str,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    made = {"type": _BUTTON, "label": label, "custom_id": control, "style": style.value}
    if emoji:
        made["emoji"] = {"name": emoji}
    if disabled:
        made["disabled"] = True
    return Button(made)


def tile_button(tiles: Tiles, name: str, control: str, *, disabled: bool = False) -> Button:
    """A button that shows only a tile."""
    emoji = {"name": name, "id": str(tiles.ids[name])}
    made = {"type": _BUTTON, "emoji": emoji, "custom_id": control, "style": SECONDARY.value}
    return Button(made | {"disabled": True} if disabled else made)


def led_by_first(buttons: Iterable[Button | None]) -> list[Button]:
    """These buttons without the gaps, and with the first one blue."""
    first, *others = filter(None, buttons)
    return [Button(first | {"style": PRIMARY.value}), *others]


def in_rows(buttons: list[Button], across: int) -> list[list[Button]]:
    return [buttons[first : first + across] for first in range(0, len(buttons), across)]


def turned_to(
    page: int, pages: Sequence[Page], to_page: Callable[[int], str], say: Language
) -> tuple[Page, list[Button | None]]:
    """The page with this index, and its Next and Previous buttons, whose ids `to_page` makes.

    An index out of range gives the nearest page, since a change of language can leave fewer.
    """
    page = max(0, min(page, len(pages) - 1))
    has_more = page + 1 < len(pages)
    onward = button(say.within("a page", "Next"), to_page(page + 1), PRIMARY) if has_more else None
    return pages[page], [onward, button(say("Previous"), to_page(page - 1)) if page else None]


def link(label: str, url: str) -> Button:
    return Button(
        _component(ComponentType.button, label=label, url=url, style=ButtonStyle.link.value)
    )


def select(
    placeholder: str,
    control: str,
    labels: Mapping[Any, str],
    chosen: Iterable[object] = (),
    *,
    many: bool = False,
) -> Select:
    """`labels` maps each value to what the player reads."""
    ticked = set(chosen)
    options = [
        {"label": label, "value": str(value), "default": True}
        if value in ticked
        else {"label": label, "value": str(value)}
        for value, label in labels.items()
    ]
    fewest, most = (0, len(options)) if many else (1, 1)
    return Select(
        _component(
            ComponentType.select,
            custom_id=control,
            placeholder=placeholder,
            options=options,
            min_values=fewest,
            max_values=most,
        )
    )


def said(labels: Mapping[Any, str], say: Language) -> dict[Any, str]:
    """Translates the labels of a select."""
    return {value: say(label) for value, label in labels.items()}
