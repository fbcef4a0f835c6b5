"""What the files worker is asked to do. Imports wait until it is, to keep them off the way to the first paint."""

from pathlib import Path

from model.disk import DiskCause
from model.problem import Problem
from model.scenes.document import Document


def load_document(path: Path) -> Document:
    from model.scenes.storage import load

    return load(path)


def save_document(document: Document, path: Path) -> Path:
    from model.scenes.storage import save

    return save(document, path)


def keep_unsaved(document: Document | None, path: Path) -> Path:
    """Write the safety copy, or remove it once there is nothing to lose."""
    if document is not None:
        return save_document(document, path)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise Problem(DiskCause.CANNOT_WRITE, path=str(path), reason=error.strerror) from error
    return path
