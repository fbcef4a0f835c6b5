"""Whether a column writes its decimals with a point or a comma. A column is its cells, one on each line."""

import re

_PAD = r"[ $€£¥￥%\u00a0]*+"
_SIGN = rf"{_PAD}[-+−]?{_PAD}"
_MARKS = {".": ",", ",": "."}  # each decimal mark, and the mark for thousands that goes with it


def _either_way(mark: str) -> str:
    return rf"{_SIGN}[1-9]\d{{0,2}}[{mark}]\d{{3}}{_PAD}$"


def _proof(mark: str, thousands: str) -> str:
    decimal = rf"(?:\d++(?:[{thousands} '’\u00a0\u202f]\d{{3}})*+)?[{mark}]\d++(?:[eE][-+]?\d+)?"
    millions = rf"\d{{1,3}}(?:[{thousands}]\d{{3}}){{2,}}"
    return rf"(?!{_either_way(mark)}){_SIGN}(?:{decimal}|{millions}){_PAD}$"


_EITHER_WAY = {mark: re.compile("^" + _either_way(mark), re.MULTILINE) for mark in _MARKS}
_PROOF = {mark: re.compile("^" + _proof(mark, other), re.MULTILINE) for mark, other in _MARKS.items()}


def reads_either_way(cell: str) -> bool:
    return any(pattern.match(cell) for pattern in _EITHER_WAY.values())


def decimal_marks(columns: list[str]) -> list[tuple[str, int | None]]:
    """Each column's mark, and the first row, if any, where 1,234 could be either a decimal or thousands."""
    if not any("," in column for column in columns):
        return [(".", None)] * len(columns)
    proven = [{mark for mark in _MARKS if _PROOF[mark].search(column)} for column in columns]
    in_table = set().union(*proven)
    return [_settle(column, own or in_table) for column, own in zip(columns, proven, strict=True)]


def _settle(column: str, proven: set[str]) -> tuple[str, int | None]:
    mark = "," if proven == {","} else "."
    grouped = _MARKS[mark] in column and _EITHER_WAY[_MARKS[mark]].search(column)
    # Beside 0.125, a 1,234 is as likely to be a slip of the finger as a thousand.
    if grouped and (len(proven) != 1 or re.search(rf"[{mark}]\d{{3}}", column)):
        return mark, column.count("\n", 0, grouped.start())
    return mark, None
