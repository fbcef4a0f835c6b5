"""Exports from the window: the same job as `--export`, run in a worker, with progress and a way to cancel."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gui.dialogs.prompts import ask_path_to_save
from gui.export.formats import export
from gui.files.task_runner import FileTask, TaskRunner
from gui.preferences import Preferences
from gui.state.course import place_name
from gui.state.lab import Lab
from gui.state.notices import Notice
from gui.words.language import tr
from gui.words.scenes import with_answer_marked
from model.problem import Problem

_FILE_NAMES = {
    "history": "history.csv",
    "csv": "points.csv",
    "py": "train.py",
    "exercise": "exercise.py",
    "questions": "handout.pdf",
    "answers": "answers.pdf",
}


class Exporter:
    def __init__(self, lab: Lab, window: QWidget, preferences: Preferences, language: str) -> None:
        self._lab = lab
        self._window = window
        self._preferences = preferences
        self.language = language
        self._tasks = TaskRunner(lab.notices, lab.workers.exports)

    def ask(self, kind: str) -> None:
        self._lab.workers.exports.start()
        name = _FILE_NAMES.get(kind, f"logit-lab.{kind}")
        if path := ask_path_to_save(self._window, self._preferences.folder / name, Path(name).suffix[1:].upper()):
            self.export_to(path, kind)
        else:
            self._stop_if_idle()

    def export_to(self, path: Path, kind: str) -> None:
        lab = self._lab
        document = lab.session.document
        if lab.timeline.position is not None:
            document = document.with_scene(document.scene.with_view(playhead=int(lab.timeline.position)))
        cancel = ((tr("Cancel"), lambda: self._tasks.cancel(path)),)

        def progress(share: float) -> None:
            if share < 1:
                text = tr("Exporting “{name}”… {share:.0%}").format(name=path.name, share=share)
                lab.notices.show(Notice(text, cancel), path)
            else:
                text = tr("Exported “{path}”.")
                if kind in ("py", "exercise"):
                    text = tr("Exported “{path}”, with the points inside it.")
                lab.notices.show(Notice(text.format(path=path)))
                self._stop_if_idle()

        def failed(problem: Problem) -> None:
            lab.notices.show_problem(problem)
            self._stop_if_idle()

        progress(0.0)
        title = lab.session.saved.path.stem.replace("_", " ") if lab.session.saved.path else place_name(lab.session)
        call = partial(export, document, path, kind, self.language, title=title)
        self._tasks.start(path, FileTask(call, progress, failed))

    def _stop_if_idle(self) -> None:
        """Stops the idle worker, whose own copy of Qt is too much memory to keep."""
        if not self._lab.workers.exports.busy:
            self._lab.workers.exports.stop()

    def copy_picture(self) -> None:
        from gui.export.still import Still, as_figure

        scene = as_figure(with_answer_marked(self._lab.scene, self._lab.session.document))
        with Still(replace(self._lab.snapshot, scene=scene)) as still:
            QGuiApplication.clipboard().setImage(still.image(scale=2))
        self._lab.notices.show(Notice(tr("The picture is on the clipboard.")))
