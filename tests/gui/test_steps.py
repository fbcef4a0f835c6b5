"""Steps and marks in the window: recording them, going through them, and seeing them."""

import random
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from gui.export.still import prepared
from gui.panels.mark_placer import MarkPlacer
from gui.state import transition
from model.data.samples import default_draw, draw_points
from model.jobs import finish
from model.scenes.blending import blended
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.scenes.storage import DraftOrigin, decode, encode, load, save
from model.scenes.view import Mark
from tests.gui.user import LEFT, PLAIN, rgb

MOONS = replace(Scene.of(draw_points(default_draw("moons"))), title="Moons", caption="At first.", answer="So.")


@pytest.fixture
def opened(launch, tmp_path):
    def opened(*steps, scene=MOONS):
        save(Document.of([scene.with_steps(steps), replace(MOONS, title="Two")]), tmp_path / "steps.logit")
        return launch(tmp_path / "steps.logit")

    return opened


@pytest.fixture
def clock(monkeypatch):
    """The seconds that a transition sees, which pass only when a test says so."""
    now = [0.0]
    monkeypatch.setattr(transition, "perf_counter", lambda: now[0])
    return now


def yellow(pixels):
    return (np.abs(pixels - [255, 217, 46]) < 12).all(axis=-1)


def place_mark(user, widget, start, by=None, text=""):
    placer = user.key("Shift+M").window.findChild(MarkPlacer)
    at = QPointF(placer.mapFromGlobal(widget.mapToGlobal(start)))
    if by is None:
        QTest.mouseClick(placer, LEFT, PLAIN, at.toPoint())
    else:
        user.drag_pixels(placer, at, at + by)
    if placer.isVisible():
        QTest.keyClicks(placer.field, text)
        QTest.keyClick(placer.field, Qt.Key.Key_Return)
    return user.wait()


def test_an_author_changes_the_picture_and_presses_one_button(user, tmp_path):
    user.add_scene("Mine", "At first.").type("Regularisation λ", "30").press("Add step")
    assert "λ = 30" in user.notice and not user.lab.session.document.differs
    user.page.setFocus()
    user.key("C").press("Add step").key("Ctrl+Shift+E")
    QTest.keyClicks(user.find(QLineEdit, "Sentence of step 2"), "Now contours.")
    assert user.answer().page.caption.caption.text == "Now contours."
    assert user.key("PgUp", "PgUp").settle().page.caption.caption.text == "At first."
    assert (user.snapshot.trained.settings.lam, user.scene.view.contours) == (0, False)
    user.key("Ctrl+Shift+E").press("Move step 2 up").press("Remove step 2").answer()
    user.window.saver.save_to(tmp_path / "mine.logit")
    assert user.wait() and load(tmp_path / "mine.logit").scene.steps == (
        Step.of(view={"contours": True}, says="Now contours."),
    )


def test_undo_takes_back_a_new_step_and_leaves_the_change_on_screen(user):
    user.add_scene("Mine").type("Degree", "3").press("Add step").command("undo")
    assert (user.scene.steps, user.settings.degree, user.lab.session.document.differs) == ((), 3, True)
    assert user.command("redo").scene.step == 1 and not user.lab.session.document.differs


def test_undo_takes_back_an_edit_and_not_the_steps_after_it(opened):
    user = opened(Step.of({"lam": 1.0}, {"contours": True}))
    user.type("Degree", "3").command("next").command("undo")
    assert (user.settings.degree, user.settings.lam, user.scene.view.contours) == (1, 1, True)
    assert not user.lab.session.document.differs


def test_a_number_is_played_with_a_true_fit_at_each_frame_and_the_answer_waits(opened, clock):
    user = opened(Step.of({"lam": 100.0, "threshold": 0.9})).present().key("PgDown")
    seen = []
    for clock[0] in (0.2, 0.35, 0.5, 0.99):
        QTest.qWait(40)
        trained = user.wait().snapshot.trained.settings
        seen.append((trained.lam, trained.threshold, np.abs(user.snapshot.fit.theta[0, 1:]).sum()))
        assert user.page.slide.question.text == ("So." if clock[0] == 0.99 else "")
    lam, threshold, size = np.transpose(seen)
    assert (np.diff(lam) > 0).all() and (np.diff(threshold) > 0).all() and (np.diff(size) < 0).all()
    assert (lam[-1], threshold[-1]) == (100, 0.9) and user.lab.timeline.transition.running is False
    assert not (user.lab.session.document.differs or user.lab.session.current.unsaved or user.lab.session.can_undo)


