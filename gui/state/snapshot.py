"""Everything that a view needs in order to draw: a scene, the answers so far, and the playhead."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from gui.state.hiding import visible_run
from gui.work.requests import RUN, SCORE, SWEEP, Answer, Answers, Subject, Topic, Value
from model.data.points import Points
from model.data.samples import fresh_points
from model.experiment import Experiment
from model.fit import Fit
from model.scenes.scene import Scene
from model.scenes.view import Part, View
from model.training.run import Run
from model.validation.folds import Score
from model.validation.sweep import Cell, Sweep, is_quick
from model.validation.verdict import Verdict, near_optimum
from model.views.digits import Rounded, rounded
from model.views.projection import Projection

_NO_ANSWER: Answer[Any, Any] = Answer()


@dataclass(frozen=True, eq=False)
class Snapshot:
    scene: Scene
    answers: Answers
    playing_at: float | None = None
    pointed: int | None = None  # the point under the pointer, in whichever plot
    map_requested: bool = False

    def answer(self, topic: Topic[Subject, Value]) -> Answer[Subject, Value]:
        """As far as it is not hidden."""
        answer = self.answers.get(topic, _NO_ANSWER)
        if not self.view.hidden or answer.value is None:
            return answer
        if not self.shows(topic.gives_away):
            return _NO_ANSWER
        return self._visible_runs.get(topic, answer)

    def shows(self, part: Part) -> bool:
        return self.view.shows(part)

    @cached_property
    def _visible_runs(self) -> Answers:
        whole = self.unhidden
        return {
            topic: replace(answer, value=visible_run(run, self.view, math.ceil(whole.position_in(run))))
            for topic, answer in self.answers.items()
            if isinstance(run := answer.value, Run)
        }

    @property
    def unhidden(self) -> Snapshot:
        """With nothing hidden, at the same iteration. A run whose outcome is hidden waits at its start."""
        return self._unhidden if self.view.hidden else self

    @cached_property
    def _unhidden(self) -> Snapshot:
        playhead = self.view.playhead if self.shows("outcome") else self.view.playhead or 0
        return replace(self, scene=self.scene.with_view(hidden=(), playhead=playhead))

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def points(self) -> Points:
        return self.scene.points

    @cached_property
    def run(self) -> Run | None:
        return self.answer(RUN).value

    @cached_property
    def trained(self) -> Experiment:
        """What `run` is a run of. For an instant after an edit, that is the experiment before it."""
        return self.answer(RUN).subject or self.scene.experiment

    @cached_property
    def pin_runs(self) -> tuple[Run | None, ...]:
        return tuple(self.answer(RUN.of_pin(index)).value for index in range(len(self.scene.pins)))

    def pace(self, run: Run) -> float:
        """How many of this run's iterations go by in one step of the timeline."""
        return self.run.passes / run.passes if self.run and self.view.by_passes else 1.0

    @cached_property
    def length(self) -> int:
        runs = [run for run in (self.run, *self.pin_runs) if run] if self.run else []
        ends = ((run.iterations if self.shows("outcome") else run.limit) / self.pace(run) for run in runs)
        length = max((math.ceil(end - 1e-9) for end in ends), default=0)
        if self.shows("outcome") or self.scene.settings.iterations is not None:
            return length
        # The usual limit is far beyond the few steps that a class goes through, so the axis grows tenfold as needed.
        return min(length, int(10 ** len(str(int(self.unhidden.position)))))

    @cached_property
    def position(self) -> float:
        if not self.shows("outcome"):
            return min(self.unhidden.position, self.length)
        wanted = self.view.playhead if self.playing_at is None else self.playing_at
        return self.length if wanted is None else min(wanted, self.length)

    def position_in(self, run: Run) -> float:
        """Between two iterations only while playing."""
        position = min(self.position * self.pace(run), run.iterations)
        return position if self.playing_at is not None else int(position + 1e-9)

    @cached_property
    def iteration(self) -> int:
        return int(self.position_in(self.run)) if self.run else 0

    @cached_property
    def chosen_row(self) -> int | None:
        """The class that is singled out, if any, as a row of θ."""
        run = self.answers.get(RUN, _NO_ANSWER).value  # even a hidden one
        chosen = self.view.classifier
        count = len(run.start.theta) if run else 0
        return chosen if chosen is not None and count > 1 and chosen < count else None

    @cached_property
    def classifier(self) -> int | None:
        """The one-vs-rest classifier that is singled out. A class of softmax is no model by itself."""
        return None if self.trained.softmax else self.chosen_row

    @property
    def one_classifier(self) -> int:
        """For views of a single row of θ: the one that is singled out, or else the first."""
        return self.chosen_row or 0

    @cached_property
    def fit(self) -> Fit | None:
        """All the classifiers, at the playhead."""
        return self.run.fit_at(self.position_in(self.run)) if self.run else None

    @cached_property
    def shown_fit(self) -> Fit | None:
        return self.fit.only(self.classifier) if self.fit else None

    @cached_property
    def projection(self) -> Projection:
        return self.scene.projection(self.shown_fit)

    @cached_property
    def one_fit(self) -> Fit | None:
        return self.fit.only(self.one_classifier) if self.fit else None

    @cached_property
    def written(self) -> Rounded | None:
        """`one_fit`, as its equation has it."""
        return rounded(self.one_fit, self.trained.points) if self.one_fit else None

    @cached_property
    def fresh(self) -> Points | None:
        return fresh_points(self.points, self.view.fresh) if self.view.fresh and self.shows("unseen") else None

    @property
    def sweep(self) -> Sweep | None:
        """Once it has a cell to show."""
        sweep = self.answer(SWEEP).value
        return sweep if sweep and sweep.scores else None

    @property
    def awaits_request(self) -> bool:
        """Whether the map is slow, and nobody has asked for it."""
        return not (self.map_requested or SWEEP in self.answers or is_quick(self.scene.experiment))

    @property
    def score(self) -> Score | None:
        return self.answer(SCORE).value

    @cached_property
    def shows_optimum(self) -> bool:
        """Cross-validation is of the optimum, with all its classifiers. It says nothing of any other picture."""
        run = self.run if self.shows("verdict") else None
        return run is not None and self.classifier is None and near_optimum(run, self.iteration, self.trained.points)

    @cached_property
    def verdict(self) -> Verdict | None:
        if self.score is None or self.sweep is None or not self.sweep.can_judge or not self.shows_optimum:
            return None
        return self.sweep.verdict(self.score)

    @cached_property
    def better(self) -> Cell | None:
        """The degree and λ that the verdict suggests."""
        scored = self.answer(SCORE).subject
        if not (self.verdict and self.sweep and self.score and scored):
            return None
        return self.sweep.better(scored.settings, self.score)

    def of_pin(self, index: int | None) -> Snapshot:
        """As if that pin, or for None the current run, were alone on screen."""
        answers: Answers = {
            RUN: self.answer(RUN.of_pin(index)),
            SCORE: self.answer(SCORE.of_pin(index)),
            SWEEP: self.answer(SWEEP),
        }
        run = answers[RUN].value
        position = self.position_in(run) if run else 0
        experiment = self.scene.experiment if index is None else self.scene.pinned[index]
        scene = replace(self.scene, experiment=experiment, pins=()).with_view(playhead=int(position), fan=False)
        playing_at = None if self.playing_at is None else position
        return Snapshot(scene, answers, playing_at)
