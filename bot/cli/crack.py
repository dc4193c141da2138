"""`codebreaker crack`: watch the computer play."""

import json
import secrets
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from random import Random

import click

from bot.core.language import ENGLISH
from bot.core.markdown import count
from bot.core.scoring import score
from bot.features.pegs.rules.coach import codes_left
from bot.features.pegs.rules.space import space_of
from bot.features.pegs.rules.strategies import Level, next_guess
from bot.features.pegs.rules.typed_code import read_code
from bot.features.pegs.rules.variants import (
    VARIANTS,
    Code,
    Row,
    Variant,
    choose_variant,
    random_code,
)
from bot.features.pegs.text.codes import digits, feedback_words, letters, variant_words

Game = tuple[Row, ...]  # its last guess is the secret


@click.command()
@click.argument("secret", nargs=-1, metavar="[SECRET]")
@click.option("--all", "everything", is_flag=True, help="Play every secret.")
@click.option("--variant", "name", metavar="V", help=f"{', '.join(VARIANTS)}. [default: classic]")
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    default=Level.HARD.value,
    show_default=True,
    help="How well it plays.",
)
@click.option("--pegs", type=int, help="For a custom game.")
@click.option("--colours", "--colors", type=int, help="For a custom game.")
@click.option("--repeats/--no-repeats", default=None, help="For a custom game.")
@click.option("--seed", metavar="S", help="Any text. The same seed plays the same games.")
@click.option("--json", "as_json", is_flag=True, help="One game a line, colours as digits from 1.")
def command(
    secret: tuple[str, ...],
    everything: bool,
    name: str | None,
    level: str,
    pegs: int | None,
    colours: int | None,
    repeats: bool | None,
    seed: str | None,
    as_json: bool,
) -> None:
    """Watch the computer crack a Code Breaker secret.

    With no SECRET it is given a random one. It sees only feedback, and plays on past the
    variant's last guess until it has cracked the secret.

    \b
    Examples:
      codebreaker crack RBRY
      codebreaker crack red blue red yellow --level easy
      codebreaker crack 0472 --variant bulls-and-cows
      codebreaker crack --pegs 6 --colours 9 --seed friday
      codebreaker crack --all --json
    """
    if secret and everything:
        raise click.UsageError("Give a SECRET or --all, not both.")
    variant = choose_variant(name, pegs=pegs, colours=colours, repeats=repeats, language=ENGLISH)
    seed = secrets.token_hex() if seed is None else ascii(seed)
    play = _player(Level(level), variant, seed)
    games: Iterable[Game]
    if everything:
        games = map(play, _every_secret(variant, quiet=as_json and sys.stdout.isatty()))
    elif secret:
        games = [play(read_code(" ".join(secret), variant, ENGLISH))]
    else:
        games = [play(random_code(variant, Random(seed)))]

    if as_json:
        lines: Iterable[str] = (_json(game, variant) for game in games)
    else:
        click.echo(f"{variant_words(variant, ENGLISH)}. Level: {level}.")
        lines = _tally(games, variant) if everything else _story(next(iter(games)), variant)
    for line in lines:
        click.echo(line)


def _player(level: Level, variant: Variant, seed: str) -> Callable[[Code], Game]:
    """Makes a function that plays one secret. Games that begin alike share their cached guesses."""

    @lru_cache(maxsize=1 << 16)
    def choose(history: Game) -> Code:
        return next_guess(level, variant, history, Random(f"{seed} {history}"))

    def play(secret: Code) -> Game:
        game: Game = ()
        while not game or game[-1][0] != secret:
            guess = choose(game)
            game += ((guess, score(secret, guess)),)
        return game

    return play


def _every_secret(variant: Variant, quiet: bool) -> Iterator[Code]:
    space = space_of(variant)
    hidden = quiet or not sys.stderr.isatty()
    with click.progressbar(range(len(space)), file=sys.stderr, hidden=hidden) as indices:
        yield from map(space.code, indices)


def _json(game: Game, variant: Variant) -> str:
    guesses = [digits(guess, variant) for guess, _ in game]
    return json.dumps({"secret": guesses[-1], "guesses": guesses})


def _story(game: Game, variant: Variant) -> Iterator[str]:
    def shown(code: Code) -> str:
        return letters(code, variant) + ("" if variant.digits else f" ({digits(code, variant)})")

    yield f"Secret: {shown(game[-1][0])}"
    for number, (guess, feedback) in enumerate(game, 1):
        left = count(codes_left(variant, game[:number]), "code")
        note = f"; {left} left" if number < len(game) else ""
        yield f"{number:>3}. {shown(guess)}  {feedback_words(feedback, ENGLISH)}{note}"
    late = f", over the limit of {variant.guesses}" if len(game) > variant.guesses else ""
    yield f"Cracked in {count(len(game), 'guess', 'guesses')}{late}."


def _tally(games: Iterable[Game], variant: Variant) -> Iterator[str]:
    lengths = Counter(map(len, games))
    total = sum(length * number for length, number in lengths.items())
    yield "Guesses    Games"
    for length, number in sorted(lengths.items()):
        yield f"{length:>7} {number:>8,}{'  over the limit' if length > variant.guesses else ''}"
    yield (
        f"{lengths.total():,} secrets, {total:,} guesses in all: "
        f"mean {total / lengths.total():.3f}, worst {max(lengths)}."
    )
