from collections import Counter
from functools import cache

import numpy as np
import pytest

from model.experiment import Experiment
from model.jobs import last
from model.opening import Source, load_points
from model.settings import Settings
from model.training.train import train
from model.validation.comparison import examples
from model.validation.folds import Score, cross_validate
from model.validation.sweep import sweep
from model.validation.verdict import Guess, judge, near_optimum
from tests.model.cases import classify, regress, sample


@cache
def drawn(name, seed, count=None):
    if name != "noise":
        return sample(name, seed, count)
    random = np.random.default_rng(seed)
    x = random.normal(size=(100, 2))
    return classify(x[:, 0], random.integers(0, 2, 100).tolist(), x[:, 1])


@cache
def map_of(experiment):
    return last(sweep(experiment))


def verdict(experiment, degree, lam):
    return map_of(experiment).verdict(degree, last(cross_validate(experiment.with_settings(degree=degree, lam=lam))))


def scored(train_score, score, cost):
    return Score(cost, 0.02, 0.0, 0.0, score, train_score, bounded=True)


@pytest.mark.parametrize(
    ("model", "rival", "rows", "expected"),
    [
        ((0.85, 0.85, 0.4), (0.95, 0.93, 0.2), 200, "underfit"),
        ((0.90, 0.89, 0.4), (0.95, 0.93, 0.2), 200, "about_right"),  # 4 points are not more than 4
        ((0.80, 0.80, 0.4), (0.90, 0.90, 0.2), 20, "about_right"),  # only 2 rows
        ((1.00, 1.00, 0.6), (1.00, 1.00, 0.01), 200, "about_right"),  # only less sure
        ((0.99, 0.87, 0.9), (0.95, 0.93, 0.2), 200, "overfit"),
        ((0.97, 0.80, 0.9), (0.85, 0.82, 0.4), 200, "overfit"),  # not far behind, but with a wide gap
        ((0.60, 0.50, 0.9), (0.95, 0.93, 0.2), 200, "underfit"),  # the fit is more to blame than the gap
        ((0.55, 0.52, 0.7), (0.54, 0.53, 0.69), 200, "no_signal"),
        ((0.85, 0.52, 9.0), (0.54, 0.53, 0.69), 200, "overfit"),
    ],
)
def test_the_rule(model, rival, rows, expected):
    assert judge(scored(*model), scored(*rival), Guess(np.log(2), 0.5, rows, True), may_overfit=True) == expected


@pytest.mark.parametrize(
    ("name", "scaling", "degree", "lam", "expected"),
    [
        ("ng_ex2data2.txt", "none", 6, 0, "overfit"),
        ("ng_ex2data2.txt", "none", 6, 1, "about_right"),
        ("ng_ex2data2.txt", "none", 6, 100, "underfit"),
        ("mlia_ch05_testSet.txt", "standard", 8, 1, "about_right"),
    ],
)
def test_course_files_get_the_verdicts_that_the_courses_teach(reference, name, scaling, degree, lam, expected):
    points = load_points(Source(reference / "data" / name)).points
    assert verdict(Experiment(points, Settings(scaling=scaling)), degree, lam) == expected


@pytest.mark.parametrize(
    ("name", "count", "degree", "lam", "expected", "least", "most"),
    [
        ("moons", None, 3, 1, "about_right", 16, 20),
        ("moons", None, 1, 0, "underfit", 15, 20),
        ("moons", None, 12, 0, "overfit", 20, 20),
        *((name, count, 1, 0, "overfit", 0, 0) for name in ("line", "blobs") for count in (12, 30)),
        ("line", 30, 1, 0, "about_right", 20, 20),
        ("noise", None, 1, 0, "no_signal", 16, 20),
        ("houses", None, 1, 0, "underfit", 20, 20),
        ("houses", None, 2, 0, "about_right", 20, 20),
        ("houses", None, 4, 0, "overfit", 15, 20),  # on a few draws, degree 4 does no real harm
        *(("houses", None, degree, 0, "overfit", 20, 20) for degree in (5, 6, 12)),
        ("sine", None, 1, 0, "underfit", 20, 20),
        ("sine", None, 3, 0, "about_right", 18, 20),
        ("sine", None, 3, 100, "underfit", 20, 20),
        ("sine", None, 12, 0, "overfit", 20, 20),
    ],
)
def test_verdicts_over_twenty_draws(name, count, degree, lam, expected, least, most):
    counts = Counter(verdict(drawn(name, seed, count), degree, lam) for seed in range(20))
    assert least <= counts[expected] <= most, counts


def test_a_flat_line_through_a_noisy_slope_is_never_about_right():
    found = set()
    for seed in range(1000, 1030):
        x, noise = np.random.default_rng(seed).normal(size=(2, 120))
        found.add(verdict(regress(x, 0.5 * x + noise), 1, 1000))
    assert found == {"underfit", "no_signal"}


def test_a_model_that_gets_every_point_right_never_underfits():
    maps = [map_of(drawn("blobs", seed, 12)) for seed in range(20)]
    perfect = [
        each.verdict(degree, score)
        for each in maps
        for (degree, _), score in each.scores.items()
        if min(score.score, score.train_score) > 0.999
    ]
    assert len(perfect) > 100 and set(perfect) == {"about_right"}


def test_the_verdict_is_judged_at_the_maps_threshold():
    experiment = drawn("moons", 0, None)
    moved = experiment.with_settings(degree=3, lam=9, threshold=0.95)
    strict, usual = (last(cross_validate(each)) for each in (moved, moved.with_settings(threshold=0.5, lam=10)))
    assert strict.score < usual.score - 0.1
    assert map_of(experiment).comparable(moved.settings, strict).score == usual.score


def test_the_good_example_is_not_a_wiggly_curve_that_won_by_luck(reference):
    table = np.genfromtxt(reference / "data" / "ng_ex5_train.csv", delimiter=",")
    found = map_of(regress(*table[~np.isnan(table).any(axis=1)].T))
    assert (found.best[0], [degree for degree, _ in examples(found)]) == (7, [1, 2, 12])


@pytest.mark.parametrize("name", ["moons", "testset", "blobs", "noise", "line", "sine", "houses"])
def test_the_three_examples_look_different(name):
    experiment = drawn(name, 0, None)
    x = experiment.points.x
    places = np.random.default_rng(0).uniform(x.min(axis=0), x.max(axis=0), (2000, x.shape[1]))
    cells = examples(map_of(experiment))
    z = [train(experiment.with_settings(degree=degree, lam=lam)).final.scores(places) for degree, lam in cells]
    seen = (1 + np.tanh(np.array(z) / 2)) / 2 if experiment.points.classes else z / np.ptp(experiment.points.y)
    for one, other in ((0, 1), (1, 2), (0, 2)):
        assert np.quantile(np.abs(seen[one] - seen[other]), 0.95) > 0.05


@pytest.mark.parametrize(
    ("experiment", "at_the_end"),
    [
        (sample("testset"), True),
        (sample("testset", optimizer="gd"), True),
        (sample("moons", degree=12), True),
        (sample("moons", degree=12, optimizer="gd"), False),
        (sample("houses", degree=9), True),
        (sample("houses", degree=9, optimizer="gd"), False),
        (sample("line", optimizer="gd", alpha=2.1), False),
    ],
)
def test_only_frames_that_look_like_the_optimum_are_near_it(experiment, at_the_end):
    run = train(experiment)
    assert not near_optimum(run, 0, experiment.points)
    assert near_optimum(run, run.iterations, experiment.points) == at_the_end
