"""The Step tab's tables, as a screen reader hears them and as they are painted."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from model.losses import sigmoid


def read_aloud(table):
    """Each column's heading and cells."""
    spoken = QAccessible.queryAccessibleInterface(table)
    assert spoken.role() == QAccessible.Role.Table
    children = [spoken.child(index) for index in range(spoken.childCount())]
    headings, cells = (
        [child.text(QAccessible.Text.Name) for child in children if child.role() == role]
        for role in (QAccessible.Role.ColumnHeader, QAccessible.Role.Cell)
    )
    return {heading: cells[index :: len(headings)] for index, heading in enumerate(headings)}


def numbers(texts):
    return np.array([float(text.replace("−", "-")) for text in texts])


def test_a_screen_reader_hears_the_weights_of_each_step(launch):
    user = launch("--optimizer", "gd").key("Ctrl+5", "Home")
    pictures = []
    for step in (1, 2):
        heard, theta = read_aloud(user.key("Right").tab.weights), user.snapshot.run.frames.theta[:, 0]
        assert heard["term"][1:] == ["x₁", "x₂"]
        assert numbers(heard["θ before"]) == pytest.approx(theta[step - 1], abs=1e-3)
        assert numbers(heard["θ after"]) == pytest.approx(theta[step], abs=1e-3)
        assert numbers(heard["change"]) == pytest.approx(theta[step] - theta[step - 1], abs=1e-3)
        pictures.append(user.window.screen().grabWindow(user.window.winId()).toImage())
    table = user.tab.weights.viewport()
    place = table.rect().translated(table.mapTo(user.window, table.rect().topLeft()))
    assert pictures[0].copy(place) != pictures[1].copy(place)  # repainted by itself, where `grab` would force it


def test_ascent_lists_y_minus_h(launch):
    user = launch("--optimizer", "ascent").key("Ctrl+5", "Home", "Right")
    heard = read_aloud(user.tab.points)
    y = user.points.labels[numbers(heard["#"]).astype(int) - 1]
    assert numbers(heard["y − h"]) == pytest.approx(y - sigmoid(numbers(heard["z"])), abs=1e-3)


def test_scrolling_paints_the_rows_that_come_into_view(user):
    table = user.key("Ctrl+5").tab.points
    height, before = table.rowHeight(0), user.pixels(table.viewport())
    table.verticalScrollBar().setValue(2)
    assert before[2 * height : 3 * height].min() < 100
    assert np.array_equal(user.pixels(table.viewport())[:height], before[2 * height : 3 * height])


def test_the_keys_reach_a_far_column_and_no_number_is_cut(launch):
    user = launch("--degree", 6, "--lambda", 1).key("Ctrl+5")
    table = user.tab.points
    table.setFocus(Qt.FocusReason.TabFocusReason)
    cut_columns = 0
    for _ in table.columns:
        QTest.keyClick(table, Qt.Key.Key_Right)
        last, width = table.columnAt(table.viewport().width() - 1), table.viewport().width()
        if last >= 0 and table.columnViewportPosition(last) + table.columnWidth(last) > width:
            cut_columns += 1
            assert user.pixels(table.viewport())[:, table.columnViewportPosition(last) :].min() > 200
    assert cut_columns
    assert table.currentIndex().column() == len(table.columns) - 1
    assert table.viewport().rect().contains(table.visualRect(table.currentIndex()))


def test_a_projected_step_with_many_terms_shows_few_points_and_all_of_theta(launch):
    user = launch("--sample", "moons", "--degree", 3, "--optimizer", "gd", "--lambda", 1).key("Ctrl+5", "W")
    whole = read_aloud(user.tab.points)
    assert len(whole) == 14 and len(whole["z"]) == 200
    tab = user.present().tab
    assert read_aloud(tab.points) == {name: whole[name][:3] for name in ("#", "z", "h", "y", "h − y")}
    assert "first 3 points listed" in tab.context.text
    weights = read_aloud(tab.weights)
    assert list(weights) == ["term", "θ before", "shrunk", "step", "θ after"] and len(weights["term"]) == 10
    for table in (tab.points, tab.weights):
        assert table.verticalScrollBar().maximum() == table.horizontalScrollBar().maximum() == 0
