"""The guide, a page per topic."""

from enum import StrEnum

from bot.render.breaker.codes import KEY, key_pegs, pegs
from bot.render.lock.board import clue_rows
from bot.rules.breaker.variants import CLASSIC
from bot.rules.lock.puzzle import Clue
from bot.rules.scoring import score


class Topic(StrEnum):
    LOCK = "lock"
    BREAKER = "breaker"
    STRATEGY = "strategy"
    STREAKS = "streaks"
    COMMANDS = "commands"


EXAMPLE = (Clue("1396", 0, 0), Clue("1503", 2, 0), Clue("3972", 1, 0), Clue("1754", 0, 2))
_SECRET = (0, 4, 0, 2)
_GUESSES = "\n".join(
    f"{pegs(guess, CLASSIC)} {key_pegs(score(_SECRET, guess), CLASSIC)}"
    for guess in ((0, 2, 4, 3), (0, 4, 2, 2))
)

TITLES = {
    Topic.LOCK: "🔒 Crack the Code",
    Topic.BREAKER: "🎯 Code Breaker",
    Topic.STRATEGY: "🧠 Code Breaker strategy",
    Topic.STREAKS: "🔥 Streaks and ranks",
    Topic.COMMANDS: "⌨️ All commands",
}

PAGES = {
    Topic.LOCK: f"""Find the code. Its digits are all different, and each clue is an exact count.
- **Nothing is correct**: none of these digits is in the code.
- **1 correct and well placed**: just one is in, right where it stands.
- **2 correct and well placed**: just two are in, where they stand.
- **1 correct but misplaced**: just one is in, somewhere else.
- **2 correct but misplaced**: just two are in, both somewhere else.

**Example**
{clue_rows(EXAMPLE)}
1. Cross off 1, 3, 9 and 6.
2. In 1503, that leaves 5 second and 0 third.
3. In 3972, the 7 cannot be third too, so 2 is last.
4. 1754 must mean 5 and 4, so 4 is first: **4502**.""",
    Topic.BREAKER: f"""Crack a secret row of pegs before your guesses run out. \
Key pegs answer each guess, without saying which peg they mean: {KEY}.

**If the secret is** {pegs(_SECRET, CLASSIC)}
{_GUESSES}

- `/duel`: crack each other's secret. Fewer guesses wins.
- `/round`: race for one secret, or crack it together.
- `/play`: take on the computer, anywhere.

In the game's thread, press **Guess**, pick your pegs and **Submit**. \
To change one, press its place, such as **2nd**. Or type `/guess RBRY`.
-# Red, Orange, Yellow, Green, Blue, Purple, browN, White, blacK, or 1 to 9.""",
    Topic.STRATEGY: """1. **Open well.** A guess such as `RROY` splits the possible secrets evenly.
2. **Colours first,** then positions.
3. **Stay consistent.** Prefer a guess that could still be the secret.
4. **Plan for the worst reply,** not the luckiest.

Classic can always be cracked in five. Press **Review** after a game to see where you lost ground, \
or use `/play coach:True` for advice as you go.""",
    Topic.STREAKS: """- Solve each day's lock before your midnight to keep your streak. \
A board opened by then gets one more hour.
- Every seven days you earn a 🧊 freeze, which covers a missed day. You can hold two.
- If I am down for two hours or more, that day is forgiven.
- Hints and wrong tries lower your rank. Each leaderboard says how it is scored.
- Practice and past locks never move a streak or a leaderboard.""",
    Topic.COMMANDS: """**Locks**
`/daily` today's lock, or its hard one
`/guess` try a code, in either game
`/practice` endless locks
`/rush` race through locks
`/archive` past dailies
`/solve` explain any lock
**Code Breaker**
`/duel` challenge a friend
`/round` play with the channel
`/play` play the computer
`/secret` set your secret
`/games` your games
**You**
`/leaderboard` `/stats` `/settings` `/privacy` `/help`
**Admins**
`/setup` the daily post
`/admin` look after the leaderboards, or test me""",
}


def page(topic: Topic) -> str:
    return f"### {TITLES[topic]}\n{PAGES[topic]}"
