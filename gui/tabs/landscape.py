"""The Landscape tab: chooses the slice, asks for it, and says what it is."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.landscape_plots import CHORD, LANDSCAPE, ChordPlot, SurfacePlot
from gui.tabs.tab import Tab, TabPicture, classifier_prefix, one_classifier, switch
from gui.widgets.actions import Command, Commands
from gui.widgets.inputs import Dropdown, action_button, described
from gui.widgets.layout import column, row, show
from gui.widgets.text import Text
from gui.words.equation import term_name, trained_weight_names
from gui.words.language import tr
from gui.words.names import term_title
from gui.words.numbers import number
from gui.work.requests import Requests
from model.theta_parser import start_at
from model.training.run import Run
from model.views.bounds import Bounds
from model.views.landscape import Ends, Slice, anchor_of, bounds_for
from model.views.weight_rows import is_plain


class LandscapePicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self._framed: tuple[object, Bounds] | None = None
        self._ends: Ends | None = None
        self.surface, self.profile = SurfacePlot(theme, snapshot), ChordPlot(theme, snapshot)
        self.caption, self._advice = Text(theme, lines=2), ""
        self._column = column((row((self.surface, 3), (self.profile, 2), gap=0), 1), self.caption, gap=1)
        self.setLayout(self._column)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        run, chord_shown = snapshot.run, snapshot.view.chord
        if self.profile.isHidden() == chord_shown:
            self.profile.setVisible(chord_shown)
            self._column.activate()
        count = len(run.start.features.terms) if run else 0
        self.surface.cut = cut = self._slice(snapshot, run) if run and count > 1 else None
        self.surface.message = (
            tr("A landscape needs two weights. Switch a term on.") if run else tr("The cost surface will appear here.")
        )
        self.surface.show_snapshot(snapshot)
        if cut is not None and chord_shown:
            self.profile.show_snapshot(snapshot)
        self.caption.set_text(self._caption(snapshot, cut, count) if cut else "")

    def needs(self) -> Requests:
        if (cut := self.surface.cut) is None:
            return []
        surface = LANDSCAPE.about(replace(cut, bounds=self.surface.frame.bounds))
        return [surface] if self.profile.isHidden() else [surface, CHORD.about(replace(cut, chord_ends=self._ends))]

    def _slice(self, snapshot: Snapshot, run: Run) -> Slice:
        classifier, count = one_classifier(snapshot), len(run.start.features.terms)
        pair = snapshot.view.landscape
        if pair is None or max(pair) >= count or pair[0] == pair[1]:
            pair = (0, 1) if count == 2 else (1, 2)
        anchor, experiment = anchor_of(run, classifier), snapshot.trained.with_default_training()
        path = run.frames.theta[:: max(run.iterations // 200, 1), classifier][:, list(pair)]
        # The axes hold still while only the way down changes, so that paths can be compared.
        wide = bool(snapshot.points.classes) and (snapshot.view.squared or snapshot.view.chord)
        subject = experiment, classifier, pair, wide
        left, right, bottom, top = self.surface.frame.bounds
        if (
            self._framed is None
            or self._framed[0] != subject
            or not (left <= path[0, 0] <= right and bottom <= path[0, 1] <= top)
        ):
            self._framed, self._ends = (subject, bounds_for(path, anchor[list(pair)], wide)), None
        squared = snapshot.view.squared and bool(snapshot.points.classes)
        return Slice(experiment, classifier, tuple(anchor.tolist()), pair, self._framed[1], squared)

    def _caption(self, snapshot: Snapshot, cut: Slice, count: int) -> str:
        surface, profile, run = snapshot.answer(LANDSCAPE).value, snapshot.answer(CHORD).value, snapshot.run
        parts = []
        if count > 2:
            finite = run is not None and run.optimum is not None and run.optimum.finite
            parts.append(
                tr("A slice: other weights at the optimum.") if finite else tr("A slice: other weights held still.")
            )
        if profile is not None:
            parts.append(
                tr("The cost rises above the chord: not convex.")
                if profile.bulge > 0
                else tr("The cost stays under the chord.")
            )
        elif surface is not None:
            parts.append(
                tr("J from {low} to {high} (bluest).").format(
                    low=number(surface.lowest, 2), high=number(surface.highest, 2)
                )
            )
            if not cut.squared:
                parts.append(self._advice)
        return classifier_prefix(snapshot) + " ".join(parts)


class LandscapePage(LandscapePicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self.lab, self._advice = lab, tr("Click to start there.")
        self._offered: object = None
        self.weights = [
            described(Dropdown(5), name, tr("The weight along this axis.")) for name in (tr("Across"), tr("Up"))
        ]
        for axis, choice in enumerate(self.weights):
            choice.chosen.connect(partial(self._choose, axis))
            choice.setMinimumWidth(theme.px(40))  # these give way before the switches do
            choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.squared, self.chord = (action_button(commands[name], theme, True, "chip") for name in ("squared", "chord"))
        self.surface.start_chosen.connect(self._start_from)
        self.surface.chord_moved.connect(self._move_chord)
        head = row(*((choice, 100) for choice in self.weights), None, self.squared, self.chord, gap=3)
        self._column.insertLayout(0, head)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lab.refresh_soon()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        show(self.squared, bool(snapshot.points.classes))
        super().show_snapshot(snapshot)
        terms, points = snapshot.run.start.features.terms if snapshot.run else (), snapshot.trained.points
        pair = self.surface.cut.pair if self.surface.cut else (None, None)
        if (offered := (terms, points.inputs, pair)) == self._offered:
            return
        self._offered, plain = offered, is_plain(points)
        names = [term_name(term, points.inputs) if plain else term_title(points, term) for term in terms]
        symbols = trained_weight_names(points.inputs, snapshot.trained.settings) if terms else []
        names = [f"{symbol}: {name}" for symbol, name in zip(symbols, names, strict=True)]
        for choice, index in zip(self.weights, pair, strict=True):
            choice.offer(enumerate(names), index)
            choice.setMaximumWidth(self.theme.px(104 if plain else 220))
            popup = choice.view()
            popup.setMinimumWidth(min(popup.sizeHintForColumn(0) + self.theme.px(24), self.theme.px(420)))

    def _choose(self, axis: int, index: int) -> None:
        if (cut := self.surface.cut) is not None:
            other = cut.pair[axis] if index == cut.pair[1 - axis] else cut.pair[1 - axis]
            self.lab.set_view(landscape=(other, index) if axis else (index, other))

    def _start_from(self, x: float, y: float) -> None:
        cut, run = self.surface.cut, self.lab.snapshot.run
        if cut is not None and run is not None:
            theta = run.start.theta.copy()
            theta[cut.classifier] = cut.anchor
            theta[cut.classifier, list(cut.pair)] = x, y
            self.lab.change_experiment(lambda now: start_at(now, replace(run.start, theta=theta)))
            self.lab.timeline.replay()

    def _move_chord(self, ends: Ends) -> None:
        self._ends = (tuple(ends[0]), tuple(ends[1]))  # type: ignore[assignment]
        self.lab.refresh_soon()


def landscape_commands(lab: Lab) -> dict[str, Command]:
    return {
        "squared": switch(
            lab,
            "squared",
            tr("Squared error"),
            tr("Show (h − y)²/2 in place of log loss. It has plateaus on which descent would stall."),
            enabled=lambda: bool(lab.scene.points.classes),
        ),
        "chord": switch(
            lab,
            "chord",
            tr("Chord"),
            tr("Join two points on the surface. A convex cost never rises above such a chord."),
        ),
    }


TAB = Tab(
    lambda: (tr("Landscape"), tr("The cost as a surface over two weights, and the optimizer’s path across it.")),
    LandscapePicture,
    LandscapePage,
    commands=landscape_commands,
)
