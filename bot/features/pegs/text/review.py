"""A board's review, in lines short enough for a phone."""

from bot.core.language import Language, counted, phrase
from bot.core.markdown import sentences
from bot.features.pegs.rules.review import GradedGuess, Lesson, Review
from bot.features.pegs.rules.variants import LOSS
from bot.features.pegs.text.codes import answered, numbered, pegs

LEAST_SHOWN = 0.01  # guesses: a smaller cost is shown as "under" this
ADVICE: dict[Lesson, str] = {
    Lesson.NO_GUESSES: phrase(
        "Make a guess next time: even a total miss rules out most of the codes."
    ),
    Lesson.WELL_PLAYED: phrase("Keep playing this way: no guess was far from the best."),
    # Translators: In all advice, {best} is a code, and {number} and {clash} say which guess.
    Lesson.OPEN_WIDER: phrase("Open with a guess like {best}, which splits the codes far better."),
    Lesson.ONE_CODE_LEFT: phrase(
        "Read every row again before you guess: by guess {number}, only {best} fitted them all."
    ),
    Lesson.HEED_FEEDBACK: phrase(
        "Prefer guesses that could still be the secret: "
        "the feedback on guess {clash} had already ruled out guess {number}."
    ),
    Lesson.PROBE: phrase(
        "When the codes left look alike, test several at once: "
        "at guess {number}, {best} could not win, but would have told you more."
    ),
    Lesson.SPLIT_EVENLY: counted(
        "Plan for every reply, not just the one you hope for: "
        "at guess {number}, {best} would have split the {before:,} code better.",
        "Plan for every reply, not just the one you hope for: "
        "at guess {number}, {best} would have split the {before:,} codes better.",
        "before",
    ),
    Lesson.LAST_CHANCE: phrase(
        "Spend your last guess on a code that could win, like {best}: "
        "guess {clash} had already ruled out guess {number}."
    ),
}


def overview(review: Review, say: Language) -> str:
    """A review's first page: the summary, and one sentence of advice."""
    summary = _summary(review, say) if review.moves else say("There are no guesses to review.")
    return f"{summary}\n\n**{say('Advice:')}** {_advice(review, say)}"


def detail(review: Review, number: int, say: Language) -> str:
    """The page for one guess: the rows up to it, and its grades."""
    move, variant = review.moves[number - 1], review.variant
    rows = [answered((each.guess, each.feedback), variant) for each in review.moves[:number]]
    lines = [
        _verdict(number, move, say),
        say("Codes left: {before:,} → {after:,}.", before=move.before, after=move.after),
        _skill_of_one(move.cost, say),
        _luck(move.luck, say),
    ]
    if move.cost:
        # Translators: The best guess that they could have made.
        lines.append(say("Best: {code}", code=pegs(move.best, variant)))
    return "\n".join([*numbered(rows, variant), "", *lines, f"-# {_grading(review, say)}"])


def _verdict(number: int, move: GradedGuess, say: Language) -> str:
    if move.contradicts is None:
        return say("**Guess {number}** could be the secret.", number=number)
    clash = move.contradicts + 1
    return say("**Guess {number}** was ruled out by guess {clash}.", number=number, clash=clash)


def _skill_of_one(cost: float, say: Language) -> str:
    if not cost:
        return say("Skill: a best guess.")
    if not round(cost, 2):
        return say("Skill: cost under {cost:.2f} guesses.", cost=LEAST_SHOWN)
    # Translators: On average, the choice made the game this much longer than the best would have.
    return say("Skill: cost {cost:.2f} guesses.", cost=cost)


def skill_of_all(cost: float, say: Language) -> str:
    if not cost:
        return say("Skill: no guess wasted.")
    if not round(cost, 2):
        return say("Skill: choices cost under {cost:.2f} guesses.", cost=LEAST_SHOWN)
    return say("Skill: choices cost {cost:.2f} guesses.", cost=cost)


def _luck(saved: float, say: Language) -> str:
    if not round(saved, 2):
        return say("Luck: none.")
    if saved > 0:
        return say("Luck: good, worth {saved:.2f} guesses.", saved=saved)
    return say("Luck: bad, costing {cost:.2f} guesses.", cost=-saved)


def _outcome(review: Review, say: Language) -> str:
    made = len(review.moves)
    if review.cracked:
        return say.plural("**Cracked in {n} guess.**", "**Cracked in {n} guesses.**", made)
    return sentences(
        say.plural("**Not cracked in {n} guess.**", "**Not cracked in {n} guesses.**", made),
        say.plural("{n:,} code was left.", "{n:,} codes were left.", review.moves[-1].after),
    )


def _par(review: Review, say: Language) -> str:
    par = review.par
    if not round(review.limit, 2):
        if review.exact:
            # Translators: {par} is a number of guesses.
            return say("Perfect play averages {par:.2f}.", par=par)
        return say("Strong play averages about {par:.2f}.", par=par)
    if review.exact:
        # Translators: With no limit to the number of guesses.
        return say("Perfect play averages {par:.2f} with no limit.", par=par)
    return say("Strong play averages about {par:.2f} with no limit.", par=par)


def _summary(review: Review, say: Language) -> str:
    lines = [_outcome(review, say), _par(review, say)]
    lines += [skill_of_all(review.cost, say), _luck(review.luck, say)]
    if round(review.limit, 2):
        change, loss = _signed(review.limit, say), review.variant.guesses + LOSS
        lines.append(
            # Translators: What the limit on guesses did to the score. {change} is as in +0.25.
            say("Limit: {change} guesses, with a loss counted as {loss}.", change=change, loss=loss)
        )
    return "\n".join(lines)


def _grading(review: Review, say: Language) -> str:
    how = (
        say("Graded exactly, against perfect play.")
        if review.exact
        else say("Graded one step ahead, so these are estimates.")
    )
    # Translators: For the last two guesses that the game allows.
    endgame = say.plural(
        "For the last two allowed, a loss counts as {n} guess.",
        "For the last two allowed, a loss counts as {n} guesses.",
        review.variant.guesses + LOSS,
    )
    return sentences(how, endgame * review.reached_endgame)


def _advice(review: Review, say: Language) -> str:
    advice = review.advice
    if advice.move is None:
        return say(ADVICE[advice.lesson])
    move = review.moves[advice.move]
    return say(
        ADVICE[advice.lesson],
        number=advice.move + 1,
        best=pegs(move.best, review.variant),
        before=move.before,
        clash=(move.contradicts or 0) + 1,
    )


def _signed(guesses: float, say: Language) -> str:
    return say.number(guesses, "+.2f").replace("-", "−")
