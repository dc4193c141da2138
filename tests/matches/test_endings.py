"""A result comes as soon as it is certain, and says what happened."""

import pytest

from bot.core.time import DAY, MINUTE
from bot.features.matches.rules.moves import MatchFault
from tests.matches.table import Table


async def resign(person, table):
    return await person.press(await person.press(table.board, "Resign"), "Resign")


@pytest.fixture
async def decided(world):
    table = await Table.duel(world)
    await table.guess(world.ann, "RRRR", "GGOP")
    await table.guess(world.bob, "OOOO")
    assert len(table.messages) == 1  # he could still draw
    assert (await table.guess(world.bob, "PPPP")).winner == "Ann"
    return table


async def test_a_certain_winner_is_rated_at_once_and_the_other_finishes_for_fun(world, decided):
    result = decided.result
    assert decided.card.winner == "Ann"
    assert "Ann's rating: 1105" in result
    assert "GGOP" in result
    assert "Review: Ann" in await world.bob.use(result, "match.review")
    for _ in range(3):
        await world.wait(5 * DAY)
    listing = await world.bob.slash("games")
    assert ("no open games" in listing, listing.buttons) == (True, ["Finish"])
    assert not any("RBRY" in seen for seen in decided.messages)
    assert "R B R Y" not in decided.spoken

    decided.reopen()
    assert "no clock" in await world.bob.press(result, "Finish")
    await world.bob.slash("guess", code="RBRY")
    assert [seen.id for seen in decided.messages] == [decided.board.id, result.id]
    assert "Bob · cracked it in 3" in result
    assert "RBRY" in result
    assert "Against you · 1 won, 0 drawn, 0 lost" in await world.bob.slash(
        "stats", player=world.ann
    )
    assert world.pings() == [world.bob.id]


async def test_the_loser_can_stop_and_see_the_secret(world, decided):
    asked = await world.bob.press(decided.board, "Resign")
    assert "result stands" in asked
    await world.bob.press(asked, "Resign")
    assert all(words in decided.result for words in ("Ann wins", "RBRY", "rating: 1105"))


async def test_a_result_outlives_its_thread(world, decided):
    await world.env.bot.get_channel(decided.card.id).delete()
    await world.sweep()
    assert decided.card.winner == "Ann"
    assert "Ann won" in await world.bob.slash("games")


async def test_a_guess_for_fun_gives_way_to_the_rematch_once_that_starts(world, decided):
    offer = await world.ann.use(decided.result, "match.rematch")
    assert "Guess 4 of 8" in await decided.guess(world.bob, "YYYY")
    await world.bob.use(offer, "match.join")
    assert MatchFault.SET_YOURS_FIRST in await decided.guess(world.bob, "GGGG")


async def test_a_finished_board_cannot_resign(world):
    table = await Table.duel(world)
    asked = await world.ann.press(table.board, "Resign")
    await table.guess(world.ann, "GGOP")
    assert MatchFault.BOARD_ENDED in await world.ann.press(table.board, "Resign")
    assert MatchFault.BOARD_ENDED in await world.ann.press(asked, "Resign")
    await world.ann.delete_data()
    assert (
        "Former player · cracked it in 1, then resigned\nBob · had 8 guesses left" in table.result
    )


async def test_coop_lists_its_team_and_who_resigned(world):
    table = await Table.round(world, world.bob, world.cat, mode="coop")
    await resign(world.bob, table)
    assert "Team Ann, Bob (resigned), Cat" in table.board
    await table.guess(world.cat, (await table.peek())[0])
    assert "Team Ann, Bob (resigned), Cat" in table.result


async def test_resigning_before_the_secrets_says_one_thing_everywhere(world):
    table = await Table.duel(world, secrets=["RBRY"])
    said = await resign(world.bob, table)
    assert said.text == "Bob resigned before the guessing began, so there is no result."
    assert all(said.text in seen for seen in (table.card, *table.messages))


