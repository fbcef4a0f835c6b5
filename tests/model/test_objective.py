from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from model.penalties import PENALTIES
from model.training.setup import PreparedExperiment
from tests.model.cases import sample


def differences(function, theta, step=1e-5):
    nudges = step * np.eye(theta.shape[-1])
    return np.stack([(function(theta + nudge) - function(theta - nudge)) / (2 * step) for nudge in nudges], -1)


@pytest.fixture(params=list(product(("moons", "blobs3", "sine"), (0, 2.5), PENALTIES)), ids=str)
def problem(request):
    name, lam, penalty = request.param
    setup = PreparedExperiment.of(sample(name, degree=3, lam=lam, penalty=penalty))
    return setup.objective, np.random.default_rng(0).normal(0, 0.5, setup.shape)


def test_the_gradient_is_the_slope_of_the_cost(problem):
    objective, theta = problem
    slope = objective.gradient(theta) + objective.corner * np.sign(theta)
    assert slope == pytest.approx(differences(objective.cost, theta), abs=1e-8)


def test_the_hessian_is_the_slope_of_the_gradient(problem):
    objective, theta = problem
    assert objective.hessian(theta) == pytest.approx(differences(objective.gradient, theta), abs=1e-6)


@pytest.mark.parametrize("penalty", PENALTIES.values(), ids=PENALTIES)
def test_a_penalty_describes_itself_truly(penalty):
    curvature = np.asarray(penalty.curvature(np.linspace(-50, 50, 1001)))
    assert penalty.value(np.zeros(1)) == penalty.slope(np.zeros(1)) == 0
    assert 0 <= curvature.min() <= curvature.max() <= penalty.max_curvature
    assert penalty.quadratic == (np.ptp(curvature) == 0 and not penalty.corner)


def test_the_batches_of_a_pass_average_to_the_whole_gradient(problem):
    objective, theta = problem
    parts = [objective.gradient(theta, rows) for rows in np.arange(len(objective.X)).reshape(10, -1)]
    assert np.mean(parts, axis=0) == pytest.approx(objective.gradient(theta))


def test_counting_a_row_twice_is_repeating_it(problem):
    objective, theta = problem
    counts = np.arange(len(objective.X)) % 3
    counted = replace(objective, counts=counts * 1.0)
    repeated = replace(objective, X=objective.X.repeat(counts, axis=0), y=objective.y.repeat(counts, axis=1))
    assert counted.cost(theta) == pytest.approx(repeated.cost(theta))
    assert counted.gradient(theta) == pytest.approx(repeated.gradient(theta))
