"""The Fit tab: the map of models, or one of three curves."""

from typing import get_args

from PySide6.QtGui import QResizeEvent

from gui.commands import Commands
from gui.plots.plot import Plot
from gui.state.lab import Lab
from gui.state.moment import Moment
from gui.style.look import Look
from gui.tabs.fit_curves import FitCurves
from gui.tabs.fit_map import FitMap
from gui.tabs.tab import TabPage
from gui.widgets.inputs import action_button
from gui.widgets.layout import column, row, show
from model.scenes.scene import FitView


class FitTab(TabPage):
    def __init__(self, look: Look, lab: Lab, commands: Commands) -> None:
        super().__init__(look, lab, commands)
        self._views = [action_button(commands[f"fit_{name}"], look, True, "chip") for name in get_args(FitView)]
        self.compare = action_button(commands["compare"], look, True, "link")
        self.map = FitMap(look, lab)
        self.curves: FitCurves | None = None
        self._column = column(row(*self._views, None, self.compare, gap=1), (self.map, 1), gap=2)
        self.setLayout(self._column)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the row is too narrow for all its buttons, Compare three is left to the menu."""
        needed = sum(button.sizeHint().width() + 1 for button in (*self._views, self.compare))
        show(self.compare, not self.lab.presenting and needed <= self.width())

    def show_moment(self, moment: Moment) -> None:
        plot: Plot = self.map
        if moment.view.fit_view != "map":
            if self.curves is None:
                self.curves = FitCurves(self.look, self.lab)
                self._column.addWidget(self.curves, 1)
            plot = self.curves
        for each in filter(None, (self.map, self.curves)):
            show(each, each is plot)
        plot.show_moment(moment)
