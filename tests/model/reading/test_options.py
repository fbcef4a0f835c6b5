"""Counts, class 1, missing codes, filled gaps, names, and columns chosen among those of saved points."""

import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from gui.commandline.options import parse
from main import answer
from model.data.points import PointsCause
from model.experiment import Experiment
from model.opening import Source, load_points
from model.problem import Problem
from model.reading import ReadCause
from model.settings import Settings


@pytest.fixture
def run(tmp_path, capsys):
    def run(table, *options):
        path = table
        if isinstance(table, str):
            (path := tmp_path / "table.csv").write_text(table, encoding="utf-8")
        answer(parse([str(path), *map(str, options), "--json"]))
        out, notes = capsys.readouterr()
        return json.loads(out) | {"notes": notes}

    return run


def csv(header, rows):
    return header + "\n" + "".join(",".join(str(cell) for cell in row) + "\n" for row in rows)


def peer():
    return LogisticRegression(C=1e12, solver="newton-cholesky", tol=1e-10)


def weights(model):
    return np.hstack([model.intercept_, model.coef_[0]])


@pytest.mark.parametrize("seed", range(4))
def test_counts_trials_and_failures_give_the_weighted_fit(run, seed):
    random = np.random.default_rng(seed)
    dose = random.normal(size=8).round(2)
    tried = random.integers(8, 40, 8)
    cured = random.binomial(tried, 1 / (1 + np.exp(-dose)))
    counts = np.r_[cured, tried - cured]
    labels = np.repeat([1, 0], 8)
    right = weights(peer().fit(np.tile(dose, 2)[:, None], labels, sample_weight=counts))
    long = list(zip(np.tile(dose, 2), labels, counts, strict=True))
    for result in (
        run(csv("a,b,c", long), "--count", "c", "--y", "b"),
        run(csv("dose,cured,Freq", long)),
        run(csv("a,b,c", zip(dose, tried, cured, strict=True)), "--trials", "b"),
        run(csv("dose,dead,total", zip(dose, cured, tried, strict=True))),
        run(csv("a,b,c", zip(dose, cured, tried - cured, strict=True)), "--y", "b", "--failures", "c"),
    ):
        assert (result["rows"], result["weights"][0]) == (tried.sum(), pytest.approx(right, abs=1e-6))
    assert "“c” could hold counts" in run(csv("a,c,b", [(a, c, b) for a, b, c in long]))["notes"]
    assert "“b” could hold counts" in run(csv("a,b,c", zip(dose, tried, cured, strict=True)))["notes"]


def test_impossible_counts_cost_their_rows():
    text = "x,n,y\n1,5,2\n2,5,6\n3,0,0\n4,4.5,1\n5,4,-1\n6,,1\n7,3,1\n"
    table = load_points(Source(text, tally=("trials", "n")))
    assert {each.cause: each.lines for each in table.omissions if each.column == "n" or each.lines == [3]} == {
        ReadCause.ABOVE_TRIALS: [3],
        ReadCause.ZERO_COUNT: [4],
        ReadCause.NOT_A_COUNT: [5],
        ReadCause.NO_VALUE: [7],
    }
    assert (table.points.counts.tolist(), table.points.origin.skipped) == ([5, 3], 5)
    assert (
        load_points(Source("x,n,y\n1,1e30,2\n2,5,1", tally=("trials", "n"))).points.cause is ReadCause.TOO_MANY_COUNTED
    )


def test_a_test_table_is_counted_too(run, tmp_path):
    (test := tmp_path / "test.csv").write_text("y,x,n\n1,1,4\n5,3,6\n")
    assert run("x,n,y\n1,9,2\n2,9,5\n3,9,7\n", "--test", test)["test"]["rows"] == 10


def test_class_one_can_be_either_class(run):
    text = csv("x,status", [(i, ("case", "control")[i * i % 7 < 2]) for i in range(20)])
    usual = run(text)["weights"][0]
    assert run(text, "--positive", "CASE")["weights"][0] == pytest.approx(-np.array(usual))
    assert run(text, "--positive", "control")["weights"][0] == usual
    assert load_points(Source(text, positive="ill")).points.cause is PointsCause.UNKNOWN_POSITIVE
    assert load_points(Source(text + "3,other", positive="case")).points.cause is PointsCause.NOT_TWO_CLASSES


