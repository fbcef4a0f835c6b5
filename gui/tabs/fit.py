"""The Fit tab: the map of models, or one of three curves."""

from typing import Any, get_args

from PySide6.QtGui import QResizeEvent

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.fit_curves import FitCurves
from gui.tabs.fit_map import FitMap
from gui.tabs.tab import Tab, TabPicture, option
from gui.widgets.actions import Command, Commands
from gui.widgets.inputs import action_button
from gui.widgets.layout import column, holding, row, show
from gui.widgets.text import Text
from gui.words.fitness import estimate_note, subsample_size
from gui.words.language import tr
from gui.words.names import fit_view_names
from gui.words.tips import fit_view_tips
from gui.work.requests import SWEEP, Requests, verdict_needs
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

    def _note(self) -> str:
        kind = self.snapshot.view.fit_view
        part = self.snapshot.subsample(SWEEP) if kind == "map" else self.curves.subsample
        if part and kind == "points":  # each size on this curve is measured, not estimated
            return tr("Drawn from {points}.").format(points=subsample_size(part))
        return estimate_note(part)

    def needs(self) -> Requests:
        return verdict_needs(self.snapshot.scene) if self.curves.isHidden() else self.curves.needs()


class FitPage(FitPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self._lab = lab
        self._views = [action_button(commands[f"fit_{name}"], theme, True, "chip") for name in get_args(FitView)]
        self.compare = action_button(commands["compare"], theme, True, "link")
        self._head = holding(row(*self._views, None, self.compare, gap=1))
        self._column.insertWidget(0, self._head)
        for plot in (self.map, self.curves):
            plot.settings_chosen.connect(self._set)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        show(self._head, not self._lab.presenting)
        super().show_snapshot(snapshot)

    def _set(self, gesture: object, settings: dict[str, Any]) -> None:
        self._lab.set(gesture, **settings)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the row is too narrow for all its buttons, Compare three is left to the menu."""
        needed = sum(button.sizeHint().width() + 1 for button in (*self._views, self.compare))
        show(self.compare, needed <= self.width())


def fit_commands(lab: Lab) -> dict[str, Command]:
    return {
        f"fit_{name}": option(lab, text, fit_view_tips()[name], "fit", fit_view=name)
        for name, text in fit_view_names().items()
    }


TAB = Tab(
    lambda: (tr("Fit"), tr("Which degree and λ do best on points that they were not trained on.")),
    FitPicture,
    FitPage,
    gives_away="verdict",
    commands=fit_commands,
)
