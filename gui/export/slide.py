"""A snapshot as one 16:9 picture: the canvas and the cost curve, drawn by the window's own plots."""

from types import TracebackType

import shiboken6
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from gui.panels.colour_key import ColourKey
from gui.plots.canvas import Canvas
from gui.plots.cost import CostPlot
from gui.plots.plot import Plot
from gui.plots.scores import frame_tiles, unseen_name
from gui.plots.side_by_side import SmallCanvas, compared, overlaid, tiles
from gui.state.snapshot import Snapshot
from gui.style.markers import Marker, class_marker
from gui.style.theme import LIGHT
from gui.tabs.tab import TabPicture, all_tabs, open_tab
from gui.widgets.text import shortened
from gui.words.equation import equation_line
from gui.words.fitness import summary
from gui.words.language import lesson_text, tr
from gui.words.projection import outcome_name
from model.data.points import MANY_POINTS
from model.scenes.scene import Scene
from model.views.projection import InputProjection

SIZE = QSize(960, 540)
THEME = LIGHT.scaled(1.25)
TAB_SIZE = QSize(480, 436)
_LINE = 24
_NOTE_LINE = 19


class Slide:
    """Use as a context manager. It can paint many snapshots of one scene, each faster than the first."""

    def __init__(self, snapshot: Snapshot, tab: TabPicture | None = None, vector: bool = False) -> None:
        """A `tab` takes the cost curve's place."""
        self._tab, self._vector = tab, vector
        beside = compared(snapshot) if snapshot.view.side_by_side and snapshot.scene.pins else []
        self._small = [SmallCanvas(THEME, snapshot) for _ in beside]
        self._canvas, self._cost, self._key = Canvas(THEME, snapshot), CostPlot(THEME, snapshot), ColourKey(THEME)

        self._canvas.writes_notes = False
        self._canvas.marks_batch = tab is not None and all_tabs()[open_tab(snapshot.scene)].marks_batch

    def __enter__(self) -> "Slide":
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        # Left to the garbage collector, a widget might be freed on another thread, which crashes.
        widgets: list[QWidget] = [*self._small, self._canvas, self._cost, self._key]
        for widget in widgets:
            shiboken6.delete(widget)

    def image(self, snapshot: Snapshot, scale: int = 1) -> QImage:
        image = QImage(SIZE * scale, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            self.paint(painter, snapshot)
        return image

    def paint(self, painter: QPainter, snapshot: Snapshot) -> None:
        painter.fillRect(0, 0, SIZE.width(), SIZE.height(), QColor(THEME.background))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scene, width = snapshot.scene, SIZE.width() - 32
        title = lesson_text(scene.title) or ("" if self._small else summary(scene.settings))
        _write(painter, QRectF(16, 8, width, 30), title, THEME.foreground, size=15, bold=True)
        top = self._legend(painter, snapshot, 38)
        if self._small:
            places = tiles(len(self._small), QSize(width, SIZE.height() - top - 8))
            for canvas, place, (pin, label) in zip(self._small, places, compared(snapshot), strict=True):
                canvas.show_run(snapshot, pin, label)
                canvas.render_to(painter, QRectF(place.translated(16, top)), self._vector)
            return
        lines = _note_lines(scene)
        notes_top, top = top, top + lines * _NOTE_LINE
        height = SIZE.height() - top - _LINE - 8
        if self._tab is None:
            self._plot(painter, self._canvas, snapshot, QRectF(8, top, 550, height))
            self._cost_with_scores(painter, snapshot, QRectF(566, top, 386, height))
        else:
            left = SIZE.width() - TAB_SIZE.width() - 12
            self._plot(painter, self._canvas, snapshot, QRectF(8, top, left - 16, height))
            self._paint_tab(painter, self._tab, snapshot, QRectF(left, top, TAB_SIZE.width(), height))
        notes = self._canvas.notes
        for line, text in enumerate([*notes[: lines - 1], " · ".join(reversed(notes[lines - 1 :]))][:lines]):
            _write(
                painter, QRectF(16, notes_top + line * _NOTE_LINE, width, _NOTE_LINE), text, THEME.foreground, size=11
            )
        self._key.show_snapshot(snapshot)
        foot = QRectF(16, top + height, width - self._key.width() - 16, _LINE)
        _write(painter, foot, equation_line(snapshot.points, snapshot.shown_fit), THEME.foreground)
        painter.save()
        painter.translate(foot.right() + 16, foot.top() + 2)
        self._key.paint(painter)
        painter.restore()

    def _cost_with_scores(self, painter: QPainter, snapshot: Snapshot, place: QRectF) -> None:
        self._plot(painter, self._cost, snapshot, place.adjusted(0, 2 * _LINE + 12, 0, 0))
        readouts = [(f"{snapshot.iteration:,}", tr("iteration")), *frame_tiles(snapshot)]
        width = (place.width() - 20) / len(readouts)
        for index, (value, caption) in enumerate(readouts):
            box = QRectF(place.left() + 20 + index * width, place.top() + 2, width, _LINE + 4)
            _write(painter, box, value, THEME.foreground, size=16 if len(readouts) < 5 else 13, bold=True)
            _write(painter, box.translated(0, _LINE), caption, THEME.muted)

    def _paint_tab(self, painter: QPainter, page: TabPicture, snapshot: Snapshot, place: QRectF) -> None:
        page.show_snapshot(snapshot)
        shrink = min(place.width() / page.width(), place.height() / page.height())
        painter.save()
        painter.translate(place.topLeft())
        painter.scale(shrink, shrink)
        for widget in page.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if isinstance(widget, Plot) and widget.isVisible() and self._vector:
                widget.render_to(painter, QRectF(widget.geometry()), vector=True)
            elif widget.isVisible():
                QWidget.render(widget, painter, widget.pos(), QRegion(), QWidget.RenderFlag.DrawChildren)
        painter.restore()

    def _plot(self, painter: QPainter, plot: Plot, snapshot: Snapshot, place: QRectF) -> None:
        plot.snapshot = snapshot
        plot.render_to(painter, place, self._vector)

    def _legend(self, painter: QPainter, snapshot: Snapshot, top: int) -> int:
        """Classes and pins, wrapping. Returns the first free y."""
        points = snapshot.points
        entries: list[tuple[Marker | str, str]] = [
            (class_marker(THEME, label), outcome_name(points, label)) for label in points.present
        ]
        if (experiment := snapshot.scene.experiment).unseen and max(len(points), len(experiment.unseen)) <= MANY_POINTS:
            hollow = class_marker(THEME, 0, hollow=True)._replace(edge=THEME.muted)
            entries.append((hollow, tr("hollow: {name}").format(name=unseen_name(experiment))))
        entries += [] if self._small else [(colour, text) for _, text, colour in overlaid(snapshot, THEME)]
        x = 16.0
        for marker, text in entries:
            width = min(QFontMetricsF(THEME.font()).horizontalAdvance(text) + 2, 420)
            if x + width + 18 > SIZE.width() - 16:
                x, top = 16.0, top + _LINE
            if isinstance(marker, str):
                painter.fillRect(QRectF(x - 2, top + _LINE / 2 - 1.5, 16, 3), QColor(marker))
            else:
                marker.paint(painter, x + 6, top + _LINE / 2)
            _write(painter, QRectF(x + 18, top, width, _LINE), text, THEME.muted)
            x += width + 36
        return top + _LINE * bool(entries)


def _note_lines(scene: Scene) -> int:
    """The room for the canvas's notes, which stand above it so that they cover no points."""
    shown = scene.projection()
    if isinstance(shown, InputProjection):
        return 2 if shown.held else int(bool(scene.view.case))
    return int(bool(scene.view.case or scene.pins))


def _write(painter: QPainter, box: QRectF, text: str, colour: str, size: float = 12, bold: bool = False) -> None:
    painter.setFont(THEME.font(size, bold))
    painter.setPen(QColor(colour))
    text = shortened(text, painter.fontMetrics(), box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)
