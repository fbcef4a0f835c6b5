"""The points, the probability field and the boundary."""

import math
from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from gui.plots.axis import Scale, named
from gui.plots.ink import Colour, Ink
from gui.plots.plot import Axes, Plot
from gui.plots.shading import colour_table
from gui.state.moment import Moment
from gui.state.needs import MANY_POINTS
from gui.style.look import Look, faded
from gui.style.markers import class_marker, ring
from gui.words.language import tr
from gui.words.names import axis_title
from gui.words.numbers import number
from model.arrays import Flags
from model.data.points import Points
from model.fit import Fit
from model.optimizers import OPTIMIZERS
from model.training.run import Status
from model.views.bounds import Bounds, bounds_around, squared_up
from model.views.field import Field, boundary, field
from model.views.worked_step import batch_of

BOUNDARY_WIDTH = 2.5
_MOST_CELLS = 130_000  # in the field of one classifier


class Canvas(Plot):
    def __init__(self, look: Look, moment: Moment, compact: bool = False) -> None:
        self._compact = compact
        self._field: tuple[Hashable, Field] | None = None
        super().__init__(look, moment, tr("Canvas"))

    def depends_on(self) -> Hashable:
        moment = self.moment
        runs = moment.run, moment.pin_runs, moment.position, moment.playing_at is None
        return moment.scene, runs, moment.answer("fan"), moment.pointed, moment.tab_shown

    def axes(self) -> Axes:
        points = self.moment.points
        scales = [
            Scale(ticks=()) if self._compact else Scale(axis_title(points, axis), named(points.axis_levels[axis]))
            for axis in (0, 1)
        ]
        return Axes(self.moment.view.bounds or bounds_around(points), scales[0], scales[1], right_margin=8)

    def fitted(self, bounds: Bounds, area: QRectF) -> Bounds:
        return squared_up(bounds, area.width() / area.height(), 1.9) if self.moment.points.classes else bounds

    def draw(self, ink: Ink) -> None:
        moment, look, fit = self.moment, self.look, self.moment.shown_fit
        points, run = moment.points, moment.run
        shaded = self._shade(ink, fit) if fit and fit.classes else None
        if shaded is None:
            ink.painter.fillRect(ink.area, QColor(look.panel))
        if (fan := moment.answer("fan")).value and fit:
            ink.cached("fan", (fan, moment.classifier), self._draw_fan)
        if run and run.status is not Status.CONVERGED and (optimum := run.optimum) and optimum.finite:
            best = optimum.fit.only(moment.classifier)
            ink.cached(
                "optimum",
                (optimum, moment.classifier),
                lambda ink: self._trace(ink, best, look.ink, 1.4, True),
            )
        for colour, pinned in zip(look.pins, moment.pin_runs, strict=False):
            if pinned and fit and len(pinned.start.theta) == len(moment.fit.theta if moment.fit else ()):
                self._trace(ink, pinned.fit_at(moment.position_in(pinned)).only(moment.classifier), colour, 2.0)
        if len(points) > MANY_POINTS:  # so dense that they would hide the line
            ink.cached("points", (points, moment.scene.settings.holdout), self._draw_dots)
        if shaded is not None:
            ink.trace(shaded.boundary, look.ink, BOUNDARY_WIDTH)
        elif fit:
            self._trace(ink, fit, look.ink, BOUNDARY_WIDTH)
        if len(points) <= MANY_POINTS:
            self._draw_points(ink, fit)
        self._draw_highlights(ink)
        if not points:
            ink.message(self._invitation())

    def _invitation(self) -> str:
        if self.moment.points.classes:
            return tr(
                "Click to place points, and right-click for the other class.\nOr pick a data set, or drop a file here."
            )
        return tr("Click to place points.\nOr pick a data set, or drop a file here.")

    def _shade(self, ink: Ink, fit: Fit) -> Field:
        moment, area = self.moment, ink.area
        cell = max(2.0, math.sqrt(area.width() * area.height() * len(fit.theta) ** 0.6 / _MOST_CELLS))
        cell = cell if ink.cache is not None else 1 / max(ink.ratio, 1.5)
        shape = max(round(area.width() / cell), 4), max(round(area.height() / cell), 4)
        key = (
            fit.features,
            fit.theta.tobytes(),
            fit.classes,
            fit.threshold,
            ink.frame.bounds,
            shape,
            moment.view.contours,
        )
        if self._field is None or self._field[0] != key:
            self._field = key, field(fit, ink.frame.bounds, *shape, moment.view.contours)
        shaded = self._field[1]
        ink.image(shaded.shades, colour_table(self.look, fit.classes), area)
        labels: list[QRectF] = []
        for h, line in shaded.contours.items():
            ink.trace(line, self.look.muted, 1.0)
            self._label_contour(ink, h, line[~np.isnan(line[:, 0])], labels)
        return shaded

    def _label_contour(self, ink: Ink, h: float, line: np.ndarray, taken: list[QRectF]) -> None:
        if len(line):
            at = ink.frame.pixel(*line[int(len(line) * h)])
            room = self.look.px(16)
            if not any(box.adjusted(-room, -room / 2, room, room / 2).contains(at) for box in taken):
                taken.append(ink.text(QPointF(at), number(h), plate=True, within=ink.area))

    def _trace(self, ink: Ink, fit: Fit, colour: Colour, width: float, dashed: bool = False, step: float = 5) -> None:
        step *= math.sqrt(self.look.scale)
        shape = round(ink.area.width() / step), round(ink.area.height() / step)
        ink.trace(boundary(fit, ink.frame.bounds, *shape), colour, width, dashed)

    def _draw_fan(self, ink: Ink) -> None:
        answer, shown = self.moment.answer("fan"), self.moment.fit
        colour = faded(self.look.ink, 0.16 if answer.stale else 0.3)
        for fit in answer.value:
            if shown and fit.classes == shown.classes:
                self._trace(ink, fit.only(self.moment.classifier), colour, 1 / self.look.scale, step=8)

    def _draw_dots(self, ink: Ink) -> None:
        points, look = self.moment.points, self.look
        solid = [QColor(colour).rgba() for colour in look.classes]
        pale = [QColor(colour).lighter(150).rgba() for colour in look.classes]
        shade = points.labels + len(solid) * self.moment.scene.experiment.held_out
        ink.dots(points.xy[:, 0], points.xy[:, 1], np.array(solid + pale, np.uint32)[shade])

    def _draw_points(self, ink: Ink, fit: Fit | None) -> None:
        moment, look, points = self.moment, self.look, self.moment.points
        size = 7.3 if len(points) > 600 or self._compact else 9.5 if look.scale == 1 else 8.0
        x, y = points.xy.T
        if fit and not fit.classes and moment.view.residuals:
            ink.segments(x, y, x, fit.scores(points.inputs)[0], look.warning, 1.2)
        if fresh := moment.fresh:
            self._scatter(ink, fresh, np.ones(len(fresh), bool), False, 6.0, 0.55)
        held_out = moment.scene.experiment.held_out

        def scatter(ink: Ink) -> None:
            self._scatter(ink, points, ~held_out, False, size)
            self._scatter(ink, points, held_out, True, size)

        if len(points) > 300:
            ink.cached("points", (points, moment.scene.settings.holdout), scatter)
        else:
            scatter(ink)
        if fit and fit.classes and moment.view.mistakes:
            wrong = fit.mistakes(points)
            ink.markers(x[wrong], y[wrong], ring(look, look.ink, size * 1.7, 1.0), 0.75)

    def _scatter(self, ink: Ink, points: Points, chosen: Flags, hollow: bool, size: float, opacity: float = 1) -> None:
        for label in (points.present or (0,)) if chosen.any() else ():
            x, y = points.xy[chosen & (points.labels == label)].T
            ink.markers(x, y, class_marker(self.look, label, hollow, size), opacity)

    def _draw_highlights(self, ink: Ink) -> None:
        moment, run = self.moment, self.moment.run
        halo = ring(self.look, self.look.warning, 20, 3)
        if moment.pointed is not None:
            x, y = moment.points.xy[moment.pointed : moment.pointed + 1].T
            ink.markers(x, y, halo)
        watching = moment.tab_shown and moment.view.tab == "step"
        if run and run.iterations and watching and OPTIMIZERS[moment.trained.settings.optimizer].batched:
            batch = batch_of(moment.trained, run, moment.iteration)[:MANY_POINTS]
            x, y = moment.trained.points.xy[batch].T
            ink.markers(x, y, halo)
