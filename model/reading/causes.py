"""Why a table or a column cannot be read, and the limits that keep a file from taking all the time or memory."""

from enum import Enum, auto

from model.data.points import MAX_POINTS
from model.problem import Problem

MAX_BYTES = 100 * 2**20
MAX_COLUMNS = 2_000
MAX_LEVELS = 50  # values of a nominal input
HEAD_ROWS = 300  # the separator and the header are told from this many rows


class ReadCause(Enum):
    # The file
    NOT_FOUND = auto()
    FOLDER = auto()
    NO_PERMISSION = auto()
    UNREADABLE = auto()
    NOT_TEXT = auto()
    WRONG_ENCODING = auto()
    DAMAGED_WORKBOOK = auto()
    UNSAVED_FORMULA = auto()
    DAMAGED_MATRICES = auto()
    NO_MATRICES = auto()
    SPARSE = auto()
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
    TOO_MANY_NAMES = auto()
    SAME_COLUMN = auto()
    NO_INPUT = auto()
    TOO_MANY_INPUTS = auto()
    PCA_NEEDS_TWO = auto()
    OTHER_COLUMNS = auto()
    TEST_OF_COMPONENTS = auto()
    # Their values
    NO_ROWS_LEFT = auto()
    WRONG_CELL = auto()
    TEXT_COLUMN = auto()
    TOO_MANY_CLASSES = auto()
    TOO_MANY_LEVELS = auto()
    TOO_MANY_COUNTED = auto()
    # Why a line gives no point
    TITLE = auto()
    COMMENT = auto()
    SUMMARY = auto()
    REPEATED_HEADER = auto()
    SHORT_ROW = auto()
    NO_VALUE = auto()
    NOT_A_NUMBER = auto()
    MIXED_PERCENT = auto()
    VALUE_TOO_LARGE = auto()
    NOT_A_COUNT = auto()
    ABOVE_TRIALS = auto()
    ZERO_COUNT = auto()
    # What else the table could mean
    OTHER_TARGET = auto()
    OTHER_TASK = auto()
    MAY_BE_COUNTS = auto()
    # Why a column is not guessed as an input
    SET_ASIDE = auto()
    ROW_WEIGHTS = auto()
    SPLIT = auto()
    CONSTANT = auto()
    IDENTIFIER = auto()
    COUNTER = auto()
    NO_VALUES = auto()
    MANY_GAPS = auto()
    MANY_WORDS = auto()


def check_size(byte_count: int) -> None:
    if byte_count > MAX_BYTES:
        raise Problem(ReadCause.TOO_LARGE, limit=MAX_BYTES // 2**20)


def check_shape(rows: int = 0, columns: int = 0) -> None:
    if rows > MAX_POINTS:
        raise Problem(ReadCause.TOO_MANY_ROWS, limit=MAX_POINTS)
    if columns > MAX_COLUMNS:
        raise Problem(ReadCause.TOO_MANY_COLUMNS, limit=MAX_COLUMNS)
    check_size(2 * rows * columns)  # short rows, once filled up, can outgrow their file
