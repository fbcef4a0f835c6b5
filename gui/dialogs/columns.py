"""How a table is read, and what will come of it."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QFrame, QLayout, QLineEdit, QScrollArea, QWidget

from gui.dialogs.column_list import ColumnList
from gui.dialogs.prompts import Dialog
from gui.widgets.inputs import Dropdown, check_box, described, push_button
from gui.widgets.layout import column, holding, row, show
from gui.widgets.text import label, without_mnemonic
from gui.words.language import tr
from gui.words.names import task_names
from gui.words.problems import sentence
from gui.words.reading import encoding_names
from gui.words.skipped import column_name, omitted_lines, reading_summary
from model.data.points import Points, ordered
from model.opening import Loaded, RemarkCause, Source
from model.problem import Problem
from model.reading import Choice, ReadCause
from model.reading.tally import Tally

_ACCOUNT_HEIGHT = 132


class ColumnChooser(Dialog):
    """Asks how to read a table. It is read again after each change, so what is said is what will happen."""

    reread = Signal(Source)  # answer with `show_table` or `show_problem`

    def __init__(self, parent: QWidget, table: Loaded) -> None:
        super().__init__(parent, tr("Choose columns"))
        self._source = table.source
        self._positive = table.choice.positive
        self._guessing = True  # the next table brings a new guess, which the controls must take
        self.columns = ColumnList()
        self.columns.changed.connect(self._ask_again)
        self.summary = label(style="title", wrap=True)
        self.trouble = label(style="trouble", wrap=True)
        self.omitted = label(style="hint", wrap=True)
        account = QScrollArea(widgetResizable=True)
        account.setFrameShape(QFrame.Shape.NoFrame)
        account.setWidget(holding(column(self.trouble, self.omitted, None, gap=2)))
        account.setMaximumHeight(_ACCOUNT_HEIGHT)
        parts = (self._target_controls(), (self.columns, 1), self._input_controls(), self._cell_controls(), 2)
        self.fill(*parts, column(self.summary, account))
        self.show_table(table)
        lines = min(max(self.columns.rowCount(), 4), 12)
        wanted = QSize(880, 402 + lines * self.columns.verticalHeader().defaultSectionSize())
        self.resize(wanted.boundedTo(self.screen().availableSize() - QSize(20, 50)))
        self.buttons.setFocus()

    def _target_controls(self) -> QLayout:
        self.target = described(Dropdown(14), tr("Target"), tr("The column that the model predicts."))
        help_text = tr("Classification predicts a class, and regression predicts a number.")
        self.task = described(Dropdown(11), tr("Task"), help_text)
        self.task.chosen.connect(lambda _: self._change_positive(None))
        self.positive = described(Dropdown(8), tr("Class 1"), tr("The class whose probability the model gives."))
        self.positive.chosen.connect(self._change_positive)
        self._positive_row = holding(row(label(tr("Class 1")), self.positive))
        help_text = tr("A row may stand for many points. With successes, the target holds their number.")
        self.tally = described(Dropdown(22), tr("Each row is"), help_text)
        self.counts = described(Dropdown(14), tr("Counts"), tr("The column of counts, trials or failures."))
        for role in (self.target, self.tally, self.counts):
            role.chosen.connect(lambda _: self._change_roles())
        form = QFormLayout()
        form.addRow(tr("Predict"), row(self.target, 6, label(tr("Task")), self.task, 6, self._positive_row, None))
        form.addRow(tr("Each row is"), row(self.tally, self.counts, None))
        return form

    def _input_controls(self) -> QLayout:
        help_text = tr("Ticks every column but identifiers, dates, constants and the like.")
        all_usable = push_button(tr("All usable"), help_text, lambda: self.columns.tick_usable(self.gaps.isChecked()))
        help_text = tr("Keeps two inputs, so that the points and the boundary can be drawn in a plane.")
        only_two = push_button(tr("Only two"), help_text, self._keep_two)
        for button in (all_usable, only_two):
            button.setAutoDefault(False)
        help_text = tr("Squeezes the ticked columns of numbers into the directions in which they vary most.")
        self.pca = check_box(tr("Principal components"), help_text, lambda _: self._ask_again())
        help_text = tr("Keeps the rows with gaps. A gap gets the training points’ mean, or their commonest category.")
        self.gaps = check_box(tr("Fill gaps"), help_text, self.columns.tick_those_with_gaps)
        help_text = tr("More ways in which this table writes a missing value, with spaces between them.")
        self.missing = _field(tr("Missing-value codes"), help_text, " ".join(self._source.missing), self._change_codes)
        self.missing.setPlaceholderText(tr("such as 999"))
        self.missing.setFixedWidth(120)
        codes = row(label(tr("Missing-value codes")), self.missing)
        return row(all_usable, only_two, 6, self.pca, None, codes, 6, self.gaps)

    def _cell_controls(self) -> QLayout:
        help_text = tr("Untick this if the first row is a point like the others.")
        self.header = check_box(tr("The first row holds names"), help_text, self._change_header)
        help_text = tr("Names for the columns in their order, with commas between them.")
        self.names = _field(tr("Names"), help_text, ", ".join(self._source.names), self._change_names)
        self.names.setPlaceholderText(tr("such as: age, dose, cured"))
        self._names_row = holding(row(label(tr("Names")), self.names))
        help_text = tr("This file is not UTF-8. Choose the encoding in which its words look right.")
        self.encoding = described(Dropdown(16), tr("Encoding"), help_text)
        self.encoding.chosen.connect(self._change_encoding)
        self._encoding_row = holding(row(label(tr("Encoding")), self.encoding))
        help_text = tr("Untick this if the mark in such numbers is a decimal mark.")
        self.thousands = check_box(tr("Thousands"), help_text, lambda on: self._ask_again(thousands=on))
        help_text = tr("Reads spellings such as Yes, yes and “yes.” as one value.")
        self.merge = check_box(tr("Merge spellings"), help_text, lambda on: self._ask_again(merge=on))
        for box in (self.thousands, self.merge):
            box.hide()
        return row(self.header, self.thousands, self.merge, self._encoding_row, (self._names_row, 99), None, gap=14)

    def source(self) -> Source:
        return self._source if self._guessing else replace(self._source, choice=self.choice())

    def choice(self) -> Choice:
        pca = self.pca.isChecked()
        categories = self.columns.categories()
        x = tuple(index for index in self.columns.inputs() if not (pca and index in categories))
        nominal = tuple(index for index in x if index in categories)
        tally = Tally(self.tally.value, self.counts.value) if self.tally.value else None
        return Choice(self.task.value, x, self.target.value, nominal, pca, tally, self._positive, self.gaps.isChecked())

    def show_table(self, table: Loaded) -> None:
        self._table = table
        preview = table.preview
        choice = table.choice
        names = [column_name(table, index) for index in range(len(preview.columns))]
        self.columns.show_columns(names, preview.columns, set(table.unused_columns()))
        self.target.offer(enumerate(names), choice.y)
        self.counts.offer(enumerate(names), choice.tally.column if choice.tally else _likely_counts(table))
        if self._guessing:
            self._guessing = False
            self.tally.offer(_tally_names(), choice.tally and choice.tally.kind)
            self.task.offer(task_names(), choice.task)
            self.pca.setChecked(choice.pca)
            self.gaps.setChecked(choice.fill)
            self.columns.show_choice(choice.x, choice.nominal)
            self._show_roles()
        self.header.setChecked(bool(preview.header))
        show(self.header, preview.header is not None)
        unnamed = not any(each.name for each in preview.columns)
        show(self._names_row, unnamed or bool(self.names.text()) or self.names.hasFocus())
        encoding = preview.encoding or "utf-8"  # one from the command line may not be in the list
        self.encoding.offer(encoding_names() | {encoding: encoding_names().get(encoding, encoding)}, encoding)
        show(self._encoding_row, preview.encoding is not None)
        show(self.gaps, choice.fill or any(each.gaps for each in preview.columns))
        if isinstance(table.points, Problem):
            self.show_problem(table.points)
        else:
            self._show_outcome(table, table.points)

    def show_problem(self, problem: Problem) -> None:
        self._say("", [sentence(problem)], [])

    def _show_outcome(self, table: Loaded, points: Points) -> None:
        show(self._positive_row, len(points.classes) == 2 and self.tally.value != "trials")
        if len(points.classes) == 2:
            self.positive.offer({name: name for name in ordered(points.classes)}, points.classes[1])
        _show_reading(self.merge, table, RemarkCause.MERGED, RemarkCause.KEPT_APART)
        if remark := _show_reading(self.thousands, table, RemarkCause.AS_THOUSANDS, RemarkCause.AS_DECIMAL):
            value = str(remark.details["value"])
            text = tr("{value} means {number}").format(value=value, number=re.sub("[.,]", "", value))
            self.thousands.setText(without_mnemonic(text))
        omitted = list(map(omitted_lines, table.omissions))
        if isinstance(table.source.table, Points):
            omitted.append(tr("Only the columns and rows that were in use are kept. For others, open the table again."))
        self._say(reading_summary(table), list(map(sentence, table.unsettled)), omitted)

    def _say(self, summary: str, trouble: list[str], omitted: list[str]) -> None:
        """Shows what will come of the choice. Without a summary there is nothing to accept."""
        self.summary.setText(summary or tr("These columns cannot be used."))
        for widget, lines in ((self.trouble, trouble), (self.omitted, omitted)):
            widget.setText("\n".join(lines))
            show(widget, bool(lines))
        self.ok.setEnabled(bool(summary))

    def _ask_again(self, **changes: Any) -> None:
        self._source = replace(self._source, **changes)
        self.reread.emit(self.source())

    def _show_roles(self) -> None:
        kinds = {"count": tr("the counts"), "trials": tr("the trials"), "failures": tr("the failures")}
        roles = {self.counts.value: kinds[self.tally.value]} if self.tally.value else {}
        successes = self.tally.value in ("trials", "failures")
        self.columns.show_roles(roles | {self.target.value: tr("the successes") if successes else tr("the target")})
        show(self.counts, bool(self.tally.value))
        self.task.setEnabled(not successes)

    def _change_roles(self) -> None:
        self._show_roles()
        usual = self._table.preview.columns[self.target.value].task
        self.task.offer(task_names(), usual if self.task.isEnabled() else "classify")
        self._change_positive(None)

    def _change_positive(self, name: str | None) -> None:
        self._positive = name
        self._ask_again()

    def _change_header(self, header: bool) -> None:
        """Reads the table with or without a header, and has its columns guessed anew."""
        self._guessing = True
        self._positive = None
        self._ask_again(header=header, choice=None, x=(), y=None, nominal=(), tally=None, positive=None)

    def _change_encoding(self, name: str) -> None:
        self._positive = None  # it would be spelled otherwise
        self._ask_again(encoding=name)

    def _change_codes(self, text: str) -> None:
        self._ask_again(missing=tuple(code.rstrip(",;") for code in text.split()))

    def _change_names(self, text: str) -> None:
        self._ask_again(names=tuple(name.strip() for name in re.split(r"[,，\t\n]", text.rstrip(",， "))))

    def _keep_two(self) -> None:
        self.pca.setChecked(False)
        self.columns.keep_two()


def _tally_names() -> dict[str | None, str]:
    return {
        None: tr("one point"),
        "count": tr("as many points as the count in"),
        "trials": tr("successes out of the trials in"),
        "failures": tr("successes, beside the failures in"),
    }


def _likely_counts(table: Loaded) -> int:
    """The column that was suspected of holding counts, or else the last one of numbers."""
    suspects = [each.details["column"] for each in table.remarks if each.cause is ReadCause.MAY_BE_COUNTS]
    columns = table.preview.columns
    spare = [index for index, each in enumerate(columns) if each.numeric and index != table.choice.y]
    return max(spare, key=lambda index: (columns[index].name in suspects, index), default=0)


def _field(name: str, help_text: str, text: str, edited: Callable[[str], None]) -> QLineEdit:
    field = described(QLineEdit(text), name, help_text)
    field.textEdited.connect(edited)
    return field


def _show_reading(box: QCheckBox, table: Loaded, on: RemarkCause, off: RemarkCause) -> Problem | None:
    """Shows the box if some cells can be read in these two ways, and returns the first remark on them."""
    remark = next((each for each in table.remarks if each.cause in (on, off)), None)
    show(box, remark is not None)
    box.setChecked(remark is not None and remark.cause is on)
    return remark
