"""Plays every kind of challenge on 50 seeds, and checks its right answer without the app's own solver."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import log_loss, precision_score, recall_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from gui.panels.controls import LAMBDA_STOPS
from gui.practice.building import typed
from gui.practice.catalogue import challenge, levels
from gui.practice.goals import setting
from gui.translation import use_language
from gui.words.challenges import reply_sentence
from model.challenges.attempts import attempted, unlockable
from model.challenges.goal import Attempt
from model.challenges.judge import judge
from model.challenges.measures import Submission
from model.data.samples import fresh_points
from model.scenes import storage
from model.training.train import train

KINDS = [kind for level in levels().values() for kind in level]
SEEDS = range(50)
each_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def scenes(kind):
    return [scene for seed in SEEDS for scene in challenge(kind, seed).scenes]


def played(scene, attempt):
    judgement = judge(Submission(scene.goal, scene.experiment, attempt))
    return judgement.met, reply_sentence(scene.goal, judgement, scene.experiment)


def numbers(text):
    plain = text.replace("−", "-").replace("-\N{NO-BREAK SPACE}", "-")
    return [float(each) for each in re.findall(r"-?[0-9]+(?:\.[0-9]+)?", plain)]


def theta_of(settings):
    return np.array(settings.typed[0].weights)


def right_choice(scene):
    (right,) = (choice.text for choice in scene.goal.choices if choice.right)
    return right


def usual_mistakes(scene):
    """Attempts that must fail, each with words that its reply must hold."""
    goal, start, solution = scene.goal, scene.experiment, scene.goal.solution
    good = solution.settings

    def weights(theta):
        return setting(start, typed=typed(theta))

    match goal.kind, *goal.unlocked:
        case "separate" | "match_line", _:
            theta = theta_of(good)
            shifted = theta + np.array([3 * np.hypot(*theta[1:]), 0, 0])
            flat = [(weights([1, 0, 0]), "no line")] * (goal.kind == "match_line")
            return [(weights(-theta), "side"), (weights(shifted), "direction"), *flat]
        case "best_line", _:
            return [(weights(3 * theta_of(good)), "too sure"), (weights(theta_of(good) / 3), "too unsure")]
        case "place_point", _:
            theta = theta_of(start.settings)
            across = theta[1:] / (theta[1:] @ theta[1:])
            z = theta[0] + theta[1:] @ solution.case
            spots = {"other side": -z, "further": z / 20, "nearer": 5 * z}
            return [(Attempt(case=tuple((at - theta[0]) * across)), words) for words, at in spots.items()]
        case _, "points":
            agreeing = (*start.points.x[np.abs(train(start).final.scores(start.points.x)).argmax()],)
            label = train(start).final.predict(np.array([agreeing]))[0]
            harmless = "own side" if goal.kind == "double_cost" else "no harm"
            return [(Attempt(added=((*agreeing, label),)), harmless), (Attempt(added=6 * solution.added), "only")]
        case _, "alpha":
            alphas = {"small": good.alpha / 100, "large": 1e4, "empty field": None}
            return [(setting(start, alpha=alpha), words) for words, alpha in alphas.items()]
        case _, "degree":
            stiff = [(setting(start, degree=good.degree - 1), r"stiff|straight")] if good.degree > 1 else []
            return [*stiff, (setting(start, degree=9), r"noise|lower degree")]
        case _, "lam":
            small, large = {"lasso": ("still leaves", "smaller"), "one_look": ("left", "right")}.get(
                goal.kind, ("too small", "too large")
            )
            return [(setting(start, lam=0.01 * (goal.kind == "lasso")), small), (setting(start, lam=1000.0), large)]
        case _, "count":
            return [(Attempt(count=10), "Try more"), (Attempt(count=1000), "half as many")]
        case _, "terms":
            linear = setting(start, terms_off=((2, 0), (1, 1), (0, 2), (1, 0), (0, 1)))
            return [(setting(start), "fewer terms"), (linear, "Only")]
        case _, "threshold":
            return [(setting(start, threshold=0.001), "higher"), (setting(start, threshold=0.999), "lower")]
        case ("score",):
            return [(Attempt(guess=solution.guess - theta_of(start.settings)[0]), "θ₀")]
        case ("loss",):
            return [(Attempt(guess=-np.log(1 - np.exp(-solution.guess))), "other class")]
        case ("one_step",):
            return [(Attempt(guess=2 * theta_of(start.settings)[1] - solution.guess), "uphill")]
        case ("precision_recall",):
            _, found, missed, alarms = numbers(scene.caption)
            other = "recall" if "precision" in scene.prompt else "precision"
            return [
                (Attempt(guess=100 * found / (found + (missed if other == "recall" else alarms))), f"is the {other}")
            ]
        case ("accuracy",):
            return [(Attempt(guess=0.95 * start.points.counts[1]), "counts everyone")]
        case ("one_look",):
            return [(Attempt(guess=100 * train(start).final.score(start.test)), "luck")]
    return [(Attempt(choice=at), re.escape(each.reply[:12])) for at, each in enumerate(goal.choices) if not each.right]


def test_six_levels_hold_at_least_24_kinds():
    assert len(levels()) == 6
    assert len(set(KINDS)) == len(KINDS) >= 24


@each_kind
def test_it_starts_unsolved_can_be_solved_and_answers_each_usual_mistake(kind):
    for scene in scenes(kind):
        goal = scene.goal
        assert goal.kind == kind and goal.hint and scene.prompt
        assert {*goal.unlocked} <= {*unlockable(scene.experiment)}
        assert not played(scene, Attempt())[0], goal.seed
        met, praise = played(scene, goal.solution)
        assert met, goal.seed
        replies = [praise]
        for attempt, words in usual_mistakes(scene):
            met, reply = played(scene, attempt)
            assert not met and re.search(words, reply), (goal.seed, words, reply)
            replies.append(reply)
        assert len(set(replies)) == len(replies) > 1
        assert not re.search(
            r"[{}]|\bnan\b", " ".join([*replies, scene.caption, scene.prompt, scene.answer, goal.hint])
        )


@each_kind
def test_nothing_on_screen_gives_the_answer_away(kind):
    quoted = 0
    for scene in scenes(kind):
        goal, view = scene.goal, scene.view
        assert not (scene.answered or view.fresh or {"unseen", "verdict", "equation"} & {*view.readouts})
        secrets = {"steps": "outcome", "prediction": "model"}
        assert not any(view.shows(secrets[each.measure]) for each in goal.conditions if each.measure in secrets)
        text = " ".join([scene.title, scene.caption, scene.prompt, *(mark.text for mark in view.marks)])
        if goal.guessed:
            assert "sigmoid" not in (view.large, view.beside)  # it gives losses, precision and recall
            assert kind not in ("score", "accuracy") or not view.shows("model")
            quoted += goal.solution.guess in numbers(text)
        elif goal.choices and kind != "costliest":
            assert right_choice(scene) not in text
    assert quoted < len(SEEDS) / 2  # a small whole number can be there by chance


@each_kind
def test_no_fixed_answer_wins_on_most_seeds(kind):
    for unlocked in {scene.goal.unlocked for scene in scenes(kind)}:
        some = [scene for scene in scenes(kind) if scene.goal.unlocked == unlocked]
        goal = some[0].goal
        if goal.choices:
            for answers in ([right_choice(each) for each in some], [each.goal.solution.choice for each in some]):
                assert max(map(answers.count, answers)) <= len(some) / 2
        elif goal.guessed or goal.unlocked[0] in ("lam", "alpha", "degree", "threshold", "count"):
            for other in some[:3]:
                assert sum(played(scene, other.goal.solution)[0] for scene in some) <= len(SEEDS) / 2


@pytest.mark.parametrize("kind", ["mend_lambda", "one_look"])
def test_no_place_on_the_lambda_slider_wins_often_and_its_middle_seldom_does(kind):
    sliding = [scene for scene in scenes(kind) if scene.goal.unlocked]

    def share(lam):
        return np.mean([played(scene, setting(scene.experiment, lam=lam))[0] for scene in sliding])

    assert max(map(share, LAMBDA_STOPS[1::3])) <= 0.4
    assert share(0.4) <= 0.15


@each_kind
def test_a_seed_decides_it_and_it_survives_saving(kind):
    for seed in range(4):
        document = challenge(kind, seed)
        text = storage.encode(document)
        assert text == storage.encode(challenge(kind, seed)) != storage.encode(challenge(kind, seed + 1))
        for scene, opened in zip(document.scenes, storage.decode(text).scenes, strict=True):
            assert replace(opened, experiment=scene.experiment) == scene
            assert played(opened, opened.goal.solution) == played(scene, scene.goal.solution)


def test_one_look_says_why_an_equal_fresh_score_does_not_count():
    assert all("only the curves judge" in scene.answer for scene in scenes("one_look") if scene.goal.unlocked)


def test_a_regression_says_that_it_is_one_and_what_a_negative_score_means():
    for scene in scenes("mend_lambda") + scenes("mend_degree"):
        assert ("regression" in scene.caption) == ("below 0" in scene.caption) == (not scene.points.classes)


def test_a_decision_explains_a_false_alarm_before_it_counts_any():
    for kind in levels()["Decisions"]:
        assert "A false alarm is" in scenes(kind)[0].caption


def test_the_search_for_the_ill_says_how_many_false_alarms_pass():
    for scene in scenes("rare_class"):
        assert numbers(scene.prompt) == [18, 20, scene.goal.conditions[1].high]


def test_the_screening_varies_in_its_people_and_its_ill():
    people, ill = zip(*(numbers(scene.caption)[:2] for scene in scenes("accuracy")), strict=True)
    assert len(set(people)) >= 4 and max(map(ill.count, ill)) < len(SEEDS) / 4


def test_every_kind_speaks_chinese(qapp):
    use_language("zh_CN")
    try:
        drawn = [scene for kind in KINDS for seed in range(3) for scene in challenge(kind, seed).scenes]
    finally:
        use_language("en")
    words = [text for scene in drawn for text in (*scene.words, *scene.goal.words)]
    assert not [text for text in words if re.search("[a-z]{3}", re.sub(r"\{\w+\}|sigmoid", "", text))]


# The right answers, from scikit-learn and from plain arithmetic


def reference(experiment):
    settings, points = experiment.settings, experiment.points
    model = Ridge(settings.lam, solver="svd")
    if points.classes:
        model = LogisticRegression(C=1 / (settings.lam or 1e-9), solver="newton-cholesky", tol=1e-10, max_iter=500)
    scaler = StandardScaler(with_std=settings.scaling == "standard")
    terms = PolynomialFeatures(settings.degree, include_bias=False)
    if settings.scaling == "standard":
        return make_pipeline(StandardScaler(), terms, scaler, model).fit(points.x, points.target)
    return make_pipeline(terms, model).fit(points.x, points.target)


def solved(scene):
    return attempted(scene.goal, scene.experiment, scene.goal.solution)


def scores(experiment):
    model = reference(experiment)
    return np.array(
        [model.score(each.x, each.target) for each in (experiment.points, fresh_points(experiment.points, 1))]
    )


@pytest.mark.parametrize("kind", ["mend_degree", "mend_lambda"])
def test_the_solution_reaches_the_fresh_score_in_scikit_learn(kind):
    for scene in scenes(kind)[:20]:
        asked = numbers(scene.prompt)[0] / (100 if scene.points.classes else 1)
        assert scores(solved(scene))[1] >= asked - 0.005


def test_lambda_moves_the_scores_as_the_right_choice_says():
    for scene in scenes("lambda_effect")[:20]:
        rises = tuple(scores(scene.revealed().experiment) > scores(scene.experiment))
        said = ["Both fall", "Training falls, fresh rises", "Training rises, fresh falls", "Both rise"]
        assert right_choice(scene) == said[2 * rises[0] + rises[1]]


def test_worked_numbers_follow_from_the_words_alone():
    for scene in scenes("score"):
        assert scene.goal.solution.guess == np.dot(numbers(scene.caption), [1, *numbers(scene.prompt)])
    for scene in scenes("loss"):
        y, h = numbers(scene.caption)
        assert scene.goal.solution.guess == pytest.approx(log_loss([y], [h], labels=[0, 1]), abs=0.0051)
    for scene in scenes("one_step"):
        (weight, slope), (alpha,) = numbers(scene.caption), numbers(scene.prompt)
        x, y = scene.points.x[:, 0], scene.points.labels
        assert slope == pytest.approx(np.mean((expit(weight * x) - y) * x), abs=0.0051)
        assert scene.goal.solution.guess == pytest.approx(weight - alpha * slope)


def test_costs_agree_with_scikit_learn():
    def cost(points, theta):
        return log_loss(points.labels, expit(theta[0] + points.x @ theta[1:]))

    for scene in scenes("cost_change"):
        old, new = (cost(scene.points, theta_of(each.settings)) for each in (scene, scene.revealed()))
        assert right_choice(scene) == ("J stays the same", "J rises", "J falls")[int(np.sign(new - old))]
    for scene in scenes("costliest"):
        points = scene.points
        own = reference(scene.experiment).predict_proba(points.x)[np.arange(len(points)), points.labels]
        mark = (min if "largest" in scene.prompt else max)(scene.view.marks, key=lambda mark: own[mark.row])
        assert right_choice(scene) == f"Point {mark.text}"


def test_decisions_agree_with_scikit_learn():
    def decided(experiment):
        return reference(experiment).predict_proba(experiment.points.x)[:, 1] >= experiment.settings.threshold

    for scene in scenes("precision_recall"):
        measure = precision_score if "precision" in scene.prompt else recall_score
        assert abs(scene.goal.solution.guess - 100 * measure(scene.points.labels, decided(scene.experiment))) <= 0.501
    for scene in scenes("accuracy"):
        ill, said = scene.points.labels == 1, decided(scene.experiment)
        people, sick, right, alarms = numbers(scene.caption)
        assert (people, sick, alarms) == (len(ill), ill.sum(), (said & ~ill).sum())
        assert ((ill == said).sum(), (ill & said).sum()) == (people * right / 100, scene.goal.solution.guess)
    for scene in scenes("rare_class"):
        assert recall_score(scene.points.labels, decided(solved(scene))) >= 0.9
    for scene in scenes("lowest_bill"):
        ill, said = scene.points.labels == 1, decided(solved(scene))
        miss, alarm = numbers(scene.caption)
        assert miss * (ill & ~said).sum() + alarm * (said & ~ill).sum() <= numbers(scene.prompt)[0]
