import re

import discord
import pytest

from bot.core.refusal import Denied, Refusal
from bot.core.time import DAY, HOUR, MINUTE, SECOND
from bot.features.accounts.rules.players import Caller
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.service import matches
from bot.gateway.permissions import NEEDED
from tests.matches.table import Table

EIGHT_MISSES = [f"111{n}" for n in "123456"] + ["2221", "2222"]


async def test_a_whole_duel(world):
    card = await world.ann.slash("duel", opponent=world.bob)
    assert (card.private, card.buttons) == (False, ["Accept", "Decline", "Withdraw"])
    assert not world.channel.threads
    await world.bob.use(card, "match.join")
    table = Table(world, card)
    assert card.links == [
        f"https://discord.com/channels/{world.guild.id}/{card.id}/{table.board.id}"
    ]
    assert (await table.slash(world.ann, "secret", "red, blue, red, yellow")).private
    assert MatchFault.SECRETS_PENDING in await table.guess(world.ann, "RRRR")
    assert MatchFault.SET_YOURS_FIRST in await table.guess(world.bob, "RRRR")
    await table.slash(world.bob, "secret", "🟢🟢🟠🟣")

    answer = await table.guess(world.bob, "r b y y")
    assert answer.private
    assert "3 well placed, 0 misplaced" in answer
    assert "RBYY ●●●·" in answer
    assert "R B Y Y: 3 well placed, 0 misplaced" in table.spoken
    assert "The result comes when" in await table.guess(world.bob, "1513")
    assert "GGOP" not in table.board
    assert "G G O P" not in table.spoken
    await table.guess(world.ann, "RRRR", "OOOO", "GGOP")

    board, result = table.messages
    assert result.winner == "Bob"
    assert card.winner == "Bob"
    assert all(secret in result for secret in ("RBRY", "GGOP"))
    assert (board.buttons, result.buttons) == ([], ["Rematch", "Review"])
    assert not table.archived
    await world.wait(DAY)
    assert table.archived
    assert world.pings() == [world.bob.id]


@pytest.mark.parametrize("guesses", [(["GGOP"], ["RBRY"]), (EIGHT_MISSES, EIGHT_MISSES)])
async def test_equal_counts_and_two_failures_draw(world, guesses):
    table = await Table.duel(world)
    await table.guess(world.ann, *guesses[0])
    await table.guess(world.bob, *guesses[1])
    assert "draw" in table.last


async def test_it_plays_with_no_typing_and_no_id_holds_a_secret(world):
    table = await Table.duel(world, secrets=())
    await world.bob.use(table.board, "match.random")
    picker = await world.ann.use(table.board, "match.picker")
    ids = set(picker.ids)
    for label in ("Red", "Green", "Undo", "Blue", "Red", "Yellow"):
        await world.ann.press(picker, label)
        [sealed] = set(picker.ids) - ids
        assert re.fullmatch(r"match\.submit:\d+:1:[0-9a-f]{8}", sealed)
    await world.restart()
    assert "RBRY" in await world.ann.use(picker, "match.submit")

    picker = await world.bob.use(table.board, "match.picker")
    assert "Submit" not in picker.buttons
    for label in ("Red", "Yellow", "Blue", "Green"):
        await world.bob.press(picker, label)
    assert "1 well placed, 2 misplaced" in await world.bob.use(picker, "match.submit")
    assert not any("RBRY" in seen for seen in [table.card, *table.messages])
    assert "R B R Y" not in table.spoken


async def test_a_stale_secret_picker_cannot_send_a_guess(world):
    table = await Table.duel(world, secrets=["RBRY"])
    picker = await world.ann.use(table.board, "match.picker")
    for _ in range(4):
        await world.ann.press(picker, "Orange")
    await table.slash(world.bob, "secret", "GGOP")
    assert MatchFault.SECRET_LOCKED in await world.ann.use(picker, "match.submit")
    assert "OOOO" not in await world.ann.use(table.board, "match.picker")


async def test_each_slip_has_its_own_reason_and_costs_no_guess(world):
    table = await Table.duel(world, secrets=("RBY", "GOP"), pegs=3, repeats=False, guesses=5)
    await table.guess(world.ann, "ROY")
    refusals = [await table.guess(world.ann, code) for code in ("RO", "ROX", "RRO", "roy")]
    assert len({refusal.text for refusal in refusals}) == 4
    assert "Player 1, 4 guesses left" in table.spoken


