"""Walks through the locks' screens by control ids, and so in any language.

Each tour takes a world that has been `set_up_in` a language, and that language.
"""

from msgspec.structs import replace

from bot.core.time import DAY, MINUTE, SECOND
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service import preferences
from bot.features.guide.text import Topic
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import Clue
from tests.daily_pegs import playing as pegs
from tests.world import LABELS, solution, wrong_codes

READ = ("content", "label", "placeholder", "description", "title", "name")


async def set_up_in(world, locale):
    """Gives the place in `world.sent()` from which all should be in that language."""
    await world.admin.slash("setup")
    await world.speak(locale)
    return len(world.sent())


def words_in(payload):
    """All that can be read in requests: messages, forms, alt text and threads' names."""
    if isinstance(payload, dict):
        yield from (payload[key] for key in READ if isinstance(payload.get(key), str))
        payload = list(payload.values())
    if isinstance(payload, list):
        for part in payload:
            yield from words_in(part)


def in_english(board, say):
    text = f"{board.text}\n"
    for english, counts in LABELS.items():
        text = text.replace(f": {label(Clue('0123', *counts), say)}\n", f": {english}\n")
    return text


async def choose(person, message, control, value):
    selects = message.selects.items()
    placeholder = next(name for name, part in selects if part["custom_id"].startswith(control))
    return await person.choose(message, placeholder, value)


async def type_in(person, board, code):
    return await person.submit(await person.use(board, "lock.type"), code)


async def crack(person, board, say, *, wrong=0, seconds=20):
    clues = in_english(board, say)
    for _, code in zip(range(wrong), wrong_codes(clues), strict=False):
        await type_in(person, board, code)
    await person.world.wait(seconds * SECOND, sweep=False)
    return await type_in(person, board, solution(clues))


async def the_daily(world, say):
    ann = world.ann
    await world.wait(DAY)
    board = await ann.use(world.public()[-1], "lock.play")
    await ann.use(board, "lock.place")
    await ann.use(board, "lock.key")
    await ann.use(board, "lock.notes")
    for digit in "011001":  # out and in, then both clear again
        await ann.use(board, f"lock.note:62:{digit}")
    await ann.use(board, "lock.result")
    for slip in ("1", "11111111111", "12$", "112"):
        await type_in(ann, board, slip)
    await crack(ann, await ann.slash("daily"), say, wrong=2)
    solved = await ann.slash("daily")
    for control in ("accept_zone", "more", "discuss", "remind", "share", "hard"):
        await ann.use(solved, f"lock.{control}")
    await ann.use(await crack(ann, solved, say), "lock.share")
    await crack(world.bob, await world.bob.slash("daily"), say, seconds=0)
    await world.wait(MINUTE)  # the post counts them


async def a_week_of_posts(world, say):
    """With a streak, a freeze, a best time, yesterday's podium and the week's champion."""
    for day in range(8):
        await crack(world.ann, await world.ann.slash("daily"), say, seconds=30 - day)
        await world.wait(DAY)
    await world.wait(DAY)


async def practice(world, say):
    def with_wheels(player):
        return replace(player, wheels=True)

    ann = world.ann
    board = await crack(ann, await ann.slash("practice", tier="easy"), say)
    await crack(ann, await ann.use(board, "lock.practise"), say, seconds=30)
    await preferences.change(world.app, Caller(ann.id, "Ann", None), with_wheels)
    await ann.use(board, "lock.practise")
    await choose(ann, board, "lock.turn", 1)
    await ann.use(board, "lock.unlock")
    await ann.use(board, "lock.give_up")
    await ann.use(board, "lock.concede")


async def hints(world, say):
    ann = world.ann
    board = await ann.slash("daily", lock="hard")
    for _ in range(12):
        await ann.use(board, "lock.hint")
    await ann.use(board, "lock.all_hints")
    await ann.use(board, "lock.result")
    await ann.use(await crack(ann, await ann.slash("daily"), say), "lock.walkthrough")


