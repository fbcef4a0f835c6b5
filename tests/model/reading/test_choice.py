import pytest

from model.problem import Problem
from model.reading import Choice, ReadCause, choose, parse_table, to_points

CELLS = {
    "n": lambda i: i + 1,  # a row number
    "k": lambda i: 1,  # a constant
    "m": lambda i: i * 7 % 127 + 0.5,  # a measurement
    "c": lambda i: i % 2,  # classes
    "w": lambda i: "abc"[i % 3],  # words
    "t": lambda i: i % 3,  # three classes, or counts
    "i": lambda i: 840_000 + i * 7_919 % 1_009,  # an identifier
    "d": lambda i: f"2024-03-0{i % 2 + 1}",  # dates, even if they repeat
    "D": lambda i: f"{i % 3 + 1} March 2024",
    "u": lambda i: f"name {i}",
    "e": lambda i: "",
}


def table(kinds, header="", rows=24):
    return parse_table("\n".join([header, *(",".join(str(CELLS[k](i)) for k in kinds) for i in range(rows))]))


@pytest.mark.parametrize("rows", [24, 120])
@pytest.mark.parametrize(
    ("kinds", "header", "expected"),
    [
        ("mmc", "", Choice("classify", (0, 1), 2)),
        ("ccc", "label,a,b", Choice("classify", (1, 2), 0)),
        ("mmc", "x,y,z", Choice("classify", (0, 1), 2)),
        ("mmt", "a,b,class", Choice("classify", (0, 1), 2)),
        ("mmt", "x1,x2,y", Choice("classify", (0, 1), 2)),
        ("cmwmc", "", Choice("classify", (0, 1, 2, 3), 4, nominal=(2,))),
        ("mc", "", Choice("classify", (0,), 1)),
        ("nc", "", Choice("classify", (0,), 1)),
        ("mw", "", Choice("classify", (0,), 1)),
        ("mm", "", Choice("regress", (0,), 1)),
        ("nn", "", Choice("regress", (0,), 1)),
        ("mn", "Y,X", Choice("regress", (1,), 0)),
        ("mmm", "", Choice("regress", (0, 1), 2)),
        ("mtm", "size,rooms,price", Choice("regress", (0, 1), 2)),
        ("mn", "", Choice("regress", (0,), 1)),
        # A column is left out.
        ("nkc", "x1,x2,y", Choice("classify", (0,), 2, guessed=True)),
        ("nkmmc", "", Choice("classify", (2, 3), 4, guessed=True)),
        ("kmm", "", Choice("regress", (1,), 2, guessed=True)),
        ("nmc", "", Choice("classify", (1,), 2, guessed=True)),
        ("mme", "a,b,kind", Choice("regress", (0,), 1, guessed=True)),
        ("mmk", "", Choice("regress", (0,), 1, guessed=True)),
        ("mmk", "a,b,seen", Choice("regress", (0,), 1, guessed=True)),
        ("mmc", "a,b,train", Choice("regress", (0,), 1, guessed=True)),
        ("immc", "", Choice("classify", (1, 2), 3, guessed=True)),
        *(
            ("imc", f"{name},dose,cured", Choice("classify", (1,), 2, guessed=True))
            for name in ("ID", "PassengerId", "patient_id", "ID number", "Zip code", "row.names", "Date", "", "学号")
        ),
        *((f"{kind}mc", "", Choice("classify", (1,), 2, guessed=True)) for kind in "dDu"),
        # The target or the task is in doubt.
        ("mcm", "size,garage,price", Choice("regress", (0, 1), 2, guessed=True)),
        ("mcc", "age,ill,male", Choice("classify", (0, 1), 2, guessed=True)),
        ("mcw", "age,ill,town", Choice("classify", (0, 1), 2, guessed=True)),
        ("mmmm", "loss,flow,heat,acid", Choice("regress", (0, 1, 2), 3, guessed=True)),
        ("wmm", "", Choice("classify", (1, 2), 0, guessed=True)),
        ("cmmm", "", Choice("classify", (1, 2, 3), 0, guessed=True)),
        ("cmt", "", Choice("classify", (1, 2), 0, guessed=True)),
        ("mmt", "", Choice("classify", (0, 1), 2, guessed=True)),
        ("wm", "", Choice("regress", (0,), 1, nominal=(0,), guessed=True)),
    ],
)
def test_guess(kinds, header, expected, rows):
    assert choose(table(kinds, header, rows)) == expected


