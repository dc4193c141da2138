"""`/learn`, and the controls of the lessons."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.features.lessons import service
from bot.features.lessons.rules.curriculum import Lesson
from bot.features.lessons.rules.drills import Progress
from bot.features.pegs.text.picker import OUT_OF_DATE
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import Reply, answering
from cogs.lessons import ids, screens


class Lessons(commands.Cog):
    @app_commands.command()
    async def learn(self, interaction: Interaction) -> None:
        """Learn to crack locks, in one-minute lessons."""
        async with answering(interaction) as reply:
            await contents(reply)


@ids.contents.handler
async def contents(reply: Reply, lock: int = 0, is_timed: bool = False) -> None:
    course = await service.course_of(reply.app, reply.who)
    await reply.show(screens.contents(course, lock, reply.say, is_timed=is_timed))


@ids.choose.handler
async def choose(reply: Reply, lock: int) -> None:
    await open_lesson(reply, reply.choice(Lesson), lock)


@ids.open_lesson.handler
async def open_lesson(reply: Reply, lesson: Lesson, lock: int = 0) -> None:
    await _show(reply, await service.next_drill(reply.app, reply.who, lesson), lock)


@ids.answer.handler
async def answer(
    reply: Reply, lesson: Lesson, right: int, wrong: int, option: int, lock: int
) -> None:
    if turn := await service.answer(reply.app, reply.who, Progress(lesson, right, wrong), option):
        await _show(reply, turn, lock)
    else:
        turn = await service.next_drill(reply.app, reply.who, lesson)
        await _show(reply, turn, lock, notice=f"⚠️ {reply.say(OUT_OF_DATE)}")


async def _show(reply: Reply, turn: service.Turn, lock: int, notice: str = "") -> None:
    await reply.show(reply.tiled(partial(screens.drill, turn, lock, notice, reply.say)))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Lessons())
