"""The points, the probability field and the boundary."""

import math
from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from gui.plots.axis import Scale, named
from gui.plots.plot import Axes, Plot
from gui.plots.renderer import Colour, Renderer
from gui.plots.shading import colour_table
from gui.state.snapshot import Snapshot
from gui.style.markers import class_marker, ring
from gui.style.theme import Theme, faded
from gui.words.language import tr
from gui.words.names import axis_title
from gui.words.numbers import number
from gui.work.requests import FAN
from model.arrays import Flags
from model.data.points import MANY_POINTS, Points
from model.fit import Fit
from model.optimizers import OPTIMIZERS
from model.training.run import Status
from model.views.bounds import Bounds, bounds_around, squared_up
from model.views.field import ProbabilityField, boundary, field
from model.views.fit_slice import FitSlice
from model.views.plane import fills_plane, plane_axes, positions
from model.views.worked_step import batch_of

BOUNDARY_WIDTH = 2.5
_MOST_CELLS = 130_000  # in the field of one classifier


class Canvas(Plot):
    def __init__(self, theme: Theme, snapshot: Snapshot, compact: bool = False) -> None:
        self._compact = compact
        self.marks_batch = False  # rings the points of the current update
        self._field: tuple[Hashable, ProbabilityField] | None = None
        super().__init__(theme, snapshot, tr("Canvas"))

    def depends_on(self) -> Hashable:
        snapshot = self.snapshot
        runs = snapshot.run, snapshot.pin_runs, snapshot.position, snapshot.playing_at is None
        return snapshot.scene, runs, snapshot.answer(FAN), snapshot.pointed, self.marks_batch

    def axes(self) -> Axes:
        points = self.snapshot.points
        if not fills_plane(points):
            return Axes((0, 1, 0, 1), Scale(ticks=()), Scale(ticks=()), right_margin=8)
        scales = [
            Scale(ticks=())
            if self._compact
            else Scale(axis_title(points, axis), named(plane_axes(points)[axis].levels))
            for axis in (0, 1)
        ]
        return Axes(self.snapshot.view.bounds or bounds_around(points), scales[0], scales[1], right_margin=8)

    def fitted(self, bounds: Bounds, area: QRectF) -> Bounds:
        return squared_up(bounds, area.width() / area.height(), 1.9) if self.snapshot.points.classes else bounds

    def draw(self, renderer: Renderer) -> None:
        snapshot, theme, fit = self.snapshot, self.theme, self.snapshot.shown_fit
        points, run = snapshot.points, snapshot.run
        if not fills_plane(points):
            renderer.message(tr("The canvas cannot show these inputs yet."))
            return
        shaded = self._shade(renderer, fit) if fit and fit.classes else None
        if shaded is None:
            renderer.painter.fillRect(renderer.area, QColor(theme.panel))
        if (fan := snapshot.answer(FAN)).value and fit:
            renderer.cached("fan", (fan, snapshot.classifier), self._draw_fan)
        if run and run.status is not Status.CONVERGED and (optimum := run.optimum) and optimum.finite:
            best = optimum.fit.only(snapshot.classifier)
            renderer.cached(
                "optimum",
                (optimum, snapshot.classifier),
                lambda renderer: self._trace(renderer, best, theme.foreground, 1.4, True),
            )
        for colour, pinned in zip(theme.pins, snapshot.pin_runs, strict=False):
            if pinned and fit and len(pinned.start.theta) == len(snapshot.fit.theta if snapshot.fit else ()):
                self._trace(
                    renderer, pinned.fit_at(snapshot.position_in(pinned)).only(snapshot.classifier), colour, 2.0
                )
        if len(points) > MANY_POINTS:  # so dense that they would hide the line
            renderer.cached("points", (points, snapshot.scene.settings.holdout), self._draw_dots)
        if shaded is not None:
            renderer.trace(shaded.boundary, theme.foreground, BOUNDARY_WIDTH)
        elif fit:
            self._trace(renderer, fit, theme.foreground, BOUNDARY_WIDTH)
        if len(points) <= MANY_POINTS:
            self._draw_points(renderer, fit)
        self._draw_highlights(renderer)
        if not points:
            renderer.message(self._invitation())

    def _invitation(self) -> str:
        if self.snapshot.points.classes:
            return tr(
                "Click to place points, and right-click for the other class.\nOr pick a data set, or drop a file here."
            )
        return tr("Click to place points.\nOr pick a data set, or drop a file here.")

    def _shade(self, renderer: Renderer, fit: Fit) -> ProbabilityField:
        snapshot, area = self.snapshot, renderer.area
        cell = max(2.0, math.sqrt(area.width() * area.height() * len(fit.theta) ** 0.6 / _MOST_CELLS))
        cell = cell if renderer.cache is not None else 1 / max(renderer.ratio, 1.5)
        shape = max(round(area.width() / cell), 4), max(round(area.height() / cell), 4)
        key = (
            fit.features,
            fit.theta.tobytes(),
            fit.classes,
            fit.threshold,
            renderer.frame.bounds,
            shape,
            snapshot.view.contours,
        )
        if self._field is None or self._field[0] != key:
            self._field = key, field(FitSlice.whole(fit), renderer.frame.bounds, *shape, snapshot.view.contours)
        shaded = self._field[1]
        renderer.image(shaded.shades, colour_table(self.theme, fit.classes), area)
        labels: list[QRectF] = []
        for h, line in shaded.contours.items():
            renderer.trace(line, self.theme.muted, 1.0)
            self._label_contour(renderer, h, line[~np.isnan(line[:, 0])], labels)
        return shaded

    def _label_contour(self, renderer: Renderer, h: float, line: np.ndarray, taken: list[QRectF]) -> None:
        if len(line):
            at = renderer.frame.pixel(*line[int(len(line) * h)])
            room = self.theme.px(16)
            if not any(box.adjusted(-room, -room / 2, room, room / 2).contains(at) for box in taken):
                taken.append(renderer.text(QPointF(at), number(h), plate=True, within=renderer.area))

    def _trace(
        self, renderer: Renderer, fit: Fit, colour: Colour, width: float, dashed: bool = False, step: float = 5
    ) -> None:
        step *= math.sqrt(self.theme.scale)
        shape = round(renderer.area.width() / step), round(renderer.area.height() / step)
        renderer.trace(boundary(FitSlice.whole(fit), renderer.frame.bounds, *shape), colour, width, dashed)

    def _draw_fan(self, renderer: Renderer) -> None:
        answer, shown = self.snapshot.answer(FAN), self.snapshot.fit
        colour = faded(self.theme.foreground, 0.16 if answer.stale else 0.3)
        for fit in answer.value or ():
            if shown and fit.classes == shown.classes:
                self._trace(renderer, fit.only(self.snapshot.classifier), colour, 1 / self.theme.scale, step=8)

    def _draw_dots(self, renderer: Renderer) -> None:
        points, theme = self.snapshot.points, self.theme
        solid = [QColor(colour).rgba() for colour in theme.classes]
        pale = [QColor(colour).lighter(150).rgba() for colour in theme.classes]
        shade = points.labels + len(solid) * self.snapshot.scene.experiment.held_out
        x, y = positions(points).T
        renderer.dots(x, y, np.array(solid + pale, np.uint32)[shade])

    def _draw_points(self, renderer: Renderer, fit: Fit | None) -> None:
        snapshot, theme, points = self.snapshot, self.theme, self.snapshot.points
        size = 7.3 if len(points) > 600 or self._compact else 9.5 if theme.scale == 1 else 8.0
        x, y = positions(points).T
        if fit and not fit.classes and snapshot.view.residuals:
            renderer.segments(x, y, x, fit.scores(points.x)[0], theme.warning, 1.2)
        if fresh := snapshot.fresh:
            self._scatter(renderer, fresh, np.ones(len(fresh), bool), False, 6.0, 0.55)
        held_out = snapshot.scene.experiment.held_out

        def scatter(renderer: Renderer) -> None:
            self._scatter(renderer, points, ~held_out, False, size)
            self._scatter(renderer, points, held_out, True, size)

        if len(points) > 300:
            renderer.cached("points", (points, snapshot.scene.settings.holdout), scatter)
        else:
            scatter(renderer)
        if fit and fit.classes and snapshot.view.mistakes:
            wrong = fit.mistakes(points)
            renderer.markers(x[wrong], y[wrong], ring(theme, theme.foreground, size * 1.7, 1.0), 0.75)

    def _scatter(
        self, renderer: Renderer, points: Points, chosen: Flags, hollow: bool, size: float, opacity: float = 1
    ) -> None:
        for label in (points.present or (0,)) if chosen.any() else ():
            x, y = positions(points)[chosen & (points.labels == label)].T
            renderer.markers(x, y, class_marker(self.theme, label, hollow, size), opacity)

    def _draw_highlights(self, renderer: Renderer) -> None:
        snapshot, run = self.snapshot, self.snapshot.run
        halo = ring(self.theme, self.theme.warning, 20, 3)
        if snapshot.pointed is not None:
            x, y = positions(snapshot.points)[snapshot.pointed : snapshot.pointed + 1].T
            renderer.markers(x, y, halo)
        if run and run.iterations and self.marks_batch and OPTIMIZERS[snapshot.trained.settings.optimizer].batched:
            batch = batch_of(snapshot.trained, run, snapshot.iteration)[:MANY_POINTS]
            x, y = positions(snapshot.trained.points)[batch].T
            renderer.markers(x, y, halo)
