"""Each fast or careful path gives what `Objective`'s plain formulas give."""

from dataclasses import replace

import numpy as np
import pytest

from model.numerics import hessian
from model.numerics.hessian import DirectSolver, OrthonormalSolver, solver_for
from model.penalties import PENALTIES
from model.training.setup import PreparedExperiment
from model.training.train import train
from model.validation.folds import Folds, subset_objectives
from tests.model.cases import sample


def objective_of(name, folds=False, count=None, **settings):
    experiment = sample(name, count=count, **settings)
    if folds:
        return next(subset_objectives(experiment.points, experiment.settings, Folds.of(experiment).training))[1]
    return PreparedExperiment.of(experiment).objective


def zeros(objective):
    return np.zeros((*objective.X.shape[:-2], len(objective.y), objective.X.shape[-1]))


def plain_direction(objective, theta):
    return np.linalg.solve(objective.hessian(theta), objective.gradient(theta)[..., None])[..., 0]


def check_solver(solver, objective, solves=1):
    theta = np.random.default_rng(0).normal(0, 0.2, zeros(objective).shape)
    z = objective.scores(theta)
    curvature, errors = objective.loss.curvature(z), objective.loss.error(z, objective.y)
    for _ in range(solves):
        gradient, direction, z_direction = solver.solve(theta, z, curvature, errors)
    assert gradient == pytest.approx(objective.gradient(theta))
    assert direction == pytest.approx(plain_direction(objective, theta), rel=1e-6, abs=1e-8)
    assert z_direction == pytest.approx(objective.scores(direction))


@pytest.mark.parametrize("solves", [1, 30], ids=["first basis", "refitted basis"])
@pytest.mark.parametrize("folds", [False, True])
@pytest.mark.parametrize("name", ["moons", "blobs3", "sine"])
@pytest.mark.parametrize(("penalty", "lam"), [("l2", 0), *((penalty, 2.5) for penalty in PENALTIES)])
def test_the_orthonormal_basis(name, penalty, lam, folds, solves):
    objective = objective_of(name, folds, degree=3, lam=lam, penalty=penalty)
    check_solver(OrthonormalSolver(objective), objective, solves)


@pytest.mark.parametrize("solves", [1, 30], ids=["first basis", "refitted basis"])
@pytest.mark.parametrize("folds", [False, True])
def test_the_orthonormal_basis_of_data_that_is_too_large_to_copy(folds, solves, monkeypatch):
    monkeypatch.setattr(hessian, "MOST_COPIED", 0)
    objective = objective_of("blobs3", folds, 5000, degree=3, lam=0)
    check_solver(OrthonormalSolver(objective), objective, solves)


@pytest.mark.parametrize("folds", [False, True])
@pytest.mark.parametrize(("degree", "count"), [(2, 100), (2, 5000), (8, 400), (5, 5000)])
def test_the_direct_solver_with_and_without_power_sums(degree, count, folds):
    objective = objective_of("blobs3", folds, count, degree=degree, lam=1)
    solver = solver_for(objective)
    assert isinstance(solver, DirectSolver) and (objective.power_sums is None) == (degree == 2)
    check_solver(solver, objective)


def test_another_lambda_keeps_nothing_of_the_old_one():
    objective = objective_of("moons", degree=6, lam=1)
    theta = zeros(objective) + 0.1
    objective.cost(theta)
    assert objective.with_lambda(7).cost(theta) == replace(objective, lam=7).cost(theta) > objective.cost(theta)


@pytest.mark.parametrize("lam", [0, 1])
def test_newtons_recorded_steps_are_the_textbooks(lam):
    experiment = sample("moons", degree=2, lam=lam, start="zeros")
    objective, frames = PreparedExperiment.of(experiment).objective, train(experiment).frames
    assert len(frames.theta) > 4 and (frames.damping[1:] == 1).all()
    assert frames.theta[1:] == pytest.approx(frames.theta[:-1] - plain_direction(objective, frames.theta[:-1]))
