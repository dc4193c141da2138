"""What everyone reads of a rush: its card, its start and its result."""

from datetime import datetime
from itertools import pairwise

from bot.core.language import Language, counted, phrase
from bot.core.markdown import NAME_LENGTH, escape, sentences, short_date, timestamp
from bot.core.time import SECOND
from bot.core.zones import load_zone, zone_label
from bot.features.leaderboards.text.scores import MEDALS, POINTS
from bot.features.rush.rules.event import Overview, Racer, Rush, State

AIM = phrase("Crack as many locks as you can. They get harder, and score more.")
# Translators: A rush does. {when} is a countdown, such as "in 2 minutes".
ENDS = phrase("ends {when}")
ENDINGS = {
    State.CANCELLED: phrase("It was cancelled.", "a rush"),
    State.MISSED: phrase("It was skipped, because I could not start it on time.", "a rush"),
    State.LOST: phrase("It is over, but its result was lost when my data was restored.", "a rush"),
    State.CARD_GONE: phrase("It was called off, because its card was deleted.", "a rush"),
    State.CHANNEL_GONE: phrase("It was called off, because its channel is gone.", "a rush"),
}
_CANCELLED = "🚫 "  # starts a line, so that a cancelled card is recognised in any language
_MINUTES = counted("{n} minute", "{n} minutes")


def card(overview: Overview, say: Language) -> str:
    rush, played = overview.rush, overview.turnout.played
    # Translators: The name of a race through as many locks as one can crack in a few minutes.
    lines = [f"### ⚡ {say('Rush')} · {say(_MINUTES, n=rush.minutes)}"]
    if rush.state is State.WAITING:
        lines += [say(AIM), _start(rush, say), f"-# {_invitation(overview.turnout.joined, say)}"]
    elif rush.state is State.RUNNING:
        # Translators: That many people are.
        playing = say.plural("{n:,} playing", "{n:,} playing", played)
        lines.append(f"-# {playing} · {say(ENDS, when=timestamp(overview.ends_at))}")
        lines += [f"`{r.place}` {_row(r, say)}" for r in overview.leaders] or [say(AIM)]
    elif rush.state is State.FINISHED and played:
        # Translators: The rush is over, and that many people played.
        lines.append(say.plural("It is over: {n:,} played.", "It is over: {n:,} played.", played))
    elif rush.state is State.FINISHED:
        lines.append(say("Nobody played."))
    else:
        lines.append(_CANCELLED * (rush.state is State.CANCELLED) + say(ENDINGS[rush.state]))
    if overview.next_at:
        # Translators: The next rush. {date} has a weekday, a date and a time.
        lines.append("-# " + say("The next is on {date}.", date=timestamp(overview.next_at, "F")))
    return "\n".join(lines)


def shows_cancelled(card_text: str) -> bool:
    return f"\n{_CANCELLED}" in card_text


def when(rush: Rush) -> str:
    countdown = timestamp(rush.starts_at)
    return f"{timestamp(rush.starts_at, 'F')}, {countdown}" if rush.scheduled else countdown


def _start(rush: Rush, say: Language) -> str:
    if rush.weekly:
        return say("Starts {when}, and then weekly", when=when(rush))
    # Translators: A rush does. {when} is a countdown, "in 2 hours", perhaps after a date and time.
    return say("Starts {when}", when=when(rush))


def _invitation(joined: int, say: Language) -> str:
    # Translators: That many people have.
    so_far = say.plural("{n:,} joined.", "{n:,} joined.", joined) if joined else ""
    return sentences(so_far, say("Join to be mentioned at the start."))


def call(user_ids: list[int], say: Language) -> str:
    """The message that mentions those who joined, when the rush begins."""
    return f"⚡ {say('The rush has begun!')} {' '.join(f'<@{user_id}>' for user_id in user_ids)}"


def result(overview: Overview, say: Language) -> str:
    top, turnout = overview.leaders, overview.turnout
    if top and top[0].place == 1 and overview.rush.contested:
        heading = "🏆 " + say("{name} wins the rush", name=escape(top[0].name, NAME_LENGTH))
    else:
        heading = "⚡ " + say("The rush is over")
    podium = [f"{MEDALS[racer.place - 1]} {_row(racer, say)}" for racer in top]
    for row, (racer, behind) in enumerate(pairwise(top)):
        if racer.score == behind.score:
            # Translators: They reached this score before the next player did, and so rank higher.
            podium[row] += " · " + say("got there first")
    if top and turnout.played > 1 and not overview.rush.contested:
        podium.append(say("A win needs two players who scored."))
    # Translators: That many people did.
    played = say.plural("{n:,} played", "{n:,} played", turnout.played)
    facts = f"-# {played} · {say(_MINUTES, n=overview.rush.minutes)}"
    return "\n".join([f"### {heading}", *podium, facts])


def _row(racer: Racer, say: Language) -> str:
    return f"{escape(racer.name, NAME_LENGTH)} · {say(POINTS, n=racer.score)}"


def schedule(rushes: list[Rush], say: Language) -> str:
    return "\n".join(f"**{say('Rush')}** {place_and_time(rush, say)}" for rush in rushes)


def place_and_time(rush: Rush, say: Language) -> str:
    channel, date = f"<#{rush.channel_id}>", timestamp(rush.starts_at, "f")
    if rush.weekly:
        # Translators: Where and when a rush is held.
        return say("{channel}, {date}, weekly", channel=channel, date=date)
    return f"{channel}, {date}"


def list_label(rush: Rush, zone_name: str, channel_name: str, say: Language) -> str:
    """A rush's start and channel as plain text, since a select shows no timestamp or mention."""
    local = datetime.fromtimestamp(rush.starts_at // SECOND, load_zone(zone_name))
    start = f"{short_date(local.date(), say)}, {local:%H:%M} ({zone_label(zone_name)})"
    return f"{start} · #{channel_name}" if channel_name else start
