"""A run as a table, with a row for each iteration."""

import numpy as np

from model.experiment import Experiment
from model.export.table import csv_text
from model.report import term_id
from model.terms import term_of
from model.training.run import Run, overall

_FRAMES_CHECKED = 20


def history_csv(experiment: Experiment, run: Run) -> str:
    """Writes the run. Weights are in the data's units, or in the centred form where those would not give the fit.

    A figure that does not exist, as R² for a constant y, is empty.
    """
    points = experiment.points
    frames = run.frames
    features = run.start.features
    score = "accuracy" if run.start.classes else "r_squared"
    columns = {"iteration": np.arange(run.iterations + 1.0), "cost": overall(frames.cost), score: frames.score}
    if run.holds_out:
        columns |= {"held_out_cost": overall(frames.held_cost), f"held_out_{score}": frames.held_score}
    owners = [f" ({points.classes[label]})" for label in run.start.classes] if len(run.start.theta) > 1 else [""]
    checked = np.unique(np.linspace(0, run.iterations, _FRAMES_CHECKED).round())
    centred = any(run.fit_at(at).in_full(points).features.moved.any() for at in checked)
    inputs = points.inputs
    for index in np.flatnonzero(~features.table.nominal).tolist() if centred else ():
        symbol = term_id(term_of(index, len(inputs)), inputs)
        for name, values in (("centre", features.centre), ("spread", features.spread)):
            columns[f"{name} {symbol}"] = np.full(run.iterations + 1, values[index])
    letter = "u" if centred else "x"
    names = [f"weight {term_id(term, inputs, letter)}{owner}" for owner in owners for term in features.terms]
    weights = features.convert(frames.theta, features.centred if centred else features.raw)
    weights = weights.reshape(len(frames.theta), -1)
    return csv_text([*columns, *names], np.column_stack([*columns.values(), weights]))
