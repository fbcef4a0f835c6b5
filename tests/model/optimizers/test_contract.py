"""What every entry of OPTIMIZERS must do, under every entry of PENALTIES."""

import threading
from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import numpy as np
import pytest

from model.optimizers import OPTIMIZERS
from model.penalties import PENALTIES
from model.settings import Settings
from model.training.setup import PreparedExperiment
from model.training.train import train
from tests.model.cases import sample


@pytest.fixture(
    params=[
        (optimizer, name, penalty)
        for optimizer in OPTIMIZERS
        for name in ("blobs", "blobs3", "sine")
        for penalty in PENALTIES
        if sample(name).points.task in OPTIMIZERS[optimizer].tasks
        if OPTIMIZERS[optimizer].suits(Settings(penalty=penalty))
        if OPTIMIZERS[optimizer].iterations > 1 or PENALTIES[penalty].quadratic  # one step can only solve a quadratic
    ],
    ids=str,
)
def experiment(request):
    optimizer, name, penalty = request.param
    return sample(name, optimizer=optimizer, degree=2, lam=5, penalty=penalty, batch_size=10)


def test_its_record_describes_its_steps(experiment):
    optimizer, objective = OPTIMIZERS[experiment.settings.optimizer], PreparedExperiment.of(experiment).objective
    frames = train(experiment.with_settings(iterations=1)).frames
    whole = objective.gradient(frames.theta[0]) * (-objective.m if optimizer.ascends else 1)
    assert np.allclose(frames.gradient[1], whole) != optimizer.batched
    assert optimizer.damped or (frames.damping == 1).all()
    assert ("α" in optimizer.rule) == (optimizer.automatic_alpha is not None)


def test_its_defaults_come_close_and_its_status_is_honest(experiment):
    run = train(experiment)
    assert run.shortfall < 0.02 * run.optimum.costs.mean()
    objective, theta = PreparedExperiment.of(experiment).objective, run.final.theta
    steepest = np.abs(theta - objective.proximal(theta - objective.gradient(theta), 1.0)).max()  # |∇J| if J is smooth
    assert steepest < 1e-4 if run.status == "converged" else (run.status == "unfinished" and steepest > 1e-7)


def test_with_all_the_data_and_time_it_reaches_the_optimum(experiment):
    run = train(experiment.with_settings(batch_size=1000, iterations=5000))
    assert run.status == "converged"
    assert run.final.theta == pytest.approx(run.optimum.fit.theta, abs=1e-6)


def test_the_record_is_true_and_repeatable(experiment):
    experiment = experiment.with_settings(start="random", iterations=30)
    frames = train(experiment).frames
    assert frames.cost == pytest.approx(PreparedExperiment.of(experiment).objective.cost(frames.theta))
    np.testing.assert_equal(train(experiment).frames, frames)


@pytest.mark.parametrize("limit", [0, 1, 3])
def test_a_limit_cuts_the_same_run_short(experiment, limit):
    whole, short = (train(experiment.with_settings(iterations=count)) for count in (10, limit))
    assert short.frames.theta == pytest.approx(whole.frames.theta[: limit + 1])
    assert short.status == ("converged" if short.shortfall < 1e-9 * short.optimum.costs.mean() else "unfinished")


def test_it_changes_nothing_that_it_was_given_or_has_yielded(experiment):
    setup, threads = PreparedExperiment.of(experiment), threading.active_count()
    start = setup.start
    for array in (start, setup.objective.X, setup.objective.y):
        array.flags.writeable = False
    steps = OPTIMIZERS[experiment.settings.optimizer].steps(setup.objective, start, setup.options)
    for step in islice(steps, 4):
        assert step.theta.shape == step.gradient.shape == start.shape
        step.theta.flags.writeable = step.gradient.flags.writeable = False
    steps.close()
    assert threading.active_count() == threads


@pytest.mark.parametrize("optimizer", ["gd", "ascent", "newton", "lbfgs"])
@pytest.mark.parametrize("name", ["testset", "houses"])
@pytest.mark.parametrize("settings", [{"degree": 12}, {"degree": 4, "scaling": "none"}, {"lam": 1e6}], ids=str)
def test_the_cost_never_rises(optimizer, name, settings):
    costs = train(sample(name, optimizer=optimizer, iterations=100, **settings)).frames.cost[:, 0]
    assert (np.diff(costs) <= 1e-12 * costs[0]).all()
    assert costs[-1] < costs[0]


def test_newtons_method_needs_no_quadratic_penalty(monkeypatch):
    smooth_l1 = SimpleNamespace(
        value=lambda theta: np.hypot(1, theta) - 1,
        slope=lambda theta: theta / np.hypot(1, theta),
        curvature=lambda theta: np.hypot(1, theta) ** -3,
        corner=0.0,
        max_curvature=1.0,
        quadratic=False,
    )
    monkeypatch.setitem(PENALTIES, "smooth_l1", smooth_l1)
    experiment = sample("houses", degree=2, lam=5, penalty="smooth_l1")
    newton = train(experiment)
    assert newton.status == "converged"
    assert PreparedExperiment.of(experiment).objective.gradient(newton.final.theta) == pytest.approx(0, abs=1e-8)


def test_it_follows_a_change_to_the_objective(experiment):
    """Rows that count twice or not at all move the optimum, and every optimizer goes there."""
    setup = PreparedExperiment.of(experiment.with_settings(batch_size=1000))
    counted = replace(setup.objective, counts=2.0 * (np.arange(len(setup.objective.X)) % 2))
    theta = [*islice(setup.optimizer.steps(counted, setup.start, setup.options), 3000)][-1].theta

    def steepest(objective):
        return np.abs(theta - objective.proximal(theta - objective.gradient(theta), 1.0)).max()

    assert 20 * steepest(counted) < steepest(setup.objective)
