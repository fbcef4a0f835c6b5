"""How a table is read: its target and task, its inputs and their kinds, its header and its encoding."""

from dataclasses import replace

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialogButtonBox,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from gui.dialogs.prompts import Dialog
from gui.widgets.inputs import Dropdown, check_box, described, push_button
from gui.widgets.layout import column, holding, row, show
from gui.widgets.text import label, tip
from gui.words.language import tr
from gui.words.names import task_names
from gui.words.problems import sentence
from gui.words.reading import encoding_names
from model.data.points import MAX_INPUTS
from model.opening import ColumnPreview, Loaded, Source
from model.problem import Problem
from model.reading import Choice, ReadCause

NAME, KIND, VALUES, NOTE = range(4)
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
_FIXED = Qt.ItemFlag.ItemIsEnabled
_TICKABLE = _FIXED | Qt.ItemFlag.ItemIsUserCheckable


class ColumnChooser(Dialog):
    """One line for each of the table's columns. The lines hold the choice, so there is no second copy of it."""

    reread = Signal(Source)  # the header or the encoding has changed: answer with `show_table` or `show_problem`

    def __init__(self, parent: QWidget, table: Loaded) -> None:
        super().__init__(parent, tr("Choose columns"))
        self._table, self._source, self._readable = table, table.source, True
        self.target = described(Dropdown(18), tr("Target"), tr("The column that the model predicts."))
        self.target.chosen.connect(self._change_target)
        help_text = tr("Classification predicts a class, and regression predicts a number.")
        self.task = described(Dropdown(12), tr("Task"), help_text)
        self.task.chosen.connect(lambda _: self._refresh())
        self.count = label(style="hint")
        help_text = tr("Ticks every column but identifiers, dates, constants and the like.")
        all_usable = push_button(tr("All usable"), help_text, lambda: self._tick(self._usable()))
        help_text = tr("Keeps two inputs, so that the points and the boundary can be drawn in a plane.")
        only_two = push_button(tr("Only two"), help_text, self._keep_two)
        help_text = tr("Squeezes the ticked columns of numbers into the directions in which they vary most.")
        self.pca = check_box(tr("Principal components"), help_text, lambda _: self._refresh())
        help_text = tr("Untick this if the first row is a point like the others.")
        self.header = check_box(tr("The first row holds names"), help_text, lambda on: self._ask_again(header=on))
        help_text = tr("This file is not UTF-8. Choose the encoding in which its words look right.")
        self.encoding = described(Dropdown(20), tr("Encoding"), help_text)
        self.encoding.chosen.connect(lambda name: self._ask_again(encoding=name))
        self._encoding_row = holding(row(label(tr("Encoding")), self.encoding))
        self.trouble = label(style="trouble", wrap=True)
        self.columns = _column_list()
        self.columns.itemChanged.connect(lambda _: self._refresh())
        for button in (all_usable, only_two):
            button.setAutoDefault(False)
        parts = (
            row(label(tr("Predict")), self.target, 6, label(tr("Task")), self.task, None, self.count),
            self.columns,
            row(all_usable, only_two, 6, self.pca, None),
            self.trouble,
            row(self.header, 6, self._encoding_row, None, self.buttons),
        )
        self.setLayout(column(*parts, gap=10, margins=(16, 16, 16, 12)))
        self.show_table(table)
        lines = min(max(self.columns.rowCount(), 4), 14)
        wanted = QSize(840, 220 + lines * self.columns.verticalHeader().defaultSectionSize())
        self.resize(wanted.boundedTo(self.screen().availableSize() - QSize(20, 50)))
        self.buttons.setFocus()

    def source(self) -> Source:
        return replace(self._source, choice=self.choice())

    def choice(self) -> Choice:
        # Inputs that were given in an order keep it.
        ticked = self._ticked(NAME)
        x = [index for index in dict.fromkeys([*self._table.choice.x, *sorted(ticked)]) if index in ticked]
        x = sorted(x) if self._table.choice.x == tuple(sorted(self._table.choice.x)) else x
        categories = self._ticked(KIND)
        if self.pca.isChecked():
            x = [index for index in x if index not in categories]
        nominal = tuple(index for index in x if index in categories)
        return Choice(self.task.value, tuple(x), self.target.value, nominal, self.pca.isChecked())

    def show_table(self, table: Loaded) -> None:
        self._table, self._readable = table, True
        preview, choice = table.preview, table.choice
        names = [
            each.name or tr("column {number}").format(number=index + 1) for index, each in enumerate(preview.columns)
        ]
        self.target.offer(enumerate(names), choice.y)
        self.task.offer(task_names(), choice.task)
        self.pca.setChecked(choice.pca)
        self.header.setChecked(bool(preview.header))
        show(self.header, preview.header is not None)
        encoding = preview.encoding or "utf-8"  # one from the command line may not be in the list
        self.encoding.offer(encoding_names() | {encoding: encoding_names().get(encoding, encoding)}, encoding)
        show(self._encoding_row, preview.encoding is not None)
        inputs, nominal = set(choice.x), set(choice.nominal)
        self.columns.blockSignals(True)
        self.columns.setRowCount(len(names))
        for index, (name, each) in enumerate(zip(names, preview.columns, strict=True)):
            for place, text in enumerate((name, "", " · ".join(cell or "–" for cell in each.first_cells), "")):
                self.columns.setItem(index, place, item := QTableWidgetItem(text))
                item.setFlags(_FIXED)
            self._item(index, NAME).setToolTip(tip(name))
            self._item(index, NOTE).setForeground(self.palette().placeholderText())
            self._show_role(index, index in inputs, index in nominal if index in inputs else None)
        self.columns.blockSignals(False)
        self.columns.setColumnHidden(NOTE, not any(each.objection for each in preview.columns))
        self._refresh()
        if isinstance(table.points, Problem):
            self._say(table.points)

    def show_problem(self, problem: Problem) -> None:
        """The table cannot be read with this header or encoding."""
        self._readable = False
        self._refresh()
        self._say(problem)

    def _ask_again(self, header: bool | None = None, encoding: str | None = None) -> None:
        old = self._source
        # Another encoding changes only the words. With another header, the columns are guessed anew.
        self._source = Source(
            old.table, header=old.header if header is None else header, encoding=encoding or old.encoding
        )
        self._readable = False  # until the answer is here
        self._refresh()
        self.reread.emit(self.source() if header is None else self._source)

    def _show_role(self, index: int, ticked: bool, nominal: bool | None = None) -> None:
        about, is_target = self._previews[index], index == self.target.value
        name, kind, note = (self._item(index, place) for place in (NAME, KIND, NOTE))
        nominal = (about.nominal or not about.numeric) if nominal is None else nominal
        for item, on, free in ((name, ticked, True), (kind, nominal, about.numeric or not nominal)):
            item.setData(Qt.ItemDataRole.CheckStateRole, None if is_target else (_TICKED if on else _UNTICKED).value)
            item.setFlags(_FIXED if is_target else _TICKABLE if free else Qt.ItemFlag.NoItemFlags)
        font = name.font()
        font.setBold(is_target)
        name.setFont(font)
        kind.setText(tr("the target") if is_target else "")
        why = None if is_target else about.objection
        note.setText(_short_reason(why) if why else "")
        note.setToolTip(tip(sentence(why)) if why else "")

    def _change_target(self, target: int) -> None:
        self.columns.blockSignals(True)
        for index in range(len(self._previews)):
            if index == target or self._item(index, NAME).data(Qt.ItemDataRole.CheckStateRole) is None:
                self._show_role(index, self._previews[index].objection is None)
        self.columns.blockSignals(False)
        self.task.offer(task_names(), self._previews[target].task)
        self._refresh()

    @property
    def _previews(self) -> tuple[ColumnPreview, ...]:
        return self._table.preview.columns

    def _item(self, index: int, place: int) -> QTableWidgetItem:
        item = self.columns.item(index, place)
        assert item is not None
        return item

    def _ticked(self, place: int) -> set[int]:
        return {index for index in range(len(self._previews)) if self._item(index, place).checkState() == _TICKED}

    def _usable(self) -> list[int]:
        return [i for i, each in enumerate(self._previews) if each.objection is None and i != self.target.value]

    def _keep_two(self) -> None:
        """The first two that are ticked, and numbers rather than categories."""
        ticked, categories = self._ticked(NAME), self._ticked(KIND)
        self.pca.setChecked(False)
        self._tick(sorted({*ticked, *self._usable()}, key=lambda i: (i not in ticked, i in categories, i))[:2])

    def _tick(self, inputs: list[int]) -> None:
        self.columns.blockSignals(True)
        for index in self._ticked(NAME) ^ set(inputs):
            self._item(index, NAME).setCheckState(_TICKED if index in inputs else _UNTICKED)
        self.columns.blockSignals(False)
        self._refresh()

    def _refresh(self) -> None:
        choice, problem = self.choice(), None
        count = len(choice.x)
        if count < 1 + choice.pca:
            problem = Problem(ReadCause.PCA_NEEDS_TWO if choice.pca else ReadCause.NO_INPUT)
        elif count > MAX_INPUTS and not choice.pca:
            problem = Problem(ReadCause.TOO_MANY_INPUTS, count=count, limit=MAX_INPUTS)
        text = tr("Rows: {rows:,}    Inputs: {count:,}")
        self.count.setText(text.format(rows=self._table.preview.row_count, count=count))
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(self._readable and problem is None)
        if self._readable:
            self._say(problem)

    def _say(self, problem: Problem | None) -> None:
        self.trouble.setText(sentence(problem) if problem else "")
        show(self.trouble, problem is not None)


