"""Players' progress through the lessons."""

from bot.db.database import Transaction
from bot.features.lessons.rules.curriculum import Lesson
from bot.features.lessons.rules.drills import Progress


async def course_of(tx: Transaction, user_id: int) -> dict[Lesson, Progress]:
    """Their progress in every lesson, begun or not."""
    sql = "SELECT lesson, right_answers, wrong_answers FROM lessons WHERE user_id = ?"
    begun = {row[0]: (row[1], row[2]) for row in await tx.rows(sql, user_id)}
    return {lesson: Progress(lesson, *begun.get(lesson, (0, 0))) for lesson in Lesson}


async def save(tx: Transaction, user_id: int, progress: Progress) -> None:
    await tx.run(
        """INSERT INTO lessons (user_id, lesson, right_answers, wrong_answers) VALUES (?, ?, ?, ?)
           ON CONFLICT (user_id, lesson) DO UPDATE SET
           right_answers = excluded.right_answers, wrong_answers = excluded.wrong_answers""",
        user_id,
        *progress,
    )
