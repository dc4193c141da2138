"""The slash commands that start a game of Code Breaker, set a secret, and list one's games."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.language import phrase
from bot.core.refusal import Refusal
from bot.core.themes import Theme
from bot.features.matches.rules.game import Group, Venue
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.rules.setup import Mode, Pace, Setup
from bot.features.matches.service import finding, lobbies, matches
from bot.features.pegs.rules.strategies import Level
from bot.features.pegs.rules.variants import VARIANTS, choose_variant
from bot.gateway import permissions
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import Reply, answering
from cogs.accounts.options import choices, needs_company
from cogs.matches import private
from cogs.matches.listing import games_screen
from cogs.matches.lobby import announce, check_may_start
from cogs.matches.play import type_secret

DESCRIPTIONS = {
    "variant": phrase("Classic if left out"),
    "guesses": phrase("8, 10 or 12 in classic; 4 to 15 in custom"),
    "pace": phrase("Live is five minutes a move, relaxed a day, and slow three days"),
    "theme": phrase("The look of the board"),
    "pegs": phrase("For a custom game: 3 to 6"),
    "colours": phrase("For a custom game: 4 to 9"),
    "repeats": phrase("For a custom game: whether a colour may come twice"),
}
CHOICES = {"variant": choices(VARIANTS), "pace": choices(Pace), "theme": choices(Theme)}
COACH = phrase("Get advice as you play. The game then counts on no leaderboard")


async def open_game(reply: Reply, mode: Mode, opponent_id: int | None = None) -> None:
    """Opens the game that a command asks for: in a thread, on a group's card, or in private."""
    setup, place = await _setup(reply, mode), reply.who.place
    last_id = await matches.in_thread(reply.app, place.channel_id) if place.is_thread else None
    is_text_channel = isinstance(reply.interaction.channel, discord.TextChannel)
    has_threads = reply.who.guild_id and (last_id or is_text_channel)
    if mode.is_against_computer and (reply.interaction.namespace.private or not has_threads):
        await private.start(reply, setup)
        return
    if place.is_group:
        check_may_start(reply)
        group = Group((await reply.server_language()).code, place.outer_server_id)
        venue = Venue(None, place.channel_id, group=group)
    else:
        venue = await _venue_in_server(reply, mode, last_id, has_threads=bool(has_threads))
    await announce(reply, await lobbies.open_game(reply.app, reply.who, setup, venue, opponent_id))


async def _venue_in_server(
    reply: Reply, mode: Mode, last_id: int | None, *, has_threads: bool
) -> Venue:
    """Where a game goes, once all is allowed. `last_id` is the newest game of this thread."""
    guild, place = reply.guild, reply.who.place
    if not has_threads:
        raise Refusal(MatchFault.NO_THREADS_HERE)
    check_may_start(reply)
    venue = Venue(guild.id, place.channel_id)
    if last_id:
        last = await matches.look(reply.app, reply.who, last_id)
        venue = Venue(guild.id, last.venue.channel_id, place.channel_id)
        if last.match.at_stake:  # so the new game gets a card and a thread of its own
            if (channel := guild.get_channel(venue.channel_id)) is None:
                raise Refusal(MatchFault.NO_THREADS_HERE)
            _check_bot_permissions(reply, channel.permissions_for(guild.me), mode)
    else:
        _check_bot_permissions(reply, reply.interaction.app_permissions, mode)
    return venue


def _check_bot_permissions(reply: Reply, allowed: discord.Permissions, mode: Mode) -> None:
    if missing := permissions.missing(allowed):
        names = reply.say.listed(map(reply.say, missing))
        if mode.is_against_computer:
            raise Refusal(MatchFault.CANNOT_PLAY_IN_PUBLIC, names=names)
        raise Refusal(MatchFault.MISSING_PERMISSIONS, names=names)


async def _setup(reply: Reply, mode: Mode) -> Setup:
    """Reads the options that `/duel`, `/round` and `/play` share."""
    options = reply.interaction.namespace
    variant = choose_variant(
        options.variant,
        guesses=options.guesses,
        pegs=options.pegs,
        colours=options.colours,
        repeats=options.repeats,
        language=reply.say,
    )
    return Setup(
        mode,
        variant,
        # A round is live unless asked, because one idle racer holds up everyone's result.
        Pace(options.pace or (Pace.LIVE if mode.is_round else Pace.RELAXED)),
        Theme(options.theme or await lobbies.theme_of(reply.app, reply.who.user_id)),
        Level(options.level or Level.MEDIUM),
        bool(options.coach),
    )


class Breaker(commands.Cog):
    @app_commands.command()
    @needs_company
    @app_commands.describe(opponent="Whom to challenge (anyone may accept if left out)")
    @app_commands.describe(**DESCRIPTIONS)
    @app_commands.choices(**CHOICES)
    async def duel(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        variant: str | None = None,
        pace: str | None = None,
        theme: str | None = None,
        guesses: int | None = None,
        pegs: int | None = None,
        colours: int | None = None,
        repeats: bool | None = None,
    ) -> None:
        """Challenge someone to Code Breaker: crack each other's secret."""
        async with answering(interaction) as reply:
            if opponent and opponent == reply.bot.user:
                await open_game(reply, Mode.VERSUS)
            elif opponent and opponent.bot:
                raise Refusal(MatchFault.DUEL_WITH_BOT)
            else:
                await open_game(reply, Mode.DUEL, opponent.id if opponent else None)

    @app_commands.command()
    @needs_company
    @app_commands.describe(mode="Race (if left out), co-op, or race for your secret", coach=COACH)
    @app_commands.choices(mode=choices(mode for mode in Mode if mode.is_round))
    @app_commands.describe(**DESCRIPTIONS)
    @app_commands.choices(**CHOICES)
    async def round(
        self,
        interaction: Interaction,
        mode: str = Mode.RACE,
        variant: str | None = None,
        pace: str | None = None,
        coach: bool = False,
        theme: str | None = None,
        guesses: int | None = None,
        pegs: int | None = None,
        colours: int | None = None,
        repeats: bool | None = None,
    ) -> None:
        """Play Code Breaker with up to 25 people."""
        async with answering(interaction) as reply:
            await open_game(reply, Mode(mode))

    @app_commands.command()
    @app_commands.describe(
        level="Medium if left out",
        solo="Only crack its secret, and set none",
        coach=COACH,
        private="Play on a board that only you see, with no thread",
    )
    @app_commands.choices(level=choices(Level))
    @app_commands.describe(**DESCRIPTIONS)
    @app_commands.choices(**CHOICES)
    async def play(
        self,
        interaction: Interaction,
        level: str | None = None,
        private: bool = False,
        solo: bool = False,
        coach: bool = False,
        variant: str | None = None,
        pace: str | None = None,
        theme: str | None = None,
        guesses: int | None = None,
        pegs: int | None = None,
        colours: int | None = None,
        repeats: bool | None = None,
    ) -> None:
        """Play Code Breaker against the computer."""
        async with answering(interaction) as reply:
            await open_game(reply, Mode.SOLO if solo else Mode.VERSUS)

    @app_commands.command()
    @app_commands.describe(code="Colours, such as RBRY")
    async def secret(self, interaction: Interaction, code: str) -> None:
        """Set your secret for Code Breaker. Only you see it."""
        async with answering(interaction) as reply:
            match_id = await finding.awaiting_secret(reply.app, reply.who)
            await type_secret(reply, match_id, code)

    @app_commands.command()
    async def games(self, interaction: Interaction) -> None:
        """List your open and recent games of Code Breaker."""
        async with answering(interaction) as reply:
            await reply.private(await games_screen(reply))


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Breaker())
