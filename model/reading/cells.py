"""What the text of one cell means."""

import math
import re

Row = tuple[int, list[str]]  # the line on which it starts, and its cells

COMMENT_MARKS = ("#", "%", "//", "```")
MISSING = frozenset({"", "?", "na", "n/a", "nan", "null", "<na>", "#n/a", "#div/0!", "#value!", "#num!"})
# Among words these may well be classes.
MISSING_AMONG_NUMBERS = MISSING | {"-", "--", "–", "—", ".", "none", "missing", "n.a."}

_TYPOGRAPHY = str.maketrans("−–－．\u00a0\u202f\u2009’", "---.   '", "$€£¥￥%\u200b\ufeff")
_GROUPED = {
    ".": re.compile(r"[-+]?[1-9]\d{0,2}(?:[, ']\d{3})+(?:\.\d*)?"),
    ",": re.compile(r"[-+]?[1-9]\d{0,2}(?:[. ']\d{3})+(?:,\d*)?"),
}
_NUMBER_START = re.compile(r"[-+−(]?[.,]?\d")


def number(cell: str, decimal_mark: str = ".") -> float:
    """The cell's value, or NaN. The mark settles only what 1,234 and 1.234 mean: 1,5 is always 1.5."""
    text = cell.translate(_TYPOGRAPHY).strip()
    if _GROUPED[decimal_mark].fullmatch(text):
        text = re.sub(rf"[^-\d{decimal_mark}]", "", text)
    try:
        return math.nan if "_" in text else float(text.replace(",", "."))
    except ValueError:
        return math.nan


def is_number(cell: str) -> bool:
    return not (math.isnan(number(cell, ".")) and math.isnan(number(cell, ",")))


def is_word(cell: str) -> bool:
    return cell.strip().casefold() not in MISSING_AMONG_NUMBERS and not is_number(cell)


def starts_like_number(cell: str) -> bool:
    return bool(_NUMBER_START.match(cell))


def number_text(value: float) -> str:
    """The shortest text that reads back as `value`: 1.000000 is written 1."""
    return repr(value + 0.0).removesuffix(".0")


def word(cell: str) -> str:
    """The text without stray spaces, single quotes, or the apostrophe that marks it as literal."""
    text = " ".join(cell.split())
    return text[1:].removesuffix("'") if text.startswith("'") else text


def literal(text: str) -> str:
    """A cell that is only ever this text, here and in a spreadsheet. `word` undoes it."""
    return f"'{text}'" if text.endswith("'") else f"'{text}"


def excerpt(cell: str) -> str:
    """Short enough for a one-line message."""
    text = " ".join(cell.split())
    return text if len(text) <= 40 else text[:39] + "…"
