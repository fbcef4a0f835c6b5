"""What "Check my run" says."""

from enum import Enum

from gui.words.language import tr
from gui.words.names import optimizer_words
from gui.words.numbers import number
from model.checking.check import Check, Mistake
from model.checking.steps import Difference
from model.checking.user_run import CheckCause
from model.settings import UserRun

_SHOWN = 6  # weights of a step


def checking_sentences() -> dict[Enum, str]:
    return {
        CheckCause.NOT_A_RUN: tr("This table cannot be checked as a run. {reason}"),
        CheckCause.WRONG_WIDTH: tr(
            "The model has {needed} weights, and each of your rows has {count}. Save θ at each iteration, with θ₀ "
            "first, and choose the same inputs and degree here."
        ),
        CheckCause.NOT_A_WEIGHT: tr("Line {line} has “{text}” where a weight should be."),
        CheckCause.NO_STEP: tr("It needs at least two rows of numbers: the start, and θ after the first update."),
        CheckCause.SKIPS_ITERATIONS: tr("Its rows are {stride} iterations apart. Save θ at every iteration."),
        CheckCause.TOO_LONG: tr("With this many weights, at most {limit:,} iterations can be checked."),
    }


def check_sentences(check: Check, user_run: UserRun) -> list[str]:
    """The result first, and then what explains it."""
    if check.otherwise is not None:
        return [*_other_settings(check), *check_sentences(check.otherwise, user_run)]
    facts = {"method": optimizer_words()[check.optimizer].name, "alpha": number(check.alpha, 6)}
    if check.difference is None:
        text = tr("Your run agrees with ours ({method}, α = {alpha}) up to its last iteration, {count:,}.")
        lines = [text.format(count=check.iterations, **facts)]
    else:
        text = tr("Your run departs from ours ({method}, α = {alpha}) at iteration {at:,}.")
        lines = [text.format(at=check.difference.iteration, **facts), _explanation(check)]
    if check.alpha == check.their_alpha:
        lines.append(tr("This α was read from your steps. To check α too, set the one that you meant."))
    if check.agrees and not check.conclusive:
        lines.append(tr("Its steps are too small for its digits to show a mistake. Save more digits."))
    if check.agrees and user_run.ending == "not_finite":
        lines.append(tr("After that its weights overflow, as ours would. Try a smaller α."))
    if user_run.ending == "unfinished":
        lines.append(tr("Its last line looks unfinished, and is left out."))
    return lines


def _other_settings(check: Check) -> list[str]:
    lines = []
    if check.raw_inputs:
        lines.append(tr("Your run was made on raw inputs, but scaling is on."))
    elif "scaling" in check.changes:
        lines.append(tr("Your run was made on scaled inputs, but scaling is off."))
    if check.otherwise and check.otherwise.scaled_rows:
        lines.append(tr("Your rows are weights of the scaled inputs. To play them, save them in the data’s own units."))
    if "shuffle" in check.changes:
        lines.append(tr("Your run takes the points in their order, without shuffling."))
    return [
        *(lines or [tr("Your run was made with another optimizer.")]),
        tr("Once that is allowed for, this is the result."),
    ]


def _explanation(check: Check) -> str:
    if check.mistake is None:
        return tr("None of the usual mistakes explains all of it. Check that the data, λ and the scaling match.")
    return {
        Mistake.SUM_NOT_MEAN: tr("It sums the gradient over the points. Divide by their number, to take the mean."),
        Mistake.OTHER_ALPHA: tr("Its steps are right for another learning rate: α = {alpha}."),
        Mistake.WRONG_SIGN: tr("It steps uphill. Check the sign of the update, and that of h − y."),
        Mistake.PENALISED_INTERCEPT: tr("It penalises θ₀. Leave θ₀ out of the penalty."),
        Mistake.MISSING_PENALTY: tr("It has no penalty. Add the term with λ to the update."),
        Mistake.MISSING_SIGMOID: tr("It uses z in place of h. Apply the sigmoid before you subtract y."),
        Mistake.SEQUENTIAL_UPDATE: tr(
            "It updates the weights one after another. Compute the whole gradient before you change any weight."
        ),
    }[check.mistake].format(alpha=number(check.their_alpha or check.alpha, 6))


def step_lines(difference: Difference) -> list[str]:
    """Both versions of the step, with enough digits to tell them apart. Of many weights, those that differ most."""
    rows = (difference.before, difference.theirs, difference.ours)
    gaps = [abs(a - b) / (abs(a) + abs(b) or 1) for a, b in zip(*rows[1:], strict=True)]
    places = sorted(sorted(range(len(gaps)), key=lambda place: -gaps[place])[:_SHOWN])

    def written(row: tuple[float, ...], digits: int) -> str:
        named = len(places) < len(row)
        return ", ".join(f"θ{place} = " * named + number(row[place], digits) for place in places)

    digits = next((count for count in range(6, 17) if written(rows[1], count) != written(rows[2], count)), 17)
    before, theirs, ours = (written(row, digits) for row in rows)
    return [
        tr("Your θ at iteration {at:,}: {theta}").format(at=difference.since, theta=before),
        tr("Your θ at iteration {at:,}: {theta}").format(at=difference.iteration, theta=theirs),
        tr("Our θ at iteration {at:,}: {theta}").format(at=difference.iteration, theta=ours),
    ]
