import numpy as np
import pytest

from tests.model.cases import classify, sample


def assert_stratified(experiment, slack):
    points = experiment.points
    held = np.bincount(points.labels[experiment.held_out], minlength=len(points.classes))
    assert held == pytest.approx(experiment.settings.holdout * points.counts, abs=slack)


@pytest.mark.parametrize("share", [0.1, 0.25, 0.5, 0.9])
def test_the_held_out_share_is_stratified(share):
    assert_stratified(sample("testset", holdout=share), slack=0.5)


def test_editing_a_point_changes_no_other_points_side():
    experiment = sample("moons", holdout=0.3)
    points, held = experiment.points, experiment.held_out.tolist()
    assert experiment.with_points(points.moved(3, (9, 9))).held_out.tolist() == held
    assert experiment.with_points(points.added([(0, 0)] * 7, 1)).held_out.tolist()[:-7] == held
    assert experiment.with_points(points.without(np.arange(200) == 0)).held_out.tolist() == held[1:]


def test_points_placed_by_hand_stay_stratified():
    experiment = classify([], [], holdout=0.3)
    for number in range(200):
        experiment = experiment.with_points(experiment.points.added([(number, 0)], number % 2))
        assert_stratified(experiment, slack=2)


def test_a_larger_share_keeps_the_smaller_and_a_new_seed_deals_again():
    experiment = sample("moons", holdout=0.2)
    assert experiment.with_settings(holdout=0.4).held_out[experiment.held_out].all()
    assert not np.array_equal(experiment.with_settings(seed=1).held_out, experiment.held_out)
