"""A board's review, in lines short enough for a phone."""

from bot.render.breaker.codes import KEY, key_pegs, letters, pegs
from bot.render.text import count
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
}


def describe(review: Review) -> str:
    """The summary and one sentence of advice, for those who read no further; then each guess."""
    advice = f"**Advice:** {_advice(review)}"
    if not review.moves:
        return f"There are no guesses to review.\n\n{advice}"
    moves = [_move(number, move, review.variant) for number, move in enumerate(review.moves, 1)]
    return "\n\n".join([_summary(review), advice, "\n".join(moves), _footnote(review)])


def _summary(review: Review) -> str:
    guesses = count(len(review.moves), "guess", "guesses")
    outcome = (
        f"**Cracked in {guesses}.**"
        if review.cracked
        else f"**Not cracked in {guesses}**, with {count(review.moves[-1].after, 'code')} left."
    )
    par = "Perfect play averages" if review.exact else "Strong play averages about"
    skill = f"choices cost {_amount(review.cost)} guesses" if review.cost else "no guess wasted"
    luck = f"{'good, worth' if review.luck > 0 else 'bad, costing'} {abs(review.luck):.2f} guesses"
    return f"{outcome}\n{par} {review.par:.2f}.\nSkill: {skill}.\nLuck: {luck}."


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
    luck = f" · luck {move.luck:+.2f}".replace("-", "−") if round(move.luck, 2) else ""
    return (
        f"**{number}.** {pegs(move.guess, variant)} {key_pegs(move.feedback, variant)}\n"
        f"-# {move.before:,} → {count(move.after, 'code')} · {possible}\n"
        f"-# {skill}{luck}"
    )


def _footnote(review: Review) -> str:
    grading = (
        "Graded exactly, against perfect play."
        if review.exact
        else "Graded one step ahead, so these are estimates."
    )
    return f"-# {KEY}. Cost is guesses lost on average; luck is guesses saved. {grading}"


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


def _amount(cost: float) -> str:
    return f"{cost:.2f}" if cost >= 0.005 else "under 0.01"
