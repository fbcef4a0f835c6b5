"""The two arrangements of the same panels: the workbench, and the full-screen presentation."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QSplitter, QWidget

from gui.commands import Commands
from gui.panels.caption import CaptionBar
from gui.panels.lectern import Lectern
from gui.panels.notice import NoticeBar
from gui.panels.readouts import Readouts, VerdictLine
from gui.panels.settings import SettingsPanel
from gui.panels.stage import Stage
from gui.panels.status import StatusLine
from gui.panels.timeline import Timeline
from gui.panels.toolbar import Toolbar
from gui.plots.cost import CostPlot
from gui.state.lab import Lab
from gui.state.moment import Moment
from gui.style.look import Look
from gui.tabs.row import TabRow
from gui.widgets.inputs import action_button
from gui.widgets.layout import column, holding, row, show


class Page(QWidget):
    tabs: TabRow

    def __init__(self, look: Look, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self.caption, self.stage = CaptionBar(look, lab, commands), Stage(look, lab, commands)
        self.readouts, self.verdict = Readouts(look), VerdictLine(look)
        self.cost = CostPlot(look, lab.moment)
        self.timeline, self.status = Timeline(look, lab, commands), StatusLine(look, lab)
        self.notice = NoticeBar(look, lab)
        for line in (self.status, self.notice):
            line.setMinimumHeight(look.px(29))
        self.cost.scrubbed.connect(lab.seek)
        self.stage.canvas.pointer_moved.connect(self.status.pointer.say)
        # A click anywhere takes the focus from a field, which gives Space and the arrows back to the timeline.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_moment(self, moment: Moment) -> None:
        for panel in (self.caption, self.stage, self.readouts, self.verdict, self.timeline, self.status):
            panel.show_moment(moment)
        self.notice.show_newest()
        show(self.status, self.notice.isHidden())


def _footer(layout: QLayout) -> QFrame:
    footer = QFrame()
    footer.setObjectName("footer")
    footer.setLayout(layout)
    return footer


class Workbench(Page):
    def __init__(self, look: Look, lab: Lab, commands: Commands) -> None:
        super().__init__(look, lab, commands)
        self.toolbar, self.settings = Toolbar(look, lab, commands), SettingsPanel(look, lab, commands)
        self._switches = [
            action_button(commands[name], look, True, "chip") for name in ("by_passes", "log_iterations", "log_cost")
        ]
        cost = holding(column(row(None, *self._switches, gap=2), (self.cost, 1), gap=0))
        self.tabs = TabRow(look, lab, commands, cost if lab.compact else None)
        plots = [(self.tabs, 1)] if lab.compact else [(cost, 42), (self.tabs, 58)]
        self.heights = _splitter(Qt.Orientation.Vertical, *plots)
        right = holding(column(self.readouts, self.verdict, (self.heights, 1), gap=1, margins=(6, 6, 12, 3)))
        right.setMinimumWidth(344)
        self.stage.setMinimumWidth(280)
        # In a small window the caption needs the width of both columns.
        over_both, over_stage = ([self.caption], []) if lab.compact else ([], [self.caption])
        middle = holding(column(*over_stage, (self.stage, 1), gap=0))
        self.widths = _splitter(Qt.Orientation.Horizontal, (middle, 60), (right, 40))
        body = row(self.settings, (column(*over_both, (self.widths, 1), gap=0), 1), gap=0)
        footer = _footer(column(self.timeline, self.status, self.notice, gap=0, margins=(8, 3, 12, 2)))
        self.setLayout(column(self.toolbar, (body, 1), footer, gap=0))

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        for panel in (self.toolbar, self.settings, self.cost, self.tabs):
            panel.show_moment(moment)
        for button in self._switches:
            show(button, button.defaultAction().isEnabled())


def _splitter(orientation: Qt.Orientation, *parts: tuple[QWidget, int]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=4)
    for widget, _ in parts:
        splitter.addWidget(widget)
    splitter.setSizes([100 * share for _, share in parts])
    return splitter


class Presentation(Page):
    def __init__(self, look: Look, lab: Lab, commands: Commands) -> None:
        super().__init__(look, lab, commands)
        self.tabs, self.lectern = TabRow(look, lab, commands), Lectern(look, lab, commands)
        self._right = holding(
            column(self.readouts, self.verdict, (self.cost, 1), (self.tabs, 1), gap=1, margins=(8, 6, 14, 3))
        )
        body = self._body = row((self.stage, 52), (self._right, 48), gap=0)
        footer = _footer(
            column(
                self.lectern,
                row((self.timeline, 1), self.lectern.extras),
                self.status,
                self.notice,
                gap=0,
                margins=(10, 5, 12, 0),
            )
        )
        self.setLayout(column(self.caption, (body, 1), self.stage.foot, footer, gap=0))  # the equation needs the width

    def show_moment(self, moment: Moment) -> None:
        view = moment.view
        show(self._right, not (view.side_by_side and moment.scene.pins))
        # A tab needs all the height, and a scene about something else has no use for a verdict.
        show(self.readouts, not moment.tab_shown)
        about_fit = not view.controls or "degree" in view.controls or "lam" in view.controls
        show(self.verdict, view.tab == "fit" if moment.tab_shown else about_fit)
        self._body.setStretch(1, 70 if moment.tab_shown else 48)
        show(self.cost, not moment.tab_shown)
        show(self.tabs, moment.tab_shown)
        super().show_moment(moment)
        self.lectern.show_moment(moment)
        (self.tabs if moment.tab_shown else self.cost).show_moment(moment)
