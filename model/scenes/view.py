"""How a scene is looked at: its tabs, layers, hidden parts and marks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from model.settings import TypedTheta
from model.views.bounds import Bounds
from model.views.vertical import VerticalName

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
    "alpha", "batch_size", "shuffle", "iterations", "start", "seed", "penalty", "penalised", "decay", "threshold",
    "multiclass",
]  # fmt: skip

# Each part, and the others that it would give away. It stays hidden as long as any of those is.
GIVES_AWAY: dict[Part, tuple[Part, ...]] = {
    "outcome": ("model",),
    "optimum": ("model", "outcome"),
    "verdict": ("model", "outcome", "optimum", "unseen"),
}


@dataclass(frozen=True)
class Mark:
    """Directs the eye to a point, to a row of a table or to a spot in a plot. With text, it is a label and an arrow."""

    tab: TabName = "canvas"
    place: int = 0  # which of the tab's plots and tables, in reading order
    row: int | None = None  # of the points, or of the table
    at: tuple[float, float] | None = None  # a spot in the plot's own units, where there is no row
    text: str = ""
    offset: tuple[float, float] = (40.0, -40.0)  # of the label, in pixels to the right and down


@dataclass(frozen=True)
class View:
    """How a scene is looked at. A change to it trains nothing and is not undone."""

    bounds: Bounds | None = None  # None frames the points
    bounds_of: tuple[int, ...] | None = None  # the picture of wide data that they are for: a slice's inputs, or scores
    playhead: int | None = None  # None is the end of the run
    large: TabName = "canvas"
    beside: TabName | None = "cost"
    hidden: tuple[Part, ...] = ()
    fit_view: FitView = "map"
    classifier: int | None = None  # one of the one-vs-rest classifiers, or None for the winner
    curve: bool = True  # of the model, over one input
    shading: bool = True
    boundary: bool = True
    contours: bool = False
    grid: bool = False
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
    canvas: Literal["scores", "slice", "curves"] = "scores"  # for data that is not one or two plain axes
    slice_inputs: tuple[int, ...] = ()  # the one or two inputs that the slice runs over; none leaves them to be picked
    slice_at: tuple[float, ...] = ()  # a value for every input, at which the others are held; none is a typical point
    least_squares: bool = False  # a least-squares line is drawn through the classes of one input
    vertical: VerticalName = "probability"  # what the height of a curve through classes is
    band: bool = False  # a curve has its 95% band
    point_probabilities: bool = False  # the factors of the likelihood are drawn as bars
    case: tuple[float, ...] | None = None  # a typed or clicked case: a value for every input
    roc: bool = False
    calibration: bool = False
    counts_unseen: bool = False  # the confusion matrix counts the test or held-out points
    scaled_bars: bool = False  # the Weights tab shows the weights that are trained
    weight_list: bool = False  # it shows a list in place of the bars, as it always does for more than two inputs
    weight_order: WeightOrder | None = None  # of that list; None puts the largest first if the list is long
    weights_reversed: bool = False
    intervals: Literal["weights", "odds"] | None = None  # the Weights tab shows whiskers in place of bars or the list
    all_lines: bool = False  # every one-vs-rest classifier's boundary is drawn
    likelihood: bool = False  # the cost curve shows the log-likelihood
    best_by_hand: tuple[TypedTheta, ...] = ()  # the best θ that the user has found by hand
    loss_by_h: bool = False  # the losses are drawn against h, not z
    penalty_shape: bool = False  # the landscape is the data cost, with the penalty's circle or diamond
    path_along: Literal["lambda", "iteration"] = "lambda"
    maths: MathsView = "model"  # all the formulas, or one
    derived: int = 1  # how many lines of the derivation are shown
    marks: tuple[Mark, ...] = ()
    controls: tuple[Control, ...] = ()  # the only settings shown; none means all
    readouts: tuple[Readout, ...] | None = None  # the only numbers shown; None means the usual ones

    def shows(self, part: Part) -> bool:
        return not any(each in self.hidden for each in (part, *GIVES_AWAY.get(part, ())))


# The fields of the view that choose which kind of plot a tab shows.
KINDS_OF_PLOT = (
    "canvas", "vertical", "side_by_side", "likelihood", "fit_view", "weight_list", "intervals", "losses", "loss_by_h",
    "roc", "calibration", "squared", "penalty_shape", "path_along", "maths",
)  # fmt: skip
# What means nothing for other data.
OF_THE_POINTS = (
    "bounds", "bounds_of", "canvas", "classifier", "fresh", "slice_inputs", "slice_at", "case", "best_by_hand", "marks",
)  # fmt: skip
