"""Judges a user's run.

It is right if a right rule reproduces every step, and no slip does. It has a mistake if only a slip does, or if J
climbs. Any other run is not followed.
"""

from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from itertools import chain
from typing import Any, get_args

import numpy as np

from model.checking.layout import Layout, layouts
from model.checking.outcome import climbs, lowest_cost, nearest_layout, outcome_of
from model.checking.result import Check, Doubt
from model.checking.rules import Finding, Mistake, Rule, right_rules, slips
from model.checking.steps import Match, follow
from model.checking.user_run import weights_of
from model.experiment import Experiment
from model.jobs import Job, Subtask, last
from model.problem import Problem
from model.settings import RANGES, Scaling, Settings, UserRun
from model.theta_parser import start_at
from model.training.setup import PreparedExperiment, iteration_limit

CHECKED = ("gd", "ascent", "sgd")  # the optimizers whose next θ follows from the last one and α
_EVIDENCE = 6  # digits that a rule must reproduce, since among so many rules a few digits agree by chance
_MARGIN = 2  # times the rounding, by which the right rule must miss before a slip is named
_FINE = 1e-7  # the rounding of a table that has digits to spare
_HUGE = 1e30  # from here a step may overflow, at least in single precision


class _Fit(IntEnum):
    """How well a rule explains a run."""

    NONE = 0
    START = 1  # its first steps
    DIRECTIONS = 2
    OTHER_ALPHA = 3
    WHOLE = 4


def check_run(user_run: UserRun, experiment: Experiment) -> Job[Check]:
    candidates = [*layouts(user_run, weights_of(user_run, PreparedExperiment.of(experiment)), experiment)]
    fit, match = yield from _best_match(candidates)
    if match and fit:
        layout = match.layout
        lowest = yield from lowest_cost(layout)
    else:
        layout, lowest = yield from nearest_layout(candidates)
    outcome = yield from outcome_of(layout, lowest)
    check = Check(replace(layout.user_run, rows=()), layout.steps, outcome, "gd", None, Doubt.NO_STEPS)
    if match:
        check = yield from _judged(check, fit, match)
        if fit > _Fit.START:
            check = yield from _with_changes(check, match, candidates[0], experiment)
        elif climbs(candidates, check.outcome):
            check = replace(check, doubt=None, explanation=Finding.RISING_COST)
    rows = layout.saved
    if user_run.ending == "not_finite" and np.abs(rows[-1]).max() < _HUGE and check.difference is None:
        check = yield from _with_needless_nan(check, layout, match.rule if match else Rule())
    if len(rows) > 2 and (rows[1:] == rows[-1]).all():
        moved = (rows[0] != rows[1]).any()
        explained = check.difference is None and (moved or experiment.settings.alpha)
        if not explained and not (moved and outcome.at_optimum):  # a right run that was seldom saved may look so
            check = replace(check, doubt=None, explanation=Finding.REPEATED_ROW, followed=0, changes={})
    yield check


def check_pin(pinned: Experiment) -> Job[Check]:
    """Checks the user's run that an experiment holds."""
    if (user_run := pinned.settings.user_run) is not None:
        yield from check_run(user_run, pinned.with_settings(user_run=None))


def check_quickly(user_run: UserRun, experiment: Experiment) -> Check:
    """Checks the first steps, or else the last row. That is enough to tell a run's layout."""
    experiment = experiment.with_settings(alpha=None)
    check = last(check_run(replace(user_run, rows=user_run.rows[:12]), experiment))
    return check if check.followed else last(check_run(replace(user_run, rows=user_run.rows[-1:]), experiment))


def _set_alpha(match: Match) -> float | None:
    """The α that the steps should have. None if any will do."""
    return 1.0 if match.rule.method == "newton" else match.layout.prepared.settings.alpha


