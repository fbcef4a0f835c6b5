"""The map that the app shows, against scikit-learn's cross-validation."""

import warnings
from functools import partial

import numpy as np

from benchmarks.rows import Result, Rows, in_turns, moons, over_draws
from model.jobs import last
from model.validation.sweep import sweep, what_is_swept


def sweep_row(seed: int) -> Result:
    """The peer cannot fit λ = 0, so it has that much less to do."""
    from sklearn.linear_model import LogisticRegressionCV
    from sklearn.model_selection import PredefinedSplit
    from sklearn.pipeline import make_pipeline

    from benchmarks.peers import SOLVERS, features

    experiment = what_is_swept(moons(seed, 200).experiment)

    def ours():
        return last(sweep(experiment))

    shown, points = ours(), experiment.points
    folds, falling = PredefinedSplit(shown.folds), np.array(sorted(filter(None, shown.lambdas), reverse=True))

    def peer(solver: str) -> None:
        """It scales once for all the folds, which leaks a little and only helps its time."""
        for degree in shown.degrees:
            options = {"solver": solver, "tol": 1e-6, "max_iter": 1000, "scoring": "neg_log_loss", "refit": False}
            with warnings.catch_warnings(action="ignore"):
                search = LogisticRegressionCV(Cs=1 / falling, cv=folds, **options)
                make_pipeline(*features(degree), search).fit(points.x, points.labels)

    times = dict(zip(SOLVERS, in_turns(1, *(partial(peer, solver) for solver in SOLVERS)), strict=True))
    solver = min(times, key=times.__getitem__)
    ours_ms, peer_ms = in_turns(2, ours, partial(peer, solver))
    return {"ours_ms": ours_ms, "peer": f"LogisticRegressionCV ({solver})", "peer_ms": peer_ms}


ROWS: Rows = {"sweep": over_draws(3, sweep_row)}
