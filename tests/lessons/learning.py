"""Answers drills by control ids, and so in any language."""

from bot.features.lessons.rules.curriculum import Lesson
from bot.features.lessons.rules.drills import Progress, drill_at


def answer_id(app, user_id, ids, *, rightly):
    """Among a drill's ids, that of a right or a wrong option. It takes the install's secret."""
    options = [each for each in ids if each.startswith("learn.answer")]
    _, lesson, right, wrong, *_ = options[0].split(":")
    drill = drill_at(Progress(Lesson(lesson), int(right), int(wrong)), app.digest("drill", user_id))
    return next(each for n, each in enumerate(options) if drill.is_right(n) == rightly)


async def answer(person, drill, *, rightly=True):
    return await person.use(
        drill, answer_id(person.world.app, person.id, drill.ids, rightly=rightly)
    )


async def first_drill(person):
    return await person.use(await person.slash("learn"), "learn.open")


async def take_every_lesson(person):
    """Gets each lesson's last drill wrong once. Gives the last screen."""
    screen = await person.slash("learn")
    while "learn.open" in screen.controls:
        screen = await person.use(screen, "learn.open")
        if screen.ids[0].split(":")[2:4] == ["2", "0"]:
            screen = await person.use(await answer(person, screen, rightly=False), "learn.open")
        screen = await answer(person, screen)
    return screen
