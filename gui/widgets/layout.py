"""Rows and columns in one line, and a row that wraps."""

import math
from collections.abc import Iterator, Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None  # (part, stretch), a gap, or a spring
Margins = tuple[int, int, int, int]
_Box = TypeVar("_Box", bound=QBoxLayout)
_TOLD = Qt.WidgetAttribute.WA_WState_ExplicitShowHide


def row(*parts: Part, gap: int = 6, margins: Margins = (0, 0, 0, 0)) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margins)


def column(*parts: Part, gap: int = 4, margins: Margins = (0, 0, 0, 0)) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margins)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def show(widget: QWidget, shown: bool, keeps_room: bool | None = None) -> None:
    if keeps_room is not None and (policy := widget.sizePolicy()).retainSizeWhenHidden() != keeps_room:
        policy.setRetainSizeWhenHidden(keeps_room)
        widget.setSizePolicy(policy)
    # A new widget counts as hidden, yet its layout will show it unless told otherwise.
    if widget.isHidden() == shown or not widget.testAttribute(_TOLD):
        widget.setVisible(shown)


def show_fitting(buttons: Sequence[QToolButton], room: int) -> None:
    """Those whose commands apply. The first ones give way when room is short, since they are still in the menus."""
    for button in reversed(buttons):
        enabled = button.defaultAction().isEnabled()
        room -= button.sizeHint().width() + 2 if enabled else 0
        show(button, enabled and room >= 0)


def _filled(box: _Box, parts: tuple[Part, ...], gap: int, margins: Margins) -> _Box:
    box.setSpacing(gap)
    box.setContentsMargins(*margins)
    for entry in parts:
        part, stretch = entry if isinstance(entry, tuple) else (entry, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QLayout):
            box.addLayout(part, stretch)
        else:
            box.addWidget(part, stretch)
    return box


class Flow(QWidget):
    """A row of widgets that wraps like words."""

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

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.LayoutRequest):
            self._place()
        return super().event(event)

    @property
    def _visible_items(self) -> list[QWidget]:
        return [item for item in self.items if not item.isHidden()]

    def least_height(self, width: int) -> float:
        too_narrow = any(item.minimumSizeHint().width() > width for item in self._visible_items)
        return math.inf if too_narrow else self._height_at(width)

    def _height_at(self, width: int) -> int:
        return max((box.y() + box.height() for box in self._boxes(width)), default=0)

    def _place(self) -> None:
        for item, box in zip(self._visible_items, self._boxes(self.width()), strict=True):
            item.setGeometry(box)
        self.setFixedHeight(self._height_at(self.width()))

    def _boxes(self, width: int) -> Iterator[QRect]:
        at = QPoint()
        tallest = max((item.sizeHint().height() for item in self._visible_items), default=0)
        for item in self._visible_items:
            wanted = item.sizeHint().expandedTo(item.minimumSize()).boundedTo(item.maximumSize())
            size = QSize(min(wanted.width(), max(width, 40)), tallest)
            if at.x() and at.x() + size.width() > width:
                at = QPoint(0, at.y() + tallest + 2)
            yield QRect(at, size)
            at = at + QPoint(size.width() + self._gap, 0)
