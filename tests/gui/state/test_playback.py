import numpy as np
import pytest

from gui.state.timeline import advanced, duration
from tests.gui.user import wait_until


@pytest.mark.parametrize("length", [1, 9, 10_000, 1_000_000])
def test_any_run_plays_in_a_few_seconds(length):
    position, ticks = 0.0, 0
    while position < length:
        position, ticks = advanced(position, length, 1 / 60), ticks + 1
    assert ticks / 60 == pytest.approx(duration(length), abs=0.03)
    assert 1 <= duration(length) <= 5


def test_the_keys_drive_the_timeline(user):
    run = user.snapshot.run
    assert user.key("Home").snapshot.iteration == 0
    assert user.key("Right", "Right", "Left").snapshot.iteration == 1
    assert user.tiles["cost J"] == f"{run.frames.cost[1, 0]:.4g}"
    assert user.key("End").snapshot.iteration == run.iterations
    assert user.key("]").lab.timeline.speed == 2


def test_a_paused_frame_is_a_true_iterate(user):
    user.key("Space")
    wait_until(lambda: user.snapshot.position > 0.7)
    user.key("Space")
    assert user.lab.timeline.position is None
    assert np.array_equal(user.snapshot.fit.theta, user.snapshot.run.frames.theta[user.snapshot.iteration])


def test_playing_ends_on_the_last_frame(user):
    user.key("]", "]", "Space")
    wait_until(lambda: user.lab.timeline.position is None)
    assert user.wait().snapshot.iteration == user.snapshot.run.iterations


def test_an_edit_shows_the_finished_fit_and_a_new_optimizer_replays(user):
    user.key("Home").type("Degree", "3")
    assert user.snapshot.iteration == user.snapshot.run.iterations
    user.choose("Optimizer", "Gradient descent")
    assert user.lab.timeline.position is not None
    assert user.snapshot.run.options.alpha > 0


def test_clearing_during_playback_stops_it_and_empties_the_plots(user):
    user.key("Space", "Ctrl+Del")
    assert user.lab.timeline.position is None
    assert user.equation == ""
    for plot in (user.canvas, user.cost):
        assert np.ptp(user.pixels(plot), axis=-1).max() < 110  # greys, and no class colour or curve
