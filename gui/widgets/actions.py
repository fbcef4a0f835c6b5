"""Every command, as a Qt action that is kept in step with the lab."""

import re
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QToolButton

from gui.style.icons import icon
from gui.style.theme import Theme
from gui.widgets.inputs import TextField, action_button
from gui.widgets.text import tip

# These move to a Mac's application menu. Left to guess by the words, Qt would take 退出课程 (Leave lesson) for Quit.
_MAC_ROLES = {"about": QAction.MenuRole.AboutRole, "quit": QAction.MenuRole.QuitRole}


@dataclass(frozen=True)
class Command:
    """One thing that the user can do. Its menu entry, button, key and line on the shortcut sheet come from this."""

    text: str
    tip: str
    run: Callable[[], object] | None = None  # None opens a menu
    keys: tuple[str, ...] = ()
    icon: str | Callable[[], str] = ""
    short: str = ""  # on a button, where the menu's words are too many
    checked: Callable[[], bool] | None = None
    enabled: Callable[[], bool] | None = None

    def keys_on(self, platform: str) -> list[str]:
        """Its keys on a platform, with the one for menus first. A Mac lacks some keys, and ⌘M is the system's."""
        if platform != "darwin":
            return list(self.keys)
        keys = [key for key in self.keys if key != "Ctrl+M"]
        return sorted(keys, key=lambda key: bool(re.search(r"Pg|Del|Home|End|F\d", key)))


class Commands(QObject):
    def __init__(self, theme: Theme, table: Mapping[str, Command]) -> None:
        super().__init__()
        self._theme = theme
        self.table = table
        self.actions = {name: self._action(name, command) for name, command in table.items()}
        self._states: dict[str, tuple[bool, bool, str]] = {}
        self._on_screen: set[str] = set()
        self._after_paint = QTimer(self, singleShot=True, interval=0)
        self._after_paint.timeout.connect(lambda: self._refresh(self.table.keys() - self._on_screen))

    def __getitem__(self, name: str) -> QAction:
        """The action for a button, whose state is painted with each edit. Menus take theirs from `actions`."""
        self._on_screen.add(name)
        self._refresh([name])
        return self.actions[name]

    def chips(self, *names: str) -> list[QToolButton]:
        return [action_button(self[name], self._theme, True, "chip") for name in names]

    def links(self, *names: str) -> list[QToolButton]:
        return [action_button(self[name], self._theme, True, "link") for name in names]

    def _action(self, name: str, command: Command) -> QAction:
        action = QAction(command.text, self)
        action.setMenuRole(_MAC_ROLES.get(name, QAction.MenuRole.NoRole))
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
        self._refresh(self._on_screen)
        self._after_paint.start()

    def _refresh(self, names: Iterable[str]) -> None:
        for name in names:
            command = self.table[name]
            action = self.actions[name]
            picture = command.icon() if callable(command.icon) else ""
            checked = bool(command.checked and command.checked())
            enabled = not command.enabled or command.enabled()
            if (state := (checked, enabled, picture)) != self._states.get(name):
                self._states[name] = state
                action.setChecked(checked)
                action.setEnabled(enabled)
                if picture:
                    action.setIcon(icon(picture, self._theme.accent))
