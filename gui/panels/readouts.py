"""The scores beside the large tab."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.plots.scores import HIDDEN, Tile
from gui.style.theme import Theme
from gui.widgets.text import tip
from gui.words.language import tr

_Outline = tuple[tuple[str, int], ...]


class _Grid(NamedTuple):
    font: QFont  # of the numbers
    places: list[QRect]
    height: int


class Readouts(QWidget):
    """Large numbers, each with a few plain words: in a row above a tab, or one below another where there is none."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._small = theme.font()
        self.tiles: list[Tile] = []
        self._spare = 0.0
        self._stale = False
        self._places: list[QRect] = []
        self._large = self._small
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        text = tr(
            "The scores of the picture on screen. In cross-validation, the optimum is "
            "fitted five times, and scored each time on the fifth of the points that it did not see."
        )
        self.setToolTip(tip(text))

    def show_tiles(self, tiles: list[Tile], stale: bool) -> None:
        """Shows the numbers. `stale` dims the cross-validated score, which comes later than the others."""
        if (tiles, stale) != (self.tiles, self._stale):
            moved = _outline(tiles) != _outline(self.tiles)
            self.tiles = tiles
            self._stale = stale
            self.setAccessibleName(", ".join(f"{tile.value} {tile.caption}" for tile in tiles))
            if moved:
                self._arrange()
            self.update()

    def least_height(self, width: int) -> int:
        return _grid(self._theme, _outline(self.tiles), width, stacked=False).height

    def offer_room(self, spare: float) -> None:
        """Offers spare height. With enough of it, the numbers are larger and stand one below another."""
        self._spare = spare
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        compact, stacked = (_grid(self._theme, _outline(self.tiles), self.width(), each) for each in (False, True))
        self._large, self._places, height = stacked if stacked.height - compact.height < self._spare else compact
        self.setFixedHeight(height)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._theme
        tall = QFontMetrics(self._large).height()
        with QPainter(self) as painter:
            for tile, place in zip(self.tiles, self._places, strict=True):
                dimmed = tile.value == HIDDEN or (tile.name == "unseen" and self._stale)
                painter.setFont(self._large)
                painter.setPen(QColor(theme.muted if dimmed else theme.foreground))
                painter.drawText(place, Qt.TextFlag.TextSingleLine, tile.value)
                painter.setFont(self._small)
                painter.setPen(QColor(theme.muted))
                painter.drawText(place.adjusted(0, tall, 0, 0), Qt.TextFlag.TextWordWrap, tile.caption)


def _outline(tiles: list[Tile]) -> _Outline:
    """What the layout depends on. The usual values all get the same room, so that their type holds still."""
    return tuple((tile.caption, max(len(tile.value), 6)) for tile in tiles)


@lru_cache(maxsize=64)
def _grid(theme: Theme, outline: _Outline, width: int, stacked: bool) -> _Grid:
    count = len(outline)
    fitting = 1 if stacked else max(width // theme.px(100), 1)
    columns = math.ceil(count / math.ceil(count / fitting)) if count else 1
    pitch = width // columns
    room = QRect(0, 0, pitch - theme.px(14), 0)
    widest = max((length for _, length in outline), default=0) * "0"
    for size in range(26 if stacked and count < 4 else 19, 9, -1):
        font = theme.font(size, bold=True)
        if QFontMetrics(font).horizontalAdvance(widest) <= room.width():
            break
    measure = QFontMetrics(theme.font()).boundingRect
    words = max((measure(room, Qt.TextFlag.TextWordWrap, caption).height() for caption, _ in outline), default=0)
    height = QFontMetrics(font).height() + words + theme.px(12 if stacked else 4)
    places = [QRect(at % columns * pitch, at // columns * height, room.width(), height) for at in range(count)]
    return _Grid(font, places, math.ceil(count / columns) * height)
