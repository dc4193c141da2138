"""The buttons that several of a match's screens share."""

from discord import ButtonStyle

from bot.core.language import Language
from bot.features.matches.rules.game import Game
from bot.gateway.screen import PRIMARY, SECONDARY, Button, button
from cogs.matches import ids


def guess_button(game: Game, say: Language) -> Button:
    # Translators: A button, so a verb.
    label = say("Finish") if game.match.decided else say("Guess")
    return button(label, ids.open_picker(game.match_id, False), PRIMARY)


def finish_button(game: Game, say: Language) -> Button:
    # Translators: A button: go on guessing, though the game is decided.
    return button(say("Finish"), ids.open_picker(game.match_id, False))


def review_button(game: Game, say: Language, style: ButtonStyle = SECONDARY) -> Button:
    # Translators: A button that grades each guess of a finished game.
    return button(say("Review"), ids.review(game.match_id), style)
