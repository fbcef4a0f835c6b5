"""Column names that say what a column is for."""

import re

_TARGET = re.compile(r"class(es)?|labels?|target|outcome|response|species|类别|标签|分类|目标")
_ROW_NUMBER = re.compile(r"(.*[ _])?id|index|idx|no\.?|nr\.?|#|row(names?)?|unnamed: 0|编号|序号|学号")


def names_target(name: str) -> bool:
    return bool(_TARGET.fullmatch(name.casefold()))


def names_row_number(name: str) -> bool:
    return bool(_ROW_NUMBER.fullmatch(name.casefold()))


def is_familiar(name: str) -> bool:
    """Such a word is far more often a column's name than a part of a title."""
    return names_target(name) or name.casefold() in {"x", "y", "x1", "x2", "id"}