@pytest.mark.parametrize("labels", [("0", "1"), ("1", "2"), ("-1", "1")])
def test_a_short_typed_table_keeps_its_counting_column(labels):
    typed = parse_table("".join(f"{i},0,{labels[i % 2]}\n" for i in range(4)))
    assert choose(typed) == Choice("classify", (0,), 2, guessed=True)
    assert choose(typed, x=["1", "2"]) == Choice("classify", (0, 1), 2)
    assert to_points(typed, choose(typed)).classes == labels


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"x": ["b", "A"], "y": "5"}, Choice("classify", (2, 1), 4)),
        ({"x": ["a"], "y": "KIND"}, Choice("classify", (1,), 4)),
        ({"x": ["a", "b"], "y": "kind", "task": "regress"}, Choice("regress", (1, 2), 4)),
        ({"x": ["id"], "y": "c"}, Choice("regress", (0,), 3)),
        ({"x": ["a", "c"]}, Choice("classify", (1, 3), 4)),
        ({"y": "a"}, Choice("regress", (2, 3, 4), 1, guessed=True)),
        ({"x": ["kind", "b"], "y": "a", "nominal": ["kind"]}, Choice("regress", (4, 2), 1, nominal=(4,))),
        ({"pca": True}, Choice("classify", (1, 2, 3), 4, pca=True, guessed=True)),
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
        ({"x": ["1", "2", "3"]}, ReadCause.SAME_COLUMN, {"column": "b"}),
        ({"nominal": ["z"]}, ReadCause.UNKNOWN_COLUMN, {"column": "z", "known": "a, a, b", "count": 3}),
    ],
)
def test_wrong_columns(given, cause, details):
    named = table("mmc", "a,a,b")
    with pytest.raises(Problem) as caught:
        to_points(named, choose(named, **given))
    assert (caught.value.cause, caught.value.details) == (cause, details)


def test_a_hundred_inputs_open_and_one_more_is_refused():
    full, over = table("m" * 100 + "c"), table("m" * 101 + "c")
    assert to_points(full, choose(full)).x.shape == (24, 100)
    with pytest.raises(Problem) as caught:
        to_points(over, choose(over))
    assert (caught.value.cause, caught.value.details) == (ReadCause.TOO_MANY_INPUTS, {"count": 101, "limit": 100})
    assert to_points(over, choose(over, pca=True)).input_names == ("PC1", "PC2")


def test_a_wrong_value_costs_its_row_and_not_its_column():
    wide = parse_table("a,b,c,ok\n1.5,2,3,0\n2.5,oops,1,1\n0.5,4.5,7,0\n")
    assert to_points(wide, choose(wide)).x.tolist() == [[1.5, 2, 3], [0.5, 4.5, 7]]


def test_gaps_that_add_up_do_not_take_all_the_rows():
    rows = [[i / 7, i * i, "" if i % 2 else i / 3, i / 9 if i % 2 else "", i % 3 % 2] for i in range(20)]
    gappy = parse_table("\n".join(",".join(map(str, row)) for row in rows))
    assert choose(gappy) == Choice("classify", (0, 1, 2), 4, guessed=True)
    assert len(to_points(gappy, choose(gappy))) == 10


@pytest.mark.parametrize(("first", "inputs"), [(1001, (1, 2)), (1990, (0, 1, 2)), (18, (0, 1, 2))])
def test_serial_numbers_are_left_out_but_years_and_ages_are_not(first, inputs):
    rows = "".join(f"{first + i},{i * 7 % 12},{i * 3 % 5},{('pass', 'fail')[i % 2]}\n" for i in range(30))
    assert choose(parse_table("student,hours,quizzes,result\n" + rows)).x == inputs
