"""A safety copy of unsaved work, offered back at the next launch however this one ends.

Each piece of work has a file of its own, locked by the window that has it open, so windows never collide.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QTimer

from gui.files.filing import Filing
from gui.files.jobs import keep_unsaved, load_document
from gui.preferences import Preferences
from gui.state.lab import Lab, Notice
from gui.state.session import Saved
from gui.words.language import tr
from gui.work.wire import Request
from model.data.points import Imported
from model.problem import Problem
from model.scenes.document import Document
from model.scenes.scene import Scene

_DELAY = 300  # ms, plus one for each 100 points


class Recovery:
    def __init__(self, lab: Lab, filing: Filing, preferences: Preferences) -> None:
        self._lab, self._filing, self._preferences = lab, filing, preferences
        self._folder = preferences.home / "unsaved"
        self._locks: dict[str, QLockFile] = {}
        self._wanted: dict[str, Document | None] = {}  # what each file should hold, until it does
        self._with_handiwork: set[str] = set()
        self._seen: object = None
        self._timer = QTimer(lab, singleShot=True)
        self._timer.timeout.connect(self._write)
        lab.changed.connect(self._note_change)

    def _path(self, identity: str) -> Path:
        return self._folder / f"{identity}.logit"

    def _lock(self, identity: str) -> QLockFile | None:
        lock = QLockFile(str(self._folder / f"{identity}.lock"))
        lock.setStaleLockTime(0)  # stale only when its process has gone
        return lock if lock.tryLock(0) else None

    def _note_change(self) -> None:
        session = self._lab.session
        document, saved = session.document, session.saved
        if (seen := (document.content, saved)) == self._seen:
            return
        self._seen = seen
        identity = document.identity
        if not session.modified:
            self._with_handiwork.discard(identity)
            if identity in self._locks or identity in self._wanted:
                self._wanted[identity] = None
        elif _handiwork(document.scenes) - _handiwork(saved.content):
            self._with_handiwork.add(identity)
            self._wanted[identity] = document
        elif saved.path is not None and identity not in self._with_handiwork:
            self._wanted[identity] = document
        # Otherwise other data was loaded over the work, and the copy of the work is the one to keep.
        if len(self._locks) > (identity in self._locks):
            for left in self._locks.keys() - session.identities - self._wanted.keys():
                self._locks.pop(left).unlock()  # such as a lesson that was drawn in: the File menu now lists it
        if self._wanted and not self._timer.isActive():
            self._timer.start(_DELAY + len(document.scene.points) // 100)

    def _claim(self, identity: str) -> None:
        if identity not in self._locks:
            with suppress(OSError):  # the write that follows reports it
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if lock := self._lock(identity):
                self._locks[identity] = lock

    def _write(self) -> None:
        for identity, document in self._wanted.items():
            self._claim(identity)
            request = Request(keep_unsaved, (document, self._path(identity)))
            self._filing.errands.send(
                f"keep {identity}", request, lambda _: None, partial(self._written, identity, document)
            )

    def _written(self, identity: str, document: Document | None) -> None:
        if identity in self._wanted and self._wanted[identity] is document:
            del self._wanted[identity]

    def close(self) -> None:
        """Call once the workers have stopped."""
        self._timer.stop()
        for identity, document in self._wanted.items():
            self._claim(identity)
            with suppress(Problem):
                keep_unsaved(document, self._path(identity))
        self._wanted.clear()
        for lock in self._locks.values():
            lock.unlock()

    def _orphans(self) -> dict[Path, float]:
        """Copies that no open window owns, with their times, newest first."""
        found = {}
        for path in self._folder.glob("*.logit"):
            if lock := self._lock(path.stem):
                with suppress(OSError):
                    found[path] = path.stat().st_mtime
                lock.unlock()
        return dict(sorted(found.items(), key=lambda item: -item[1]))

    def entries(self) -> Iterator[tuple[str, Callable[[], object]]]:
        orphans = self._orphans()
        yield from ((_when(time), partial(self.restore, path)) for path, time in orphans.items())
        if orphans:
            yield tr("Discard all of these"), partial(self.discard, *orphans)

    def offer(self) -> None:
        """Each copy is offered at one launch. After that it waits in the File menu."""
        orphans, offered = self._orphans(), self._preferences.text("offered").split()
        marks = {path: f"{path.stem}@{time}" for path, time in orphans.items()}
        self._preferences.store.setValue("offered", " ".join(marks.values()))
        for path, time in reversed(orphans.items()):
            if marks[path] not in offered:
                buttons = (
                    (tr("Restore"), partial(self.restore, path)),
                    (tr("Discard"), partial(self.discard, path)),
                )
                text = tr("You have unsaved work from {time}. It is also under File ▸ Unsaved work.")
                self._lab.notify(path.stem, Notice(text.format(time=_when(time)), buttons))

    def restore(self, path: Path) -> None:
        def take(document: Document) -> None:
            self._claim(path.stem)
            # If another window has taken it meanwhile, this one works on a copy.
            document = replace(document, identity=path.stem) if path.stem in self._locks else document
            self._lab.perform(lambda session: session.open(document, Saved(None, ())))

        self._filing.read(Request(load_document, (path,)), take)

    def discard(self, *paths: Path) -> None:
        for path in paths:
            if lock := self._lock(path.stem):
                with suppress(Problem):
                    keep_unsaved(None, path)
                lock.unlock()


def _handiwork(scenes: tuple[Scene, ...]) -> set[object]:
    """What could not be had again from a menu or a file."""
    sets = [points for scene in scenes for points in (scene.points, scene.shelved) if points]
    pasted = {points for points in sets if isinstance(points.origin, Imported) and not points.origin.name}
    words = {(scene.title, scene.caption, scene.prompt) for scene in scenes if scene.title or scene.caption}
    return {*pasted, *words, *(points for points in sets if points.edited or points.origin is None)}


def _when(time: float) -> str:
    return datetime.fromtimestamp(time).strftime("%Y-%m-%d %H:%M:%S")
