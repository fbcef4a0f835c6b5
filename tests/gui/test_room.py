"""In the lecture room: the second screen, the pen, the grid, pins without colour, and settings that hold still."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit

from gui.style.markers import pin_marker, sprite
from gui.style.theme import LIGHT
from model.views.bounds import rounded_out
from tests.gui.slides import painted_texts
from tests.gui.user import LEFT, RIGHT, rgb

_ON_TWO_SCREENS = """
from PySide6.QtWidgets import QApplication
application = QApplication([])
from gui.work.worker import Workers
from tests.gui.user import User
for keys in (["F5", "Esc", "F5", "Shift+F5", "Esc"], ["F5"]):
    user = User.launch([], Workers())
    for key in keys:
        user.key(key).wait().activate()
        print(user.window.screen().name(), user.window.isFullScreen(), user.window.width())
    user.quit()
"""


def test_presenting_goes_to_the_second_screen_and_remembers_another_choice(tmp_path):
    screens = [
        {"name": "laptop", "x": 0, "y": 0, "width": 1440, "height": 900},
        {"name": "projector", "x": 1440, "y": 0, "width": 1024, "height": 768},
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens, "windowFrameMargins": False}))
    root = str(Path(__file__).parents[2])
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": root}
    said = subprocess.check_output([sys.executable, "-c", _ON_TWO_SCREENS], env=environment, cwd=tmp_path, text=True)
    editor, projected, here = "laptop False 1350", "projector True 1024", "laptop True 1440"
    assert said.splitlines() == [projected, editor, projected, here, editor, here]


def ink(user):
    return int((user.pixels(user.page) == list(bytes.fromhex(LIGHT.ink[1:]))).all(axis=-1).sum())


def test_the_pen_draws_a_guess_that_stays_with_its_scene(user):
    user.add_scene("One").add_scene("Two").key("PgUp", "Shift+H").present().key("D", "Ctrl+P")
    points, window = user.points, user.window.windowHandle()
    user.drag_pixels(window, QPointF(200, 200), QPointF(600, 200))
    one = ink(user)
    assert one > 400 * 3 and user.points is points
    assert ink(user.drag_pixels(window, QPointF(200, 400), QPointF(600, 400))) == pytest.approx(2 * one, rel=0.1)
    QTest.mouseClick(window, RIGHT, pos=QPoint(300, 300))
    assert ink(user.wait().key("Ctrl+P", "PgDown")) == one and user.snapshot.run is not None
    QTest.mouseClick(window, LEFT, pos=QPoint(400, 202))  # through the ink
    assert len(user.wait().points) == len(points) + 1
    assert ink(user.key("PgDown")) == 0 and user.scene.title == "Two"
    assert ink(user.key("PgUp")) == one
    assert ink(user.key("Ctrl+P").drag_pixels(window, QPointF(200, 200), QPointF(600, 200)).key("Shift+E")) == 0


def test_the_pen_stays_on_until_presenting_ends(user):
    user.add_scene("One").add_scene("Two").present().key("Ctrl+P", "Left")
    points, window = user.points, user.window.windowHandle()
    start = user.canvas.mapTo(user.window, user.canvas.frame.pixel(*points.x[0]))
    assert ink(user.drag_pixels(window, start, start + QPointF(80, 0))) > 0 and user.points is points
    assert not user.key("Esc").present().window.commands["pen"].isChecked()


def test_esc_closes_the_controls_before_it_ends_presenting(user):
    assert user.present().press("Controls").page.bar.isVisible()
    assert user.key("Esc").lab.presenting and user.page.bar.isHidden()
    assert not user.key("Esc").lab.presenting


def test_rounded_axes_hold_the_old_ones_and_end_on_few_digits():
    random = np.random.default_rng(0)
    for _ in range(300):
        old = np.sort(random.normal(size=(2, 2))) * 10.0 ** random.integers(-6, 9, (2, 1))
        for (low, high), new in zip(old, np.reshape(rounded_out(tuple(old.ravel())), (2, 2)), strict=True):
            assert new[0] <= low < high <= new[1] and np.ptp(new) < 1.7 * (high - low)
            steps = new / 10 ** np.floor(np.log10(np.ptp(new) / 14))
            assert steps == pytest.approx(steps.round())


def test_clear_gives_round_axes_and_the_grid_runs_through_whole_numbers(user):
    before = user.scene
    assert all(end == round(end) for end in user.command("clear").scene.view.bounds)
    plain = user.pixels()
    lined = (user.command("grid").pixels() != plain).any(axis=-1)
    for x, on_a_line in ((1, True), (1.5, False), (-2, True)):
        at = user.canvas.frame.pixel(x, 10.5).toPoint()
        assert lined[at.y(), at.x() - 1 : at.x() + 2].any() == on_a_line
    assert user.key("Ctrl+Z").points is before.points


def test_each_pin_carries_its_number_on_the_canvas_and_on_the_cost_curve(user):
    user.lab.set(optimizer="gd", iterations=60)
    for lam in (10, 30, 90):
        user.wait().key("K").lab.set(lam=lam)
    user.wait().key("End")
    shapes = [rgb(sprite(pin_marker(LIGHT, pin), 4.0).toImage()).min(axis=-1) > 230 for pin in range(4)]
    assert len({shape.tobytes() for shape in shapes}) == 4  # in black and white
    for plot in (user.canvas, user.cost):
        for colour in LIGHT.pins[:3]:
            own = (user.pixels(plot) == list(bytes.fromhex(colour[1:]))).all(axis=-1)
            assert np.lib.stride_tricks.sliding_window_view(own, (13, 13)).sum(axis=(2, 3)).max() > 65


def test_settings_hold_still_as_rows_appear(launch):
    def places():
        fields = [user.find(QComboBox, "Optimizer"), user.find(QLineEdit, "Degree")]
        return [field.mapTo(user.window, QPoint()).y() for field in fields]

    user = launch("--sample", "moons").press("More")
    before = places()
    for change in ({"lam": 1.0}, {"penalty": "l1"}, {"optimizer": "gd"}, {"optimizer": "sgd"}):
        user.lab.set(**change)
        assert user.wait() and places() == before
    assert user.click(0, -0.5) and places() == before


def test_the_status_and_the_timeline_agree_with_the_picture(launch):
    user = launch("--optimizer", "gd", "--iterations", 50, "--scaling", "none")
    assert user.status.endswith("The optimum is the dashed line.")
    user.lab.set_view(large="cost", beside=None)
    assert "dashed" not in user.wait().status
    user.key("K").lab.set(optimizer="newton")
    assert user.wait().key("End").page.timeline.position.text == "longest run: 50 of 50"


def test_more_stays_under_the_pointer_and_cuts_no_hint(user):
    def look():
        hints = [text for _, text, *_ in painted_texts(user.page.settings) if text.startswith("Uses")]
        return user.find(QAbstractButton, "More").mapTo(user.window, QPoint()), hints

    user.window.resize(1350, 560)
    user.wait()
    before = look()
    assert user.press("More").page.settings.verticalScrollBar().isVisible() and look() == before
