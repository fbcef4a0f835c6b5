"""Nothing on the canvas is hidden: not a case, a point on another, or a point beyond the edge."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QComboBox, QSlider

from gui.export.still import Still
from gui.plots.canvas import Canvas
from gui.widgets.key_entry import KeyEntry
from gui.words.scenes import provenance
from model.data.points import Input, Points
from model.views.ties import Ties
from tests.gui.plots.test_projections import near, show
from tests.gui.user import rgb, wait_until
from tests.model.cases import table


def load(user, *arguments, **keywords):
    user.lab.load(Points.create("classify", *arguments, **keywords))
    return user.wait()


def inked(user, x, y, label, reach=16):
    at, colour = user.canvas.frame.pixel(x, y).toPoint(), list(bytes.fromhex(user.canvas.theme.classes[label][1:]))
    patch = user.pixels()[at.y() - reach : at.y() + reach, at.x() - reach : at.x() + reach]
    return (np.abs(patch - colour).max(axis=-1) < 30).sum()


def test_a_typed_case_comes_into_view_with_its_x_and_its_digits(launch, reference):
    user = launch(reference / "courses" / "challenger.csv").command("tab_predict")
    user.tab.form.typed.emit(0, "31")
    assert user.wait().canvas.notes == ["◇ Case: Temperature = 31 → P(Class 1) = 0.9996"]
    assert user.canvas.frame.bounds[0] < 31 and user.command("frame").canvas.frame.bounds[0] < 31
    assert user.canvas.axes().y.title == "h = P(Incident = 1)"
    assert user.press("Clear case").command("frame").canvas.frame.bounds[0] > 45


def test_a_case_from_the_command_line_is_in_view(launch):
    assert launch("--sample", "hours", "--predict", 40).canvas.frame.bounds[1] > 40


def test_points_on_one_spot_make_a_larger_marker_and_hide_no_class(user):
    x = [0, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5, 6]
    load(user, np.column_stack([x, np.square(x) % 5]), [0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1])
    assert inked(user, 1, 1, 0) > 2.5 * inked(user, 0, 0, 0) > 0
    assert inked(user, 2, 4, 0, 20) > 2.5 * inked(user, 0, 0, 0) and inked(user, 2, 4, 1) > 20


def test_one_right_point_among_mistakes_on_its_spot_stays_small(user):
    x = [0, *[1] * 6, 2, 3, 4, 5, 6]
    load(user, np.column_stack([x, np.square(x) % 5]), [0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1]).use_theta("-2.5, 1, 0")
    assert inked(user, 1, 1, 0, 24) == pytest.approx(inked(user, 0, 0, 0), rel=0.35)
    assert inked(user, 1, 1, 1, 24) > 3 * inked(user, 6, 1, 1)


def test_zero_and_minus_zero_are_one_spot():
    assert Ties.among(np.array([[0.0, 1], [-0.0, 1], [0, 1]]), np.array([0, 0, 1])).count.tolist() == [2, 1]
    assert Ties.among(np.array([[0.0, 1], [0, 2]]), np.zeros(2, int)) is None


def test_a_strong_point_on_a_slice_stands_on_the_colour_of_its_prediction(launch):
    user = launch("--sample", "cancer", "--lambda", 1).press("Slice")
    cut, fit, points = user.canvas.projection, user.snapshot.fit, user.points
    places, far = cut.positions(points), cut.far(points)
    under = fit.predict(np.array([cut.row_at(place) for place in places]))
    assert cut.at in map(tuple, points.x) and (under == fit.predict(points.x))[~far].all()
    frame = user.canvas.frame
    gaps = np.array([np.sort(frame.distances(*places.T, frame.pixel(*place)))[1] for place in places])
    for pale in (True, False):
        index = np.argmax(gaps * (far == pale))
        assert near(user, *places[index], user.canvas.theme.classes[points.labels[index]], 0) != pale


def test_scores_that_are_all_large_are_in_view_and_hold_still_during_a_drag(user):
    labels = np.arange(90) % 3
    load(user, np.random.default_rng(0).normal(size=(90, 3)) + 9 * np.eye(3)[labels], labels, "abc")
    bounds, across = user.canvas.frame.bounds, user.canvas.positions(user.points)[:, 0]
    assert np.median(across) > 10 and (across < bounds[1]).mean() > 0.95
    assert user.key("Home").canvas.frame.bounds == bounds
    slider, seen = user.page.settings.controls["lam"].widget.findChild(QSlider), set()
    start, end = (QPointF(share * slider.width(), slider.height() / 2) for share in (0.3, 0.8))
    user.drag_pixels(slider, start, end, lambda: seen.add(user.canvas.frame.bounds))
    assert seen == {bounds}
    wait_until(lambda: user.canvas.frame.bounds[1] == 10, 5)


def test_an_export_gives_the_held_values_and_names_hollow_points(user):
    experiment = table(0, 40)
    plain = show(user, experiment).press("Slice").snapshot
    tested = replace(plain, scene=replace(plain.scene, experiment=experiment.with_test(experiment.points)))
    legends = []
    for each in (plain, tested):
        with Still(each) as still:
            canvas = still.slide.findChild(Canvas)
            legends.append(rgb(still.image())[: canvas.mapTo(still.slide, canvas.rect().topLeft()).y(), :500])
            note = canvas.notes[0]
    assert all(f"{plain.points.input_names[index]} = " in note for index in plain.scene.slice().held)
    assert (legends[1] < 200).sum() > (legends[0] < 200).sum() + 200


def test_the_thresholds_label_keeps_clear_of_a_flat_curve(user):
    load(user, np.repeat([[0.0], [1], [2]], 25, axis=0), np.arange(75) % 25 < 13)
    at = user.canvas.frame.pixel(user.canvas.frame.bounds[0], 0.5).toPoint()
    assert user.pixels()[at.y() + 5 : at.y() + 18, at.x() + 3 : at.x() + 70].max(axis=-1).min() < 150


def test_a_long_name_on_a_slice_keeps_its_end_and_has_a_tooltip(user):
    inputs = [Input(f"a very long name for input {index}") for index in range(3)]
    load(user, np.random.default_rng(0).normal(size=(20, 3)), np.arange(20) % 2, inputs=inputs).press("Slice")
    box = user.find(QComboBox, "Across")
    assert box.shown().currentText.endswith(box.currentText()[-1]) and "…" in box.shown().currentText
    assert box.currentText() in box.toolTip()


def test_a_slide_of_runs_side_by_side_names_their_axes_and_only_the_settings_that_they_share(user):
    x = np.random.default_rng(0).normal(size=(40, 2))
    load(user, x, x[:, 0] > x[::-1, 1], inputs=[Input("hours"), Input("quizzes")])
    user.lab.change_scene(lambda scene: replace(scene, pins=(replace(scene.settings, degree=3),)))
    user.lab.set_view(side_by_side=True)
    with Still(user.settle().snapshot) as still:
        words = [each.accessibleName() for each in still.slide.findChildren(KeyEntry)]
    assert words[-2:] == ["→ x₁: hours", "↑ x₂: quizzes"]
    assert "λ = 0" in (footer := provenance(user.scene, None)) and "degree" not in footer