def test_a_second_press_or_an_edit_never_leaves_a_number_half_way(opened, clock):
    user = opened(Step.of({"lam": 100.0}), Step.of(view={"contours": True})).key("PgDown")
    clock[0] += 0.3
    QTest.qWait(40)
    user.key("PgDown")
    clock[0] += 1
    assert user.settle().snapshot.trained.settings.lam == 100
    user.key("PgUp", "PgUp").type("Degree", "2")
    assert user.settle().snapshot.trained.settings == replace(MOONS.settings, degree=2)


def test_the_playhead_moves_between_two_iterations(opened, clock):
    user = opened(Step.of(view={"playhead": 2}), scene=MOONS.with_view(playhead=1)).key("PgDown")
    clock[0] = 0.35
    QTest.qWait(40)
    assert user.wait().snapshot.position == pytest.approx(1.5)
    clock[0] = 1
    assert user.settle().snapshot.position == 2


def test_blended_settings_stay_between_their_ends():
    rng = random.Random(1)
    choices = {"lam": [0.0, 1e-9, 3.0, 1e15], "alpha": [None, 1e-300, 0.1], "iterations": [None, 0, 1, 10**6]}
    for _ in range(200):
        ends = [{name: rng.choice(values) for name, values in choices.items()} for _ in range(2)]
        old, new = (MOONS.with_experiment(MOONS.experiment.with_settings(**each)) for each in ends)
        between = blended(old, new, rng.random()).settings
        for name in choices:
            pair, value = [each[name] for each in ends], getattr(between, name)
            assert value == pair[1] if None in pair else min(pair) <= value <= max(pair)


def test_keys_in_a_field_of_a_slide_take_no_step(opened):
    user = opened(*[Step(says=str(number)) for number in range(5)]).present().press("Controls")
    user.find(QLineEdit, "Degree").setFocus(Qt.FocusReason.MouseFocusReason)
    user.key("Up", "Down", "Left", "Right").type("Degree", "4")
    assert (user.settings.degree, user.scene.step) == (4, 0)
    assert user.key("Return").scene.step == 1


def test_clickers_that_send_arrows_or_enter_go_through_the_steps(opened):
    user = opened(*[Step(says=str(number)) for number in range(5)]).present()
    assert user.key("Right", "Down", "Return", "Enter").scene.step == 4
    assert user.key("Left", "Up").scene.step == 2
    end = user.snapshot.iteration
    assert user.key(",", ",", ".").snapshot.iteration == end - 1
    user.key("Esc").activate()
    assert user.key("Left").snapshot.iteration == end - 2 and user.scene.step == 2


def test_page_down_reveals_what_the_user_has_hidden(user):
    user.key("Shift+H").command("hide_verdict")
    assert user.key("PgDown").snapshot.run is not None and user.scene.view.hidden == ("verdict",)
    assert user.key("PgDown").scene.view.hidden == () and not user.window.commands["next"].isEnabled()


def test_page_down_leaves_hidden_what_the_author_has_hidden(opened):
    user = opened(scene=MOONS.hiding("optimum")).key("Shift+H")
    assert user.key("PgDown").scene.view.hidden == ("optimum",)
    assert user.key("PgDown").scene.title == "Two"


def test_a_point_is_marked_with_the_mouse_and_the_mark_is_removed_with_it(user):
    before, row = user.points, int(user.points.x[:, 0].argmin())
    at = user.canvas.frame.pixel(*before.x[row]).toPoint()
    place_mark(user, user.canvas, at + QPoint(2, 1), QPointF(90, -60), "<b>This one")
    assert user.scene.view.marks == (Mark(row=row, text="<b>This one", offset=(90, -60)),) and user.points is before
    assert user.page.hasFocus()
    tab = user.page.canvas_panel
    at_tab = user.canvas.mapTo(tab, at)
    seen = yellow(user.pixels(tab))
    assert seen[at_tab.y() - 67, at_tab.x() + 60 : at_tab.x() + 120].any() and seen[at_tab.y(), at_tab.x() - 11]
    assert place_mark(user, user.canvas, at).scene.view.marks == () and not yellow(user.pixels(tab)).any()
    assert len(user.command("undo").scene.view.marks) == 1 and user.command("undo").scene.view.marks == ()


