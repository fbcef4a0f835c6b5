"""What "Check my run" says."""

from enum import Enum

from gui.words.equation import trained_weight_names
from gui.words.language import tr
from gui.words.names import optimizer_words
from gui.words.numbers import number
from model.checking.result import Check, Finding, Mistake
from model.checking.steps import Difference
from model.checking.user_run import CheckCause
from model.experiment import Experiment
from model.settings import UserRun

_SHOWN = 3  # weights of a step


def checking_sentences() -> dict[Enum, str]:
    return {
        CheckCause.NOT_A_RUN: tr(
            "This cannot be checked. {reason} A run is a table with a column for each weight, θ₀ first, and a row for "
            "each iteration."
        ),
        CheckCause.ONE_COLUMN: tr("It has only one column, like a list of costs or a single θ."),
        CheckCause.NO_WEIGHTS: tr("None of its columns holds weights."),
        CheckCause.WRONG_WIDTH: tr(
            "The model has {needed} weights, and each of your rows has {count}. Choose the same inputs and degree "
            "as in your program."
        ),
        CheckCause.NOT_A_WEIGHT: tr("Line {line} has “{text}” where a weight should be."),
        CheckCause.NO_STEP: tr("It needs at least two rows of numbers: the start, and θ after the first update."),
        CheckCause.SKIPS_ITERATIONS: tr("Its rows are {stride} iterations apart. Save θ at every iteration."),
        CheckCause.TOO_LONG: tr("With this many weights, at most {limit:,} iterations can be checked."),
    }


def check_sentences(check: Check, user_run: UserRun) -> list[str]:
    """Whether the steps are right, and then what explains that."""
    result = check.result
    lines = [_headline(result)]
    if result.explanation or not result.agrees:
        lines.append(_explanation(result))
    aside: list[str] = []
    if result.agrees and result.as_sum:
        text = tr("If you meant α = {alpha}, your gradient is a sum: divide it by {count:,}, to take the mean.")
        text = text.format(alpha=number(result.as_sum[0], 6), count=result.as_sum[1])
        if result.probably_summed:
            lines += [text, tr("Only the book’s gradient ascent takes the sum.")]
        else:  # it comes last, so that it does not read as a fault of a right run
            aside.append(text)
    if result.agrees and not result.conclusive:
        lines.append(tr("Its steps are too small for its digits to show a mistake. Save more digits."))
    if result.agrees and result.diverges:
        lines.append(tr("Its weights blow up.") if result.probably_summed else tr("Try a smaller α."))
    if user_run.ending == "unfinished":
        lines.append(tr("Its last line looks unfinished, and is left out."))
    return lines + _other_settings(result) + aside


def _headline(check: Check) -> str:
    facts = {"method": optimizer_words()[check.optimizer].name, "alpha": number(check.alpha, 6)}
    read = check.alpha == check.their_alpha
    method = (tr("{method}, α = {alpha} as read from your steps") if read else "{method}, α = {alpha}").format(**facts)
    if check.finding == Finding.REPEATED_ROW:
        return tr("Your rows repeat the same θ.")
    if check.difference is not None:
        text = tr("Your run departs from ours ({method}) at iteration {at:,}.")
        return text.format(method=method, at=check.difference.iteration)
    if check.as_sum and check.probably_summed:
        alpha, count = check.as_sum
        text = tr("Is your gradient a sum? The α read from your steps is {product}, or {count:,} × {alpha}.")
        return text.format(product=number(alpha * count, 6), count=count, alpha=number(alpha, 6))
    if check.diverges:
        return tr("Your weights blow up, although each step is right ({method}).").format(method=method)
    text = tr("Your steps are right ({method}).") if check.conclusive else tr("Your steps may be right ({method}).")
    return text.format(method=method)


