"""MATLAB's .mat files. Versions 5 to 7 are read here, since SciPy's compiled reader crashes on a damaged file."""

import io
import struct
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from model.problem import Problem
from model.reading.causes import MAX_BYTES, ReadCause, check_shape, check_size
from model.reading.cells import Row
from model.reading.heading import Heading
from model.reading.table import Column

_BYTE_ORDERS = {b"\0\1IM": "<", b"\1\0MI": ">"}
_COMPRESSED = 15
_NUMBER_TYPES = {1: "i1", 2: "u1", 3: "i2", 4: "u2", 5: "i4", 6: "u4", 7: "f4", 9: "f8", 12: "i8", 13: "u8"}
_NUMBER_CLASSES = range(6, 16)


@np.errstate(invalid="ignore")
def matlab_rows(data: bytes) -> tuple[Iterator[Row], Heading]:
    """The columns of the matrix X, and then the vector y."""
    try:
        found = _variables(data)
    except Problem:
        raise
    except Exception as error:
        raise Problem(ReadCause.DAMAGED_MATRICES) from error
    try:
        x, y = (np.asarray(found.get(usual, found.get(usual.swapcase()))) for usual in "Xy")
        check_size(8 * x.size)
        columns = np.vstack([x.T if len(x) == y.size else x, y.reshape(max(y.shape))], dtype=np.float64)
    except (TypeError, ValueError) as error:  # no X or y, or an X and a y that do not match
        raise Problem(ReadCause.NO_MATRICES) from error
    check_shape(y.size, len(columns))
    rows = (list(map(repr, row.tolist())) for row in columns.T)
    return enumerate(rows, 1), Heading([Column()] * (len(columns) - 1) + [Column(role="class")])


def _variables(data: bytes) -> dict[str, Any]:
    """Reads the numeric variables. A damaged file can raise any exception."""
    if order := _BYTE_ORDERS.get(data[124:128]):
        return dict(_matrices(data[128:], order))
    if 0 not in data[:4]:
        return {}
    from scipy.io import loadmat

    file: Any = io.BytesIO(data)  # SciPy's stubs know only of paths
    return dict(loadmat(file))  # version 4, which it reads in Python


def _matrices(data: bytes, order: str) -> Iterator[tuple[str, Any]]:
    size = 0
    for kind, body in _elements(data, order):
        if kind == _COMPRESSED:
            unpacked = zlib.decompressobj().decompress(body, MAX_BYTES - size + 1)
            size += len(unpacked)
            check_size(size)
            _, body = next(_elements(unpacked, order))
        (_, flags), *parts = _elements(body, order)
        if struct.unpack_from(order + "I", flags)[0] & 0xFF in _NUMBER_CLASSES and len(parts) == 3:  # 4 if complex
            (_, shape), (_, name), (number_type, numbers) = parts
            values = np.frombuffer(numbers, order + _NUMBER_TYPES[number_type])
            yield name.decode(), values.reshape(np.frombuffer(shape, order + "u4"), order="F")


def _elements(data: bytes, order: str) -> Iterator[tuple[int, bytes]]:
    """The type and the bytes of each element."""
    file = io.BytesIO(data)
    while tag := file.read(8):
        kind, size = struct.unpack(order + "II", tag)
        if kind >> 16:  # a small element lies inside its tag
            yield kind & 0xFFFF, tag[4 : 4 + (kind >> 16)]
        else:
            yield kind, struct.unpack(f"{size}s", file.read(size))[0]  # fails if the file is cut short
            file.read(0 if kind == _COMPRESSED else -size % 8)