def _best_match(candidates: list[Layout]) -> Subtask[tuple[_Fit, Match | None]]:
    """The first of the rules that explain most. If none explains anything, that is the app's own."""
    rights = [(layout, right) for layout in candidates if layout.steps for right in right_rules(layout.prepared)]
    wrongs = ((layout, rule) for layout, right in rights for rule in slips(right, layout.prepared))
    best: tuple[_Fit, Match | None] = _Fit.NONE, None
    for layout, rule in chain(rights, wrongs):
        match = yield from follow(layout, rule)
        fit = _fit_of(match, needs_evidence=best[1] is not None)
        if best[1] is None or fit > best[0]:
            best = fit, match
        if fit is _Fit.WHOLE:
            break
    return best


def _fit_of(match: Match, needs_evidence: bool) -> _Fit:
    steps = match.layout.steps
    held = match.held(_set_alpha(match))
    fits = {
        _Fit.WHOLE: steps * (held == steps),
        _Fit.OTHER_ALPHA: steps * (not match.rule.slip and match.rule.method != "newton" and match.held() == steps),
        _Fit.DIRECTIONS: steps * (not match.rule.slip and match.parallel),
        _Fit.START: match.held(),
    }
    for fit, count in fits.items():
        if count and (match.digits(count) >= _EVIDENCE or (fit is _Fit.WHOLE and not needs_evidence)):
            return fit
    return _Fit.NONE


def _judged(check: Check, fit: _Fit, match: Match) -> Subtask[Check]:
    layout = match.layout
    right = Rule(match.rule.method, match.rule.shuffle, match.rule.subgradient)
    alpha = _alpha_of(match)
    ours = match if fit is _Fit.WHOLE and not match.rule.slip else (yield from follow(layout, right, alpha))
    followed = layout.steps if fit > _Fit.START else match.held(alpha)
    if not fit or match.digits(followed) < _EVIDENCE:
        followed = 0
    check = replace(check, optimizer=right.method, followed=followed, doubt=None)
    if right.method != "newton" and (fit is not _Fit.DIRECTIONS or _set_alpha(match)):
        check = replace(check, alpha=alpha, their_alpha=None if alpha == _app_alpha(match) else alpha)
    if check.alpha or fit is not _Fit.DIRECTIONS:
        check = replace(check, difference=ours.difference(alpha))
    if fit <= _Fit.START:
        return replace(check, doubt=Doubt.UNKNOWN_STEPS)
    if match.rule.slip:  # a run that the right rule only just misses may fit a slip by chance
        blurred = yield from follow(replace(layout, rounding=_MARGIN * layout.rounding), right)
        plain = blurred.held(_set_alpha(match)) < layout.steps
        return replace(check, explanation=match.rule.slip) if plain else replace(check, doubt=Doubt.TOO_SHORT)
    if fit is _Fit.OTHER_ALPHA:
        theirs = match.roundest_alpha()
        return replace(check, doubt=Doubt.OTHER_ALPHA, explanation=Mistake.OTHER_ALPHA, their_alpha=theirs)

    check = _with_sum(check, match) if check.their_alpha else check
    # An α that is not round, or differs from step to step, may have absorbed a slip that more digits would show.
    fitted = (
        _digits(check.their_alpha) > 2 if check.their_alpha else fit is _Fit.DIRECTIONS and right.method != "newton"
    )
    coarse = layout.precision > _FINE or layout.rounding.max() > _FINE * np.abs(layout.saved).max()
    hides_slip = followed < 2 or (fitted and coarse)
    for rule in slips(right, layout.prepared):
        if not rule.summed_data:  # a sum is only another α
            rival = yield from follow(layout, rule)
            hides_slip |= rival.parallel if fit is _Fit.DIRECTIONS else rival.held() == layout.steps
    doubts = {
        Doubt.MAYBE_SUMMED: check.as_sum and _digits(check.as_sum[0]) < _digits(alpha),
        Doubt.BLOWS_UP: check.outcome.diverges,
        Doubt.TOO_SHORT: hides_slip,
        Doubt.UNKNOWN_LENGTHS: fit is _Fit.DIRECTIONS and (match.held() == followed or not check.outcome.at_optimum),
    }
    doubt = next((doubt for doubt, holds in doubts.items() if holds), None)
    return replace(check, doubt=doubt, explanation=Finding.SUBGRADIENT if right.subgradient else None)


