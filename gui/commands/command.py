"""One thing that the user can do. Its menu entry, button, key and line on the shortcut sheet all come from this."""

import re
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Command:
    text: str
    tip: str
    run: Callable[[], object] | None = None  # None opens a menu
    keys: tuple[str, ...] = ()
    icon: str | Callable[[], str] = ""
    short: str = ""  # on a button, where the menu's words are too many
    checked: Callable[[], bool] | None = None
    enabled: Callable[[], bool] | None = None

    def keys_on(self, platform: str) -> list[str]:
        """The first is the one that menus show. A Mac's keyboard lacks some keys, and ⌘M is the system's."""
        if platform != "darwin":
            return list(self.keys)
        keys = [key for key in self.keys if key != "Ctrl+M"]
        return sorted(keys, key=lambda key: bool(re.search(r"Pg|Del|Home|End|F\d", key)))
