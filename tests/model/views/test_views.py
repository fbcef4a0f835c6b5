import numpy as np
import pytest
from sklearn.metrics import confusion_matrix, precision_score, recall_score

from model.jobs import last
from model.losses import sigmoid
from model.training.setup import PreparedExperiment
from model.training.train import train
from model.views.bounds import drawable, squared_up
from model.views.confusion import Confusion
from model.views.field import boundary, cell_centres, field, shade_key
from model.views.fit_slice import FitSlice
from model.views.landscape import Slice, anchor_of, cost_along_chord, landscape
from model.views.projection import InputProjection
from model.views.worked_step import worked_step
from tests.model.cases import regress, sample


@pytest.mark.parametrize("x", [[0], [1e100, -1e100], [1.7e9, 1.7e9 + 1], [1e-300, 2e-300], [1e99, 1e99]], ids=str)
def test_any_points_can_be_framed(x):
    bounds = InputProjection.whole(regress(x, x).points, None).bounds()
    assert drawable(bounds) and bounds[0] < min(x) and max(x) < bounds[1]


def test_squaring_up_only_widens():
    assert squared_up((0, 1, 0, 1), 2) == (-0.5, 1.5, 0, 1)
    assert squared_up((0, 1, 0, 100), 2, tolerance=3) == (0, 1, 0, 100)


def test_the_confusion_matrix_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    z, positive = random.normal(size=50), random.random(50) < 0.4
    ours, said = Confusion.of(z, positive, 0.3), sigmoid(z) >= 0.3
    assert ours == Confusion(*confusion_matrix(positive, said).ravel())
    assert (ours.precision, ours.recall) == (precision_score(positive, said), recall_score(positive, said))
    assert np.isnan(Confusion.of(z - 99, positive, 0.5).precision)


@pytest.mark.parametrize(("name", "error"), [("moons", 0.007), ("blobs4", 0.07)])
def test_each_shade_shows_the_winner_and_its_probability(name, error):
    fit, bounds = train(sample(name, degree=3, lam=1)).final, (-2, 3, -2, 2)
    z = fit.scores(np.stack(np.meshgrid(*cell_centres(bounds, 30, 20)), axis=-1).reshape(-1, 2))
    winner, h = np.array(shade_key(len(z)))[field(FitSlice.whole(fit), bounds, 30, 20).shades.ravel()].T
    assert np.array_equal(winner, z.argmax(axis=0))
    assert h == pytest.approx(sigmoid(z.max(axis=0)), abs=error)


def test_the_boundary_follows_the_threshold():
    fit = train(sample("blobs", threshold=0.8)).final
    assert sigmoid(fit.scores(boundary(FitSlice.whole(fit), (-2, 2, -2, 2), 30, 30))) == pytest.approx(0.8)


def test_many_classes_meet_where_the_two_best_tie():
    fit = train(sample("blobs3")).final
    line = boundary(FitSlice.whole(fit), (-2, 2, -2, 2), 200, 200)
    z = fit.scores(line[~np.isnan(line[:, 0])])
    assert np.diff(np.sort(z, axis=0)[-2:], axis=0).max() < 0.1
    assert set(z.argmin(axis=0)) == {0, 1, 2}


@pytest.mark.parametrize("scaling", ["standard", "none"])
def test_the_landscape_is_the_cost_and_its_floor_is_the_optimum(scaling):
    experiment = sample("blobs3", optimizer="gd", iterations=3, scaling=scaling)
    run, objective = train(experiment), PreparedExperiment.of(experiment).objective
    anchor = anchor_of(run, 1)
    assert objective.gradient(anchor)[1] == pytest.approx(0, abs=1e-8)
    cut = Slice(experiment, 1, tuple(anchor), (0, 2), (-6, 6, -6, 6), squared=False, chord_ends=((1, 2), (-3, 0)))
    assert last(landscape(cut)).lowest == pytest.approx(run.optimum.costs[1], abs=1e-3)
    costs = last(cost_along_chord(cut)).costs
    assert costs[0] == pytest.approx(objective.cost(np.array([1, anchor[1], 2]))[1])


def test_only_squared_error_bulges_above_its_chord():
    experiment = sample("blobs")
    anchor = tuple(anchor_of(train(experiment), 0))
    log, squared = (
        last(cost_along_chord(Slice(experiment, 0, anchor, (1, 2), (-10, 10, -10, 10), flag))) for flag in (False, True)
    )
    assert log.bulge <= 0 < squared.bulge


@pytest.mark.parametrize("optimizer", ["gd", "sgd"])
@pytest.mark.parametrize("name", ["blobs3", "sine"])
def test_a_worked_step_checks_out_by_hand(name, optimizer):
    experiment = sample(name, optimizer=optimizer, degree=2, lam=2, batch_size=7, holdout=0.2, iterations=40)
    run = train(experiment)
    for iteration in range(1, run.iterations + 1):
        step = worked_step(experiment, run, iteration, len(run.start.theta) - 1)
        penalty = 2 / run.rows * np.append(0, step.before[1:])
        assert step.gradient == pytest.approx((step.h - step.y) @ step.terms / len(step.batch) + penalty)
        assert step.after == pytest.approx(step.before - run.options.alpha * step.gradient)
        assert not experiment.held_out[step.batch].any()
