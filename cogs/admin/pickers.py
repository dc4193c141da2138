"""Discord's own lists of a server's roles, and of the places that a post can go."""

from discord import ChannelType, ComponentType

from bot.gateway.screen import Select

POSTABLE = [
    ChannelType[kind]
    for kind in ("text", "news", "forum", "news_thread", "public_thread", "private_thread")
]


def role_picker(placeholder: str, control: str) -> Select:
    kind = ComponentType.role_select
    return Select({"type": kind.value, "custom_id": control, "placeholder": placeholder})


def place_picker(placeholder: str, control: str) -> Select:
    kind = ComponentType.channel_select
    made = {"type": kind.value, "custom_id": control, "placeholder": placeholder}
    return Select(made | {"channel_types": [each.value for each in POSTABLE]})
