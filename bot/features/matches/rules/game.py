"""A match with the people in its seats, and its place in Discord."""

from msgspec import Struct
from msgspec.structs import replace

from bot.core.outages import Outage
from bot.core.time import Instant
from bot.features.accounts.rules.players import Caller
from bot.features.matches.rules.deadlines import Deadlines
from bot.features.matches.rules.setup import GUEST, Mode, Seat
from bot.features.matches.rules.state import Match, MoveKind, Phase
from bot.features.pegs.rules.drafts import Draft


class Participant(Struct, frozen=True):
    """The person in one seat of a game."""

    user_id: int | None  # None once they have deleted their data
    name: str | None = None
    draft: Draft = ()  # it may be a secret, so a button's id must never hold it
    rating: tuple[int, int] | None = None  # before and after, if the game was rated
    unlisted: bool = False  # hidden, or barred in its server: no rating or tally of theirs shows
    used_at: Instant = 0  # when they last touched their board or its picker
    drafted_on: int = 0  # the guesses that their board had when the draft last changed
    suggested: bool = False  # the draft is the coach's
    record: tuple[int, int] | None = None  # won and drawn: against this rival, or in a series
    may_invite: bool = False  # they were asked to this game, and may be pinged for it
    mentions: bool = True  # their setting: whether a match's notices may ping them


class Group(Struct, frozen=True):
    """What a card needs to know of a place where the bot is not a member."""

    language: str  # fixed, or the card would change language with each person who pressed it
    outer_server_id: int | None  # for a link to the card


class Venue(Struct, frozen=True):
    """Where a game is shown: a thread in a server, one card in a group, or one private message."""

    guild_id: int | None  # None unless it has a thread, even if it was asked for in a server
    channel_id: int
    thread_id: int | None = None  # in a group, which has none, the id of the series' first card
    number: int = 1  # which game of its series this is; in a thread, only the first has a card
    card_id: int | None = None
    board_id: int | None = None
    moves_shown: int = 0  # how many of the moves its public messages show
    names_removed: int = 0  # how many deleted players' names have been taken off those messages
    needs_restore_check: bool = False  # it may have ended after the backup that was restored
    group: Group | None = None

    @classmethod
    def private(cls, channel_id: int) -> "Venue":
        return cls(None, channel_id)

    @property
    def is_private(self) -> bool:
        """Whether only its player sees the game. They can then reach it from anywhere."""
        return self.guild_id is None and self.group is None

    @property
    def only_a_press_redraws(self) -> bool:
        """Whether the bot can reach its message only by answering a press, and can ping nobody."""
        return self.guild_id is None

    def is_group_of(self, who: Caller) -> bool:
        """Whether it is a card in the group that the caller is in."""
        return self.group is not None and who.place.channel_id == self.channel_id

    def has_in_it(self, who: Caller) -> bool:
        """Whether the caller is in the server or the group that sees it."""
        is_their_server = self.guild_id is not None and who.guild_id == self.guild_id
        return is_their_server or self.is_group_of(who)


class Game(Struct, frozen=True):
    match_id: int
    match: Match
    participants: tuple[Participant, ...]  # by seat
    venue: Venue
    outages: tuple[Outage, ...] = ()  # the bot's, since the match opened; empty once decided

    @property
    def is_challenge(self) -> bool:
        """Whether it is a duel that has yet to be accepted."""
        return self.match.setup.mode is Mode.DUEL and self.match.phase is Phase.GATHERING

    @property
    def invited(self) -> int | None:
        """The user whom a challenge names. None if it is open to anyone, or no challenge."""
        return (
            self.participants[GUEST].user_id
            if self.is_challenge and self.participants[1:]
            else None
        )

    @property
    def invitees(self) -> tuple[Seat, ...]:
        """The seats of those who are invited, and have neither joined nor declined."""
        answered = {move.seat for move in self.match.made(MoveKind.JOIN, MoveKind.LEAVE)}
        asked = range(len(self.participants)) if self.match.phase is Phase.GATHERING else ()
        return tuple(seat for seat in asked if seat not in answered)

    def clocks(self, now: Instant) -> Deadlines:
        can_warn = not self.venue.only_a_press_redraws
        return Deadlines(self.match, self.outages, now, can_warn)

    @property
    def lapses(self) -> bool:
        return self.clocks(0).lapses

    @property
    def deadlines(self) -> dict[Seat, Instant]:
        """When each awaited player's time runs out."""
        return self.clocks(self._last_outage_end).by_seat()

    @property
    def closes_at(self) -> Instant:
        """When a challenge or a lobby expires."""
        return self.clocks(self._last_outage_end).expiry()

    @property
    def _last_outage_end(self) -> Instant:
        return max((outage.end for outage in self.outages), default=0)

    @property
    def deleted_players(self) -> int:
        return sum(participant.user_id is None for participant in self.participants)

    def with_match(self, match: Match) -> "Game":
        return replace(self, match=match)

    def without_drafts(self) -> "Game":
        return replace(self, participants=tuple(replace(p, draft=()) for p in self.participants))

    def used_by(self, user_id: int, now: Instant) -> "Game":
        """The game, noting that this player has just used their board."""
        participants = (
            replace(s, used_at=now) if s.user_id == user_id else s for s in self.participants
        )
        return replace(self, participants=tuple(participants))

    def is_accessible_to(self, who: Caller) -> bool:
        """Whether the caller may see or act on it from where they are.

        Anyone may where it is shown. Its players also may elsewhere, but not from another server.
        """
        is_own = self.seat_of(who.user_id) < len(self.participants)
        is_between_servers = bool(self.venue.guild_id and who.guild_id)
        return self.venue.has_in_it(who) or (is_own and not is_between_servers)

    def is_playing(self, user_id: int) -> bool:
        """Whether they have joined, and have not left, resigned or run out of time."""
        seat = self.seat_of(user_id)
        return seat in self.match.players and seat not in self.match.forfeits

    def counts_towards_limit(self, user_id: int) -> bool:
        """Whether it is one of their open games. A racer who has finished is let off."""
        match, seat = self.match, self.seat_of(user_id)
        done = (
            match.setup.mode.is_race and match.phase is Phase.PLAYING and seat not in match.awaited
        )
        return self.is_playing(user_id) and not done

    def seat_of(self, user_id: int) -> Seat:
        """Their seat, or else the next free one."""
        seats = (
            seat
            for seat, participant in enumerate(self.participants)
            if participant.user_id == user_id
        )
        return next(seats, len(self.participants))
