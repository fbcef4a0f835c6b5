import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from gui.commandline.options import parse, settings_given
from model.checking.check import check_run
from model.checking.table import load_run, looks_like_run
from model.data.points import Input
from model.export.exercise import exercise_script
from model.jobs import last
from tests.model.cases import regress, sample, table

BLANK = "raise NotImplementedError  # your code goes here"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def solved(experiment):
    """Filled in from the docstrings, with only the names that the file provides."""
    script, settings, classes = exercise_script(experiment), experiment.settings, len(experiment.points.classes)
    h, l1 = "sigmoid(X @ theta)" if classes else "X @ theta", settings.penalty == "l1"
    loss = "-y * np.log(h) - (1 - y) * np.log(1 - h)" if classes else "(h - y) ** 2 / 2"
    penalty = f" + LAMBDA / m * np.sum({'abs(theta)' if l1 else 'theta**2 / 2'} * PENALISED)" * bool(settings.lam)
    slope = " + LAMBDA / m * theta * PENALISED" * bool(settings.lam and not l1)
    sgd, terms = settings.optimizer == "sgd", re.search(r"The terms are (.+)\.", script)[1]
    train = [
        "history = [theta]",
        *["order = batches()"] * sgd,
        "for t in range(ITERATIONS):",
        f"    rows = {'next(order)' if sgd else 'slice(None)'}",
        "    alpha = ALPHA" + " / (1 + DECAY * t)" * bool(settings.decay) + " * m" * (settings.optimizer == "ascent"),
        "    theta = theta - alpha * gradient(theta, X[rows], y[rows])",
        *["    theta = np.sign(theta) * np.maximum(abs(theta) - alpha * LAMBDA / m * PENALISED, 0)"] * l1,
        "    history.append(theta)",
        "return history",
    ]
    predict = {0: f"{terms} @ theta", 2: f"sigmoid({terms} @ theta) >= THRESHOLD", 3: f"({terms} @ theta.T).argmax(1)"}
    bodies = [
        *["return 1 / (1 + np.exp(-z))"] * bool(classes),
        f"h = {h}\n    return np.mean({loss}){penalty}",
        f"return X.T @ ({h} - y) / len(y){slope}",
        "\n    ".join(train),
        f"return {predict[classes]}",
    ]
    if experiment.softmax:
        bodies[:3] = [
            "return np.exp(z) / np.exp(z).sum(axis=1, keepdims=True)",
            f"return -np.sum(y * np.log(softmax(scores(theta, X)))) / len(y){penalty}",
            f"return ((softmax(scores(theta, X)) - y).T @ X).ravel() / len(y){slope}",
        ]
    assert script.count(BLANK) == len(bodies)
    for body in bodies:
        script = script.replace(BLANK, body, 1)
    return script


def with_stated_settings(experiment, script):
    options = script.split('"""')[1].split("in Logit Lab:")[1].split("\n\n")[0].split()
    return experiment.with_settings(**settings_given(parse(options)))


def test_it_says_when_the_stated_settings_leave_out_a_choice_of_terms():
    plain = sample("sine", degree=3, lam=1)
    assert "choice of terms" not in exercise_script(plain)
    for choice in ({"penalised": ((3,),)}, {"terms_off": ((2,),)}):
        assert "choice of terms" in exercise_script(plain.with_settings(**choice))


def test_the_stated_settings_hold_the_same_points_out():
    experiment = sample("moons").with_settings(holdout=0.2, seed=3)
    stated = with_stated_settings(sample("moons"), exercise_script(experiment))
    assert stated.held_out.tolist() == experiment.held_out.tolist()


@pytest.mark.parametrize(
    "experiment",
    [
        sample("testset"),
        sample("testset", optimizer="adam", by_hand=True, threshold=0.9),
        sample("testset", optimizer="ascent", alpha=0.001, scaling="none", lam=1),
        sample("moons", optimizer="sgd", degree=3, lam=1, batch_size=7, decay=0.01, holdout=0.2),
        sample("iris", optimizer="gd", lam=2, penalty="l1", start="random", iterations=1),
        sample("sine", optimizer="normal", degree=4, lam=5, penalised=((3,), (4,))),
        sample("houses", optimizer="ascent", lam=5, penalty="l1"),
        regress(np.arange(1990.0, 2021), np.sin(np.arange(31) / 3), degree=8),
        table(0, classes=3, degree=2, lam=1),
        sample("iris", multiclass="softmax", lam=1),
        sample("spiral3", multiclass="softmax", optimizer="sgd", degree=2, batch_size=8, iterations=200),
        sample("blobs3", multiclass="softmax", optimizer="ascent", lam=2, penalty="l1", iterations=100),
    ],
)
def test_filled_in_it_passes_its_checks_and_its_table_agrees(experiment, capsys):
    script = solved(experiment)
    exec(script, {})
    assert capsys.readouterr().out.count(": right.") == 4 + bool(experiment.points.classes)
    assert looks_like_run(Path("my_run.csv"), experiment) or experiment.settings.degree == 8
    for settled in (experiment, with_stated_settings(experiment, script)):
        assert last(check_run(load_run(Path("my_run.csv"), settled), settled)).agrees


