"""Standard errors, against published values and the formula in exact fractions."""

import json
from fractions import Fraction

import numpy as np
import pytest
from scipy.special import expit
from scipy.stats import linregress

from model.data.points import Points
from model.experiment import Experiment
from model.opening import Source, load_points
from model.settings import Settings
from model.standard_errors import standard_errors
from model.training.train import train
from tests.model.cases import classify, raw_terms, regress, sample, table


def errors_of(experiment):
    return standard_errors(experiment, train(experiment))


def exact_errors(X, weights):
    """√diag((XᵀWX)⁻¹), by Gauss and Jordan's elimination without any rounding."""
    exact, n = np.vectorize(Fraction, otypes=[object]), X.shape[1]
    rows = np.hstack([exact(X).T * exact(weights) @ exact(X), exact(np.eye(n))])
    for j in range(n):
        rows[j] /= rows[j, j]
        others = np.arange(n) != j
        rows[others] -= np.outer(rows[others, j], rows[j])
    return np.sqrt(rows[:, n:].diagonal().astype(float))


@pytest.mark.parametrize(
    ("name", "columns"),
    [
        ("challenger", {}),
        ("ucla", {"x": ("gre", "gpa", "rank"), "y": "admit", "nominal": ("rank",)}),
        ("saheart", {"x": ("sbp", "tobacco", "ldl", "famhist", "obesity", "alcohol", "age"), "y": "chd"}),
    ],
)
def test_the_courses_values(reference, name, columns):
    entries = json.loads((reference / "courses" / "values.json").read_text(encoding="utf-8"))
    entry = next(each for each in entries if each["id"] == name)
    experiment = Experiment(load_points(Source(reference / entry["data"], **columns)).points)
    terms = train(experiment).final.features.terms
    in_column_order = sorted(range(len(terms)), key=lambda j: (np.flatnonzero(terms[j]).tolist(), terms[j]))
    expected = entry["value"]["standard_errors"]
    assert errors_of(experiment)[0, in_column_order] == pytest.approx(expected, rel=1e-8)


@pytest.mark.parametrize("classes", [0, 2, 3])
@pytest.mark.parametrize("settings", [{}, {"scaling": "none", "holdout": 0.3}, {"optimizer": "lbfgs"}])
def test_tables_follow_the_formula(classes, settings):
    experiment = table(1, numeric=2, classes=classes, **settings)
    run, points = train(experiment), experiment.points.without(experiment.held_out)
    x = points.x
    X = np.column_stack([np.ones(len(x)), x[:, [0, 2]], x[:, [1]] == [1, 2], x[:, [3]] == [1, 2, 3]])
    for weights, errors in zip(run.final.weights, standard_errors(experiment, run), strict=True):
        z = X @ weights
        s = 1 if classes else np.sqrt(np.square(z - points.y).sum() / (len(X) - X.shape[1]))
        W = expit(z) * expit(-z) if classes else np.ones(len(X))
        assert errors == pytest.approx(s * np.sqrt(np.linalg.inv(X.T * W @ X).diagonal()), rel=1e-4)


def test_a_line_agrees_with_scipy():
    experiment = sample("line")
    line = linregress(experiment.points.x[:, 0], experiment.points.y)
    assert errors_of(experiment)[0] == pytest.approx([line.intercept_stderr, line.stderr], rel=1e-10)


@pytest.mark.parametrize("scaling", ["standard", "none"])
def test_badly_scaled_inputs_keep_their_digits(scaling):
    random = np.random.default_rng(0)
    years, tiny = random.integers(2000, 2020, 60) * 1.0, random.integers(1, 50, 60) * 2.0**-40
    experiment = classify(years, random.integers(0, 2, 60), tiny, degree=3, scaling=scaling)
    fit = train(experiment).optimum.fit
    h = expit(fit.scores(experiment.points.x)[0])
    expected = exact_errors(raw_terms(experiment.points.x, fit.features.terms), h * (1 - h))
    assert errors_of(experiment)[0] == pytest.approx(expected, rel=1e-8)


@pytest.mark.parametrize("task", ["classify", "regress"])
@pytest.mark.parametrize(("factor", "shift"), [(1, 0), (2.54, 0), (1.8, 32), (0, 0)])
def test_only_the_weights_that_the_data_does_not_settle_lack_one(task, factor, shift):
    random = np.random.default_rng(2)
    x, target = random.normal(3, 2, (80, 2)), random.integers(0, 2, 80)
    expected = [*errors_of(Experiment(Points.create(task, x, target)))[0], np.nan]
    expected[0], expected[2] = np.nan if shift else expected[0], np.nan if factor else expected[2]
    doubled = Points.create(task, np.column_stack([x, factor * x[:, 1] + shift]), target)
    assert errors_of(Experiment(doubled, Settings()))[0] == pytest.approx(expected, nan_ok=True)


@pytest.mark.parametrize(
    "experiment",
    [
        sample("moons", lam=0.1),
        sample("moons", optimizer="gd", iterations=3),
        classify([0, 1, 2, 3], [0, 0, 1, 1]),
        classify([0, 1, 1, 2], [0, 0, 1, 1]),
        regress([0, 1, 2], [1, 0, 4], degree=2),
        regress([0, 1, 2], [1, 0, 4], degree=5),
    ],
    ids=["penalised", "unfinished", "separable", "tied", "as many terms as rows", "more terms than rows"],
)
def test_there_are_none_where_the_formula_does_not_hold(experiment):
    assert errors_of(experiment) is None
