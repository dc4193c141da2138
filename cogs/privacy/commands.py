"""`/privacy`, its buttons, and the jobs that finish a deletion."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.core.jobs import JobKind
from bot.features.privacy import text as words
from bot.features.privacy.service import privacy
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import Reply, answering
from bot.gateway.screen import DANGER, Accent, Download, Screen, button
from cogs.privacy import ids


class Privacy(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        bot.sweeper.handlers[JobKind.ERASE_PLAYER] = partial(privacy.resume_deletion, bot.app)
        bot.sweeper.handlers[JobKind.PURGE] = partial(privacy.purge, bot.app)

    @app_commands.command()
    async def privacy(self, interaction: Interaction) -> None:
        """See, export or delete what is stored about you."""
        async with answering(interaction) as reply:
            say = reply.say
            row = [button(say("Export"), ids.export()), button(say("Delete"), ids.delete(), DANGER)]
            await reply.private(Screen(say(words.PRIVACY), say(words.IN_GROUPS), row))


@ids.export.handler
async def export(reply: Reply) -> None:
    limit = reply.interaction.filesize_limit
    files = await privacy.export_files(reply.app, reply.who.user_id, limit)
    for number, (name, content) in enumerate(files.items(), 1):
        await reply.private(
            Screen(words.exported(number, len(files), reply.say), Download(name, content))
        )


@ids.delete.handler
async def delete(reply: Reply) -> None:
    say = reply.say
    choices = [
        button(say("Delete everything"), ids.decide(True), DANGER),
        button(say("Cancel"), ids.decide(False)),
    ]
    await reply.show(Screen(say(words.CONFIRM_DELETE), choices, accent=Accent.WARNING))


@ids.decide.handler
async def decide(reply: Reply, sure: bool) -> None:
    if sure:
        await privacy.delete_data(reply.app, reply.who.user_id)
        reply.bot.sweeper.sweep()
    await reply.show(Screen(reply.say(words.DELETED if sure else words.KEPT)))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Privacy(bot))
