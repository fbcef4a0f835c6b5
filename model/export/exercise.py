"""The script with its formulas left blank. It checks each one, and writes the table that "Check my run" reads."""

import math
from dataclasses import replace
from itertools import islice
from textwrap import fill, indent

import numpy as np

from model.arrays import Floats
from model.checking.check import CHECKED
from model.checking.user_run import MAX_WEIGHTS
from model.data.points import MAX_POINTS
from model.experiment import Experiment
from model.export.script import assembled, constants, for_each, loss_formula, model_functions, preparing
from model.export.script_data import ScriptData, listed
from model.export.script_source import Definitions, homework_name
from model.fit import Fit, decide
from model.losses import sigmoid, softmax
from model.objective import Objective
from model.optimizers import OPTIMIZERS
from model.training.setup import PreparedExperiment, training_points
from model.training.train import train

_SCORES = np.array([[1.0, 2.0, 4.0], [0.0, 0.0, 1.0]])
_TITLE = """An exercise: write {method}.

1. Fill in {names}, in that order.
2. Run this file. It checks each function, and writes your run to my_run.csv.
3. Drop my_run.csv on Logit Lab, with the same data open. It compares each of your steps with its own.

The scene from which this file was exported can check it as it is. To have your ALPHA checked too, or to start
from the data alone, choose these settings in Logit Lab:
{options}
"""
_CHOSEN_TERMS = "\nSome terms are switched off or not penalised here, so make the same choice of terms too.\n"


def exercise_script(experiment: Experiment) -> str:
    """Writes the exercise, to be saved as UTF-8. It is gradient descent if the optimizer cannot be checked."""
    experiment = _checkable(experiment)
    prepared = PreparedExperiment.of(experiment)
    best = train(experiment.with_default_training()).final
    data = ScriptData(experiment, best)
    several = prepared.shape[0] > 1
    functions = model_functions(prepared, data)
    blanks, uses = _blanks(prepared, data)
    runs = for_each("train(start[k], X, Y[k])" if several else "train(start, X, y)", several)
    runs = f"{runs}.swapaxes(0, 1)" if several else runs
    y = "Y[0]" if several else "y"
    if experiment.softmax:
        runs = f"np.reshape(train(start, X, Y), (-1, *{prepared.shape}))"
        y = "Y"
    row = "np.ravel([in_data_units(each) for each in row])" if several else "in_data_units(row)"
    main = [
        *preparing(prepared),
        f"if not check_all(X, {y}):",
        "    return None",
        f"history = {runs}",
        f"table = [{row} for row in history]",
        'np.savetxt("my_run.csv", table, delimiter=",")',
        'print("Your run is in my_run.csv. Drop that file on Logit Lab.")',
        f"theta = {for_each('printed(history[-1][k])' if several else 'printed(history[-1])', several)}",
        'print("theta =", theta)',
    ]
    names = [*blanks]
    title = _TITLE.format(
        method=homework_name(prepared.optimizer.steps).replace("_", " "),
        names=f"{', '.join(names[:-1])} and {names[-1]}",
        options=indent(fill(_options(experiment), 110, break_on_hyphens=False), "    "),
    )
    settings = experiment.settings
    if settings.terms_off or settings.inputs_off or (settings.lam and settings.penalised is not None):
        title += _CHOSEN_TERMS
    checks = {"check_all": _checks(experiment, prepared, best)}
    return assembled(title, functions | blanks | checks, constants(prepared, data), main, data, uses)


