"""The guide, a page per topic."""

from enum import StrEnum

from bot.core.language import Language, phrase
from bot.core.markdown import sentences
from bot.core.ordinals import PLACES
from bot.core.scoring import score
from bot.features.daily.rules.dated_locks import NAMES, DatedLock
from bot.features.locks.rules.labels import TWIST_EXAMPLES, label, twist_label
from bot.features.locks.rules.puzzle import Clue, Twist
from bot.features.locks.text.digits import clue_rows
from bot.features.pegs.rules.colours import COLOURS
from bot.features.pegs.rules.variants import CLASSIC
from bot.features.pegs.text.codes import KEY, MARKS, key_pegs, pegs


class Topic(StrEnum):
    LOCK = "lock"
    TWISTS = "twists"
    BREAKER = "breaker"
    STRATEGY = "strategy"
    STREAKS = "streaks"
    CONTESTS = "contests"
    COMMANDS = "commands"


EXAMPLE = (Clue("1396", 0, 0), Clue("1503", 2, 0), Clue("3972", 1, 0), Clue("1754", 0, 2))
_MEANINGS = {  # by how many digits are well placed, and how many misplaced
    # Translators: {label} is what a clue says, such as "Nothing is correct".
    (0, 0): phrase("**{label}**: none of these digits is in the code."),
    # Translators: Just one of the clue's digits is in the code, and in that same place.
    (1, 0): phrase("**{label}**: just one is in, right where it stands."),
    (2, 0): phrase("**{label}**: just two are in, where they stand."),
    (0, 1): phrase("**{label}**: just one is in, somewhere else."),
    (0, 2): phrase("**{label}**: just two are in, both somewhere else."),
}
_SECRET = (0, 4, 0, 2)
_GUESSES = ((0, 2, 4, 3), (0, 4, 2, 2))


def _numbered(*items: str) -> list[str]:
    return [f"{number}. {item}" for number, item in enumerate(items, 1)]


def _bulleted(*items: str) -> list[str]:
    return [f"- {item}" for item in items]


def _lock(say: Language) -> list[str]:
    meanings = (say(text, label=label(Clue("0123", *of), say)) for of, text in _MEANINGS.items())
    return [
        say("Find the code. Its digits are all different, and each clue is an exact count."),
        *_bulleted(*meanings),
        "",
        f"**{say('Example')}**",
        clue_rows(EXAMPLE, say=say),
        *_numbered(
            say("Nothing in 1396 is correct, so cross off 1, 3, 9 and 6."),
            # Translators: The 5 is in the code's second place, and the 0 in its third.
            say("In 1503, that leaves 5 second and 0 third."),
            say("In 3972, the 7 cannot be third, because 0 is there. So 2 is last."),
            say("In 1754, only 5 and 4 are left, so 4 takes the free place: **4502**."),
        ),
    ]


def _twists(say: Language) -> list[str]:
    lines = [
        say(
            "From Monday to Thursday the hard lock has a twist, in this order. "
            "`/practice twist:` gives any of them on any day."
        )
    ]
    for twist in Twist:
        lines += ["", twist_label(twist, say, "**"), f"-# {say(TWIST_EXAMPLES[twist])}"]
    return lines


def _breaker(say: Language) -> list[str]:
    colours = ", ".join(f"{colour.letter} {say(colour.name)}" for colour in COLOURS)
    return [
        sentences(
            say("Crack a secret row of pegs before your guesses run out."),
            say(MARKS, key=say(KEY)),
        ),
        "",
        say("**If the secret is** {pegs}", pegs=pegs(_SECRET, CLASSIC)),
        *(f"{pegs(row, CLASSIC)} {key_pegs(score(_SECRET, row), CLASSIC)}" for row in _GUESSES),
        "",
        *_bulleted(
            say("`/pegs`: one puzzle a day, the same for everyone."),
            say("`/duel`: crack each other's secret. Fewer guesses wins."),
            say("`/round`: race for one secret, or crack it together."),
            say("`/play`: take on the computer, anywhere."),
        ),
        "",
        # Translators: Each placeholder is the label of a button.
        say(
            "On the game's board, press **{guess}**, pick your pegs and **{submit}**. "
            "To change one, press its place, such as **{second}**. Or type `/guess RBRY`.",
            guess=say("Guess"),
            submit=say("Submit"),
            second=say(PLACES[1]),
        ),
        # Translators: What can be typed for a peg. {colours} is "R red, O orange…".
        "-# " + say("{colours}, or 1 to 9.", colours=colours),
    ]


