import pickle
from dataclasses import replace
from functools import reduce

import numpy as np
import pytest

from model.jobs import Throttle
from model.problem import Problem
from model.training.pieces import train_in_pieces
from model.training.run import Run
from model.training.setup import TrainingCause
from model.training.train import train
from tests.model.cases import classify, regress, sample


@pytest.mark.parametrize(
    "experiment",
    [
        sample("blobs3", optimizer="sgd", holdout=0.2),
        sample("blobs", optimizer="gd", lam=1),
        sample("moons", count=20_000, degree=2),
        sample("line", optimizer="gd", alpha=2.02),
    ],
)
def test_a_run_that_arrives_in_pieces_equals_the_whole(experiment, monkeypatch):
    monkeypatch.setattr(Throttle, "due", lambda _: False)
    (whole,) = filter(None, train_in_pieces(experiment))
    monkeypatch.setattr(Throttle, "due", lambda _: True)
    pieces = [pickle.loads(pickle.dumps(piece)) for piece in train_in_pieces(experiment) if piece]
    lengths = [len(piece.frames.cost) for piece in pieces]
    assert [piece.offset for piece in pieces] == [0, *np.cumsum(lengths)[:-1]]
    assert [piece.status for piece in pieces] == ["training"] * (len(pieces) - 1) + [whole.status]
    assert len(pieces) > 1 or whole.iterations < 256
    np.testing.assert_equal(reduce(Run.followed_by, pieces).frames, whole.frames)


@pytest.mark.parametrize("limit", [20, 1000], ids=["at the limit", "at rest"])
def test_the_steps_do_not_wait_for_a_slow_optimum(limit, monkeypatch):
    experiment = sample("blobs", optimizer="gd", lam=30, iterations=limit)
    whole = train(experiment)
    monkeypatch.setattr(Throttle, "due", lambda _: True)
    first, *_, final = pieces = list(filter(None, train_in_pieces(experiment)))
    assert (first.optimum, first.status, final.status) == (None, "training", whole.status)
    assert first.final.theta == pytest.approx(whole.final.theta)
    assert reduce(Run.followed_by, pieces).iterations == whole.iterations < 256


def test_a_run_ends_once_theta_no_longer_moves():
    experiment = sample("blobs", optimizer="gd", alpha=1e-300, start="typed", typed=((50, 0, 0),), iterations=20)
    run = train(experiment)
    assert (run.iterations, run.status) == (1, "unfinished")
    assert train(experiment.with_settings(optimizer="sgd")).iterations == 20  # the next batch might move it


def test_held_out_points_have_no_say_in_training():
    experiment = sample("moons", degree=3, lam=0.1, holdout=0.3)
    rest = experiment.with_points(experiment.points.without(experiment.held_out)).with_settings(holdout=0)
    run, held = train(experiment), experiment.points.without(~experiment.held_out)
    assert np.array_equal(run.frames.theta, train(rest).frames.theta)
    z = run.final.scores(held.x)[0]
    assert run.frames.held_cost[-1, 0] == pytest.approx(np.mean(np.logaddexp(0, z) - held.labels * z))
    assert run.frames.held_score[-1] == pytest.approx(run.final.score(held))


def test_a_held_out_point_too_far_to_score_costs_infinity():
    experiment = sample("moons", degree=12, lam=1, holdout=0.2)
    far = experiment.points.moved(int(experiment.held_out.argmax()), (1e99, -1e99))
    run = train(experiment.with_points(far))
    assert (run.holds_out, run.frames.held_cost[-1, 0], run.status) == (True, np.inf, "converged")


def test_an_unfinished_run_says_by_how_much():
    run = train(sample("testset", optimizer="gd", iterations=20))
    assert run.status == "unfinished"
    assert run.shortfall == pytest.approx(run.frames.cost[-1, 0] - train(sample("testset")).frames.cost[-1, 0])


def test_four_rises_to_ten_times_the_baseline_are_divergence():
    experiment = regress([1, 2, 3], [1, 2, 3], optimizer="gd", scaling="none", start="zeros", alpha=1)
    assert [train(experiment.with_settings(iterations=count)).status for count in (3, 4)] == ["unfinished", "diverged"]


@pytest.mark.parametrize(
    ("optimizer", "batch_size", "alpha", "passes"),
    [
        ("gd", 1, 1 / (5 + 2), 1),
        ("ascent", 1, 1 / (5 + 2) / 4, 1),
        ("sgd", 1, 0.5 / (10 + 2), 1 / 4),
        ("sgd", 3, 0.5 / (10 + 2), 1 / 2),
        ("sgd", 4, 1 / (5 + 2), 1),
    ],
)
def test_the_automatic_alpha_and_the_passes_in_a_step(optimizer, batch_size, alpha, passes):
    """XᵀX/m is diag(1, 5), the longest row has ‖x‖² = 10, and λ/m is 2."""
    run = train(
        regress([-3, -1, 1, 3], [0, 1, 0, 2], lam=8, scaling="none", optimizer=optimizer, batch_size=batch_size)
    )
    assert (run.options.alpha, run.passes) == pytest.approx((alpha, passes))


def test_a_step_too_short_to_move_is_not_convergence():
    assert train(sample("blobs", optimizer="gd", alpha=1e-300, iterations=10)).status == "unfinished"


def test_adams_first_steps_on_a_tiny_y_are_not_divergence():
    assert train(regress([1, 2, 3], [1e-9, 3e-9, 2e-9], optimizer="adam", start="zeros")).status != "diverged"


@pytest.mark.parametrize(
    ("experiment", "cause"),
    [
        (regress([], []), TrainingCause.NO_POINTS),
        (regress([1], [1], holdout=0.9), TrainingCause.ALL_HELD_OUT),
        (classify(range(9), [0] * 8 + [1], holdout=0.6), TrainingCause.CLASS_HELD_OUT),
        (regress([1, 1e20], [1, 2], degree=12, scaling="none"), TrainingCause.TERMS_OVERFLOW),
        (sample("line", start="typed", typed=((1e152, 0),)), TrainingCause.START_OVERFLOWS),
        (sample("blobs", optimizer="normal"), TrainingCause.WRONG_TASK),
        (sample("blobs", optimizer="gd", degree=12, iterations=10**6), TrainingCause.RUN_TOO_LONG),
    ],
)
def test_what_cannot_be_trained_says_why(experiment, cause):
    with pytest.raises(Problem) as refusal:
        train(experiment)
    assert refusal.value.cause is cause


def test_a_piece_cannot_be_joined_if_the_one_before_it_was_lost():
    run = train(sample("blobs"))
    with pytest.raises(ValueError, match="missing"):
        run.followed_by(replace(run, offset=run.iterations + 2))
