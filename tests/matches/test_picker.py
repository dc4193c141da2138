"""The picker under a player's guesses."""

from tests.matches.table import Table


async def tap(person, picker, *labels):
    for label in labels:
        answer = await person.press(picker, label)
    return answer


async def test_one_picker_plays_a_whole_board(world):
    table = await Table.duel(world, secrets=["RBRY"])
    picker = await world.bob.use(table.board, "match.picker")
    await tap(world.bob, picker, "Green", "Green", "Orange", "Purple", "Submit")
    assert "GGOP" in picker
    assert "Guess 1 of 8" in picker

    await tap(world.bob, picker, "Red", "Green", "Red", "Blue", "Submit")
    assert "2 well placed, 1 misplaced" in picker
    await tap(world.bob, picker, "Copy last")
    assert "Submit" not in picker.buttons
    assert "R_R_" in await tap(world.bob, picker, "2nd", "4th")
    await world.restart()
    assert "RBR_" in await tap(world.bob, picker, "Blue")
    await tap(world.bob, picker, "Yellow", "Submit")
    assert "cracked it in 2" in picker.pictures[0]
    assert picker.buttons == ["Review"]


async def test_a_digit_that_is_taken_out_can_go_elsewhere(world):
    table = Table(world, await world.ann.slash("play", solo=True, variant="bulls and cows"))
    picker = await world.ann.use(table.board, "match.picker")
    assert "_1_3" in await tap(world.ann, picker, *"0123", "1st", "3rd")
    assert "Submit" not in picker.buttons
    assert "2103" in await tap(world.ann, picker, "2", "0")
    assert "2___" in await tap(world.ann, picker, "2nd", "3rd", "Undo")


async def test_the_form_takes_a_secret_and_a_guess(world):
    table = await Table.duel(world, secrets=["RBRY"])
    picker = await world.bob.use(table.board, "match.picker")
    assert "needs 4" in await world.bob.submit(await world.bob.use(picker, "match.type"), "GG")
    assert "GGOP" in await world.bob.submit(await world.bob.use(picker, "match.type"), "ggop")
    await world.bob.submit(await world.bob.use(picker, "match.type"), "red blue yellow yellow")
    assert "RBYY ●●●·" in picker


async def test_an_older_picker_is_redrawn_and_then_sends_what_it_shows(world):
    table = await Table.duel(world)
    older = await world.ann.use(table.board, "match.picker")
    await tap(world.ann, older, "Red", "Red", "Orange", "Orange")
    newer = await world.ann.use(table.board, "match.picker")
    await tap(world.ann, newer, "Undo", "Undo", "Yellow", "Yellow")

    assert "out of date" in await tap(world.ann, older, "Submit")
    assert "RRYY" in older
    assert "Player 1, 8 guesses left" in table.spoken
    assert "out of date" not in await tap(world.ann, older, "Submit")
    assert "Player 1, 7 guesses left. R R Y Y" in table.spoken


async def test_a_team_mates_guess_is_shown_before_another_is_spent(world):
    table = await Table.round(world, world.bob, mode="coop")
    _, wrong = await table.peek()
    picker = await world.ann.use(table.board, "match.picker")
    await tap(world.ann, picker, "Red", "Green", "Blue", "Yellow")
    await table.guess(world.bob, wrong[0])
    assert "out of date" in await tap(world.ann, picker, "Submit")
    assert "RGBY" in picker

    form = await world.ann.use(picker, "match.type")
    await table.guess(world.bob, wrong[1])
    assert "out of date" in await world.ann.submit(form, "POGO")
    assert "POGO" in picker
    assert "6 guesses left" in table.spoken
    await tap(world.ann, picker, "Submit")
    assert "P O G O" in table.spoken


async def test_only_the_random_beside_a_secret_replaces_it(world):
    table = await Table.duel(world, secrets=())
    older = await table.slash(world.ann, "secret", "RRRR")
    await table.slash(world.ann, "secret", "RBRY")
    for screen in (table.board, older):
        kept = await world.ann.use(screen, "match.random")
        assert "I kept it" in kept
        assert "RBRY" in kept
    assert "RBRY" not in await world.ann.use(kept, "match.random")
    assert "Pick your secret" in await world.ann.press(kept, "Change")


async def test_the_largest_game_fits_discord_to_its_last_review_page(world):
    """The fixture fails on any message that is over a limit."""
    largest = {"pegs": 6, "colours": 9, "guesses": 15}
    table = Table(world, await world.ann.slash("play", level="easy", coach=True, **largest))
    await table.slash(world.ann, "secret", "KWNPBG")
    for guess in [f"11111{peg}" for peg in range(1, 10)] + [f"22222{peg}" for peg in range(1, 7)]:
        picker = await table.guess(world.ann, guess)
        if "Submit" in picker.buttons:  # the coach held it back
            await tap(world.ann, picker, "Submit")
    assert all(f"R R R R R {peg}" in table.spoken for peg in "ROYGBPNWK")
    assert "Guess 15" in await tap(world.ann, picker, "Review", "15")
