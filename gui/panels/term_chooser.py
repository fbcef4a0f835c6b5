"""A list of terms with ticks: those that the penalty acts on, or those that are switched on."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.inputs import check_box, described
from gui.widgets.layout import column, row, show
from gui.widgets.text import label
from gui.words.language import tr
from gui.words.names import setting_names, term_title
from gui.words.tips import setting_tips
from model.settings import Term
from model.terms import MAX_TERMS, active_terms, penalised_terms, term_count

_MOST_ROWS = 6


class TermChooser(QWidget):
    def __init__(self, theme: Theme, lab: Lab, switching: bool = False) -> None:
        super().__init__()
        self._switching = switching
        self._theme = theme
        self._lab = lab
        self._terms: tuple[Term, ...] = ()
        self._titles: list[str] = []
        help_text = tr("Only the ticked terms are in the model.") if switching else setting_tips()["penalised"]
        name = tr("Terms in use") if switching else setting_names()["penalised"]
        self._all = check_box(tr("Penalise all terms"), help_text, lambda on: lab.set(penalised=None if on else ()))
        self.list = described(QListWidget(), name, help_text)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.list.itemClicked.connect(self._toggle)
        QShortcut(Qt.Key.Key_Return, self.list, self._toggle_current, context=Qt.ShortcutContext.WidgetShortcut)
        self._brief = lab.presenting
        self._title = label(tr("Penalise"))
        if self._brief:  # one line, like the other controls on a slide
            self.list.setFlow(QListWidget.Flow.LeftToRight)
            self.list.setWrapping(True)
            self.list.setFixedWidth(theme.px(172))
        self.setLayout((row if self._brief else column)(self._all, self._title, self.list, gap=theme.px(3)))

    def _toggle_current(self) -> None:
        self._toggle(self.list.item(max(self.list.currentRow(), 0)))

    def _toggle(self, item: QListWidgetItem) -> None:
        setting = "terms_off" if self._switching else "penalised"
        chosen = {*(getattr(self._lab.scene.settings, setting) or ())} ^ {self._terms[self.list.row(item)]}
        self._lab.set(None, **{setting: tuple(sorted(chosen))})

    def show_snapshot(self, snapshot: Snapshot) -> None:
        settings = snapshot.scene.settings
        points = snapshot.points
        self._all.setChecked(settings.penalised is None)
        if self._switching:
            # Every term is listed, and those that are on get their ticks as if they were the penalised ones.
            settings = replace(settings, terms_off=(), penalised=active_terms(points.inputs, settings))
        listed = settings.penalised is not None
        listed &= term_count(settings.degree, points.inputs, settings.inputs_off) <= MAX_TERMS
        self._terms = active_terms(points.inputs, settings)[1:] if listed else ()
        show(self._title, self._brief and bool(self._terms))
        show(self._all, not (self._switching or (self._brief and self._terms)))
        show(self.list, bool(self._terms))
        if (titles := [term_title(points, term) for term in self._terms]) != self._titles:
            self._titles = titles
            self.list.clear()
            self.list.addItems(titles)
        for index, ticked in enumerate(penalised_terms(self._terms, settings)):
            item = self.list.item(index)
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)  # the whole row is the switch, and only the settings tick it
            if self._brief:  # Qt's own hint leaves no room for the styled tick box
                width = self.list.fontMetrics().horizontalAdvance(titles[index]) + self._theme.px(26)
                item.setSizeHint(QSize(width, self._theme.px(20)))
            item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        if titles:
            rows = 1 if self._brief else min(len(titles), _MOST_ROWS + 3 * self._switching)
            self.list.setFixedHeight(rows * self.list.sizeHintForRow(0) + 2 * self.list.frameWidth())
