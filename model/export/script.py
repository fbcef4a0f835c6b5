"""A stand-alone Python script that trains as the app did: homework that runs.

Users' names enter it only through `repr`, and below the two lines on which Python looks for an encoding.
"""

from textwrap import indent

import numpy as np

from model.experiment import Experiment
from model.export.script_data import ScriptData, listed
from model.export.script_source import Definitions, homework, homework_name, needed_by, simplified, source_as
from model.fit import Fit
from model.terms import penalised_terms
from model.training.run import Run, Status
from model.training.setup import PreparedExperiment
from model.training.train import train

_LEADING = ("sigmoid", "softmax", "cost", "gradient", "train", "predict")
_WRITTEN_OUT = (
    "hypothesis", "loss", "loss_curvature", "penalty", "penalty_slope", "penalty_curvature", "proximal", "rate",
    "features", "terms", "in_data_units", "printed", "curvature", "curvature_root",
)  # fmt: skip
_PLAIN_STEPS = 30  # of Newton's method: twice as many as any run that counts as plain has taken


def python_script(experiment: Experiment) -> str:
    """Writes the script, to be saved as UTF-8."""
    run = train(experiment)
    prepared = PreparedExperiment.of(experiment)
    data = ScriptData(experiment, run.final)
    trainer, limit = _trainer(prepared, run)
    functions = model_functions(prepared, data) | trainer
    several = len(run.start.theta) > 1
    apart = several and not experiment.softmax
    y, start = ("Y[k]", "start[k]") if apart else ("Y" if several else "y", "start")
    arguments = f"{f'shrink({start}, X, {y})' if run.shrunk else start}, X, {y}"
    if "iterations)" in trainer["train"].splitlines()[0]:
        arguments += ", ITERATIONS[k]" if apart else ", ITERATIONS"
    result = for_each(f"train({arguments})", apart)
    if experiment.softmax:
        solved = prepared.optimizer.exact and run.iterations > run.shrunk
        as_typed = experiment.settings.start == "typed" and not solved
        result = f"{result if as_typed else f'centred({result}, X)'}.reshape(len(CLASSES), -1)"
    trained = "scaled" if data.scaled else "theta"
    main = [
        *preparing(prepared),
        f"{trained} = {result}",
        *[f"theta = {for_each('printed(scaled[k])' if several else 'printed(scaled)', several)}"] * data.scaled,
        *_printing(run, data, trained),
    ]
    title = f"{'Logistic' if run.start.classes else 'Linear'} regression, trained as Logit Lab trained it."
    values = constants(prepared, data) | {"ITERATIONS": limit}
    del prepared  # its X may be as large as the text that follows
    return assembled(title, functions, values, main, data)


def assembled(
    title: str, functions: Definitions, values: dict[str, str], body: list[str], data: ScriptData, uses: str = "None"
) -> str:
    """The constants and functions that `body` and `uses` need, the leading ones first, then `body`, then the data."""
    main = "def main():\n" + indent("\n".join([*body, "if PLOT:", "    plot(theta, x, y)", "return theta"]), "    ")
    zeros = {name for name in ("LAMBDA", "DECAY") if values[name] == "0.0"}
    if any("np.sqrt(LAMBDA" in source for source in needed_by("train", functions)):
        zeros.discard("LAMBDA")  # this optimizer builds a matrix from it, even where it is 0
    functions = {
        name: simplified(source, functions, _WRITTEN_OUT, zeros) if source.startswith("def ") else source
        for name, source in (functions | {"main": main}).items()
    }
    # The data defines these names itself.
    given = dict.fromkeys(("x", "y", "m", "centre", "spread", "mean", "deviation"), "")
    given |= {name: f"{name} = {value}" for name, value in values.items()}
    definitions = given | {name: functions[name] for name in _LEADING} | functions | given
    ending = data.text() + "\ntheta = main()\n"
    needed = needed_by(f"{', '.join(_LEADING[2:])}\n{uses}\n{ending[ending.rindex('x, y, m') :]}", definitions)
    imports = sorted((source for source in needed if source.startswith(("import ", "from "))), key=_import_order)
    bodies = [source for source in needed if source.startswith("def ")]
    assignments = [source for source in needed if source and source not in imports + bodies]
    if any(" -> " in source for source in bodies):  # annotations name the app's own types
        imports.insert(0, "from __future__ import annotations")
    heading = "\n\n".join([f'"""{title}"""', "\n".join(imports), "\n".join(assignments)])
    return "\n\n\n".join([heading, *bodies, ending])


