"""What programs and old messages rely on may be added to, but never taken away."""

from enum import Enum
from pathlib import Path

import click
from discord import app_commands

from bot.assembly import LEADERBOARD_NAMES
from bot.cli import main
from bot.core.config import Settings
from bot.gateway.controls import CONTROLS

SNAPSHOT = Path(__file__).with_name("interface.txt")
# The controls on public messages and DMs. Those on private replies may change, as the replies do
# not outlast a reload of Discord.
LASTING = [
    "board.period",
    "board.pick",
    "board.standings",
    "board.turn",
    "challenge.play",
    "help.open",
    "lock.hard",
    "lock.play",
    "lock.result",
    "match.board",
    "match.instead",
    "match.join",
    "match.leave",
    "match.picker",
    "match.random",
    "match.rematch",
    "match.resign",
    "match.review",
    "match.rules",
    "match.start",
    "match.withdraw",
    "pegs.play",
    "rush.again",
    "rush.cancel",
    "rush.join",
    "rush.play",
    "rush.run",
    "settings.stop_reminders",
]


def slash_commands(tree):
    for top in tree.get_commands():
        for context in top.to_dict(tree)["contexts"]:
            yield f"slash /{top.name} in {['servers', 'DMs'][context]}"
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Command):
            name = f"slash /{command.qualified_name}"
            needed = [option.name for option in command.parameters if option.required]
            yield f"{name} needs {', '.join(needed) or 'nothing'}"
            for option in command.parameters:
                yield f"{name} {option.name}: {option.type.name}"
                yield from (f"{name} {option.name} = {choice.value}" for choice in option.choices)


def flags():
    context = click.Context(main)
    yield from (f"flag codebreaker {flag}" for option in main.params for flag in option.opts)
    for name in main.list_commands(context):
        yield f"flag codebreaker {name}"
        for option in main.get_command(context, name).params:
            for flag in (*option.opts, *option.secondary_opts):
                yield f"flag codebreaker {name} {flag}"


def component_ids():
    for name in LASTING:
        parameters = CONTROLS[name].parameters
        yield f"id {name} needs {sum(p.default is p.empty for p in parameters)}"
        for place, parameter in enumerate(parameters, 1):
            kind = parameter.annotation
            values = [member.value for member in kind] if issubclass(kind, Enum) else []
            if parameter.name == "leaderboard":
                values = LEADERBOARD_NAMES
            yield from (f"id {name} {place} = {value}" for value in values or [kind.__name__])


def test_nothing_has_gone_and_all_that_is_new_is_recorded(world):
    settings = (f"setting {name}" for name in Settings.model_fields)
    now = {*slash_commands(world.env.bot.tree), *flags(), *settings, *component_ids()}
    promised = set(SNAPSHOT.read_text().splitlines())
    assert not promised - now, "These must keep working."
    new = sorted(line for line in now - promised if " language = " not in line)  # only a .po file
    assert not new, "Add these to interface.txt:\n" + "\n".join(new)
