"""The Predict tab: a case goes in by keys, lists and the clipboard, and its prediction comes out."""

import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication, QImage

from gui.commandline.opening import opening
from gui.commandline.options import parse
from gui.export.formats import export_now
from gui.style.theme import LIGHT
from gui.words.case import probability_text, typed_case
from model.data.points import unnamed_inputs
from tests.gui.user import rgb
from tests.test_main import SCENES


def answer(user):
    return [tile.value for tile in user.tab.chain.tiles]


def test_scores_45_and_85_give_the_courses_probability(launch, reference):
    user = launch(reference / "data" / "ng_ex2data1.txt", "--x", 1, 2, "--y", 3).key("Ctrl+6")
    assert "typical" in user.tab.hint.text
    assert answer(user.type("x₁", "45").type("x₂", "85")) == ["1.244", "0.776", "Class 1"]
    assert (user.scene.view.case, user.tab.warning.text) == ((45, 85), "")
    user.lab.set(threshold=0.8)
    assert user.wait().tab.chain.tiles[2][:2] == ("Class 0", "h < 0.8")


def test_the_answer_is_that_of_the_frame_on_screen(launch):
    user = launch("--theta", "-3, 1, 1", "--predict", 1, 4)
    assert answer(user.key("Home")) == ["2.000", "0.881", "Class 1"]
    z = user.key("End").snapshot.fit.weights[0] @ [1, 1, 4]
    assert float(answer(user)[0]) == pytest.approx(z, rel=1e-3)


def test_a_click_sets_the_case_and_places_no_point(user):
    points = user.key("Ctrl+6").points
    assert user.click(-3.5, 15).scene.view.case == pytest.approx((-3.5, 15), abs=0.1) and user.points is points
    assert (user.tab.form.fields[0].text(), answer(user)[2]) == (f"−{-user.scene.view.case[0]}", "Class 0")
    assert user.press("Clear case").scene.view.case is None and "typical" in user.tab.hint.text


def test_the_typical_case_is_marked_on_the_canvas_while_the_tab_is_open(user):
    plain = user.pixels()
    marked = user.key("Ctrl+6").pixels()
    case = [float(field.text().replace("−", "-")) for field in user.tab.form.fields]
    at = user.canvas.frame.pixel(*case).toPoint()
    around = np.s_[at.y() - 12 : at.y() + 12, at.x() - 12 : at.x() + 12]
    assert user.scene.view.case is None and (marked[around] != plain[around]).any()
    assert user.canvas.notes[-1].endswith(answer(user)[1])
    assert np.array_equal(user.type("x₁", str(case[0])).pixels()[around], marked[around])  # as if it were chosen
    assert np.array_equal(user.press("Clear case").command("tab_cost").pixels(), plain)


def test_undoing_a_load_in_a_prepared_scene_leaves_no_case_of_the_other_data(launch):
    user = launch(SCENES, "--scene", 1)
    user.lab.load_sample("cancer")
    user.wait().key("Ctrl+6").type("x₁: mean radius", "12")
    assert user.key("Ctrl+Z").scene.view.case is None
    assert user.key("Ctrl+Shift+Z").scene.view.case[0] == 12


def test_a_typo_changes_nothing_and_a_far_case_is_called_one(launch):
    user = launch("--predict", 1, 4)
    for typo in ("four", "1,650", "1 2 3"):
        assert user.type("x₂", typo).notice and user.scene.view.case == (1, 4)
        assert user.tab.form.fields[1].text() == "4"
    assert (user.type("x₂", "40,5").scene.view.case, user.notice) == ((1, 40.5), "")
    low, high = user.points.x[:, 1].min(), user.points.x[:, 1].max()
    assert user.tab.warning.text == f"Outside the data, where x₂ runs from −{-low} to {high}."


def test_words_come_from_a_list_or_a_pasted_row(launch, tmp_path):
    path = tmp_path / "prices.csv"
    path.write_text("size,colour,price\n1,dark red,12\n2,dark red,14\n3,blue,6\n5,blue,10\n4,dark red,18\n")
    user = launch(path, "--x", "size", "colour", "--y", "price", "--task", "regress").key("Ctrl+6")
    assert answer(user.type("x₁: size", "4").choose("x₂: colour", "blue")) == ["8"]
    QGuiApplication.clipboard().setText("2.5\tDark red\n")
    assert answer(user.press("Paste row")) == ["15"]
    assert answer(user.type("x₁: size", "1.5, blue")) == ["3"]


def test_thirty_inputs_scroll_and_leave_the_answer_in_sight(launch):
    user = launch("--sample", "cancer", "--lambda", 1).key("Ctrl+6")
    QGuiApplication.clipboard().setText(",".join(map(str, user.points.x[0].tolist())))
    assert user.press("Paste row").scene.view.case == tuple(user.points.x[0])
    assert answer(user)[2] == "malignant" and user.tab.form.verticalScrollBar().maximum() > 0
    assert user.tab.rect().contains(user.tab.chain.geometry())


def test_of_three_classes_the_highest_h_wins(launch):
    user = launch("--sample", "iris", "--lambda", 1, "--predict", 6, 2.2)
    h = 1 / (1 + np.exp(-user.snapshot.fit.weights @ [1, 6, 2.2]))
    assert [bar.h for bar in user.tab.chain.bars] == pytest.approx(h)
    assert answer(user)[1:] == [f"{h[2]:.3f}", "virginica"]
    assert answer(user.key("O"))[2] == "the rest"


def test_an_exported_picture_shows_the_prediction(qapp, tmp_path):
    def filled(*case):
        options = parse(["--theta", "0, 1, 0", "--iterations", "0", "--predict", *case])
        export_now(opening(options).document, tmp_path / "case.png", "en", None)
        return (
            (rgb(QImage(str(tmp_path / "case.png")))[:, 1450:] == list(bytes.fromhex(LIGHT.classes[1][1:])))
            .all(axis=-1)
            .sum(axis=1)
            .max()
        )

    assert filled("0", "5") / filled("30", "5") == pytest.approx(0.5, abs=0.01)  # the bar of h


@pytest.mark.parametrize("text", ["1.5 -2", "1.5, −2", "1,5;-2", "1,5\t-2\r\n", "1,5  -2", "1.5，-2", "1.5\n-2"])
def test_a_row_may_have_any_separator(text):
    assert typed_case([text], unnamed_inputs(2)) == (1.5, -2)


def test_a_probability_is_never_rounded_to_certainty_or_onto_the_threshold():
    texts = [probability_text(h, 0.5) for h in (0.7763, 0.99961, 0.49996, 0.5, 1 - 1e-9, 1e-9)]
    assert texts == ["0.776", "0.9996", "0.49996", "0.500", "≈ 1", "≈ 0"]
