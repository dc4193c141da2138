import re

import pytest
from simcord import UserHandle

from bot.core import allowance
from bot.core.refusal import Refusal
from bot.core.time import MINUTE
from bot.features.accounts.rules.players import Caller
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.service import coaching, matches
from tests.matches.table import Table


async def test_a_race_shows_only_key_pegs_until_every_board_ends(world):
    table = await Table.round(world, world.bob, world.cat)
    secret, wrong = await table.peek()
    await table.guess(world.cat, wrong[0], secret)
    failed = await table.guess(world.ann, *wrong[:8])
    assert "secret was" not in failed.text + failed.pictures[0]
    assert "Review" not in failed.buttons
    assert "C\N{NO-BREAK SPACE}Cat" in table.board
    assert "C, cracked it in 2" in table.spoken
    assert not re.search("[ROYGBP] [ROYGBP]", table.spoken)
    assert not re.search("[🔴🟠🟡🟢🔵🟣]", table.board.text)
    assert MatchFault.BOARD_ENDED in await table.guess(world.ann, secret)

    await table.guess(world.bob, wrong[0], secret)

    assert table.last.winner == "Cat"
    assert re.findall(r"[🥇🥈] (\w+)", table.last.text) == ["Cat", "Bob"]
    assert "The secret" in table.last
    assert "Cat 🥇 · 1 win" in await world.ann.slash("leaderboard", board="rounds", period="today")
    assert not world.pings()


async def test_fewer_guesses_beat_an_earlier_finish(world):
    table = await Table.round(world, world.bob)
    secret, wrong = await table.peek()
    await table.guess(world.ann, wrong[0], secret)
    await table.guess(world.bob, secret)
    assert table.last.winner == "Bob"


async def test_the_lobby(world):
    table = Table(world, await world.ann.slash("round"))
    assert table.board.buttons == ["Join", "Leave", "Start"]
    await world.bob.use(table.card, "match.join")
    assert MatchFault.ALREADY_IN in await world.bob.use(table.board, "match.join")
    assert MatchFault.LEADER_ONLY in await world.bob.use(table.board, "match.start")
    assert MatchFault.NOT_STARTED in await table.guess(world.bob, "RRRR")
    await world.ann.use(table.board, "match.leave")
    await world.ann.use(table.board, "match.join")
    assert "Bob (host), Ann" in table.board
    await world.wait(15 * MINUTE)
    assert "expired" in table.board
    assert table.archived


async def test_a_full_race_with_the_longest_boards_fits_discord(world):
    guests = [world.join(f"{n}" + "*_" * 15) for n in range(24)]
    table = Table(world, await world.ann.slash("round", pegs=6, colours=9, guesses=15))
    for guest in guests:
        await guest.use(table.board, "match.join")
    assert MatchFault.FULL in await world.bob.use(table.board, "match.join")
    await world.ann.use(table.board, "match.start")
    await table.guess(world.ann, "123456")
    await world.wait(5 * MINUTE)
    assert len(world.pings()) == 25
    await world.wait(MINUTE)
    assert "Nobody cracked it" in table.last


async def test_coop_shares_one_board(world):
    table = await Table.round(world, world.bob, mode="coop")
    secret, wrong = await table.peek()
    await table.guess(world.ann, wrong[0])
    assert "already guess 1" in await table.guess(world.bob, wrong[0])
    assert "Guess 3 of 8" in await table.guess(world.bob, wrong[1])
    await world.bob.press(await world.bob.press(table.board, "Resign"), "Resign")
    await table.guess(world.ann, secret)
    assert "The team cracked it in 3" in table.last
    assert "Nobody is here" in await world.ann.slash("leaderboard", board="rounds")


@pytest.mark.parametrize("racers", [1, 2])
async def test_a_hosted_race_counts_with_two_racers_besides_the_host(world, racers):
    guests = [world.bob, world.cat][:racers]
    table = await Table.round(world, *guests, mode="hosted")
    assert MatchFault.NOT_A_MAKER in await table.slash(world.bob, "secret", "RRRR")
    await table.slash(world.ann, "secret", "RBRY")
    assert MatchFault.HOST_CANNOT_GUESS in await table.guess(world.ann, "RBRY")
    for guest in guests:
        await table.guess(guest, "RBRY")
    assert table.last.winner == "Bob"
    assert ("Bob" in await world.ann.slash("leaderboard", board="rounds")) == (racers == 2)


