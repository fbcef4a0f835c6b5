"""The Fit tab: the map of models, or one of three curves."""

from typing import Any, get_args

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QProgressBar

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.fit_curves import FitCurves
from gui.tabs.fit_map import FitMap
from gui.tabs.tab import Tab, TabPicture, option
from gui.widgets.actions import Command, Commands
from gui.widgets.inputs import action_button
from gui.widgets.layout import column, holding, row, show, show_fitting
from gui.widgets.text import Text
from gui.words.fitness import estimate_note, subsample_size
from gui.words.language import tr
from gui.words.names import fit_view_names
from gui.words.problems import sentence
from gui.words.tips import fit_view_tips
from gui.work.requests import FULL_SWEEP, SWEEP, Requests, verdict_needs
from model.scenes.scene import FitView


class FitPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.map, self.curves = FitMap(theme, snapshot), FitCurves(theme, snapshot)
        self.note = Text(theme, muted=False)
        self._foot = row((self.note, 1))
        self._column = column((self.map, 1), (self.curves, 1), self._foot, gap=2)
        self.setLayout(self._column)
        self.curves.hide()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot, on_map = snapshot, snapshot.view.fit_view == "map"
        show(self.map, on_map)
        show(self.curves, not on_map)
        (self.map if on_map else self.curves).show_snapshot(snapshot)
        self.note.set_text(self._note())
        show(self.note, bool(self.note.text))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.note.set_text(self._note())

    def _note(self) -> str:
        kind = self.snapshot.view.fit_view
        part = self.snapshot.subsample(SWEEP) if kind == "map" else self.curves.subsample
        # The curve by points is measured, not estimated, and a narrow tab has room only for these words.
        if part and (kind == "points" or self.width() < self.theme.px(320)):
            return tr("From {points}").format(points=subsample_size(part))
        return estimate_note(part)

    def needs(self) -> Requests:
        return verdict_needs(self.snapshot.scene) if self.curves.isHidden() else self.curves.needs()


class FitPage(FitPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self._lab = lab
        self._views = commands.chips(*(f"fit_{name}" for name in get_args(FitView)))
        self.compare = action_button(commands["compare"], theme, True, "link")
        self._head = holding(row(*self._views, None, self.compare, gap=1))
        self._column.insertWidget(0, self._head)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedSize(theme.px(70), theme.px(8))
        self._start, self._stop = commands.links("fit_all", "fit_stop")
        for widget in (self.progress, self._start, self._stop):
            self._foot.addWidget(widget)
        for plot in (self.map, self.curves):
            plot.settings_chosen.connect(self._set)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        show(self._head, not self._lab.presenting)
        super().show_snapshot(snapshot)
        running, done = self._lab.full_map.running, snapshot.answer(FULL_SWEEP).value
        mapped = snapshot.view.fit_view in ("map", "lambda")
        show(self._start, mapped and _can_use_all(self._lab) and not self._lab.presenting)
        show(self._stop, running and not self._lab.presenting)
        show(self.progress, running)
        self.progress.setMaximum(100 if done else 0)  # with no end, it only shows that work goes on
        self.progress.setValue(round(100 * done.progress) if done else 0)

    def _note(self) -> str:
        problem = self.snapshot.answer(FULL_SWEEP).problem
        return super()._note() + (f" {sentence(problem)}" if problem else "")

    def _set(self, gesture: object, settings: dict[str, Any]) -> None:
        self._lab.set(gesture, **settings)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the row is too narrow for all its buttons, the last ones are left to the menu."""
        super().resizeEvent(event)
        needed = sum(button.sizeHint().width() + 1 for button in (*self._views, self.compare))
        show(self.compare, needed <= self.width())
        show_fitting(self._views[::-1], self.width())


def _can_use_all(lab: Lab) -> bool:
    return not lab.full_map.running and lab.snapshot.subsample(SWEEP) is not None


def fit_commands(lab: Lab) -> dict[str, Command]:
    def start() -> None:
        lab.show_tab("fit", fit_view="lambda" if lab.scene.view.fit_view == "lambda" else "map")
        lab.full_map.start(lab.scene)

    views = {
        f"fit_{name}": option(lab, text, fit_view_tips()[name], "fit", fit_view=name)
        for name, text in fit_view_names().items()
    }
    return views | {
        "fit_all": Command(
            tr("Make the map from all points"),
            tr("Cross-validate on every point, in place of the estimate. This can take minutes."),
            start,
            short=tr("Use all"),
            enabled=lambda: _can_use_all(lab),
        ),
        "fit_stop": Command(
            tr("Stop making the map"),
            tr("Stop cross-validating on every point, and keep the estimate."),
            lab.full_map.stop,
            short=tr("Stop"),
            enabled=lambda: lab.full_map.running,
        ),
    }


TAB = Tab(
    lambda: (tr("Fit"), tr("Which degree and λ do best on points that they were not trained on.")),
    FitPicture,
    FitPage,
    gives_away="verdict",
    commands=fit_commands,
)
