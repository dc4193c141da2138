"""A player, and the choices that are theirs."""

from enum import Enum, auto
from zoneinfo import ZoneInfo

from msgspec import Struct, field

from bot.core.days import Day
from bot.core.language import ENGLISH, Language, language_for
from bot.core.refusal import Denied
from bot.core.themes import DEFAULT_THEME, Theme
from bot.core.time import DAY, Instant
from bot.core.zones import load_zone

ZONE_CHANGE_EVERY = 7 * DAY
BEGINNERS_SOLVES = 3  # after this many locks, a player is no longer a beginner
GROUP_MEMORY = 30 * DAY  # how long a group's players and games are kept after their last move


class PlayerFault(Enum):
    ZONE_CHANGED_LATELY = auto()
    ZONE_SKIPS_A_DAY = auto()
    HIDDEN = auto()
    STRANGER = auto()
    ASKED_IN_A_DM = auto()


class Place(Struct, frozen=True):
    """Where in Discord a command was used."""

    channel_id: int = 0  # in a thread, the thread's id
    is_thread: bool = False
    # Others are here, but the bot is not a member: a group DM, a DM between two people, or a
    # channel of a server without the bot. It can answer there, and do nothing else.
    is_group: bool = False
    outer_server_id: int | None = None  # the server of such a channel, for making links

    @property
    def why_no_server(self) -> Denied:
        """The reason to give here for refusing what needs a server with the bot in it."""
        return Denied.BOT_NOT_ADDED if self.outer_server_id else Denied.SERVER_ONLY


class Caller(Struct, frozen=True):
    """Who used a command or a control, and where."""

    user_id: int
    name: str
    guild_id: int | None  # None unless the bot is a member of the server
    locale: str | None = None  # the language of their Discord
    language: Language = ENGLISH  # in which they read and type
    role_ids: frozenset[int] | None = None  # in that server, if Discord has said
    place: Place = field(default_factory=Place)

    @property
    def has_company(self) -> bool:
        """Whether others are here: in a server or a group, and not in the DM with the bot."""
        return bool(self.guild_id) or self.place.is_group


class Player(Struct, frozen=True):
    user_id: int
    zone_name: str | None = None
    zone_changed_at: Instant | None = None
    chosen_theme: Theme | None = None
    hidden: bool = False
    reminder_hour: int | None = None
    reminder_set_at: Instant = 0
    reminded_day: Day = 0
    dm_channel_id: int | None = None
    dms_closed: bool = False  # their reminder was turned off because a DM could not be sent
    zone_chosen: bool = False
    zone_guild_id: int | None = None  # the server whose zone they follow until they choose
    zone_accepted: bool = False  # they have confirmed the zone that they follow
    wheels: bool = False  # they enter a lock's code with menus, and not the keypad
    mentions: bool = True  # for news of their games; challenges and warnings ping regardless
    chosen_language: str | None = None
    locale: str | None = None  # the language of their Discord, as last seen
    first_solves: int = 0  # locks solved, counted only while they are a beginner

    @property
    def is_beginner(self) -> bool:
        return self.first_solves < BEGINNERS_SOLVES

    @property
    def language(self) -> Language:
        return language_for(self.chosen_language, self.locale)

    @property
    def zone(self) -> ZoneInfo:
        return load_zone(self.zone_name or "UTC")

    @property
    def theme(self) -> Theme:
        return self.chosen_theme or DEFAULT_THEME


class Member(Struct, frozen=True):
    """A player, as one server knows them."""

    name: str
    played_at: Instant
    barred: bool  # an admin keeps them off its leaderboards
    left_at: Instant | None = None


class GroupMember(Struct, frozen=True):
    """A player who has played in a place where the bot is not a member."""

    player: Player
    name: str
    joined_at: Instant
