"""The six levels of Practice, with what is done and where to go on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QWidget

from gui.dialogs.prompts import CANCEL, Dialog
from gui.practice.catalogue import levels
from gui.widgets.inputs import chip, push_button
from gui.widgets.layout import column, row
from gui.widgets.text import label
from gui.words.language import tr

_COLUMNS = 3


class PracticeList(Dialog):
    def __init__(self, parent: QWidget, done: set[str], start: Callable[[str], None]) -> None:
        super().__init__(parent, tr("Practice"), CANCEL)
        self._start = start
        titles = {kind: title for kinds in levels().values() for kind, title in kinds.items()}
        grid = QGridLayout()
        grid.setHorizontalSpacing(24)
        grid.setVerticalSpacing(14)
        for place, (name, kinds) in enumerate(levels().items()):
            share = label(f"{len(done & {*kinds})} / {len(kinds)}", "hint")
            entries = column(row(label(f"{place + 1}. {name}", "title"), share, None, gap=10), gap=0)
            for kind, title in kinds.items():
                tip = tr("Start this challenge. It is new each time.")
                entry = chip(("✓  " if kind in done else "○  ") + title, tip, partial(self._choose, kind), "entry")
                entry.setAccessibleName(title)
                entries.addWidget(entry)
            entries.addStretch(1)
            grid.addLayout(entries, *divmod(place, _COLUMNS))
        following = next((kind for kind in titles if kind not in done), next(iter(titles)))
        text = tr("Go on: {title}") if done & {*titles} else tr("Start: {title}")
        go_on = push_button(
            text.format(title=titles[following]), tr("The first that is not done."), partial(self._choose, following)
        )
        self.cancel.setText(tr("Close"))
        self.buttons.addButton(go_on, QDialogButtonBox.ButtonRole.ActionRole)
        about = tr("Try something, press Check, and the picture answers. A tick means that you solved it yourself.")
        self.fill(label(about, "hint", wrap=True), grid)
        go_on.setDefault(True)
        go_on.setFocus()

    def _choose(self, kind: str) -> None:
        self.accept()
        self._start(kind)
