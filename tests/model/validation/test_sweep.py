from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from model.jobs import finish, last
from model.problem import Problem
from model.validation.folds import Folds, ValidationCause, cross_validate
from model.validation.sweep import LAMBDAS, sweep, what_is_swept
from tests.model.cases import positions, regress, sample


def pipeline_cost(points, folds, degree, lam, scaling):
    def scaler():
        return StandardScaler() if scaling == "standard" else "passthrough"

    losses = []
    for fold in range(5):
        seen, x = folds != fold, points.x
        terms = make_pipeline(scaler(), PolynomialFeatures(degree, include_bias=False), scaler()).fit(x[seen])
        X, unseen = terms.transform(x[seen]), terms.transform(x[~seen])
        if not points.classes:
            y = points.y
            losses.append((Ridge(lam, solver="svd").fit(X, y[seen]).predict(unseen) - y[~seen]) ** 2 / 2)
        for label in points.present[len(points.present) == 2 :]:
            y = points.labels == label
            peer = LogisticRegression(C=1 / lam, solver="newton-cholesky", tol=1e-12, max_iter=500)
            z = peer.fit(X, y[seen]).decision_function(unseen)
            losses.append(np.logaddexp(0, z) - y[~seen] * z)
    return np.concatenate(losses).mean()


@pytest.mark.parametrize(
    ("name", "scaling", "degrees"),
    [
        ("moons", "standard", (1, 5, 12)),
        ("blobs3", "standard", (2, 6)),
        ("sine", "standard", (1, 12)),
        ("ring", "none", (6,)),
    ],
)
def test_cells_agree_with_a_scikit_learn_pipeline(name, scaling, degrees):
    experiment = sample(name, scaling=scaling)
    result = last(sweep(experiment, degrees))
    for degree in degrees:
        for lam in LAMBDAS[1::3]:
            expected = pipeline_cost(experiment.points, result.folds, degree, lam, scaling)
            assert result.scores[degree, lam].cost == pytest.approx(expected, rel=1e-4), (degree, lam)


def test_folds_are_stratified():
    folds = Folds.of(sample("testset", holdout=0.2))
    for label in (0, 1):
        assert np.ptp(np.bincount(folds.fold[folds.points.labels == label], minlength=5)) <= 1


def test_a_fold_learns_nothing_from_the_points_that_it_leaves_out():
    experiment = sample("moons", degree=4)
    folds = Folds.of(experiment)
    moved = experiment.points.moved(int(np.argmax(folds.fold == 0)), (50, -50))
    only_first = np.tile(folds.training[0], (5, 1))
    before = finish(folds.validate(experiment.settings, [1.0], only_first))
    after = finish(replace(folds, points=moved).validate(experiment.settings, [1.0], only_first))
    assert before[0].train_cost == after[0].train_cost and before[0].cost != after[0].cost


def test_held_out_points_are_in_no_fold():
    experiment = sample("moons", degree=3, lam=1, holdout=0.25)
    moved = experiment.points.moved(int(experiment.held_out.argmax()), (50, -50))
    assert last(cross_validate(experiment.with_points(moved))) == last(cross_validate(experiment))


def test_cells_with_no_optimum_cost_infinity_and_are_never_best():
    result = last(sweep(sample("testset"), (1, 4)))
    assert np.argwhere(~np.isfinite(result.costs)).tolist() == [[1, 0]]
    assert (result.costs[1, 0], result.progress) == (np.inf, 1)
    assert result.scores[result.best].bounded


def test_the_best_model_is_the_simplest_within_one_standard_error():
    result = last(sweep(sample("sine")))
    close = result.costs <= result.costs.min() + result.lowest.error
    row = np.flatnonzero(close.any(axis=1))[0]
    assert result.best == (result.degrees[row], result.lambdas[np.flatnonzero(close[row])[-1]])


def up_to(result, degree):
    return replace(result, scores={cell: score for cell, score in result.scores.items() if cell[0] <= degree})


@pytest.mark.parametrize("name", ["testset", "moons", "ring", "blobs3", "sine"])
def test_the_verdict_need_not_wait_for_the_highest_degrees(name):
    result = last(sweep(sample(name)))
    judging = [degree for degree in range(13) if up_to(result, degree).can_judge]
    assert 4 <= judging[0] <= 9 and judging == list(range(judging[0], 13))
    early = up_to(result, judging[0])
    assert all(early.verdict(score) is result.verdict(score) for score in result.scores.values() if score.bounded)


def test_only_a_finished_map_says_that_there_is_no_pattern():
    result = last(sweep(regress(*np.random.default_rng(0).normal(size=(2, 200)))))
    assert result.can_judge and result.verdict(result.rival) == "no_signal"
    assert not any(up_to(result, degree).can_judge for degree in range(12))


@pytest.mark.parametrize("scaling", ["standard", "none"])
def test_where_many_curves_are_equally_good_a_cell_is_still_the_models_own_score(scaling):
    experiment = sample("sine", count=10, scaling=scaling)
    result = last(sweep(experiment))
    for degree in (8, 10):
        own = last(cross_validate(experiment.with_settings(degree=degree)))
        assert result.scores[degree, 0.0].cost == pytest.approx(own.cost, rel=1e-4)


def test_huge_values_and_far_points_leave_a_best_model():
    experiment = sample("sine")
    x, y = positions(experiment.points).T
    assert last(sweep(regress(x, y * 1e99))).best == last(sweep(experiment)).best
    result = last(sweep(experiment.with_points(experiment.points.moved(0, [1e99], 0))))
    assert not np.isnan(result.costs).any() and np.isfinite(result.lowest.cost)


def test_too_few_points():
    with pytest.raises(Problem) as refusal:
        last(sweep(sample("line", count=9)))
    assert refusal.value.cause is ValidationCause.TOO_FEW_POINTS


def test_settings_that_cannot_move_the_optimum_cost_no_new_work():
    experiment = sample("moons", degree=3)
    other = replace(experiment, settings=replace(experiment.settings, optimizer="adam", alpha=2, start="zeros"))
    assert other.with_default_training() == experiment.with_default_training()
    assert what_is_swept(other.with_settings(degree=5, lam=1)) == what_is_swept(experiment)
    assert what_is_swept(other.with_settings(scaling="none")) != what_is_swept(experiment)
