"""The Fit tab: the map of models, or one of three curves."""

from typing import get_args

from PySide6.QtGui import QResizeEvent

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.fit_curves import FitCurves
from gui.tabs.fit_map import FitMap
from gui.tabs.tab import Tab, TabPicture, option
from gui.widgets.actions import Command, Commands
from gui.widgets.layout import column, holding, row, show, show_fitting
from gui.words.language import tr
from gui.work.requests import Requests, verdict_needs
from model.scenes.view import FitView


class FitPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.map = FitMap(theme, snapshot)
        self.curves = FitCurves(theme, snapshot)
        self._column = column((self.map, 1), (self.curves, 1), gap=2)
        self.setLayout(self._column)
        self.curves.hide()

    def least_sizes(self) -> list[tuple[float, float]]:
        return [(260, 220)]

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        on_map = snapshot.view.fit_view == "map"
        show(self.map, on_map)
        show(self.curves, not on_map)
        (self.map if on_map else self.curves).show_snapshot(snapshot)

    def needs(self) -> Requests:
        return verdict_needs(self.snapshot.scene) if self.curves.isHidden() else self.curves.needs()


class FitPage(FitPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self._lab = lab
        self._views = commands.chips(*(f"fit_{name}" for name in get_args(FitView)))
        (self.compare,) = commands.links("compare")
        self._head = holding(row(*self._views, None, self.compare, gap=1))
        self._column.insertWidget(0, self._head)
        self._start, self._stop = commands.links("fit_all", "fit_stop")
        self._column.addLayout(row(None, self._start, self._stop, None))
        for plot in (self.map, self.curves):
            plot.settings_chosen.connect(lambda gesture, settings: lab.set(gesture, **settings))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        show(self._head, self._lab.has_tools)
        super().show_snapshot(snapshot)
        mapped = snapshot.view.fit_view in ("map", "lambda")
        show(self._start, mapped and snapshot.awaits_request)
        show(self._stop, mapped and self._lab.slow_map.running)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the row is too narrow for all its buttons, the last ones are left to the menu."""
        super().resizeEvent(event)
        needed = sum(button.sizeHint().width() + 1 for button in (*self._views, self.compare))
        show(self.compare, needed <= self.width())
        show_fitting(self._views[::-1], self.width())


def fit_commands(lab: Lab) -> dict[str, Command]:
    def try_better() -> None:
        if better := lab.snapshot.better:
            lab.set(degree=better[0], lam=better[1])

    def view(name: FitView, text: str, help_text: str) -> Command:
        return option(lab, text, help_text, "fit", fit_view=name)

    return {
        "fit_map": view("map", tr("Map"), tr("Cross-validated cost of every degree and λ. Click or drag to go there.")),
        "fit_lambda": view("lambda", tr("By λ"), tr("Training and validation cost against λ, at this degree.")),
        "fit_degree": view(
            "degree", tr("By degree"), tr("Training and validation cost against the degree, at this λ.")
        ),
        "fit_points": view("points", tr("By points"), tr("The learning curve: whether more points would help.")),
        "try_better": Command(
            tr("Try the better model"),
            tr("Set the degree and λ that the verdict suggests. Undo takes it back."),
            try_better,
            enabled=lambda: lab.snapshot.better is not None,
        ),
        "fit_all": Command(
            tr("Make the map and the verdict"),
            tr("Cross-validate every degree and λ. With this much data that can take minutes."),
            lambda: lab.slow_map.start(lab.scene),
            enabled=lambda: lab.snapshot.awaits_request,
        ),
        "fit_stop": Command(
            tr("Stop making the map"),
            tr("Stop cross-validating."),
            lab.slow_map.stop,
            short=tr("Stop"),
            enabled=lambda: lab.slow_map.running,
        ),
    }


TAB = Tab(
    lambda: (tr("Fit"), tr("Which degree and λ do best on points that they were not trained on.")),
    FitPicture,
    FitPage,
    gives_away="verdict",
    commands=fit_commands,
)
