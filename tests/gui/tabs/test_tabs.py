import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication

from gui.tabs.fit_map import lambda_position
from gui.tabs.landscape_plots import LANDSCAPE
from gui.tabs.sigmoid_histograms import BOTTOM, TOP
from gui.widgets.text import Text
from gui.work.requests import RUN, SCORE, SWEEP
from model.losses import sigmoid
from tests.gui.tabs.test_weight_bars import bar_colour, click_bar
from tests.gui.user import bluish, orangey


def test_typed_weights_draw_their_line_and_their_circle(launch):
    user = launch("--sample", "blobs").use_theta("(−3, 1, 1)")
    assert user.equation == "z = −3 + x₁ + x₂"
    assert user.line_at(1.5, 1.5)
    user.type("θ", "−1 + x1² + x2²")
    assert user.settings.degree == 2
    assert all(user.line_at(np.cos(angle), np.sin(angle)) for angle in (1.7, 2.3, 4.9, 5.5))
    user.press("Train from here")
    assert user.lab.timeline.position is not None
    assert user.snapshot.run.start.weights[0] == pytest.approx([-1, 0, 0, 1, 0, 1], abs=1e-12)


def test_a_typo_in_theta_is_named_and_kept_for_mending(user):
    before = user.scene.experiment
    user.use_theta("1, 2o, 3")
    assert "2o" in user.notice
    assert user.scene.experiment == before
    assert user.tab.theta.text() == "1, 2o, 3"


@pytest.mark.parametrize("tab", ["Ctrl+1", "Ctrl+2"])
def test_rejected_text_goes_when_the_points_do(user, tmp_path, tab):
    (tmp_path / "other.csv").write_text("a,b,label\n0.5,0,0\n1,0.2,1\n0,1,1\n1,1,0\n2,2,1\n")
    box = user.use_theta("1, 2o, 3").tab.theta
    user.page.setFocus()
    user.key(tab).drop(tmp_path / "other.csv").key("Ctrl+2")
    assert len(user.points) == 5
    assert "2o" not in box.text() and not box.isModified()


def test_bars_are_in_the_equations_units_until_scaled_ones_are_chosen(user):
    bars = user.use_theta("−3, 1, 1").tab.bars
    blue = [0, 0x72, 0xB2]
    assert bars.shown.theta[0] == pytest.approx([-3, 1, 1])
    assert bar_colour(user, 2, 0.9) == blue and bars.bar_axis.scale.high < 2.5
    user.press("Scaled")
    assert bar_colour(user, 2, 0.9 * user.points.x[:, 1].std()) == blue
    assert "scaled" in user.tab.units.text and user.tab.theta.text() == "−3, 1, 1"
    assert user.scene.view.scaled_bars


def test_a_picture_far_from_the_optimum_gets_no_verdict_and_none_of_its_scores(user):
    assert user.settle().stage.verdict.verdict == "about_right" and user.tiles["unseen"] == "94%"
    user.key("Home")
    assert (user.stage.verdict.verdict, user.tiles["unseen"]) == (None, "–")
    assert "far above its lowest" in user.stage.verdict.reason


def test_a_diverged_line_gets_no_verdict(launch):
    user = launch("--sample", "line", "--optimizer", "gd", "--alpha", 2.5).settle()
    assert user.status.startswith("Diverged") and user.stage.verdict.verdict is None


def test_every_readout_fits_a_narrow_column(launch):
    readouts = launch("--sample", "sine", "--degree", 12, "--holdout", 0.2).key("F").settle().stage.readouts
    readouts.setFixedWidth(282)
    assert len(readouts.tiles) == 4 and all(readouts.rect().contains(place) for place in readouts._places)


def test_clicking_a_bar_switches_its_term_off(user):
    assert bar_colour(user.key("Ctrl+2"), 2, user.snapshot.fit.weights[0, 2] / 2) == [0, 0x72, 0xB2]
    assert "x₁" not in click_bar(user, 1).equation
    assert click_bar(user, 2).snapshot.fit.weights[0] == pytest.approx([np.log(53 / 47)])
    assert "x₁" in click_bar(user, 1).equation


def test_the_cost_splits_into_data_and_penalty(launch):
    user = launch("--lambda", 10).key("Ctrl+2")
    theta = user.snapshot.fit.theta[0]
    assert f"{10 / 200 * (theta[1:] ** 2).sum():.4g} penalty" in user.tab.split.text


