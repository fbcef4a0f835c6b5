from dataclasses import replace

import pytest

from gui.work.requests import FULL_SWEEP, SCORE, SWEEP
from model.data.samples import default_draw, draw_points
from model.jobs import last
from model.validation.folds import cross_validate
from tests.gui.user import wait_until


def loaded(user, name, count):
    user.lab.load(draw_points(replace(default_draw(name, 1), count=count)))
    user.lab.show_tab("fit")
    return user.settle()


def note(user):
    return user.stage.tab("fit").note.text


def test_estimates_say_so_and_all_the_points_are_used_on_request(user):
    loaded(user, "sine", 50_000)
    label = f"{user.snapshot.subsample(SWEEP).size:,} of 50,000 points"
    assert user.stage.verdict.verdict == "underfit" and FULL_SWEEP not in user.snapshot.answers
    assert label in note(user) and label in user.stage.verdict.reason and user.tiles["unseen"].startswith("≈")
    user.press("Use all").settle()
    assert user.snapshot.sweep.guess.rows == 50_000 and user.snapshot.subsample(SCORE, SWEEP) is None
    assert user.snapshot.score.cost == pytest.approx(last(cross_validate(user.scene.experiment)).cost)
    assert user.stage.verdict.verdict == "underfit" and not note(user) and "50,000" not in user.stage.verdict.reason
    assert user.type("Degree", "5").settle().snapshot.sweep.guess.rows == 50_000
    user.lab.change_points(lambda points: points.moved(0, [0.5]))
    assert label in note(user.settle()) and FULL_SWEEP not in user.snapshot.answers
    user.lab.set_view(readouts=("unseen",))
    assert label in user.settle().stage.readouts.tiles[0].caption


def test_stopping_ends_the_work_and_keeps_the_estimate(user):
    estimate = loaded(user, "moons", 100_000).snapshot.sweep
    worker = user.lab.workers.background
    user.press("Use all")
    wait_until(lambda: FULL_SWEEP in user.snapshot.answers)
    busy = worker.pid
    assert worker.busy and user.stage.tab("fit").progress.isVisible()
    user.press("Stop")
    assert not worker.busy and worker.pid != busy
    assert user.snapshot.sweep is estimate and not user.stage.tab("fit").progress.isVisible()


def test_large_data_gets_no_map_that_is_not_shown(user):
    user.lab.set_view(readouts=("training",))
    user.lab.load(draw_points(replace(default_draw("sine", 1), count=50_000)))
    user.lab.set_view(readouts=("training",))
    assert SWEEP not in user.settle().snapshot.answers
