"""Whatever is not in a file is kept, and the next launch reopens where the user left off."""

import re
import shutil
from pathlib import Path
from threading import Event

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from gui.preferences import Preferences
from gui.state.course import start_lesson
from model.scenes import storage
from model.scenes.storage import load
from resources import lessons
from tests.gui.user import wait_until


def counts(drafts):
    return sorted(int(re.search(r"Points: (\d+)", text)[1]) for text in drafts)


def three_points(user):
    return user.key("Ctrl+Del").click(0, 0).click(1, 1).click(2, -1)


def test_the_next_launch_reopens_pins_a_typed_theta_and_later_changes(launch):
    launch().type("Degree", "3").key("K").use_theta("-3, 1, 1").quit()
    user = launch()
    assert (user.scene.pins[0].degree, user.equation, user.notice) == (3, "z = −3 + x₁ + x₂", "")
    assert not user.lab.session.can_undo
    user.type("Regularisation λ", "2").quit()
    user = launch()
    assert (user.settings.lam, len(user.scene.pins), user.drafts()) == (2, 1, [])


def test_saved_or_untouched_work_is_reopened_and_leaves_no_draft_behind(launch, tmp_path, save_dialog, home):
    save_dialog(tmp_path / "mine.logit")
    user = launch().click(0, -2.5)
    wait_until(lambda: list(home.glob("unsaved/*.logit")))
    user.key("Ctrl+S").quit()
    user = launch()
    assert (user.window.windowTitle(), len(user.points)) == ("mine.logit – Logit Lab", 101)
    user.key("Ctrl+N").type("Degree", "5").quit()
    user = launch()
    assert (user.settings.degree, len(user.points), user.drafts()) == (5, 100, [])


def test_a_file_that_changed_meanwhile_is_reopened_as_it_is_now(launch, tmp_path, save_dialog):
    path = save_dialog(tmp_path / "mine.logit")
    launch().key("Ctrl+S").quit()
    shutil.copy(next(iter(lessons().values())), path)
    assert launch().scene.title == load(path).scene.title != ""


def test_points_survive_a_clear_and_further_work(launch):
    three_points(launch()).key("Ctrl+Del").click(0, 0).quit()
    user = launch()
    assert (len(user.points), counts(user.drafts())) == (1, [3])
    assert len(user.answer().points) == 3
    assert counts(user.drafts()) == [1]


def test_points_survive_a_sample_a_save_an_undo_and_a_redo(launch, tmp_path, save_dialog):
    save_dialog(tmp_path / "mine.logit")
    three_points(launch()).press("testSet").key("Ctrl+Shift+S", "Ctrl+Z", "Ctrl+Y").quit()
    assert counts(launch().drafts()) == [3]


def test_two_windows_keep_their_own_work(launch):
    first = launch().click(0, -2.5)
    second = launch().click(0, -2.5).click(1, -2.5)
    assert second.drafts() == []
    first.quit()
    second.quit()
    user = launch()
    assert (len(user.points), counts(user.drafts())) == (102, [101])


def test_a_launch_that_asks_for_something_else_offers_the_unsaved_work(launch):
    launch().click(0, -2.5).quit()
    user = launch("--sample", "moons")
    assert len(user.points) == 200
    assert len(user.press("Reopen it").points) == 101


def test_an_explored_scene_comes_back_and_can_still_be_reset(launch):
    user = launch()
    start_lesson(user.lab, 0)
    user.lab.go_to(1)
    prepared = len(user.wait().points)
    user.lab.change_points(lambda points: points.added(points.x[:1], 0))
    user.quit()
    user = launch()
    assert (len(user.points), user.lab.session.document.index) == (prepared + 1, 1)
    assert len(user.press("Reset").points) == prepared
    assert counts(user.press("Leave lesson").drafts()) == [prepared + 1]


def test_drafts_are_told_apart_and_discarded_singly(user, home):
    three_points(user).choose("Data", "Two moons").click(0, 1.5).key("K", "Ctrl+N")
    moons, own = sorted(user.drafts())
    assert moons.startswith("Two moons\nPoints: 201 · degree 1") and "Pins: 1" in moons
    assert own.startswith("Your own points\nPoints: 3 ")
    other = user.dialog.list.item(1).text()
    user.press("Discard…").press("Discard").dialog.reject()
    assert user.wait().drafts() == [other]


def test_a_copy_from_the_first_release_and_a_damaged_one_are_listed(launch, home):
    (home / "unsaved").mkdir(parents=True)
    (home / "unsaved" / "damaged.logit").write_text("{")
    shutil.copy(old := Path(__file__).parents[2] / "fixtures" / "version1.logit", home / "unsaved" / "old.logit")
    user = launch()
    texts = user.drafts()
    user.dialog.list.setCurrentRow(next(row for row, text in enumerate(texts) if "Scenes" in text))
    assert sum("cannot be read" in text for text in texts) == 1
    assert [scene.words for scene in user.answer().lab.session.document.scenes] == [
        scene.words for scene in load(old).scenes
    ]


