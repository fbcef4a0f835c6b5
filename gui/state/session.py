"""The document being worked on, its file, and its history. Undo is the previous document."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from model.challenges.attempts import GoalCause
from model.challenges.goal import Attempt
from model.data.points import Imported, Points
from model.problem import Problem
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.step import changes

_MAX_STEPS = 1000
_MAX_NUMBERS_KEPT = 20_000_000  # in earlier forms of the points, of which large data therefore gets fewer


class _UndoStep(NamedTuple):
    document: Document
    view_fields: tuple[str, ...] | None  # those that go back with it; None if scenes came or went


@dataclass
class _History:
    document: Document
    undo: list[_UndoStep] = field(default_factory=list)
    redo: list[_UndoStep] = field(default_factory=list)


class Saved(NamedTuple):
    """What a document held when it was opened or last saved, and where Save writes it."""

    content: tuple[Scene, ...]
    path: Path | None = None
    digest: str = ""  # of that file's bytes, to notice a change made elsewhere


def as_saved(scenes: tuple[Scene, ...]) -> tuple[Scene, ...]:
    return tuple(scene.shown for scene in scenes)


class OpenDocument(NamedTuple):
    """A document at one moment, beside what its file held then."""

    document: Document
    saved: Saved
    in_lesson: bool

    @property
    def _work(self) -> Document:
        """Answers to our own lessons and challenges are not work to keep, unless they have been saved."""
        return self.document.without_attempts() if self.in_lesson and self.saved.path is None else self.document

    @property
    def modified(self) -> bool:
        return as_saved(self._work.content) != as_saved(self.saved.content)

    @property
    def own_work(self) -> set[object]:
        """The user's points, words, pins and typed θ that are not in the file."""
        return _own_work(self._work.state) - _own_work(self.saved.content)

    @property
    def unsaved(self) -> bool:
        """Whether it holds work that neither a file nor a menu could bring back."""
        if self.own_work or (self.saved.path is not None and self.document.changed_scenes):
            return True
        return self.modified and (self.saved.path is not None or self.document.prepared)


class Session:
    def __init__(self, document: Document, path: Path | None = None) -> None:
        self._history = _History(document)
        self._before_lesson: _History | None = None
        self._gesture: object = None
        self.bound_by_goals = False  # a student can change only what a goal unlocks
        self._saved = {document.identity: Saved(document.content, path, document.digest)}

    @property
    def document(self) -> Document:
        return self._history.document

    @property
    def scene(self) -> Scene:
        return self.document.scene

    @property
    def saved(self) -> Saved:
        return self._saved[self.document.identity]

    @property
    def current(self) -> OpenDocument:
        return OpenDocument(self.document, self.saved, self.in_lesson)

    @property
    def open_documents(self) -> tuple[OpenDocument, ...]:
        """All that is open: any work that waits behind a lesson, and then what is on screen."""
        if self._before_lesson is None:
            return (self.current,)
        waiting = self._before_lesson.document
        return OpenDocument(waiting, self._saved[waiting.identity], False), self.current

    @property
    def modified(self) -> bool:
        return self.current.modified

    @property
    def in_lesson(self) -> bool:
        return self._before_lesson is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._history.undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.redo)

    def edit(self, document: Document, gesture: object = None) -> None:
        """The edits of one gesture, such as a drag, are undone together."""
        old = self.document
        if document.state == old.state:
            self._history.document = document
            return
        if self.bound_by_goals and _breaks_goal(old, document):
            raise Problem(GoalCause.LOCKED)
        if _drops_work(old, document):
            document = self._renewed(document)
        self._record(document, gesture)

    def hand_in(self, attempt: Attempt) -> None:
        """Undo takes back what an attempt changes in the picture, but never the attempt."""
        document = self.document.with_attempt(attempt)
        if document.scene.experiment != self.scene.experiment:
            self.edit(document)
        else:
            self._history.redo.clear()
            self._history.document = document

    def load(self, points: Points, gesture: object = None) -> None:
        """Other data is other work. A prepared scene only explores it."""
        document = self.document.with_scene(self.scene.loaded_with(points))
        if document.prepared:
            self.edit(document, gesture)
        else:
            self._record(self._renewed(document), gesture)

    def _renewed(self, document: Document) -> Document:
        """As a new piece of work, so that the old one keeps its draft. Without scenes, it keeps its file too."""
        document = document.renewed()
        self._saved[document.identity] = self.saved if self.document.prepared else Saved(())
        return document

    def open(self, document: Document, saved: Saved) -> None:
        self.leave_lesson()
        self._remember(document, saved)
        self._record(document)

    def forget_history(self) -> None:
        self._history.undo.clear()

    def look(self, change: Callable[[Scene], Scene]) -> None:
        """A change to the view alone, which is not undone."""
        self._history.document = self.document.with_scene(change(self.scene))

    def set_view(self, **changes: Any) -> None:
        self.look(lambda scene: scene.with_view(**changes))

    def go_to(self, index: int) -> None:
        self._history.document = self.document.at(index)
        self._gesture = None

    def take_back(self, gesture: object) -> None:
        """Undoes the last edit, if that was this gesture's."""
        if gesture is self._gesture:
            self.undo()

    def undo(self) -> None:
        later = self.document
        self._travel(self._history.undo, self._history.redo)
        self._history.document = self.document.with_attempts_of(later)

    def redo(self) -> None:
        self._travel(self._history.redo, self._history.undo)

    def digest_for(self, document: Document, path: Path) -> str | None:
        """What `path` should still hold, if it is this document's file."""
        saved = self._saved.get(document.identity)
        return saved.digest if saved and saved.path == path else None

    def mark_saved(self, document: Document, path: Path, digest: str) -> None:
        before = self._saved.get(document.identity)
        saved = Saved(as_saved(document.content), path, digest)
        self._saved |= {identity: saved for identity, old in self._saved.items() if old is before and old.path == path}
        self._saved[document.identity] = saved

    def start_lesson(self, document: Document, saved: Saved | None = None) -> None:
        self._remember(document, saved or Saved(document.content))
        self._before_lesson = self._before_lesson or self._history
        self._history = _History(document)
        self._gesture = None

    def leave_lesson(self) -> None:
        self._history = self._before_lesson or self._history
        self._before_lesson = None
        self._gesture = None

    def _remember(self, document: Document, saved: Saved) -> None:
        """Also forgets the files of all that neither undo nor leaving a lesson can bring back."""
        reachable = {
            each.identity
            for history in filter(None, (self._history, self._before_lesson))
            for each in (history.document, *(step.document for step in history.undo + history.redo))
        }
        self._saved = {identity: self._saved[identity] for identity in reachable} | {document.identity: saved}

    def _record(self, document: Document, gesture: object = None) -> None:
        history = self._history
        old = self.document
        if gesture is None or gesture is not self._gesture:
            history.undo.append(_UndoStep(old, _view_changes(old, document)))
            del history.undo[: -_steps_to_keep(history.undo, document.scene.points)]
        history.redo.clear()
        history.document = document
        self._gesture = gesture

    def _travel(self, source: list[_UndoStep], target: list[_UndoStep]) -> None:
        if not source:
            return
        (document, fields) = source.pop()
        now = self.document
        target.append(_UndoStep(now if fields is None else now.at(document.index), fields))
        if fields is not None:
            back = {name: getattr(document.scene.view, name) for name in fields}
            seen = now.explored[document.index]
            # Like the view, the step that has been reached is not undone.
            scene = (
                document.scene.at_step(seen.step) if len(seen.steps) == len(document.scene.steps) else document.scene
            )
            view = seen.at_step(scene.step).with_view(playhead=None).with_view(**back).view
            document = document.with_scene(replace(scene, view=replace(view, marks=scene.view.marks)))
        self._history.document = document
        self._gesture = None


