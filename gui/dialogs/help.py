"""The shortcut sheet and the About box."""

from collections.abc import Iterable

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.dialogs.prompts import Dialog
from gui.widgets.actions import Commands
from gui.widgets.layout import column, row
from gui.widgets.text import label
from gui.words.language import tr
from model import __version__

_COLUMNS = 3


def show_shortcuts(parent: QWidget, commands: Commands, menus: Iterable[str]) -> None:
    names = dict.fromkeys(name for names in menus for name in names.split() if name != "|")
    actions = [commands[name] for name in names if not commands[name].shortcut().isEmpty()]
    native = QKeySequence.SequenceFormat.NativeText
    lines = [(action.shortcut().toString(native), action.text().rstrip("…")) for action in actions]
    lines += [("0 – 9", tr("Choose a class")), ("Esc", tr("Stop presenting"))]
    grid, rows = QGridLayout(), -(-len(lines) // _COLUMNS)
    grid.setVerticalSpacing(0)
    for place, (keys, text) in enumerate(lines):
        grid.addWidget(label(keys, "prompt"), place % rows, place // rows * 2)
        grid.addWidget(label(text + "    "), place % rows, place // rows * 2 + 1)
    pointer = tr(
        "Tab to any plot for a pointer: arrows move it, Enter clicks, Shift+Enter right-clicks, and Shift with "
        "arrows drags."
    )
    dialog = Dialog(parent, tr("Keyboard shortcuts"), question=False)
    dialog.fill(grid, label(pointer, "hint", wrap=True))
    dialog.open()


def show_about(parent: QWidget) -> None:
    picture = label()
    picture.setPixmap(parent.windowIcon().pixmap(64))
    libraries = tr(
        "Built with Qt for Python, pyqtgraph, NumPy and SciPy. The iris data were measured by E. Anderson "
        "and published by R. A. Fisher."
    )
    cancer_data = tr(
        "The Wisconsin diagnostic breast-cancer data are by W. Wolberg, O. Mangasarian, N. Street and "
        "W. Street, from the UCI Machine Learning Repository, under the licence CC BY 4.0."
    )
    words = column(
        label(f"Logit Lab {__version__}", "title"),
        label(tr("Place points and watch logistic regression train, overfit and regularise."), wrap=True),
        *(label(text, "hint", wrap=True) for text in (libraries, cancer_data)),
    )
    dialog = Dialog(parent, tr("About Logit Lab"), question=False)
    dialog.fill(row(picture, (words, 1), gap=16))
    dialog.setMinimumWidth(460)
    dialog.open()