def question(user):
    assert not user.window.close()
    return user.wait().dialog.findChild(QLabel).text()


def test_quitting_asks_when_the_work_cannot_be_kept(launch, home, tmp_path, save_dialog):
    home.mkdir()
    (home / "unsaved").write_text("a file where the folder should be")
    user = launch().click(0, -2.5)
    wait_until(lambda: "cannot be kept" in user.notice)
    assert "would lose it" in question(user)
    user.answer()  # Enter cancels
    assert user.window.isVisible() and not any(each.isVisible() for each in user.window.findChildren(QDialog))
    save_dialog(tmp_path / "mine.logit")
    question(user)
    assert user.press("Save as…").window.close()


def test_quitting_asks_while_an_export_is_under_way(launch, tmp_path, save_dialog):
    user, path = launch("--optimizer", "gd"), save_dialog(tmp_path / "run.gif")
    user.window.commands["export_gif"].trigger()
    assert not user.window.close()
    assert "export is under way" in user.dialog.findChild(QLabel).text()
    assert not user.press("Quit anyway").window.isVisible()
    assert not path.exists()


def test_quit_anyway_holds_for_one_attempt_only(launch, home, tmp_path):
    home.mkdir()
    (home / "unsaved").write_text("a file where the folder should be")
    user = launch().click(0, -2.5)
    question(user)
    user.window.saver.save_to(tmp_path / "no such folder" / "mine.logit")
    assert "Not saved" in user.press("Quit anyway").notice
    assert "would lose it" in question(user.click(1, -2.5))
    user.answer()


def test_work_is_reopened_and_listed_although_the_disk_is_full(launch):
    resource = pytest.importorskip("resource")
    three_points(launch()).key("Ctrl+Del").click(0, 0).quit()
    left_off = Preferences().text("last")
    user = launch("--sample", "moons")
    user.window.preferences.store.setValue("last", left_off)  # in case this window has stored its own by now
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))  # not even a lock can be written
    try:
        (last,) = user.window.autosave.left_off()
        drafts = [path for path in user.window.autosave.drafts() if path.suffix == ".logit"]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert len(drafts) == 2 and last in drafts


def test_a_deleted_scene_keeps_its_draft(user):
    user.add_scene("One").add_scene("Two").add_scene("Three").command("delete_scene")
    assert ["Scenes: 3" in text for text in user.drafts()] == [True]


def test_pasted_points_are_kept(user):
    QApplication.clipboard().setText("0.5,2.5,0\n1.5,1.5,1\n2.1,4.5,0\n3.7,3.5,1\n")
    assert counts(user.command("paste").key("Ctrl+N").drafts()) == [4]


def test_reopened_work_does_not_replace_a_file_that_changed_meanwhile(launch, tmp_path, save_dialog):
    path = save_dialog(tmp_path / "mine.logit")
    launch().key("Ctrl+S").click(0, -2.5).quit()
    shutil.copy(lesson := next(iter(lessons().values())), path)
    user = launch().key("Ctrl+S")
    assert (len(user.points), path.read_bytes()) == (101, lesson.read_bytes())
    assert "Not saved" in user.notice


def test_deleting_the_only_scene_keeps_a_draft_of_its_words(user):
    user.add_scene("My title", "My caption").command("delete_scene")
    assert (any(user.scene.words), len(user.drafts())) == (False, 1)


def test_points_that_wait_under_the_other_task_are_kept(launch):
    three_points(launch()).command("regress").key("Ctrl+N").quit()
    user = launch()
    assert len(user.drafts()) == 1
    assert not user.answer().points.classes  # it was left in regression, and the points came along
    assert len(user.command("classify").points) == 3


def test_a_draft_that_is_on_screen_again_cannot_be_discarded_from_another_window(launch, home):
    first, second = three_points(launch()).key("Ctrl+N"), launch("--sample", "moons")
    wait_until(lambda: list(home.glob("unsaved/*.logit")))
    (path,) = home.glob("unsaved/*.logit")
    first.lab.perform(lambda session: session.undo())
    first.window.autosave.flush()
    second.window.autosave.discard([path])
    second.wait()
    assert len(load(path).scene.points) == 3


def test_a_launch_does_not_wait_for_a_file_on_a_slow_disk(launch, tmp_path, save_dialog, monkeypatch):
    path = save_dialog(tmp_path / "mine.logit")
    launch().click(0, -2.5).key("Ctrl+S").quit()
    read = storage.read
    answering = Event()
    monkeypatch.setattr(storage, "read", lambda file: read(file) if file != path or answering.wait() else b"")
    assert len(launch().points) == 101
    answering.set()


def test_a_launch_says_so_when_the_last_work_cannot_be_read(launch, home):
    launch().click(0, -2.5).quit()
    next(home.glob("unsaved/*.logit")).write_text("{")
    user = launch()
    assert "damaged" in user.notice and len(user.drafts()) == 1
