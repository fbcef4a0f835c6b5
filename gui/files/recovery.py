"""A safety copy of unsaved work, offered back at the next launch however this one ends.

Each piece of work has a file of its own, locked by the window that has it open, so windows never collide.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from secrets import token_hex

from PySide6.QtCore import QLockFile, QTimer

from gui.files.filing import Filing
from gui.files.jobs import keep_unsaved, load_document
from gui.preferences import Preferences
from gui.state.lab import Lab, Notice
from gui.state.session import Saved
from gui.words.language import tr
from gui.work.wire import Request
from model.data.points import Imported, Points
from model.problem import Problem
from model.scenes.document import Document
from model.scenes.scene import Scene

_DELAY = 300  # ms, plus one for each 100 points
_MOST_OFFERED = 3


@dataclass
class _Copy:
    identity: str  # of the document
    work: set[object]
    set_aside: bool = False  # other data was loaded over it, so it must not be overwritten

    @property
    def points(self) -> set[object]:
        return {each for each in self.work if isinstance(each, Points)}


class Recovery:
    def __init__(self, lab: Lab, filing: Filing, preferences: Preferences) -> None:
        self._lab, self._filing, self._preferences = lab, filing, preferences
        self._folder = preferences.home / "unsaved"
        self._locks: dict[str, QLockFile] = {}
        self._wanted: dict[str, Document | None] = {}  # what each file should hold, until it does
        self._copies: dict[str, _Copy] = {}  # by the name of the file, the newest last
        self._seen: object = None
        self._timer = QTimer(lab, singleShot=True)
        self._timer.timeout.connect(self._write)
        lab.changed.connect(self._note_change)

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.logit"

    def _lock(self, name: str) -> QLockFile | None:
        lock = QLockFile(str(self._folder / f"{name}.lock"))
        lock.setStaleLockTime(0)  # stale only when its process has gone
        return lock if lock.tryLock(0) else None

    def _note_change(self) -> None:
        session = self._lab.session
        document, saved = session.document, session.saved
        if (seen := (document.content, saved)) == self._seen:
            return
        self._seen = seen
        own = {name: copy for name, copy in self._copies.items() if copy.identity == document.identity}
        if not session.modified:
            for name in [name for name, copy in own.items() if not copy.set_aside]:
                del self._copies[name]
                self._wanted[name] = None
        elif (work := _handiwork(document.scenes) - _handiwork(saved.content)) or saved.path is not None:
            name = self._name_for(document, own, work)
            self._copies.pop(name, None)
            self._copies[name], self._wanted[name] = _Copy(document.identity, work), document
        elif own and document.scene.points:
            self._set_aside(own)
        self._release()
        if self._wanted and not self._timer.isActive():
            self._timer.start(_DELAY + len(document.scene.points) // 100)

    def _name_for(self, document: Document, own: dict[str, _Copy], work: set[object]) -> str:
        """The copy that this state continues. Points that were loaded over keep a copy of their own."""
        if whole := [name for name, copy in own.items() if copy.points and copy.points <= work]:
            return max(whole, key=lambda name: len(own[name].points))
        points = document.scene.points
        if points and not points.edited:
            self._set_aside(own)
        return next((name for name in reversed(own) if not own[name].set_aside), "") or token_hex(16)

    def _set_aside(self, own: dict[str, _Copy]) -> None:
        for copy in own.values():
            copy.set_aside = bool(copy.points)

    def _release(self) -> None:
        """Lets go of what this window can no longer return to, such as a lesson that was drawn in and left."""
        current = self._lab.session.document.identity
        if all(name in self._copies and self._copies[name].identity == current for name in self._locks):
            return
        reachable = self._lab.session.identities
        for name in self._locks.keys() - self._wanted.keys():
            if name not in self._copies or self._copies[name].identity not in reachable:
                self._locks.pop(name).unlock()
                if self._copies.pop(name, None):
                    self._lab.notify("news", Notice(tr("Your earlier changes are kept under File ▸ Unsaved work.")))

    def _claim(self, name: str) -> None:
        if name not in self._locks:
            with suppress(OSError):  # the write that follows reports it
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if lock := self._lock(name):
                self._locks[name] = lock

    def _write(self) -> None:
        for name, document in self._wanted.items():
            self._claim(name)
            request = Request(keep_unsaved, (document, self._path(name)))
            self._filing.errands.send(f"keep {name}", request, lambda _: None, partial(self._written, name, document))

    def _written(self, name: str, document: Document | None) -> None:
        if name in self._wanted and self._wanted[name] is document:
            del self._wanted[name]
            self._release()

    def close(self) -> None:
        """Call once the workers have stopped."""
        self._timer.stop()
        for name, document in self._wanted.items():
            self._claim(name)
            with suppress(Problem):
                keep_unsaved(document, self._path(name))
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
            question = Notice(
                tr("Discard this unsaved work for good?"), ((tr("Discard"), partial(self.discard, *orphans)),)
            )
            yield tr("Discard all of these"), partial(self._lab.notify, "news", question)

    def offer(self) -> None:
        """Each copy is offered at one launch. After that it waits in the File menu."""
        orphans, offered = self._orphans(), self._preferences.text("offered").split()
        marks = {path: f"{path.stem}@{time}" for path, time in orphans.items()}
        self._preferences.store.setValue("offered", " ".join(marks.values()))
        for path, time in reversed(list(orphans.items())[:_MOST_OFFERED]):
            if marks[path] not in offered:
                buttons = ((tr("Restore"), partial(self.restore, path)),)
                text = tr("You have unsaved work from {time}. It is also under File ▸ Unsaved work.")
                self._lab.notify(path.stem, Notice(text.format(time=_when(time)), buttons))

    def restore(self, path: Path) -> None:
        def take(document: Document) -> None:
            self._claim(path.stem)
            # If another window has taken it meanwhile, this one works on a copy.
            if path.stem in self._locks:
                self._copies[path.stem] = _Copy(document.identity, _handiwork(document.scenes))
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