def test_dragging_the_threshold_moves_the_boundary(user):
    plot = user.use_theta("0, 1, 0").key("Ctrl+3").tab.plot
    user.drag((-5, 0.5), (-5, 0.8), plot)
    threshold = user.settings.threshold
    assert threshold == pytest.approx(0.8, abs=0.011)
    assert user.line_at(np.log(threshold / (1 - threshold)), -2.5)
    said_one, is_one = sigmoid(user.points.x[:, 0]) >= threshold, user.points.labels == 1
    assert plot.placed.decisions.confusion.precision == (said_one & is_one).sum() / said_one.sum()
    assert plot.placed.decisions.confusion.recall == (said_one & is_one).sum() / is_one.sum()


def test_pointing_marks_a_point_in_both_plots(user):
    plot = user.key("Ctrl+3").tab.plot
    index = int(np.abs(plot.placed.across - 0.8).argmin())
    plain = user.pixels(plot), user.pixels()
    user.hover(*user.points.x[index])
    assert user.snapshot.pointed == index
    assert (user.pixels(plot) != plain[0]).any()
    user.hover(-2.2, -2.5).hover(plot.placed.across[index], plot.placed.height[index], plot)
    assert user.snapshot.pointed == index
    assert (user.pixels() != plain[1]).any()


def test_clicking_the_landscape_starts_from_there(launch):
    user = launch("--optimizer", "gd").key("Ctrl+4").settle()
    surface = user.tab.surface
    assert "slice" in user.tab.caption.text
    assert user.snapshot.answer(LANDSCAPE).value.lowest == pytest.approx(user.snapshot.run.optimum.costs[0], rel=0.01)
    bounds = surface.frame.bounds
    user.click(3, -2, plot=surface)
    assert user.snapshot.run.start.theta[0, 1:] == pytest.approx([3, -2], abs=0.1)
    assert surface.frame.bounds == bounds


def test_the_chord_shows_which_cost_is_convex(user):
    assert "stays under" in user.key("Ctrl+4").press("Chord").settle().tab.caption.text
    assert "not convex" in user.press("Squared error").settle().tab.caption.text


def test_a_hidden_tab_asks_for_nothing(user):
    assert LANDSCAPE in user.key("Ctrl+4").settle().snapshot.answers
    assert set(user.key("Ctrl+5").settle().snapshot.answers) == {RUN, SCORE, SWEEP}


def test_the_step_can_be_checked_from_its_printed_numbers(launch):
    user = launch("--optimizer", "sgd", "--batch-size", 3, "--alpha", 0.5).key("Home", "Right", "Right")
    plain = user.pixels()
    tab = user.key("Ctrl+5").tab

    def numbers(table, heading):
        column = next(column for column in table.columns if column.heading == heading)
        return np.array([float(column.cell(row).replace("−", "-")) for row in range(table.rows)])

    terms = np.column_stack([np.ones(3), numbers(tab.points, "x₁"), numbers(tab.points, "x₂")])
    before, errors = numbers(tab.weights, "θ before"), numbers(tab.points, "h − y")
    assert numbers(tab.points, "h") == pytest.approx(sigmoid(terms @ before), abs=1e-3)
    assert numbers(tab.weights, "∇J") == pytest.approx(errors @ terms / 3, abs=1e-3)
    assert numbers(tab.weights, "θ after") == pytest.approx(before - 0.5 * errors @ terms / 3, abs=1e-3)
    lit = np.abs(user.pixels() - plain).sum(axis=-1) > 0
    for x, y in user.points.x[numbers(tab.points, "#").astype(int) - 1]:
        at = user.canvas.frame.pixel(x, y).toPoint()
        assert lit[at.y(), at.x() + 10]


def test_predicts_fields_have_room_for_their_names_and_digits_on_a_slide(user):
    form = user.key("Ctrl+6").present().tab.form
    for name, field in zip(form.findChildren(Text), form.fields, strict=True):
        assert name.x() + name.sizeHint().width() <= field.x()
        assert field.fontMetrics().horizontalAdvance(field.text()) < field.width() - user.tab.theme.px(8)


def test_the_map_marks_no_cell_as_yours_when_lambda_is_beyond_it(launch):
    user, darkest = launch("--sample", "moons", "--degree", 7).key("Ctrl+1"), []
    for lam in (1000.0, 1e6):
        user.lab.set(lam=lam)
        plot = user.settle().tab.map
        at = plot.frame.pixel(7, lambda_position(1000)).toPoint()
        darkest.append(user.pixels(plot)[at.y(), at.x() - 12 : at.x() + 12].max(axis=-1).min())
    assert darkest[0] < 50 < darkest[1]


