"""The list of lessons, a drill, and the verdict on an answer."""

from collections.abc import Mapping

from bot.core.language import Language, titled
from bot.core.tiles import Tiles
from bot.features.lessons.rules.curriculum import TITLES, Lesson, following, lesson_for
from bot.features.lessons.rules.drills import PegDrill, Progress, first_unfinished
from bot.features.lessons.service import Turn
from bot.features.lessons.text import lessons as words
from bot.features.lessons.text.wording import Wording
from bot.features.locks.rules.attempt import Attempt
from bot.gateway.screen import (
    Button,
    Part,
    Screen,
    button,
    in_rows,
    led_by_first,
    select,
    tile_button,
)
from cogs.daily import ids as daily_ids
from cogs.daily_pegs import ids as pegs_ids
from cogs.lessons import ids
from cogs.locks import ids as lock_ids


def contents(
    course: Mapping[Lesson, Progress], lock: int, say: Language, *, is_timed: bool
) -> Screen:
    if lesson := first_unfinished(course):
        is_begun = any(progress.right for progress in course.values())
        # Translators: A button that goes on with the lessons.
        label = say("Continue") if is_begun else say("Start learning")
        onward = button(label, ids.open_lesson(lesson, lock))
    else:
        onward = _todays_lock(say)
    return Screen(
        words.contents(course, say),
        "-# ⏱️ " + say("Your lock's clock keeps running.") if is_timed else None,
        led_by_first([onward, _back(lock, say)]),
        select(say("Pick a lesson"), ids.choose(lock), {it: words.name(it, say) for it in Lesson}),
    )


def drill(turn: Turn, lock: int, notice: str, say: Language, tiles: Tiles) -> Screen:
    """A drill with its options or, once it is answered, with the verdict and the way on."""
    from bot.features.lessons.text.lock_drills import lock_wording
    from bot.features.lessons.text.peg_drills import peg_wording

    progress, shown, pressed = turn
    if isinstance(shown, PegDrill):
        wording = peg_wording(shown, pressed, tiles, say)
    else:
        wording = lock_wording(shown, pressed, tiles, say)
    if pressed is None:
        idea, options = words.idea(progress, say), _options(wording, progress, lock, tiles)
        leaving = [_all_lessons(lock, say), _back(lock, say)]
        below: list[Part] = [words.any_will_do(shown, say), *options, leaving]
    else:
        idea, below = "", _way_on(progress, lock, say, is_right=shown.is_right(pressed))
    return Screen(
        words.heading(progress, say),
        notice,
        idea,
        wording.position,
        wording.question,
        wording.verdict,
        *below,
        accent=None,  # in a frame, a phone wraps a clue
    )


def lesson_button(lesson: Lesson, say: Language, lock: int = 0) -> Button:
    return button(say(TITLES[lesson]), ids.open_lesson(lesson, lock), emoji="🎓")


def hinted_lesson_button(attempt: Attempt, say: Language) -> Button | None:
    """For a lock's result: opens the lesson on the first step that needed a hint, if any did."""
    lesson = next(filter(None, (lesson_for(hint.step) for hint in attempt.hints)), None)
    return lesson_button(lesson, say, attempt.puzzle_id) if lesson else None


def _options(wording: Wording, progress: Progress, lock: int, tiles: Tiles) -> list[Part]:
    keys = []
    for option, (label, tile) in enumerate(wording.options):
        control = ids.answer(*progress, option, lock)
        keys.append(tile_button(tiles, tile, control) if tiles and tile else button(label, control))
    return [*in_rows(keys, wording.across)]


def _way_on(answered: Progress, lock: int, say: Language, *, is_right: bool) -> list[Part]:
    lesson = answered.lesson
    if not (is_right and answered.stage == answered.length - 1):
        # Translators: A button that gives another question like the one that they got wrong.
        label = say.within("a page", "Next") if is_right else say("Try another")
        return [led_by_first([button(label, ids.open_lesson(lesson, lock)), _back(lock, say)])]
    back = _back(lock, say)
    if later := following(lesson):
        label = titled(say.within("a page", "Next"), say(TITLES[later]), say)
        steps = [button(label, ids.open_lesson(later, lock))]
    else:
        steps = [_todays_lock(say), button(say("Code Breaker"), pegs_ids.play(0, False))]
    if lesson is Lesson.WHOLE_LOCK:  # the last on locks, so it is time to crack one
        steps, back = [back or _todays_lock(say), *steps], None
    leaving = [_all_lessons(lock, say), back]
    return [words.ending(lesson, say), *in_rows(led_by_first(steps), 1), leaving]


def _all_lessons(lock: int, say: Language) -> Button:
    return button(say("Lessons"), ids.contents(lock), emoji="↩️")  # or it looks like an answer


def _todays_lock(say: Language) -> Button:
    return button(say("Today's lock"), daily_ids.play())


def _back(lock: int, say: Language) -> Button | None:
    # Translators: A button that leaves the lessons for the board that they came from.
    return button(say("My lock"), lock_ids.result(lock), emoji="🔒") if lock else None
