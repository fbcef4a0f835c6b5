"""Every entry of the reference folder's values.json."""

import json

import numpy as np
import pytest

from model.experiment import Experiment
from model.losses import sigmoid
from model.opening import Source, load_points
from model.settings import Settings
from model.training.setup import PreparedExperiment
from model.training.train import train

COLUMNS = {
    "watermelon3a_gbk.csv": {"x": ("密度", "含糖率")},
    "mlia_ch13_iris.data": {"x": ("3", "4")},
    "nist_filip.csv": {"x": ("x1",), "y": "y", "task": "regress"},
    "nist_wampler1.csv": {"x": ("x",), "y": "y", "task": "regress"},
}
AT_THETA = {  # id: θ and the settings
    "ex2_cost_zero": (0, {}),
    "ex2_grad_zero": (0, {}),
    "ex2_cost_test": ((-24, 0.2, 0.2), {}),
    "ex2_grad_test": ((-24, 0.2, 0.2), {}),
    "ex2reg_cost_zero": (0, {"degree": 6, "lam": 1}),
    "ex2reg_grad_zero": (0, {"degree": 6, "lam": 1}),
    "ex2reg_cost_ones": (1, {"degree": 6, "lam": 10}),
    "ex2reg_grad_ones": (1, {"degree": 6, "lam": 10}),
    "ex1_cost_zero": (0, {}),
    "ex1_cost_test": ((-1, 2), {}),
    "ex5_cost": (1, {"lam": 1}),
    "ex5_grad": (1, {"lam": 1}),
}
WEIGHTS = {
    "mlia_gradAscent": {"optimizer": "ascent", "alpha": 0.001, "iterations": 500},
    "mlia_stocGradAscent0": {"optimizer": "sgd", "alpha": 0.01, "iterations": 100, "shuffle": False},
    "ex1_theta": {"optimizer": "gd", "alpha": 0.01, "iterations": 1500, "start": "zeros"},
    "ex2_opt_theta": {},
    "watermelon_theta": {},
}
FIGURES = {
    "ex2_opt_cost": ({}, lambda run: run.frames.cost[-1, 0]),
    "ex2_admission": ({}, lambda run: sigmoid(run.final.scores(np.array([[45.0, 85.0]])))[0, 0]),
    "ex2_accuracy": ({}, lambda run: 100 * run.frames.score[-1]),
    "ex2reg_accuracy": ({"degree": 6, "lam": 1}, lambda run: 100 * run.frames.score[-1]),
}
OPTIMA = {
    "mlia_ch05_optimum": {},
    "ex2_optimum": {},
    "ex2reg_lambda1": {"degree": 6, "lam": 1},
    "ex2reg_lambda100": {"degree": 6, "lam": 100},
    "ex2reg_lambda0": {"degree": 6},
    "ex1_optimum": {},
    "esl_mixture": {},
    "ripley": {},
    "iris_ovr": {"lam": 1},
    "ex2reg_standard_scaling": {"degree": 6, "lam": 1, "scaling": "standard"},
}
CERTIFIED = {"nist_filip": 10, "nist_wampler1": 5}


@pytest.fixture(scope="module")
def entries(reference):
    return json.loads((reference / "values.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def opened(reference):
    def opened(name, **settings):
        points = load_points(Source(reference / "data" / name, **COLUMNS.get(name, {}))).points
        return Experiment(points, Settings(**{"scaling": "none"} | settings))

    return opened


@pytest.fixture(scope="module")
def case(entries, opened):
    def case(name, **settings):
        (entry,) = (entry for entry in entries if entry["id"] == name)
        return entry, opened(entry["data"], **settings)

    return case


def test_no_entry_is_left_out(entries):
    assert {entry["id"] for entry in entries} == {
        *AT_THETA,
        *WEIGHTS,
        *FIGURES,
        *OPTIMA,
        *CERTIFIED,
        "separability",
    }


@pytest.mark.parametrize("name", AT_THETA)
def test_costs_and_gradients(name, case):
    theta, settings = AT_THETA[name]
    entry, experiment = case(name, **settings)
    setup = PreparedExperiment.of(experiment)
    function = setup.objective.gradient if "grad" in name else setup.objective.cost
    assert function(np.ones(setup.shape) * theta)[0] == pytest.approx(entry["value"], rel=1e-11)


@pytest.mark.parametrize("name", WEIGHTS)
def test_published_weights(name, case):
    entry, experiment = case(name, **WEIGHTS[name])
    assert train(experiment).final.weights[0] == pytest.approx(entry["value"], rel=1e-9)


@pytest.mark.parametrize("name", FIGURES)
def test_published_figures(name, case):
    settings, figure = FIGURES[name]
    entry, experiment = case(name, **settings)
    assert figure(train(experiment)) == pytest.approx(entry["value"], rel=1e-9)


@pytest.mark.parametrize("name", OPTIMA)
def test_optima(name, case):
    entry, experiment = case(name, **OPTIMA[name])
    run = train(experiment)
    sums = sigmoid(run.final.scores(experiment.points.x)).sum(axis=0)
    ours = {
        "theta": run.final.weights.squeeze(),
        "cost": run.frames.cost[-1].mean(),
        "correct": run.frames.score[-1] * run.rows,
        "n": run.rows,
        "max_abs_theta": np.abs(run.final.weights).max(),
        "prob_sum_range": [sums.min(), sums.max()],
    }
    assert run.status == "converged"
    for key in ours.keys() & entry.keys():
        np.testing.assert_allclose(ours[key], entry[key], rtol=1e-8, err_msg=key)


def test_descent_diverges_just_above_the_critical_rate(case):
    entry, experiment = case("ex1_optimum", optimizer="gd", iterations=10_000)
    below, above = (
        train(experiment.with_settings(alpha=share * entry["gd_diverges_above_alpha"])) for share in (0.99, 1.01)
    )
    assert (below.status, above.status) == ("converged", "diverged")


@pytest.mark.parametrize("optimizer", ["newton", "normal"])
@pytest.mark.parametrize("name", CERTIFIED)
def test_nist_coefficients_have_seven_digits(name, optimizer, case):
    entry, experiment = case(name, degree=CERTIFIED[name], optimizer=optimizer, scaling="standard")
    run = train(experiment)
    assert run.final.weights[0] == pytest.approx(entry["published"], rel=1e-7, abs=0)
    assert run.status == "converged"


@pytest.mark.parametrize("scaling", ["standard", "none"])
def test_the_lowest_separable_degree(scaling, entries, opened):
    for entry in (entry for entry in entries if entry["id"] == "separability"):
        for degree in range(1, 7):
            expected = "separable" if degree >= entry["lowest_separable_degree"] else "converged"
            assert train(opened(entry["data"], degree=degree, scaling=scaling)).status == expected


def test_hard_case_6_newton_survives_a_saturated_start(opened):
    costs = train(opened("mlia_ch05_testSet.txt")).frames.cost[:, 0]
    assert (costs[0], costs[-1]) == (pytest.approx(5.75, abs=0.01), pytest.approx(0.0931576, abs=1e-7))
    assert (np.diff(costs) <= 1e-15).all()
