"""What admins read: the welcome, the server's settings, and the outcome of moderation."""

from datetime import time

from bot.core.days import Day, date_of
from bot.core.language import Language, language_for, phrase
from bot.core.markdown import escape, short_date, timestamp
from bot.core.time import Instant
from bot.core.zones import zone_label
from bot.features.accounts.rules.servers import PostTrouble, Server
from bot.features.daily.rules.dated_locks import title_of
from bot.features.leaderboards.leaderboard import Leaderboard
from bot.features.leaderboards.rules.leaderboards import Result

EVENING = time(12)  # a post this late stays the newest for longer after its day than in it
_EVENING_POST = phrase(
    "Each lock ends at midnight. After that, the post's **{button}** opens the next day's, "
    "so a morning post gives more time."
)
WELCOME = phrase(
    "### 🔒 Hello, I am Codebreaker\n"
    "Crack today's lock, or `/duel` a friend.\n"
    "-# Admins: `/setup` posts a lock every day. Give it your `timezone`."
)
CHANNEL_GONE = phrase("⚠️ That thread or channel is gone. Pick another.")
THREAD_HIDDEN = phrase(
    "⚠️ I cannot see that thread. I need **View Channel** in its channel, "
    "and if it is private, a mention in it."
)
THREAD_LOCKED = phrase("⚠️ That thread is locked. Unlock it, or pick another.")
THREAD_ARCHIVED = phrase("-# That thread is closed. My next post reopens it.")
NO_TAG = phrase("⚠️ That forum requires a tag. Add one that is not only for moderators.")
TAGGED = phrase("-# That forum requires a tag, so I use **{tag}**. I prefer one named {preferred}.")
PING_FELL_SHORT = phrase(
    "⚠️ My last ping missed some of that role: a thread holds only so many. "
    "Pick a smaller role, or a text channel."
)
POST_TROUBLES: dict[str, str] = {
    PostTrouble.TITLE: phrase(
        "⚠️ Discord refused my last post's title, so it has only its number. "
        "Exempt my role under Server Settings, AutoMod."
    ),
    PostTrouble.WORDS: phrase(
        "⚠️ Discord refused my post for its words. Exempt my role under Server Settings, AutoMod."
    ),
    PostTrouble.TOO_MANY_THREADS: phrase(
        "⚠️ I could not post: this server has too many open threads. Close some."
    ),
}
# Translators: Where shared results go, when each day has a post of its own in a forum.
SHARES_IN_THE_POST = phrase("in each day's post")
SHARES_IN_THE_THREAD = phrase("in that thread")
ROLE_GONE = phrase("⚠️ The ping role is gone, so posts ping nobody. Pick another.")
ROLE_UNMENTIONABLE = phrase(
    "⚠️ I cannot ping that role. In its settings, turn on "
    "**Allow anyone to @\N{ZERO WIDTH SPACE}mention this role**. Posts still go out."
)
NO_DISCUSSIONS = phrase("-# With **Create Private Threads**, solvers get a **Discuss** button.")
ASK_CHANNEL = phrase("### Where should I post?")
ASK_PING = phrase("### Which role should each post ping?")
ASK_CHAMPION = phrase(
    "### Which role goes to each week's champion?\n"
    "Pick a plain role, with no moderator's permission. I take it from the last champion."
)
ASK_LANGUAGE = phrase(
    "### Which language should I post in?\nEach player's own screens follow their own."
)
CONFIRM_RESET = phrase(
    "### Reset this server's leaderboards?\n"
    "Every result, duel rating, win and title here is erased for good. "
    "Players keep their own streaks and practice ratings."
)
RESET_DONE = phrase("The leaderboards are reset.")
RESET_BEGUN = phrase("The leaderboards are being erased. They start afresh in a few minutes.")
RESET_CANCELLED = phrase("Nothing was changed.")


