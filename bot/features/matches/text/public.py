"""The words of a match that everyone sees: its card, lobby, deadlines and notices."""

from bot.core.language import Language, counted, phrase, titled
from bot.core.markdown import cut, sentences, timestamp
from bot.core.time import Instant
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.notices import UNANSWERED_PINGS, Occasion
from bot.features.matches.rules.setup import COMPUTER, GUEST, HOST, MOST_PLAYERS, Mode, Pace, Seat
from bot.features.matches.rules.state import Phase
from bot.features.matches.text.boards import (
    is_nameless,
    name,
    plain_name,
    seat_list,
    sides,
)
from bot.features.matches.text.scores import series
from bot.features.matches.text.verdicts import verdict
from bot.features.pegs.rules.strategies import Level
from bot.features.pegs.text.codes import variant_words

TITLES: dict[Mode, str] = {
    Mode.DUEL: phrase("Duel"),
    Mode.RACE: phrase("Race"),
    Mode.COOP: phrase("Co-op"),
    # Translators: A race to crack a secret that one player, the host, has set.
    Mode.HOSTED: phrase("Hosted race"),
    Mode.VERSUS: phrase("Duel"),
    Mode.SOLO: phrase("Solo game"),
}
AIMS: dict[Mode, str] = {
    Mode.RACE: phrase("One secret, a private board each. Fewest guesses wins, then time."),
    Mode.COOP: phrase("One shared board. Crack my secret together."),
    # Translators: Start is the button.
    Mode.HOSTED: phrase("The host sets a secret after Start. Fewest guesses wins, then time."),
}
PACES: dict[Pace, str] = {
    Pace.LIVE: phrase("5 minutes a move"),
    Pace.RELAXED: phrase("a day a move"),
    Pace.SLOW: phrase("3 days a move"),
}
LEVELS = {
    # Translators: The opponent, at a level of the command /play.
    Level.EASY: phrase("easy computer"),
    Level.MEDIUM: phrase("medium computer"),
    Level.HARD: phrase("hard computer"),
}
NO_PING = counted(
    "No ping this time: {n} challenge today has had no answer.",
    "No ping this time: {n} challenges today have had no answer.",
)
# Translators: Of a challenge or a lobby. {when} reads as "in 5 minutes".
EXPIRES = phrase("expires {when}")
CHALLENGES = {  # by whether it names someone, and whether it is a rematch
    (True, False): phrase("**{name}** challenges {whom} to a Code Breaker duel."),
    (True, True): phrase("**{name}** challenges {whom} to a rematch."),
    (False, False): phrase("**{name}** challenges anyone to a Code Breaker duel."),
    (False, True): phrase("**{name}** challenges anyone to a rematch."),
}
INVITATIONS = {  # by whether it is a rematch
    # Translators: {who} mentions one player or several.
    False: phrase("{who}, **{name}** invites you to a round."),
    # Translators: {who} mentions one player or several.
    True: phrase("{who}, **{name}** invites you to a rematch."),
}
LONGEST_THREAD_NAME = 100


def _named(kind: str, names: list[str], say: Language) -> str:
    if len(names) == 2:
        # Translators: Either may be "You" or "Computer", which cannot be inflected. A dash will do.
        names = [say("{first} vs {second}", first=names[0], second=names[1])]
    return titled(kind, names[0], say) if names else kind


def title(game: Game, say: Language) -> str:
    setup = game.match.setup
    kind = say("Rematch") if any(setup.earlier) else say(TITLES[setup.mode])
    if game.venue.is_private and setup.mode is Mode.SOLO:
        return kind
    return _named(kind, [name(game, seat, say) for seat in sides(game)], say)


def _in_thread_name(game: Game) -> list[Seat]:
    return sides(game) or [HOST]


def thread_names(game: Game, say: Language) -> list[str]:
    """A thread's name, and a second without players' names in case AutoMod refuses the first."""
    kind = say(TITLES[game.match.setup.mode])
    names = [plain_name(game, seat, say) for seat in _in_thread_name(game)]
    return [cut(_named(kind, names, say), LONGEST_THREAD_NAME), kind]


def thread_names_a_former_player(game: Game) -> bool:
    return any(is_nameless(game, seat) for seat in _in_thread_name(game))


def terms(game: Game, say: Language) -> str:
    """The game's options, in small print."""
    setup = game.match.setup
    facts = [variant_words(setup.variant, say), say(PACES[setup.pace])]
    if setup.mode.rival == COMPUTER:
        facts.append(say(LEVELS[setup.level]))
    if setup.coach:
        facts.append(say("with a coach"))
    return f"-# {' · '.join(facts)}"


def heading(game: Game, say: Language) -> str:
    return f"### 🎯 {title(game, say)}\n{terms(game, say)}"


def challenge(game: Game, say: Language) -> str:
    words = CHALLENGES[bool(game.invited), any(game.match.setup.earlier)]
    lines = [
        f"🎯 {say(words, name=name(game, HOST, say), whom=f'<@{game.invited}>')}",
        f"{terms(game, say)} · {say(EXPIRES, when=timestamp(game.closes_at))}",
    ]
    if game.invited and not game.participants[GUEST].may_invite:
        lines.append(f"-# {say(NO_PING, n=UNANSWERED_PINGS)}")
    return "\n".join(lines)


def card(game: Game, say: Language) -> str:
    match = game.match
    if match.at_stake:
        lines = [heading(game, say)]
    else:
        lines = [f"### 🎯 {title(game, say)}", verdict(game, say)]
    if match.phase is Phase.GATHERING:
        lines.append(say("Anyone can join."))
    if earlier := sum(match.setup.earlier):
        facts = say("Game {number}", number=earlier + 1), series(game, say)
        lines.append(f"-# {' · '.join(filter(None, facts))}")
    return "\n".join(lines)


