import csv
import io

import numpy as np
import pytest

from model.export.history import history_csv
from model.training.train import train
from tests.model.cases import regress, sample


def table(experiment):
    run = train(experiment)
    header, *rows = csv.reader(io.StringIO(history_csv(experiment, run)))
    return run, header, rows


def test_each_row_is_an_iterate_in_the_datas_units():
    experiment = sample("testset", optimizer="gd", iterations=5)
    _, header, rows = table(experiment)
    assert header == ["iteration", "cost", "accuracy", "weight 1", "weight x1", "weight x2"]
    assert [row[0] for row in rows] == list("012345")
    y = experiment.points.labels
    for _, cost, accuracy, bias, *slopes in np.array(rows, float):
        z = bias + experiment.points.x @ slopes
        assert cost == pytest.approx(np.mean(np.logaddexp(0, z) - y * z))
        assert accuracy == np.mean((z >= 0) == y)


def test_many_classes_and_held_out_points_add_columns():
    run, header, rows = table(sample("iris", lam=1, holdout=0.2))
    assert header[3:6] == ["held_out_cost", "held_out_accuracy", "weight 1 (setosa)"]
    assert header[-1] == "weight x2 (virginica)"
    assert float(rows[-1][3]) == pytest.approx(run.frames.held_cost[-1].mean(), rel=1e-15)
    assert np.array(rows[-1][5:], float) == pytest.approx(run.final.weights.ravel(), rel=1e-12)


def test_an_undefined_r_squared_is_an_empty_cell():
    _, header, rows = table(regress([1, 2, 3], [5, 5, 5]))
    assert header[2] == "r_squared"
    assert {row[2] for row in rows} == {""}


def test_weights_that_doubles_cannot_hold_are_in_the_centred_form():
    x = np.arange(1990.0, 2021)
    run, header, rows = table(regress(x, np.sin(x / 3), degree=8))
    assert header[3:7] == ["centre x", "spread x", "weight 1", "weight u"]
    centre, spread, *weights = map(float, rows[-1][3:])
    assert np.polyval(weights[::-1], (x - centre) / spread) == pytest.approx(run.final.scores(x[:, None])[0])
