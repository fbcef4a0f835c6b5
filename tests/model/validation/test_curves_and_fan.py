import numpy as np
import pytest

from model.jobs import last
from model.losses import sigmoid
from model.validation.curves import degree_curve, learning_curve
from model.validation.fan import fan
from model.validation.folds import cross_validate
from tests.model.cases import classify, regress, sample


@pytest.mark.parametrize("name", ["moons", "sine"])
def test_both_curves_pass_through_the_current_model(name):
    experiment = sample(name, degree=3, lam=0.2)
    here, by_size = last(cross_validate(experiment)), last(learning_curve(experiment))
    assert last(degree_curve(experiment))[3] == by_size[max(by_size)] == here
    assert max(by_size) == 0.8 * len(experiment.points)
    fewest = by_size[min(by_size)]
    assert fewest.cost - fewest.train_cost > here.cost - here.train_cost > 0


def test_the_fan_closes_as_lambda_rises():
    def spread(lam):
        experiment = sample("moons", degree=6, lam=lam)
        fits = last(fan(experiment))
        assert len(fits) == 30
        return np.std([sigmoid(fit.scores(experiment.points.x)) for fit in fits], axis=0).mean()

    assert spread(1e-4) > spread(1) > spread(1000) > 0


def test_a_class_of_one_point_is_in_every_resample():
    fits = last(fan(classify(range(8), [0] * 7 + [1])))
    assert all(fit.predict(np.array([[7.0, 0.0]])) == 1 for fit in fits)


def test_each_resample_is_as_large_as_the_data():
    """The mean of four draws from 0, 0, 1, 1 is a whole number of quarters."""
    quarters = 4 * np.array([fit.weights[0, 0] for fit in last(fan(regress([0] * 4, [0, 0, 1, 1])))])
    assert quarters == pytest.approx(quarters.round()) and {1, 2, 3} <= set(quarters.round())
