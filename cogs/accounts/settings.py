"""The `/settings` screen and its controls."""

from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.core.language import CHOICE, LANGUAGES, phrase
from bot.core.refusal import Refusal
from bot.core.themes import Theme
from bot.features.accounts.rules.players import Player
from bot.features.accounts.service import preferences
from bot.features.accounts.text import preferences as words
from bot.gateway.languages import AUTO, chosen_language, language_labels
from bot.gateway.reply import Reply
from bot.gateway.screen import Accent, Part, Screen, button, said, select
from cogs.accounts import ids
from cogs.accounts.zones import offering_zones, zone_form, zone_select

# Translators: How a lock's code is entered.
ENTRY = {False: phrase("Locks: keypad"), True: phrase("Locks: wheels")}
MENTIONS = {True: phrase("Game mentions: on"), False: phrase("Game mentions: off")}
REMINDER_HOURS = (None, *range(24))


async def _change(reply: Reply, zone: str | None = None, **fields: Any) -> None:
    player = await preferences.change(reply.app, reply.who, partial(replace, **fields), zone)
    await reply.learn_language()
    await _show(reply, player)


async def change_each(
    reply: Reply, zone: str | None = None, reminder: str | None = None, **fields: Any
) -> None:
    """Applies each option by itself, so that one typed wrongly holds back no other."""
    from bot.parsing.times import read_hour_in

    app, refusals = reply.app, list[Part]()
    player = await preferences.change(app, reply.who, partial(replace, **fields))
    await reply.learn_language()
    who = reply.who  # the other options are read in the language just chosen
    try:
        if zone:
            player = await preferences.change(app, who, zone=zone)
    except Refusal as refusal:
        refusals += [
            f"⚠️ {reply.explain(refusal)}",
            zone_select(reply, refusal, ids.typed_zone()),
        ]
    try:
        if reminder:
            player = await _with_its_zone(reply, player, reminder)
            hour = read_hour_in(reminder, player.zone, app.now(), reply.say)
            player = await preferences.change(app, who, partial(replace, reminder_hour=hour))
    except Refusal as refusal:
        choices = zone_select(reply, refusal, ids.zoned_reminder(), reminder or "")
        refusals += [f"⚠️ {reply.explain(refusal)}", choices]
    await _show(reply, player, *refusals)


async def _with_its_zone(reply: Reply, player: Player, reminder: str) -> Player:
    """Takes the zone from a reminder such as "7pm PST", if the player has chosen none."""
    from bot.parsing.times import read_zoned_time

    with suppress(Refusal):
        if not player.zone_chosen and (
            zone := read_zoned_time(reminder, player.zone, reply.say)[1]
        ):
            return await preferences.change(reply.app, reply.who, zone=zone)
    return player


async def _show(reply: Reply, player: Player, *refusals: Part) -> None:
    say = reply.say
    hiding = say("Show me") if player.hidden else say("Hide me")
    reminders = {hour: words.reminder_choice(hour, say) for hour in REMINDER_HOURS}
    themes = {theme: say("Theme: {name}", name=say.within(CHOICE, theme)) for theme in Theme}
    languages = language_labels(say("Same as my Discord"))
    await reply.show(
        Screen(
            *refusals,
            words.summary(player, reply.app.now(), say),
            say(words.DMS_CLOSED) if player.dms_closed else None,
            select(say("Reminder"), ids.pick_reminder(), reminders, [player.reminder_hour]),
            select(say("Theme"), ids.pick_theme(), themes, [player.theme]),
            select(say("Locks"), ids.pick_entry(), said(ENTRY, say), [player.wheels]),
            select(say("Games"), ids.pick_mentions(), said(MENTIONS, say), [player.mentions]),
            select(
                say("Language"), ids.pick_language(), languages, [player.chosen_language or AUTO]
            ),
            [
                button(say("Change time zone"), ids.type_zone()),
                button(hiding, ids.hide(not player.hidden)),
            ],
            accent=Accent.WARNING if refusals else Accent.PLAIN,
        )
    )


@ids.zoned_reminder.handler
async def zoned_reminder(reply: Reply) -> None:
    """Sets a reminder such as "7pm CST", once the player has picked which zone that means."""
    zone, _, time = reply.text.partition(" ")
    await change_each(reply, reminder=f"{time} {zone}")


@ids.pick_reminder.handler
async def pick_reminder(reply: Reply) -> None:
    await _change(reply, reminder_hour=reply.choice(REMINDER_HOURS))


@ids.pick_theme.handler
async def pick_theme(reply: Reply) -> None:
    await _change(reply, chosen_theme=reply.choice(Theme))


@ids.pick_entry.handler
async def pick_entry(reply: Reply) -> None:
    await _change(reply, wheels=reply.choice(ENTRY))


@ids.pick_mentions.handler
async def pick_mentions(reply: Reply) -> None:
    await _change(reply, mentions=reply.choice(MENTIONS))


@ids.pick_language.handler
async def pick_language(reply: Reply) -> None:
    await _change(reply, chosen_language=chosen_language(reply.choice([AUTO, *LANGUAGES])))


@ids.hide.handler
async def hide(reply: Reply, hidden: bool) -> None:
    await _change(reply, hidden=hidden)


@ids.type_zone.handler
async def type_zone(reply: Reply) -> None:
    await reply.ask(zone_form(ids.typed_zone(), reply.say))


@ids.typed_zone.handler
async def typed_zone(reply: Reply) -> None:
    async with offering_zones(reply, ids.typed_zone()):
        await _change(reply, zone=reply.text)


@ids.stop_reminders.handler
async def stop_reminders(reply: Reply) -> None:
    await preferences.change(reply.app, reply.who, lambda p: replace(p, reminder_hour=None))
    await reply.private(Screen(reply.say(words.REMINDERS_OFF)))
