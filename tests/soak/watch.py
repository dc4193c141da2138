"""Reads each public message as it is sent or edited, for doubles, leaks and stray pings."""

import re
from collections import defaultdict

from bot.features.pegs.rules.variants import VARIANTS
from bot.features.pegs.text.codes import letters, pegs
from tests.loopback import text_of
from tests.loopback.payloads import invites_in
from tests.soak.match_play import COMPUTER, Table
from tests.soak.rig import control, controls, is_notice, is_warning

PRIVATE_CONTROLS = (
    "lock.unlock",
    "lock.note",
    "guess.board:lock",
    "lock.walkthrough",
    "lock.more",
    "match.submit",
    "match.again",
    "rush.skip",
    "made.another",
    "pegs.submit",
    "privacy.decide",
)


class Watch:
    def __init__(self, rig, ledger, towns):
        self.sent = defaultdict(list)  # the ids of messages, by what they are
        self.is_restored = False  # after which only what Discord still shows is known
        self._rig, self._ledger = rig, ledger
        self._towns = {town.guild: town for town in towns}
        self._threads = defaultdict(set)  # by match
        rig.discord.messages.watchers.append(self._read)

    def _read(self, message, body):
        if not message["components"]:
            return
        channel = self._rig.discord.channels[message["channel_id"]]
        town = self._towns.get(channel.get("guild_id"))
        name = self._name(message, channel, town)
        if name and not message["edited_timestamp"]:
            self._note(name, message, town)
        self._check_pings(message, body, name, town)
        leaked = [name for name in PRIVATE_CONTROLS if control(message, name)]
        self._ledger.require(not leaked, f"A private screen was public: {leaked}")
        is_in_forum = town and town.forum and channel.get("parent_id") == town.forum
        self._ledger.counts["sent: in a forum"] += bool(
            is_in_forum and not message["edited_timestamp"]
        )
        if "thread_metadata" in channel and not is_in_forum:
            self._check_thread(message)
        elif not self._rig.discord.has_bot(channel):
            self._check_secrets(message, "card_id = ?", int(message["id"]))
        else:
            self._check_codes(message)

    def _name(self, message, channel, town):
        """What makes it the same message as another, if it may go only once."""
        if not self._rig.discord.has_bot(channel):
            return None  # only replies go there, and they cannot be found again
        if control(message, "lock.play:0"):
            return None  # the welcome
        if town and len(controls(message)) == 1 and re.search("🔓\n-# |^🎯", text_of(message)):
            is_a_reply = "interaction_metadata" in message  # which the bot may be unable to find
            return None if is_a_reply else ("share", channel["id"], message["components"][0]["id"])
        if play := control(message, "lock.play"):
            day = int(play.split(":")[1])
            if town:
                return "post", town.guild, day
            # Someone who deletes their data and asks again is a stranger, owed their own.
            life = self._ledger.deletions[int(channel["recipients"][0]["id"])]
            return "reminder", channel["id"], day, *[life] * bool(life)
        mark = message["components"][0]["id"]
        if play := control(message, "challenge.play"):
            return "challenge", play
        if again := control(message, "rush.again"):
            return "rush result", int(again.split(":")[1])
        if message["content"].startswith("⚡"):
            return "rush call", control(message, "rush.play")
        if is_notice(message):
            return "warning" if is_warning(message) else "notice", channel["id"], mark
        if rematch := control(message, "match.rematch"):
            return "result", int(rematch.split(":")[1])
        return ("card or board", channel["id"], mark) if mark > 1 else None

    def _note(self, name, message, town):
        standing = [earlier for earlier in self.sent[name] if earlier in self._rig.discord.messages]
        self._ledger.require(not standing, f"Sent twice: {name}: {text_of(message)[:60]!r}")
        if name[0] == "notice" and not self.is_restored:
            self._check_notice(name, message)
        self._ledger.counts[f"sent: {name[0]}"] += 1
        self.sent[name].append(message["id"])
        if name[0] == "post":
            self._ledger.counts["sent: podiums"] += text_of(message).count("👑")
            due_at = town.earliest_post(name[2])
            self._ledger.require(self._rig.now() >= due_at, f"Sent early: {name}")

    def _check_notice(self, name, message):
        self._ledger.require(not self.sent[name], f"Told again: {message['content']}")
        seated = """SELECT user_id FROM seats JOIN matches USING (match_id)
                    WHERE ? IN (thread_id, channel_id) AND setup NOT LIKE '%"versus"%'"""
        players = self._rig.column(seated, int(message["channel_id"]))
        strangers = {int(user["id"]) for user in message["mentions"]} - {*players}
        self._ledger.require(not strangers or None in players, f"Strangers were told: {name}")

    def _check_pings(self, message, body, name, town):
        allowed = body.get("allowed_mentions") or {"parse": ["everyone"]}
        roles, users = ([*map(str, allowed.get(key, ()))] for key in ("roles", "users"))
        kind = name and name[0]
        is_challenge = control(message, "match.leave") and len(users) == 1
        self._ledger.require(
            not (allowed.get("parse") and "@" in text_of(message))
            and (not roles or (kind == "post" and roles == [town.role]))
            and (not users or kind in ("warning", "notice", "rush call") or is_challenge)
            and not (users and message["edited_timestamp"]),
            f"A ping that is not permitted: {allowed} in {text_of(message)[:60]!r}",
        )
        if kind == "post":
            self._ledger.require(message["mention_roles"] == [town.role], "A post lost its mention")
        self._ledger.require(not invites_in(message), f"A name became a link in {name}")
        if not message["edited_timestamp"]:
            self._ledger.counts["sent: pings"] += len(roles) + len(users)

    def _check_codes(self, message):
        """No code of a recent daily, in the words or the ids. Statistics are full of numbers."""
        if message.get("interaction_metadata", {}).get("type") == 2:
            return
        # The soak's users have ids as short as codes.
        text = re.sub(r"[\d,.]+ (points|puntos)|<@\d+>", "", text_of(message))
        numbers = set(re.findall(r"\d+", " ".join([text, *controls(message)])))
        recent = "SELECT code FROM puzzles WHERE kind = ? ORDER BY puzzle_id DESC LIMIT 3"
        codes = (code for kind in ("daily", "hard") for code in self._rig.column(recent, kind))
        leaked = numbers.intersection(codes) - {"2026"}
        self._ledger.require(not leaked, f"A daily's code was public: {text_of(message)[:80]!r}")

    def _check_thread(self, message):
        thread = int(message["channel_id"])
        for name in controls(message):
            if name.startswith("match."):
                (threads := self._threads[name.split(":")[1]]).add(thread)
                self._ledger.require(len(threads) == 1, f"One match has the threads {threads}")
        self._check_secrets(message, "thread_id = ?", thread)

    def _check_secrets(self, message, games, place):
        # The database is never behind the message, so what is secret there was secret here.
        tables, text = Table.where(self._rig, games, place), text_of(message)
        told = {move["code"] for t in tables if not t.has_secrets for move in t.moves}
        # A guess in a later game of the thread can equal the secret of one still being finished.
        in_the_open = (table for table in tables if table.mode not in ("race", "hosted"))
        told |= {move["code"] for table in in_the_open for move in table.made("guess")}
        kept = set()
        for table in (table for table in tables if table.has_secrets):
            for maker, secret in table.secrets.items():
                cracker = {"duel": 1 - maker, "versus": COMPUTER - maker}.get(table.mode)
                made = [] if cracker is None else table.made("guess", seat=cracker)
                # A lost board shows its secret, and both players may have chosen the same one.
                (kept if len(made) < table.setup["variant"]["guesses"] else told).add(secret)
        for secret in kept - told:
            code = tuple(map(int, secret)), VARIANTS["classic"]
            shown = pegs(*code) in text or " ".join(letters(*code)) in text  # or its alt
            self._ledger.require(not shown, f"A secret was public early in {place}")
