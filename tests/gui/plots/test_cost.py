import numpy as np
import pytest

from gui.plots.cost_axes import CostRange, thinned
from tests.gui.slides import painted_texts


@pytest.mark.parametrize("costs", [[1, 1e-3, 0], [1, 1e150, np.inf], [0, 0]])
def test_awkward_costs_fit_a_log_axis(costs):
    costs = np.array(costs, float)
    span = CostRange.of([costs], None, 0.7, log=True)
    placed = span.place(costs[np.isfinite(costs)])
    assert 0 < span.high - span.low < 200
    assert span.low <= placed.min() <= placed.max() <= span.high


def test_a_first_cost_that_dwarfs_the_rest_leaves_them_readable():
    assert CostRange.of([np.array([1e6, 2, 0.6, 0.4, 0.3, 0.3])], 0.3, 0.69, log=False).high < 5


def test_thinning_keeps_every_spike():
    costs = np.random.default_rng(0).uniform(1, 2, 100_000)
    costs[[777, 54_321]] = 9, 0.1
    x, y = thinned(costs, 300, log_x=False)
    assert len(x) < 700
    assert (y.max(), y.min(), y[-1], x[-1]) == (9, 0.1, costs[-1], 99_999)


def test_clicking_the_curve_scrubs(user):
    user.click(3, 0.5, plot=user.cost)
    assert user.snapshot.iteration == 3
    assert user.tiles["cost J"] == f"{user.snapshot.run.frames.cost[3, 0]:.4g}"


@pytest.mark.parametrize("keys", [(), ("L",), ("L", "Shift+L")])
def test_the_curve_is_drawn_where_the_costs_are(user, keys):
    plot, costs = user.key(*keys).cost, user.snapshot.run.frames.cost[:, 0]
    x, y = np.log10(2) if "Shift+L" in keys else 2, np.log10(costs[2]) if keys else costs[2]
    assert user.colour_at(x, y, plot).tolist() == [0, 0x72, 0xB2]


def test_a_diverged_run_keeps_its_frames_and_names_alpha(launch, tmp_path):
    (path := tmp_path / "line.txt").write_text("1 1\n2 2\n3 3\n")
    user = launch(path, "--optimizer", "gd", "--alpha", 0.4, "--scaling", "none").key("L")
    assert "Diverged: α = 0.4" in user.status
    assert (user.pixels(user.cost) == [0, 0x72, 0xB2]).all(axis=-1).sum() > 100
    assert "Diverged" not in user.press("Use automatic α").status


def test_beside_a_pin_the_best_cost_names_its_run(launch):
    user = launch("--sample", "iris").key("K")
    user.lab.set(multiclass="softmax")
    notes = [text for _, text, *_ in painted_texts(user.settle().cost) if "best" in text]
    assert len(notes) == 1 and notes[0].startswith("- - best for ●: ")
