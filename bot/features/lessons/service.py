"""Taking a lesson: showing the next drill, and counting each answer once."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.app.context import App
from bot.core.refusal import Denied, Refusal
from bot.features.accounts.rules.players import Caller, Place
from bot.features.accounts.service.arrival import arrive
from bot.features.lessons import store
from bot.features.lessons.rules.curriculum import Lesson
from bot.features.lessons.rules.drills import Drill, Progress, drill_at


class Turn(NamedTuple):
    """A drill, the progress at which it is set, and the option pressed if it is answered."""

    progress: Progress
    drill: Drill
    pressed: int | None = None


async def course_of(app: App, who: Caller) -> dict[Lesson, Progress]:
    async with app.db.read() as tx:
        return await store.course_of(tx, who.user_id)


async def next_drill(app: App, who: Caller, lesson: Lesson) -> Turn:
    progress = (await course_of(app, who))[lesson]
    return Turn(progress, await _drill(app, who, progress))


async def answer(app: App, who: Caller, shown: Progress, option: int) -> Turn | None:
    """Counts an answer to the drill that was set at `shown`, or gives None if that is out of date.

    A repeat of the last answer is not counted, but gets the same verdict, in case that was missed.
    """
    drill = await _drill(app, who, shown)
    if option not in range(len(drill.options)):
        raise Refusal(Denied.UNKNOWN_CONTROL)
    after = shown.after(is_right=drill.is_right(option))
    async with app.db.write() as tx:
        stored = (await store.course_of(tx, who.user_id))[shown.lesson]
        if stored == shown:
            # A lesson belongs to no server or group, so it makes nobody a member of one.
            await arrive(app, tx, replace(who, guild_id=None, place=Place()))
            await store.save(tx, who.user_id, after)
    return Turn(shown, drill, option) if stored in (shown, after) else None


async def _drill(app: App, who: Caller, progress: Progress) -> Drill:
    """The seed is keyed with the install's secret, so a button's id tells nothing of its drill."""
    return await app.think(drill_at, progress, app.digest("drill", who.user_id))
