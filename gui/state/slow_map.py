"""A map that takes more than a few seconds is made only on request. No file remembers the request."""

from collections.abc import Callable

from gui.state.results import Results
from gui.work.requests import SWEEP
from gui.work.worker import Worker
from model.experiment import Experiment
from model.scenes.scene import Scene
from model.validation.sweep import is_quick, what_is_swept


class SlowMap:
    def __init__(self, results: Results, worker: Worker, update: Callable[[], None]) -> None:
        """`update` has `allows` called again."""
        self._results = results
        self._worker = worker
        self._update = update
        self._subject: Experiment | None = None

    @property
    def requested(self) -> bool:
        return self._subject is not None

    @property
    def running(self) -> bool:
        answer = self._results.answers.get(SWEEP)
        ended = answer is not None and (answer.value is None or answer.value.progress == 1)
        return self.requested and not ended

    def start(self, scene: Scene) -> None:
        self._subject = what_is_swept(scene.experiment)
        self._update()

    def stop(self) -> None:
        """Only the end of its process stops a job in the middle of a long NumPy call."""
        self._subject = None
        self._update()
        self._worker.restart()

    def allows(self, scene: Scene) -> bool:
        """Whether the scene's map and verdict are to be made. An edit that needs another map ends the request."""
        if self.requested and self._subject != what_is_swept(scene.experiment):
            self._subject = None
        return self.requested or is_quick(scene.experiment)
