"""Showing one page of several, with the buttons that turn it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.core.language import Language
from bot.gateway.screen import PRIMARY, Button, button

Page = TypeVar("Page")


def turned_to(
    page: int, pages: Sequence[Page], to_page: Callable[[int], str], say: Language
) -> tuple[Page, list[Button | None]]:
    """The nearest page that there is, since a change of language can leave fewer."""
    page = max(0, min(page, len(pages) - 1))
    has_more = page + 1 < len(pages)
    onward = button(say.within("a page", "Next"), to_page(page + 1), PRIMARY) if has_more else None
    return pages[page], [onward, button(say("Previous"), to_page(page - 1)) if page else None]
