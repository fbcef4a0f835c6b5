"""The quick way along λ ends at the optima of `Objective`'s plain formulas, and says truly whether they are finite."""

import numpy as np
import pytest
from sklearn.linear_model import Lasso, Ridge

from model.jobs import finish, last
from model.losses import log_loss_curvature
from model.numerics.continuation import LogisticContinuation, Outcome
from model.numerics.factors import Design, RidgeFactors
from model.numerics.saturation import interior_point, secants, wrong_chance
from model.training.optimum import minimise, minimise_each
from model.training.setup import PreparedExperiment
from model.validation.fan import fan
from model.validation.folds import ACCURACY, Folds, cross_validate, subset_objectives
from model.validation.sweep import LAMBDAS, sweep
from tests.model.cases import classify, sample
from tests.model.training.test_optimum import separable_by_linear_programme

FALLING = LAMBDAS[:0:-1]


def folds_of(experiment):
    return next(subset_objectives(experiment.points, experiment.settings, Folds.of(experiment).training))[1]


@pytest.mark.parametrize("penalty", ["l2", "l1"])
@pytest.mark.parametrize(
    ("name", "count", "degree", "scaling"),
    [("testset", None, 8, "none"), ("iris", None, 7, "none"), ("blobs3", 900, 7, "standard"), ("sine", 30, 9, "none")],
)
def test_each_fold_costs_what_plain_newton_steps_give(name, count, degree, scaling, penalty):
    objective = folds_of(sample(name, count=count, degree=degree, scaling=scaling, penalty=penalty))
    path, finite = finish(minimise_each(objective, FALLING, ACCURACY))
    assert all(finite)
    for lam, theta in list(zip(FALLING, path, strict=True))[::7]:
        one = objective.with_lambda(lam)
        plain, (optimal, _) = finish(minimise(one))
        assert optimal.all()
        ours, expected = (one.loss.value(one.scores(each), one.y) for each in (theta, plain))
        for rows in (one.counts, 1 - one.counts):
            assert (ours * rows).mean() == pytest.approx((expected * rows).mean(), rel=1e-4)


@pytest.mark.parametrize("penalty", ["l2", "l1"])
def test_a_path_may_leap_down_from_a_huge_lambda(penalty):
    objective, falling = PreparedExperiment.of(sample("moons", degree=3, penalty=penalty)).objective, (1e12, 1.0, 1e-4)
    for lam, theta in zip(falling, finish(minimise_each(objective, falling))[0], strict=True):
        assert theta == pytest.approx(finish(minimise(objective.with_lambda(lam)))[0], abs=1e-3)


@pytest.mark.parametrize("penalty", ["l2", "l1"])
def test_regression_along_lambda_agrees_with_scikit_learn(penalty):
    objective = PreparedExperiment.of(sample("sine", degree=4, penalty=penalty)).objective
    X, y, falling = objective.X[:, 1:], objective.y[0], [10, 1, 0.1, 0.01]
    for lam, theta in zip(falling, finish(minimise_each(objective, falling))[0], strict=True):
        peer = (Ridge(lam) if penalty == "l2" else Lasso(lam / len(y), tol=1e-14, max_iter=10**6)).fit(X, y)
        assert theta[0] == pytest.approx([peer.intercept_, *peer.coef_], abs=1e-7)


@pytest.mark.parametrize("penalty", ["l2", "l1"])
@pytest.mark.parametrize("name", ["blobs4", "moons"])
def test_a_cell_does_not_depend_on_the_degree_before_it(name, penalty):
    experiment = sample(name, penalty=penalty)
    following, alone = (last(sweep(experiment, degrees)).costs[-1] for degrees in ((9, 10, 11), (11,)))
    assert following == pytest.approx(alone, rel=1e-4)


def test_data_too_large_to_copy_gets_the_same_map(monkeypatch):
    quick = last(sweep(sample("blobs3"), (1, 3))).costs
    monkeypatch.setattr("model.training.optimum._MOST_COPIED", 1)
    assert last(sweep(sample("blobs3"), (1, 3))).costs == pytest.approx(quick, rel=1e-4)


