"""The curve over one input: its three vertical axes, its band, its likelihood, and a curve for each level."""

from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from PySide6.QtCore import QPoint
from scipy.special import expit, logit

from gui.export.still import prepared
from gui.plots.canvas import Canvas
from gui.plots.scores import score_tiles
from model.data.points import Input, Points
from model.jobs import finish
from tests.gui.slides import painted_texts
from tests.gui.user import rgb

AXES = {"Probability": expit, "Odds": np.exp, "Log-odds": lambda z: z}


def drawn(seed, task="classify", levels=(), count=60):
    random = np.random.default_rng(seed)
    x, level = random.uniform(0, 10, count), np.arange(count) % max(len(levels), 1)
    z = 0.5 * (x - 5) * random.choice([-1, 1]) + 1.2 * (level - level.mean()) + random.logistic(size=count)
    inputs = [Input("group", levels, nominal=True)] * bool(levels) + [Input("dose")]
    return Points.create(task, np.c_[level, x][:, -len(inputs) :], z > 0 if task == "classify" else z, inputs=inputs)


def fitted(points):
    """By statsmodels, with a function from a row to its terms."""

    def terms(x):
        x = np.atleast_2d(x)
        return np.c_[np.ones(len(x)), x[:, -1], x[:, :1] == np.arange(1, len(points.inputs[0].levels))]

    X = terms(points.x)
    model = sm.GLM(points.labels, X, family=sm.families.Binomial()) if points.classes else sm.OLS(points.y, X)
    return model.fit(), terms


def height_of(canvas, value):
    """Read off the labels of the vertical axis."""
    ticks = [(float(text.replace("−", "-")), at) for at, text in canvas.axes().y.ticks if "∞" not in text]
    return np.interp(value, *np.transpose(ticks))


def near(pixels, canvas, x, y, colour, tolerance=40):
    at = canvas.frame.pixel(x, y).toPoint()
    around = pixels[at.y() - 2 : at.y() + 3, at.x() - 2 : at.x() + 3]
    return (np.abs(around - list(bytes.fromhex(colour[1:]))).max(axis=-1) < tolerance).any()


@pytest.mark.parametrize(("seed", "axis"), list(enumerate(AXES)))
def test_the_curve_a_pin_the_threshold_and_a_case_are_at_their_values_on_screen_and_in_print(user, seed, axis):
    user.lab.load(points := drawn(seed))
    user.lab.set(lam=20.0)
    pinned = user.wait().snapshot.fit
    user.command("pin").lab.set(lam=0.0, threshold=0.8)
    user.wait().press(axis)
    theirs, terms = fitted(points)
    user.lab.set_view(case=(4.0,))
    with finish(prepared(user.wait().scene)) as still:
        printed = still.slide.findChild(Canvas)
        corner = printed.mapTo(still.slide, QPoint())
        for canvas, pixels in ((user.canvas, user.pixels()), (printed, rgb(still.image())[corner.y() :, corner.x() :])):
            theme = canvas.theme
            for x in (2.5, 7.5):
                z = (terms([x]) @ theirs.params)[0]
                assert near(pixels, canvas, x, height_of(canvas, AXES[axis](z)), theme.foreground)
                z = pinned.scores(np.array([[x]]))[0, 0]
                assert near(pixels, canvas, x, height_of(canvas, AXES[axis](z)), theme.pins[0])
            level = height_of(canvas, AXES[axis](logit(0.8)))
            assert sum(near(pixels, canvas, x, level, theme.muted, 85) for x in np.linspace(0, 10, 20)) > 10
    z = (terms([4.0]) @ theirs.params)[0]
    assert user.canvas.projection.position_of((4.0,))[1] == pytest.approx(height_of(user.canvas, AXES[axis](z)))
    assert f"{AXES[axis](z):.3g}".replace("-", "−") in user.canvas.notes[-1]


@pytest.mark.parametrize(("axis", "ends"), [("Odds", ["0", "∞"]), ("Log-odds", ["−∞", "∞"])])
def test_the_points_stand_at_infinity_where_no_curve_goes_and_are_placed_there(launch, axis, ends):
    user = launch("--sample", "hours").press(axis)
    assert [dict(user.canvas.axes().y.ticks)[height] for height in (0, 1)] == ends
    assert not any(user.line_at(x, 1.08) for x in np.linspace(5.5, 9, 70))
    user.click(1.0, 0.97).click(9.0, 0.03)
    assert user.points.labels[-2:].tolist() == [1, 0]
    user.drag((1.0, 1), (2.0, 0.3))
    assert (user.points.x[-2, 0], user.points.labels[-2]) == pytest.approx((2, 1), abs=0.03)
    assert not user.window.commands["least_squares"].isEnabled()


@pytest.mark.parametrize("axis", AXES)
def test_a_handle_takes_the_curve_to_where_it_is_dropped(launch, axis):
    user = launch("--sample", "hours").press(axis).key("G")
    line = user.canvas.hand_line()
    start = np.array(line.bounds[::2]) + line.ends[1] / line.size * np.diff(line.bounds)[::2]
    end = 7.0, height_of(user.canvas, AXES[axis](1.0))
    assert user.drag(start, end).snapshot.fit.scores(np.array([[7.0]]))[0, 0] == pytest.approx(1, abs=0.06)


