import numpy as np
import pytest

from model.jobs import last
from model.training.train import train
from model.validation.folds import cross_validate
from model.validation.path import regularisation_path, what_is_traced
from tests.model.cases import classify, regress, sample


@pytest.mark.parametrize("penalty", ["l2", "l1"])
@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("moons", {"degree": 4}),
        ("blobs3", {"degree": 2, "scaling": "none"}),
        ("houses", {"degree": 4, "penalised": ((3,), (4,))}),
        ("cancer", {"holdout": 0.2}),
    ],
)
def test_the_path_holds_the_optimum_at_each_lambda_and_ends_with_nothing_left(name, settings, penalty):
    experiment = sample(name, penalty=penalty, **settings)
    path = last(regularisation_path(experiment))
    assert (np.diff(path.lambdas) > 0).all()
    for index in (0, len(path.lambdas) // 2, -1):
        there = experiment.with_settings(lam=path.lambdas[index])
        assert path.weights[index] == pytest.approx(train(there).final.theta, rel=1e-4, abs=1e-5)
        assert path.unseen_cost[index] == pytest.approx(last(cross_validate(there)).cost, rel=1e-3)
    size = np.abs(path.weights[..., path.penalised]).max(axis=(1, 2))
    assert size[-1] == 0 < size[-6] if penalty == "l1" else size[-1] < 0.05 * size[0]


@pytest.mark.parametrize("penalty", ["l2", "l1"])
@pytest.mark.parametrize(
    "experiment",
    [
        regress([1], [2]),
        regress([1, 2, 3], [5, 5, 5]),
        regress([1, 2, 3], [1e-30, 3e-30, 2e-30]),
        regress([1e9, 2e9, 4e9], [1, 3, 2], scaling="none", degree=3),
        classify([0, 1], [0, 1]),
        classify([0, 1], [0, 1], penalised=()),
        classify([0, 1], [0, 1], inputs_off=(1,), terms_off=((1, 0),)),
    ],
)
def test_degenerate_data_has_a_path_and_no_unseen_cost(experiment, penalty):
    path = last(regularisation_path(experiment.with_settings(penalty=penalty)))
    assert np.isfinite(path.weights).all()
    assert 0 < path.lambdas[0] < path.lambdas[-1] <= 1e15
    assert np.isnan(path.unseen_cost).all()


def test_lambda_and_the_optimizer_do_not_change_the_path():
    experiment = sample("moons")
    assert what_is_traced(experiment.with_settings(lam=3, optimizer="sgd")) == what_is_traced(experiment)
