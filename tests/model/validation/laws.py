"""Points drawn from known laws, so that the right verdict on a model is known too.

    python -m tests.model.validation.laws 6000 6020     prints how often the verdict is right on those seeds

scikit-learn fits each model of a grid, and 10,000 fresh points score it. A model is about right if it is close to the
best of the grid, and bad if it is far behind. A bad one overfits if 3,000 training points would make up two thirds of
that, and underfits if they would make up at most a third. Every other case is unclear, and is left out.
"""

import sys
import warnings
from collections import Counter
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.special import expit
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import balanced_accuracy_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from model.data.points import Points
from model.experiment import Experiment
from model.jobs import last
from model.validation.folds import cross_validate
from model.validation.sweep import sweep

LAMBDAS = (0.0, 0.01, 1.0, 100.0)
PLENTY = 3000


class Family(NamedTuple):
    rows: int
    inputs: int
    law: object  # from the inputs to z: a row for each class if there are more than two
    noise: float = 0.0  # the deviation of y in regression. 0 is classification
    spots: str = "normal"  # or "uniform" within ±2, or "whole" numbers from −2 to 2
    copies: int = 1
    degrees: tuple[int, ...] = (1, 2, 3, 5, 8, 12)


def flat(x):
    return 0 * x[0]


# The rule was chosen on other seeds of these.
TUNED = {
    "A line": Family(80, 2, lambda x: 2 * x[0] + 2 * x[1]),
    "A parabola": Family(120, 2, lambda x: 4 * (x[1] - x[0] ** 2 + 1.2), spots="uniform"),
    "A rare corner": Family(300, 2, lambda x: 8 * (np.minimum(*x) - 0.8), spots="uniform"),
    "Copied rows": Family(50, 2, lambda x: 3 * x[1], copies=3),
    "Random labels": Family(120, 2, flat),
    "One input, a band": Family(80, 1, lambda x: 5 * (1 - x[0] ** 2), spots="uniform"),
    "20 inputs": Family(80, 20, lambda x: 2.5 * x[0] - 2 * x[1] + x[2], degrees=(1, 2)),
    "Regression, a line": Family(25, 1, lambda x: x[0], 0.5, "uniform"),
    "Regression, a wave": Family(30, 1, lambda x: np.sin(1.6 * x[0]), 0.2, "uniform"),
    "Regression, growth": Family(20, 1, lambda x: np.exp(x[0]), 0.4, "uniform"),
    "Regression, noise": Family(40, 1, flat, 1.0, "uniform"),
    "Regression, 8 inputs": Family(60, 8, lambda x: x[0] + x[1] - x[2], 0.8, degrees=(1, 2, 3)),
}
# These had no say in it.
UNTUNED = {
    "Four classes": Family(160, 2, lambda x: 3 * np.array([x[0], -x[0], x[1], -x[1]])),
    "Whole numbers, a saddle": Family(200, 2, lambda x: 1.5 * x[0] * x[1], spots="whole"),
    "One input, a rare tail": Family(250, 1, lambda x: 5 * (np.abs(x[0]) - 1.9)),
    "5 inputs, a product": Family(250, 5, lambda x: 4 * x[0] * x[1] + x[2], degrees=(1, 2, 3, 4)),
    "Regression, a hill": Family(70, 2, lambda x: np.exp(-(x**2).sum(axis=0) / 2), 0.08, "uniform"),
    "Regression, a kink": Family(35, 1, lambda x: np.abs(x[0] - 0.5), 0.25, "uniform"),
}
FAMILIES = TUNED | UNTUNED


def draw(family, random, rows):
    shape = (family.inputs, rows)
    x = {
        "normal": random.normal(size=shape),
        "uniform": random.uniform(-2, 2, shape),
        "whole": random.integers(-2, 3, shape) * 1.0,
    }[family.spots]
    z = family.law(x)
    if family.noise:
        return x.T, z + random.normal(0, family.noise, rows)
    z = z if z.ndim == 2 else np.array([0 * z, z])
    return x.T, (z + random.gumbel(size=z.shape)).argmax(axis=0)


