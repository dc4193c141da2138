"""What admins read: the welcome, the server's settings, and the outcome of moderation."""

from bot.render.records import result_words
from bot.render.text import escape, listed, short_date, timestamp
from bot.rules.boards import Result
from bot.rules.days import Day, date_of
from bot.rules.servers import Server
from bot.rules.time import Instant
from bot.rules.typed_zone import zone_label

WELCOME = (
    "### 🔒 Hello, I am Codebreaker\n"
    "An admin can start a daily lock puzzle with `/setup`: give it your `timezone`.\n"
    "-# `/daily` and `/duel` work already."
)
CHANNEL_GONE = "⚠️ That channel is gone. Pick another."
ROLE_GONE = "⚠️ The ping role is gone, so posts ping nobody. Pick another."
ROLE_UNMENTIONABLE = (
    "⚠️ I cannot ping that role. In its settings, turn on "
    "**Allow anyone to @\N{ZERO WIDTH SPACE}mention this role**. Posts still go out."
)
CONFINING = "-# To keep my commands to one channel, use Server Settings, Integrations."
NO_DISCUSSIONS = "-# With **Create Private Threads**, solvers get a **Discuss** button."
ASK_CHANNEL = "### Where should I post?"
ASK_PING = "### Which role should each post ping?"
ASK_CHAMPION = (
    "### Which role goes to each week's champion?\n"
    "Pick a plain role, with no moderator's permission. I take it from the last champion."
)
CONFIRM_RESET = (
    "### Reset this server's leaderboards?\n"
    "Every result, rating, win and title here is erased for good. "
    "Players keep their own streaks."
)
RESET_DONE = "The leaderboards are reset."
RESET_CANCELLED = "Nothing was changed."


def settings(server: Server, upcoming: tuple[Day, Instant] | None, now: Instant, ok: bool) -> str:
    """`ok` is whether the bot can post in the channel."""
    lines = [
        f"### Daily puzzle: {'paused' if server.paused else 'on' if ok else 'almost ready'}",
        f"**Channel** <#{server.channel_id}>",
        f"**Time** {server.post_time:%H:%M}, {zone_label(server.zone_name)}",
        f"**Ping** {_role(server.role_id) or 'nobody'}",
        f"**Champion** {_role(server.champion_role_id) or 'no role'}",
        f"**Shares** in {'a thread on the post' if server.shares_in_thread else 'the channel'}",
    ]
    if upcoming:
        day, when = upcoming
        at_once = "now" if ok else "as soon as I can"
        soon = f"{timestamp(when, 'f')}, {timestamp(when)}" if when > now else at_once
        lines.append(f"**Next post** #{day}, {soon}")
    if server.zone_name == "UTC":
        lines.append("-# Not in UTC? Set the zone. Players follow it until they choose their own.")
    return "\n".join([*lines, CONFINING])


def _role(role_id: int | None) -> str:
    return f"<@&{role_id}>" if role_id else ""


def missing_permissions(names: list[str], channel_id: int) -> str:
    needed = listed([f"**{name}**" for name in names])
    return f"⚠️ I need {needed} in <#{channel_id}>. Allow that under Edit Channel, Permissions."


def confirm_removal(name: str, result: Result) -> str:
    return (
        f"### Remove {escape(name)}'s result?\n"
        f"#{result.day}, {short_date(date_of(result.day))} · {result_words(result)}\n"
        f"-# Its {result.points} points go for good, in this server only. Their streak stays."
    )


def result_removed(name: str, day: Day) -> str:
    return f"{escape(name)}'s result for #{day} is off this server's leaderboards."


def barred(name: str) -> str:
    return f"{escape(name)} is off this server's leaderboards until `/admin unbar`."


def unbarred(name: str, hidden: bool = False) -> str:
    if hidden:
        return f"{escape(name)} is no longer barred, but chooses to stay off the leaderboards."
    return f"{escape(name)} is no longer barred from this server's leaderboards."


def staff_titles(allowed: bool) -> str:
    if allowed:
        return "Staff can be champion, like anyone else."
    return "Staff stay ranked, but from now on each title goes to the highest who is not staff."
