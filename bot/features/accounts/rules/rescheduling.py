"""A server's posting time and zone, as an admin types them."""

from msgspec.structs import replace

from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.core.zones import zone_label
from bot.features.accounts.rules.servers import Server, SetupFault
from bot.parsing.times import read_zoned_time
from bot.parsing.zones import read_zone
from bot.parsing.zones.places import year_of_offsets


def rescheduled(server: Server, typed_time: str, typed_zone: str, language: Language) -> Server:
    """Applies a posting time and a zone as an admin typed them. The time may name the zone too."""
    if typed_zone:
        server = replace(server, zone_name=read_zone(typed_zone, language))
    if not typed_time:
        return server
    post_time, zone = read_zoned_time(typed_time, server.zone, language)
    if zone and typed_zone and year_of_offsets(zone) != year_of_offsets(server.zone_name):
        one, other = zone_label(zone), zone_label(server.zone_name)
        raise Refusal(SetupFault.TWO_ZONES, one=one, other=other)
    kept = server.zone_name if typed_zone else zone or server.zone_name
    return replace(server, post_time=post_time, zone_name=kept)
