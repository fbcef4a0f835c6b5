"""The Sigmoid tab: every point at its z, the threshold, and what the threshold costs."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import product

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QResizeEvent

from gui.plots.axis import Scale
from gui.plots.plot import Axes, Button, Plot
from gui.plots.renderer import Renderer
from gui.plots.scores import affordable
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.markers import class_marker, ring
from gui.style.theme import Theme, faded
from gui.tabs.sigmoid_confusion import confusion_margins, counted_points, draw_confusion
from gui.tabs.sigmoid_roc import RocPlot
from gui.tabs.tab import Tab, TabPicture, classifier_prefix, option
from gui.widgets.actions import Command, Commands
from gui.widgets.inputs import chip
from gui.widgets.layout import column, holding, row, show, show_fitting
from gui.widgets.text import Text, tip
from gui.words.language import tr
from gui.words.numbers import number
from model.arrays import Floats, Ints
from model.data.points import MANY_POINTS
from model.fit import Fit
from model.losses import LOG_LOSS, logit, sigmoid
from model.views.confusion import Decisions, commonest

_REACH = 8.0  # points beyond it are drawn at the edge, whose tick says so
_CROWD, _FEW_MISTAKES = 400, 100
_Z = np.linspace(-_REACH - 1, _REACH + 1, 91)
_TICKS = ((-8.0, "≤−8"), (-4.0, "−4"), (0.0, "0"), (4.0, "4"), (8.0, "≥8"))
_LOSS_TICKS = ((0.0, "0"), (2.0, "2"), (4.0, "4"), (6.0, "6"), (8.0, "≥8"))
_H_SCALE = Scale("h = σ(z)", ((0.0, "0"), (0.5, "0.5"), (1.0, "1")))


@dataclass(frozen=True)
class _Placed:
    decisions: Decisions
    across: Floats  # z, or h
    height: Floats
    shown: Ints  # the points that are drawn
    counted: str  # says which points the confusion matrix is of


class SigmoidPlot(Plot):
    pointed_at = Signal(object)
    threshold_chosen = Signal(float)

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
        experiment, shows_unseen = self.snapshot.scene.experiment, self.snapshot.shows("unseen")
        count_unseen = self.snapshot.view.counts_unseen and shows_unseen and bool(experiment.unseen)
        decisions = Decisions.of(fit, experiment, count_unseen)
        # Held-out points stand alone while they are counted, so that the picture agrees with the matrix.
        shown = experiment.held_out if count_unseen and experiment.test is None else ~experiment.held_out | shows_unseen
        z, y = decisions.z.clip(-_REACH, _REACH), decisions.positive.astype(float)
        counted = counted_points(experiment, count_unseen)
        return _Placed(decisions, self._across(z), self._height(z, y), np.flatnonzero(shown), counted)

    @property
    def _by_h(self) -> bool:
        return self.snapshot.view.losses and self.snapshot.view.loss_by_h

    def _across(self, z: Floats) -> Floats:
        return sigmoid(z) if self._by_h else z

    def _height(self, z: Floats, y: Floats) -> Floats:
        return LOG_LOSS.value(z, y) if self.snapshot.view.losses else sigmoid(z)

    def axes(self) -> Axes | None:
        if self.snapshot.fit is None:
            return None
        losses = self.snapshot.view.losses
        top = _REACH if losses else 1.0
        y = Scale(tr("loss"), _LOSS_TICKS) if losses else _H_SCALE
        span, x = ((-0.04, 1.04), _H_SCALE) if self._by_h else ((-_REACH - 0.7, _REACH + 0.7), Scale("z", _TICKS))
        margins = (8, 0) if losses else confusion_margins(self.theme, self.size())
        return Axes((*span, -0.07 * top, 1.07 * top), x, y, *margins)

    def draw(self, renderer: Renderer) -> None:
        fit, theme, snapshot = self.snapshot.one_fit, self.theme, self.snapshot
        if fit is None:
            renderer.message(tr("Each point will appear here at its score z."))
            return
        threshold, (left, right, bottom, top) = snapshot.scene.settings.threshold, renderer.frame.bounds
        cut = threshold if self._by_h else logit(threshold)
        for label, span in zip(fit.classes, ((left, cut), (cut, right)), strict=True):
            renderer.painter.fillRect(renderer.box(*span, bottom, top), faded(theme.class_colour(label), 0.12))
        renderer.rule(theme.foreground, x=cut, dashed=True)
        if snapshot.view.losses:
            for y, text in ((1, "y = 1: −log h"), (0, "y = 0: −log(1 − h)")):
                colour = theme.class_colour(fit.classes[y])
                renderer.line(self._across(_Z), self._height(_Z, np.full_like(_Z, y)), colour, 2)
                places = (0.96, 0.04) if self._by_h else (6.9, -6.9)
                at = renderer.frame.pixel(places[y], top if y else 0.84 * top)
                renderer.text(at, text, (1 - y, 0), colour, plate=True, within=renderer.area)
        else:
            renderer.line(_Z, sigmoid(_Z), theme.foreground, 1.5)
            renderer.rule(theme.foreground, y=threshold, dashed=True)
            at, above = renderer.frame.pixel(left, threshold), threshold < 0.85
            renderer.text(at, number(threshold), (0, above), theme.foreground, bold=True)
        if self.placed is None:
            renderer.message(tr("Pause to see the points."))
        else:
            self._draw_points(renderer, self.placed)

    def _draw_points(self, renderer: Renderer, placed: _Placed) -> None:
        snapshot, theme = self.snapshot, self.theme
        shown, labels, wrong = placed.shown, snapshot.points.labels, placed.decisions.wrong
        if (len(shown) > _CROWD and wrong[shown].sum() > _FEW_MISTAKES) or len(shown) > MANY_POINTS:
            # So many would hide the class that is really there. A spot on the curve shows its commonest instead.
            spots = (renderer.frame.across(placed.across[shown]) // theme.px(7)).astype(np.int64)
            if snapshot.view.losses:  # each class has a curve of its own
                spots = 2 * spots + placed.decisions.positive[shown]
            shown = shown[commonest(spots, labels[shown])]
        for mistakes, label in product((False, True), snapshot.points.present):  # last, so that no crowd hides them
            members = shown[(labels[shown] == label) & (wrong[shown] == mistakes)]
            marker = class_marker(theme, label, size=7.3)._replace(edge=None)
            renderer.markers(placed.across[members], placed.height[members], marker, 0.7)
        if snapshot.pointed is not None:
            pointed = slice(snapshot.pointed, snapshot.pointed + 1)
            renderer.markers(placed.across[pointed], placed.height[pointed], ring(theme, theme.warning, 20, 3))

    def draw_margins(self, renderer: Renderer) -> None:
        if not self.snapshot.view.losses and self.placed is not None and (fit := self.snapshot.one_fit) is not None:
            draw_confusion(renderer, self.placed.decisions.confusion, fit.classes, self.size(), self.placed.counted)

    def hovered(self, at: QPointF | None) -> None:
        placed, index = self.placed, None
        if at is not None and placed is not None:
            nearest = self.frame.nearest(placed.across[placed.shown], placed.height[placed.shown], at, self.reach)
            index = None if nearest is None else int(placed.shown[nearest])
        self.pointed_at.emit(index)

    def pressed(self, at: QPointF, button: Button) -> None:
        self._along_z = self.snapshot.view.losses or self._nearer_upright(at)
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
        self.threshold_chosen.emit(min(max(round(h, 2), 0.01), 0.99))


class SigmoidPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.plot, self._hint = SigmoidPlot(theme, snapshot), Text(theme, right=True)
        self.roc = RocPlot(theme, snapshot)
        self._head, self._advice = row((self._hint, 1), gap=1), ""
        self.setLayout(column(self._head, (self.plot, 1), (self.roc, 1), gap=2))
        (self.plot if snapshot.view.roc else self.roc).hide()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot, on_roc = snapshot, snapshot.view.roc
        self._hint.set_text(classifier_prefix(snapshot) + self._advice)
        show(self.plot, not on_roc)
        show(self.roc, on_roc)
        (self.roc if on_roc else self.plot).show_snapshot(snapshot)


class SigmoidPage(SigmoidPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self._lab = lab
        names = "probability", "losses", "losses_by_h", "roc"
        self._choices = commands.chips(*names)
        self._views = holding(row(*self._choices, gap=1))
        self._head.insertWidget(0, self._views)
        help_text = tr("Count the points that were not trained on in the confusion matrix, precision and recall.")
        self._test, self._held_out = (
            chip(text, help_text, self._switch_counts) for text in (tr("Test"), tr("Held out"))
        )
        for button in (self._test, self._held_out):
            self._head.addWidget(button)
        self.plot.pointed_at.connect(lab.point_at)
        for plot in (self.plot, self.roc):
            plot.threshold_chosen.connect(self._set_threshold)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        experiment = snapshot.scene.experiment
        tested, held = experiment.test is not None, bool(experiment.held_out.any())
        editing = not self._lab.presenting
        self._advice = tr("Drag the threshold.") if editing and not (tested or held) else ""  # or the switch is there
        show(self._views, editing)
        for button, shown in ((self._test, tested), (self._held_out, held)):
            show(button, shown and editing)
            button.setChecked(snapshot.view.counts_unseen)
        taken = sum(button.sizeHint().width() for button in (self._test, self._held_out) if not button.isHidden())
        show_fitting(self._choices[::-1], self.width() - taken)
        super().show_snapshot(snapshot)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lab.refresh_soon()

    def _switch_counts(self) -> None:
        self._lab.set_view(counts_unseen=not self._lab.scene.view.counts_unseen)

    def _set_threshold(self, threshold: float) -> None:
        lab, snapshot = self._lab, self.snapshot
        gesture = (self.roc if snapshot.view.roc else self.plot).gesture
        if snapshot.fit and len(snapshot.fit.theta) > 1:  # the winner of several knows no threshold
            lab.set_view(classifier=snapshot.one_classifier)
        lab.change_experiment(lambda now: now.with_settings(threshold=threshold), gesture, snapshot.view.playhead)


def sigmoid_commands(lab: Lab) -> dict[str, Command]:
    def view(text: str, help_text: str, **chosen: bool) -> Command:
        return option(lab, text, help_text, "sigmoid", **{"roc": False} | chosen)

    by_z = tr("What each point adds to the cost: little if right, and without limit if confidently wrong.")
    by_h = tr("The same losses against the probability h, in place of the score z.")
    roc = tr("Every threshold at once: how much of class 1 is found, and how much of class 0 is taken for it.")
    return {
        "probability": view(tr("Probability"), tr("h = σ(z) squeezes any score into 0 to 1."), losses=False),
        "losses": view(tr("Loss"), by_z, losses=True, loss_by_h=False),
        "losses_by_h": view(tr("Loss by h"), by_h, losses=True, loss_by_h=True),
        "roc": view(tr("ROC"), roc, roc=True),
    }


TAB = Tab(
    lambda: (tr("Sigmoid"), tr("How each point’s score becomes a probability, a decision and a loss.")),
    SigmoidPicture,
    SigmoidPage,
    applies=lambda scene: scene.points.classes,
    commands=sigmoid_commands,
)
