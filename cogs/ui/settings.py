"""A player's own settings."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.render import preferences as words
from bot.render.refusals import explain
from bot.rules.players import Player
from bot.rules.refusal import Refusal
from bot.rules.themes import Theme
from bot.rules.typed_time import read_hour_in, read_zoned_time
from bot.services import preferences
from cogs.ui.controls import control
from cogs.ui.reply import Reply
from cogs.ui.screen import Accent, Part, Screen, button, select
from cogs.ui.zones import offering_zones, zone_form, zone_select

THEMES = {theme: f"Theme: {theme}" for theme in Theme}
ENTRY = {False: "Locks: keypad", True: "Locks: wheels"}
MENTIONS = {True: "Game mentions: on", False: "Game mentions: off"}
REMINDERS = {hour: words.reminder_choice(hour) for hour in (None, *range(24))}


async def change(reply: Reply, edit: Callable[[Player], Player], zone: str | None = None) -> None:
    await _show(reply, await preferences.change(reply.install, reply.who, edit, zone))


async def change_each(
    reply: Reply, edit: Callable[[Player], Player], zone: str | None, reminder: str | None
) -> None:
    """What was typed wrongly is named, and holds back nothing else."""
    install, who, refusals = reply.install, reply.who, list[Part]()
    player = await preferences.change(install, who, edit)
    try:
        if zone:
            player = await preferences.change(install, who, lambda player: player, zone)
    except Refusal as refusal:
        refusals += [f"⚠️ {explain(refusal)}", zone_select(reply, refusal, typed_zone())]
    try:
        if reminder:
            player = await _with_its_zone(reply, player, reminder)
            hour = read_hour_in(reminder, player.zone, install.now())
            player = await preferences.change(install, who, partial(replace, reminder_hour=hour))
    except Refusal as refusal:
        choices = zone_select(reply, refusal, zoned_reminder(), reminder or "")
        refusals += [f"⚠️ {explain(refusal)}", choices]
    await _show(reply, player, *refusals)


async def _with_its_zone(reply: Reply, player: Player, reminder: str) -> Player:
    """Someone who has chosen no zone and types "7pm PST" has said where they live."""
    with suppress(Refusal):
        if not player.zone_chosen and (zone := read_zoned_time(reminder, player.zone)[1]):
            return await preferences.change(reply.install, reply.who, lambda same: same, zone)
    return player


async def _show(reply: Reply, player: Player, *refusals: Part) -> None:
    hiding = "Show me" if player.hidden else "Hide me"
    await reply.show(
        Screen(
            *refusals,
            words.summary(player, reply.install.now()),
            words.DMS_CLOSED if player.dms_closed else None,
            select("Reminder", pick_reminder(), REMINDERS, [player.reminder_hour]),
            select("Theme", pick_theme(), THEMES, [player.theme]),
            select("Locks", pick_entry(), ENTRY, [player.wheels]),
            select("Games", pick_mentions(), MENTIONS, [player.mentions]),
            [button("Change time zone", type_zone()), button(hiding, hide(not player.hidden))],
            accent=Accent.WARNING if refusals else Accent.PLAIN,
        )
    )


@control("settings.zoned_reminder")
async def zoned_reminder(reply: Reply) -> None:
    zone, _, time = reply.text.partition(" ")
    await change_each(reply, lambda player: player, None, f"{time} {zone}")


@control("settings.reminder")
async def pick_reminder(reply: Reply) -> None:
    await change(reply, lambda player: replace(player, reminder_hour=reply.choice(REMINDERS)))


@control("settings.theme")
async def pick_theme(reply: Reply) -> None:
    await change(reply, lambda player: replace(player, chosen_theme=reply.choice(Theme)))


@control("settings.entry")
async def pick_entry(reply: Reply) -> None:
    await change(reply, lambda player: replace(player, wheels=reply.choice(ENTRY)))


@control("settings.mentions")
async def pick_mentions(reply: Reply) -> None:
    await change(reply, lambda player: replace(player, mentions=reply.choice(MENTIONS)))


@control("settings.hide")
async def hide(reply: Reply, hidden: bool) -> None:
    await change(reply, lambda player: replace(player, hidden=hidden))


@control("settings.zone")
async def type_zone(reply: Reply) -> None:
    await reply.ask(zone_form(typed_zone()))


@control("settings.zone_typed")
async def typed_zone(reply: Reply) -> None:
    async with offering_zones(reply, typed_zone()):
        await change(reply, lambda player: player, zone=reply.text)


@control("settings.stop_reminders")
async def stop_reminders(reply: Reply) -> None:
    await preferences.change(reply.install, reply.who, lambda p: replace(p, reminder_hour=None))
    await reply.private(Screen(words.REMINDERS_OFF))
