import enum
import importlib
import pkgutil

import numpy as np
import pytest

import model
from gui.causes import AppCause
from gui.words.equation import equation
from gui.words.numbers import number, percent, typed_number
from gui.words.templates import templates
from model.data.points import Points
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment
from model.problem import Problem
from model.settings import Settings
from model.training.train import train
from model.typed import parse_weights


def test_every_cause_has_a_sentence():
    modules = [importlib.import_module(each.name) for each in pkgutil.walk_packages(model.__path__, "model.")]
    kinds = {kind for module in modules for name, kind in vars(module).items() if name.endswith("Cause")}
    assert all(issubclass(kind, enum.Enum) for kind in kinds)
    assert {cause for kind in {*kinds, AppCause} for cause in kind} == set(templates())


@pytest.mark.parametrize(("shift", "degree"), [(0, 1), (0, 8), (1.7e9, 1), (2000, 3)])
def test_the_printed_equation_gives_the_canvas_scores(shift, degree):
    moons = draw_points(default_draw("moons"))
    points = Points.create("classify", moons.xy + shift, moons.labels)
    fit = train(Experiment(points, Settings(degree, lam=0.01))).final
    printed = parse_weights(equation(fit, 0, points.extent), inputs=2)
    z = sum(weight * points.xy[:, 0] ** a * points.xy[:, 1] ** b for (a, b), weight in printed.items())
    assert np.abs(z - fit.scores(points.xy)[0]).max() < 0.01


def test_numbers_read_well():
    assert [number(value) for value in (-0.0, 123456.7, -1.5e-7, 2e9, np.inf)] == ["0", "123457", "−1.5e−7", "2e9", "∞"]
    assert [percent(share) for share in (0.954, 0.9999, 1)] == ["95%", "99.9%", "100%"]


def test_a_comma_is_read_only_where_its_meaning_is_plain():
    assert (typed_number("0,001", "lam"), typed_number("1,000", "iterations", whole=True)) == (0.001, 1000)
    with pytest.raises(Problem):
        typed_number("1,000", "lam")
