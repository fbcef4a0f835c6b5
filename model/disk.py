"""Writing a file so that a full disk or a crash leaves the old one whole."""

import os
import shutil
from enum import Enum, auto
from pathlib import Path
from uuid import uuid4

from model.problem import Problem


class DiskCause(Enum):
    CANNOT_WRITE = auto()
    CANNOT_READ = auto()


def write_whole(path: Path, content: bytes) -> None:
    target = path.resolve()  # a link stays a link
    draft = target.with_name(f".{uuid4().hex}.tmp")
    try:
        if target.exists():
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