def test_missing_codes_match_numbers_and_words():
    text = "a,b,class\n999.0,p,0\n-9,q,1\n1.5,Refused,0\n2.5,p,999\nrefused,p,1\n3.5,p,0\n4.5,q,1\n"
    points = load_points(Source(text, x=("a", "b"), missing=("999", "-9", "refused"))).points
    assert (points.x.tolist(), points.classes, points.origin.skipped) == ([[3.5, 0], [4.5, 1]], ("0", "1"), 5)


def gappy(seed, count=80):
    random = np.random.default_rng(seed)
    x = random.normal(3 * seed, 1, size=(count, 2))
    labels = (random.random(count) < 1 / (1 + np.exp(x[:, 1] - x[:, 0]))).astype(int)
    x[random.random(x.shape) < 0.2] = np.nan
    return x, labels, csv("a,b,class", [(*row, label) for row, label in zip(x, labels, strict=True)])


@pytest.mark.parametrize("seed", range(3))
def test_gaps_are_filled_from_the_training_points_alone(run, tmp_path, seed):
    x, labels, text = gappy(seed)
    saved = tmp_path / "saved.logit"
    run(text, "--fill", "--export", saved)
    for result in (run(text, "--fill", "--holdout", 0.4), run(saved, "--holdout", 0.25)):
        held = np.isin(np.arange(len(x)), result["holdout"]["rows"])
        model = make_pipeline(SimpleImputer(), peer()).fit(x[~held], labels[~held])
        assert result["weights"][0] == pytest.approx(weights(model[-1]), abs=1e-6)
        assert result["holdout"]["cost"] == pytest.approx(log_loss(model, x[held], labels[held]))
    test_x, test_labels, test_text = gappy(seed + 1, 30)
    (test := tmp_path / "test.csv").write_text(test_text.replace("nan", "-999"))
    model = make_pipeline(SimpleImputer(), peer()).fit(x, labels)
    result = run(text, "--fill", "--missing", "-999", "--test", test)
    assert (result["test"]["rows"], result["test"]["cost"]) == (30, pytest.approx(log_loss(model, test_x, test_labels)))


def log_loss(model, x, labels):
    return -np.log(model.predict_proba(x)[np.arange(len(x)), labels]).mean()


def test_a_gap_among_categories_gets_the_commonest_training_category():
    points = load_points(Source("c,class\n,0\nred,1\nred,0\nred,1\nblue,0\nblue,1\n", fill=True)).points
    assert points.x[0, 0] == 1
    keys = np.array([0.9, 0.1, 0.1, 0.9, 0.9, 0.9])
    experiment = Experiment(replace(points, split_keys=keys), Settings(holdout=0.3))
    assert experiment.points.x[0, 0] == 0
    assert Experiment(experiment.points, experiment.settings).points is experiment.points
    assert experiment.with_settings(holdout=0.0).points.x[0, 0] == 1


def test_edits_keep_the_gaps_in_step():
    points = load_points(Source("a,b,class\n,1.5,0\n2.5,,1\n4.5,3.5,0\n6.5,0.5,1\n", fill=True)).points
    edited = Experiment(points.moved(0, [9, 1.5]).added([1, 1], 0).without(np.arange(5) == 2)).points
    assert edited.x.tolist() == [[9, 1.5], [2.5, 1], [6.5, 0.5], [1, 1]]


def test_names(run):
    result = run("1.5,7,0\n2.5,3,1\n0.5,4,1\n3.5,8,0\n", "--names", "age", "dose", "ill", "--x", "dose")
    assert (result["features"], result["target"]) == (["dose"], "ill")
    with pytest.raises(Problem) as caught:
        load_points(Source("1,2\n3,4", names=("a", "b", "c")))
    assert caught.value.cause is ReadCause.TOO_MANY_NAMES


def test_saved_points_read_back_as_they_are():
    text = "id,'NA,n,label\n7,Aa,1.685,'NA\n9,aa,639,b\n4,'1.0,,b\n2,Aa,12,'NA\n"
    given = {"x": ("1", "2", "3"), "nominal": ("2",), "merge": False, "thousands": False, "fill": True}
    points = load_points(Source(text, positive="NA", **given)).points
    again = load_points(Source(points)).points
    assert (again.inputs, again.classes, again.present, again.origin) == (
        points.inputs,
        ("b", "NA"),
        (0, 1),
        points.origin,
    )
    assert (again.x.tolist(), again.gaps.tolist()) == (points.x.tolist(), points.gaps.tolist())


