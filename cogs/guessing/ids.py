"""The ids of this feature's buttons, selects and forms, and the arguments that each carries."""

from bot.gateway.controls import control


@control("guess.board")
def on_board(game: str, board_id: int) -> None: ...
