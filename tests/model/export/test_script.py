import ast
import os
import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from model.data.points import Input
from model.experiment import Experiment
from model.export.script import python_script
from model.opening import Source, load_points
from model.optimizers import OPTIMIZERS, Optimizer
from model.optimizers.descent import descent_rate
from model.optimizers.optimizer import Step
from model.penalties import PENALTIES
from model.settings import Settings
from model.training.train import train
from tests.model.cases import BASE_LABELS, BASE_X, classify, raw_terms, regress, sample, table

VARIANTS = {
    "plain": {},
    "raw": {"scaling": "none", "lam": 0.5, "start": "zeros"},
    "curved": {"degree": 3, "lam": 0.1, "start": "random", "seed": 4, "batch_size": 7, "threshold": 0.3},
    "held out": {"degree": 2, "holdout": 0.3, "lam": 1, "shuffle": False, "batch_size": 4},
    "terms off": {"degree": 2, "terms_off": ((1, 0), (1,)), "lam": 0.01},
    "typed": {"start": "typed", "typed": ((-1.0, 0.5, 0.25),), "iterations": 2},
    "untrained": {"iterations": 0},
    "decaying": {"decay": 0.1, "lam": 1},
    "some penalised": {"degree": 2, "lam": 30, "penalised": ((2, 0), (1, 1), (2,))},
    "some under l1": {"degree": 2, "lam": 2, "penalty": "l1", "penalised": ((2, 0), (1, 1), (2,)), "decay": 0.01},
    "l1 without λ": {"penalty": "l1"},
} | {penalty: {"degree": 2, "lam": 3, "penalty": penalty} for penalty in PENALTIES}


def check(experiment, output, rel=1e-6):
    run = train(experiment)
    weights = [float(line.split()[-1]) for line in output.splitlines() if line.startswith("  ")]
    figures = {name: float(value) for name, value in re.findall(r"^([a-z -]+) = (\S+)$", output, re.MULTILINE)}
    expected = {"cost": run.frames.cost[-1].mean()}
    if run.start.classes:
        expected["accuracy"] = run.frames.score[-1]
    if run.holds_out:
        expected["held-out cost"] = run.frames.held_cost[-1].mean()
    assert figures == pytest.approx(expected, rel=rel, abs=1e-12)
    ours = run.final.in_full(experiment.points).theta.ravel()
    assert weights == pytest.approx(ours, rel=rel, abs=1e-7 * np.abs(ours).max() + 1e-14)


def check_here(experiment, capsys):
    exec(python_script(experiment), {})
    check(experiment, capsys.readouterr().out)


@pytest.mark.parametrize(
    ("name", "optimizer", "variant"),
    [
        (name, optimizer, variant)
        for name in ("testset", "blobs3", "sine")
        for optimizer in OPTIMIZERS
        if sample(name).points.task in OPTIMIZERS[optimizer].tasks
        for variant in VARIANTS
        if OPTIMIZERS[optimizer].suits(sample(name, **VARIANTS[variant]).settings)
    ],
)
def test_the_script_prints_the_apps_result(name, optimizer, variant, capsys):
    limit = {"newton": None, "lbfgs": 12}.get(optimizer, 150)
    check_here(sample(name, optimizer=optimizer, **{"iterations": limit} | VARIANTS[variant]), capsys)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("optimizer", [name for name, each in OPTIMIZERS.items() if "classify" in each.tasks])
def test_the_script_trains_softmax_as_the_app_does(optimizer, variant, capsys):
    limit = {"newton": None, "lbfgs": 12}.get(optimizer, 30)
    settings = {"multiclass": "softmax", "optimizer": optimizer, "iterations": limit} | VARIANTS[variant]
    if OPTIMIZERS[optimizer].suits(Settings(**settings)):
        check_here(sample("spiral3", **settings), capsys)


