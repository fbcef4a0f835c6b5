"""What the user does with drafts: going on where they left off, the list, its limit, and forgetting everything."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from gui.dialogs.prompts import ask
from gui.files.autosave import Autosave, is_free
from gui.files.opener import Opener
from gui.files.task_runner import FileTask
from gui.preferences import Preferences
from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.style.theme import Theme
from gui.words.language import tr
from model.problem import Problem
from model.scenes.drafts import UNSAVED, newest_first, read_draft, summaries

MAX_DRAFTS = 100
_WATCH = 1000  # ms between two looks at whether the reopened work has come up in full


class StoredWork:
    def __init__(self, lab: Lab, window: QWidget, preferences: Preferences, autosave: Autosave, opener: Opener) -> None:
        self._lab = lab
        self._window = window
        self._preferences = preferences
        self._autosave = autosave
        self._opener = opener
        self._marker_file = preferences.home / "reopening"  # a launch that never finishes reopening leaves it behind
        self._watch = QTimer(lab, interval=_WATCH)
        self._watch.timeout.connect(lambda: self.end_watch() if lab.settled else None)

    def resume(self, reopen: bool) -> None:
        """Goes on where the last window left off, or else offers that window's unsaved work."""
        paths = self._autosave.left_off()
        self._offer_to_discard_oldest()
        self._watch.start()
        if self._marker_file.exists() and self._autosave.alone:
            text = tr("Logit Lab stopped while it reopened your work. That work is under File ▸ Unsaved work.")
            self._lab.notices.show(Notice(text, urgent=True), StoredWork)
        elif reopen and paths:
            with suppress(OSError):
                self._marker_file.touch()
            try:
                for path in paths:
                    self._autosave.restore(path, read_draft(path))
                    self._lab.session.forget_history()  # or Undo would close it
            except Problem as problem:
                self._lab.notices.show_problem(problem)
            self._lab.refresh()
        elif unsaved := [path for path in paths if path.suffix == UNSAVED]:
            text = tr("The work that you left unsaved is under File ▸ Unsaved work.")
            self._lab.notices.show(Notice(text, ((tr("Reopen it"), partial(self._open, unsaved[0])),)))

    def end_watch(self) -> None:
        self._watch.stop()
        with suppress(OSError):
            self._marker_file.unlink()

    def _offer_to_discard_oldest(self) -> None:
        paths = [path for path in self._autosave.drafts() if path.suffix == UNSAVED]
        if len(paths) > MAX_DRAFTS:
            oldest = list(newest_first(paths))[MAX_DRAFTS // 2 :]
            question = tr("Discard the {count} oldest drafts? This cannot be undone.").format(count=len(oldest))
            discard = partial(ask, self._window, question, {tr("Discard"): partial(self._autosave.discard, oldest)})
            text = tr("File ▸ Unsaved work holds {count} drafts, and the limit is {limit}.")
            buttons = ((tr("Discard the oldest…"), discard),)
            self._lab.notices.show(Notice(text.format(count=len(paths), limit=MAX_DRAFTS), buttons), MAX_DRAFTS)

    def show_list(self, theme: Theme) -> None:
        from gui.dialogs.drafts import DraftList

        self._autosave.write()
        paths = self._autosave.drafts()
        tasks = self._autosave.tasks
        in_use = {path for path in paths if not is_free(path)}
        dialog = DraftList(self._window, theme, MAX_DRAFTS, in_use)
        dialog.chosen.connect(self._open)
        dialog.discarded.connect(self._autosave.discard)
        dialog.finished.connect(lambda: tasks.forget(summaries))
        dialog.open()
        tasks.start(summaries, FileTask(partial(summaries, paths), dialog.add, self._lab.notices.show_problem))

    def _open(self, path: Path) -> None:
        self._opener.read(partial(read_draft, path), partial(self._autosave.restore, path))

    def ask_to_forget(self) -> None:
        text = tr(
            "Delete all unsaved work, the copy of the last picture, the list of recent files, your progress and your "
            "preferences? What is on screen is closed too. Your own files stay as they are. This cannot be undone."
        )
        ask(self._window, text, {tr("Forget everything"): self._forget})

    def _forget(self) -> None:
        self._opener.new()  # or what is on screen would be stored again at once
        self._lab.session.forget_history()
        self._autosave.write()  # which lets go of the drafts that were open
        self._autosave.discard(self._autosave.drafts())
        self._preferences.store.clear()
        self._lab.notices.open.clear()  # their buttons hold earlier work
        text = tr("Everything is forgotten.")
        if not self._autosave.alone:
            text = tr("Everything is forgotten, except the work that is open in another window.")
        self._lab.notices.show(Notice(text))
