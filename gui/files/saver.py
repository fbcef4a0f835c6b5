"""Saving. A save either happens or says that it did not, and never replaces what was written elsewhere unasked."""

from collections import deque
from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop
from PySide6.QtWidgets import QWidget

from gui.dialogs.prompts import ask, ask_path_to_save
from gui.files.task_runner import FileTask, TaskRunner
from gui.preferences import Preferences
from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.words.language import tr
from gui.words.names import source_name
from gui.words.problems import sentence
from model.data.points import Imported
from model.disk import DiskCause
from model.problem import Problem
from model.scenes import storage
from model.scenes.document import Document


class Saver:
    def __init__(self, lab: Lab, window: QWidget, preferences: Preferences) -> None:
        self._lab = lab
        self._window = window
        self._preferences = preferences
        self._tasks = TaskRunner(lab.notices, lab.workers.saving)
        # One at a time, because each save has to know what the one before it wrote.
        self._queue: deque[tuple[Document, Path, bool]] = deque()
        self._failures = 0

    def save(self) -> None:
        if (path := self._lab.session.saved.path) is None:
            self.save_as()
        else:
            self.save_to(path)

    def save_as(self) -> None:
        self._lab.workers.saving.start()  # it warms up while the user browses
        suggestion = self._lab.session.saved.path or self._preferences.folder / "untitled.logit"
        if path := ask_path_to_save(self._window, suggestion, tr("Logit Lab file")):
            self.save_to(path)

    def save_to(self, path: Path) -> None:
        if self._lab.timeline.position is not None:
            self._lab.timeline.play_or_pause()  # so that the file reopens on the frame that was showing
        document = self._lab.session.document
        write = partial(self._enqueue, document, path, overwrite=False)
        if not (tables := document.replaced_tables):
            write()
            return
        names = ", ".join(dict.fromkeys(map(source_name, tables.values())))
        text = tr("The scenes were prepared with “{tables}”, which is no longer on screen. Should the file hold it?")
        answers: dict[str, Callable[[], object]] = {
            tr("No, save what is on screen"): partial(self._keep_and_save, list(tables), partial(self.save_to, path)),
            tr("Yes, save it"): write,
        }
        ask(self._window, text.format(tables=names), answers)

    def finish(self) -> bool:
        """Waits for the saves that are under way, and says whether all of them happened."""
        failures = self._failures
        while self._queue:
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        return self._failures == failures

    def _enqueue(self, document: Document, path: Path, overwrite: bool) -> None:
        self._queue.append((document, path, overwrite))
        if len(self._queue) == 1:
            self._start_next()

    def _start_next(self) -> None:
        if self._queue:
            document, path, overwrite = self._queue[0]
            expected = None if overwrite else self._lab.session.digest_for(document, path)
            waiting = Notice(tr("Saving “{name}”…").format(name=path.name), ((tr("Cancel"), self._cancel),))
            request = partial(storage.save, document, path, expected)
            self._tasks.start(storage.save, FileTask(request, self._saved, self._failed, waiting))

    def _cancel(self) -> None:
        self._tasks.cancel(storage.save)
        self._queue.clear()
        self._failures += 1

    def _saved(self, digest: str) -> None:
        lab = self._lab
        document, path, _ = self._queue.popleft()
        lab.session.mark_saved(document, path, digest)
        self._preferences.remember(path)
        lab.notices.dismiss(Saver)
        shelved = {scene.shelved for scene in document.scenes} - {scene.points for scene in document.scenes}
        if any(points and (points.edited or isinstance(points.origin, Imported)) for points in shelved):
            lab.notices.show(Notice(tr("Saved without the other task’s points, since no scene shows them.")), Saver)
        if changed := sorted({*document.changed_scenes, *[document.index] * document.differs}):
            text = tr("Saved the scenes as you prepared them, without your changes to scene {numbers}.")
            keep = tr("Keep the changes and save"), partial(self._keep_and_save, changed, self.save)
            lab.notices.show(Notice(text.format(numbers=", ".join(str(index + 1) for index in changed[:9])), (keep,)))
        lab.update()
        self._start_next()

    def _keep_and_save(self, indices: list[int], save: Callable[[], None]) -> None:
        def kept(document: Document) -> Document:
            return reduce(lambda now, index: now.at(index).kept(), indices, document).at(document.index)

        self._lab.change_document(kept)
        save()

    def _failed(self, problem: Problem) -> None:
        document, path, _ = self._queue.popleft()
        self._failures += 1
        buttons = [(tr("Save as…"), self.save_as)]
        if problem.cause is DiskCause.CHANGED_ELSEWHERE:
            buttons.append((tr("Replace it"), partial(self._replace, document, path)))
        text = tr("Not saved. {reason}").format(reason=sentence(problem))
        self._lab.notices.show(Notice(text, tuple(buttons), urgent=True), Saver)
        self._start_next()

    def _replace(self, document: Document, path: Path) -> None:
        now = self._lab.session.document
        self._enqueue(now if now.identity == document.identity else document, path, overwrite=True)