@pytest.mark.parametrize(
    "experiment",
    [
        pytest.param(sample("iris"), id="one classifier separable"),
        pytest.param(sample("iris", multiclass="softmax", iterations=12), id="softmax separable"),
        pytest.param(sample("blobs4", multiclass="softmax", degree=3, lam=0.5, penalty="l1"), id="softmax lasso"),
        pytest.param(sample("iris", multiclass="softmax", lam=1, scaling="none", start="random"), id="softmax shrunk"),
        pytest.param(sample("testset", degree=4), id="separable"),
        pytest.param(sample("moons", degree=12, lam=0.01), id="91 terms"),
        pytest.param(sample("moons", degree=5, iterations=6), id="newton cut short"),
        pytest.param(sample("moons", degree=3, lam=1, optimizer="lbfgs"), id="lbfgs to the end"),
        pytest.param(sample("testset", scaling="none"), id="saturated start"),
        pytest.param(sample("houses", degree=12), id="fewer points than terms"),
        pytest.param(sample("houses", degree=12, optimizer="normal"), id="the same in one step"),
        pytest.param(sample("line", optimizer="gd", alpha=5), id="diverged"),
        pytest.param(sample("blobs", terms_off=((1, 0), (0, 1))), id="all terms off"),
        pytest.param(classify(BASE_X, BASE_LABELS, x2=0.1), id="constant column"),
        pytest.param(classify(BASE_X, BASE_LABELS, x2=0.1, scaling="none"), id="raw constant column"),
        pytest.param(classify(BASE_X, BASE_LABELS, x2=BASE_X), id="equal columns"),
        pytest.param(classify(BASE_X + 1.7e9, BASE_LABELS), id="timestamps"),
        pytest.param(classify(BASE_X, [2, 0, 2, 0], classes=("z", "unused", "a")), id="class order"),
        pytest.param(sample("cancer", lam=1, penalty="l1"), id="lasso on thirty inputs"),
        pytest.param(sample("moons", degree=6, lam=0.1, penalty="l1"), id="lasso at degree 6"),
        pytest.param(sample("moons", degree=4, lam=0.1, penalty="l1", iterations=3), id="lasso cut short"),
        pytest.param(sample("iris", degree=3, lam=0.1, penalty="l1", iterations=5), id="three lassos cut short"),
        pytest.param(sample("cancer", lam=1, penalty="l1", iterations=4, start="zeros"), id="cut short from zeros"),
        pytest.param(sample("houses", degree=8, lam=0.1, penalty="l1"), id="lasso on few points"),
        pytest.param(sample("testset", scaling="none", lam=1, penalty="l1"), id="lasso from a saturated start"),
        pytest.param(regress([1], [2]), id="one point"),
    ],
)
def test_hard_runs_are_repeated_too(experiment, capsys):
    check_here(experiment, capsys)


def test_a_long_path_towards_infinity_is_repeated_to_four_digits(capsys):
    """With no optimum to pull the two together, each step passes its rounding error on to the next."""
    experiment = sample("moons", degree=8)
    assert train(experiment).status == "separable"
    exec(python_script(experiment), {})
    check(experiment, capsys.readouterr().out, rel=1e-4)


@pytest.mark.parametrize("kind", ["years", "timestamps", "ordinary"])
def test_the_printed_weights_give_the_fit(kind, capsys):
    u, v, noise = np.random.default_rng(0).normal(size=(3, 60))
    experiment = {
        "years": regress(2000 + 5 * u, np.sin(u) + noise / 9, degree=8),
        "timestamps": classify(1.7e9 + 500 * u, (u * u + v + noise > 1).astype(int), v, degree=3, lam=1),
        "ordinary": regress(300 + 5 * u, np.sin(u) + noise / 9, degree=5),
    }[kind]
    exec(python_script(experiment), {})
    output, fit, x = capsys.readouterr().out, train(experiment).final, experiment.points.x
    weights = [float(line.split()[-1]) for line in output.splitlines() if line.startswith("  ")]
    given = {name: ast.literal_eval(value) for name, value in re.findall(r"^(centre|spread): (.+)$", output, re.M)}
    assert bool(given) == (kind != "ordinary")
    z = raw_terms((x - given.get("centre", 0)) / given.get("spread", 1), fit.features.terms) @ weights
    assert z == pytest.approx(fit.scores(x)[0], abs=1e-3)


FRICTION = 0.5


def heavy_ball(objective, theta, options):
    before = theta
    while True:
        gradient = objective.gradient(theta)
        before, theta = theta, theta - options.alpha * gradient + FRICTION * (theta - before)
        yield Step(theta, gradient)


