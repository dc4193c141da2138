"""A message as a stack of parts: text, pictures, rows of buttons and selects."""

import asyncio
import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, TypeVarTuple

import discord
from discord import ButtonStyle, ui

PRIMARY, DANGER = ButtonStyle.primary, ButtonStyle.danger
MOST_OPTIONS = 25

Button = ui.Button[ui.LayoutView]
Select = ui.Select[ui.LayoutView]
Subjects = TypeVarTuple("Subjects")


class Accent(IntEnum):
    PLAIN = 0x5865F2
    GOOD = 0x2DC770
    WARNING = 0xF0B232
    OVER = 0x80848E


@dataclass(frozen=True)
class Picture:
    png: bytes
    alt: str


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes


# A list is a row of buttons, the obvious next step first. Empty parts and gaps are left out.
Part = str | Picture | Download | Select | Sequence[Button | None] | None


class Screen:
    def __init__(self, *parts: Part, accent: Accent = Accent.PLAIN) -> None:
        self.parts = parts
        self.accent = accent

    def view(self, mark: int | None = None) -> ui.LayoutView:
        """`mark` is an invisible number by which the message can be found again."""
        container: ui.Container[ui.LayoutView] = ui.Container(accent_colour=self.accent, id=mark)
        for place, part in enumerate(self.parts):
            if item := _item(place, part):
                container.add_item(item)
        view = ui.LayoutView(timeout=None).add_item(container)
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


def _item(place: int, part: Part) -> ui.Item[Any] | None:
    if not part:
        return None
    if isinstance(part, str):
        return ui.TextDisplay(part)
    if isinstance(part, Picture):
        media = f"attachment://{_file_name(place)}"
        return ui.MediaGallery(discord.MediaGalleryItem(media, description=part.alt))
    if isinstance(part, Download):
        return ui.File(f"attachment://{part.name}")
    if isinstance(part, ui.Select):
        return ui.ActionRow(part)
    buttons = [button for button in part if button]
    return ui.ActionRow(*buttons) if buttons else None


async def drawn(draw: Callable[[*Subjects], tuple[bytes, str]], *subjects: *Subjects) -> Picture:
    """Drawing takes some milliseconds, which the event loop cannot spare."""
    return Picture(*await asyncio.to_thread(draw, *subjects))


def button(
    label: str,
    control: str,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    return ui.Button(label=label, custom_id=control, style=style, emoji=emoji, disabled=disabled)


def link(label: str, url: str) -> Button:
    return ui.Button(label=label, url=url)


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
        discord.SelectOption(label=label, value=str(value), default=value in ticked)
        for value, label in labels.items()
    ]
    fewest, most = (0, len(options)) if many else (1, 1)
    return ui.Select(
        custom_id=control,
        placeholder=placeholder,
        options=options,
        min_values=fewest,
        max_values=most,
    )


def form(
    title: str, control: str, label: str, example: str, *, limit: int = 100, long: bool = False
) -> ui.Modal:
    """A modal with one text box."""
    style = discord.TextStyle.paragraph if long else discord.TextStyle.short
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text", placeholder=example, max_length=limit, style=style
    )
    modal = ui.Modal(title=title, custom_id=control).add_item(ui.Label(text=label, component=box))
    modal.stop()
    return modal
