"""A player's own board: the clues, their tries and hints, and the result."""

from functools import lru_cache
from itertools import pairwise

from bot.language import ENGLISH, Language, phrase
from bot.render.lock.clues import label
from bot.render.lock.steps import conclusion, numbered, reasoning, where_to_look
from bot.render.records import absence_words, streak_line
from bot.render.text import count, escape, listed, short_date, stopwatch, timestamp
from bot.rules.days import date_of, live_days
from bot.rules.lock.attempt import UNSET, Attempt
from bot.rules.lock.board import DailyProgress, LockBoard, News
from bot.rules.lock.highlights import Feat, Highlight
from bot.rules.lock.kinds import LockKind
from bot.rules.lock.notes import AT, NOT_AT
from bot.rules.lock.puzzle import Clue, Digits
from bot.rules.lock.steps import Rule, Step
from bot.rules.scoring import Feedback, score
from bot.rules.time import Instant

TRIES_SHOWN = 4
HINTS_SHOWN = 1
LONGEST_HINT = 150  # characters, with which the clues and the keys still fit a phone
HINTS_A_PAGE = 600  # characters
PLACES = ("1st", "2nd", "3rd", "4th", "5th")
NAMES = {
    LockKind.DAILY: phrase("Crack the Code"),
    LockKind.HARD: phrase("Hard lock"),
    LockKind.PRACTICE: phrase("Practice lock"),
    LockKind.RUSH: phrase("Rush lock"),
}
NOTING = "✏️ Each tap on a digit turns it: out, then in, then clear."
CONFIRM_GIVE_UP = "### Give up?\nI will show you the code."
_NEWS = {
    News.OPENED_INSTEAD: "Here are the clues first. That did not count as a try.",
    News.STALE: "⚠️ That board was out of date, so nothing was spent. This is how it stands.",
    News.NO_ROOM: "-# To move or change a digit, tap its new place first.",
}
WHEELS = ("1st digit", "2nd digit", "3rd digit", "4th digit", "5th digit")
COPY_TO_SHARE = "-# You cannot write in this channel. Copy this, or share from `/daily` in another."


def title(attempt: Attempt, say: Language = ENGLISH) -> str:
    name = say(NAMES[attempt.kind])
    return f"{name} #{attempt.day}" if attempt.day else name


@lru_cache(256)
def clue_rows(
    clues: tuple[Clue, ...],
    crossed_off: frozenset[str] = frozenset(),
    marked: frozenset[str] = frozenset(),
) -> str:
    """One box a row, so that the digits stand in columns and the label still fits the line."""

    def row(guess: Digits) -> str:
        shown = ""
        for before, digit in pairwise(f" {guess} "):
            opens, closes = digit in marked, before in marked
            shown += "[" if opens > closes else "]" if closes > opens else " "
            shown += "×" if digit in crossed_off else digit
        # The ends are room for brackets, and Discord would trim plain spaces there.
        ends = {" ": "\N{NO-BREAK SPACE}" * bool(marked)}
        return ends.get(shown[0], "[") + shown[1:-2] + ends.get(shown[-2], "]")

    return "\n".join(f"**`{row(clue.guess)}`**: {label(clue)}" for clue in clues)


def ruled_out(attempt: Attempt) -> str:
    """Where hints have shown that a digit cannot go, while that still matters."""
    facts = attempt.proven
    settled = {*attempt.crossed_off, *(fact.digit for fact in facts if fact.claim is AT)}
    filled = {fact.position for fact in facts if fact.claim is AT}
    barred: dict[int, set[str]] = {}
    for claim, digit, place in facts:
        if claim is NOT_AT and digit not in settled and place not in filled:
            barred.setdefault(place, set()).add(digit)
    words = (f"Not {PLACES[place]}: {' '.join(sorted(barred[place]))}" for place in sorted(barred))
    return f"-# {' · '.join(words)}" if barred else ""


def dial(attempt: Attempt) -> str:
    return "# " + "\N{EN SPACE}".join(attempt.dial).replace(UNSET, "＿")


