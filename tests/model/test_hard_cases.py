"""Inputs on which similar programs have failed, numbered as in the reference folder's HARD-CASES.md."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from model.jobs import last
from model.losses import LogLoss, sigmoid
from model.optimizers.optimizer import Options
from model.optimizers.stochastic import batches
from model.problem import Problem
from model.report import report
from model.training.setup import PreparedExperiment, TrainingCause
from model.training.train import train
from model.validation.folds import ValidationCause, cross_validate
from model.views.field import boundary, field, shade_key
from model.views.fit_slice import FitSlice
from tests.model.cases import BASE_COST, BASE_LABELS, BASE_THETA, BASE_X, classify, regress, sample

BASE_H = sigmoid(BASE_THETA[0] + BASE_THETA[1] * BASE_X)


def probabilities(experiment):
    return sigmoid(train(experiment).final.scores(experiment.points.x)[0])


def fit_with(*theta):
    return train(sample("blobs", start="typed", typed=(theta,), iterations=0)).final


@pytest.mark.parametrize("scaling", ["standard", "none"])
def test_base(scaling):
    run = train(classify(BASE_X, BASE_LABELS, scaling=scaling))
    assert run.final.weights[0] == pytest.approx(BASE_THETA, abs=1e-9)
    assert (run.frames.cost[-1, 0], run.status) == (pytest.approx(BASE_COST, abs=1e-10), "converged")


def test_1_the_loss_is_not_clipped():
    losses = LogLoss(np.array([1.0, 0.0])).value(np.array([40.0, 40.0]))
    assert losses == pytest.approx([4.248354255e-18, 40], rel=1e-9, abs=0)


def test_2_the_sigmoid_saturates_quietly():
    assert sigmoid(np.array([1000.0, -1000.0])).tolist() == [1, 0]


@pytest.mark.parametrize("optimizer", ["newton", "gd", "lbfgs"])
def test_3_two_points_have_an_optimum_only_with_a_penalty(optimizer):
    experiment = classify([-1, 1], [0, 1], scaling="none", optimizer=optimizer)
    assert train(experiment).status == "separable"
    run = train(experiment.with_settings(lam=1))
    assert (run.final.weights[0], run.status) == (pytest.approx((0, 0.6748316143, 0), abs=1e-8), "converged")


def test_4_quasi_separation():
    run = train(classify([-1, 0, 0, 1], [0, 0, 1, 1]))
    assert (run.status, run.frames.score[-1]) == ("separable", 0.75)
    assert run.optimum.costs[0] == pytest.approx(np.log(2) / 2)


def test_5_equal_columns():
    experiment = classify(BASE_X, BASE_LABELS, x2=BASE_X)
    assert probabilities(experiment) == pytest.approx(BASE_H)
    assert train(experiment).final.weights[0, 1:].sum() == pytest.approx(BASE_THETA[1])


@pytest.mark.parametrize("names", [("1", "2"), ("-1", "1"), ("9", "10")])
def test_7_other_labels(names):
    experiment = classify(BASE_X, [1, 0, 1, 0], classes=names[::-1])
    result = report(experiment, train(experiment))
    assert (result["weights"][0], tuple(result["classes"])) == (pytest.approx(BASE_THETA), names)


def test_8_missing_classes():
    with pytest.raises(Problem) as refusal:
        train(classify(BASE_X, [1, 1, 1, 1]))
    assert refusal.value.cause is TrainingCause.ONE_CLASS
    assert train(classify(BASE_X, [0, 2, 0, 2])).final.weights[0] == pytest.approx(BASE_THETA)


def test_9_a_class_too_small_for_the_folds():
    with pytest.raises(Problem) as refusal:
        last(cross_validate(classify(range(6), [0, 0, 0, 0, 0, 1])))
    assert (refusal.value.cause, refusal.value.details["name"]) == (ValidationCause.CLASS_TOO_SMALL, "1")


@pytest.mark.parametrize("scaling", ["standard", "none"])
def test_10_a_constant_column_has_no_weight(scaling):
    assert train(classify([0, 1, 2], [0, 1, 0], x2=0.1, scaling=scaling)).final.weights[0, 2] == 0


@pytest.mark.parametrize("scale", [1e-12, 1e-200, 1e99])
def test_10_a_tiny_or_huge_column_is_not_constant(scale):
    assert probabilities(classify(BASE_X * scale, BASE_LABELS)) == pytest.approx(BASE_H)


def test_11_timestamps():
    experiment = classify(BASE_X + 1.7e9, BASE_LABELS)
    assert probabilities(experiment) == pytest.approx(BASE_H)
    line = boundary(FitSlice.whole(train(experiment).final), (1.7e9 - 1, 1.7e9 + 4.3, -1, 1), 40, 30)
    assert line[:, 0] == pytest.approx(1700000001.5, abs=1e-5, rel=0)


@pytest.mark.parametrize("optimizer", ["newton", "normal"])
def test_12_a_cubic_in_years(optimizer):
    run = train(regress(np.arange(2000, 2006), np.arange(6) ** 3, degree=3, optimizer=optimizer))
    assert (run.final.scores(np.array([[2006.0]]))[0, 0], run.status) == (pytest.approx(216), "converged")


def test_13_weights_are_in_the_datas_units():
    assert train(regress([10, 20, 30], [21, 41, 61])).final.weights[0] == pytest.approx((1, 2))


def test_14_the_intercept_is_not_penalised():
    assert probabilities(classify(BASE_X, [1, 0, 1, 1], lam=1e8, scaling="none")) == pytest.approx(0.75)


def test_15_a_step_too_long():
    experiment = regress([1, 2, 3], [1, 2, 3], optimizer="gd", scaling="none", alpha=0.4)
    run = train(experiment)
    assert (run.status, run.options.alpha) == ("diverged", 0.4)
    assert run.iterations > 1 and np.isfinite(run.frames.cost).all()
    assert train(experiment.with_settings(alpha=0.3)).final.weights[0] == pytest.approx((0, 1), abs=1e-8)


def test_16_the_penalty_alone_can_diverge():
    experiment = classify(BASE_X, BASE_LABELS, lam=100, optimizer="gd", scaling="none")
    assert train(experiment.with_settings(alpha=0.1)).status == "diverged"
    run = train(experiment.with_settings(iterations=5000))
    assert run.final.weights[0] == pytest.approx((-0.0148148179, 0.0098765452, 0), abs=1e-9)
    assert run.status == "converged"


def test_17_the_threshold_applies_to_h():
    assert fit_with(0.25, 0, 0).predict(np.zeros((1, 2))).tolist() == [1]


def test_18_a_vertical_line_and_no_line():
    line = boundary(FitSlice.whole(fit_with(-1.5, 1, 0)), (-3, 3, -1, 1), 20, 20)
    assert line[:, 0] == pytest.approx(1.5)
    assert (line[:, 1].min(), line[:, 1].max()) == (-1, 1)
    assert not len(boundary(FitSlice.whole(fit_with(0, 0, 0)), (-3, 3, -1, 1), 20, 20))


def test_19_the_cost_leaves_theta_alone():
    experiment = sample("blobs", lam=3, optimizer="gd", iterations=5)
    objective, frames = PreparedExperiment.of(experiment).objective, train(experiment).frames
    frames.theta.flags.writeable = False
    assert objective.cost(frames.theta) == pytest.approx(frames.cost)
    assert objective.gradient(frames.theta[:-1]) == pytest.approx(frames.gradient[1:])
    assert (frames.theta[0] == 1).all()


@pytest.mark.parametrize(("size", "count"), [(1, 10), (3, 4), (50, 1)])
def test_20_a_pass_visits_every_row_once(size, count):
    first, second = np.concatenate(list(islice(batches(10, Options(batch_size=size)), 2 * count))).reshape(2, 10)
    assert sorted(first) == sorted(second) == list(range(10))
    assert first.tolist() != second.tolist()


def test_21_held_out_cost_carries_no_penalty():
    experiment = regress(
        [1, 2, 3],
        [1, 5, 4],
        lam=10,
        scaling="none",
        holdout=0.3,
        start="typed",
        typed=((0, 1),),
        iterations=0,
    )
    run = train(experiment.with_points(replace(experiment.points, split_keys=np.array([0.1, 0.5, 0.9]))))
    assert (run.frames.held_cost[0, 0], run.frames.penalty[0, 0]) == (0, 2.5)


def test_22_the_colour_changes_at_the_boundary():
    picture = field(FitSlice.whole(fit_with(0, 1, 0)), (-2, 6, -1, 1), 80, 20)
    h = np.array([h for _, h in shade_key(1)])[picture.shades]
    assert h.shape == (20, 80)
    assert (h[:, :20] < 0.5).all() and (h[:, 20:] > 0.5).all()
    assert picture.boundary[:, 0] == pytest.approx(0, abs=1e-12)


def test_25_contours_lie_on_their_own_side():
    contours = field(FitSlice.whole(fit_with(0, 1, 0)), (-5, 5, -1, 1), 40, 20, contours=True).contours
    assert contours[0.9][:, 0] == pytest.approx(2.1972, abs=1e-4)
