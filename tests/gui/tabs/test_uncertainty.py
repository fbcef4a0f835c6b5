"""The whiskers of the Weights tab, and the Sigmoid tab's calibration."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import expit
from statsmodels.stats.proportion import proportion_confint

from gui.words.uncertainty import interval_text
from tests.gui.user import bluish
from tests.model.cases import classify, sample, table


def figures(user):
    return {row.name: row.figures for row in user.tab.intervals.rows}


def test_challengers_intervals_are_one_click_away(launch, reference):
    user = launch(reference / "courses" / "challenger.csv", "--x", "Temperature", "--y", "Incident").key("Ctrl+2")
    assert figures(user.press("Intervals").settle())["Temperature"] == "−0.232 [−0.444, −0.020]  p = 0.0320"
    assert user.tab.units.text == "Log-likelihood −10.158, AIC 24.315 (a lower AIC is better)"
    assert figures(user.press("Odds ratios")) == {"Temperature": "0.793 [0.641, 0.980]  p = 0.0320"}
    assert user.press("Odds ratios").tab.bars.isVisible()


@pytest.mark.parametrize(("classes", "kind"), [(2, "weights"), (3, "odds"), (0, "weights")])
def test_the_whiskers_end_where_statsmodels_says(opened, classes, kind):
    experiment = table(classes, numeric=2, classes=classes)
    user = opened(experiment, "weights", intervals=kind, classifier=1 if classes == 3 else None)
    points, plot = experiment.points, user.tab.intervals
    x = points.x
    X = np.c_[np.ones(len(x)), x[:, [0, 2]], x[:, [1]] == [1, 2], x[:, [3]] == [1, 2, 3]]
    theirs = (sm.GLM(points.labels == 1, X, family=sm.families.Binomial()) if classes else sm.OLS(points.y, X)).fit()
    ends = theirs.conf_int()[1:]
    blue = bluish(np.moveaxis(user.pixels(plot), -1, 0)) & (user.pixels(plot)[..., 0] < 20)
    for row, places in enumerate(np.log10(np.exp(ends)) if kind == "odds" else ends, kind != "odds"):
        columns = np.flatnonzero(blue[int(plot.frame.down(row + 0.5)) : int(plot.frame.down(row + 1))].any(axis=0))
        assert columns[[0, -1]] == pytest.approx(plot.frame.across(places), abs=6)
    assert [row.clear for row in plot.rows][-len(ends) :] == (theirs.pvalues[1:] < 0.05).tolist()


@pytest.mark.parametrize(
    ("experiment", "view", "reason"),
    [
        (sample("moons", lam=0.1), {}, "need λ = 0"),
        (sample("moons"), {"playhead": 1}, "optimum"),
        (sample("moons", optimizer="gd", iterations=3), {}, "optimum"),
        (sample("moons"), {"hidden": ("optimum",)}, "will appear"),
        (classify([0, 1, 2, 3], [0, 0, 1, 1]), {}, "Separable"),
        (classify([0, 1, 1, 2], [0, 0, 1, 1]), {}, "settles none"),
        (sample("moons", degree=2), {"intervals": "odds"}, "No input has an odds ratio"),
    ],
)
def test_a_sentence_stands_in_place_of_whiskers_that_would_not_be_true(opened, experiment, view, reason):
    plot = opened(experiment, "weights", **{"intervals": "weights"} | view).tab.intervals
    assert not plot.rows and reason in plot.reason


def test_an_end_is_never_rounded_onto_no_effect():
    assert interval_text(1.00012, 1.00227, 1.00442, null=1) == "1.0023 [1.0001, 1.0044]"
    assert interval_text(1.021, 1.06, 1.1001, null=1) == "1.06 [1.02, 1.10]"
    assert interval_text(0.98941, 1.0006, 1.0118, null=1) == "1.001 [0.989, 1.012]"
    assert interval_text(1e-9, 2.0, np.inf, null=1) == "2 [1e−9, ∞]"


def test_calibration_counts_the_points_and_shows_what_overfitting_does(opened):
    user = opened(sample("moons", count=120, degree=10, lam=1e-6, holdout=0.5), "sigmoid").press("Calibration")
    points, held = user.points, user.scene.experiment.held_out
    h = expit(user.snapshot.fit.scores(points.x)[0])
    for (_, _, groups), rows in zip(user.tab.calibration.lines, (~held, held), strict=True):
        about = [rows & (np.round(5 * h) == step) for step in range(6)]
        about = [each for each in about if each.any()]
        assert groups.h == pytest.approx([h[each].mean() for each in about])
        assert groups.shares == pytest.approx([points.labels[each].mean() for each in about])
        expected = proportion_confint(groups.positives, groups.counts, method="wilson")
        assert np.array(groups.intervals) == pytest.approx(np.array(expected), abs=1e-9)
    assert groups.h[-1] > 0.99 and groups.intervals[1][-1] < 0.99
    user.lab.set_view(hidden=("unseen",))
    assert [name for name, _, _ in user.wait().tab.calibration.lines] == ["training"]
