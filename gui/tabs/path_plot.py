"""Every weight as a named line, with one more plot beneath on the same axis. A subclass says against what."""

from collections.abc import Hashable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF

from gui.plots.axis import Scale
from gui.plots.plot import Axes, Button, Plot
from gui.plots.renderer import Frame, Renderer
from gui.state.snapshot import Snapshot
from gui.style.markers import Marker
from gui.style.theme import Theme, faded
from gui.tabs.line_labels import Label, place_labels
from gui.tabs.weight_names import short_name
from gui.widgets.caching import cache_last
from gui.widgets.text import shortened
from gui.words.numbers import number
from model.arrays import Floats
from model.views.weight_lines import WeightLines
from model.views.weight_scale import WeightScale

_LOWER = (0.0, 0.26)  # the shares of the height that the two plots take
_UPPER = (0.32, 1.0)
_MOST_LINES = 100  # more could not be told apart, and would be slow


class LinesPlot(Plot):
    def __init__(self, theme: Theme, snapshot: Snapshot, name: str) -> None:
        self.lines: WeightLines | None = None
        self.labels: dict[int, Label] = {}  # by the index of the term
        self._pointed: int | None = None  # the term whose line is under the pointer
        self._metrics = QFontMetricsF(theme.font(bold=True))
        self._colours = (theme.accent, theme.warning, theme.good, theme.pins[0], *theme.pins[2:], theme.foreground)
        super().__init__(theme, snapshot, name)
        self.viewport().setCursor(Qt.CursorShape.SizeHorCursor)

    def source(self) -> Hashable:
        """What the lines are made from. They are made again only when this changes."""
        raise NotImplementedError

    def make_lines(self) -> WeightLines | None:
        raise NotImplementedError

    def across(self, lines: WeightLines) -> tuple[float, float, Scale]:
        raise NotImplementedError

    def lower_plot(self, lines: WeightLines) -> tuple[str, WeightScale] | None:
        """The title and the axis of the plot beneath, or None to give all the room to the weights."""
        raise NotImplementedError

    def pressed(self, at: QPointF, button: Button) -> None:
        self._pointed = None
        self.dragged(at, button)

    def redraw(self) -> None:
        self._remake_lines(self.source(), self.width())
        super().redraw()

    @cache_last
    def _remake_lines(self, _source: Hashable, _width: int) -> None:
        self.lines = self.make_lines()
        self._pointed = None

    def _parts(self, lines: WeightLines) -> list[tuple[WeightScale, float, float]]:
        """Each plot's axis, and the shares of the height between which it lies."""
        lower = self.lower_plot(lines)
        return [(lines.scale, *_UPPER), (lower[1], *_LOWER)] if lower else [(lines.scale, 0.0, 1.0)]

    def frames(self, lines: WeightLines) -> list[Frame]:
        """The frame of the weights, and that of the plot beneath."""
        area = self.frame.area
        across = self.frame.bounds[:2]
        frames = []
        for scale, bottom, top in self._parts(lines):
            box = QRectF(area.left(), area.bottom() - top * area.height(), area.width(), (top - bottom) * area.height())
            frames.append(Frame((*across, *_with_margins(scale)), box))
        return frames

    def axes(self) -> Axes | None:
        if (lines := self.lines) is None:
            return None
        ticks: list[tuple[float, str]] = []
        for scale, bottom, top in self._parts(lines)[::-1]:
            weights = scale.ticks(min(1.9 * self._metrics.height() / ((top - bottom) * max(self.height(), 1)), 0.5))
            shares = np.interp(scale.place(weights), _with_margins(scale), (bottom, top)).tolist()
            ticks += zip(shares, map(number, weights), strict=True)
        left, right, along = self.across(lines)
        return Axes((left, right, 0.0, 1.0), along, Scale(ticks=tuple(ticks)))

    def draw_lines(self, renderer: Renderer, lines: WeightLines) -> None:
        key = lines, self.lower_plot(lines)
        renderer.cached("lines", key, lambda renderer: self._draw_lines(renderer, lines))

    def _draw_lines(self, renderer: Renderer, lines: WeightLines) -> None:
        theme = self.theme
        (upper, *lower) = (replace(renderer, frame=frame) for frame in self.frames(lines))
        y = lines.scale.place(lines.weights)
        named = self._named(lines)
        renderer.painter.save()
        renderer.painter.setClipRect(upper.area, Qt.ClipOperation.IntersectClip)
        upper.rule(theme.muted, y=0, width=1 / theme.scale)
        if len(rest := lines.order[len(named) : _MOST_LINES]):  # in one stroke, broken by NaN
            broken = np.vstack([y[:, rest], np.full(len(rest), np.nan)]).T.ravel()
            upper.line(np.tile(np.append(lines.x, np.nan), len(rest)), broken, faded(theme.muted, 0.4), 1 / theme.scale)
        for index, colour in [*named.items()][::-1]:
            self._draw_line(upper, lines.x, y[:, index], colour)
        advance = self._metrics.horizontalAdvance
        height = self._metrics.height()
        sizes = {index: QSizeF(advance(self._name(lines, index)) + theme.px(6), height) for index in named}
        self.labels = place_labels(upper.frame, lines.x, y, sizes)
        renderer.painter.restore()
        for part in lower:
            renderer.painter.save()
            renderer.painter.setClipRect(part.area, Qt.ClipOperation.IntersectClip)
            renderer.painter.fillRect(part.area, faded(theme.muted, 0.06))
            self._draw_line(part, lines.x, lines.beneath, theme.foreground)
            renderer.painter.restore()

    def _draw_line(self, renderer: Renderer, x: Floats, y: Floats, colour: str) -> None:
        """Draws a line. A jagged one is thin, or its jitter would be a solid band."""
        jagged = np.nansum(np.abs(np.diff(y))) > 6 * np.ptp(renderer.frame.bounds[2:])
        renderer.line(x, y, colour, 1 / self.theme.scale if jagged else 2)

    def draw_names(self, renderer: Renderer, lines: WeightLines, x: float) -> None:
        """Names the lines, with a dot on each named line at `x`."""
        theme = self.theme
        (upper, *lower) = (replace(renderer, frame=frame) for frame in self.frames(lines))
        named = self._named(lines)
        for index, colour in named.items():
            height = lines.scale.place(np.interp(x, lines.x, lines.weights[:, index], np.nan, np.nan))
            upper.markers([x], [height], Marker(0, theme.px(7), colour, theme.background, theme.scale))
        if self._pointed is not None:
            y = lines.scale.place(lines.weights[:, self._pointed])
            upper.line(lines.x, y.clip(*upper.frame.bounds[2:]), theme.foreground, 3)
            upper.text(upper.area.bottomRight(), self._name(lines, self._pointed), (1, 1), theme.foreground, plate=True)
        for index, (box, spot) in self.labels.items():
            if not box.contains(spot):
                renderer.painter.setPen(renderer.pen(named[index]))
                renderer.painter.drawLine(spot, QPointF(spot.x(), min(max(spot.y(), box.top()), box.bottom())))
        for index, (box, _) in self.labels.items():
            upper.text(box.center(), self._name(lines, index), colour=named[index], bold=True, plate=True)
        if lower_plot := self.lower_plot(lines):
            part = lower[0]
            title = lower_plot[0]
            level = np.interp(x, lines.x, lines.beneath, np.nan, np.nan)
            part.markers([x], [level], Marker(0, theme.px(8), theme.foreground, theme.background, theme.scale))
            part.text(part.area.topLeft(), title, (0, 0.6), theme.foreground, plate=True)

    def _named(self, lines: WeightLines) -> dict[int, str]:
        """The most important terms, and their colours."""
        count = max(int(self.frames(lines)[0].area.height() / (1.9 * self._metrics.height())), 3)
        named = lines.order[: min(count, len(self._colours))].tolist()
        return {index: self._colours[sorted(named).index(index)] for index in named}  # the same from run to run

    def _name(self, lines: WeightLines, index: int) -> str:
        term = lines.terms[index]
        name = short_name(self.snapshot.trained.points, term) if any(term) else "θ₀"
        return shortened(name, self._metrics, 0.6 * self.width(), name=True)

    def hovered(self, at: QPointF | None) -> None:
        """Names the line under the pointer."""
        pointed = None
        if at is not None and (lines := self.lines) and (frame := self.frames(lines)[0]).area.contains(at):
            x = frame.data(at)[0]
            drawn = lines.order[:_MOST_LINES]
            y = lines.scale.place([np.interp(x, lines.x, lines.weights[:, index]) for index in drawn])
            nearest = frame.nearest(np.full(len(y), x), y, at, self.reach)
            pointed = None if nearest is None else int(drawn[nearest])
        if pointed != self._pointed:
            self._pointed = pointed
            self.viewport().update()


def _with_margins(scale: WeightScale) -> tuple[float, float]:
    room = 0.05 * (scale.high - scale.low)
    return scale.low - room, scale.high + room
