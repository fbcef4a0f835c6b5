import numpy as np
import psutil
import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QLineEdit

from model.scenes.storage import load
from tests.gui.user import wait_until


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
    assert user.key("Ctrl+V").snapshot.fit.weights[0] == pytest.approx([0, 2], abs=1e-9)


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
    assert (user.answer().points.input_names, len(user.points)) == (("<b>x</b>", "a<b & c"), 30)
    user.press("Choose columns").dialog.up.setCurrentText("R&D")
    assert (user.answer().points.input_names, len(user.points)) == (("<b>x</b>", "R&D"), 31)
    user.press("Choose columns").dialog.pca.click()
    assert user.answer().points.input_names == ("PC1", "PC2")
    assert "Variance explained" in user.page.settings.data.note.text()


def test_a_slow_read_can_be_cancelled_and_holds_up_no_save(user, tmp_path, wide, save_dialog):
    reader, path = user.lab.workers.reading, save_dialog(tmp_path / "mine.logit")
    stuck = psutil.Process(reader.start().processId())
    stuck.suspend()
    user.window.opener.open(wide)
    user.window.commands["save"].trigger()
    wait_until(lambda: path.exists() and user.notice == "Reading the file…")
    user.press("Cancel")
    assert (stuck.is_running(), user.notice, user.dialog) == (False, "", None)
    assert user.drop(wide).dialog is not None


def test_an_export_shows_progress_and_can_be_cancelled(launch, tmp_path, save_dialog):
    user, path = launch("--optimizer", "gd"), save_dialog(tmp_path / "run.gif")
    user.window.commands["export_gif"].trigger()
    wait_until(lambda: "%" in user.notice and " 0%" not in user.notice)
    user.press("Cancel")
    assert (path.exists(), user.notice, user.lab.workers.exports.pid) == (False, "", 0)
    path = save_dialog(tmp_path / "history.csv")
    assert "Exported" in user.command("export_history").notice
    assert len(path.read_text(encoding="utf-8-sig").splitlines()) == user.snapshot.run.iterations + 2


def test_the_picture_and_the_equation_are_copied(user):
    clipboard = QGuiApplication.clipboard()
    user.use_theta("-1 + 2.5 x1^2 + 1e-7 x2").key("Ctrl+Shift+C")
    assert clipboard.image().size().toTuple() == (1920, 1080)
    assert user.key("Ctrl+C") and clipboard.text() == "z = −1 + 1e−7 x₂ + 2.5 x₁²"
    assert user.command("copy_latex") and clipboard.text() == r"z = -1 + 1 \times 10^{-7}\,x_2 + 2.5\,x_1^{2}"


def test_a_command_takes_what_was_being_typed(user, tmp_path, save_dialog):
    path, field = save_dialog(tmp_path / "mine.logit"), user.find(QLineEdit, "Degree")
    field.setFocus()
    field.selectAll()
    user.key("7", "Ctrl+S")
    assert load(path).scene.settings.degree == 7
