"""Short questions: a choice, a path, a name."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLineEdit, QWidget

from gui.widgets.layout import Part, column
from gui.widgets.text import label
from gui.words.language import tr

OK = QDialogButtonBox.StandardButton.Ok
CANCEL = QDialogButtonBox.StandardButton.Cancel


class Dialog(QDialog):
    """A dialog with its buttons. Show it with `open`, so that the plots keep running behind it."""

    def __init__(self, parent: QWidget, title: str, buttons: QDialogButtonBox.StandardButton = OK | CANCEL) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox(buttons)
        for button in self.buttons.buttons():
            button.setIcon(QIcon())
        self.ok = self.buttons.button(OK)
        self.cancel = self.buttons.button(CANCEL)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def fill(self, *parts: Part) -> None:
        self.setLayout(column(*parts, self.buttons, gap=10, margins=(16, 16, 16, 12)))


def ask(parent: QWidget, text: str, answers: dict[str, Callable[[], object]]) -> None:
    """A question with a button for each answer. Enter and Esc both cancel, which is always safe."""
    dialog = Dialog(parent, "Logit Lab", CANCEL)
    for name, action in answers.items():
        button = dialog.buttons.addButton(name, QDialogButtonBox.ButtonRole.ActionRole)
        button.setAccessibleName(name)
        button.clicked.connect(dialog.accept)
        button.clicked.connect(lambda _=False, action=action: action())
    dialog.fill(label(text, wrap=True))
    dialog.setMinimumWidth(440)
    dialog.open()
    dialog.cancel.setDefault(True)
    dialog.cancel.setFocus()


def ask_path_to_open(parent: QWidget, folder: Path, table: str = "", *more_suffixes: str) -> Path | None:
    """Asks for a file to open. `table` is the title, where only a certain table will do."""
    from model.reading import SUFFIXES  # not needed for the first paint

    patterns = " ".join(f"*{suffix}" for suffix in ((*SUFFIXES, *more_suffixes) if table else (".logit", *SUFFIXES)))
    kind = tr("Tables") if table else tr("Tables and Logit Lab files")
    kinds = f"{kind} ({patterns});;" + tr("All files") + " (*)"
    name, _ = QFileDialog.getOpenFileName(parent, table or tr("Open"), str(folder), kinds)
    return Path(name) if name else None


def ask_path_to_save(parent: QWidget, suggestion: Path, kind: str) -> Path | None:
    """Asks where to save. The name always gets the suggestion's ending, so it is never that of a data file."""
    suffix = suggestion.suffix
    while True:
        name, _ = QFileDialog.getSaveFileName(parent, tr("Save"), str(suggestion), f"{kind} (*{suffix})")
        if not name or name.lower().endswith(suffix.lower()):
            return Path(name) if name else None
        suggestion = Path(name + suffix)
        if not suggestion.exists():  # otherwise ask again, so that replacing it is confirmed
            return suggestion


def ask_text(parent: QWidget, title: str, question: str, field: QLineEdit, accept: Callable[[str], None]) -> None:
    dialog = Dialog(parent, title)
    dialog.fill(label(question), field)
    dialog.accepted.connect(lambda: accept(field.text()))
    dialog.open()
    field.setAccessibleName(question)
    field.selectAll()
    field.setFocus()
