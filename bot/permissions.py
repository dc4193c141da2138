"""What the bot asks of a server."""

# By discord.py's names, and by those in Discord's own settings.
NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
}


def _some(*flags: str) -> dict[str, str]:
    return {flag: NEEDED[flag] for flag in flags}


# What each optional feature needs.
TO_DISCUSS = _some("view_channel", "send_messages_in_threads") | {
    "create_private_threads": "Create Private Threads"
}
TO_CROWN = {"manage_roles": "Manage Roles"}
TO_RUSH = _some("view_channel", "send_messages", "read_message_history")
TO_RUSH_IN_A_THREAD = _some("view_channel", "send_messages_in_threads", "read_message_history")
