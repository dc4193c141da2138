"""Reads a server's posting time and zone, either of which may name the zone."""

from dataclasses import replace

from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.features.accounts.rules.servers import Server, SetupFault
from bot.parsing.times import read_zoned_time
from bot.parsing.zones import read_zone, zone_label
from bot.parsing.zones.places import year_of_offsets


def rescheduled(
    server: Server, time: str | None, timezone: str | None, language: Language
) -> Server:
    if timezone:
        server = replace(server, zone_name=read_zone(timezone, language))
    if not time:
        return server
    post_time, zone = read_zoned_time(time, server.zone, language)
    if zone and timezone and year_of_offsets(zone) != year_of_offsets(server.zone_name):
        one, other = zone_label(zone), zone_label(server.zone_name)
        raise Refusal(SetupFault.TWO_ZONES, one=one, other=other)
    kept = server.zone_name if timezone else zone or server.zone_name
    return replace(server, post_time=post_time, zone_name=kept)
