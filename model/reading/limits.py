"""How much is read, so that no file can take all the time or memory."""

from model.data.points import MAX_POINTS
from model.problem import Problem
from model.reading.causes import ReadCause

MAX_ROWS = MAX_POINTS
MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_COLUMNS = 2_000
MAX_LINES = 2**20  # empty ones too: a spreadsheet may save all of its rows
MAX_LEVELS = 50  # named positions on a text axis
HEAD_ROWS = 300  # the separator and the header are told from this many rows


def check_size(byte_count: int) -> None:
    if byte_count > MAX_BYTES:
        raise Problem(ReadCause.TOO_LARGE, limit=MAX_MEGABYTES)


def check_rows(count: int, allowed: int = MAX_ROWS) -> None:
    if count > allowed:
        raise Problem(ReadCause.TOO_MANY_ROWS, limit=MAX_ROWS)


def check_columns(count: int, allowed: int = MAX_COLUMNS) -> None:
    if count > allowed:
        raise Problem(ReadCause.TOO_MANY_COLUMNS, limit=MAX_COLUMNS)
