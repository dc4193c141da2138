"""What everyone reads of a match: its card, its lobby, its warnings and its verdict."""

from bot.language import ENGLISH, Language
from bot.render.breaker.codes import labelled, variant_words
from bot.render.match.boards import YOU, name, owner, plain_name, progress, seat_list, team
from bot.render.records import MEDALS
from bot.render.text import count, timestamp
from bot.rules.match.game import Game
from bot.rules.match.notices import UNANSWERED_PINGS, Occasion
from bot.rules.match.setup import COMPUTER, GUEST, HOST, MOST_PLAYERS, Mode, Pace, Seat
from bot.rules.match.state import Action, Phase
from bot.rules.time import Instant

TITLES = {
    Mode.DUEL: "Duel",
    Mode.RACE: "Race",
    Mode.COOP: "Co-op",
    Mode.HOSTED: "Hosted race",
    Mode.VERSUS: "Duel",
    Mode.SOLO: "Solo game",
}
AIMS = {
    Mode.RACE: "One secret, a private board each. Fewest guesses wins, then time.",
    Mode.COOP: "One shared board. Crack my secret together.",
    Mode.HOSTED: "The host sets a secret after Start. Fewest guesses wins, then time.",
}
PACES = {Pace.LIVE: "5 minutes a move", Pace.RELAXED: "a day a move", Pace.SLOW: "3 days a move"}
NO_PING = f"No ping this time: {UNANSWERED_PINGS} challenges today have had no answer."
LONGEST_TALLY = 5
CALLED_OFF = {
    Action.DECLINE: "{name} declined the challenge.",
    Action.WITHDRAW: "{name} called it off.",
    Action.EXPIRE: "It expired before anyone played.",
    Action.LAPSE: "It lapsed unfinished, with no result.",
    Action.THREAD_GONE: "It ended with no result, because its thread was deleted.",
    Action.THREAD_CLOSED: "It ended with no result, because I cannot write in its thread.",
    Action.THREAD_FORBIDDEN: (
        "I could not open a thread. An admin can check that I have **Create Public Threads** here."
    ),
    Action.THREAD_LIMIT: "I could not open a thread: this server has too many. Close some first.",
    Action.LOST: "It is over, but its result was lost when my data was restored.",
    Action.NOT_POSTED: "I could not post it. Please start again.",
}


def _sides(game: Game) -> list[Seat]:
    """Whom the game is named after."""
    mode = game.match.setup.mode
    if mode.rival == COMPUTER:
        return [HOST, COMPUTER]
    return [] if mode.is_round else list(range(len(game.sitters)))


def title(game: Game) -> str:
    kind = "Rematch" if any(game.match.setup.earlier) else TITLES[game.match.setup.mode]
    names = " vs ".join(name(game, seat) for seat in _sides(game))
    return kind if names in ("", YOU) else f"{kind}: {names}"


def thread_names(game: Game, say: Language = ENGLISH) -> list[str]:
    """The second is for when AutoMod objects to a player's name."""
    kind = TITLES[game.match.setup.mode]
    names = " vs ".join(plain_name(game, seat)[:32] for seat in _sides(game) or [HOST])
    return [f"{kind}: {names}", kind]


def terms(game: Game) -> str:
    setup = game.match.setup
    facts = [variant_words(setup.variant), PACES[setup.pace]]
    if setup.mode.rival == COMPUTER:
        facts.append(f"{setup.level} computer")
    if setup.coach:
        facts.append("with a coach")
    return f"-# {' · '.join(facts)}"


def heading(game: Game) -> str:
    return f"### 🎯 {title(game)}\n{terms(game)}"


def challenge(game: Game) -> str:
    whom = f"<@{game.invited}>" if game.invited else "anyone"
    what = "a rematch" if any(game.match.setup.earlier) else "a Code Breaker duel"
    unpinged = game.invited and not game.sitters[GUEST].may_invite
    return (
        f"🎯 **{name(game, HOST)}** challenges {whom} to {what}.\n"
        f"{terms(game)} · expires {timestamp(game.closes_at)}"
    ) + f"\n-# {NO_PING}" * bool(unpinged)


