import pytest

from bot.core.language import ENGLISH
from bot.core.refusal import Refusal
from bot.core.time import DAY, SECOND
from bot.features.accounts.rules.players import Caller
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.faults import DailyFault
from bot.features.daily.service.opening import open_lock
from bot.features.guide.text import Topic
from bot.features.guide.text import page as help_page
from bot.features.locks.rules.attempt import Attempt, LockFault
from bot.features.locks.service import locks
from tests.world import LABELS, clues_in, solution, wrong_codes


async def test_a_hint_says_where_to_look_and_then_why_and_shows_in_the_share(world):
    board, fresh = await world.ann.slash("daily"), await world.bob.slash("daily")
    assert "Press Hint again" in await world.ann.use(board, "lock.hint")
    assert "Press Hint again" not in await world.ann.use(board, "lock.hint")
    assert "1 hint" in await world.ann.share(await world.ann.solve(fresh))


async def test_a_hinted_solve_is_no_practice_best(world):
    await world.ann.solve(await world.ann.slash("practice", tier="easy"), seconds=40)
    board = await world.ann.use(await world.ann.slash("practice", tier="easy"), "lock.hint")
    assert "Your best on easy: 0:40" in await world.ann.solve(board, seconds=10)
    assert "easy 0:40" in await world.ann.detailed_stats()


@pytest.mark.sql
async def test_practice_keeps_personal_bests(world):
    solved = await world.ann.solve(await world.ann.slash("practice", tier="medium"), seconds=40)
    assert "A personal best on medium" in solved
    slower = await world.ann.solve(await world.ann.press(solved, "Next"), seconds=50)
    assert "Your best on medium: 0:40" in slower
    board = await world.ann.press(slower, "Next")
    code = solution(board.text)
    assert code not in await world.ann.press(board, "Give up")
    assert "Hint" in (await world.ann.use(board, "lock.result")).buttons
    await world.ann.press(board, "Give up")
    assert f"The code was {code}" in await world.ann.press(board, "Give up")


async def test_a_guess_goes_to_the_lock_opened_last_that_day(world):
    daily = await world.ann.slash("daily")
    await world.wait(SECOND)
    practice = await world.ann.slash("practice", tier="easy")
    assert "Practice lock" in await world.ann.slash("guess", code=next(wrong_codes(practice.text)))
    await world.wait(SECOND)
    await world.ann.slash("daily")
    assert "#61" in await world.ann.slash("guess", code=next(wrong_codes(daily.text)))
    await world.wait(DAY)
    assert "#62" in await world.ann.slash("guess", code=solution(practice.text))


@pytest.mark.parametrize("date", ["14 feb", "2026-02-14", "#45", "45", "2/14", "Feb 14th"])
async def test_the_archive_takes_a_date_as_typed(world, date):
    assert "#45" in await world.ann.slash("archive", date=date)


async def test_the_archive_gives_nothing_from_the_future_or_before_the_start(world):
    for date in ("tomorrow", "62", "25 December", "April"):
        assert DailyFault.FUTURE_DAY in await world.ann.slash("archive", date=date)
    for date in ("0", "31 Dec 2025"):
        assert DailyFault.NO_SUCH_DAY in await world.ann.slash("archive", date=date)


async def test_browsing_the_archive(world):
    month = await world.ann.press(await world.ann.slash("archive"), "Earlier")
    assert "February 2026" in month
    solved = await world.ann.solve(await world.ann.choose(month, "Open a day from 16 to 28", 59))
    assert "#58" in await world.ann.use(solved, "lock.next_unsolved")
    assert "1 of 28 solved" in await world.ann.slash("archive", date="february")


async def test_a_live_date_opens_as_the_daily_attempt_with_no_give_up(world):
    await world.until("2026-03-03 12:59")  # it is still the 2nd's extra hour somewhere
    todays = await world.ann.slash("archive", date="62")
    assert "Give up" not in todays.buttons
    assert "Give up" not in (await world.ann.slash("archive", date="61")).buttons
    assert "Give up" in (await world.ann.slash("archive", date="60")).buttons
    await world.wait(SECOND)
    assert (await world.ann.solve(await world.ann.slash("archive", date="today"))).streak == 1


async def test_solve_explains_a_pasted_lock_but_not_a_live_daily(world):
    async def solve(text):
        return await world.ann.submit(await world.ann.slash("solve"), text)

    assert "042" in await solve("682 1 0\n614 0 1\n206 0 2\n738: nothing is correct")
    board = await world.ann.slash("daily")
    rows = "\n".join(f"{g} {p} {m}" for g, (p, m) in reversed(clues_in(board.text)))
    assert "still playing" in await solve(rows)
    await world.wait(3 * DAY)
    assert solution(board.text) in await solve(rows)


async def test_help_teaches_every_label_with_a_true_example(world):
    page = await world.ann.slash("help")
    assert all(label in page for label in LABELS if "," not in label)
    assert solution(page.text) == "4502"
    for topic in Topic:
        assert (
            help_page(topic, ENGLISH) in (await world.ann.choose(page, "More topics", topic)).text
        )


async def test_each_page_of_help_leads_to_what_it_is_about(world):
    leads_to = dict.fromkeys([Topic.BREAKER, Topic.STRATEGY], "Choosing an opening")
    leads_to[Topic.TWISTS] = "Hard lock #"
    for topic in Topic:
        page = await world.ann.slash("help", topic=topic)
        [step] = page.main
        assert leads_to.get(topic, "Crack the Code #") in await world.ann.press(page, step)


async def test_help_lists_exactly_the_commands(world):
    words = help_page(Topic.COMMANDS, ENGLISH).split()
    listed = {word.strip("`/") for word in words if word.startswith("`/")}
    assert listed == {command.name for command in world.env.bot.tree.get_commands()}


async def test_a_live_daily_refuses_to_give_up_its_code(app):
    who = Caller(101, "Ann", None)
    await open_lock(app, who, DatedLock.DAILY)
    with pytest.raises(Refusal) as refused:
        await locks.play(app, who, 61, Attempt.give_up)
    assert refused.value.reason is LockFault.STILL_LIVE
