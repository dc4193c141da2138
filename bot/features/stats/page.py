"""Puts a player's `/stats` together from the parts that the games give."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from bot.app.context import App
from bot.core.language import Language
from bot.core.markdown import escape
from bot.core.refusal import Refusal
from bot.features.accounts.rules.players import Caller, Player, PlayerFault
from bot.features.accounts.store import groups, players
from bot.features.leaderboards.store import podiums
from bot.features.leaderboards.text.podiums import titles
from bot.features.stats.parts import Drawing, Section, StatsPart, StatsRequest


class StatsPage(Struct, frozen=True):
    heading: str
    drawings: list[Drawing]
    paragraphs: list[str]
    offers: list[object]  # for the player themselves
    has_details: bool


async def stats_page(
    app: App, who: Caller, user_id: int, name: str | None, say: Language, *, in_detail: bool
) -> StatsPage:
    """A player's page. Another's is shown only where they have played, and if not hidden.

    With no `name`, it has the one that they last played under here.
    """
    parts = sorted(app.extensions(StatsPart), key=lambda part: (part.paragraph, part.place))
    paragraphs = defaultdict[int, list[Section]](list)
    async with app.db.read() as tx:
        stored, member = await players.find(tx, user_id, who.guild_id)
        player, viewer = stored or Player(user_id), await players.load(tx, who.user_id)
        known_as = (
            member.name if member else await groups.name_in(tx, who.place.channel_id, user_id)
        )
        name = name or known_as or say("Former player")
        if user_id != who.user_id:
            if not who.has_company:
                raise Refusal(PlayerFault.ASKED_IN_A_DM)
            if known_as is None:
                raise Refusal(PlayerFault.STRANGER, name=name)
            if player.hidden:
                raise Refusal(PlayerFault.HIDDEN, name=name)
        request = StatsRequest(player, viewer, who.guild_id, app.now(), say)
        for part in parts:
            section = await part.read(tx, request)
            if shown := section.details if in_detail else section:
                paragraphs[part.paragraph].append(shown)
        won = await podiums.titles(tx, user_id, who.guild_id)
    sections = [section for paragraph in paragraphs.values() for section in paragraph]
    under_name = [section.under_name for section in sections]
    return StatsPage(
        _joined([f"### 📊 {escape(name)}", *under_name, "" if in_detail else titles(won, say)]),
        [section.drawing for section in sections if section.drawing],
        [_joined(section.text for section in paragraph) for paragraph in paragraphs.values()],
        [offer for section in sections for offer in section.offers if user_id == who.user_id],
        any(section.details for section in sections),
    )


def _joined(lines: Iterable[str]) -> str:
    return "\n".join(filter(None, lines))
