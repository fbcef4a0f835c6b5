"""The command line, as a user runs it."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from model import __version__
from model.data.samples import SAMPLES
from tests.model.cases import sample
from tests.model.checking.students import descend

ROOT = Path(__file__).parents[1]
SCENES = ROOT / "tests" / "fixtures" / "version1.logit"


def run(options, *paths, python=()):
    command = [sys.executable, *python, ROOT / "main.py", *paths, *options.split()]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def answer(options, *paths):
    done = run(options + " --json", *paths)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout, parse_constant=pytest.fail)


def test_a_pipe_gets_utf_8_whatever_the_code_page(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # as for a pipe on Windows
    assert "学生.csv" in run("--json", tmp_path / "学生.csv").stderr


def test_the_books_digits(reference):
    options = "--optimizer ascent --alpha 0.001 --iterations 500 --start ones --scaling none"
    result = answer(options, reference / "data" / "mlia_ch05_testSet.txt")
    assert result["weights"][0] == pytest.approx([4.12414349, 0.48007329, -0.6168482], abs=1e-8)
    assert result["cost"] == pytest.approx(0.186, abs=5e-4)
    expected = {
        "task": "classify", "rows": 100, "skipped": 0, "features": ["x1", "x2"], "target": "y",
        "classes": {"0": 47, "1": 53}, "terms": ["1", "x1", "x2"], "accuracy": 0.96, "iterations": 500,
        "status": "unfinished",
    }  # fmt: skip
    assert {key: result[key] for key in expected} == expected


def test_regression_on_chosen_columns_states_skipped_rows(tmp_path):
    path = tmp_path / "table.csv"
    path.write_text("a,b,c\n10,5,21\n20,3,41\n25,1,\n30,4,61\n")
    done = run("--x a --y 3 --task regress --optimizer normal --json", path)
    result = json.loads(done.stdout)
    assert result["weights"][0] == pytest.approx([1, 2])
    assert (result["rows"], result["skipped"], result["r_squared"]) == (3, 1, 1)
    assert "skipped" in done.stderr


def test_a_sweep_with_held_out_points_is_strict_json():
    result = answer("--sample testset --holdout 0.2 --sweep")
    sweep = result["sweep"]
    assert [row for row, fold in enumerate(sweep["folds"]) if fold is None] == result["holdout"]["rows"]
    assert [len(row) for row in sweep["cost"]] == [len(sweep["lambdas"])] * len(sweep["degrees"])
    assert sweep["cost"][-1][0] is None
    assert sweep["cost"][sweep["best"]["degree"] - 1][sweep["lambdas"].index(sweep["best"]["lambda"])] > 0


@pytest.mark.parametrize(("degree", "stands_in"), [(2, False), (8, True)])
def test_the_centred_form_gives_the_fit_and_stands_in_for_weights_that_would_not(tmp_path, degree, stands_in):
    x = np.arange(1990.0, 2021)
    y = np.sin(x / 3)
    np.savetxt(tmp_path / "years.csv", np.column_stack([x, y]), delimiter=",", header="x,y", comments="")
    result = json.loads(run(f"--x x --y y --task regress --degree {degree} --json", tmp_path / "years.csv").stdout)
    centred, expected = result["centred"], np.polynomial.Polynomial.fit(x, y, degree)(x)
    u = (x - centred["centre"]) / centred["spread"]
    assert np.polyval(centred["weights"][0][::-1], u) == pytest.approx(expected)
    if stands_in:
        assert result["weights"] == [[None] * 9]
    else:
        assert np.polyval(result["weights"][0][::-1], x) == pytest.approx(expected, abs=1e-6)


def test_cases_are_predicted_from_a_typed_theta_with_signs_in_every_place():
    result = answer("--theta -3,1,-2 --iterations 0 --predict -1e0 -3. --predict -1,400")
    assert result["weights"][0] == pytest.approx([-3, 1, -2]) and result["standard_errors"] is None
    near, far = result["predictions"]
    assert (near["inputs"], near["class"], near["outside"]) == ([-1, -3], "1", [])
    assert (near["z"], near["probability"]) == pytest.approx((2, 1 / (1 + np.exp(-2))))
    assert (far["z"], far["class"], far["outside"]) == (pytest.approx(-804), "0", ["x2"])


def test_each_of_three_classifiers_takes_a_theta_and_gives_a_score():
    result = answer("--sample iris --theta 1,0,0 --theta -x1+5 --theta 0,0,1 --iterations 0 --predict 2 0.5")
    (prediction,) = result["predictions"]
    assert (prediction["z"], prediction["class"]) == (pytest.approx([1, 3, 0.5]), "versicolor")
    assert (len(prediction["probability"]), result["auc"]) == (3, None)


def test_words_are_predicted_and_test_rows_are_skipped_for_their_own_reason(tmp_path):
    training, test = tmp_path / "training.csv", tmp_path / "test.csv"
    training.write_text("size,colour,price\n1,red,12\n2,red,14\n3,blue,6\n5,blue,10\n4,red,18\n")
    test.write_text("colour,price,size\nred,17,3\nblue,7,4\ngreen,1,1\npink,1,1\nred,,2\n")
    options = "--x size colour --y price --task regress --json"
    done = run(options + " --predict 2.5 RED", training, "--test", test)
    result = json.loads(done.stdout)
    assert result["predictions"] == [{"inputs": [2.5, "red"], "value": pytest.approx(15), "outside": []}]
    assert [result["test"][key] for key in ("rows", "skipped", "cost", "r_squared")] == pytest.approx([2, 3, 0.5, 0.96])
    assert "missing value: 1." in done.stderr and "“green” in “colour”: 2." in done.stderr
    assert "blue, red" in run(options + " --predict 1 green", training).stderr
    kept = test.read_text()
    assert run(options, training, "--test", test, "--export", test).returncode == 2 and test.read_text() == kept


def test_only_the_named_terms_are_penalised():
    result = answer("--sample sine --degree 4 --lambda 1e6 --penalty l1 --penalise x^4 x^3")
    assert (result["penalty"], result["penalised"], result["decay"]) == ("l1", ["x^3", "x^4"], None)
    assert result["weights"][0] == pytest.approx([*answer("--sample sine --degree 2")["weights"][0], 0, 0])


def test_a_run_is_checked(tmp_path):
    path, options = tmp_path / "run.csv", "--sample line --optimizer gd --alpha 0.01 --decay 0.5"
    np.savetxt(path, descend(sample("line", scaling="none", decay=0.5), 0.01), "%.6g", ",")
    result = answer(f"{options} --scaling none", "--check", path)
    assert [result["check"][key] for key in ("agrees", "first_difference", "cause")] == [True, None, None]
    assert (result["decay"], result["check"]["settings"]) == (0.5, {"iterations": 60, "start": "zeros"})
    check = answer(f"{options} --scaling none --alpha 0.02", "--check", path)["check"]
    assert [check[key] for key in ("agrees", "first_difference", "cause")] == [False, 1, "other_alpha"]
    assert check["step"]["ours"] == pytest.approx(2 * np.array(check["step"]["theirs"]), rel=1e-5)
    assert check["their_alpha"] == 0.01 and "α = 0.01" in check["message"]
    check = answer(options, "--check", path)["check"]
    assert (check["agrees"], check["settings"], check["with_settings"]["agrees"]) == (False, {"scaling": "none"}, True)
    kept = path.read_text()
    assert run(options, "--check", path, "--export", path).returncode == 2 and path.read_text() == kept


def test_the_exercise_is_exported_blank(tmp_path):
    assert run("--exercise", "--export", tmp_path / "exercise.py").returncode == 0
    done = subprocess.run([sys.executable, "exercise.py"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout.startswith("sigmoid: not written yet")


def test_a_diverged_run_is_an_answer():
    assert answer("--sample line --optimizer gd --alpha 1e15")["status"] == "diverged"


def test_options_override_a_saved_scene():
    assert answer("", SCENES)["task"] == "regress"
    result = answer("--scene 1 --iterations 3", SCENES)
    assert (result["iterations"], result["terms"]) == (3, ["1", "x1", "x2", "x1^2", "x2^2"])


@pytest.mark.parametrize(
    ("options", "word"),
    [
        ("--degree 13", "13"),
        ("--degree two", "two"),
        ("--lambda nan", "nan"),
        ("--alpha 0", "α"),
        ("--optimizer guess", "guess"),
        ("--sample moons --optimizer normal", "regression"),
        ("--sample moons --task regress", "moons"),
        ("--sample houses --holdout 0.5 --sweep", "10"),
        ("--x 1", "FILE"),
        ("--handout", ".pdf"),
        ("--handout answers --export x.png", ".pdf"),
        ("--handout both --export x.pdf", "both"),
        ("--exercise --export x.pdf", ".py"),
        ("--check missing.csv", "missing.csv"),
        ("--decay -1", "-1"),
        ("--penalty l1 --optimizer adam", "L1"),
        ("--penalise x3", "x1 x2"),
        ("--penalise 1", "x1 x2"),
        ("--predict 1", "2, not 1"),
        ("--predict 1 2 --predict 1 2 3", "2, not 3"),
        ("--predict 1 two", "two"),
        ("--predict 1 nan", "nan"),
        ("--predict 1 -1e200", "1e+100"),
        ("--theta 1,2", "this one has 2. Or type a formula"),
        ("--theta 1,2,3 --start zeros", "--start"),
        ("--sample iris --theta 1,2,3", "3 here"),
        ("--test missing.csv", "test data"),
        ("--test missing.csv --holdout 0.2", "--holdout"),
        ("missing.csv", "missing.csv"),
        ("missing.logit", "missing.logit"),
    ],
)
def test_bad_input_exits_2_with_one_line(options, word):
    done = run(options + " --json")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert word in done.stderr


@pytest.mark.parametrize(("options", "code"), [("--json", 0), ("--json --degree 0", 2)])
def test_json_loads_no_qt(options, code):
    done = run(options, python=("-X", "importtime"))
    assert done.returncode == code and "numpy" in done.stderr
    assert not any(name in done.stderr for name in ("PySide6", "shiboken", "pyqtgraph"))


def test_help_and_version():
    assert run("--version").stdout == f"logit-lab {__version__}\n"
    assert "--sample" in run("--help").stdout


def test_every_sample_can_be_named():
    assert ", ".join(SAMPLES) in " ".join(run("--help").stdout.split())
