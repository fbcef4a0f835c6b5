"""Intervals and p-values as a reader wants them, and why there are sometimes none."""

from gui.words.language import tr
from gui.words.numbers import UNKNOWN, number
from model.experiment import Experiment
from model.training.run import Run, Status
from model.uncertainty import Likelihood, has_standard_errors


def why_no_intervals(experiment: Experiment, run: Run, position: float) -> str:
    """Says why the model has no intervals at this position of the run, and nothing if it has them."""
    if run.start.softmax:
        return tr("Softmax has no intervals: only the differences between its classes’ weights are settled.")
    if experiment.settings.lam:
        return tr("Intervals need λ = 0.")
    if has_standard_errors(experiment, run) and position >= run.iterations:
        return ""
    if run.status is Status.SEPARABLE and run.optimum and run.optimum.apart.all():
        return tr("Separable points give no intervals.")
    return tr("Intervals need a run at its optimum.")


def interval_text(low: float, value: float, high: float, null: float = 0.0) -> str:
    """Writes an interval with equal decimals: three digits, or more where an end would round onto another number."""
    values = value, low, high
    largest = max(map(abs, values))
    texts = [number(each, 3) for each in values]
    for places in range(9 if largest < 1e6 else 0):
        rounded = [round(each, places) + 0.0 for each in values]
        if largest * 10**places >= 100 and len({*rounded, null, 0}) == len({*values, null, 0}):
            texts = [f"{each:.{places}f}".replace("-", "−") for each in rounded]
            break
    return "{} [{}, {}]".format(*texts)


def p_text(p: float) -> str:
    if p < 0.0001:
        return "p < 0.0001"
    return f"p = {p:#.3g}" if p <= 1 else f"p = {UNKNOWN}"


def likelihood_text(likelihood: Likelihood) -> str:
    return tr("Log-likelihood {value}, AIC {aic} (a lower AIC is better)").format(
        value=number(likelihood.log, 5), aic=number(likelihood.aic, 5)
    )
