"""`/make`, and the buttons under the lock that it makes."""

from discord import app_commands
from discord.ext import commands

from bot.core.tiles import Tiles
from bot.features.challenges import text as words
from bot.features.challenges.service import sending
from bot.features.locks.rules.chosen_codes import read_choice
from bot.features.locks.rules.puzzle import Puzzle, Tier, Twist
from bot.features.locks.text.digits import lock_rows
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import Reply, answering
from bot.gateway.screen import Download, Screen, button, led_by_first
from cogs.accounts.options import choices
from cogs.challenges import cards, ids

FILE = "crack-the-code.pdf"  # English: a file's name


class Make(commands.Cog):
    @app_commands.command()
    @app_commands.describe(
        code="3 to 5 digits, such as a birthday",
        tier="How hard (from the code if left out)",
        twist="A hard lock with other rules",
    )
    @app_commands.choices(tier=choices(Tier), twist=choices(Twist))
    async def make(
        self, interaction: Interaction, code: str, tier: str | None = None, twist: str | None = None
    ) -> None:
        """Build a lock around your own code, to post or to print."""
        async with answering(interaction) as reply:
            chosen = read_choice(
                code, Tier(tier) if tier else None, Twist(twist) if twist else None
            )
            await _show(reply, *await sending.make(reply.app, reply.who, *chosen))


async def _show(reply: Reply, puzzle_id: int, puzzle: Puzzle) -> None:
    say, has_company = reply.say, reply.who.has_company
    post = button(say.within("a lock", "Post"), ids.post(puzzle_id))
    another = button(say.within("a lock", "Another"), ids.another(puzzle_id))
    print_out = button(say("Print"), ids.print_out(puzzle_id))
    buttons = led_by_first([post, another, print_out] if has_company else [print_out, another])

    def draw(tiles: Tiles) -> Screen:
        rows = lock_rows(puzzle, tiles, say)
        return Screen(words.made_heading(puzzle, say), rows, buttons, accent=None)

    await reply.show(reply.tiled(draw))


@ids.post.handler
async def post(reply: Reply, puzzle_id: int) -> None:
    await cards.post(reply, sending.post_made, puzzle_id)


@ids.another.handler
async def another(reply: Reply, puzzle_id: int) -> None:
    await _show(reply, *await sending.another(reply.app, reply.who, puzzle_id))


@ids.print_out.handler
async def print_out(reply: Reply, puzzle_id: int) -> None:
    pdf = await sending.printed(reply.app, reply.who, puzzle_id)
    await reply.private(Screen(reply.say("The answer is on its second page."), Download(FILE, pdf)))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Make())
