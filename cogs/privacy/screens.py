"""What is stored about a player, and taking it away."""

from bot.core.language import Language
from bot.features.accounts.text import preferences as words
from bot.features.privacy.service import privacy
from bot.gateway.reply import Reply
from bot.gateway.screen import DANGER, Accent, Download, Screen, button
from cogs.privacy import ids


def privacy_screen(say: Language) -> Screen:
    return Screen(
        say(words.PRIVACY),
        [button(say("Export"), ids.export()), button(say("Delete"), ids.delete(), DANGER)],
    )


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
