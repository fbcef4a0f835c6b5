"""What the lessons say, against what their scenes compute.

Each scene has a test, marked with its title. The test asserts the claims of its words and its labels, and yields
every phrase that holds a figure, built from computed values. A figure that no phrase covers fails the test.
"""

import re
from functools import cache

import numpy as np
from scipy.special import expit

from model.challenges.goal import Attempt
from model.challenges.judge import judge
from model.challenges.measures import Submission
from model.experiment import Experiment
from model.jobs import last
from model.scenes import storage
from model.settings import Settings
from model.training import train as training
from model.validation.folds import cross_validate
from model.validation.sweep import sweep
from model.validation.verdict import Verdict
from resources import lessons

DOCUMENTS = {name: storage.load(path) for name, path in lessons().items()}
SCENES = [scene for document in DOCUMENTS.values() for scene in document.scenes]
IN_ORDER = [Verdict.UNDERFIT, Verdict.ABOUT_RIGHT, Verdict.OVERFIT]
# Digits that name a class or a penalty, or that define the boundary.
NOT_FIGURES = re.compile(r"class [01]|L[12]|z = 0")

train = cache(training.train)


def titled(title):
    (scene,) = (scene for scene in SCENES if scene.title == title)
    return scene


def before(scene):
    return SCENES[[each.title for each in SCENES].index(scene.title) - 1]


def marks(scene):
    """All that are shown at any of its steps, in the order in which they come."""
    stages = map(scene.at_step, range(len(scene.steps) + 1))
    return list(dict.fromkeys(mark for stage in stages for mark in stage.view.marks))


def marked(scene, text):
    """The row or the spot that a label points to."""
    (mark,) = (mark for mark in marks(scene) if mark.text == text)
    return mark.row if mark.at is None else np.array(mark.at)


def z_marked(fit, scene, text):
    return z_at(fit, [marked(scene, text)[: len(scene.points.inputs)]])[0]


def claims(title):
    def make_test(check):
        def test():
            scene = titled(title)
            texts = scene.title, scene.caption, scene.prompt, scene.answer, *(step.says for step in scene.steps)
            words = " ".join([*texts, *(mark.text for mark in marks(scene)), *(scene.goal.words if scene.goal else ())])
            for phrase in check(scene) or ():
                words, found = re.subn(rf"(?<![0-9.−]){re.escape(phrase)}(?!\.?[0-9])", "…", words)
                assert found, f"the scene computes “{phrase}”, but does not say so"
            assert not re.findall("[0-9]+", NOT_FIGURES.sub("", words)), f"unchecked figures in: {words}"

        test.title = title
        return test

    return make_test


def run_of(scene, **changes):
    return train(scene.experiment.with_settings(**changes))


def fit_of(scene, **changes):
    """The model in the revealed picture."""
    return run_of(scene, **changes).final.only(scene.view.classifier)


def judged(scene, **attempt):
    return judge(Submission(scene.goal, scene.experiment, Attempt(**attempt)))


def same_points(*scenes):
    return all(np.array_equal(scene.points.x, scenes[0].points.x) for scene in scenes)


def costs(run):
    return run.frames.cost.mean(axis=1)


def gaps(run):
    """How far each iteration's cost is above the lowest."""
    return costs(run) - run.optimum.costs.mean()


def rises(run):
    """The iterations that raised the cost."""
    return np.flatnonzero(np.diff(costs(run)) > 1e-9) + 1


def thetas(run):
    return run.frames.theta[:, 0]


def z_at(fit, x):
    return fit.scores(np.array(x, dtype=float))[0]


def losses(fit, points):
    h = expit(z_at(fit, points.x))
    return -np.log(np.where(points.labels, h, 1 - h))


def design(run, points):
    return run.start.features.design(points.x)


def gradient(X, y, theta):
    return X.T @ (expit(X @ theta) - y) / len(y)


def validated(scene, **changes):
    return last(cross_validate(scene.experiment.with_settings(**changes)))


@cache
def _map_of(points):
    return last(sweep(Experiment(points, Settings())))


def verdict(scene, **changes):
    return _map_of(scene.points).verdict(validated(scene, **changes))
