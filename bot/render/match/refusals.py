"""Why a move was turned down."""

from enum import Enum

from bot.rules.match.moves import MatchFault

WORDS: dict[Enum, str] = {
    MatchFault.NO_SUCH_GAME: "That game is gone. Start another with `/duel`, `/round` or `/play`.",
    MatchFault.NO_GAME_HERE: "Use that in your game's thread. `/games` has the links.",
    MatchFault.OVER: "That game is over. Start another with `/duel`, `/round` or `/play`.",
    MatchFault.SPECTATOR: "You are not in this game. Start your own with `/duel` or `/play`.",
    MatchFault.NOT_YOUR_CHALLENGE: "That challenge is for someone else. Try `/duel` yourself.",
    MatchFault.OWN_CHALLENGE: "That is your own challenge. Wait for someone to accept it.",
    MatchFault.DUEL_WITH_SELF: "You cannot duel yourself. Name a friend, or use `/play`.",
    MatchFault.DUEL_WITH_BOT: "Other bots cannot play. Name a person, or use `/play` to face me.",
    MatchFault.ALREADY_IN: "You are already in this game. Play it in its thread.",
    MatchFault.ALREADY_STARTED: "That game has already started. You can watch it in its thread.",
    MatchFault.NOT_STARTED: "The game has not started yet.",
    MatchFault.FULL: "This round is full, with {most} players. Open another with `/round`.",
    MatchFault.TOO_MANY_GAMES: "You have {most} games open. Finish one first: see `/games`.",
    MatchFault.LEADER_ONLY: "Only the host, first on the list, can start the round.",
    MatchFault.NO_RACERS: "Nobody has joined yet. Wait for at least one racer.",
    MatchFault.NOT_A_MAKER: "You have no secret to set in this game. You only guess.",
    MatchFault.SECRET_LOCKED: "The guessing has started, so your secret is locked in.",
    MatchFault.SET_YOURS_FIRST: "Set your own secret first, with **Set code** or `/secret`.",
    MatchFault.SECRETS_PENDING: "The secret is not set yet. You can guess as soon as it is.",
    MatchFault.HOST_CANNOT_GUESS: "You are the host, so you set the secret and the others race.",
    MatchFault.HOST_CANNOT_RESIGN: "Your part is done. The race goes on without you.",
    MatchFault.BOARD_ENDED: "Your board is finished. Only the others have moves left.",
    MatchFault.GUESSED_ALREADY: "That was already guess {number}, so this was free. Try another.",
    MatchFault.NO_COACH: "This game has no coach. Start one with `/play coach:True`.",
    MatchFault.COACH_ONLY_IN_COOP: "Races have no coach. Choose `mode:coop`, or leave it out.",
    MatchFault.REVIEW_TOO_EARLY: "A review would give away the secret. Try it when the game ends.",
    MatchFault.REMATCH_UNDER_WAY: "The next game is already under way, lower down this thread.",
    MatchFault.OPPONENT_GONE: "Your opponent has left. Challenge someone else with `/duel`.",
    MatchFault.NO_THREADS_HERE: (
        "A game with others needs a thread, so start it in a text channel. `/play` works anywhere."
    ),
    MatchFault.RESIGNING_NOW_LOSES: (
        "The guessing has just begun, so resigning would now be a loss. "
        "If you still want to, press **Resign** on the board."
    ),
    MatchFault.IN_DOUBT: "I am checking this game after a restore. Try again in a minute.",
    MatchFault.TOO_MANY_JOINS: "There has been too much coming and going. Join the next round.",
    MatchFault.TOO_MANY_SECRETS: "You have set {most} secrets, so the last one stands.",
    MatchFault.THREAD_IN_USE: "Another game has this thread. Start yours with `/duel` or `/round`.",
    MatchFault.NO_SECRET_NEEDED: "No game here is waiting for your secret. `/games` lists yours.",
    MatchFault.NOT_THE_CHALLENGER: "Only the challenger can withdraw it.",
    MatchFault.CANNOT_PLAY_IN_PUBLIC: (
        "I need {names} here to run a public game. Use `/play private:True`, or ask an admin."
    ),
    MatchFault.MISSING_PERMISSIONS: "I need {names} here to run a game. Ask an admin for that.",
}
