"""Where points stand, against scikit-learn."""

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.preprocessing import StandardScaler

from model.data.points import Input, Points
from model.scenes.scene import Scene
from model.training.train import train
from model.views.directions import typical_row
from tests.model.cases import sample, table


def test_a_point_stands_at_its_z_and_along_the_widest_direction_that_is_left():
    experiment = sample("cancer", lam=1)
    points, u = experiment.points, StandardScaler().fit_transform(experiment.points.x)
    across, up = Scene(experiment).projection(train(experiment).final).positions(points).T
    theirs = LogisticRegression(solver="newton-cholesky", tol=1e-12).fit(u, points.labels)
    assert across == pytest.approx(theirs.decision_function(u), abs=1e-5)
    apart = u[points.labels == 1].mean(axis=0) - u[points.labels == 0].mean(axis=0)
    component = PCA(1).fit_transform(u - np.outer(u @ apart, apart) / (apart @ apart))[:, 0]
    assert up * np.sign(up @ component) == pytest.approx(component, abs=1e-8)


@pytest.mark.parametrize("position", [0, 1, 99])
def test_among_many_classes_just_the_mistakes_stand_left_of_zero(position):
    experiment = table(1, classes=4, lam=1, start="random")
    fit = train(experiment).fit_at(position)
    across = Scene(experiment).projection(fit).positions(experiment.points)[:, 0]
    assert np.array_equal(across < 0, fit.predict(experiment.points.x) != experiment.points.labels)


def test_regression_shows_actual_against_predicted():
    x = np.random.default_rng(0).normal(size=(40, 3))
    y = x @ [1, -2, 3] + np.sin(9 * x[:, 0])
    scene = Scene.of(Points.create("regress", x, y))
    places = scene.projection(train(scene.experiment).final).positions(scene.points)
    assert places == pytest.approx(np.column_stack([LinearRegression().fit(x, y).predict(x), y]))


def test_a_slice_starts_with_the_inputs_that_tell_most_and_not_with_a_copy():
    random = np.random.default_rng(0)
    noise, strong, weak = random.normal(size=(3, 300))
    x = np.column_stack([noise, strong, 2 * strong, weak])
    first, second = Scene.of(Points.create("classify", x, 2 * strong + weak > 0)).slice().axes
    assert first in (1, 2) and second == 3


def test_a_slice_holds_the_values_of_a_real_central_point():
    x = [[0, 0, 1, 2], [1, 1, 2, 0], [2, 2, 90, 2]]
    inputs = [Input("a"), Input("b"), Input("c"), Input("d", ("u", "v", "w"), nominal=True)]
    scene = Scene.of(Points.create("classify", x, [0, 1, 0], inputs=inputs)).with_view(slice_inputs=(1, 0))
    assert scene.slice().row_at((7, 8)) == (8, 7, 2, 0)


def test_the_typical_point_lies_between_the_classes_whatever_their_sizes():
    x = np.array([[0.0]] * 20 + [[4], [10], [10], [10]])
    assert typical_row(Points.create("classify", x, x[:, 0] > 3)) == (4,)


@pytest.mark.parametrize("classes", [0, 2, 3])
@pytest.mark.parametrize("canvas", ["scores", "slice"])
def test_a_model_with_every_input_off_still_has_a_picture(classes, canvas):
    experiment = table(0, classes=classes, inputs_off=tuple(range(6)))
    scene = Scene(experiment).with_view(canvas=canvas)
    shown = scene.projection(train(experiment).final)
    assert np.isfinite(shown.positions(scene.points)).all()
    assert np.isfinite([*shown.bounds(), *shown.usual_bounds(), *shown.position_of((1.0,) * 6)]).all()
