"""Reads a code that someone has chosen for a lock, and finds the tier or twist that suits it."""

from enum import Enum, auto

from bot.core.language import CHOICE, phrase
from bot.core.refusal import Refusal
from bot.features.locks.rules.attempt import LockFault
from bot.features.locks.rules.generator import LENGTHS, varieties_for
from bot.features.locks.rules.puzzle import DIGITS, Digits, Tier, Twist, Variety
from bot.features.locks.rules.typed_code import read_code
from bot.parsing.digits import MAX_CODE_TEXT, digits_in

SHORTEST, LONGEST = min(LENGTHS.values()), max(LENGTHS.values())


class BadChoice(Enum):
    NO_SUCH_LOCK = auto()
    WRONG_TIER = auto()
    WRONG_TWIST = auto()


def read_choice(text: str, tier: Tier | None, twist: Twist | None) -> tuple[Digits, Variety]:
    """The code, and the easiest kind of lock that has it and is of any tier or twist asked for."""
    if twist and tier not in (None, Tier.HARD):
        raise Refusal(LockFault.TIER_AND_TWIST)
    code = digits_in(text)
    if len(text) > MAX_CODE_TEXT or not (possible := varieties_for(code)):
        raise Refusal(BadChoice.NO_SUCH_LOCK, nearest=_nearest(code))
    read_code(text, len(code), repeats=True)  # refuses any letter among the digits
    for variety in possible:
        if twist in (None, variety) and tier in (None, _tier_of(variety)):
            return code, variety
    tiers, wanted = [*Tier], twist or tier or Tier.EASY

    def distance(variety: Variety) -> tuple[int, bool]:
        steps = abs(tiers.index(_tier_of(variety)) - tiers.index(_tier_of(wanted)))
        return steps, type(variety) is not type(wanted)

    nearest = min(possible, key=distance)
    reason = BadChoice.WRONG_TWIST if wanted is Twist.REPEATS else BadChoice.WRONG_TIER
    raise Refusal(
        reason,
        wanted=phrase(wanted, CHOICE),
        length=LENGTHS[wanted],
        option="twist" if isinstance(nearest, Twist) else "tier",
        nearest=phrase(nearest, CHOICE),
    )


def _tier_of(variety: Variety) -> Tier:
    return variety if isinstance(variety, Tier) else Tier.HARD


def _nearest(code: Digits) -> Digits:
    """The longest run of these digits that a lock can have, or else one like them."""
    lengths = range(LONGEST, SHORTEST - 1, -1)
    runs = (code[start : start + length] for length in lengths for start in range(len(code)))
    different = "".join(dict.fromkeys(code + DIGITS))[: max(SHORTEST, min(len(code), LONGEST))]
    return next((run for run in runs if len(run) > SHORTEST and varieties_for(run)), different)
