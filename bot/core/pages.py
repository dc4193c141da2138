"""A list of any length, as pages that each fit a message."""

from collections.abc import Iterable

from bot.core.markdown import width

# In letters' widths. A message holds 4,000 characters, which leaves plenty for what is around it.
LONGEST_PAGE = 1800


def paged(items: Iterable[str], room: int = LONGEST_PAGE) -> list[str]:
    """One item to a line. An item is parted between its own lines only if no page could hold it."""
    pages = [""]
    for item in items:
        for part in item.splitlines() if width(item) > LONGEST_PAGE else [item]:
            if not pages[-1]:
                pages[-1] = part
            elif width(longer := f"{pages[-1]}\n{part}") <= room:
                pages[-1] = longer
            else:
                pages.append(part)
    return pages