def test_the_map_takes_you_where_you_click(launch):
    user = launch("--sample", "moons").key("Ctrl+1").settle()
    assert user.stage.verdict.verdict == "underfit"
    plot, (degree, lam) = user.tab.map, user.snapshot.sweep.best
    assert (
        user.colour_at(7, lambda_position(1000), plot)[1]
        < 60
        < user.colour_at(degree + 1, lambda_position(lam), plot)[1]
    )
    user.click(degree, lambda_position(lam), plot=plot).settle()
    assert (user.settings.degree, user.settings.lam, user.stage.verdict.verdict) == (degree, lam, "about_right")
    user.drag((degree, lambda_position(lam)), (12, 0), plot).settle()
    assert (user.settings.degree, user.settings.lam, user.stage.verdict.verdict) == (12, 0, "overfit")


@pytest.mark.parametrize("sample", ["moons", "sine", "blobs3"])
def test_the_three_curves_are_drawn(launch, sample):
    user = launch("--sample", sample, "--degree", 3, "--lambda", 0.1).key("Ctrl+1").settle()
    for name, x in (("By λ", lambda_position(0.1)), ("By degree", 3), ("By points", None)):
        plot = user.press(name).settle().tab.curves
        x = x or max(user.snapshot.answer(user.tab.needs()[0].topic).value)
        # All three pass through the score of the current settings.
        near = plot.frame.pixel(x, user.snapshot.score.cost).toPoint()
        patch = user.pixels(plot)[near.y() - 3 : near.y() + 4, near.x() - 3 : near.x() + 4]
        assert (np.abs(patch - [0xB3, 0x47, 0]).sum(axis=-1) < 60).any()


def test_too_small_a_class_says_what_is_needed(user):
    user.press("Add class").click(2, -2).settle()
    assert user.snapshot.sweep is None
    assert user.snapshot.answer(SWEEP).problem.details == {"name": "2", "count": 1, "needed": 5}
    assert "Too few points" in user.stage.verdict.reason


def test_an_axis_that_changed_out_of_sight_keeps_nothing_of_its_old_self(user):
    surface = user.key("Ctrl+4").settle().tab.surface
    first = user.pixels(surface)
    user.press("Chord").settle().key("Ctrl+1").command("chord")
    assert np.array_equal(user.key("Ctrl+4").settle().pixels(surface)[-30:], first[-30:])


def test_a_crowd_on_the_sigmoid_shows_the_class_that_is_really_there(launch):
    user = launch("--sample", "blobs").type("Points", "20000").key("Ctrl+3")
    plot = user.tab.plot
    for z, h, colour in ((-4, BOTTOM, bluish), (4, (TOP + BOTTOM) / 2, orangey)):
        assert colour(user.colour_at(z, h + 2 / plot.frame.area.height() * (1 - BOTTOM), plot))


@pytest.mark.parametrize(("name", "degree", "lam"), [("years.csv", 8, 0), ("timestamps.csv", 3, 1)])
def test_no_way_of_starting_from_the_fit_loses_it(launch, reference, name, degree, lam):
    user = launch(reference / "faults" / name, "--degree", degree, "--lambda", lam).key("Ctrl+2")
    score = user.snapshot.run.frames.score[-1]
    copied = user.command("copy_equation") and QGuiApplication.clipboard().text()
    for text in (user.equation, user.tab.theta.text(), copied):
        assert user.type("θ", text).settings.start == "typed" and not user.notice
        assert user.snapshot.run.frames.score[0] == pytest.approx(score, abs=0.004)
        user.key("Ctrl+Z")
    assert user.press("Train from here").settings.start == "typed"
    assert user.snapshot.run.frames.score[0] == pytest.approx(score)
    surface = user.key("Ctrl+Z", "Ctrl+4").settle().tab.surface
    user.click(*surface.cut.anchor[1:3], plot=surface)
    assert user.settings.start == "typed" and user.snapshot.run.frames.score[0] == pytest.approx(score, abs=0.02)


def test_the_landscape_numbers_the_weights_as_the_theta_box_does(user):
    user.lab.set(degree=2, terms_off=((1, 0),))
    assert [box.currentText() for box in user.wait().key("Ctrl+4").tab.weights] == ["θ₂: x₂", "θ₃: x₁²"]
    assert user.tab.surface.axes().x.title == "scaled θ₂"