def test_a_secant_is_the_mean_curvature_on_the_way_to_the_aim():
    margins, aims = np.array([-3.0, 0.5, 8.0, 40.0, 2.0]), np.array([1.0, 0.2, 11.0, 6.0, 2.0])
    expected = log_loss_curvature(np.linspace(margins, aims, 100_001)).mean(axis=0)
    with np.errstate(all="ignore"):
        assert secants(margins, wrong_chance(margins), aims, 0.0) == pytest.approx(expected, rel=1e-3)


def test_ties_leave_no_finite_optimum_at_the_end_of_a_path():
    experiment = classify([-2, -1, 0, 0, 1, 2], [0, 0, 0, 1, 1, 1], [0] * 6, inputs_off=(1,))
    _, finite = finish(minimise_each(PreparedExperiment.of(experiment).objective, [*FALLING, 0.0], ACCURACY))
    assert finite.tolist() == [True] * len(FALLING) + [False]


def test_the_interior_point_method_reaches_an_optimum_with_huge_margins():
    objective = PreparedExperiment.of(sample("blobs", count=600, degree=9)).objective
    design, (plain, (optimal, _)) = next(Design.each_of(objective)), finish(minimise(objective))
    _, margins = finish(interior_point(RidgeFactors(design), design.counts, np.zeros(55), np.zeros(600), 0.0))
    assert optimal.all() and margins.max() > 1e5
    assert np.logaddexp(0, -margins).mean() == pytest.approx(objective.cost(plain)[0], rel=1e-6)


def test_a_search_far_along_the_way_to_infinity_is_not_called_optimal():
    objective = PreparedExperiment.of(
        classify([-2, -1, 0, 0, 1, 2], [0, 0, 0, 1, 1, 1], [0] * 6, inputs_off=(1,))
    ).objective
    search = LogisticContinuation(next(Design.each_of(objective)), False, np.array([0.0, 1e9]))
    with np.errstate(all="ignore"):
        assert finish(search.minimise(0.0, ACCURACY)) is Outcome.IN_DOUBT


def test_finite_optima_agree_with_a_linear_programme():
    kinds = set()
    for seed in range(60):
        random = np.random.default_rng(seed)
        if seed % 2:
            experiment = sample(random.choice(["moons", "ring", "blobs"]), seed, degree=int(random.integers(2, 11)))
        else:  # points on a lattice often tie on the boundary
            x1, x2 = random.integers(0, 5, (2, 50))
            labels = (x1 - 2 + random.normal(0, random.choice([0.3, 1]), 50) > 0).astype(int)
            experiment = classify(x1, labels, x2, degree=int(random.integers(1, 5)))
        _, (finite,) = finish(minimise_each(PreparedExperiment.of(experiment).objective, [0.0], ACCURACY))
        assert finite != separable_by_linear_programme(experiment.points, experiment.settings.degree), seed
        kinds.add(finite)
    assert kinds == {False, True}


def test_without_a_penalty_scaling_changes_no_score():
    scaled, raw = (last(cross_validate(sample("houses", degree=5, scaling=each))) for each in ("standard", "none"))
    assert scaled.bounded and raw == scaled


def test_ties_beside_unpenalised_terms_leave_no_finite_optimum():
    assert not last(cross_validate(sample("iris", degree=12, lam=1, penalised=((1, 0), (0, 2))))).bounded


@pytest.mark.parametrize("penalty", ["l2", "l1"])
def test_the_fan_does_not_depend_on_where_its_fits_start(penalty, monkeypatch):
    experiment = sample("blobs3", degree=6, lam=0.01, penalty=penalty)
    warm = last(fan(experiment))
    monkeypatch.setattr("model.features.FeatureMap.convert", lambda self, theta, to: 0 * theta)
    for one, other in zip(warm, last(fan(experiment)), strict=True):
        assert one.scores(experiment.points.x) == pytest.approx(other.scores(experiment.points.x), rel=5e-3, abs=5e-3)
