"""A server's insights, in words."""

from bot.core.language import Language
from bot.core.markdown import sentences, timestamp
from bot.core.time import MINUTE, Instant
from bot.features.insights.rules import DAYS, Insights


def summary(insights: Insights, now: Instant, say: Language) -> str:
    if not insights.total:
        nobody = say("Nobody has played here in the last {days} days.", days=DAYS)
        return sentences(nobody, say("`/setup` shows whether the daily is being posted."))
    players = say.plural("{n:,} player", "{n:,} players", insights.total)
    # Translators: {players} is such as "12 players".
    facts = say(
        "{players}, {new:,} new · {today:,} today",
        players=players,
        new=sum(insights.newcomers),
        today=insights.players[-1],
    )
    lines = [f"### 📈 {say('The last {days} days', days=DAYS)}", facts]
    if now - insights.counted_at > MINUTE:
        # Translators: {when} is such as "20 minutes ago".
        lines.append("-# " + say("Counted {when}", when=timestamp(insights.counted_at)))
    return "\n".join(lines)
