from dataclasses import fields

import pytest

from model.experiment import Experiment
from model.settings import ModelSettings, Settings, TrainingSettings
from tests.model.cases import sample


def names(settings):
    return [field.name for field in fields(settings)]


def test_every_setting_is_in_exactly_one_half():
    assert names(Settings) == names(ModelSettings) + names(TrainingSettings)


def test_default_training_keeps_the_model_and_the_points():
    model = {"degree": 3, "lam": 2, "scaling": "none", "terms_off": ((1, 1),), "holdout": 0.2, "threshold": 0.3}
    experiment = sample("moons", **model).with_settings(optimizer="adam", alpha=2, start="zeros", seed=5)
    assert experiment.with_default_training() == Experiment(experiment.points, Settings(**model))


@pytest.mark.parametrize("setting", ["optimizer", "penalty"])
def test_a_name_that_is_in_no_table_is_refused(setting):
    with pytest.raises(ValueError, match=setting):
        sample("moons", **{setting: "guess"})


@pytest.mark.parametrize(("optimizer", "kept"), [("normal", "newton"), ("adam", "adam")])
def test_an_optimizer_stays_only_if_it_suits_the_new_task(optimizer, kept):
    assert sample("line", optimizer=optimizer).loaded_with(sample("moons").points).settings.optimizer == kept
