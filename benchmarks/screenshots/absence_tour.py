"""The screens that need time to pass, or a crowd."""

from benchmarks.screenshots.match_tour import open_thread
from bot.core.time import DAY, HOUR, MINUTE, SECOND
from bot.features.locks.store import attempts
from bot.features.matches.rules import moves, turns
from bot.features.matches.rules.setup import COMPUTER
from bot.features.matches.service import finding, lobbies, matches


def skip(visitor, machine, duration):
    machine.skip(duration)
    visitor.page.clock.set_system_time(machine.app.now() / SECOND)
    visitor.page.reload()
    visitor.rest()


def unanswered(visitor, album, machine):
    visitor.enter("general")
    visitor.slash("duel")
    album.take("open-challenge")
    visitor.press("Withdraw")
    album.take("withdrawn", visitor.latest_public)
    visitor.slash("duel", opponent="Heron", pace="live")
    skip(visitor, machine, 15 * MINUTE)
    album.take("expired", visitor.latest_public)
    visitor.slash("duel", opponent="Badger")
    skip(visitor, machine, HOUR)
    visitor.become("Badger")
    visitor.press("Decline")
    album.take("declined", visitor.saying("Otter vs Badger"))
    album.take("declined-notice", visitor.latest_public)
    visitor.become("Otter")


def correspondence(visitor, album, machine):
    visitor.slash("duel", opponent="Badger")
    skip(visitor, machine, HOUR)
    visitor.become("Badger")
    visitor.press("Accept")
    open_thread(visitor)
    board = visitor.messages.first
    album.take("accepted-notice", visitor.latest_public)
    visitor.slash("secret", code="GGOP")
    album.take("one-secret-set", board)
    skip(visitor, machine, 5 * HOUR)
    visitor.become("Otter")
    visitor.slash("secret", code="RBRY")
    album.take("begun-notice", visitor.latest_public)
    for code in ("RROO", "GGOP"):
        visitor.slash("guess", code=code)
    skip(visitor, machine, 12 * HOUR)
    album.take("early-warning", visitor.latest_public)
    album.take("board-with-deadline", board)
    visitor.become("Badger")
    for code in ("RROO", "BBYY"):
        visitor.slash("guess", code=code)
    album.take("finishing-for-fun", visitor.private)
    album.take("early-result", visitor.saying("All time"))
    album.take("result-notice", visitor.latest_public)
    album.take("board-decided", board)

    visitor.press("Rematch")
    visitor.become("Otter")
    visitor.press("Accept")
    for player in ("Badger", "Otter"):
        visitor.become(player)
        visitor.slash("secret", code="RBRY")
    visitor.slash("guess", code="RBRY")
    visitor.slash("games")
    album.take("games-with-recent")
    for hours in (20, 4):
        skip(visitor, machine, hours * HOUR)
    album.take("forfeit", visitor.saying("All time"))
    visitor.enter("general")
    album.take("series-card", visitor.saying("Game 2"))


def full_race(visitor, album, machine):
    app = machine.app
    visitor.slash("round")
    open_thread(visitor)
    board, crowd = visitor.messages.first, machine.run(machine.crowd(24))
    game = machine.run(finding.open_games(app, machine.server.players[0].id))[-1]
    for who in crowd:
        machine.run(lobbies.join(app, who, game.match_id))
    skip(visitor, machine, 3 * MINUTE)
    album.take("full-lobby", board)
    visitor.press("Start")
    album.take("full-begun-notice", visitor.latest_public)
    for number, who in enumerate(crowd[:-2]):
        codes = [(5, 5, 5 - n, n) for n in range(number % 5)] + [game.match.secrets[COMPUTER]]
        for code in dict.fromkeys(codes):
            turn = lambda g, seat, now, code=code: turns.send(g, seat, code, now, secret=False)  # noqa: E731
            machine.run(matches.take_turn(app, who, game.match_id, turn))
    machine.run(matches.take_turn(app, crowd[-1], game.match_id, turns.from_move(moves.resign)))
    skip(visitor, machine, 4 * MINUTE)
    album.take("full-board", board)
    album.take("last-warning", visitor.latest_public)
    skip(visitor, machine, MINUTE)
    album.take("full-result", visitor.saying("The secret"))
    visitor.press("Rematch")
    album.take("rematch-invitation", visitor.latest_public)
    visitor.enter("general")


def in_a_dm(visitor, album, machine):
    visitor.enter_dm()
    visitor.slash("play", level="hard")
    album.take("private-start")
    visitor.press("Random")
    for code in ("RROO", "YYGG"):
        visitor.slash("guess", code=code)
    album.take("private-picker")
    visitor.press("Board")
    album.take("private-board")
    for _ in range(2):
        visitor.press("Resign")
    album.take("private-result")
    visitor.press("Rematch")
    skip(visitor, machine, DAY)
    visitor.press("Set secret")
    album.take("private-lapsed")


def a_week_ends(visitor, album, machine):
    visitor.enter("puzzles")
    visitor.press("Play")
    solve(visitor, machine)
    album.take("solved-daily")
    visitor.slash("daily", lock="hard")
    album.take("hard-board")
    solve(visitor, machine)
    album.take("solved-hard")
    visitor.press("More")
    visitor.press("Discuss")
    album.take("discuss")
    visitor.press("Back")
    visitor.press("Share")
    album.take("share-hard", visitor.latest_public)
    visitor.press("Standings", visitor.saying("Solved in"))
    album.take("standings")
    visitor.slash("leaderboard", period="last week", private="True")
    album.take("closed-week")
    visitor.slash("archive", lock="hard")
    album.take("hard-archive")
    visitor.slash("stats", player="Heron")
    album.take("stats-with-titles")
    visitor.slash("setup")
    visitor.press("Champion")
    album.take("setup-champion")


def rush(visitor, album, machine):
    visitor.enter("general")
    visitor.slash("rush", minutes="3")
    card = visitor.saying("Rush ·")
    album.take("rush-card", card)
    visitor.press("Join")
    album.take("rush-joined")
    skip(visitor, machine, MINUTE)
    album.take("rush-call", visitor.latest_public)
    visitor.press("Play")
    album.take("rush-first-lock")
    for _ in range(2):
        machine.run(machine.server.rivals.play())
        solve(visitor, machine)
    album.take("rush-next-lock")
    machine.run(machine.server.rivals.play())
    skip(visitor, machine, 6 * SECOND)
    album.take("rush-standings", card)
    visitor.slash("guess", code="0123")
    album.take("rush-wrong-try")
    skip(visitor, machine, 2 * MINUTE)
    album.take("rush-result", visitor.latest_public)
    solve(visitor, machine)
    album.take("rush-too-late")
    visitor.press("My run")
    album.take("rush-my-run")
    visitor.slash("rush", starts="friday 8pm", weekly="True")
    album.take("rush-scheduled")
    visitor.slash("setup")
    album.take("setup-with-a-rush")


def solve(visitor, machine):
    async def code_in_hand():
        async with machine.app.db.read() as tx:
            opened = list(await attempts.each(tx, machine.server.players[0].id))
        return opened[-1].puzzle.code

    skip(visitor, machine, MINUTE // 2)
    visitor.slash("guess", code=machine.run(code_in_hand()))


STAGES = [a_week_ends, rush, unanswered, correspondence, full_race, in_a_dm]
