"""What the bot asks of a server."""

from bot.language import phrase

# By discord.py's names, and by those in Discord's own settings.
NEEDED = {
    "view_channel": phrase("View Channel", "a permission in Discord"),
    "send_messages": phrase("Send Messages", "a permission in Discord"),
    "embed_links": phrase("Embed Links", "a permission in Discord"),
    "attach_files": phrase("Attach Files", "a permission in Discord"),
    "read_message_history": phrase("Read Message History", "a permission in Discord"),
    "create_public_threads": phrase("Create Public Threads", "a permission in Discord"),
    "send_messages_in_threads": phrase("Send Messages in Threads", "a permission in Discord"),
}


def _some(*flags: str) -> dict[str, str]:
    return {flag: NEEDED[flag] for flag in flags}


# What each optional feature needs.
TO_DISCUSS = _some("view_channel", "send_messages_in_threads") | {
    "create_private_threads": phrase("Create Private Threads", "a permission in Discord")
}
TO_CROWN = {"manage_roles": phrase("Manage Roles", "a permission in Discord")}
TO_RUSH = _some("view_channel", "send_messages", "read_message_history")
TO_RUSH_IN_A_THREAD = _some("view_channel", "send_messages_in_threads", "read_message_history")
