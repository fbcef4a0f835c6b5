"""The numbers that stand beside the formulas, and the lines above a worked step."""

from gui.words.equation import name_in, weight_name
from gui.words.formulas import Formulas
from gui.words.language import tr
from gui.words.names import first_few
from gui.words.numbers import number
from gui.words.shortening import Phrase, first_parts
from model.arrays import Floats
from model.losses import logit
from model.optimizers import OPTIMIZERS
from model.settings import Settings
from model.views.digits import Rounded
from model.views.worked_step import Update, WorkedStep

_LISTED = 6


def _added(value: float, digits: int = 4) -> str:
    return f" {'−' if value < 0 else '+'} {number(abs(value), digits)}"


def _factor(value: float, digits: int = 4) -> str:
    return f"({number(value, digits)})" if value < 0 else number(value, digits)


def boundary_values(form: Rounded, solved: int) -> tuple[str, ...]:
    """The formula with its numbers put in, and then worked out."""
    fit, digits = form
    if not solved:
        return (tr("None: h is the same everywhere."),)
    theta = fit.theta[0].tolist()
    names = [name_in(fit.features, term) for term in fit.features.terms]
    level = logit(fit.threshold)
    divisor = theta[solved]
    if not divisor:  # too small for the data's units
        return ()
    top = number(theta[0], digits) if not level else number(level, digits) + _added(-theta[0], digits)
    result = [number((level - theta[0]) / divisor, digits)]
    if solved == 2:
        top += f"{_added(-theta[1] if level else theta[1], digits)} {names[1]}"
        result.append(f"{_added(-theta[1] / divisor, digits)} {names[1]}")
    name = names[solved]
    worked = f"{name} = {'' if level else '−'}({top}) / {_factor(divisor, digits)}"
    return Phrase(worked, ""), first_parts(f"{name} = ", result, " …")


def penalised_set(formulas: Formulas) -> str:
    return "P = {" + first_few([str(formulas.numbers[j]) for j in formulas.penalised], _LISTED) + "}"


def gradient_value(formulas: Formulas, gradient: Floats) -> str:
    name = "g" if formulas.cornered else "∇ℓ" if formulas.ascends else "∇J"
    if not gradient.any():
        return f"{name} ≈ 0"
    entries = [", " * (j > 0) + number(value, 3) for j, value in enumerate(gradient[:_LISTED])]
    return first_parts(f"{name} = (", entries, ", …", ")", whole=len(gradient) <= _LISTED)


def factor_text(factor: float) -> str:
    """Writes a factor with enough digits to tell it from 1."""
    return number(factor, 4 + sum(abs(1 - factor) < 10.0**-power for power in range(2, 12)))


def _penalty_amount(update: Update, ascends: bool) -> str:
    """By how much the penalty shrinks or pulls each weight, if the update can be told that way."""
    amount = "αλ" if ascends else "αλ/m"
    if update.factor is not None:
        return f"1 − {amount} = {factor_text(update.factor)}"
    return f"{amount} = {number(update.pull)}" if update.pull else ""


def update_values(formulas: Formulas, update: Update) -> tuple[str, ...]:
    """The sizes that all the weights share, and one weight's update as an example."""
    optimizer = OPTIMIZERS[formulas.settings.optimizer]
    j = formulas.penalised[0] if formulas.penalised else min(1, len(formulas.terms) - 1)
    name = weight_name(formulas.numbers[j])
    before = number(update.before[j])
    after = number(update.after[j])
    if update.shrunk:
        return tr("h was saturated, so θ was scaled down."), f"θ ← {number(update.damping)} · θ"
    example = f"{name}: {before} → {after}"
    if update.step is not None:
        kept = before if update.factor is None else f"{factor_text(update.factor)} × {_factor(update.before[j])}"
        example = f"{name} ← {kept}{_added(update.step[j])} = {after}"
        if update.pull:
            example = f"w = {before}{_added(update.step[j])},  {name} ← {after}"
        example = Phrase(example, f"{name} ← {after}")
    size = f"t = {number(update.damping)}" if optimizer.damped else f"α = {number(update.alpha)}" * bool(update.alpha)
    step = tr("Step {number}").format(number=f"{update.iteration:,}")
    amount = _penalty_amount(update, optimizer.ascends)
    return tuple(filter(None, (step, size, example, amount) if amount else (step, example, size)))


def rule_text(formulas: Formulas, update: Update) -> str:
    """The optimizer's rule on one line, with the size of this step."""
    optimizer = OPTIMIZERS[formulas.settings.optimizer]
    if update.shrunk:
        return tr("θ ← {factor} · θ, since h was saturated").format(factor=number(update.damping))
    if update.factor is not None:
        rule = "θ ← (1 − αλ) · θ + α · g" if optimizer.ascends else "θ ← (1 − αλ/m) · θ − α · g"
    else:
        rule = optimizer.rule_for(formulas.settings) if formulas.penalised else optimizer.rule
    if optimizer.damped:
        return f"{rule},  t = {number(update.damping)}"
    return f"{rule},  α = {number(update.alpha, 5)}" if update.alpha else rule


def penalty_text(formulas: Formulas, update: Update) -> str:
    amount = _penalty_amount(update, formulas.ascends)
    meaning = tr("{amount}: S moves θ that far towards 0") if update.pull else tr("{amount} shrinks each penalised θ")
    return meaning.format(amount=amount) if amount else ""


def gradient_text(formulas: Formulas, update: Update) -> str:
    if formulas.ascends:
        name = tr("gradient")
        data = tr("sum of (y − h) · term")
        penalty = " − λθ"
    else:
        name = "∇J"
        data = tr("mean of (h − y) · term")
        penalty = " + (λ/m) θ"
    if update.factor is not None:
        return f"g = {data},  {name} = g{penalty}"
    return f"{name} = {data}{penalty if formulas.penalised and not formulas.cornered else ''}"


def step_facts(settings: Settings, step: WorkedStep, m: int) -> str:
    facts = [tr("Step {number}").format(number=f"{step.iteration:,}"), f"m = {m}"]
    if OPTIMIZERS[settings.optimizer].batched:
        facts.append(tr("batch {size}").format(size=len(step.batch)))
    facts.append(tr("scaled units") if settings.scaling == "standard" else tr("the data’s units"))
    if len(step.z) < len(step.batch):
        facts.append(tr("first {count} points listed").format(count=len(step.z)))
    return Phrase(*(", ".join(facts[:count]) for count in range(len(facts), 0, -1)))
