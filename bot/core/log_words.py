"""What the operator reads in the log, which is in English."""

from bot.core.markdown import count
from bot.core.time import DAY, HOUR, MINUTE, SECOND, Duration


def clock_fault(error: Duration) -> str:
    """`error` is how far their machine is ahead."""
    if not error:
        return ""
    units = ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"))
    size, unit = next((each for each in units if abs(error) >= 2 * each[0]), (SECOND, "second"))
    how_far = f"{count(round(abs(error) / size), unit)} {'ahead of' if error > 0 else 'behind'}"
    return f"This machine's clock is {how_far} Discord's, which the bot follows. Turn on time sync."
