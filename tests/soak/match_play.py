"""A simulated player at Code Breaker. They peek at the database for the state and the secret."""

import json
import re
from copy import deepcopy
from dataclasses import dataclass

from bot.gateway.true_clock import A_STEP
from tests.loopback import walk
from tests.loopback.payloads import words_of
from tests.recount import HOUR
from tests.soak.rig import accepted, control
from tests.tiles import codes_in

MOVE = """SELECT 1 FROM moves JOIN seats USING (match_id, seat) JOIN matches USING (match_id)
          WHERE user_id = ? AND ? IN (match_id, thread_id) AND ? LIKE '%' || action || '%'"""
COMPUTER = -1
COLOURS = "ROYGBP"


@dataclass
class Table:
    """A stored match, read without the bot's own code."""

    row: dict
    setup: dict
    seats: list
    moves: list

    @classmethod
    def read(cls, rig, row):
        seats, moves = (
            rig.rows(f"SELECT * FROM {table} WHERE match_id = ? ORDER BY 2", row["match_id"])
            for table in ("seats", "moves")
        )
        return cls(row, json.loads(row["setup"]), seats, moves)

    @classmethod
    def where(cls, rig, condition, *args):
        with rig.snapshot():
            rows = rig.rows(f"SELECT * FROM matches WHERE {condition}", *args)
            return [cls.read(rig, row) for row in rows]

    @property
    def mode(self):
        return self.setup["mode"]

    @property
    def secrets(self):
        return {move["seat"]: move["code"] for move in self.made("secret")}

    @property
    def makers(self):
        return {"duel": [0, 1], "versus": [0], "hosted": [0]}.get(self.mode, [])

    @property
    def has_secrets(self):
        """One that was decided early keeps a secret for whoever is finishing."""
        return self.row["is_open"] or (self.made("decided") and not self.made("resign"))

    @property
    def ended_at(self):
        return (self.made("decided") or self.moves)[-1]["made_at"]

    def made(self, *actions, seat=None):
        return [m for m in self.moves if m["action"] in actions and seat in (None, m["seat"])]

    def seat_of(self, user):
        return next((seat["seat"] for seat in self.seats if seat["user_id"] == user), None)


async def open_game(me):
    mode = me.dice.choice(["duel"] * 4 + ["race", "coop", "hosted", "versus", "solo"])
    options = {"pace": me.dice.choice(["live", "relaxed"] * 3 + ["slow"])}
    threads = me.discord.threads(me.town.guild)[-4:]
    if threads and me.dice.random() < 0.2:
        options["where"] = me.dice.choice(threads)["id"]
    elif me.dice.random() < 0.3:
        options["where"] = me.town.group
    if me.dice.random() < 0.2:
        options |= {"variant": "custom", "guesses": 4, "pegs": 4, "colours": 6}
    if mode == "duel":
        rival = me.dice.choice([other for other in me.town.people if other is not me])
        reply = await me.slash("duel", **options, **me.dice.choice([{}, {"opponent": rival.user}]))
    elif mode in ("versus", "solo"):
        level, coach = me.dice.choice(["easy", "medium", "hard"]), me.dice.random() < 0.3
        options |= me.dice.choice([{}, {"private": True}, {"where": me.discord.dm(me.user)}])
        reply = await me.slash("play", **options, solo=mode == "solo", level=level, coach=coach)
    else:
        reply = await me.slash("round", **options, mode=mode)
    opened = """SELECT 1 FROM moves JOIN seats USING (match_id, seat) JOIN matches USING (match_id)
                WHERE user_id = ? AND place = 0 AND made_at >= ?"""
    since = int(reply.created_at * 1000) - A_STEP  # a corrected clock may lag by that much
    me.ledger.promise(reply, "game opened", opened, me.user, since)


