"""Inputs that report what the user did, and never what the program set.

Only Tab gives them the focus, so that after a click Space and the arrows still drive the timeline.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSlider,
    QStyle,
    QToolButton,
    QWidget,
)

from gui.style.theme import Theme
from gui.widgets.screen_reader import Announcer
from gui.widgets.text import tip, without_mnemonic

_Widget = TypeVar("_Widget", bound=QWidget)
_MOVES = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_TEXT_FIELDS = (QLineEdit, QPlainTextEdit, QAbstractSpinBox)
_EDITS = ("Backspace", "Copy", "Cut", "Delete", "Deselect", "MoveTo", "Paste", "Redo", "Select", "Undo")


def described(widget: _Widget, name: str, help_text: str) -> _Widget:
    widget.setAccessibleName(name)
    widget.setToolTip(tip(help_text))
    if not isinstance(widget, QLineEdit):
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


def push_button(text: str, help_text: str, clicked: Callable[[], object]) -> QPushButton:
    button = described(QPushButton(without_mnemonic(text)), text, help_text)
    button.clicked.connect(lambda: clicked())
    return button


def chip(text: str, help_text: str, clicked: Callable[[], object], style: str = "chip") -> QToolButton:
    """A flat button that only `setChecked` checks, so that it cannot drift from the state that it shows."""
    button = described(_Chip(), text, help_text)
    button.setText(without_mnemonic(text))
    button.setObjectName(style)
    button.setCheckable(True)
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.clicked.connect(lambda: clicked())
    return button


class _Chip(QToolButton):
    def nextCheckState(self) -> None:
        pass


def action_button(action: QAction, theme: Theme, with_text: bool = False, style: str = "") -> QToolButton:
    button = QToolButton()
    button.setObjectName(style)
    button.setDefaultAction(action)
    button.setAccessibleName(action.iconText())
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setIconSize(QSize(theme.px(18), theme.px(18)))
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    if with_text:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


def check_box(text: str, help_text: str, toggled: Callable[[bool], object]) -> QCheckBox:
    box = described(QCheckBox(text), text, help_text)
    box.clicked.connect(lambda: toggled(box.isChecked()))
    return box


class Dropdown(QComboBox):
    chosen = Signal(object)

    def __init__(self, characters: int = 6) -> None:
        super().__init__()
        self._options: list[tuple[Any, str]] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(characters)
        self.setMaxVisibleItems(16)
        self.activated.connect(self._report)

    def _report(self, index: int) -> None:
        self.chosen.emit(self._options[index][0])

    @property
    def value(self) -> Any:
        return self._options[self.currentIndex()][0]

    def offer(self, options: Mapping[Any, str] | Iterable[tuple[Any, str]], current: object) -> None:
        pairs = list(options.items() if isinstance(options, Mapping) else options)
        if pairs != self._options:
            self._options = pairs
            self.clear()
            self.addItems([text for _, text in pairs])
        self.setCurrentIndex(next((index for index, (value, _) in enumerate(pairs) if value == current), -1))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past it must not change the experiment


class Slider(QSlider):
    """Jumps to where it is clicked."""

    moved = Signal(int)

    def __init__(self, low: int, high: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.gesture: object = None
        self._announcer = Announcer(self)
        self.setRange(low, high)
        self.setPageStep(max((high - low) // 10, 1))
        self.actionTriggered.connect(self._report)

    def _report(self) -> None:
        self.moved.emit(self.sliderPosition())

    def show_value(self, position: int, meaning: str = "") -> None:
        """A screen reader says the `meaning` in place of the position."""
        if self.gesture is None:
            self.setValue(position)
        self.setAccessibleDescription(meaning)
        self._announcer.say(meaning if self.hasFocus() else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.gesture = object()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.gesture is not None:
            handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
            at = round(event.position().x() - handle / 2)
            span = self.width() - handle
            value = QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), at, span)
            if value != self.value():
                self.setValue(value)
                self.moved.emit(value)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.gesture = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class TextField(QLineEdit):
    """Shows a value until the user starts to type another. Esc takes the typing back."""

    entered = Signal(str)
    nudged = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._shown = ""
        self._clicked_into = False
        self.editingFinished.connect(self.commit)

    def show_text(self, text: str) -> None:
        self._shown = text
        if not self.isModified() and text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def abandon(self) -> None:
        """Drops what was typed and not accepted."""
        self.setText(self._shown)
        self.setCursorPosition(0)

    def commit(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.entered.emit(self.text())

    def finish(self) -> None:
        """Ends the typing before a command, which must neither miss it nor carry it into another scene."""
        self.commit()
        if self.isModified():
            self.abandon()
        if self._clicked_into:
            self.window().setFocus()

    def keep_typing(self, text: str) -> None:
        """Puts the text back after a typo, so that a long entry need not be typed again."""
        self.setText(text)
        self.setModified(True)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._clicked_into = event.reason() == Qt.FocusReason.MouseFocusReason

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.commit()
            self.nudged.emit(1 if key == Qt.Key.Key_Up else -1)
            return
        if key == Qt.Key.Key_Escape:
            self.abandon()
        super().keyPressEvent(event)
        finished = key in (*_ENTER, Qt.Key.Key_Escape) and not self.isModified()
        if finished and self._clicked_into:
            self.window().setFocus()


class KeysForFocus(QObject):
    """Gives the control that has the focus the keys that it needs, in place of the commands that they belong to."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if old is not None:
            old.removeEventFilter(self)
        if new is not None and (new.focusPolicy() == Qt.FocusPolicy.TabFocus or isinstance(new, _TEXT_FIELDS)):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and _needs(watched, event):
            event.accept()
            return True
        return False


def _needs(control: QObject, event: QKeyEvent) -> bool:
    if event.key() == Qt.Key.Key_Escape:
        return isinstance(control, TextField) and control.isModified()
    if isinstance(control, _TEXT_FIELDS):
        enters = event.key() in _ENTER and not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        return enters or _edits_text(event)
    return (
        event.key() == Qt.Key.Key_Space if isinstance(control, QAbstractButton | QComboBox) else event.key() in _MOVES
    )


def _edits_text(event: QKeyEvent) -> bool:
    """Whether the key types, deletes, moves or selects. Qt's own fields leave some of those to the shortcuts."""
    held = event.modifiers()
    # Windows reports AltGr as Ctrl with Alt.
    typing = Qt.KeyboardModifier.ControlModifier not in held or Qt.KeyboardModifier.AltModifier in held
    edits = (key for key in QKeySequence.StandardKey if key.name.startswith(_EDITS) and "Page" not in key.name)
    return (
        (typing and event.text() != "" and event.text().isprintable())
        or event.key() in (*_MOVES, Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
        or QKeySequence(event.keyCombination()) == QKeySequence("Ctrl+Y")  # our Redo on every system
        or any(map(event.matches, edits))
    )
