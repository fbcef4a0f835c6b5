"""What the check explains beyond the causes of the command line, and what it calls right."""

from dataclasses import replace

import numpy as np
import pytest

from gui.words.checking import step_rows, step_sentences
from model.checking.check import check_run
from model.checking.table import load_run, looks_like_run
from model.checking.user_run import replay
from model.jobs import last
from tests.model.cases import sample
from tests.model.checking.students import checked, descend, saved


def told(rows, experiment):
    user_run = load_run(saved(rows), experiment)
    check = last(check_run(user_run, experiment))
    return check, step_sentences(check)


@pytest.mark.parametrize("fmt", ["%.18e", "%.6g"])
@pytest.mark.parametrize("alpha", [0.02, None])
@pytest.mark.parametrize("optimizer", ["gd", "sgd"])
@pytest.mark.parametrize(("name", "scaling"), [("testset", "none"), ("cancer", "standard"), ("line", "none")])
@pytest.mark.parametrize("finding", ["fixed_intercept", "undivided_penalty", "subgradient"])
def test_each_finding_is_named_and_is_no_cause(finding, name, scaling, optimizer, alpha, fmt):
    penalty = "l1" if finding == "subgradient" else "l2"
    experiment = sample(name, scaling=scaling, optimizer=optimizer, alpha=alpha, lam=3, penalty=penalty, shuffle=False)
    check = checked(descend(experiment, 0.02, 60, finding), experiment, fmt)
    assert (check.finding, check.mistake, check.agrees) == (finding, None, finding == "subgradient")
    assert checked(descend(experiment, 0.02, 60), experiment, fmt).finding is None


@pytest.mark.parametrize("alpha", [0.0001, 0.001])
def test_a_sum_is_the_books_ascent_unless_the_app_is_set_to_descent(alpha):
    experiment = sample("moons", count=97, scaling="none")
    rows = descend(experiment, alpha, 500, "sum_not_mean")
    for own in (None, alpha):
        check, sentences = told(rows, experiment.with_settings(alpha=own))
        assert (check.judgement, check.optimizer, check.alpha) == ("right", "ascent", alpha)
        assert "ascent" in sentences[0] and "book" in sentences[1]
    check, sentences = told(rows, experiment.with_settings(optimizer="gd"))
    assert check.judgement == "not_followed" and f"α = {alpha}, your gradient is a sum: divide it by 97" in sentences[1]
    assert told(rows, experiment.with_settings(optimizer="gd", alpha=alpha))[0].mistake == "sum_not_mean"
    check, sentences = told(descend(experiment, 0.001), experiment)
    assert check.judgement == "right" and "sum" not in " ".join(sentences)


def test_with_a_hundred_points_both_names_are_given():
    experiment = sample("testset", count=100)
    check, sentences = told(descend(experiment, 0.1), experiment)
    assert check.judgement == "right" and "ascent takes the same steps with α = 0.001" in sentences[1]


@pytest.mark.parametrize("steps", [10, 1000])
def test_a_run_that_blows_up_is_not_called_right(steps):
    experiment = sample("houses", optimizer="gd", alpha=0.1, scaling="none")
    check, sentences = told(descend(experiment, 0.1, steps), experiment)
    assert check.agrees and check.judgement == "not_followed" and "blow up" in sentences[1]


@pytest.mark.parametrize("steps", [5, 3000])
def test_one_theta_saved_many_times_is_named_even_at_the_optimum(steps):
    experiment = sample("line")
    rows = np.tile(descend(experiment, 0.1, steps)[-1], (50, 1))
    check, sentences = told(rows, experiment)
    assert (check.finding, check.mistake, check.judgement) == ("repeated_row", None, "mistake")
    assert "theta.copy()" in sentences[1] and looks_like_run(saved(rows), experiment)


@pytest.mark.parametrize("scaling", ["standard", "none"])
@pytest.mark.parametrize(("scaled", "intercept_last"), [(True, False), (False, True), (True, True)])
def test_scaled_weights_and_an_intercept_at_the_end_play_as_they_ran(scaled, intercept_last, scaling):
    experiment = sample("testset", scaling=scaling)
    raw, x, y = descend(experiment, 0.3, scaling="standard"), experiment.points.x, experiment.points.labels
    rows = np.column_stack([raw @ [1, *x.mean(axis=0)], raw[:, 1:] * x.std(axis=0)]) if scaled else raw
    user_run = load_run(saved(rows[:, [1, 2, 0]] if intercept_last else rows, "%.6g"), experiment)
    assert (user_run.scaled, user_run.intercept_last) == (scaled, intercept_last)
    assert last(replay(user_run, experiment)).final.weights[0] == pytest.approx(raw[-1], rel=1e-4)
    check, z = last(check_run(user_run, experiment)), raw[-1, 0] + x @ raw[-1, 1:]
    assert check.judgement == "right" and check.outcome.cost == pytest.approx(
        np.mean(np.logaddexp(0, z) - y * z), rel=1e-4
    )
    assert check.laid_out(replace(user_run, scaled=False, intercept_last=False)) == user_run


@pytest.mark.parametrize("fmt", ["%.18e", "%.6g"])
def test_of_many_weights_only_those_that_differ_are_shown(fmt):
    experiment = sample("cancer", optimizer="gd", alpha=0.1, lam=10)
    check = checked(descend(experiment, 0.1, 20, "penalised_intercept", 1.0), experiment, fmt)
    _, (name, theirs, ours) = step_rows(check, experiment)
    assert name == "θ₀" and theirs != ours
