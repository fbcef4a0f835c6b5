"""A file changes only when the user saves to it, and a prepared scene only when its author asks."""

import numpy as np
import psutil
import pytest
from PySide6.QtWidgets import QScrollArea

from model.scenes.storage import load
from tests.gui.user import wait_until


@pytest.fixture
def mine(tmp_path, save_dialog):
    return save_dialog(tmp_path / "mine.logit")


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "table.csv").write_text("0.5,2.5,0\n1.5,1.5,1\n2.1,4.5,0\n3.7,3.5,1\n")
    return path


def test_a_saved_file_reopens_to_the_same_picture(launch, tmp_path, save_dialog):
    user = launch("--sample", "moons", "--optimizer", "sgd", "--holdout", 0.2).key("K", "C", "L")
    user.type("Degree", "4").click(0, 1.5).scroll(0, 0, 2).key("Home", "Right", "Right").hover(-1, -0.7)
    assert "•" in user.window.windowTitle()
    save_dialog(tmp_path / "mine")
    assert user.key("Ctrl+S").window.windowTitle() == "mine.logit – Logit Lab"
    again = launch(tmp_path / "mine.logit")
    assert np.array_equal(again.pixels(), user.pixels())
    assert np.array_equal(again.pixels(again.cost), user.pixels(user.cost))


def test_a_failed_save_says_so_until_it_is_dealt_with(user, tmp_path, save_dialog):
    save_dialog(tmp_path / "no such folder" / "mine.logit")
    assert "could not be written" in user.click(0, -2.5).key("Ctrl+S").click(1, -2.5).notice
    assert user.lab.session.modified
    path = save_dialog(tmp_path / "mine.logit")
    assert (user.press("Save as…").notice, len(load(path).scene.points)) == ("", 102)


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_slow_save_waits_until_it_is_done_or_cancelled(user, mine, cancelled):
    worker = user.lab.workers.saving
    process = psutil.Process(worker.start().processId())
    process.suspend()
    worker.watchdog.setInterval(5)
    user.window.commands["save"].trigger()
    wait_until(lambda: "Saving" in user.notice)
    assert worker.pid == process.pid
    if cancelled:
        assert not user.press("Cancel").notice and not mine.exists()
        user.key("Ctrl+S")
    else:
        process.resume()
    assert user.wait().window.windowTitle() == "mine.logit – Logit Lab"
    assert len(load(mine).scene.points) == 100


def test_saves_in_quick_succession_are_finished_before_quitting(user, mine):
    user.key("Ctrl+S")
    for x in range(3):
        user.lab.change_points(lambda points, x=x: points.added([[x, 0]], 0))
        user.window.saver.save()
    user.quit()
    assert len(load(mine).scene.points) == 103


def test_a_save_that_fails_while_quitting_keeps_the_window_open(user, tmp_path):
    user.window.saver.save_to(tmp_path / "no such folder" / "mine.logit")
    assert not user.window.close()
    assert "Not saved" in user.wait().notice


@pytest.mark.parametrize("other_data", ["table", "sample"])
def test_other_data_never_aims_save_at_the_earlier_file(user, mine, table, tmp_path, save_dialog, other_data):
    content = user.type("Degree", "2").click(0, -2.5).key("Ctrl+S") and mine.read_bytes()
    other = save_dialog(tmp_path / "other.logit")
    points = (user.drop(table) if other_data == "table" else user.choose("Data", "XOR")).key("Ctrl+S").points
    assert (mine.read_bytes(), len(load(other).scene.points), user.settings.degree) == (content, len(points), 2)
    assert user.key("Ctrl+Z").window.windowTitle() == "mine.logit – Logit Lab"


def test_clearing_starts_other_work_and_leaves_the_file_alone(user, mine, tmp_path, save_dialog):
    user.click(0, -2.5).key("Ctrl+S")
    other = save_dialog(tmp_path / "other.logit")
    user.key("Ctrl+Del").click(0, 0).key("Ctrl+S")
    assert [len(load(path).scene.points) for path in (mine, other)] == [101, 1]


def test_a_save_between_undo_and_redo_does_not_aim_a_table_at_that_file(user, mine, table):
    user.key("K").drop(table).key("Ctrl+Z", "Ctrl+S", "Ctrl+Y")
    assert user.window.windowTitle().startswith("Untitled")


def test_undoing_a_saved_deletion_can_be_saved_again(user, mine):
    user.add_scene("One").add_scene("Two").key("Ctrl+S").command("delete_scene").key("Ctrl+S")
    assert "mine.logit •" in user.key("Ctrl+Z").window.windowTitle()
    assert (user.key("Ctrl+S").notice, len(load(mine).scenes)) == ("", 2)


