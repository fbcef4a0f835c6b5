"""A scene is an experiment, the runs pinned beside it, how it is looked at, and what is said about it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, Literal, get_args

import numpy as np

from model.data.points import Points, Task
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment
from model.fit import Fit
from model.problem import Problem
from model.settings import Settings, TypedTheta, UserRun
from model.views.bounds import Bounds
from model.views.projection import InputProjection, Projection, Row, ScoreProjection, is_wide

TabName = Literal[
    "canvas", "cost", "fit", "weights", "sigmoid", "landscape", "step", "predict", "path", "maths", "check", "text",
]  # fmt: skip
Part = Literal["model", "outcome", "optimum", "unseen", "verdict", "answer"]  # what can be hidden
Readout = Literal["cost", "training", "unseen", "best", "verdict", "equation", "status", "timeline"]
FitView = Literal["map", "lambda", "degree", "points"]
MathsView = Literal["model", "derivation", "hypothesis", "boundary", "cost", "gradient", "update"]
WeightOrder = Literal["columns", "name", "size", "weight", "error", "odds"]
Control = Literal[
    "data", "degree", "lam", "scaling", "holdout", "optimizer",
    "alpha", "batch_size", "shuffle", "iterations", "start", "seed", "penalty", "penalised", "decay",
]  # fmt: skip

# Each part, and the others that it would give away. It stays hidden as long as any of those is.
GIVES_AWAY: dict[Part, tuple[Part, ...]] = {
    "outcome": ("model",),
    "optimum": ("model", "outcome"),
    "verdict": ("model", "outcome", "optimum", "unseen"),
}
MAX_PINS = 4
MAX_FORMULAS = 8
FIRST_SAMPLE: dict[Task, str] = {"classify": "testset", "regress": "sine"}


class SceneCause(Enum):
    TOO_MANY_PINS = auto()
    TOO_MANY_SCENES = auto()
    NO_SUCH_SCENE = auto()


@dataclass(frozen=True)
class View:
    """Changing these is looking, not editing: it trains nothing and is not undone."""

    bounds: Bounds | None = None  # None frames the points
    bounds_of: tuple[int, ...] | None = None  # the picture of wide data that they are for: a slice's inputs, or scores
    playhead: int | None = None  # None is the end of the run
    large: TabName = "canvas"
    beside: TabName | None = "cost"
    hidden: tuple[Part, ...] = ()
    fit_view: FitView = "map"
    classifier: int | None = None  # one of the one-vs-rest classifiers, or None for the winner
    contours: bool = False
    mistakes: bool = True
    residuals: bool = False
    fan: bool = False
    fresh: int = 0  # which draw of fresh points is scattered; 0 is none
    side_by_side: bool = False
    log_cost: bool = False
    log_iterations: bool = False
    by_passes: bool = False
    losses: bool = False  # the Sigmoid tab shows the losses
    landscape: tuple[int, int] | None = None  # which two weights; None picks a telling pair
    squared: bool = False  # the landscape is squared error through the sigmoid
    chord: bool = False
    canvas: Literal["scores", "slice"] = "scores"  # for data that is not one or two plain axes
    slice_inputs: tuple[int, ...] = ()  # the one or two inputs that the slice runs over; none leaves them to be picked
    slice_at: tuple[float, ...] = ()  # a value for every input, at which the others are held; none is a typical point
    least_squares: bool = False  # a least-squares line is drawn through the classes of one input
    case: tuple[float, ...] | None = None  # a typed or clicked case: a value for every input
    roc: bool = False
    counts_unseen: bool = False  # the confusion matrix counts the test or held-out points
    scaled_bars: bool = False  # the Weights tab shows the weights that are trained
    weight_list: bool = False  # it shows a list in place of the bars, as it always does for more than two inputs
    weight_order: WeightOrder | None = None  # of that list; None puts the largest first if the list is long
    weights_reversed: bool = False
    all_lines: bool = False  # every one-vs-rest classifier's boundary is drawn
    likelihood: bool = False  # the cost curve shows the log-likelihood
    best_by_hand: tuple[TypedTheta, ...] = ()  # the best θ that the user has found by hand
    loss_by_h: bool = False  # the losses are drawn against h, not z
    penalty_shape: bool = False  # the landscape is the data cost, with the penalty's circle or diamond
    path_along: Literal["lambda", "iteration"] = "lambda"
    maths: MathsView = "model"  # all the formulas, or one
    derived: int = 1  # how many lines of the derivation are shown
    controls: tuple[Control, ...] = ()  # the only settings shown; none means all
    readouts: tuple[Readout, ...] | None = None  # the only numbers shown; None means the usual ones

    def shows(self, part: Part) -> bool:
        return not any(each in self.hidden for each in (part, *GIVES_AWAY.get(part, ())))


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
    reveals: tuple[Part, ...] = ()  # hidden at first, and shown in this order by the clicker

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
        """Pins train on the current training points, so that a comparison is always a fair one."""

        def settings(pin: Settings) -> Settings:
            if pin.user_run is not None:  # it is scored and checked as a run of the current model
                return replace(self.settings, user_run=pin.user_run, by_hand=False)
            return replace(pin, holdout=self.settings.holdout)

        return tuple(replace(self.experiment, settings=settings(pin)) for pin in self.pins)

    @property
    def user_run(self) -> UserRun | None:
        return next((pin.user_run for pin in self.pins if pin.user_run), None)

    @property
    def words(self) -> tuple[str, ...]:
        return self.title, self.caption, self.prompt, self.answer, *self.formulas

    @cached_property
    def content(self) -> Scene:
        """The scene without the way in which it is looked at."""
        return replace(self, view=View(controls=self.view.controls, readouts=self.view.readouts))

    @cached_property
    def shown(self) -> Scene:
        """The scene without the points that it does not show."""
        return replace(self, shelved=None)

    @property
    def next_reveal(self) -> Part | None:
        return next((part for part in self.reveals if part in self.view.hidden), None)

    @property
    def answered(self) -> bool:
        """The answer comes with the last reveal."""
        return bool(self.answer) and self.next_reveal is None and self.view.shows("answer")

    def hiding(self, *parts: Part) -> Scene:
        if not parts:
            return self
        hidden = {*self.view.hidden, *parts}
        return self.with_view(hidden=tuple(part for part in get_args(Part) if part in hidden))

    def showing(self, *parts: Part) -> Scene:
        return self.with_view(hidden=tuple(part for part in self.view.hidden if part not in parts))

    def unrevealed(self) -> Scene:
        return self.hiding(*self.reveals)

    def revealed(self) -> Scene:
        return self.showing(*self.reveals)

    def with_reveal(self, by: int) -> Scene | None:
        """One reveal further or one back, if there is one."""
        if by > 0:
            return self.next_reveal and self.showing(self.next_reveal)
        shown = [part for part in self.reveals if part not in self.view.hidden]
        return self.hiding(shown[-1]) if shown else None

    def wordless(self) -> Scene:
        return replace(self.revealed(), title="", caption="", prompt="", answer="", formulas=(), reveals=())

    def with_tab(self, tab: TabName) -> Scene:
        """It takes the place of whichever tab is not the canvas."""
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
        if not is_wide(self.points):
            return InputProjection.whole(self.points, fit)
        return self.slice(fit) if self.view.canvas == "slice" else ScoreProjection(self.points, fit)

    def bounds_in(self, projection: Projection) -> Bounds:
        if self.view.bounds is not None and self.view.bounds_of == projection.name:
            return projection.limited(self.view.bounds)
        usual = projection.usual_bounds(*filter(None, [self.experiment.test]))
        return projection.including(usual, self.view.case) if self.view.case else usual

    def with_case(self, case: Row, fit: Fit | None = None) -> Scene:
        """It is brought into view."""
        projection, bounds = self.projection(fit), self.view.bounds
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
        bounds = None if is_wide(points) else InputProjection.whole(points, None).bounds()
        return scene.with_view(
            bounds=bounds,
            bounds_of=None,
            canvas="scores",
            classifier=None,
            fresh=0,
            slice_inputs=(),
            slice_at=(),
            case=None,
            best_by_hand=(),
        )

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
        """In place of the one before."""
        new = Settings(user_run=user_run)
        pins = tuple(new if pin.user_run else pin for pin in self.pins)
        return self._with_pins(pins if self.user_run else (*pins, new))

    def _with_pins(self, pins: tuple[Settings, ...]) -> Scene:
        if len(pins) > MAX_PINS:
            raise Problem(SceneCause.TOO_MANY_PINS, limit=MAX_PINS)
        return replace(self, pins=pins)

    def without_pin(self, index: int) -> Scene:
        return replace(self, pins=self.pins[:index] + self.pins[index + 1 :])
