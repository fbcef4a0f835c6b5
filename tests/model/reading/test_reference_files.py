import json

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, LogisticRegression

from model.opening import Source, load_points
from model.problem import Problem
from model.reading import ReadCause, choose, read_table, to_points

# A column is left out of these, or their classes could be counts. The rest open with no question.
ASKED = {"mlia_ch08_ex0.txt", "ripley_synth_tr_R_rownames.csv", "watermelon3a_gbk.csv", "seeds_doubled_tabs.txt"}
# Their readings list only the inputs that the published figures use.
WIDER = {"penguins.csv": 7, "nist_filip.csv": 10}


@pytest.fixture(scope="module")
def readings(reference):
    expected = json.loads((reference / "readings.json").read_text(encoding="utf-8"))
    return [(name, read_table(reference / "data" / name), reading) for name, reading in expected.items()]


def index(table, column):
    return column - 1 if isinstance(column, int) else [each.name for each in table.columns].index(column)


def test_every_file_gives_its_published_rows_and_classes(readings):
    for name, table, reading in readings:
        points = to_points(table, choose(table, x=reading["features"] if name in WIDER else ()))
        assert (len(table), len(points)) == (reading["rows"], reading["rows_kept"]), name
        assert points.origin.skipped == reading["rows"] - reading["rows_kept"], name
        assert dict(zip(points.classes, points.counts, strict=False)) == reading.get("classes", {}), name


def test_every_feature_has_its_published_values(readings):
    for name, table, reading in readings:
        if "feature_sums" in reading:
            columns = [table.columns[index(table, feature)].values for feature in reading["features"]]
            assert [column[0] for column in columns] == reading["first_row"], name
            assert np.nansum(columns, axis=1) == pytest.approx(reading["feature_sums"]), name


def test_the_guess_finds_the_target_and_every_input(readings):
    for name, table, reading in readings:
        choice = choose(table)
        assert choice.task == ("classify" if "classes" in reading else "regress"), name
        assert choice.y == index(table, reading["target"] or 2), name
        features = {index(table, feature) for feature in reading["features"]} - {choice.y}
        assert features <= set(choice.x) and len(choice.x) == WIDER.get(name, len(features)), name
        assert choice.guessed == (name in ASKED), name


def test_iris_has_its_well_known_principal_components(reference):
    table = read_table(reference / "data" / "mlia_ch13_iris.data")
    points = to_points(table, choose(table, pca=True))
    assert points.origin.explained == pytest.approx((0.7277, 0.2303), abs=1e-4)
    assert points.x[0] == pytest.approx((-2.2645, 0.5057), abs=1e-4)


@pytest.mark.parametrize(
    ("name", "task", "target", "shape"),
    [
        ("challenger.csv", "classify", "Incident", (23, 1)),
        ("ucla_admissions.csv", "classify", "admit", (400, 3)),
        ("esl_saheart.data", "classify", "chd", (462, 9)),
        ("esl_prostate.data", "regress", "lpsa", (97, 8)),
        ("mlia_ch05_horseColicTest.txt", "classify", "y", (67, 21)),
        ("ng_ex1data2.txt", "regress", "y", (47, 2)),
        ("ng_ex5data1.mat", "regress", "y", (12, 1)),
    ],
)
def test_course_files_open_as_their_courses_use_them(reference, name, task, target, shape):
    points = load_points(Source(reference / "courses" / name)).points
    assert (points.task, points.target_name, points.x.shape) == (task, target, shape)


ONE, TWO, LINE = (-2.0829, 0.4144), (-1.9337, 0.4209, -0.0518), (50, -3)


@pytest.mark.parametrize(
    ("name", "inputs", "theta", "stated"),
    [
        ("one_input", ("dose",), ONE, False),
        ("one_input_words", ("dose",), ONE, False),
        ("one_input_counter", ("dose",), ONE, True),
        ("one_input_date", ("dose",), ONE, True),
        ("id_number", ("a", "b"), TWO, True),
        ("row_names_gap", ("a", "b"), TWO, True),
        ("constant_note", ("area",), LINE, True),
        ("year_header", ("2019", "2020"), TWO, True),
        ("year_header_reg2", ("2019",), LINE, True),
        ("plus_minus", ("a", "b"), TWO, False),
        ("full_width_label", ("a", "b"), TWO, False),
        ("hash_first_name", ("# of visits", "% done"), TWO, False),
        ("gbk_rare_character", ("长度", "宽度"), TWO, True),
        ("orange_flags", ("a", "b"), TWO, False),
    ],
)
def test_awkward_files_give_the_right_fit(reference, name, inputs, theta, stated):
    table = load_points(Source(reference / "faults" / f"{name}.csv"))
    points = table.points
    if points.task == "classify":
        _, positive = points.present
        peer = LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-10).fit(points.x, points.labels == positive)
    else:
        peer = LinearRegression().fit(points.x, points.y)
    assert np.hstack([peer.intercept_, peer.coef_.ravel()]) == pytest.approx(theta, abs=1e-4)
    assert (points.input_names, table.choice.guessed) == (inputs, stated)


@pytest.mark.parametrize(
    ("name", "target", "classes", "inputs", "rows", "stated"),
    [
        ("ticket_codes.csv", "Lived", ("0", "1"), {"Sex": ("f", "m"), "Age": (), "Fare": ()}, 12, True),
        ("binary_first_rank_last.csv", "won", ("0", "1"), {"a": (), "b": (), "tier": ()}, 12, True),
        ("name_level_price.csv", "Price", (), {"Level": ()}, 6, True),
        ("grouped_counts.csv", "cured", ("0", "1"), {"dose": ()}, 28, True),
        ("ordinal_axis.csv", "score", (), {"level": ("high", "low", "medium")}, 6, True),
        ("gbk_rare_character.csv", "类别", ("玉石", "玥石"), {"长度": (), "宽度": ()}, 12, True),
        ("error_label.xlsx", "label", ("0", "1"), {"a": (), "b": ()}, 11, False),
        ("comment.arff", "class", ("p", "q"), {"a": (), "b": ()}, 12, False),
        ("class_named_NA.arff", "class", ("NA", "EU", "AS"), {"a": (), "b": ()}, 12, False),
        ("declared_order.arff", "class", ("p", "q"), {"a": ("low", "medium", "high"), "b": ()}, 12, False),
        ("weight_column.tab", "kind", ("p", "q"), {"a": (), "b": ()}, 12, True),
    ],
)
def test_awkward_files_give_the_right_columns(reference, name, target, classes, inputs, rows, stated):
    table = load_points(Source(reference / "faults" / name))
    points = table.points
    assert (points.target_name, points.classes, len(points), table.choice.guessed) == (target, classes, rows, stated)
    assert {each.name: each.levels if each.nominal else () for each in points.inputs} == inputs
    assert table.used_rows + points.origin.skipped == table.preview.row_count


@pytest.mark.parametrize(
    ("name", "cause"), [("sparse_pairs.txt", ReadCause.SPARSE), ("formula_no_value.xlsx", ReadCause.UNSAVED_FORMULA)]
)
def test_awkward_files_that_are_refused(reference, name, cause):
    with pytest.raises(Problem) as caught:
        read_table(reference / "faults" / name)
    assert caught.value.cause is cause