def test_a_row_of_a_table_and_a_spot_in_a_plot_are_marked(user):
    place_mark(user, user.cost, user.cost.frame.pixel(3, 0.5).toPoint(), text="Here")
    assert user.scene.view.marks[0].at == pytest.approx((3, 0.5), abs=0.03) and yellow(user.pixels(user.tab)).any()
    table = user.command("tab_step").tab.weights
    before = user.pixels(user.tab)
    assert not yellow(before).any()
    place_mark(user, table.viewport(), QPoint(20, table.rowViewportPosition(1) + 4))
    assert user.scene.view.marks[1] == Mark("step", place=1, row=1)
    rows = np.flatnonzero((user.pixels(user.tab) != before).any(axis=(1, 2)))
    middle = table.viewport().mapTo(user.tab, QPoint(0, table.rowViewportPosition(1) + table.rowHeight(1) // 2))
    assert rows.mean() == pytest.approx(middle.y(), abs=2) and len(rows) < 1.4 * table.rowHeight(1)


def test_marks_stay_on_their_points_when_others_are_erased_and_after_undo(opened):
    user = opened(Step.of(view={"marks": (Mark(row=150),)}), scene=MOONS.with_view(marks=(Mark(row=3), Mark(row=90))))
    x = user.points.x

    def spots(scene):
        return [scene.points.x[mark.row].tolist() for mark in scene.view.marks]

    user.command("erase").click(*x[3])
    assert spots(user.scene) == [x[90].tolist()] and spots(user.scene.revealed()) == [x[150].tolist()]
    assert spots(user.key("PgDown").command("undo").scene) == [x[150].tolist()] and len(user.points) == len(x)
    assert spots(user.key("PgUp").scene) == x[[3, 90]].tolist() and not user.lab.session.document.differs


def test_other_data_in_a_scene_gets_into_none_of_its_steps(opened):
    user = opened(Step.of({"inputs_off": (1,)}, {"case": (0.5, 0.5)}))
    before = user.scene.steps
    user.lab.load_sample("hours")
    user.wait().key("C").press("Add step")
    assert "cannot change the points" in user.notice
    user.key("Ctrl+Shift+E").dialog.title.setText("Renamed")
    document = decode(encode(user.answer().key("PgDown").lab.session.document, DraftOrigin()))
    assert document.scenes[0].steps == before and document.scene.view.case is None


def test_esc_gives_up_a_mark(user):
    placer = user.key("Shift+M").window.findChild(MarkPlacer)
    QTest.mouseClick(placer, LEFT, PLAIN, QPoint(200, 200))
    assert user.wait().scene.view.marks and user.key("Esc").scene.view.marks == ()
    assert user.window.findChild(MarkPlacer) is None and not user.notice


def test_a_mark_gives_no_hidden_point_away():
    scene = MOONS.with_experiment(MOONS.experiment.with_settings(holdout=0.3))
    scene = scene.with_view(marks=(Mark(row=int(scene.experiment.held_out.argmax()), text="Held"), Mark(row=10**6)))
    for hidden in ((), ("unseen",)):
        with finish(prepared(scene.with_view(hidden=hidden))) as still:
            assert yellow(rgb(still.image())).any() == (not hidden)


def test_labels_stay_in_an_exported_picture_and_never_cover_what_they_point_to():
    rng = random.Random(2)
    with finish(prepared(MOONS)) as still:
        tab = still.slide.stage.large.tab
        for _ in range(150):
            marks = tuple(
                Mark(row=row, text="word " * rng.randint(1, 14), offset=(rng.gauss(0, 200), rng.gauss(0, 200)))
                for row in rng.sample(range(len(MOONS.points)), 2)
            )
            still.lay_out(replace(still.snapshot, scene=MOONS.with_view(marks=marks)))
            placed = tab.mark_layer.placed()
            assert len(placed) == 2 and not placed[0].label.intersects(placed[1].label)
            assert all(tab.rect().contains(each.label.toRect()) for each in placed)
            assert not any(one.label.intersects(other.target) for one in placed for other in placed)
        assert yellow(rgb(still.image())).sum() > 1000


def test_a_label_typesets_its_maths():
    def label(text):
        with finish(prepared(MOONS.with_view(marks=(Mark(row=3, text=text),)))) as still:
            return still.slide.stage.large.tab.mark_layer.placed()[0].label

    assert label(r"$\lambda$").width() < label("lam").width()
    assert label(r"$\frac{1}{1+e^{-z}}$").height() > label("h").height()
