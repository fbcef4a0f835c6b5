"""What is remembered from one launch to the next."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

_MAX_RECENT = 8


class Preferences:
    def __init__(self) -> None:
        standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
        self.home = Path(os.environ.get("LOGIT_LAB_HOME") or Path(standard) / "logit-lab")
        self.store = QSettings(str(self.home / "preferences.ini"), QSettings.Format.IniFormat)

    def text(self, name: str, default: str = "") -> str:
        return str(self.store.value(name, default))

    @property
    def recent(self) -> list[Path]:
        return [Path(line) for line in self.text("recent").split("\n") if line]

    def remember(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent])
        self.store.setValue("recent", "\n".join(map(str, list(paths)[:_MAX_RECENT])))

    @property
    def folder(self) -> Path:
        """Where file dialogs start."""
        return next((path.parent for path in self.recent), Path.cwd())