@pytest.mark.parametrize(("task", "axis"), [("classify", "Probability"), ("classify", "Log-odds"), ("regress", "")])
def test_the_band_is_that_of_statsmodels(user, task, axis):
    user.lab.load(points := drawn(4, task, count=30))
    plain = (user.wait().press(axis) if axis else user.wait()).pixels()
    shaded = (user.press("95% band").pixels() != plain).any(axis=-1)
    theirs, terms = fitted(points)
    frame = user.canvas.frame
    for x in (2.0, 4.0, 8.0):
        ends = theirs.get_prediction(terms([x])).conf_int()[0]
        heights = height_of(user.canvas, AXES[axis](logit(ends))) if axis else ends
        rows = 35 + np.flatnonzero(shaded[35:, int(frame.across(x))])  # below the note
        assert [rows.max(), rows.min()] == pytest.approx(frame.down(heights), abs=3)


def test_there_is_no_band_where_it_would_not_be_true(launch):
    user = launch("--sample", "hours")

    def reason():
        plain = user.wait().pixels()[40:]
        changed = (user.key("I").pixels()[40:] != plain).any()
        notes = user.canvas.notes
        user.key("I")
        return None if changed else " ".join(notes)

    assert reason() is None
    user.key("Home")
    assert "optimum" in reason()
    user.lab.set(lam=0.1)
    assert "λ = 0" in reason()
    user.lab.set(lam=0.0, optimizer="gd", iterations=5)
    user.lab.timeline.seek(None)
    assert "optimum" in reason()
    user.lab.load(Points.create("classify", [1, 2, 3, 4], [0, 0, 1, 1]))
    assert "Separable" in reason()
    user.lab.load_sample("hours")
    user.lab.set(optimizer="newton", iterations=None)
    user.lab.timeline.seek(None)
    user.lab.set_view(hidden=("optimum",))
    assert reason() == ""


def test_the_likelihood_is_the_product_that_statsmodels_has(user):
    user.lab.load(points := Points.create("classify", [5, 2, 3, 4, 1, 7], [0, 0, 1, 1, 0, 1]))
    theirs, _ = fitted(points)
    own = np.where(points.labels, theirs.mu, 1 - theirs.mu)[np.argsort(points.x[:, 0])]
    (note,) = user.wait().press("Likelihood").canvas.notes
    assert note == f"Likelihood = {' × '.join(f'{each:.3f}' for each in own)} = {np.exp(theirs.llf):.3g}"
    assert score_tiles(user.snapshot, ["cost"])[0][:2] == (f"{np.exp(theirs.llf):.3g}", "likelihood")
    user.lab.load(points := drawn(0, count=3000))
    digits, power = user.wait().canvas.notes[0].split("= ")[-1].replace("−", "-").split("e")
    assert np.log(float(digits)) + int(power) * np.log(10) == pytest.approx(fitted(points)[0].llf, abs=0.01)


@pytest.mark.parametrize("task", ["classify", "regress"])
def test_a_category_gives_a_curve_for_each_level(user, task):
    user.lab.load(points := drawn(1, task, ("a", "b", "c"), 150))
    theirs, terms = fitted(points)
    canvas, pixels = user.wait().canvas, user.pixels()
    for level in range(3):
        colour = canvas.theme.classes[len(points.classes) + level]
        xs = np.linspace(0.5, 9.5, 10)
        assert sum(near(pixels, canvas, x, theirs.predict(terms([level, x]))[0], colour) for x in xs) >= 8
    assert not user.press("Curves").canvas.projection.name


def test_a_click_takes_its_level_from_the_row_or_the_curve(user):
    user.lab.load(points := drawn(1, levels=("a", "b", "c"), count=30))
    places = user.wait().canvas.places(points)
    for index in range(6):
        user.click(-0.3 if index < 3 else 10.3, places[index, 1])
        assert (user.points.x[-1, 0], user.points.labels[-1]) == (points.x[index, 0], points.labels[index])
    user.drag(places[2], (5.0, places[0, 1]))
    assert user.points.x[2] == pytest.approx([2, 5], abs=0.03)
    user.command("tab_predict")
    for level in range(3):
        user.click(5.0, expit(user.snapshot.fit.scores(np.array([[level, 5.0]]))[0, 0]))
        assert user.scene.view.case[0] == level


def test_a_level_of_one_class_has_no_band(user):
    points = drawn(1, levels=("a", "b"))
    user.lab.load(replace(points, labels=np.where(points.x[:, 0] == 1, 1, points.labels)))
    plain = user.wait().pixels()
    shaded = (user.key("I").pixels() != plain).any(axis=-1)[50:, int(user.canvas.frame.across(5))]
    theirs, terms = fitted(Points.create("classify", points.x[::2, 1], points.labels[::2]))
    ends = theirs.get_prediction(terms([5])).conf_int()[0]
    assert 50 + np.flatnonzero(shaded)[[-1, 0]] == pytest.approx(user.canvas.frame.down(ends), abs=3)


def test_the_first_screen_has_none_of_it(user):
    for name in ("vertical_odds", "band", "point_probabilities", "curves"):
        assert not user.window.commands[name].isEnabled()


def test_a_yes_is_named_with_its_column(launch, tmp_path):
    rows = (f"{age},{('no', 'yes')[age % 2]},{('no', 'yes')[age * 7 % 11 + age // 10 > 9]}" for age in range(20, 80))
    (path := tmp_path / "heart.csv").write_text("\n".join(["age,smoker,disease", *rows]))
    texts = {text for _, text, *_ in painted_texts(launch(path, "--y", "disease").canvas)}
    assert {"smoker = yes", "smoker = no", "disease = yes", "disease = no"} <= texts
    assert not texts & {"yes", "no"}
