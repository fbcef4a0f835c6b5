"""One thing that the user can do. Its menu entry, button, key and line on the shortcut sheet all come from this."""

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
