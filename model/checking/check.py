"""Says whether a user's run is right, and if it is not, which of the usual mistakes explains all of it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from model.arrays import Floats
from model.checking.result import Check, Finding, Mistake, significant_digits
from model.checking.steps import Comparison, Difference, Rule
from model.checking.user_run import weights_of
from model.experiment import Experiment
from model.jobs import Job, Subtask, last
from model.problem import Problem
from model.settings import RANGES, Settings, UserRun
from model.theta_parser import start_at
from model.training.setup import PreparedExperiment, iteration_limit

CHECKED = ("gd", "ascent", "sgd")  # the optimizers whose next θ follows from the last one alone
_DIVERGED = 1e6  # times the cost at the start. A run that only bounces stays below it
_HUGE = 1e30  # from here a step may overflow, at least in single precision


_RIGHT = Rule()
_RULES: dict[Rule, Mistake | Finding] = {
    Rule(summed_data=True, summed_penalty=True): Mistake.SUM_NOT_MEAN,
    Rule(summed_data=True): Mistake.SUM_NOT_MEAN,
    _RIGHT.opposite: Mistake.WRONG_SIGN,
    Rule(data=-1): Mistake.WRONG_SIGN,  # y − h for h − y
    Rule(penalises_intercept=True): Mistake.PENALISED_INTERCEPT,
    Rule(penalty=0): Mistake.MISSING_PENALTY,
    Rule(sigmoid=False): Mistake.MISSING_SIGMOID,
    Rule(sequential=True): Mistake.SEQUENTIAL_UPDATE,
    Rule(subgradient=True): Finding.SUBGRADIENT,
    Rule(moves_intercept=False): Finding.FIXED_INTERCEPT,
    Rule(undivided_penalty=True): Finding.UNDIVIDED_PENALTY,
}


def check_run(user_run: UserRun, experiment: Experiment) -> Job[Check]:
    settings, found = experiment.settings, list[tuple[dict[str, Any], Check]]()
    for intercept_last, (changes, scaled_rows) in product((False, True), _readings(settings)):
        try:
            prepared = PreparedExperiment.of(experiment.with_settings(**changes))
        except Problem:
            if not found:
                raise
            continue  # such as raw terms that overflow
        rows = np.roll(weights_of(user_run, prepared), int(intercept_last), axis=-1)
        comparison, ends_in_nan = Comparison(rows, prepared, scaled_rows), user_run.ending == "not_finite"
        check = _with_cost((yield from _diagnosis(comparison, ends_in_nan)), comparison, ends_in_nan)
        if len(rows) > 2 and (rows[1:] == rows[-1]).all() and not (check.agrees and check.conclusive):
            yield replace(check, explanation=Finding.REPEATED_ROW, their_alpha=None)
            return
        check = _with_sum(check, prepared, may_ascend=settings.optimizer not in CHECKED)
        wanted = changes | _to_repeat(check, comparison, experiment)
        if not intercept_last or check.fully_explained:
            check = replace(check, changes=_really_changed(wanted, settings), intercept_last=intercept_last)
            found.append((changes, check))
        if check.fully_explained:
            break
    changes, best = max(found, key=lambda pair: pair[1].explained)
    # An optimizer that cannot be checked says nothing of the user's run, so another one contradicts nothing.
    if "scaling" in changes or best.scaled_rows or best.intercept_last or (changes and settings.optimizer in CHECKED):
        changes = _really_changed(changes | {"optimizer": best.optimizer}, settings)
        best = replace(found[0][1], changes=changes, otherwise=best)
    yield best


def check_pin(pinned: Experiment) -> Job[Check]:
    """Of an experiment that holds the user's run."""
    if (user_run := pinned.settings.user_run) is not None:
        yield from check_run(user_run, pinned.with_settings(user_run=None))


def _really_changed(changes: dict[str, Any], settings: Settings) -> dict[str, Any]:
    return {name: value for name, value in changes.items() if getattr(settings, name) != value}


def with_layout(user_run: UserRun, experiment: Experiment) -> UserRun:
    return _check_of_start(user_run, experiment).laid_out(user_run)