def test_a_save_names_the_changed_scenes_that_it_left_out(user, mine):
    user.add_scene("One").add_scene("Two").add_scene("Three").key("PgUp").click(0, -2.5).key("PgUp").click(0, -2.5)
    assert "scene 1, 2." in user.key("PgDown", "PgDown", "Ctrl+S").notice
    assert "•" in user.window.windowTitle()
    assert "•" not in user.press("Keep the changes and save").window.windowTitle()
    assert [len(scene.points) for scene in load(mine).scenes] == [101, 101, 100]


def test_what_another_window_saved_is_replaced_only_on_request(launch, mine):
    first = launch().key("Ctrl+S")
    launch(mine).click(0, -2.5).click(1, -2.5).key("Ctrl+S")
    first.activate()
    assert "changed by another" in first.click(0, -2.5).key("Ctrl+S").notice
    assert len(load(mine).scene.points) == 102
    assert (first.press("Replace it").notice, len(load(mine).scene.points)) == ("", 101)


def test_presenting_and_exploring_never_alter_a_prepared_scene(user, mine, table):
    content = user.add_scene("One").add_scene("Two").key("Ctrl+S") and mine.read_bytes()
    assert not user.page.caption.place.changed.isVisible()
    user.key("PgUp", "F5", "D").click(0, -2.5)
    assert user.key("Esc").page.caption.place.changed.isVisible()
    user.key("PgDown").drop(table).key("Ctrl+S")
    assert (mine.read_bytes(), len(user.points)) == (content, 4)
    assert "without your changes" in user.notice
    assert len(user.key("PgUp").points) == 101
    assert len(user.press("Reset").points) == 100
    assert not user.page.caption.place.changed.isVisible()
    user.key("PgDown").press("Keep").key("Ctrl+S")
    assert [len(scene.points) for scene in load(mine).scenes] == [100, 4]


def test_saving_before_adding_a_scene_leaves_the_earlier_one_alone(user, mine):
    user.add_scene("Line").type("Degree", "6").key("Ctrl+S").add_scene("Curve").key("Ctrl+S")
    assert [(scene.title, scene.settings.degree) for scene in load(mine).scenes] == [("Line", 1), ("Curve", 6)]


def test_a_long_caption_is_all_there_and_leaves_room_for_the_picture(user):
    user.add_scene("Long", "word " * 1000 + "end")
    assert user.page.caption.caption.text.endswith("end")
    assert user.page.caption.findChild(QScrollArea).verticalScrollBar().maximum() > 0
    assert user.canvas.height() > 300


def test_a_notice_covers_no_plot_and_moves_none(user):
    picture = user.pixels()
    assert user.type("Degree", "x").notice
    assert np.array_equal(user.pixels(), picture)
    assert (
        user.page.notice.mapTo(user.page, user.page.notice.rect().topLeft()).y()
        > user.page.canvas_panel.geometry().bottom()
    )


def test_redoing_a_load_never_aims_save_at_the_file_of_the_earlier_data(user, mine, table):
    user.drop(table).key("Ctrl+Z", "Ctrl+S", "Ctrl+Y")
    assert (len(user.points), user.lab.session.saved.path) == (4, None)
    assert user.key("Ctrl+Z").window.windowTitle() == "mine.logit – Logit Lab"


def test_saving_cleared_work_under_another_name_leaves_the_earlier_work_its_file(user, mine, tmp_path, save_dialog):
    user.click(0, -2.5).key("Ctrl+S", "Ctrl+Del")
    save_dialog(tmp_path / "other.logit")
    assert user.key("Ctrl+Shift+S", "Ctrl+Z").window.windowTitle() == "mine.logit – Logit Lab"


def test_replace_it_writes_the_work_that_was_refused_and_not_later_work(user, mine):
    user.key("Ctrl+S")
    mine.write_text("changed elsewhere")
    user.click(0, -2.5).key("Ctrl+S", "Ctrl+N").press("Replace it")
    assert len(load(mine).scene.points) == 101


def test_a_setting_that_was_tried_in_a_saved_lesson_is_kept_as_unsaved_work(user, mine):
    user.add_scene("One").key("Ctrl+S").type("Degree", "3").key("Ctrl+S", "Ctrl+N")
    assert load(mine).scene.settings.degree == 1 and len(user.drafts()) == 1
    assert user.answer().settings.degree == 3
