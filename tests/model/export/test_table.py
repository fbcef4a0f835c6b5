import csv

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
    return points.task, points.x.tolist(), labels, points.input_names, points.target_name


def test_an_ordinary_export_is_an_ordinary_csv():
    points = Points.create("classify", [[0.1, 2], [1 / 3, -4e-9]], [1, 0], ["-1", "1"])
    assert points_csv(points) == "x1,x2,y\n0.1,2,1\n0.3333333333333333,-4e-09,-1\n"
    assert points_csv(Points.create("regress", [1, 2, 3], [0, 1, 0])) == "x,y\n1,0\n2,1\n3,0\n"
    assert points_csv(Points.create("regress")) == "x,y\n"


def test_formulas_stay_text():
    assert csv_text(["=a", "J"], [["@b", -1.5], ["-c", 2]]) == "'=a,J\n'@b,-1.5\n'-c,2\n"


def test_a_text_axis_keeps_its_names_while_every_point_is_on_one(tmp_path):
    inputs = (Input("x1", ("=red", "blue")), Input("x2"))
    points = Points.create("classify", [[0, 1], [1, 2], [1, 3]], [0, 1, 0], inputs=inputs)
    assert reopened(points, tmp_path).inputs == inputs
    between = points.added([[0.5, 2]], 1)
    assert facts(reopened(between, tmp_path)) == facts(between)


names = st.sampled_from(AWKWARD)
values = st.integers(0, 3).map(float) | st.floats(-1e100, 1e100) | st.just(1.234)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    task=st.sampled_from(["classify", "regress"]),
    rows=st.lists(st.tuples(values, values, st.integers(0, 2)), min_size=1, max_size=12),
    classes=st.lists(names, min_size=3, max_size=3, unique=True),
    header=st.tuples(names, names, names),
    levels=st.just(()) | st.lists(names, min_size=1, max_size=2, unique=True).map(tuple),
)
def test_any_points_reopen_the_same(tmp_path_factory, task, rows, classes, header, levels):
    count = 2 if task == "classify" else 1
    points = Points.create(
        task,
        [row[:count] for row in rows],
        [row[count] for row in rows],
        classes,
        inputs=[Input(header[0], levels), Input(header[1])][:count],
        target_name=header[2],
    )
    assert facts(reopened(points, tmp_path_factory.getbasetemp())) == facts(points)
    for row in csv.reader(points_csv(points).splitlines()):
        assert not any(cell.startswith(("=", "+", "@")) or cell == "-" for cell in row)


@pytest.mark.parametrize("task", ["classify", "regress"])
def test_counting_and_constant_axes_reopen(tmp_path, task):
    count, target = (2, [i % 2 for i in range(30)]) if task == "classify" else (1, [0] * 30)
    rows = [[i + 1, 0][:count] for i in range(30)]
    points = Points.create(task, rows, target, inputs=[Input("id"), Input("day")][:count])
    assert facts(reopened(points, tmp_path)) == facts(points)
