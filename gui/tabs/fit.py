"""The Fit tab: the map of models, or one of three curves."""

from typing import get_args

from PySide6.QtGui import QResizeEvent

from gui.commands import Commands
from gui.plots.plot import Plot
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.fit_curves import FitCurves
from gui.tabs.fit_map import FitMap
from gui.tabs.tab import TabPage
from gui.widgets.inputs import action_button
from gui.widgets.layout import column, row, show
from model.scenes.scene import FitView


class FitTab(TabPage):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab, commands)
        self._views = [action_button(commands[f"fit_{name}"], theme, True, "chip") for name in get_args(FitView)]
        self.compare = action_button(commands["compare"], theme, True, "link")
        self.map = FitMap(theme, lab)
        self.curves: FitCurves | None = None
        self._column = column(row(*self._views, None, self.compare, gap=1), (self.map, 1), gap=2)
        self.setLayout(self._column)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the row is too narrow for all its buttons, Compare three is left to the menu."""
        needed = sum(button.sizeHint().width() + 1 for button in (*self._views, self.compare))
        show(self.compare, not self.lab.presenting and needed <= self.width())

    def show_snapshot(self, snapshot: Snapshot) -> None:
        plot: Plot = self.map
        if snapshot.view.fit_view != "map":
            if self.curves is None:
                self.curves = FitCurves(self.theme, self.lab)
                self._column.addWidget(self.curves, 1)
            plot = self.curves
        for each in filter(None, (self.map, self.curves)):
            show(each, each is plot)
        plot.show_snapshot(snapshot)
