import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression

from model.data.samples import SAMPLES, default_draw, draw_points, fresh_points
from resources import FOLDER


def test_our_testset_has_the_shape_of_the_books():
    rows = [line.split("\t") for line in (FOLDER / "testSet.txt").read_text().splitlines()]
    assert (len(rows), {len(row) for row in rows}) == (100, {3})
    points = draw_points(default_draw("testset"))
    for label, count, mean, deviation in ((0, 47, (0.1, 10.7), (1.0, 1.9)), (1, 53, (0, 3.0), (1.3, 3.0))):
        members = points.x[points.labels == label]
        assert len(members) == count
        assert members.mean(axis=0) == pytest.approx(mean, abs=0.01)
        assert members.std(axis=0) == pytest.approx(deviation, abs=0.01)
    assert LogisticRegression(C=1e9, tol=1e-10).fit(points.x, points.labels).score(points.x, points.labels) == 0.95


def test_iris_has_scikit_learns_figures():
    points, iris = draw_points(default_draw("iris")), load_iris()
    assert np.array_equal(points.x, iris.data[:, 2:])
    assert [points.classes[label] for label in points.labels] == list(iris.target_names[iris.target])


@pytest.mark.parametrize("name", [name for name, sample in SAMPLES.items() if sample.generated])
def test_a_seed_decides_a_draw_and_fresh_points_share_none_of_it(name):
    points, again, other = (draw_points(default_draw(name, seed)) for seed in (3, 3, 4))
    assert np.array_equal(points.x, again.x)
    assert not np.isin(points.x, other.x).any()
    assert not np.isin(points.x, fresh_points(points, 1).x).any()