def true_scores(family, training, fresh, degree, lam):
    """The skill, and the mean over the classes of the share that is found."""
    x, y = training
    steps = [StandardScaler(), PolynomialFeatures(degree, include_bias=False), StandardScaler()]
    if not lam:
        steps.append(PCA(np.linalg.matrix_rank(make_pipeline(*steps).fit_transform(x)), whiten=True, svd_solver="full"))
    terms = make_pipeline(*steps).fit(x)
    X, new = terms.transform(x), terms.transform(fresh[0])
    if family.noise:
        return Ridge(lam, solver="svd").fit(X, y).score(new, fresh[1]), np.nan
    peer = LogisticRegression(C=1 / (lam or 1e-6), solver="newton-cholesky", tol=1e-8)
    z = np.array([peer.fit(X, y == label).decision_function(new) for label in np.unique(y)[int(y.max() == 1) :]])
    z = np.vstack([-z, z]) if len(z) == 1 else z
    truth = np.equal.outer(np.arange(len(z)), fresh[1])
    skill = 1 - np.square(expit(z) - truth).mean() / truth.var(axis=1).mean()
    return skill, balanced_accuracy_score(fresh[1], z.argmax(axis=0))


def cases(name, seed):
    """An experiment, and the right verdicts for each degree and λ at which they are clear."""
    family = FAMILIES[name]
    random = np.random.default_rng([seed, *name.encode()])
    training, fresh, plenty = (draw(family, random, rows) for rows in (family.rows, 10_000, PLENTY))
    x, y = training = tuple(each.repeat(family.copies, axis=0) for each in training)
    points = Points.create("regress" if family.noise else "classify", x, y, "abcd"[: max(int(y.max()) + 1, 2)])
    right = {}
    if not family.noise and np.bincount(y).min() < 5:
        return Experiment(points), right
    with warnings.catch_warnings(action="ignore"):
        scores = {cell: true_scores(family, training, fresh, *cell) for cell in product(family.degrees, LAMBDAS)}
        best, most = max(scores.values())
        for (degree, lam), (skill, found) in scores.items():
            behind = best - skill
            if family.noise:  # by how many times the best model's squared error it misses
                close = behind <= 0.05 and 1 - skill <= 1.25 * (1 - best)
                bad = behind >= 0.35 or 1 - skill >= 3 * (1 - best)
            else:
                close = behind <= 0.05 and most - found <= 0.03
                bad = behind >= 0.35 or (behind >= 0.2 and most - found >= 0.06)
            if family.law is flat:
                right[degree, lam] = {"no_signal", "overfit"}
            elif close and skill >= 0.1:
                right[degree, lam] = {"about_right"}
            elif bad:
                cured = (true_scores(family, plenty, fresh, degree, lam * PLENTY / len(y))[0] - skill) / behind
                if cured >= 2 / 3:
                    right[degree, lam] = {"overfit"}
                elif cured <= 1 / 3:
                    right[degree, lam] = {"underfit", "no_signal"} if best < 0.3 else {"underfit"}
    return Experiment(points), right


def tally(name, seeds):
    """How many verdicts were right (True) and wrong (False)."""
    counts = Counter()
    for seed in seeds:
        experiment, right = cases(name, seed)
        result = right and last(sweep(experiment.with_settings(degree=FAMILIES[name].degrees[-1])))
        for (degree, lam), allowed in right.items():
            score = last(cross_validate(experiment.with_settings(degree=degree, lam=lam)))
            counts[result.verdict(score) in allowed] += 1
    return counts


if __name__ == "__main__":
    total = Counter()
    for name in FAMILIES:
        total += (counts := tally(name, range(*map(int, sys.argv[1:]))))
        print(f"| {name} | {counts.total()} | {counts[True] / counts.total():.0%} |", flush=True)
    print(f"| All | {total.total()} | {total[True] / total.total():.1%} |")
