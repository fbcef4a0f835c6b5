"""The top row: where points come from, what a click does, and where results go."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QMenu, QToolButton

from gui.state.lab import Lab
from gui.state.snapshot import Snapshot
from gui.style.markers import class_icon
from gui.style.theme import Theme
from gui.widgets.actions import Commands
from gui.widgets.button_row import ButtonRow
from gui.widgets.inputs import action_button, chip
from gui.widgets.layout import Part, clear, row, show
from gui.widgets.text import shortened, without_mnemonic
from gui.words.language import tr
from gui.words.names import class_name
from model.data.points import Points
from model.views.projection import places_chosen_class


class Toolbar(ButtonRow):
    def __init__(self, theme: Theme, lab: Lab, commands: Commands) -> None:
        super().__init__()
        self._theme = theme
        self._lab = lab
        self._commands = commands
        self._classes: object = None
        self.chips: list[QToolButton] = []
        self._chip_row = row(gap=0)
        sources = [action_button(commands[name], theme, True) for name in ("open", "testset", "lessons", "practice")]
        results = [action_button(commands[name], theme, True) for name in ("pin", "export", "present")]
        self._worded = sources + results
        self._add = action_button(commands["add_class"], theme)
        tools = [action_button(commands[name], theme) for name in ("place", "spray", "erase")]
        edits = [action_button(commands[name], theme) for name in ("clear", "undo", "redo", "frame")]
        self.setObjectName("toolbar")
        left: list[Part] = [*sources, 14, self._chip_row, self._add, 14, *tools, 14, *edits]
        self.setLayout(row(*left, None, *results, gap=1, margins=(8, 2, 8, 4)))
        self.groups = [self._worded, self.chips]  # the class names are the canvas's key, so they go last

    def show_snapshot(self, snapshot: Snapshot) -> None:
        points = snapshot.points
        if (classes := (points.classes, places_chosen_class(points))) != self._classes:
            self._classes = classes
            clear(self._chip_row)
            self.chips[:] = [self._chip(points, label) for label in range(len(points.classes))]
            for before, button in zip([self._worded[3], *self.chips], self.chips, strict=False):
                self._chip_row.addWidget(button)
                button.show()
                self.setTabOrder(before, button)
            show(self._add, bool(points.classes))
        for label, button in enumerate(self.chips):
            button.setChecked(label == self._lab.label and places_chosen_class(points))

    def _chip(self, points: Points, label: int) -> QToolButton:
        name = class_name(points, label)
        help_text = tr("Right-click or hold here to rename or remove “{name}”.")
        if places_chosen_class(points):
            help_text = tr("A click places “{name}” (key {key}). Right-click or hold here to rename or remove it.")
        button = chip(name, help_text.format(name=name, key=label), partial(self._lab.choose_class, label), style="")
        button.setText(without_mnemonic(shortened(name, self.fontMetrics(), 110, name=True)))
        button.setIcon(class_icon(self._theme, label))
        button.setIconSize(QSize(18, 18))
        button.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        button.customContextMenuRequested.connect(lambda at: self._class_menu(label, button))
        return button

    def _class_menu(self, label: int, button: QToolButton) -> None:
        self._lab.choose_class(label)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self._commands["rename_class"], self._commands["remove_class"]])
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