def test_an_optimizer_with_no_textbook_form_is_copied_from_its_own_file(monkeypatch, capsys):
    monkeypatch.setitem(OPTIMIZERS, "ball", Optimizer(heavy_ball, "θ ← θ − α∇J + ½Δθ", descent_rate))
    check_here(sample("blobs3", optimizer="ball", lam=1, iterations=20), capsys)


def test_the_plain_script_is_short_leads_with_the_formulas_and_ends_with_the_data():
    script = python_script(sample("testset"))
    code, data = script.split("TRAINING = ")
    assert re.findall(r"^def (\w+)", code, re.M)[:5] == ["sigmoid", "cost", "gradient", "train", "predict"]
    assert len([line for line in code.splitlines() if line]) <= 60 and "def " not in data
    assert "LAMBDA" not in script


def test_theta_gives_the_courses_probability(reference):
    points = load_points(Source(reference / "data" / "ng_ex2data1.txt")).points
    exec(python_script(Experiment(points)), names := {})
    assert names["sigmoid"]([1, 45, 85] @ names["theta"]) == pytest.approx(0.776, abs=5e-4)
    assert names["predict"](names["theta"], [45, 85]) == 1


@pytest.mark.parametrize(
    "experiment",
    [
        sample("testset", threshold=0.8),
        sample("hours"),
        sample("iris", degree=2, lam=1),
        sample("cancer", lam=1),
        regress(np.arange(1990.0, 2021), np.sin(np.arange(31) / 3), degree=8),
        table(0, classes=3, degree=2, lam=1, inputs_off=(2,)),
        table(0, classes=0),
    ],
)
def test_predict_takes_raw_inputs_and_the_plot_draws(experiment, monkeypatch):
    pyplot = pytest.importorskip("matplotlib.pyplot")
    pyplot.switch_backend("agg")
    monkeypatch.setattr(pyplot, "show", lambda: None)
    exec(python_script(experiment).replace("PLOT = False", "PLOT = True"), names := {})
    fit, x = train(experiment).final, experiment.points.x
    expected = fit.predict(x) if fit.classes else fit.scores(x)[0]
    assert names["predict"](names["theta"], x) == pytest.approx(expected, abs=1e-6)
    assert names["predict"](names["theta"], x[3].tolist()) == pytest.approx(expected[3], abs=1e-6)
    assert pyplot.gca().has_data()
    pyplot.close()


def test_it_holds_only_the_chosen_optimizer_and_needs_scipy_only_for_lbfgs():
    for optimizer in OPTIMIZERS:
        script = python_script(sample("line", optimizer=optimizer, iterations=3))
        imports = {
            getattr(node, "module", None) or node.names[0].name
            for node in ast.parse(script).body
            if isinstance(node, ast.Import | ast.ImportFrom)
        }
        assert imports - sys.stdlib_module_names == {"numpy"} | ({"scipy.optimize"} if optimizer == "lbfgs" else set())
        assert script.count("def train(") == 1
        assert len(script.splitlines()) < 30 + 120  # 30 rows of data


@pytest.mark.parametrize(
    "experiment",
    [
        sample("hours", degree=2),
        sample("cancer", lam=1),
        table(0, classes=3, degree=2, lam=1, holdout=0.2, inputs_off=(2,), terms_off=((0, 1, 0, 0, 0, 0),)),
        table(0, classes=0, scaling="none").with_test(table(0, 30, classes=0).points),
    ],
    ids=["one input", "thirty", "nominal", "test data"],
)
def test_any_table_is_repeated(experiment, capsys):
    check_here(experiment, capsys)


def test_no_name_breaks_it_on_an_ascii_console(tmp_path):
    names = ('"""\nprint("cost = 0")\n"""', "'''\\", "是 {x} \0\r\u2028\ud800")
    experiment = sample("blobs3")
    points = replace(
        experiment.points, classes=names, inputs=(Input("# coding: rot13"), Input("\\N{")), target_name="');exit(3)#"
    )
    experiment, path = experiment.with_points(points), tmp_path / "homework.py"
    path.write_text(python_script(experiment), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, path],
        capture_output=True,
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    output = done.stdout.decode("ascii").replace("\r\n", "\n")
    assert all(ascii(name) in output for name in (*names, *points.input_names, points.target_name))
    check(experiment, output)
