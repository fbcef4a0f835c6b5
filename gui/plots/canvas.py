"""The points, the probability field and the boundary, laid out by a projection (`model.views.projection`)."""

import math
from collections.abc import Hashable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from gui.plots import canvas_marks as marks
from gui.plots import curve_marks
from gui.plots.axis import Scale, named
from gui.plots.canvas_notes import by_hand_note, invitation, projection_notes
from gui.plots.handles import draw_handles, has_room_for_words, is_dragged, line_in, shows_losses
from gui.plots.plot import Axes, Plot
from gui.plots.point_markers import CROWD, MOST_MARKERS, PointMarkers, draw_dots, marker_size, sizes_by_loss
from gui.plots.renderer import Colour, Renderer
from gui.plots.shading import colour_table
from gui.state.snapshot import Snapshot
from gui.style.markers import class_marker
from gui.style.theme import Theme, faded
from gui.widgets.caching import cache_last
from gui.words.fitness import same_run
from gui.words.language import tr
from gui.words.numbers import number
from gui.words.projection import axis_titles
from gui.words.uncertainty import why_no_intervals
from gui.work.requests import FAN
from model.arrays import Flags, Floats
from model.data.points import Points
from model.experiment import Experiment
from model.fit import Fit
from model.scenes.scene import Scene
from model.scenes.view import Mark
from model.training.run import Run, Status
from model.uncertainty import Uncertainty, uncertainty
from model.validation.verdict import guess_cost
from model.views.bounds import Bounds, squared_up
from model.views.by_hand import point_losses, start_fit
from model.views.directions import typical_row
from model.views.field import ProbabilityField, boundary, field, levelled
from model.views.fit_slice import FitSlice
from model.views.hand_line import HandLine
from model.views.projection import InputProjection, Projection, ScoreProjection
from model.views.ties import Ties

BOUNDARY_WIDTH = 2.5
_MOST_CELLS = 130_000  # in the field of one classifier


