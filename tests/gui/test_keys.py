"""While a text field has the focus, the keys that edit text are the field's, and all the others are commands."""

import re

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPlainTextEdit, QSpinBox

from gui.widgets.actions import Commands
from gui.widgets.inputs import TextField

EDITING = r"(Shift\+)?(.|Space)|(.*\+)?(Left|Right|Home|End|Del|Backspace)|Ctrl\+([ACVXYZ]|Shift\+Z)"
ON_SOME_SYSTEMS = {"Ctrl+E", "Ctrl+K", "Ctrl+Shift+A"}  # to the end, delete to the end, and select nothing


@pytest.fixture
def fired(monkeypatch):
    """The commands that keys have reached. None of them runs."""
    calls = []
    monkeypatch.setattr(Commands, "_run", lambda _, run: calls.append(run))
    return calls


def commands_reached(user, field, fired):
    """Presses every shortcut in the field. Gives all the keys, and those that reached a command."""
    actions = user.window.commands.actions.values()
    every = {keys.toString() for action in actions for keys in action.shortcuts()} - {"Esc"}
    reached = set()
    for keys in sorted(every):
        for action in actions:
            action.setEnabled(True)
        field.setFocus()
        assert QApplication.focusWidget() is field
        fired.clear()
        QTest.keySequence(field, QKeySequence(keys))
        reached |= {keys} if fired else set()
    return every, reached


def check(user, field, fired):
    every, reached = commands_reached(user, field, fired)
    editing = {keys for keys in every if re.fullmatch(EDITING, keys)}
    assert {"Ctrl+Backspace", "Ctrl+Del", "K", "Space"} <= editing
    assert reached - ON_SOME_SYSTEMS == every - editing - ON_SOME_SYSTEMS


@pytest.mark.parametrize("tab", ["cost", "weights", "predict"])
def test_every_shortcut_in_every_field_of_the_window(user, fired, tab):
    user.lab.toggle("more")
    user.lab.show_tab(tab)
    fields = [each for each in user.wait().page.findChildren(QLineEdit) if each.isVisible() and each.isEnabled()]
    assert len(fields) > 2
    for field in fields:
        check(user, field, fired)
        field.abandon()


@pytest.mark.parametrize("kind", [TextField, QLineEdit, QPlainTextEdit, QSpinBox])
def test_every_shortcut_in_every_kind_of_field(user, fired, kind):
    field = kind()
    field.setParent(user.page)
    field.show()
    check(user, field, fired)


@pytest.mark.parametrize("command", ["add_scene", "rename_class"])
def test_no_shortcut_reaches_the_window_from_a_dialog(user, fired, command):
    user.window.commands.table[command].run()
    dialog = user.wait().dialog
    dialog.accept = lambda: None
    dialog.buttons.setEnabled(False)  # or Ctrl+Return would close it
    dialog.activateWindow()
    assert QTest.qWaitForWindowActive(dialog)
    for field in dialog.findChildren(QLineEdit) + dialog.findChildren(QPlainTextEdit):
        assert not field.isVisible() or commands_reached(user, field, fired)[1] == set()


def test_ctrl_backspace_deletes_a_word_in_a_field_and_the_points_outside_it(user):
    field = user.find(QLineEdit, "Regularisation λ")
    QTest.mouseClick(field, Qt.MouseButton.LeftButton)
    user.key("End", "1", "2", "Ctrl+Backspace")
    assert (field.text(), len(user.points)) == ("", 100)
    assert len(user.key("Esc", "Ctrl+Backspace").points) == 0


def test_a_sign_that_is_typed_with_altgr_belongs_to_the_field(user):
    field = user.find(QLineEdit, "Degree")
    field.setFocus()
    altgr = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    event = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_BracketLeft, altgr, "[")
    event.ignore()
    QApplication.sendEvent(field, event)
    assert event.isAccepted()


def test_the_sheet_lists_the_keys_of_the_submenus_too(user):
    dialog = user.key("F1").dialog
    listed = {each.text() for each in dialog.findChildren(QLabel)}
    actions = user.window.commands.actions.values()
    keys = {action.shortcut().toString(QKeySequence.SequenceFormat.NativeText) for action in actions}
    assert keys - listed <= {"", *"0123456789"}
    assert {"FILE", "RUN", "SCENES"} <= listed
    assert dialog.height() < 680 and dialog.width() < 1300