class _WholeCellTicks(QStyledItemDelegate):
    """Qt ticks a box only when the click is on the box itself, but its whole cell should do."""

    def editorEvent(
        self,
        event: QEvent,
        model: QAbstractItemModel,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> bool:
        if event.type() != QEvent.Type.MouseButtonRelease or index.flags() != _TICKABLE:
            return super().editorEvent(event, model, option, index)
        role = Qt.ItemDataRole.CheckStateRole
        state = _UNTICKED if Qt.CheckState(index.data(role)) == _TICKED else _TICKED
        return model.setData(index, state.value, role)  # older releases of PySide6 do not convert the enum


def _short_reason(objection: Problem) -> str:
    if "line" not in objection.details:
        return sentence(objection)
    return tr("Wrong value on line {line}: “{value}”").format(**objection.details)


def _column_list() -> QTableWidget:
    table = QTableWidget(0, 4)
    table.setAccessibleName(tr("Columns"))
    table.setHorizontalHeaderLabels([tr("Use as input"), tr("As categories"), tr("First values"), ""])
    if heading := table.horizontalHeaderItem(KIND):
        heading.setToolTip(tip(tr("Each value but the first gets a weight of its own, so no order is assumed.")))
    header = table.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    header.setSectionsClickable(False)
    header.setSectionResizeMode(VALUES, QHeaderView.ResizeMode.Stretch)
    header.resizeSection(NAME, 170)
    header.resizeSection(KIND, header.sectionSizeHint(KIND) + 20)
    header.resizeSection(NOTE, 260)
    table.setItemDelegate(_WholeCellTicks(table))
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(26)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
    table.setTabKeyNavigation(False)
    return table
