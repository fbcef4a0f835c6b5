"""What makes a recorded run quick, against the plain formulas."""

import threading
from itertools import count, islice

import numpy as np
import pytest

from model.fit import correct, r_squared
from model.numerics.callbacks import reported
from model.numerics.descent import DescentObjective
from model.numerics.fused import FusedLoss
from model.numerics.scoring import Scorer
from model.training.setup import PreparedExperiment
from model.training.train import train
from tests.model.cases import sample


@pytest.fixture(params=["moons", "blobs4", "sine"])
def name(request):
    return request.param


@pytest.mark.parametrize("degree", [1, 8])
@pytest.mark.parametrize("model", [{}, {"lam": 3}, {"lam": 3, "penalty": "l1"}], ids=str)
def test_the_descent_gradient_and_proximal_step(name, degree, model):
    prepared, random = PreparedExperiment.of(sample(name, degree=degree, **model)), np.random.default_rng(0)
    plain, quick = prepared.objective, DescentObjective.of(prepared.objective)
    for size in (0, 1, 1e6):
        theta = size * random.normal(size=prepared.shape)
        for batch in (None, np.array([7]), np.array([3, 20, 11])):
            assert quick.gradient(theta, batch) == pytest.approx(plain.gradient(theta, batch), rel=1e-11, abs=1e-14)
        assert np.array_equal(quick.proximal(theta, 5.0), plain.proximal(theta, 5.0))


@pytest.mark.parametrize("threshold", [0.5, 0.2])
@pytest.mark.parametrize("rows", [100, 2500])
def test_the_costs_and_scores_of_many_iterations(name, threshold, rows):
    prepared = PreparedExperiment.of(sample(name, count=rows, degree=2))
    objective, sizes = prepared.objective, np.geomspace(1e-3, 1e8, 400)[:, None, None]
    theta = sizes * np.random.default_rng(0).normal(size=(400, *prepared.shape))
    theta[0], theta[1], theta[2, 1:] = 0, 1, theta[2, -1]  # some classes tie
    cost, score = Scorer(objective, threshold)(theta)
    z = objective.scores(theta)
    assert cost == pytest.approx(objective.data_cost(z), rel=1e-12)
    if prepared.classes:
        assert np.array_equal(score, correct(z, objective.y, threshold).mean(axis=-1))
    else:
        assert score == pytest.approx(r_squared(np.square(z - objective.y).mean(axis=(1, 2)), objective.y))


@pytest.mark.parametrize("size", [0, 1, 300, 1e8])
def test_the_fused_loss_and_its_derivatives(name, size):
    objective = PreparedExperiment.of(sample(name)).objective
    z, fused = size * np.random.default_rng(0).normal(size=objective.y.shape), FusedLoss(objective)
    assert fused.cost(z) == pytest.approx(objective.data_cost(z), rel=1e-13)
    plain = objective.loss.error(z, objective.y), objective.loss.curvature(z)
    assert np.array(fused.derivatives()) == pytest.approx(np.array(plain), rel=1e-13, abs=1e-300)


def test_a_tiny_cost_keeps_its_digits():
    experiment = sample("moons", count=20, degree=6)
    objective = PreparedExperiment.of(experiment).objective
    theta = np.geomspace(1, 100, 30)[:, None, None] * train(experiment).final.theta
    cost, _ = Scorer(objective, 0.5)(theta)
    assert cost == pytest.approx(objective.cost(theta), rel=1e-9, abs=0)
    assert cost[-1] == 0 < cost[0]


@pytest.mark.parametrize("optimizer", ["gd", "ascent", "sgd", "momentum", "adam", "lbfgs"])
def test_a_run_takes_the_steps_of_the_plain_objective(name, optimizer):
    experiment = sample(name, degree=3, lam=0.5, optimizer=optimizer, batch_size=7, iterations=30)
    prepared, frames = PreparedExperiment.of(experiment), train(experiment).frames
    steps = list(islice(prepared.optimizer.steps(prepared.objective, prepared.start, prepared.options), 30))
    assert frames.theta[1:] == pytest.approx(np.array([step.theta for step in steps]), rel=1e-9)
    assert frames.gradient[1:] == pytest.approx(np.array([step.gradient for step in steps]), rel=1e-9, abs=1e-13)


def test_lbfgs_records_the_gradient_at_each_iterate(name):
    experiment = sample(name, degree=3, lam=0.5, optimizer="lbfgs")
    frames, objective = train(experiment).frames, PreparedExperiment.of(experiment).objective
    assert frames.gradient[1:] == pytest.approx(objective.gradient(frames.theta[:-1]), abs=1e-14)


@pytest.mark.parametrize("length", [0, 1, 20, 45])
def test_every_reported_value_arrives_once(length):
    assert list(reported(lambda report: [report(value) for value in range(length)])) == list(range(length))


def test_closing_ends_the_reporting_thread_and_an_error_reaches_the_caller():
    threads, values = threading.active_count(), reported(lambda report: [report(value) for value in count()])
    assert next(values) == 0
    values.close()
    with pytest.raises(ZeroDivisionError):
        next(reported(lambda report: report(1 / 0)))
    assert threading.active_count() == threads
