"""Draws in data coordinates.

Positions become pixels here, in double precision, so timestamps and 1e-12 draw as well as 1, and a frame is
a few dozen painter calls with no scene items to keep in step.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np
import pyqtgraph as pg
import shiboken6
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen, QPixmap

from gui.style.markers import Marker, sprite
from gui.style.theme import Theme, faded
from model.arrays import Floats
from model.views.bounds import Bounds

Colour = str | QColor
Cache = dict[str, tuple[Hashable, QPixmap]]
_FAR = 20_000.0  # pixels: the rasteriser crawls on coordinates far outside the window
_DASH = 3.5  # in widths of the line
_GAP = 3.0


def _near(pixels: Floats) -> Floats:
    return np.minimum(np.maximum(pixels, -_FAR), _FAR)  # `clip` takes several times as long on a few numbers


def _dashes(across: Floats, down: Floats, width: float) -> tuple[Floats, Floats]:
    """The two ends of each dash. Qt's own dashes take seven times as long."""
    ends = [np.empty(0, complex)]
    breaks = np.flatnonzero(np.isnan(across + down))
    for piece in np.split(across + 1j * down, breaks):
        if len(piece := piece[~np.isnan(piece)]):
            along = np.append(0.0, np.abs(np.diff(piece)).cumsum())
            starts = np.arange(0, along[-1], (_DASH + _GAP) * width)
            ends.append(np.interp(np.add.outer(starts, (0, _DASH * width)).ravel(), along, piece))
    joined = np.concatenate(ends)
    return joined.real, joined.imag


@cache
def _curve_item() -> pg.PlotCurveItem:
    """One item, in no scene, paints every line."""
    return pg.PlotCurveItem(antialias=True)


@dataclass(frozen=True)
class Frame:
    """Where a rectangle of data lies on a widget."""

    bounds: Bounds
    area: QRectF

    def across(self, x: ArrayLike) -> Floats:
        left, right = self.bounds[:2]
        return self.area.left() + (np.asarray(x, np.float64) - left) * (self.area.width() / (right - left))

    def down(self, y: ArrayLike) -> Floats:
        bottom, top = self.bounds[2:]
        return self.area.bottom() - (np.asarray(y, np.float64) - bottom) * (self.area.height() / (top - bottom))

    def pixel(self, x: float, y: float) -> QPointF:
        return QPointF(float(self.across(x)), float(self.down(y)))

    def data(self, pixel: QPointF) -> tuple[float, float]:
        left, right, bottom, top = self.bounds
        return (
            left + (pixel.x() - self.area.left()) / self.area.width() * (right - left),
            bottom + (self.area.bottom() - pixel.y()) / self.area.height() * (top - bottom),
        )

    def distances(self, x: Floats, y: Floats, pixel: QPointF) -> Floats:
        """Squared, in pixels."""
        with np.errstate(over="ignore"):
            return np.square(self.across(x) - pixel.x()) + np.square(self.down(y) - pixel.y())

    def nearest(self, x: Floats, y: Floats, pixel: QPointF, reach: float) -> int | None:
        distances = self.distances(x, y, pixel)
        return int(distances.argmin()) if len(distances) and distances.min() <= reach**2 else None


