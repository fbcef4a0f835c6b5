import enum
import importlib
import pkgutil
import re

import numpy as np
import pytest

import model
from gui.causes import AppCause
from gui.words.equation import all_equations, equation_line, weight_list
from gui.words.numbers import cost_text, every_digit, number, percent, typed_number
from gui.words.status import run_status
from gui.words.templates import templates
from model.data.points import Points
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment
from model.losses import sigmoid
from model.problem import Problem
from model.settings import Settings
from model.theta_parser import parse_model
from model.training.train import train
from model.views.digits import rounded
from tests.model.cases import regress, sample, table


def test_every_cause_has_a_sentence():
    modules = [importlib.import_module(each.name) for each in pkgutil.walk_packages(model.__path__, "model.")]
    kinds = {kind for module in modules for name, kind in vars(module).items() if name.endswith("Cause")}
    assert all(issubclass(kind, enum.Enum) for kind in kinds)
    assert {cause for kind in {*kinds, AppCause} for cause in kind} == set(templates())


@pytest.mark.parametrize("scaling", ["standard", "none"])
@pytest.mark.parametrize(("shift", "degree"), [(0, 1), (0, 8), (1.7e9, 1), (2000, 3), (-1.7e9, 3), (1e20, 2)])
def test_what_is_shown_or_copied_gives_the_canvas_scores(shift, degree, scaling):
    moons = draw_points(default_draw("moons"))
    points = Points.create("classify", moons.x * max(abs(shift) / 1e9, 1) + shift, moons.labels)
    fit = train(Experiment(points, Settings(degree if scaling == "standard" else 1, 0.01, scaling))).final
    z = fit.scores(points.x)
    for latex in (False, True):
        assert parse_model(all_equations(points, fit, latex), points).scores(points.x) == pytest.approx(z, abs=0.001)
    for text in [weight_list(rounded(fit, points), Settings(degree))] + [equation_line(points, fit)] * (degree < 4):
        assert np.abs(sigmoid(parse_model(text, points).scores(points.x)) - sigmoid(z)).max() < 0.01


@pytest.mark.parametrize("line_end", ["\n", " "])
def test_a_copied_equation_names_its_columns_and_can_be_typed_back(line_end):
    experiment = table(0, numeric=2, inputs_off=(2,))
    points, fit = experiment.points, train(experiment).final
    text = all_equations(points, fit, latex=False)
    assert text.splitlines()[1:] == ["# x₁: number 0", "# x₂: colour", "# x₄: size"]
    assert parse_model(text.replace("\n", line_end), points).scores(points.x) == pytest.approx(fit.scores(points.x))
    assert "colour" not in all_equations(points, fit, latex=True)


def test_years_are_centred_on_a_round_number():
    x = np.arange(1990.0, 2021)
    experiment = regress(x, np.polyval([3, 2, 1, 70], (x - 2005) / 8) + 1e-4, degree=3)
    assert equation_line(experiment.points, train(experiment).final) == "u = (x − 2005)/8;  y = 70 + u + 2 u² + 3 u³"


@pytest.mark.parametrize(("name", "degree"), [("testset", 1), ("testset", 8), ("moons", 12), ("houses", 6)])
def test_the_equation_on_screen_has_few_digits(name, degree):
    experiment = sample(name, degree=degree)
    line = equation_line(experiment.points, train(experiment).final)
    assert max(len(digits.replace(".", "").strip("0")) for digits in re.findall(r"\d+\.?\d*", line)) in (4, 5, 6)


def test_a_cost_next_to_nothing_reads_as_zero_unless_all_costs_are_tiny():
    costs = [cost_text(*pair) for pair in ((5.37e-7, 0.69), (0.0, 0.69), (0.002, 0.69), (5.37e-7, 1e-6), (0.03, 1e6))]
    assert costs == ["≈ 0", "0", "0.002", "5.37e−7", "0.03"]


def test_numbers_read_well():
    assert [number(value) for value in (-0.0, 123456.7, -1.5e-7, 2e9, np.inf)] == ["0", "123457", "−1.5e−7", "2e9", "∞"]
    assert [percent(share) for share in (0.954, 0.9999, 1)] == ["95%", "99.9%", "100%"]


def test_a_comma_is_read_only_where_its_meaning_is_plain():
    assert (typed_number("0,001", "lam"), typed_number("1,000", "iterations", whole=True)) == (0.001, 1000)
    with pytest.raises(Problem):
        typed_number("1,000", "lam")


def test_a_run_that_converged_before_its_limit_ended_it_says_when():
    def status(limit):
        settings = Settings(optimizer="gd", lam=1.0, degree=3, iterations=limit)
        experiment = Experiment(draw_points(default_draw("moons")), settings)
        run = train(experiment)
        return run, run_status(experiment, run)[0]

    run, text = status(1000)
    since = int(re.fullmatch(r"Converged: the cost has been at its optimum since iteration (\d+)\.", text)[1])
    excess = run.frames.cost[:, 0] / run.optimum.costs[0] - 1
    assert since < run.iterations == 1000 and excess[since:].max() < 2e-9 and excess[since - 1] > 1e-9
    run, text = status(10_000)
    assert run.iterations < 10_000 and text == f"Converged in {run.iterations:,} iterations."


def test_a_numpy_number_is_written_like_any_other():
    assert every_digit(np.float64(2.0**-50)) == "8.881784197001252e−16"
