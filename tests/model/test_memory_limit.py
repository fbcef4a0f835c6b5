"""Data that is too large for its terms is refused before anything is built."""

import tracemalloc

import numpy as np
import pytest

from gui.words.problems import sentence
from gui.words.status import problem_remedies
from model.data.points import Input, Points
from model.experiment import Experiment
from model.jobs import last
from model.problem import Problem
from model.settings import Settings
from model.terms import TermsCause, highest_degree
from model.training.pieces import train_in_pieces
from model.validation import folds
from model.validation.fan import fan
from model.validation.sweep import mapped_degrees
from model.views.landscape import Slice, landscape


def points(rows, count, inputs=None):
    random = np.random.default_rng(0)
    return Points.create("classify", random.integers(0, 300, (rows, count)), random.integers(0, 2, rows), inputs=inputs)


def surface(experiment):
    return landscape(Slice(experiment, 0, (0.0,) * 165, (1, 2), (-1, 1, -1, 1), squared=False))


@pytest.mark.parametrize("job", [train_in_pieces, folds.cross_validate, fan, surface])
def test_too_many_rows_for_the_terms_are_refused_with_a_degree_that_fits(job):
    experiment = Experiment(points(200_000, 3), Settings(degree=8))
    tracemalloc.start()
    with pytest.raises(Problem) as raised:
        last(job(experiment))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 100e6
    assert sentence(raised.value).startswith("165 terms need too much memory: with 200,000 points the limit is 130.")
    assert [remedy.settings for remedy in problem_remedies(raised.value)] == [{"degree": 7}]
    assert highest_degree(experiment.points, experiment.settings) == mapped_degrees(experiment)[-1] == 7


def test_two_inputs_keep_every_degree_at_the_most_rows():
    assert highest_degree(points(200_000, 2), Settings()) == 12


@pytest.mark.parametrize(("training", "test"), [(50, 200_000), (100_000, 100_000)])
def test_large_test_data_counts_too(training, test):
    experiment = Experiment(points(training, 3), Settings(degree=8)).with_test(points(test, 3))
    with pytest.raises(Problem) as raised:
        last(train_in_pieces(experiment))
    assert raised.value.cause is TermsCause.TOO_MUCH_MEMORY


def test_no_lower_degree_is_offered_where_none_would_help():
    many = Input("town", tuple(map(str, range(300))), nominal=True)
    with pytest.raises(Problem) as raised:
        last(train_in_pieces(Experiment(points(100_000, 1, [many]))))
    assert raised.value.cause is TermsCause.TOO_MUCH_MEMORY and not problem_remedies(raised.value)
