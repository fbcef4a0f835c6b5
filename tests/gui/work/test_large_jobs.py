"""Jobs that would not fit in memory together take turns."""

from dataclasses import replace

import pytest

from gui.state import results
from gui.work.requests import RUN
from model.data.samples import default_draw, draw_points
from model.settings import Settings
from model.training.train import train


@pytest.fixture
def crowded(user, monkeypatch):
    """With room for one job only. `user.at_once` lists how many runs were under way after each request."""
    monkeypatch.setattr(results, "_SMALL_JOB", 0)
    monkeypatch.setattr(results, "_ALL_JOBS", 0)
    user.lab.load(draw_points(replace(default_draw("moons", 1), count=6000)))
    live, ask, user.at_once = user.settle().lab.workers.live, user.lab.workers.live.ask, []
    live.ask = lambda *order: (ask(*order), user.at_once.append(len(live._unanswered)))[0]
    user.lab.change_scene(lambda scene: replace(scene, pins=tuple(Settings(degree, 1.0) for degree in (2, 3, 4, 5))))
    return user


def assert_all_answered_in_turn(user):
    user.settle()
    topics = [RUN, *map(RUN.of_pin, range(len(user.scene.pins)))]
    for topic, experiment in zip(topics, (user.scene.experiment, *user.scene.pinned), strict=True):
        answer = user.snapshot.answer(topic)
        assert not answer.stale and answer.value.final.theta == pytest.approx(train(experiment).final.theta)
    assert max(user.at_once) == 1


def test_pins_are_fitted_one_after_another(crowded):
    assert_all_answered_in_turn(crowded)


def test_an_edit_goes_before_the_pins(crowded):
    crowded.lab.set(degree=6)
    assert list(crowded.lab.workers.live._unanswered) == [RUN]
    assert_all_answered_in_turn(crowded)


def test_removing_the_pin_that_is_being_fitted_does_not_hold_up_the_rest(crowded):
    crowded.lab.change_scene(lambda scene: scene.without_pin(0))
    assert_all_answered_in_turn(crowded)


def test_an_idle_worker_makes_room_for_a_large_job_and_returns_after_it(crowded):
    background = crowded.settle().lab.workers.background
    crowded.lab.set(optimizer="gd", iterations=5)
    assert crowded.lab.workers.live.busy and not background.pid
    assert crowded.settle().lab.workers.background.pid
