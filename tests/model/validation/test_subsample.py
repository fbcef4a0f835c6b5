from dataclasses import replace

import numpy as np
import pytest

from model.data.points import Points
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment
from model.jobs import last
from model.problem import Problem
from model.settings import Settings
from model.training.train import train
from model.validation.folds import cross_validate
from model.validation.subsample import (
    Subsample,
    anchored,
    estimated_fan,
    estimated_path,
    estimated_score,
    estimated_sweep,
    estimated_verdict,
    subsampled,
)
from model.validation.sweep import sweep, what_is_swept


def sample(name, count, **changes):
    return draw_points(replace(default_draw(name, 1), count=count, **changes))


def labelled(labels, inputs=2):
    x = np.random.default_rng(0).normal(size=(len(labels), inputs))
    return Points.create("classify", x, labels, [str(label) for label in range(max(labels) + 1)])


def test_a_class_of_two_thousand_points_is_never_subsampled():
    experiment = Experiment(labelled(np.arange(2000) % 10), Settings(degree=12))
    assert subsampled(experiment) is experiment and subsampled(experiment, 12) is experiment


def test_classes_keep_their_shares_and_a_rare_one_survives():
    points = labelled(np.repeat([0, 1, 2], [40_000, 10_000, 6]))
    part = subsampled(Experiment(points, Settings(holdout=0.1)))
    assert part.total == np.count_nonzero(points.split_keys >= 0.1) and not part.held_out.any()
    assert part.points.counts.tolist() == pytest.approx([0.8 * part.size, 0.2 * part.size, 5], abs=5)
    assert part.points.counts[2] == 5


def test_a_class_that_is_too_small_for_all_the_points_is_reported_with_its_true_count():
    with pytest.raises(Problem) as raised:
        last(estimated_score(subsampled(Experiment(labelled(np.repeat([0, 1], [20_000, 3]))))))
    assert raised.value.details["count"] == 3


def test_an_edit_keeps_the_subsample_and_another_seed_changes_it():
    experiment = Experiment(sample("moons", 20_000))

    def rows(experiment):
        return {*map(tuple, subsampled(experiment).points.x)}

    points = experiment.points
    assert subsampled(experiment) == subsampled(Experiment(points))
    for edited in (points.moved(7, (0, 0)), points.added((0, 0), 1), points.taking(np.arange(1, len(points)))):
        assert len(rows(experiment) ^ rows(Experiment(edited))) <= 3
    assert len(rows(experiment) & rows(experiment.with_settings(seed=1))) < 0.3 * len(rows(experiment))


@pytest.mark.parametrize("penalty", ["l2", "l1"])
def test_lambda_means_what_it_does_on_all_the_points(penalty):
    whole = Experiment(sample("moons", 40_000, noise=0.3), Settings(3, 1000.0, penalty=penalty))
    part, truth = subsampled(whole), last(cross_validate(whole))
    estimate = last(estimated_score(part))
    assert abs(estimate.cost - truth.cost) < 2 * estimate.error < abs(last(cross_validate(part)).cost - truth.cost)


def test_the_fan_surrounds_the_model_of_all_the_points():
    whole = Experiment(sample("moons", 60_000, noise=0.3), Settings(1, 10_000.0))
    refits = last(estimated_fan(subsampled(whole, 1)))
    assert np.mean([fit.weights for fit in refits], axis=0) == pytest.approx(train(whole).final.weights, abs=0.03)


