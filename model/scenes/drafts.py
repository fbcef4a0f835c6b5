"""A draft is a .logit file that also holds the explored scenes, and says where its work came from."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from model.data.points import Imported
from model.disk import digest, remove
from model.experiment import Experiment
from model.problem import Problem
from model.scenes import storage
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.storage import DraftOrigin

UNSAVED = ".logit"  # the ending of a draft that holds work which nothing else could bring back
COPY = ".last"  # and of one that only says where the user left off
_PREVIEW_POINTS = 200
_PATIENCE = 1.0  # seconds for which a draft waits for its file, which may be on a slow disk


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
    tables: tuple[str, ...] = ()  # the names of all that it holds, on screen or not


def write_drafts(drafts: Mapping[Path, Draft | None]) -> dict[Path, Problem]:
    """Writes each draft, then removes those that are None. Returns what went wrong, by path."""
    problems = {}
    for path, draft in sorted(drafts.items(), key=lambda pair: pair[1] is None):
        try:
            if draft is None:
                remove(path)
            else:
                storage.save(draft.document, path, origin=draft.origin)
        except Problem as problem:
            problems[path] = problem
    return problems


def read_draft(path: Path) -> Draft:
    """Reads a draft, or the file that it came from if only that has changed since."""
    document, origin = storage.load_with_origin(path)
    if origin.file and (found := _digest_at_hand(Path(origin.file))) != origin.digest:
        if found and path.suffix != UNSAVED:
            with suppress(Problem):
                document = storage.load(Path(origin.file))
                return Draft(document, replace(origin, digest=document.digest))
        origin = replace(origin, modified=True)
    return Draft(document, origin)


def _digest_at_hand(file: Path) -> str | None:
    """Gives None if the file is gone or slow, since a launch must not wait for it."""
    digests = []

    def read() -> None:
        with suppress(Problem, ValueError):
            digests.append(digest(storage.read(file)))

    thread = Thread(target=read, daemon=True)
    thread.start()
    thread.join(_PATIENCE)
    return next(iter(digests), None)


def newest_first(paths: list[Path]) -> dict[Path, float]:
    """Gives the time at which each was written."""
    times = {}
    for path in paths:
        with suppress(OSError):  # another window has just taken it
            times[path] = path.stat().st_mtime
    return dict(sorted(times.items(), key=lambda pair: -pair[1]))


def summaries(paths: list[Path]) -> Iterator[DraftSummary | None]:
    for path, time in newest_first(paths).items():
        yield None
        try:
            document, origin = storage.load_with_origin(path)
        except Problem:
            yield DraftSummary(path, time)
            continue
        points = document.scene.points
        preview = Experiment(points.thinned(_PREVIEW_POINTS), document.scene.settings)
        scene = replace(document.scene.shown, experiment=preview)
        yield DraftSummary(path, time, origin.file, scene, len(points), len(document.scenes), _tables(document))


def _tables(document: Document) -> tuple[str, ...]:
    scenes = (*document.scenes, *document.explored)
    sets = (points for scene in scenes for points in (scene.points, scene.shelved, scene.experiment.test) if points)
    return tuple(dict.fromkeys(points.origin.name for points in sets if isinstance(points.origin, Imported)))
