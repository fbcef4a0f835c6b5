import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QComboBox, QLineEdit, QScrollBar

from gui.widgets.inputs import Slider


def fields(user):
    return {each.accessibleName() for each in user.page.settings.findChildren(QLineEdit) if each.isVisible()}


def test_raising_the_degree_overfits_and_raising_lambda_cures_it(user):
    verdict = user.stage.verdict
    assert user.settle() and verdict.verdict == "about_right"
    assert user.type("Degree", "8").settle() and verdict.verdict == "overfit"
    assert user.tiles["training"] == "100%"
    assert user.type("Regularisation λ", "1").settle() and verdict.verdict == "about_right"


def test_the_lambda_slider_has_a_true_zero_and_is_one_undo(user):
    slider = user.find(Slider, "Regularisation λ")
    user.drag_pixels(slider, QPointF(20, 8), QPointF(slider.width(), 8))
    assert user.settings.lam == 1000
    assert user.key("Ctrl+Z").settings.lam == 0
    user.type("Regularisation λ", "0,37").drag_pixels(slider, QPointF(90, 8), QPointF(-9, 8))
    assert user.settings.lam == 0
    assert user.key("Ctrl+Z").settings.lam == 0.37


@pytest.mark.parametrize(("text", "words"), [("13", "from 1 to 12"), ("two", "must be a number"), ("2.5", "whole")])
def test_nonsense_gets_a_sentence_and_changes_nothing(user, text, words):
    user.type("Degree", text)
    assert words in user.notice
    assert user.settings.degree == 1
    assert user.find(QLineEdit, "Degree").text() == "1"
    assert user.type("Degree", "2").notice == ""


def test_settings_appear_only_where_they_apply(user):
    assert fields(user) == {"Degree", "Regularisation λ"}
    user.choose("Optimizer", "Stochastic descent")
    assert fields(user) == {"Degree", "Regularisation λ", "Learning rate α", "Batch size"}
    assert {"Held out", "Iteration limit", "Seed"} < fields(user.press("More"))


def test_the_books_digits_through_the_window(user, reference):
    user.choose("Optimizer", "Gradient ascent").type("Learning rate α", "0.001").press("Scale features")
    user.drop(reference / "data" / "mlia_ch05_testSet.txt")
    assert user.snapshot.fit.weights[0] == pytest.approx([4.12414349, 0.48007329, -0.6168482], abs=5e-9)
    assert user.equation.startswith("z = 4.124")
    assert user.tiles["cost J"] == "0.1862"


def test_generators_redraw(user):
    first = user.choose("Data", "Circles").type("Points", "50").points
    assert len(first) == 50
    second = user.press("New draw").points
    assert len(second) == 50
    assert (first.x != second.x).all()
    assert "from 2 to 100,000" in user.type("Points", "1000000").notice


def test_switching_the_task_loses_no_points(user):
    placed = user.click(0, -2.5).points
    user.key("Ctrl+3").press("Regression")
    assert user.cost.isVisible()  # regression has no Sigmoid tab
    curve = user.click(0.5, 1.2).points
    assert user.equation.startswith("y = ")
    assert user.choose("Optimizer", "Normal equation").key("End").status == "Converged in one step."
    assert user.press("Classification").points is placed
    assert user.settings.optimizer == "newton"
    assert user.key("Ctrl+3", "Ctrl+Z").points is curve
    assert user.key("Ctrl+Shift+Z").press("Regression").points is curve


def test_classes_are_added_renamed_and_removed(user):
    user.press("Add class").click(2, -2)
    assert user.points.counts.tolist() == [47, 53, 1]
    assert len(user.snapshot.fit.theta) == 3
    user.key("F2").dialog.findChild(QLineEdit).setText("<b>R&D</b>")
    assert user.answer().points.classes[2] == "<b>R&D</b>"
    chip = user.page.toolbar.chips[2]
    assert (chip.text(), "&lt;b&gt;R&amp;D" in chip.toolTip()) == ("<b>R&&D</b>", True)
    user.press("<b>R&D</b> vs rest")
    assert user.snapshot.shown_fit.classes[1] == 2
    assert user.command("remove_class").points.counts.tolist() == [47, 53]
    for _ in range(9):
        user.press("Add class")
    assert len(user.points.classes) == 10
    assert "at most 10" in user.notice


def test_every_control_has_a_name_and_a_tooltip(launch):
    user = launch("--sample", "blobs3", "--optimizer", "sgd").press("More").key("K")
    for number in range(1, 6):
        for kind in (QAbstractButton, QAbstractSlider, QComboBox, QLineEdit):
            for widget in user.key(f"Ctrl+{number}").page.findChildren(kind):
                if widget.isVisible() and not isinstance(widget, QScrollBar):
                    assert widget.accessibleName() and widget.toolTip(), widget
