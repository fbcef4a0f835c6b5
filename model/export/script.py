"""A stand-alone Python script that trains as the app did: homework that runs.

Users' names enter it only through `repr`, and below the two lines on which Python looks for an encoding.
"""

from collections.abc import Iterable
from pprint import pformat

import numpy as np

from model.data.points import Points, unnamed_inputs
from model.experiment import Experiment
from model.export.script_source import Definitions, homework, homework_name, inlined, needed_by, source_as
from model.features import FeatureMap
from model.losses import LOSSES
from model.optimizers import OPTIMIZERS, Optimizer
from model.penalties import PENALTIES
from model.report import term_id
from model.settings import Settings
from model.terms import indicated
from model.training.run import Run, Status
from model.training.train import train


def python_script(experiment: Experiment) -> str:
    """To be saved as UTF-8."""
    settings, run = experiment.settings, train(experiment)
    scaled = settings.scaling == "standard" or bool(run.start.features.constant.any())
    main = "\n".join(_training(settings, run, scaled)) + "\n\n" + "\n".join(_printing(experiment, run, scaled))
    # The data and the scaling define these names themselves.
    given = dict.fromkeys(("m", "centre", "spread", "mean", "deviation"), "")
    given |= _constants(experiment, run)
    definitions = inlined(_functions(experiment, run), "penalty", "penalty_slope", "penalty_curvature")
    needed = needed_by(main, given | definitions | given)  # they come first, and replace the examples
    imports = sorted(source for source in needed if source.startswith(("import ", "from ")))
    functions = [source for source in needed if source.startswith("def ")]
    constants = [source for source in needed if source and source not in imports + functions]
    if any(" -> " in source for source in functions):  # annotations name the app's own types
        imports.insert(0, "from __future__ import annotations")
    title = f'"""{"Logistic" if run.start.classes else "Linear"} regression, trained as Logit Lab trained it."""'
    heading = "\n\n".join([title, "\n".join(imports), "\n".join(constants)])
    return "\n\n\n".join([heading, _data(experiment), *functions, main]) + "\n"


def _functions(experiment: Experiment, run: Run) -> Definitions:
    loss, penalty = LOSSES[experiment.points.task], PENALTIES[experiment.settings.penalty]
    steps, damping = OPTIMIZERS[experiment.settings.optimizer].steps, run.frames.damping[1 + run.shrunk :]
    functions = homework() | source_as("hypothesis", loss.hypothesis)
    functions |= source_as("loss", loss.value) | source_as("loss_curvature", loss.curvature)
    functions |= source_as("penalty", penalty.value) | source_as("penalty_slope", penalty.slope)
    functions |= source_as("penalty_curvature", penalty.curvature)
    if homework_name(steps) not in homework():
        return functions | source_as("steps", steps) | source_as("train", "follow_steps")
    # Every path ends at the same optimum. Only a run that stopped elsewhere needs the app's very steps.
    cut_short = run.status != Status.CONVERGED and ((damping > 0) & (damping < 1)).any()
    return functions | source_as("train", homework_name(steps) + "_with_floor" if cut_short else steps)


def _constants(experiment: Experiment, run: Run) -> Definitions:
    points, settings, terms = experiment.points, experiment.settings, run.start.features.terms
    inputs = points.inputs
    symbols = [each.name for each in unnamed_inputs(len(inputs))]
    numeric, indicators = _columns(run.start.features)
    powers = [(*(term[i] for i in numeric), *(int(term[i] == level) for i, level in indicators)) for term in terms]
    values = {
        "LAMBDA": float(settings.lam),
        "ALPHA": float(run.options.alpha),
        "ITERATIONS": _iterations(OPTIMIZERS[settings.optimizer], run),
        "BATCH_SIZE": settings.batch_size,
        "SHUFFLE": settings.shuffle,
        "SEED": settings.seed,
        "THRESHOLD": float(settings.threshold),
        "COLUMNS": dict(zip([*symbols, "y"], [*points.input_names, points.target_name], strict=True)),
        "CLASSES": f"{[points.classes[label] for label in run.start.classes]!r}  # y counts from 0",
        "TERMS": _listed(term_id(term, inputs) for term in terms),
        "POWERS": _listed(powers),
        "NUMERIC": _listed(numeric),
        "INDICATORS": f"{_listed(indicators)}  # a column of x, and the number of one of its categories",
        "PENALISED": f"np.arange({len(terms)}) > 0",
    }
    return {name: f"{name} = {value}" for name, value in values.items()}


def _columns(features: FeatureMap) -> tuple[list[int], list[tuple[int, int]]]:
    """The script's x holds the numeric inputs, and then a 0/1 column for each indicator."""
    indicators = [pair for term in features.terms if (pair := indicated(term, features.inputs))]
    return np.flatnonzero(~features.table.nominal).tolist(), indicators


def _encoded(x: str, features: FeatureMap) -> str:
    return f"with_indicators({x})" if features.table.nominal.any() else x


def _iterations(optimizer: Optimizer, run: Run) -> str:
    if not optimizer.damped:
        return str(run.iterations)
    counts = (run.frames.damping[1 + run.shrunk :] > 0).sum(axis=0)  # each classifier stops by itself
    if run.status == Status.CONVERGED and run.iterations < run.limit:
        counts[:] = optimizer.iterations
    return f"{counts.tolist()}  # at most, for each row of weights"