def test_the_path_has_the_weights_of_all_the_points_at_each_lambda():
    whole = Experiment(sample("moons", 60_000, noise=0.3))
    part = subsampled(whole, 1)
    path = last(estimated_path(part))
    at = np.abs(np.log(path.lambdas / 10_000)).argmin()
    assert isinstance(part, Subsample)
    assert path.weights[at] == pytest.approx(train(whole.with_settings(lam=path.lambdas[at])).final.theta, abs=0.03)


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        (sample("moons", 6000, noise=0.3), {(1, 0): "underfit", (3, 1): "about_right", (12, 0): "about_right"}),
        (sample("sine", 50_000), {(1, 0): "underfit", (5, 0): "about_right", (12, 0): "about_right"}),
        (labelled(np.arange(8000) % 2), {(1, 0): "no_signal"}),
    ],
)
def test_the_verdict_is_that_of_all_the_points(points, expected):
    part, whole = subsampled(what_is_swept(Experiment(points))), last(sweep(Experiment(points), (1, 3, 5, 7), (1.0,)))
    estimates = last(estimated_sweep(part))
    for (degree, lam), verdict in expected.items():
        experiment = Experiment(points, Settings(degree, lam))
        estimate, trained = last(estimated_score(subsampled(experiment))), train(experiment).frames.score[-1]
        truth = last(cross_validate(experiment))
        assert estimated_verdict(estimates, estimate, trained, len(points)) == whole.verdict(degree, truth) == verdict
        assert anchored(estimate, trained).score == pytest.approx(truth.score, abs=0.01)


def test_what_overfits_only_the_subsample_is_not_called_overfitting():
    random = np.random.default_rng(0)
    x = random.normal(size=(30_000, 8))
    points = Points.create("classify", x, x[:, 0] + random.normal(size=len(x)) > 0)
    experiment = Experiment(points, Settings(degree=3))
    part, trained = subsampled(experiment), train(experiment).frames.score[-1]
    alone = Experiment(part.points, part.settings)
    assert last(sweep(alone, (1, 2))).verdict(3, last(cross_validate(alone))) == "overfit"
    estimates, estimate = last(estimated_sweep(subsampled(what_is_swept(experiment)))), last(estimated_score(part))
    assert estimated_verdict(estimates, estimate, trained, len(points)) == "about_right"
    assert anchored(estimate, trained).score == pytest.approx(0.75, abs=0.01)  # the best possible, by construction


def test_there_is_no_verdict_where_only_all_the_points_can_tell():
    random = np.random.default_rng(0)
    even, skewed = random.uniform(-1, 1, (8000, 2)), random.lognormal(size=(20_000, 2))
    weak = Points.create("classify", even, random.random(8000) < 0.5 + 0.06 * even[:, 0])
    curved = Points.create("regress", skewed, np.log(skewed[:, 0]) + 0.5 * random.normal(size=20_000))
    for points, degree, truth in ((weak, 1, "about_right"), (curved, 1, "underfit"), (curved, 12, "overfit")):
        experiment = Experiment(points, Settings(degree, 0.01))
        assert last(sweep(experiment, (1, 2, 3), (1.0,))).verdict(degree, last(cross_validate(experiment))) == truth
        estimates = last(estimated_sweep(subsampled(what_is_swept(experiment))))
        estimate, trained = last(estimated_score(subsampled(experiment))), train(experiment).frames.score[-1]
        assert estimated_verdict(estimates, estimate, trained, len(points)) in (None, truth)


@pytest.mark.parametrize(("slope", "base"), [(0.01, 0.5), (0.1, 0.7)])
def test_a_very_weak_signal_gets_the_verdict_of_all_the_points_or_none(slope, base):
    for seed in range(25):
        random = np.random.default_rng(seed)
        x = random.uniform(-1, 1, (12_000, 2))
        points = Points.create("classify", x, random.random(len(x)) < base + slope * x[:, 0])
        experiment = Experiment(points, Settings(1, 0.01))
        truth = last(sweep(experiment, (1, 2), (1.0,))).verdict(1, last(cross_validate(experiment)))
        estimates = last(estimated_sweep(replace(subsampled(what_is_swept(experiment)), degrees=(1, 2))))
        estimate, trained = last(estimated_score(subsampled(experiment))), train(experiment).frames.score[-1]
        assert estimated_verdict(estimates, estimate, trained, len(points)) in (None, truth), seed
