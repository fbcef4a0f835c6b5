"""A column that scrolls up and down."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QScrollArea

from gui.widgets.layout import holding


class ScrollingColumn(QScrollArea):
    """Scrolls wrapped text, and always leaves room for the scroll bar.

    Narrower text can be lower, when two tall formulas come to share a line. If the bar changed the width, it could
    come and go without end.
    """

    def __init__(self, content: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.content = holding(content)
        self.setWidget(self.content)

    @property
    def content_width(self) -> int:
        return max(self.contentsRect().width() - self.verticalScrollBar().sizeHint().width(), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.content.setMaximumWidth(self.content_width)
        super().resizeEvent(event)
