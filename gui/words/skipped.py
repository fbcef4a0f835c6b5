"""What is said of the rows and columns of a table that are used, and of those that are not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gui.words.language import tr
from gui.words.names import first_few
from gui.words.problems import sentence
from model.data.alignment import first_unknown_level
from model.data.points import Imported, Points
from model.opening import Loaded
from model.problem import Problem

if TYPE_CHECKING:  # the first paint does not need the reader
    from model.reading.account import Omission

_LINES_LISTED = 10


def column_name(table: Loaded, index: int) -> str:
    return table.preview.columns[index].name or tr("column {number}").format(number=index + 1)


def reading_summary(table: Loaded) -> str:
    count = len(table.choice.x)
    text = tr("Predicts “{target}” from “{input}”.") if count == 1 else tr("Predicts “{target}” from {count} columns.")
    target = column_name(table, table.choice.y)
    parts = [text.format(target=target, input=column_name(table, table.choice.x[0]), count=count)]
    text = tr("Uses {used:,} of {rows:,} rows.")
    if table.choice.tally:
        text = tr("Uses {used:,} of {rows:,} rows, which count as {points:,} points.")
    points = len(table.points) if isinstance(table.points, Points) else 0
    parts.append(text.format(used=table.used_rows, rows=table.preview.row_count, points=points))
    if table.choice.fill and (gaps := sum(table.preview.columns[index].gaps for index in table.choice.x)):
        parts.append(tr("Gaps filled: {count:,}.").format(count=gaps))
    return " ".join(parts)


def reading_note(table: Loaded) -> str:
    """One line on a table that opens without a question. Empty if there is nothing to say."""
    if len(table.omissions) > 1:
        return tr("{count:,} lines are skipped.").format(count=sum(len(each.lines) for each in table.omissions))
    return " ".join([*map(omitted_lines, table.omissions), *map(sentence, table.unsettled[:1])])


def omitted_lines(omission: Omission) -> str:
    from model.reading import ReadCause

    lines = omission.lines
    listed = first_few(list(map(str, lines)), _LINES_LISTED)
    reason = sentence(Problem(omission.cause, column=omission.column, value=omission.value))
    spelt_out = any(map(str.isalnum, omission.value))  # NA may be meant as North America
    if omission.cause is ReadCause.NO_VALUE and spelt_out:
        reason = tr("“{value}” in column “{column}” counts as missing.").format(**vars(omission))
    if len(lines) == 1:
        return tr("Line {line} is skipped. {reason}").format(line=listed, reason=reason)
    text = tr("{count:,} lines are skipped ({lines}). {reason}")
    if not omission.alike:
        reason = tr("In the first: {reason}").format(reason=reason)
    return text.format(count=len(lines), lines=listed, reason=reason)


def why_unused(table: Loaded, index: int) -> str:
    column = table.preview.columns[index]
    if column.objection:
        return sentence(column.objection)
    return tr("Principal components need numbers.") if table.choice.pca and column.nominal else tr("It is not chosen.")


def skipped_test_rows(read: Points, test: Points) -> list[str]:
    """A sentence for each reason. `read` is the table as it was read, and `test` is what is scored of it."""
    missing = read.origin.skipped if isinstance(read.origin, Imported) else 0
    unknown = len(read) - len(test)
    reasons = [tr("Test rows skipped for a missing value: {count}.").format(count=missing)] if missing else []
    if first := first_unknown_level(read, test):
        text = tr("Test rows skipped for a new category, such as “{value}” in “{column}”: {count}.")
        reasons.insert(0, text.format(column=first[0], value=first[1], count=unknown))
    return reasons


def note_on_test_data(test: Points) -> str:
    origin = test.origin if isinstance(test.origin, Imported) else Imported("")
    lines = [tr("Test points: {count:,}").format(count=len(test))]
    if missing := origin.skipped - origin.unmatched:
        lines.append(tr("Rows skipped for a missing value: {count}").format(count=missing))
    if origin.unmatched:
        lines.append(tr("Rows skipped for a new category: {count}").format(count=origin.unmatched))
    return "\n".join(lines)