def notes(attempt: Attempt) -> str:
    """The key to the marks in the rows, and all of them in words for a screen reader."""
    kinds = (("`×` Out", attempt.crossed_off), ("`[ ]` In", attempt.marked))
    return " · ".join(f"{name}: **{' '.join(sorted(digits))}**" for name, digits in kinds if digits)


def heading(board: LockBoard) -> str:
    attempt = board.attempt
    facts = [short_date(date_of(attempt.day))] if attempt.day else []
    facts.append(attempt.puzzle.tier.capitalize())
    if not attempt.over:
        if attempt.day and not attempt.on_time_at(board.now):
            facts.append("just for fun")
        elif attempt.timed:
            facts.append(f"⏱️ {timestamp(attempt.opened_at)}")
    mark = "🔒" if attempt.solved_at is None else "🔓"
    return f"### {mark} {title(attempt)}\n-# {' · '.join(facts)}"


def detour(board: LockBoard) -> str:
    """Why this is not the lock that they asked for, or what their press has done."""
    if board.news is News.POST_IS_OVER:
        return "That post's day is over for you, so here is today's lock."
    if board.news is News.REMINDER_SET and board.progress:
        return (
            f"⏰ I will DM you daily at {board.progress.reminder_at:02}:00. `/settings` changes it."
        )
    if board.news is News.UNFINISHED and (due_at := board.attempt.due_at):
        return f"⏳ You left this unfinished. Solve it by {timestamp(due_at, 't')} and it counts."
    return ""


def zone_check(day_ends_at: Instant) -> str:
    return f"🌍 Your day ends at {timestamp(day_ends_at, 't')}. Is that right?"


def status(board: LockBoard) -> str:
    attempt, lines = board.attempt, []
    if attempt.tries:
        lines.append(_contradiction(attempt, attempt.tries[-1].code))
    if len(attempt.tries) > 1:
        earlier = "… " if len(attempt.tries) > TRIES_SHOWN else ""
        codes = ", ".join(made.code for made in attempt.tries[-TRIES_SHOWN:])
        lines.append(f"-# {_tries(attempt)} so far: {earlier}{codes}")
    if not (attempt.tries or attempt.hints or board.run):
        cost = " A hint lowers your rank." if attempt.on_time_at(board.now) else ""
        lines.append(f"-# {attempt.puzzle.length} different digits.{cost}")
    return "\n".join(filter(None, [*lines, _NEWS.get(board.news)]))


def _contradiction(attempt: Attempt, code: Digits) -> str:
    clue = attempt.contradicted_by(code)
    needed, given = _counts(clue.feedback), _counts(score(code, clue.guess))
    return f"❌ **Not {code}.** Clue {clue.guess} needs {needed}, but would get {given}."


def _counts(feedback: Feedback) -> str:
    counts = zip(feedback, ("well placed", "misplaced"), strict=True)
    return listed([f"{number} {kind}" for number, kind in counts if number]) or "nothing correct"


def hints(attempt: Attempt, is_new: bool = False) -> str:
    """The newest. Explaining a mistake mends it, so that is said only while it `is_new`."""
    clues = attempt.puzzle.clues
    if step := attempt.pointer:
        return f"💡 {where_to_look(step, clues)}\n-# Press Hint again to see what follows."
    if not (attempt.hints and attempt.hints[-1].explained):
        return ""
    step = attempt.hints[-1].step
    if step.rule is Rule.MISTAKE and not is_new:
        return ""
    if len(why := reasoning(step, clues)) <= LONGEST_HINT and not step.chain:
        return f"💡 {why}"
    return f"💡 {conclusion(step, clues)}\n-# **All hints** says why."


def explained(attempt: Attempt) -> tuple[Step, ...]:
    told = (hint.step for hint in attempt.hints if hint.explained)
    return tuple(step for step in told if step.rule is not Rule.MISTAKE)