def _checkable(experiment: Experiment) -> Experiment:
    """Gives the experiment an α that is easy to type, and a length that can be read back."""
    settings = experiment.settings
    optimizer, iterations = (settings.optimizer, settings.iterations) if settings.optimizer in CHECKED else ("gd", None)
    experiment = experiment.with_settings(optimizer=optimizer, by_hand=False)
    prepared = PreparedExperiment.of(experiment)
    unit = 10.0 ** math.floor(math.log10(prepared.options.alpha))
    alpha = settings.alpha or float(f"{max(prepared.options.alpha // unit, 1) * unit:.1g}")  # down, so it stays safe
    most = min(MAX_POINTS, MAX_WEIGHTS // math.prod(prepared.shape)) - 1
    return experiment.with_settings(alpha=alpha, iterations=min(iterations or OPTIMIZERS[optimizer].iterations, most))


def _options(experiment: Experiment) -> str:
    """The command line's options for the settings that decide the steps."""
    settings = experiment.settings
    batched = OPTIMIZERS[settings.optimizer].batched
    applies = {
        f"--optimizer {settings.optimizer} --alpha {settings.alpha}": True,
        f"--decay {settings.decay}": settings.decay,
        f"--batch-size {settings.batch_size}": batched,
        "--no-shuffle": batched and not settings.shuffle,
        f"--holdout {settings.holdout}": experiment.holdout,
        f"--seed {settings.seed}": experiment.holdout or (batched and settings.shuffle),
        f"--degree {settings.degree} --lambda {settings.lam} --scaling {settings.scaling}": True,
        "--multiclass softmax": experiment.softmax,
        f"--penalty {settings.penalty}": settings.lam,
    }
    return " ".join(option for option, needed in applies.items() if needed)


def _blanks(prepared: PreparedExperiment, data: ScriptData) -> tuple[Definitions, str]:
    """Each function's docstring states its formula. With them comes all that the formulas use, as an expression."""
    objective = prepared.objective
    optimizer = prepared.optimizer
    h = "h = sigmoid(X theta)" if prepared.classes else "h = X theta"
    layout = ["X has a row of terms for each point, and its first column is 1."]
    if objective.loss.couples:
        h = "h = softmax(scores(theta, X))"
        layout.append("y has a row for each point, with a 1 for its own class and 0 for the others.")
    alpha = "ALPHA / (1 + DECAY t)" if prepared.settings.decay else "ALPHA"
    batch = "X[rows], y[rows]" if optimizer.batched else "X, y"
    rate = f"{alpha} m" if optimizer.ascends else alpha
    uses = ["ALPHA", "ITERATIONS"]
    cost = [f"J: the mean over the points of {loss_formula(prepared)}, where {h}."]
    gradient = ["The slope of J along each weight: the mean, over the rows of X, of (h - y) times the row."]
    train = [
        "A list of theta at each iteration: the start, and then theta after each of ITERATIONS updates.",
        f"Update t = 0, 1, ... subtracts {rate} times gradient(theta, {batch}).",
    ]
    if objective.loss.couples:
        gradient.append("Each class has its own h and y. Return one flat array, class after class, as theta is.")
        uses.append("scores")
    if optimizer.ascends:
        train.append("That is the book's ascent: -m times the gradient of J is that of the summed log-likelihood.")
    if optimizer.batched:
        train.append("Get each update's rows with next(order), after one order = batches().")
    if objective.corner.any():
        cost.append("Add LAMBDA / m times the sum of |theta| over the PENALISED weights.")
        gradient.append("Leave the penalty out: train applies it.")
        train.append(f"It then moves each PENALISED weight towards 0 by {rate} LAMBDA / m, but not past 0.")
    elif objective.lam:
        cost.append("Add LAMBDA / (2 m) times the sum of theta^2 over the PENALISED weights.")
        gradient.append("Add LAMBDA / m times theta for the PENALISED weights. m counts all of the training points.")
    uses += ["DECAY"] * bool(prepared.settings.decay) + ["batches"] * optimizer.batched
    uses += ["LAMBDA", "PENALISED"] * bool(objective.lam) + ["THRESHOLD"] * (len(prepared.classes) == 2)
    terms = data.functions()["terms"].split("return ")[1]
    predict = "The value z for each row of raw inputs x."
    if prepared.shape[0] > 1:
        predict = "The class k of each row of raw inputs x: the one whose weights theta[k] give the highest z."
    elif prepared.classes:
        predict = "The class of each row of raw inputs x: 1 where sigmoid(z) >= THRESHOLD, and else 0."
    texts = {
        "sigmoid(z)": ["1 / (1 + e^-z), for a number or for each number of an array."],
        "softmax(z)": ["e^z divided by the sum of e^z, for each row of z."],
        "cost(theta, X, y)": [*cost, *layout],
        "gradient(theta, X, y)": gradient,
        "train(theta, X, y)": train,
        "predict(theta, x)": [predict, f"The terms are {terms}.", "z is the sum of each term times its weight."],
    }
    blanks = {call.split("(")[0]: _blank(call, lines) for call, lines in texts.items()}
    blanks = {name: blank for name, blank in blanks.items() if name not in _unused(prepared)}
    return blanks, ", ".join([*uses, *blanks, terms])


def _unused(prepared: PreparedExperiment) -> set[str]:
    """The hypotheses that are not this model's. Regression needs neither."""
    own = "softmax" if prepared.objective.loss.couples else "sigmoid" if prepared.classes else ""
    return {"sigmoid", "softmax"} - {own}


def _blank(call: str, lines: list[str]) -> str:
    text = "\n".join(fill(line, 105) for line in lines)
    docstring = f'"""{text}\n"""' if "\n" in text else f'"""{text}"""'
    return f"def {call}:\n" + indent(f"{docstring}\nraise NotImplementedError  # your code goes here", "    ")


def _penalty_slips(objective: Objective, theta: Floats, rows: slice) -> dict[str, list[tuple[str, list[float]]]]:
    """For `cost` and `gradient`: hints, each with the first values that a mistake in the penalty alone gives."""
    every_weight = replace(objective, chosen=np.ones(theta.shape[1], bool))
    lam = objective.lam
    wrong = {
        "The penalty is missing.": replace(objective, lam=0.0),
        "It penalises every weight. Leave out theta[0], and any other that is not PENALISED.": every_weight,
        "The penalty is m times too large. Divide LAMBDA by m.": replace(objective, lam=lam * len(objective.X)),
        "The penalty is twice too large.": replace(objective, lam=2 * lam),
    }
    costs = [(hint, each.cost(theta)[:1].tolist()) for hint, each in wrong.items()]
    gradients = [(hint, each.gradient(theta)[rows].ravel()[:3].tolist()) for hint, each in wrong.items()]
    if objective.corner.any():
        with_corner = objective.gradient(theta) + objective.corner * np.sign(theta)
        gradients = [("Leave the penalty out here: train applies it.", with_corner[rows].ravel()[:3].tolist())]
    gradients = [slip for slip in gradients if slip[1] != objective.gradient(theta)[rows].ravel()[:3].tolist()]
    return {"cost": costs, "gradient": gradients} if objective.lam else {}


def _checks(experiment: Experiment, prepared: PreparedExperiment, best: Fit) -> str:
    """Writes `check_all`, with the app's own values at a θ that is small enough for any form of the formulas."""
    objective = prepared.objective
    classifiers, count = prepared.shape
    sizes = np.abs(objective.X).max(axis=0).clip(1) * math.sqrt(count)
    probe = [float(f"{weight:.2g}") for weight in np.linspace(1.0, -0.7, count) / sizes]
    theta = np.tile(probe, (classifiers, 1))
    if experiment.softmax:  # equal rows would give every class the same h
        theta = theta * np.linspace(1, -1, classifiers).round(1)[:, None]
    rows = slice(classifiers if experiment.softmax else 1)  # those that one call of the student's functions sees
    probe = theta[rows].ravel().tolist()
    with np.errstate(all="ignore"):
        steps = islice(prepared.optimizer.steps(objective, theta, prepared.options), min(2, prepared.iteration_limit()))
        history = [probe, *(step.theta[rows].ravel().tolist() for step in steps)]
    points = training_points(experiment)
    stride = len(points) // 8 + 1
    full = best.in_full(experiment.points)
    z = full.scores(points.x[::stride])
    answers = decide(z, prepared.settings.threshold) if prepared.classes else z[0]
    weights = listed((full.theta if classifiers > 1 else full.theta[0]).tolist())
    checks = [
        ("sigmoid(np.array([-2.0, 0.0, 3.0]))", sigmoid(np.array([-2.0, 0.0, 3.0])), "Check the sign of z."),
        (f"softmax(np.array({_SCORES.tolist()}))", softmax(_SCORES.T).T, "Each row must add up to 1."),
        ("cost(np.array(theta), X, y)", objective.cost(theta)[0], "Check the signs, and take the mean, not the sum."),
        (
            "gradient(np.array(theta), X, y)",
            objective.gradient(theta)[rows].ravel(),
            "It is h - y, and a mean over the rows.",
        ),
        (
            "train(np.array(theta), X, y)",
            np.array(history),
            "These are its first rows. Keep the start, and make a new array in each update: -= changes the old one.",
        ),
        (f"predict(np.array(best), x[::{stride}])", answers, "x holds raw inputs, so turn them into terms first."),
    ]
    lines = [f"theta = {listed(probe)}", f"best = {weights}", "failed = []"]
    slips = _penalty_slips(objective, theta, rows)
    for call, right, hint in checks:
        name = call.split("(")[0]
        values = listed(right.tolist()) if right.ndim else float(right)
        if name in _unused(prepared):
            continue
        extra = ", length=ITERATIONS + 1" if name == "train" else ""
        if name in slips:
            hint = f"{hint} Check the penalty too."
            extra = ", slips"
            lines += ["slips = [", *(f"    {slip!r}," for slip in slips[name]), "]"]
        lines += [f"right = {values}", f"hint = {hint!r}"]
        lines.append(f"{'has_rows = ' * (name == 'train')}check({name!r}, lambda: {call}, right, hint, failed{extra})")
    docstring = '"""The right values are Logit Lab\'s own. True once train gives rows of theta, right or wrong."""'
    return "def check_all(X, y):\n" + indent("\n".join([docstring, *lines, "return has_rows"]), "    ")
