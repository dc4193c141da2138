"""The self-test's report: a line for each thing tried, and the fix for each that failed."""

from collections.abc import Iterable, Mapping
from enum import Enum
from io import BytesIO
from typing import NamedTuple

from bot.core.language import Language, phrase
from bot.core.markdown import escape, sentences
from bot.features.admin.text.admin import permissions

RUNNING = phrase("🔧 Testing what I can do here. This goes in a moment.")
THREAD_NAMES = (phrase("Self-test"), phrase("Self-test, finished"))
THREAD_STAYS = phrase("Its empty threads are archived: deleting one takes **Manage Threads**.")
PUBLIC_BOT = phrase(
    "Anyone can add this bot to a server. To stop that, in the developer portal set "
    "**Install Link** to None, then turn off **Public Bot**."
)
_A_BUG = phrase("Please report it as a bug.")
LONGEST_ERROR = 50  # so that a report in which everything fails still fits


class Check(Enum):
    """A thing to try: its label, then the advice for a failure that suggests no better."""

    PERMISSIONS = phrase("Permissions"), phrase("Allow that under Edit Channel, Permissions.")
    REPLY = phrase("Reply in public"), _A_BUG
    EDIT_REPLY = phrase("Edit that reply later"), phrase("Games' cards will not update."), _A_BUG
    PRIVATE_PICTURE = (
        phrase("Show a picture in private"),
        phrase("Players get words alone. Check my uplink."),
    )
    POST = phrase("Post with a picture"), _A_BUG
    NONCE = phrase("Send only once"), phrase("A retry could post twice."), _A_BUG
    HISTORY = (
        phrase("Find a post again"),
        phrase("A crash could post twice. Check **Read Message History**."),
    )
    NEW_PICTURE = phrase("Edit in a new picture"), phrase("Games' boards will not update."), _A_BUG
    SAME_PICTURE = (
        phrase("Edit and keep a picture"),
        phrase("No harm: I will upload it again each time."),
    )
    NOTICE = phrase("Send, find and edit a notification"), _A_BUG
    THREAD = phrase("Open a thread"), _A_BUG
    THREAD_START = (
        phrase("Start it with its card"),
        phrase("No harm: a thread's first message may look empty."),
    )
    THREAD_WRITE = phrase("Write in it and add a member"), _A_BUG
    ARCHIVE = (
        phrase("Rename, archive and reopen it"),
        phrase("Finished games stay open. Allow **Manage Threads**."),
    )
    DISCUSS = (
        phrase("Add you to a private thread"),
        phrase("**Discuss** may turn solvers away. Allow **Manage Threads**."),
    )
    FORUM_POST = phrase("Start a forum post"), phrase("Check its tags and my permissions there.")
    FORUM_FIND = phrase("Find it again"), phrase("A retry could post twice."), _A_BUG
    FORUM_EDIT = phrase("Reopen it, edit it and write in it"), _A_BUG
    DM = (
        phrase("Open a DM, sending nothing"),
        phrase("Reminders may come late. Try again in a few minutes."),
    )
    MEMBER = phrase("Look up a member"), phrase("Those who leave stay on the leaderboards."), _A_BUG
    CLEAN_UP = phrase("Clean up"), phrase("Delete my test messages by hand.")

    def __init__(self, label: str, *fix: str) -> None:
        self.label, self.fix = label, fix


FORUM_CHECKS = (Check.FORUM_POST, Check.FORUM_FIND, Check.FORUM_EDIT)


class Failure(NamedTuple):
    cause: str
    fix: str | None = None


def unexpected(say: Language) -> Failure:
    return Failure(say("Not as expected."))


def no_answer(say: Language) -> Failure:
    return Failure(say("Discord did not answer."), say("Check my network, and try again."))


def lacking(names: list[str], say: Language) -> Failure:
    return Failure(say("I lack {names}.", names=permissions(names, say)))


def slowed(seconds: float, say: Language) -> Failure:
    fix = say("Try again in {seconds} s.", seconds=round(seconds))
    return Failure(say("Discord asks for a pause."), fix)


def refused(status: int, code: int, text: str, say: Language) -> Failure:
    """Discord's own error, with a fix for missing permissions, AutoMod and too many threads."""
    fixes = {
        **dict.fromkeys((50001, 50013), say("See Permissions, above.")),
        **dict.fromkeys((200000, 200001), say("Exempt my role under Server Settings, AutoMod.")),
        160006: say("This server has too many open threads. Close some."),
    }
    fix = say("Discord is in trouble. Try again soon.") if status >= 500 else fixes.get(code)
    if len(error := escape(text, LONGEST_ERROR)) > LONGEST_ERROR + 10:  # escaping can double it
        error = escape(text, LONGEST_ERROR // 2)
    return Failure(f"{error} ({code or status}).", fix)


def swatch(shade: int, say: Language) -> tuple[bytes, str]:
    from PIL import Image

    Image.new("RGB", (240, 24), (88, shade, 242)).save(png := BytesIO(), "PNG")
    return png.getvalue(), say("A plain test picture.")


def report(
    findings: Mapping[Check, Failure | None],
    notes: list[str],
    say: Language,
    checks: Iterable[Check] = Check,
) -> str:
    """A line for each check. One that is missing from `findings` could not be tried."""
    failures = sum(map(bool, findings.values()))
    failed = say.plural("{n} check failed", "{n} checks failed", failures)
    lines = [f"### ⚠️ {failed}" if failures else f"### {say('All is well')}"]
    for check in checks:
        label = say(check.label)
        if check not in findings:
            lines.append(f"➖ {label}: {say('not tried')}")
        elif failure := findings[check]:
            fix = failure.fix or sentences(*map(say, check.fix))
            lines.append(f"❌ **{label}:** {sentences(failure.cause, fix)}")
        else:
            lines.append(f"✅ {label}")
    return "\n".join([*lines, *(f"-# {say(note)}" for note in notes)])