def _check_of_start(user_run: UserRun, experiment: Experiment) -> Check:
    return last(check_run(UserRun("", user_run.rows[:6]), experiment.with_settings(alpha=None))).result


def resembles_descent(user_run: UserRun, experiment: Experiment) -> bool:
    """Whether the first steps are those of some descent, right or wrong, at any α."""
    check = _check_of_start(user_run, experiment)
    return check.explained > 2 and check.conclusive


def _readings(settings: Settings) -> Iterator[tuple[dict[str, Any], bool]]:
    """The settings with which the run may have been made, as changes, and whether its rows are scaled. The likeliest
    come first."""
    methods: list[dict[str, Any]] = [{}] if settings.optimizer in CHECKED else []
    if settings.optimizer not in ("gd", "ascent"):
        methods.append({"optimizer": "gd"})
    if settings.optimizer != "sgd" or settings.shuffle:
        methods.append({"optimizer": "sgd", "shuffle": False})
    other_scaling = {"scaling": "none" if settings.scaling == "standard" else "standard"}
    for method, scaling in product(methods, ({}, other_scaling)):
        yield method | scaling, False
    for method in methods:
        yield method | ({} if settings.scaling == "standard" else other_scaling), True


def _diagnosis(comparison: Comparison, ends_in_nan: bool) -> Subtask[Check]:
    prepared = comparison.prepared
    alpha, automatic = prepared.options.alpha, prepared.settings.alpha is None
    check = Check(prepared.settings.optimizer, alpha, comparison.steps, scaled_rows=comparison.scaled)
    if difference := (yield from _first_difference(comparison, _RIGHT, alpha)):
        check = replace(check, difference=difference)
        rules = {rule: name for rule, name in _RULES.items() if _applies(rule, prepared)}
        for rule, name in rules.items():
            if (yield from _explains(comparison, rule, alpha)):
                return replace(check, explanation=name, difference=None if rule.subgradient else difference)
        theirs, remaining = yield from _best_alpha(comparison, _RIGHT)
        if not automatic:
            return check if remaining else replace(check, explanation=Mistake.OTHER_ALPHA, their_alpha=theirs)
        # Nobody chose our α, so theirs is not a mistake.
        check = replace(check, alpha=theirs, their_alpha=None if theirs == alpha else theirs, difference=remaining)
        if remaining:
            for rule, name in rules.items():
                theirs, remaining = yield from _best_alpha(comparison, rule)
                if not remaining and (yield from _explains(comparison, rule, theirs)):
                    check = replace(check, alpha=theirs, their_alpha=theirs, difference=None, explanation=name)
                    if rule.subgradient:
                        return check
                    return replace(check, difference=(yield from _first_difference(comparison, _RIGHT, theirs)))
            return check
    if ends_in_nan:
        check = replace(check, difference=(yield from _needless_overflow(comparison, check.alpha)))
    uphill = yield from _first_difference(comparison, _RIGHT.opposite, check.alpha)
    return replace(check, conclusive=uphill is not None)


def _applies(rule: Rule, prepared: PreparedExperiment) -> bool:
    if rule.subgradient:
        return bool(prepared.objective.corner.any())
    if rule.undivided_penalty and not prepared.objective.lam:
        return False
    return not (prepared.optimizer.ascends and (rule.summed_data or rule.undivided_penalty))  # it divides nothing


def _explains(comparison: Comparison, rule: Rule, alpha: float) -> Subtask[bool]:
    """A rule that holds explains nothing if the digits are so few that its opposite holds too."""
    if (yield from _first_difference(comparison, rule, alpha)):
        return False
    return (yield from _first_difference(comparison, rule.opposite, alpha)) is not None


def _first_difference(comparison: Comparison, rule: Rule, alpha: float) -> Subtask[Difference | None]:
    """Most rules fail at once, so ever longer beginnings are tried."""
    count, difference = 0, None
    while count < comparison.steps and not difference:
        count = min(16 * count or 4, comparison.steps)
        difference = comparison.difference((yield from comparison.slopes(rule, count)), alpha)
    return difference


