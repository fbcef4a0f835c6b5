import numpy as np
import pytest

from model.jobs import last
from model.training.train import train
from model.validation.comparison import examples
from model.validation.folds import cross_validate
from model.validation.sweep import sweep
from tests.model.cases import classify, regress, sample

either_penalty = pytest.mark.parametrize("penalty", ["l2", "l1"])


@either_penalty
@pytest.mark.parametrize("scaling", ["standard", "none"])
def test_a_quartic_with_its_last_two_weights_penalised_is_a_parabola(penalty, scaling):
    experiment = sample("sine", degree=4, lam=1e12, penalty=penalty, scaling=scaling, penalised=((3,), (4,)))
    run, points = train(experiment), experiment.points
    assert run.status == "converged"
    assert run.final.weights[0] == pytest.approx([*np.polyfit(points.x[:, 0], points.y, 2)[::-1], 0, 0], abs=1e-7)
    parabola = last(cross_validate(sample("sine", degree=2)))
    scores = last(sweep(experiment, [2, 4], [1.0, 1e12])).scores
    assert [scores[cell].cost for cell in ((2, 1.0), (4, 1e12))] == pytest.approx([parabola.cost] * 2)


@pytest.mark.parametrize("optimizer", ["newton", "normal", "gd", "lbfgs"])
def test_ridge_on_chosen_terms_solves_its_normal_equation(optimizer):
    x, y = np.random.default_rng(0).uniform(-1, 1, (2, 30))
    X = np.vander(x, 4, increasing=True)
    run = train(regress(x, y, degree=3, lam=5, scaling="none", penalised=((1,), (3,)), optimizer=optimizer))
    assert run.final.weights[0] == pytest.approx(np.linalg.solve(X.T @ X + np.diag([0, 5, 0, 5]), X.T @ y), abs=1e-6)


@either_penalty
@pytest.mark.parametrize("optimizer", ["newton", "gd"])
@pytest.mark.parametrize("lam", [1e-4, 1, 1000])
def test_only_unpenalised_terms_can_separate(penalty, optimizer, lam):
    points = {"x1": [-2, -1, -1.5, 1, 2, 1.5], "labels": [0, 0, 0, 1, 1, 1], "x2": [0, 1, 3, 2, 1, -1]}
    experiment = classify(**points, lam=lam, penalty=penalty, optimizer=optimizer)
    free = train(experiment.with_settings(penalised=((0, 1),)))
    assert (free.status, free.optimum.costs.tolist()) == ("separable", [0])
    assert train(experiment.with_settings(penalised=((1, 0),))).optimum.finite


@either_penalty
def test_tied_points_keep_a_cost_that_only_penalised_terms_could_remove(penalty):
    settings = {"lam": 0.01, "penalty": penalty, "scaling": "none"}
    run = train(classify([-1, 0, 0, 1], [0, 0, 1, 1], [0, -1, 1, 0], **settings, penalised=((0, 1),)))
    tied = train(classify([-1, 1], [0, 1], **settings))
    assert run.status == "separable"
    assert run.optimum.costs == pytest.approx(tied.optimum.costs / 2, rel=1e-4)


@either_penalty
def test_repeated_unpenalised_columns_converge(penalty):
    x = np.array([0.0, 1, 2, 3, 4, 5])
    run = train(classify(x, [0, 1, 0, 1, 1, 0], x, degree=2, lam=1, penalty=penalty, penalised=((2, 0),)))
    assert run.status == "converged"


@either_penalty
def test_a_map_with_no_finite_optimum_still_has_a_best_model(penalty):
    x = np.linspace(-1, 1, 20)
    result = last(sweep(classify(x + np.sign(x), (x > 0) * 1, np.cos(9 * x), penalty=penalty, penalised=((0, 1),))))
    assert np.isinf(result.costs).all()
    assert result.best[0] == 1
    assert len(examples(result)) == 3


@either_penalty
def test_the_map_does_not_refit_points_that_unpenalised_terms_separate(penalty):
    result = last(sweep(sample("iris", penalty=penalty, penalised=((2, 0),))))
    assert np.isinf(result.costs).all()
    assert {degree for (degree, _), score in result.scores.items() if not np.isnan(score.cost)} == {1}


def test_the_choice_lasts_through_a_change_of_degree_but_not_of_columns():
    experiment = sample("moons", degree=3, lam=1, penalised=((3, 0),))
    assert train(experiment.with_settings(degree=2)).frames.penalty.max() == 0
    assert experiment.loaded_with(sample("circles").points).settings.penalised == ((3, 0),)
    assert experiment.loaded_with(sample("cancer").points).settings.penalised is None


@pytest.mark.parametrize("optimizer", ["gd", "ascent", "sgd"])
def test_alpha_at_update_t_is_alpha_over_one_plus_decay_times_t(optimizer):
    frames = train(sample("blobs", optimizer=optimizer, alpha=0.01, decay=0.5, iterations=4)).frames
    alphas = np.abs(np.diff(frames.theta, axis=0) / frames.gradient[1:])[:, 0, 0]
    assert alphas == pytest.approx([0.01, 0.01 / 1.5, 0.01 / 2, 0.01 / 2.5])


@pytest.mark.parametrize("optimizer", ["momentum", "adam"])
def test_decay_shortens_the_second_step_and_not_the_first(optimizer):
    plain, decayed = (train(sample("blobs", optimizer=optimizer, decay=each, iterations=2)) for each in (0, 3))
    steps = np.diff(decayed.frames.theta, axis=0) / np.diff(plain.frames.theta, axis=0)
    assert steps[:, 0, 0] == pytest.approx([1, 1 / 4])


def test_decay_lets_stochastic_descent_settle():
    bouncing, settled = (train(sample("moons", optimizer="sgd", alpha=1, iterations=5000, decay=d)) for d in (0, 0.02))
    assert settled.frames.cost[-500:].std() < bouncing.frames.cost[-500:].std() / 50
    assert settled.shortfall < 1e-3
