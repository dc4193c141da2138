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

# Only for the servers that want them.
TO_DISCUSS = {flag: NEEDED[flag] for flag in ("view_channel", "send_messages_in_threads")} | {
    "create_private_threads": "Create Private Threads"
}
TO_CROWN = {"manage_roles": "Manage Roles"}
