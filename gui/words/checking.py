"""What "Check my run" says."""

import math
from enum import Enum

from gui.words.equation import trained_weight_names
from gui.words.language import tr
from gui.words.names import optimizer_words
from gui.words.numbers import number
from model.checking.result import Check, Doubt
from model.checking.rules import Finding, Mistake
from model.checking.user_run import CheckCause
from model.experiment import Experiment
from model.settings import UserRun

_SHOWN = 3  # weights of a step


def checking_sentences() -> dict[Enum, str]:
    return {
        CheckCause.NOT_A_RUN: tr(
            "This cannot be checked. {reason} Give your last θ, or a table with a row of θ for each iteration."
        ),
        CheckCause.COSTS: tr("These {count:,} numbers look like costs, not like the model’s {needed} weights."),
        CheckCause.NO_WEIGHTS: tr("It holds no weights."),
        CheckCause.WRONG_WIDTH: tr(
            "The model has {needed} weights, and your θ has {count}. Choose the same inputs and degree as in your "
            "program."
        ),
        CheckCause.NOT_A_WEIGHT: tr("Line {line} has “{text}” where a weight should be."),
        CheckCause.NOT_FINITE: tr("Its first θ already holds NaN or ∞."),
        CheckCause.NOT_AN_ARRAY: tr("It is not a plain array of numbers, as np.save(name, np.array(history)) writes."),
        CheckCause.TOO_LONG: tr("It holds more than {limit:,} numbers."),
    }


def outcome_sentences(check: Check) -> list[str]:
    """What holds for any program: how near the optimum it ends, and then whether J falls."""
    outcome = check.outcome
    if not math.isfinite(outcome.cost):
        return [tr("Your run ends in NaN or ∞.")]
    if outcome.at_optimum:
        lines = [tr("You end at or near the optimum: J = {cost}, and the lowest is {lowest}.")]
    elif outcome.lowest > 0:
        lines = [tr("You end at J = {cost}, and the lowest is {lowest}.")]
    else:
        lines = [tr("You end at J = {cost}, and J can come as near to 0 as you like.")]
        lines = lines if outcome.lowest == 0 else [tr("You end at J = {cost}.")]
    if outcome.cost < outcome.first_cost and not outcome.rises:
        lines.append(tr("J falls from {first}, and never rises."))
    elif outcome.cost < outcome.first_cost:
        lines.append(tr("J falls from {first}, but rises in {rises:,} of {steps:,} steps."))
    elif outcome.rises:
        lines.append(tr("J rises in {rises:,} of {steps:,} steps, and ends above its start of {first}."))
    costs = {"cost": outcome.cost, "lowest": outcome.lowest, "first": outcome.first_cost}
    facts = {name: number(cost, 3) for name, cost in costs.items()}
    return [line.format(rises=outcome.rises, steps=check.iterations, **facts) for line in lines]


def step_sentences(check: Check) -> list[str]:
    """The judgement, and then what explains it."""
    if check.judgement == "mistake":
        lines = [tr("Your run has a mistake.")]
    else:
        lines = _doubts()[check.doubt] if check.doubt else [tr("Your steps are right ({method}).")]
    if check.explanation:
        lines.append(_explanations()[check.explanation])
    if check.doubt is Doubt.UNKNOWN_STEPS and check.difference and check.followed == check.difference.iteration - 1 > 0:
        lines[:1] = [tr("We can follow your steps only up to iteration {followed:,} ({method}).")]
    if check.as_sum and check.optimizer == "gd" and check.judgement == "right":
        lines.append(tr("The book’s gradient ascent takes the same steps with α = {summed}."))
    if check.optimizer == "ascent" and check.judgement == "right":
        lines.append(tr("As in the book, it sums the gradient over the points, where gradient descent takes the mean."))
    if check.form.ending == "unfinished":
        lines.append(tr("Its last line looks unfinished, and is left out."))
    method = optimizer_words()[check.optimizer].name + (f", α = {number(check.alpha, 6)}" if check.alpha else "")
    summed, count = check.as_sum or (0, 0)
    facts = {"method": method, "summed": number(summed, 6), "alpha": number(check.their_alpha or 0, 6)}
    return [line.format(count=count, followed=check.followed, **facts) for line in lines] + _layout_sentences(check)


