"""The shortcut sheet, the About box and the licences."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase, QKeySequence
from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QListWidget, QPlainTextEdit, QWidget

from gui.dialogs.prompts import OK, Dialog
from gui.widgets.actions import Commands
from gui.widgets.inputs import push_button
from gui.widgets.layout import column, row
from gui.widgets.text import label
from gui.words.language import tr
from model import __version__
from resources import licences

_COLUMNS = 3


def show_shortcuts(parent: QWidget, commands: Commands, menus: Iterable[str]) -> None:
    """Lists every key: first in the order of the menus, and then those of the submenus."""
    names = dict.fromkeys([*" ".join(menus).split(), *commands.actions])
    keyed = (commands.actions[name] for name in names if name != "|" and commands.table[name].keys)
    actions = [action for action in keyed if not action.shortcut().toString().isdigit()]
    native = QKeySequence.SequenceFormat.NativeText
    lines = [(action.shortcut().toString(native), action.text().rstrip("…")) for action in actions]
    lines.append(("0 – 9", tr("Choose a class")))
    grid = QGridLayout()
    rows = -(-len(lines) // _COLUMNS)
    grid.setVerticalSpacing(0)
    for place, (keys, text) in enumerate(lines):
        grid.addWidget(label(keys, "prompt"), place % rows, place // rows * 2)
        grid.addWidget(label(text + "    "), place % rows, place // rows * 2 + 1)
    pointer = tr(
        "Tab to any plot for a pointer: arrows move it, Enter clicks, Shift+Enter right-clicks, and Shift with "
        "arrows drags."
    )
    dialog = Dialog(parent, tr("Keyboard shortcuts"), OK)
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
    dialog = Dialog(parent, tr("About Logit Lab"), OK)
    dialog.fill(row(picture, (words, 1), gap=16))
    if licences():
        help_text = tr("The terms under which each library and font in this program may be passed on.")
        button = push_button(tr("Licences"), help_text, lambda: _show_licences(dialog))
        dialog.buttons.addButton(button, QDialogButtonBox.ButtonRole.HelpRole)
    dialog.setMinimumWidth(460)
    dialog.open()


def _show_licences(parent: QWidget) -> None:
    paths = licences()
    text = QPlainTextEdit(readOnly=True)
    text.setAccessibleName(tr("Licence text"))
    text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    names = QListWidget()
    names.setAccessibleName(tr("Licences"))
    names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    names.addItems(list(paths))
    names.currentTextChanged.connect(lambda name: text.setPlainText(paths[name].read_text(encoding="utf-8")))
    names.setCurrentRow(0)
    dialog = Dialog(parent, tr("Licences"), OK)
    dialog.fill(row((names, 1), (text, 3)))
    dialog.resize((parent.screen().availableSize() * 0.9).boundedTo(QSize(960, 560)))
    dialog.open()
