"""The .logit file: versioned JSON that holds only data. docs/scene-files.md describes it."""

import json
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, is_dataclass, replace
from enum import Enum, auto
from functools import cache
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from model.challenges.goal import Attempt, Choice, Condition, Goal, Reply
from model.data.points import Points
from model.disk import DiskCause, digest, read_whole, write_whole
from model.experiment import Experiment
from model.problem import Problem
from model.scenes import migrations
from model.scenes.document import MAX_SCENES, Document
from model.scenes.migrations import Written
from model.scenes.point_sets import PointSet, require, restored, stored, written_rows
from model.scenes.scene import MAX_STEPS, Scene
from model.scenes.step import Step
from model.scenes.validity import check_goal, check_steps, valid_bounds
from model.scenes.view import Mark, Part, View
from model.settings import Settings

FORMAT = "logit-lab"
VERSION = 4
MAX_MEGABYTES = 100
# The window lays out and compares all that a scene holds, so these bound the time for which a file can hold it up.
MAX_CHARACTERS = 200_000  # in a scene's words, or in the names of a point set
MAX_ENTRIES = 2_000  # in a list, other than rows
MAX_VALUES = 5_000_000  # in a scene
_SAVED_AS_THEY_ARE = ("title", "caption", "prompt", "answer", "formulas", "pins", "view", "goal", "attempts")


class StorageCause(Enum):
    NOT_A_SCENE_FILE = auto()
    NEWER = auto()
    TOO_LARGE = auto()
    BROKEN_SCENE = auto()
    TOO_LONG = auto()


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
class _Step:
    """A step as it is saved. Its settings and its view hold only the fields that change."""

    says: str = ""
    show: tuple[Part, ...] = ()
    hide: tuple[Part, ...] = ()
    settings: Settings = field(default_factory=Settings)
    view: View = field(default_factory=View)
    pins: tuple[Settings, ...] | None = None


@dataclass
class _Scene:
    points: int
    title: str = ""
    caption: str = ""
    prompt: str = ""
    answer: str = ""
    formulas: tuple[str, ...] = ()
    steps: tuple[Written, ...] = ()
    undo: tuple[Written, ...] = ()  # only in a draft
    shelved: int | None = None
    test: int | None = None
    settings: Settings = field(default_factory=Settings)
    pins: tuple[Settings, ...] = ()
    view: View = field(default_factory=View)
    goal: Goal | None = None
    attempts: tuple[Attempt, ...] = ()


def save(document: Document, path: Path, expected: str | None = None, origin: DraftOrigin | None = None) -> str:
    """Returns the digest of what was written. With `expected`, a file that has another digest is left alone."""
    content = encode(document, origin)
    # Never replace a file with one that could not be opened again.
    with _blaming(DiskCause.CANNOT_WRITE, path=str(path)):
        decode(content)
    if expected is not None and path.is_file() and digest(read(path)) not in (expected, digest(content)):
        raise Problem(DiskCause.CHANGED_ELSEWHERE, name=path.name)
    write_whole(path, content)
    return digest(content)


def load(path: Path) -> Document:
    return load_with_origin(path)[0]


def load_with_origin(path: Path) -> tuple[Document, DraftOrigin]:
    content = read(path)
    _check_size(len(content))
    document, origin = _decode(content.removeprefix(BOM_UTF8))
    return replace(document, digest=digest(content)), origin


def read(path: Path) -> bytes:
    """Reads a file, and stops as soon as it is too large to be one of ours."""
    return read_whole(path, int(MAX_MEGABYTES * 10**6) + 1)


def _check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 10**6:
        raise Problem(StorageCause.TOO_LARGE, limit=MAX_MEGABYTES)


