"""However narrow the place, what is left of a text is still true."""

import re

import numpy as np
import pytest
from PySide6.QtGui import QFontMetrics

from gui.style.theme import LIGHT
from gui.tabs import maths_sheet, predict_chain
from gui.widgets.text import shortened
from gui.words.equation import equation_line
from gui.words.projection import outcome_name
from gui.words.shortening import brief
from model.data.points import Input, Points
from model.experiment import Experiment
from model.settings import Settings
from model.training.train import train


@pytest.fixture
def metrics(qapp):
    return QFontMetrics(LIGHT.font())


def written_by(module, monkeypatch):
    """Collects what the module's widgets draw."""
    texts = []

    def spy(*arguments, **keywords):
        texts.append(shortened(*arguments, **keywords))
        return texts[-1]

    monkeypatch.setattr(module, "shortened", spy)
    return texts


def test_a_class_keeps_its_value_at_every_width(metrics):
    random = np.random.default_rng(0)
    for length in random.integers(3, 80, 30):
        points = Points.create("classify", target_name="".join(random.choice([*"abcW_ ="], length)))
        for width in range(60, 400, 7):
            text = shortened(outcome_name(points, 0), metrics, width, name=True)
            assert metrics.horizontalAdvance(text) <= width and text.endswith((" = 0", "Class 0"))


@pytest.mark.parametrize(
    "names", [("not_approved_by_the_bank", "approved_by_the_bank"), ("dose_in_week_11", "dose_in_week_12")]
)
def test_names_that_differ_at_either_end_stay_different(metrics, names):
    assert all(len({brief(name, most) for name in names}) == 2 for most in range(4, 30))
    assert all(len({shortened(name, metrics, width, name=True) for name in names}) == 2 for width in range(50, 200))


@pytest.mark.parametrize("text", ["J is 0.04312 above 1,250 at λ = −1.5e−12, so", "代价高出0.04312，共1,250个点"])
def test_no_number_is_cut_in_half(metrics, text):
    numbers = re.compile(r"−?\d(?:[\d.,e−]*\d)?")
    for width in range(20, metrics.horizontalAdvance(text)):
        assert set(numbers.findall(shortened(text, metrics, width))) <= set(numbers.findall(text))


def test_predict_names_the_class_in_a_narrow_tab(user, monkeypatch):
    ages = np.arange(20.0, 60)[:, None]
    user.lab.load(Points.create("classify", ages, ages[:, 0] % 7 + ages[:, 0] > 55, target_name="bought_insurance"))
    chain = user.wait().command("tab_predict").tab.chain
    texts = written_by(predict_chain, monkeypatch)
    for width in (1350, 1100, 900):
        user.window.resize(width, 690)
        user.wait()
        texts.clear()
        chain.grab()
        assert {text[-1] for text in texts if text.startswith(("bou", "Class"))} == {"0", "1"}


def test_the_maths_tab_shows_the_start_of_an_equation_with_a_category(user, monkeypatch):
    random = np.random.default_rng(0)
    x = np.column_stack([random.normal(size=90), np.arange(90) % 3])
    inputs = [Input("spend"), Input("region", ("APAC", "EU = west", "a + b, c"), nominal=True)]
    user.lab.load(Points.create("classify", x, random.random(90) < 0.4, inputs=inputs))
    sheet = user.wait().command("tab_maths").tab.sheet
    texts = written_by(maths_sheet, monkeypatch)
    for width in range(900, 1900, 150):
        user.window.resize(width, 690)
        user.wait()
        sheet.grab()
    equations = {text for text in texts if text.startswith("z")}
    assert len(equations) > 1
    for text in equations:
        assert user.equation.startswith(text.removesuffix(" + …")) and text.count("[") == text.count("]")


@pytest.mark.parametrize("inputs", [1, 2, 7])
@pytest.mark.parametrize("seed", range(4))
def test_the_intercept_of_mirrored_classes_is_not_written_as_rounding_error(inputs, seed):
    x = np.random.default_rng(seed).normal(0.3, size=(60, inputs))
    points = Points.create("classify", np.vstack([x, -x]), np.arange(120) < 60)
    fit = train(Experiment(points, Settings(start="zeros"))).final
    assert "e−1" not in equation_line(points, fit) and "x" in equation_line(points, fit)
