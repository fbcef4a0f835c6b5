"""The scores beside the large tab."""

import math

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.plots.scores import HIDDEN, Tile
from gui.style.theme import Theme
from gui.widgets.text import tip
from gui.words.language import tr


class Readouts(QWidget):
    """Large numbers, each with a few plain words: in a row above a tab, or one below another where there is none."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._small = theme, theme.font()
        self.tiles: list[Tile] = []
        self._stacked, self._stale = False, False
        self._places: list[QRect] = []
        self._large = self._small
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        text = tr(
            "The scores of the picture on screen. In cross-validation, the optimum is "
            "fitted five times, and scored each time on the fifth of the points that it did not see."
        )
        self.setToolTip(tip(text))

    def show_tiles(self, tiles: list[Tile], stacked: bool, stale: bool) -> None:
        """`stale` dims the cross-validated score, which comes later than the others."""
        if (tiles, stacked, stale) != (self.tiles, self._stacked, self._stale):
            moved = stacked != self._stacked or _outline(tiles) != _outline(self.tiles)
            self.tiles, self._stacked, self._stale = tiles, stacked, stale
            self.setAccessibleName(", ".join(f"{tile.value} {tile.caption}" for tile in tiles))
            if moved:
                self._arrange()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        theme, count = self._theme, len(self.tiles)
        fitting = 1 if self._stacked else max(self.width() // theme.px(100), 1)
        columns = max(math.ceil(count / math.ceil(count / fitting)), 1) if count else 1
        width, gap = self.width() // columns, theme.px(14)
        widest = max((length for _, length in _outline(self.tiles)), default=0) * "0"
        for size in range(26 if self._stacked and count < 4 else 19, 9, -1):
            self._large = theme.font(size, bold=True)
            if QFontMetrics(self._large).horizontalAdvance(widest) <= width - gap:
                break
        measure, room = QFontMetrics(self._small).boundingRect, QRect(0, 0, width - gap, 0)
        words = max((measure(room, Qt.TextFlag.TextWordWrap, tile.caption).height() for tile in self.tiles), default=0)
        height = QFontMetrics(self._large).height() + words + theme.px(12 if self._stacked else 4)
        self._places = [QRect(at % columns * width, at // columns * height, width - gap, height) for at in range(count)]
        self.setFixedHeight(math.ceil(count / columns) * height)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, tall = self._theme, QFontMetrics(self._large).height()
        with QPainter(self) as painter:
            for tile, place in zip(self.tiles, self._places, strict=True):
                dimmed = tile.value == HIDDEN or (tile.name == "unseen" and self._stale)
                painter.setFont(self._large)
                painter.setPen(QColor(theme.muted if dimmed else theme.foreground))
                painter.drawText(place, Qt.TextFlag.TextSingleLine, tile.value)
                painter.setFont(self._small)
                painter.setPen(QColor(theme.muted))
                painter.drawText(place.adjusted(0, tall, 0, 0), Qt.TextFlag.TextWordWrap, tile.caption)


def _outline(tiles: list[Tile]) -> list[tuple[str, int]]:
    """What the layout depends on. The usual values all get the same room, so that their type holds still."""
    return [(tile.caption, max(len(tile.value), 6)) for tile in tiles]
