"""What a screen reader is told, and what a Mac would make of the menus."""

import pytest
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import QSlider

from gui.widgets import screen_reader
from tests.gui.user import wait_until


@pytest.fixture
def heard(monkeypatch):
    """The announcements that would reach a screen reader."""
    messages = []

    class Listening:
        Text = QAccessible.Text
        Role = QAccessible.Role
        isActive = staticmethod(lambda: True)
        updateAccessibility = staticmethod(lambda event: messages.append(event.message()))

    monkeypatch.setattr(screen_reader, "QAccessible", Listening)
    return messages


def value_of(slider):
    interface = QAccessible.queryAccessibleInterface(slider)
    assert interface.role() == QAccessible.Role.Slider
    assert interface.valueInterface() is None  # it would give the position
    return interface.text(QAccessible.Text.Value)


def test_a_slider_is_read_as_its_setting(launch, heard):
    user = launch("--lambda", "0.25")
    degree = user.find(QSlider, "Degree")
    assert (value_of(degree), value_of(user.find(QSlider, "Regularisation λ"))) == ("1", "0.25")
    steps = user.snapshot.length
    assert value_of(user.find(QSlider, "Timeline")) == f"iteration {steps} of {steps}"
    degree.setFocus()
    user.key("Right")
    assert value_of(degree) == "2"
    wait_until(lambda: "2" in heard)


def test_a_new_status_and_a_notice_are_announced(user, heard, tmp_path):
    before = user.status
    user.key("Ctrl+Backspace")
    wait_until(lambda: user.status != before and user.status in heard)
    user.drop(tmp_path / "absent.csv")
    assert "absent.csv" in user.notice
    wait_until(lambda: user.notice in heard)


def test_only_about_and_quit_move_to_a_macs_application_menu(launch):
    actions = launch("--language", "zh_CN").window.commands.actions
    roles = {name: action.menuRole() for name, action in actions.items() if action.menuRole() != QAction.NoRole}
    assert roles == {"about": QAction.AboutRole, "quit": QAction.QuitRole}
