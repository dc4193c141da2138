"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.gateway.controls import control


@control("admin.reset")
def decide_reset(guild_id: int, sure: bool) -> None: ...


@control("admin.remove")
def remove(guild_id: int, user_id: int, day: int, leaderboard: str) -> None: ...


@control("setup.zone")
def pick_zone(
    channel_id: int, role_id: int, champion_id: int, shares: str, language: str
) -> None: ...


@control("setup.start")
def start() -> None: ...


@control("setup.check")
def check() -> None: ...


@control("setup.pause")
def pause(paused: bool) -> None: ...


@control("setup.stop_pinging")
def stop_pinging() -> None: ...


@control("setup.shares")
def move_shares(to_thread: bool) -> None: ...


@control("setup.ask_channel")
def ask_channel() -> None: ...


@control("setup.channel")
def picked_channel() -> None: ...


@control("setup.ask_ping")
def ask_ping() -> None: ...


@control("setup.ping")
def picked_ping() -> None: ...


@control("setup.ask_language")
def ask_language() -> None: ...


@control("setup.language")
def picked_language() -> None: ...


@control("setup.ask_time")
def ask_time() -> None: ...


@control("setup.time")
def typed_time() -> None: ...


@control("setup.ask_zone")
def ask_zone() -> None: ...


@control("setup.typed_zone")
def typed_zone() -> None: ...


@control("setup.ask_champion")
def ask_champion() -> None: ...


@control("setup.champion")
def picked_champion() -> None: ...


@control("setup.make_champion")
def make_champion() -> None: ...


@control("setup.trust_champion")
def trust_champion(role_id: int) -> None: ...


@control("setup.no_champion")
def no_champion() -> None: ...
