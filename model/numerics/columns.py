"""The columns of a growing record. A long one lives in a temporary file, of which only the part in use takes memory.

A run may record 800 MB, and four pins as much again each, but a frame looks at very little of that.
"""

import weakref
from mmap import ACCESS_READ, mmap
from tempfile import TemporaryFile

import numpy as np

from model.arrays import Floats

_MOST_BYTES = 2_000_000  # of a column in memory, where it is copied for every piece


class _ColumnFile:
    """It is deleted when the last array that shows it has gone."""

    def __init__(self) -> None:
        self._file = TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def write(self, rows: Floats, at: int) -> None:
        """Writing through a mapping would keep the pages in memory, and would crash if the disk were full."""
        self._file.seek(at)
        self._file.write(rows.tobytes())
        self._file.flush()

    def array(self, shape: tuple[int, ...]) -> Floats:
        mapping = _ColumnMapping(self._file.fileno(), 0, access=ACCESS_READ)
        mapping.file = self
        return np.ndarray(shape, buffer=mapping)


class _ColumnMapping(mmap):
    file: _ColumnFile


def appended(old: Floats, new: Floats) -> Floats:
    """The rows of `old`, and then those of `new`."""
    if old.nbytes + new.nbytes <= _MOST_BYTES:
        return np.concatenate([old, new])
    base: object = old.base
    if isinstance(base, _ColumnMapping):
        file = base.file
    else:
        (file := _ColumnFile()).write(old, 0)
    file.write(new, old.nbytes)
    return file.array((len(old) + len(new), *old.shape[1:]))
