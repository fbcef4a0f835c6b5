"""Standard errors, intervals and likelihoods, against statsmodels, published values and exact fractions."""

import json
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import expit
from scipy.stats import linregress

from model.data.points import Points
from model.experiment import Experiment
from model.fit import targets
from model.opening import Source, load_points
from model.report import report
from model.settings import Settings
from model.training.train import train
from model.uncertainty import uncertainty, weight_estimates
from tests.model.cases import classify, raw_terms, regress, sample, table


def errors_of(experiment):
    return weight_estimates(experiment, train(experiment)).errors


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
    for weights, errors in zip(run.final.weights, weight_estimates(experiment, run).errors, strict=True):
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
    result = report(experiment, train(experiment))
    assert [result[key] for key in ("standard_errors", "intervals", "p_values")] == [None] * 3
    if not result["separated_by"] or result["cost"] < 1e-6:
        assert result["log_likelihood"] is result["aic"] is None


def design(x, fit):
    """The terms in the data's own units."""
    nominal = [each.nominal for each in fit.features.inputs]
    factors = [
        np.where(nominal, (x == term) | (np.array(term) == 0), x ** np.array(term)) for term in fit.features.terms
    ]
    return np.prod(factors, axis=2).T


def by_statsmodels(X, y, classes, **options):
    return sm.GLM(y, X, family=sm.families.Binomial(), **options).fit(tol=1e-13) if classes else sm.OLS(y, X).fit()


def assert_agrees(result, theirs, classifier=0, columns=slice(None), their_columns=slice(None)):
    intervals, p_values = (np.array(result[key][classifier], float)[columns] for key in ("intervals", "p_values"))
    assert intervals == pytest.approx(theirs.conf_int()[their_columns], rel=1e-5, abs=1e-7)
    assert p_values == pytest.approx(theirs.pvalues[their_columns], rel=1e-4)


@pytest.mark.parametrize("seed", range(24))
def test_random_tables_agree_with_statsmodels(seed):
    classes = (0, 2, 3)[seed % 3]
    settings = {"degree": 1 + seed % 2, "holdout": 0.2 * (seed % 5 == 0), "scaling": ("standard", "none")[seed > 15]}
    experiment = table(seed, rows=200 if classes else 25, numeric=2, classes=classes, **settings)
    run = train(experiment)
    points = experiment.points.without(experiment.held_out)
    result = report(experiment, run)
    elsewhere = experiment.points.x * [1.1, 1, 0.8, 1]
    band = uncertainty(experiment, run).scores(elsewhere).intervals
    for k, y in enumerate(targets(points, points.present)):
        theirs = by_statsmodels(design(points.x, run.final), y, classes)
        assert_agrees(result, theirs, k)
        their_band = theirs.get_prediction(design(elsewhere, run.final)).conf_int()
        assert (expit(band[k]) if classes else band[k]) == pytest.approx(their_band, rel=1e-5, abs=1e-7)
    expected = pytest.approx([theirs.llf, theirs.aic]) if classes == 2 else [None, None]
    assert [result["log_likelihood"], result["aic"]] == expected


@pytest.mark.parametrize("seed", range(4))
def test_a_row_with_a_count_is_that_many_points(tmp_path, seed):
    random = np.random.default_rng(seed)
    x, y, counts = np.repeat(np.arange(6), 2), np.tile([0, 1], 6), random.integers(1, 30, 12)
    np.savetxt(path := tmp_path / "counts.csv", np.c_[x, y, counts], "%d", ",", header="dose,dead,n", comments="")
    experiment = Experiment(load_points(Source(path, x=("dose",), y="dead", tally=("count", "n"))).points)
    result = report(experiment, train(experiment))
    theirs = by_statsmodels(sm.add_constant(x), y, 2, freq_weights=counts)
    assert_agrees(result, theirs)
    assert [result["log_likelihood"], result["aic"]] == pytest.approx([theirs.llf, theirs.aic])


@pytest.mark.parametrize("seed", range(6))
def test_a_level_of_one_class_leaves_the_others_as_if_it_were_not_there(seed):
    points = table(seed, numeric=2).points
    red = points.x[:, 1] == 2
    experiment = Experiment(replace(points, labels=np.where(red, seed % 2, points.labels)))
    run = train(experiment)
    result = report(experiment, run)
    finite = np.array(result["terms"]) != "x2=red"
    theirs = by_statsmodels(design(points.x[~red], run.final)[:, finite], points.labels[~red], 2)
    assert_agrees(result, theirs, columns=finite)
    assert result["intervals"][0][finite.argmin()] == [None, None] and result["p_values"][0][finite.argmin()] is None
    assert [result["log_likelihood"], result["aic"]] == pytest.approx([theirs.llf, theirs.aic + 2])
    assert (np.isnan(uncertainty(experiment, run).scores(points.x).errors[0]) == red).all()


@pytest.mark.parametrize("classes", [0, 2])
@pytest.mark.parametrize("seed", range(3))
def test_a_repeated_column_is_no_free_weight(seed, classes):
    random = np.random.default_rng(seed)
    x, y = random.normal(size=(30, 2)), random.integers(0, 2, 30)
    experiment = Experiment(Points.create("classify" if classes else "regress", np.c_[x, 3 * x[:, 1]], y))
    result = report(experiment, train(experiment))
    theirs = by_statsmodels(sm.add_constant(x), y, classes)
    assert_agrees(result, theirs, columns=slice(2), their_columns=slice(2))
    assert result["p_values"][0][2:] == [None, None]
    assert result["aic"] == (pytest.approx(theirs.aic) if classes else None)


def test_challenger(reference):
    experiment = Experiment(load_points(Source(reference / "courses" / "challenger.csv")).points)
    result = report(experiment, train(experiment))
    figures = [*result["intervals"][0][1], result["p_values"][0][1], result["log_likelihood"]]
    assert figures == pytest.approx([-0.4443, -0.0200, 0.0320, -10.1576], abs=5e-5)
    assert result["aic"] == pytest.approx(24.315, abs=5e-4)