def encode(document: Document, origin: DraftOrigin | None = None) -> bytes:
    """Writes the prepared scenes, with only the points that they show. With an origin it is a draft, which has all."""
    sets: dict[Points, int] = {}
    shown = {scene.points for scene in document.scenes}
    every = [scene if scene.shelved in shown else scene.shown for scene in document.scenes]
    if origin:
        every = [*document.scenes, *document.explored * document.prepared]

    def number(points: Points) -> int:
        return sets.setdefault(points, len(sets))

    scenes = [
        _Scene(
            points=number(scene.points),
            shelved=None if scene.shelved is None else number(scene.shelved),
            test=None if scene.experiment.test is None else number(scene.experiment.test),
            settings=scene.settings,
            steps=tuple(map(_written_step, scene.steps)),
            undo=tuple(map(_written_step, scene.undo)),
            **{name: getattr(scene, name) for name in _SAVED_AS_THEY_ARE},
        )
        for scene in (each if valid_bounds(each.view.bounds) else each.with_view(bounds=None) for each in every)
    ]
    count = len(document.scenes)
    head: list[str | bytes] = [f'{{\n"format": "{FORMAT}",\n"version": {VERSION},\n"current": {document.index},\n']
    if origin:
        head += [f'"draft": {json.dumps(vars(origin), ensure_ascii=False)},\n']
        head += [*_objects("explored", scenes[count:]), ",\n"]
    return _joined(chain(head, _objects("scenes", scenes[:count]), [",\n"], _objects("point_sets", sets), ["\n}\n"]))


def _written_step(step: Step) -> Written:
    view = {name: None if name == "bounds" and not valid_bounds(value) else value for name, value in step.view}
    whole = vars(step) | {"settings": dict(step.settings), "view": view}
    return {name: value for name, value in whole.items() if value or (name == "pins" and value is not None)}


def _read_step(written: Written) -> Step:
    step = msgspec.convert(written, _Step)
    _check_keys(step, written)
    settings = {name: getattr(step.settings, name) for name in written.get("settings", {})}
    view = {name: getattr(step.view, name) for name in written.get("view", {})}
    require("hidden" not in view, "hidden")
    require(not view.keys() >= {"large", "beside"} or view["large"] != view["beside"], "beside")
    require(len({*step.show, *step.hide}) == len(step.show + step.hide), "show")
    return Step.of(settings, view, says=step.says, show=step.show, hide=step.hide, pins=step.pins)


def _plain(value: Any) -> Any:
    """Gives JSON a value that it can write. A NumPy number in a setting must not stop the work from being saved."""
    return value.item() if isinstance(value, np.generic) else vars(value)


def _objects(key: str, items: Iterable[_Scene | Points]) -> Iterator[str | bytes]:
    """A line for each field and for each point: indenting every number would be far harder to read."""
    yield f'"{key}": [\n'
    for index, item in enumerate(items):
        yield ",\n  {\n" if index else "  {\n"
        for place, (name, value) in enumerate(vars(stored(item) if isinstance(item, Points) else item).items()):
            yield ",\n" * (place > 0) + f'    "{name}": '
            if isinstance(item, Points) and name == "rows":
                yield from written_rows(item)
            else:
                yield json.dumps(value, default=_plain, ensure_ascii=False)
        yield "\n  }"
    yield "\n]"


def _joined(pieces: Iterable[str | bytes]) -> bytes:
    """Gives up as soon as they are too large to be opened again."""
    content = BytesIO()
    for piece in pieces:
        # A file's name may hold bytes that are not text.
        content.write(piece.encode(errors="replace") if isinstance(piece, str) else piece)
        _check_size(content.tell())
    return content.getvalue()


def decode(text: str | bytes) -> Document:
    return _decode(text)[0]