def thread_wait(opens_at: Instant, say: Language) -> str:
    # Translators: {when} reads as "in 5 minutes".
    return "⏳ " + say(
        "Discord is slowing new threads here. This game's thread opens {when}.",
        when=timestamp(opens_at),
    )


def lobby(game: Game, say: Language) -> str:
    match, closes = game.match, timestamp(game.closes_at)
    host, *others = (name(game, seat, say) for seat in match.players)
    players = say(
        "**Players** ({joined} of {most}): {names}",
        joined=len(match.players),
        most=MOST_PLAYERS,
        names=", ".join([say("{name} (host)", name=host), *others]),
    )
    # Translators: Start is the button. {when} reads as "in 5 minutes".
    then = say("The host presses Start. The lobby closes {when}.", when=closes)
    return f"{say(AIMS[match.setup.mode])}\n{players}\n-# {then}"


def setting(game: Game, say: Language) -> str:
    """Who has set a secret, and who has yet to."""
    match = game.match
    if game.venue.is_private:
        return say("Set a secret for the computer to crack.")
    lines = [
        "✅ " + say("**{name}** has set a secret", name=name(game, seat, say))
        if seat in match.secrets
        else "⏳ " + say("**{name}**, set your secret", name=name(game, seat, say))
        for seat in match.makers
    ]
    if match.setup.mode.is_race:
        racers = seat_list(game, (board.crackers[0] for board in match.boards), say)
        lines.append(say("**Racers** {names}", names=racers))
    return "\n".join(lines)


def deadline(game: Game, seat: Seat | None = None, *, say: Language) -> str:
    """When the next move is due, for one seat or for everyone."""
    match = game.match
    if match.decided and not match.over:
        return f"-# {sentences(verdict(game, say), say('The rest is for fun, with no clock.'))}"
    due = {each: at for each, at in game.deadlines.items() if seat in (None, each)}
    if not due:
        return ""
    first = timestamp(min(due.values()))
    if game.venue.group:
        # Translators: {when} reads as "in 5 minutes".
        lines = [say("Ends with no result {when} if nobody moves", when=first)]
    elif game.lapses:
        # Translators: The game ends with no result if it is left. {when} reads as "in a day".
        lines = [say("The game expires {when}", when=first)]
    elif seat is None and match.setup.mode.is_two_sided and match.phase is Phase.PLAYING:
        lines = [
            say("{name}'s guess is due {when}", name=name(game, each, say), when=timestamp(at))
            for each, at in due.items()
        ]
    elif len({*due.values()}) > 1:
        lines = [say("Next guess due {when}", when=first)]
    elif match.phase is Phase.SETTING:
        lines = [say("Secret due {when}", when=first)]
    else:
        # Translators: A deadline. {when} reads as "in 5 minutes".
        lines = [say("Guess due {when}", when=first)]
    return "\n".join(f"-# ⏳ {line}" for line in lines)


def _mentions(game: Game, seats: list[Seat]) -> str:
    return " ".join(f"<@{game.participants[seat].user_id}>" for seat in seats)


def warning(game: Game, seats: list[Seat], deadline: Instant, say: Language) -> str:
    who, when = _mentions(game, seats), timestamp(deadline)
    if game.match.phase is Phase.SETTING:
        # Translators: {who} mentions one player or several. {when} reads as "in 5 minutes".
        return "⏳ " + say("{who}, set your secret or the game expires {when}.", who=who, when=when)
    # Translators: {who} mentions one player or several. {when} reads as "in 5 minutes".
    return "⏳ " + say("{who}, make a guess or you forfeit {when}.", who=who, when=when)


def notice(game: Game, occasion: Occasion, seats: list[Seat], say: Language) -> str:
    """A notice's text. It must make sense alone, as it is all that a phone's notification shows."""
    who = _mentions(game, seats)
    match occasion:
        case Occasion.EARLY_WARNING | Occasion.WARNING:
            return warning(game, seats, game.deadlines[seats[0]], say)
        case Occasion.INVITED:
            host = name(game, HOST, say)
            return say(INVITATIONS[any(game.match.setup.earlier)], who=who, name=host)
        case Occasion.JOINED:
            return say("{who}, your round has players. Start it when you are ready.", who=who)
        case Occasion.NEW_HOST:
            return say("{who}, you are now the host. Start the round when you are ready.", who=who)
        case Occasion.CALLED_OFF:
            # Translators: {who} mentions one player or several. The reason follows.
            return sentences(say("{who}, the round is off.", who=who), verdict(game, say))
        case Occasion.ACCEPTED:
            guest = name(game, GUEST, say)
            news = say("{who}, **{name}** accepted your challenge.", who=who, name=guest)
            return sentences(news, say("Set your secret.") * (HOST in game.match.awaited))
        case Occasion.DECLINED:
            guest = name(game, GUEST, say)
            return say("{who}, **{name}** declined your challenge.", who=who, name=guest)
        case Occasion.BEGUN if game.match.setup.mode.is_round:
            # Translators: {who} mentions one player or several.
            return say("{who}, the round has begun. Make your first guess.", who=who)
        case Occasion.BEGUN:
            return say("{who}, both secrets are set. Make your first guess.", who=who)
        case Occasion.RESULT:
            return sentences(say("{who}, your game is over.", who=who), verdict(game, say))
