"""Every lesson's drills, with one wrong answer in each."""

import re

from bot.features.lessons.rules.curriculum import Lesson
from bot.features.lessons.rules.drills import DRILLS, drill_at
from bot.features.lessons.store import course_of


def lessons(visitor, album, machine):
    async def next_drill(lesson):
        async with machine.app.db.read() as tx:
            user_id = await tx.value("SELECT user_id FROM attempts ORDER BY viewed_at DESC")
            progress = (await course_of(tx, user_id))[lesson]
        return drill_at(progress, machine.app.digest("drill", user_id))

    def answer(lesson, rightly):
        drill = machine.run(next_drill(lesson))
        option = next(n for n in range(len(drill.options)) if drill.is_right(n) == rightly)
        visitor.act(visitor.latest.locator(".component-row").get_by_role("button").nth(option))

    visitor.slash("daily")  # its attempt tells which player the visitor is
    visitor.slash("learn")
    album.take("lessons")
    for lesson in Lesson:
        for stage in range(len(DRILLS[lesson])):
            visitor.press(re.compile("^(Start learning|Next)"), visitor.latest)
            album.take(f"lesson-{lesson}-{stage + 1}")
            if stage == 1:
                answer(lesson, rightly=False)
                album.take(f"lesson-{lesson}-wrong")
                visitor.press("Try another")
            answer(lesson, rightly=True)
        album.take(f"lesson-{lesson}-complete")