async def rematch(me):
    threads = me.discord.threads(me.town.guild)[-4:]
    places = [me.town.group, *(thread["id"] for thread in threads)]
    if results := [m for place in places for m in me.rig.showing(place, "match.rematch")[-1:]]:
        result = me.dice.choice(results)
        reply = await me.press(result, "match.rematch")
        joined = f"{MOVE.replace('thread_id', 'thread_id, channel_id')} AND number > 1"
        me.ledger.promise(reply, "rematch", joined, me.user, int(result["channel_id"]), "join")


def next_move(me):
    """Something to do in one of the server's open games, or None."""
    in_reach = """COALESCE(guild_id, ?1) = ?1 AND (is_open = 1 OR match_id IN (
                      SELECT match_id FROM moves WHERE action = 'decided' AND made_at > ?2))"""
    tables = Table.where(me.rig, in_reach, int(me.town.guild), me.rig.now() - 6 * HOUR)
    me.dice.shuffle(tables)
    # Some games are forgotten, so that their clocks run out.
    minded = (table for table in tables if (table.row["match_id"] + me.user) % 9)
    return next(filter(None, (_move_at(me, table) for table in minded)), None)


def _move_at(me, table):
    seat, joined = table.seat_of(me.user), len(table.made("join")) - len(table.made("leave"))
    is_on_a_card = table.row["group_language"]
    if is_on_a_card and table.row["channel_id"] != int(me.town.group):
        return None
    if not table.made("start"):
        if seat is None and table.mode == "duel" and len(table.seats) > 1:
            return None
        if seat is None or not table.made("join", seat=seat):
            return _press(me, table, "join") if joined < 3 else None
        if seat == 0 and joined > 1:
            return _press(me, table, "start")
        return _press(me, table, "leave") if me.dice.random() < 0.03 else None
    if seat is None or not table.made("join", seat=seat):
        return None
    if table.row["guild_id"] is None and not is_on_a_card:
        return _play_privately(me, table)
    if not table.row["thread_id"]:
        return None
    if unset := [maker for maker in table.makers if maker not in table.secrets]:
        return _send(me, table, "secret", _any_code(me)) if seat in unset else None

    maker = {"duel": 1 - seat, "hosted": 0}.get(table.mode, COMPUTER)
    made = [m["code"] for m in table.made("guess", seat=None if table.mode == "coop" else seat)]
    secret, gone = table.secrets[maker], table.made("resign", "time_out", "leave", seat=seat)
    if maker == seat or gone or secret in made or len(made) >= table.setup["variant"]["guesses"]:
        return None
    if me.dice.random() < 0.03:
        return _resign(me, table)
    return _send(me, table, "guess", secret if me.dice.random() < 0.4 else _any_code(me))


async def _play_privately(me, table):
    """Finds the board again by /games."""
    match_id, listing = table.row["match_id"], await me.slash("games")
    if not (accepted(listing) and control(listing.message, name := f"match.board:{match_id}")):
        return
    board = await me.press(listing.message, name)
    if accepted(board) and control(board.message, "match.random"):
        reply = await me.press(board.message, "match.random")
        me.ledger.promise(reply, "private secret", MOVE, me.user, match_id, "secret")
    elif accepted(board) and control(board.message, "match.picker"):
        code = table.secrets[COMPUTER] if me.dice.random() < 0.4 else _any_code(me)
        reply = await _pick(me, table, await me.press(board.message, "match.picker"), code)
        if reply and reply.message and not _is_held(reply.message):
            stored = f"{MOVE} AND code = ?"
            me.ledger.promise(reply, "private guess", stored, me.user, match_id, "guess", code)


def _any_code(me):
    return "".join(me.dice.choices("012345", k=4))


def _offering(me, table, name):
    where = (table.row["guild_id"] and table.row["thread_id"]) or table.row["channel_id"]
    return next(reversed(me.rig.showing(where, name)), None)


