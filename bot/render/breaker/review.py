"""A board's review, in lines short enough for a phone."""

from bot.render.breaker.codes import KEY, answered, key_pegs, letters, numbered, pegs
from bot.render.text import count
from bot.rules.breaker.endgame import LOSS
from bot.rules.breaker.review import GradedGuess, Lesson, Review
from bot.rules.breaker.variants import Variant

ADVICE = {
    Lesson.NO_GUESSES: "Make a guess next time: even a total miss rules out most of the codes.",
    Lesson.WELL_PLAYED: "Keep playing this way: no guess was far from the best.",
    Lesson.OPEN_WIDER: "Open with a guess like {best}, which splits the codes far better.",
    Lesson.ONE_CODE_LEFT: (
        "Read every row again before you guess: by guess {number}, only {best} fitted them all."
    ),
    Lesson.HEED_FEEDBACK: (
        "Prefer guesses that could still be the secret: "
        "the feedback on guess {clash} had already ruled out guess {number}."
    ),
    Lesson.PROBE: (
        "When the codes left look alike, test several at once: "
        "at guess {number}, {best} could not win, but would have told you more."
    ),
    Lesson.SPLIT_EVENLY: (
        "Plan for every reply, not just the one you hope for: "
        "at guess {number}, {best} would have split the {before:,} codes better."
    ),
    Lesson.LAST_CHANCE: (
        "Spend your last guess on a code that could win, like {best}: "
        "guess {clash} had already ruled out guess {number}."
    ),
}


def describe(review: Review) -> str:
    """All of it at once: the overview, then each guess."""
    if not review.moves:
        return overview(review)
    moves = [_move(number, move, review.variant) for number, move in enumerate(review.moves, 1)]
    return "\n\n".join([overview(review), "\n".join(moves), _footnote(review)])


def overview(review: Review) -> str:
    """The summary and one sentence of advice, for those who read no further."""
    summary = _summary(review) if review.moves else "There are no guesses to review."
    return f"{summary}\n\n**Advice:** {_advice(review)}"


def detail(review: Review, number: int) -> str:
    """One guess, under those that were known when it was made."""
    move, variant = review.moves[number - 1], review.variant
    rows = [answered((each.guess, each.feedback), variant) for each in review.moves[:number]]
    skill = f"cost {_amount(move.cost)} guesses" if move.cost else "a best guess"
    lines = [
        f"**Guess {number}** {_verdict(move)}.",
        f"Codes left: {move.before:,} → {move.after:,}.",
    ]
    lines += [f"Skill: {skill}.", f"Luck: {_luck(move.luck)}."]
    if move.cost:
        lines.append(f"Best: {pegs(move.best, variant)}")
    return "\n".join([*numbered(rows, variant), "", *lines, f"-# {_grading(review)}"])


def _verdict(move: GradedGuess) -> str:
    if move.contradicts is None:
        return "could be the secret"
    return f"was ruled out by guess {move.contradicts + 1}"


def _luck(saved: float) -> str:
    if not round(saved, 2):
        return "none"
    return f"{'good, worth' if saved > 0 else 'bad, costing'} {abs(saved):.2f} guesses"


def _summary(review: Review) -> str:
    guesses = count(len(review.moves), "guess", "guesses")
    outcome = (
        f"**Cracked in {guesses}.**"
        if review.cracked
        else f"**Not cracked in {guesses}**, with {count(review.moves[-1].after, 'code')} left."
    )
    par = "Perfect play averages" if review.exact else "Strong play averages about"
    skill = f"choices cost {_amount(review.cost)} guesses" if review.cost else "no guess wasted"
    accounts = f"Skill: {skill}.\nLuck: {_luck(review.luck)}."
    if not round(review.limit, 2):
        return f"{outcome}\n{par} {review.par:.2f}.\n{accounts}"
    loss = review.variant.guesses + LOSS
    limit = f"Limit: {_signed(review.limit)} guesses, with a loss counted as {loss}."
    return f"{outcome}\n{par} {review.par:.2f} with no limit.\n{accounts}\n{limit}"


def _move(number: int, move: GradedGuess, variant: Variant) -> str:
    possible = (
        "could be the secret"
        if move.contradicts is None
        else f"ruled out by guess {move.contradicts + 1}"
    )
    skill = (
        f"Cost {_amount(move.cost)} (best `{letters(move.best, variant)}`)"
        if move.cost
        else "A best guess"
    )
    luck = f" · luck {_signed(move.luck)}" if round(move.luck, 2) else ""
    return (
        f"**{number}.** {pegs(move.guess, variant)} {key_pegs(move.feedback, variant)}\n"
        f"-# {move.before:,} → {count(move.after, 'code')} · {possible}\n"
        f"-# {skill}{luck}"
    )


def _grading(review: Review) -> str:
    how = (
        "exactly, against perfect play"
        if review.exact
        else "one step ahead, so these are estimates"
    )
    endgame = (
        f" For the last two allowed, a loss counts as {review.variant.guesses + LOSS} guesses."
    )
    return f"Graded {how}.{endgame * review.reached_endgame}"


def _footnote(review: Review) -> str:
    return f"-# {KEY}. Cost is guesses lost on average; luck is guesses saved. {_grading(review)}"


def _advice(review: Review) -> str:
    advice = review.advice
    if advice.move is None:
        return ADVICE[advice.lesson]
    move = review.moves[advice.move]
    return ADVICE[advice.lesson].format(
        number=advice.move + 1,
        best=pegs(move.best, review.variant),
        before=move.before,
        clash=(move.contradicts or 0) + 1,
    )


def _signed(guesses: float) -> str:
    return f"{guesses:+.2f}".replace("-", "−")


def _amount(cost: float) -> str:
    return f"{cost:.2f}" if cost >= 0.005 else "under 0.01"
