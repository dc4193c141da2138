"""Handles a player's presses on the daily Code Breaker."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bot.core.time import Instant
from bot.features.daily.rules.dated_locks import Dated, title_of
from bot.features.daily_pegs import text as words
from bot.features.daily_pegs.rules.attempt import PegsAttempt
from bot.features.daily_pegs.rules.board import PegsNews
from bot.features.daily_pegs.service import playing
from bot.features.pegs.rules.drafts import Draft, pegs_of, with_peg, without_peg
from bot.features.pegs.rules.typed_code import check_code, read_code
from bot.features.pegs.rules.variants import CLASSIC
from bot.features.pegs.text.picker import next_guess
from bot.gateway.reply import Reply
from bot.gateway.screen import Screen, button
from cogs.daily import sharing
from cogs.daily_pegs import ids
from cogs.daily_pegs.screens import seal_of, show
from cogs.pegs.picker import code_form
from cogs.pegs.review import review_page


@ids.play.handler
async def play(reply: Reply, day: int, on_a_post: bool = True) -> None:
    await show(
        await playing.open_board(reply.app, reply.who, day or None, on_a_post=on_a_post), reply
    )


async def _tap(reply: Reply, day: int, change: Callable[[PegsAttempt], Draft]) -> None:
    """Changes the draft. That costs no guess, so it needs no seal, and quick taps all count."""

    def move(attempt: PegsAttempt, _: Instant) -> PegsAttempt:
        return replace(attempt, draft=change(attempt))

    await show(await playing.play(reply.app, reply.who, day, move), reply)


@ids.pick.handler
async def pick(reply: Reply, day: int, symbol: int) -> None:
    await _tap(reply, day, lambda attempt: with_peg(attempt.draft, symbol, CLASSIC))


@ids.take_out.handler
async def take_out(reply: Reply, day: int, place: int) -> None:
    await _tap(reply, day, lambda attempt: without_peg(attempt.draft, place))


@ids.undo.handler
async def undo(reply: Reply, day: int) -> None:
    await _tap(reply, day, lambda attempt: without_peg(attempt.draft))


@ids.copy_last.handler
async def copy_last(reply: Reply, day: int) -> None:
    await _tap(reply, day, lambda attempt: attempt.guesses[-1])


async def _guess_if_current(
    reply: Reply,
    day: int,
    is_current: Callable[[PegsAttempt], bool],
    draft_of: Callable[[PegsAttempt], Draft],
) -> None:
    """Plays a draft if the pressed screen is up to date. Otherwise it only waits in the picker."""
    is_stale = False

    def move(attempt: PegsAttempt, now: Instant) -> PegsAttempt:
        nonlocal is_stale
        if is_stale := not is_current(attempt):
            return replace(attempt, draft=draft_of(attempt))
        check_code(code := pegs_of(draft_of(attempt)), CLASSIC, reply.say)
        return attempt.guess(code, now)

    board = await playing.play(reply.app, reply.who, day, move)
    await show(replace(board, news=PegsNews.STALE) if is_stale else board, reply)


@ids.submit.handler
async def submit(reply: Reply, day: int, seal: str) -> None:
    await _guess_if_current(reply, day, lambda a: seal_of(a, reply) == seal, lambda a: a.draft)


@ids.open_form.handler
async def open_form(reply: Reply, day: int, rows: int) -> None:
    attempt, say = await playing.look(reply.app, reply.who, day), reply.say
    if attempt.over or len(attempt.guesses) != rows:
        await _guess_if_current(reply, day, lambda _: False, lambda a: a.draft)
        return
    title = next_guess(attempt.rows, CLASSIC, say)
    await reply.ask(code_form(title, ids.typed(day, rows), CLASSIC, say))


@ids.typed.handler
async def typed(reply: Reply, day: int, rows: int) -> None:
    code = read_code(reply.text, CLASSIC, reply.say)
    await _guess_if_current(reply, day, lambda a: len(a.guesses) == rows, lambda _: code)


@ids.review.handler
async def review(reply: Reply, day: int, page: int) -> None:
    (graded, theme), say = await playing.reviewed(reply.app, reply.who, day), reply.say
    back = [button(say("Back"), ids.play(day, False))]
    parts = await review_page(graded, page, partial(ids.review, day), theme, say, back)
    await reply.show(Screen(f"### 🔍 {title_of(Dated.PEGS, day, say)}", *parts))


@ids.share.handler
async def share(reply: Reply, day: int) -> None:
    async def read() -> sharing.Share:
        attempt = await playing.finished(reply.app, reply.who, day)
        return sharing.Share(
            kind=Dated.PEGS,
            day=day,
            finished_at=attempt.finished_at or 0,
            is_shared=attempt.shared,
            text=partial(words.share_text, attempt, reply.who.name),
            note_shared=partial(playing.note_shared, reply.app, reply.who.user_id, day),
            redraw=partial(_tap, reply, day, lambda same: same.draft),
        )

    await sharing.share(reply, read)