def test_columns_are_chosen_among_those_of_a_saved_file(run, tmp_path):
    text = gappy(1)[2].replace("nan", "2")
    run(text, "--lambda", 2, "--export", saved := tmp_path / "saved.logit")
    for options in (["--x", "b"], ["--y", "a"], ["--positive", "0"]):
        assert run(saved, *options)["weights"][0] == pytest.approx(run(text, "--lambda", 2, *options)["weights"][0])


@pytest.mark.parametrize(
    ("name", "options", "rows", "theta", "note"),
    [
        ("thousands_point.csv", "", 30, (7.739, 11.995), "“1.685”"),
        ("hash_values.csv", "", 60, None, ""),
        ("case_matters.csv", "", 120, None, "kept apart"),
        ("two_summary_rows.csv", "", 20, (40.507, 4.837), "(22, 23)"),
        ("one_typo.csv", "", 59, (-8.110, 0.857), "“about 8.37”"),
        ("header_0_1.csv", "", 12, (50, -3), "--header"),
        ("percent_row_names.csv", "", 40, (-3.5648, 0.58, 0.2018), "“%row.names”"),
        ("target_in_middle.csv", "", 40, None, "“default” could also be the target"),
        ("trials.csv", "", 297, (-3.3872, 0.9652), "--trials n"),
        ("trials.csv", "--y y --trials n", 297, (-3.3872, 0.9652), ""),
        ("freq.csv", "", 160, (1.0467, -1.8474, -0.4935), "--count Freq"),
        ("freq.csv", "--count Freq", 160, (1.0467, -1.8474, -0.4935), ""),
        ("word_counts.txt", "", 370, None, "--failures no"),
        ("code999.csv", "", 40, None, "999"),
        ("code999.csv", "--missing 999", 37, (-1.9149, 0.5251), "(4, 5, 6)"),
        ("case_control.csv", "--positive case", 40, (-2.2005, 0.5704), ""),
        ("class_vanishes.csv", "", 28, None, "Class “c” is lost: all of its rows go because of column “v”"),
        ("gaps_no_reason.csv", "", 14, None, "“b” is left out. Its gaps"),
        ("gaps_no_reason.csv", "--fill", 20, None, "from 4 columns"),
        ("trailing_semicolons.csv", "", 40, (-3.5648, 0.58, 0.2018), ""),
        ("count_line.csv", "", 40, None, "Line 1"),
        ("../raw/horse-colic.data", "--y 24 --fill", 300, None, "from 26 columns"),
    ],
)
def test_files_that_are_easily_misread(run, reference, name, options, rows, theta, note):
    result = run(reference / "misreads" / name, *options.split())
    assert (result["rows"], note in result["notes"]) == (rows, True)
    assert theta is None or result["weights"][0][: len(theta)] == pytest.approx(theta, abs=1e-3)
    if name == "case_matters.csv":
        assert result["accuracy"] == pytest.approx(0.908, abs=1e-3)
    if name == "trials.csv":
        assert result["standard_errors"][0] == pytest.approx((0.4039, 0.1073), abs=1e-4)


@pytest.mark.parametrize(
    ("name", "cause"), [("octave_text.mat", ReadCause.NO_MATRICES), ("damaged.mat", ReadCause.DAMAGED_MATRICES)]
)
def test_matlab_files_that_are_refused(reference, name, cause):
    with pytest.raises(Problem) as caught:
        load_points(Source(reference / "misreads" / name))
    assert caught.value.cause is cause


def test_saved_test_data_follows_a_choice_among_columns_without_names(run, tmp_path):
    def table(seed):
        rows = np.random.default_rng(seed).normal(size=(30, 3))
        return "".join(f"{a},{b},{c},{index % 2}\n" for index, (a, b, c) in enumerate(rows))

    (test := tmp_path / "test.csv").write_text(table(1))
    run(table(0), "--test", test, "--export", saved := tmp_path / "saved.logit")
    expected = run(table(0), "--test", test, "--x", "x1", "x3")["test"]
    assert run(saved, "--x", "x1", "x3")["test"] == pytest.approx(expected)
