"""Lessons 8 and 9: many classes, and many inputs."""

from dataclasses import replace

import numpy as np
from pytest import approx
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, precision_score, recall_score

from resources import FOLDER
from tests.resources.lessons.claims import before, claims, fit_of, marked, marks, run_of, validated, z_at, z_marked


def singled_out(scene):
    return scene.points.classes[fit_of(scene).classes[1]]


def truth_and_guess(scene):
    assert scene.view.counts_unseen
    unseen = scene.experiment.unseen
    return unseen.labels, fit_of(scene).predict(unseen.x)


@claims("Three classes")
def test_one_class_is_cut_from_the_rest(scene):
    points, fit = scene.points, fit_of(scene)
    centres = [points.x[points.labels == label].mean(axis=0) for label in range(3)]
    assert singled_out(scene) == "0" and (z_at(fit, centres) > 0).tolist() == [True, False, False]
    assert z_marked(fit, scene, "the rest") < 0 < z_marked(fit, scene, "class 0")


@claims("A classifier for each class")
def test_the_highest_probability_wins(scene):
    points, fit = scene.points, fit_of(scene)
    for label in range(3):
        alone = LogisticRegression(C=1e12, tol=1e-10).fit(points.x, points.labels == label)
        assert fit.scores(points.x)[label] == approx(alone.decision_function(points.x), abs=1e-3)
    assert scene.view.all_lines and fit.scores(marked(scene, "all three say no")[None]).max() < 0
    assert np.ptp(fit.scores(marked(scene, "here all three h are equal")[None])) < 0.01
    assert (fit.predict(points.x) == fit.scores(points.x).argmax(axis=0)).all()


@claims("The class in the middle")
def test_no_line_cuts_out_versicolor(scene):
    points, right = scene.points, fit_of(scene).score(scene.points)
    assert (np.diff([points.x[points.labels == label].mean(axis=0) for label in range(3)], axis=0) > 0).all()
    assert singled_out(scene) == points.classes[1] == "versicolor" and right < np.mean(points.labels != 1)
    yield f"only {right:.0%} right"


@claims("The middle class, at degree 2")
def test_a_curve_cuts_out_versicolor(opening):
    scene = opening.revealed()
    assert opening.settings == before(scene).settings and z_marked(fit_of(scene), scene, "versicolor is inside") > 0
    assert singled_out(scene) == "versicolor"
    mistakes = [fit_of(each).mistakes(scene.points).sum() for each in (scene, opening)]
    assert 0 < mistakes[0] < mistakes[1] / 2
    yield f"Degree {scene.settings.degree} has"
    yield from (f"degree {scene.settings.degree}", f"gets {fit_of(scene).score(scene.points):.0%} right")


@claims("All the classes together")
def test_softmax_finds_the_middle_class_that_one_against_the_rest_loses(opening):
    scene = opening.revealed()
    points = scene.points
    middle = points.x[points.labels == points.classes.index("middle")]
    hours = np.linspace(3, 8, 200)[:, None]
    assert (opening.experiment.softmax, scene.experiment.softmax) == (False, True)
    assert 1 not in fit_of(opening).predict(hours) and 2 * len(middle) < min(points.counts[[0, 2]])
    alone = LogisticRegression(C=1e12, tol=1e-10).fit(points.x, points.labels == 1)
    x, h = marked(opening, "almost flat")
    assert np.ptp(alone.predict_proba(hours)[:, 1]) < 0.07 and alone.predict_proba([[x]])[0, 1] == approx(h, abs=0.005)
    together = LogisticRegression(C=1e12, tol=1e-10, solver="newton-cg").fit(points.x, points.labels)
    x, h = marked(opening, "here the middle wins")
    assert h > 0.5 and together.predict_proba([[x]])[0, 1] == approx(h, abs=0.005)
    found = np.sum(fit_of(scene).predict(middle) == 1)
    assert len(middle) / 2 < found == np.sum(together.predict(middle) == 1) < len(middle)
    yield from (f"its {len(middle)} students", f"{found} of the {len(middle)}", "add up to 1", f"of the {len(middle)}")
    yield f"degree {scene.settings.degree}"


@claims("Benign or malignant?")
def test_two_measurements_of_the_tumours(scene):
    points, (x, benign) = scene.points, load_breast_cancer(return_X_y=True)
    assert np.array_equal(points.x, x) and np.array_equal(points.labels, 1 - benign)
    assert "CC BY 4.0" in next(FOLDER.glob("*cancer*")).read_text(encoding="utf-8")
    right = fit_of(scene).score(points)
    assert right == approx(LogisticRegression(C=1e12, tol=1e-10).fit(x[:, :2], benign).score(x[:, :2], benign))
    yield from (f"{len(points)} breast tumours", "CC BY 4.0", f"{right:.0%}")


@claims("Thirty inputs, one score")
def test_training_slides_the_classes_apart(scene):
    run, points = run_of(scene), scene.points
    assert scene.settings.start == "random" and run.start.score(points) < 0.8
    yield from (f"{len(points.inputs)} axes", f"{np.mean((z_at(run.final, points.x) > 0) == points.labels):.0%}")


@claims("New patients")
def test_held_out_tumours_do_worse(scene):
    fit, held, points = fit_of(scene), scene.experiment.held_out, scene.points
    trained, unseen = (1 - fit.mistakes(points)[rows].mean() for rows in (~held, held))
    assert (held & fit.mistakes(points))[marked(scene, "held out, and wrong")]
    assert unseen < trained and scene.settings.lam <= 0.001
    yield from (f"hold out {held.mean():.0%}", f"{trained:.0%} of the training", f"get {unseen:.0%}")


@claims("Which measurements matter?")
def test_a_few_measurements_are_enough(scene):
    twins = (np.abs(np.corrcoef(scene.points.x.T)) > 0.9).sum(axis=0) > 1
    assert scene.settings.penalty == "l1" and twins.sum() >= 10 and run_of(scene).start.theta.all()
    yield from (f"{len(twins)} measurements", f"{np.count_nonzero(fit_of(scene).theta[0, 1:])} are enough")
    yield f"{np.count_nonzero(fit_of(scene).theta)} terms with θ₀"
    yield f"{validated(scene).score:.0%} of unseen"


@claims("Two kinds of mistake")
def test_the_usual_threshold_misses_cancers(scene):
    (_, alarms), (missed, _) = confusion_matrix(*truth_and_guess(scene))
    assert scene.points.classes[1] == "malignant"
    cells = confusion_matrix(*truth_and_guess(scene)).ravel()
    assert [cells[mark.row] for mark in marks(scene) if mark.at is None] == [missed, alarms]
    yield from (f"At {scene.settings.threshold}", f"miss {missed} held-out cancers", f"only {alarms} false alarm")


@claims("A lower threshold")
def test_a_lower_threshold_trades_precision_for_recall(opening):
    scene = opening.revealed()
    old, new, usual = truth_and_guess(before(scene)), truth_and_guess(scene), before(scene).settings.threshold
    assert replace(scene.settings, threshold=usual) == opening.settings == before(scene).settings
    yield f"of {usual}, recall is {recall_score(*old):.0%} and precision is {precision_score(*old):.0%}"
    yield f"is {confusion_matrix(*old)[0, 1]} false alarm"
    yield f"only {confusion_matrix(*new).ravel()[marks(scene)[0].row]} is missed"
    yield f"threshold to {scene.settings.threshold}"
    yield from (f"rises to {recall_score(*new):.0%}", f"precision falls to {precision_score(*new):.0%}")
    yield f"alarms: {confusion_matrix(*new)[0, 1]} in place of {confusion_matrix(*old)[0, 1]}"
