"""A release's public functions and classes can still be called as they were."""

from pathlib import Path

import pytest

from tests.promises.signatures import breaks, find, signature

RELEASED = Path(__file__).with_name("python-1.txt").read_text("utf-8").splitlines()


def test_every_released_name_is_there_and_takes_the_same_calls():
    broken = []
    for line in RELEASED:
        name, _, released = line.partition(" ")
        try:
            now = signature(find(name))
        except (ImportError, AttributeError, KeyError):
            broken.append(f"{name} is gone")
            continue
        if released and breaks(released, now):
            broken.append(f"{line} is now {now}")
    assert not broken


@pytest.mark.parametrize(
    ("now", "is_a_break"),
    [
        ("(a, b=, .c)", False),
        ("(a, b=, d=, .c=, .e=)", False),
        ("(a=, b=, c=)", False),
        ("(a, b=, .c, .e)", True),
        ("(a, d=, b=, .c)", True),
        ("(a, b, .c)", True),
        ("(a, .b=, .c)", True),
        ("(z, b=, .c)", True),
        ("(a, b=)", True),
        ("async (a, b=, .c)", True),
        (None, True),
    ],
)
def test_a_break_is_told_from_an_addition(now, is_a_break):
    assert breaks("(a, b=, .c)", now) == is_a_break


async def test_another_cog_hears_commands_as_well_as_presses(world):
    heard = []

    async def on_interaction(interaction):
        heard.append(interaction.type.name)

    world.env.bot.add_listener(on_interaction)
    await world.ann.press(await world.ann.slash("daily"), "Hint")
    assert heard == ["application_command", "component"]
