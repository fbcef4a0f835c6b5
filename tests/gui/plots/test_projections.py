"""The canvas with one input, and with many."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QComboBox, QLineEdit
from sklearn.linear_model import LinearRegression, LogisticRegression

from model.data.points import Points
from model.scenes.scene import Scene
from tests.gui.user import bluish, orangey
from tests.model.cases import table


@pytest.fixture
def hours(launch):
    return launch("--sample", "hours")


@pytest.fixture
def cancer(launch):
    return launch("--sample", "cancer", "--lambda", 1)


def show(user, experiment):
    user.lab.change_scene(lambda _: Scene.of(experiment.points).with_experiment(experiment))
    return user.wait()


def near(user, x, y, colour, reach=2):
    at, wanted = user.canvas.frame.pixel(x, y).toPoint(), list(bytes.fromhex(colour[1:]))
    patch = user.pixels()[at.y() - reach : at.y() + reach + 1, at.x() - reach : at.x() + reach + 1]
    return np.abs(patch - wanted).max(axis=-1).min() < 30


def lonely_point(user):
    """The one that is farthest from any other on screen."""
    frame, places = user.canvas.frame, user.canvas.places(user.points)
    gaps = [np.sort(frame.distances(*places.T, frame.pixel(*place)))[1] for place in places]
    return int(np.argmax(gaps)), places[np.argmax(gaps)]


def test_one_input_shows_the_curve_through_points_at_0_and_1(hours):
    theirs = LogisticRegression(C=1e12, tol=1e-10).fit(hours.points.x, hours.points.labels)
    edge = -theirs.intercept_[0] / theirs.coef_[0, 0]
    for x in (edge - 0.5, edge + 0.4):
        assert hours.line_at(x, theirs.predict_proba([[x]])[0, 1])
    assert bluish(hours.colour_at(edge - 2, 0.7)) and orangey(hours.colour_at(edge + 2, 0.3))
    classes = hours.canvas.theme.classes
    assert near(hours, hours.points.x.min(), 0, classes[0]) and near(hours, hours.points.x.max(), 1, classes[1])


def test_the_height_of_a_click_chooses_the_class_even_on_an_empty_canvas(hours):
    hours.command("clear").click(3, 0.8).click(6, 0.3).click(4, 0.1)
    assert [hours.points.classes[label] for label in hours.points.labels] == ["pass", "fail", "fail"]
    assert hours.points.x[:, 0] == pytest.approx([3, 6, 4], abs=0.03)
    hours.drag((3, 1), (5, 0.2))
    assert (hours.points.x[0, 0], hours.points.labels[0]) == (pytest.approx(5, abs=0.03), 1)


def test_one_far_point_moves_the_least_squares_line_and_not_the_curve(hours):
    before = hours.snapshot.fit.weights
    hours.press("Least squares").scroll(1, 0.5, -12).click(50, 0.9)
    line = LinearRegression().fit(hours.points.x, hours.points.labels)
    assert hours.points.x[-1, 0] == pytest.approx(50, abs=0.2)
    assert near(hours, 1, line.predict([[1]])[0], hours.canvas.theme.good)
    assert hours.snapshot.fit.weights == pytest.approx(before)
    assert not near(hours.press("Least squares"), 1, line.predict([[1]])[0], hours.canvas.theme.good)


def test_three_classes_over_one_input_each_get_a_curve_and_a_row(hours):
    x = np.arange(30.0)
    hours.lab.load(Points.create("classify", x[:, None], (x + 2 * (x % 3)) // 12, "abc"))
    hours.lab.set(lam=1.0)
    h = 1 / (1 + np.exp(-hours.wait().snapshot.fit.scores(np.array([[6.0]]))[:, 0]))
    assert all(near(hours, 6, h[label], hours.canvas.theme.classes[label]) for label in range(3))
    assert len(set(hours.canvas.places(hours.points)[:, 1])) == 3
    assert hours.key("1").click(20, 0.1).points.labels[-1] == 1
    hours.command("add_class")
    assert hours.canvas.places(hours.points)[:, 1].max() < hours.canvas.frame.bounds[3] - 0.05


def test_scores_have_an_exact_boundary_and_axes_that_hold_still(cancer):
    bounds, (index, place) = cancer.canvas.frame.bounds, lonely_point(cancer)
    assert near(cancer, *place, cancer.canvas.theme.classes[cancer.points.labels[index]])
    assert cancer.line_at(0, 8) and bluish(cancer.colour_at(-3, -6)) and orangey(cancer.colour_at(3, -6))
    assert cancer.key("Home").canvas.frame.bounds == bounds
    assert cancer.canvas.places(cancer.points)[index, 1] == place[1]
    cancer.lab.set(lam=30.0, threshold=0.9)
    assert cancer.wait().canvas.frame.bounds == bounds
    assert cancer.line_at(np.log(9), 8) and not cancer.line_at(0, 8)


def test_far_points_rest_on_a_grey_edge_until_the_view_is_fitted(cancer):
    def edge_is_grey():
        area, pixels = cancer.canvas.frame.area, cancer.pixels()
        row = pixels[int(area.bottom()) - 30]
        return np.abs(row[int(area.right()) - 2] - row[int(area.right()) - 18]).max() > 10

    z = cancer.snapshot.fit.scores(cancer.points.x)[0]
    assert edge_is_grey() and cancer.canvas.places(cancer.points)[:, 0].max() < 10 < z.max()
    cancer.command("frame")
    assert not edge_is_grey() and cancer.canvas.places(cancer.points)[:, 0] == pytest.approx(z)


@pytest.mark.parametrize("picture", ["Scores", "Slice"])
def test_wide_data_can_be_erased_but_not_placed_or_dragged(cancer, picture):
    points = cancer.press(picture).points
    corner = cancer.canvas.frame.data(cancer.canvas.frame.area.topLeft() + QPointF(25, 60))
    assert cancer.click(*corner).points is points and "cannot be placed" in cancer.notice
    assert not cancer.window.commands["spray"].isEnabled()
    assert cancer.drag(lonely_point(cancer)[1], corner).points is points
    index, place = lonely_point(cancer.command("frame"))
    cancer.key("E").click(*place)
    assert np.array_equal(cancer.points.x, np.delete(points.x, index, axis=0))


def test_a_slice_through_a_clicked_point_has_that_points_probability(cancer):
    cancer.press("Slice").choose("Across", "mean radius").choose("Up", "mean texture")
    typical, (index, place) = cancer.pixels(), lonely_point(cancer)
    row = cancer.click(*place).points.x[index]
    assert place == pytest.approx(row[:2]) and cancer.scene.view.slice_at == tuple(row)
    weights = cancer.choose("Held input", "worst area").snapshot.fit.weights[0]
    assert float(cancer.find(QLineEdit, "Held value").text()) == pytest.approx(row[23])
    # Hold it where the boundary must pass through (25, 12).
    area = row[23] - (weights[0] + weights[1:] @ [25, 12, *row[2:]]) / weights[24]
    assert not cancer.line_at(25, 12) and cancer.type("Held value", str(area)).line_at(25, 12)
    assert "must be a number" in cancer.type("Held value", "<b>").notice and cancer.line_at(25, 12)
    cancer.lab.notices.open.clear()
    cancer.press("Typical").hover(*cancer.canvas.frame.bounds[::2])
    assert (np.abs(cancer.pixels() - typical) > 60).sum() == 0


def test_a_slice_rings_the_full_models_mistakes(cancer):
    ringed = cancer.press("Slice").pixels()
    rows, columns = np.nonzero((np.abs(cancer.key("M").pixels() - ringed) > 60).any(axis=-1))
    frame, wrong = cancer.canvas.frame, cancer.snapshot.fit.predict(cancer.points.x) != cancer.points.labels
    x, y = cancer.canvas.places(cancer.points)[wrong].T
    gaps = np.hypot(columns[:, None] - frame.across(x), rows[:, None] - frame.down(y))[rows > frame.area.top() + 40]
    assert gaps.min(axis=1).max() < 10 and gaps.min(axis=0).max() < 10


def test_with_two_inputs_left_the_slice_is_exact_and_holds_nothing(user):
    show(user, table(0)).press("Slice")
    assert user.canvas.projection.held and user.find(QComboBox, "Held input")
    noted, corner = user.pixels(), user.canvas.frame.area.topLeft().toPoint()
    user.lab.set(inputs_off=(1, 2, 4, 5))
    assert sorted(user.wait().canvas.projection.axes) == [0, 3]
    with pytest.raises(AssertionError):
        user.find(QComboBox, "Held input")
    words = np.s_[corner.y() : corner.y() + 14, corner.x() : corner.x() + 30]
    assert noted[words].max(axis=-1).min() < 120 < user.pixels()[words].max(axis=-1).min()


def test_regression_on_many_inputs_has_a_diagonal_and_test_points_are_hollow(user):
    experiment = table(0, 12, numeric=2, classes=0)
    test = replace(experiment.points.taking(np.arange(1)), y=np.array([20.0]))
    show(user, experiment.with_test(test))
    assert user.line_at(12, 12) and not user.line_at(12, 9)
    predicted = user.snapshot.fit.scores(test.x)[0, 0]
    assert user.colour_at(predicted, 20).min() > 240 and near(user, predicted, 20, user.canvas.theme.classes[0], 5)


@pytest.mark.parametrize(
    ("sample", "picture"), [("testset", ""), ("hours", ""), ("sine", ""), ("cancer", "Scores"), ("cancer", "Slice")]
)
def test_a_click_marks_a_case_while_the_predict_tab_is_shown(launch, sample, picture):
    user = launch("--sample", sample, "--lambda", 1).command("tab_predict")
    points = (user.press(picture) if picture else user).points
    (index, place), shown, before = lonely_point(user), user.canvas.projection, user.pixels()
    case = np.array(user.click(*place).scene.view.case)
    assert user.points is points
    axes = list(shown.axes) if picture != "Scores" else slice(None)
    assert case[axes] == pytest.approx(points.x[index, axes], abs=0.005 * np.ptp(points.x[:, axes]))
    at = user.canvas.frame.pixel(*(place if picture or sample == "testset" else shown.position_of(tuple(case))))
    around = np.s_[int(at.y()) - 11 : int(at.y()) + 12, int(at.x()) - 11 : int(at.x()) + 12]
    assert ((user.pixels()[around].max(axis=-1) < 90) & (before[around].max(axis=-1) > 150)).sum() > 30
    assert user.press("Clear case").scene.view.case is None


def test_the_equation_of_thirty_inputs_starts_with_the_strongest_by_name(cancer):
    fit = cancer.snapshot.fit
    strongest = int(np.abs(fit.theta[0, 1:]).argmax())
    assert cancer.equation.startswith(
        f"z = −32 + {fit.weights[0, strongest + 1]:.4g} ({cancer.points.input_names[strongest]})"
    )
