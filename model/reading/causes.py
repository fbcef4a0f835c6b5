"""Why a table cannot be read."""

from enum import Enum, auto


class ReadCause(Enum):
    # The file
    NOT_FOUND = auto()
    FOLDER = auto()
    NO_PERMISSION = auto()
    UNREADABLE = auto()
    NOT_TEXT = auto()
    DAMAGED_WORKBOOK = auto()
    SPARSE_ARFF = auto()
    TOO_LARGE = auto()
    TOO_MANY_ROWS = auto()
    TOO_MANY_COLUMNS = auto()
    # Its rows
    EMPTY = auto()
    ONE_COLUMN = auto()
    OPEN_QUOTE = auto()
    LONG_ROW = auto()
    # The choice of columns
    UNKNOWN_COLUMN = auto()
    AMBIGUOUS_COLUMN = auto()
    SAME_COLUMN = auto()
    CLASSIFY_NEEDS_TWO = auto()
    REGRESS_NEEDS_ONE = auto()
    PCA_NEEDS_TWO = auto()
    # Their values
    NO_ROWS_LEFT = auto()
    NOT_A_NUMBER = auto()
    AMBIGUOUS_NUMBER = auto()
    VALUE_TOO_LARGE = auto()
    TEXT_COLUMN = auto()
    TOO_MANY_CLASSES = auto()
    TOO_MANY_LEVELS = auto()
