"""The terms that the list of weights has a row for, and the numbers beside them."""

from typing import Literal, NamedTuple

import numpy as np

from model.arrays import Flags, Floats
from model.data.points import Points
from model.experiment import Experiment
from model.features import FeatureMap
from model.fit import Fit
from model.jobs import Job
from model.settings import ModelSettings, Term
from model.terms import MAX_TERMS, Inputs, all_terms, indicated, term_count, term_of
from model.training.setup import fit_features, training_points
from model.training.train import training
from model.uncertainty import Likelihood, likelihood, weight_estimates


def is_plain(points: Points) -> bool:
    """Whether there are only one or two numeric inputs, so that symbols tell the terms apart."""
    return len(points.inputs) <= 2 and not any(each.nominal for each in points.inputs)


def listed_terms(inputs: Inputs, settings: ModelSettings) -> list[Term]:
    """Lists 1, then each input's own terms whether it is on or off, then the products of those that are on."""
    terms = [term_of(0, len(inputs), 0)]
    for index, each in enumerate(inputs):
        terms += [term_of(index, len(inputs), value) for value in range(1, len(each.levels) if each.nominal else 2)]
    if term_count(settings.degree, inputs, settings.inputs_off) <= MAX_TERMS:
        terms += all_terms(settings.degree, inputs, settings.inputs_off)
    return list(dict.fromkeys(terms))


def place_in_theta(term: Term, inputs: Inputs) -> tuple[tuple[int, ...], int, list[int]]:
    """Sorts terms as `all_terms` does, those of inputs that are off included."""
    return indicated(term, inputs) or (), sum(term), [-power for power in term]


def own_input(term: Term, inputs: Inputs) -> int | None:
    """The input that a term is, or indicates a level of. None for 1, and for a power or a product."""
    index = next((index for index, value in enumerate(term) if value), None)
    return index if index is not None and (inputs[index].nominal or sum(term) == 1) else None


def odds_ratios(fit: Fit) -> Floats:
    """e^θ: what one more unit of an input multiplies the odds by. NaN for a term that cannot change alone."""
    with np.errstate(over="ignore"):
        return np.where(changes_alone(fit.features), np.exp(fit.weights), np.nan)


def changes_alone(features: FeatureMap) -> Flags:
    """Which terms can change alone: an indicator, and an input that is in no other term."""
    table = features.table
    holds = table.entries > 0
    lone = table.nominal | (table.entries.sum(axis=1) == 1)
    alone: Flags = (holds.sum(axis=0) == 1) & (lone @ holds)
    return alone


def standardised(experiment: Experiment) -> Job[FeatureMap]:
    """The map in which a weight is per deviation of its term, for a run that is not scaled."""
    points = training_points(experiment)
    yield fit_features(points.x, points.inputs, experiment.with_settings(scaling="standard").settings)[0]


class Summary(NamedTuple):
    """What a statistics package prints about the weights: a row for each classifier."""

    fit: Fit
    errors: Floats
    intervals: Floats
    p_values: Floats
    likelihood: Likelihood | None


def summary(experiment: Experiment) -> Job[Summary | Literal[False]]:
    """It is the same for every run that reaches the optimum, so that a run need not be sent to a worker. False says
    that no weight has a standard error."""
    run = yield from training(experiment)
    found = weight_estimates(experiment, run)
    if found is None:
        yield False
    else:
        yield Summary(run.final, found.errors, found.intervals, found.p_values, likelihood(experiment, run))
