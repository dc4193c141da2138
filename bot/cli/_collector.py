"""Keeps Python's garbage collector off what is never garbage, so that its pauses stay short."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# At Python's 700, whatever is in flight survives into full collections, each a pause of 0.1 s.
OBJECTS_BETWEEN_COLLECTIONS = 10_000
# At Python's 10 and 10, a middle collection in an export looks through 120,000 objects at once.
COLLECTIONS_BETWEEN_OLDER = 1, 60


@contextmanager
def loading_code() -> Iterator[None]:
    """Collects nothing during the block, since what imports make is there to stay."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, *COLLECTIONS_BETWEEN_OLDER)
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


async def set_aside_what_stays() -> None:
    """Leaves the code and the servers out of later collections. Call it after each login."""
    gc.unfreeze()  # after a new login, the servers of the last are garbage
    gc.collect()
    gc.freeze()
