"""Any input gives sound points or a sentence."""

import pickle
import shlex
import tracemalloc
from dataclasses import replace

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from gui.commandline.answer import guessed_options
from gui.commandline.options import parse
from gui.words.problems import sentence
from gui.words.reading import reading_sentences
from model.data.points import MAX_CLASSES, MAX_VALUE
from model.data.suspicions import SuspicionCause
from model.opening import RemarkCause, Source, load_points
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
choices = st.builds(
    Choice,
    tasks,
    st.lists(columns, max_size=3).map(tuple),
    columns,
    st.lists(columns, max_size=2).map(tuple),
    st.booleans(),
)


def check(read, source, pick=choose):
    try:
        table = read(source)
        points = to_points(table, pick(table))
    except Problem as problem:
        assert len(sentence(pickle.loads(pickle.dumps(problem))).splitlines()) == 1
        return
    assert len(points) > 0
    assert len(points) + points.origin.skipped == table.row_count or pick(table).tally
    assert (np.abs(points.x) <= MAX_VALUE).all()
    if points.task == "classify":
        assert 2 <= len(set(points.classes)) == len(points.classes) <= MAX_CLASSES
        assert all(points.classes)
        assert points.labels.max() < len(points.classes)


def test_every_cause_has_a_sentence():
    assert set(reading_sentences()) >= {*ReadCause, *RemarkCause, *SuspicionCause}


@quick
@given(texts, st.none() | tasks, st.booleans())
def test_any_text(text, task, pca):
    check(parse_table, text, lambda table: choose(table, task=task, pca=pca))


@quick
@given(grids, choices)
def test_any_choice(text, choice):
    check(parse_table, text, lambda _: choice)


@quick
@given(data=st.binary() | texts.map(str.encode), name=st.sampled_from(["any.csv", "any.csv", "any.xlsx", "any.mat"]))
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
    points = to_points(table, choose(table, x=["1", "2"]))
    assert [(*xy, points.classes[i]) for xy, i in zip(points.x.tolist(), points.labels, strict=True)] == rows


NAMES = [
    "a",
    "A",
    "id",
    "2",
    "02",
    "x3",
    "",
    "a b",
    "-a",
    "$a",
    "it's",
    "a`b",
    "50%",
    "是",
    "label",
    "(a)",
    "@a",
    "a,b",
]
COLUMNS = [
    lambda i: i + 1,
    lambda i: 7,
    lambda i: i * 7 % 11 + 0.5,
    lambda i: i % 2,
    lambda i: i % 3,
    lambda i: "pq"[i % 2],
    lambda i: f"name {i}",
    lambda i: f"3/{i + 1}/2020",
    lambda i: "K 77" if i == 5 else 5_000 + 37 * i,
    lambda i: "" if i % 3 else i / 4,
]


@quick
@given(st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from(COLUMNS)), max_size=5), st.booleans())
def test_the_guess_is_never_refused_and_can_be_pasted_back(extra, header):
    names, kinds = zip(("u", COLUMNS[2]), *extra, ("v", COLUMNS[2]), strict=True)
    text = "\n".join(["\t".join(names)] * header + ["\t".join(str(kind(i)) for kind in kinds) for i in range(12)])
    first = load_points(Source(text))
    printed = guessed_options(first)
    assert not set(printed) & set("$`'@%!&;|<>\\")  # what sh, PowerShell or cmd would act on
    told = parse(["table.csv", *shlex.split(printed)])
    again = load_points(Source(text, told.x, told.y, told.task, told.pca, told.nominal, told.header))
    assert again.choice == replace(first.choice, guessed=False)
    assert (again.points.x.tolist(), again.points.inputs) == (first.points.x.tolist(), first.points.inputs)


def test_memory_is_a_small_multiple_of_the_text():
    text = "".join(f"{i / 7},{i / 3},{i % 2}\n" for i in range(20_000))
    tracemalloc.start()
    try:
        parse_table(text)
        assert tracemalloc.get_traced_memory()[1] < 10 * len(text)
    finally:
        tracemalloc.stop()
