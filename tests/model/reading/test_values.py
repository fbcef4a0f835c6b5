import numpy as np
import pytest

from model.opening import Source, load_points
from model.problem import Problem
from model.reading import Choice, ReadCause, choose, parse_table, to_points
from model.reading.account import Omission
from tests.model.cases import positions


def load(text, **columns):
    table = parse_table(text)
    return to_points(table, choose(table, **columns))


def pairs(cells):
    return "x\ty\n" + "".join(f"{cell}\t{i}\n" for i, cell in enumerate(cells))


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1.234", "2.345"], [1.234, 2.345]),
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1,234", "999.5", "1,000,000.25"], [1234, 999.5, 1000000.25]),
        (["1.234", "1.234,5"], [1234, 1234.5]),
        (["1 234,5", "1'234,5", "1,5E3"], [1234.5, 1234.5, 1500]),
        (["$5", "−3", "1,5"], [5, -3, 1.5]),
        (["12.5%", "−3 %"], [12.5, -3]),
    ],
)
def test_ways_to_write_a_number(cells, values):
    assert positions(load(pairs(cells)))[:, 0].tolist() == values


def test_another_column_can_settle_the_decimal_mark():
    assert positions(load("1,234;0,5\n2,345;1,5")).tolist() == [[1.234, 0.5], [2.345, 1.5]]


@pytest.mark.parametrize(
    ("cells", "cause", "line", "value"),
    [
        (["1", "two", "3"], ReadCause.NOT_A_NUMBER, 3, "two"),
        (["1", "1_0", "3"], ReadCause.NOT_A_NUMBER, 3, "1_0"),
        ([*range(0, 400, 2), "l7"], ReadCause.NOT_A_NUMBER, 202, "l7"),
        (["1", "inf"], ReadCause.VALUE_TOO_LARGE, 3, "inf"),
        (["1", "-2e100"], ReadCause.VALUE_TOO_LARGE, 3, "-2e100"),
    ],
)
def test_a_doubtful_value_is_named_with_its_line(cells, cause, line, value):
    table = load_points(Source(pairs(cells), x=("x",)))
    assert (table.omissions, table.in_doubt) == ((Omission(cause, [line], "x", value),), True)
    assert len(table.points) == len(cells) - 1


@pytest.mark.parametrize("cells", [["0.5", "low", "low", "low"], ["5 kg", "12 kg"], ["2024-01-05", "2024-03-01"]])
def test_a_column_that_is_mostly_not_numbers_is_refused(cells):
    with pytest.raises(Problem) as caught:
        load(pairs(cells), x=["x"])
    assert (caught.value.cause, caught.value.details["value"] in cells) == (ReadCause.TEXT_COLUMN, True)


@pytest.mark.parametrize(
    ("cells", "decimals", "thousands", "guess"),
    [
        (["12", "1,234"], [12, 1.234], [12, 1234], True),
        (["639", "1.685"], [639, 1.685], [639, 1685], True),
        (["0.125", "1,234", "2.375"], [0.125, 1.234, 2.375], [0.125, 1234, 2.375], False),
    ],
)
def test_a_number_that_reads_in_two_ways_is_asked_about(cells, decimals, thousands, guess):
    for told in (None, True, False):
        table = load_points(Source(pairs(cells), task="regress", thousands=told))
        assert table.points.x[:, 0].tolist() == (thousands if (guess if told is None else told) else decimals)
        assert table.in_doubt == (told is None)


@pytest.mark.parametrize(
    ("cells", "classes", "labels"),
    [
        (["1.000000", "0.000000", "1"], ("0", "1"), [1, 0, 1]),
        (["+1", "-1", "1"], ("-1", "1"), [1, 0, 1]),
        (["10", "2", "10"], ("2", "10"), [1, 0, 1]),
        (["Yes ", "no", "YES"], ("no", "Yes"), [1, 0, 1]),
        (["None", "Mild", "-"], ("-", "Mild", "None"), [2, 1, 0]),
        (["ｆａｉｌ", "pass", "fail"], ("fail", "pass"), [0, 1, 0]),
        (["+", "-", "+"], ("-", "+"), [1, 0, 1]),
        (["1", "1", "1"], ("0", "1"), [1, 1, 1]),
        (["0", "0", "0"], ("0", "1"), [0, 0, 0]),
        (["cat", "cat", "cat"], ("1", "cat"), [1, 1, 1]),
    ],
)
def test_classes(cells, classes, labels):
    points = load("".join(f"0.5,{i}.5,{cell}\n" for i, cell in enumerate(cells)), y="3", task="classify")
    assert [points.classes[label] for label in points.present] == [
        each for each in classes if classes.index(each) in labels
    ]
    assert (points.classes, points.labels.tolist()) == (classes, labels)


