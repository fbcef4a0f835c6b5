import re
import shlex

import numpy as np
import psutil
import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QLineEdit, QStyleOptionViewItem

from gui.commandline.options import parse
from gui.dialogs.column_list import KIND, NAME, NOTE, VALUES
from main import answer
from model.data.points import Input
from model.scenes.storage import load
from tests.gui.user import LEFT, wait_until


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
    assert "Rows skipped: 1" in user.page.settings.data.note.text()
    assert user.notice == "Line 2 is skipped. Column “3” has no value."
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


def click_cell(user, line, place, on_box=False):
    columns = user.dialog.columns
    cell = columns.visualItemRect(columns.item(line, place))
    QTest.mouseClick(columns.viewport(), LEFT, pos=cell.center() if not on_box else cell.topLeft() + QPoint(9, 13))
    return user.wait()


def can_accept(user):
    return user.dialog.buttons.button(QDialogButtonBox.StandardButton.Ok).isEnabled()


def test_the_chooser_ticks_every_usable_column_and_says_why_not_the_others(user, wide):
    chooser = user.drop(wide).dialog
    assert len(user.points) == 100
    assert (chooser.target.currentText(), chooser.columns.item(0, NOTE).text()) == (
        "kind",
        "It holds identifiers or codes.",
    )
    assert (user.answer().points.input_names, len(user.points)) == (("<b>x</b>", "a<b & c", "R&D"), 30)
    assert user.press("Choose columns").press("Only two").answer().points.input_names == ("<b>x</b>", "a<b & c")
    click_cell(click_cell(user.press("Choose columns"), 2, NAME), 3, NAME, on_box=True)
    assert (user.answer().points.input_names, len(user.points)) == (("<b>x</b>", "R&D"), 31)
    user.press("Choose columns").press("All usable").dialog.pca.click()
    assert user.answer().points.input_names == ("PC1", "PC2")
    assert "Variance explained" in user.page.settings.data.note.text()


def test_the_chooser_settles_the_target_the_task_and_the_kinds(user):
    QGuiApplication.clipboard().setText("won,score,tier\n" + "".join(f"{i % 2},{i * i}.5,{i % 3}\n" for i in range(12)))
    user.key("Ctrl+V").choose("Target", "score")
    assert user.dialog.task.value == "regress"
    points = click_cell(user, 2, KIND).answer().points
    assert (points.task, points.inputs) == ("regress", (Input("won"), Input("tier", ("0", "1", "2"), nominal=True)))


def test_the_header_and_the_encoding_are_chosen_on_a_live_preview(user, tmp_path):
    (path := tmp_path / "a.csv").write_bytes("2019,итог\n1.5,да\n2.5,нет\n3.5,да\n".encode("cp1251"))
    chooser = user.drop(path).choose("Encoding", "Japanese").dialog
    assert ("cp932" in chooser.trouble.text(), can_accept(user)) == (True, False)
    user.choose("Encoding", "Cyrillic")
    assert (chooser.columns.item(1, NAME).text(), can_accept(user)) == ("итог", True)
    chooser.header.click()
    assert user.wait().dialog.columns.item(0, VALUES).text().startswith("2019 ")
    chooser.header.click()
    assert (user.wait().answer().points.classes, user.points.input_names) == (("да", "нет"), ("2019",))
    assert user.press("Choose columns").dialog.encoding.currentText() == "Cyrillic"


def test_the_first_values_are_never_cut_inside_a_number(user, tmp_path):
    cells = ["1234.5678", "14.25", "57.34", "200.125"]
    (path := tmp_path / "a.csv").write_text("v,same,class\n" + "".join(f"{v},7,{i % 2}\n" for i, v in enumerate(cells)))
    columns = user.drop(path).dialog.columns
    for width in range(30, 300):
        option = QStyleOptionViewItem()
        option.rect = QRect(0, 0, width, 26)
        columns.itemDelegate().initStyleOption(option, columns.model().index(0, VALUES))
        assert set(re.findall(r"[\d.]+", option.text)) <= set(cells)
        assert option.fontMetrics.horizontalAdvance(option.text) < width  # so Qt does not cut it again


def test_a_bad_cell_is_shown_before_it_costs_its_row(user, tmp_path):
    (path := tmp_path / "a.csv").write_text("a,b,ok\n1.5,2,0\n2.5,oops,1\n0.5,4.5,0\n3.5,1,1\n")
    scene = user.scene
    chooser = user.drop(path).dialog
    assert chooser.summary.text() == "Predicts “ok” from 2 columns. Uses 3 of 4 rows."
    assert chooser.omitted.text() == "Line 3 is skipped. “oops” in column “b” is not a number."
    assert click_cell(user, 1, NAME).dialog.summary.text() == "Predicts “ok” from “a”. Uses 4 of 4 rows."
    assert (can_accept(click_cell(user, 0, NAME)), user.scene is scene) == (False, True)
    assert click_cell(user, 1, NAME).answer().points.x.tolist() == [[2], [4.5], [1]]


def test_too_many_inputs_get_a_sentence_and_the_chooser_even_at_launch(launch, tmp_path):
    rows = np.random.default_rng(0).normal(size=(20, 102))
    np.savetxt(path := tmp_path / "a.csv", np.column_stack([rows[:, 1:], rows[:, 0] > 0]), delimiter=",")
    user = launch(str(path))
    assert ("101 inputs" in user.dialog.trouble.text(), can_accept(user)) == (True, False)
    assert user.press("Only two").answer().points.x.tolist() == rows[:, 1:3].tolist()


def test_the_printed_guess_can_be_pasted_back(tmp_path, capsys):
    rows = [f"{700 + i * i},{i * 7 % 11}.5,{i % 4},{'pq'[i % 5 % 2]},{i % 3 % 2}" for i in range(30)]
    (path := tmp_path / "a.csv").write_bytes("\n".join(["ID,Größe (cm),$ spent,kind,ok", *rows]).encode("cp1252"))
    answer(parse([str(path), "--nominal", "3", "--json"]))
    first = capsys.readouterr()
    options = '--x "Größe (cm)" 3 kind --nominal 3 --y ok --task classify --encoding cp1252'
    assert f"Guessed {options}. " in first.err
    assert "Column “ID” is left out. It holds identifiers or codes." in first.err
    answer(parse([str(path), *shlex.split(options), "--json"]))
    assert capsys.readouterr() == (first.out, "")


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
