"""The one solver against the truth. `awkward.py` says what is checked, and can check any number of tables."""

from decimal import localcontext

import numpy as np
import pytest

from model.data.points import Points
from model.experiment import Experiment
from model.jobs import finish
from model.numerics.minimise import optima
from model.opening import Source, load_points
from model.report import report
from model.settings import Settings
from model.training.setup import PreparedExperiment, objective_for
from model.training.train import train
from model.validation.folds import ACCURACY
from model.validation.sweep import LAMBDAS
from tests.model.cases import classify, regress, sample
from tests.model.numerics.awkward import exact, faults, table, truth_of


@pytest.mark.parametrize(
    ("first", "softmax"), [*((first, False) for first in range(0, 200, 20)), (0, True), (20, True)]
)
def test_newtons_runs_on_awkward_tables(first, softmax):
    runs = {seed: train(table(seed, softmax)) for seed in range(first, first + 20)}
    assert not {seed: found for seed, run in runs.items() if (found := faults(table(seed, softmax), run))}
    assert sum(run.optimum.proven for run in runs.values()) >= 16


FAR_POINTS = [50036, 50889, 51808, 52301, 52422, 53342, 53393]  # one point's raw powers dwarf all the others'


@pytest.mark.parametrize("seed", [*range(300, 340), *FAR_POINTS])
def test_a_cell_of_the_map_is_right_or_blank(seed):
    experiment = table(seed, softmax=330 <= seed < 340).with_settings(lam=1.0)
    objective = objective_for(experiment.points, experiment.settings)
    falling = LAMBDAS[:0:-1]
    theta, finite = finish(optima(objective, falling, ACCURACY))
    for at in np.flatnonzero(finite)[:: 1 if seed in FAR_POINTS else -4]:
        with localcontext(prec=150):
            truth = truth_of(experiment.with_settings(lam=falling[at]), objective.features.terms)
            found = exact(theta[at].ravel())
            assert float(truth.cost(found)) == pytest.approx(truth.lowest(found), rel=1e-6, abs=1e-14)
    assert finite.all() or np.abs(experiment.points.x).max() > 50


def test_a_large_jump_in_lambda_still_ends_at_the_optimum():
    experiment = sample("testset", lam=1.0)
    theta, finite = finish(optima(PreparedExperiment.of(experiment).objective, [1e12, 1.0]))
    assert finite.all() and theta[1] == pytest.approx(train(experiment).final.theta, rel=1e-6)


@pytest.mark.parametrize("start", ["ones", "zeros", "random"])
@pytest.mark.parametrize("scaling", ["standard", "none"])
@pytest.mark.parametrize("seed", range(5))
def test_points_that_cancel_leave_no_boundary(start, scaling, seed):
    run = train(classify([0, 0, 1, 1], [0, 1, 1, 0], [0, 1, 0, 1], start=start, scaling=scaling, seed=seed))
    assert (run.status, run.final.weights.tolist(), run.frames.score[-1]) == ("converged", [[0, 0, 0]], 0.5)


@pytest.mark.parametrize("count", range(2, 12))
def test_a_curve_through_every_point_has_converged(count):
    x, y = np.random.default_rng(count).normal(size=(2, count))
    run = train(regress(x, y, degree=count - 1))
    assert (run.status, run.frames.score[-1]) == ("converged", pytest.approx(1))


def fitted(reference, name):
    experiment = Experiment(load_points(Source(reference / "fits" / name)).points, Settings())
    run = train(experiment)
    return run, report(experiment, run)


def test_sparse_columns(reference):
    run, result = fitted(reference, "sparse_columns.csv")
    assert (result["cost"], result["accuracy"]) == (pytest.approx(0.16209, abs=5e-6), 0.95)
    assert (np.diff(run.frames.cost[:, 0]) <= 0).all() and np.abs(result["weights"]).max() < 1e3


def test_a_rare_level_is_named_and_the_other_weights_keep_their_errors(reference):
    _, result = fitted(reference, "one_rare_level.csv")
    hours = 1 + result["features"].index("hours")
    assert (result["weights"][0][hours], result["standard_errors"][0][hours]) == pytest.approx((0.609, 0.2133), 1e-3)
    assert result["status"] == "separable" and len(result["separated_by"]) == 1
    level = result["separated_by"][0].split(" = ")[1]
    lost = [term for term, error in zip(result["terms"], result["standard_errors"][0], strict=True) if error is None]
    assert [term.split("=")[1] for term in lost] == [level]


@pytest.mark.parametrize("seed", range(20))
def test_the_columns_that_separate_or_repeat_are_named(seed):
    random = np.random.default_rng(seed)
    x = random.normal(size=(80, 6)).round(2) * 10.0 ** random.integers(-2, 3, 6)
    labels = random.integers(0, 2, 80)
    first, second, total, sparse = random.permutation(6)[:4].tolist()
    x[:, total] = 3 * x[:, first] - x[:, second] * x[:, first].std() / x[:, second].std() + 7
    x[:, sparse] = labels * (random.random(80) < 0.2)
    experiment = Experiment(Points.create("classify", x, labels))
    optimum = train(experiment).optimum
    assert optimum.repeated == tuple(sorted((first, second, total)))
    assert [each.input for each in optimum.separators] == [sparse]
    penalised = train(experiment.with_settings(lam=0.1)).optimum
    assert (penalised.repeated, penalised.separators) == ((), ())
