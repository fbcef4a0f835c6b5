"""The same work done with scikit-learn and Matplotlib, as well as they fairly can."""

import warnings
from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from benchmarks.rows import in_turns
from model.arrays import Floats
from model.data.points import Points
from model.scenes.scene import Scene
from model.training.train import train

SOLVERS = ("newton-cholesky", "lbfgs", "newton-cg")
GRID = 200  # coarser than the window's field


def features(degree: int) -> list:
    if degree == 1:
        return [StandardScaler()]
    return [StandardScaler(), PolynomialFeatures(degree, include_bias=False), StandardScaler()]


def fastest_pipeline(scene: Scene) -> tuple[str, Callable[[], Pipeline]]:
    """The quickest solver, at the loosest tolerance that gives the optimum's cost to nine digits, as ours does."""
    points, settings = scene.points, scene.settings
    best = float(train(scene.experiment).frames.cost[-1, 0])

    def build(solver: str, tol: float) -> Pipeline:
        model = LogisticRegression(C=1 / settings.lam, solver=solver, tol=tol, max_iter=5000)
        return make_pipeline(*features(settings.degree), model)

    def accurate(solver: str, tol: float) -> bool:
        with warnings.catch_warnings(action="ignore"):
            fitted = build(solver, tol).fit(points.x, points.labels)
        penalty = settings.lam * np.square(fitted[-1].coef_).sum() / (2 * len(points))
        return log_loss(points.labels, fitted.predict_proba(points.x)) + penalty <= best * (1 + 1e-9)

    candidates = {}
    for solver in SOLVERS:
        if tol := next((tol for tol in (1e-4, 1e-5, 1e-6, 1e-7, 1e-8, 1e-9) if accurate(solver, tol)), None):
            candidates[solver] = partial(build, solver, tol)
    fits = [lambda make=make: make().fit(points.x, points.labels) for make in candidates.values()]
    times = in_turns(3 if len(points) < 1000 else 1, *fits)
    solver = list(candidates)[int(np.argmin(times))]
    return solver, candidates[solver]


def fastest_lasso_path(points: Points, lambdas: list[float], costs: list[float]) -> tuple[str, Callable[[], object]]:
    """The quickest set-up that gives each optimum's cost to six digits. Ours gives nine, but liblinear penalises the
    intercept, and the large `intercept_scaling` that hides this makes nine very slow. Only saga takes a warm start."""
    l1 = {"penalty": "l1"} if LogisticRegression().l1_ratio is None else {"l1_ratio": 1.0}  # renamed in 1.8

    def path(options: dict) -> list[Floats]:
        X, model = StandardScaler().fit_transform(points.x), LogisticRegression(random_state=0, **l1, **options)
        with warnings.catch_warnings(action="ignore"):
            fits = (model.set_params(C=1 / lam).fit(X, points.labels) for lam in lambdas)
            return [np.append(fit.intercept_, fit.coef_) for fit in fits]

    def accurate(options: dict) -> bool:
        X = StandardScaler().fit_transform(points.x)
        return all(
            log_loss(points.labels, expit(theta[0] + X @ theta[1:])) + lam * np.abs(theta[1:]).sum() / len(X)
            <= best * (1 + 1e-6)
            for theta, lam, best in zip(path(options), lambdas, costs, strict=True)
        )

    # saga gets 300 passes for each λ, which already takes several times as long as liblinear.
    setups = [{"solver": "saga", "warm_start": True, "max_iter": 300, "tol": 1e-6}]
    for scaling, tol in product((1e3, 3e3, 1e4, 1e5), (1e-6, 3e-7, 1e-7, 3e-8, 1e-8)):
        setups.append({"solver": "liblinear", "intercept_scaling": scaling, "tol": tol})
    good = list(filter(accurate, setups))
    best = good[int(np.argmin(in_turns(3, *(partial(path, options) for options in good))))]
    return best["solver"], partial(path, best)


class Picture:
    """The canvas and the cost curve in one Matplotlib figure, whose artists are made once and then updated."""

    def __init__(self, scene: Scene, width: int, height: int) -> None:
        self.figure = Figure(figsize=(width / 100, height / 100), dpi=100)
        self.canvas = FigureCanvasAgg(self.figure)
        self.left, self.right = self.figure.subplots(1, 2, width_ratios=(3, 2))
        bounds, points, run = scene.view.bounds, scene.points, train(scene.experiment)
        self.x, self.y = np.linspace(*bounds[:2], GRID), np.linspace(*bounds[2:], GRID)
        self.grid = np.stack(np.meshgrid(self.x, self.y), axis=-1).reshape(-1, 2)
        self.design, self.thetas = run.start.features.design(self.grid), run.frames.theta[:, 0]
        self.costs = run.frames.cost[:, 0]
        style = {"origin": "lower", "aspect": "auto", "cmap": "coolwarm", "interpolation": "nearest"}
        self.field = self.left.imshow(np.zeros((GRID, GRID)), extent=bounds, vmin=0, vmax=1, **style)
        self.markers = [self.left.plot(*points.x[points.labels == label].T, "o^"[label])[0] for label in (0, 1)]
        (self.curve,) = self.right.plot(self.costs)
        self.readout = self.right.text(0.5, 0.9, "", transform=self.right.transAxes)
        self.boundary = None

    def blitter(self) -> Callable[[list], None]:
        """Draws the axes once. The function that it returns draws only the given artists over them."""
        for artist in (self.field, *self.markers, self.curve, self.readout):
            artist.set_animated(True)
        self.canvas.draw()
        background = self.canvas.copy_from_bbox(self.figure.bbox)

        def blit(artists: list) -> None:
            self.canvas.restore_region(background)
            for artist in artists:
                artist.axes.draw_artist(artist)
            self.canvas.blit(self.figure.bbox)

        return blit

    def show_scores(self, z: Floats) -> None:
        z = z.reshape(GRID, GRID)
        self.field.set_data(1 / (1 + np.exp(-z.clip(-30, 30))))
        if self.boundary is not None:
            self.boundary.remove()
        self.boundary = self.left.contour(self.x, self.y, z, [0], colors="k", linewidths=2)

    def show_fit(self, fitted: Pipeline, points: Points) -> list:
        """scikit-learn records no costs, so the curve is drawn again as it is."""
        self.show_scores(fitted.decision_function(self.grid))
        for label, markers in enumerate(self.markers):
            markers.set_data(*points.x[points.labels == label].T)
        self.readout.set_text(f"{fitted.score(points.x, points.labels):.0%} right")
        return [self.field, self.boundary, *self.markers, self.curve, self.readout]

    def show_iteration(self, iteration: int) -> list:
        self.show_scores(self.design @ self.thetas[iteration])
        self.curve.set_data(np.arange(iteration + 1), self.costs[: iteration + 1])
        self.readout.set_text(f"iteration {iteration}, cost {self.costs[iteration]:.4f}")
        return [self.field, self.boundary, *self.markers, self.curve, self.readout]
