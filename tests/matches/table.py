"""A game of Code Breaker in its thread, for tests to sit down at."""

from bot.features.matches.rules.setup import COMPUTER
from bot.features.matches.store import matches
from bot.features.pegs.text.codes import digits


class Table:
    def __init__(self, world, card):
        self.world, self.card = world, card

    @classmethod
    async def duel(cls, world, first=None, second=None, secrets=("RBRY", "GGOP"), **options):
        first, second = first or world.ann, second or world.bob
        table = cls(world, await first.slash("duel", opponent=second, **options))
        await second.use(table.card, "match.join")
        for person, secret in zip((first, second), secrets, strict=False):
            await table.slash(person, "secret", secret)
        return table

    @classmethod
    async def round(cls, world, *guests, **options):
        table = cls(world, await world.ann.slash("round", **options))
        for guest in guests:
            await guest.use(table.board, "match.join")
        await world.ann.use(table.board, "match.start")
        return table

    @property
    def thread(self):
        return next(t for t in self.world.channel.threads if t.id == self.card.id)

    @property
    def messages(self):
        return self.world.public(self.thread)

    @property
    def board(self):
        return self.messages[0]

    @property
    def spoken(self):
        """The board's picture, as a screen reader gives it."""
        [alt] = self.board.pictures
        return alt

    @property
    def last(self):
        return self.messages[-1]

    @property
    def notices(self):
        """Those that mention someone: only a classic message can."""
        return [seen for seen in self.messages if seen.handle.content]

    @property
    def notices_shown(self):
        return [(seen.text, seen.buttons) for seen in self.notices]

    @property
    def result(self):
        return [
            seen for seen in self.messages if "match.rematch" in seen.controls and "###" in seen
        ][-1]

    @property
    def archived(self):
        return self.world.env.backend.get_channel(self.card.id).thread_metadata.archived

    def reopen(self):
        """As Discord's app does before a press."""
        self.world.env.backend.get_channel(self.card.id).thread_metadata.archived = False

    async def slash(self, person, command, code):
        return await person.inside(self.thread).slash(command, code=code)

    async def guess(self, person, *codes):
        for code in codes:
            answer = await self.slash(person, "guess", code)
        return answer

    async def peek(self):
        """The computer's secret, and as many wrong guesses as a test could want."""
        async with self.world.app.db.read() as tx:
            game = await matches.find(tx, await matches.latest_in(tx, self.card.id))
        secret = digits(game.match.secrets[COMPUTER], game.match.setup.variant)
        others = (f"{a}{a}{b}{b}" for a in "123456" for b in "123456")
        return secret, [code for code in others if code != secret]
