"""A draft is a .logit file that also holds the explored scenes, and says where its work came from."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from model.disk import digest_of_file, remove
from model.experiment import Experiment
from model.problem import Problem
from model.scenes import storage
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.storage import DraftOrigin

_PREVIEW_POINTS = 200


class Draft(NamedTuple):
    document: Document
    origin: DraftOrigin


class DraftSummary(NamedTuple):
    path: Path
    time: float
    file: str = ""
    scene: Scene | None = None  # with few enough points for a thumbnail; None if the draft cannot be read
    points: int = 0
    scenes: int = 0


def write_draft(draft: Draft | None, path: Path) -> Path:
    """None removes it."""
    if draft is None:
        remove(path)
    else:
        storage.save(draft.document, path, origin=draft.origin)
    return path


def read_draft(path: Path) -> Draft:
    draft = Draft(*storage.load_with_origin(path))
    document, origin = draft
    file = Path(origin.file)
    if origin.file and digest_of_file(file) != origin.digest:
        if not origin.modified and not document.changed_scenes:
            # the file has the newer work
            with suppress(Problem):
                document = storage.load(file)
                return Draft(document, replace(origin, digest=document.digest))
        return Draft(document, replace(origin, modified=True))
    return draft


def summaries(paths: list[Path]) -> Iterator[DraftSummary | None]:
    """Newest first."""
    times = {}
    for path in paths:
        with suppress(OSError):  # another window has just taken it
            times[path] = path.stat().st_mtime
    for path in sorted(times, key=times.__getitem__, reverse=True):
        yield None
        try:
            document, origin = storage.load_with_origin(path)
        except Problem:
            yield DraftSummary(path, times[path])
            continue
        points = document.scene.points
        few = points.taking(np.arange(0, len(points), len(points) // _PREVIEW_POINTS + 1))
        scene = replace(document.scene, experiment=Experiment(few, document.scene.settings), shelved=None)
        yield DraftSummary(path, times[path], origin.file, scene, len(points), len(document.scenes))