def settings(
    server: Server,
    upcoming: tuple[Day, Instant] | None,
    now: Instant,
    can_post: bool,
    say: Language,
    locale: str,
    fixed_shares: str | None = None,
) -> str:
    """The summary that `/setup` shows.

    `locale` is the server's language in Discord. `fixed_shares` says where shares go, if the post's
    place leaves no choice.
    """
    shares = say("in a thread on the post") if server.shares_in_thread else say("in the channel")
    heading = say("Daily puzzle: on") if can_post else say("Daily puzzle: almost ready")
    facts = {
        say("Channel"): f"<#{server.channel_id}>",
        say("Time"): f"{server.post_time:%H:%M}, {zone_label(server.zone_name)}",
        say("Language"): language_for(server.language, locale).name,
        # Translators: The role that each daily post mentions.
        say("Ping"): _role(server.role_id) or say("nobody"),
        say("Champion"): _role(server.champion_role_id) or say("no role"),
        # Translators: Where players' shared results go.
        say("Shares"): say(fixed_shares) if fixed_shares else shares,
    }
    if upcoming:
        day, when = upcoming
        at_once = say("now") if can_post else say("as soon as I can")
        soon = f"{timestamp(when, 'f')}, {timestamp(when)}" if when > now else at_once
        facts[say("Next post")] = f"#{day}, {soon}"
    notes = [say("To keep my commands to one channel, use Server Settings, Integrations.")]
    if server.post_time >= EVENING:
        notes.insert(0, say(_EVENING_POST, button=say("Play")))
    if server.zone_name == "UTC":
        notes.insert(0, say("Not in UTC? Players follow this zone until they choose their own."))
    return "\n".join(
        [
            f"### {say('Daily puzzle: paused') if server.paused else heading}",
            *(f"**{name}** {value}" for name, value in facts.items()),
            *(f"-# {note}" for note in notes),
        ]
    )


def daily_off(server: Server, say: Language, locale: str) -> str:
    language = language_for(server.language, locale).name
    return f"### {say('Daily puzzle: off')}\n**{say('Language')}** {language}"


def _role(role_id: int | None) -> str:
    return f"<@&{role_id}>" if role_id else ""


def unchecked_role(role_id: int, unseen: int, say: Language) -> str:
    warning = say.plural(
        "{n} channel is hidden from me, and {role} may have power there. A new role has none.",
        "{n} channels are hidden from me, and {role} may have power there. A new role has none.",
        unseen,
        role=_role(role_id),
    )
    return f"### {say('Give champions a new role?')}\n{warning}"


def permissions(names: list[str], say: Language) -> str:
    return say.listed(f"**{say(name)}**" for name in names)


def missing_permissions(names: list[str], channel_id: int, say: Language) -> str:
    return "⚠️ " + say(
        "I need {names} in {channel}. Allow that under Edit Channel, Permissions.",
        names=permissions(names, say),
        channel=f"<#{channel_id}>",
    )


def confirm_removal(
    name: str, day: Day, result: Result | None, leaderboard: Leaderboard, say: Language
) -> str:
    """`result` is None for a hidden player, whose play an admin may not see."""
    question = say("Remove {name}'s result?", name=escape(name))
    lock = f"{title_of(leaderboard.name, day, say)}, {short_date(date_of(day), say)}"
    if result is None:
        return f"### {question}\n{lock}"
    assert leaderboard.result_words
    facts = f"{lock} · {leaderboard.result_words(result, say)}"
    cost = say.plural(
        "Its {n} point goes for good, in this server only. Their streak stays.",
        "Its {n} points go for good, in this server only. Their streak stays.",
        result.points,
    )
    return f"### {question}\n{facts}\n-# {cost}"


def result_removed(name: str, day: Day, leaderboard: str, say: Language) -> str:
    # Translators: {lock} is a title, such as "Hard lock #61". Quote it if it would take a case.
    return say(
        "{name}'s result for {lock} is off this server's leaderboards.",
        name=escape(name),
        lock=title_of(leaderboard, day, say),
    )


def barred(name: str, say: Language) -> str:
    return say("{name} is off this server's leaderboards until `/admin unbar`.", name=escape(name))


def unbarred(name: str, hidden: bool, say: Language) -> str:
    if hidden:
        return say(
            "{name} is no longer barred, but chooses to stay off the leaderboards.",
            name=escape(name),
        )
    return say("{name} is no longer barred from this server's leaderboards.", name=escape(name))


def staff_titles(allowed: bool, say: Language) -> str:
    if allowed:
        return say("Staff can be champion, like anyone else.")
    return say(
        "Staff stay ranked, but from now on each title goes to the highest who is not staff."
    )
