import numpy as np
import pytest

from model.jobs import last
from model.training.train import train
from model.views.landscape import Slice, cost_along_chord
from model.views.worked_step import worked_step
from tests.model.cases import regress, sample


def test_the_landscape_includes_the_penalty():
    experiment = regress([1, 2], [1, 2], lam=8, scaling="none")
    cut = Slice(experiment, 0, (0.0, 0.0), (0, 1), (-1, 1, -1, 1), squared=False, chord_ends=((0, 1), (3, 1)))
    costs = last(cost_along_chord(cut)).costs
    assert costs == pytest.approx(np.linspace(0, 3, len(costs)) ** 2 / 2 + 8 / (2 * 2))


def test_only_the_first_step_from_a_saturated_start_is_a_shrinking():
    experiment = sample("testset", scaling="none")
    run = train(experiment)
    first, second = (worked_step(experiment, run, iteration, 0) for iteration in (1, 2))
    assert (first.shrunk, second.shrunk) == (True, False)
    assert first.damping < 1 and np.array_equal(first.after, first.damping * first.before)