def card(game: Game) -> str:
    match = game.match
    lines = [heading(game)] if match.at_stake else [f"### 🎯 {title(game)}", verdict(game)]
    if match.phase is Phase.GATHERING:
        lines.append("Anyone can join.")
    if any(match.setup.earlier):
        lines.append(f"-# Game {sum(match.setup.earlier) + 1} · {_series(game)}")
    return "\n".join(lines)


def thread_wait(opens_at: Instant) -> str:
    return (
        f"⏳ Discord is slowing new threads here. This game's thread opens {timestamp(opens_at)}."
    )


def lobby(game: Game) -> str:
    match = game.match
    host, *others = (name(game, seat) for seat in match.players)
    names = ", ".join([f"{host} (host)", *others])
    return (
        f"{AIMS[match.setup.mode]}\n"
        f"**Players** ({len(match.players)} of {MOST_PLAYERS}): {names}\n"
        f"-# The host presses Start. The lobby closes {timestamp(game.closes_at)}."
    )


def setting(game: Game) -> str:
    match = game.match
    if game.venue.is_private:
        return "Set a secret for the computer to crack."
    lines = [
        f"✅ **{name(game, seat)}** has set a secret"
        if seat in match.secrets
        else f"⏳ **{name(game, seat)}**, set your secret"
        for seat in match.makers
    ]
    if match.setup.mode.is_race:
        lines.append(f"**Racers** {seat_list(game, (b.crackers[0] for b in match.boards))}")
    return "\n".join(lines)


def deadline(game: Game, seat: Seat | None = None) -> str:
    """One seat's, or everyone's."""
    match = game.match
    if match.decided and not match.over:
        return f"-# {verdict(game)} The rest is for fun, with no clock."
    due = {each: at for each, at in game.deadlines.items() if seat in (None, each)}
    if not due:
        return ""
    first = timestamp(min(due.values()))
    if match.setup.mode.is_against_computer:
        return f"-# ⏳ It lapses {first}"
    what = "Secret" if match.phase is Phase.SETTING else "Guess"
    if seat is None and match.setup.mode.is_two_sided and match.phase is Phase.PLAYING:
        return "\n".join(
            f"-# ⏳ {name(game, s)}'s guess is due {timestamp(at)}" for s, at in due.items()
        )
    return f"-# ⏳ {what if len({*due.values()}) == 1 else 'Next guess'} due {first}"


def _mentions(game: Game, seats: list[Seat]) -> str:
    return " ".join(f"<@{game.sitters[seat].user_id}>" for seat in seats)


def warning(game: Game, seats: list[Seat], deadline: Instant) -> str:
    who = _mentions(game, seats)
    if game.match.phase is Phase.SETTING:
        return f"⏳ {who}, set your secret or the game expires {timestamp(deadline)}."
    return f"⏳ {who}, make a guess or you forfeit {timestamp(deadline)}."


def notice(game: Game, occasion: Occasion, seats: list[Seat]) -> str:
    """It is all that a phone's notification shows."""
    match occasion:
        case Occasion.EARLY_WARNING | Occasion.WARNING:
            return warning(game, seats, game.deadlines[seats[0]])
        case Occasion.INVITED:
            news = f"**{name(game, HOST)}** invites you to a rematch."
        case Occasion.ACCEPTED:
            news = f"**{name(game, GUEST)}** accepted your challenge."
            news += " Set your secret." * (HOST in game.match.awaited)
        case Occasion.DECLINED:
            news = f"**{name(game, GUEST)}** declined your challenge."
        case Occasion.BEGUN if game.match.setup.mode.is_round:
            news = "the round has begun. Make your first guess."
        case Occasion.BEGUN:
            news = "both secrets are set. Make your first guess."
        case Occasion.RESULT:
            news = f"your game is over. {verdict(game)}"
    return f"{_mentions(game, seats)}, {news}"


