"""The row of tabs. To add one, name it in `Tab` and `tab_names`, and list its page here."""

from importlib import import_module

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QWidget

from gui.commands import Commands
from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import TabPage
from gui.widgets.layout import column
from gui.widgets.text import tip
from gui.words.language import tr
from gui.words.names import tab_names
from gui.words.tips import tab_tips
from model.scenes.scene import Tab

# Module and class. Each is imported when first opened, which keeps it off the way to the first paint.
_PAGES: dict[Tab, tuple[str, str]] = {
    "fit": ("gui.tabs.fit", "FitTab"),
    "weights": ("gui.tabs.weights", "WeightsTab"),
    "sigmoid": ("gui.tabs.sigmoid", "SigmoidTab"),
    "landscape": ("gui.tabs.landscape", "LandscapeTab"),
    "step": ("gui.tabs.step", "StepTab"),
}


class TabRow(QWidget):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands, cost: QWidget | None = None) -> None:
        """In a small window the `cost` curve is the first tab."""
        super().__init__()
        self._cost = cost
        self._theme, self._lab, self._commands = theme, lab, commands
        self.pages: dict[Tab, TabPage] = {}
        self.bar, self._stack = QTabBar(), QStackedWidget()
        self.bar.addTab(tr("Cost"))
        self.bar.setTabVisible(0, cost is not None)
        if cost is not None:
            self._stack.addWidget(cost)
        for name in _PAGES:
            self.bar.setTabToolTip(self.bar.addTab(tab_names()[name]), tip(tab_tips()[name]))
        self.bar.setAccessibleName(tr("Views"))
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.setUsesScrollButtons(False)
        self.bar.currentChanged.connect(
            lambda index: lab.show_tab(list(_PAGES)[index - 1]) if index else lab.set_view(present_tab=False)
        )
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(self.bar, (self._stack, 1)))
        if lab.presenting:
            self.bar.hide()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        name = snapshot.view.tab
        self.bar.blockSignals(True)
        for index, each in enumerate(_PAGES, 1):
            if self.bar.isTabVisible(index) != (offered := each in snapshot.scene.tabs):
                self.bar.setTabVisible(index, offered)
        self.bar.setCurrentIndex(list(_PAGES).index(name) + 1 if snapshot.tab_shown else 0)
        self.bar.blockSignals(False)
        if self._cost is not None and not snapshot.tab_shown:
            self._stack.setCurrentWidget(self._cost)
            return
        if name not in self.pages:
            module, page = _PAGES[name]
            self.pages[name] = getattr(import_module(module), page)(self._theme, self._lab, self._commands)
            self._stack.addWidget(self.pages[name])
        self._stack.setCurrentWidget(self.pages[name])
        self.pages[name].show_snapshot(snapshot)
