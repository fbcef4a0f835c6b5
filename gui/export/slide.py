"""A moment as one 16:9 picture: the canvas and the cost curve, drawn by the window's own plots."""

from types import TracebackType

import shiboken6
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter
from PySide6.QtWidgets import QWidget

from gui.panels.colour_key import ColourKey
from gui.panels.readouts import frame_tiles
from gui.plots.canvas import Canvas
from gui.plots.cost import CostPlot
from gui.plots.plot import Plot
from gui.plots.side_by_side import SmallCanvas, compared, tiles
from gui.state.moment import Moment
from gui.style.look import LIGHT
from gui.style.markers import Marker, class_marker
from gui.widgets.text import shortened
from gui.words.equation import equation_line
from gui.words.fitness import summary
from gui.words.language import lesson_text, tr
from gui.words.names import class_name

SIZE = QSize(960, 540)
_LOOK = LIGHT.scaled(1.25)
_LINE = 24


class Slide:
    """Use as a context manager. It can paint many moments of one scene, each faster than the first."""

    def __init__(self, moment: Moment, vector: bool = False) -> None:
        self._vector = vector
        beside = compared(moment) if moment.view.side_by_side and moment.scene.pins else []
        self._small = [SmallCanvas(_LOOK, moment) for _ in beside]
        self._canvas, self._cost, self._key = Canvas(_LOOK, moment), CostPlot(_LOOK, moment), ColourKey(_LOOK)

    def __enter__(self) -> "Slide":
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        # Left to the garbage collector, a widget might be freed on another thread, which crashes.
        widgets: list[QWidget] = [*self._small, self._canvas, self._cost, self._key]
        for widget in widgets:
            shiboken6.delete(widget)

    def image(self, moment: Moment, scale: int = 1) -> QImage:
        image = QImage(SIZE * scale, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            self.paint(painter, moment)
        return image

    def paint(self, painter: QPainter, moment: Moment) -> None:
        painter.fillRect(0, 0, SIZE.width(), SIZE.height(), QColor(_LOOK.paper))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scene, width = moment.scene, SIZE.width() - 32
        title = lesson_text(scene.title) or ("" if self._small else summary(scene.settings))
        _write(painter, QRectF(16, 8, width, 30), title, _LOOK.ink, size=15, bold=True)
        top = self._legend(painter, moment, 38)
        if self._small:
            places = tiles(len(self._small), QSize(width, SIZE.height() - top - 8))
            for canvas, place, (pin, label) in zip(self._small, places, compared(moment), strict=True):
                canvas.show_run(moment, pin, label)
                canvas.render_to(painter, QRectF(place.translated(16, top)), self._vector)
            return
        height = SIZE.height() - top - _LINE - 8
        self._plot(painter, self._canvas, moment, QRectF(8, top, 550, height))
        self._plot(painter, self._cost, moment, QRectF(566, top + 2 * _LINE + 12, 386, height - 2 * _LINE - 12))
        readouts = [(f"{moment.iteration:,}", tr("iteration")), *frame_tiles(moment)]
        for index, (value, caption) in enumerate(readouts):
            box = QRectF(586 + index * 366 / len(readouts), top + 2, 366 / len(readouts), _LINE + 4)
            _write(painter, box, value, _LOOK.ink, size=16 if len(readouts) < 5 else 13, bold=True)
            _write(painter, box.translated(0, _LINE), caption, _LOOK.muted)
        self._key.show_moment(moment)
        foot = QRectF(16, top + height, width - self._key.width() - 16, _LINE)
        _write(painter, foot, equation_line(moment.points, moment.shown_fit), _LOOK.ink)
        painter.save()
        painter.translate(foot.right() + 16, foot.top() + 2)
        self._key.paint(painter)
        painter.restore()

    def _plot(self, painter: QPainter, plot: Plot, moment: Moment, place: QRectF) -> None:
        plot.moment = moment
        plot.render_to(painter, place, self._vector)

    def _legend(self, painter: QPainter, moment: Moment, top: int) -> int:
        """Classes and pins, wrapping. Returns the first free y."""
        points = moment.points
        entries = [(class_marker(_LOOK, label), class_name(points, label)) for label in points.present]
        for pin, label in compared(moment) if moment.scene.pins and not self._small else []:
            entries.append((Marker(2, 9, _LOOK.ink if pin is None else _LOOK.pins[pin], None), label))
        x = 16.0
        for marker, text in entries:
            width = min(QFontMetricsF(_LOOK.font()).horizontalAdvance(text) + 2, 420)
            if x + width + 18 > SIZE.width() - 16:
                x, top = 16.0, top + _LINE
            marker.paint(painter, x + 6, top + _LINE / 2)
            _write(painter, QRectF(x + 18, top, width, _LINE), text, _LOOK.muted)
            x += width + 36
        return top + _LINE * bool(entries)


def slide_image(moment: Moment) -> QImage:
    """1920×1080."""
    with Slide(moment) as slide:
        return slide.image(moment, scale=2)


def _write(painter: QPainter, box: QRectF, text: str, colour: str, size: float = 12, bold: bool = False) -> None:
    painter.setFont(_LOOK.font(size, bold))
    painter.setPen(QColor(colour))
    text = shortened(text, painter.fontMetrics(), box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)
