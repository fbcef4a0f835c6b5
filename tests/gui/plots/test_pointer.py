"""Fingers, pens, trackpads and wheels, as the events that each system sends."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent, QPointingDevice, QTabletEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QSlider, QToolTip

from gui.plots import pointer
from tests.gui.user import LEFT, PLAIN, wait_until

NO_BUTTON, Device, Phase = Qt.MouseButton.NoButton, QInputDevice.DeviceType, Qt.ScrollPhase
EMPTY = (-2.2, -2.0)  # a spot of testSet's canvas with no point near it


@pytest.fixture(scope="session")
def devices(qapp):
    pen = QPointingDevice(
        "pen", 7, Device.Stylus, QPointingDevice.PointerType.Pen, QInputDevice.Capability.Position, 1, 2
    )
    return {"screen": QTest.createTouchDevice(), "pad": QTest.createTouchDevice(Device.TouchPad), "pen": pen}


@pytest.fixture(autouse=True)
def hints(qapp):
    """On a busy machine a tap must not become a hold. A test that wants one shortens the time."""
    before = qapp.styleHints().mousePressAndHoldInterval()
    qapp.styleHints().setMousePressAndHoldInterval(600_000)
    yield qapp.styleHints()
    qapp.styleHints().setMousePressAndHoldInterval(before)


@pytest.fixture
def touch(user, devices):
    """Each argument is one finger's action and place, in the pixels of `on`."""

    def touch(*fingers, on=None):
        widget, window = on or user.canvas.viewport(), user.window.windowHandle()
        sequence = QTest.touchEvent(window, devices["screen"], False)
        for finger, (action, at) in enumerate(fingers):
            getattr(sequence, action)(finger, widget.mapTo(user.window, at), window)
        sequence.commit()
        user.wait()

    return touch


@pytest.fixture
def hold(touch, hints):
    def hold(at, on=None):
        hints.setMousePressAndHoldInterval(1)
        touch(("press", at), on=on)
        QTest.qWait(30)
        hints.setMousePressAndHoldInterval(600_000)

    return hold


def pixel(user, x, y):
    return user.canvas.frame.pixel(x, y).toPoint()


def lonely_point(user):
    index = int(user.points.x[:, 0].argmin())
    return index, pixel(user, *user.points.x[index])


def width(user):
    return user.canvas.frame.bounds[1] - user.canvas.frame.bounds[0]


def scroll(plot, angle, pixels=(0, 0), keys=PLAIN, phase=Phase.NoScrollPhase, device=None):
    at, source = plot.frame.area.center(), Qt.MouseEventSource.MouseEventNotSynthesized
    device = device or QPointingDevice.primaryPointingDevice()
    event = QWheelEvent(at, at, QPoint(*pixels), QPoint(*angle), NO_BUTTON, keys, phase, False, source, device)
    QApplication.sendEvent(plot.viewport(), event)


def test_a_click_that_slips_places_a_point_or_leaves_one_alone(user):
    before, bounds, view = user.points, user.canvas.frame.bounds, user.canvas.viewport()
    for at in lonely_point(user)[1], pixel(user, *EMPTY):
        user.drag_pixels(view, QPointF(at), QPointF(at + QPoint(4, 4)))
    assert np.array_equal(user.points.x[:100], before.x)
    assert user.points.x[100:] == pytest.approx(np.array([EMPTY]), abs=0.03)
    assert user.canvas.frame.bounds == bounds


def test_a_tap_that_slips_places_a_point_or_leaves_one_alone(user, touch):
    before = user.points
    for at in lonely_point(user)[1], pixel(user, *EMPTY):
        for action in ("press", at), ("move", at + QPoint(4, 3)), ("release", at + QPoint(4, 3)):
            touch(action)
    assert np.array_equal(user.points.x[:100], before.x)
    assert user.points.x[100:] == pytest.approx(np.array([EMPTY]), abs=0.03)


def test_a_finger_reaches_further_than_a_mouse_but_can_still_place_beside_a_point(user, touch):
    (index, at), before, aside, down = lonely_point(user), user.points, QPoint(0, 14), QPoint(0, 60)
    for action in ("press", at + aside), ("move", at + aside + down), ("release", at + aside + down):
        touch(action)
    assert pixel(user, *user.points.x[index]) == at + down
    user.key("Ctrl+Z").drag_pixels(user.canvas.viewport(), QPointF(at + aside), QPointF(at + aside + down))
    assert user.points is before
    touch(("press", at + aside + down))
    touch(("release", at + aside + down))
    assert len(user.points) == 101