async def the_archive(world, say):
    ann = world.ann
    for date in ("2", "1/2", "999"):
        await ann.slash("archive", date=date)
    month = await choose(ann, await ann.slash("archive", date="2026"), "archive.month", 32)
    board = await choose(ann, month, "archive.open", 33)
    await crack(ann, board, say)
    for control in ("more", "share", "next_unsolved", "give_up", "concede", "more"):
        await ann.use(board, f"lock.{control}")
    await ann.use(board, "archive.browse")
    await ann.slash("archive", lock="hard")


async def the_guide(world, say):
    page = await world.ann.slash("help")
    for topic in Topic:
        await choose(world.ann, page, "help.browse", topic)


async def rushes(world, say):
    ann, bob = world.ann, world.bob
    await ann.slash("rush", minutes=99)
    card = await ann.slash("rush", minutes=3)
    await bob.use(await bob.use(card, "rush.join"), "rush.leave")
    await world.wait(MINUTE)
    await crack(bob, await bob.use(card, "rush.play"), say, wrong=1)
    board = await crack(ann, await ann.use(card, "rush.play"), say)
    await ann.use(await crack(ann, board, say), "rush.skip")
    await crack(ann, board, say, seconds=0)  # during the wait
    await world.wait(10 * SECOND)
    await world.wait(3 * MINUTE)
    await crack(ann, board, say)  # too late
    await ann.use(world.public()[-1], "rush.run")

    weekly = await world.admin.slash("rush", starts="friday 8pm", weekly=True)
    await bob.use(weekly, "rush.join")
    await world.admin.use(await world.admin.use(weekly, "rush.cancel"), "rush.decide_cancel")
    solo = await crack(bob, await bob.slash("rush", minutes=3, solo=True), say)
    await world.wait(3 * MINUTE)
    await bob.use(await bob.use(solo, "rush.run"), "rush.back")
    await bob.use(solo, "rush.again")
    resumed = await bob.slash("rush", solo=True)
    await bob.use(await bob.use(resumed, "rush.ask_to_end"), "rush.end")


async def standings(world, say):
    solved = await crack(world.ann, await world.ann.slash("daily"), say)
    await world.ann.use(solved, "lock.ask_zone")
    await world.ann.use(await world.ann.more(solved), "board.standings")


async def rated_practice(world, say):
    ann = world.ann
    board = await crack(ann, await ann.slash("practice"), say, seconds=200)
    await crack(ann, await ann.use(board, "rated.next"), say, wrong=1)
    await crack(ann, await ann.use(await ann.detailed_stats(), "rated.replay"), say)
    await ann.slash("leaderboard", board="practice")


async def challenges(world, say):
    ann, bob = world.ann, world.bob
    solved = await crack(ann, await ann.slash("practice", tier="easy"), say)
    card = await ann.use(solved, "challenge.send")
    await ann.use(card, "challenge.play")
    await crack(bob, await bob.use(card, "challenge.play"), say, seconds=10)
    await ann.slash("make", code="1111")
    await ann.slash("make", code="1234", twist="repeats")
    await ann.use(await ann.slash("make", code="123"), "made.post")
    await world.wait(MINUTE)
    await world.wait(7 * DAY)


async def daily_pegs(world, say):
    ann, bob = world.ann, world.bob
    result = await pegs.crack(ann, wrong=1)
    await ann.use(await ann.use(await ann.slash("pegs"), "pegs.review"), "pegs.review")
    await ann.use(result, "pegs.share")
    await bob.slash("pegs")
    await pegs.miss(bob, 7)
    for command, options in (("leaderboard", {"board": "pegs"}), ("archive", {"lock": "pegs"})):
        await ann.slash(command, **options)
    await ann.slash("stats")
    await world.admin.slash("admin insights")
    await world.wait(MINUTE)


TOURS = (
    rated_practice,
    challenges,
    daily_pegs,
    the_daily,
    a_week_of_posts,
    practice,
    hints,
    the_archive,
    the_guide,
    rushes,
    standings,
)
