"""No right program is called mistaken, and no wrong one right."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from model.training.train import train
from tests.model.cases import sample
from tests.model.checking.programs import RIGHT, WRONG, ones_first, sigmoid, standard
from tests.model.checking.students import checked, descend
from tests.model.checking.trials import trial


@pytest.mark.parametrize("name", RIGHT | WRONG)
def test_no_program_is_misjudged(name):
    for seed in (0, 9):
        assert trial(name, seed).check.judgement != ("mistake" if name in RIGHT else "right")


@pytest.mark.parametrize(
    "name", ["w_and_b_on_min_max", "labels_of_minus_one_and_one", "reweighted_least_squares", "newton_with_halving"]
)
def test_known_methods_and_scalings_are_right(name):
    for seed in range(3):
        assert trial(name, seed, "%.18e").check.judgement == "right"


@pytest.mark.parametrize("seed", [103, 120, 121, 122, 214])
def test_a_fitted_alpha_does_not_excuse_a_slip_that_few_digits_hide(seed):
    assert trial("never_resets_the_gradient", seed).check.judgement == "not_followed"


def test_a_cost_that_climbs_is_a_mistake_though_no_slip_is_named():
    check = trial("momentum_uphill", 1, "%.18e").check
    assert (check.judgement, check.finding, check.outcome.rises) == ("mistake", "rising_cost", check.iterations)


@pytest.mark.parametrize("steps", [20, 400])
def test_a_cost_may_rise_in_a_right_program(steps):
    experiment = sample("moons", scaling="none")
    other_class_as_one = -descend(experiment, 0.1, steps)
    other_data = descend(sample("testset", scaling="none"), 0.01, steps)
    for rows in (other_class_as_one, other_data):
        assert checked(rows, experiment).judgement == "not_followed"
    line = sample("line", scaling="none")
    X = ones_first(line.points.x)
    too_large = 2.01 / np.linalg.eigvalsh(X.T @ X / len(X))[-1]
    check = checked(descend(line, too_large, 2 * steps)[::2], line)  # every second step, so that it does not bounce
    assert (check.outcome.rises, check.judgement) == (steps, "not_followed")


@pytest.mark.parametrize("lam", [0, 5])
@pytest.mark.parametrize("scaled", [False, True])
def test_a_last_theta_is_measured_against_scikit_learn(lam, scaled):
    experiment = sample("testset", lam=lam)
    x = experiment.points.x
    y = experiment.points.labels
    x = standard(x)[:, 1:] if scaled else x
    model = LogisticRegression(C=1 / (lam or 1e-12), tol=1e-10, max_iter=1000).fit(x, y)
    lowest = log_loss(y, model.predict_proba(x)) + lam / 200 * np.square(model.coef_).sum()
    theta = np.append(model.intercept_, model.coef_)
    check = checked([theta], experiment)
    assert (check.judgement, check.outcome.at_optimum, check.form.scaled) == ("not_followed", True, scaled)
    assert (check.outcome.cost, check.outcome.lowest) == pytest.approx((lowest, lowest), rel=1e-5)
    if not lam:
        outcome = checked([0.7 * theta], experiment).outcome
        assert outcome.cost == pytest.approx(log_loss(y, sigmoid(0.7 * model.decision_function(x))))
        assert not outcome.at_optimum


@pytest.mark.parametrize("name", ["testset", "iris", "sine"])
def test_our_own_newton_steps_are_right(name):
    experiment = sample(name, degree=2, lam=1, start="zeros")
    run = train(experiment)
    rows = run.start.features.to_data_units(run.frames.theta).reshape(run.iterations + 1, -1)
    check = checked([*rows, rows[-1]], experiment)
    assert (check.judgement, check.optimizer, check.outcome.at_optimum) == ("right", "newton", True)


def test_a_run_in_which_a_slip_cannot_show_is_not_conclusive():
    experiment = sample("testset", lam=1)
    for mistake in (None, "penalised_intercept", "missing_penalty"):
        check = checked(descend(experiment, 0.5, 1, mistake), experiment)
        assert (check.agrees, check.conclusive, check.judgement) == (True, False, "not_followed")


def test_another_alpha_than_the_apps_is_neither_right_nor_a_mistake():
    experiment = sample("testset", optimizer="gd", alpha=0.1)
    check = checked(descend(experiment, 0.3), experiment)
    assert (check.judgement, check.mistake, check.their_alpha) == ("not_followed", "other_alpha", 0.3)
