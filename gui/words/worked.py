"""The numbers that stand beside the formulas."""

from collections.abc import Iterable

from gui.words.equation import name_in, weight_name
from gui.words.formulas import Formulas
from gui.words.language import tr
from gui.words.numbers import number
from model.fit import Fit
from model.losses import logit
from model.optimizers import OPTIMIZERS
from model.views.digits import Rounded
from model.views.worked_step import Update

_LISTED = 6


def vector(values: Iterable[float]) -> str:
    texts = [number(value, 3) for value, _ in zip(values, range(_LISTED + 1), strict=False)]
    return "(" + ", ".join(texts[:_LISTED] + ["…"] * (len(texts) > _LISTED)) + ")"


def _added(value: float, digits: int = 4) -> str:
    return f" {'−' if value < 0 else '+'} {number(abs(value), digits)}"


def _factor(value: float, digits: int = 4) -> str:
    return f"({number(value, digits)})" if value < 0 else number(value, digits)


def solved_term(fit: Fit) -> int:
    """The term for which a straight boundary can be solved: the last that has a weight, or 0 if none has."""
    slopes = abs(fit.theta[0, 1:])
    return max((j for j, slope in enumerate(slopes, 1) if slope > 1e-14 * slopes.max()), default=0)


def boundary_values(form: Rounded, solved: int) -> tuple[str, ...]:
    """The formula with its numbers put in, and then worked out."""
    fit, digits = form
    if not solved:
        return (tr("None: h is the same everywhere."),)
    theta, names = fit.theta[0].tolist(), [name_in(fit.features, term) for term in fit.features.terms]
    level, divisor = logit(fit.threshold), theta[solved]
    if not divisor:  # too small for the data's units
        return ()
    top = number(theta[0], digits) if not level else number(level, digits) + _added(-theta[0], digits)
    result = number((level - theta[0]) / divisor, digits)
    if solved == 2:
        top += f"{_added(-theta[1] if level else theta[1], digits)} {names[1]}"
        result += f"{_added(-theta[1] / divisor, digits)} {names[1]}"
    name = names[solved]
    return f"{name} = {'' if level else '−'}({top}) / {_factor(divisor, digits)}", f"{name} = {result}"


def penalised_set(formulas: Formulas) -> str:
    numbers = [str(formulas.numbers[j]) for j in formulas.penalised]
    return "P = {" + ", ".join(numbers[:_LISTED] + ["…"] * (len(numbers) > _LISTED)) + "}"


def factor_text(factor: float) -> str:
    """With enough digits to tell it from 1."""
    return number(factor, 4 + sum(abs(1 - factor) < 10.0**-power for power in range(2, 12)))


def penalty_amount(update: Update, ascends: bool) -> str:
    """By how much the penalty shrinks or pulls each weight, if the update can be told that way."""
    amount = "αλ" if ascends else "αλ/m"
    if update.factor is not None:
        return f"1 − {amount} = {factor_text(update.factor)}"
    return f"{amount} = {number(update.pull)}" if update.pull else ""


def update_values(formulas: Formulas, update: Update) -> tuple[str, ...]:
    """The sizes that all the weights share, and one weight's update as an example."""
    optimizer = OPTIMIZERS[formulas.settings.optimizer]
    j = formulas.penalised[0] if formulas.penalised else min(1, len(formulas.terms) - 1)
    name, before, after = weight_name(formulas.numbers[j]), number(update.before[j]), number(update.after[j])
    if update.shrunk:
        return tr("σ was saturated, so θ was scaled down."), f"θ ← {number(update.damping)} · θ"
    example = f"{name}: {before} → {after}"
    if update.step is not None:
        kept = before if update.factor is None else f"{factor_text(update.factor)} × {_factor(update.before[j])}"
        example = f"{name} ← {kept}{_added(update.step[j])} = {after}"
        if update.pull:
            example = f"w = {before}{_added(update.step[j])},  {name} ← {after}"
    size = f"t = {number(update.damping)}" if optimizer.damped else f"α = {number(update.alpha)}" * bool(update.alpha)
    step = tr("Step {number}").format(number=f"{update.iteration:,}")
    amount = penalty_amount(update, optimizer.ascends)
    return tuple(filter(None, (step, size, example, amount) if amount else (step, example, size)))
