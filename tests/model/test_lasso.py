"""L1 optima, against published values, scikit-learn, and the conditions that only an optimum meets."""

import json
import warnings

import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import Lasso, LogisticRegression
from sklearn.metrics import log_loss
from sklearn.preprocessing import StandardScaler

from model.data.points import Points
from model.experiment import Experiment
from model.jobs import last
from model.opening import Source, load_points
from model.problem import Problem
from model.settings import Settings
from model.training.setup import PreparedExperiment, TrainingCause
from model.training.train import train
from model.uncertainty import weight_estimates
from model.validation.fan import fan
from model.validation.folds import Folds, cross_validate
from model.validation.sweep import sweep
from tests.model.cases import classify, regress, sample, table

KINDS = ("collinear", "repeated", "wide", "unscaled", "high degree", "chosen")


def random_problem(kind, classes, seed):
    random = np.random.default_rng([KINDS.index(kind), classes, seed])
    rows, inputs = {"wide": (15, 40), "high degree": (80, 2)}.get(kind, (80, 8))
    x = random.normal(size=(rows, inputs))
    z = x[:, 0] - x[:, 1] + random.logistic(size=rows)
    settings = {"penalty": "l1", "lam": 10 ** random.uniform(-3, 1.3)}
    if kind == "collinear":
        x[:, 2:] = x[:, :2] @ random.normal(size=(2, 6)) + 10 ** random.uniform(-7, -1) * x[:, 2:]
    elif kind in ("repeated", "chosen"):
        x[:, 2], x[:, 3], x[:, 4] = x[:, 0], x[:, 0] - x[:, 1], 7.0
    elif kind == "unscaled":
        x, settings["scaling"] = (x + 3) * random.lognormal(0, 3, inputs), "none"
    elif kind == "high degree":
        settings["degree"] = int(random.integers(6, 13))
    if kind == "chosen":
        settings["penalised"] = tuple(map(tuple, np.eye(inputs, dtype=int)[random.random(inputs) < 0.5].tolist()))
    target = np.argsort(np.argsort(z)) * classes // rows if classes else z
    return Experiment(Points.create("classify" if classes else "regress", x, target), Settings(**settings))


def assert_optimal(experiment, fit, within=1e-5):
    """The data's pull on a weight equals λ where the weight is not 0, and is at most λ where it is."""
    objective, settings = PreparedExperiment.of(experiment).objective, experiment.settings
    z = fit.theta @ objective.X.T
    pull = (objective.y - (expit(z) if fit.classes else z)) @ objective.X
    chosen = fit.features.terms[1:] if settings.penalised is None else settings.penalised
    lam = np.array([settings.lam * (term in chosen) for term in fit.features.terms])
    excess = np.where(fit.theta == 0, np.abs(pull) - lam, np.abs(pull - lam * np.sign(fit.theta)))
    assert (excess <= within * settings.lam + 1e-10 * np.abs(objective.X).sum(axis=0)).all()


@pytest.mark.parametrize("classes", [0, 2, 3])
@pytest.mark.parametrize("kind", KINDS)
def test_random_problems_meet_the_optimality_conditions(kind, classes):
    for seed in range(8):
        experiment = random_problem(kind, classes, seed)
        run = train(experiment)
        assert run.status == "converged"
        assert_optimal(experiment, run.final)
        assert (np.diff(run.frames.cost, axis=0) <= 1e-12 * run.frames.cost[0]).all()


def scikit_learn(X, y, lam, classify):
    if classify:
        l1 = {"penalty": "l1"} if LogisticRegression().l1_ratio is None else {"l1_ratio": 1.0}
        model = LogisticRegression(C=1 / lam, solver="saga", tol=1e-11, max_iter=20_000, random_state=0, **l1)
    else:
        model = Lasso(alpha=lam / len(y), tol=1e-13, max_iter=100_000)
    with warnings.catch_warnings(action="ignore"):
        return np.append(model.fit(X, y).intercept_, model.coef_)


@pytest.mark.parametrize("classes", [0, 2, 3])
@pytest.mark.parametrize("optimizer", ["newton", "gd", "ascent"])
def test_weights_and_exact_zeros_are_scikit_learns(classes, optimizer):
    experiment = table(1, classes=classes, penalty="l1", lam=5, optimizer=optimizer)
    objective, run = PreparedExperiment.of(experiment).objective, train(experiment)
    expected = np.array([scikit_learn(objective.X[:, 1:], y, 5, classes) for y in objective.y])
    assert run.status == "converged"
    assert run.final.theta == pytest.approx(expected, abs=1e-6)
    assert (expected == 0).any()
    assert ((run.final.theta == 0) == (expected == 0))[:, 1:].all()
    assert weight_estimates(experiment, run) is None


