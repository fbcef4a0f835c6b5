"""The LaTeX itself is evaluated here, and compared with recorded runs and with finite differences."""

import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from gui.widgets.typesetting import typeset
from gui.words.formulas import Formulas
from gui.words.worked import boundary_values, factor_text
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment
from model.losses import sigmoid
from model.optimizers import OPTIMIZERS
from model.settings import Settings
from model.theta_parser import parse_model
from model.training.setup import PreparedExperiment
from model.training.train import train
from model.views.digits import rounded
from model.views.worked_step import batch_of, normal_matrices, small_objective, solved_term, update_of

PENALTIES = [{}, {"lam": 3}, {"lam": 3, "penalty": "l1"}, {"lam": 3, "penalised": ((2, 0), (0, 1))}]
SPELLINGS = [
    (r"\\quad\(.*\),?$|,$|\^\{\(i\)\}|\\left|\\right|\\Big|\\[,;]", " "),
    (r"\{\+\}", "+"),
    (r"_\{(\d)\}", r"_\1"),
    (r"\|B\|", "b"),
    (r"\|([^|]+)\|", r"abs(\1)"),
    (r"\\varphi_j", "x_j"),
    (r"\\text\{(\w+)\}", r" \1 "),
    (r"\\log (h)", r" log(\1)"),
    (r"\\lambda", " lam "),
    (r"\\nabla J", " grad "),
    (r"\\cdot", " "),
    (r"\\sum_\{i[^}]*\}(?:\^\{m\})?(.*?)(?=\+\s*\\frac\{ lam|$)", r" total(\1)"),
    (r"\\sum_\{j[^}]*\}(.*)", r" chosen(\1)"),
    (r"\^\{([^{}]*)\}", r"^(\1)"),
    (r"\\sqrt\{([^{}]*)\}", r" sqrt(\1)"),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"(_\w)", r"\1 "),
    (r"\\", " "),
    (r"\[", "("),
    (r"\]", ")"),
]
FUNCTIONS = {
    "log": np.log,
    "sign": np.sign,
    "max": np.maximum,
    "abs": abs,
    "sqrt": np.sqrt,
    "total": lambda v: v.sum(0),
}


def value(latex, **names):
    """Points run down the rows, and weights along the columns."""
    for pattern, spelling in SPELLINGS:
        latex = re.sub(pattern, spelling, latex)
    code, last = "", "("
    for token in re.findall(r"[a-zA-Z]\w*|[\d.]+|\S", latex):
        touching = re.match(r"[\w)]", last) and last not in (*FUNCTIONS, "chosen") and re.match(r"[\w(]", token)
        code, last = code + "*" * bool(touching) + token.replace("^", "**"), token
    return eval(code, {**FUNCTIONS, "e": np.e, **names})


def right(piece):
    return re.split(r"=(?!1\})|\\leftarrow", re.sub(r"\\quad\(.*", "", piece))[-1]


def prepare(name, **settings):
    points = draw_points(default_draw(name, 0))
    if len(points.inputs) == 1 and "penalised" in settings:
        settings["penalised"] = ((2,),)
    experiment = Experiment(points, Settings(**{"degree": 2, "iterations": 4, "start": "random", **settings}))
    formulas = Formulas.of(bool(points.classes), points.inputs, experiment.settings)
    return experiment, formulas, PreparedExperiment.of(experiment).objective


def symbols(formulas, objective, theta, rows=slice(None)):
    X = objective.X[rows]
    z, mask = X @ theta[:, None], np.isin(np.arange(len(theta)), formulas.penalised)
    return {
        "h": value(right(formulas.hypothesis()[0]), z=z) if formulas.classify else z,
        **{"x_j": X, "y": objective.y.T[rows], "m": len(objective.X), "b": len(X), "theta_j": theta},
        **{"lam": formulas.settings.lam * mask, "chosen": lambda each: each},
    }


def slopes(function, theta):
    return np.array([(function(theta + d) - function(theta - d)) / 2e-6 for d in 1e-6 * np.eye(len(theta))])


@pytest.mark.parametrize(("name", "penalty"), list(product(["moons", "sine"], PENALTIES)))
def test_the_cost_is_the_recorded_one_and_the_derivation_ends_in_its_slope(name, penalty):
    experiment, formulas, objective = prepare(name, optimizer="gd", **penalty)
    frames = train(experiment).frames

    def cost(theta):
        names = symbols(formulas, objective, theta)
        names |= {"lam": formulas.settings.lam, "chosen": lambda each: each[list(formulas.penalised)].sum()}
        return value(right(" ".join(formulas.cost())), **names).item()

    theta = frames.theta[0, 0]
    assert cost(theta) == pytest.approx(frames.cost[0, 0])
    assert ("lambda" in "".join(formulas.cost() + formulas.gradient() + formulas.update())) == bool(penalty)
    names, lines = symbols(formulas, objective, theta), [pieces[0] for _, pieces in formulas.derivation()]
    names["g_j"] = value(right(lines[-2 if penalty else -1]), **names)
    assert value(right(lines[-1]), **names) == pytest.approx(slopes(cost, theta), rel=1e-5)


