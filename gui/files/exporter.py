"""Exports from the window: the same job as `--export`, run in a worker, with progress and a way to cancel."""

from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gui.dialogs.prompts import ask_path_to_save
from gui.export.formats import export
from gui.files.tasks import Task, TaskRunner
from gui.preferences import Preferences
from gui.state.lab import Lab, Notice
from gui.tabs.row import TabRow
from gui.words.language import tr
from gui.work.wire import Request
from model.problem import Problem


class Exporter:
    def __init__(self, lab: Lab, window: QWidget, preferences: Preferences, language: str) -> None:
        self._lab, self._window, self._preferences = lab, window, preferences
        self.language = language
        self._tasks = TaskRunner(lab, lab.workers.exports)

    def ask(self, kind: str) -> None:
        self._lab.workers.exports.start()
        name = {"history": "history.csv", "csv": "points.csv", "py": "train.py"}.get(kind, f"logit-lab.{kind}")
        if path := ask_path_to_save(self._window, self._preferences.folder / name, Path(name).suffix[1:].upper()):
            self.export_to(path, kind)
        else:
            self._rest()

    def export_to(self, path: Path, kind: str) -> None:
        lab, topic = self._lab, f"export {path}"
        document = lab.session.document
        if lab.playback.position is not None:
            document = document.with_scene(document.scene.with_view(playhead=int(lab.playback.position)))
        cancel = ((tr("Cancel"), lambda: self._tasks.cancel(topic)),)

        def progress(share: float) -> None:
            if share < 1:
                lab.notify(
                    topic,
                    Notice(tr("Exporting “{name}”… {share:.0%}").format(name=path.name, share=share), cancel),
                )
            else:
                lab.notify("news", Notice(tr("Exported “{path}”.").format(path=path)))
                self._rest()

        def failed(problem: Problem) -> None:
            lab.complain(problem)
            self._rest()

        progress(0.0)
        self._tasks.start(topic, Task(Request(export, (document, path, kind, self.language)), progress, failed))

    def _rest(self) -> None:
        """This worker loads a Qt of its own, which is too much memory to keep idle."""
        if not self._lab.workers.exports.busy:
            self._lab.workers.exports.stop()

    def copy_picture(self, tabs: TabRow) -> None:
        from gui.export.slide import Slide

        snapshot = self._lab.snapshot
        with Slide(snapshot, tabs if snapshot.view.present_tab and tabs.isVisible() else None) as slide:
            QGuiApplication.clipboard().setImage(slide.image(snapshot, scale=2))
        self._lab.notify("news", Notice(tr("The picture is on the clipboard.")))
