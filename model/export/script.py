"""A stand-alone Python script that trains as the app did: homework that runs.

Users' names enter it only through `repr`, and below the two lines on which Python looks for an encoding.
"""

import textwrap
from collections.abc import Iterable

import numpy as np

from model.data.points import Points
from model.experiment import Experiment
from model.export import script_parts as parts
from model.features import FeatureMap, centrable
from model.optimizers import OPTIMIZERS
from model.report import term_id
from model.settings import Settings
from model.training.run import Run, Status
from model.training.train import train


def python_script(experiment: Experiment) -> str:
    """To be saved as UTF-8."""
    settings, run = experiment.settings, train(experiment)
    scaled = settings.scaling == "standard" or bool(run.start.features.constant.any())
    sections = [
        _heading(experiment, run, scaled) + "\n\n" + _constants(experiment, run),
        _data(experiment),
        parts.EXPAND,
        *([_scaling(settings, run.start.features), parts.SCALED_FEATURES] if scaled else []),
        parts.LOGISTIC if run.start.classes else parts.LINEAR,
        parts.OBJECTIVE,
        _optimizer(settings, run),
        parts.SHOW,
        _training(settings, run, scaled) + "\n\n" + _printing(run, scaled),
    ]
    return "\n\n\n".join(section.strip("\n") for section in sections) + "\n"


def _heading(experiment: Experiment, run: Run, scaled: bool) -> str:
    optimizer = experiment.settings.optimizer
    kind = "Logistic" if run.start.classes else "Linear"
    modules = ["itertools"] * (optimizer == "sgd") + ["math"] * scaled + ["sys"]
    lines = [f'"""{kind} regression, trained as Logit Lab trained it."""', ""]
    lines += [*(f"import {module}" for module in modules), "", "import numpy as np"]
    return "\n".join(lines + ["from scipy.optimize import minimize"] * (optimizer == "lbfgs"))


def _constants(experiment: Experiment, run: Run) -> str:
    points, settings, terms = experiment.points, experiment.settings, run.start.features.terms
    optimizer, inputs = OPTIMIZERS[settings.optimizer], len(points.input_names)
    lines = [f"LAMBDA = {float(settings.lam)!r}"]
    if optimizer.automatic_alpha:
        lines.append(f"ALPHA = {float(run.options.alpha)!r}")
    if settings.optimizer == "newton":
        lines.append(f"ITERATIONS = {_newton_iterations(run)}  # at most, for each row of weights")
    elif not optimizer.exact:
        lines.append(f"ITERATIONS = {run.iterations}")
    if optimizer.batched:
        lines += [f"BATCH_SIZE = {settings.batch_size}", f"SHUFFLE = {settings.shuffle}"]
    if optimizer.batched or settings.start == "random":
        lines.append(f"SEED = {settings.seed}")
    if run.start.binary:
        lines.append(f"THRESHOLD = {float(settings.threshold)!r}")
    symbols = [term_id(term, inputs) for term in ((1, 0), (0, 1))[:inputs]]
    columns = dict(zip([*symbols, "y"], [*points.input_names, points.target_name], strict=True))
    lines += ["", f"COLUMNS = {columns!r}"]
    if run.start.classes:
        lines.append(f"CLASSES = {[points.classes[label] for label in run.start.classes]!r}  # y counts from 0")
    lines += [
        f"TERMS = {_listed(term_id(term, inputs) for term in terms)}",
        f"POWERS = {_listed(term[:inputs] for term in terms)}",
        "PENALISED = np.arange(len(TERMS)) > 0",
    ]
    return "\n".join(lines)


def _data(experiment: Experiment) -> str:
    points, held = experiment.points, experiment.held_out
    text = f"{_table('TRAINING', points.without(held), points.present)}\n"
    if held.any():
        text += f"{_table('HELD_OUT', points.without(~held), points.present)}\n"
    return text + "x, y, m = TRAINING[:, :-1], TRAINING[:, -1], len(TRAINING)"


def _table(name: str, points: Points, classes: tuple[int, ...]) -> str:
    """As text, since Python would need a gigabyte to compile the largest data as a list."""
    rows = [f"{first!r} {second!r}" for first, second in points.xy.tolist()]
    if classes:
        rows = [f"{row} {classes.index(y)}" for row, y in zip(rows, points.labels.tolist(), strict=True)]
    return "\n".join([f'{name} = np.loadtxt("""', *rows, '""".splitlines(), ndmin=2)'])


def _scaling(settings: Settings, features: FeatureMap) -> str:
    if settings.scaling == "standard" and centrable(features.terms).all() and not features.constant.any():
        unvaried = (features.powers[: len(features.centre)] == 0).all(axis=1)  # may have no deviation
        if not unvaried.any():
            return parts.STANDARDISE
    names = ("centre", "spread", "mean", "deviation")
    return parts.GIVEN_SCALING.format(**{name: _listed(getattr(features, name).tolist()) for name in names})


