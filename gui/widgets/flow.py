"""A row of widgets that wraps like words."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget


class Flow(QWidget):
    def __init__(self, gap: int = 2) -> None:
        super().__init__()
        self.items: Sequence[QWidget] = ()
        self._gap = gap
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(0)

    def replace(self, items: Sequence[QWidget]) -> None:
        for old in {*self.items} - {*items}:
            old.hide()
            old.deleteLater()
        self.items = items
        for item in items:
            item.setParent(self)
            item.show()
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        at, bottom = QPoint(), 0
        tallest = max((item.sizeHint().height() for item in self.items), default=0)
        for item in self.items:
            size = item.sizeHint()
            size.setHeight(tallest)
            size.setWidth(min(size.width(), max(self.width(), 40)))
            if at.x() and at.x() + size.width() > self.width():
                at = QPoint(0, bottom + 2)
            item.setGeometry(QRect(at, size))
            at, bottom = at + QPoint(size.width() + self._gap, 0), max(bottom, at.y() + size.height())
        self.setFixedHeight(bottom)