def test_a_pen_that_slips_places_one_point(user, devices):
    window, start = user.window.windowHandle(), QPointF(user.canvas.mapTo(user.window, pixel(user, *EMPTY)))
    for tablet, mouse, slip, button, buttons in (
        (QEvent.Type.TabletPress, QEvent.Type.MouseButtonPress, 0, LEFT, LEFT),
        (QEvent.Type.TabletMove, QEvent.Type.MouseMove, 3, NO_BUTTON, LEFT),
        (QEvent.Type.TabletRelease, QEvent.Type.MouseButtonRelease, 3, LEFT, NO_BUTTON),
    ):
        at, pen = start + QPointF(slip, slip), devices["pen"]
        event = QTabletEvent(tablet, pen, at, window.mapToGlobal(at), 0.5, 0, 0, 0, 0, 0, PLAIN, button, buttons)
        QApplication.sendEvent(window, event)
        assert not event.isAccepted()  # which is when Qt follows it with a mouse event
        assert len(user.wait().points) == 100
        QApplication.sendEvent(window, QMouseEvent(mouse, at, window.mapToGlobal(at), button, buttons, PLAIN, pen))
    assert user.wait().points.x[100:] == pytest.approx(np.array([EMPTY]), abs=0.03)


def test_two_fingers_carry_the_spots_under_them(user, touch):
    before, first, second = user.points, QPoint(250, 250), QPoint(330, 250)
    spots = [user.canvas.frame.data(QPointF(at)) for at in (first, second)]
    touch(("press", first))
    touch(("move", first), ("press", second))
    first, second = QPoint(230, 290), QPoint(390, 290)
    touch(("move", first), ("move", second))
    touch(("move", first), ("release", second))
    touch(("move", first + QPoint(50, 0)))
    touch(("release", first + QPoint(50, 0)))
    assert [pixel(user, *spot) for spot in spots] == [first, second]
    assert user.points is before


@pytest.mark.parametrize("tool", ["place", "spray", "erase"])
def test_a_second_finger_takes_back_what_the_first_began(user, touch, tool):
    at, other, before = lonely_point(user)[1], QPoint(400, 100), user.command(tool).points
    touch(("press", at))
    touch(("move", at := at + QPoint(30, 0)))
    assert user.points is not before
    touch(("move", at), ("press", other))
    touch(("release", at), ("release", other))
    assert user.points is before
    assert not user.lab.session.can_undo
    assert len(user.command("place").click(*EMPTY).points) == 101


def test_a_second_finger_lets_go_of_a_slider(user, touch):
    slider = user.page.settings.controls["lam"].widget.findChild(QSlider)
    touch(("press", QPoint(40, 8)), on=slider)
    touch(("move", at := QPoint(90, 8)), on=slider)
    assert user.settings.lam > 0
    touch(("move", at), ("press", other := QPoint(120, 8)), on=slider)
    touch(("release", at), ("release", other), on=slider)
    user.key("Ctrl+Z")
    assert slider.value() == slider.minimum()


def test_holding_reads_the_canvas_and_changes_nothing(user, touch, hold):
    before, (index, at) = user.use_theta("0, 1, 0").points, lonely_point(user)
    hold(at + QPoint(0, 12))
    assert user.wait().snapshot.pointed == index
    touch(("move", pixel(user, 1, -2)))
    assert "P(Class 1) = 0.73" in user.page.status.pointer.text
    touch(("release", pixel(user, 1, -2)))
    assert user.points is before


def test_holding_a_button_explains_it_and_a_tap_presses_it(user, touch, hold):
    button, at = user.find(QAbstractButton, "Clear points"), QPoint(8, 8)
    hold(at, button)
    assert QToolTip.isVisible()
    assert QToolTip.text() == button.toolTip()
    touch(("release", at), on=button)
    assert len(user.points) == 100
    touch(("press", at), on=button)
    touch(("release", at), on=button)
    assert len(user.points) == 0


def test_holding_a_class_opens_its_menu(user, touch, hold):
    chip, at = user.page.toolbar.chips[1], QPoint(8, 8)
    hold(at, chip)
    touch(("release", at), on=chip)
    wait_until(QApplication.activePopupWidget, 5)
    menu = QApplication.activePopupWidget()
    assert menu.actions() == [user.window.commands[name] for name in ("rename_class", "remove_class")]
    assert user.lab.label == 1
    menu.close()


def test_holding_chooses_the_class_to_draw_while_presenting(user, touch, hold):
    user.command("present").command("drawing").activate()
    hold(at := pixel(user, *EMPTY))
    touch(("release", at))
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(menu.actions()[1]).center())
    touch(("press", at))
    touch(("release", at))
    assert user.points.labels[100:].tolist() == [1]