def _decode(text: str | bytes) -> tuple[Document, DraftOrigin]:
    with _blaming(StorageCause.NOT_A_SCENE_FILE):
        stamp = msgspec.json.decode(text, type=_Stamp)
        require(stamp.format == FORMAT and stamp.version >= 1, "format")
    if stamp.version > VERSION:
        raise Problem(StorageCause.NEWER, version=stamp.version, known=VERSION)
    with _blaming(StorageCause.NOT_A_SCENE_FILE):
        file = msgspec.json.decode(text, type=_File)
        require(0 <= file.current < len(file.scenes) <= MAX_SCENES, "scenes")
        require(len(file.explored) in (0, len(file.scenes)), "explored")

    @cache
    def points(number: int) -> Points:
        require(0 <= number < len(file.point_sets), "points")
        return _read_points(file.point_sets[number], file.version)

    def scenes(raws: list[msgspec.Raw], explored: bool) -> Iterator[Scene]:
        for number, raw in enumerate(raws, 1):
            with _blaming(StorageCause.BROKEN_SCENE, number=number):
                yield _read_scene(raw, points, file.version, explored)

    document = Document.of([scene.unrevealed() for scene in scenes(file.scenes, explored=False)], file.current)
    return replace(document, explored=tuple(scenes(file.explored, explored=True)) or document.scenes), file.draft


def _read_points(raw: msgspec.Raw, version: int) -> Points:
    saved = migrations.point_set_from_version1(raw) if version == 1 else msgspec.json.decode(raw, type=PointSet)
    points = restored(saved)
    _check_lengths(replace(saved, rows=[], gaps=None))  # these two have limits of their own
    return points


def _read_scene(raw: msgspec.Raw, points: Callable[[int], Points], version: int, explored: bool) -> Scene:
    written = msgspec.json.decode(raw, type=Written)
    own = points(msgspec.convert(written.get("points"), int))
    written = migrations.scene_from_version1(written, own.inputs) if version == 1 else written
    written = migrations.scene_from_version2(written) if version <= 2 else written
    reveals = written.pop("reveals", ()) if version <= 3 else ()
    saved = msgspec.convert(written, _Scene)
    _check_keys(saved, written)
    _check_lengths(saved)
    require(len(saved.undo) <= len(saved.steps) <= MAX_STEPS, "steps")
    scene = Scene(
        Experiment(own, saved.settings, None if saved.test is None else points(saved.test)),
        shelved=None if saved.shelved is None else points(saved.shelved),
        steps=tuple(map(_read_step, saved.steps)),
        undo=tuple(map(_read_step, saved.undo)),
        **{name: getattr(saved, name) for name in _SAVED_AS_THEY_ARE},
    )
    check_goal(scene)
    if version <= 3:
        scene = migrations.steps_from_version3(scene, msgspec.convert(reveals, tuple[Part, ...]), explored)
    check_steps(scene)
    return scene


def _check_keys(part: Any, written: Any) -> None:
    """Refuses unknown keys, so that a misspelt setting does not quietly fall back to its default."""
    if isinstance(part, _Scene | _Step | Settings | View | Mark | Goal | Choice | Condition | Reply | Attempt):
        for name in written:
            require(name in vars(part), name)
            _check_keys(getattr(part, name), written[name])
    elif isinstance(part, tuple) and part and is_dataclass(part[0]):
        for each in zip(part, written, strict=True):
            _check_keys(*each)


def _check_lengths(whole: _Scene | PointSet) -> None:
    """Goes through every field, so that a new one has limits too."""
    characters = values = 0
    parts: list[tuple[str, Any]] = [("", whole)]
    while parts:
        name, part = parts.pop()
        entries = 0
        if isinstance(part, str):
            characters += len(part) + 1
        elif is_dataclass(part):
            parts += vars(part).items()
        elif isinstance(part, dict):
            parts += part.items()
        elif name == "rows":
            values += len(part) + sum(map(len, part))
        elif isinstance(part, tuple | list):
            entries = len(part)
            values += entries
            parts += [(name, each) for each in part if not isinstance(each, int | float)]
        if characters > MAX_CHARACTERS or entries > MAX_ENTRIES or values > MAX_VALUES:
            raise Problem(StorageCause.TOO_LONG, name=name)


@contextmanager
def _blaming(cause: Enum, **details: object) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise Problem(cause, reason=problem, **details) from problem
    except (msgspec.MsgspecError, ValueError, OverflowError, RecursionError) as error:
        raise Problem(cause, reason=str(error), **details) from error
