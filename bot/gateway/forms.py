"""The form in which a player types an answer."""

import discord
from discord import ui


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
