from functools import reduce

import numpy as np
import pytest

from gui.words.checking import step_rows, step_sentences
from model.checking.check import check_run
from model.checking.rules import Mistake
from model.checking.table import load_run
from model.checking.user_run import replay
from model.export.history import history_csv
from model.jobs import last
from model.training.run import Run
from model.training.train import train
from tests.model.cases import classify, sample, table
from tests.model.checking.students import checked, descend, saved

FORMATS = ["%.18e", "%.6g", "%.6f"]
METHODS = {
    "gd": {"optimizer": "gd", "alpha": 0.02},
    "ascent": {"optimizer": "ascent", "alpha": 0.0003},
    "sgd": {"optimizer": "sgd", "alpha": 0.01, "shuffle": False},
    "batches": {"optimizer": "sgd", "alpha": 0.01, "shuffle": False, "batch_size": 7, "decay": 0.1},
}
DATA = [("testset", "none"), ("testset", "standard"), ("hours", "none"), ("cancer", "standard"), ("line", "none")]


def exams(**settings):
    """Marks out of 100, on which raw descent bounces chaotically."""
    random = np.random.default_rng(0)
    a, b = random.uniform(30, 100, (2, 100))
    return classify(a, (a + b + random.logistic(0, 5, 100) > 125).astype(int), b, scaling="none", **settings)


@pytest.mark.parametrize("fmt", FORMATS)
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(("name", "scaling"), DATA)
@pytest.mark.parametrize("penalty", [{}, {"lam": 3}, {"lam": 20, "penalty": "l1"}], ids=["none", "l2", "l1"])
def test_a_right_run_agrees(name, scaling, method, fmt, penalty):
    experiment = sample(name, scaling=scaling, **METHODS[method], **penalty)
    check = checked(descend(experiment, experiment.settings.alpha, 300, start=0.1), experiment, fmt)
    assert (check.agrees, check.mistake, check.iterations) == (True, None, 300)
    assert check.judgement == "right" or ((name, fmt) == ("cancer", "%.6f") and not check.conclusive)  # 2 digits


@pytest.mark.parametrize("fmt", FORMATS)
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(("name", "scaling"), DATA)
def test_each_mistake_is_named(name, scaling, method, fmt):
    experiment = sample(name, scaling=scaling, lam=3, **METHODS[method])
    if (name, fmt) == ("cancer", "%.6f"):
        fmt = "%.9f"  # its smallest weights are near 0.0001, so that six digits take nine decimals
    harmless = {"sum_not_mean": method in ("ascent", "sgd"), "missing_sigmoid": name == "line"}
    for mistake in Mistake:
        check = checked(descend(experiment, experiment.settings.alpha, 60, mistake, 0.1), experiment, fmt)
        assert (check.agrees, check.mistake) == ((True, None) if harmless.get(mistake) else (False, mistake))
        if mistake == "other_alpha":
            assert check.their_alpha == check.changes["alpha"] == pytest.approx(0.3 * experiment.settings.alpha)
        if fmt == "%.18e" and not check.agrees:
            assert check.difference.iteration == 1


@pytest.mark.parametrize("mistake", sorted(set(Mistake) - {"sum_not_mean", "sequential_update"}))
def test_mistakes_are_named_under_l1(mistake):
    for name in ("testset", "moons", "cancer"):
        experiment = sample(name, optimizer="gd", alpha=0.1, lam=15, penalty="l1")
        assert checked(descend(experiment, 0.1, 80, mistake), experiment, "%.6g").mistake == mistake


@pytest.mark.parametrize("fmt", [*FORMATS, "%.5g", "%.4f"])
def test_a_chaotic_run_raises_no_false_alarm_and_hides_no_mistake(fmt):
    experiment = exams(optimizer="gd", alpha=0.01, lam=10)
    rows, nudged = descend(experiment, 0.01, 3000), descend(experiment, 0.01, 3000, start=1e-12)
    assert checked(rows, experiment, fmt).agrees and checked(nudged, experiment, fmt).agrees
    assert checked(descend(experiment, 0.01, 3000, "missing_penalty"), experiment, fmt).mistake == "missing_penalty"


def test_a_mistake_below_the_last_digit_is_found_once_it_adds_up():
    experiment = sample("testset", optimizer="gd", alpha=0.0001, lam=0.5, scaling="none")
    rows = descend(experiment, 0.0001, 500, "penalised_intercept", start=2.0)  # 1e-6 a step, and the digits show 1e-5
    check = checked(rows, experiment, "%.6g")
    assert check.mistake == "penalised_intercept" and check.difference.since < check.difference.iteration - 1 < 40
    _, (name, theirs, ours) = step_rows(check, experiment)
    assert name == "θ₀" and theirs != ours


@pytest.mark.parametrize("alpha", [0.05, None])
def test_a_run_that_goes_wrong_later_shows_both_steps_and_names_nothing(alpha):
    experiment = sample("testset", optimizer="gd", alpha=alpha, scaling="none")
    right = descend(experiment, 0.05)
    rows = right.copy()
    rows[37:, 1] += 0.01
    check = checked(rows, experiment, "%.6g")
    assert (check.difference.iteration, check.difference.since, check.mistake) == (37, 36, None)
    assert check.difference.theirs == pytest.approx(rows[37], abs=1e-5)
    assert check.difference.ours == pytest.approx(right[37], abs=1e-5)


