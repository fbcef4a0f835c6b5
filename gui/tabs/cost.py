"""The Cost tab: J at the playhead, above its curve."""

from PySide6.QtGui import QResizeEvent

from gui.plots.cost import CostPlot
from gui.plots.cost_axes import lopsided
from gui.plots.scores import cost_tile
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import Tab, TabPicture, open_tabs, switch
from gui.widgets.actions import Command, Commands
from gui.widgets.layout import column, row, show_fitting
from gui.widgets.text import Text
from gui.words.language import tr
from gui.words.numbers import number
from model.optimizers import OPTIMIZERS
from model.training.run import overall


class CostPicture(TabPicture):
    def __init__(self, theme: Theme, snapshot: Snapshot) -> None:
        super().__init__(theme, snapshot)
        self.heading = Text(theme, theme.body_size, muted=False)
        self.plot = CostPlot(theme, snapshot)
        self._column = column(self.heading, (self.plot, 1), gap=0)
        self.setLayout(self._column)

    def least_sizes(self) -> list[tuple[float, float]]:
        """Each pin has a note, which names it unless the canvas's legend does."""
        scene = self.snapshot.scene
        named = scene.pins and "canvas" not in open_tabs(scene)
        return [(340 if named else 220, 180 + 25 * len(scene.pins))]

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.plot.show_snapshot(snapshot)
        text = tr("Cost J at iteration {iteration}: {cost}")
        value = cost_tile(snapshot).value
        chart = self.plot.chart()
        if snapshot.run and chart and self.plot.likelihood:
            cost = float(overall(snapshot.run.frames.cost[snapshot.iteration], snapshot.classifier))
            text = tr("ℓ at iteration {iteration}: {cost}")
            value = number(chart.range.factor * cost)
        text = text.format(cost=value, iteration=f"{snapshot.iteration:,}")
        self.heading.set_text(text if snapshot.run and not snapshot.scene.settings.by_hand else "")


class CostPage(CostPicture):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__(theme, lab.snapshot)
        self.plot.scrubbed.connect(lab.timeline.seek)
        names = () if not lab.has_tools else ("by_passes", "log_iterations", "log_cost")
        self._switches = commands.chips(*names)
        self._column.addLayout(row(None, *self._switches, gap=2))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        show_fitting(self._switches, self.width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        show_fitting(self._switches, self.width())


def cost_commands(lab: Lab) -> dict[str, Command]:
    return {
        "log_cost": switch(lab, "log_cost", tr("Log cost"), tr("A logarithmic cost axis shows small late gains."), "L"),
        "log_iterations": switch(
            lab,
            "log_iterations",
            tr("Log iterations"),
            tr("A logarithmic iteration axis shows short and long runs together."),
            "Shift+L",
            lambda: not lopsided(lab.snapshot),
        ),
        "by_passes": switch(
            lab,
            "by_passes",
            tr("By passes"),
            tr("Count passes over the data, which is fair to stochastic descent: its steps are cheap."),
            enabled=lambda: (
                lab.scene.view.by_passes
                or any(OPTIMIZERS[each.optimizer].batched for each in (lab.scene.settings, *lab.scene.pins))
            ),
        ),
    }


TAB = Tab(
    lambda: (tr("Cost"), tr("The cost J measures how wrong the model is. Training makes it fall.")),
    CostPicture,
    CostPage,
    commands=cost_commands,
)
