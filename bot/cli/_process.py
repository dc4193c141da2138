"""The life of the bot's process, from its claim on the database to a clean stop."""

import asyncio
import logging
import ssl
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager

import aiohttp
import click
import discord
from discord import app_commands
from discord.ext import commands

from bot.assembly import open_app
from bot.cli import _first_start
from bot.cli._collector import set_aside_what_stays
from bot.cli._signals import stop_signal
from bot.core.config import Settings, redacted
from bot.core.discord_token import Token
from bot.core.logs import start_logging
from bot.core.problem import Problem
from bot.db.claims import claim
from bot.db.mounts import mount_warning
from bot.gateway.client import Codebreaker
from bot.gateway.true_clock import TrueClock

log = logging.getLogger(__name__)

BAD_TOKEN = (
    "Discord refused {source}. "
    "On the Bot page of Discord's developer portal, press Reset Token and use the new one."
)
GATEWAY_REFUSALS = {
    4004: BAD_TOKEN,
    4010: "Discord refused these shards. Check --shards and --shard-ids.",
    4011: "Discord wants more shards for this many servers. Raise --shards, or leave it out.",
}
# Every release has these, and a different bot that used the token is unlikely to have had them all.
OUR_COMMANDS = frozenset({"daily", "guess", "solve", "privacy"})
NO_ROOT = (2, 18, 19, 20, 21)  # OpenSSL's codes for a chain that ends in no root that it knows


def run_until_stopped(settings: Settings, token: Token, *, new: bool) -> None:
    """Runs the bot until it is signalled to stop, or fails."""
    start_logging(settings, token.text)
    try:
        is_first = _first_start.approve_start(settings, new=new)
        asyncio.run(_until_signalled(_serve(settings, token, is_first=is_first)))
    except (Problem, PermissionError, click.Abort):
        raise
    except Exception:  # through the log, which blanks credentials
        log.exception("Stopped by an unexpected error")
        raise SystemExit(1) from None
    log.info("Stopped")


async def _until_signalled(work: Coroutine[None, None, None]) -> None:
    with stop_signal() as stop:
        serving = asyncio.create_task(work)
        await asyncio.wait([serving, stop], return_when="FIRST_COMPLETED")
        serving.cancel()
        await asyncio.wait([serving])
    if not serving.cancelled():
        serving.result()


async def _serve(settings: Settings, token: Token, *, is_first: bool) -> None:
    if is_first:
        with _explaining_errors(token.source):
            await require_unused_application(settings, token.text)
    clock = TrueClock()
    async with (
        claim(settings.database, settings.served) as claim_lost,
        open_app(settings, clock) as app,
        Codebreaker(app, settings.served) as bot,
    ):
        log.debug("Using the database %s", redacted(settings.database))
        if warning := mount_warning(settings):
            log.warning(warning)
        if settings.metrics:
            from bot.cli._prometheus import serve_metrics

            serve_metrics(bot, *settings.metrics)
        bot.add_listener(set_aside_what_stays, "on_ready")
        # A task of its own, since discord.py swallows a cancellation while it reconnects.
        session = asyncio.create_task(bot.serve(token.text))
        try:
            ended, _ = await asyncio.wait([session, claim_lost], return_when="FIRST_COMPLETED")
            with _explaining_errors(token.source):
                ended.pop().result()
        finally:
            session.cancel()


async def require_unused_application(settings: Settings, token: str) -> None:
    """Refuses to make a new database if Discord already has this bot's commands."""
    async with discord.Client(
        intents=discord.Intents(guilds=True), max_ratelimit_timeout=30
    ) as bare:
        await bare.login(token)
        names = {command.name for command in await app_commands.CommandTree(bare).fetch_commands()}
    # Asked again, since another shard's process may have just made it and sent the commands.
    if names >= OUR_COMMANDS and await _first_start.is_blank(settings.database):
        raise Problem(
            f"{_first_start.missing(settings)}, but Discord shows that this bot has run before. "
            "Start it from its usual folder, or put back a backup with `codebreaker restore FILE`. "
            f"{_first_start.START_AFRESH}"
        )


@contextmanager
def _explaining_errors(source: str) -> Iterator[None]:
    """Turns a failure to reach Discord into a `Problem`. `source` is where the token is set."""
    try:
        yield
    except commands.ExtensionFailed as failure:
        raise failure.original from None  # such as a full disk, which has its own words
    except discord.LoginFailure:
        raise Problem(BAD_TOKEN.format(source=source)) from None
    except discord.ConnectionClosed as closed:
        words = f"Discord closed the connection with code {closed.code}. Start the bot again."
        raise Problem(GATEWAY_REFUSALS.get(closed.code, words).format(source=source)) from None
    except discord.RateLimited as limit:
        raise Problem(
            f"Discord asks for a pause. Try again in {limit.retry_after:.0f} s."
        ) from None
    except discord.HTTPException as error:
        if error.status == 400:
            raise  # our own fault, and its details are needed
        raise Problem(f"Discord answered with error {error.status}. Try again soon.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        why = _distrust(error.certificate_error)
        raise Problem(f"Cannot verify Discord's certificate: {why}") from None
    except discord.GatewayNotFound:  # discord.py's word for any refusal to name the gateway
        raise Problem("Discord answered with an error. Try again soon.") from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError):
        raise Problem("Cannot reach Discord. Check this machine's network.") from None


def _distrust(error: Exception) -> str:
    """Why Discord's certificate was not trusted, and what to do about it."""
    if isinstance(error, ssl.SSLCertVerificationError) and error.verify_code not in NO_ROOT:
        return f"{error.verify_message.rstrip('.')}. Check this machine's clock, and any proxy."
    fix = (
        'Run "Install Certificates.command", in the Python folder under Applications.'
        if sys.platform == "darwin"
        else "Install the ca-certificates package, or set SSL_CERT_FILE to a file of them."
    )
    return f"this Python lacks the root certificates for it. {fix}"
