"""Three models of the same points that look different: a stiff one, a good one and a very flexible one."""

from dataclasses import replace

from model.settings import Settings
from model.validation.sweep import Cell, Sweep
from model.validation.verdict import Verdict

_PLACES = {Verdict.UNDERFIT: 0, Verdict.NO_SIGNAL: 0, Verdict.ABOUT_RIGHT: 1, Verdict.OVERFIT: 2}


def examples(sweep: Sweep) -> list[Cell]:
    """Where a straight line already fits, only the largest λ makes a model that looks stiffer."""
    line = (1, 0.0)
    flattest = (1, sweep.lambdas[-1])
    wildest = (sweep.degrees[-1], 0.0)
    good = _good(sweep)
    line_underfits = good[0] > 1 and sweep.verdict(sweep.scores[line]) is Verdict.UNDERFIT
    good_at_an_end = good == wildest or (good[0] == 1 and good[1] >= 100)
    middling = (min(3, sweep.degrees[-1]), 1.0)
    return [line if line_underfits else flattest, middling if good_at_an_end else good, wildest]


def _good(sweep: Sweep) -> Cell:
    """The map's best, unless a lower degree is about right too, with a cost within two standard errors of the lowest.

    On a few points, a wiggly curve can win the map by luck, and it would look just like the very flexible one.
    """
    limit = sweep.lowest.cost + 2 * sweep.lowest.error
    simpler = [
        cell
        for cell, score in sweep.scores.items()
        if cell[0] < sweep.best[0] and score.bounded and score.cost <= limit
        if sweep.verdict(score) is Verdict.ABOUT_RIGHT
    ]
    return min(simpler, key=lambda cell: (cell[0], sweep.scores[cell].cost), default=sweep.best)


def examples_beside(settings: Settings, verdict: Verdict | None, sweep: Sweep) -> list[Settings]:
    """Those that make three with the user's own model, which takes the place that its verdict gives it."""
    cells = examples(sweep)
    own = (settings.degree, settings.lam)
    if verdict is not None:
        del cells[cells.index(own) if own in cells else _PLACES[verdict]]
    solved = replace(settings, optimizer="newton", iterations=None, start="ones", typed=(), example=True)
    return [replace(solved, degree=degree, lam=lam) for degree, lam in cells]
