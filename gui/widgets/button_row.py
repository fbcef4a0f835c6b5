"""A row of buttons that lose their words when it is too narrow for them."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QFrame, QLayout, QToolButton

_WORDED = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
_WORDLESS = Qt.ToolButtonStyle.ToolButtonIconOnly


class ButtonRow(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.groups: list[list[QToolButton]] = []  # in the order in which they lose their words
        self._fitted = (0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self._widths() != self._fitted:
            self._squeeze()
        return super().event(event)

    def _widths(self) -> tuple[int, int]:
        return super().minimumSizeHint().width(), self.width()

    def _squeeze(self) -> None:
        for wordless in range(len(self.groups) + 1):
            for index, group in enumerate(self.groups):
                for button in group:
                    button.setToolButtonStyle(_WORDLESS if index < wordless else _WORDED)
            for layout in self.findChildren(QLayout):
                layout.invalidate()
            self._fitted = self._widths()
            if self._fitted[0] <= self.width():
                return
