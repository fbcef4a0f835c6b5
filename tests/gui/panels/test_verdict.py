import numpy as np

from model.data.points import Points
from tests.model.cases import sample


def test_it_names_a_better_model_and_one_click_tries_it(user):
    user.lab.load(sample("circles").points)
    line = user.settle().stage.verdict
    assert line.verdict == "underfit" and f"gets {user.tiles['unseen']} in cross-validation" in line.reason
    promised = line.reason
    user.press("Try the better model").settle()
    assert (user.settings.degree, line.verdict) == (2, "about_right")
    assert "Degree 2 " in promised and promised.endswith(f" gets {user.tiles['unseen']}.")
    assert user.key("Ctrl+Z").settle().settings.degree == 1


def test_it_speaks_of_a_rare_class(user):
    x = np.random.default_rng(3).normal(size=(300, 2))
    far = np.argsort(np.argsort(-np.hypot(*x.T))) < 12
    user.lab.load(Points.create("classify", x, far, ("well", "ill")))
    line = user.settle().stage.verdict
    assert line.verdict == "underfit" and "finds 0 of the 12 points of “ill”. Degree 2" in line.reason


def test_it_names_any_class_that_it_never_finds(user):
    random = np.random.default_rng(0)
    x = np.concatenate([random.normal(-1, 1, 90), random.normal(1, 1, 90), random.normal(0, 1.5, 30)])
    user.lab.load(Points.create("classify", x[:, None], np.repeat([0, 1, 2], [90, 90, 30]), ("low", "high", "mixed")))
    assert user.settle().snapshot.sweep.guess.rare is None
    assert "finds 0 of the 30 points of “mixed”" in user.stage.verdict.reason


def test_a_lead_that_may_be_luck_is_not_called_a_guess(launch, reference):
    line = launch(reference / "courses" / "challenger.csv").settle().stage.verdict
    assert line.accessibleName() == (
        "No clear pattern No degree or λ beats a guess by more than luck could. "
        "It gets 87% in cross-validation. A guess gets 70%."
    )


def test_it_says_how_many_points_it_needs(user):
    user.lab.load(Points.create("classify", np.random.default_rng(0).normal(size=(13, 2)), np.arange(13) < 3))
    assert user.settle().stage.verdict.reason.endswith("Each class needs 5 to train on, and “1” has 3.")


def test_it_mentions_copies(user):
    points = sample("moons", count=40).points
    user.lab.load(Points.create("classify", points.x.repeat(3, axis=0), points.labels.repeat(3)))
    assert "80 rows equal an earlier row" in user.settle().stage.verdict.reason


def test_each_estimate_has_a_name_of_its_own(user):
    user.lab.load(sample("moons").points)
    user.lab.set(holdout=0.3, degree=3)
    user.lab.set_view(fresh=1)
    stage = user.settle().stage
    captions = [tile.caption for tile in stage.readouts.tiles]
    assert len(set(captions)) == 4 and "unseen" not in " ".join([*captions, stage.verdict.reason])
    assert f"{user.tiles['unseen']} in cross-validation" in stage.verdict.reason


def test_a_change_of_scaling_says_that_lambda_acts_differently(user):
    user.lab.set(scaling="none")
    assert not user.lab.notices.open
    user.lab.set(lam=1.0)
    user.lab.set(scaling="standard")
    assert "the same λ now gives another fit" in user.settle().page.notice.text.text()


def test_its_figures_follow_the_threshold_and_the_star_is_never_at_fault(user):
    random = np.random.default_rng(1)
    x = random.normal(size=(240, 2))
    user.lab.load(Points.create("classify", x, 2 * x[:, 0] + random.logistic(size=240) > 4, ("no", "yes")))
    degree, lam = user.settle().snapshot.sweep.best
    user.lab.set(degree=degree, lam=lam)
    line = user.settle().stage.verdict
    assert line.verdict == "about_right" and line.reason.endswith("in the Sigmoid tab, would find more.")
    assert user.snapshot.score.found_here[1] == 0 and line.title == "About right, but misses a class"
    user.lab.set(threshold=0.05)
    found = user.settle().snapshot.score.found_here[1]
    assert 2 * found > user.points.counts[1] and f"finds {found} of" in line.reason and "Moving" not in line.reason
    assert line.reason.endswith("The threshold is 0.05.") and line.title == "About right"
    user.lab.load(sample("iris").points)
    assert user.settings.threshold == 0.5