def test_a_mistake_that_explains_only_a_part_or_two_mistakes_together_are_not_named():
    experiment = sample("testset", optimizer="gd", alpha=0.01, lam=2, scaling="none")
    partly = descend(experiment, 0.01, 40, "wrong_sign")
    partly[-1] *= 1.01
    for rows in (partly, descend(experiment, 0.004, 40, "missing_sigmoid"), descend(experiment, 0.01, lam=7)):
        check = checked(rows, experiment, "%.6g")
        assert (check.agrees, check.mistake, check.other_settings) == (False, None, None)


def test_an_alpha_that_is_not_round_is_found():
    experiment = sample("moons", optimizer="gd", alpha=0.1)
    check = checked(descend(experiment, 1 / 7, 2000), experiment, "%.6g")
    assert (check.mistake, check.their_alpha) == ("other_alpha", pytest.approx(1 / 7, rel=1e-4))


@pytest.mark.parametrize("method", ["gd", "ascent", "sgd"])
def test_a_file_dropped_on_the_first_settings_leads_to_the_same_run(method):
    experiment, own = sample("testset", count=97), dict(METHODS[method])
    rows = descend(experiment, own.pop("alpha"), scaling="none", **own)
    check = checked(rows, experiment, "%.6g")
    assert (check.judgement, check.other_settings[0]["scaling"]) == ("right", "none")
    experiment = experiment.with_settings(**check.other_settings[0])
    check = checked(rows, experiment, "%.6g")
    assert check.agrees
    if method != "ascent":
        assert (check.optimizer, check.alpha) == (method, METHODS[method]["alpha"])
    experiment = experiment.with_settings(**check.changes)
    assert train(experiment).frames.theta[:, 0] == pytest.approx(rows)
    assert checked(rows, experiment).changes == {}


@pytest.mark.parametrize("mistake", ["wrong_sign", "missing_sigmoid", "sequential_update", "missing_penalty"])
def test_a_mistake_is_named_while_alpha_is_automatic(mistake):
    experiment = sample("testset", lam=1)
    check = checked(descend(experiment, 0.3, 30, mistake, 0.5), experiment, "%.6g")
    assert (check.agrees, check.mistake, check.optimizer, check.alpha) == (False, mistake, "gd", 0.3)


def test_weights_that_were_left_scaled_are_recognised():
    experiment = sample("houses", optimizer="gd", alpha=0.1)
    rows, x = descend(experiment, 0.1), experiment.points.x
    user_run = load_run(saved(np.column_stack([rows @ [1, x.mean()], rows[:, 1] * x.std()]), "%.6g"), experiment)
    check = last(check_run(user_run, experiment))
    assert (check.judgement, check.other_settings[0]) == ("right", {})
    assert "scaled inputs" in step_sentences(check)[-1]


def test_a_run_in_order_is_recognised_while_shuffling_is_on():
    experiment = sample("testset", optimizer="sgd", alpha=0.1)
    check = checked(descend(experiment, 0.1), experiment)
    assert (check.judgement, check.other_settings[0]) == ("right", {"shuffle": False})


@pytest.mark.parametrize("optimizer", ["gd", "ascent", "sgd"])
@pytest.mark.parametrize(
    "experiment",
    [
        sample("iris", degree=2, lam=1, decay=0.05, batch_size=16),
        sample("sine", degree=4, lam=0.5, penalty="l1", penalised=((3,), (4,))),
        table(0, degree=2, lam=1, holdout=0.2, start="random"),
    ],
)
def test_our_own_history_agrees_and_plays_as_it_did(experiment, optimizer):
    experiment = experiment.with_settings(optimizer=optimizer, iterations=200)
    run = train(experiment)
    user_run = load_run(history_csv(experiment, run), experiment)
    check = last(check_run(user_run, experiment))
    assert (check.agrees, check.conclusive, check.their_alpha) == (True, True, None)
    played = reduce(Run.followed_by, filter(None, replay(user_run, experiment.with_settings(optimizer="newton"))))
    assert played.frames.cost == pytest.approx(run.frames.cost) and played.status == run.status


def test_weights_that_overflow_agree_and_a_needless_nan_does_not():
    experiment = sample("houses", optimizer="gd", alpha=0.1, scaling="none")
    user_run = load_run(saved(descend(experiment, 0.1, 1000), "%.6g"), experiment)
    check = last(check_run(user_run, experiment))
    assert (check.agrees, user_run.ending) == (True, "not_finite")
    assert "smaller α" in step_sentences(check)[-1]
    assert last(replay(user_run, experiment)).status == "diverged"
    experiment = exams(optimizer="gd", alpha=0.01)
    for at in (1, 9):
        rows = descend(experiment, 0.01)
        rows[at:] = np.nan
        check = checked(rows, experiment)
        assert (check.difference.iteration, check.mistake) == (at, None)
        assert check.difference.ours == pytest.approx(descend(experiment, 0.01)[at])


def test_too_few_digits_are_no_proof_and_a_theta_that_never_moves_is_wrong():
    experiment = sample("testset", optimizer="gd", alpha=1e-9, scaling="none")
    check = checked(descend(experiment, 1e-9, 20, "wrong_sign", 1.0), experiment, "%.6g")
    assert check.agrees and not check.conclusive
    check = checked(np.ones((20, 3)), sample("testset"), "%d")
    assert (check.difference.iteration, check.mistake) == (1, None)


def test_single_precision_is_no_mistake():
    experiment = sample("testset", optimizer="gd", alpha=0.1, scaling="none")
    X, y = np.insert(experiment.points.x, 0, 1, axis=1).astype("f"), experiment.points.labels.astype("f")
    rows = [np.zeros(3, "f")]
    for _ in range(500):
        rows.append(rows[-1] - 0.1 * X.T @ (1 / (1 + np.exp(-X @ rows[-1])) - y) / len(y))
    assert checked(rows, experiment).agrees
