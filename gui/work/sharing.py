"""The inputs of large points lie in a temporary file that the window and its workers all map, so they are held once.

The file goes when the window drops the points or quits. If the window crashes, Windows removes the file, and on
other systems the workers do.
"""

import copyreg
import mmap
import sys
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from weakref import WeakKeyDictionary, finalize

import numpy as np

from gui.work.process import open_temporary
from model.arrays import Floats
from model.data.points import Points

PREFIX = "logit-lab-points-"
_MANY_NUMBERS = 2_000_000

_files: WeakKeyDictionary[Any, str] = WeakKeyDictionary()  # the window's own, by their mappings


def reducers() -> dict[type, Any]:
    """For `pickle`, on the way to a worker."""
    return copyreg.dispatch_table | {Points: _reduced}


def _reduced(points: Points) -> Any:
    if points.x.size > _MANY_NUMBERS:
        with suppress(OSError):  # with a full disk, the worker gets a copy
            others = {each.name: getattr(points, each.name) for each in fields(points) if each.name != "x"}
            return _restored, (_file_of(points), points.x.shape, others)
    return points.__reduce_ex__(5)


def _file_of(points: Points) -> str:
    """Moves x into a file, unless it is there already."""
    mapping = points.x.base
    if not (isinstance(mapping, mmap.mmap) and Path(_files[mapping]).exists()):
        file = NamedTemporaryFile(prefix=PREFIX)  # noqa: SIM115
        file.write(np.ascontiguousarray(points.x).data)
        file.flush()
        object.__setattr__(points, "x", _mapped(file.fileno(), points.x.shape))  # the same numbers
        finalize(points.x.base, _close, file)
        _files[points.x.base] = file.name
    path = _files[points.x.base] = _files.pop(points.x.base)  # now it is the newest
    release_earlier()
    return path


def release_earlier() -> None:
    """Earlier points, such as those kept for Undo, take no memory until they are read again."""
    if sys.platform != "win32":  # Windows sees to this by itself
        for mapping in list(_files)[:-1]:
            mapping.madvise(mmap.MADV_DONTNEED)


def _close(file: Any) -> None:
    with suppress(FileNotFoundError):  # a system may clear out old temporary files
        file.close()


def _restored(path: str, shape: tuple[int, ...], others: dict[str, Any]) -> Points:
    with open_temporary(path) as file:
        return Points(x=_mapped(file.fileno(), shape), **others)


def _mapped(descriptor: int, shape: tuple[int, ...]) -> Floats:
    return np.ndarray(shape, np.float64, mmap.mmap(descriptor, 0, access=mmap.ACCESS_READ))
