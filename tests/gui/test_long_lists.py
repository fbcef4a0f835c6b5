"""A slide shows every row of a list, or says how many it leaves out."""

import re
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QScrollBar

from gui.export.still import THEME, prepared
from model.data.points import Input, Points
from model.jobs import finish
from model.scenes.scene import Scene
from model.settings import Settings
from tests.gui.slides import faults, painted_texts
from tests.gui.test_own_lecture import show
from tests.gui.test_scene_form import previewed

pytestmark = pytest.mark.usefixtures("qapp")


def lecture(count, settings=None, **view):
    random = np.random.default_rng(0)
    x = random.normal(size=(400, count))
    labels = (x[:, 0] + random.logistic(size=400) > 0).astype(int)
    points = Points.create("classify", x, labels, ["no", "yes"], inputs=[Input(f"input {n}") for n in range(count)])
    scene = Scene.of(points, settings).with_view(**{"beside": "weights", "readouts": ("training", "unseen")} | view)
    return replace(scene, title="Odds", caption="One more unit multiplies the odds by this much.", prompt="Which?")


def words_of(slide):
    assert not any(bar.isVisible() for bar in slide.findChildren(QScrollBar))
    return [text for _, text, *_ in painted_texts(slide)]


def test_nine_odds_ratios_fit_beside_the_canvas(user):
    slide = show(user.present(1366, 768), lecture(9, intervals="odds")).settle().page.slide
    assert {f"input {n}" for n in range(9)} <= {*words_of(slide)}
    assert faults(slide, user.window.theme.scale) == []


@pytest.mark.parametrize(("view", "rows"), [({"intervals": "odds"}, 30), ({}, 31)])
def test_the_rows_that_are_shown_and_counted_add_up(view, rows):
    with finish(prepared(lecture(30, **view))) as still:
        words = words_of(still.slide)
        shown = sum(text.startswith("input ") for text in words) + rows - 30  # the list has the intercept too
        assert f"and {rows - shown} more" in words and faults(still.slide, THEME.scale) == []


@pytest.mark.parametrize("tab", ["weights", "step"])
def test_bars_and_worked_steps_count_their_rest_too(tab):
    with finish(prepared(lecture(2, Settings(degree=10, lam=1), beside=tab))) as still:
        assert any(text.endswith(" more") for text in words_of(still.slide))
        assert faults(still.slide, THEME.scale) == []


@pytest.mark.parametrize("exported", [False, True])
def test_predict_counts_the_inputs_that_a_slide_shows(user, exported):
    scene = lecture(30, beside="predict")
    with finish(prepared(scene)) as still:
        slide = still.slide if exported else show(user.present(1366, 768), scene).settle().page.slide
        words = words_of(slide)
        form = slide.stage.beside.tab.form
        shown = sum(form.viewport().rect().contains(field.geometry()) for field in form.fields)
        assert 6 <= shown < 30 and any(re.search(rf"\b{shown} (of|/) 30", text) for text in words)
        assert slide.stage.beside.rows_left_out() == 30 - shown


def test_a_worked_step_names_the_columns_that_a_slide_leaves_out():
    with finish(prepared(lecture(4, beside="step"))) as still:
        tab = still.slide.stage.beside.tab
        shown = [each.heading for each in tab.points.columns]
        first = next(name for name in ("x₁", "x₂", "x₃", "x₄") if name not in shown)
        assert sum(text.startswith(f"Columns left out: {first}") for text in words_of(still.slide)) == 1
        assert faults(still.slide, THEME.scale) == []
    with finish(prepared(lecture(2, large="step", beside=None))) as still:
        assert not any("left out" in text for text in words_of(still.slide))


def test_the_form_warns_of_lost_rows(user):
    remark = previewed(show(user, lecture(30, intervals="odds")).key("Ctrl+Shift+E").dialog)[1]
    assert remark.startswith("No room for: ") and "of the rows in the Weights tab" in remark.split(".")[0]
