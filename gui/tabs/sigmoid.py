"""The Sigmoid tab: every point at its z, the threshold, and what the threshold costs."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal

from gui.plots.axis import Scale
from gui.plots.plot import Axes, Button, Plot
from gui.plots.renderer import Renderer
from gui.plots.scores import affordable
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.markers import class_marker, ring
from gui.style.theme import Theme, faded
from gui.tabs.sigmoid_confusion import confusion_margins, counted_points, draw_confusion
from gui.tabs.sigmoid_curves import CalibrationPlot, RocPlot
from gui.tabs.sigmoid_histograms import BOTTOM, TOP, draw_histograms
from gui.tabs.tab import Tab, TabPicture, classifier_prefix, option
from gui.widgets.actions import Command, Commands
from gui.widgets.inputs import check_box
from gui.widgets.layout import Flow, column, holding, show
from gui.widgets.text import Paragraph, Text, tip
from gui.words.language import tr
from gui.words.numbers import number
from gui.words.projection import outcome_name
from gui.words.shortening import Phrase, around
from model.arrays import Flags, Floats, Ints
from model.fit import Fit
from model.losses import LogLoss, logit, sigmoid
from model.views.confusion import REACH, Decisions

_CROWD = 200  # more points would hide each other on the sigmoid, and only the histograms show them
_Z = np.linspace(-REACH - 1, REACH + 1, 91)
_TICKS = ((-8.0, "≤−8"), (-4.0, "−4"), (0.0, "0"), (4.0, "4"), (8.0, "≥8"))
_LOSS_TICKS = ((0.0, "0"), (2.0, "2"), (4.0, "4"), (6.0, "6"), (8.0, "≥8"))
_H_SCALE = Scale("h = σ(z)", ((0.0, "0"), (0.5, "0.5"), (1.0, "1")))


@dataclass(frozen=True)
class _Placed:
    """The points that the confusion matrix counts, and no others."""

    decisions: Decisions
    across: Floats  # z, or h
    height: Floats
    labels: Ints
    rows: Ints | None  # in the scene's points; None for test data
    counted: str  # says which points these are


class SigmoidPlot(Plot):
    pointed_at = Signal(object)
    threshold_chosen = Signal(object, float)  # the gesture, and the threshold

    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        self.placed: _Placed | None = None
        self._along_z = False  # which of the two dashed lines is being dragged
        super().__init__(theme, snapshot, tr("Sigmoid"))
        self.setToolTip(tip(tr("Drag to move the threshold: class 1 is predicted where h is at least this.")))
        self.viewport().setCursor(Qt.CursorShape.SizeAllCursor)

    def depends_on(self) -> Hashable:
        snapshot = self.snapshot
        frame = snapshot.run, snapshot.position, snapshot.playing_at is None
        return frame, snapshot.scene, snapshot.pointed

    def redraw(self) -> None:
        fit = self.snapshot.one_fit
        self.placed = self._place(fit) if fit is not None and affordable(self.snapshot) else None
        super().redraw()

    def _place(self, fit: Fit) -> _Placed:
        experiment = self.snapshot.scene.experiment
        unseen = self.snapshot.view.counts_unseen and self.snapshot.shows("unseen") and bool(experiment.unseen)
        test = experiment.test if unseen else None
        points = test or experiment.points
        rows = np.arange(len(test)) if test else np.flatnonzero(experiment.held_out == unseen)
        labels = points.labels[rows]
        decisions = Decisions(fit.scores(points.x)[0, rows], labels == fit.classes[1], experiment.settings.threshold)
        across, height = self._spots(decisions.z, decisions.positive)
        return _Placed(decisions, across, height, labels, None if test else rows, counted_points(experiment, unseen))

    @property
    def _by_h(self) -> bool:
        return self.snapshot.view.losses and self.snapshot.view.loss_by_h

    def _spots(self, z: Floats, positive: Flags | bool, reach: float = REACH) -> tuple[Floats, Floats]:
        """Where points with these scores stand."""
        z = z.clip(-reach, reach)
        height = LogLoss(np.ones_like(z) * positive).value(z) if self.snapshot.view.losses else sigmoid(z)
        return sigmoid(z) if self._by_h else z, height

    def axes(self) -> Axes | None:
        if (fit := self.snapshot.one_fit) is None:
            return None
        span = (-0.04, 1.04) if self._by_h else (-REACH - 0.7, REACH + 0.7)
        x = _H_SCALE if self._by_h else Scale("z", _TICKS)
        if self.snapshot.view.losses:
            return Axes((*span, -0.07 * REACH, 1.07 * REACH), x, Scale(tr("loss"), _LOSS_TICKS), 8)
        named = around(outcome_name(self.snapshot.points, fit.classes[1]), lambda name: f"h = σ(z) = P({name})")
        up = Scale(Phrase(*named.forms, _H_SCALE.title), _H_SCALE.ticks)
        return Axes((*span, BOTTOM, 1.07), x, up, *confusion_margins(self.theme, self.size()))

    def draw(self, renderer: Renderer) -> None:
        fit = self.snapshot.one_fit
        theme = self.theme
        snapshot = self.snapshot
        if fit is None:
            renderer.message(tr("Each point will appear here at its score z."))
            return
        threshold = snapshot.scene.settings.threshold
        (left, right, bottom, top) = renderer.frame.bounds
        cut = threshold if self._by_h else logit(threshold)
        for label, span in zip(fit.classes, ((left, cut), (cut, right)), strict=True):
            renderer.painter.fillRect(renderer.box(*span, bottom, top), faded(theme.class_colour(label), 0.12))
        renderer.rule(theme.foreground, x=cut, dashed=True)
        if snapshot.view.losses:
            for y, text in ((1, "y = 1: −log h"), (0, "y = 0: −log(1 − h)")):
                colour = theme.class_colour(fit.classes[y])
                renderer.line(*self._spots(_Z, bool(y), np.inf), colour, 2)
                places = (0.96, 0.04) if self._by_h else (6.9, -6.9)
                at = renderer.frame.pixel(places[y], top if y else 0.84 * top)
                renderer.text(at, text, (1 - y, 0), colour, plate=True, within=renderer.area)
        else:
            renderer.line(_Z, sigmoid(_Z), theme.foreground, 1.5)
            renderer.rule(theme.foreground, y=threshold, dashed=True)
            at = renderer.frame.pixel(left, threshold)
            above = threshold < 0.85
            text = tr("threshold {threshold}").format(threshold=number(threshold))
            renderer.text(at + QPointF(0, -1 if above else 1), text, (0, above), theme.foreground, plate=True)
        if self.placed is None:
            renderer.message(tr("Pause to see the points."))
        else:
            self._draw_points(renderer, self.placed, fit)

    def _draw_points(self, renderer: Renderer, placed: _Placed, fit: Fit) -> None:
        snapshot = self.snapshot
        if not snapshot.view.losses:
            draw_histograms(renderer, placed.decisions, fit.classes)
        if snapshot.view.losses or len(placed.labels) <= _CROWD:  # each class has a loss curve of its own
            pixels = renderer.frame.across(placed.across).round()
            wrong = placed.decisions.wrong
            for mistakes, label in product((False, True), snapshot.points.present):  # last, so that none is hidden
                own = np.flatnonzero((placed.labels == label) & (wrong == mistakes))
                own = own[np.unique(pixels[own], return_index=True)[1]]
                marker = class_marker(self.theme, label, size=7.3)._replace(edge=None)
                renderer.markers(placed.across[own], placed.height[own], marker, 0.7)
        if snapshot.pointed is not None:
            point = snapshot.points.taking(np.array([snapshot.pointed]))
            spot = self._spots(fit.scores(point.x)[0], point.labels == fit.classes[1])
            renderer.markers(*spot, ring(self.theme, self.theme.warning, 20, 3))

    def draw_margins(self, renderer: Renderer) -> None:
        if not self.snapshot.view.losses and self.placed is not None:
            confusion = self.placed.decisions.confusion
            cells = draw_confusion(renderer, confusion, self.snapshot, self.size(), self.placed.counted)
            self.boxes = dict(enumerate(cells))

    def hovered(self, at: QPointF | None) -> None:
        placed = self.placed
        index = None
        if at is not None and placed is not None and placed.rows is not None:
            nearest = self.frame.nearest(placed.across, placed.height, at, self.reach)
            index = None if nearest is None else int(placed.rows[nearest])
        self.pointed_at.emit(index)

    def pressed(self, at: QPointF, button: Button) -> None:
        self._along_z = self.snapshot.view.losses or self.frame.data(at)[1] < TOP or self._nearer_upright(at)
        if self.frame.area.contains(at):
            self.dragged(at, button)

    def _nearer_upright(self, at: QPointF) -> bool:
        threshold = self.snapshot.scene.settings.threshold
        offset = at - self.frame.pixel(logit(threshold), threshold)
        return abs(offset.x()) < min(abs(offset.y()), max(self.theme.px(12), self.reach))

    def dragged(self, at: QPointF, button: Button) -> None:
        snapshot = self.snapshot
        if snapshot.fit is None:
            return
        across, h = self.frame.data(self.inside(at))
        if self._along_z:
            h = across if self._by_h else float(sigmoid(np.array(across)))
        self.threshold_chosen.emit(self.gesture, min(max(round(h, 2), 0.01), 0.99))


class SigmoidPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.plot = SigmoidPlot(theme, snapshot)
        self._hint = Text(theme, right=True)
        self.roc = RocPlot(theme, snapshot)
        self.calibration = CalibrationPlot(theme, snapshot)
        self._choices = Flow()
        text = tr(
            "Softmax has no sigmoid and no threshold: the class with the highest score wins. Predict shows each h."
        )
        self._softmax_note = Paragraph(theme, 13)
        self._softmax_note.set_text(text, theme.muted)
        plots = (self.plot, 1), (self.roc, 1), (self.calibration, 1)
        self._plots = holding(column(self._choices, self._hint, *plots, gap=2))
        self.setLayout(column((self._plots, 1), (self._softmax_note, 1)))
        self._choose_plot()

    def _choose_plot(self) -> Plot:
        view = self.snapshot.view
        shown = self.calibration if view.calibration else self.roc if view.roc else self.plot
        for plot in (self.plot, self.roc, self.calibration):
            show(plot, plot is shown)
        return shown

    def least_sizes(self) -> list[tuple[float, float]]:
        """The confusion matrix stands beside the plot, or below it."""
        return [(340, 180), (250, 280)]

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        show(self._plots, not snapshot.trained.softmax)
        show(self._softmax_note, snapshot.trained.softmax)
        if snapshot.trained.softmax:
            return
        self._hint.set_text(classifier_prefix(snapshot))
        show(self._hint, bool(self._hint.text))
        self._choose_plot().show_snapshot(snapshot)


class SigmoidPage(SigmoidPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self._lab = lab
        help_text = tr("Count the points that were not trained on in the confusion matrix, precision and recall.")
        self._unseen = check_box(tr("Count unseen points"), help_text, lambda on: lab.set_view(counts_unseen=on))
        self._advice = Text(theme)
        self._advice.set_text(tr("Drag the threshold."))
        views = commands.chips("probability", "losses", "losses_by_h", "roc", "calibration")
        self._choices.replace([*views, self._unseen, self._advice])
        self.plot.pointed_at.connect(lab.point_at)
        for plot in (self.plot, self.roc):
            plot.threshold_chosen.connect(self._set_threshold)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        experiment = snapshot.scene.experiment
        has_unseen = experiment.test is not None or bool(experiment.held_out.any())
        show(self._choices, self._lab.has_tools)
        show(self._unseen, has_unseen and not snapshot.view.calibration)
        show(self._advice, not (has_unseen or snapshot.view.calibration))
        self._unseen.setChecked(snapshot.view.counts_unseen)
        super().show_snapshot(snapshot)

    def _set_threshold(self, gesture: object, threshold: float) -> None:
        lab = self._lab
        snapshot = self.snapshot
        if snapshot.fit and len(snapshot.fit.theta) > 1:  # the winner of several knows no threshold
            lab.set_view(classifier=snapshot.one_classifier)
        lab.change_experiment(lambda now: now.with_settings(threshold=threshold), gesture, snapshot.view.playhead)


def sigmoid_commands(lab: Lab) -> dict[str, Command]:
    def view(text: str, help_text: str, **chosen: bool) -> Command:
        return option(lab, text, help_text, "sigmoid", **{"roc": False, "calibration": False} | chosen)

    by_z = tr("What each point adds to the cost: little if right, and without limit if confidently wrong.")
    by_h = tr("The same losses against the probability h, in place of the score z.")
    roc = tr("Every threshold at once: how much of class 1 is found, and how much of class 0 is taken for it.")
    calibration = tr("Of the points that are given a probability of about 0.8, how many are really of class 1?")
    return {
        "probability": view(tr("Probability"), tr("h = σ(z) squeezes any score into 0 to 1."), losses=False),
        "losses": view(tr("Loss"), by_z, losses=True, loss_by_h=False),
        "losses_by_h": view(tr("Loss by h"), by_h, losses=True, loss_by_h=True),
        "roc": view(tr("ROC"), roc, roc=True),
        "calibration": view(tr("Calibration"), calibration, calibration=True),
    }


TAB = Tab(
    lambda: (tr("Sigmoid"), tr("How each point’s score becomes a probability, a decision and a loss.")),
    SigmoidPicture,
    SigmoidPage,
    applies=lambda scene: scene.points.classes,
    commands=sigmoid_commands,
)
