"""The settings that stay in reach while presenting."""

from PySide6.QtWidgets import QWidget

from gui.commands import Commands
from gui.panels.controls import Control, Controls, applies
from gui.state.lab import Lab
from gui.state.moment import Moment
from gui.style.look import Look
from gui.widgets.flow import Flow
from gui.widgets.inputs import Choice, action_button, described
from gui.widgets.layout import holding, row
from gui.words.language import tr
from gui.words.names import tab_names
from model.scenes.scene import Control as ControlName
from model.scenes.scene import Tab

_ALWAYS: tuple[ControlName, ...] = ("degree", "lam", "optimizer")


class Lectern(Flow):
    def __init__(self, look: Look, lab: Lab, commands: Commands) -> None:
        super().__init__(gap=look.px(12))
        self._lab, self._maker = lab, Controls(look, lab)
        self.controls: dict[ControlName, Control] = {}
        self.beside = described(Choice(7), tr("Beside the canvas"), tr("What is shown beside the canvas."))
        self.beside.chosen.connect(self._show_beside)
        draw, leave = (
            action_button(commands["drawing"], look, True),
            action_button(commands["stop_presenting"], look),
        )
        self.extras: QWidget = holding(row(self.beside, draw, leave))

    def _show_beside(self, tab: Tab | None) -> None:
        self._lab.look(present_tab=tab is not None, tab=tab or self._lab.scene.view.tab)

    def show_moment(self, moment: Moment) -> None:
        scene, view = moment.scene, moment.view
        wanted: tuple[ControlName, ...] = (*_ALWAYS, *(view.controls or ("alpha",)))
        names: list[ControlName] = [name for name in dict.fromkeys(wanted) if name != "data" and applies(name, scene)]
        if names != list(self.controls):
            self.controls = {name: self.controls.get(name) or self._maker.make(name) for name in names}
            self.replace([control.widget for control in self.controls.values()])
        for control in self.controls.values():
            control.show(moment)
        options = {None: tr("Cost curve")} | {tab: tab_names()[tab] for tab in scene.tabs}
        self.beside.offer(options, view.tab if view.present_tab else None)
