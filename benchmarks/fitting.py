"""From points to the recorded run that the window and `--json` make, and to a path of optima."""

from functools import partial

import numpy as np

from benchmarks.rows import Result, Rows, in_turns, moons, over_draws, three_classes
from model.data.points import Points
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment
from model.jobs import finish
from model.numerics.minimise import optima
from model.scenes.scene import Scene
from model.settings import Settings
from model.training.setup import PreparedExperiment
from model.training.train import train


def fit_moons(count: int, repeats: int, seed: int) -> Result:
    return fit(moons(seed, count), repeats)


def fit_cancer(seed: int) -> Result:
    return fit(Scene.of(draw_points(default_draw("cancer")), Settings(lam=1.0)), 31)


def fit_softmax(seed: int) -> Result:
    return fit(three_classes(seed), 31)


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
    ours, peer = in_turns(repeats, lambda: train(scene.experiment), lambda: pipeline().fit(points.x, points.labels))
    return {"ours_ms": ours, "peer": f"scikit-learn ({solver})", "peer_ms": peer}


def lasso_path(seed: int) -> Result:
    """25 values of λ on the breast cancer data, from the one that leaves no weight down to a thousandth of it."""
    from benchmarks.peers import fastest_lasso_path

    experiment = Experiment(draw_points(default_draw("cancer")), Settings(penalty="l1", lam=1.0))
    objective = PreparedExperiment.of(experiment).objective
    highest = np.abs((objective.y - objective.y.mean()) @ objective.X).max()
    lambdas = np.geomspace(highest, highest / 1000, 25).tolist()

    def ours():
        return finish(optima(PreparedExperiment.of(experiment).objective, lambdas))[0]

    costs = [float(objective.with_lambda(lam).cost(theta)[0]) for lam, theta in zip(lambdas, ours(), strict=True)]
    solver, peer = fastest_lasso_path(experiment.points, lambdas, costs)
    ours_ms, peer_ms = in_turns(5, ours, peer)
    return {"ours_ms": ours_ms, "peer": f"scikit-learn ({solver})", "peer_ms": peer_ms}


ROWS: Rows = {
    "fit-small": over_draws(10, partial(fit_moons, 120, 31)),
    "fit-large": over_draws(3, partial(fit_moons, 100_000, 3)),
    "fit-cancer": fit_cancer,
    "fit-wide": over_draws(3, fit_wide),
    "fit-softmax": over_draws(10, fit_softmax),
    "lasso-path": lasso_path,
}
