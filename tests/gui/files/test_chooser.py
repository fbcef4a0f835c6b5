"""What the column chooser says will happen, does."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from gui.commandline.options import parse
from gui.dialogs.column_list import NAME
from main import answer
from tests.gui.files.test_opening import can_accept, click_cell


def paste(user, header, rows):
    QGuiApplication.clipboard().setText("\n".join([header, *(",".join(map(str, row)) for row in rows)]))
    return user.key("Ctrl+V").dialog


def type_into(user, field, text):
    QTest.keyClicks(field, text)
    return user.wait()


def test_enter_accepts_the_best_guess(user):
    chooser = paste(user, "dose,n,y", [(1, 10, 2), (2, 10, 5), (3, 12, 9)])
    assert chooser.summary.text() == "Predicts “y” from “dose”. Uses 3 of 3 rows, which count as 32 points."
    QTest.keyClick(chooser, Qt.Key.Key_Return)
    assert user.wait().points.counts.tolist() == [16, 16]


def test_counts_and_class_one_are_chosen(user):
    chooser = paste(user, "drug,people,status", [(0, 9, "case"), (0, 3, "control"), (1, 4, "case"), (1, 8, "control")])
    assert "“people” could hold counts" in chooser.trouble.text()
    user.choose("Each row is", "as many points as the count in").choose("Counts", "status")
    assert not can_accept(user)
    user.choose("Counts", "people").choose("Class 1", "case").answer()
    assert user.snapshot.fit.weights[0] == pytest.approx([np.log(3), np.log(1 / 6)])


def test_names_codes_and_filled_gaps(user):
    rows = [(999 if i == 3 else i * 7 % 11, "?" if i % 3 else i + 0.5, i * i % 13 + 0.5, i % 2) for i in range(12)]
    chooser = paste(user, "", rows)
    assert "999 in “x1”" in chooser.trouble.text()
    type_into(type_into(user, chooser.names, "age, dose, mass, ill"), chooser.missing, "999")
    assert chooser.summary.text() == "Predicts “ill” from 2 columns. Uses 11 of 12 rows."
    chooser.gaps.click()
    assert user.wait().dialog.summary.text() == "Predicts “ill” from 3 columns. Uses 12 of 12 rows. Gaps filled: 9."
    points = user.answer().points
    assert (points.input_names, points.x[3, 0], points.x[1, 1]) == (("age", "dose", "mass"), pytest.approx(45 / 11), 5)


def test_a_doubt_brings_its_own_switch(user):
    chooser = paste(
        user, "town,area,y", [("Rome", 55, 639), ("rome.", 136, "1.685"), ("Rome", 69, 848), ("Oslo", 9, 95)]
    )
    assert (chooser.thousands.text(), chooser.thousands.isChecked()) == ("1.685 means 1685", True)
    assert "Rome / rome." in chooser.trouble.text()
    for box in (chooser.thousands, chooser.merge):
        box.click()
        assert user.wait() and box.isVisible() and not box.isChecked()
    points = user.answer().points
    assert (points.y[1], points.inputs[0].levels) == (1.685, ("Oslo", "Rome", "rome."))


def test_columns_are_chosen_again_in_a_reopened_file(launch, tmp_path):
    rows = np.random.default_rng(0).normal(size=(30, 3)).round(2)
    text = "a,b,c,class\n" + "".join(f"{a},{b},{c},{i % 2}\n" for i, (a, b, c) in enumerate(rows))
    (table := tmp_path / "a.csv").write_text(text)
    answer(parse([str(table), "--lambda", "3", "--test", str(table), "--export", str(tmp_path / "a.logit")]))
    table.unlink()
    user = click_cell(launch(str(tmp_path / "a.logit")).press("Choose columns"), 1, NAME).answer()
    assert (user.points.x.tolist(), user.settings.lam) == (rows[:, ::2].tolist(), 3)
    assert user.scene.experiment.test.input_names == ("a", "c")
    assert "open the table again" in user.press("Choose columns").dialog.omitted.text()
    assert click_cell(user, 1, NAME).answer().points.x.tolist() == rows.tolist()