@pytest.mark.parametrize("kind", KINDS[:-1])
def test_scikit_learn_finds_no_lower_cost_on_hard_problems(kind):
    experiment = random_problem(kind, 0, 0).with_settings(lam=1.0)
    objective = PreparedExperiment.of(experiment).objective
    theirs = objective.cost(scikit_learn(objective.X[:, 1:], objective.y[0], 1.0, False)[None])[0]
    assert theirs * (1 - 1e-3) <= train(experiment).frames.cost[-1, 0] <= theirs * (1 + 1e-12)


@pytest.mark.parametrize("name", ["prostate_lasso", "horse_colic_lasso"])
def test_the_courses_values(reference, name):
    entries = json.loads((reference / "courses" / "values.json").read_text(encoding="utf-8"))
    entry = next(each for each in entries if each["id"] == name)
    inputs = ("lcavol", "lweight", "age", "lbph", "svi", "lcp", "gleason", "pgg45")
    columns = (inputs, "lpsa") if name == "prostate_lasso" else ()
    points = load_points(Source(reference / entry["data"], *columns)).points
    run, weights = train(Experiment(points, Settings(penalty="l1", lam=10))), np.array(entry["value"]["weights"])
    assert run.final.weights[0] == pytest.approx(weights, abs=1e-7)
    assert ((run.final.weights[0] == 0) == (weights == 0)).all()
    assert run.frames.cost[-1, 0] == pytest.approx(entry["value"]["cost"], rel=1e-10)


@pytest.mark.parametrize("start", ["ones", "zeros", "random"])
def test_a_distant_point_does_not_end_the_run_early(start):
    experiment = classify([999, -0.5], [1, 0], [999, 0.3], penalty="l1", lam=1e-4, degree=2, scaling="none")
    run = train(experiment.with_settings(start=start))
    assert run.status == "converged"
    assert_optimal(experiment, run.final)
    assert run.frames.cost[-1, 0] < 1e-8  # a weight of 0.00005 on x1² is enough to separate them


def test_one_proximal_step_by_hand():
    # ∇J at θ = (1, 1) is (1, 0.5). The step gives (0.5, 0.75), and αλ/m then comes off θ1 alone.
    experiment = regress([-1, 1], [-0.5, 0.5], penalty="l1", optimizer="gd", alpha=0.5, iterations=1, scaling="none")
    assert train(experiment.with_settings(lam=1)).final.theta.tolist() == [[0.5, 0.5]]
    assert train(experiment.with_settings(lam=4)).final.theta.tolist() == [[0.5, 0.0]]


@pytest.mark.parametrize("optimizer", ["momentum", "adam", "lbfgs", "normal"])
def test_an_optimizer_with_no_proximal_form_is_refused_or_replaced(optimizer):
    with pytest.raises(Problem) as raised:
        train(sample("sine", optimizer=optimizer, penalty="l1", lam=1))
    assert raised.value.cause is TrainingCause.WRONG_PENALTY
    assert train(sample("sine", optimizer=optimizer, lam=1).with_settings(penalty="l1")).status == "converged"


def test_at_lambda_zero_the_penalties_are_the_same():
    plain, lasso = (train(sample("moons", degree=3, penalty=penalty)) for penalty in ("l2", "l1"))
    np.testing.assert_equal(lasso.frames, plain.frames)


def test_the_map_and_cross_validation_are_scikit_learns():
    experiment = sample("cancer", penalty="l1", lam=10)
    points, folds, h = experiment.points, Folds.of(experiment).fold, np.zeros(569)
    for fold in range(5):
        scaler = StandardScaler().fit(points.x[folds != fold])
        theta = scikit_learn(scaler.transform(points.x[folds != fold]), points.labels[folds != fold], 10, True)
        h[folds == fold] = expit(theta[0] + scaler.transform(points.x[folds == fold]) @ theta[1:])
    assert last(cross_validate(experiment)).cost == pytest.approx(log_loss(points.labels, h), rel=1e-4)
    assert last(sweep(experiment, [1])).scores[1, 10].cost == pytest.approx(log_loss(points.labels, h), rel=1e-4)


@pytest.mark.parametrize("scaling", ["standard", "none"])
@pytest.mark.parametrize("name", ["moons", "spiral3", "sine"])
def test_the_maps_short_cuts_lose_no_digits(name, scaling):
    experiment = sample(name, penalty="l1", scaling=scaling, degree=5)
    for (_, lam), score in last(sweep(experiment, [5])).scores.items():
        if lam:
            assert score.cost == pytest.approx(last(cross_validate(experiment.with_settings(lam=lam))).cost, rel=2e-4)


def test_the_fan_has_exact_zeros():
    fits = last(fan(sample("moons", degree=6, penalty="l1", lam=3)))
    assert all(2 < np.count_nonzero(fit.theta) < 14 for fit in fits)
