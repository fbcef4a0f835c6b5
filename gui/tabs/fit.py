"""The Fit tab: the map of models, or one of three curves."""

from functools import partial

from gui.commands import Commands
from gui.plots.plot import Plot
from gui.state.lab import Lab
from gui.state.moment import Moment
from gui.style.look import Look
from gui.tabs.fit_curves import FitCurves
from gui.tabs.fit_map import FitMap
from gui.tabs.tab import TabPage
from gui.widgets.inputs import action_button, chip
from gui.widgets.layout import column, row, show
from gui.words.language import tr
from gui.words.names import fit_view_names


class FitTab(TabPage):
    def __init__(self, look: Look, lab: Lab, commands: Commands) -> None:
        super().__init__(look, lab, commands)
        tips = {
            "map": tr("Cross-validated cost of every degree and λ. Click or drag to go there."),
            "lambda": tr("Training and validation cost against λ, at this degree."),
            "degree": tr("Training and validation cost against the degree, at this λ."),
            "points": tr("The learning curve: whether more points would help."),
        }
        self.views = {
            name: chip(text, tips[name], partial(lab.look, fit_view=name)) for name, text in fit_view_names().items()
        }
        self.compare = action_button(commands["compare"], look, True, "link")
        self.map = FitMap(look, lab)
        self.curves: FitCurves | None = None
        self._column = column(row(*self.views.values(), None, self.compare, gap=1), (self.map, 1), gap=2)
        self.setLayout(self._column)

    def show_moment(self, moment: Moment) -> None:
        for name, button in self.views.items():
            button.setChecked(name == moment.view.fit_view)
        show(self.compare, not self.lab.presenting)
        plot: Plot = self.map
        if moment.view.fit_view != "map":
            if self.curves is None:
                self.curves = FitCurves(self.look, self.lab)
                self._column.addWidget(self.curves, 1)
            plot = self.curves
        for each in filter(None, (self.map, self.curves)):
            show(each, each is plot)
        plot.show_moment(moment)