async def test_the_computer_answers_each_guess_and_plays_out_its_board(world):
    table = Table(world, await world.ann.slash("play", level="hard"))
    await table.slash(world.ann, "secret", "PPBG")
    secret, wrong = await table.peek()
    assert "Computer · 7 guesses left" in await table.guess(world.ann, wrong[0])
    assert (await table.guess(world.ann, secret)).winner == "Ann"
    assert re.search(r"Computer\*\* · cracked it in [345]", table.last.text)
    assert "Nobody is here" in await world.ann.slash("leaderboard", board="duels")

    table.reopen()
    assert "Set secret" in (await world.ann.use(table.last, "match.rematch")).buttons
    assert len(table.messages) == 3


async def test_naming_the_bot_plays_the_computer(world):
    itself = UserHandle(world.env, world.env.backend.bot_user)
    assert "Ann vs Computer" in await world.ann.slash("duel", opponent=itself)


async def test_solo_bulls_and_cows(world):
    table = Table(world, await world.ann.slash("play", solo=True, variant="bulls and cows"))
    secret, _ = await table.peek()
    picker = await world.ann.use(table.board, "match.picker")
    for digit in secret:
        await world.ann.press(picker, digit)
        assert digit not in picker.buttons
    assert "Cracked in" in await world.ann.use(picker, "match.submit")


async def test_the_coach_counts_warns_and_suggests(world):
    assert MatchFault.COACH_ONLY_IN_COOP in await world.ann.slash("round", coach=True)
    table = Table(world, await world.ann.slash("play", solo=True, coach=True))
    secret, _ = await table.peek()
    absent = next(colour for colour in "123456" if colour not in secret)
    assert "625 codes could be" in await table.guess(world.ann, absent * 4)
    doubtful = absent * 3 + secret[0]
    picker = await table.guess(world.ann, doubtful)
    assert "Guess 1 rules this one out" in picker
    assert "7 guesses left" in table.spoken
    await table.guess(world.ann, doubtful)
    assert "6 guesses left" in table.spoken

    for _ in range(6):
        picker = await world.ann.use(table.board, "match.picker")
        if "🔓" in await world.ann.use(await world.ann.press(picker, "Suggest"), "match.submit"):
            break
    assert "Ann cracked it" in table.last


async def test_a_racer_can_resign_before_the_hosts_secret(world):
    table = await Table.round(world, world.bob, world.cat, mode="hosted")
    await world.bob.press(await world.bob.press(table.board, "Resign"), "Resign")
    assert "no open games" in await world.bob.slash("games")
    await table.slash(world.ann, "secret", "RBRY")
    assert MatchFault.HOST_CANNOT_RESIGN in await world.ann.press(table.board, "Resign")
    await table.guess(world.cat, "RBRY")
    assert table.last.winner == "Cat"


async def test_a_finished_race_board_frees_a_place_for_another_game(world):
    table = await Table.round(world, world.bob)
    for _ in range(9):
        await world.bob.slash("duel")
    assert "10 games open" in await world.bob.slash("duel")
    await table.guess(world.bob, (await table.peek())[0])
    assert not (await world.bob.slash("duel")).private


async def test_a_win_counts_on_the_servers_date(world):
    await world.admin.slash("setup", timezone="Auckland")  # where it is already Tuesday
    table = await Table.round(world, world.bob)
    secret, _ = await table.peek()
    for person in (world.bob, world.ann):
        await table.guess(person, secret)
    assert "Bob 🥇 · 1 win" in await world.ann.slash("leaderboard", board="rounds", period="today")


async def test_a_races_pictures_are_the_same_whatever_they_hide(world):
    public, private = [], []
    for secret, guess in (("RRRR", "GGGG"), ("BBBB", "GGGG"), ("BBBB", "YYYY")):
        table = await Table.round(world, world.bob, mode="hosted")
        await table.slash(world.ann, "secret", secret)
        answer = await table.guess(world.bob, guess)
        private.append(answer.text)
        public.append((await table.board.handle.attachments[0].read(), table.spoken))
    assert private[0] == private[1] != private[2]
    assert len(set(public)) == 1


async def test_a_racer_sees_no_rivals_guess_and_reviews_no_rivals_board_early(world):
    table = await Table.round(world, world.bob, world.cat, mode="hosted")
    await table.slash(world.ann, "secret", "RBRY")
    await table.guess(world.bob, "GGGG", "RBRY")
    answer = await table.guess(world.cat, "OOOO")
    assert "GGGG" not in answer
    assert "RBRY" not in answer

    match_id = await matches.in_thread(world.app, table.thread.id)
    for person, board in ((world.cat, None), (world.cat, 0), (world.bob, 1), (world.admin, None)):
        who = Caller(person.id, "Anyone", world.guild.id)
        with pytest.raises(Refusal) as refused:
            await coaching.review_board(world.app, who, match_id, board)
        assert refused.value.reason is MatchFault.REVIEW_TOO_EARLY


