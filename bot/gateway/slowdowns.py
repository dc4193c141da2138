"""Takes Discord's 429 before discord.py does.

discord.py would sleep on it while holding the route's bucket, and so stall every request behind
it. For a global one it shuts a gate that only the same sleeper opens, which may be cancelled.
"""

from http import HTTPStatus

import aiohttp
import discord

LONGEST_SECONDS = 30  # past this the caller hears of it, and can tell its players


class Slowdown(discord.RateLimited):
    """Discord has turned this request away, and said for how long."""

    def __init__(self, retry_after: float, *, is_global: bool, is_an_edit: bool) -> None:
        super().__init__(retry_after)
        self.is_global = is_global
        # A channel's edits are kept within their bucket, so this was a limit that no header shows.
        self.is_of_one_message = is_an_edit and not is_global
        self.is_long = retry_after > LONGEST_SECONDS


async def raise_slowdown(response: aiohttp.ClientResponse) -> None:
    """For aiohttp's `raise_for_status`. A 429 with no `Via` is Cloudflare's, and names no wait."""
    if (
        response.status == HTTPStatus.TOO_MANY_REQUESTS
        and "Via" in response.headers
        and response.content_type == "application/json"
    ):
        body = await response.json()
        is_an_edit = response.method == "PATCH" and response.url.parent.name == "messages"
        raise Slowdown(
            body["retry_after"], is_global=body.get("global", False), is_an_edit=is_an_edit
        )