def _app_alpha(match: Match) -> float:
    prepared = match.layout.prepared
    return replace(prepared, settings=replace(prepared.settings, optimizer=match.rule.method)).options.alpha


def _alpha_of(match: Match) -> float:
    """The α that is set, or else the app's automatic one, unless the rule holds longer at another."""
    alpha = _set_alpha(match) or _app_alpha(match)
    moves = np.ptp(match.layout.saved, axis=0).any()
    return match.roundest_alpha() if moves and not _set_alpha(match) and match.held(alpha) < match.held() else alpha


def _with_needless_nan(check: Check, layout: Layout, rule: Rule) -> Subtask[Check]:
    """Adds the step that should have followed their last finite row."""
    again = [*range(layout.steps + 1), -1]
    longer = replace(layout, saved=layout.saved[again], rounding=layout.rounding[again])
    ours = yield from follow(longer, replace(rule, method="ascent") if check.optimizer == "ascent" else rule)
    step = ours.difference(check.alpha or _alpha_of(ours))
    step = step and replace(step, theirs=(np.nan,) * len(step.ours))
    return replace(check, doubt=Doubt.NEEDLESS_NAN, difference=step)


def _with_sum(check: Check, match: Match) -> Check:
    """Reads the run as the book's sum at α/m, in place of a mean at α, if that gives an α with fewer digits."""
    layout = match.layout
    settings = layout.prepared.settings
    m = len(layout.prepared.objective.X)
    size = {"gd": m, "sgd": min(settings.batch_size, m)}.get(check.optimizer, 1)
    summed = match.roundest_alpha(size)
    digits = _digits(match.roundest_alpha())
    if size == 1 or _digits(summed) > min(digits, 3):
        return check
    as_in_book = layout.user_run.scaling == "none" and (layout.saved[0] == 1).all()
    if check.optimizer == "gd" and settings.optimizer not in CHECKED and (_digits(summed) < digits or as_in_book):
        return replace(check, optimizer="ascent", alpha=summed, their_alpha=summed)
    return replace(check, as_sum=(summed, size))


def _digits(alpha: float) -> int:
    return len(f"{alpha:.11e}".split("e")[0].replace(".", "").rstrip("0"))


def _with_changes(check: Check, match: Match, own: Layout, experiment: Experiment) -> Subtask[Check]:
    """Adds the settings that give our run their method, α, start and length, if the app can train so."""
    layout = match.layout
    settings = experiment.settings
    wanted: dict[str, Any] = {"optimizer": check.optimizer, "scaling": layout.user_run.scaling}
    if check.optimizer == "sgd":
        wanted["shuffle"] = match.rule.shuffle
    repeatable = layout.user_run.scaling in get_args(Scaling)
    changes = _really_changed(wanted, settings) if repeatable else {}
    if layout is not own or (changes and settings.optimizer in CHECKED):
        ours = yield from follow(own, right_rules(own.prepared)[0] if settings.optimizer in CHECKED else match.rule)
        if difference := ours.difference(_alpha_of(ours)):
            check = replace(check, other_settings=(changes, difference))
    if not repeatable or not (check.alpha or check.optimizer == "newton"):
        return check
    wanted |= {"by_hand": False, "alpha": check.their_alpha or settings.alpha}
    if iteration_limit(replace(settings, **wanted)) != check.iterations:
        wanted["iterations"] = min(check.iterations, int(RANGES["iterations"][1]))
    theta, rounding = (each[0] for each in layout.theta(slice(1)))
    for name, start in ((settings.start, layout.prepared.start), ("zeros", 0), ("ones", 1)):
        if (np.abs(start - theta) <= rounding).all():
            wanted["start"] = name
            break
    else:
        with suppress(Problem):
            wanted |= {"typed": start_at(experiment, layout.prepared.fit(theta)).settings.typed, "start": "typed"}
    return replace(check, changes=_really_changed(wanted, settings))


def _really_changed(changes: dict[str, Any], settings: Settings) -> dict[str, Any]:
    return {name: value for name, value in changes.items() if getattr(settings, name) != value}
