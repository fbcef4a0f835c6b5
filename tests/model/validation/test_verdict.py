from collections import Counter
from functools import cache

import numpy as np
import pytest

from model.experiment import Experiment
from model.jobs import last
from model.opening import Source, load_points
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.storage import decode, encode, load
from model.settings import Settings
from model.training.train import train
from model.validation.comparison import examples
from model.validation.folds import Folds, Score, cross_validate
from model.validation.sweep import sweep
from model.validation.verdict import Guess, judge, near_optimum
from tests.model.cases import classify, regress, sample
from tests.model.validation.laws import tally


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
    return map_of(experiment).verdict(last(cross_validate(experiment.with_settings(degree=degree, lam=lam))))


def scored(train_skill, skill, found=(90, 90), flawless=False):
    return Score(0.3, 0.02, 0.3, 0.0, 0.9, 0.9, True, skill, train_skill, found, found, flawless)


@pytest.mark.parametrize(
    ("model", "rival", "expected"),
    [
        (scored(0.5, 0.48), scored(0.85, 0.8), "underfit"),  # far behind
        (scored(0.72, 0.68, (84, 84)), scored(0.85, 0.8), "underfit"),  # behind, and it shows
        (scored(0.72, 0.68), scored(0.85, 0.8), "about_right"),  # only less sure
        (scored(0.5, 0.48, flawless=True), scored(0.85, 0.8), "about_right"),
        (scored(1.0, 0.5), scored(0.85, 0.8), "overfit"),
        (scored(0.02, -0.02), scored(0.04, 0.02), "no_signal"),
        (scored(0.6, -0.4), scored(0.04, 0.02), "overfit"),
    ],
)
def test_the_rule(model, rival, expected):
    assert judge(model, rival, Guess(np.log(2), 0.5, 200, 0, (100, 100))) == expected


@pytest.mark.parametrize("name", ["A rare corner", "Copied rows", "One input, a band", "Regression, growth"])
def test_the_verdict_is_mostly_right_where_the_law_is_known(name):
    counts = tally(name, [500, 501])
    assert counts.total() > 20 and counts[True] >= 0.8 * counts.total()


@pytest.mark.parametrize(
    ("name", "degree", "lam", "allowed"),
    [
        ("rare_ring.csv", 1, 0, {"underfit"}),
        ("rare_ring.csv", 2, 0, {"about_right"}),
        ("rare_cluster.csv", 1, 0, {"underfit"}),
        ("rare_cluster.csv", 2, 0, {"about_right", "overfit"}),
        ("rare_signal.csv", 1, 0, {"about_right"}),
        ("stripes.logit", 1, 0, {"underfit"}),
        ("duplicates_x4.csv", 6, 0.01, {"overfit"}),
    ],
)
def test_rare_classes_stripes_and_copies(reference, name, degree, lam, allowed):
    path = reference / "fits" / name
    points = load(path).scenes[0].points if path.suffix == ".logit" else load_points(Source(path)).points
    assert verdict(Experiment(points), degree, lam) in allowed


@pytest.mark.parametrize("seed", range(10))
def test_copies_are_held_out_together_but_a_saved_split_stays(seed):
    random = np.random.default_rng(seed)
    rows = random.permutation(np.arange(100).repeat(3))
    x1, x2 = random.normal(size=(2, 100))[:, rows]
    apart = classify(x1, rows % 2, x2).with_settings(holdout=0.3)
    held = Scene.of(apart.points, Settings(holdout=0.3, seed=seed)).experiment.held_out
    assert not {*rows[held]} & {*rows[~held]} and np.bincount(rows[held] % 2).tolist() == [45, 45]
    saved = decode(encode(Document.of([Scene(apart)]))).scene.experiment.held_out
    assert {*rows[saved]} & {*rows[~saved]} and np.array_equal(saved, apart.held_out)


@pytest.mark.parametrize("seed", range(10))
def test_copies_share_a_fold_but_rows_that_are_equal_by_chance_do_not(seed):
    random = np.random.default_rng(seed)
    rows = random.permutation(np.arange(40).repeat(random.integers(1, 5, 40)))
    x1, x2 = random.normal(size=(2, 40))[:, rows]
    folds = Folds.of(classify(x1, rows % 2, x2))
    assert folds.originals == 40 and all(np.ptp(folds.fold[rows == row]) == 0 for row in range(40))
    x1, x2 = random.integers(0, 4, (2, 200))
    assert Folds.of(classify(x1, (x1 + random.logistic(size=200) > 1.5) * 1, x2)).originals == 200


@pytest.mark.parametrize(
    ("name", "degree", "lam"), [("moons", 1, 0), ("moons", 12, 0), ("sine", 1, 0), ("houses", 6, 0)]
)
def test_the_model_that_it_suggests_is_about_right_and_scores_better(name, degree, lam):
    suggested = 0
    for seed in range(20):
        experiment = drawn(name, seed, None)
        model = experiment.with_settings(degree=degree, lam=lam)
        score = last(cross_validate(model))
        if better := map_of(experiment).better(model.settings, score):
            suggested += 1
            assert verdict(experiment, *better) == "about_right"
            assert map_of(experiment).scores[better].score > score.score
    assert suggested >= 15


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
        ("houses", None, 2, 0, "about_right", 19, 20),
        ("houses", None, 4, 0, "overfit", 15, 20),  # on a few draws, degree 4 does no real harm
        ("houses", None, 5, 0, "overfit", 19, 20),
        *(("houses", None, degree, 0, "overfit", 20, 20) for degree in (6, 12)),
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
        each.verdict(score)
        for each in maps
        for score in each.scores.values()
        if min(score.score, score.train_score) > 0.999
    ]
    assert len(perfect) > 100 and set(perfect) == {"about_right"}


@pytest.mark.parametrize("seed", range(12))
def test_a_model_with_no_training_mistakes_never_underfits(seed):
    x = np.random.default_rng(seed).normal(size=(40, 2)) + 3.5 * (np.arange(40) % 2)[:, None]
    experiment = classify(x[:, 0], np.arange(40) % 2, x[:, 1])
    for lam in (3, 30, 1000):
        flawless = train(experiment.with_settings(lam=lam)).frames.score[-1] == 1
        assert not (flawless and verdict(experiment, 1, lam) == "underfit")
    assert verdict(experiment, 1, 0.1) == "about_right"


def test_the_threshold_does_not_change_the_verdict():
    experiment = drawn("moons", 0, None).with_settings(degree=3, lam=9)
    strict, usual = (last(cross_validate(each)) for each in (experiment.with_settings(threshold=0.95), experiment))
    assert strict.score < usual.score - 0.1
    assert (strict.skill, strict.found) == (usual.skill, usual.found)


def test_the_good_example_is_not_a_wiggly_curve_that_won_by_luck(reference):
    table = np.genfromtxt(reference / "data" / "ng_ex5_train.csv", delimiter=",")
    found = map_of(regress(*table[~np.isnan(table).any(axis=1)].T))
    stiff, good, wild = (degree for degree, _ in examples(found))
    assert (stiff, wild) == (1, 12) and 2 <= good <= 4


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