async def test_who_may_do_what(world):
    other_bot = world.guild.add_member(world.env.create_user("Beep", bot=True))
    assert MatchFault.DUEL_WITH_SELF in await world.ann.slash("duel", opponent=world.ann)
    assert MatchFault.DUEL_WITH_BOT in await world.ann.slash("duel", opponent=other_bot)
    card = await world.ann.slash("duel", opponent=world.bob)
    assert MatchFault.OWN_CHALLENGE in await world.ann.use(card, "match.join")
    assert MatchFault.NOT_YOUR_CHALLENGE in await world.cat.use(card, "match.join")
    assert MatchFault.SPECTATOR in await world.cat.use(card, "match.leave")
    await world.bob.use(card, "match.leave")
    assert "declined" in card
    assert not card.buttons

    table = await Table.duel(world)
    for refused in (
        await table.guess(world.cat, "RRRR"),
        await table.slash(world.cat, "secret", "RRRR"),
        await world.cat.use(table.board, "match.picker"),
        await world.cat.use(table.board, "match.resign"),
    ):
        assert refused.private
        assert MatchFault.SPECTATOR in refused


async def test_anyone_may_accept_an_open_challenge(world):
    card = await world.ann.slash("duel")
    await world.cat.use(card, "match.join")
    assert "Ann vs Cat" in card
    assert "Your secret is set" in await world.cat.slash("secret", code="RRRR")  # from the channel
    assert not world.pings()


async def test_ten_open_games_at_most(world):
    cards = [await world.ann.slash("duel", opponent=world.bob) for _ in range(10)]
    assert "10 games open" in await world.ann.slash("play")
    assert not (await world.bob.slash("duel")).private  # being challenged uses up nothing
    listing = await world.ann.slash("games")
    assert {int(url.split("/")[-1]) for url in listing.links} == {card.id for card in cards}
    await world.ann.use(cards[0], "match.leave")
    assert not (await world.ann.slash("play")).private


async def test_resigning_asks_first(world):
    table = await Table.duel(world)
    await world.ann.press(await world.ann.press(table.board, "Resign"), "Cancel")
    assert len(table.messages) == 1
    await world.ann.press(await world.ann.press(table.board, "Resign"), "Resign")
    assert table.last.winner == "Bob"
    assert "Ann · resigned" in table.last


async def test_rematches_keep_a_score_in_one_thread_and_three_a_day_are_rated(world):
    table = await Table.duel(world)
    for game in range(1, 5):
        await table.guess(world.ann, "GGOP")
        await table.guess(world.bob, "RRRR", "RBRY")
        result = table.last
        assert f"Ann {game}–0 Bob" in result or f"Bob 0–{game} Ann" in result
        assert ("unchanged" in result) == (game == 4)
        table.reopen()
        assert MatchFault.SPECTATOR in await world.cat.use(result, "match.rematch")
        offer = await world.bob.use(result, "match.rematch")
        await (
            world.ann.use(offer, "match.join")
            if game % 2
            else world.ann.use(result, "match.rematch")
        )
        await table.slash(world.ann, "secret", "RBRY")
        await table.slash(world.bob, "secret", "GGOP")
    assert len(world.channel.threads) == len(world.public()) == 1
    assert MatchFault.REMATCH_UNDER_WAY in await world.ann.use(result, "match.rematch")
    stats = await world.bob.slash("stats", player=world.ann)
    assert "Against you · 4 won, 0 drawn, 0 lost" in stats
    ranks = (await world.ann.slash("leaderboard", board="duels")).text
    assert ranks.index("Ann") < ranks.index("Bob")
    assert "(provisional)" in ranks


@pytest.mark.sql
async def test_a_challenge_expires(world):
    card = await world.ann.slash("duel", opponent=world.bob, pace="live")
    await world.wait(15 * MINUTE - SECOND)
    assert card.buttons
    await world.wait(SECOND)
    assert "expired" in card
    assert "no open games" in await world.ann.slash("games")


async def test_no_secret_means_a_warning_and_then_no_result(world):
    table = await Table.duel(world, secrets=["RBRY"])
    await world.wait(20 * HOUR)
    assert f"<@{world.bob.id}>, set your secret" in table.last
    await world.wait(4 * HOUR)
    assert "Bob set no secret" in table.last
    assert "Nobody is here" in await world.ann.slash("leaderboard", board="duels")


async def test_one_warning_and_then_a_forfeit(world):
    table = await Table.duel(world, pace="live")
    await world.wait(3 * MINUTE)
    await table.guess(world.ann, "RRRR")
    for _ in range(11):
        await world.wait(10 * SECOND)
    assert world.pings() == [world.bob.id] * 2  # the challenge, and the warning
    assert "forfeit" in table.last
    await world.wait(10 * SECOND)
    assert table.result.winner == "Ann"
    assert "Bob · ran out of time" in table.result


