"""Keeps a draft of all that is open in the window. When work leaves the screen, its draft stays only if it is unsaved.

A draft is named by its document's identity. A document takes a new identity when it drops work, so the old draft
simply stays. The drafts that are open are locked, so that no other window opens or discards them.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QTimer
from PySide6.QtGui import QGuiApplication

from gui.files.task_runner import FileTask, TaskRunner
from gui.preferences import Preferences
from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.state.session import OpenDocument, Saved, as_saved
from gui.words.language import tr
from gui.words.problems import sentence
from model.problem import Problem
from model.scenes.drafts import COPY, UNSAVED, Draft, write_drafts
from model.scenes.storage import DraftOrigin

_FIRST_DELAY = 1000  # ms, which leave the processor to the first fit
_DELAY = 300  # ms, plus one for each 100 points
_MANY_NUMBERS = 1_000_000  # a larger table is not written again for each change of a setting, unless it is unsaved


class Autosave:
    def __init__(self, lab: Lab, preferences: Preferences) -> None:
        self._lab = lab
        self._preferences = preferences
        self.tasks = TaskRunner(lab.notices, lab.workers.saving)
        self.folder = preferences.home / "unsaved"
        self._latest: tuple[OpenDocument, ...] = ()
        self._open: dict[Path, OpenDocument] = {}  # as it was when the drafts were last planned
        self._pending: dict[Path, Draft | None] = {}  # what each file should hold, until it does
        self._locks: dict[str, QLockFile] = {}
        self._due = False  # the plan has changed since the last write
        self._failing = False
        self._timer = QTimer(lab, singleShot=True)
        self._timer.timeout.connect(self._write_if_changed)
        self._timer.start(_FIRST_DELAY)
        lab.changed.connect(self._note_change)

    def _path(self, opened: OpenDocument) -> Path:
        return self.folder / (opened.document.identity + (UNSAVED if opened.unsaved else COPY))

    def _note_change(self) -> None:
        """An edit only starts the timer. But work that has just left the screen cannot be looked at later."""
        now = self._lab.session.open_documents
        if self._latest and self._latest[-1].document.identity != now[-1].document.identity:
            self._plan()
        self._latest = now
        if not self._timer.isActive():
            self._timer.start(_DELAY + len(self._lab.scene.points) // 100)

    def _plan(self) -> None:
        """Works out which drafts to write or remove."""
        before = self._open
        self._open = {self._path(each): each for each in self._latest}
        changes: dict[Path, Draft | None] = {}
        for path, old in before.items():
            # Such as a pin, which other data takes over.
            taken_over = any(old.own_work <= each.own_work for each in self._latest if not each.in_lesson)
            if path not in self._open and (not old.unsaved or (taken_over and _is_untitled(old))):
                changes[path] = None
        for path, now in self._open.items():
            if path not in before or _needs_writing(before[path], now):
                changes |= {path.with_suffix(UNSAVED): None, path.with_suffix(COPY): None, path: _draft(now)}
        self._pending |= changes
        self._due |= bool(changes)

    def _write_if_changed(self) -> None:
        self._plan()
        if QGuiApplication.mouseButtons():  # a drag needs the processor
            self._timer.start(_DELAY)
        elif self._due:
            self.write()

    def write(self) -> None:
        """Brings the drafts up to date, in a worker."""
        self._plan()
        self._lock_only(list(self._open))
        self._due = False
        drafts = dict(self._pending)
        written = partial(self._written, drafts, list(self._open))
        self.tasks.start(Autosave, FileTask(partial(write_drafts, drafts), written, self._failed))

    def _written(
        self, drafts: dict[Path, Draft | None], open_paths: list[Path], problems: dict[Path, Problem]
    ) -> Problem | None:
        """Returns the reason if some unsaved work could not be kept."""
        self._note_as_last(open_paths)
        for path, problem in problems.items():
            if drafts[path] is None and path.exists():
                self._lab.notices.show_problem(problem)
        lost = {path: problem for path, problem in problems.items() if drafts[path] and path.suffix == UNSAVED}
        for path in drafts.keys() - lost.keys():
            if path in self._pending and self._pending[path] is drafts[path]:
                del self._pending[path]
        if trouble := next(iter(lost.values()), None):
            self._failed(trouble)
        else:
            self._failing = False
            self._lab.notices.dismiss(write_drafts)
        return trouble

    def _note_as_last(self, paths: list[Path]) -> None:
        """Names the drafts for the next launch. Only unsaved work displaces those of another open window."""
        displacing = not all(is_free(path) for path in self._last() if path.stem not in self._locks)
        if not displacing or any(path.suffix == UNSAVED for path in paths):
            self._preferences.store.setValue("last", "\n".join(map(str, paths)))
            self._preferences.store.sync()

    def _last(self) -> list[Path]:
        self._preferences.store.sync()  # another window may have written it
        return [path for path in map(Path, self._preferences.text("last").split("\n")) if path.is_file()]

    def _failed(self, problem: Problem) -> None:
        if not self._failing:  # once, and not again after every edit
            text = tr("Your unsaved work cannot be kept, so save it yourself. {reason}")
            self._lab.notices.show(Notice(text.format(reason=sentence(problem)), urgent=True), write_drafts)
        self._failing = True

    def _lock_only(self, paths: list[Path]) -> None:
        with suppress(OSError):  # the write that follows reports it
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for identity in self._locks.keys() - {path.stem for path in paths}:
            self._locks.pop(identity).unlock()
        self._locks |= {path.stem: _try_lock(path) for path in paths if path.stem not in self._locks}

    def flush(self) -> Problem | None:
        """Writes everything now, for quitting. Returns the reason if some work could not be kept."""
        self._timer.stop()
        self._lab.workers.saving.stop()
        self._latest = self._lab.session.open_documents
        self._plan()
        self._lock_only(list(self._open))
        spare = [path for path in self.drafts() if path.suffix != UNSAVED and is_free(path)]
        drafts: dict[Path, Draft | None] = dict.fromkeys(spare + self._temporary_files())
        drafts |= self._pending | {path: _draft(now) for path, now in self._open.items()}
        return self._written(drafts, list(self._open), write_drafts(drafts))

    def close(self) -> None:
        self._timer.stop()
        self._lock_only([])

    def drafts(self) -> list[Path]:
        """Lists all that are stored, or are about to be."""
        # Earlier versions kept one copy, in a file named "last".
        stored = [*self.folder.glob(f"*{UNSAVED}"), *self.folder.glob("*last")]
        return [path for path in {*stored, *self._pending} if self._pending.get(path, True)]

    @property
    def alone(self) -> bool:
        """Whether no other window is open."""
        return all(is_free(path) for path in self.folder.glob("*.lock") if path.stem not in self._locks)

    def _temporary_files(self) -> list[Path]:
        """Lists the temporary files of writes that were cut short."""
        return list(self.folder.glob(".*.tmp")) if self.alone else []

    def left_off(self) -> list[Path]:
        """Lists the drafts of the last window to be used, unless that window is still open."""
        return list(filter(is_free, self._last()))

    def restore(self, path: Path, draft: Draft) -> None:
        document, origin = draft
        content = () if origin.modified else as_saved(document.content)
        saved = Saved(content, Path(origin.file) if origin.file else None, origin.digest)
        if is_free(path):
            with suppress(OSError):  # there are then two drafts of it, which loses nothing
                path.rename(self.folder / (document.identity + (path.suffix or COPY)))
        with self._lab.editing() as session:
            (session.start_lesson if origin.lesson else session.open)(document, saved)
        self._plan()
        self._lock_only(list(self._open))

    def discard(self, paths: list[Path]) -> None:
        """Removes those that no window has open."""
        self._pending |= dict.fromkeys([*filter(is_free, paths), *self._temporary_files()])
        self.write()


def _is_untitled(opened: OpenDocument) -> bool:
    return not (opened.saved.path or opened.document.prepared)


def _needs_writing(old: OpenDocument, now: OpenDocument) -> bool:
    if now.saved == old.saved and not now.unsaved and now.document.scene.points.x.size > _MANY_NUMBERS:
        return False
    return (now.document.index, now.document.state, now.saved) != (old.document.index, old.document.state, old.saved)


def _draft(now: OpenDocument) -> Draft:
    return Draft(now.document, DraftOrigin(str(now.saved.path or ""), now.saved.digest, now.modified, now.in_lesson))


def _try_lock(draft: Path) -> QLockFile:
    lock = QLockFile(str(draft.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process has gone
    lock.tryLock(0)
    return lock


def is_free(draft: Path) -> bool:
    """Whether no window has it open. On a full disk no lock can be written, which must not hide the draft."""
    lock = _try_lock(draft)
    taken = lock.error() == QLockFile.LockError.LockFailedError
    lock.unlock()
    return not taken
