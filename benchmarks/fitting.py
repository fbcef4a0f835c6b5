"""From points to the optimum, and to the map."""

import warnings
from functools import partial

import numpy as np

from benchmarks.rows import Result, Rows, in_turns, moons, over_draws
from model.data.points import Points
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment
from model.jobs import finish, last
from model.scenes.scene import Scene
from model.settings import Settings
from model.training.optimum import find_optimum
from model.training.setup import PreparedExperiment
from model.training.train import train
from model.validation.path import optima
from model.validation.sweep import LAMBDAS, sweep


def fit_moons(count: int, repeats: int, seed: int) -> Result:
    return fit(moons(seed, count), repeats)


def fit_cancer(seed: int) -> Result:
    return fit(Scene.of(draw_points(default_draw("cancer")), Settings(lam=1.0)), 31)


def fit_wide(seed: int) -> Result:
    """10,000 × 50. As in real tables, the inputs are correlated and differ in their units."""
    random = np.random.default_rng(seed)
    shared = random.normal(size=(10_000, 10)) @ random.normal(size=(10, 50))
    x = shared + random.normal(size=shared.shape)
    labels = x @ random.normal(0, 0.1, 50) + random.logistic(size=len(x)) > 0
    points = Points.create("classify", x * random.lognormal(0, 2, 50), labels)
    return fit(Scene.of(points, Settings(lam=1.0)), 5)


def fit(scene: Scene, repeats: int) -> Result:
    from benchmarks.peers import fastest_pipeline

    (solver, pipeline), points = fastest_pipeline(scene), scene.points
    ours, recorded, peer = in_turns(
        repeats,
        lambda: finish(find_optimum(scene.experiment)),
        lambda: train(scene.experiment),
        lambda: pipeline().fit(points.x, points.labels),
    )
    return {"ours_ms": ours, "peer": f"scikit-learn ({solver})", "peer_ms": peer, "recorded_from_ones_ms": recorded}


def sweep_row(seed: int) -> Result:
    from sklearn.linear_model import LogisticRegressionCV
    from sklearn.model_selection import PredefinedSplit
    from sklearn.pipeline import make_pipeline

    from benchmarks.peers import SOLVERS, features

    experiment, degrees, lambdas = moons(seed, 200).experiment, range(1, 11), np.geomspace(LAMBDAS[-1], LAMBDAS[1], 25)
    points = experiment.points

    def ours():
        return last(sweep(experiment, degrees, lambdas.tolist()))

    folds = PredefinedSplit(ours().folds)

    def peer(solver: str) -> None:
        """It scales once for all the folds, which leaks a little and only helps its time."""
        for degree in degrees:
            options = {"solver": solver, "tol": 1e-6, "max_iter": 1000, "scoring": "neg_log_loss", "refit": False}
            with warnings.catch_warnings(action="ignore"):
                search = LogisticRegressionCV(Cs=1 / lambdas, cv=folds, **options)
                make_pipeline(*features(degree), search).fit(points.x, points.labels)

    times = dict(zip(SOLVERS, in_turns(1, *(partial(peer, solver) for solver in SOLVERS)), strict=True))
    solver = min(times, key=times.__getitem__)
    ours_ms, peer_ms = in_turns(2, ours, partial(peer, solver))
    return {"ours_ms": ours_ms, "peer": f"LogisticRegressionCV ({solver})", "peer_ms": peer_ms}


def lasso_path(seed: int) -> Result:
    """25 values of λ on the breast cancer data, from the one that leaves no weight down to a thousandth of it."""
    from benchmarks.peers import fastest_lasso_path

    experiment = Experiment(draw_points(default_draw("cancer")), Settings(penalty="l1", lam=1.0))
    objective = PreparedExperiment.of(experiment).objective
    highest = np.abs((objective.y - objective.y.mean()) @ objective.X).max()
    lambdas = np.geomspace(highest, highest / 1000, 25).tolist()

    def ours():
        return finish(optima(PreparedExperiment.of(experiment).objective, lambdas))

    costs = [float(objective.with_lambda(lam).cost(theta)[0]) for lam, theta in zip(lambdas, ours(), strict=True)]
    solver, peer = fastest_lasso_path(experiment.points, lambdas, costs)
    ours_ms, peer_ms = in_turns(5, ours, peer)
    return {"ours_ms": ours_ms, "peer": f"scikit-learn ({solver})", "peer_ms": peer_ms}


ROWS: Rows = {
    "fit-small": over_draws(10, partial(fit_moons, 120, 31)),
    "fit-large": over_draws(3, partial(fit_moons, 100_000, 3)),
    "fit-cancer": fit_cancer,
    "fit-wide": over_draws(3, fit_wide),
    "sweep": over_draws(3, sweep_row),
    "lasso-path": lasso_path,
}
