"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.gateway.controls import control


@control("settings.zoned_reminder")
def zoned_reminder() -> None: ...


@control("settings.reminder")
def pick_reminder() -> None: ...


@control("settings.theme")
def pick_theme() -> None: ...


@control("settings.entry")
def pick_entry() -> None: ...


@control("settings.mentions")
def pick_mentions() -> None: ...


@control("settings.language")
def pick_language() -> None: ...


@control("settings.hide")
def hide(hidden: bool) -> None: ...


@control("settings.zone")
def type_zone() -> None: ...


@control("settings.zone_typed")
def typed_zone() -> None: ...


@control("settings.stop_reminders")
def stop_reminders() -> None: ...