async def test_a_resignation_promised_to_be_free_never_costs_a_loss(world):
    table = await Table.duel(world, secrets=["RBRY"])
    asked = await world.ann.press(table.board, "Resign")
    assert "no result" in asked
    await table.slash(world.bob, "secret", "GGOP")
    assert MatchFault.RESIGNING_NOW_LOSES in await world.ann.press(asked, "Resign")
    assert "Guess" in table.board.buttons


async def test_only_its_challenger_withdraws_a_challenge_and_an_open_one_has_no_decline(world):
    card = await world.ann.slash("duel")
    assert card.buttons == ["Accept", "Withdraw"]
    assert MatchFault.NOT_THE_CHALLENGER in await world.bob.use(card, "match.withdraw")
    await world.ann.use(card, "match.withdraw")
    assert "Ann withdrew" in card
    await world.bob.slash("daily")
    card = await world.ann.slash("duel", opponent=world.bob)
    assert MatchFault.NOT_THE_CHALLENGER in await world.bob.use(card, "match.withdraw")
    await world.bob.use(card, "match.leave")
    assert "Ann vs Bob\nBob declined" in card


@pytest.mark.parametrize("by", ["Submit", "typing"])
async def test_the_coach_stops_a_guess_that_a_team_mate_has_since_ruled_out(world, by):
    table = await Table.round(world, world.bob, mode="coop", coach=True)
    secret, _ = await table.peek()
    colours = dict(
        zip("123456", ("Red", "Orange", "Yellow", "Green", "Blue", "Purple"), strict=True)
    )
    absent = next(peg for peg in colours if peg not in secret)
    code, picker = absent * 3 + secret[0], await world.ann.use(table.board, "match.picker")
    for peg in code:
        await world.ann.press(picker, colours[peg])
    await table.guess(world.bob, absent * 4)
    held = await (world.ann.press(picker, by) if by == "Submit" else table.guess(world.ann, code))
    assert "Guess 1 rules this one out" in held
    assert "7 guesses left" in table.spoken
    await world.ann.use(held, "match.submit")
    assert "6 guesses left" in table.spoken


async def test_the_coach_never_warns_against_its_own_suggestion(world):
    explained = 0
    for _ in range(6):
        picker = await world.ann.slash("play", solo=True, coach=True, private=True)
        while "Suggest" in picker.buttons:
            assert "⚠️" not in await world.ann.press(picker, "Suggest")
            explained += "I chose it to learn more" in picker
            await world.ann.use(picker, "match.submit")
    assert explained


async def test_a_secret_goes_to_the_rematch_though_the_last_guess_was_for_fun(world, decided):
    offer = await world.bob.use(decided.result, "match.rematch")
    await world.wait(MINUTE)
    await decided.guess(world.bob, "YYYY")
    await world.ann.use(offer, "match.join")
    assert "Your secret is set" in await decided.slash(world.bob, "secret", "GGOP")


async def test_a_review_of_the_last_game_takes_no_guess_from_the_rematch(world, decided):
    result = decided.result
    await world.bob.use(await world.ann.use(result, "match.rematch"), "match.join")
    for person in (world.ann, world.bob):
        await decided.slash(person, "secret", "GGOP")
    await world.wait(5 * MINUTE)
    await world.bob.use(result, "match.review")
    assert "Guess 2 of 8" in await decided.guess(world.bob, "YYYY")


async def test_a_board_left_for_fun_ends_when_its_player_deletes_their_data(world, decided):
    await world.bob.delete_data()
    await world.sweep()
    assert all(words in decided.result for words in ("Ann wins", "RBRY", "rating: 1105"))
    assert (decided.board.buttons, decided.result.buttons) == ([], ["Rematch", "Review"])


async def test_the_winner_is_not_told_to_wait_for_the_result(world, decided):
    refused = await world.ann.press(decided.result, "Finish")
    assert ("board is finished" in refused, "result" in refused) == (True, False)


async def test_a_game_cut_short_has_a_review_for_someone_who_never_guessed(world):
    table = await Table.duel(world)
    await table.guess(world.bob, "RRRR")
    await world.env.bot.get_channel(table.card.id).delete()
    await world.sweep()
    assert "Review: Bob" in await world.ann.use(await world.ann.slash("games"), "match.review")
