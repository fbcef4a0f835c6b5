import pytest

from model.problem import Problem
from model.reading import Choice, ReadCause, choose, parse_table, to_points

CELLS = {
    "n": lambda i: i + 1,  # a row number
    "k": lambda i: 1,  # a constant
    "m": lambda i: i * 7 % 127 + 0.5,  # a measurement
    "c": lambda i: i % 2,  # classes
    "w": lambda i: "abc"[i % 3],  # words
    "e": lambda i: "",
}


def table(kinds, header="", rows=24):
    return parse_table("\n".join([header, *(",".join(str(CELLS[k](i)) for k in kinds) for i in range(rows))]))


@pytest.mark.parametrize("rows", [24, 120])
@pytest.mark.parametrize(
    ("kinds", "header", "expected"),
    [
        ("mmc", "", Choice("classify", (0, 1), 2)),
        ("mmk", "", Choice("classify", (0, 1), 2)),
        ("wmm", "", Choice("classify", (1, 2), 0)),
        ("ccc", "label,a,b", Choice("classify", (1, 2), 0)),
        ("mmc", "x,y,z", Choice("classify", (0, 1), 2)),
        ("nkc", "x1,x2,y", Choice("classify", (0, 1), 2)),
        ("nkmmc", "", Choice("classify", (2, 3), 4)),
        ("mm", "", Choice("regress", (0,), 1)),
        ("nc", "", Choice("regress", (0,), 1)),
        ("mn", "Y,X", Choice("regress", (1,), 0)),
        ("kmm", "", Choice("regress", (1,), 2)),
        ("nmc", "ID,dose,cured", Choice("regress", (1,), 2)),
        ("nmc", "", Choice("classify", (0, 1), 2, guessed=True)),
        ("mw", "", Choice("regress", (1,), 0, guessed=True)),
        ("mmm", "", Choice("regress", (0,), 2, guessed=True)),
        ("mcm", "size,rooms,price", Choice("regress", (0,), 2, guessed=True)),
        ("mme", "a,b,kind", Choice("regress", (0,), 1, guessed=True)),
        ("cmwmc", "", Choice("classify", (1, 3), 4, guessed=True)),
        ("cmmm", "", Choice("classify", (1, 2), 0, guessed=True)),
    ],
)
def test_guess(kinds, header, expected, rows):
    assert choose(table(kinds, header, rows)) == expected


@pytest.mark.parametrize("labels", [("0", "1"), ("1", "2"), ("-1", "1")])
def test_a_short_typed_table_keeps_its_counting_and_constant_columns(labels):
    typed = parse_table("".join(f"{i},0,{labels[i % 2]}\n" for i in range(4)))
    assert choose(typed) == Choice("classify", (0, 1), 2)
    assert to_points(typed, choose(typed)).classes == labels


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"x": ["b", "A"], "y": "5"}, Choice("classify", (2, 1), 4)),
        ({"x": ["a"], "y": "KIND"}, Choice("regress", (1,), 4)),
        ({"x": ["id"], "y": "c"}, Choice("regress", (0,), 3)),
        ({"x": ["a", "c"]}, Choice("classify", (1, 3), 4, guessed=True)),
        ({"x": ["c"], "task": "classify"}, Choice("classify", (3, 1), 4, guessed=True)),
        ({"y": "a"}, Choice("regress", (2,), 1, guessed=True)),
        ({"pca": True}, Choice("classify", (1, 2, 3), 4, pca=True)),
        ({"pca": True, "x": ["a", "c"], "y": "kind"}, Choice("classify", (1, 3), 4, pca=True)),
    ],
)
def test_what_is_not_given_is_guessed(given, expected):
    assert choose(table("nmmmc", "id,a,b,c,kind"), **given) == expected


def test_columns_without_a_header_are_named_by_number():
    wide = table("mmmmc")
    assert to_points(wide, choose(wide, x=["3", "x4"])).input_names == ("x3", "x4")
    assert to_points(table("mm"), Choice("regress", (0,), 1)).input_names == ("x",)


@pytest.mark.parametrize(
    ("given", "cause", "details"),
    [
        ({"y": "z"}, ReadCause.UNKNOWN_COLUMN, {"column": "z", "known": "a, a, b", "count": 3}),
        ({"y": "0"}, ReadCause.UNKNOWN_COLUMN, {"column": "0", "known": "a, a, b", "count": 3}),
        ({"x": ["a"]}, ReadCause.AMBIGUOUS_COLUMN, {"column": "a"}),
        ({"x": ["b"], "y": "3"}, ReadCause.SAME_COLUMN, {"column": "b"}),
        ({"x": ["1", "2"], "task": "regress"}, ReadCause.REGRESS_NEEDS_ONE, {}),
        ({"x": ["1", "2", "3"]}, ReadCause.CLASSIFY_NEEDS_TWO, {}),
    ],
)
def test_wrong_columns(given, cause, details):
    with pytest.raises(Problem) as caught:
        choose(table("mmc", "a,a,b"), **given)
    assert (caught.value.cause, caught.value.details) == (cause, details)
