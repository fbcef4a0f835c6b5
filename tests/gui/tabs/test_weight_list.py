"""The list of weights, driven with the mouse and the keys."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from gui.export.pictures import picture
from gui.tabs.weight_names import RowName
from gui.words.equation import weight_name
from gui.words.names import term_title
from gui.words.runs import run_labels
from gui.words.shortening import assignment, forms_of
from model.data.points import Input, Points
from model.jobs import finish
from model.scenes import storage
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.settings import Settings
from model.uncertainty import weight_estimates
from tests.gui.user import LEFT, PLAIN, rgb
from tests.model.cases import sample, table

BLUE = [0, 0x72, 0xB2]


@pytest.fixture
def showing(launch, tmp_path):
    def showing(experiment, **view):
        storage.save(
            Document.of([Scene(experiment).with_view(**{"large": "weights", "beside": "canvas"} | view)]),
            tmp_path / "table.logit",
        )
        return launch(tmp_path / "table.logit").settle()

    return showing


def cells(user, heading):
    """By the row's name."""
    listed = user.tab.list
    column = next(each for each in listed.columns if " ".join(each.heading.lstrip("↓↑ ").split()) == heading)
    return {listed.columns[0].cell(row): column.cell(row) for row in range(listed.rows)}


def numbers(user, heading):
    return {name: float(text.replace("−", "-").replace("–", "nan")) for name, text in cells(user, heading).items()}


def names(user):
    return list(cells(user, "term"))


def tick(user, name):
    listed = user.tab.list
    listed.scrollTo(index := listed.model().index(names(user).index(name), 0))
    QTest.mouseClick(listed.viewport(), LEFT, PLAIN, listed.visualRect(index).center())
    return user.settle()


def sort(user, column):
    header = user.tab.list.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, PLAIN, QPoint(header.sectionViewportPosition(column) + 20, 8))
    return user.settle()


def test_challengers_published_figures_are_one_click_away(launch, reference):
    user = launch(reference / "courses" / "challenger.csv", "--x", "Temperature", "--y", "Incident")
    user.key("Ctrl+2").press("List").settle()
    assert not user.tab.bars.isVisible()
    assert cells(user, "weight per unit") == {"intercept": "15.043", "Temperature": "−0.23216"}
    assert cells(user, "std. error per unit") == {"intercept": "7.379", "Temperature": "0.1082"}
    assert cells(user, "odds ratio per unit") == {"intercept": "–", "Temperature": "0.7928"}
    assert not tick(user, "Temperature").settings.inputs_off and "must stay on" in user.notice
    assert user.press("List").tab.bars.isVisible()


def test_standard_errors_stand_only_beside_the_optimum(showing):
    user = showing(table(0))
    assert np.isfinite([*numbers(user, "std. error per unit").values()]).all()
    widths = [user.tab.list.columnWidth(index) for index in range(5)]
    user.key("Left")
    assert {*cells(user, "std. error per unit").values(), *cells(user, "odds ratio per unit").values()} == {"–"}
    assert [user.tab.list.columnWidth(index) for index in range(5)] == widths
    for settings in ({"lam": 1.0}, {"lam": 0.0, "optimizer": "gd", "iterations": 5}):
        user.lab.set(**settings)
        assert len(user.settle().tab.list.columns) == 3 and "Standard errors need" in user.tab.units.text


def test_regression_and_products_have_no_odds_ratio(showing):
    assert len(showing(table(0, classes=0)).tab.list.columns) == 4
    odds = numbers(showing(table(0, numeric=2, degree=2)), "odds ratio per unit")
    assert {name.split(" = ")[0] for name, ratio in odds.items() if ratio > 0} == {"colour", "size"}
    assert {"number 0²", "number 0 × number 1", "colour = green] u"} < odds.keys()


def test_each_class_has_its_own_numbers(showing):
    user = showing(table(0, classes=3), classifier=2)
    run, points = user.snapshot.run, user.points
    titles = [term_title(points, term) for term in run.start.features.terms]
    errors = weight_estimates(user.scene.experiment, run).errors
    for heading, values in (("weight per unit", run.final.weights), ("std. error per unit", errors)):
        assert numbers(user, heading) == pytest.approx(dict(zip(titles, values[2], strict=True)), rel=0.01)


@pytest.mark.parametrize("scaling", ["standard", "none"])
def test_the_bar_is_the_weight_times_the_deviation(showing, scaling):
    user = showing(table(0, scaling=scaling, lam=1))
    sizes, listed = numbers(user, "weight per deviation"), user.tab.list
    weight = numbers(user, "weight per unit")["number 1"]
    assert sizes["number 1"] == pytest.approx(weight * user.points.x[:, 2].std(), rel=0.01)
    pixels, lengths = user.pixels(listed.viewport()), []
    for row in range(1, 7):
        box = listed.visualRect(listed.model().index(row, 1))
        lengths.append((pixels[box.center().y(), box.left() : box.right()] == BLUE).all(axis=-1).sum())
    shown = np.abs([*sizes.values()][1:7])
    assert max(lengths) > 25 and lengths == pytest.approx(shown / shown.max() * max(lengths), abs=1.5)


def test_rows_hold_still_while_an_input_goes_off_and_the_unseen_score_answers(showing):
    user = showing(sample("cancer", lam=1))
    before, cost = names(user), user.snapshot.score.cost
    assert before[:2] == ["intercept", "worst texture"]
    tick(user, "worst texture")
    assert user.settings.inputs_off == (21,) and user.snapshot.score.cost != cost
    assert cells(user, "weight per unit")["worst texture"] == "–"
    assert names(user) == names(user.key("Home")) == before and "↓" not in user.tab.list.columns[1].heading
    user.tab.setFixedHeight(300)
    place = tick(user, before[25]).tab.list.verticalScrollBar().value()
    assert place > 10 and tick(user, before[25]).tab.list.verticalScrollBar().value() == place
    assert names(sort(user, 1))[-1] == "worst texture"
    assert tick(user, "worst texture").snapshot.score.cost == cost


