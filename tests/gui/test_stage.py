"""Which tab is large, presenting, and going through a lesson."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QDialogButtonBox, QSlider

from gui.export.still import prepared
from gui.plots.plot import Plot
from gui.state.course import start_lesson
from gui.tabs.tab import tabs_for
from gui.widgets.text import Paragraph
from model.data.samples import default_draw, draw_points
from model.jobs import finish
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.storage import load, save
from resources import lessons
from tests.gui.slides import painted_texts
from tests.gui.user import LEFT, rgb, wait_until

MOONS = Scene.of(draw_points(default_draw("moons")))


def area(widget):
    return widget.width() * widget.height()


def plots(widget):
    return [plot for plot in widget.findChildren(Plot) if plot.isVisible()]


def test_the_first_screen_has_the_points_the_cost_curve_and_two_scores(user):
    assert plots(user.settle().page) in ([user.canvas, user.cost], [user.cost, user.canvas])
    assert [(tile.value, tile.caption) for tile in user.stage.readouts.tiles] == [
        ("95%", "right on the training points"),
        ("94%", "right in cross-validation"),
    ]


def test_one_click_makes_any_tab_large_and_the_points_stay_in_sight(user):
    for name in tabs_for(user.scene)[1:]:
        entry = user.page.tab_list.entries[name]
        QTest.mouseMove(user.window.windowHandle(), entry.mapTo(user.window, entry.rect().center()))
        user.wait().press(entry.enlarge.accessibleName())
        assert user.canvas.isVisible() and area(user.stage.tab(name)) > 1.5 * area(user.page.canvas_panel)
    assert area(user.key("W").page.canvas_panel) > 1.5 * area(user.tab)


def test_a_second_click_closes_a_tab_and_the_columns_can_be_dragged(user):
    assert not user.press("Cost").cost.isVisible() and "cost J" in user.tiles
    handle, before = user.stage.handle(1), user.canvas.width()
    QTest.mousePress(handle, LEFT, pos=QPoint(3, 50))
    QTest.mouseMove(handle, QPoint(-117, 50))
    QTest.mouseRelease(handle, LEFT)
    assert user.wait().canvas.width() == pytest.approx(before - 120, abs=5)


def test_what_is_large_in_the_editor_is_large_when_presented_and_exported(user):
    user.press("Fit").press("Enlarge Fit").present().settle()
    assert area(user.tab.map) > 0.45 * area(user.window)
    with finish(prepared(user.scene)) as still:
        dark = (rgb(still.image()) == [68, 1, 84]).all(axis=-1)  # the dark end of the map's colours
        assert dark[:, :640].mean() > 0.1 and not dark[:, 680:].any()
        assert not any(button.isVisible() for button in still.slide.findChildren(QAbstractButton))


def test_controls_come_out_only_for_the_pointer_or_a_scene_that_asks(user):
    def sliders():
        return [each.accessibleName() for each in user.page.findChildren(QSlider) if each.isVisible()]

    def point_at(y):
        QTest.mouseMove(user.window.windowHandle(), QPoint(600, y))
        user.wait()

    assert user.present() and sliders() == []
    where = user.canvas.geometry()
    for y in (400, 715):
        point_at(y)
    assert sorted(sliders()) == ["Degree", "Regularisation λ", "Timeline"] and user.canvas.geometry() == where
    point_at(200)
    assert sliders() == []
    assert user.command("control_lam") and sliders() == ["Regularisation λ"]


def test_an_author_sets_reveals_and_the_clicker_goes_through_them_both_ways(user, tmp_path):
    def seen():
        return user.scene.title, user.snapshot.run is not None, user.snapshot.verdict is not None, question.text

    dialog = user.key("Ctrl+Shift+N").dialog
    for field, text in ((dialog.title, "One"), (dialog.prompt, "Where?"), (dialog.answer, "There.")):
        field.setText(text)
    user.choose("Add a reveal", "the model").choose("Add a reveal", "the verdict").answer()
    user.key("PgDown", "PgDown").add_scene("Two").window.saver.save_to(tmp_path / "mine.logit")
    assert user.wait() and load(tmp_path / "mine.logit").scenes[0].view.hidden == ("model", "verdict")
    question = user.present().settle().page.slide.question
    steps = [("One", False, False, "Where?"), ("One", True, False, "Where?"), ("One", True, True, "There.")]
    for step in steps[::-1]:
        assert user.key("PgUp").settle() and seen() == step
    for step in [*steps[1:], ("Two", True, True, "")]:
        assert user.key("PgDown").settle() and seen() == step
        assert not user.lab.session.document.differs and not user.lab.session.modified


def test_the_clicker_goes_on_into_the_next_lesson_and_back(user):
    first, second, *_, last = lessons().values()
    start_lesson(user.lab, 0)
    user.lab.go_to(len(load(first).scenes) - 1, revealed=True)
    assert user.wait().key("PgDown").scene.title == load(second).scenes[0].title
    assert user.key("PgUp").scene.title == load(first).scenes[-1].title
    start_lesson(user.lab, len(lessons()) - 1)
    user.lab.go_to(len(load(last).scenes) - 1, revealed=True)
    assert user.wait().key("PgDown").notice.startswith("This is the end of the course. Practice")


def test_the_overview_shows_every_scene_and_goes_to_one(launch, tmp_path):
    scenes = [replace(MOONS, title="<b>Plain</b>"), replace(MOONS, title="Secret", steps=(Step(show=("model",)),))]
    save(Document.of(scenes), tmp_path / "two.logit")
    user = launch(tmp_path / "two.logit")
    dialog = user.key("Ctrl+G").dialog
    wait_until(lambda: not dialog.timer.isActive())
    items = [dialog.list.item(row) for row in range(dialog.list.count())]
    assert [each.text for each in dialog.findChildren(Paragraph)] == ["1. <b>Plain</b>", "2. Secret"]
    shaded = [np.mean(np.ptp(rgb(each.pixmap().toImage()), axis=-1) > 40) for each in dialog.pictures]
    assert shaded[0] > 0.25 > 0.12 > shaded[1] > 0
    QTest.mouseClick(dialog.list.viewport(), LEFT, pos=dialog.list.visualItemRect(items[1]).center())
    assert user.wait().dialog is dialog  # or a click on its button would land on the canvas
    assert user.answer().scene.title == "Secret" and user.dialog is None


def test_the_overview_typesets_the_maths_in_a_title(launch, tmp_path):
    save(Document.of([replace(MOONS, title=r"What is $\theta_0$?"), MOONS]), tmp_path / "two.logit")
    painted = [text for _, text, *_ in painted_texts(launch(tmp_path / "two.logit").key("Ctrl+G").dialog)]
    assert "a line of words" in painted and not any("$" in text for text in painted)


def test_a_scene_of_only_text_and_formulas(user):
    dialog = user.key("Ctrl+Shift+N").dialog
    dialog.caption.setPlainText(r"<b>Plain</b> $x^2$")
    dialog.formulas.setPlainText("x+" * 5000)
    assert "too long" in dialog.trouble.text()
    assert not dialog.buttons.button(QDialogButtonBox.StandardButton.Ok).isEnabled()
    dialog.formulas.setPlainText("h = \\frac{1}{1 + e^{-z}}\n\\nosuchcommand{x}")
    QTest.keyClick(dialog.only_text, Qt.Key.Key_Space)
    text = user.answer().present().stage.large.tab
    assert plots(user.page) == [] and not any(box.isVisible() for box in user.page.findChildren(QComboBox))
    assert text.caption.text == r"<b>Plain</b> $x^2$"
    good, broken = text.formulas.items
    assert not good.note and good.height() > 60 and (user.pixels(good) < 100).any()
    assert "nosuchcommand" in broken.note


def test_an_answer_about_the_end_of_a_run_waits_for_that_end(launch, tmp_path):
    first = replace(MOONS, title="One", prompt="Will it?", answer="Yes.", steps=(Step(show=("outcome",)),))
    save(Document.of([first, replace(MOONS, title="Two")]), tmp_path / "two.logit")
    user = launch(tmp_path / "two.logit").present()
    user.lab.timeline.set_speed(0.1)
    assert user.key("PgDown").lab.timeline.position is not None and user.page.slide.question.text == "Will it?"
    assert user.key("PgDown").page.slide.question.text == "Yes." and user.snapshot.iteration == user.snapshot.length
    assert user.key("PgDown").scene.title == "Two"


def test_an_answer_says_when_the_points_are_no_longer_those_that_it_speaks_of(launch):
    user = launch(list(lessons().values())[5], "--scene", 2).present()
    while not user.scene.answered:
        user.key("PgDown").settle()
    question, answer = user.page.slide.question, user.scene.answer
    assert question.text == answer
    user.key("D").click(0.5, 0.1)
    assert question.text == f"Before your changes: {answer}"
    assert user.key("Ctrl+Z").page.slide.question.text == answer
