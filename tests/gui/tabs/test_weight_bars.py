"""Shrinking shows as shrinking, in the bars and in the list."""

import re

import numpy as np
import pytest
from PySide6.QtTest import QTest
from sklearn.linear_model import LogisticRegression

from tests.gui.slides import painted_texts
from tests.gui.user import LEFT, PLAIN
from tests.model.cases import sample

BLUE, GREY = [0, 0x72, 0xB2], [0x5C, 0x66, 0x75]


def spot(user, index, weight):
    bars = user.tab.bars
    frame = next(each for each in bars.columns if each.bounds[3] < index < each.bounds[2])
    return frame.pixel(bars.bar_axis.scale.place(weight), index).toPoint()


def bar_colour(user, index, weight):
    at = spot(user, index, weight)
    return user.pixels(user.tab.bars)[at.y(), at.x()].tolist()


def click_bar(user, index):
    QTest.mouseClick(user.tab.bars.viewport(), LEFT, PLAIN, spot(user, index, 0))
    return user.wait()


def blue_area(user, widget):
    return (user.pixels(widget) == BLUE).all(axis=-1).sum()


@pytest.mark.parametrize(("name", "degree"), [("testset", 1), ("ring", 8), ("sine", 9)])
def test_the_axis_holds_while_the_bars_shrink(opened, name, degree):
    user = opened(sample(name, degree=degree), "weights", scaled_bars=True)
    bars, scale, areas = user.tab.bars, user.tab.bars.bar_axis.scale, []
    for lam in (0.0, 0.5, 10.0, 130.0):
        user.lab.set(lam=lam)
        assert user.wait().tab.bars.bar_axis.scale == scale
        areas.append(blue_area(user, bars))
    assert areas == sorted(areas, reverse=True) and areas[0] > 8 * areas[-1]


def test_the_bars_keep_their_units_when_the_equation_changes_its_form(opened):
    user = opened(sample("sine", degree=9), "weights")
    scale, forms = user.tab.bars.bar_axis.scale, set()
    for lam in (0.0, 0.01, 1.0, 130.0, 1e4):
        user.lab.set(lam=lam)
        assert user.wait().tab.bars.bar_axis.scale == scale
        forms.add("u" in user.equation)
    assert forms == {True, False}


def test_a_scene_opened_at_a_large_lambda_looks_as_if_it_were_dragged_there(opened):
    dragged = opened(sample("ring", degree=6), "weights")
    dragged.lab.set(lam=130.0)
    picture = dragged.settle().pixels(dragged.tab.bars)
    user = opened(sample("ring", degree=6, lam=130), "weights")
    assert np.array_equal(user.pixels(user.tab.bars), picture)


def test_the_pale_bars_are_the_fit_without_a_penalty(opened):
    user = opened(sample("testset", lam=30), "weights")
    free = LogisticRegression(C=1e12, tol=1e-10, max_iter=1000).fit(user.points.x, user.points.labels).coef_[0]
    assert user.tab.bars.bar_axis.unpenalised[1:] == pytest.approx(free, rel=1e-3)
    red, _, blue = bar_colour(user, 2, 0.8 * free[1])
    assert 180 < red < blue and bar_colour(user, 2, 1.3 * free[1]) == [255] * 3
    assert "λ = 0" in user.tab.units.text


def test_zeros_are_counted_and_have_no_bar(opened):
    user = opened(sample("ring", degree=3, lam=2, penalty="l1"), "weights")
    theta, pixels = user.snapshot.fit.theta[0], user.pixels(user.tab.bars)
    assert user.tab.split.text.startswith(f"{np.count_nonzero(theta)} of 10 terms left") and not theta.all()
    for index in range(1, 10):
        at = spot(user, index, 0)
        assert (pixels[at.y(), at.x() - 3 : at.x() + 4] == BLUE).all(axis=-1).any() == bool(theta[index])


def test_terms_that_are_not_penalised_are_grey(opened):
    user = opened(sample("sine", degree=4, lam=0.01, penalised=((3,), (4,))), "weights")
    weights = user.snapshot.fit.weights[0]
    assert [bar_colour(user, index, weights[index] / 2) for index in (1, 2, 3)] == [GREY, GREY, BLUE]


def test_at_degree_8_every_name_has_a_line_of_its_own(opened):
    user = opened(sample("ring", degree=8, lam=1), "weights")
    bars = user.tab.bars
    bars.setFixedSize(400, 320)
    user.wait()
    assert bars.scroll_bar.maximum() == 0
    assert spot(user, 2, 0).y() - spot(user, 1, 0).y() >= bars.fontMetrics().height()
    assert click_bar(user, 44).settings.terms_off == ((0, 8),)


def test_the_list_holds_its_axis_too(opened):
    user = opened(sample("cancer", lam=1, penalty="l1"), "weights")
    listed, scale = user.tab.list, user.tab.list.bar_axis.scale
    before = blue_area(user, listed.viewport())
    user.lab.set(lam=130.0)
    assert user.wait().tab.list.bar_axis.scale == scale
    assert blue_area(user, listed.viewport()) < 0.6 * before
    assert f"{np.count_nonzero(user.snapshot.fit.theta)} of 31 terms left" in user.tab.split.text


def test_the_note_gives_the_length_of_the_pale_bars_too(launch):
    user = launch("--sample", "moons", "--degree", "6", "--lambda", "1", "--scaling", "none")
    user.lab.show_tab("weights")
    user.settle()
    (pale,) = map(float, re.findall(r"the longest is ([\d.e]+)\.", user.tab.units.text))
    solid = abs(user.snapshot.fit.weights).max()
    assert pale == pytest.approx(abs(user.tab.bars.bar_axis.unpenalised).max(), rel=0.05) and pale > 10 * solid


def test_the_box_has_the_numbers_of_the_bars_and_the_note_says_what_u_is(opened):
    user = opened(sample("sine", degree=9, lam=130), "weights").settle()
    assert "u" not in user.equation and "Here u = (x − " in user.tab.units.text
    typed, z = user.tab.theta.text(), user.snapshot.fit.scores(user.points.x)
    weights = [float(each) for each in typed.split(";")[0].replace("−", "-").split(",")]
    assert weights == pytest.approx(user.tab.bars.shown.theta[0], rel=1e-3)
    user.type("θ", typed + " ")
    assert user.settings.start == "typed" and user.snapshot.fit.scores(user.points.x) == pytest.approx(z, abs=0.01)


@pytest.mark.parametrize("degree", [6, 8])
def test_a_slide_shows_how_long_its_compressed_bars_are(opened, degree):
    user = opened(sample("ring", degree=degree), "canvas", beside="weights")
    user.present(1366, 768).settle()
    bars = user.stage.beside.tab.bars
    texts = [text.replace("−", "-") for _, text, *_ in painted_texts(bars)]
    labelled = max(abs(float(text)) for text in texts if re.fullmatch(r"-?[\d.]+(e-?\d+)?", text))
    assert bars.bar_axis.scale.unit is not None and labelled >= abs(bars.shown.theta).max() / 100
    assert user.stage.beside.tab.units.text.startswith("Long bars are compressed")


@pytest.mark.parametrize("size", [(1024, 768), (1366, 768), (1920, 1080)])
def test_a_slide_explains_both_the_compressed_axis_and_the_pale_bars(opened, size):
    user = opened(sample("moons", degree=6, lam=0.1), "canvas", beside="weights")
    note = user.present(*size).settle().stage.beside.tab.units.text
    assert note.startswith("Long bars are compressed") and "Pale bars" in note
