import numpy as np
import pytest

from gui.words.problems import sentence
from model.checking.table import load_run, looks_like_run
from model.data.samples import SAMPLES
from model.export.table import points_csv
from model.problem import Problem
from tests.model.cases import regress, sample
from tests.model.checking.students import descend, saved

EXPERIMENT = sample("testset", scaling="none")
ROWS = descend(EXPERIMENT, 0.1, 30)
Z = ROWS @ np.insert(EXPERIMENT.points.x, 0, 1, axis=1).T
COST = (np.logaddexp(0, Z) - EXPERIMENT.points.labels * Z).mean(axis=1)


def lines(header, pattern, rows=ROWS):
    return header + "".join(pattern.format(*row, i=i, n=i + 1, J=COST[i]) + "\n" for i, row in enumerate(rows.tolist()))


TABLES = {
    "savetxt": saved(ROWS),
    "savetxt with a header": saved(ROWS, header="theta0 theta1 theta2"),
    "csv": lines("", "{},{},{}\r"),
    "no last line break": saved(ROWS, "%+.8e").strip(),
    "pandas": lines(",0,1,2\n", "{i},{},{},{}"),
    "pandas without an index": lines("0,1,2\n", "{},{},{}"),
    "pandas with names": lines(",iteration,b,w1,w2,loss\n", "{i},{i},{},{},{},{J}"),
    "printed lists": lines("", "[{}, {}, {}]"),
    "printed scalars": lines("", "[np.float64({}), np.float64({}), np.float64({})]"),
    "printed among words": lines("Training\n", "iteration {i}: theta = [{} {} {}], cost {J}"),
    "one printed array": str(ROWS),
    "one printed list": str(ROWS.tolist()),
    "writematrix": saved(ROWS, "%.15g", delimiter=","),
    "save -ascii": lines("", "  {: .7e}  {: .7e}  {: .7e}"),
    "a column for each iteration": saved(ROWS.T),
    "write.csv": lines('"","V1","V2","V3"\n', '"{n}",{},{},{}'),
    "write.csv2": lines('"";"V1";"V2";"V3"\n', '"{n}";{};{};{}').replace(".", ","),
    "write.table": lines('"V1" "V2" "V3"\n', '"{n}" {} {} {}'),
    "write.csv after rbind": lines('"","V1","V2","V3"\n', '"theta",{},{},{}'),
    "printed by R": lines("", "[1] {} {} {}"),
    "counted": lines("", "{i} {} {} {}"),
    "counted, with the cost last": lines("", "{n} {} {} {} {J:.6f}"),
    "counted in tens": lines("", "{i}0 {} {} {}"),
    "the cost first": lines("", "{J} {} {} {}"),
    "a named cost": lines("a,b,c,J\n", "{},{},{},7.5"),
}


@pytest.mark.parametrize("kind", TABLES)
def test_it_reads_what_students_save(kind, tmp_path):
    path = tmp_path / "run.txt"
    path.write_text(TABLES[kind], encoding="utf-16" if kind == "printed lists" else "utf-8")  # as PowerShell does
    user_run = load_run(path, EXPERIMENT)
    assert np.array(user_run.rows) == pytest.approx(ROWS, abs=1e-7)
    assert (user_run.name, user_run.ending) == ("run.txt", "complete")
    assert looks_like_run(path, sample("testset"))


@pytest.mark.parametrize("header", ["0,1\n", ",0,1\n"])
def test_pandas_numbers_above_two_weights_are_no_start(header):
    rows = descend(sample("line"), 0.1, 9)
    text = lines(header, "{i},{},{}" if header[0] == "," else "{},{}", rows)
    assert np.array_equal(load_run(text, sample("line")).rows, rows)


@pytest.mark.parametrize("delimiter", [" ", ","])
def test_a_file_cut_anywhere_in_its_last_line_gives_the_rows_before(delimiter):
    text = saved(ROWS, "%.6e", delimiter=delimiter)
    for end in range(text.rindex("\n", 0, -1) + 2, len(text) - 1):
        user_run = load_run(text[:end], EXPERIMENT)
        assert np.array(user_run.rows) == pytest.approx(ROWS[:-1], rel=1e-6) and user_run.ending == "unfinished"