async def test_a_game_without_a_coach_gets_no_advice(world):
    table = await Table.duel(world)
    assert "could be" not in await table.guess(world.ann, "RRRR")
    match_id = await matches.in_thread(world.app, table.thread.id)
    with pytest.raises(Refusal) as refused:
        await coaching.suggest(world.app, Caller(world.ann.id, "Ann", world.guild.id), match_id)
    assert refused.value.reason is MatchFault.NO_COACH


async def test_in_coop_anyones_guess_restarts_everyones_clock(world):
    table = await Table.round(world, world.bob, mode="coop")
    _, wrong = await table.peek()
    for code in wrong[:3]:
        await world.wait(3 * MINUTE)
        await table.guess(world.ann, code)
    assert not world.pings()
    await world.wait(4 * MINUTE)
    assert sorted(world.pings()) == [world.ann.id, world.bob.id]


async def test_a_hosted_lobby_closes_when_its_host_leaves(world):
    table = Table(world, await world.ann.slash("round", mode="hosted"))
    await world.bob.use(table.board, "match.join")
    await world.ann.use(table.board, "match.leave")
    assert "Ann called it off" in table.card


async def test_anyone_may_host_a_rounds_rematch_in_the_same_thread(world):
    table = await Table.round(world, world.bob, mode="coop", guesses=10)
    await table.guess(world.ann, (await table.peek())[0])
    result = table.last
    table.reopen()
    lobby = await world.cat.use(result, "match.rematch")
    await world.ann.use(result, "match.rematch")
    assert "Cat (host), Ann\n" in lobby
    await world.cat.use(lobby, "match.start")
    assert "10 guesses left" in lobby.pictures[0]
    assert len(world.channel.threads) == 1


async def test_coming_and_going_is_bounded(world):
    table = Table(world, await world.ann.slash("round"))
    for _ in range(5):
        await world.bob.use(table.board, "match.join")
        await world.bob.use(table.board, "match.leave")
    assert MatchFault.TOO_MANY_JOINS in await world.bob.use(table.board, "match.join")
    assert "You are in" in await world.cat.use(table.board, "match.join")


async def test_changing_a_secret_and_starting_games_are_bounded(world):
    for _ in range(allowance.STARTS_PER_HOUR - 2):
        world.app.starts.take(world.ann.id, world.clock.now)
    table = await Table.duel(world, secrets=["RBRY"])
    for _ in range(29):
        await table.slash(world.ann, "secret", "RRRR")
    assert MatchFault.TOO_MANY_SECRETS in await table.slash(world.ann, "secret", "GGGG")
    await world.ann.slash("practice", tier="easy")
    for command in ("duel", "practice", "rush"):
        assert "started 300 games this hour" in await world.ann.slash(command)
    await world.wait(60 * MINUTE)
    assert "Rated lock" in await world.ann.slash("practice")


async def test_a_team_ends_as_its_last_player_did(world):
    table = await Table.round(world, world.bob, mode="coop")
    await table.guess(world.bob, (await table.peek())[1][0])
    await world.ann.press(await world.ann.press(table.board, "Resign"), "Resign")
    for _ in range(5):
        await world.wait(MINUTE)
    assert "The team ran out of time" in table.result


async def test_cancelling_a_resignation_says_how_things_stand(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    table = await Table.round(world, bob, cat)
    secret, _ = await table.peek()
    anns, bobs, cats = [
        [await person.press(table.board, "Resign") for _ in range(2)] for person in (ann, bob, cat)
    ]
    assert "The game goes on" in await ann.press(anns[0], "Cancel")
    await bob.press(bobs[0], "Resign")
    assert "You have resigned" in await bob.press(bobs[1], "Cancel")
    await table.guess(cat, secret)
    assert "Cracked in 1" in await cat.press(cats[0], "Cancel")
    await table.guess(ann, secret)
    assert (await ann.press(anns[1], "Cancel")).winner == "Cat"


async def test_a_racer_who_uses_the_last_guess_is_told_so(world):
    table = await Table.round(world, world.bob)
    _, wrong = await table.peek()
    first = await table.guess(world.ann, *wrong[:8])
    assert "You are out of guesses.\nThe result comes when everyone has finished." in first
    assert "You are out of guesses.\nNobody cracked it." in await table.guess(world.bob, *wrong[:8])


async def test_stats_count_round_wins_in_this_server(world):
    assert "Rounds" not in await world.bob.slash("stats")
    for _ in range(2):
        table = await Table.round(world, world.bob)
        for person in (world.bob, world.ann):
            await table.guess(person, (await table.peek())[0])
    assert "Rounds · 2 wins" in await world.ann.slash("stats", player=world.bob)
    guild, channel, _ = world.new_server()
    assert "Rounds" not in await world.join(world.bob, guild, channel).slash("stats")