def hint_pages(attempt: Attempt) -> list[str]:
    pages = [""]
    for entry in numbered(explained(attempt), attempt.puzzle.clues):
        if pages[-1] and len(pages[-1] + entry) > HINTS_A_PAGE:
            pages.append("")
        pages[-1] += f"{entry}\n"
    return pages


def outcome(board: LockBoard) -> str:
    attempt = board.attempt
    if attempt.gave_up:
        return f"The code was **{attempt.puzzle.code}**"
    lines = [f"**Solved{_feat(attempt)}**", f"The code is **{attempt.puzzle.code}**"]
    if attempt.too_fast:
        ranks = ", so it ranks after those with a time" if attempt.result else ""
        lines.append(f"-# Too fast to time{ranks}.")
    if board.progress:
        lines += _progress(attempt, board.progress, board.now)
    elif board.best is not None:
        is_best = board.best == attempt.duration and not attempt.hints
        best = f"Your best on {attempt.puzzle.tier}: {stopwatch(board.best)}"
        lines.append(f"🏅 A personal best on {attempt.puzzle.tier}" if is_best else best)
    return "\n".join(lines)


def _progress(attempt: Attempt, progress: DailyProgress, now: Instant) -> list[str]:
    lines = [_highlight(progress.highlight, attempt)] if progress.highlight else []
    if attempt.replay:
        lines.append("-# You opened this one before deleting your data, so it does not count.")
    elif attempt.result is None:
        lines.append("-# A late solve counts for no streak or leaderboard.")
        if attempt.day in live_days(now) and not progress.day_ends_at:
            lines.append("-# Too soon? Check your time zone in `/settings`.")
    if progress.rank:
        lines.append("🏆 Rank {} of {:,} in this server".format(*progress.rank))
    elif progress.absence:
        lines.append(absence_words(progress.absence))
    if (result := attempt.result) and result.duration is not None and result.tries > 1:
        lines.append(f"-# Ranked as {stopwatch(result.adjusted)}, counting wrong tries")
    if attempt.kind.has_a_streak:
        lines.append(streak_line(streak := progress.streak))
        if streak.current > 1 and streak.latest > streak.last_chance:
            lines.append(f"⏳ Your streak still needs #{streak.last_chance}.")
    if progress.next_puzzle_at > now:
        lines.append(f"-# Next puzzle {timestamp(progress.next_puzzle_at)}")
    return lines


def _highlight(highlight: Highlight, attempt: Attempt) -> str:
    match highlight:
        case Highlight(Feat.MILESTONE, days):
            return f"🎉 {days:,} days in a row!"
        case Highlight(Feat.FREEZE_SPENT):
            return "✨ A freeze saved your streak"
        case Highlight(Feat.PERSONAL_BEST, before):
            return f"🏅 New {attempt.puzzle.tier} best, from {stopwatch(before)}"
        case Highlight(Feat.FREEZE_EARNED):
            return "✨ You earned a freeze"
    return f"⚡ Faster than {highlight.number}% here"


def _tries(attempt: Attempt) -> str:
    return count(len(attempt.tries), "try", "tries")


def _feat(attempt: Attempt) -> str:
    time = "" if attempt.duration is None else f" in {stopwatch(attempt.duration)}"
    help_taken = f" · {count(len(attempt.hints), 'hint')}" if attempt.hints else ""
    return f"{time} · {_tries(attempt)}{help_taken}"


def share_line(board: LockBoard, name: str) -> str:
    attempt = board.attempt
    counted = board.progress if attempt.result else None
    aside = f"🔥 {counted.streak.current}-day streak" if counted else "just for fun"
    if counted and not attempt.kind.has_a_streak:
        aside = attempt.puzzle.tier.capitalize()
    return f"🔓 **{escape(name)}** solved {title(attempt)}{_feat(attempt)} · {aside}"


def walkthrough(attempt: Attempt, steps: tuple[Step, ...]) -> str:
    puzzle = attempt.puzzle
    return "\n".join([*numbered(steps, puzzle.clues), "", f"The code is **{puzzle.code}**."])
