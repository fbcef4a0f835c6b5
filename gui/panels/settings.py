"""The left column. A setting appears only where it applies, and the rarer ones wait under More."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from gui.panels.controls import Controls, SettingControl, applies, final_terms
from gui.panels.data_control import DataControl
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.actions import Commands
from gui.widgets.layout import column, holding, show
from gui.widgets.text import label
from gui.words.language import tr
from model.scenes.view import Control
from model.settings import Settings

# Rows that apply only at times stand last in their section, so that they move only what is below it.
_MORE: tuple[Control, ...] = ("holdout", "seed", "iterations", "start", "decay", "shuffle", "penalised")
_MARGIN = 12


class SettingsPanel(QScrollArea):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._lab = lab
        self._maker = Controls(theme, lab)
        self._shown: object = None
        self.data = DataControl(theme, lab, commands)
        self.controls: dict[Control, SettingControl] = {"data": SettingControl(self.data, self.data.show_snapshot)}
        self._more, self._all = commands.links("more", "all_controls")
        self._sections: list[tuple[QWidget, tuple[Control, ...]]] = [
            (label(tr("DATA"), "heading"), ("data",)),
            (label(tr("MODEL"), "heading"), ("multiclass", "degree", "scaling", "lam", "penalty")),
            (label(tr("TRAINING"), "heading"), ("optimizer", "alpha", "batch_size")),
            (self._more, _MORE),
        ]
        self._column = column(gap=2, margins=(_MARGIN, 0, _MARGIN, 2))
        self._slots = {}  # a control is built only when it is first shown
        for heading, names in self._sections:
            self._column.addWidget(heading)
            for name in names:
                self._slots[name] = column()
                self._column.addLayout(self._slots[name])
        self._slots["data"].addWidget(self.data)
        self._column.addWidget(self._all)
        self._column.addStretch(1)
        self.setObjectName("settings")
        self.setWidget(holding(self._column))
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(216)
        self.setMaximumWidth(400)
        self.verticalScrollBar().rangeChanged.connect(self._keep_width)

    def _keep_width(self) -> None:
        """Lets the scroll bar take the margin's place, so that the rows keep their width."""
        bar = self.verticalScrollBar()
        taken = bar.sizeHint().width() if bar.maximum() else 0
        self._column.setContentsMargins(_MARGIN, 0, max(_MARGIN - taken, 0), 2)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        scene = snapshot.scene
        lab = self._lab
        chosen = () if lab.all_controls else scene.view.controls
        points = scene.points
        options = snapshot.run and snapshot.run.options
        # Where the points lie changes no control, so that dragging one costs nothing here.
        data = points.task, points.inputs, points.origin, points.edited, len(points), points.present
        tested = scene.experiment.test
        shown = data, tested, scene.settings, chosen, lab.more, options, dict(lab.notices.open), final_terms(snapshot)
        if shown == self._shown:
            return
        self._shown = shown
        for heading, names in self._sections:
            wanted = [name for name in names if applies(name, scene) and (not chosen or name in chosen)]
            show(heading, not chosen if heading is self._more else bool(wanted))
            if heading is self._more and not chosen and not lab.more:
                # What is in force must never be out of sight.
                wanted = [name for name in wanted if _in_force(name, snapshot)]
            for name in names:
                keeps_room = not chosen and name == "penalty"  # it comes in the middle of a drag of λ
                if (name in wanted or keeps_room) and name not in self.controls:
                    self.controls[name] = self._maker.make(name)
                    self._slots[name].addWidget(self.controls[name].widget)
                    self._restore_tab_order()
                if name in self.controls:
                    show(self.controls[name].widget, name in wanted, keeps_room)
                if name in wanted:
                    self.controls[name].show(snapshot)
        show(self._all, bool(snapshot.view.controls))

    def _restore_tab_order(self) -> None:
        blocks = [
            block
            for heading, names in self._sections
            for block in (heading, *(self.controls[name].widget for name in names if name in self.controls))
        ]
        stops = [
            widget
            for block in blocks
            for widget in (block, *block.findChildren(QWidget))
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.window() is self.window()
        ]
        for before, after in pairwise(stops):
            QWidget.setTabOrder(before, after)


def _in_force(name: Control, snapshot: Snapshot) -> bool:
    settings = snapshot.scene.settings
    return name != "seed" and bool(getattr(settings, name) != getattr(Settings, name))
