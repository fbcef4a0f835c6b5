"""The numeric variables of a .mat file. SciPy's compiled reader of versions 5 to 7 crashes on a damaged file."""

import io
import struct
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np

_BYTE_ORDERS = {b"\0\1IM": "<", b"\1\0MI": ">"}
_COMPRESSED = 15
_NUMBER_TYPES = {1: "i1", 2: "u1", 3: "i2", 4: "u2", 5: "i4", 6: "u4", 7: "f4", 9: "f8", 12: "i8", 13: "u8"}
_NUMBER_CLASSES = range(6, 16)


def variables(data: bytes, max_bytes: int) -> dict[str, Any]:
    """Raises OverflowError if they unpack to more than `max_bytes`, and any other exception if the file is damaged."""
    if order := _BYTE_ORDERS.get(data[124:128]):
        return dict(_matrices(data[128:], order, max_bytes))
    if 0 not in data[:4]:
        return {}
    from scipy.io import loadmat

    file: Any = io.BytesIO(data)  # SciPy's stubs know only of paths
    return dict(loadmat(file))  # version 4, which it reads in Python


def _matrices(data: bytes, order: str, room: int) -> Iterator[tuple[str, Any]]:
    for kind, body in _elements(data, order):
        if kind == _COMPRESSED:
            unpacked = zlib.decompressobj().decompress(body, room + 1)
            room -= len(unpacked)
            if room < 0:
                raise OverflowError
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
