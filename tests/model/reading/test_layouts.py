"""However a table is saved or typed, it gives the same points or says what is wrong."""

import pickle
from unittest.mock import ANY

import pytest

from model.opening import Source, load_points
from model.problem import Problem
from model.reading import ReadCause, choose, parse_table, to_points
from model.reading.account import Omission
from tests.model.cases import positions

XY = [[1.5, -2.25], [3.0, 4.5], [5.75, 6.0]]
BODY = "1.5,-2.25,a\n3,4.5,b\n5.75,6,a\n"
CLEAN = "u,v,kind\n" + BODY


def load(text, **columns):
    table = parse_table(text)
    return to_points(table, choose(table, **columns))


def refusal(text, **columns):
    with pytest.raises(Problem) as caught:
        load(text, **columns)
    return caught.value.cause, caught.value.details


RESAVED = {
    "tabs": lambda text: text.replace(",", "\t"),
    "doubled tabs": lambda text: text.replace(",", "\t\t"),
    "one doubled tab": lambda text: text.replace(",", "\t").replace("3\t", "3\t\t"),
    "semicolons": lambda text: text.replace(",", ";"),
    "bars": lambda text: text.replace(",", " | "),
    "chinese commas": lambda text: text.replace(",", "，"),
    "spaces": lambda text: "  " + text.replace(",", "   "),
    "spaces and tabs": lambda text: text.replace(",", " ").replace(" a", "\ta"),
    "padding": lambda text: text.replace(",", " , "),
    "decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "decimal commas and spaces": lambda text: text.replace(",", " ").replace(".", ","),
    "quoted decimal commas": lambda text: (
        '"' + text.strip().replace(",", '"_"').replace(".", ",").replace("_", ",").replace("\n", '"\n"') + '"'
    ),
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "trailing separators": lambda text: text.replace("\n", ",,\n"),
    "margin": lambda text: "".join(f",{line}\n" for line in text.split()),
    "empty rows": lambda text: "\n" + text.replace("\n", "\n\n,,\n"),
    "title": lambda text: "Results of 2024\n" + text,
    "padded title": lambda text: "Results,,\n,,\n" + text,
    "title with a comma": lambda text: "Results, spring\n\n" + text,
    "title above spaces": lambda text: "Results of the spring term\n" + text.replace(",", " "),
    "separator line": lambda text: "sep=;\n" + text.replace(",", ";"),
    "comments": lambda text: "# by me, 2024\n" + text.replace("3,", "% note\n# 9,9,b\n3,") + "// end",
    "typeset minus": lambda text: text.replace("-", "−"),
    "letter case": lambda text: text.replace("6,a", "6, A "),
}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
@pytest.mark.parametrize(("text", "names"), [(CLEAN, ("u", "v")), (BODY, ("x1", "x2"))], ids=["header", "none"])
def test_resaving_changes_nothing(resave, text, names):
    points = load(resave(text))
    assert positions(points).tolist() == XY
    assert (points.classes, points.labels.tolist()) == (("a", "b"), [0, 1, 0])
    assert (points.input_names, points.origin.skipped) == (names, 0)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("# u,v,kind\n" + BODY, ("u", "v")),
        ("# u v label\n" + BODY.replace(",", " "), ("u", "v")),
        ("# my own test data\n" + BODY.replace(",", " "), ("x1", "x2")),
        ("#,u,v,kind\n7,1.5,-2.25,a\n8,3,4.5,b\n9,5.75,6,a", ("u", "v")),
        ('"u" "v" "kind"\n"1" 1.5 -2.25 "a"\n"2" 3 4.5 "b"\n"3" 5.75 6 "a"', ("u", "v")),
        ('"u\n(cm)",v,kind\n' + BODY, ("u (cm)", "v")),
        ("Exported on,2024-01-05\nRows,3\n" + CLEAN, ("u", "v")),
        ("My own data\n\nx y label\n" + BODY.replace(",", " "), ("x", "y")),
        ("2019,2020,kind\n" + BODY, ("2019", "2020")),
        ("# of visits,% done,kind\n" + BODY, ("# of visits", "% done")),
        ("% done,v,kind\n" + BODY, ("% done", "v")),
        ("C#u,C#v,cD#kind\n" + BODY, ("u", "v")),
        ("C#,F# score,kind\n" + BODY, ("C#", "F# score")),
        ("2020,2021,label\n" + BODY, ("2020", "2021")),
        ("0,1,2\n1.5,-2.25,a\n3.0,4.5,b\n5.75,6.0,a", ("0", "1")),
        ("kind,u,v\nd,c,c\nclass,,\na,1.5,-2.25\nb,3,4.5\na,5.75,6", ("u", "v")),
        (
            "% c\n@RELATION r\n@attribute 'u u' real\n@attribute v real\n@attribute k {a,b}\n@data\n"
            + BODY.replace("b", "'b'"),
            ("u u", "v"),
        ),
    ],
)
def test_headers_as_other_programs_write_them(text, names):
    points = load(text)
    assert (positions(points).tolist(), points.classes) == (XY, ("a", "b"))
    assert (points.input_names, points.origin.skipped) == (names, 0)


