"""Softmax in the window: each view shows the one model of all the classes, or says why it cannot."""

import numpy as np
import pytest
from PySide6.QtWidgets import QComboBox, QWidget
from scipy.special import log_softmax, softmax

from gui.tabs.landscape_plots import LANDSCAPE
from gui.tabs.tab import tabs_for
from gui.widgets.text import Paragraph, Text
from model.training.setup import PreparedExperiment
from model.views.bounds import padded
from model.views.field import boundary, field
from model.views.fit_slice import FitSlice
from model.views.landscape import gradient_in
from model.views.worked_step import worked_step


@pytest.fixture
def user(launch):
    return launch("--sample", "iris", "--lambda", 1).choose("Classes", "Softmax").key("End")


def words(user):
    shown = [each for each in user.window.findChildren(QWidget) if each.isVisible()]
    texts = [each.text for each in shown if isinstance(each, Text | Paragraph)]
    return " ".join(texts + [each.accessibleName() for each in shown])


def probabilities(fit, x):
    return softmax(np.column_stack([np.ones(len(x)), x]) @ fit.weights.T, axis=1)


def test_the_setting_appears_with_a_third_class(launch):
    user = launch("--sample", "moons")
    assert not [each for each in user.window.findChildren(QComboBox) if each.accessibleName() == "Classes"]
    assert user.choose("Data", "Three blobs").find(QComboBox, "Classes").currentText() == "One-vs-rest"


def test_no_tab_speaks_of_the_rest_and_one_class_leaves_the_scores_alone(user):
    tiles = user.settle().tiles
    assert user.key("O", "O").settle().tiles == tiles
    for name in tabs_for(user.scene):
        user.lab.show_tab(name)
        assert "vs rest" not in words(user.settle())
    user.lab.show_tab("sigmoid")
    assert "no threshold" in words(user.wait())


def test_a_class_is_shaded_by_its_probability(user):
    colours = [user.key("O").colour_at(4.2, 0.4).astype(int) for _ in range(3)]
    h = probabilities(user.snapshot.fit, [[4.2, 0.4]])[0]
    assert h[1] > 0.5 > max(h[0], h[2])
    assert np.abs(colours[1] - colours[0]).sum() > 30 and np.abs(colours[1] - colours[2]).sum() > 30
    assert user.equation.startswith("z = ")


@pytest.mark.parametrize("row", [None, 0, 1, 2])
def test_contours_and_curves_are_of_the_probabilities(user, row):
    fit = user.snapshot.fit
    bounds = (*padded(user.points.x[:, 0], 0.1), *padded(user.points.x[:, 1], 0.1))
    line = field(FitSlice(fit, (0, 1), (0.0, 0.0), row=row), bounds, 300, 300, contours=True).contours[0.7]
    h = probabilities(fit, line[np.isfinite(line[:, 0])])
    assert (h.max(axis=1) if row is None else h[:, row]) == pytest.approx(0.7, abs=0.005)
    if row is not None:
        x, up = boundary(FitSlice(fit, (0,), (0.0, 1.2), row=row), bounds, 20, 20).T
        assert up == pytest.approx(probabilities(fit, np.column_stack([x, np.full(len(x), 1.2)]))[:, row])


def test_predict_and_the_step_show_the_probabilities(user):
    user.lab.show_tab("predict")
    user.wait().click(4.9, 1.0)
    h = probabilities(user.snapshot.fit, [user.scene.view.case])[0]
    assert [bar.h for bar in user.tab.chain.bars] == pytest.approx(h)
    run = user.snapshot.run
    step = worked_step(user.snapshot.trained, run, 3, 1)
    assert step.h == pytest.approx(probabilities(run.fit_at(2), user.points.x)[:, 1])
    assert step.h == pytest.approx(np.exp(step.z) / step.total)
    assert step.gradient == pytest.approx((step.error @ step.terms + step.before * [0, 1, 1]) / 150)


def test_the_landscape_is_a_slice_of_the_whole_cost(user):
    user.key("O", "O").lab.show_tab("landscape")
    cut, surface = user.settle().snapshot.answer(LANDSCAPE).subject, user.snapshot.answer(LANDSCAPE).value
    X = PreparedExperiment.of(user.scene.experiment).objective.X
    theta = user.snapshot.run.final.theta.copy()
    assert surface.lowest == pytest.approx(user.snapshot.run.frames.cost[-1, 0], rel=0.01)

    def cost(*weights):
        theta[1, list(cut.pair)] = weights
        own = log_softmax(X @ theta.T, axis=1)[np.arange(150), user.points.labels]
        return -own.mean() + np.square(theta[:, 1:]).sum() / 300

    assert surface.highest == pytest.approx(max(cost(x, y) for x in cut.bounds[:2] for y in cut.bounds[2:]))
    slopes = [(cost(1 + 1e-6, 2) - cost(1, 2)) / 1e-6, (cost(1, 2 + 1e-6) - cost(1, 2)) / 1e-6]
    assert gradient_in(cut, theta[1]) == pytest.approx(slopes, rel=1e-4)


def test_it_is_pinned_beside_one_against_the_rest(user):
    user.key("K").choose("Classes", "One-vs-rest").key("End")
    assert [chip.accessibleName() for chip in user.page.canvas_panel.legend.items] == ["Softmax", "now: One-vs-rest"]

    def pin_pixels():
        return [(user.pixels(plot) == [0x8E, 0x44, 0xAD]).all(axis=-1).sum() for plot in (user.canvas, user.cost)]

    assert min(pin_pixels()) > 20
    user.key("O")  # softmax has no classifier to compare with this one
    assert pin_pixels() == [0, 0]


def test_by_hand_there_is_no_line_to_drag_and_a_typed_theta_has_its_cost(user):
    user.key("G").pixels()
    assert user.canvas.hand_line() is None and "no line of its own" in " ".join(user.canvas.notes)
    user.lab.show_tab("weights")
    user.wait().type("θ", "9, -2, -1")
    fit = user.snapshot.fit
    assert fit.weights[0] == pytest.approx([9, -2, -1])
    own = probabilities(fit, user.points.x)[np.arange(150), user.points.labels]
    cost = -np.log(own).mean() + np.square(fit.theta[:, 1:]).sum() / 300
    assert float(user.tiles["cost J"]) == pytest.approx(cost, rel=2e-3)


def test_a_model_that_is_too_large_offers_one_against_the_rest(launch, tmp_path):
    rows = np.column_stack([np.random.default_rng(0).normal(size=(90, 25)), np.arange(90) % 3])
    np.savetxt(path := tmp_path / "wide.csv", rows, "%.3g", ",")
    user = launch(path, "--y", 26, "--degree", 2, "--lambda", 1, "--multiclass", "softmax")
    assert "133 terms, not 351" in user.status
    assert user.press("Use one-vs-rest").key("End").status.startswith("Converged")
