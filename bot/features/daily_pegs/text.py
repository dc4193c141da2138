"""The words of the daily Code Breaker: its board, its result, its share and its refusals."""

from enum import Enum

from bot.core.days import EXTRA_HOUR, LAST_ZONE, date_of, end_of
from bot.core.language import Language, phrase
from bot.core.markdown import escape, short_date, timestamp
from bot.core.tiles import Tiles
from bot.features.daily.rules.dated_locks import Dated, title_of
from bot.features.daily.text.board import left_unfinished, post_is_over
from bot.features.daily.text.progress import why_unranked
from bot.features.daily_pegs.rules.attempt import COST_UNITS, GIVEN, PegsAttempt, PegsFault
from bot.features.daily_pegs.rules.board import PegsBoard, PegsNews
from bot.features.leaderboards.text.scores import place_lines
from bot.features.locks.text.board import FOR_FUN
from bot.features.pegs.rules.book import par_after
from bot.features.pegs.rules.coach import contradiction
from bot.features.pegs.rules.variants import CLASSIC
from bot.features.pegs.text.codes import key_pegs, keys_in_tiles, labelled, numbered
from bot.features.pegs.text.picker import OUT_OF_DATE, row_lines
from bot.features.pegs.text.review import skill_of_all

REFUSALS: dict[Enum, str] = {
    PegsFault.NO_BOARD: phrase("That board is no longer stored. `/pegs` opens today's."),
    PegsFault.NOT_FINISHED: phrase("That comes once you have finished. `/pegs` opens your board."),
    PegsFault.STILL_LIVE: phrase(
        "A review would show the secret, and people are still playing. Try again in two days."
    ),
    PegsFault.OWN_POSITION: phrase(
        "That looks like your board in the daily Code Breaker. Finish `/pegs` first."
    ),
}


def heading(board: PegsBoard, say: Language) -> str:
    attempt, facts = board.attempt, [short_date(date_of(board.attempt.day), say)]
    if not (attempt.over or attempt.on_time_at(board.now)):
        facts.append(say(FOR_FUN))
    return f"### 🎯 {title_of(Dated.PEGS, attempt.day, say)}\n-# {' · '.join(facts)}"


def notice(board: PegsBoard, say: Language) -> str:
    match board.news:
        case PegsNews.POST_IS_OVER:
            return post_is_over(board.attempt.day, say)
        case PegsNews.UNFINISHED:
            return left_unfinished(board.attempt.due_at or 0, say)
        case PegsNews.STALE:
            return f"⚠️ {say(OUT_OF_DATE)}"
    return ""


def primer(attempt: PegsAttempt, say: Language) -> str:
    """What a newcomer needs, until their first guess."""
    if len(attempt.guesses) > GIVEN:
        return ""
    return "-# " + say("Find the 4 pegs. Colours may repeat. I played the first guess for you.")


def finished_rows(attempt: PegsAttempt, tiles: Tiles) -> str:
    return "\n".join(numbered(row_lines(attempt.rows, CLASSIC, tiles), CLASSIC))


def result(board: PegsBoard, say: Language) -> str:
    attempt, made = board.attempt, len(board.attempt.guesses)
    if attempt.solved_at:
        outcome = "🔓 " + say.plural(
            "**Cracked in {n} guess.**", "**Cracked in {n} guesses.**", made
        )
    else:
        outcome = say.plural(
            "**Not cracked in {n} guess.**", "**Not cracked in {n} guesses.**", made
        )
    par = say("Perfect play averages {par:.2f}.", par=par_after(attempt.rows[0]))
    lines = [outcome, par, _choices(attempt, say), *place_lines(board.rank, board.absence, say)]
    if attempt.solved_at is None:
        lines.append(_secret(board, say))
    elif attempt.result is None:
        lines.append(why_unranked(attempt.replay, say))
    return "\n".join(lines)


def _choices(attempt: PegsAttempt, say: Language) -> str:
    """What their choices cost or, until that is graded, how well they kept to the feedback."""
    if attempt.cost is not None:
        return skill_of_all(attempt.cost / COST_UNITS, say)
    rows = attempt.rows
    fitting = [contradiction(rows[:n], rows[n][0]) is None for n in range(GIVEN, len(rows))]
    return say(
        "Guesses that fitted the feedback: {n} of {made}.", n=sum(fitting), made=len(fitting)
    )


def _secret(board: PegsBoard, say: Language) -> str:
    attempt = board.attempt
    if attempt.reveals_at(board.now):
        return labelled(say("The secret was:"), attempt.secret, CLASSIC)
    when = timestamp(end_of(attempt.day, LAST_ZONE) + EXTRA_HOUR)
    # Translators: {when} is a countdown, such as "in 5 hours".
    return "-# " + say(
        "Others are still playing. The secret and the review come {when}.", when=when
    )


def share_text(attempt: PegsAttempt, name: str, tiles: Tiles, say: Language) -> str:
    """The key pegs of each row, and no colours."""
    used = len(attempt.guesses) if attempt.solved_at else "✖"
    facts = [f"**{escape(name)}**", f"{used}/{CLASSIC.guesses}"]
    if not attempt.on_time_at(attempt.finished_at or 0):
        facts.append(say(FOR_FUN))
    keys = (key_pegs(feedback, CLASSIC) for _, feedback in attempt.rows)
    grid = (keys_in_tiles(row, tiles) if tiles else " ".join(row) for row in keys)
    return "\n".join([f"🎯 {title_of(Dated.PEGS, attempt.day, say)}", " · ".join(facts), *grid])
