"""Reviews and exports, of which each player may have one under way, and which hold up nobody."""

import asyncio
import json
from random import Random

from bot.core.refusal import Denied, Refusal
from tests.refusals import explain
from tests.soak.match_play import Table
from tests.soak.rig import PATIENCE_S, accepted, control

PRESSES = 3  # of Review, by someone impatient
HOGS, BYSTANDER = range(50, 54), 60
VAST = {"pegs": 6, "colours": 9, "guesses": 8}


async def review(me):
    """Of any of their latest games, as an old button might ask for one that is still going."""
    theirs = """match_id IN (
                    SELECT match_id FROM seats WHERE user_id = ? ORDER BY used_at DESC LIMIT 4)"""
    tables, listing = Table.where(me.rig, theirs, me.user), await me.slash("games")
    if not (tables and accepted(listing)):
        return
    match_id = me.dice.choice(tables).row["match_id"]
    presses = (me.press(listing.message, f"match.review:{match_id}") for _ in range(PRESSES))
    for reply in await asyncio.gather(*presses):
        if accepted(reply) and control(reply.message, "match.review_page"):
            me.ledger.counts["checked: reviews"] += 1
            me.ledger.require(reply.ephemeral, f"A review of {match_id} was public")
            for table in Table.where(me.rig, "match_id = ?", match_id):
                me.ledger.require(_may_review(table, me.user), f"{match_id} was reviewed early")


def _may_review(table, user):
    seat, most = table.seat_of(user), table.setup["variant"]["guesses"]
    guesses = [move["code"] for move in table.made("guess")]
    is_done = {*table.secrets.values()} & {*guesses} or len(guesses) >= most
    return not table.row["is_open"] or is_done or table.made("resign", "time_out", seat=seat)


async def export(me):
    if not accepted(privacy := await me.slash("privacy")):
        return
    locks = "SELECT COUNT(*) FROM attempts JOIN puzzles USING (puzzle_id) WHERE user_id = ?"
    stored = me.rig.value(f"{locks} AND kind <> 'rush'", me.user)  # which may expire meanwhile
    if not accepted(reply := await me.press(privacy.message, "privacy.export")):
        return
    [file] = reply.message["attachments"]
    data = json.loads(me.discord.messages.cdn[file["id"]])
    me.ledger.counts["checked: exports"] += 1
    me.ledger.require(reply.ephemeral and data["user_id"] == str(me.user), "An export went astray")
    exported = sum(lock["kind"] != "rush" for lock in data["locks"])
    me.ledger.require(exported >= stored, f"An export has {exported} of {stored} locks")


async def lose_a_vast_game(discord, user):
    """Its guesses tell little, which leaves a review the most to search. Gives what has Review."""
    dm, rng = discord.dm(user), Random(user)
    board = (await discord.slash("play", user=user, where=dm, **VAST)).message
    await discord.click(board, "Random")
    for symbol in rng.sample("123456789", VAST["guesses"]):
        await discord.slash("guess", user=user, where=dm, code=symbol * 5 + "1")
    return (await discord.slash("games", user=user, where=dm)).message


async def hog_the_bot(discord, ledger):
    """Judged by the order of the answers, since their times vary with the machine."""
    discord.patience_s = PATIENCE_S
    boards = [await lose_a_vast_game(discord, hog) for hog in HOGS]
    privacy = [(await discord.slash("privacy", user=hog)).message for hog in HOGS]

    async def is_last_hog_refused():
        """The last that still waits: on PostgreSQL they need not queue in the order of pressing."""
        waiting = [page for page, press in zip(privacy, presses, strict=False) if not press.done()]
        reply = await discord.click((waiting or privacy)[-1], "Export")
        return explain(Refusal(Denied.STILL_THINKING)) in reply.text

    presses = [asyncio.create_task(discord.click(board, "Review")) for board in boards * PRESSES]
    await asyncio.wait(presses, return_when=asyncio.FIRST_COMPLETED)  # the rest are now queued
    require = ledger.require
    require(await is_last_hog_refused(), "One player had two heavy tasks at once")
    lock = await discord.slash("practice", user=BYSTANDER, tier="easy")
    require(accepted(lock) and await is_last_hog_refused(), "/practice waited for others' reviews")
    require(all(map(accepted, await asyncio.gather(*presses))), "A vast board got no review")
    ledger.counts["faults: reviews of vast boards"] += len(presses)
