"""A second table, such as test data, is read as the training data were."""

import pytest

from model.data.points import Input
from model.opening import RemarkCause, Source, load_points
from model.problem import Problem
from model.reading import ReadCause
from model.second_table import load_points_like

NAMED = "ok,rank,size\n0,1,1.5\n1,2,2.5\n1,3,0.5\n0,1,4.5\n"
UNNAMED = "a,1.5,7\nb,2.5,3\na,0.5,4\n"


def test_columns_are_found_by_name_and_keep_their_kinds():
    training = load_points(Source(NAMED, nominal=("rank",))).points
    test = load_points_like(Source("Size,note,rank,ok\n7,a,4,1\n7,b,2,1\n,c,2,1"), training)
    assert test.inputs == (Input("rank", ("2", "4"), nominal=True), Input("size"))
    assert (test.x.tolist(), test.origin.skipped) == ([[1, 7], [0, 7]], 1)
    assert [test.classes[label] for label in test.labels] == ["1", "1"]


def test_the_task_is_kept():
    training = load_points(Source("x,y\n1,0.5\n2,1.5\n")).points
    assert load_points_like(Source("1,0\n2,1\n3,0"), training).y.tolist() == [0, 1, 0]


def test_columns_without_a_header_are_found_by_position():
    training = load_points(Source(UNNAMED, x=("3", "2"))).points
    assert load_points_like(Source("b,1,2\na,3,4"), training).x.tolist() == [[2, 1], [4, 3]]
    opened = load_points(Source(NAMED, x=("size",), y="ok"))
    assert load_points_like(Source("1,2,9.5\n0,3,8.5"), opened.points, opened).x.tolist() == [[9.5], [8.5]]


@pytest.mark.parametrize(
    ("training", "text", "cause"),
    [
        (Source(NAMED), "ok,rank,mass\n0,1,2\n1,2,3", ReadCause.OTHER_COLUMNS),
        (Source(NAMED), "0,1,1.5\n1,2,2.5", ReadCause.OTHER_COLUMNS),  # nothing says where the target is
        (Source(UNNAMED), "a,1,2,3\nb,4,5,6", ReadCause.OTHER_COLUMNS),
        (Source(UNNAMED), "a,1\nb,4", ReadCause.OTHER_COLUMNS),
        (Source("1,2,label\n1.5,2.5,0\n2.5,1.5,1"), "a,b,label\n1,2,0\n3,4,1", ReadCause.OTHER_COLUMNS),
        (Source(NAMED), "ok,rank,size\n0,1,big\n1,2,small", ReadCause.TEXT_COLUMN),
        (Source(NAMED, pca=True), NAMED, ReadCause.TEST_OF_COMPONENTS),
    ],
)
def test_other_columns_are_refused(training, text, cause):
    points = load_points(training).points
    with pytest.raises(Problem) as caught:
        load_points_like(Source(text), points)
    assert caught.value.cause is cause


def test_ambiguous_numbers_are_read_as_in_the_training_data_or_refused():
    test = Source("x;y\n1.250;3\n2.500;4")
    opened = load_points(Source("x;y\n639;20\n1.685;35"))
    assert load_points_like(test, opened.points, opened).x.tolist() == [[1250], [2500]]
    opened = load_points(Source("x;y\n639;20\n685;35"))
    with pytest.raises(Problem) as caught:
        load_points_like(test, opened.points, opened)
    assert caught.value.cause is RemarkCause.UNSETTLED_NUMBER


def test_a_wrong_value_is_refused_since_no_chooser_shows_it():
    with pytest.raises(Problem) as caught:
        load_points_like(Source(NAMED + "1,2,oops"), load_points(Source(NAMED)).points)
    assert (caught.value.cause, caught.value.details["line"]) == (ReadCause.WRONG_CELL, 6)


def test_the_books_test_file(reference):
    training = load_points(Source(reference / "data" / "mlia_ch05_horseColicTraining.txt")).points
    test = load_points_like(Source(reference / "courses" / "mlia_ch05_horseColicTest.txt"), training)
    assert (test.x.shape, test.inputs, test.x[0, :4].tolist()) == ((67, 21), training.inputs, [2, 1, 38.5, 54])
