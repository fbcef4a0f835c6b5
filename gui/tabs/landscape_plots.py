"""The cost surface with the optimizer's path, and the cut along a chord across it."""

from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal

from gui.plots.axis import Scale
from gui.plots.plot import Axes, Button, Plot
from gui.plots.renderer import Renderer
from gui.plots.shading import mixed
from gui.state.snapshot import Snapshot
from gui.style.markers import Marker, ring, star
from gui.style.theme import Theme, faded
from gui.words.equation import trained_weight_names
from gui.words.language import tr
from gui.work.requests import Topic
from model.arrays import Floats
from model.penalties import PENALTIES
from model.terms import penalised_terms
from model.training.run import Run
from model.views.bounds import Bounds, padded, squared_up
from model.views.landscape import Landscape, Slice, anchor_of, cost_along_chord, gradient_in, has_optimum, landscape
from model.views.penalty_shape import penalty_shape

LANDSCAPE = Topic(landscape)
CHORD = Topic(cost_along_chord)
_MOST_STEPS_DRAWN = 1500


class SurfacePlot(Plot):
    start_chosen = Signal(float, float)
    chord_moved = Signal(object)

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        self.cut: Slice | None = None
        self.message = ""
        self._end: int | None = None  # the chord's end that is being dragged
        self._shades = [mixed(theme.background, theme.accent, 0.03 + 0.4 * shade / 255) for shade in range(256)]
        super().__init__(theme, snapshot, tr("Cost landscape"))
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)

    def depends_on(self) -> Hashable:
        snapshot = self.snapshot
        answers = snapshot.run, snapshot.answer(LANDSCAPE), snapshot.answer(CHORD)
        return self.cut, self.message, snapshot.position, answers

    def axes(self) -> Axes | None:
        if self.cut is None:
            return None
        title = tr("scaled {weight}") if self.cut.experiment.settings.scaling == "standard" else "{weight}"
        names = trained_weight_names(self.cut.experiment.points.inputs, self.cut.experiment.settings)
        across, up = (Scale(title.format(weight=names[index])) for index in self.cut.pair)
        return Axes(self.cut.bounds, across, up, right_margin=6)

    def fitted(self, bounds: Bounds, area: QRectF) -> Bounds:
        """Gives both axes the same unit, which is what makes a narrow valley look narrow."""
        return squared_up(bounds, area.width() / area.height())

    def draw(self, renderer: Renderer) -> None:
        cut = self.cut
        snapshot = self.snapshot
        theme = self.theme
        if cut is None or snapshot.run is None:
            renderer.message(self.message)
            return
        answer = snapshot.answer(LANDSCAPE)
        if (surface := answer.value) and (drawn := answer.subject) and drawn.pair == cut.pair:
            renderer.cached("surface", surface, lambda renderer: self._draw_surface(renderer, surface, drawn.bounds))
        if not cut.squared:  # the run and its optimum belong to log loss
            self._draw_run(renderer, cut, snapshot.run, surface)
        chord = snapshot.answer(CHORD).value
        if chord is not None:
            x, y = np.transpose(chord.ends)
            renderer.line(x, y, theme.warning, 2)
            renderer.markers(x, y, Marker(0, theme.px(11), theme.background, theme.warning, 2.5 * theme.scale))

    def _draw_surface(self, renderer: Renderer, surface: Landscape, bounds: Bounds) -> None:
        left, right, bottom, top = bounds
        rows, columns = surface.height.shape
        across = (right - left) / (columns - 1) / 2
        up = (top - bottom) / (rows - 1) / 2
        target = renderer.box(left - across, right + across, bottom - up, top + up)
        renderer.image((surface.height * 255).astype(np.uint8), self._shades, target, smooth=True)
        renderer.trace(surface.contours, faded(self.theme.accent, 0.55), 1 / self.theme.scale)

    def _draw_run(self, renderer: Renderer, cut: Slice, run: Run, surface: Landscape | None) -> None:
        snapshot = self.snapshot
        theme = self.theme
        pair = list(cut.pair)
        theta = run.fit_at(snapshot.position_in(run)).theta[cut.classifier]
        x, y = theta[pair, None]
        if cut.data_only:
            self._draw_penalty(renderer, cut, run, theta[pair], surface)
        else:
            self._draw_path(renderer, cut, run, theta[pair])
        if cut.moving and surface is not None:
            self._draw_gradient(renderer, theta[pair], -gradient_in(cut, theta), surface)
        if has_optimum(run, cut.classifier):
            best = anchor_of(run, cut.classifier)[pair, None]
            renderer.markers(best[0], best[1], star(theme, theme.warning, theme.background))
        renderer.markers(x, y, Marker(0, theme.px(12 if cut.moving else 8), theme.foreground, theme.background))

    def _draw_penalty(self, renderer: Renderer, cut: Slice, run: Run, here: Floats, surface: Landscape | None) -> None:
        theme = self.theme
        settings = cut.experiment.settings
        renderer.rule(theme.muted, x=0, width=1 / theme.scale)
        renderer.rule(theme.muted, y=0, width=1 / theme.scale)
        if surface is not None and self.snapshot.shows("optimum"):
            renderer.trace(surface.through_anchor, theme.accent, 2)
        penalised = np.array(penalised_terms(run.start.features.terms, settings))[list(cut.pair)]
        x, y = penalty_shape(PENALTIES[settings.penalty], here, penalised, renderer.frame.bounds).T
        if penalised.any():
            for fill in (faded(theme.background, 0.55), faded(theme.warning, 0.2)):  # orange alone would turn grey
                renderer.band(x, y, np.zeros_like(y), fill)
            renderer.line(x, y, theme.warning, 2)

    def _draw_gradient(self, renderer: Renderer, here: Floats, downhill: Floats, surface: Landscape) -> None:
        """Draws −∇J as an arrow. It shortens as the slope flattens, and is gone at the optimum."""
        (left, right, _, _) = renderer.frame.bounds
        slope = float(np.hypot(*downhill))
        steepness = slope * (right - left) / (surface.highest - surface.lowest or 1.0)
        pixels = self.theme.px(80) * np.tanh(np.sqrt(steepness))
        if pixels > self.theme.px(8):
            along = downhill / slope * (right - left) / renderer.area.width()  # one pixel
            tip = here + pixels * along
            back = self.theme.px(10) * along
            side = self.theme.px(6) * along[::-1] * [1, -1]
            renderer.trace(np.array([here, tip, tip - back + side, tip, tip - back - side]), self.theme.good, 3)
            at = renderer.frame.pixel(*(tip + self.theme.px(20) * along))
            renderer.text(at, "−∇J", colour=self.theme.good, bold=True, within=renderer.area)

    def _draw_path(self, renderer: Renderer, cut: Slice, run: Run, here: Floats) -> None:
        theme = self.theme
        pair = list(cut.pair)
        at = self.snapshot.iteration
        # An odd stride keeps both sides of a zigzag.
        steps = np.r_[: min(at, 500), 500 : at : at // _MOST_STEPS_DRAWN | 1, at]
        x, y = np.vstack([run.frames.theta[steps, cut.classifier][:, pair], here]).T
        renderer.line(x, y, theme.foreground, 1.5 if len(x) < 200 else 1 / theme.scale)
        renderer.markers(x[1:40], y[1:40], Marker(0, theme.px(4), theme.foreground, None))
        renderer.markers(x[:1], y[:1], ring(theme, theme.foreground, 9, 1.5))

    def pressed(self, at: QPointF, button: Button) -> None:
        chord = self.snapshot.answer(CHORD).value
        self._end = None
        if chord is not None:
            x, y = np.transpose(chord.ends)
            self._end = self.frame.nearest(x, y, at, np.inf)
        if self.cut is not None and self.frame.area.contains(at):
            if self._end is not None:
                self.dragged(at, button)
            elif not self.cut.squared:
                self.start_chosen.emit(*self.frame.data(at))

    def dragged(self, at: QPointF, button: Button) -> None:
        chord = self.snapshot.answer(CHORD).value
        if chord is not None and self._end is not None:
            ends = list(chord.ends)
            ends[self._end] = self.frame.data(self.inside(at))
            self.chord_moved.emit(tuple(ends))
        elif self.cut is not None and self.cut.moving and not self.cut.squared:
            self.start_chosen.emit(*self.frame.data(self.inside(at)))


class ChordPlot(Plot):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot, tr("Cost along the chord"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def depends_on(self) -> Hashable:
        return self.snapshot.answer(CHORD).value

    def axes(self) -> Axes | None:
        chord = self.snapshot.answer(CHORD).value
        if chord is None:
            return None
        bounds = -0.08, 1.08, *padded(chord.costs, 0.1)
        return Axes(bounds, Scale(tr("along the chord"), ()), Scale(tr("cost J")), right_margin=2)

    def draw(self, renderer: Renderer) -> None:
        chord = self.snapshot.answer(CHORD).value
        if chord is not None:
            theme = self.theme
            ends = chord.costs[[0, -1]]
            x = np.linspace(0, 1, len(chord.costs))
            straight = np.linspace(ends[0], ends[1], len(chord.costs))
            renderer.band(x, np.minimum(chord.costs, straight), straight, faded(theme.accent, 0.12))
            renderer.band(x, straight, np.maximum(chord.costs, straight), faded(theme.warning, 0.25))
            renderer.line([0, 1], ends, theme.warning, 2)
            renderer.line(x, chord.costs, theme.accent, 2.5)
            renderer.markers([0, 1], ends, Marker(0, theme.px(9), theme.background, theme.warning, 2 * theme.scale))
