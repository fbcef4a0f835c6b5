"""Keeps a draft of every piece of work that is not in a file, and reopens the last one at the next launch.

A draft is named by its document's identity. A document takes a new identity when it drops work, so the old draft
simply stays. The draft that is on screen is locked, which keeps it out of other windows' lists.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QTimer

from gui.files.task_runner import FileTask, TaskRunner
from gui.preferences import Preferences
from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.state.session import Saved, Standing
from gui.words.language import tr
from gui.words.problems import sentence
from model.problem import Problem
from model.scenes.document import Document
from model.scenes.drafts import Draft, write_draft
from model.scenes.storage import DraftOrigin

_DELAY = 300  # ms, plus one for each 100 points


class Autosave:
    def __init__(self, lab: Lab, preferences: Preferences) -> None:
        self._lab, self._preferences = lab, preferences
        self.tasks = TaskRunner(lab.notices, lab.workers.saving)
        self._folder = preferences.home / "unsaved"
        self._pending: dict[Path, Draft | None] = {}  # what each file should hold, until it does
        self._lock: QLockFile | None = None
        self._latest: Standing | None = None
        self._seen: object = None  # what the drafts were last planned for
        self._tried: object = None  # and last written for
        self._untitled: tuple[Path | None, set[object]] = None, set()  # the last such draft, and the work in it
        self._failing = False
        self._timer = QTimer(lab, singleShot=True)
        self._timer.timeout.connect(self._write_if_changed)
        lab.changed.connect(self._note_change)

    def _path(self, document: Document) -> Path:
        return self._folder / f"{document.identity}.logit"

    def _note_change(self) -> None:
        """An edit only starts the timer. But work that has just left the screen cannot be looked at later."""
        now = self._lab.session.standing
        other_work = self._latest is None or self._latest.document.identity != now.document.identity
        if other_work:
            self._plan()
        self._latest = now
        if other_work:
            self._plan()
        if not self._timer.isActive():
            self._timer.start(_DELAY + len(now.document.scene.points) // 100)

    def _plan(self) -> None:
        """Works out which drafts to write or remove."""
        if (now := self._latest) is None:
            return
        document, path = now.document, self._path(now.document)
        if (seen := (document.identity, document.index, document.state, now.saved)) == self._seen:
            return
        self._seen = seen
        before, work = self._untitled
        if before and before != path and work <= now.own_work:  # such as a pin, which other data takes over
            self._pending[before] = None
        only_own_work = now.unsaved and not (now.saved.path or document.prepared)
        self._untitled = (path, now.own_work) if only_own_work else (None, set())
        if now.unsaved:
            self._pending[path] = _draft(now)
        elif path in self._pending or path.exists():
            self._pending[path] = None
        self._hold(path if now.unsaved else None)

    def _hold(self, path: Path | None) -> None:
        if self._lock is not None and (path is None or Path(self._lock.fileName()).stem != path.stem):
            self._lock.unlock()
            self._lock = None
        if self._lock is None and path is not None:
            self._make_folder()
            lock = _try_lock(path)
            self._lock = lock if lock.isLocked() else None
            self._preferences.store.setValue("last", str(path))

    def _make_folder(self) -> None:
        with suppress(OSError):  # the write that follows reports it
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def _write_if_changed(self) -> None:
        self._plan()
        if self._tried is not self._seen:
            self._tried = self._seen
            self._write()

    def _write(self) -> None:
        for path, draft in self._pending.items():
            call = partial(write_draft, draft, path)
            self.tasks.start(path, FileTask(call, partial(self._written, path, draft), self._failed))

    def _written(self, path: Path, draft: Draft | None, _: Path) -> None:
        if self._failing and draft:
            self._failing = False
            self._lab.notices.dismiss(Autosave)
        if path in self._pending and self._pending[path] is draft:
            del self._pending[path]

    def _failed(self, problem: Problem) -> None:
        if not self._failing:  # once, and not again after every edit
            text = tr("Your unsaved work cannot be kept, so save it yourself. {reason}")
            self._lab.notices.show(Notice(text.format(reason=sentence(problem)), urgent=True), Autosave)
        self._failing = True

    def flush(self) -> Problem | None:
        """For quitting: writes everything now. Returns the reason if some work could not be kept."""
        self._timer.stop()
        self._lab.workers.saving.stop()
        self._make_folder()
        self._plan()
        now = self._lab.session.standing
        last, trouble = self._path(now.document), None
        if now.unsaved:
            self._pending[last] = _draft(now)
        else:  # only worth reopening, so one file serves all such work
            with suppress(Problem):
                write_draft(_draft(now), last := self._folder / "last")
        self._preferences.store.setValue("last", str(last))
        for path, draft in list(self._pending.items()):
            try:
                write_draft(draft, path)
                del self._pending[path]
            except Problem as problem:
                trouble = problem if draft else trouble
        return trouble

    def close(self) -> None:
        self._timer.stop()
        self._hold(None)

    def drafts(self) -> list[Path]:
        """Those that are on screen in no window."""
        self._plan()
        self._write()
        return [path for path in {*self._folder.glob("*.logit"), *self._pending} if _is_free(path)]

    def left_off(self) -> Path | None:
        """The draft of the last window to be used, unless that window is still open."""
        last = Path(self._preferences.text("last"))
        return last if last.is_file() and _is_free(last) else None

    def is_listed(self, path: Path) -> bool:
        return path.suffix == ".logit"

    def restore(self, path: Path, draft: Draft) -> None:
        document, origin = draft
        if self.is_listed(path) and _is_free(path):
            with suppress(OSError):  # there are then two drafts of it, which loses nothing
                path.rename(self._path(document))
        content, file = () if origin.modified else document.content, Path(origin.file) if origin.file else None
        with self._lab.editing() as session:
            (session.start_lesson if origin.lesson else session.open)(document, Saved(content, file, origin.digest))

    def discard(self, path: Path) -> None:
        if _is_free(path):
            self.tasks.start(
                path, FileTask(partial(write_draft, None, path), lambda _: None, self._lab.notices.show_problem)
            )
            self._pending.pop(path, None)


def _draft(now: Standing) -> Draft:
    return Draft(now.document, DraftOrigin(str(now.saved.path or ""), now.saved.digest, now.modified, now.in_lesson))


def _try_lock(draft: Path) -> QLockFile:
    lock = QLockFile(str(draft.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process has gone
    lock.tryLock(0)
    return lock


def _is_free(draft: Path) -> bool:
    """On a full disk no lock can be written, which must not hide the draft."""
    lock = _try_lock(draft)
    taken = lock.error() == QLockFile.LockError.LockFailedError
    lock.unlock()
    return not taken
