"""Goals are judged from the attempt alone, by numbers that an independent fit gives too."""

import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss, precision_score, recall_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

from model.challenges.attempts import attempt_of, attempted, is_allowed
from model.challenges.goal import Attempt, Choice, Condition, Goal, Reply
from model.challenges.judge import judge
from model.challenges.measures import MEASURES, Submission
from model.data.points import Draw
from model.data.samples import default_draw, draw_points, fresh_points
from model.experiment import Experiment
from model.problem import Problem
from model.scenes import storage
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.step import Step
from model.settings import Settings

GOAL = Goal(
    unlocked=("lam",),
    conditions=(Condition("fresh", low=0.85),),
    replies=(Reply("Only {fresh}: λ is too small.", (Condition("lam", high=0.001),)), Reply("{training}!", met=True)),
)


def moons(seed=0, **settings):
    return Experiment(draw_points(Draw("moons", 60, 0.3, seed)), Settings(**settings))


@pytest.mark.parametrize("seed", range(8))
def test_the_measures_are_those_of_scikit_learn(seed):
    random = np.random.default_rng(seed)
    degree, lam, threshold = int(random.integers(1, 5)), 10 ** random.uniform(-2, 1), random.uniform(0.2, 0.8)
    start = moons(seed, degree=degree, scaling="none")
    goal = Goal(unlocked=("lam", "threshold", "case"), conditions=GOAL.conditions)
    each = Submission(goal, start, Attempt(settings=Settings(lam=lam, threshold=threshold), case=(0.3, 0.2)))
    x, y, fresh = start.points.x, start.points.labels, fresh_points(start.points, 1)
    fit = LogisticRegression(C=1 / lam, solver="newton-cholesky", tol=1e-12)
    peer = make_pipeline(PolynomialFeatures(degree, include_bias=False), fit).fit(x, y)
    said = peer.predict_proba(x)[:, 1] >= threshold
    expected = {
        "training": (said == y).mean(),
        "fresh": ((peer.predict_proba(fresh.x)[:, 1] >= threshold) == fresh.labels).mean(),
        "cost": log_loss(y, peer.predict_proba(x)) + lam / (2 * len(y)) * (fit.coef_**2).sum(),
        "recall": recall_score(y, said),
        "precision": precision_score(y, said),
        "false_alarms": (said & (y == 0)).sum(),
        "prediction": peer.predict_proba([[0.3, 0.2]])[0, 1],
    }
    assert {name: MEASURES[name](each) for name in expected} == pytest.approx(expected, rel=1e-6)


def test_what_is_locked_does_not_count_however_it_got_into_the_attempt():
    start = moons(degree=1)
    honest = Attempt(settings=Settings(lam=1))
    cheat = Attempt(settings=Settings(lam=1, degree=3), added=((0.0, 0.0, 1.0),), count=500)
    assert judge(Submission(GOAL, start, cheat)) == judge(Submission(GOAL, start, honest))
    assert is_allowed(GOAL, start, start.with_settings(lam=3))
    assert not is_allowed(GOAL, start, start.with_settings(degree=2))
    assert not is_allowed(GOAL, start, start.with_points(start.points.moved(0, (9, 9))))


def test_an_attempt_gives_back_the_experiment_that_it_was_taken_from():
    goal, start = replace(GOAL, unlocked=("degree", "points")), moons()
    now = start.with_settings(degree=4).with_points(start.points.added([[1, 2], [3, 4]], [1, 0]))
    again = attempted(goal, start, attempt_of(goal, start, now))
    assert again.settings == now.settings
    assert np.array_equal(again.points.x, now.points.x) and np.array_equal(again.points.labels, now.points.labels)
    assert not is_allowed(goal, start, now.with_points(now.points.without(np.arange(62) == 3)))


def test_the_first_reply_that_applies_is_said_with_the_numbers_that_it_names():
    start = moons(degree=9)
    missed, met = (judge(Submission(GOAL, start, Attempt(settings=Settings(lam=lam)))) for lam in (0, 0.1))
    assert (missed.met, missed.reply) == (False, GOAL.replies[0].text)
    assert met.met and met.values["fresh"] >= 0.85 and "training" in met.values


@pytest.mark.parametrize(
    "attempt",
    [
        Attempt(added=((1.0,),)),
        Attempt(added=((1.0, 1.0, 7.0),)),
        Attempt(case=(1.0, 2.0, 3.0)),
        Attempt(count=10**9),
        Attempt(settings=Settings(optimizer="mine")),
        Attempt(settings=Settings(inputs_off=(5,))),
    ],
)
def test_an_attempt_that_does_not_suit_the_data_misses_the_goal(attempt):
    goal = replace(GOAL, unlocked=("points", "case", "count", "optimizer", "terms"))
    assert not judge(Submission(goal, moons(degree=3), attempt)).met


def challenge(goal=GOAL):
    scene = Scene(moons(degree=9), title="Mend it", goal=goal, steps=(Step(show=("unseen",)),))
    return Document.of([scene.unrevealed()])


def test_a_file_keeps_the_goal_and_every_attempt_and_not_the_changed_setting():
    document = challenge()
    for lam in (0.0001, 0.1):
        document = document.with_attempt(Attempt(settings=replace(document.scene.settings, lam=lam)))
    assert document.scene.settings.lam == 0.1 and not document.changed_scenes
    (scene,) = storage.decode(storage.encode(document)).scenes
    assert (scene.goal, scene.settings.lam) == (GOAL, 0)
    assert [attempt.settings.lam for attempt in scene.attempts] == [0.0001, 0.1]


@pytest.mark.parametrize(
    "change",
    [
        {"conditions": [{"measure": "luck", "low": 1}]},
        {"conditions": [{"measure": "fresh", "lowest": 1}]},
        {"conditions": []},
        {"unlocked": ["everything"]},
        {"choices": [vars(Choice("a"))] * 2},
    ],
)
def test_a_misspelt_or_contradictory_goal_is_refused(change):
    written = json.loads(storage.encode(challenge()))
    written["scenes"][0]["goal"] |= change
    with pytest.raises(Problem):
        storage.decode(json.dumps(written))


@pytest.mark.parametrize("unlocked", ["lam", "case", "points"])
def test_an_attempt_handed_in_over_other_data_leaves_a_document_that_reopens(unlocked):
    scene = Scene(moons(), title="Moons", goal=replace(GOAL, unlocked=(unlocked,)), steps=(Step(),))
    other = scene.loaded_with(draw_points(default_draw("iris"))).with_view(slice_inputs=(3, 0), case=(5, 3, 2, 1))
    document = Document.of([scene]).with_scene(other)
    document = document.with_attempt(document.attempt_on_screen)
    again = storage.decode(storage.encode(document))
    assert again.scene.attempts == (Attempt(),)
    assert document.scene.view == scene.view
