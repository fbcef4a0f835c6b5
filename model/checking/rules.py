"""The ways of making a step that the check knows, right and wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Literal

import numpy as np

from model.training.setup import PreparedExperiment


class Mistake(StrEnum):
    SUM_NOT_MEAN = auto()
    OTHER_ALPHA = auto()  # which may be a mere difference of settings
    WRONG_SIGN = auto()
    PENALISED_INTERCEPT = auto()
    MISSING_PENALTY = auto()
    MISSING_SIGMOID = auto()
    SEQUENTIAL_UPDATE = auto()


class Finding(StrEnum):
    """Further explanations. They are apart from `Mistake`, whose values the command line promises as `cause`."""

    SUBGRADIENT = auto()  # which is no mistake
    FIXED_INTERCEPT = auto()
    UNDIVIDED_PENALTY = auto()
    FLIPPED_SIGMOID = auto()
    BROADCAST_ERROR = auto()
    REPEATED_ROW = auto()
    RISING_COST = auto()


@dataclass(frozen=True)
class Rule:
    """How a step is made. The defaults are right, and each field after `slip` is one way to be wrong."""

    method: Literal["gd", "ascent", "sgd", "newton"] = "gd"
    shuffle: bool = False
    subgradient: bool = False  # sign(θ) as the slope of a corner, in place of a proximal step
    slip: Mistake | Finding | None = None
    data: float = 1.0  # a factor on the data's part of the gradient
    penalty: float = 1.0  # and on the penalty's
    summed_data: bool = False
    summed_penalty: bool = False
    undivided_penalty: bool = False  # λ in place of λ/m
    penalises_intercept: bool = False
    moves_intercept: bool = True
    sigmoid: bool = True
    flips_sigmoid: bool = False  # σ(−z)
    broadcasts: bool = False  # each h meets every y, which comes to h − mean(y)
    sequential: bool = False  # each weight's gradient sees the new values of the weights before it


def right_rules(prepared: PreparedExperiment) -> list[Rule]:
    """The right rules, with the app's own first. If that is gradient descent, a sum is a slip and not ascent."""
    settings = prepared.settings
    own = {"sgd": Rule("sgd", settings.shuffle), "ascent": Rule("ascent")}.get(settings.optimizer, Rule())
    rules = [own, Rule(), Rule("sgd")]
    if settings.alpha and settings.optimizer not in ("gd", "sgd"):  # at an α of its own, it is gradient descent
        rules.append(Rule("ascent"))
    if prepared.objective.corner.any():
        rules += [replace(rule, subgradient=True) for rule in rules]
    elif not prepared.objective.loss.couples:  # the H of softmax has no inverse, so its Newton step is not unique
        rules.append(Rule("newton"))
    return [*dict.fromkeys(rules)]


def slips(right: Rule, prepared: PreparedExperiment) -> Iterator[Rule]:
    """The right rule with each slip that can change its steps on these points."""
    objective = prepared.objective
    descends = right.method != "newton"
    yield replace(right, slip=Mistake.WRONG_SIGN, data=-1, penalty=-1)
    if right.method in ("gd", "sgd"):
        yield replace(right, slip=Mistake.SUM_NOT_MEAN, summed_data=True, summed_penalty=True)
        yield replace(right, slip=Mistake.SUM_NOT_MEAN, summed_data=True)
    if objective.strength.any():
        yield replace(right, slip=Mistake.WRONG_SIGN, data=-1)  # y − h for h − y
        yield replace(right, slip=Mistake.PENALISED_INTERCEPT, penalises_intercept=True)
        yield replace(right, slip=Mistake.MISSING_PENALTY, penalty=0)
        yield replace(right, slip=Finding.UNDIVIDED_PENALTY, undivided_penalty=True)
    if objective.loss.saturates and not objective.loss.couples:
        yield replace(right, slip=Finding.FLIPPED_SIGMOID, flips_sigmoid=True)
        if descends:
            yield replace(right, slip=Mistake.MISSING_SIGMOID, sigmoid=False)
    if descends:
        yield replace(right, slip=Finding.FIXED_INTERCEPT, moves_intercept=False)
        # In regression on orthogonal terms, no weight's gradient depends on another weight.
        coupled = objective.loss.saturates or not np.allclose(np.triu(objective.X.T @ objective.X, 1), 0)
        if coupled or right.method == "sgd":
            yield replace(right, slip=Mistake.SEQUENTIAL_UPDATE, sequential=True)
    if right.method in ("gd", "ascent"):
        yield replace(right, slip=Finding.BROADCAST_ERROR, broadcasts=True)
