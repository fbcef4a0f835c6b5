"""The .logit file: versioned JSON that holds only data. docs/scene-files.md describes it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from model.data.points import MAX_CLASSES, MAX_POINTS, MAX_VALUE, Draw, Imported, Input, Points, Task
from model.data.samples import MAX_COUNT, MAX_NOISE, SAMPLES
from model.disk import DiskCause, digest, digest_of_file, require_plain_file, write_whole
from model.experiment import Experiment
from model.problem import Problem
from model.scenes.document import MAX_SCENES, Document
from model.scenes.scene import MAX_PINS, Scene, View
from model.settings import Settings
from model.views.bounds import drawable
from model.views.plane import plane_axes, positions

FORMAT, VERSION = "logit-lab", 1
MAX_MEGABYTES = 100


class StorageCause(Enum):
    NOT_A_SCENE_FILE = auto()
    NEWER = auto()
    TOO_LARGE = auto()
    BROKEN_SCENE = auto()


@dataclass(frozen=True)
class DraftOrigin:
    """Where the work in a draft came from."""

    file: str = ""
    digest: str = ""  # of that file, when it was last read or written
    modified: bool = True  # the prepared scenes are no longer as they were then
    lesson: bool = False


@dataclass
class _Stamp:
    format: str
    version: int


@dataclass
class _File(_Stamp):
    scenes: list[msgspec.Raw]
    point_sets: list[msgspec.Raw]  # scenes refer to these by position, so that shared points are stored once
    current: int = 0
    explored: list[msgspec.Raw] = field(default_factory=list)  # only in a draft
    draft: DraftOrigin = field(default_factory=DraftOrigin)


@dataclass
class _Scene:
    points: int
    title: str = ""
    caption: str = ""
    prompt: str = ""
    shelved: int | None = None
    settings: Settings = field(default_factory=Settings)
    pins: tuple[Settings, ...] = ()
    view: View = field(default_factory=View)


@dataclass
class _PointSet:
    task: Task
    classes: tuple[str, ...]
    axis_names: tuple[str, str]
    target_name: str
    rows: list[tuple[float, float, int, float]]  # x, y, class, split key
    axis_levels: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    draw: Draw | None = None
    imported: Imported | None = None
    edited: bool = False


def save(document: Document, path: Path, expected: str | None = None, origin: DraftOrigin | None = None) -> str:
    """Returns the digest of what was written. With `expected`, a file that has another digest is left alone."""
    content = encode(document, origin)
    # Never replace a file with one that could not be opened again.
    _check_size(len(content))
    with _blaming(DiskCause.CANNOT_WRITE, path=str(path)):
        decode(content.decode())
    if expected is not None and digest_of_file(path) not in (None, expected, digest(content)):
        raise Problem(DiskCause.CHANGED_ELSEWHERE, name=path.name)
    write_whole(path, content)
    return digest(content)


def load(path: Path) -> Document:
    return load_with_origin(path)[0]


def load_with_origin(path: Path) -> tuple[Document, DraftOrigin]:
    try:
        require_plain_file(path)
        _check_size(path.stat().st_size)
        content = path.read_bytes()
        document, origin = _decode(content.decode("utf-8-sig"))
    except OSError as error:
        raise Problem(DiskCause.CANNOT_READ, path=str(path), reason=error.strerror) from error
    except UnicodeError as error:
        raise Problem(StorageCause.NOT_A_SCENE_FILE, reason=str(error)) from error
    return replace(document, digest=digest(content)), origin


def _check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 10**6:
        raise Problem(StorageCause.TOO_LARGE, limit=MAX_MEGABYTES)


def encode(document: Document, origin: DraftOrigin | None = None) -> bytes:
    """With an origin it is a draft, which also holds the explored scenes."""
    sets: dict[Points, int] = {}

    def number(points: Points) -> int:
        return sets.setdefault(points, len(sets))

    scenes = [
        _Scene(
            number(scene.points),
            scene.title,
            scene.caption,
            scene.prompt,
            None if scene.shelved is None else number(scene.shelved),
            scene.settings,
            scene.pins,
            scene.view if _framed(scene.view) else replace(scene.view, bounds=None),
        )
        for scene in (*document.scenes, *(document.explored if origin and document.prepared else ()))
    ]
    scenes, explored = scenes[: len(document.scenes)], scenes[len(document.scenes) :]
    draft = (
        f'"draft": {json.dumps(vars(origin), ensure_ascii=False)},\n"explored": [\n{_objects(explored)}\n],\n'
        if origin
        else ""
    )
    return (
        f'{{\n"format": "{FORMAT}",\n"version": {VERSION},\n"current": {document.index},\n{draft}'
        f'"scenes": [\n{_objects(scenes)}\n],\n"point_sets": [\n{_objects([*map(_stored, sets)])}\n]\n}}\n'
    ).encode(errors="replace")  # a file's name may hold bytes that are not text


def _framed(view: View) -> bool:
    return view.bounds is None or drawable(view.bounds)


def _plain(value: Any) -> Any:
    """A NumPy number is easily left in a setting, and must not stop the work from being saved."""
    if isinstance(value, np.generic):
        return value.item()
    return {name: item for name, item in vars(value).items() if (name, item) != ("penalty", Settings.penalty)}


def _objects(items: list[Any]) -> str:
    """A line for each field and for each point: indenting every number would be far harder to read."""

    def line(item: Any, name: str) -> str:
        if name == "rows":
            return '    "rows": ' + msgspec.json.encode(item.rows).decode().replace("],[", "],\n      [")
        return f'    "{name}": ' + json.dumps(getattr(item, name), default=_plain, ensure_ascii=False)

    return ",\n".join("  {\n" + ",\n".join(line(item, f.name) for f in fields(item)) + "\n  }" for item in items)


def _stored(points: Points) -> _PointSet:
    rows = list(zip(*positions(points).T.tolist(), points.labels.tolist(), points.split_keys.tolist(), strict=True))
    origin, (across, up) = points.origin, plane_axes(points)
    return _PointSet(
        points.task,
        points.classes,
        (across.name, up.name),
        points.target_name,
        rows,
        (across.levels, up.levels),
        origin if isinstance(origin, Draw) else None,
        origin if isinstance(origin, Imported) else None,
        points.edited,
    )


def decode(text: str) -> Document:
    return _decode(text)[0]


def _decode(text: str) -> tuple[Document, DraftOrigin]:
    with _blaming(StorageCause.NOT_A_SCENE_FILE):
        stamp = msgspec.json.decode(text, type=_Stamp)
        _require(stamp.format == FORMAT and stamp.version >= 1, "format")
    if stamp.version > VERSION:
        raise Problem(StorageCause.NEWER, version=stamp.version, known=VERSION)
    with _blaming(StorageCause.NOT_A_SCENE_FILE):
        file = msgspec.json.decode(text, type=_File)
        _require(0 <= file.current < len(file.scenes) <= MAX_SCENES, "scenes")
        _require(len(file.explored) in (0, len(file.scenes)), "explored")
    sets: dict[int, Points] = {}

    def points(number: int) -> Points:
        _require(0 <= number < len(file.point_sets), "points")
        if number not in sets:
            sets[number] = _points(msgspec.json.decode(file.point_sets[number], type=_PointSet))
        return sets[number]

    scenes = []
    for index, raw in [*enumerate(file.scenes), *enumerate(file.explored)]:
        with _blaming(StorageCause.BROKEN_SCENE, number=index + 1):
            stored = msgspec.json.decode(raw, type=_Scene)
            _check_scene(stored, msgspec.json.decode(raw))
            experiment, *_ = (Experiment(points(stored.points), each) for each in (stored.settings, *stored.pins))
            shelved = None if stored.shelved is None else points(stored.shelved)
            _require(shelved is None or shelved.task != experiment.points.task, "shelved")
        scenes.append(Scene(experiment, stored.pins, stored.view, shelved, stored.title, stored.caption, stored.prompt))
    document = Document.of(scenes[: len(file.scenes)], file.current)
    return replace(document, explored=tuple(scenes[-len(file.scenes) :])), file.draft


def _check_scene(scene: _Scene, as_written: dict[str, Any]) -> None:
    # A misspelt setting must not quietly fall back to its default.
    parts = [(scene, as_written), *zip(scene.pins, as_written.get("pins", ()), strict=True)]
    parts += [(getattr(scene, name), as_written.get(name, {})) for name in ("settings", "view")]
    for part, written in parts:
        for name in written:
            _require(name in vars(part), name)
    view = scene.view
    _require(len(scene.pins) <= MAX_PINS, "pins")
    _require(_framed(view), "bounds")
    numbers = (view.playhead or 0, view.classifier or 0, view.fresh, *(view.landscape or ()))
    _require(all(0 <= number < 2**31 for number in numbers), "view")


def _points(stored: _PointSet) -> Points:
    classes, draw = stored.classes, stored.draw
    _require(2 <= len(set(classes)) == len(classes) <= MAX_CLASSES or stored.task == "regress", "classes")
    _require(len(stored.rows) <= MAX_POINTS, "rows")
    table = np.array(stored.rows, dtype=np.float64).reshape(-1, 4)
    xy, labels, split_keys = table[:, :2].copy(), table[:, 2], table[:, 3].copy()
    labelled = (labels >= 0) & (labels < (len(classes) if stored.task == "classify" else 1))
    _require(bool((np.abs(xy) <= MAX_VALUE).all() and (labelled & (split_keys >= 0) & (split_keys <= 1)).all()), "rows")
    if stored.imported is not None:
        _require(stored.imported.skipped >= 0 and len(stored.imported.explained) <= 2, "imported")
    if draw is not None:
        known = draw.name in SAMPLES and SAMPLES[draw.name].task == stored.task
        _require(known and 0 < draw.count <= MAX_COUNT and 0 <= draw.noise <= MAX_NOISE and draw.seed >= 0, "draw")
    count = 2 if stored.task == "classify" else 1
    points = Points.create(
        stored.task,
        xy[:, :count],
        labels if count == 2 else xy[:, 1],
        classes,
        inputs=[*map(Input, stored.axis_names, stored.axis_levels)][:count],
        target_name=stored.target_name,
        origin=draw or stored.imported,
    )
    return replace(points, split_keys=split_keys, edited=stored.edited)


def _require(condition: bool, name: str) -> None:
    if not condition:
        raise ValueError(f"`{name}`")


@contextmanager
def _blaming(cause: Enum, **details: object) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise Problem(cause, reason=problem, **details) from problem
    except (msgspec.MsgspecError, ValueError, OverflowError, RecursionError) as error:
        raise Problem(cause, reason=str(error), **details) from error