def _import_order(statement: str) -> tuple[bool, str]:
    module = statement.split()[1]
    return module.startswith(("numpy", "scipy")), module


def model_functions(prepared: PreparedExperiment, data: ScriptData) -> Definitions:
    """All that there are, with the chosen loss and penalty under their general names."""
    loss = prepared.objective.loss
    penalty = prepared.objective.penalty
    classifiers = prepared.shape[0]
    predict = "predict_one_of_many" if classifiers > 1 else "predict_class" if prepared.classes else "predict_value"
    functions = homework() | data.functions() | source_as("predict", predict)
    functions |= source_as("loss", loss.value)
    if loss.couples:
        for name in ("cost", "gradient", "curvature", "curvature_root"):
            functions |= source_as(name, f"softmax_{name}")
    else:
        functions |= source_as("loss_curvature", loss.curvature)
    functions |= source_as("penalty", penalty.value) | source_as("penalty_slope", penalty.slope)
    functions |= source_as("penalty_curvature", penalty.curvature)
    step = "soft_threshold(theta, amount)" if prepared.objective.corner.any() else "theta"
    functions["proximal"] = f"def proximal(theta, amount):\n    return {step}"
    functions["hypothesis"] = f"def hypothesis(z):\n    return {'sigmoid(z)' if prepared.classes else 'z'}"
    functions["cost"] = functions["cost"].replace(
        "the mean loss of the points", f"the mean of {loss_formula(prepared)}"
    )
    return functions


def loss_formula(prepared: PreparedExperiment) -> str:
    if prepared.objective.loss.couples:
        return "-log(h) of the point's own class"
    return "-y log(h) - (1 - y) log(1 - h)" if prepared.classes else "(h - y)^2 / 2"


def _trainer(prepared: PreparedExperiment, run: Run) -> tuple[Definitions, str]:
    """`train`, with what it needs besides, and its ITERATIONS."""
    optimizer = prepared.optimizer
    objective = prepared.objective
    if homework_name(optimizer.steps) not in homework():
        return source_as("steps", optimizer.steps) | source_as("train", "follow_steps"), str(run.iterations)
    if not optimizer.damped:
        return source_as("train", optimizer.steps), str(run.iterations)
    # Every path ends at the same optimum. Only a run that stopped elsewhere needs the app's very steps.
    arrived = run.status == Status.CONVERGED and run.iterations < run.limit
    damping = run.frames.damping[1 + run.shrunk :, : len(objective.parts)]
    easy = arrived and 2 * run.iterations <= _PLAIN_STEPS and not run.shrunk and not objective.corner.any()
    if easy and np.linalg.cond(objective.X) < 1000 and len(objective.X) >= prepared.shape[1]:
        return source_as("train", "plain_newton"), str(_PLAIN_STEPS)
    functions = source_as("train", "proximal_newton" if objective.corner.any() else "newton")
    counts = np.where(arrived, optimizer.iterations, (damping > 0).sum(axis=0))  # each classifier stops by itself
    return functions, f"{counts.squeeze().tolist()}  # at most" + ", for each row of weights" * (len(counts) > 1)