def _optimizer(settings: Settings, run: Run) -> str:
    if settings.optimizer != "newton":
        takes_a_step_anyway = settings.optimizer in ("lbfgs", "normal")
        return parts.NO_TRAINING if takes_a_step_anyway and not run.iterations else parts.TRAIN[settings.optimizer]
    # Every path ends at the same optimum. Only a run that stopped elsewhere needs the app's very steps.
    damping = run.frames.damping[1 + run.shrunk :]
    stiffens = run.status != Status.CONVERGED and bool(((damping > 0) & (damping < 1)).any())
    return parts.NEWTON.format(
        before=parts.NEWTON_SHRINK * run.shrunk + "    lent = np.zeros(m)\n" * stiffens,
        curvature="hypothesis(z) * hypothesis(-z)  # h (1 - h)" if run.start.classes else "np.ones_like(z)",
        used="np.maximum(curvature, lent)" if stiffens else "curvature",
        after=parts.NEWTON_STIFFEN * stiffens,
    )


def _newton_iterations(run: Run) -> list[int]:
    """Each classifier stops by itself."""
    if run.status == Status.CONVERGED and run.iterations < run.limit:
        return [OPTIMIZERS["newton"].iterations] * len(run.start.theta)
    return [int(count) for count in (run.frames.damping[1 + run.shrunk :] > 0).sum(axis=0)]


def _training(settings: Settings, run: Run, scaled: bool) -> str:
    features, shape = run.start.features, run.start.theta.shape
    lines = [f"X = {'features' if scaled else 'expand'}(x)"]
    if settings.start == "typed":
        rows = "".join(f"    {_listed(row)},\n" for row in run.start.theta.tolist())
        lines.append(f"start = np.array([\n{rows}])")
    elif settings.start == "random":
        lines.append(f"start = np.random.default_rng(SEED).standard_normal({shape})")
    else:
        lines.append(f"start = np.{settings.start}({shape})")
    if features.constant.any():
        lines += [f"constant = {_listed(np.flatnonzero(features.constant).tolist())}", "X[:, constant] = 0"]
        lines += ["start[:, constant] = 0"] * (settings.start != "typed")
    lines.append(f"Y = {_targets(run, 'y')}")
    extra = ", ITERATIONS[k]" if settings.optimizer == "newton" else ""
    lines.append(f"theta = np.array([train(start[k], X, Y[k]{extra}) for k in range(len(Y))])")
    return "\n".join(lines)


def _targets(run: Run, y: str) -> str:
    if len(run.start.theta) == 1:
        return f"np.array([{y}])"
    return f"np.array([{y} == k for k in range(len(CLASSES))], float)  # each class against the rest"


def _printing(run: Run, scaled: bool) -> str:
    fit = run.start
    lines = [
        "for symbol, name in COLUMNS.items():",
        '    show(f"{symbol}: {name!r}")',
        "for k in range(len(Y)):",
    ]
    subject = "" if not fit.classes else f" for class {{CLASSES[{1 if fit.binary else 'k'}]!r}}"
    lines += [
        f'    show({"f" if subject else ""}"Weights{subject}, in the data\'s own units:")',
        f"    for term, weight in zip(TERMS, {'in_data_units(theta[k])' if scaled else 'theta[k]'}):",
        '        show(f"  {term:<12} {weight: .12g}")',
        'show(f"cost = {np.mean([cost(theta[k], X, Y[k]) for k in range(len(Y))]):.12g}")',
    ]
    if fit.classes:
        choice = "hypothesis(X @ theta[0]) >= THRESHOLD" if fit.binary else "np.argmax(theta @ X.T, axis=0)"
        lines += [f"predicted = {choice}", 'show(f"accuracy = {np.mean(predicted == y):.12g}")']
    if run.holds_out:
        lines += [
            f"held_X = {'features' if scaled else 'expand'}(HELD_OUT[:, :-1])",
            f"held_Y = {_targets(run, 'HELD_OUT[:, -1]')}",
            'show(f"held-out cost = {np.mean(loss(theta @ held_X.T, held_Y)):.12g}")  # with no penalty',
        ]
    return "\n".join(lines)


def _listed(items: Iterable[object]) -> str:
    """A list of numbers or term names, wrapped between its items."""
    text = ", ".join(repr(item).replace(" ", "\0") for item in items)
    if len(text) > 80:
        text = (
            "\n"
            + textwrap.fill(text, 100, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False)
            + "\n"
        )
    return "[" + text.replace("\0", " ") + "]"
