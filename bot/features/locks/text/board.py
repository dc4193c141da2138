"""The words on a player's own board: its heading, their tries and hints, and the result."""

from enum import Enum

from bot.core.days import date_of
from bot.core.language import Language, phrase
from bot.core.markdown import paged, short_date, stopwatch, timestamp, width
from bot.core.time import Duration
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.board import LockBoard, News
from bot.features.locks.rules.labels import TWIST_EXAMPLES
from bot.features.locks.rules.puzzle import Puzzle, Tier, Twist, Variety
from bot.features.locks.rules.steps import Rule, Step
from bot.features.locks.text.misses import contradiction
from bot.features.locks.text.results import HINTS, TRIES, tier_title
from bot.features.locks.text.templates import IS_FALSE

TRIES_SHOWN = 4
LONGEST_HINT = 150  # letters' widths, with which the clues and the keys still fit a phone
HINTS_PER_PAGE = 600  # the length of a page of hints, in letters' widths
_NEWS: dict[Enum, tuple[str, str]] = {
    News.OPENED_INSTEAD: ("", phrase("Here are the clues first. That did not count as a try.")),
    News.STALE: (
        "⚠️ ",
        phrase("That board was out of date, so your press did not count. This is how it stands."),
    ),
    News.NO_ROOM: ("-# ", phrase("To move or change a digit, tap its new place first.")),
}
NOTING = phrase(
    "Tap a digit: once if it is not in the code, again if it is. "
    "To rule it out of one place, pick that place first."
)
NOTING_A_PLACE = phrase("Tap the digits that cannot be in this place.")
# Translators: Said of a lock that counts for no streak or leaderboard.
FOR_FUN = phrase("just for fun")
REPLAYED = phrase("You opened this one before deleting your data, so it does not count.")
_BEST_SO_FAR: dict[Variety, str] = {
    **dict.fromkeys(Twist, phrase("Your best at this twist: {time}")),
    Tier.EASY: phrase("Your best on easy: {time}"),
    Tier.MEDIUM: phrase("Your best on medium: {time}"),
    Tier.HARD: phrase("Your best on hard: {time}"),
    Tier.EXPERT: phrase("Your best on expert: {time}"),
}
_PERSONAL_BEST: dict[Variety, str] = {
    **dict.fromkeys(Twist, phrase("A personal best at this twist")),
    Tier.EASY: phrase("A personal best on easy"),
    Tier.MEDIUM: phrase("A personal best on medium"),
    Tier.HARD: phrase("A personal best on hard"),
    Tier.EXPERT: phrase("A personal best on expert"),
}


def heading(board: LockBoard, title: str, say: Language) -> str:
    attempt, day = board.attempt, board.attempt.day
    facts = [short_date(date_of(day), say)] if day else []
    # Until it is over, a twist has a line of its own among the clues.
    facts.append(tier_title(attempt.puzzle.variety if attempt.over else attempt.puzzle.tier, say))
    if not attempt.over:
        if day and not attempt.on_time_at(board.now):
            facts.append(say(FOR_FUN))
        elif attempt.timed:
            facts.append(f"⏱️ {timestamp(attempt.opened_at)}")
    mark = "🔒" if attempt.solved_at is None else "🔓"
    return f"### {mark} {title}\n-# {' · '.join(facts)}"


def code_shape(puzzle: Puzzle, say: Language) -> str:
    if puzzle.repeats:
        return ""  # the twist's own line says it
    return say.plural(
        "The code has {n} digit.", "The code has {n} digits, all different.", puzzle.length
    )


