"""The points, the probability field and the boundary, laid out by a projection (`model.views.projection`)."""

from collections.abc import Hashable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from gui.plots import canvas_marks as marks
from gui.plots import curve_marks
from gui.plots.axis import Scale, named
from gui.plots.canvas_models import CanvasModels
from gui.plots.canvas_notes import by_hand_note, invitation, projection_notes
from gui.plots.handles import draw_handles, has_room_for_words, is_dragged, line_in, shows_losses
from gui.plots.plot import Axes, Plot
from gui.plots.point_markers import CROWD, MOST_MARKERS, PointMarkers, draw_dots, marker_size, sizes_by_loss
from gui.plots.renderer import Renderer
from gui.state.snapshot import Snapshot
from gui.style.markers import class_marker
from gui.style.theme import Theme
from gui.widgets.caching import cache_last
from gui.words.language import tr
from gui.words.numbers import number
from gui.words.projection import axis_titles
from gui.work.requests import FAN
from model.arrays import Flags, Floats
from model.data.points import Points
from model.experiment import Experiment
from model.fit import Fit
from model.scenes.scene import Scene
from model.scenes.view import Mark
from model.training.run import Run
from model.validation.verdict import guess_cost
from model.views.bounds import Bounds, squared_up
from model.views.by_hand import point_losses
from model.views.directions import typical_row
from model.views.hand_line import HandLine
from model.views.projection import InputProjection, Projection, ScoreProjection
from model.views.ties import Ties


class Canvas(Plot):
    draws_background = True

    def __init__(self, theme: Theme, snapshot: Snapshot, compact: bool = False) -> None:
        self._compact = compact
        self.marks_batch = False  # rings the points of the current update
        self.picks_case = False  # the Predict tab is open, so there is a case even if none was chosen
        self.lists_held = True  # a picture has no slice bar to give the values at which a slice holds its inputs
        self.names_grip = False  # the label hides points, so it is only for a user who has yet to try the handles
        self.notes: list[str] = []
        self._models = CanvasModels(theme, compact)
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
        self._models.begin(snapshot, projection)
        seen = projection.background
        if seen and projection.fit and snapshot.run and isinstance(projection, InputProjection):
            seen = projection.seen(self._models.drawn(snapshot.run, projection.fit))
            seen = replace(seen, row=snapshot.chosen_row) if seen.fit.softmax else seen
        case = snapshot.view.case or (
            typical_row(points) if self.picks_case and points and not snapshot.scene.goal else None
        )
        if not (seen and seen.fit.classes and snapshot.view.shading):
            renderer.painter.fillRect(renderer.area, QColor(self.theme.panel))
        shaded = self._models.shade(renderer, seen) if seen and seen.fit.classes else None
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
            self._models.draw(renderer, seen, shaded)
        rings_fade = False
        if dense:
            renderer.cached("points", self._points_key(), self._draw_dots)
        else:
            rings_fade = self._draw_points(renderer, count)
        if count > CROWD:  # which would bury the lines
            self._models.draw(renderer, seen, shaded)
        if isinstance(projection, ScoreProjection):
            shown = [self.positions(each) for each, _ in self._point_sets()]
            marks.draw_edges(renderer, np.vstack(shown), not self._compact)
        self._models.draw_pin_numbers(renderer)
        self.notes += self._models.notes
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
        return experiment.training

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
        projection = self.projection
        fit = self.projection.fit
        parts = []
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
