"""Which columns of a table are the axes, and which is the target."""

from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialogButtonBox,
    QFormLayout,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from gui.dialogs.prompts import Dialog
from gui.widgets.inputs import Dropdown, check_box
from gui.widgets.text import label
from gui.words.language import tr
from gui.words.names import task_names
from gui.words.problems import sentence
from model.opening import Loaded, Source
from model.problem import Problem
from model.reading import Choice


class ColumnChooser(Dialog):
    def __init__(self, parent: QWidget, table: Loaded) -> None:
        super().__init__(parent, tr("Choose columns"))
        preview, self._table = table.preview, table
        names = [name or tr("column {number}").format(number=index + 1) for index, name in enumerate(preview.names)]
        guess = table.choice or Choice("classify" if len(names) > 2 else "regress", (0, 1), len(names) - 1)
        spare = [index for index in range(len(names)) if index not in (*guess.x, guess.y)]
        self.task, self.across, self.up, self.target = (Dropdown(22) for _ in range(4))
        self.task.offer(task_names(), guess.task)
        for options, column in zip((self.target, self.across, self.up), (guess.y, *guess.x, *spare, 0), strict=False):
            options.offer(enumerate(names), column)
        help_text = tr("Squeezes all the numeric columns into the two directions in which they vary most.")
        self.pca = check_box(tr("Use the first two principal components"), help_text, lambda _: self._refresh())
        self.pca.setChecked(guess.pca)
        self.pca.setEnabled(sum(preview.numeric) > 2 or guess.pca)
        self._form = QFormLayout()
        for name, options in (
            (tr("Task"), self.task),
            (tr("Across"), self.across),
            (tr("Up"), self.up),
            (tr("Target"), self.target),
        ):
            self._form.addRow(name, options)
            options.chosen.connect(lambda _: self._refresh())
        self._form.addRow("", self.pca)

        self.preview = QTableWidget(len(preview.rows), len(names))
        self.preview.setHorizontalHeaderLabels(names)
        for row, cells in enumerate(preview.rows):
            for column, cell in enumerate(cells):
                self.preview.setItem(row, column, QTableWidgetItem(cell[:60]))
        self.preview.verticalHeader().hide()
        self.preview.verticalHeader().setDefaultSectionSize(22)
        self.preview.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.preview.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.preview.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.preview.setTabKeyNavigation(False)
        self.preview.setAccessibleName(tr("First rows"))
        self.preview.setMinimumSize(640, 224 if self.screen().availableSize().height() > 600 else 130)
        size = tr("{rows:,} rows and {columns} columns. The first rows:").format(
            rows=preview.row_count, columns=len(names)
        )
        self.trouble = label(sentence(table.points) if isinstance(table.points, Problem) else "", "trouble", wrap=True)
        self.fill(label(size, "hint"), self.preview, self._form, self.trouble)
        self._refresh(keep_message=True)

    def source(self) -> Source:
        return Source(self._table.source.table, choice=self.choice())

    def choice(self) -> Choice:
        axes = (self.across.value, self.up.value)[: 2 if self.task.value == "classify" else 1]
        return Choice(self.task.value, () if self.pca.isChecked() else axes, self.target.value, self.pca.isChecked())

    def _refresh(self, keep_message: bool = False) -> None:
        choice = self.choice()
        self._form.setRowVisible(self.up, choice.task == "classify")
        for options in (self.across, self.up):
            options.setEnabled(not choice.pca)
        used = (*choice.x, choice.y)
        distinct = len(set(used)) == len(used)
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(distinct)
        if not keep_message or not distinct:
            self.trouble.setText("" if distinct else tr("A column can be used only once."))
        for column in range(self.preview.columnCount()):
            shade = self.palette().alternateBase() if column in used else self.palette().base()
            for row in range(self.preview.rowCount()):
                if item := self.preview.item(row, column):
                    item.setBackground(shade)
