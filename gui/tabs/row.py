"""The row of tabs, and the open one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QWidget

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.tabs.tab import TabPicture, all_tabs, open_tab, tabs_for
from gui.widgets.actions import Commands
from gui.widgets.layout import column
from gui.widgets.text import tip
from gui.words.language import tr
from model.scenes.scene import TabName

_BAR_SIZES = ((13, 4), (13, 3), (12, 3), (12, 2), (11, 2), (10, 2), (10, 1))  # of the type, and of the padding


class TabRow(QWidget):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands, cost: QWidget | None = None) -> None:
        """In a small window the `cost` curve is the first tab."""
        super().__init__()
        self._theme, self._lab, self._commands, self._cost = theme, lab, commands, cost
        self._names, self._pages = list(all_tabs()), dict[TabName, TabPicture]()
        self.page: TabPicture | None = None  # None while the cost curve has its place
        self.bar, self._stack = QTabBar(), QStackedWidget()
        self.bar.setTabVisible(self.bar.addTab(tr("Cost")), cost is not None)
        if cost is not None:
            self._stack.addWidget(cost)
        for name, help_text in (tab.words() for tab in all_tabs().values()):
            self.bar.setTabToolTip(self.bar.addTab(name), tip(help_text))
        self.bar.setAccessibleName(tr("Views"))
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.setUsesScrollButtons(False)
        self.bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.bar.currentChanged.connect(self._choose)
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(self.bar, (self._stack, 1)))
        if lab.presenting:
            self.bar.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_bar()

    def _fit_bar(self) -> None:
        """Every name stays whole: in a narrow column the gaps shrink, and then the type."""
        for size, padding in _BAR_SIZES:
            self.bar.setStyleSheet(f"QTabBar {{ font-size: {size}px }} QTabBar::tab {{ padding: 5px {padding}px }}")
            if self.bar.sizeHint().width() <= self.width():
                break

    def _choose(self, index: int) -> None:
        if index:
            self._lab.show_tab(self._names[index - 1])
        else:
            self._lab.set_view(present_tab=False)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        name, offered, shown = open_tab(snapshot.scene), tabs_for(snapshot.scene), self._lab.tab_shown
        self.bar.blockSignals(True)
        for index, each in enumerate(self._names, 1):
            if self.bar.isTabVisible(index) != (each in offered):
                self.bar.setTabVisible(index, each in offered)
                self._fit_bar()
        self.bar.setCurrentIndex(self._names.index(name) + 1 if shown else 0)
        self.bar.blockSignals(False)
        self.page = self._page(name) if shown else None
        if top := self.page or self._cost:
            self._stack.setCurrentWidget(top)
        if self.page is not None:
            self.page.show_snapshot(snapshot)
        self._lab.ask_for_tab(self.page.needs() if self.page else [])

    def _page(self, name: TabName) -> TabPicture:
        if name not in self._pages:
            tab, theme, lab = all_tabs()[name], self._theme, self._lab
            page = (
                tab.with_controls(theme, lab, self._commands) if tab.with_controls else tab.picture(theme, lab.snapshot)
            )
            self._stack.addWidget(self._pages.setdefault(name, page))
        return self._pages[name]
