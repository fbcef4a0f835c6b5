"""A line for each column of a table, with ticks for the inputs and for those that hold categories."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from gui.widgets.text import shortened, tip
from gui.words.language import tr
from gui.words.problems import sentence
from model.opening import ColumnPreview
from model.reading import ReadCause

NAME, KIND, VALUES, NOTE = range(4)
_BETWEEN = " · "
_TICKED = Qt.CheckState.Checked
_UNTICKED = Qt.CheckState.Unchecked
_FIXED = Qt.ItemFlag.ItemIsEnabled
_TICKABLE = _FIXED | Qt.ItemFlag.ItemIsUserCheckable


class ColumnList(QTableWidget):
    changed = Signal()  # by the user

    def __init__(self) -> None:
        super().__init__(0, 4)
        self._previews: Sequence[ColumnPreview] = ()
        self._order: Sequence[int] = ()  # of inputs that were given in an order
        self._roles: dict[int, str] = {}  # of the columns that cannot be inputs
        self.setAccessibleName(tr("Columns"))
        self.setHorizontalHeaderLabels([tr("Use as input"), tr("As categories"), tr("First values"), ""])
        if heading := self.horizontalHeaderItem(KIND):
            heading.setToolTip(tip(tr("Each value but the first gets a weight of its own, so no order is assumed.")))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionsClickable(False)
        header.setSectionResizeMode(VALUES, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(NAME, 170)
        header.resizeSection(KIND, max(header.sectionSizeHint(KIND) + 20, 110))
        header.resizeSection(NOTE, 280)
        self.setItemDelegate(_Cells(self))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(26)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.itemChanged.connect(lambda _: self.changed.emit())

    def inputs(self) -> list[int]:
        ticked = self._ticked(NAME)
        return [index for index in dict.fromkeys([*self._order, *ticked]) if index in ticked]

    def categories(self) -> list[int]:
        return self._ticked(KIND)

    def show_columns(self, names: Sequence[str], previews: Sequence[ColumnPreview], unused: Collection[int]) -> None:
        """Fills the list. The ticks stay, but a column that has turned into numbers is no longer categories."""
        before = self._previews
        self._previews = previews
        notes = [_note(each, index in unused) for index, each in enumerate(previews)]
        with QSignalBlocker(self):
            self.setRowCount(len(names))
            for index, (name, each) in enumerate(zip(names, previews, strict=True)):
                values = _BETWEEN.join(cell or "–" for cell in each.first_cells)
                for place, text in ((NAME, name), (VALUES, values), (NOTE, notes[index])):
                    self._item(index, place).setText(text)
                    self._item(index, place).setToolTip(tip(text) if text else "")
                self._item(index, NOTE).setForeground(self.palette().placeholderText())
                if index < len(before) and index not in self._roles and before[index].numeric != each.numeric:
                    self._show_ticks(index, self._item(index, NAME).checkState() == _TICKED, each.nominal)
        self.setColumnHidden(NOTE, not any(notes))

    def show_choice(self, inputs: Sequence[int], nominal: Collection[int]) -> None:
        self._order = () if list(inputs) == sorted(inputs) else inputs
        self._roles = {}
        with QSignalBlocker(self):
            for index, each in enumerate(self._previews):
                self._show_ticks(index, index in inputs, index in nominal if index in inputs else each.nominal)

    def show_roles(self, roles: dict[int, str]) -> None:
        """A column that loses its role becomes an input, if it is fit for that."""
        changed = {*roles, *self._roles}
        self._roles = roles
        with QSignalBlocker(self):
            for index in changed:
                self._show_ticks(index, self._previews[index].objection is None, self._previews[index].nominal)

    def tick_usable(self, with_gaps: bool) -> None:
        self._tick([*self._having(None), *(self._having(ReadCause.MANY_GAPS) if with_gaps else [])])

    def tick_those_with_gaps(self, on: bool) -> None:
        """The columns that are left out only because of their gaps."""
        others = set(self._ticked(NAME)) - set(self._having(ReadCause.MANY_GAPS))
        self._tick([*others, *(self._having(ReadCause.MANY_GAPS) if on else [])])

    def keep_two(self) -> None:
        """The first two that are ticked, and numbers rather than categories."""
        ticked = set(self._ticked(NAME))
        categories = set(self._ticked(KIND))
        self._tick(sorted({*ticked, *self._having(None)}, key=lambda i: (i not in ticked, i in categories, i))[:2])

    def _having(self, objection: ReadCause | None) -> list[int]:
        causes = (each.objection.cause if each.objection else None for each in self._previews)
        return [index for index, cause in enumerate(causes) if cause is objection and index not in self._roles]

    def _tick(self, inputs: Collection[int]) -> None:
        with QSignalBlocker(self):
            for index in set(self._ticked(NAME)) ^ set(inputs):
                self._item(index, NAME).setCheckState(_TICKED if index in inputs else _UNTICKED)
        self.changed.emit()

    def _show_ticks(self, index: int, ticked: bool, nominal: bool) -> None:
        role = self._roles.get(index, "")
        numeric = self._previews[index].numeric
        name = self._item(index, NAME)
        kind = self._item(index, KIND)
        for item, on, free in ((name, ticked, True), (kind, nominal or not numeric, numeric)):
            item.setData(Qt.ItemDataRole.CheckStateRole, None if role else (_TICKED if on else _UNTICKED).value)
            item.setFlags(_FIXED if role else _TICKABLE if free else Qt.ItemFlag.NoItemFlags)
        font = name.font()
        font.setBold(bool(role))
        name.setFont(font)
        kind.setText(role)

    def _item(self, index: int, place: int) -> QTableWidgetItem:
        if (item := self.item(index, place)) is None:
            item = QTableWidgetItem()
            item.setFlags(_FIXED)
            self.setItem(index, place, item)
        return item

    def _ticked(self, place: int) -> list[int]:
        return [index for index in range(self.rowCount()) if self._item(index, place).checkState() == _TICKED]


class _Cells(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> None:
        """Cuts the first values between two of them, since half a number would be a wrong one."""
        super().initStyleOption(option, index)
        if index.column() == VALUES:
            room = option.rect.width() - 12
            while _BETWEEN in option.text and option.fontMetrics.horizontalAdvance(option.text) > room:
                option.text = option.text.rpartition(_BETWEEN)[0] + " …"
            option.text = shortened(option.text, option.fontMetrics, room)

    def editorEvent(
        self,
        event: QEvent,
        model: QAbstractItemModel,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> bool:
        """Ticks a box when any part of its cell is clicked. Qt does so only for the box itself."""
        if event.type() != QEvent.Type.MouseButtonRelease or index.flags() != _TICKABLE:
            return super().editorEvent(event, model, option, index)
        role = Qt.ItemDataRole.CheckStateRole
        state = _UNTICKED if Qt.CheckState(index.data(role)) == _TICKED else _TICKED
        return model.setData(index, state.value, role)  # older releases of PySide6 do not convert the enum


def _note(column: ColumnPreview, unused: bool) -> str:
    if column.objection and unused:
        return sentence(column.objection)
    return tr("Gaps: {count:,}").format(count=column.gaps) if column.gaps else ""