def test_words_are_categories():
    points = load("colour,size,kind\nred,1.5,0\nBlue,2.5,1\nRED,3.5,1")
    assert [(each.levels, each.nominal) for each in points.inputs] == [(("Blue", "red"), True), ((), False)]
    assert positions(points).tolist() == [[1, 1.5], [0, 2.5], [1, 3.5]]


def test_numbers_can_be_categories():
    points = load("rank,ok\n10,0\n2,1\n2.0,0\n,1", nominal=["rank"])
    assert (points.inputs[0].levels, points.x.tolist()) == (("2", "10"), [[1], [0], [0]])


@pytest.mark.parametrize(
    "heading",
    [
        "@relation r\n@attribute a {low,'very high',unused}\n@attribute k {NA,EU} % regions\n@data\n",
        "a,k\nlow very\\ high unused,NA EU\n,class\n",
    ],
    ids=["arff", "orange"],
)
def test_declared_values_keep_their_order_and_are_never_missing(heading):
    points = load(heading + "very high,EU\nlow,NA\nlow,EU\nlow,?")
    assert (points.inputs[0].levels, points.x.tolist()) == (("low", "very high"), [[1], [0], [0]])
    assert ([points.classes[label] for label in points.present], points.labels.tolist()) == (["NA", "EU"], [1, 0, 1])


def test_an_arff_row_may_end_in_a_comment():
    points = load("@attribute a real\n@attribute k {'p %',q}\n@data\n1,'p %'\n2,q % it's odd\n% 3,q\n4,q")
    assert (points.classes, points.labels.tolist()) == (("p %", "q"), [0, 1, 1])


def test_flaws_in_columns_that_are_not_chosen_do_not_matter():
    points = load("1,2,oops,0\n3,4,,1\n5,6,7,0\n7,8,9,1", x=["1", "2"])
    assert (len(points), points.origin.skipped) == (4, 0)


def test_principal_components_agree_with_scikit_learn():
    from sklearn.decomposition import PCA
    from sklearn.preprocessing import scale

    features = np.random.default_rng(0).normal(size=(40, 4)) @ np.triu(np.ones((4, 4))) * [1, 1e6, 1e-6, 1]
    points = load("".join(f"{i},7,{str(row)[1:-1]},{i % 2}\n" for i, row in enumerate(features.tolist())), pca=True)
    peer = PCA(2)
    assert positions(points) == pytest.approx(peer.fit_transform(scale(features)))
    assert points.origin.explained == pytest.approx(peer.explained_variance_ratio_)
    assert points.input_names == ("PC1", "PC2")


def test_regression_on_the_first_component():
    points = load("a,b,y\n2,4,0.5\n4,8,1.5", pca=True)
    assert positions(points) == pytest.approx(np.array([[-(2**0.5), 0.5], [2**0.5, 1.5]]))
    assert (points.input_names, points.origin.explained) == (("PC1",), (1.0,))


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        (Choice("classify", (0, 0), 2), ReadCause.SAME_COLUMN),
        (Choice("regress", (0,), 0), ReadCause.SAME_COLUMN),
        (Choice("regress", (0,), 9), ReadCause.UNKNOWN_COLUMN),
        (Choice("classify", (), 2), ReadCause.NO_INPUT),
        (Choice("classify", (0,), 2, pca=True), ReadCause.PCA_NEEDS_TWO),
        (Choice("classify", (0, 3), 2, pca=True), ReadCause.TEXT_COLUMN),
        (Choice("regress", (0,), 2), ReadCause.TEXT_COLUMN),
        (Choice("classify", (0,), 1), ReadCause.TOO_MANY_CLASSES),
        (Choice("classify", (0, 3), 2, nominal=(3,)), ReadCause.TOO_MANY_LEVELS),
        (Choice("classify", (0, 4), 2), ReadCause.NO_ROWS_LEFT),
    ],
)
def test_any_choice_is_checked(choice, cause):
    table = parse_table("a,b,kind,name,void\n" + "".join(f"{i}.5,{-i},k{i % 2},n{i},\n" for i in range(60)))
    with pytest.raises(Problem) as caught:
        to_points(table, choice)
    assert caught.value.cause is cause
