"""The document being worked on, and its history. Undo is the previous document."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from model.scenes.document import Document
from model.scenes.scene import Scene

_MAX_STEPS = 1000
_MAX_POINTS_KEPT = 10_000_000  # over all the steps, of which large data therefore gets fewer


class _Step(NamedTuple):
    document: Document
    looks: tuple[str, ...] | None  # the view's fields that go back with it; None if scenes came or went


@dataclass
class _Work:
    document: Document
    undo: list[_Step] = field(default_factory=list)
    redo: list[_Step] = field(default_factory=list)


class Saved(NamedTuple):
    path: Path | None
    content: tuple[Scene, ...]


class Session:
    def __init__(self, document: Document, path: Path | None = None) -> None:
        self._work = _Work(document)
        self._aside: _Work | None = None  # the user's own work, while a lesson is open
        self._gesture: object = None
        self._saved = {document.identity: Saved(path, document.content)}

    @property
    def document(self) -> Document:
        return self._work.document

    @property
    def scene(self) -> Scene:
        return self.document.scene

    @property
    def saved(self) -> Saved:
        return self._saved[self.document.identity]

    @property
    def modified(self) -> bool:
        return self.document.content != self.saved.content

    @property
    def in_lesson(self) -> bool:
        return self._aside is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._work.undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._work.redo)

    @property
    def identities(self) -> set[str]:
        """Of every piece of work that undo, redo or leaving a lesson could bring back."""
        works = filter(None, (self._work, self._aside))
        return {
            each.identity
            for work in works
            for each in (work.document, *(step.document for step in work.undo + work.redo))
        }

    def edit(self, document: Document, gesture: object = None) -> None:
        """The edits of one gesture, such as a drag, are undone together."""
        work, old = self._work, self.document
        if document.identity == old.identity and document.content == old.content:
            work.document = document
            return
        if gesture is None or gesture is not self._gesture:
            work.undo.append(_Step(old, _looks_changed(old, document)))
            del work.undo[: -min(_MAX_STEPS, _MAX_POINTS_KEPT // (len(old.scene.points) + 1))]
        work.redo.clear()
        work.document, self._gesture = document, gesture

    def look(self, **changes: Any) -> None:
        self._work.document = self.document.with_scene(self.scene.looking(**changes))

    def go_to(self, index: int) -> None:
        self._work.document, self._gesture = self.document.at(index), None

    def undo(self) -> None:
        self._travel(self._work.undo, self._work.redo)

    def redo(self) -> None:
        self._travel(self._work.redo, self._work.undo)

    def open(self, document: Document, saved: Saved) -> None:
        self.leave_lesson()
        self._take_up(document, saved)
        self.edit(document)

    def mark_saved(self, document: Document, path: Path) -> None:
        self._saved[document.identity] = Saved(path, document.content)

    def start_lesson(self, document: Document) -> None:
        self._take_up(document, Saved(None, document.content))
        self._aside, self._work, self._gesture = self._aside or self._work, _Work(document), None

    def leave_lesson(self) -> None:
        self._work, self._aside, self._gesture = self._aside or self._work, None, None

    def _take_up(self, document: Document, saved: Saved) -> None:
        self._saved = {identity: self._saved[identity] for identity in self.identities} | {document.identity: saved}

    def _travel(self, source: list[_Step], trail: list[_Step]) -> None:
        if not source:
            return
        (document, looks), now = source.pop(), self.document
        trail.append(_Step(now if looks is None else now.at(document.index), looks))
        if looks is not None:
            back = {name: getattr(document.scene.view, name) for name in looks}
            view = now.scenes[document.index].looking(playhead=None).looking(**back).view
            document = document.with_scene(replace(document.scene, view=view))
        self._work.document, self._gesture = document, None


def _looks_changed(old: Document, new: Document) -> tuple[str, ...] | None:
    if (old.identity, old.index, len(old.scenes)) != (new.identity, new.index, len(new.scenes)):
        return None
    return tuple(name for name, value in vars(old.scene.view).items() if value != getattr(new.scene.view, name))
