"""What the text of a cell means, and whether a column writes its decimals with a point or a comma."""

import math
import re

Row = tuple[int, list[str]]  # the line on which it starts, and its cells

COMMENT_MARKS = ("#", "%", "//", "```")
AMOUNT = re.compile(r"[-+−(]?[.,]?\d")
_SPREADSHEET_ERRORS = {"#n/a", "#div/0!", "#value!", "#num!", "#ref!", "#name?", "#null!", "#spill!", "#calc!"}
MISSING = frozenset({"", "?", "na", "n/a", "nan", "null", "<na>", *_SPREADSHEET_ERRORS})
# Among words these may well be classes.
MISSING_AMONG_NUMBERS = MISSING | {"-", "--", "–", "—", ".", "none", "missing", "n.a."}

_TYPOGRAPHY = str.maketrans("−–－．\u00a0\u202f\u2009’", "---.   '", "$€£¥￥%\u200b\ufeff")
_GROUPED = {
    ".": re.compile(r"[-+]?[1-9]\d{0,2}(?:[, ']\d{3})+(?:\.\d*)?"),
    ",": re.compile(r"[-+]?[1-9]\d{0,2}(?:[. ']\d{3})+(?:,\d*)?"),
}


def parse_number(cell: str, decimal_mark: str = ".") -> float:
    """The cell's value, or NaN. The mark settles only what 1,234 and 1.234 mean: 1,5 is always 1.5."""
    text = cell.translate(_TYPOGRAPHY).strip()
    if decimal_mark and _GROUPED[decimal_mark].fullmatch(text):
        text = re.sub(rf"[^-\d{decimal_mark}]", "", text)
    try:
        return math.nan if "_" in text else float(text.replace(",", "."))
    except ValueError:
        return math.nan


def is_number(cell: str) -> bool:
    return not (math.isnan(parse_number(cell, ".")) and math.isnan(parse_number(cell, ",")))


def is_word(cell: str) -> bool:
    return cell.strip().casefold() not in MISSING_AMONG_NUMBERS and not is_number(cell)


def number_text(value: float) -> str:
    """The shortest text that reads back as `value`: 1.000000 is written 1."""
    return repr(value + 0.0).removesuffix(".0")


def word(cell: str) -> str:
    """The text without stray spaces, single quotes, or the apostrophe that marks it as literal."""
    text = " ".join(cell.split())
    return text[1:].removesuffix("'") if text.startswith("'") else text


def excerpt(cell: str) -> str:
    """Shortens a cell for a one-line message."""
    text = " ".join(cell.split())
    return text if len(text) <= 40 else text[:39] + "…"


_PAD = r"[ $€£¥￥%\u00a0]*+"
_SIGN = rf"{_PAD}[-+−]?{_PAD}"
_MARKS = {".": ",", ",": "."}  # each decimal mark, and the mark for thousands that goes with it
_THREE_DECIMALS = re.compile(r"\A(-?[1-9]\d{0,2}\.\d{3}\n)(?:-?[1-9]\d{0,2}+\.\d\d\d\n)*+")
_AMBIGUOUS = {mark: rf"{_SIGN}[1-9]\d{{0,2}}[{mark}]\d{{3}}{_PAD}$" for mark in _MARKS}


def _proves(column: str, mark: str) -> bool:
    """Whether a cell makes sense only with this decimal mark."""
    other = _MARKS[mark]
    decimal = rf"(?:\d++(?:[{other} '’\u00a0\u202f]\d{{3}})*+)?[{mark}]\d++(?:[eE][-+]?\d+)?"
    millions = rf"\d{{1,3}}(?:[{other}]\d{{3}}){{2,}}"
    hinted = mark in column or (other in column and not _proves(column, other))  # far quicker to rule out
    return bool(hinted and re.search(rf"(?m)^(?!{_AMBIGUOUS[mark]}){_SIGN}(?:{decimal}|{millions}){_PAD}$", column))


def decimal_marks(columns: list[str], separator: str, by_program: bool) -> list[tuple[str, str]]:
    """For each column, a cell to a line: its likelier mark, and any cell that the other mark would read otherwise."""
    columns = [_THREE_DECIMALS.sub(r"\1", text, 1) for text in columns]  # the first of such a run tells as much as all
    proven = [{mark for mark in _MARKS if _proves(text, mark)} for text in columns]
    in_table = set().union(*proven) or ({"."} if by_program else set())
    return [_settle(column, own or in_table, separator) for column, own in zip(columns, proven, strict=True)]


def _settle(column: str, proven: set[str], separator: str) -> tuple[str, str]:
    for mark, other in _MARKS.items():
        settled = mark not in column or proven in ({mark}, {mark, ","})
        if settled or not (cell := re.search("(?m)^" + _AMBIGUOUS[mark], column)):
            continue
        if proven == {other}:  # beside 0.125, a 1,234 is as likely to be a slip of the finger as a thousand
            return ("", cell[0]) if re.search(rf"[{other}]\d{{3}}", column) else (other, "")
        if re.search(rf"^{_SIGN}\d{{2,3}}{_PAD}$", column, re.MULTILINE) or (mark == "," and separator != ";"):
            return other, cell[0]  # 639 and 1.685
        return "", cell[0] if mark == "," or separator == ";" else ""
    return "," if proven == {","} else ".", ""
