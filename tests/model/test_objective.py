from dataclasses import replace

import numpy as np
import pytest

from model.optimizers.hessian import newton_system
from model.training.setup import Setup
from tests.model.cases import sample


def differences(function, theta, step=1e-5):
    nudges = step * np.eye(theta.shape[-1])
    return np.stack([(function(theta + nudge) - function(theta - nudge)) / (2 * step) for nudge in nudges], -1)


@pytest.fixture(params=[(name, lam) for name in ("moons", "blobs3", "sine") for lam in (0, 2.5)], ids=str)
def problem(request):
    name, lam = request.param
    setup = Setup.of(sample(name, degree=3, lam=lam))
    return setup.objective, np.random.default_rng(0).normal(0, 0.5, setup.shape)


def test_the_gradient_is_the_slope_of_the_cost(problem):
    objective, theta = problem
    assert objective.gradient(theta) == pytest.approx(differences(objective.cost, theta), abs=1e-8)


def test_the_hessian_is_the_slope_of_the_gradient(problem):
    objective, theta = problem
    hessian, z = differences(objective.gradient, theta), objective.scores(theta)
    for system in (newton_system(objective), newton_system(objective).rebased(z)):
        basis = np.eye(theta.shape[-1]) if system.basis is None else system.basis
        assert system.hessian(z) == pytest.approx(basis.mT @ hessian @ basis, abs=1e-6)
        gradient, direction, z_direction = system.solve(theta, z)
        assert np.matvec(hessian, direction) == pytest.approx(gradient, abs=1e-6)
        assert z_direction == pytest.approx(objective.scores(direction))


def test_the_batches_of_a_pass_average_to_the_whole_gradient(problem):
    objective, theta = problem
    parts = [objective.gradient(theta, rows) for rows in np.arange(len(objective.X)).reshape(10, -1)]
    assert np.mean(parts, axis=0) == pytest.approx(objective.gradient(theta))


def test_counting_a_row_twice_is_repeating_it(problem):
    objective, theta = problem
    counts = np.arange(len(objective.X)) % 3
    counted = replace(objective, counts=counts[None] * 1.0)
    repeated = replace(objective, X=objective.X.repeat(counts, axis=0), y=objective.y.repeat(counts, axis=1))
    assert counted.cost(theta) == pytest.approx(repeated.cost(theta))
    assert counted.gradient(theta) == pytest.approx(repeated.gradient(theta))