def status(board: LockBoard, primer: str, say: Language) -> str:
    """The tries so far and the latest news. The `primer` shows until the first try or hint."""
    attempt, tries, lines = board.attempt, board.attempt.tries, []
    if tries:
        lines.append(contradiction(attempt, tries[-1].code, say))
    if len(tries) > 1:
        earlier = "… " if len(tries) > TRIES_SHOWN else ""
        codes = earlier + ", ".join(made.code for made in tries[-TRIES_SHOWN:])
        so_far = say.plural(
            "{n:,} try so far: {codes}", "{n:,} tries so far: {codes}", len(tries), codes=codes
        )
        lines.append(f"-# {so_far}")
    if board.twist_is_new and (twist := attempt.puzzle.twist):
        lines.append(f"-# {say(TWIST_EXAMPLES[twist])}")
    if primer and not (tries or attempt.hints):
        lines.append(f"-# {primer}")
    if board.news in _NEWS:
        mark, news = _NEWS[board.news]
        lines.append(mark + say(news))
    return "\n".join(lines)


def hints(attempt: Attempt, is_new: bool = False, *, say: Language) -> str:
    """The newest hint. One about a wrong note is shown only while it `is_new`."""
    if not attempt.hints:
        return ""
    from bot.features.locks.text.steps import conclusion, reasoning, where_to_look

    clues = attempt.puzzle.clues
    if step := attempt.pending_hint:
        more = say("Press {button} again to see what follows.", button=say("Hint"))
        return f"💡 {where_to_look(step, clues, say)}\n-# {more}"
    if not attempt.hints[-1].explained:
        return ""
    step = attempt.hints[-1].step
    if step.rule is Rule.MISTAKE and not is_new:
        return ""
    if not step.chain and width(why := reasoning(step, clues, say)) <= LONGEST_HINT:
        return f"💡 {why}"
    more = say("**{button}** says why.", button=say("All hints"))
    return f"💡 {conclusion(step, clues, say)}\n-# {more}"


def explained(attempt: Attempt) -> tuple[Step, ...]:
    """The steps that hints have explained so far, leaving out those about wrong notes."""
    told = (hint.step for hint in attempt.hints if hint.explained)
    return tuple(step for step in told if step.rule is not Rule.MISTAKE)


def hint_pages(attempt: Attempt, say: Language) -> list[str]:
    from bot.features.locks.text.steps import numbered

    return paged(numbered(explained(attempt), attempt.puzzle.clues, say), HINTS_PER_PAGE)


def outcome(board: LockBoard, say: Language) -> str:
    attempt, code = board.attempt, board.attempt.puzzle.code
    if attempt.gave_up:
        return "\n".join([say("The code was **{code}**", code=code), *_false_clue(attempt, say)])
    if attempt.duration is None:
        solved = say.within("a lock", "Solved")
    else:
        solved = say("Solved in {time}", time=stopwatch(attempt.duration))
    lines = [f"**{solved} · {effort(attempt, say)}**", say("The code is **{code}**", code=code)]
    lines += _false_clue(attempt, say)
    if attempt.too_fast and attempt.result:
        lines.append("-# " + say("Too fast to time, so it ranks after those with a time."))
    elif attempt.too_fast:
        lines.append("-# " + say("Too fast to time."))
    return "\n".join(lines)


def _false_clue(attempt: Attempt, say: Language) -> list[str]:
    """A line that names the liar, if the lock has one."""
    if attempt.puzzle.twist is not Twist.LIAR:
        return []
    false = (clue for clue in attempt.puzzle.clues if not clue.allows(attempt.puzzle.code))
    return [f"-# {say(IS_FALSE, clue=clue.guess)}" for clue in false]


def practice_best(attempt: Attempt, best: Duration, say: Language) -> str:
    if best == attempt.duration and not attempt.hints:
        return "🏅 " + say(_PERSONAL_BEST[attempt.puzzle.variety])
    return say(_BEST_SO_FAR[attempt.puzzle.variety], time=stopwatch(best))


def effort(attempt: Attempt, say: Language) -> str:
    tries = say(TRIES, n=len(attempt.tries))
    return f"{tries} · {say(HINTS, n=len(attempt.hints))}" if attempt.hints else tries


def walkthrough(attempt: Attempt, steps: tuple[Step, ...], say: Language) -> str:
    from bot.features.locks.text.steps import numbered

    answer = say("The code is **{code}**.", code=attempt.puzzle.code)
    return "\n".join([*numbered(steps, attempt.puzzle.clues, say), "", answer])
