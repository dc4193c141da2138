"""Games on one card, and the leaderboard, in places that the bot is not in."""


def duel_in_a_group_dm(you, album):
    you.enter("group-dm")
    you.slash("duel", opponent="Badger")
    album.take("card-challenge")
    you.become("Badger")
    you.press("Accept")
    album.take("card-secrets", you.latest_public)
    you.slash("secret", code="GGOP")
    you.become("Otter")
    you.slash("secret", code="RBRY")
    for player, code in (("Otter", "RRGG"), ("Badger", "RROY"), ("Otter", "GGOP")):
        you.become(player)
        you.slash("guess", code=code)
    album.take("card-playing", you.latest_public)
    you.become("Badger")
    you.slash("games")
    album.take("card-in-games")
    you.press("Open")
    album.take("card-copy")
    you.slash("guess", code="RBYY")
    album.take("card-decided", you.latest_public)
    you.slash("guess", code="RBRY")
    album.take("card-result", you.latest_public)
    you.slash("leaderboard", board="duels")
    album.take("group-leaderboard")
    you.become("Otter")


def race_without_the_bot(you, album):
    you.enter("no-bot")
    you.slash("round")
    you.become("Badger")
    you.press("Join")
    album.take("card-lobby", you.latest_public)
    you.become("Otter")
    you.press("Start")
    you.slash("guess", code="RRGG")
    album.take("card-race", you.latest_public)
