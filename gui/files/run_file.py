"""The user's own run, typed or in a file. A file is read again whenever their program writes it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from gui.dialogs.prompts import ask_text
from gui.files.task_runner import FileTask, TaskRunner
from gui.state.lab import Lab
from gui.words.language import tr
from model.settings import UserRun

_QUIET = 300  # ms without a change, after which the program has probably finished writing


class RunFile:
    def __init__(self, lab: Lab, window: QWidget, tasks: TaskRunner) -> None:
        self._lab = lab
        self._window = window
        self._tasks = tasks
        self._path: Path | None = None
        self._stamp: object = None
        self._typed = ""  # kept, so that a typo need not cost all of it
        self._watcher = QFileSystemWatcher(lab)
        self._pause = QTimer(lab, singleShot=True, interval=_QUIET)
        for changed in (self._watcher.fileChanged, self._watcher.directoryChanged):
            changed.connect(lambda _: self._pause.start())
        self._pause.timeout.connect(self._read_again)

    def ask_for_theta(self) -> None:
        question = tr("Type or paste the weights that your program ends with, θ₀ first.")
        ask_text(self._window, tr("Your last θ"), question, QLineEdit(self._typed), self._take_typed)

    def _take_typed(self, text: str) -> None:
        self._typed = text
        self._read(text, partial(self.take, text))

    def _read(self, source: Path | str, answered: Callable[[UserRun], None]) -> None:
        from model.checking.table import load_run  # it loads the reader, which the first paint does not need

        read = partial(load_run, source, self._lab.scene.experiment)
        self._tasks.start(RunFile, FileTask(read, answered, self._lab.notices.show_problem))

    def take(self, source: Path | str, user_run: UserRun) -> None:
        """Pins a run that has been read, shows its check, and plays it."""
        self._pin(user_run)
        if self._lab.scene.user_run is user_run:
            self._lab.show_tab("check")
            self.watch(source if isinstance(source, Path) else None)

    def watch(self, path: Path | None) -> None:
        """Watches the file and its folder, since a program may delete the file and write a new one."""
        for old in (*self._watcher.files(), *self._watcher.directories()):
            self._watcher.removePath(old)
        self._path = path and path.absolute()
        if self._path is not None and (stamp := _stamp(self._path)):
            self._stamp = stamp
            self._watcher.addPaths([str(self._path), str(self._path.parent)])

    def _read_again(self) -> None:
        path = self._path
        if path is not None and self._pinned(path) and _stamp(path) not in (None, self._stamp):
            self.watch(path)
            self._read(path, lambda run: self._pin(run) if self._pinned(path) else None)

    def _pinned(self, path: Path) -> bool:
        return (user_run := self._lab.scene.user_run) is not None and user_run.name == path.name

    def _pin(self, user_run: UserRun) -> None:
        self._lab.change_scene(lambda scene: scene.with_user_run(user_run))
        self._lab.timeline.replay()


def _stamp(path: Path) -> object:
    try:
        return (state := path.stat()).st_mtime_ns, state.st_size
    except OSError:
        return None