@pytest.mark.parametrize(("kind", "name"), [(QAbstractButton, "Lessons"), (QComboBox, "Optimizer")])
def test_a_tap_opens_a_list_and_leaves_it_open(user, devices, kind, name):
    widget, opened = user.find(kind, name), []

    def close():
        opened.append(QApplication.activePopupWidget())
        opened[0].close()

    QTimer.singleShot(300, close)  # a button's menu has an event loop of its own
    window, at = user.window.windowHandle(), widget.mapTo(user.window, QPoint(8, 8))
    QTest.touchEvent(window, devices["screen"], False).press(0, at, window).commit()
    QTest.touchEvent(window, devices["screen"], False).release(0, at, window).commit()
    wait_until(lambda: opened)
    assert opened[0] is not None


def test_a_trackpad_pinch_zooms_about_the_pointer(user, devices):
    before, at = width(user), user.canvas.frame.pixel(1, 2)
    for _ in range(2):
        event = QNativeGestureEvent(
            Qt.NativeGestureType.ZoomNativeGesture, devices["pad"], 2, at, at, at, 0.25, QPointF()
        )
        QApplication.sendEvent(user.canvas.viewport(), event)
    assert width(user.wait()) == pytest.approx(before / 1.25**2)
    assert (user.canvas.frame.pixel(1, 2) - at).manhattanLength() < 1


def test_two_finger_scrolling_pans_both_ways(user, devices):
    before, at = width(user), pixel(user, 1, 2)
    for _ in range(5):
        scroll(user.canvas, (6, -4), (3, -2), phase=Phase.ScrollUpdate)  # macOS and Wayland
        scroll(user.canvas, (0, -8), device=devices["pad"])  # X11
        scroll(user.canvas, (10, 0))  # sideways, from any device
    assert pixel(user.wait(), 1, 2) == at + QPoint(15 + 25, -10 - 20)
    assert width(user) == pytest.approx(before)


@pytest.mark.parametrize("windows", [False, True])
def test_a_wheel_zooms_however_fine_it_is(user, devices, monkeypatch, windows):
    monkeypatch.setattr(pointer, "_TRACKPAD_POSES_AS_WHEEL", windows)
    before = width(user)
    scroll(user.canvas, (0, 120), (0, 2), device=devices["pad"])  # macOS adds pixels, and may name the trackpad
    for _ in range(8):
        scroll(user.canvas, (0, 15))
    assert width(user.wait()) == pytest.approx(before * 0.85**2)


def test_a_windows_trackpad_is_known_by_its_amounts_and_pinches_with_ctrl(user, monkeypatch):
    monkeypatch.setattr(pointer, "_TRACKPAD_POSES_AS_WHEEL", True)
    monkeypatch.setattr(pointer, "monotonic", lambda: 100.0)
    before, at = width(user), pixel(user, 1, 2)
    for angle in (7, 30, 120, 3):
        scroll(user.canvas, (0, angle))
    assert pixel(user.wait(), 1, 2) == at + QPoint(0, 80)
    for angle in (7, 113):
        scroll(user.canvas, (0, angle), keys=Qt.KeyboardModifier.ControlModifier)
    monkeypatch.setattr(pointer, "monotonic", lambda: 101.0)
    scroll(user.canvas, (0, 120))
    assert width(user.wait()) == pytest.approx(before * 0.85**2)


def test_small_scrolls_add_up_in_the_weight_bars(launch):
    user = launch("--degree", 12, "--lambda", 1).key("Ctrl+2")
    bars = user.tab.bars
    bars.setFixedSize(300, 200)
    user.wait()
    for _ in range(8):
        scroll(bars, (0, -15))
    assert bars.scroll_bar.value() == 3
    for _ in range(30):
        scroll(bars, (-4, 0), (-2, 0), phase=Phase.ScrollUpdate)
    assert bars.scroll_bar.value() == 6


def test_the_toolbar_fits_a_narrow_window_with_ten_classes(user):
    user.window.setMinimumWidth(900)
    user.window.resize(900, 690)
    for _ in range(8):
        user.press("Add class")
    toolbar = user.page.toolbar
    buttons = sorted(filter(QAbstractButton.isVisible, toolbar.findChildren(QAbstractButton)), key=QAbstractButton.x)
    assert (len(toolbar.chips), user.window.width()) == (10, 900)
    assert all(button.width() >= button.sizeHint().width() for button in buttons)
    assert buttons[-1].geometry().right() < 900
