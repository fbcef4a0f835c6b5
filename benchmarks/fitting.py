"""From points to the optimum, and to the map."""

import warnings
from functools import partial

import numpy as np

from benchmarks.rows import Result, Rows, in_turns, moons, over_draws
from model.jobs import finish, last
from model.training.optimum import find_optimum
from model.training.train import train
from model.validation.sweep import LAMBDAS, sweep


def fit(count: int, repeats: int, seed: int) -> Result:
    from benchmarks.peers import fastest_pipeline

    scene = moons(seed, count)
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


ROWS: Rows = {
    "fit-small": over_draws(10, partial(fit, 120, 31)),
    "fit-large": over_draws(3, partial(fit, 100_000, 3)),
    "sweep": over_draws(3, sweep_row),
}
