"""What is said of test data, and of its rows that are not scored."""

from gui.words.language import tr
from model.data.alignment import first_unknown_level
from model.data.points import Imported, Points


def skipped_test_rows(read: Points, test: Points) -> list[str]:
    """A sentence for each reason. `read` is the table as it was read, and `test` is what is scored of it."""
    missing, unknown = read.origin.skipped if isinstance(read.origin, Imported) else 0, len(read) - len(test)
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