@dataclass(frozen=True)
class Renderer:
    """Widths and offsets are given at scale 1, and grow with the theme."""

    painter: QPainter
    theme: Theme
    frame: Frame
    cache: Cache | None  # None when exporting, so that lines and markers stay vectors
    taken: list[QRectF] = field(default_factory=list)  # by the text so far, and by all else that no label may cover

    @property
    def area(self) -> QRectF:
        return self.frame.area

    @property
    def ratio(self) -> float:
        """Device pixels to one of ours."""
        return abs(self.painter.deviceTransform().m11())

    def _pixels(self, x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
        with np.errstate(all="ignore"):
            return _near(self.frame.across(x)), _near(self.frame.down(y))

    def pen(self, colour: Colour, width: float = 1.0, dashed: bool = False) -> QPen:
        pen = QPen(QColor(colour), width * self.theme.scale)
        pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
        if dashed:
            pen.setDashPattern([_DASH, _GAP])
        return pen

    def line(self, x: ArrayLike, y: ArrayLike, colour: Colour, width: float = 1.0, dashed: bool = False) -> None:
        """NaN breaks the line."""
        across, down = self._pixels(x, y)
        if dashed and not (np.abs([across, down]) == _FAR).any():  # or most dashes would be unseen
            self._curve(*_dashes(across, down, width * self.theme.scale), self.pen(colour, width), "pairs")
        else:
            self._curve(across, down, self.pen(colour, width, dashed), "finite")

    def trace(self, xy: Floats, colour: Colour, width: float = 1.0, dashed: bool = False) -> None:
        self.line(xy[:, 0], xy[:, 1], colour, width, dashed)

    def segments(
        self, x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike, colour: Colour, width: float = 1.0
    ) -> None:
        across, down = self._pixels(np.ravel([x0, x1], "F"), np.ravel([y0, y1], "F"))
        self._curve(across, down, self.pen(colour, width), "pairs")

    def _curve(self, across: Floats, down: Floats, pen: QPen, connect: str) -> None:
        if len(across) < 2:
            return
        # Separate segments are several times as fast as a path, but they restart dashes and show where they overlap.
        plain = pen.style() == Qt.PenStyle.SolidLine and (pen.color().alpha() == 255 or pen.widthF() <= 1)
        item = _curve_item()
        item.setSegmentedLineMode("on" if plain and self.cache is not None else "off")
        item.setData(across, down, pen=pen, connect=connect)
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        item.paint(self.painter, None, None)

    def rule(
        self,
        colour: Colour,
        x: float | None = None,
        y: float | None = None,
        width: float = 1.0,
        dashed: bool = False,
    ) -> None:
        """A line right across the plot."""
        left, right, bottom, top = self.frame.bounds
        ends = (left, y, right, y) if x is None else (x, bottom, x, top)
        (x0, x1), (y0, y1) = self._pixels(np.array(ends[::2]), np.array(ends[1::2]))
        self.painter.setPen(self.pen(colour, width, dashed))
        self.painter.drawLine(QLineF(x0, y0, x1, y1))

    def band(self, x: Floats, low: Floats, high: Floats, colour: Colour) -> None:
        across, down = self._pixels(np.r_[x, x[::-1]], np.r_[low, high[::-1]])
        self.painter.fillPath(pg.arrayToQPath(across, down), QColor(colour))

    def box(self, left: float, right: float, bottom: float, top: float) -> QRectF:
        (x0, x1), (y0, y1) = self._pixels([left, right], [top, bottom])
        return QRectF(x0, y0, x1 - x0, y1 - y0).normalized()

    def markers(self, x: ArrayLike, y: ArrayLike, marker: Marker, opacity: float = 1.0) -> None:
        with np.errstate(all="ignore"):
            across = self.frame.across(x)
            down = self.frame.down(y)
        seen = self.area.adjusted(-marker.size, -marker.size, marker.size, marker.size)
        inside = (across > seen.left()) & (across < seen.right()) & (down > seen.top()) & (down < seen.bottom())
        across = across[inside]
        down = down[inside]
        if not len(across):
            return
        if self.cache is None:
            self.painter.save()
            self.painter.setOpacity(opacity)
            for spot in zip(across.tolist(), down.tolist(), strict=True):
                marker.paint(self.painter, *spot)
            self.painter.restore()
            return
        ratio = self.ratio
        # Each row holds the ten numbers of a PixmapFragment, so that one call stamps all the markers.
        pixmap = sprite(marker, ratio)
        table = np.empty((len(across), 10))
        table[:] = (0, 0, 0, 0, pixmap.width(), pixmap.height(), 1 / ratio, 1 / ratio, 0, opacity)
        table[:, 0] = across
        table[:, 1] = down
        first = shiboken6.wrapInstance(table.ctypes.data, QPainter.PixmapFragment)
        self.painter.drawPixmapFragments(first, len(table), pixmap)  # type: ignore[arg-type]

    def dots(self, x: Floats, y: Floats, colours: NDArray[np.uint32]) -> None:
        """Very many points, written straight into an image, in their own order so that no class hides another."""
        ratio = self.ratio
        size = max(round(2 * self.theme.scale * self.ratio), 1)
        width = round(self.area.width() * ratio)
        height = round(self.area.height() * ratio)
        across, down = self._pixels(x, y)
        column = ((across - self.area.left()) * ratio - (size - 1) / 2).astype(np.int64)
        row = ((down - self.area.top()) * ratio - (size - 1) / 2).astype(np.int64)
        inside = (column >= 0) & (column <= width - size) & (row >= 0) & (row <= height - size)
        corners = np.zeros((height, width), np.uint32)
        corners.ravel()[(row * width + column)[inside]] = colours[inside]
        image = QImage(corners.data, width, height, QImage.Format.Format_ARGB32_Premultiplied)
        if self.cache is None:
            image = image.copy()
        for shift in range(size * size):
            self.painter.drawImage(self.area.translated(shift % size / ratio, shift // size / ratio), image)

    def image(self, shades: NDArray[np.uint8], table: list[int], target: QRectF, smooth: bool = False) -> None:
        """Row 0 is at the bottom. `table` gives each shade's colour."""
        rows = np.ascontiguousarray(shades[::-1])
        image = QImage(rows.data, rows.shape[1], rows.shape[0], rows.strides[0], QImage.Format.Format_Indexed8)
        image.setColorTable(table)
        self.painter.save()
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        self.painter.drawImage(target, image.convertToFormat(QImage.Format.Format_RGB32))
        self.painter.restore()

    def text(
        self,
        at: QPointF,
        text: str,
        anchor: tuple[float, float] = (0.5, 0.5),
        colour: Colour | None = None,
        *,
        bold: bool = False,
        plate: bool = False,
        within: QRectF | None = None,
    ) -> QRectF:
        """Plain text at a pixel. `anchor` is the spot of its box that lies there; `within` keeps it inside."""
        font = self.theme.font(bold=bold)
        metrics = QFontMetricsF(font)
        pad = 3 * self.theme.scale
        box = QRectF(0, 0, metrics.horizontalAdvance(text) + 2 * pad, metrics.height())
        box.moveTo(at.x() - anchor[0] * box.width(), at.y() - anchor[1] * box.height())
        if within is not None:
            box.moveLeft(max(min(box.left(), within.right() - box.width()), within.left()))
            box.moveTop(max(min(box.top(), within.bottom() - box.height()), within.top()))
        if plate:
            self.painter.fillRect(box, faded(self.theme.background, 0.85))
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour or self.theme.muted))
        self.painter.drawText(QPointF(box.left() + pad, box.top() + metrics.ascent()), text)
        self.taken.append(box)
        return box

    def message(self, text: str) -> None:
        self.painter.setFont(self.theme.font(13))
        self.painter.setPen(QColor(self.theme.muted))
        margin = 16 * self.theme.scale
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        self.painter.drawText(self.area.adjusted(margin, 0, -margin, 0), flags, text)

    def dim(self, area: QRectF, opacity: float = 0.55) -> None:
        self.painter.fillRect(area, faded(self.theme.background, opacity))

    def cached(self, name: str, key: Hashable, draw: Callable[[Renderer], object]) -> None:
        """Draws from a stored picture for as long as `key` and the frame stay the same.

        The picture is stored only once the key has held for a second paint: during a drag it never does.
        """
        if self.cache is None:
            draw(self)
            return
        area = self.area
        ratio = self.ratio
        key = (key, self.frame.bounds, area.getRect(), ratio)
        held, pixmap = self.cache.get(name, (None, QPixmap()))
        if held != key:
            self.cache[name] = key, QPixmap()
            draw(replace(self, taken=[]))  # as when it is stored, so that no label moves then
            return
        if pixmap.isNull():
            pixmap = QPixmap((area.size() * ratio).toSize())
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-area.topLeft())
                draw(replace(self, painter=painter, taken=[]))
            self.cache[name] = key, pixmap
        self.painter.drawPixmap(area.topLeft(), pixmap)
