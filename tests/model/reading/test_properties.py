"""Any input gives sound points or a sentence."""

import pickle
import tracemalloc

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from gui.words.reading import reading_sentences
from model.data.points import MAX_CLASSES, MAX_VALUE
from model.problem import Problem
from model.reading import Choice, ReadCause, choose, parse_table, read_table, to_points

quick = settings(derandomize=True, deadline=None, max_examples=200, database=None)

PIECES = [*"0123,;\t \n\r\"'#%.-|xyab是{", "1.5", "1,234", "NA", "inf", "1e308", "-1e308", "id", "class", "c"]
PIECES += ["@relation r\n@attribute a real\n@attribute b real\n", "@data\n"]
cells = st.sampled_from([*PIECES, ""]) | st.integers(-3, 12).map(str) | st.floats().map(str)
grids = st.builds(
    lambda rows, separator: "\n".join(map(separator.join, rows)),
    st.integers(2, 5).flatmap(lambda n: st.lists(st.lists(cells, min_size=n - 1, max_size=n), max_size=8)),
    st.sampled_from(",;\t "),
)
texts = grids | st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text()
tasks = st.sampled_from(["classify", "regress"])
columns = st.integers(0, 3)
choices = st.builds(Choice, tasks, st.lists(columns, max_size=3).map(tuple), columns, st.booleans())


def check(read, source, pick=choose):
    try:
        table = read(source)
        table.preview()
        points = to_points(table, pick(table))
    except Problem as problem:
        sentence = reading_sentences()[problem.cause].format(**pickle.loads(pickle.dumps(problem.details)))
        assert len(sentence.splitlines()) == 1
        return
    assert len(points) > 0
    assert len(points) + points.origin.skipped == len(table)
    assert (np.abs(points.x) <= MAX_VALUE).all()
    if points.task == "classify":
        assert 2 <= len(set(points.classes)) == len(points.classes) <= MAX_CLASSES
        assert all(points.classes)
        assert points.labels.max() < len(points.classes)


def test_every_cause_has_a_sentence():
    assert set(reading_sentences()) == set(ReadCause)


@quick
@given(texts, st.none() | tasks, st.booleans())
def test_any_text(text, task, pca):
    check(parse_table, text, lambda table: choose(table, task=task, pca=pca))


@quick
@given(grids, choices)
def test_any_choice(text, choice):
    check(parse_table, text, lambda _: choice)


@quick
@given(data=st.binary() | texts.map(str.encode), name=st.sampled_from(["any.csv", "any.csv", "any.xlsx"]))
def test_any_bytes(tmp_path_factory, data, name):
    path = tmp_path_factory.getbasetemp() / name
    path.write_bytes(data)
    check(read_table, path)


@quick
@given(
    st.lists(st.tuples(*[st.floats(-1e100, 1e100)] * 2, st.sampled_from(["a", "b"])), min_size=1, max_size=8),
    st.sampled_from([",", ";", "\t", "  ", ", "]),
    st.sampled_from(["", "Title\n", "# note\n\n"]),
    st.booleans(),
)
def test_a_sound_table_is_read_exactly(rows, separator, title, header):
    table = parse_table(title + "\n".join(separator.join(map(str, row)) for row in [("u", "v", "k")] * header + rows))
    points = to_points(table, choose(table))
    assert [(*xy, points.classes[i]) for xy, i in zip(points.x.tolist(), points.labels, strict=True)] == rows


def test_memory_is_a_small_multiple_of_the_text():
    text = "".join(f"{i / 7},{i / 3},{i % 2}\n" for i in range(20_000))
    tracemalloc.start()
    try:
        parse_table(text)
        assert tracemalloc.get_traced_memory()[1] < 10 * len(text)
    finally:
        tracemalloc.stop()
