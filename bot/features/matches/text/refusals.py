"""Why a move was turned down."""

from enum import Enum

from bot.core.language import counted, phrase
from bot.features.matches.rules.moves import MatchFault

WORDS: dict[Enum, str] = {
    MatchFault.NO_SUCH_GAME: phrase(
        "That game is gone. Start another with `/duel`, `/round` or `/play`."
    ),
    MatchFault.NO_GAME_HERE: phrase(
        "Use that where your game is being played. `/games` leads there."
    ),
    MatchFault.OVER: phrase("That game is over. Start another with `/duel`, `/round` or `/play`."),
    MatchFault.SPECTATOR: phrase(
        "You are not in this game. Start your own with `/duel` or `/play`."
    ),
    MatchFault.NOT_YOUR_CHALLENGE: phrase(
        "That challenge is for someone else. Try `/duel` yourself."
    ),
    MatchFault.OWN_CHALLENGE: phrase("That is your own challenge. Wait for someone to accept it."),
    MatchFault.DUEL_WITH_SELF: phrase("You cannot duel yourself. Name a friend, or use `/play`."),
    MatchFault.DUEL_WITH_BOT: phrase(
        "Other bots cannot play. Name a person, or use `/play` to face me."
    ),
    MatchFault.ALREADY_IN: phrase("You are already in this game. `/games` leads to it."),
    MatchFault.ALREADY_STARTED: phrase(
        "That game has already started. You can watch it, or start your own."
    ),
    MatchFault.NOT_STARTED: phrase("The game has not started yet."),
    MatchFault.FULL: counted(
        "This round is full, with {most} player. Open another with `/round`.",
        "This round is full, with {most} players. Open another with `/round`.",
        "most",
    ),
    MatchFault.TOO_MANY_GAMES: counted(
        "You have {most} game open. Finish one first: see `/games`.",
        "You have {most} games open. Finish one first: see `/games`.",
        "most",
    ),
    MatchFault.LEADER_ONLY: phrase("Only the host, first on the list, can start the round."),
    MatchFault.NO_RACERS: phrase("Nobody has joined yet. Wait for at least one racer."),
    MatchFault.NOT_A_MAKER: phrase("You have no secret to set in this game. You only guess."),
    MatchFault.SECRET_LOCKED: phrase("The guessing has started, so your secret is locked in."),
    MatchFault.SET_YOURS_FIRST: phrase(
        "Set your own secret first, with **Set secret** or `/secret`."
    ),
    MatchFault.SECRETS_PENDING: phrase(
        "The secret to crack is not set yet. You can guess as soon as it is."
    ),
    MatchFault.HOST_CANNOT_GUESS: phrase(
        "You are the host, so you set the secret and the others race."
    ),
    MatchFault.HOST_CANNOT_RESIGN: phrase("Your part is done. The race goes on without you."),
    MatchFault.BOARD_ENDED: phrase("Your board is finished. Only the others have moves left."),
    MatchFault.NO_COACH: phrase("This game has no coach. Start one with `/play coach:True`."),
    MatchFault.COACH_ONLY_IN_COOP: phrase(
        "Races have no coach. Choose `mode:coop`, or leave it out."
    ),
    MatchFault.REVIEW_TOO_EARLY: phrase(
        "A review would give away the secret. Try it when the game ends."
    ),
    MatchFault.OWN_BOARD: phrase(
        "That looks like your board in a duel or race. Finish it first: see `/games`."
    ),
    MatchFault.REMATCH_UNDER_WAY: phrase("The next game is already under way, further down."),
    MatchFault.OPPONENT_GONE: phrase(
        "Your opponent has left. Challenge someone else with `/duel`."
    ),
    MatchFault.NO_THREADS_HERE: phrase(
        "A game with others needs a thread, so start it in a text channel. `/play` works anywhere."
    ),
    MatchFault.RESIGNING_NOW_LOSES: phrase(
        "The guessing has just begun, so resigning would now be a loss. "
        "If you still want to, press **Resign** on the board."
    ),
    MatchFault.CHECKING_AFTER_RESTORE: phrase(
        "I am checking this game after a restore. Try again in a minute."
    ),
    MatchFault.TOO_MANY_JOINS: phrase(
        "There has been too much coming and going. Join the next round."
    ),
    MatchFault.TOO_MANY_SECRETS: counted(
        "You have set {most} secret, so the last one stands.",
        "You have set {most} secrets, so the last one stands.",
        "most",
    ),
    MatchFault.THREAD_IN_USE: phrase(
        "Another game has this thread. Start yours with `/duel` or `/round`."
    ),
    MatchFault.NO_SECRET_NEEDED: phrase(
        "No game here is waiting for your secret. `/games` lists yours."
    ),
    MatchFault.NO_GUESS_NEEDED: phrase(
        "No game here is waiting for your guess. `/games` lists yours."
    ),
    MatchFault.ELSEWHERE: phrase("That game is in another channel. Press its button there."),
    MatchFault.NOT_THE_CHALLENGER: phrase("Only the challenger can withdraw it."),
    # Translators: {names} is a list of Discord's permissions.
    MatchFault.CANNOT_PLAY_IN_PUBLIC: phrase(
        "I need {names} here to run a public game. Use `/play private:True`, or ask an admin."
    ),
    # Translators: {names} is a list of Discord's permissions.
    MatchFault.MISSING_PERMISSIONS: phrase(
        "I need {names} here to run a game. Ask an admin for that."
    ),
}
