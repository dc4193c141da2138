"""An admin's removal or bar counts a closed podium again, and the title, role and post follow."""

import pytest

from bot.core.time import DAY, MINUTE
from tests.leaderboards.test_champions import MONDAY, play, role_moves, wearers

AS_CLOSED = "champion: Ann\n🥇 Ann · 149 points\n🥈 Bob · 139 points\n🥉 Cat"
WITHOUT_ANN = "champion: Bob\n🥇 Bob · 139 points\n🥈 Cat · 129 points\n🥉 Dan"


@pytest.fixture
async def post(world, crown):
    """The one that crowned Ann, three days ago."""
    world.dan, world.eve = world.join("Dan"), world.join("Eve")
    await play(world, world.ann, world.bob, world.cat, world.dan, world.eve)
    await world.until(f"{MONDAY} 09:00")
    crowning = world.posts()[-1]
    for _ in range(3):
        await world.wait(DAY)
    assert AS_CLOSED in crowning
    return crowning


async def admin(world, command, person, **options):
    answer = await world.admin.slash(f"admin {command}", player=person, **options)
    if command == "remove":
        await world.admin.press(answer, "Remove")
    for _ in range(2):
        await world.wait(MINUTE)


@pytest.mark.parametrize(("command", "options"), [("remove", {"date": "#61"}), ("bar", {})])
async def test_a_cheat_loses_the_title_and_the_role(world, crown, post, command, options):
    await admin(world, command, world.ann, **options)
    assert WITHOUT_ANN in post
    assert role_moves(world)[1:] == [("DELETE", world.ann.id), ("PUT", world.bob.id)]
    assert "👑" not in await world.ann.slash("stats")
    assert "1 weekly title" in await world.bob.slash("stats")


async def test_lifting_a_bar_gives_them_back(world, crown, post):
    await admin(world, "bar", world.ann)
    await admin(world, "unbar", world.ann)
    assert AS_CLOSED in post
    assert wearers(world, crown) == [world.ann.id]
    assert "👑" not in await world.bob.slash("stats")


async def test_a_champion_who_has_hidden_or_left_keeps_the_title(world, crown, post):
    await world.ann.slash("settings", hidden=True)
    world.guild.remove_member(world.cat.member)
    await admin(world, "bar", world.bob)
    await world.ann.slash("settings", hidden=False)
    await world.wait(MINUTE)
    assert "champion: Ann\n🥇 Ann · 149 points\n🥈 Cat · 129 points\n🥉 Dan" in post


async def test_barring_someone_who_was_never_near_it_moves_nobody_up(world, post):
    await world.ann.slash("settings", hidden=True)
    await world.admin.slash("admin titles", staff=False)
    asked = len(world.env.http_requests)
    await admin(world, "bar", world.eve)
    assert "🥈 Bob" in post
    later = [(r.method, r.path) for r in world.env.http_requests[asked:]]
    assert not [path for method, path in later if method == "GET" and "/members/" in path]


async def test_a_result_from_after_the_close_is_still_left_out(world):
    await world.admin.slash("setup")
    await play(world, world.ann, world.bob)
    await world.cat.slash("settings", timezone="Pacific/Honolulu")
    await world.until(f"{MONDAY} 09:00")
    await world.cat.solve()  # it is Sunday there
    await admin(world, "bar", world.ann)
    assert "champion: Bob\n🥇 Bob · 139 points" in world.posts()[-1]
    assert "🥈" not in world.posts()[-1]
