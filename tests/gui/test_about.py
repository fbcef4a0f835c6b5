from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QListWidget, QPlainTextEdit

import resources


def test_about_shows_the_licences_that_a_bundle_holds(user, tmp_path, monkeypatch):
    assert len(user.command("about").dialog.findChildren(QAbstractButton)) == 1  # pip installs nobody else's files
    user.answer()
    (folder := tmp_path / "licences").mkdir()
    (folder / "Qt.txt").write_text("© <b>The Qt Company</b>", encoding="utf-8")
    (folder / "numpy 2.4.txt").write_text("NumPy's terms")
    monkeypatch.setattr(resources, "FOLDER", tmp_path)
    names = user.command("about").press("Licences").find(QListWidget, "Licences")
    text = user.find(QPlainTextEdit, "Licence text")
    assert (names.currentItem().text(), text.toPlainText()) == ("numpy 2.4", "NumPy's terms")
    QTest.keyClick(names, Qt.Key.Key_Down)
    assert text.toPlainText() == "© <b>The Qt Company</b>"
