import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from gui.widgets.typesetting import _outline
from gui.words.numbers import number


def opened(launch, tab, *arguments):
    user = launch(*arguments)
    user.lab.look(lambda scene: scene.with_large(tab))
    return user.wait()


def values(user):
    return {line.title.split(",")[0]: line.values for line in user.tab.sheet.lines}


def ink(user):
    pixels = user.pixels(user.tab.sheet)
    return (pixels != pixels[0, -1]).any(axis=2).sum()


def test_the_values_follow_the_playhead_and_nothing_is_typeset_again(launch):
    user = opened(launch, "maths", "--sample", "testset", "--optimizer", "gd", "--alpha", "0.5", "--lambda", "2")
    typeset, frames, last = _outline.cache_info().misses, user.snapshot.run.frames, user.pixels(user.tab.sheet)
    user.key("Home", "Right", "Right")
    shown = values(user)
    assert shown["Hypothesis"] == (user.equation,)
    assert shown["Cost"][-1].endswith(f"+ {number(frames.penalty[2, 0])} = {number(frames.cost[2, 0])}")
    assert shown["Gradient"] == ("∇J = (" + ", ".join(number(each, 3) for each in frames.gradient[3, 0]) + ")",)
    assert shown["Update"][2].startswith(f"θ₁ ← 0.99 × {number(frames.theta[1, 0, 1])} ")
    assert shown["Update"][1::2] == ("α = 0.5", "1 − αλ/m = 0.99")
    assert (user.pixels(user.tab.sheet) != last).any()
    assert _outline.cache_info().misses == typeset


def test_a_hidden_model_leaves_the_formulas_without_values(launch):
    user = opened(launch, "maths", "--sample", "testset")
    assert values(user)["Gradient"] == ("∇J ≈ 0",)
    user.lab.look(lambda scene: scene.hiding("model"))
    assert list(values(user.wait()).values()) == [()] * 5
    assert ink(user) > 3000


def test_the_letters_and_the_units_are_explained(launch):
    user = opened(launch, "maths", "--sample", "moons", "--degree", "3", "--lambda", "1", "--penalty", "l1")
    assert all(f"{letter}: " in user.tab.note.text for letter in "φHt")
    titles = [line.title for line in user.tab.sheet.lines]
    assert titles == ["Hypothesis, raw x", "Cost", "Gradient, scaled x", "Update, scaled x"]
    user.lab.set(scaling="none", degree=1, optimizer="gd")
    assert user.wait().tab.note.text == "" and not any("," in line.title for line in user.tab.sheet.lines)


def test_too_many_terms_leave_the_sheet_empty(launch):
    user = opened(launch, "maths", "--sample", "cancer")
    user.lab.set(degree=12)
    assert values(user.wait().press("One formula").press("Derivation")) == {}


def test_a_click_singles_a_formula_out_and_brings_the_others_back(launch):
    user = opened(launch, "maths", "--sample", "testset")
    sheet = user.tab.sheet
    for line, titles in ((2, ["Cost"]), (0, ["Hypothesis", "Boundary", "Cost", "Gradient", "Update"])):
        QTest.mouseClick(sheet, Qt.MouseButton.LeftButton, pos=sheet.line_box(line).center().toPoint())
        assert list(values(user.wait())) == titles
    assert list(values(user.press("One formula").press("One formula"))) == ["Boundary"]


def test_buttons_step_through_the_derivation(launch):
    user = opened(launch, "maths", "--sample", "testset").press("Derivation")
    first = ink(user)
    assert ink(user.press("Next line")) > first
    assert ink(user.press("Previous line")) == first
    assert user.key("F5").press("Next line").tab.note.text == "Line 2 of 7"


def test_the_normal_equation_shows_its_matrices(launch, tmp_path):
    (path := tmp_path / "three.csv").write_text("x,y\n1,1.5\n2,2.5\n3,3.5\n")
    user = opened(launch, "maths", path, "--task", "regress", "--optimizer", "normal", "--scaling", "none")
    assert [matrix.cells for matrix in user.tab.sheet.lines[-1].matrices] == [
        (("3", "6"), ("6", "14")),
        (("0.5",), ("1",)),
        (("7.5",), ("17",)),
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        ("--sample", "sine", "--optimizer", "gd", "--alpha", "1000", "--lambda", "1"),
        ("--sample", "cancer", "--penalty", "l1", "--lambda", "1"),
        ("--sample", "blobs3", "--optimizer", "adam"),
        ("--sample", "moons", "--iterations", "0"),
    ],
)
def test_every_line_lies_within_the_sheet_beside_the_canvas(launch, arguments):
    user = launch(*arguments)
    user.lab.show_tab("maths")
    sheet = user.wait().tab.sheet
    assert sheet.line_box(len(sheet.lines) - 1).bottom() <= sheet.height() + 1
    assert sheet.formula_size >= 11
    assert ink(user) > 2000


@pytest.mark.parametrize(("penalty", "parts"), [("l2", ["shrunk", "step"]), ("l1", ["θ before", "step", "pull to 0"])])
def test_the_step_tabs_columns_add_up_under_a_penalty_and_decay(launch, penalty, parts):
    options = "--optimizer", "gd", "--alpha", "0.6", "--decay", "0.5", "--lambda", "5", "--penalty", penalty
    tab = opened(launch, "step", "--sample", "testset", *options).key("Home", "Right", "Right").tab
    cells = {
        each.heading: [float(each.cell(j).replace("−", "-")) for j in range(3)] for each in tab.weights.columns[1:]
    }
    assert np.sum([cells[name] for name in parts], axis=0) == pytest.approx(cells["θ after"], abs=2e-4)
    assert tab.rule.text.endswith("α = 0.4")
    assert tab.penalty.text.startswith("1 − αλ/m = 0.98 " if penalty == "l2" else "αλ/m = 0.02:")


def test_the_loss_against_h_is_minus_log_h_and_its_threshold_drags(launch):
    user = opened(launch, "sigmoid", "--sample", "testset").press("Loss by h")
    plot = user.tab.plot
    placed = plot.placed
    assert placed.height == pytest.approx(
        -np.log(np.where(placed.decisions.positive, placed.across, 1 - placed.across))
    )
    assert (user.colour_at(0.03, -np.log(0.03), plot) != user.colour_at(0.2, 6, plot)).any()
    user.drag((0.5, 4), (0.8, 4), plot)
    assert user.settings.threshold == pytest.approx(0.8, abs=0.011)


def test_a_numbered_class_is_named_after_its_column(launch, tmp_path):
    (path := tmp_path / "exam.csv").write_text("mark,admitted\n1,0\n2,0\n3,1\n4,0\n5,1\n6,1\n")
    assert opened(launch, "predict", path).type("x: mark", "9").tab.chain.tiles[2].value == "admitted = 1"


@pytest.mark.parametrize("tab", ["sigmoid", "predict"])
def test_presenting_hides_the_buttons(launch, tab):
    user = opened(launch, tab, "--sample", "hours")
    assert any(button.isVisible() for button in user.tab.findChildren(QAbstractButton))
    assert not any(button.isVisible() for button in user.key("F5").tab.findChildren(QAbstractButton))


def test_the_books_rule_has_a_penalty_only_when_there_is_one(launch):
    user = launch("--optimizer", "ascent").key("Ctrl+5")
    assert user.tab.rule.text.startswith("θ ← θ + α · Xᵀ(y − h),")
    user.type("Regularisation λ", "1")
    assert all("(1 − αλ)" in user.key(key).tab.rule.text for key in ("End", "Home"))
