"""What everyone reads of a rush: its card, its start and its result."""

from bot.language import ENGLISH, Language
from bot.render.records import MEDALS
from bot.render.text import NAME_LENGTH, count, escape, timestamp
from bot.rules.rush.event import Rival, Rush, Scene, State

AIM = "Crack as many locks as you can. They get harder, and score more."
ENDINGS = {
    State.CANCELLED: "It was cancelled.",
    State.MISSED: "It was skipped, because I could not start it on time.",
    State.LOST: "It is over, but its result was lost when my data was restored.",
    State.CARD_GONE: "It was called off, because its card was deleted.",
    State.CHANNEL_GONE: "It was called off, because its channel is gone.",
}


def card(scene: Scene) -> str:
    rush = scene.rush
    lines = [f"### ⚡ Rush · {rush.minutes} minutes"]
    if rush.state is State.WAITING:
        joined = f"{scene.joined:,} joined. " * bool(scene.joined)
        lines += [AIM, f"Starts {when(rush)}", f"-# {joined}Join to be mentioned at the start."]
    elif rush.state is State.RUNNING:
        lines.append(f"-# {scene.played:,} playing · ends {timestamp(scene.ends_at)}")
        lines += [f"`{r.place}` {_row(r)}" for r in scene.leaders] or [AIM]
    elif rush.state is State.FINISHED:
        lines.append(f"It is over: {scene.played:,} played." if scene.played else "Nobody played.")
    else:
        lines.append(ENDINGS[rush.state])
    if scene.next_at:
        lines.append(f"-# The next is on {timestamp(scene.next_at, 'F')}.")
    return "\n".join(lines)


def when(rush: Rush) -> str:
    if not rush.scheduled:
        return timestamp(rush.starts_at)
    weekly = ", and then weekly" * bool(rush.weekly)
    return f"{timestamp(rush.starts_at, 'F')}, {timestamp(rush.starts_at)}{weekly}"


def call(user_ids: list[int]) -> str:
    return f"⚡ The rush has begun! {' '.join(f'<@{user_id}>' for user_id in user_ids)}"


def result(scene: Scene) -> str:
    top = scene.leaders
    is_won = top and top[0].place == 1 and scene.played > 1
    heading = (
        f"🏆 {escape(top[0].name, NAME_LENGTH)} wins the rush" if is_won else "⚡ The rush is over"
    )
    podium = (f"{MEDALS[rival.place - 1]} {_row(rival)}" for rival in top)
    facts = f"-# {scene.played:,} played · {scene.rush.minutes} minutes"
    return "\n".join([f"### {heading}", *podium, facts])


def _row(rival: Rival) -> str:
    return f"{escape(rival.name, NAME_LENGTH)} · {count(rival.score, 'point')}"


def schedule(rushes: list[Rush], say: Language = ENGLISH) -> str:
    return "\n".join(
        f"**Rush {number}** <#{rush.channel_id}>, {timestamp(rush.starts_at, 'f')}"
        + ", weekly" * bool(rush.weekly)
        for number, rush in enumerate(rushes, 1)
    )