@pytest.mark.parametrize(
    ("right", "wrong", "mistake"),
    [
        ("theta - alpha *", "theta + alpha *", "wrong_sign"),
        (".ravel() / len(y)", ".ravel()", "sum_not_mean"),
        ("theta * PENALISED", "theta", "penalised_intercept"),
        (" + LAMBDA / m * theta * PENALISED", "", "missing_penalty"),
    ],
)
def test_a_slip_in_softmax_is_named(right, wrong, mistake):
    experiment = sample("iris", multiclass="softmax", lam=5, optimizer="gd", alpha=0.02, iterations=40)
    exec(solved(experiment).replace(right, wrong), {})
    assert last(check_run(load_run(Path("my_run.csv"), experiment), experiment)).explanation == mistake


def test_left_blank_it_says_so_and_gives_nothing_away(capsys):
    script = exercise_script(sample("testset"))
    exec(script, {})
    assert capsys.readouterr().out.count("not written yet") == 5 and not Path("my_run.csv").exists()
    assert "exp(" not in script and "X.T" not in script


@pytest.mark.parametrize(
    ("right", "wrong", "message", "mistake"),
    [
        ("- y) / len(y)", "- y)", "gradient: not right yet", "sum_not_mean"),
        ("theta = theta - alpha", "theta = theta + alpha", "train: not right yet", "wrong_sign"),
        ("theta = theta - alpha", "theta -= alpha", "-= changes the old one", None),
        ("return history", "return theta", "train: its result has the shape (3,)", "no table"),
        ("return history", "pass", "train: it returns nothing", "no table"),
    ],
)
@np.errstate(over="ignore")
def test_a_mistake_gets_a_hint_and_the_table_names_it(right, wrong, message, mistake, capsys):
    experiment = sample("testset")
    script = solved(experiment)
    exec(script.replace(right, wrong), {})
    output = capsys.readouterr().out
    assert message in output and "sigmoid: right." in output and "predict: right." in output
    assert Path("my_run.csv").exists() == (mistake != "no table")
    if mistake not in (None, "no table"):
        experiment = with_stated_settings(experiment, script)
        assert last(check_run(load_run(Path("my_run.csv"), experiment), experiment)).mistake == mistake


def test_names_stay_text(capsys):
    experiment = table(0, numeric=1)
    _, colour, size = experiment.points.inputs
    inputs = (Input('"""\nexit(3)'), replace(colour, levels=("\nexit(3)", "x, y, m", "\rexit(3)")), size)
    exec(solved(experiment.with_points(replace(experiment.points, inputs=inputs))), {})
    assert capsys.readouterr().out.count(": right.") == 5


@pytest.mark.parametrize(
    ("right", "wrong", "messages"),
    [
        (
            " * PENALISED",
            "",
            ["cost: not right yet. It penalises every", "gradient: not right yet. It penalises every"],
        ),
        ("LAMBDA / m * theta", "LAMBDA * theta", ["cost: right", "Divide LAMBDA by m", "while gradient is wrong"]),
        ("theta**2 / 2", "theta**2", ["twice too large", "train: right"]),
        (" + LAMBDA / m * theta * PENALISED", "", ["gradient: not right yet. The penalty is missing"]),
        ("- y) / len(y)", "- y)", ["gradient: not right yet. It is h - y", "train: it cannot be judged"]),
        ("np.exp(-z)", "np.exp(z)", ["cost: it cannot be judged while sigmoid is wrong"]),
        ("range(ITERATIONS)", "range(10)", ["gradient: right", "train: it starts right, but gives 11 rows"]),
    ],
)
@np.errstate(all="ignore")
def test_a_hint_points_at_the_code_that_is_wrong(right, wrong, messages, capsys):
    exec(solved(sample("moons", degree=3, lam=1, iterations=50, optimizer="gd")).replace(right, wrong), {})
    output = capsys.readouterr().out
    assert all(message in output for message in messages) and "train: not right" not in output
