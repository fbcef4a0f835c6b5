"""Runs the forty programs on random homework. `python -m tests.model.checking.trials FIRST_SEED COUNT` counts."""

import sys
from collections import Counter
from typing import NamedTuple

import numpy as np

from model.checking.result import Check
from model.data.points import Points
from model.experiment import Experiment
from model.settings import Settings
from tests.model.checking.programs import RIGHT, WRONG, Homework, log_loss
from tests.model.checking.students import checked

FORMATS = ["%.18e", "%.18e", "%.8f", "%.6g", "%.6f", "%.4f"]


class Trial(NamedTuple):
    check: Check
    cost: float  # of the last row, without the penalty
    fmt: str


@np.errstate(all="ignore")
def trial(name, seed, fmt=None):
    """The app has its first settings, and the program's λ."""
    function, penalised = (RIGHT | WRONG)[name]
    random = np.random.default_rng([seed, *name.encode()])
    m = int(random.integers(40, 300))
    inputs = int(random.integers(1, 5))
    u = random.normal(size=(m, inputs)) + random.normal(size=(m, 1)) * random.uniform(0, 0.7)
    x = (u + random.normal(0, 2, inputs)) * 10 ** random.uniform(-0.5, 1.3, inputs)
    y = (u @ random.normal(size=inputs) + random.normal(0, 0.5) + random.logistic(size=m) > 0).astype(int)
    start = [np.zeros(inputs + 1), np.ones(inputs + 1), random.normal(0, 0.1, inputs + 1)][random.integers(3)]
    alpha = float(random.choice([0.01, 0.03, 0.1, 0.3, 1, 2]))
    small_alpha = float(f"{4 * alpha / (1 + (x**2).sum(1).mean()):.1g}")
    lam = float(random.choice([0.1, 1, 10])) * penalised
    steps = int(random.choice([20, 100, 400]))
    rows, X = function(Homework(x, y.astype(float), start, alpha, small_alpha, steps, lam, random))
    rows = np.array(rows, float)
    fmt = fmt or str(random.choice(FORMATS))
    experiment = Experiment(Points.create("classify", x, y, ["0", "1"]), Settings(lam=lam))
    return Trial(checked(rows, experiment, fmt), np.nan if lam else log_loss(X, y, rows[-1]), fmt)


def main(first, count):
    for title, programs, worst in (("right", RIGHT, "mistake"), ("wrong", WRONG, "right")):
        total = Counter()
        for name in programs:
            counts = Counter()
            for seed in range(first, first + count):
                check, cost, fmt = trial(name, seed)
                counts[check.judgement] += 1
                if np.isfinite(cost):
                    counts["true J" if np.isclose(check.outcome.cost, cost, rtol=0.02) else "other J"] += 1
                    counts["false optimum"] += bool(check.outcome.at_optimum and cost > 1.02 * check.outcome.lowest)
                if check.judgement == worst:
                    print(f"  MISJUDGED: {name}, seed {seed}, {fmt}, {check.iterations} steps, {check.explanation}")
            print(f"{name:50}", dict(sorted((+counts).items())), flush=True)
            total += counts
        print(f"All {title} programs:", dict(sorted(total.items())))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