async def test_a_move_after_the_warning_starts_the_clock_again(world):
    table = await Table.duel(world, pace="live")
    await table.guess(world.ann, "GGOP")
    await world.wait(4 * MINUTE)
    await table.guess(world.bob, "RRRR")
    await world.wait(3 * MINUTE)
    assert "Player 2, 7 guesses left" in table.spoken


@pytest.mark.parametrize("down_for", [15 * SECOND, 5 * DAY])
async def test_downtime_forfeits_nobody(world, down_for):
    table = await Table.duel(world, pace="live")
    await table.guess(world.ann, "RRRR", "GGOP")
    await world.wait(4 * MINUTE)
    await world.wait(50 * SECOND)
    await world.restart(down_for)
    await world.wait(30 * SECOND)
    await table.guess(world.bob, "RBRY")
    assert table.last.winner == "Bob"


async def test_a_deleted_thread_ends_its_game(world):
    table = await Table.duel(world)
    await world.env.bot.get_channel(table.card.id).delete()
    await world.sweep()
    assert "thread was deleted" in table.card
    assert "no open games" in await world.bob.slash("games")


async def test_a_deleted_board_comes_back(world):
    table = await Table.duel(world)
    await table.board.handle.message.delete()
    await table.guess(world.ann, "RRRR")
    assert "R R R R" in table.spoken


@pytest.mark.parametrize("flag", NEEDED)
async def test_a_missing_permission_is_named_and_leaves_no_game(world, flag):
    denied = {world.env.bot.user: discord.PermissionOverwrite(**{flag: False})}
    channel = world.guild.create_text_channel("strict", overwrites=denied)
    refused = await world.ann.inside(channel).slash("duel")
    assert refused.private
    assert NEEDED[flag] in refused
    assert "no open games" in await world.ann.slash("games")


async def test_a_thread_that_discord_refuses_leaves_no_game(world):
    card = await world.ann.slash("duel")
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    await world.bob.use(card, "match.join")
    assert "too many" in card
    assert "no open games" in await world.ann.slash("games")


async def test_review_waits_for_the_board_to_end(world):
    table = await Table.duel(world)
    done = await table.guess(world.bob, "RRRR", "RROO", "RBRY")
    review = await world.bob.use(done, "match.review")
    assert review.pictures
    assert not review.selects
    assert review.buttons == ["1", "2", "3"]
    assert "1,296 → 150" in await world.bob.press(review, "1")
    assert "Graded exactly" in review
    assert (review.pictures, review.buttons) == ([], ["Next", "Summary"])
    assert "Guess 2 could be the secret" in await world.bob.press(review, "Next")
    assert "Guess 3 could be the secret" in await world.bob.press(review, "Next")
    assert review.buttons == ["Back", "Summary"]
    assert "Cracked in 3" in await world.bob.press(review, "Summary")
    await table.guess(world.ann, "GGOP")
    theirs = await world.cat.use(table.last, "match.review")
    assert "Review: Ann" in theirs
    assert "Review: Bob" in await world.cat.choose(theirs, "Review another board", 1)
    assert "RROO" in await world.cat.press(theirs, "2")


async def test_colours_typed_outside_the_thread_start_no_clock(world):
    await Table.duel(world)
    assert "0 well placed" in await world.ann.slash("guess", code="RBRY")
    await world.wait(HOUR)
    assert "Solved in 0:05" in await world.ann.solve()


async def test_accepting_counts_towards_the_ten_games(world):
    for _ in range(10):
        await world.bob.slash("duel")
    assert "10 games open" in await world.bob.use(await world.ann.slash("duel"), "match.join")


async def test_a_secret_that_two_games_await_must_be_typed_in_its_thread(world):
    for opponent in (world.bob, world.cat):
        await Table.duel(world, second=opponent, secrets=())
    assert MatchFault.NO_GAME_HERE in await world.ann.slash("secret", code="RBRY")


async def test_a_game_is_out_of_reach_of_another_server(world):
    table = await Table.duel(world)
    match_id = await matches.in_thread(world.app, table.thread.id)
    with pytest.raises(Refusal) as refused:
        await matches.look(world.app, Caller(world.ann.id, "Ann", world.guild.id + 1), match_id)
    assert refused.value.reason is Denied.OTHER_SERVER


async def test_a_game_takes_its_hosts_theme_unless_it_is_given_one(world):
    async def picture(**options):
        return await (await Table.duel(world, **options)).board.handle.attachments[0].read()

    usual = await picture()
    await world.ann.slash("settings", theme="neon")
    assert await picture(theme="tomb") == usual != await picture()
