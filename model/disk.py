"""Writing a file so that a full disk or a crash leaves the old one whole."""

import errno
import os
import shutil
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from threading import Lock
from typing import TypeVar

from model.problem import Problem

_Value = TypeVar("_Value")
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.2, 0.4, 0.5, 0.5)  # seconds between tries at a file that is held
WRITING = Lock()  # a process that ends by itself waits for this, so that it leaves no temporary file


class DiskCause(Enum):
    CANNOT_WRITE = auto()
    CANNOT_READ = auto()
    CHANGED_ELSEWHERE = auto()


def write_whole(path: Path, content: bytes) -> None:
    target = Path(os.path.realpath(path))  # a link stays a link
    prefix = "." + digest(os.fsencode(target.name))[:16]
    temporary = target.parent / f"{prefix}{token_hex(8)}.tmp"
    with WRITING:
        try:
            if os.path.lexists(target):
                _require_plain_file(target)
                _retried(lambda: target.open("ab")).close()  # renaming over a read-only file would succeed
            with temporary.open("wb") as file:
                if target.exists():
                    shutil.copymode(target, temporary)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            _retried(lambda: temporary.replace(target))
        except OSError as error:
            raise Problem(DiskCause.CANNOT_WRITE, path=str(path), reason=error.strerror) from error
        finally:
            with suppress(Problem, OSError):
                for left in target.parent.glob(f"{prefix}*.tmp"):  # by an earlier write that was cut short, too
                    remove(left)


def read_whole(path: Path, most: int) -> bytes:
    """Reads the file, or its first `most` bytes if it has more."""
    try:
        _require_plain_file(path)
        with _retried(lambda: path.open("rb")) as file:
            return file.read(min(path.stat().st_size, most))
    except OSError as error:
        raise Problem(DiskCause.CANNOT_READ, path=str(path), reason=error.strerror) from error


def remove(path: Path) -> None:
    try:
        _retried(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise Problem(DiskCause.CANNOT_WRITE, path=str(path), reason=error.strerror) from error


def _retried(action: Callable[[], _Value]) -> _Value:
    """Tries for two seconds. On Windows, a virus scanner or a cloud drive holds each new file for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _require_plain_file(path: Path) -> None:
    """Opening a pipe would wait for ever, and renaming over a device would destroy it."""
    if not stat.S_ISREG(path.stat().st_mode):
        code = errno.EISDIR if path.is_dir() else errno.EINVAL
        raise OSError(code, os.strerror(code))