def _steps_to_keep(undo: list[_UndoStep], now: Points) -> int:
    """The newest ones. Steps that share their points cost nothing, and the last change to the points is always kept."""
    kept = {now}
    numbers = 0
    for count, step in enumerate(reversed(undo)):
        if (points := step.document.scene.points) not in kept:
            if numbers >= _MAX_NUMBERS_KEPT:
                return count
            kept.add(points)
            numbers += points.x.size + 3 * len(points)
    return _MAX_STEPS


def _view_changes(old: Document, new: Document) -> tuple[str, ...] | None:
    if (old.identity, old.index, len(old.scenes)) != (new.identity, new.index, len(new.scenes)):
        return None
    if old.scene.points.inputs != new.scene.points.inputs:
        return tuple(vars(old.scene.view))  # a case or a slice that is set later would not fit the old inputs
    return tuple(changes(old.scene.view, new.scene.view))


def _own_points(scenes: Iterable[Scene]) -> set[Points]:
    """Those that were placed, changed or pasted."""
    sets = (points for scene in scenes for points in (scene.points, scene.shelved) if points)
    return {
        points for points in sets if points.edited or (isinstance(points.origin, Imported) and not points.origin.name)
    }


def _own_work(scenes: tuple[Scene, ...]) -> set[object]:
    parts = [part for scene in scenes for part in (*scene.words, *scene.pins, scene.settings.typed)]
    parts += [part for scene in scenes for part in (scene.goal, *scene.attempts)]
    for step in (step for scene in scenes for step in scene.steps):
        parts += [*(step.pins or ()), dict(step.settings).get("typed")]
    return {*_own_points(scenes), *filter(None, parts)}


def _tables(document: Document) -> set[str]:
    return {scene.points.origin.name for scene in document.scenes if isinstance(scene.points.origin, Imported)}


def _breaks_goal(old: Document, new: Document) -> bool:
    goal = new.scene.goal
    if goal is None or not goal.unlocked or old.scene.experiment == new.scene.experiment:
        return False
    if goal.once and new.scene.step:  # a lesson is then free to explore, but one look at the test points stays one
        return bool(goal.kind)
    return not new.within_goal


def _drops_work(old: Document, new: Document) -> bool:
    """Whether a scene has gone, or points have, with no edited form of them in their place."""
    if not old.prepared and old.scene.points.task != new.scene.points.task:
        return True  # or Save would write over the only file that holds the other task's points
    before = _own_points(old.state)
    after = _own_points(new.state)
    replaced = any(all(added.origin is not gone.origin for added in after - before) for gone in before - after)
    cleared = bool(old.scene.points) and not new.scene.points and old.scene.points.task == new.scene.points.task
    # Keeping a scene that shows other data takes its table, with the choice of columns, out of the document.
    kept_over = bool(old.replaced_tables) and _tables(old) - _tables(new)
    return bool(replaced or cleared or kept_over) or len(new.scenes) < len(old.scenes) or old.prepared > new.prepared
