"""What is stored about a player, and taking it away."""

from bot.render import preferences as words
from bot.services import privacy
from cogs.ui.controls import control
from cogs.ui.reply import Reply
from cogs.ui.screen import DANGER, Accent, Download, Screen, button


def privacy_screen() -> Screen:
    return Screen(words.PRIVACY, [button("Export", export()), button("Delete", delete(), DANGER)])


@control("privacy.export")
async def export(reply: Reply) -> None:
    limit = reply.interaction.filesize_limit
    files = await privacy.export_files(reply.install, reply.who.user_id, limit)
    for number, (name, content) in enumerate(files.items(), 1):
        await reply.private(Screen(words.exported(number, len(files)), Download(name, content)))


@control("privacy.delete")
async def delete(reply: Reply) -> None:
    choices = [button("Delete everything", decide(True), DANGER), button("Cancel", decide(False))]
    await reply.show(Screen(words.CONFIRM_DELETE, choices, accent=Accent.WARNING))


@control("privacy.decide")
async def decide(reply: Reply, sure: bool) -> None:
    if sure:
        await privacy.delete_data(reply.install, reply.who.user_id)
        reply.bot.sweeper.sweep()
    await reply.show(Screen(words.DELETED if sure else words.KEPT))
