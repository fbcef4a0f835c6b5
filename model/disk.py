"""Writing a file so that a full disk or a crash leaves the old one whole."""

import errno
import os
import shutil
import stat
from enum import Enum, auto
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from model.problem import Problem


class DiskCause(Enum):
    CANNOT_WRITE = auto()
    CANNOT_READ = auto()
    CHANGED_ELSEWHERE = auto()


def write_whole(path: Path, content: bytes) -> None:
    try:
        target = Path(os.path.realpath(path))  # a link stays a link
        draft = target.parent / f".{token_hex(16)}.tmp"
        if os.path.lexists(target):
            require_plain_file(target)
            target.open("ab").close()  # renaming over a read-only file would succeed, and should not
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Problem(DiskCause.CANNOT_WRITE, path=str(path), reason=error.strerror) from error


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise Problem(DiskCause.CANNOT_WRITE, path=str(path), reason=error.strerror) from error


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def digest_of_file(path: Path) -> str | None:
    """None if there is no such file to read."""
    try:
        require_plain_file(path)
        return digest(path.read_bytes())
    except OSError:
        return None


def require_plain_file(path: Path) -> None:
    """Opening a pipe would wait for ever, and renaming over a device would destroy it."""
    if not stat.S_ISREG(path.stat().st_mode):
        code = errno.EISDIR if path.is_dir() else errno.EINVAL
        raise OSError(code, os.strerror(code))
