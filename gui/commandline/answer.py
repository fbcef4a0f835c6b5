"""Answers on standard output, and notes on standard error."""

import json

from gui.commandline.options import say
from gui.words.language import tr
from model.data.points import Imported, Points
from model.experiment import Experiment
from model.opening import Loaded
from model.report import report, sweep_report
from model.training.train import train


def json_answer(experiment: Experiment, with_sweep: bool) -> str:
    answer = report(experiment, train(experiment))
    if with_sweep:
        answer["sweep"] = sweep_report(experiment)
    return json.dumps(answer, allow_nan=False)


def state_assumptions(table: Loaded | None) -> None:
    """With no window to show them, guesses and skipped rows must still be seen."""
    if table is None or table.choice is None or not isinstance(table.points, Points):
        return
    choice, origin = table.choice, table.points.origin
    if choice.guessed:
        names = [name or str(index + 1) for index, name in enumerate(table.preview.names)]
        inputs = "--pca" if choice.pca else " ".join(["--x", *(names[index] for index in choice.x)])
        guess = f"{inputs} --y {names[choice.y]} --task {choice.task}"
        say(tr("Guessed {options}. Give these options to choose otherwise.").format(options=guess))
    if isinstance(origin, Imported) and origin.skipped:
        say(tr("Rows skipped for a missing value: {count}").format(count=origin.skipped))
