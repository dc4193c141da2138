"""The words of challenges: a card, a made lock, a result and the refusals."""

from enum import Enum

from bot.core.language import Language, phrase
from bot.core.markdown import NAME_LENGTH, escape, timestamp
from bot.features.challenges.rules import Card, ChallengeBoard, ChallengeFault
from bot.features.leaderboards.rules.leaderboards import Line, Result
from bot.features.locks.rules.puzzle import Puzzle
from bot.features.locks.text.board import REPLAYED
from bot.features.locks.text.results import result_words, tier_title

REFUSALS: dict[Enum, str] = {
    ChallengeFault.CLOSED: phrase("That challenge has closed. `/practice` has more locks."),
    ChallengeFault.UNMADE: phrase("That lock is no longer kept. `/make` builds another."),
    ChallengeFault.OWN: phrase("This one is yours, so you know its code. `/practice` has others."),
    ChallengeFault.POSTED_ALREADY: phrase("You have already posted this one."),
    ChallengeFault.POSTED_ENOUGH: phrase(
        "You can post only {most} challenges an hour. Try again {when}."
    ),
    ChallengeFault.NOBODY_HERE: phrase("Nobody else is here. Post it from a server or a group."),
}


def card(shown: Card, say: Language) -> str:
    challenge = shown.challenge
    # Translators: {when} is a countdown, such as "in 5 days".
    closes = say("closes {when}", when=timestamp(challenge.closes_at))
    lines = [
        f"### 🔐 {say.within('a lock', 'Challenge')}",
        f"-# {tier_title(shown.variety, say)} · {closes}",
        _sender(shown, say),
        *(_row(line, say) for line in shown.best),
    ]
    if rest := shown.solvers - len(shown.best):
        solved = say.plural("Solved by {n:,} player", "Solved by {n:,} players", rest)
        others = say.plural("{n:,} other", "{n:,} others", rest)
        lines.append(f"-# + {others}" if shown.best else f"-# {solved}")
    if challenge.guild_id is None:
        lines.append(
            "-# " + say("Press **{button}** to bring this card up to date.", button=say("Play"))
        )
    return "\n".join(lines)


def _sender(shown: Card, say: Language) -> str:
    result, name = shown.challenge.sender_result, escape(shown.challenge.sender_name, NAME_LENGTH)
    if not shown.names_sender:
        return say("Can you crack it?")
    if result is None:
        return say("**{name}** made this lock. Can you crack it?", name=name)
    # Translators: {result} is such as "0:42" or "1:12 · 2 tries".
    return say(
        "Can you beat **{name}**? {result}", name=name, result=f"**{result_words(result, say)}**"
    )


def _row(line: Line, say: Language) -> str:
    assert isinstance(line.entry, Result)
    return f"`{line.rank}` {escape(line.name, NAME_LENGTH)} · {result_words(line.entry, say)}"


def closed_card(say: Language) -> str:
    return "🔐 " + say("This challenge has closed.")


def made_heading(puzzle: Puzzle, say: Language) -> str:
    code = say("The code is **{code}**", code=puzzle.code)
    return f"### 🔐 {say('Your lock')}\n-# {tier_title(puzzle.tier, say)} · {code}"


def standing(board: ChallengeBoard, say: Language) -> list[str]:
    """How a solve compares with the others', and with the sender's."""
    own, lines = board.attempt.scored, []
    if own and board.attempt.replay:
        return [f"-# {say(REPLAYED)}"]
    if own and board.to_beat:
        theirs = result_words(board.to_beat, say)
        if own.score > board.to_beat.score:
            # Translators: {result} is the sender's, such as "0:42".
            lines.append("🏅 " + say("You beat {result}", result=theirs))
        else:
            lines.append(say("The time to beat was {result}", result=theirs))
    if board.rank:
        lines.append(
            "🏆 " + say("Rank {place:,} of {players:,}", place=board.rank[0], players=board.rank[1])
        )
    return lines
