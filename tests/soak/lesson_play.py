"""A simulated player at the lessons, who answers at random and sometimes presses twice."""

from bot.features.lessons.rules.curriculum import Lesson
from tests.soak.rig import accepted, control, controls

ANSWERS = "SELECT right_answers + wrong_answers FROM lessons WHERE user_id = ? AND lesson = ?"


async def learn(me):
    reply = await me.slash("learn")
    if accepted(reply) and me.dice.random() < 0.7:
        menu, lesson = control(reply.message, "learn.choose"), me.dice.choice([*Lesson])
        reply = await me.discord.select(reply.message, menu, lesson.value, user=me.user)
    for _ in range(me.dice.randint(2, 8)):
        if not accepted(reply):
            return
        if options := [each for each in controls(reply.message) if "learn.answer" in each]:
            reply = await _answer(me, reply.message, me.dice.choice(options))
        elif control(reply.message, "learn.open"):
            reply = await me.press(reply.message, "learn.open")


async def _answer(me, drill, pressed):
    _, lesson, right, wrong, *_ = pressed.split(":")
    mine, answered = (me.user, lesson), int(right) + int(wrong) + 1
    for _ in range(1 + (me.dice.random() < 0.2)):
        reply = await me.press(drill, pressed)
        kept = f"{ANSWERS} AND right_answers + wrong_answers >= ?"
        if accepted(reply) and "⚠️" not in reply.text:
            me.ledger.promise(reply, "lesson answer", kept, *mine, answered)
    me.ledger.require((me.rig.value(ANSWERS, *mine) or 0) <= answered, "A drill counted twice")
    return reply
