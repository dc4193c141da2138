"""A post of an earlier format, whose Play button has only the date, still counts and plays."""

import pytest

from bot.core.jobs import JobKind
from bot.core.time import MINUTE
from bot.db import jobs


@pytest.fixture
async def old_post(world):
    """It pings, and so is a classic message, whose mark Discord need not keep."""
    await world.admin.slash("setup", role=world.guild.create_role("Solvers", mentionable=True))
    [post] = world.posts()
    rows = world.env.backend.get_message(post.channel_id, post.id).components
    rows[0]["id"], rows[0]["components"][0]["custom_id"] = 1, "lock.play:61"
    return post


async def test_its_button_opens_the_lock(world, old_post):
    assert "#61" in (board := await world.ann.use(old_post, "lock.play:61"))
    assert (await world.ann.solve(board)).streak == 1


async def test_it_is_not_sent_again_if_a_crash_lost_its_record(world, old_post):
    await world.wait(10 * MINUTE)  # by when Discord has forgotten the nonce
    async with world.app.db.write() as tx:
        await tx.run("DELETE FROM posts")
        await tx.run("DELETE FROM messages")
        await jobs.wake(tx, JobKind.DAILY_POST, world.guild.id, world.clock.now, world.guild.id)
    await world.restart()
    assert [post.id for post in world.posts()] == [old_post.id]
