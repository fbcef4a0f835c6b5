"""Takes what a scene hides out of the answers, so that no view can give it away."""

from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from model.scenes.view import View
from model.training.run import Run, Status

# Plots compare runs by identity, so the same hiding of the same run has to give the same object.
_made: WeakKeyDictionary[Run, tuple[object, Run]] = WeakKeyDictionary()


def visible_run(run: Run, view: View, reached: int) -> Run:
    """`reached` is the iteration at the playhead."""
    key = view.shows("optimum"), view.shows("unseen"), None if view.shows("outcome") else reached
    if key == (True, True, None):
        return run
    if run not in _made or _made[run][0] != key:
        _made[run] = key, _without(run, *key)
    return _made[run][1]


def _without(run: Run, optimum: bool, unseen: bool, until: int | None) -> Run:
    frames = run.frames if until is None else run.frames.rows(slice(until + 1))
    if not unseen:
        frames = frames._replace(held_cost=frames.held_cost * np.nan, held_score=frames.held_score * np.nan)
    status = run.status if until is None else Status.TRAINING
    return replace(run, frames=frames, optimum=run.optimum if optimum else None, status=status)