@pytest.mark.parametrize("y", [0, 1])
def test_each_line_of_the_derivation_is_a_true_slope(y):
    loss, _, by_h, by_z, _, whole, _ = (pieces[0] for _, pieces in prepare("moons")[1].derivation())
    z = np.array([0.7])
    h = sigmoid(z)
    for side in by_h.split("=")[1:]:
        assert value(side, h=h, y=y) == pytest.approx(slopes(lambda h: value(right(loss), h=h[0], y=y), h))
    for side in by_z.split("=")[1:]:
        assert value(side, h=h, z=z) == pytest.approx(slopes(sigmoid, z)[0])
    by_theta = slopes(lambda theta: value(right(loss), h=sigmoid(2 * theta[0]), y=y), z / 2)
    assert value(right(whole), h=h, y=y, x_j=2) == pytest.approx(by_theta)


@pytest.mark.parametrize(("optimizer", "penalty", "decay"), list(product(["gd", "ascent", "sgd"], PENALTIES, [0, 0.5])))
def test_a_plain_update_gives_the_next_recorded_weights(optimizer, penalty, decay):
    experiment, formulas, objective = prepare("moons", optimizer=optimizer, decay=decay, batch_size=7, **penalty)
    run = train(experiment)
    before, after = run.frames.theta[2:4, 0]
    names, pieces = symbols(formulas, objective, before, batch_of(experiment, run, 3)), formulas.update()
    names["alpha"] = value(right(pieces[-1]), alpha_0=run.options.alpha, D=decay, t=2) if decay else run.options.alpha
    names["g_j"] = value(right(next(piece for piece in formulas.gradient() if "sum" in piece)), **names)
    rule = re.sub(r"\\frac\{\\partial[^}]*\}\{[^}]*\}", "g_j", pieces[0])
    result = value(right(rule), **names)
    if formulas.cornered:
        result = value(right(pieces[1]), w_j=result, **names)
    assert result == pytest.approx(after)

    update = update_of(experiment.settings, run, 3, 0)
    moved = (before if update.kept is None else update.kept) + update.step
    assert (update.factor is not None, bool(update.pull)) == (
        bool(penalty) and not formulas.cornered,
        formulas.cornered,
    )
    assert np.abs(moved - after).max() == pytest.approx(update.pull or 0)


@pytest.mark.parametrize("optimizer", ["momentum", "adam"])
def test_an_update_with_a_memory_gives_the_recorded_weights(optimizer):
    experiment, formulas, objective = prepare("moons", optimizer=optimizer, lam=2)
    run = train(experiment)
    names = {"v": 0, "s": 0, "theta": run.start.theta[0], "alpha": run.options.alpha, "epsilon": 1e-8}
    for t in range(4):
        grad = slopes(lambda theta: objective.cost(theta[None])[0], names["theta"])
        for piece in formulas.update():
            names[piece.split(r"\leftarrow")[0].strip("\\")] = value(right(piece), grad=grad, t=t, **names)
    assert names["theta"] == pytest.approx(run.frames.theta[4, 0], rel=1e-5)


@pytest.mark.parametrize("penalty", [{}, {"lam": 3}, {"lam": 3, "penalised": ()}])
def test_the_normal_equations_matrices_give_its_weights(penalty):
    experiment = prepare("houses", optimizer="normal", scaling="none", **penalty)[0]
    run = train(experiment)
    assert np.linalg.solve(*normal_matrices(small_objective(experiment, run))) == pytest.approx(run.final.theta[0])


@pytest.mark.parametrize(
    ("name", "typed", "threshold", "written"),
    [
        ("moons", "-3, 1, 2", 0.5, ("x₂ = −(−3 + 1 x₁) / 2", "x₂ = 1.5 − 0.5 x₁")),
        ("moons", "-3, 1, -2", 0.8, ("x₂ = (1.386 + 3 − 1 x₁) / (−2)", "x₂ = −2.193 + 0.5 x₁")),
        ("moons", "-3, 2, 0", 0.5, ("x₁ = −(−3) / 2", "x₁ = 1.5")),
        ("hours", "-3, 2", 0.2, ("x = (−1.386 + 3) / 2", "x = 0.8069")),
        ("moons", "1, 0, 0", 0.5, ("None: h is the same everywhere.",)),
    ],
)
def test_on_the_written_boundary_h_is_the_threshold(name, typed, threshold, written):
    experiment, formulas, _ = prepare(name, degree=1, threshold=threshold)
    fit = parse_model(typed, experiment.points)
    fit = replace(fit, threshold=threshold)
    solved = solved_term(fit)
    assert boundary_values(rounded(fit, experiment.points), solved) == written
    if solved:
        line, *level = formulas.boundary(solved)
        names = {f"theta_{j}": weight for j, weight in enumerate(fit.theta[0])}
        x = np.full((1, len(experiment.points.inputs)), 0.3)
        x[0, solved - 1] = value(right(line), x_1=0.3, c=level and np.log(threshold / (1 - threshold)), **names)
        assert sigmoid(fit.scores(x)) == pytest.approx(threshold)


def test_a_shrink_factor_is_never_rounded_to_one():
    assert [factor_text(each) for each in (0.96551, 0.99999877, -1.5)] == ["0.9655", "0.99999877", "−1.5"]


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_every_formula_can_be_typeset(qapp, optimizer):
    for name, penalty, threshold in product(["moons", "sine"], PENALTIES, [0.5, 0.3]):
        points = draw_points(default_draw(name, 0))
        settings = Settings(optimizer=optimizer, degree=2, decay=0.1, threshold=threshold, **penalty)
        formulas = Formulas.of(bool(points.classes), points.inputs, settings)
        derived = [piece for _, pieces in formulas.derivation() for piece in pieces]
        parts = formulas.hypothesis(), formulas.boundary(2), formulas.cost(), formulas.gradient(), formulas.update()
        assert all(typeset(piece).box.height() < 4 for part in (*parts, derived) for piece in part)
