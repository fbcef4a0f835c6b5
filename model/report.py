"""The result of an experiment as plain data: what `--json` prints."""

import math
from collections.abc import Sequence
from itertools import compress
from typing import Any

import numpy as np

from model.data.points import Imported, Points
from model.experiment import Experiment
from model.fit import Fit
from model.jobs import last
from model.settings import Term
from model.terms import Inputs, indicated, penalised_terms
from model.training.run import Run, overall
from model.uncertainty import likelihood, weight_estimates
from model.validation.folds import cross_validate
from model.validation.sweep import sweep
from model.views.case import Case, Prediction, outside
from model.views.roc import Roc


def term_id(term: Term, inputs: Inputs, letter: str = "x") -> str:
    """Names a term: 1, x1, x1^2, x1*x2, …, and x3=red for an indicator."""
    numbers = [str(number) for number in range(1, len(inputs) + 1)] if len(inputs) > 1 else [""]
    if indicator := indicated(term, inputs):
        index, level = indicator
        return f"x{numbers[index]}={inputs[index].levels[level]}"
    pairs = zip(numbers, term, strict=True)
    return "*".join(letter + number + f"^{power}" * (power > 1) for number, power in pairs if power) or "1"


def report(experiment: Experiment, run: Run, cases: Sequence[Case] = ()) -> dict[str, Any]:
    points = experiment.points
    settings = experiment.settings
    frames = run.frames
    origin = experiment.points.origin
    score = "accuracy" if points.classes else "r_squared"
    final = run.final
    training = experiment.training
    unseen = experiment.unseen
    centred = final.converted(final.features.centred)
    stands_in = final.in_full(points).features.moved.any()
    estimates = None if stands_in else weight_estimates(experiment, run)
    highest = likelihood(experiment, run)
    optimum = run.optimum
    terms = run.start.features.terms
    names = [term_id(term, points.inputs) for term in terms]
    result: dict[str, Any] = {
        "task": points.task,
        "rows": len(points),
        "skipped": origin.skipped if isinstance(origin, Imported) else 0,
        "features": points.input_names,
        "target": points.target_name,
        "classes": {points.classes[label]: int(points.counts[label]) for label in points.present},
        "terms": names,
        "weights": np.where(stands_in, np.nan, final.weights).tolist(),
        "standard_errors": estimates and estimates.errors.tolist(),
        "intervals": estimates and estimates.intervals.tolist(),
        "p_values": estimates and estimates.p_values.tolist(),
        "log_likelihood": highest and highest.log,
        "aic": highest and highest.aic,
        "centred": {
            "centre": centred.features.centre.tolist(),
            "spread": centred.features.spread.tolist(),
            "weights": centred.theta.tolist(),
        },
        "cost": float(overall(frames.cost[-1])),
        "accuracy": None,
        score: float(frames.score[-1]),
        "auc": _auc(final, training),
        "iterations": run.iterations,
        "status": run.status.value,
        "shortfall": run.shortfall,
        "separated_by": list(dict.fromkeys(each.name(points.inputs) for each in optimum.separators)) if optimum else [],
        "repeated_columns": [points.input_names[index] for index in optimum.repeated] if optimum else [],
        "multiclass": settings.multiclass if len(points.present) > 2 else None,
        "optimizer": settings.optimizer,
        "alpha": run.options.alpha or None,
        "decay": settings.decay if run.options.alpha else None,
        "penalty": settings.penalty,
        "penalised": list(compress(names, penalised_terms(terms, settings))),
    }
    if isinstance(origin, Imported) and origin.explained:
        result["explained_variance"] = origin.explained
    if any(each.levels for each in points.inputs):
        result["positions"] = {each.name: each.levels for each in points.inputs}
    if unseen is not None:
        held_costs = overall(frames.held_cost)
        result["holdout" if experiment.test is None else "test"] = {
            "rows": np.flatnonzero(experiment.held_out).tolist() if experiment.test is None else len(experiment.test),
            "cost": float(held_costs[-1]),
            score: float(frames.held_score[-1]),
            "auc": _auc(final, unseen),
            "best_iteration": int(held_costs.argmin()),
        }
    if experiment.test is not None:
        result["test"]["skipped"] = getattr(experiment.test.origin, "skipped", 0)
    if cases:
        result["predictions"] = [_prediction(final, training, case) for case in cases]
    return dict(strict(result))


def _auc(fit: Fit, points: Points) -> float | None:
    return Roc.of(fit, points).area if fit.binary else None


def _prediction(fit: Fit, training: Points, case: Case) -> dict[str, Any]:
    prediction = Prediction.of(fit, case)
    pairs = zip(training.inputs, case, strict=True)
    z = prediction.z.squeeze().tolist()
    h = prediction.h.squeeze().tolist()  # lists only for several classifiers
    name = None if prediction.label is None else training.classes[prediction.label]
    return {
        "inputs": [each.levels[round(value)] if each.levels else value for each, value in pairs],
        **({"z": z, "probability": h, "class": name} if fit.classes else {"value": h}),
        "outside": [training.input_names[index] for index in outside(fit, training, case)],
    }


def sweep_report(experiment: Experiment) -> dict[str, Any]:
    """Reports the map. The fold of a held-out row is null, and so is the cost of a cell with no finite optimum."""
    result = last(sweep(experiment))
    here = last(cross_validate(experiment))
    settings = experiment.settings
    folds = np.full(len(experiment.points), None)
    folds[~experiment.held_out] = result.folds.tolist()
    better = result.better(settings, here)
    answer = {
        "folds": folds.tolist(),
        "degrees": result.degrees,
        "lambdas": result.lambdas,
        "cost": result.costs.tolist(),
        "best": dict(zip(("degree", "lambda"), result.best, strict=True)),
        "standard_error": result.lowest.error,
        "verdict": result.verdict(here).value,
        "better": better and dict(zip(("degree", "lambda"), better, strict=True)),
        "copies": result.guess.copies,
    }
    return dict(strict(answer))


def strict(value: Any) -> Any:
    """Turns NaN and ∞ into None, since JSON has neither."""
    if isinstance(value, dict):
        return {key: strict(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [strict(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
