"""The answer for one case, in large type: z → h → class, and under it a bar of h for each classifier."""

import math
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.plots.scores import Tile
from gui.style.markers import class_marker
from gui.style.theme import Theme, faded
from gui.widgets.text import shortened, tip
from gui.words.case import probability_text
from gui.words.language import tr
from gui.words.names import axis_title
from gui.words.numbers import UNKNOWN, number
from gui.words.projection import outcome_name
from model.data.points import Points
from model.fit import Fit
from model.views.case import Prediction

_LARGEST = 28
_SMALLEST = 13


class _HBar(NamedTuple):
    label: int
    name: str
    h: float


def _tiles(points: Points, fit: Fit, prediction: Prediction) -> list[Tile]:
    """The score, h and the class, of the classifier that wins."""
    top = int(prediction.z.argmax())
    z = float(prediction.z[top])
    h = float(prediction.h[top])
    if not fit.classes:
        return [Tile(number(z, 6), tr("predicted {name}").format(name=axis_title(points, len(points.inputs))))]
    name = UNKNOWN
    reason = ""
    if prediction.label is not None:
        name = outcome_name(points, prediction.label)
        sign = "≥" if prediction.label == fit.classes[1] else "<"
        reason = f"h {sign} {number(fit.threshold)}" if fit.binary else tr("highest h")
    z_text = f"{z:.3f}".replace("-", "−") if 0.001 <= abs(z) < 10 else number(z, 4 if abs(z) > 1 else 1)
    h_text = probability_text(h, fit.threshold if fit.binary else 0)
    return [
        Tile(z_text, tr("score z")),
        Tile(h_text, "h = softmax(z)" if fit.softmax else "h = σ(z)"),
        Tile(name, reason),
    ]


class Chain(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._base_theme = self._theme = theme
        self.tiles: list[Tile] = []
        self.bars: list[_HBar] = []
        self._threshold: float | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        text = tr(
            "What the model on screen says about the case. Under softmax, the classes’ values of h add up to 1. "
            "Under one-vs-rest they need not, because each class has a classifier of its own."
        )
        self.setToolTip(tip(text))

    def show_prediction(self, points: Points, fit: Fit | None, prediction: Prediction | None) -> None:
        tiles = []
        bars = []
        threshold = fit.threshold if fit and fit.binary else None
        if fit is not None and prediction is not None:
            tiles = _tiles(points, fit, prediction)
            heights = prediction.h.tolist()
            bars = [_HBar(each, outcome_name(points, each), h) for each, h in zip(fit.positives, heights, strict=False)]
        if (tiles, bars, threshold) != (self.tiles, self.bars, self._threshold):
            if len(bars) != len(self.bars):
                self.updateGeometry()  # the layout asks later, so it gets the new height
            self.tiles = tiles
            self.bars = bars
            self._threshold = threshold
            self.setAccessibleName(", ".join(f"{tile.caption}: {tile.value}" for tile in tiles))
            self.update()

    @property
    def _line_height(self) -> float:
        return QFontMetricsF(self._theme.font()).height()

    @property
    def _value_height(self) -> float:
        return QFontMetricsF(self._theme.font(_LARGEST, bold=True)).height()

    def _height_for(self, bars: int) -> float:
        """The height that so many bars need, at the theme's own size."""
        line, tall = (QFontMetricsF(self._base_theme.font(size)).height() for size in (12, _LARGEST))
        return tall + line * (1.5 + 1.2 * bars)

    def sizeHint(self) -> QSize:
        return QSize(0, math.ceil(self._height_for(min(len(self.bars), 3))))

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = min(self.width() / self._base_theme.px(400), self.height() / self._height_for(len(self.bars) + 1), 2)
        self._theme = self._base_theme.scaled(self._base_theme.scale * max(zoom, 1))
        head = self._value_height + 1.5 * self._line_height
        pitch = 1.2 * self._line_height
        # Where not every class has room, those with the lowest h give way.
        room = max(int((self.height() - head + 1) // pitch), 0)
        bars = [self.bars[index] for index in sorted(np.argsort([-bar.h for bar in self.bars])[:room])]
        top = (self.height() - head - pitch * len(bars)) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.tiles:
                waiting = tr("The prediction will appear here.")
                _write(painter, QRectF(self.rect()), waiting, self._theme.font(13), self._theme.muted)
            self._paint_tiles(painter, top)
            for place, bar in enumerate(bars):
                self._paint_bar(painter, bar, QRectF(0, top + head + place * pitch, self.width(), pitch))

    def _paint_tiles(self, painter: QPainter, top: float) -> None:
        theme = self._theme
        arrow = self._theme.px(22)
        width = (self.width() - arrow * (len(self.tiles) - 1)) / max(len(self.tiles), 1)
        # The numbers share a size that fits any usual one, so that they hold still while the run plays.
        font = self._fitting(["−0.000 ", *(tile.value for tile in self.tiles[:2])], width, _LARGEST)
        for place, tile in enumerate(self.tiles):
            box = QRectF(place * (width + arrow), top, width, self._value_height)
            value = shortened(tile.value, QFontMetricsF(theme.font(_SMALLEST, bold=True)), width, name=True)
            own = self._fitting([value], width, round(font.pixelSize() / theme.scale))
            _write(painter, box, value, own, theme.foreground)
            below = QRectF(box.left(), box.bottom(), width, self._line_height)
            _write(painter, below, tile.caption, theme.font(), theme.muted)
            if place:
                _write(painter, QRectF(box.left() - arrow, top, arrow, box.height()), "→", theme.font(16), theme.muted)

    def _fitting(self, texts: list[str], width: float, largest: int) -> QFont:
        for size in range(largest, _SMALLEST - 1, -1):
            font = self._theme.font(size, bold=True)
            if max(map(QFontMetricsF(font).horizontalAdvance, texts)) <= width:
                break
        return font

    def _paint_bar(self, painter: QPainter, bar: _HBar, box: QRectF) -> None:
        theme = self._theme
        middle = box.center().y()
        font = self._theme.font()
        advance = QFontMetricsF(font).horizontalAdvance
        names = min(max(advance(each.name) for each in self.bars) + 2, 0.45 * box.width())
        figure = 0 if self._threshold else advance("0.00000") + theme.px(4)  # a lone h is written above
        class_marker(theme, bar.label).paint(painter, theme.px(8), middle)
        name = QRectF(theme.px(18), box.top(), names, box.height())
        _write(painter, name, bar.name, font, theme.muted, Qt.AlignmentFlag.AlignLeft)
        track = QRectF(name.right() + theme.px(6), middle - theme.px(5), 0, theme.px(10))
        track.setRight(box.right() - figure - theme.px(4))
        painter.fillRect(track, faded(theme.muted, 0.15))
        filled = track.adjusted(0, 0, (np.nan_to_num(bar.h) - 1) * track.width(), 0)
        painter.fillRect(filled, QColor(theme.class_colour(bar.label)))
        if self._threshold:
            x = track.left() + self._threshold * track.width()
            painter.setPen(QPen(QColor(theme.foreground), 1.5 * theme.scale))
            painter.drawLine(QLineF(x, box.top() + 1, x, box.bottom() - 1))
        else:
            place = QRectF(box.right() - figure, box.top(), figure, box.height())
            _write(painter, place, probability_text(bar.h), font, theme.foreground, Qt.AlignmentFlag.AlignLeft)


def _write(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    colour: str,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    text = shortened(text, QFontMetricsF(font), box.width(), name=True)
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)