def constants(prepared: PreparedExperiment, data: ScriptData) -> dict[str, str]:
    settings = prepared.settings
    terms = prepared.features.terms
    penalised = f"np.arange({len(terms)}) > 0"
    if settings.penalised is not None:
        penalised = f"np.array({listed(penalised_terms(terms, settings))})"
    if prepared.objective.loss.couples:
        penalised = f"np.tile({penalised}, {len(prepared.classes)})"
    if settings.penalised is None:
        penalised += "  # every term but the first"
    values = {
        "PLOT": "False  # True draws the result, which needs matplotlib",
        "ALPHA": float(prepared.options.alpha),
        "DECAY": float(settings.decay),
        "ITERATIONS": prepared.iteration_limit(),
        "BATCH_SIZE": settings.batch_size,
        "SHUFFLE": settings.shuffle,
        "SEED": settings.seed,
        "LAMBDA": float(settings.lam),
        "PENALISED": penalised,
        "THRESHOLD": float(settings.threshold),
    }
    return {name: str(value) for name, value in values.items()} | data.constants()


def preparing(prepared: PreparedExperiment) -> list[str]:
    """Lines that define X and `start`, and Y if there are several classifiers."""
    start = prepared.settings.start
    constant = prepared.features.constant
    several = prepared.shape[0] > 1
    shape = prepared.shape if several else prepared.shape[1]
    values = {
        "typed": f"np.array({listed(prepared.start.tolist() if several else prepared.start[0].tolist())})",
        "random": f"np.random.default_rng(SEED).standard_normal({shape})",
    }
    lines = ["X = features(x)", f"start = {values.get(start, f'np.{start}({shape})')}"]
    if constant.any():
        lines += [f"constant = {listed(np.flatnonzero(constant).tolist())}", "X[:, constant] = 0"]
        lines += ["start[..., constant] = 0"] * (start != "typed")
    if prepared.objective.loss.couples:  # its θ is one list, and its Y has a row for each point
        return [*lines, "start = start.ravel()", f"Y = {_one_against_the_rest('y')}.T"]
    return lines + [f"Y = {_one_against_the_rest('y')}"] * several


def for_each(expression: str, several: bool) -> str:
    """A row for each classifier k, if there are several."""
    return f"np.array([{expression} for k in range(len(CLASSES))])" if several else expression


def _one_against_the_rest(y: str) -> str:
    return f"np.array([{y} == k for k in range(len(CLASSES))], float)"


def _printing(run: Run, data: ScriptData, trained: str) -> list[str]:
    fit = run.start
    several = len(run.start.theta) > 1
    say = "print" if "".join(data.constants().values()).isascii() else "show"
    lines = [f'{say}(f"Columns: {{COLUMNS}}")', *_weights(fit, data, say)]
    cost = f"{for_each(f'cost({trained}[k], X, Y[k])', several)}.mean()" if several else f"cost({trained}, X, y)"
    if fit.softmax:
        cost = f"cost({trained}.ravel(), X, Y)"
    lines.append(f'print("cost =", {cost})')
    if fit.classes:
        lines.append('print("accuracy =", np.mean(predict(theta, x) == y))')
    if run.holds_out:
        held_y = _one_against_the_rest("HELD_OUT[:, -1]") if several else "HELD_OUT[:, -1]"
        lines += [
            f"z, held_y = {trained} @ features(HELD_OUT[:, :-1]).T, {held_y}",
            f'print("held-out cost =", np.mean(loss({"z.T, held_y.T" if fit.softmax else "z, held_y"})))',
        ]
    return lines


def _weights(fit: Fit, data: ScriptData, say: str) -> list[str]:
    several = len(fit.theta) > 1
    units = "with (x - centre) / spread in place of each x" if data.centred else "in the data's own units"
    subject = f" for class {{CLASSES[{'k' if several else 1}]!r}}" if fit.classes else ""
    lines = [
        f'{say}({"f" if subject else ""}"Weights{subject}, {units}:")',
        f"for term, weight in zip(TERMS, {'theta[k]' if several else 'theta'}):",
        f'    {say}(f"  {{term:<12}} {{weight: }}")',
    ]
    if several:
        lines = ["for k in range(len(CLASSES)):", *(f"    {line}" for line in lines)]
    return ['print("centre:", centre.tolist())', 'print("spread:", spread.tolist())'] * data.centred + lines
