"""Seeded awkward experiments give a sound result or a Problem. A RuntimeWarning fails a test too."""

import json

import numpy as np
import pytest

from model.data.points import unnamed_inputs
from model.jobs import last
from model.optimizers import OPTIMIZERS
from model.problem import Problem
from model.report import report
from model.terms import all_terms
from model.training.setup import TrainingCause
from model.training.train import train
from model.validation.curves import degree_curve, learning_curve
from model.validation.fan import fan
from model.validation.sweep import sweep
from model.views.bounds import squared_up
from model.views.field import boundary
from model.views.fit_slice import FitSlice
from model.views.landscape import Slice, anchor_of, bounds_for, cost_along_chord, landscape
from model.views.projection import InputProjection
from model.views.worked_step import worked_step
from tests.model.cases import classify, regress

UNITS = [(1, 0), (1, 0), (1, 0), (1e-12, 0), (1e4, 0), (1e20, 0), (1e93, 0), (1, 2000), (1, 1.7e9)]


def awkward(seed, counts, **overrides):
    random = np.random.default_rng(seed)

    def pick(*choices):
        return choices[random.integers(len(choices))]

    def column():
        plain, (unit, origin) = random.normal(size=m), pick(*UNITS)
        outlier = np.append(plain[1:], 1e6)
        return origin + unit * pick(plain, plain, plain.round(), np.zeros(m), np.full(m, 0.1), outlier)

    m, classes, degree = pick(*counts), pick(0, 2, 2, 3), pick(1, 1, 2, 3, 6, 12)
    terms = all_terms(degree, unnamed_inputs(2 if classes else 1))
    settings = {
        "degree": degree,
        "lam": pick(0, 0, 1e-8, 1, 1e15),
        "scaling": pick("standard", "standard", "none"),
        "terms_off": pick((), (), terms[1::2], terms),
        "optimizer": pick("newton", *(name for name in OPTIMIZERS if name != "normal" or not classes)),
        "alpha": pick(None, None, 1e-300, 1, 1e15),
        "iterations": pick(0, 1, 40, 40),
        "start": pick("ones", "zeros", "random", "typed"),
        "typed": ((1e8, -3.0, 2.0),),
        "batch_size": pick(1, 4, 1000),
        "holdout": pick(0, 0, 0.3),
    } | overrides
    if classes:
        return classify(column(), np.arange(m) % classes, column(), **settings)
    return regress(column(), column(), **settings)


@pytest.mark.parametrize("seed", range(200))
def test_training_and_its_views(seed):
    experiment = awkward(seed, (1, 2, 3, 5, 12, 30))
    try:
        run = train(experiment)
    except Problem as problem:
        assert isinstance(problem.cause, TrainingCause)
        return
    frames, points = run.frames, experiment.points
    assert all(np.isfinite(column).all() for column in (frames.theta, frames.gradient, frames.cost))
    assert run.holds_out == experiment.held_out.any()
    assert run.status != "diverged" or (run.options.alpha and experiment.settings.alpha)
    assert run.status != "separable" or (points.classes and experiment.settings.lam == 0)
    if run.optimum.proven:
        rounding = 1e-12 * (1 if points.classes else np.square(points.y).mean()) + 1e-20
        assert (frames.cost >= run.optimum.costs * (1 - 1e-4) - rounding).all()
        assert run.status != "converged" or run.shortfall <= 1e-5 * run.optimum.costs.mean() + rounding
    json.dumps(report(experiment, run), allow_nan=False)
    assert boundary(FitSlice.whole(run.final), InputProjection.whole(points, None).bounds(), 10, 10).shape[1] == 2
    if run.iterations:
        assert np.isfinite(worked_step(experiment, run, run.iterations, 0).error).all()
    if len(anchor := anchor_of(run, 0)) > 1:
        bounds = squared_up(bounds_for(frames.theta[:, 0, :2], anchor[:2]), 1.5)
        cut = Slice(experiment, 0, tuple(anchor), (0, 1), bounds, squared=False)
        assert np.isfinite(last(landscape(cut)).height).all()
        assert np.isfinite(last(cost_along_chord(cut)).costs).all()


@pytest.mark.parametrize("seed", range(24))
def test_validation(seed):
    experiment = awkward(seed, (16, 24), holdout=0, scaling="standard")
    result = last(sweep(experiment, sorted({1, experiment.settings.degree}), (0, 0.01, 0.1, 1, 10)))
    assert not np.isnan(result.costs).any() and np.isfinite(result.scores[result.best].cost)
    assert result.verdict(result.rival) in ("about_right", "no_signal")
    curve = degree_curve if seed % 6 == 0 else learning_curve
    assert all(np.isfinite(score.train_cost) for score in last(curve(experiment)).values())
    assert all(np.isfinite(fit.theta).all() for fit in last(fan(experiment.with_settings(degree=2))))
