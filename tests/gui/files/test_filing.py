import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QLineEdit

from model.scenes.storage import load
from resources import lessons
from tests.gui.user import wait_until


@pytest.fixture
def save_dialog(monkeypatch):
    def answer(path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        return path

    return answer


@pytest.fixture
def wide(tmp_path):
    random = np.random.default_rng(0)
    rows = [f"{n + 1},{a:.3f},{b:.3f},{c:.3f},{'ab'[n % 2]}" for n, (a, b, c) in enumerate(random.normal(size=(30, 3)))]
    (path := tmp_path / "wide.csv").write_text("\n".join(["id,<b>x</b>,a<b & c,R&D,kind", *rows, "31,1,,1,a"]))
    return path


def test_opening_keeps_the_settings_and_can_be_undone(user, tmp_path, monkeypatch):
    (path := tmp_path / "mine.txt").write_text("0\t0\tno\n1\t1\t\n2\t2\tyes\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    placed = user.type("Degree", "3").click(0, -2.5).points
    user.press("Open")
    assert (user.points.classes, user.settings.degree) == (("no", "yes"), 3)
    assert "missing value: 1" in user.page.settings.data.note.text()
    assert user.window.preferences.recent == [path]
    assert user.key("Ctrl+Z").points is placed


def test_a_table_is_pasted(user):
    QGuiApplication.clipboard().setText("size\tprice\n1,5\t3\n2,5\t5\n4\t8\n")
    assert user.key("Ctrl+V").moment.fit.weights[0] == pytest.approx([0, 2], abs=1e-9)


@pytest.mark.parametrize(("name", "content"), [("empty.csv", b""), ("bad.xlsx", b"PK"), ("cut.logit", b'{"format"')])
def test_a_bad_file_gets_a_sentence_and_disturbs_nothing(user, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    scene = user.scene
    assert len(user.drop(tmp_path / name).notice) > 20
    assert user.scene is scene


def test_a_wide_table_asks_for_its_columns_and_they_can_be_changed(user, wide):
    chooser = user.drop(wide).dialog
    assert len(user.points) == 100
    assert [box.currentText() for box in (chooser.across, chooser.up, chooser.target)] == [
        "<b>x</b>",
        "a<b & c",
        "kind",
    ]
    assert (user.answer().points.axis_names, len(user.points)) == (("<b>x</b>", "a<b & c"), 30)
    user.press("Choose columns").dialog.up.setCurrentText("R&D")
    assert (user.answer().points.axis_names, len(user.points)) == (("<b>x</b>", "R&D"), 31)
    user.press("Choose columns").dialog.pca.click()
    assert user.answer().points.axis_names == ("PC1", "PC2")
    assert "Variance explained" in user.page.settings.data.note.text()


def test_a_saved_file_reopens_to_the_same_picture(launch, tmp_path, save_dialog):
    user = launch("--sample", "moons", "--optimizer", "sgd", "--holdout", 0.2).key("K", "C", "L")
    user.type("Degree", "4").click(0, 1.5).scroll(0, 0, 2).key("Home", "Right", "Right").hover(-1, -0.7)
    assert "•" in user.window.windowTitle()
    save_dialog(tmp_path / "mine")
    assert user.key("Ctrl+S").window.windowTitle() == "mine.logit – Logit Lab"
    again = launch(tmp_path / "mine.logit")
    assert np.array_equal(again.pixels(), user.pixels())
    assert np.array_equal(again.pixels(again.page.cost), user.pixels(user.page.cost))


def test_a_failed_save_says_so_and_stays_modified(user, tmp_path, save_dialog):
    save_dialog(tmp_path / "no such folder" / "mine.logit")
    assert "could not be written" in user.click(0, -2.5).key("Ctrl+S").notice
    assert user.lab.session.modified


def test_a_save_under_way_is_finished_before_quitting(user, launch, tmp_path):
    user.click(0, -2.5).window.filing.save_to(tmp_path / "last.logit")
    user.quit()
    again = launch(tmp_path / "last.logit")
    assert (len(again.points), again.notice) == (101, "")


def test_unsaved_points_of_two_windows_are_both_offered_back(launch):
    first = launch().click(0, -2.5).press("testSet")
    second = launch().click(0, -2.5).click(1, -2.5)
    assert second.notice == ""
    first.quit()
    second.quit()
    user, counts = launch(), set()
    for _ in range(2):
        assert "unsaved work" in user.notice
        counts.add(len(user.press("Restore").points))
    assert counts == {101, 102}


def test_saved_or_untouched_work_is_not_offered(launch, tmp_path, save_dialog, home):
    save_dialog(tmp_path / "mine.logit")
    user = launch().click(0, -2.5)
    wait_until(lambda: list(home.glob("unsaved/*.logit")))
    user.key("Ctrl+S").quit()
    launch().type("Degree", "5").quit()
    assert launch().notice == ""


def test_an_export_shows_progress_and_can_be_cancelled(launch, tmp_path, save_dialog):
    user, path = launch("--optimizer", "gd"), save_dialog(tmp_path / "run.gif")
    user.window.commands["export_gif"].trigger()
    wait_until(lambda: "%" in user.notice and " 0%" not in user.notice)
    user.press("Cancel")
    assert (path.exists(), user.notice, user.lab.workers.exports.pid) == (False, "", 0)
    path = save_dialog(tmp_path / "history.csv")
    assert "Exported" in user.command("export_history").notice
    assert len(path.read_text(encoding="utf-8-sig").splitlines()) == user.moment.run.iterations + 2


def test_the_picture_and_the_equation_are_copied(user):
    clipboard = QGuiApplication.clipboard()
    user.use_theta("-1 + 2.5 x1^2 + 1e-7 x2").key("Ctrl+Shift+C")
    assert clipboard.image().size().toTuple() == (1920, 1080)
    assert user.key("Ctrl+C") and clipboard.text() == "z = −1 + 1e−7 x₂ + 2.5 x₁²"
    assert user.command("copy_latex") and clipboard.text() == r"z = -1 + 1 \times 10^{-7}\,x_2 + 2.5\,x_1^{2}"


def test_points_that_were_loaded_over_survive_further_work(launch):
    launch().key("Ctrl+Del").click(0, 0).click(1, 1).press("testSet").click(0, -2.5).quit()
    user = launch()
    assert {len(user.press("Restore").points) for _ in range(2)} == {2, 101}


def test_work_in_a_lesson_that_was_left_can_be_had_back(user):
    user.window.filing.start_lesson(next(iter(lessons().values())))
    count = len(user.wait().key("B").click(0, 0).points)
    user.press("Leave lesson")
    wait_until(lambda: "Unsaved work" in user.notice)
    next(user.window.recovery.entries())[1]()
    assert len(user.wait().points) == count


def test_a_command_takes_what_was_being_typed(user, tmp_path, save_dialog):
    path, field = save_dialog(tmp_path / "mine.logit"), user.find(QLineEdit, "Degree")
    field.setFocus()
    field.selectAll()
    user.key("7", "Ctrl+S")
    assert load(path).scene.settings.degree == 7
