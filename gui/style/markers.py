"""Each class has a shape as well as a colour."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from gui.style.theme import Theme

# (corners, radii that alternate round the shape, turn in degrees); no corners is a circle
_SHAPES = (
    (0, (1.0,), 0),
    (3, (1.35,), 0),
    (4, (1.25,), 45),
    (4, (1.3,), 0),
    (3, (1.35,), 180),
    (8, (1.45, 0.6), 0),
    (5, (1.15,), 0),
    (10, (1.45, 0.65), 0),
    (8, (1.45, 0.6), 45),
    (3, (1.35,), 90),
)
PIN_SIGNS = "❶❷❸❹"  # in text, for `pin_marker`


class Marker(NamedTuple):
    shape: int
    size: float
    fill: str | None
    edge: str | None
    edge_width: float = 1.0
    text: str = ""  # written on it, in the edge's colour

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        painter.setPen(QPen(QColor(self.edge), self.edge_width) if self.edge else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(self.fill or Qt.GlobalColor.transparent))
        painter.drawPath(_outline(self.shape, self.size / 2).translated(x, y))
        if self.text:
            font = QFont()
            font.setPixelSize(round(0.72 * self.size))
            font.setBold(True)
            letters = QPainterPath()
            letters.addText(0, 0, font, self.text)
            painter.fillPath(letters.translated(QPointF(x, y) - letters.boundingRect().center()), painter.pen().color())


def class_marker(theme: Theme, label: int, hollow: bool = False, size: float = 9.5) -> Marker:
    colour = theme.class_colour(label)
    if hollow:
        return Marker(label, (size - 1) * theme.scale, theme.background, colour, 1.6 * theme.scale)
    return Marker(label, size * theme.scale, colour, theme.background, 0.9 * theme.scale)


def pin_marker(theme: Theme, pin: int) -> Marker:
    """A pinned run's number, which tells it from the others without its colour."""
    return Marker(0, 15 * theme.scale, theme.pins[pin], theme.background, theme.scale, str(pin + 1))


def ring(theme: Theme, colour: str, size: float, width: float) -> Marker:
    return Marker(0, size * theme.scale, None, colour, width * theme.scale)


def star(theme: Theme, fill: str, edge: str) -> Marker:
    return Marker(7, 11 * theme.scale, fill, edge, theme.scale)


@lru_cache(maxsize=256)
def sprite(marker: Marker, ratio: float) -> QPixmap:
    side = math.ceil((1.5 * marker.size + 2 * marker.edge_width + 2) * ratio)
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        marker.paint(painter, side / ratio / 2, side / ratio / 2)
    return pixmap


def class_icon(theme: Theme, label: int) -> QIcon:
    return QIcon(sprite(Marker(label, 12, theme.class_colour(label), None, 0), 4.0))


def marker_icon(marker: Marker) -> QIcon:
    """Without the sprite's margin, so that it fills the icon."""
    pixmap = sprite(marker, 4.0)
    margin = round((pixmap.width() - 4 * marker.size) / 2)
    return QIcon(pixmap.copy(pixmap.rect().adjusted(margin, margin, -margin, -margin)))


@cache
def _outline(shape: int, radius: float) -> QPainterPath:
    (corners, radii, turn) = _SHAPES[shape]
    path = QPainterPath()
    if not corners:
        path.addEllipse(QPointF(), radius, radius)
        return path
    polygon = QPolygonF()
    for corner in range(corners):
        angle = math.radians(turn + 360 * corner / corners)
        reach = radius * radii[corner % len(radii)]
        polygon.append(QPointF(reach * math.sin(angle), -reach * math.cos(angle)))
    path.addPolygon(polygon)
    path.closeSubpath()
    return path