def _best_alpha(comparison: Comparison, rule: Rule) -> Subtask[tuple[float, Difference | None]]:
    """The α with the fewest digits among those under which the rule holds longest, and where it then fails."""
    low, high = RANGES["alpha"]
    best, count = comparison.prepared.options.alpha, 0
    difference = yield from _first_difference(comparison, rule, best)
    first_move = yield from _first_difference(comparison, rule, 0.0)  # until then, the rows say nothing of α
    while first_move and difference and count < min(comparison.steps, difference.iteration):
        count = min(16 * count or first_move.iteration, comparison.steps)
        slopes = yield from comparison.slopes(rule, count)
        estimate = comparison.likeliest_alpha(slopes)
        for alpha in dict.fromkeys(float(f"{estimate:.{digits}g}") for digits in range(1, 18)):
            if low <= alpha <= high and not comparison.difference(slopes, alpha):
                best, difference = alpha, (yield from _first_difference(comparison, rule, alpha))
                break
            yield
        else:
            break
    return best, difference


def _needless_overflow(comparison: Comparison, alpha: float) -> Subtask[Difference | None]:
    """The row after their last one is not finite. That is right only if the weights were running away."""
    rows, at = comparison.rows, len(comparison.rows)
    longer = Comparison(np.concatenate([rows, rows[-1:]]), comparison.prepared, comparison.scaled)
    step = longer.steps_between(at - 1, at, (yield from longer.slopes(_RIGHT, at)), alpha)
    return replace(step, theirs=(np.nan,) * len(step.ours)) if np.abs([step.before, step.ours]).max() < _HUGE else None


@np.errstate(all="ignore")
def _with_cost(check: Check, comparison: Comparison, ends_in_nan: bool) -> Check:
    theta, objective = comparison.theta, comparison.prepared.objective
    *usual, final = (float(objective.cost(each).mean()) for each in (0 * theta[0], theta[0], theta[-1]))
    diverges = ends_in_nan or not final <= _DIVERGED * max(usual)
    return replace(check, cost=np.nan if ends_in_nan else final, diverges=diverges)


def _with_sum(check: Check, prepared: PreparedExperiment, may_ascend: bool) -> Check:
    """A mean at α is a sum at α/m, which is the book's ascent. The user's α is the one with fewer digits."""
    m, optimizer = len(prepared.objective.X), prepared.optimizer
    size = min(prepared.options.batch_size, m) if optimizer.batched else m
    alpha = float(f"{check.alpha / size:.12g}")
    divides = check.explanation in (Mistake.SUM_NOT_MEAN, Finding.UNDIVIDED_PENALTY)
    if check.alpha != check.their_alpha or optimizer.ascends or divides or size == 1:
        return check
    if significant_digits(alpha) <= min(significant_digits(check.alpha), 3):
        check = replace(check, as_sum=(alpha, size))
    if may_ascend and check.optimizer == "gd" and check.probably_summed:
        return replace(check, optimizer="ascent", alpha=alpha, their_alpha=alpha)
    return check


def _to_repeat(check: Check, comparison: Comparison, experiment: Experiment) -> dict[str, Any]:
    """The settings that give our run their α, their start and their length."""
    prepared = comparison.prepared
    changes: dict[str, Any] = {"optimizer": check.optimizer, "by_hand": False}
    if check.their_alpha:
        changes["alpha"] = check.their_alpha
    if iteration_limit(prepared.settings) != check.iterations:
        changes["iterations"] = min(check.iterations, int(RANGES["iterations"][1]))

    def starts_at(theta: Floats) -> bool:
        return bool((np.abs(theta - comparison.theta[0]) <= comparison.theta_rounding[0]).all())

    if starts_at(prepared.start):
        return changes
    for name, theta in (("zeros", np.zeros(prepared.shape)), ("ones", np.ones(prepared.shape))):
        if starts_at(theta):
            return changes | {"start": name}
    with suppress(Problem):
        changes |= {"typed": start_at(experiment, prepared.fit(comparison.theta[0])).settings.typed, "start": "typed"}
    return changes