def _doubts() -> dict[Doubt, list[str]]:
    agree = tr("Your steps may be right ({method}).")
    return {
        Doubt.NO_STEPS: [tr("One θ shows no steps."), tr("Save θ at every iteration to have them checked too.")],
        Doubt.UNKNOWN_STEPS: [
            tr("We cannot follow your steps."),
            tr(
                "That does not make them wrong: you may shuffle, use another method, or save only some steps. "
                "The data and λ here must also be those of your program."
            ),
        ],
        Doubt.TOO_SHORT: [agree, tr("A mistake could hide in so short a run. Save more steps, or more digits.")],
        Doubt.BLOWS_UP: [agree, tr("But the weights blow up. Try a smaller α, or start from zeros.")],
        Doubt.NEEDLESS_NAN: [
            tr("We cannot follow your last step."),
            tr("The weights were not yet huge, so look for an overflow in exp, log or a division."),
        ],
        Doubt.OTHER_ALPHA: [tr("Your α is not the app’s ({method}).")],
        Doubt.MAYBE_SUMMED: [agree, tr("If you meant α = {summed}, your gradient is a sum: divide it by {count:,}.")],
        Doubt.UNKNOWN_LENGTHS: [
            agree,
            tr("Each has the right direction, but we cannot confirm its length."),
        ],
    }


def _explanations() -> dict[Mistake | Finding, str]:
    return {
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
        Finding.FLIPPED_SIGMOID: tr("Its sigmoid is the wrong way round. Use 1 / (1 + exp(−z)), with the minus."),
        Finding.BROADCAST_ERROR: tr(
            "It subtracts every y from every h, as NumPy does with a column and a row. Give h and y the same shape."
        ),
        Finding.REPEATED_ROW: tr(
            "Its rows repeat the same θ. In Python, -= changes the array that your list already holds. Append "
            "theta.copy(), and check that the loop updates θ."
        ),
        Finding.RISING_COST: tr("It climbs and does not slow down. Check the signs in your gradient and your update."),
    }


def _layout_sentences(check: Check) -> list[str]:
    form = check.form
    scalings = {
        "none": tr("raw inputs"),
        "standard": tr("scaled inputs"),
        "sample": tr("inputs scaled by the deviation that divides by m − 1"),
        "terms": tr("terms that are scaled after they are multiplied out"),
        "inputs": tr("inputs that are scaled before they are multiplied out"),
        "min_max": tr("inputs scaled to lie between 0 and 1"),
        "mean_range": tr("inputs that are centred and divided by their range"),
        "maximum": tr("inputs divided by their largest value"),
    }
    known = check.followed or check.doubt is Doubt.TOO_SHORT
    text = tr("You train on {inputs}.") if known else tr("Your θ fits best as weights of {inputs}.")
    lines = []
    if form.scaled or (known and (form.scaling == "sample" or "scaling" in check.changes)):
        lines.append(text.format(inputs=scalings[form.scaling]))
    if form.intercept_last:
        lines.append(tr("You have θ₀ last, and the app has it first."))
    if not (known or lines or check.outcome.at_optimum):
        lines.append(tr("We take your θ to be in the data’s own units, with θ₀ first."))
    if "shuffle" in check.changes:
        lines.append(tr("You take the points in their order, and the app shuffles them."))
    return lines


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


def step_rows(check: Check, experiment: Experiment) -> list[tuple[str, str, str]]:
    """Titles, and a few weights that differ, with enough digits to show it. Only where we know their method."""
    if check.difference is None or not check.followed or check.judgement == "right":
        return []
    names = trained_weight_names(experiment.points.inputs, experiment.settings)
    if len(experiment.points.classes) > 2:
        names = [f"{name} ({index})" for index in range(len(experiment.points.classes)) for name in names]
    rows = [(tr("Iteration {at:,}").format(at=check.difference.iteration), tr("Yours"), tr("Ours"))]
    for place in sorted(check.difference.places[:_SHOWN]):
        theirs = check.difference.theirs[place]
        ours = check.difference.ours[place]
        digits = next((count for count in range(4, 16) if number(theirs, count) != number(ours, count)), 16) + 1
        rows.append((names[place], number(theirs, digits), number(ours, digits)))
    return rows