def _other_settings(check: Check) -> list[str]:
    scaling = check.changes.get("scaling")
    lines = {
        tr("You used raw inputs, and the app scales them."): scaling == "none",
        tr("You used scaled inputs, and the app does not scale them."): scaling == "standard",
        tr("Your rows are weights of the scaled inputs."): check.scaled_rows,
        tr("Your rows have θ₀ last, and the app has it first."): check.intercept_last,
        tr("You take the points in their order, and the app shuffles them."): "shuffle" in check.changes,
    }
    return [line for line, holds in lines.items() if holds]


def changes_sentence(check: Check, user_run: UserRun) -> str:
    """What it takes to train ours as their run was trained."""
    changes = check.changes
    parts = {
        "optimizer": optimizer_words()[check.optimizer].name,
        "alpha": f"α = {number(changes.get('alpha', 0), 6)}",
        "scaling": tr("scaling off") if changes.get("scaling") == "none" else tr("scaling on"),
        "shuffle": tr("no shuffling"),
        "iterations": tr("{count:,} iterations").format(count=changes.get("iterations", 0)),
        "start": tr("your start"),
    }
    chosen = [part for name, part in parts.items() if name in changes or (name == "start" and "typed" in changes)]
    chosen += [tr("how your rows are read")] * (check.laid_out(user_run) != user_run)
    return tr("This sets: {settings}.").format(settings=", ".join(chosen)) if chosen else ""


def _explanation(check: Check) -> str:
    if check.explanation is None:
        return tr(
            "None of the usual mistakes explains all of it. Work through this step in your gradient and your update. "
            "Check too that the data, λ and the penalty here are those of your program."
        )
    sentences: dict[Mistake | Finding, str] = {
        Mistake.SUM_NOT_MEAN: tr("It sums the gradient over the points. Divide by their number, to take the mean."),
        Mistake.OTHER_ALPHA: tr("Its steps are right for another learning rate: α = {alpha}."),
        Mistake.WRONG_SIGN: tr("It steps uphill. Check the sign of the update, and that you subtract y from h."),
        Mistake.PENALISED_INTERCEPT: tr("It penalises θ₀. Leave θ₀ out of the penalty."),
        Mistake.MISSING_PENALTY: tr("It has no penalty. Add the term with λ to the update."),
        Mistake.MISSING_SIGMOID: tr("It uses z in place of h. Apply the sigmoid before you subtract y."),
        Mistake.SEQUENTIAL_UPDATE: tr(
            "It updates the weights one after another. Compute the whole gradient before you change any weight."
        ),
        Finding.SUBGRADIENT: tr(
            "They add (λ/m)·sign(θ) to the gradient, which is a subgradient step. Ours stops each weight at 0, so it "
            "gets exact zeros where yours hover near 0."
        ),
        Finding.FIXED_INTERCEPT: tr("It never updates θ₀. Update θ₀ like the other weights, but with no penalty."),
        Finding.UNDIVIDED_PENALTY: tr("Its penalty is m times too strong. Divide λ by m, the number of points."),
        Finding.REPEATED_ROW: tr(
            "In Python, -= changes the array that your list already holds. Append theta.copy(), and check that the "
            "loop updates θ."
        ),
    }
    return sentences[check.explanation].format(alpha=number(check.their_alpha or check.alpha, 6))


def step_rows(difference: Difference, experiment: Experiment) -> list[tuple[str, ...]]:
    """A heading, and then a few weights that differ: the name, theirs and ours, with enough digits to show it."""
    names, classes = trained_weight_names(experiment.points.inputs, experiment.settings), experiment.points.classes
    if len(classes) > 2:
        names = [f"{name} ({index})" for index in range(len(classes)) for name in names]
    heading = tr("Weights that differ at iteration {at:,}: {count} of {total}")
    rows: list[tuple[str, ...]] = [
        (heading.format(at=difference.iteration, count=len(difference.places), total=len(names)),)
    ]
    for place in sorted(difference.places[:_SHOWN]):
        theirs, ours = difference.theirs[place], difference.ours[place]
        digits = next((count for count in range(4, 16) if number(theirs, count) != number(ours, count)), 16) + 1
        rows.append((names[place], number(theirs, digits), number(ours, digits)))
    return rows
