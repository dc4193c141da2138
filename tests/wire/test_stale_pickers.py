"""No press sends anything but what its message showed, however old the message."""

import asyncio
from copy import deepcopy
from random import Random

import pytest

from tests.loopback import walk
from tests.loopback.payloads import words_of
from tests.soak.match_play import COLOURS, shown_by
from tests.soak.rig import control
from tests.tiles import codes_in
from tests.wire.test_matches import GUEST, HOST, duel

SENT = """SELECT user_id, action, code FROM moves JOIN seats USING (match_id, seat)
          WHERE match_id = ? AND code != '' ORDER BY place"""
# How often each is pressed. The rest would leave the game, or start another.
WEIGHTS = {"submit": 15, "pick": 10, "take_out": 10, "suggest": 6, "type": 4, "random": 4}
WEIGHTS |= dict.fromkeys(("undo", "copy_last", "picker", "review", "review_page"), 3)


class Hoarders:
    """Two players who keep every screen that they have seen, and press any of them."""

    def __init__(self, rig, thread, dice):
        self.rig, self.discord, self.thread, self.dice = rig, rig.discord, thread, dice
        self.match_id = rig.value("SELECT match_id FROM matches WHERE thread_id = ?", int(thread))
        self.screens = {user: deepcopy(self.discord.public(thread)) for user in (HOST, GUEST)}
        self.forms = {HOST: [], GUEST: []}
        self.redrawn = self.played = 0

    def sent(self):
        return [*map(tuple, self.rig.rows(SENT, self.match_id))]

    async def act(self, *, shared_board):
        dice, before = self.dice, self.sent()
        user = dice.choice([HOST, GUEST])
        guesses = sum(m[1] == "guess" and (shared_board or m[0] == user) for m in before)
        secrets = [code for who, action, code in before if (who, action) == (user, "secret")]
        if self.forms[user] and dice.random() < 0.05:
            reply, allowed = await self._fill_form(user, guesses)
        else:
            reply, allowed = await self._press(user, guesses, secrets)

        made = self.sent()[len(before) :]
        assert all(who == user and allowed(action, code) for who, action, code in made), reply.text
        self.played += len(made)
        if "out of date" in reply.text or "I kept it" in reply.text:
            assert not made
            self.redrawn += 1
        if reply.modal:
            self.forms[user].append(reply)
        elif _offers(reply.message):
            self.screens[user].append(deepcopy(reply.message))

    async def _fill_form(self, user, guesses):
        form, typed = self.dice.choice(self.forms[user]), self.dice.choices(range(6), k=4)
        meant = "secret" if "secret" in form.modal["title"] else "guess"
        in_turn = meant == "secret" or form.modal["title"].startswith(f"Guess {guesses + 1} ")
        reply = await self.discord.submit(form, "".join(COLOURS[peg] for peg in typed))
        return reply, lambda *move: in_turn and move == (meant, "".join(map(str, typed)))

    async def _press(self, user, guesses, secrets):
        screens = self.screens[user]
        if self.dice.random() < 0.25:  # those that could spend something, just superseded
            screens = [each for each in screens if "submit" in dict(_offers(each))][:-1] or screens
        screen = self.dice.choice(screens[-self.dice.choice([1, 1, 1, 4, len(screens)]) :])
        offers = _offers(screen)
        [(name, custom_id)] = self.dice.choices(offers, [WEIGHTS[name] for name, _ in offers])

        def allowed(action, code):
            if name == "random":
                shown = codes_in(words_of(screen))
                standing = ["".join(COLOURS[int(peg)] for peg in old) for old in secrets[-1:]]
                return action == "secret" and (not secrets or shown == standing)
            number = guesses + 1 if action == "guess" else None
            return name == "submit" and shown_by(screen) == (code, number)

        if name == "take_out":  # and another peg in at once, so that two full pickers differ
            await self.discord.press(screen, custom_id, user)
            custom_id = f"{control(screen, 'match.pick')[:-1]}{self.dice.randrange(6)}"
        return await self.discord.press(screen, custom_id, user), allowed


def _offers(screen):
    ids = (p.get("custom_id", "") for p in walk(screen["components"]) if not p.get("disabled"))
    named = ((custom_id.split(":")[0].removeprefix("match."), custom_id) for custom_id in ids)
    return [(name, custom_id) for name, custom_id in named if name in WEIGHTS]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("mode", ["duel", "coop"])
async def test_stale_copies_of_every_screen_in_any_order(rig, mode, seed):
    discord = rig.discord
    if mode == "duel":
        card = (await discord.slash("duel", user=HOST, opponent=GUEST, guesses=12)).message
    else:
        card = (await discord.slash("round", user=HOST, mode=mode, coach=True, guesses=12)).message
    await discord.click(card, "Accept" if mode == "duel" else "Join", user=GUEST)
    await rig.settle()
    if mode == "coop":
        async with rig.locked() as writer:  # or a lucky guess could end the test early
            writer.execute("UPDATE moves SET code = '5354' WHERE action = 'secret'")
        await discord.click(discord.public(card["id"])[0], "Start", user=HOST)
        await rig.settle()

    players = Hoarders(rig, card["id"], Random(seed))
    for _ in range(250):
        await players.act(shared_board=mode == "coop")
    assert players.played
    assert players.redrawn


async def open_picker(rig):
    [board] = rig.discord.public(await duel(rig))
    return (await rig.discord.click(board, "Guess", user=HOST)).message


async def test_taps_that_outrun_the_redraw_add_up_and_take_a_request_each(rig):
    discord, picker = rig.discord, await open_picker(rig)
    unmoved, asked = deepcopy(picker), len(discord.requests)
    await asyncio.gather(*(discord.click(unmoved, "B") for _ in range(2)))
    for label in "YRG":  # one too many
        await discord.click(unmoved, label)
    ready = deepcopy(picker)
    await asyncio.gather(*(discord.click(ready, "Submit") for _ in range(2)))

    assert rig.column("SELECT code FROM moves WHERE action = 'guess'") == ["4420"]
    answers = [r for r in discord.requests[asked:] if not r.path.startswith("/channels/")]
    deferred = [r for r in answers if r.body.get("type") in (5, 6)]  # on a busy machine
    assert len(answers) - len(deferred) == 7
    assert not any(answer.body.get("data", answer.body).get("attachments") for answer in answers)