class Canvas(Plot):
    draws_background = True

    def __init__(self, theme: Theme, snapshot: Snapshot, compact: bool = False) -> None:
        self._compact = compact
        self.marks_batch = False  # rings the points of the current update
        self.picks_case = False  # the Predict tab is open, so there is a case even if none was chosen
        self.lists_held = True  # a picture has no slice bar to give the values at which a slice holds its inputs
        self.names_grip = False  # the label hides points, so it is only for a user who has yet to try the handles
        self.notes: list[str] = []
        self._pin_lines: dict[int, Floats] = {}  # until their numbers are drawn, over the points
        super().__init__(theme, snapshot, tr("Canvas"))

    @property
    def projection(self) -> Projection:
        snapshot = self.snapshot
        if isinstance(snapshot.projection, ScoreProjection) and not snapshot.shows("model"):
            return snapshot.scene.with_view(canvas="slice").projection()  # without a model there are no scores
        return snapshot.projection

    def final_fit(self) -> Fit | None:
        """The range follows the end of the run, so that it holds still while the run plays."""
        return self._final_fit(self.snapshot.run, self.snapshot.classifier)

    @cache_last
    def _final_fit(self, run: Run | None, classifier: int | None) -> Fit | None:
        return run.final.only(classifier) if run else None

    def positions(self, points: Points) -> Floats:
        return self._positions(points, self.projection.layout)

    @cache_last
    def _positions(self, points: Points, _layout: Hashable) -> Floats:
        return self.projection.positions(points)

    def places(self, points: Points) -> Floats:
        """Where points are drawn. Hidden ones keep their rows, but are infinitely far from any pointer."""
        places = self.positions(points)
        if isinstance(self.projection, ScoreProjection):
            places = marks.resting(places, self.frame, self.theme.scale)
        if self.snapshot.shows("unseen"):
            return places
        return np.where(replace(self.snapshot.scene.experiment, points=points).held_out[:, None], np.inf, places)

    def mark_at(self, pixel: QPointF) -> Mark | None:
        x, y = self.places(self.snapshot.points).T
        row = self.frame.nearest(x, y, pixel, self.reach)
        return super().mark_at(pixel) if row is None else Mark(row=row)

    def mark_box(self, mark: Mark) -> QRectF | None:
        if mark.row is not None and mark.row < len(self.snapshot.points):
            x, y = self.places(self.snapshot.points)[mark.row]
            mark = Mark(at=(x, y))
        return super().mark_box(mark)

    @property
    def by_hand(self) -> bool:
        return is_dragged(self.snapshot) and self.snapshot.run is not None

    @property
    def _shows_losses(self) -> bool:
        return self.by_hand and shows_losses(self.snapshot)

    def hand_line(self) -> HandLine | None:
        return None if self._compact else line_in(self.snapshot, self.frame)

    def depends_on(self) -> Hashable:
        snapshot = self.snapshot
        runs = snapshot.run, snapshot.pin_runs, snapshot.position, snapshot.playing_at is None
        return snapshot.scene, runs, snapshot.answer(FAN), snapshot.pointed, self.marks_batch, self.picks_case

    def axes(self) -> Axes:
        return self._axes_of(self.snapshot.scene, self.final_fit(), self.projection.layout)

    @cache_last
    def _axes_of(self, scene: Scene, final: Fit | None, _layout: Hashable) -> Axes:
        projection = self.projection
        scales = [Scale(title) for title in axis_titles(projection)]
        if isinstance(projection, InputProjection):
            for side, axis in enumerate(projection.axes):
                scales[side] = replace(scales[side], ticks=named(projection.points.inputs[axis].levels))
            if projection.shows_h:
                ticks = tuple((height, number(value)) for height, value in projection.vertical.ticks)
                scales[1] = replace(scales[1], ticks=ticks)
        if self._compact:
            scales = [Scale(ticks=())] * 2
        return Axes(scene.bounds_in(replace(projection, fit=final)), scales[0], scales[1], right_margin=8)

    def fitted(self, bounds: Bounds, area: QRectF) -> Bounds:
        if isinstance(self.projection, InputProjection) and len(self.projection.axes) == 2:
            return squared_up(bounds, area.width() / area.height(), 1.9)
        return bounds

    def draw(self, renderer: Renderer) -> None:
        snapshot = self.snapshot
        projection = self.projection
        points = snapshot.points
        seen = projection.background
        if seen and projection.fit and snapshot.run and isinstance(projection, InputProjection):
            seen = projection.seen(self._drawn(snapshot.run, projection.fit))
            seen = replace(seen, row=snapshot.chosen_row) if seen.fit.softmax else seen
        case = snapshot.view.case or (
            typical_row(points) if self.picks_case and points and not snapshot.scene.goal else None
        )
        if not (seen and seen.fit.classes and snapshot.view.shading):
            renderer.painter.fillRect(renderer.area, QColor(self.theme.panel))
        shaded = self._shade(renderer, seen) if seen and seen.fit.classes else None
        if snapshot.view.grid and not self._compact:
            axes = self.axes()
            marks.draw_grid(renderer, axes.x.ticks is None, axes.y.ticks is None)
        invited = "" if self.theme.projected else invitation(points)
        if isinstance(projection, ScoreProjection) and projection.fit is None:
            renderer.message(tr("Points get their scores once there is a model.") if points else invited)
            return
        if isinstance(projection, InputProjection) and projection.has_two_rows:
            curve_marks.draw_strips(renderer, projection, not self._compact)
        self.notes = projection_notes(snapshot, projection, self._compact, self.lists_held)
        sizes = [len(each) for each, _ in self._point_sets()]
        count = sum(sizes)
        dense = max(sizes) > MOST_MARKERS
        if count <= CROWD:
            self._draw_models(renderer, seen, shaded)
        rings_fade = False
        if dense:
            renderer.cached("points", self._points_key(), self._draw_dots)
        else:
            rings_fade = self._draw_points(renderer, count)
        if count > CROWD:  # which would bury the lines
            self._draw_models(renderer, seen, shaded)
        if isinstance(projection, ScoreProjection):
            shown = [self.positions(each) for each, _ in self._point_sets()]
            marks.draw_edges(renderer, np.vstack(shown), not self._compact)
        while self._pin_lines:
            marks.draw_pin_number(renderer, *self._pin_lines.popitem())
        marks.draw_highlights(renderer, snapshot, projection, self.places, self.marks_batch)
        if line := self.hand_line():
            draw_handles(renderer, line, snapshot, self.places(points) if self.names_grip else None)
        about_case = [] if case is None else marks.draw_case(renderer, projection, case)
        if snapshot.scene.goal and not snapshot.scene.step:  # the note would tell the answer
            about_case = []
        if rings_fade and not self._compact:
            self.notes.append(tr("Rings fade where mistakes crowd"))
        if seen and seen.fit.classes and not (self._compact or seen.fit.theta[:, 1:].any()):
            self.notes.append(tr("No boundary: h is the same everywhere"))
        # The note hides points too, so it goes once the handles have been tried, or for the likelihood's own note.
        tried = line is not None and (snapshot.view.point_probabilities or not self.names_grip)
        if self._shows_losses and not (self._compact or tried) and has_room_for_words(self.frame, self.theme):
            self.notes.append(by_hand_note(snapshot, held=line is not None, sized=not dense))
        self.notes += about_case
        marks.draw_notes(renderer, self.notes)
        if not points:
            renderer.message(invited)

    # The models

    def _drawn(self, run: Run, fit: Fit) -> Fit:
        """`fit` is of the classifier that is singled out, or of all."""
        return levelled(fit, run, self.snapshot.classifier, self.snapshot.points)

    def _draw_models(self, renderer: Renderer, seen: FitSlice | None, shaded: ProbabilityField | None) -> None:
        projection = self.projection
        if not isinstance(projection, InputProjection):
            self._draw_model(renderer, seen, shaded)
            return
        with curve_marks.within_scale(renderer, projection.vertical):
            self._draw_other_models(renderer, projection)
            fit = seen.fit if seen else projection.fit
            if fit and len(projection.axes) == len(fit.theta) == 1:
                self._draw_curves(renderer, projection, fit, shaded)
            else:
                self._draw_model(renderer, seen, shaded)

    def _draw_curves(
        self, renderer: Renderer, projection: InputProjection, fit: Fit, shaded: ProbabilityField | None
    ) -> None:
        """Of one classifier or a regression, over one input."""
        snapshot = self.snapshot
        theme = self.theme
        view = snapshot.view
        worded = not self._compact
        curves = projection.curves(fit)
        colours = [theme.foreground] * len(curves)
        if projection.levels and not snapshot.scene.pins:  # or colours tell the runs apart
            colours = list(theme.classes[len(fit.classes) :][: len(curves)])
        if view.band and not projection.held and (found := self._band()):
            for seen, colour in zip(curves, colours, strict=True):
                curve_marks.draw_band(renderer, seen, found, snapshot.one_classifier, colour)
        if shaded and view.boundary:
            renderer.trace(shaded.boundary, theme.foreground, 1.2)
        if fit.classes and view.boundary:
            curve_marks.draw_threshold(renderer, curves, worded)
        if projection.is_plain_probability and (view.least_squares or view.point_probabilities):
            training = self._trained_on(snapshot.scene.experiment)
            places = projection.positions(training)
            if view.least_squares:
                curve_marks.draw_least_squares(renderer, places, fit.threshold if view.boundary else None, worded)
            if view.point_probabilities:
                class_colours = [theme.class_colour(label) for label in fit.classes]
                z = fit.scores(training.x)[0]
                product = curve_marks.draw_likelihood(renderer, places[:, 0], z, places[:, 1] == 1, class_colours)
                self.notes += [product] * worded
        if not view.curve:
            return
        for seen, colour in zip(curves, colours, strict=True):
            self._trace(renderer, seen, colour, BOUNDARY_WIDTH)
        if projection.levels and worded:
            curve_marks.name_curves(renderer, curves, projection.levels, colours)

    def _band(self) -> Uncertainty | None:
        """With a note that names it, or that says why there is none."""
        snapshot = self.snapshot
        run = snapshot.run
        if run is None or not snapshot.shows("optimum"):
            return None
        if reason := why_no_intervals(snapshot.trained, run, snapshot.iteration):
            self.notes.append(tr("No band") if self._compact else reason)
            return None
        found = self._uncertainty(snapshot.trained, run)
        if not self._compact:
            self.notes.append(
                tr("Shaded: the curve’s 95% band, where the data settles it")
                if run.status is Status.SEPARABLE or found is None
                else tr("Shaded: the curve’s 95% band")
            )
        return found

    @cache_last
    def _uncertainty(self, experiment: Experiment, run: Run) -> Uncertainty | None:
        return uncertainty(experiment, run)

    def _shade(self, renderer: Renderer, seen: FitSlice) -> ProbabilityField:
        fit, area, contours = seen.fit, renderer.area, self.snapshot.view.contours
        cell = max(2.0, math.sqrt(area.width() * area.height() * len(fit.theta) ** 0.6 / _MOST_CELLS))
        cell = cell if renderer.cache is not None else 1 / max(renderer.ratio, 1.5)
        shape = max(round(area.width() / cell), 4), max(round(area.height() / cell), 4) if len(seen.axes) == 2 else 24
        shaded = self._field(seen, renderer.frame.bounds, *shape, contours)
        if self.snapshot.view.shading:
            renderer.image(shaded.shades, colour_table(self.theme, fit.only(seen.row).classes), area)
        marks.draw_contours(renderer, shaded)
        return shaded

    @cache_last
    def _field(self, seen: FitSlice, bounds: Bounds, columns: int, rows: int, contours: bool) -> ProbabilityField:
        return field(seen, bounds, columns, rows, contours)

    def _draw_model(self, renderer: Renderer, seen: FitSlice | None, shaded: ProbabilityField | None) -> None:
        projection, theme, worded = self.projection, self.theme, not self._compact
        if isinstance(projection, ScoreProjection) and projection.shows_lead:
            marks.draw_lead(renderer, BOUNDARY_WIDTH, worded)
        elif seen is None:
            return
        elif shaded is None:
            self._trace(renderer, seen, theme.foreground, BOUNDARY_WIDTH)
        elif not (isinstance(projection, InputProjection) and projection.shows_h):
            fit = self.snapshot.fit
            all_lines = self.snapshot.view.all_lines and not seen.fit.softmax
            if all_lines and fit and len(fit.theta) > 1 and isinstance(projection, InputProjection):
                for index, label in enumerate(fit.classes):
                    self._trace(renderer, projection.seen(fit.only(index)), theme.class_colour(label), 2.2)
            among_others = all_lines and len(seen.fit.theta) > 1
            if self.snapshot.view.boundary:
                renderer.trace(shaded.boundary, theme.foreground, 1.2 if among_others else BOUNDARY_WIDTH)
        else:
            if self.snapshot.view.boundary:
                renderer.trace(shaded.boundary, theme.foreground, 1.2)
            for index, label in enumerate(seen.fit.classes * self.snapshot.view.curve):
                self._trace(renderer, replace(seen, row=index), theme.class_colour(label), BOUNDARY_WIDTH)

    def _draw_other_models(self, renderer: Renderer, projection: InputProjection) -> None:
        """The fan, the optimum, a goal's target and the pins. Each has its own scores, so they need inputs as axes."""
        snapshot, theme, run, fit = self.snapshot, self.theme, self.snapshot.run, self.snapshot.fit
        if run is None or fit is None:
            return
        fan = snapshot.answer(FAN)
        singled_out = snapshot.classifier is not None  # softmax has nothing to compare with one classifier
        optimum = run.optimum
        where = projection.layout, projection.at, projection.vertical, snapshot.classifier

        def trace(
            on: Renderer, other: Fit, of: Run, colour: Colour, width: float, dashed: bool = False, step: float = 5
        ) -> Floats:
            curves = projection.curves(self._drawn(of, other.only(snapshot.classifier)))
            lines = [self._trace(on, seen, colour, width, dashed, step) for seen in curves]
            return lines[0]

        def draw_fan(renderer: Renderer) -> None:
            colour = faded(theme.foreground, 0.16 if fan.stale else 0.3)
            for refit in fan.value or ():
                if (refit.classes, refit.softmax) == (fit.classes, fit.softmax):
                    trace(renderer, refit, run, colour, 1 / theme.scale, step=8)

        if fan.value:
            renderer.cached("fan", (fan, where), draw_fan)
        if (goal := snapshot.scene.goal) and goal.target and fit.binary:
            target = start_fit(snapshot.trained.with_settings(start="typed", typed=goal.target))
            trace(renderer, target, run, theme.foreground, 2.0, True)
        spoils = snapshot.trained.settings.by_hand and not snapshot.scene.reveals("optimum")  # the user still seeks it
        if run.status is not Status.CONVERGED and optimum and optimum.finite and not spoils:
            renderer.cached(
                "optimum", (optimum, where), lambda on: trace(on, optimum.fit, run, theme.foreground, 1.4, True)
            )
        for pin, pinned in enumerate(snapshot.pin_runs):
            if pinned and len(pinned.start.theta) == len(fit.theta) and not (pinned.start.softmax and singled_out):
                line = trace(renderer, pinned.fit_at(snapshot.position_in(pinned)), pinned, theme.pins[pin], 2.0)
                if not same_run(snapshot.scene.pins[pin], snapshot.scene.settings):  # or it lies under our line
                    self._pin_lines[pin] = line

    def _trace(
        self, renderer: Renderer, seen: FitSlice, colour: Colour, width: float, dashed: bool = False, step: float = 5
    ) -> Floats:
        step *= math.sqrt(self.theme.scale)
        shape = round(renderer.area.width() / step), round(renderer.area.height() / step)
        renderer.trace(line := boundary(seen, renderer.frame.bounds, *shape), colour, width, dashed)
        return line

    # The points

    def _point_sets(self) -> list[tuple[Points, Flags]]:
        """The points and any test data, each with those of its rows that are not trained on."""
        experiment = self.snapshot.scene.experiment
        if not self.snapshot.shows("unseen"):
            training = self._trained_on(experiment)
            return [(training, np.zeros(len(training), bool))]
        test = [] if experiment.test is None else [(experiment.test, np.ones(len(experiment.test), bool))]
        return [*test, (experiment.points, experiment.held_out)]

    @cache_last
    def _trained_on(self, experiment: Experiment) -> Points:
        return experiment.points.without(experiment.held_out)

    def _points_key(self) -> Hashable:
        return self._sets_key(), self.projection.layout

    def _sets_key(self) -> Hashable:
        experiment = self.snapshot.scene.experiment
        return experiment.points, experiment.test, experiment.settings.holdout, self.snapshot.shows("unseen")

    def _draw_dots(self, renderer: Renderer) -> None:
        sets = [(self.places(points), self.projection.markers(points), unseen) for points, unseen in self._point_sets()]
        draw_dots(renderer, *map(np.concatenate, zip(*sets, strict=True)))

    def _draw_points(self, renderer: Renderer, count: int) -> bool:
        """Returns whether some mistakes are too crowded for rings."""
        snapshot = self.snapshot
        theme = self.theme
        points = snapshot.points
        fit = self.projection.fit
        largest = 7.3 if self._compact else 8.0 if theme.projected else 9.5
        if fit and not fit.classes and snapshot.view.residuals:
            x, y = self.places(points).T
            renderer.segments(x, y, x, fit.scores(points.x)[0], theme.warning, 1.2)
        if fresh := snapshot.fresh:
            for label in fresh.present or (0,):
                x, y = self.places(fresh)[fresh.labels == label].T
                renderer.markers(x, y, class_marker(theme, label, False, 6.0), 0.55)
        ties = self._tied()
        size = marker_size(len(ties.first) if ties else count, largest)
        markers = self._markers(size)
        if ties:
            markers = markers.merged(ties, renderer.frame, theme.scale)
        if len(markers.labels) > CROWD:
            renderer.cached("points", (self._points_key(), markers.look), markers.draw)
        else:
            markers.draw(renderer)
        rings_fade = markers.draw_mistakes(renderer, size)
        shown = self.projection
        in_two_rows = isinstance(shown, InputProjection) and shown.has_two_rows and not shown.levels
        if ties and in_two_rows and not self._compact:
            markers.draw_counts(renderer, ties)
        return rings_fade

    def _markers(self, size: float) -> PointMarkers:
        projection, fit, parts = self.projection, self.projection.fit, []
        for each, unseen in self._point_sets():
            pale = wrong = np.zeros(len(each), bool)
            if isinstance(projection, InputProjection):
                pale = projection.far(each)
            sizes = np.full(len(each), size)
            if fit and self._shows_losses:  # a point that is not trained on adds nothing to J
                usual = np.log(2) if fit.classes else guess_cost(self.snapshot.trained.points)
                sizes = sizes_by_loss(np.where(unseen, 0.0, point_losses(fit, each)), usual, size)
            elif fit and fit.classes and self.snapshot.view.mistakes:
                wrong = fit.mistakes(each)
            parts.append((self.places(each), projection.markers(each), unseen, pale, wrong, sizes))
        return PointMarkers(*map(np.concatenate, zip(*parts, strict=True)))

    def _tied(self) -> Ties | None:
        """Which points coincide does not depend on θ, so it is not worked out for each frame."""
        projection = self.projection
        scored = isinstance(projection, ScoreProjection) and projection.fit
        used = tuple(scored.features.table.used.tolist()) if scored else None
        lead = isinstance(projection, ScoreProjection) and projection.shows_lead
        return self._ties(self._sets_key(), None if scored else projection.layout, used, lead)

    @cache_last
    def _ties(self, _sets: Hashable, _layout: Hashable, used: tuple[bool, ...] | None, lead: bool) -> Ties | None:
        sets = self._point_sets()
        if used is None:
            places = [self.places(each) for each, _ in sets]
        else:  # the same inputs get the same score
            places = [np.column_stack([each.x[:, list(used)], each.y, each.labels * lead]) for each, _ in sets]
        kinds = [2 * self.projection.markers(each) + unseen for each, unseen in sets]
        return Ties.among(np.vstack(places), np.concatenate(kinds))
