"""The Landscape tab: chooses the slice, asks for it, and says what it is."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from gui.state.by_hand import change_theta
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.landscape_plots import CHORD, LANDSCAPE, ChordPlot, SurfacePlot
from gui.tabs.notes import Notes
from gui.tabs.tab import Tab, TabPicture, classifier_prefix, switch
from gui.tabs.weight_names import short_name
from gui.tabs.weight_reference import reference_needs, reference_of
from gui.widgets.actions import Command, Commands
from gui.widgets.caching import cache_last
from gui.widgets.inputs import Dropdown, described
from gui.widgets.layout import Flow, column, row, show
from gui.words.equation import trained_weight_names
from gui.words.language import tr
from gui.words.numbers import number
from gui.work.requests import Requests
from model.arrays import Floats
from model.settings import Term
from model.terms import Inputs
from model.theta_parser import start_at
from model.training.run import Run
from model.views.bounds import Bounds
from model.views.landscape import Ends, Slice, anchor_of, bounds_for, usual_pair
from model.views.penalty_shape import bounds_for_shapes
from model.views.weight_rows import is_plain


class LandscapePicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self._framed: tuple[object, Bounds] | None = None
        self._ends: Ends | None = None
        self._waiting = False  # for the run to be revealed, which may need a larger frame
        self.surface = SurfacePlot(theme, snapshot)
        self.profile = ChordPlot(theme, snapshot)
        self.caption = Notes(theme, self)
        self._advice = ""
        self._plots = row((self.surface, 3), (self.profile, 2), gap=0)
        self._column = column((self._plots, 1), self.caption, gap=1)
        self.setLayout(self._column)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() > 1.15 * self.height()
        self._plots.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)

    def least_sizes(self) -> list[tuple[float, float]]:
        """The chord's plot stands beside the surface, or below it."""
        return [(400, 200), (220, 350)] if self.snapshot.view.chord else [(220, 200)]

    def show_snapshot(self, snapshot: Snapshot) -> None:
        # The slice and its frame stay the same through a reveal. Only the marks on it are hidden.
        run = snapshot.unhidden.run if snapshot.run else None
        self.snapshot = snapshot
        chord_shown = snapshot.view.chord
        if self.profile.isHidden() == chord_shown:
            self.profile.setVisible(chord_shown)
            self._column.activate()
        count = len(run.start.features.terms) if run else 0
        self.surface.cut = cut = self._slice(snapshot, run) if run and count > 1 else None
        self.surface.message = tr("A landscape needs two weights.") if run else tr("The cost surface will appear here.")
        self.surface.show_snapshot(snapshot)
        if cut is not None and chord_shown:
            self.profile.show_snapshot(snapshot)
        self.caption.set_sentences(self._caption(snapshot, cut, count) if cut else [])

    def needs(self) -> Requests:
        if (cut := self.surface.cut) is None:
            return []
        needs: Requests = [LANDSCAPE.about(replace(cut, bounds=self.surface.frame.bounds))]
        if not self.profile.isHidden():
            needs.append(CHORD.about(replace(cut, chord_ends=self._ends)))
        return needs + (reference_needs(self.snapshot) if cut.data_only else [])

    def _slice(self, snapshot: Snapshot, run: Run) -> Slice:
        view = snapshot.view
        classifier = snapshot.one_classifier
        by_hand = snapshot.trained.settings.by_hand
        squared = view.squared and bool(snapshot.points.classes)
        data_only = view.penalty_shape and not (squared or view.chord)
        pair = view.landscape
        if pair is None or max(pair) >= len(run.start.features.terms) or pair[0] == pair[1]:
            valley = snapshot.trained.settings.scaling == "none" and not (data_only or squared or view.chord)
            pair = usual_pair(run.start.features, snapshot.trained.points, valley)
        # By hand, the slice goes through the user's θ, so that the contours round it are true of it.
        anchor = run.start.theta[classifier] if by_hand else anchor_of(run, classifier)
        bounds = self._bounds(snapshot, run, list(pair), data_only)
        experiment = snapshot.trained.with_default_training()
        held = tuple(anchor.tolist())
        others = [row for row in range(len(run.start.theta)) if run.start.softmax and row != classifier]
        rivals = tuple(tuple((run.start.theta[row] if by_hand else anchor_of(run, row)).tolist()) for row in others)
        return Slice(experiment, classifier, held, pair, bounds, squared, None, data_only, by_hand, rivals)

    def _bounds(self, snapshot: Snapshot, run: Run, pair: list[int], data_only: bool) -> Bounds:
        """Chooses the axes. They hold still while the path changes, θ is moved by hand, or λ resizes the shape."""
        classifier = snapshot.one_classifier
        experiment = snapshot.trained.with_default_training()
        seen = snapshot.run or run  # or the axes would tell where a hidden run goes
        path = seen.frames.theta[:: max(seen.iterations // 200, 1), classifier][:, pair]
        best = anchor_of(run, classifier)[pair]
        by_hand = snapshot.trained.settings.by_hand
        if data_only and (fits := reference_of(snapshot.unhidden)):
            free, usual = (fit.theta[classifier, pair] for fit in (fits.unpenalised or fits.usual, fits.usual))
            return bounds_for_shapes(free, usual, best)
        wide = bool(snapshot.points.classes) and (snapshot.view.squared or snapshot.view.chord)
        fitted = (experiment.points.inputs, experiment.settings) if by_hand else experiment
        subject = fitted, classifier, pair, wide, data_only
        revealed = self._waiting and snapshot.shows("outcome")
        self._waiting = not snapshot.shows("outcome")
        in_view = all(map(self._in_view, path if revealed else path[:1]))
        if self._framed is None or self._framed[0] != subject or not in_view:
            if by_hand:  # turning the line takes θ round the origin
                finite = run.optimum is not None and run.optimum.finite
                reach = 1.4 * float(max(np.hypot(*path[0]), np.hypot(*best) * finite)) or 1.0
                bounds = (-reach, reach, -reach, reach)
            else:
                bounds = bounds_for_shapes(best, best, path[0]) if data_only else bounds_for(path, best, wide)
            self._framed = (subject, bounds)
            self._ends = None
        return self._framed[1]

    def _in_view(self, place: Floats) -> bool:
        left, right, bottom, top = self.surface.frame.bounds
        slack = 1e-6 * (right - left)  # a θ that is dragged along the edge comes back rounded
        return bool(left - slack <= place[0] <= right + slack and bottom - slack <= place[1] <= top + slack)

    def _caption(self, snapshot: Snapshot, cut: Slice, count: int) -> list[str]:
        surface = snapshot.answer(LANDSCAPE).value
        profile = snapshot.answer(CHORD).value
        run = snapshot.run
        parts = []
        if profile is not None and profile.bulge > 0:
            parts.append(tr("The cost rises above the chord: not convex."))
        elif profile is not None:
            parts.append(tr("The cost stays under the chord."))
        elif cut.data_only:
            parts.append(tr("Blue: equal data cost. Orange: equal penalty."))
        elif cut.moving and not cut.squared:
            parts.append(tr("The arrow is the steepest way down."))
        elif surface is not None and snapshot.shows("optimum"):
            low = number(surface.lowest, 2)
            high = number(surface.highest, 2)
            parts.append(tr("J from {low} to {high} (bluest).").format(low=low, high=high))
            most = np.fmax.reduce(run.frames.cost[:, cut.classifier]) if run and not cut.squared else 0
            if most > surface.highest and number(most, 2) != high:
                parts.append(tr("Off this map, the run reaches J = {cost}.").format(cost=number(most, 2)))
        if count > 2 and run is not None and run.optimum is not None and run.optimum.finite and not cut.moving:
            parts.append(tr("A slice: other weights at the optimum."))
        elif count > 2:
            parts.append(tr("A slice: other weights held still."))
        if profile is None and not (cut.squared or cut.data_only):
            parts.append(self._advice)
        return [classifier_prefix(snapshot).strip(), *parts]


class LandscapePage(LandscapePicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self.lab = lab
        self.weights = [
            described(Dropdown(5), name, tr("The weight along this axis.")) for name in (tr("Across"), tr("Up"))
        ]
        for axis, choice in enumerate(self.weights):
            choice.chosen.connect(partial(self._choose, axis))
        self.squared, self.chord, self.shape = commands.chips("squared", "chord", "penalty_shape")
        self.surface.start_chosen.connect(self._start_from)
        self.surface.chord_moved.connect(self._move_chord)
        self._head = Flow(gap=3)
        self._head.replace([*self.weights, self.shape, self.squared, self.chord])
        self._column.insertWidget(0, self._head)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.lab.refresh_soon()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        view = snapshot.view
        settings = snapshot.scene.settings
        show(self._head, self.lab.has_tools)
        show(self.squared, bool(snapshot.points.classes))
        show(self.shape, bool(settings.lam or view.penalty_shape))
        advice = tr("Click to move θ there.") if settings.by_hand else tr("Click to start there.")
        self._advice = advice if self.lab.has_tools else ""
        super().show_snapshot(snapshot)
        terms = snapshot.run.start.features.terms if snapshot.run else ()
        pair = self.surface.cut.pair if self.surface.cut else (None, None)
        self._offer_weights(terms, snapshot.trained.points.inputs, pair)

    @cache_last
    def _offer_weights(self, terms: tuple[Term, ...], inputs: Inputs, pair: tuple[int | None, ...]) -> None:
        points = self.snapshot.trained.points
        symbols = trained_weight_names(inputs, self.snapshot.trained.settings) if terms else []
        names = [f"{symbol}: {short_name(points, term)}" for symbol, term in zip(symbols, terms, strict=True)]
        for choice, index in zip(self.weights, pair, strict=True):
            choice.offer(enumerate(names), index)
            choice.setFixedWidth(self.theme.px(88 if is_plain(points) else 150))

    def _choose(self, axis: int, index: int) -> None:
        if (cut := self.surface.cut) is not None:
            other = cut.pair[axis] if index == cut.pair[1 - axis] else cut.pair[1 - axis]
            self.lab.set_view(landscape=(other, index) if axis else (index, other))

    def _start_from(self, x: float, y: float) -> None:
        cut = self.surface.cut
        run = self.lab.snapshot.run
        if cut is not None and run is not None:
            theta = run.start.theta.copy()
            theta[cut.classifier] = cut.anchor
            theta[cut.classifier, list(cut.pair)] = x, y
            if cut.rivals and not cut.moving:  # keeping the sums over the classes keeps the optimum where it is drawn
                made_up = (theta[cut.classifier] - cut.anchor) / len(cut.rivals)
                theta[np.arange(len(theta)) != cut.classifier] = np.array(cut.rivals) - made_up
            fit = replace(run.start, theta=theta)
            if cut.moving:
                change_theta(self.lab, lambda _: fit.only(self.snapshot.classifier), self.surface.gesture)
            else:
                self.lab.change_experiment(lambda now: start_at(now, fit))
                self.lab.timeline.replay()

    def _move_chord(self, ends: Ends) -> None:
        self._ends = ends
        self.lab.refresh_soon()


def landscape_commands(lab: Lab) -> dict[str, Command]:
    def exclusive(name: str, text: str, help_text: str, *excluded: str) -> Command:
        """A switch that turns some others off. The penalty's shape belongs to log loss, and to a view of its own."""
        off = dict.fromkeys(excluded, False)
        command = switch(lab, name, text, help_text)
        return replace(command, run=lambda: lab.set_view(**{name: not getattr(lab.scene.view, name)}, **off))

    help_text = tr("Show (h − y)²/2 in place of log loss. It has plateaus on which descent would stall.")
    squared = exclusive("squared", tr("Squared error"), help_text, "penalty_shape")
    help_text = tr(
        "Draw the weights that pay the same penalty as θ. At the optimum they touch a contour of the data cost."
    )
    shape = exclusive("penalty_shape", tr("Penalty’s shape"), help_text, "squared", "chord")
    help_text = tr("Join two points on the surface. A convex cost never rises above such a chord.")
    return {
        "squared": replace(squared, enabled=lambda: bool(lab.scene.points.classes)),
        "chord": exclusive("chord", tr("Chord"), help_text, "penalty_shape"),
        "penalty_shape": replace(shape, short=tr("Shape")),
    }


TAB = Tab(
    lambda: (tr("Landscape"), tr("The cost as a surface over two weights, and the optimizer’s path across it.")),
    LandscapePicture,
    LandscapePage,
    commands=landscape_commands,
)
