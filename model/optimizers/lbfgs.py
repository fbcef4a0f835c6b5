"""SciPy's L-BFGS, made to hand over one iterate at a time."""

from collections.abc import Generator
from contextlib import ExitStack, closing
from dataclasses import replace
from queue import SimpleQueue
from threading import Thread

import numpy as np

from model.arrays import Floats
from model.objective import Objective
from model.optimizers.optimizer import Optimizer, Options, Step, Steps

# SciPy's own tolerances stop short of the optimum, so it runs until it can do no better.
SCIPY_OPTIONS = {"ftol": 0.0, "gtol": 1e-12, "maxiter": 10**9, "maxfun": 10**9}


def lbfgs(objective: Objective, theta: Floats, options: Options) -> Steps:
    """θ ← θ − t·B∇J, where B estimates H⁻¹ from the last ten steps and a line search finds t."""
    with ExitStack() as stack:
        paths = [
            stack.enter_context(closing(_iterates(replace(objective, y=y), row)))
            for y, row in zip(objective.y, theta, strict=True)
        ]
        while True:
            moved = [next(path, None) for path in paths]
            if all(row is None for row in moved):
                return None
            gradient = objective.gradient(theta)
            theta = np.array([old if new is None else new for old, new in zip(theta, moved, strict=True)])
            yield Step(theta, gradient)


def _iterates(objective: Objective, start: Floats) -> Generator[Floats, None, None]:
    """SciPy owns its loop, so it runs in a thread that waits at each iterate until the next is wanted."""
    from scipy.optimize import minimize  # slow to import, and rarely needed

    iterates: SimpleQueue[Floats | Exception | None] = SimpleQueue()
    wanted: SimpleQueue[bool] = SimpleQueue()

    def hand_over(theta: Floats) -> None:
        iterates.put(theta.copy())
        if not wanted.get():
            raise StopIteration

    def solve() -> None:
        try:
            with np.errstate(all="ignore"):
                minimize(  # type: ignore[call-overload]
                    lambda theta: float(objective.cost(theta)),
                    start,
                    jac=objective.gradient,
                    method="L-BFGS-B",
                    callback=hand_over,
                    options=SCIPY_OPTIONS,
                )
        except Exception as error:
            iterates.put(error)
        iterates.put(None)

    thread = Thread(target=solve, daemon=True)
    thread.start()
    try:
        while (iterate := iterates.get()) is not None:
            if isinstance(iterate, Exception):
                raise iterate
            yield iterate
            wanted.put(True)
    finally:
        wanted.put(False)
        thread.join()


LBFGS = Optimizer(lbfgs, "θ ← θ − t · B∇J,  B ≈ H⁻¹", iterations=500)