async def _press(me, table, action):
    match_id = table.row["match_id"]
    if message := _offering(me, table, name := f"match.{action}:{match_id}"):
        stored = {"leave": "leave withdraw decline"}.get(action, action)
        me.ledger.promise(await me.press(message, name), action, MOVE, me.user, match_id, stored)


async def _resign(me, table):
    match_id = table.row["match_id"]
    if board := _offering(me, table, name := f"match.resign:{match_id}"):
        asked = await me.press(board, name)
        if asked.message and control(asked.message, "match.decide_resign"):
            reply = await me.press(asked.message, "match.decide_resign")
            me.ledger.promise(reply, "resignation", MOVE, me.user, match_id, "resign withdraw")


async def _send(me, table, action, code):
    thread, is_secret = table.row["thread_id"], action == "secret"
    picker = f"match.picker:{table.row['match_id']}:{is_secret:d}"
    if table.row["group_language"]:  # a stale card lacks the button, and any press mends that
        if not (card := _offering(me, table, picker)):
            await _refresh(me, table)
            return
        reply = await _pick(me, table, await me.press(card, picker), code)
    elif me.dice.random() < 0.25 and (board := _offering(me, table, picker)):
        reply = await _pick(me, table, await me.press(board, picker), code)
    else:
        typed = "".join(COLOURS[int(peg)] for peg in code)
        reply = await me.slash(action, where=str(thread), code=typed)
    if reply and reply.message and not _is_held(reply.message):
        stored = f"{MOVE.replace('thread_id', 'thread_id, channel_id')} AND code = ?"  # or private
        me.ledger.promise(reply, action, stored, me.user, thread, action, code)


async def _refresh(me, table):
    if card := me.discord.messages.get(str(table.row["card_id"])):
        await me.discord.press(card, f"match.board:{table.row['match_id']}", me.user)
        me.ledger.counts["happened: stale cards"] += 1


def _is_held(message):
    """By the coach, or because the picker was out of date."""
    return "⚠️" in words_of(message)


def shown_by(picker):
    """The pegs that it offers to submit, and the number of the guess, or None for a secret."""
    words = words_of(picker)
    number = re.search(r"### Guess (\d+)", words)
    code = "".join(str(COLOURS.index(peg)) for peg in codes_in(words)[-1])
    return code, number and int(number[1])


async def _pick(me, table, reply, code):
    """Taps the code in and submits it, unless an earlier draft or a lost answer gets in the way."""
    if not accepted(reply):
        return None
    picker = reply.message
    stale = await _tap_in(me, picker, _any_code(me)) if me.dice.random() < 0.6 else None
    ready = await _tap_in(me, picker, code)
    if stale and ready and shown_by(stale)[0] != code:
        await _press_stale(me, table, stale)
    return ready and await me.press(ready, "match.submit")


async def _tap_in(me, picker, code):
    """Gives a copy of the picker as it then stands, if it is ready to submit."""
    pick = control(picker, "match.pick").rpartition(":")[0]
    for tap in [pick.replace("pick", "undo")] * len(code) + [f"{pick}:{peg}" for peg in code]:
        if not accepted(await me.discord.press(picker, tap)):
            return None
    submit = control(picker, "match.submit")
    [submit] = (part for part in walk(picker["components"]) if part.get("custom_id") == submit)
    is_ready = not submit.get("disabled") and shown_by(picker)[0] == code
    return deepcopy(picker) if is_ready else None


async def _press_stale(me, table, picker):
    """Its Submit shows other pegs than those picked since, so it must send nothing."""
    sent = """SELECT COUNT(*) FROM moves JOIN seats USING (match_id, seat)
              WHERE user_id = ? AND match_id = ? AND code != ''"""
    before = me.rig.value(sent, me.user, table.row["match_id"])
    if accepted(await me.press(picker, "match.submit")):
        me.ledger.counts["happened: stale presses"] += 1
    after = me.rig.value(sent, me.user, table.row["match_id"])
    me.ledger.require(after <= before, f"A stale Submit was played in {table.row['match_id']}")
