"""Two experiments that differ only in what is hidden must give the same pixels, whichever tab is open."""

from dataclasses import replace

import numpy as np
import pytest

from gui.tabs.tab import tabs_for
from model.data.samples import default_draw, draw_points
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.scenes.storage import save
from model.settings import Settings
from tests.gui.user import wait_until

MOONS = draw_points(default_draw("moons"))


def moons(**settings):
    return Scene.of(MOONS, Settings(**settings)).with_view(readouts=("cost", "training", "unseen", "best", "verdict"))


def with_held_out_flipped(scene):
    points, held = scene.points, scene.experiment.held_out
    flipped = replace(points, labels=np.where(held, 1 - points.labels, points.labels), x=points.x - 0.1 * held[:, None])
    return scene.with_experiment(scene.experiment.with_points(flipped))


HELD = moons(degree=3, holdout=0.3).with_view(counts_unseen=True)
PAIRS = {
    "model": (moons(degree=2, lam=0.1).with_view(fan=True), moons(degree=2, lam=300).with_view(fan=True)),
    "outcome": (moons(optimizer="gd", alpha=0.1), moons(optimizer="gd", alpha=300)),
    "unseen": (HELD, with_held_out_flipped(HELD)),
}
SHOW_SETTINGS = {"maths", "step"}  # they print λ or α, which are not secret


@pytest.mark.parametrize("part", PAIRS)
def test_nothing_on_screen_gives_a_hidden_part_away(launch, tmp_path, part):
    save(Document.of([replace(scene, title="Guess") for scene in PAIRS[part]]), tmp_path / "pair.logit")
    user = launch(tmp_path / "pair.logit")

    def screen(tab, hidden):
        user.lab.look(lambda scene: scene.with_tab(tab).with_view(hidden=hidden))
        user.settle()
        return np.concatenate([user.pixels(each).ravel() for each in (user.stage, user.page.status.parent())])

    tabs = sorted(set(tabs_for(user.scene)) - SHOW_SETTINGS)
    shown = screen("cost", ())
    first = {tab: screen(tab, (part,)) for tab in tabs}
    user.lab.go_to(1)
    assert not np.array_equal(shown, screen("cost", ()))
    for tab in tabs:
        assert np.array_equal(first[tab], screen(tab, (part,))), tab


def test_a_hidden_verdict_takes_the_unseen_score_and_the_map_with_it(user):
    user.key("Ctrl+1").settle().command("hide_verdict")
    assert user.tiles == {"cost J": "0.1408", "training": "95%", "unseen": "?"}
    assert user.pixels(user.stage.verdict).min() == 255 and not user.tab.isVisible()
    assert user.command("hide_verdict").tiles["unseen"] == "94%" and user.tab.map.isVisible()


def test_a_hidden_optimum_has_no_line_no_cost_and_no_sentence(launch):
    user = launch("--optimizer", "gd", "--iterations", "3")
    user.lab.set_view(readouts=("best",))
    before = user.settle().pixels(), user.pixels(user.cost)
    assert user.tiles["best"] == "0.1408" and "dashed" in user.status
    assert user.command("hide_optimum").tiles["best"] == "?" and user.status == "Hidden for now: the optimum."
    for plot, picture in zip((user.canvas, user.cost), before, strict=True):
        assert user.pixels(plot).sum() > picture.sum()  # something dark has gone


def test_a_hidden_outcome_shows_the_run_only_as_far_as_it_has_been_played(user):
    user.command("hide_outcome").key("Right", "Right")
    assert user.page.timeline.position.text == "iteration 2 of ?" and user.snapshot.run.iterations == 2
    user.lab.timeline.set_speed(4)
    user.key("Space")
    wait_until(lambda: user.lab.timeline.position is None)
    assert user.wait().status == "Converged in 10 iterations."
