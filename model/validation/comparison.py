"""Three models of the same points that look different: a stiff one, a good one and a very flexible one."""

from dataclasses import replace

from model.settings import Settings
from model.validation.sweep import Cell, Sweep
from model.validation.verdict import Verdict

# More than Newton's method needs. It also tells an example from a user's own pin, which must never be replaced.
_ITERATIONS = 1001
_PLACES = {Verdict.UNDERFIT: 0, Verdict.NO_SIGNAL: 0, Verdict.ABOUT_RIGHT: 1, Verdict.OVERFIT: 2}


def examples(sweep: Sweep) -> list[Cell]:
    """Where a straight line already fits, only the largest λ makes a model that looks stiffer."""
    line, flattest, wildest = (1, 0.0), (1, sweep.lambdas[-1]), (sweep.degrees[-1], 0.0)
    line_underfits = sweep.best[0] > 1 and sweep.verdict(1, sweep.scores[line]) is Verdict.UNDERFIT
    best_at_an_end = sweep.best == wildest or (sweep.best[0] == 1 and sweep.best[1] >= 100)
    return [line if line_underfits else flattest, (3, 1.0) if best_at_an_end else sweep.best, wildest]


def examples_beside(settings: Settings, verdict: Verdict | None, sweep: Sweep) -> list[Settings]:
    """Those that make three with the user's own model, which takes the place that its verdict gives it."""
    cells, own = examples(sweep), (settings.degree, settings.lam)
    if verdict is not None:
        del cells[cells.index(own) if own in cells else _PLACES[verdict]]
    solved = replace(settings, optimizer="newton", iterations=_ITERATIONS, start="ones", typed=())
    return [replace(solved, degree=degree, lam=lam) for degree, lam in cells]


def is_example(pin: Settings) -> bool:
    return (pin.optimizer, pin.iterations) == ("newton", _ITERATIONS)