def _strategy(say: Language) -> list[str]:
    return [
        *_numbered(
            say("**Open well.** A guess such as `RROY` splits the possible secrets evenly."),
            say("**Colours first,** then positions."),
            say("**Stay consistent.** Prefer a guess that could still be the secret."),
            say("**Plan for the worst reply,** not the luckiest."),
        ),
        "",
        # Translators: Classic is the usual variant.
        say(
            "The classic game can always be cracked in five guesses. Press **{button}** after a "
            "game to see better guesses, or use `/play coach:True` for advice as you go.",
            button=say("Review"),
        ),
    ]


def _streaks(say: Language) -> list[str]:
    return _bulleted(
        say(
            "Solve each day's lock before your midnight to keep your streak. "
            "A board opened by then gets one more hour."
        ),
        say("Every seven days you earn a 🧊 freeze, which covers a missed day. You can hold two."),
        say("If I am down for two hours or more, that day is forgiven."),
        say("Hints and wrong tries lower your rank. Each leaderboard says how it is scored."),
        say("Past locks count for nothing. `/practice` has a rating of its own."),
    )


def _contests(say: Language) -> list[str]:
    return [
        f"**{say('Champions')}**",
        *_bulleted(
            say("Each daily solved on time earns 100 points, and up to 50 more for speed."),
            say("When a week or month closes, whoever has the most is its champion."),
            say("An admin can give the week's champion a role, with `/setup champion`."),
        ),
        "",  # or the heading would be part of the last bullet
        f"**{say('Rushes')}**",
        *_bulleted(
            say("`/rush` is a race: crack as many locks as you can before time runs out."),
            say("They get harder as you go, and are worth 1, 2, 4 and then 8 points."),
            say("Race the channel, or try for your own best with `/rush solo:True`."),
        ),
    ]


def _commands(say: Language) -> list[str]:
    return [
        f"**{say('Locks')}**",
        say("`/learn` one-minute lessons"),
        say("`/daily` today's lock, or its hard one"),
        say("`/guess` try a code, in either game"),
        say("`/practice` endless locks, with a rating"),
        say("`/rush` race through locks"),
        say("`/archive` past dailies"),
        say("`/make` challenge others with a lock of your own"),
        say("`/solve` explain any lock"),
        f"**{say('Code Breaker')}**",
        say("`/pegs` today's Code Breaker"),
        say("`/duel` challenge a friend"),
        say("`/round` play with the channel"),
        say("`/play` play the computer"),
        say("`/secret` set your secret"),
        say("`/games` your games"),
        f"**{say.within('a heading over commands', 'You')}**",
        "`/leaderboard` `/stats` `/settings` `/privacy` `/help`",
        f"**{say('Admins')}**",
        say("`/setup` the daily post"),
        say("`/admin` look after the leaderboards, or test me"),
    ]


_TOPICS = {
    Topic.LOCK: ("🔒", NAMES[DatedLock.DAILY], _lock),
    Topic.TWISTS: ("🌀", phrase("Twists"), _twists),
    Topic.BREAKER: ("🎯", phrase("Code Breaker"), _breaker),
    Topic.STRATEGY: ("🧠", phrase("Code Breaker strategy"), _strategy),
    Topic.STREAKS: ("🔥", phrase("Streaks and ranks"), _streaks),
    Topic.CONTESTS: ("👑", phrase("Champions and rushes"), _contests),
    Topic.COMMANDS: ("⌨️", phrase("All commands"), _commands),
}


def titles(say: Language) -> dict[Topic, str]:
    return {topic: f"{mark} {say(name)}" for topic, (mark, name, _) in _TOPICS.items()}


def page(topic: Topic, say: Language) -> str:
    *_, lines = _TOPICS[topic]
    return "\n".join([f"### {titles(say)[topic]}", *lines(say)])
