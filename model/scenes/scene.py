"""A scene is an experiment, the runs pinned beside it, how it is looked at, and what is said about it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, get_args

import numpy as np

from model.challenges.attempts import attempted, suits
from model.challenges.goal import Attempt, Goal
from model.data.points import Points, Task
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment, same_columns
from model.fit import Fit
from model.problem import Problem
from model.scenes.step import Step, changes, values_in
from model.scenes.view import OF_THE_POINTS, Part, TabName, View
from model.settings import Settings, UserRun
from model.views.bounds import Bounds, rounded_out
from model.views.projection import InputProjection, Projection, Row, ScoreProjection, is_wide

MAX_PINS = 4
MAX_FORMULAS = 8
MAX_STEPS = 50
MAX_MARKS = 12
FIRST_SAMPLE: dict[Task, str] = {"classify": "testset", "regress": "sine"}


class SceneCause(Enum):
    TOO_MANY_PINS = auto()
    TOO_MANY_SCENES = auto()
    NO_SUCH_SCENE = auto()
    TOO_MANY_STEPS = auto()
    TOO_MANY_MARKS = auto()


@dataclass(frozen=True)
class Scene:
    experiment: Experiment
    pins: tuple[Settings, ...] = ()
    view: View = field(default_factory=View)
    shelved: Points | None = None  # the other task's points, which a draft keeps and a saved file does not
    title: str = ""
    caption: str = ""
    prompt: str = ""  # a thing to try or to predict
    answer: str = ""
    formulas: tuple[str, ...] = ()  # in LaTeX
    steps: tuple[Step, ...] = ()  # the clicker takes them in this order
    undo: tuple[Step, ...] = ()  # for each step that has been taken, the one that takes it back
    goal: Goal | None = None
    attempts: tuple[Attempt, ...] = ()  # at the goal, the oldest first

    @staticmethod
    def of(points: Points, settings: Settings | None = None) -> Scene:
        return Scene(Experiment(points, settings or Settings())).loaded_with(points)

    @property
    def points(self) -> Points:
        return self.experiment.points

    @property
    def settings(self) -> Settings:
        return self.experiment.settings

    @property
    def pinned(self) -> tuple[Experiment, ...]:
        """The pins' experiments. They have the current training points, so that a comparison is a fair one."""

        def settings(pin: Settings) -> Settings:
            if pin.user_run is not None:  # it is scored and checked as a run of the current model
                return replace(self.settings, user_run=pin.user_run, by_hand=False)
            return replace(pin, holdout=self.settings.holdout)

        return tuple(replace(self.experiment, settings=settings(pin)) for pin in self.pins)

    @property
    def compares(self) -> bool:
        """Whether the canvas shows the runs side by side."""
        return self.view.side_by_side and bool(self.pins)

    @property
    def user_run(self) -> UserRun | None:
        return next((pin.user_run for pin in self.pins if pin.user_run), None)

    @property
    def words(self) -> tuple[str, ...]:
        return self.title, self.caption, self.prompt, self.answer, *self.formulas, *(step.says for step in self.steps)

    @cached_property
    def content(self) -> Scene:
        """The scene without the way in which it is looked at."""
        view = self.view
        return replace(self, view=View(marks=view.marks, controls=view.controls, readouts=view.readouts))

    @cached_property
    def shown(self) -> Scene:
        """The scene without the points that it does not show."""
        return replace(self, shelved=None)

    @property
    def step(self) -> int:
        """How many steps have been taken."""
        return len(self.undo)

    @property
    def next_reveal(self) -> Step | None:
        return self.steps[self.step] if self.step < len(self.steps) else None

    @property
    def said(self) -> str:
        """The caption, or the latest sentence that a step has put in its place."""
        return next((step.says for step in reversed(self.steps[: self.step]) if step.says), self.caption)

    @property
    def answered(self) -> bool:
        """Whether the answer is shown, which it is with the last step."""
        return bool(self.answer) and self.next_reveal is None and self.view.shows("answer")

    def reveals(self, part: Part) -> bool:
        return any(part in step.show for step in self.steps)

    def hiding(self, *parts: Part) -> Scene:
        if not parts:
            return self
        hidden = {*self.view.hidden, *parts}
        return self.with_view(hidden=tuple(part for part in get_args(Part) if part in hidden))

    def showing(self, *parts: Part) -> Scene:
        return self.with_view(hidden=tuple(part for part in self.view.hidden if part not in parts))

    def revealing(self, part: Part) -> Scene:
        """Shows a part. The next step counts as taken if that leaves it nothing to show and nothing to train."""
        scene = self.showing(part)
        step = self.next_reveal
        if step is None or part not in step.show or {*step.show} & {*scene.view.hidden}:
            return scene
        taken = scene.at_step(self.step + 1)
        return taken if (taken.settings, taken.pins) == (self.settings, self.pins) else scene

    def unrevealed(self) -> Scene:
        """The scene at its opening, where each part that a step is going to show is hidden."""
        scene = self.at_step(0)
        for step in reversed(self.steps):
            scene = scene.hiding(*step.show).showing(*step.hide)
        return scene

    def revealed(self) -> Scene:
        return self.at_step(len(self.steps))

    @property
    def solution(self) -> Attempt | None:
        """Of a goal that the steps leave unmet."""
        solution = self.goal.solution if self.goal and self.goal.repeatable else None
        return solution if solution and suits(solution, self.points) else None

    def solved(self) -> Scene:
        """Revealed, and with its solution."""
        scene = self.revealed()
        if self.goal is None or (solution := self.solution) is None:
            return scene
        experiment = attempted(self.goal, scene.experiment, solution)
        return scene.with_experiment(experiment).with_view(case=solution.case or scene.view.case)

    def at_step(self, number: int) -> Scene:
        """The scene after that many steps, or as near as there are steps."""
        scene = self
        while scene.step != number and (further := scene.with_reveal(1 if number > scene.step else -1)):
            scene = further
        return scene

    def with_reveal(self, by: int) -> Scene | None:
        """One step further or one back, if there is one."""
        if by < 0:
            return replace(self._changed_by(self.undo[-1]), undo=self.undo[:-1]) if self.undo else None
        if (step := self.next_reveal) is None:
            return None
        scene = self._changed_by(step)
        # One change can bring another: a penalty needs an optimizer that suits it.
        settings = changes(scene.settings, self.settings) | values_in(self.settings, step.settings)
        view = changes(scene.view, self.view) | values_in(self.view, step.view)
        view.pop("hidden", None)
        back = Step.of(settings, view, show=step.hide, hide=step.show, pins=None if step.pins is None else self.pins)
        return replace(scene, undo=(*self.undo, back))

    def _changed_by(self, step: Step) -> Scene:
        experiment = self.experiment.with_settings(**dict(step.settings)) if step.settings else self.experiment
        scene = replace(self, experiment=experiment, pins=self.pins if step.pins is None else step.pins)
        scene = scene.with_view(**dict(step.view)).showing(*step.show).hiding(*step.hide)
        return scene.with_view(beside=None) if scene.view.beside == scene.view.large else scene

    def with_steps(self, steps: tuple[Step, ...]) -> Scene:
        """Gives the scene other steps, at its opening. A part that no step shows any longer is not left hidden."""
        scene = self.at_step(0).showing(*(part for step in self.steps for part in step.show))
        return replace(scene, steps=steps).unrevealed()

    def wordless(self) -> Scene:
        """The picture as it is now, with nothing left to reveal."""
        scene = self.showing(*(part for step in self.steps[self.step :] for part in step.show))
        return replace(
            scene, title="", caption="", prompt="", answer="", formulas=(), steps=(), undo=(), goal=None, attempts=()
        )

    def with_tab(self, tab: TabName) -> Scene:
        """Opens a tab, in the place of whichever one is not the canvas."""
        view = self.view
        if tab in (view.large, view.beside):
            return self
        return self.with_view(large=tab) if view.beside == "canvas" else self.with_view(beside=tab)

    def with_large(self, tab: TabName) -> Scene:
        """The two tabs change places, or else the canvas stays in sight."""
        view = self.view
        if tab == view.large:
            return self
        return self.with_view(
            large=tab, beside=view.large if view.beside == tab or view.large == "canvas" else view.beside
        )

    def slice(self, fit: Fit | None = None) -> InputProjection:
        view = self.view
        return InputProjection.slice(self.points, fit, view.slice_inputs, view.slice_at, self.settings.inputs_off)

    def projection(self, fit: Fit | None = None) -> Projection:
        """How the canvas lays it out."""
        points = self.points
        shown = (
            InputProjection.by_level(points, fit, self.settings.inputs_off) if self.view.canvas == "curves" else None
        )
        if shown is None and is_wide(points) and self.view.canvas != "slice":
            return ScoreProjection(points, fit)
        shown = shown or (self.slice(fit) if is_wide(points) else InputProjection.whole(points, fit))
        return replace(shown, wanted_vertical=self.view.vertical)

    def bounds_in(self, projection: Projection) -> Bounds:
        if self.view.bounds is not None and self.view.bounds_of == projection.name:
            return projection.limited(self.view.bounds)
        usual = projection.usual_bounds(*filter(None, [self.experiment.test]))
        return projection.including(usual, self.view.case) if self.view.case else usual

    def with_case(self, case: Row, fit: Fit | None = None) -> Scene:
        """Sets the case, and brings it into view."""
        projection = self.projection(fit)
        bounds = self.view.bounds
        if bounds is not None and self.view.bounds_of == projection.name:
            bounds = projection.including(bounds, case)
        return self.with_view(case=case, bounds=bounds)

    def with_view(self, **changes: Any) -> Scene:
        return replace(self, view=replace(self.view, **changes))

    def with_experiment(self, experiment: Experiment, playhead: int | None = None) -> Scene:
        return replace(self, experiment=experiment).with_view(playhead=playhead)

    def loaded_with(self, points: Points) -> Scene:
        scene = self.with_experiment(self.experiment.loaded_with(points))
        # The user's own run says nothing of other data.
        kept = [pin for pin in self.pins if pin.user_run is None or np.array_equal(points.x, self.points.x)]
        pins = tuple(dict.fromkeys(Experiment(self.points, pin).loaded_with(points).settings for pin in kept))
        scene = replace(scene, pins=pins, shelved=self.shelved if points.task == self.points.task else self.points)
        same = same_columns(self.points, points)
        steps, undo = (tuple(step.for_other_data(same) for step in each) for each in (self.steps, self.undo))
        scene = replace(scene, steps=steps, undo=undo)
        scene = scene.with_view(**{name: getattr(View, name) for name in OF_THE_POINTS})
        if InputProjection.by_level(points, None, ()):
            return scene.with_view(canvas="curves")
        return scene if is_wide(points) else scene.with_view(bounds=InputProjection.whole(points, None).bounds())

    def cleared(self) -> Scene:
        """Removes the points, and gives the axes round ends."""
        scene = self.with_experiment(self.experiment.with_points(self.points.cleared()))
        if is_wide(self.points):
            return scene
        projection = self.projection()
        return scene.with_view(bounds=projection.limited(rounded_out(self.bounds_in(projection))))

    def with_task(self, task: Task) -> Scene:
        if task == self.points.task:
            return self
        if self.shelved is None:
            return self.loaded_with(draw_points(default_draw(FIRST_SAMPLE[task])))
        scene = self.loaded_with(self.shelved)
        return scene.with_experiment(scene.experiment.with_points(self.shelved))  # with the split keys that it had

    def with_pin(self) -> Scene:
        return self if self.settings in self.pins else self._with_pins((*self.pins, self.settings))

    def with_user_run(self, user_run: UserRun) -> Scene:
        """Pins the user's run, in place of the one before."""
        new = Settings(user_run=user_run)
        pins = tuple(new if pin.user_run else pin for pin in self.pins)
        return self._with_pins(pins if self.user_run else (*pins, new))

    def _with_pins(self, pins: tuple[Settings, ...]) -> Scene:
        if len(pins) > MAX_PINS:
            raise Problem(SceneCause.TOO_MANY_PINS, limit=MAX_PINS)
        return replace(self, pins=pins)

    def without_pin(self, index: int) -> Scene:
        return replace(self, pins=self.pins[:index] + self.pins[index + 1 :])
