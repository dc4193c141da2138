"""A draft: the pegs that a player has picked for a code that they have yet to send."""

from bot.features.pegs.rules.variants import Code, Variant

# None is a gap where a peg was taken out. A draft never ends with one.
Draft = tuple[int | None, ...]

_GAP = "_"


def pegs_of(draft: Draft) -> Code:
    """The draft without its gaps."""
    return tuple(peg for peg in draft if peg is not None)


def with_peg(draft: Draft, symbol: int, variant: Variant) -> Draft:
    """Fills the first empty place. A peg that has no place changes nothing."""
    place = (*draft, None).index(None)
    fits = place < variant.pegs and 0 <= symbol < variant.symbols
    if fits and (variant.repeats or symbol not in draft):
        return (*draft[:place], symbol, *draft[place + 1 :])
    return draft


def without_peg(draft: Draft, place: int | None = None) -> Draft:
    """Takes out the peg in this place, or else the last, leaving a gap for the next to fill."""
    place = len(draft) - 1 if place is None else place
    draft = tuple(None if each == place else peg for each, peg in enumerate(draft))
    while draft and draft[-1] is None:
        draft = draft[:-1]
    return draft


def as_stored(pegs: Draft) -> str:
    """A draft or a code as it is stored, such as "0_25"."""
    return "".join(_GAP if peg is None else str(peg) for peg in pegs)


def stored_draft(text: str) -> Draft:
    return tuple(None if peg == _GAP else int(peg) for peg in text)


def stored_code(text: str) -> Code:
    return tuple(map(int, text))