@pytest.mark.parametrize("header", ["", "u,v,kind\n"])
@pytest.mark.parametrize("row", ["oops,2,a", "1.2x,3.4y,a", "x,2,a", "#9,9,b"])
def test_a_broken_first_row_is_reported(header, row):
    table = load_points(Source(f"{header}{row}\n{BODY}"))
    assert table.omissions == (Omission(ReadCause.NOT_A_NUMBER, [2 if header else 1], ANY, row.split(",")[0]),)
    assert (table.in_doubt, positions(table.points).tolist()) == (True, XY)


@pytest.mark.parametrize("header", ["", "u,v,kind\n"])
@pytest.mark.parametrize("row", ["1,2", "1", "NA,NA,a", ",,a", "1 2 a", "#N/A,2,a", "1,-,a", "1,2,", "1,2,nan"])
def test_an_incomplete_first_row_is_counted(header, row):
    points = load(f"{header}{row}\n{BODY}")
    assert (positions(points).tolist(), points.classes, points.origin.skipped) == (XY, ("a", "b"), 1)


def test_a_row_of_totals_is_skipped_and_counted():
    points = load("who,u,kind\nAnn,1.5,0\nBo,2,1\nCy,4,1\nDi,3,0\nTotal,10.5,2")
    assert (points.x.tolist(), points.classes, points.origin.skipped) == ([[1.5], [2], [4], [3]], ("0", "1"), 1)
    assert len(load("grade,u\naverage,1.5\ngood,2\naverage,4")) == 3


def test_a_row_with_no_label_makes_no_class():
    points = load("0,0,a\n1,1,\n2,2,b")
    assert (positions(points).tolist(), points.classes, points.origin.skipped) == ([[0, 0], [2, 2]], ("a", "b"), 1)


def test_a_short_row_between_spaces_does_not_slide_into_other_columns():
    points = load("1 2 3\n5 6\n7 8 9\n2 3 4", x=["1"], y="2")
    assert (positions(points).tolist(), points.origin.skipped) == ([[1, 2], [7, 8], [2, 3]], 1)


def test_an_empty_cell_between_tabs_is_missing():
    points = load("1\t2\t3\n4\t\t6\n7\t8\t9", x=["1"], y="3")
    assert positions(points).tolist() == [[1, 3], [4, 6], [7, 9]]


@pytest.mark.parametrize(
    ("text", "cause", "details"),
    [
        (" \n\n", ReadCause.EMPTY, {}),
        ("x,y,label\n", ReadCause.EMPTY, {}),
        ("1\n2\n3", ReadCause.ONE_COLUMN, {}),
        ("1,2\0", ReadCause.NOT_TEXT, {}),
        (CLEAN + '1,2,"a\n' + BODY, ReadCause.OPEN_QUOTE, {"line": 5}),
        (CLEAN + '1,2,"a\n1,2,"b"\n', ReadCause.OPEN_QUOTE, {"line": 5}),
        (CLEAN + "1,5,2,a\n" + BODY, ReadCause.LONG_ROW, {"line": 5, "count": 4, "expected": 3}),
        ("u,v,k\n1,5,2,5,a\n3,5,4,5,b", ReadCause.LONG_ROW, {"line": 2, "count": 5, "expected": 3}),
        ("u,v\n1,2,0\n3,4,1\n7,4,1", ReadCause.LONG_ROW, {"line": 2, "count": 3, "expected": 2}),
        ("@relation r\n@attribute a real\n@data\n{0 1}", ReadCause.SPARSE, {"format": "ARFF"}),
        ("-1 1:0.5 3:-1\n+1 2:1e-3\n", ReadCause.SPARSE, {"format": "LIBSVM"}),
    ],
)
def test_refusals_name_the_cause(text, cause, details):
    assert refusal(text) == (cause, details)


def test_the_user_settles_the_header():
    assert load_points(Source("7,8\n1.5,2.5\n3,5.5", header=True)).points.input_names == ("7",)
    years = "2019,2020\n1.5,2.5\n3,5.5"
    guessed, told = load_points(Source(years)), load_points(Source(years, header=False))
    assert (guessed.points.x.tolist(), guessed.choice.guessed) == ([[1.5], [3]], True)
    assert (told.points.x.tolist(), told.choice.guessed) == ([[2019], [1.5], [3]], False)
    assert load_points(Source("1999,3.5\n2000,4.5\n2001,7.5")).points.x.tolist() == [[1999], [2000], [2001]]


def test_preview():
    preview = pickle.loads(pickle.dumps(load_points(Source(BODY * 4)).preview))
    assert (preview.row_count, preview.header, preview.encoding) == (12, False, None)
    assert [(each.name, each.numeric, each.nominal) for each in preview.columns[1:]] == [
        ("", True, False),
        ("", False, True),
    ]
    assert preview.columns[0].first_cells == (("1.5", "3", "5.75") * 3)[:8]
