"""An axis in the data's own units: no "×0.001", no markup, and no label cut off."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPicture
from PySide6.QtWidgets import QGraphicsItem

from gui.style.theme import Theme
from gui.widgets.caching import cache_last
from gui.widgets.text import shortened
from gui.words.numbers import number

Ticks = tuple[tuple[float, str], ...]


@dataclass(frozen=True)
class Scale:
    """What an axis says. With `log`, positions are powers of ten."""

    title: str = ""
    ticks: Ticks | None = None  # None picks round numbers
    log: bool = False
    whole: bool = False


def named(names: Sequence[str]) -> Ticks | None:
    return tuple((float(position), name) for position, name in enumerate(names)) or None


class Axis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str, theme: Theme) -> None:
        self._theme = theme
        self._title = ""
        self._metrics = QFontMetricsF(theme.font())
        self._upright = side == "left"
        super().__init__(
            side, pen=pg.mkPen(theme.line, width=theme.scale), textPen=theme.muted, maxTickLength=theme.px(3)
        )
        self.setStyle(tickFont=theme.font(), tickTextOffset=theme.px(3), tickAlpha=255)
        self.setStyle(hideOverlappingLabels=theme.px(8 if self._upright else 60))  # how far a label may pass the ends
        self.setStyle(autoExpandTextSpace=False, textFillLimits=[(0, 2.0)])
        self.setTickDensity(1.15 / math.sqrt(theme.scale))
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def ticks_for(self, scale: Scale, low: float, high: float, length: float) -> Ticks:
        """All of them, or every second or third if they would overlap."""
        ticks = self._round_ticks(scale, low, high, length) if scale.ticks is None else scale.ticks
        most = self._theme.px(110)
        ticks = tuple(
            (position, shortened(text, self._metrics, most, name=True) if scale.ticks else text)
            for position, text in ticks
            if low <= position <= high
        )
        spans = []
        for position, text in ticks:
            size = 0.9 * self._metrics.height() if self._upright else self.width_of(text) + self._theme.px(4)
            middle = (position - low) / (high - low) * length
            spans.append((middle - size / 2, middle + size / 2))
        stride = 1
        while any(before[1] > after[0] for before, after in pairwise(spans[::stride])):
            stride += 1
        return ticks[::stride]

    def _round_ticks(self, scale: Scale, low: float, high: float, length: float) -> Ticks:
        spacing = self.tickSpacing(low, high, length)[0][0]
        if scale.log and high - low < 1.5:
            powers = range(math.floor(low), math.ceil(high))
            digits = (1, 2, 5) if high - low > 0.7 else range(1, 10)
            return tuple((math.log10(d) + power, number(d * 10.0**power)) for power in powers for d in digits)
        if scale.log or scale.whole:
            spacing = max(math.floor(spacing), 1)
        values = [step * spacing for step in range(math.ceil(low / spacing), math.floor(high / spacing) + 1)]
        if scale.log:
            return tuple((value, number(10.0**value)) for value in values if abs(value) < 308)
        digits_shown = math.ceil(math.log10(max(abs(low), abs(high)) / spacing)) + 2
        return tuple((value, number(value, min(max(digits_shown, 4), 16))) for value in values)

    def width_of(self, text: str) -> float:
        return self._metrics.horizontalAdvance(text)

    def thickness(self, scale: Scale, ticks: Ticks) -> int:
        line = self._metrics.height()
        if self._upright:
            # Never narrower than three digits, so that the plot holds still as the range changes.
            labels = max([self.width_of("0.00"), *(self.width_of(text) for _, text in ticks)]) if ticks else 0
        else:
            labels = 0 if scale.ticks == () else line
        return math.ceil(labels + bool(scale.title) * line + self._theme.px(8))

    def show_ticks(self, geometry: QRectF, title: str, ticks: Ticks, low: float, high: float) -> None:
        # Shares of the length, since pyqtgraph's own arithmetic is no better than the range allows.
        shares = [((position - low) / (high - low), text) for position, text in ticks]
        self._show(geometry, title, shares)

    @cache_last
    def _show(self, geometry: QRectF, title: str, shares: list[tuple[float, str]]) -> None:
        self._title = title
        # Qt would refresh only part of the stored picture if the axis changed while it was out of sight.
        mode = self.cacheMode()
        self.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        self.setMinimumSize(geometry.size())
        self.setMaximumSize(geometry.size())
        self.setGeometry(geometry)
        self.setTicks([shares])
        self.setCacheMode(mode)

    def paint(self, painter: QPainter, *arguments: object) -> None:
        """The title is drawn here because `setLabel` reads its text as HTML, and never shortens it."""
        painter.save()
        # The item replays a QPicture, which Qt would enlarge in a PDF made on a Mac's screen of 72 dots an inch.
        painter.scale(*[QPicture().logicalDpiX() / painter.device().logicalDpiX()] * 2)
        super().paint(painter, *arguments)
        painter.restore()
        painter.setFont(self._theme.font())
        box = QRectF(self.rect())
        if self._upright:
            painter.translate(0, box.height())
            painter.rotate(-90)
            box = box.transposed()
        edge = Qt.AlignmentFlag.AlignTop if self._upright else Qt.AlignmentFlag.AlignBottom
        painter.setPen(QColor(self._theme.muted))
        title = shortened(self._title, self._metrics, box.width(), name=True)
        painter.drawText(box, edge | Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextSingleLine, title)