def verdict(game: Game) -> str:
    match = game.match
    if off := match.called_off:
        who = name(game, off.seat)
        if off.action is Action.EXPIRE and off.seat != COMPUTER:
            return f"It expired, because {who} set no secret."
        if off.action is Action.WITHDRAW and match.made(Action.START):
            return f"{who} resigned before the guessing began, so there is no result."
        if off.action is Action.WITHDRAW and match.setup.mode is Mode.DUEL:
            return f"{who} withdrew the challenge."
        return CALLED_OFF[off.action].format(name=who)
    if match.setup.mode.has_one_board:
        [board] = match.boards
        return f"{'🏆 ' * board.cracked}**{owner(game, board)}** {progress(game, board)}."
    if match.winner is not None:
        winner = name(game, match.winner)
        return f"🏆 **{winner}** {'win' if _is_reader(game, match.winner) else 'wins'}."
    return "🤝 It is a draw." if match.setup.mode.is_two_sided else "Nobody cracked it."


def result(game: Game) -> str:
    match, mode = game.match, game.match.setup.mode
    if match.called_off:
        return verdict(game)
    lines = [f"### {verdict(game).rstrip('.')}"]
    if mode.is_two_sided:
        return "\n".join([*lines, *_both_sides(game), *_standing(game)])
    if mode.is_race:
        for place, board in enumerate(match.placings):
            mark = MEDALS[place] if place < len(MEDALS) else f"`{place + 1}`"
            lines.append(
                f"{mark if board.cracked else '`–`'} {owner(game, board)} {progress(game, board)}"
            )
    elif mode.is_round:
        lines.append(team(game))
    lines.append(labelled("The secret", match.boards[0].secret, match.setup.variant))
    if any(match.setup.earlier):
        lines.append(f"-# {_series(game)}")
    return "\n".join(lines)


def _is_reader(game: Game, seat: Seat) -> bool:
    return game.venue.is_private and seat != COMPUTER


def _both_sides(game: Game) -> list[str]:
    match, lines = game.match, []
    for board in match.boards:
        is_done = board.ended or match.over
        fared = progress(game, board) if is_done else "needs more, and can finish for fun"
        lines.append(f"**{owner(game, board)}** {fared}")
    for board in filter(match.reveals, reversed(match.boards)):
        whose = "Your" if _is_reader(game, board.maker) else f"{name(game, board.maker)}'s"
        lines.append(labelled(f"{whose} secret", board.secret, match.setup.variant))
    return lines


def _versus(game: Game, host: int, other: int, draws: int) -> str:
    first, second = (name(game, seat) for seat in _sides(game))
    return f"{first} {host}–{other} {second}" + (f", {count(draws, 'draw')}" if draws else "")


def _series(game: Game) -> str:
    """How the games in this thread stand."""
    match = game.match
    if match.setup.mode.is_two_sided:
        return _versus(game, *match.score)
    wins = {seat: s.record[0] for seat, s in enumerate(game.sitters) if s.record and s.record[0]}
    if leaders := sorted(wins, key=lambda seat: -wins[seat])[:LONGEST_TALLY]:
        return f"Wins: {', '.join(f'{name(game, seat)} {wins[seat]}' for seat in leaders)}"
    return f"{match.score.host} of {sum(match.score)} cracked"


def _standing(game: Game) -> list[str]:
    """A hidden player's record is theirs, so then it is only this series that shows."""
    records = [s.record for s in game.sitters if s.record and s.user_id and not s.hidden]
    if len(records) == 2:
        (host, draws), (other, _) = records
        lines = [f"-# All time: {_versus(game, host, other, draws)}"]
    else:
        lines = [f"-# Score: {_series(game)}"]
    if game.match.setup.mode.leaderboard:
        lines += [
            f"-# {name(game, seat)}'s rating: {rating[1]} ({rating[1] - rating[0]:+})"
            for seat, sitter in enumerate(game.sitters)
            if (rating := sitter.rating) and sitter.user_id and not sitter.hidden
        ]
        if not game.sitters[HOST].rating:
            lines.append("-# Ratings are unchanged: only a pair's first three a day count.")
    return lines
