"""A screen is what one message shows: a stack of text, pictures, buttons and selects.

A `control` argument is a component's custom id, as made by a function in a cog's `ids.py`.
"""

import asyncio
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, TypeVar, TypeVarTuple

import discord
from discord import ButtonStyle, ChannelType, ui

from bot.core.language import Language

PRIMARY, SECONDARY, DANGER = ButtonStyle.primary, ButtonStyle.secondary, ButtonStyle.danger
MOST_OPTIONS = 25  # Discord's limit for a select, and for a command's choices

Item = ui.Item[ui.LayoutView]
Button = ui.Button[ui.LayoutView]
Select = ui.Select[ui.LayoutView] | ui.RoleSelect[ui.LayoutView] | ui.ChannelSelect[ui.LayoutView]
Page = TypeVar("Page")
Subjects = TypeVarTuple("Subjects")

# One thread: more would queue for the GIL, and each keeps the memory of its largest picture.
_PAINTER = ThreadPoolExecutor(1, "painter")


class Accent(IntEnum):
    PLAIN = 0x5865F2
    GOOD = 0x2DC770
    WARNING = 0xF0B232
    OVER = 0x80848E


@dataclass(frozen=True)
class Picture:
    png: bytes
    alt: str
    caption: str = ""  # goes under it
    as_text: str = ""  # shown in place of the picture and its caption, if it cannot be sent


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes


@dataclass(frozen=True)
class Entry:
    """Words, with a button beside them."""

    text: str
    button: Button


# A list is a row of buttons, the obvious next step first. Empty parts and gaps are left out.
Part = str | Picture | Download | Entry | Select | Sequence[Button | None] | None


class Screen:
    def __init__(
        self, *parts: Part, accent: Accent | None = Accent.PLAIN, notifies: bool = False
    ) -> None:
        """`accent` is the colour of its frame. None leaves the frame out, which widens the text.

        A screen that `notifies` takes the classic layout: words, picture, then buttons. That is
        because a phone's notification shows only `content`, which Components V2 forbids.
        """
        self.parts = parts
        self.accent = accent
        self.notifies = notifies

    @property
    def content(self) -> str | None:
        texts = (part for part in self.parts if part and isinstance(part, str))
        return "\n\n".join(texts) if self.notifies else None

    @property
    def has_files(self) -> bool:
        return not {Picture, Download}.isdisjoint(map(type, self.parts))

    def without_pictures(self) -> "Screen":
        parts = (part.as_text if isinstance(part, Picture) else part for part in self.parts)
        return Screen(*parts, accent=self.accent, notifies=self.notifies)

    def view(self, mark: int | None = None) -> ui.LayoutView:
        """Lays it out. `mark` is an invisible number by which the message can be found again."""
        items = [item for place, part in enumerate(self.parts) for item in _items(place, part)]
        if self.notifies:
            items = [item for item in items if isinstance(item, ui.ActionRow)]
            items[0].id = mark
        elif self.accent is not None:
            items = [ui.Container(*items, accent_colour=self.accent.value, id=mark)]
        view = (_ClassicView if self.notifies else ui.LayoutView)(timeout=None)
        for item in items:
            view.add_item(item)
        view.stop()  # presses are routed by their ids, so discord.py need keep nothing
        return view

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


def _items(place: int, part: Part) -> Iterator[Item]:
    if not part:
        return
    if isinstance(part, str):
        yield ui.TextDisplay(part)
    elif isinstance(part, Picture):
        address = f"attachment://{_file_name(place)}"
        yield ui.MediaGallery(discord.MediaGalleryItem(address, description=part.alt))
        yield from _items(place, part.caption)
    elif isinstance(part, Entry):
        yield ui.Section(part.text, accessory=part.button)
    elif isinstance(part, Download):
        yield ui.File(f"attachment://{part.name}")
    elif isinstance(part, ui.Item):
        yield ui.ActionRow(part)
    elif any(part):
        yield ui.ActionRow(*filter(None, part))


class _ClassicView(ui.LayoutView):
    """Rows of buttons under a message's `content`. The rows of a `ui.View` cannot carry a mark."""

    def has_components_v2(self) -> bool:
        return False


async def drawn(draw: Callable[[*Subjects], tuple[bytes, str]], *subjects: *Subjects) -> Picture:
    """Draws a picture in a thread, since that takes longer than the event loop can spare."""
    return Picture(*await asyncio.get_running_loop().run_in_executor(_PAINTER, draw, *subjects))


def button(
    label: str,
    control: str,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    return Button(label=label, custom_id=control, style=style, emoji=emoji, disabled=disabled)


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
    return Button(label=label, url=url)


def select(
    placeholder: str, control: str, labels: Mapping[Any, str], chosen: Sequence[object] = ()
) -> Select:
    """A menu from which to pick one value. `labels` maps each value to what the player reads."""
    options = [
        discord.SelectOption(label=label, value=str(value), default=value in chosen)
        for value, label in labels.items()
    ]
    return ui.Select(custom_id=control, placeholder=placeholder, options=options)


def said(labels: Mapping[Any, str], say: Language) -> dict[Any, str]:
    """Translates the labels of a select."""
    return {value: say(label) for value, label in labels.items()}


def picker(placeholder: str, control: str, *, roles: bool) -> Select:
    """Discord's own list of the server's roles, or of its text channels."""
    if roles:
        return ui.RoleSelect(custom_id=control, placeholder=placeholder)
    kinds = [ChannelType.text, ChannelType.news]
    return ui.ChannelSelect(custom_id=control, placeholder=placeholder, channel_types=kinds)


def form(
    title: str,
    control: str,
    label: str,
    example: str,
    *,
    limit: int = 100,
    long: bool = False,
    text: str = "",
    above: str = "",
) -> ui.Modal:
    """A modal with one box, which starts with `text`."""
    style = discord.TextStyle.paragraph if long else discord.TextStyle.short
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text", placeholder=example, max_length=limit, style=style, default=text or None
    )
    modal = ui.Modal(title=title, custom_id=control)
    if above:
        modal.add_item(ui.TextDisplay(above))
    modal.add_item(ui.Label(text=label, component=box))
    modal.stop()
    return modal
