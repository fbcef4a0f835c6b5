"""Jobs that would not fit in memory together take turns."""

from dataclasses import replace

import pytest

from gui.work import turns
from gui.work.requests import FULL_SWEEP, RUN
from model.data.samples import default_draw, draw_points
from model.scenes import storage
from model.settings import Settings
from model.training.train import train


def under_way(user):
    return [topic for worker in user.lab.workers.all for topic, demand in worker.demands.items() if demand.started]


@pytest.fixture
def crowded(user, monkeypatch):
    """With room for one job only. `user.at_once` lists how many jobs were under way after each request."""
    monkeypatch.setattr(turns, "SMALL_JOB", 0)
    monkeypatch.setattr(turns, "ALL_JOBS", 0)
    user.lab.load(draw_points(replace(default_draw("moons", 1), count=6000)))
    user.settle().at_once = []
    for worker in user.lab.workers.all:
        worker.jobs_changed.connect(lambda: user.at_once.append(len(under_way(user))))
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
    assert under_way(crowded) == [RUN]
    assert_all_answered_in_turn(crowded)


def test_removing_the_pin_that_is_being_fitted_does_not_hold_up_the_rest(crowded):
    crowded.lab.change_scene(lambda scene: scene.without_pin(0))
    assert_all_answered_in_turn(crowded)


def test_an_idle_worker_makes_room_for_a_large_job_and_returns_when_it_is_needed(crowded):
    background = crowded.settle().lab.workers.background
    crowded.lab.set(optimizer="gd", iterations=5)
    assert crowded.lab.workers.live.busy and not background.pid
    crowded.lab.show_tab("fit")
    assert crowded.settle().snapshot.sweep.progress == 1


def test_a_save_does_not_wait_for_a_run_which_begins_again_after_it(crowded, tmp_path):
    crowded.lab.set(degree=6)
    crowded.window.saver.save_to(tmp_path / "large.logit")
    assert under_way(crowded) == [storage.save]
    assert_all_answered_in_turn(crowded)
    assert storage.load(tmp_path / "large.logit").scene.settings.degree == 6


def test_large_jobs_make_room_for_the_last_draft_and_go_on_if_the_user_stays(crowded):
    assert crowded.window.autosave.flush() is None
    assert not under_way(crowded) and not crowded.lab.workers.live.pid
    assert_all_answered_in_turn(crowded)


def test_the_old_fit_ends_before_large_points_are_copied(crowded, monkeypatch):
    def erase(points):
        assert not crowded.lab.workers.live.pid
        return points.without(points.x[:, 0] == points.x[0, 0])

    monkeypatch.setattr("gui.state.lab._DEAR_TO_COPY", 0)
    before = len(crowded.points)
    crowded.lab.change_points(erase)
    assert crowded.settle().snapshot.run.rows == before - 1


def test_the_full_map_is_not_broken_off_by_an_edit(crowded):
    crowded.settle().lab.full_map.start(crowded.scene)
    crowded.lab.set(lam=3.0)
    assert {RUN, FULL_SWEEP} <= set(under_way(crowded))


def test_a_long_run_on_a_full_disk_says_so_and_the_next_run_works(user, monkeypatch):
    def full():
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("model.numerics.columns.TemporaryFile", full)
    user.lab.set(degree=12, optimizer="sgd", iterations=300_000)
    assert "No space left on device. Use fewer iterations." in user.wait().status
    user.lab.set(iterations=10)
    assert user.wait().snapshot.run.iterations == 10


@pytest.mark.parametrize(("megabytes", "map_goes_on"), [(480, True), (680, False)])
def test_a_full_map_under_way_gives_way_to_a_fit_only_if_both_would_pass_a_gigabyte(megabytes, map_goes_on):
    demands = {
        "map": turns.Demand(turns.Rank.FULL_MAP, megabytes, True),
        "fit": turns.Demand(turns.Rank.RUN, megabytes),
    }
    assert list(turns.admitted(demands)) == ["fit", "map"][: 1 + map_goes_on]