def test_ticks_switch_a_whole_input_or_one_product(showing):
    user = showing(table(0, numeric=2, degree=2, lam=1))
    before = names(user)
    assert tick(user, "colour = red").settings.inputs_off == (1,)
    assert tick(user, "number 0²").settings.terms_off == ((2, 0, 0, 0),)
    assert tick(tick(user, "number 0"), "number 1").settings.inputs_off == (0, 1, 2)
    assert tick(user, "size = 2").settings.inputs_off == (0, 1, 2)
    assert names(user) == before and len(user.snapshot.run.start.features.terms) == 4


def test_inputs_can_be_switched_off_when_there_are_too_many_terms(showing):
    user = showing(table(0, numeric=5, degree=7, lam=1))
    assert user.snapshot.run is None
    assert tick(user, "number 0").snapshot.run.start.theta.size == 335


def test_a_heading_sorts_then_reverses_then_lets_go(showing):
    user = showing(table(0))
    first = names(user)
    falling = [*numbers(sort(user, 2), "weight per unit").values()][1:]
    assert falling == sorted(falling, reverse=True)
    assert [*numbers(sort(user, 2), "weight per unit").values()][1:] == falling[::-1]
    assert (user.scene.view.weight_order, user.scene.view.weights_reversed) == ("weight", True)
    assert names(sort(user, 2)) == first
    assert names(sort(user, 0))[1:] == sorted(first[1:])


def test_the_keys_tick_and_sort(showing):
    user = showing(table(0, lam=1))
    user.tab.list.setFocus(Qt.FocusReason.TabFocusReason)
    assert user.key("Down", "Space").settings.inputs_off == (0,) and user.lab.timeline.position is None
    assert user.key("Right", "Return").scene.view.weight_order == "size"
    user.lab.set(lam=0.0)
    assert user.settle().tab.list.currentIndex().row() == 1


def test_the_bars_stay_in_a_small_window_beside_a_long_name(showing):
    experiment = table(0)
    inputs = (Input("<b>R&D</b> " * 30), *experiment.points.inputs[1:])
    user = showing(replace(experiment, points=replace(experiment.points, inputs=inputs)))
    user.window.resize(900, 500)
    user.settle().tab.setFixedWidth(320)
    listed = user.settle().tab.list
    assert listed.horizontalHeader().length() <= listed.viewport().width()
    assert "per dev" in listed.columns[1].heading and (user.pixels(listed.viewport())[:, 100:] == BLUE).all(-1).any()
    assert "odds ratio" in listed.model().index(1, 2).data(Qt.ItemDataRole.ToolTipRole)
    assert listed.viewport().height() > 4 * listed.rowHeight(0)
    assert "&lt;b&gt;R&amp;D" in listed.model().index(1, 0).data(Qt.ItemDataRole.ToolTipRole)
    user.tab.setFixedWidth(340)  # whether 320 is enough for this column depends on the system's font
    assert "std. error" in user.settle().tab.list.columns[3].heading


@pytest.mark.parametrize("settings", [{"scaling": "none", "lam": 1}, {"lam": 0}])
def test_an_export_shows_the_bars_in_their_saved_order(qapp, settings):
    scene = Scene(table(0, **settings)).with_view(beside="weights", weight_order="size")
    lengths = []
    for reverse in (False, True):
        image = QImage.fromData(finish(picture(scene.with_view(weights_reversed=reverse), "png")))
        blue = (rgb(image)[200:, 1300:] == BLUE).all(axis=-1).sum(axis=1)
        lengths.append(blue[blue > 0][[3, -3]])
    assert lengths[0][0] > 3 * lengths[1][0] and lengths[1][1] > 3 * lengths[0][1]


def test_the_rows_are_numbered_and_ordered_as_the_theta_box(showing):
    user = showing(table(0, numeric=3, degree=2, lam=1, inputs_off=(2,)), weight_order="columns")
    listed, box = user.tab.list, [float(word) for word in user.tab.theta.text().replace("−", "-").split(",")]
    weights = [weight for weight in numbers(user, "weight per unit").values() if np.isfinite(weight)]
    assert weights == pytest.approx(box, rel=0.02)
    indices = {term: listed.indices[term] for term in listed.terms if not term[2]}
    assert [*indices.values()] == [weight_name(index) for index in range(len(box))]
    assert sort(user, 2).tab.list.indices == indices


def test_an_indicator_names_its_baseline_and_keeps_its_level_when_cut(user):
    name, metrics = RowName.of(table(0).points, (0, 2, 0, 0, 0, 0)), user.window.fontMetrics()
    assert name.in_full == "x₂: colour = red vs blue"
    long = RowName(assignment("the colour of the front door", "red"), "x₂")
    assert long.cut(metrics, metrics.horizontalAdvance("the c…door = red")) == ("the c…door = red", "")
    assert name.cut(metrics, metrics.horizontalAdvance("c… = red vs blue")) == ("red", " vs blue")


def test_a_level_such_as_yes_keeps_its_columns_name():
    points = Points.create("classify", [[0], [1]], [0, 1], inputs=[Input("owns_home", ("no", "yes"), nominal=True)])
    name = RowName.of(points, (1,))
    assert (forms_of(name.title)[-1], name.note()) == ("own…ome = yes", "")


def test_pins_are_named_by_the_inputs_in_which_they_differ():
    assert run_labels([Settings(inputs_off=(0, 2)), Settings(inputs_off=(0, 11))]) == ["without x₃", "without x₁₂"]
