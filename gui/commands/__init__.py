"""Every command, as a Qt action that is kept in step with the lab."""

import sys
from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication

from gui.commands.command import Command
from gui.style.icons import icon
from gui.style.theme import Theme
from gui.widgets.inputs import TextField
from gui.widgets.text import tip


class Commands(QObject):
    def __init__(self, theme: Theme, table: Mapping[str, Command]) -> None:
        super().__init__()
        self._theme, self.table = theme, table
        self.actions = {name: self._action(command) for name, command in table.items()}
        self._changing = [
            name for name, command in table.items() if command.checked or command.enabled or callable(command.icon)
        ]
        self._states: dict[str, tuple[bool, bool, str]] = {}

    def __getitem__(self, name: str) -> QAction:
        return self.actions[name]

    def _action(self, command: Command) -> QAction:
        action = QAction(command.text, self)
        action.setIconText(command.short or command.text.rstrip("…"))
        action.setShortcuts([QKeySequence(key) for key in command.keys_on(sys.platform)])
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(tip(f"{command.tip} ({keys})" if keys else command.tip))
        action.setCheckable(command.checked is not None)
        action.setIconVisibleInMenu(False)
        if command.icon and isinstance(command.icon, str):
            action.setIcon(icon(command.icon, self._theme.foreground))
        if (run := command.run) is not None:
            action.triggered.connect(lambda: self._run(run))
        return action

    def _run(self, run: Callable[[], object]) -> None:
        self._states.clear()  # Qt has already flipped the tick, whether or not the state follows
        if isinstance(field := QApplication.focusWidget(), TextField):
            field.finish()
        run()

    def refresh(self) -> None:
        for name in self._changing:
            command, action = self.table[name], self.actions[name]
            picture = command.icon() if callable(command.icon) else ""
            state = (
                bool(command.checked and command.checked()),
                command.enabled is None or command.enabled(),
                picture,
            )
            if state != self._states.get(name):
                self._states[name] = state
                action.setChecked(state[0])
                action.setEnabled(state[1])
                if picture:
                    action.setIcon(icon(picture, self._theme.accent))
