"""Lets an author place one mark with the mouse, or take one away."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QCloseEvent, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QWidget

from gui.plots.marks import MarkLayer
from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.style.theme import Theme
from gui.widgets.inputs import described
from gui.words.language import tr
from model.problem import Problem
from model.scenes.scene import MAX_MARKS, SceneCause
from model.scenes.view import Mark

_LONGEST_LABEL = 80


class MarkPlacer(QWidget):
    """Takes the clicks on the stage until a mark is placed, so that they neither add nor move a point."""

    def __init__(self, theme: Theme, lab: Lab, stage: QWidget) -> None:
        super().__init__(stage.window())
        self._theme = theme
        self._lab = lab
        self._stage = stage
        self._others = lab.scene.view.marks
        self._mark: Mark | None = None
        self._pressed = QPointF()
        self._gesture = object()
        self.field = described(QLineEdit(self), tr("Label"), tr("Leave it empty for a mark with no label."))
        self.field.setPlaceholderText(tr("Type a label, or just press Enter"))
        self.field.setMaxLength(_LONGEST_LABEL)
        self.field.resize(theme.px(240), self.field.sizeHint().height())
        self.field.textEdited.connect(lambda text: self._change(text=text.strip()))
        self.field.editingFinished.connect(self.close)
        self.field.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setGeometry(stage.rect().translated(stage.mapTo(stage.window(), stage.rect().topLeft())))
        self.show()
        self.setFocus()
        stage.destroyed.connect(self.close)
        advice = tr("Click a point, a row or a spot, or drag from it to where its label goes. A click removes a mark.")
        lab.notices.show(Notice(advice, ((tr("Cancel"), self.close),)), MarkPlacer)
        self.destroyed.connect(lambda: lab.notices.dismiss(MarkPlacer))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.field.isHidden():
            self.close()
            return
        self._pressed = event.position()
        for layer in self._stage.findChildren(MarkLayer):
            if (tab := layer.parentWidget()) and tab.isVisible():
                self._press(layer, tab.mapFrom(self.window(), self.mapToParent(self._pressed)))

    def _press(self, layer: MarkLayer, pixel: QPointF) -> None:
        hit = [each.mark for each in layer.placed() if any(box and box.contains(pixel) for box in each[1:3])]
        if hit:
            self._write(tuple(mark for mark in self._others if mark != hit[-1]))
            self.close()
        elif (mark := layer.mark_at(pixel)) and len(self._others) >= MAX_MARKS:
            self._lab.notices.show_problem(Problem(SceneCause.TOO_MANY_MARKS, limit=MAX_MARKS))
            self.close()
        elif mark:
            self._mark = mark
            self._change()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        offset = (event.position() - self._pressed) / self._theme.scale
        if offset.manhattanLength() > QApplication.startDragDistance():
            self._change(offset=(round(offset.x(), 0), round(offset.y(), 0)), text="…")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._mark is not None:
            self._change(text="")
            # On the side away from the label, which appears as it is typed.
            below = self._mark.offset[1] < 0
            at = self._pressed.toPoint()
            top = at.y() + self._theme.px(20) if below else at.y() - self._theme.px(20) - self.field.height()
            left = min(max(at.x() - self.field.width() // 2, 0), self.width() - self.field.width())
            self.field.move(left, min(max(top, 0), self.height() - self.field.height()))
            self.field.show()
            self.field.setFocus()

    def _change(self, **changes: object) -> None:
        if self._mark is not None:
            self._mark = replace(self._mark, **changes)  # type: ignore[arg-type]
            self._write((*self._others, self._mark))

    def _write(self, marks: tuple[Mark, ...]) -> None:
        self._lab.change_scene(lambda scene: scene.with_view(marks=marks), self._gesture)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:  # no command may change the scene under the new mark
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._mark = None
            self._lab.perform(lambda session: session.take_back(self._gesture))
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Gives the focus to the page. Qt would give it to the first button, which would then take the Space key."""
        window = self.window()
        if isinstance(window, QMainWindow) and (page := window.centralWidget()):
            page.setFocus()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.field.isHidden():
            self.close()
