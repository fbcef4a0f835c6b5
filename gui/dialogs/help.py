"""The shortcut sheet, the About box and the licences."""

from collections.abc import Iterator

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase, QKeySequence
from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QListWidget, QMenu, QMenuBar, QPlainTextEdit, QWidget

from gui.dialogs.prompts import OK, Dialog
from gui.widgets.inputs import push_button
from gui.widgets.layout import column, row
from gui.widgets.text import label
from gui.words.language import tr
from model import __version__
from resources import licences

_COLUMNS = 3


def _keys_in(menu: QMenu) -> Iterator[tuple[str, str]]:
    for action in menu.actions():
        if isinstance(submenu := action.menu(), QMenu):
            yield from _keys_in(submenu)
        elif action.shortcuts():
            yield action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), action.text().rstrip("…")


def show_shortcuts(parent: QWidget, bar: QMenuBar) -> None:
    """Lists every key under the name of its menu."""
    groups = {each.iconText(): dict(_keys_in(menu)) for each in bar.actions() if isinstance(menu := each.menu(), QMenu)}
    groups[tr("Other keys")] = {"0 – 9": tr("Choose a class"), "Esc": tr("Stop presenting")}
    lines = []
    for title, keys in groups.items():
        lines.append((label(title.upper(), "heading"), label()))
        lines += [(label(key, "prompt"), label(text + "    ")) for key, text in keys.items()]
    grid = QGridLayout()
    rows = -(-len(lines) // _COLUMNS)
    grid.setVerticalSpacing(0)
    for place, (key, text) in enumerate(lines):
        grid.addWidget(key, place % rows, place // rows * 2)
        grid.addWidget(text, place % rows, place // rows * 2 + 1)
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
