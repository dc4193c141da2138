"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature, StoredData
from bot.db import exports
from bot.db.database import Transaction


async def _export(tx: Transaction, user_id: int) -> dict[str, exports.Exported]:
    return await exports.of_player(tx, user_id, lessons="lesson, right_answers, wrong_answers")


FEATURE = Feature[App](data=StoredData[App](export=_export))
