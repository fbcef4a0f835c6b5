import numpy as np


def test_pins_overlay_and_race_on_one_timeline(launch):
    user = launch("--optimizer", "gd", "--alpha", 0.01).key("K").type("Learning rate α", "1").key("K")
    user.choose("Optimizer", "Stochastic descent").key("End")
    labels = [chip.accessibleName() for chip in user.page.canvas_panel.legend.items]
    assert labels == ["Gradient descent, α = 0.01", "Gradient descent, α = 1", "now: Stochastic descent, automatic α"]
    for plot in (user.canvas, user.cost):
        assert (user.pixels(plot) == [0x8E, 0x44, 0xAD]).all(axis=-1).sum() > 50
    user.press("By passes").lab.timeline.seek(300)
    assert user.wait().snapshot.position_in(user.snapshot.pin_runs[0]) == 3
    assert len(user.press(labels[0]).scene.pins) == 1


def test_a_fifth_pin_is_refused(user):
    for degree in range(1, 6):
        user.type("Degree", str(degree)).key("K")
    assert len(user.scene.pins) == 4
    assert "At most 4" in user.notice


def test_one_click_compares_underfit_best_and_overfit(launch):
    user = launch("--sample", "moons").settle().command("compare").settle()
    canvases = [canvas for canvas in user.page.canvas_panel.side_by_side.canvases if canvas.isVisible()]
    assert [canvas.snapshot.verdict for canvas in canvases] == ["underfit", "about_right", "overfit"]
    line = [(user.pixels(canvas).max(axis=-1) < 60).sum() for canvas in canvases]
    assert 0 < line[0] < line[2]


def shown(user):
    return [canvas for canvas in user.page.canvas_panel.side_by_side.canvases if canvas.isVisible()]


def test_comparing_keeps_the_users_settings_and_pins(launch):
    user = launch("--sample", "moons", "--degree", 4, "--lambda", 0.2, "--optimizer", "lbfgs", "--start", "zeros")
    before = user.settings
    assert len(shown(user.settle().command("compare").settle())) == 3
    assert [canvas.snapshot.scene.settings.degree for canvas in shown(user)] == [1, 4, 12]
    user.key("K").type("Degree", "9").type("Regularisation λ", "0").choose("Optimizer", "Newton’s method")
    mine = user.key("End").settings
    user.settle().command("compare").settle()
    assert user.settings == mine and user.scene.pins[0] == before
    assert [canvas.snapshot.scene.settings.degree for canvas in shown(user)] == [1, 3, 4, 9]


def test_a_panel_far_from_its_optimum_shows_only_its_own_score(launch):
    user = launch("--optimizer", "gd", "--alpha", 0.001).key("K").type("Learning rate α", "3").command("side_by_side")
    slow, quick = shown(user.settle())
    assert slow.scores == [f"{slow.snapshot.fit.score(user.points):.0%} training"] and slow.snapshot.verdict is None
    assert quick.scores[-1].endswith("cross-validation") and quick.snapshot.verdict == "about_right"


def test_the_fan_closes_as_lambda_rises(launch):
    user = launch("--sample", "moons", "--degree", 7, "--lambda", 0.0001)

    def covered():
        plain = user.settle().pixels()
        fanned = user.key("V").settle().pixels()
        user.key("V")
        return (plain != fanned).any(axis=-1).sum()

    wide = covered()
    user.type("Regularisation λ", "30")
    assert 1000 < covered() < wide / 2


def test_held_out_points_are_hollow_and_stay_put(launch):
    user = launch("--sample", "circles", "--degree", 2).key("M").press("More").type("Held out", "25")
    held = user.scene.experiment.held_out
    assert held.sum() == 30
    pixels, frame = user.pixels(), user.canvas.frame
    centres = pixels[frame.down(user.points.x[:, 1]).astype(int), frame.across(user.points.x[:, 0]).astype(int)]
    white = centres.min(axis=-1) > 225
    assert white[held].mean() > 0.9 > 0.2 > white[~held].mean()
    assert "held out" in user.tiles
    assert np.array_equal(user.click(-1.2, 1.2).scene.experiment.held_out[:-1], held)


def test_fresh_points_show_up_an_overfit_model(launch):
    user = launch("--sample", "moons", "--degree", 12).press("Fresh points")
    assert user.tiles["training"] == "100%"
    assert int(user.tiles["fresh"].rstrip("%")) < 88


def test_runs_side_by_side_are_sliced_over_the_inputs_of_the_current_one(launch):
    user = launch("--sample", "cancer").key("X").key("K").command("side_by_side")
    before = shown(user.wait())[0].projection.axes
    user.lab.set(inputs_off=before)
    pinned, current = shown(user.wait())
    assert pinned.projection.axes == current.projection.axes
    assert not set(before) & set(pinned.projection.axes)
    assert pinned.axes().bounds == current.axes().bounds