def _data(experiment: Experiment) -> str:
    points, held = experiment.points, experiment.held_out
    text = f"{_table('TRAINING', points.without(held), points.present)}\n"
    if unseen := experiment.unseen:
        text += f"{_table('HELD_OUT', unseen, points.present)}\n"
    return text + "x, y, m = TRAINING[:, :-1], TRAINING[:, -1], len(TRAINING)"


def _table(name: str, points: Points, classes: tuple[int, ...]) -> str:
    """As text, since Python would need a gigabyte to compile the largest data as a list."""
    targets = map(classes.index, points.labels.tolist()) if classes else points.y.tolist()
    rows = [" ".join(map(repr, [*row, y])) for row, y in zip(points.x.tolist(), targets, strict=True)]
    return "\n".join([f'{name} = np.loadtxt("""', *rows, '""".splitlines(), ndmin=2)'])


def _scaling(settings: Settings, features: FeatureMap) -> list[str]:
    names = ("centre", "spread", "mean", "deviation")
    table, (numeric, indicators) = features.table, _columns(features)
    # An input that is not used may have no deviation.
    usual = table.centrable.all() and table.used.all() and not features.constant.any()
    if settings.scaling == "standard" and usual:
        return [f"{', '.join(names)} = fit_scaling(x)"]
    centre, spread = features.centre[numeric].tolist(), features.spread[numeric].tolist()
    centre, spread = centre + [0.0] * len(indicators), spread + [1.0] * len(indicators)
    values = centre, spread, features.mean.tolist(), features.deviation.tolist()
    return [
        "# The scaling that the app fitted. It centres neither a category, nor an input if that would bring",
        "# back a term that is switched off. A term that never varies can teach nothing.",
        *(f"{name} = np.array({_listed(value)})" for name, value in zip(names, values, strict=True)),
    ]


def _training(settings: Settings, run: Run, scaled: bool) -> list[str]:
    features, shape = run.start.features, run.start.theta.shape
    x = _encoded("x", features)
    lines = [*_scaling(settings, features), f"X = features({x})"] if scaled else [f"X = expand({x})"]
    if settings.start == "typed":
        lines += ["start = np.array([", *(f"    {_listed(row)}," for row in run.start.theta.tolist()), "])"]
    elif settings.start == "random":
        lines.append(f"start = np.random.default_rng(SEED).standard_normal({shape})")
    else:
        lines.append(f"start = np.{settings.start}({shape})")
    if features.constant.any():
        lines += [f"constant = {_listed(np.flatnonzero(features.constant).tolist())}", "X[:, constant] = 0"]
        lines += ["start[:, constant] = 0"] * (settings.start != "typed")
    start = "shrink(start[k], X, Y[k])" if run.shrunk else "start[k]"
    limit = ", ITERATIONS[k]" if OPTIMIZERS[settings.optimizer].damped else ""
    return [
        *lines,
        f"Y = {_targets(run, 'y')}",
        f"theta = np.array([train({start}, X, Y[k]{limit}) for k in range(len(Y))])",
    ]


def _targets(run: Run, y: str) -> str:
    if len(run.start.theta) == 1:
        return f"np.array([{y}])"
    return f"np.array([{y} == k for k in range(len(CLASSES))], float)  # each class against the rest"


def _printing(experiment: Experiment, run: Run, scaled: bool) -> list[str]:
    fit, units, weights = run.start, "in the data's own units", "in_data_units(theta[k])" if scaled else "theta[k]"
    lines = ["for symbol, name in COLUMNS.items():", '    show(f"{symbol}: {name!r}")']
    if run.final.in_full(experiment.points).features.moved.any():
        units, weights = "with (x - centre) / spread in place of each x", "in_centred_form(theta[k])"
        lines += [
            "# In the data's own units the terms would be huge and nearly cancel, which loses the fit.",
            'show(f"centre: {centre.tolist()}\\nspread: {spread.tolist()}")',
        ]
    subject = f" for class {{CLASSES[{1 if fit.binary else 'k'}]!r}}" if fit.classes else ""
    lines += [
        "for k in range(len(Y)):",
        f'    show({"f" if subject else ""}"Weights{subject}, {units}:")',
        f"    for term, weight in zip(TERMS, {weights}):",
        '        show(f"  {term:<12} {weight: }")',
        'show(f"cost = {np.mean([cost(theta[k], X, Y[k]) for k in range(len(Y))]):.12g}")',
    ]
    if fit.classes:
        choice = "hypothesis(X @ theta[0]) >= THRESHOLD" if fit.binary else "np.argmax(theta @ X.T, axis=0)"
        lines += [f"predicted = {choice}", 'show(f"accuracy = {np.mean(predicted == y):.12g}")']
    if run.holds_out:
        lines += [
            f"held_X = {'features' if scaled else 'expand'}({_encoded('HELD_OUT[:, :-1]', fit.features)})",
            f"held_Y = {_targets(run, 'HELD_OUT[:, -1]')}",
            'show(f"held-out cost = {np.mean(loss(theta @ held_X.T, held_Y)):.12g}")  # with no penalty',
        ]
    return lines


def _listed(items: Iterable[object]) -> str:
    return pformat(list(items), width=100, compact=True).replace("\n ", "\n    ")
