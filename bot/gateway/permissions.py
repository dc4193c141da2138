"""The permissions that the bot needs, and checking whether it has them."""

from collections.abc import Mapping

import discord

from bot.core.language import phrase

# Each table maps discord.py's name for a permission to its name in Discord's settings.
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
TO_POST_IN_A_THREAD = TO_RUSH_IN_A_THREAD | _some("attach_files")
TO_POST_IN_A_FORUM = _some("view_channel", "attach_files", "read_message_history") | {
    "send_messages": phrase("Create Posts", "a permission in Discord"),
    "send_messages_in_threads": phrase("Send Messages in Posts", "a permission in Discord"),
}

# A moderator's permissions, which a champion's role must not carry.
POWERS = {
    "kick_members": phrase("Kick Members", "a permission in Discord"),
    "ban_members": phrase("Ban Members", "a permission in Discord"),
    "administrator": phrase("Administrator", "a permission in Discord"),
    "manage_channels": phrase("Manage Channels", "a permission in Discord"),
    "manage_guild": phrase("Manage Server", "a permission in Discord"),
    "view_audit_log": phrase("View Audit Log", "a permission in Discord"),
    "priority_speaker": phrase("Priority Speaker", "a permission in Discord"),
    "manage_messages": phrase("Manage Messages", "a permission in Discord"),
    "mention_everyone": phrase("Mention Everyone", "a permission in Discord"),
    "view_guild_insights": phrase("View Server Insights", "a permission in Discord"),
    "mute_members": phrase("Mute Members", "a permission in Discord"),
    "deafen_members": phrase("Deafen Members", "a permission in Discord"),
    "move_members": phrase("Move Members", "a permission in Discord"),
    "manage_nicknames": phrase("Manage Nicknames", "a permission in Discord"),
    "manage_roles": phrase("Manage Roles", "a permission in Discord"),
    "manage_webhooks": phrase("Manage Webhooks", "a permission in Discord"),
    "manage_expressions": phrase("Manage Expressions", "a permission in Discord"),
    "manage_events": phrase("Manage Events", "a permission in Discord"),
    "manage_threads": phrase("Manage Threads", "a permission in Discord"),
    "moderate_members": phrase("Time Out Members", "a permission in Discord"),
    "pin_messages": phrase("Pin Messages", "a permission in Discord"),
    "bypass_slowmode": phrase("Bypass Slowmode", "a permission in Discord"),
}


def missing(allowed: discord.Permissions, wanted: Mapping[str, str] = NEEDED) -> list[str]:
    return [name for flag, name in wanted.items() if not getattr(allowed, flag)]


def can_post(allowed: discord.Permissions) -> bool:
    return allowed.view_channel and allowed.send_messages
