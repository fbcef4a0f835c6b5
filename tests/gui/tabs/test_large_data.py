from dataclasses import replace

import pytest

from gui.work.requests import SWEEP
from model.data.samples import default_draw, draw_points
from model.experiment import Experiment
from model.jobs import last
from model.validation.folds import cross_validate
from model.validation.sweep import is_quick
from tests.gui.user import wait_until
from tests.model.cases import table

START = "Make the map and the verdict"


def loaded(user, name, count):
    user.lab.load(draw_points(replace(default_draw(name, 1), count=count)))
    return user.with_background_work().settle()


@pytest.mark.parametrize("inputs", [1, 2, 3, 50])
def test_ten_thousand_rows_need_no_button(inputs):
    points = table(0, 10_000, inputs).points
    numeric = [index for index, each in enumerate(points.inputs) if not each.nominal]
    assert is_quick(
        Experiment(replace(points, x=points.x[:, numeric], inputs=tuple(points.inputs[i] for i in numeric)))
    )


def test_a_slow_map_waits_for_its_button(user):
    verdict = loaded(user, "sine", 100_000).stage.verdict
    assert SWEEP not in user.snapshot.answers and "only on request" in verdict.reason
    user.press(START).settle()
    assert user.snapshot.score.cost == pytest.approx(last(cross_validate(user.scene.experiment)).cost)
    assert verdict.verdict == "underfit"
    assert user.press("Try the better model").settle() and verdict.verdict == "about_right"
    user.lab.change_points(lambda points: points.moved(0, [0.5]))
    assert user.settle() and verdict.verdict is None and "only on request" in verdict.reason


def test_the_verdict_comes_before_the_end_of_a_slow_map(user):
    verdict = loaded(user, "moons", 100_000).stage.verdict
    user.press(START)
    wait_until(lambda: verdict.verdict is not None)
    assert verdict.verdict == "underfit" and user.snapshot.sweep.progress < 1


def test_stopping_ends_the_work(user):
    verdict = loaded(user, "moons", 100_000).stage.verdict
    worker = user.lab.workers.background
    user.press(START)
    wait_until(lambda: SWEEP in user.snapshot.answers)
    busy = worker.pid
    assert worker.busy and verdict.reason.startswith("Comparing with other models… ")
    user.press("Stop")
    assert not worker.busy and worker.pid != busy
    assert user.settle() and "only on request" in verdict.reason