@pytest.mark.parametrize("cell", ["nan", "NaN", "NA", "-Inf", "inf", ""])
@pytest.mark.parametrize("header", ["", ",0,1,2\n", '"","V1","V2","V3"\n'])
def test_a_blow_up_ends_the_run(cell, header):
    text = lines(header, "{i},{},{},{}", ROWS[:4]) + "".join(f"{i},{cell},{cell},{cell}\n" for i in range(4, 500))
    user_run = load_run(text, EXPERIMENT)
    assert (np.array(user_run.rows).tolist(), user_run.ending) == (ROWS[:4].tolist(), "not_finite")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (saved(ROWS[:, :2]), "has 3 weights, and your θ has 2"),
        (lines("", "{i} {} {}"), "your θ has 2"),
        (saved(np.column_stack([ROWS, ROWS[:, 0]])), "your θ has 4"),
        (saved(np.full((9, 3), np.nan)), "already holds NaN"),
        (saved(ROWS) + "1 oops 2\n1 2 3\n", "Line 32 has “oops”"),
        (saved(COST), "31 numbers look like costs"),
        (saved(-100 * COST[None]), "look like costs"),
        (lines("", "{i},{J}"), "look like costs"),
        ("after 500 steps: [1.5, -2.5]", "your θ has 2"),
        ("1, -2, 3, 4, 5, 6", "your θ has 6"),
        ("1\n-2\n3\n4\n", "your θ has 4"),
        ("iter,cost\n0,0.69\n1,0.61\n2,0.58\n", "holds no weights"),
        ("", "cannot be checked"),
        ("[", "cannot be checked"),
    ],
)
def test_what_is_no_run_gets_a_sentence(text, words):
    with pytest.raises(Problem) as problem:
        load_run(text, EXPERIMENT)
    assert words in sentence(problem.value) and "a row of θ for each iteration" in sentence(problem.value)


def test_a_run_of_another_model_is_still_taken_for_a_run_so_that_it_gets_its_sentence():
    assert looks_like_run(saved(np.column_stack([ROWS, ROWS[:, 0]])), EXPERIMENT)
    assert not any(looks_like_run(text, EXPERIMENT) for text in ("", "[", "0 0 0\n1.5 2.5 1\n"))


def test_a_run_that_is_too_long_is_refused(monkeypatch):
    monkeypatch.setattr("model.checking.table.MAX_WEIGHTS", 60)
    with pytest.raises(Problem) as problem:
        load_run(saved(ROWS), EXPERIMENT)
    assert "more than 60 numbers" in sentence(problem.value)


@pytest.mark.parametrize("name", SAMPLES)
def test_data_is_not_taken_for_a_run(name):
    points = sample(name).points
    for text in (points_csv(points), saved(np.column_stack([points.x, points.target]), "%.6g")):
        assert not any(looks_like_run(text, sample(shown)) for shown in (name, "testset", "line"))


def test_a_smooth_curve_from_the_origin_is_data_and_a_wrong_run_is_a_run():
    x = np.arange(50) / 10
    assert not looks_like_run(saved(np.column_stack([x, np.sin(x)]), "%.4f"), regress(x, np.cos(x)))
    line = sample("line")
    assert looks_like_run(saved(descend(line, 0.01, 50, "sequential_update", 0.3, scaling="none"), "%.6g"), line)


@pytest.mark.parametrize(
    "text",
    [
        "4.5 0.25 -0.75",
        "4.5\n0.25\n-0.75\n",
        "theta\n4.5\n0.25\n-0.75\n",
        "theta0,theta1,theta2\n4.5,0.25,-0.75\n",
        ",0\n0,4.5\n1,0.25\n2,-0.75\n",
        '"","x"\n"(Intercept)",4.5\n"a",0.25\n"b",-0.75\n',
        "matrix([[ 4.5 ],\n [ 0.25],\n [-0.75]])",
        "[4.5] [[ 0.25 -0.75]]",
        "b = 4.5, w1 = 0.25, w2 = −0.75",
        "1.0e+02 *\n 0.045 0.0025 -0.0075",
        "z = 4.5 + 0.25 x1 - 0.75 x2",
    ],
)
def test_it_reads_one_theta(text):
    assert load_run(text, EXPERIMENT).rows == (pytest.approx((4.5, 0.25, -0.75)),)


@pytest.mark.parametrize(
    ("array", "rows"),
    [(ROWS, ROWS), (ROWS[..., None], ROWS), (ROWS.T, ROWS), (ROWS.astype("f"), ROWS), (ROWS[-1], ROWS[-1:])],
)
def test_it_reads_an_array(array, rows, tmp_path):
    np.save(path := tmp_path / "run.npy", array)
    assert looks_like_run(path, EXPERIMENT)
    assert np.array(load_run(path, EXPERIMENT).rows) == pytest.approx(rows)


def test_an_array_may_have_a_row_or_a_column_for_each_class(tmp_path):
    rows = np.random.default_rng(0).normal(size=(5, 3, 6))
    for array in (rows, rows.mT):
        np.save(path := tmp_path / "run.npy", array)
        assert np.array_equal(load_run(path, sample("iris", degree=2)).rows, rows.reshape(5, -1))


def test_objects_are_never_unpickled(tmp_path):
    class Marker:
        def __reduce__(self):
            return (tmp_path / "unpickled").touch, ()

    np.save(path := tmp_path / "run.npy", np.array([Marker()]))
    for content in (path.read_bytes(), b"", b"1,2,3\n", path.read_bytes()[:20]):
        path.write_bytes(content)
        with pytest.raises(Problem) as problem:
            load_run(path, EXPERIMENT)
        assert "not a plain array" in sentence(problem.value) and not (tmp_path / "unpickled").exists()
