"""The map of all the points of large data. It is made only on request, and no file remembers the request."""

from collections.abc import Callable

from gui.state.results import Results
from gui.work.requests import FULL_SWEEP, SCORE, Requests
from gui.work.worker import Worker
from model.experiment import Experiment
from model.scenes.scene import Scene
from model.validation.sweep import what_is_swept


class FullMap:
    def __init__(self, results: Results, worker: Worker, update: Callable[[], None]) -> None:
        """`update` has `needs` called again."""
        self._results, self._worker, self._update = results, worker, update
        self.subject: Experiment | None = None
        self.running = False
        results.arrived.connect(self._check)

    def start(self, scene: Scene) -> None:
        self.stop()  # or a request that failed would not be made again
        self.subject, self.running = what_is_swept(scene.experiment), True
        self._update()

    def stop(self) -> None:
        self._drop()
        self._update()

    def needs(self, scene: Scene) -> Requests:
        """The model's own score waits for the map, so that the two never take memory at the same time."""
        if self.subject is not None and self.subject != what_is_swept(scene.experiment):
            self._drop()
        if self.subject is None:
            return []
        own = [] if self.running else [SCORE.about(scene.experiment.with_default_training())]
        return [FULL_SWEEP.about(self.subject), *own]

    def _drop(self) -> None:
        """Only the end of its process stops a job in the middle of a long NumPy call."""
        if self.running:
            self._worker.ask(FULL_SWEEP, None)
            self._worker.restart()
        self.subject, self.running = None, False

    def _check(self) -> None:
        answer = self._results.answers.get(FULL_SWEEP)
        if self.running and answer is not None and (answer.value is None or answer.value.progress == 1):
            self.running = False
            self._update()
