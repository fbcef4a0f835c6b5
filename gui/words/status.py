"""How a run ended, why, and what would help."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from gui.words.language import tr
from gui.words.names import class_name, first_few
from gui.words.numbers import number
from model.experiment import Experiment
from model.optimizers import OPTIMIZERS
from model.problem import Problem
from model.settings import RANGES
from model.terms import TermsCause
from model.training.run import Run, Status
from model.training.setup import MAX_RECORDED_WEIGHTS, TrainingCause
from model.views.weight_rows import is_plain
from model.views.worked_step import settled_at

_MOST_NAMED = 4


class Remedy(NamedTuple):
    text: str
    settings: dict[str, Any]


def run_status(experiment: Experiment, run: Run) -> tuple[str, list[Remedy]]:
    settings = experiment.settings
    count = f"{run.iterations:,}"
    automatic = Remedy(tr("Use automatic α"), {"alpha": None})
    alpha_typed = settings.alpha is not None and bool(run.options.alpha)
    if settings.by_hand:
        return tr("θ is yours to set. No optimizer is running."), []
    if run.status is Status.TRAINING:
        return tr("Training: {count} iterations so far…").format(count=count), []
    if run.status is Status.CONVERGED:
        return _converged(run) + _repeats(experiment, run), []
    if run.status is Status.SEPARABLE and settings.lam:
        text = tr("The terms that are not penalised separate these points, so their weights could grow for ever.")
        return text, [Remedy(tr("Penalise every term"), {"penalised": None})]
    if run.status is Status.SEPARABLE:
        return _separable(experiment, run) + _repeats(experiment, run), [Remedy(tr("Set λ = 0.1"), {"lam": 0.1})]
    newton = Remedy(tr("Use Newton’s method"), {"optimizer": "newton", "iterations": None})
    if run.status is Status.DIVERGED:
        if not run.options.alpha:
            return tr("Diverged: the cost grew without bound."), [_scale()]
        text = tr("Diverged: α = {alpha} is too large, so each step overshoots further.")
        return text.format(alpha=number(run.options.alpha)), [automatic if alpha_typed else newton]

    remedies = [automatic] if alpha_typed and run.bounces else []
    most = min(RANGES["iterations"][1], MAX_RECORDED_WEIGHTS // run.start.theta.size)
    if settings.scaling == "none":
        remedies.append(_scale())
    if run.options.alpha and run.bounces and not settings.decay:  # to about a tenth, by the last step
        remedies.append(Remedy(tr("Let α decay"), {"decay": float(f"{10 / run.limit:.1g}")}))
    if not remedies and run.iterations == run.limit < most:
        remedies.append(Remedy(tr("Run longer"), {"iterations": int(min(max(10 * run.limit, 100), most))}))
    if not OPTIMIZERS[settings.optimizer].exact:
        remedies.append(newton)
    if run.shortfall is None:
        text = tr("Unfinished: the optimum is too extreme to find.")
        remedies.append(Remedy(tr("Raise λ"), {"lam": min(max(0.1, 100 * settings.lam), 1e15)}))
    elif run.bounces:
        text = tr("Unfinished: the cost bounces, {gap} above the optimum.")
    else:
        text = tr("Unfinished: the cost is {gap} above the optimum.")
    return text.format(gap=number(run.shortfall or 0, 2)), remedies[:2]


def problem_remedies(problem: Problem) -> list[Remedy]:
    hold_none = Remedy(tr("Hold out none"), {"holdout": 0.0})
    remedies: dict[object, Remedy] = {
        TrainingCause.ALL_HELD_OUT: hold_none,
        TrainingCause.CLASS_HELD_OUT: hold_none,
        TrainingCause.TERMS_OVERFLOW: _scale(),
        TrainingCause.START_OVERFLOWS: Remedy(tr("Start from zeros"), {"start": "zeros"}),
        TrainingCause.WRONG_TASK: Remedy(tr("Use Newton’s method"), {"optimizer": "newton"}),
        TrainingCause.WRONG_PENALTY: Remedy(tr("Use Newton’s method"), {"optimizer": "newton"}),
        TrainingCause.RUN_TOO_LONG: Remedy(tr("Use that limit"), {"iterations": problem.details.get("limit")}),
        TermsCause.TOO_LARGE_FOR_SOFTMAX: Remedy(tr("Use one-vs-rest"), {"multiclass": "ovr"}),
    }
    own = [remedies[problem.cause]] if problem.cause in remedies else []
    if isinstance(problem.cause, TermsCause) and (highest := problem.details.get("highest")):
        return [Remedy(tr("Lower the degree"), {"degree": highest}), *own]
    return own


def _scale() -> Remedy:
    return Remedy(tr("Scale features"), {"scaling": "standard"})


def _converged(run: Run) -> str:
    if run.iterations == 1:
        return tr("Converged in one step.")
    if run.iterations < run.limit:
        return tr("Converged in {count} iterations.").format(count=f"{run.iterations:,}")
    # The limit ended this run, so its length does not say how long it needed.
    text = tr("Converged: the cost has been at its optimum since iteration {number}.")
    return text.format(number=f"{settled_at(run):,}")


def _repeats(experiment: Experiment, run: Run) -> str:
    if not (run.optimum and run.optimum.repeated):
        return ""
    columns = _listed(experiment.points.input_names[index] for index in run.optimum.repeated)
    return " " + tr("{columns} repeat each other, so other weights would fit just as well.").format(columns=columns)


def _listed(names: Iterable[str]) -> str:
    return first_few([f"“{name}”" for name in dict.fromkeys(names)], _MOST_NAMED)


def _separable(experiment: Experiment, run: Run) -> str:
    points = experiment.points
    separators = run.optimum.separators if run.optimum and not is_plain(points) else ()
    if separators:
        text = tr("{columns} sets some points apart perfectly, so a weight could grow for ever.")
        if len(separators) > 1:
            text = tr("Each of {columns} sets some points apart perfectly, so weights could grow for ever.")
        return text.format(columns=_listed(each.name(points.inputs) for each in separators))
    labels = run.optimum.separated_classes if run.optimum else []
    if run.start.binary or not labels:
        if run.optimum is not None and run.optimum.costs.any():  # some points are tied on the boundary
            return tr("A boundary sets some of the points apart perfectly, so the weights could grow for ever.")
        if len(experiment.points.inputs) != 2:
            return tr("A boundary separates these points perfectly, so the weights could grow for ever.")
        if experiment.settings.degree == 1:
            return tr("A line separates these points perfectly, so the weights could grow for ever.")
        return tr("A curve separates these points perfectly, so the weights could grow for ever.")
    if run.start.softmax and len(labels) == len(run.start.classes):
        return tr("Boundaries separate all the classes perfectly, so the weights could grow for ever.")
    names = ", ".join(class_name(experiment.points, label) for label in labels)
    return tr("A boundary separates {names} from the rest, so those weights could grow for ever.").format(names=names)
