import csv

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.data.points import Input, Points
from model.export.table import csv_text, points_csv
from model.reading import choose, read_table, to_points

AWKWARD = [
    "=1+1",
    "+a",
    "-",
    "@data",
    "NA",
    "None",
    "nan",
    "inf",
    "1.0",
    "-1",
    "0.5",
    "1,5",
    "2020",
    "#",
    "% a",
]
AWKWARD += [
    "'tis",
    "=a'",
    "'",
    'a"b',
    "a,b",
    "a;b",
    "a b",
    "是",
    "<b>x</b>",
    "id",
    "class",
    "x",
    "y",
    "C#a",
    "c",
    "d",
]


def reopened(points, folder):
    path = folder / "points.csv"
    path.write_text(points_csv(points), encoding="utf-8-sig")
    table = read_table(path)
    choice = choose(table)
    assert not choice.guessed
    return to_points(table, choice)


def facts(points):
    labels = [points.classes[label] for label in points.labels] if points.classes else points.y.tolist()
    rows = [
        [each.levels[int(value)] if each.nominal else value for each, value in zip(points.inputs, row, strict=True)]
        for row in points.x.tolist()
    ]
    return points.task, rows, labels, points.input_names, points.target_name


def test_an_ordinary_export_is_an_ordinary_csv():
    points = Points.create("classify", [[0.1, 2], [1 / 3, -4e-9]], [1, 0], ["-1", "1"])
    assert points_csv(points) == "x1,x2,y\n0.1,2,1\n0.3333333333333333,-4e-09,-1\n"
    assert points_csv(Points.create("regress", [1, 2, 3], [0.5, 1, 0])) == "x,y\n1,0.5\n2,1\n3,0\n"
    assert points_csv(Points.create("classify", [[1], [2], [3]], [0, 1, 0])) == "x,y\n1,0\n2,1\n3,0\n"
    assert points_csv(Points.create("regress")) == "x,y\n"


def test_formulas_stay_text():
    assert csv_text(["=a", "J"], np.array([[np.nan, -1.5]])) == "'=a,J\n,-1.5\n"
    points = Points.create("classify", [[-1.5], [2]], [1, 0], ["-c", "@b"], target_name="=a")
    assert points_csv(points) == "x,'=a\n-1.5,'@b\n2,'-c\n"


def test_marks_say_what_a_plain_file_cannot():
    assert points_csv(Points.create("regress", [1, 2, 3], [0, 1, 0])) == "C#x,cC#y\n1,0\n2,1\n3,0\n"
    ranks = Points.create("classify", [[0], [1]], [0, 1], inputs=[Input("rank", ("1", "2"), nominal=True)])
    assert points_csv(ranks) == "D#rank,cD#y\n1,0\n2,1\n"


def test_declared_orders_reopen(tmp_path):
    inputs = (Input("size", ("small", "very big", "=huge"), nominal=True), Input("x2"))
    rows = [[0, 1], [1, 2], [2, 3]]
    points = Points.create("classify", rows, [0, 1, 0], ["yes", "no"], inputs=inputs, declared_order=True)
    again = reopened(points, tmp_path)
    assert (again.inputs, again.classes, again.present, facts(again)) == (inputs, ("yes", "no"), (0, 1), facts(points))


def test_levels_that_are_fitted_as_numbers_are_written_as_numbers():
    points = Points.create("regress", [0, 1, 0.5], [1.5, 2, 3], inputs=[Input("colour", ("blue", "red"))])
    assert points_csv(points) == "colour,y\n0,1.5\n1,2\n0.5,3\n"


names = st.sampled_from(AWKWARD)
values = st.integers(0, 3).map(float) | st.floats(-1e100, 1e100) | st.just(1.234)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    task=st.sampled_from(["classify", "regress"]),
    rows=st.lists(st.tuples(st.lists(values, min_size=5, max_size=5), st.integers(0, 2)), min_size=1, max_size=12),
    classes=st.lists(names, min_size=3, max_size=3, unique=True),
    columns=st.lists(
        st.tuples(names, st.just(()) | st.lists(names, min_size=2, max_size=2, unique=True)), min_size=1, max_size=4
    ),
    target_name=names,
    declared=st.booleans(),
)
def test_any_points_reopen_the_same(tmp_path_factory, task, rows, classes, columns, target_name, declared):
    inputs = [Input(name, tuple(levels), bool(levels)) for name, levels in columns]
    x = [
        [int(value) % 2 if each.nominal else value for each, value in zip(inputs, row, strict=False)] for row, _ in rows
    ]
    target = [label if task == "classify" else row[-1] for row, label in rows]
    points = Points.create(task, x, target, classes, inputs=inputs, target_name=target_name, declared_order=declared)
    assert facts(reopened(points, tmp_path_factory.getbasetemp())) == facts(points)
    for row in csv.reader(points_csv(points).splitlines()):
        assert not any(cell.startswith(("=", "+", "@")) or cell == "-" for cell in row)


@pytest.mark.parametrize("task", ["classify", "regress"])
def test_counting_and_constant_axes_reopen(tmp_path, task):
    count, target = (2, [i % 2 for i in range(30)]) if task == "classify" else (1, [0] * 30)
    rows = [[i + 1, 0][:count] for i in range(30)]
    points = Points.create(task, rows, target, inputs=[Input("id"), Input("day")][:count])
    assert facts(reopened(points, tmp_path)) == facts(points)


def test_a_wide_table_is_marked_for_a_column_that_only_its_last_inputs_would_lose(tmp_path):
    x = np.random.default_rng(0).normal(size=(40, 45))
    x[:, -1] = np.arange(40) % 3
    inputs = [*(Input(f"a{index}") for index in range(44)), Input("rank", ("1", "2", "3"), nominal=True)]
    points = Points.create("classify", x, np.arange(40) % 2, inputs=inputs)
    assert facts(reopened(points, tmp_path)) == facts(points)
