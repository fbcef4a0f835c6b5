"""A second table, loaded in the window and scored beside the training points."""

import pytest
from PySide6.QtWidgets import QFileDialog

from gui.panels.data_control import DataControl

TRAINING = "hours,school,result\n1,north,fail\n2,south,fail\n3,north,pass\n4,south,fail\n5,north,fail\n6,south,pass\n"
TEST = "result,hours,school\npass,30,north\nfail,-20,south\npass,-20,north\nfail,-30,north\npass,1,east\npass,,north\n"


@pytest.fixture
def user(launch, tmp_path):
    (tmp_path / "training.csv").write_text(TRAINING)
    return launch(tmp_path / "training.csv", "--x", "hours", "school", "--y", "result", "--lambda", 1)


@pytest.fixture
def load(user, tmp_path, monkeypatch):
    def load(text):
        (tmp_path / "test.csv").write_text(text)
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "test.csv"), ""))
        return user.command("test_data")

    return load


def test_it_is_scored_named_removed_and_brought_back(user, load):
    weights, panel = user.snapshot.fit.weights, user.window.findChild(DataControl)
    assert load(TEST).tiles["test"] == "75%" and (user.snapshot.fit.weights == weights).all()
    assert (panel.test_name.text, panel.test_note.text().splitlines()[0]) == ("test.csv", "Test points: 4")
    assert "missing value: 1." in user.notice and "“east” in “school”: 1." in user.notice
    assert "test" not in user.press("Remove test data").tiles and not panel.test_note.isVisible()
    assert user.key("Ctrl+Z").tiles["test"] == "75%"
    assert user.key("Ctrl+Z").scene.experiment.test is None


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("hours,town,result\n1,north,pass\n2,south,fail\n", "school"),
        ("hours,school,result\n1,north,absent\n2,south,fail\n", "absent"),
        ("hours,school,result\n1,east,pass\n2,west,fail\n", "categories"),
    ],
)
def test_a_table_that_does_not_fit_gets_a_sentence_and_loses_nothing(user, load, text, word):
    scene = load(TEST).scene
    assert word in load(text).notice and user.scene is scene


def test_choosing_the_columns_again_keeps_the_test_data_and_the_case(user, load):
    load(TEST).key("Ctrl+6").type("x₁: hours", "2.5")
    before = user.scene.experiment
    user.command("columns").answer().wait()
    assert (user.tiles["test"], user.scene.view.case[0]) == ("75%", 2.5)
    assert user.key("Ctrl+Z").scene.experiment == before


def test_choosing_the_columns_again_keeps_what_is_off_in_one_step_of_undo(user, load):
    load(TEST).lab.set(inputs_off=(1,))
    before = user.wait().scene
    user.command("columns").answer().wait()
    assert user.points is not before.points and user.settings == before.settings
    assert user.key("Ctrl+Z").scene.experiment == before.experiment


def test_beside_a_test_score_the_other_is_called_cross_validated(user, load):
    assert user.stage.readouts.tiles[-1].caption == "right in cross-validation"
    captions = [tile.caption for tile in load(TEST).stage.readouts.tiles]
    assert captions[-2:] == ["right on the test points", "right in cross-validation"]


def test_a_saved_table_has_columns_to_choose_and_a_sample_has_none(user, launch, save_dialog, tmp_path):
    save_dialog(tmp_path / "saved.logit")
    user.command("save").quit()
    action = launch(tmp_path / "saved.logit").window.commands["columns"]
    assert action.isEnabled() and not launch("--sample", "testset").window.commands["columns"].isEnabled()


def test_a_far_case_stays_in_view_when_the_columns_are_chosen_again(launch, tmp_path):
    (tmp_path / "training.csv").write_text(TRAINING)
    user = launch(tmp_path / "training.csv", "--x", "hours", "--y", "result", "--task", "classify", "--predict", 40)
    user.command("columns").answer().wait()
    assert user.scene.view.case == (40,) and user.canvas.frame.bounds[1] > 40
