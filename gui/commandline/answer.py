"""Answers on standard output, and notes on standard error."""

import json
import re
from collections import Counter
from dataclasses import asdict, replace
from enum import Enum
from itertools import takewhile
from typing import Any

from gui.commandline.opening import Opening
from gui.commandline.options import say
from gui.words.checking import outcome_sentences, step_sentences
from gui.words.language import tr
from gui.words.problems import sentence
from gui.words.skipped import omitted_lines, reading_summary, skipped_test_rows, why_unused
from model.challenges.judge import judge
from model.checking.check import check_run
from model.checking.result import Check
from model.checking.steps import Difference
from model.jobs import last
from model.opening import Loaded, RemarkCause
from model.report import report, strict, sweep_report
from model.scenes.document import Document
from model.training.train import train

_READINGS: dict[Enum, str] = {
    RemarkCause.AS_THOUSANDS: "--thousands",
    RemarkCause.AS_DECIMAL: "--no-thousands",
    RemarkCause.MERGED: "--merge",
    RemarkCause.KEPT_APART: "--no-merge",
}


def json_answer(opened: Opening, with_sweep: bool) -> str:
    experiment = opened.document.scene.experiment
    answer = report(experiment, train(experiment), opened.cases)
    if opened.table is not None:
        answer["left_out"] = _left_out(opened.table)
    if with_sweep:
        answer["sweep"] = sweep_report(experiment)
    if opened.user_run is not None:
        answer["check"] = _check_report(last(check_run(opened.user_run, experiment)))
    if opened.document.scene.goal is not None:
        answer["challenge"] = _challenge_report(opened.document)
    every = [opened.document.at(index) for index, scene in enumerate(opened.document.scenes) if scene.goal]
    if every:
        answer["challenges"] = [{"scene": each.index + 1} | _challenge_report(each) for each in every]
    return json.dumps(strict(answer), allow_nan=False)


def _challenge_report(document: Document) -> dict[str, Any]:
    """Judges every attempt afresh. The goal is met by the student's own attempt, before any answer was seen."""
    last = document.submission
    attempts = document.scenes[document.index].attempts
    judged = [judge(replace(last, attempt=attempt)) for attempt in attempts] if last else []
    tries = len(attempts) if last and last.goal.repeatable else 1
    unaided = takewhile(lambda pair: not pair[0].shown, zip(attempts[:tries], judged, strict=False))
    return {
        "met": any(judgement.met for _, judgement in unaided),
        "attempts": [
            {"met": judgement.met, "shown": attempt.shown, "choice": attempt.choice, "values": judgement.values}
            for attempt, judgement in zip(attempts, judged, strict=True)
        ],
    }


def _left_out(table: Loaded) -> dict[str, Any]:
    columns = table.preview.columns
    return {
        "lines": [
            {"reason": each.cause.name.lower(), "column": each.column or None, "lines": each.lines}
            for each in table.omissions
        ],
        "columns": [
            {
                "reason": why.cause.name.lower() if (why := columns[index].objection) else "not_chosen",
                "column": columns[index].name or str(index + 1),
            }
            for index in table.unused_columns()
        ],
    }


def _check_report(check: Check) -> dict[str, Any]:
    outcome = check.outcome
    result = {
        "judgement": check.judgement,
        "at_optimum": outcome.at_optimum,
        "cost": outcome.cost,
        "lowest_cost": outcome.lowest,
        "first_cost": outcome.first_cost,
        "rises": outcome.rises,
        "weights": outcome.weights,
        "agrees": check.agrees,
        **_departure(check.difference),
        "cause": check.mistake,
        "finding": check.finding,
        "scaling": check.form.scaling,
        "scaled_rows": check.form.scaled,
        "intercept_last": check.form.intercept_last,
        "message": " ".join(outcome_sentences(check) + step_sentences(check)),
        "optimizer": check.optimizer,
        "alpha": check.alpha,
        "their_alpha": check.their_alpha,
        "iterations": check.iterations,
        "ending": check.form.ending,
        "conclusive": check.conclusive,
        "settings": {name: value for name, value in check.changes.items() if name != "typed"},
        "with_settings": None,
    }
    if check.other_settings is None:
        return result
    settings, difference = check.other_settings
    return result | _departure(difference) | {"agrees": False, "settings": settings, "with_settings": result}


def _departure(difference: Difference | None) -> dict[str, Any]:
    return {"first_difference": difference and difference.iteration, "step": difference and asdict(difference)}


def state_assumptions(opened: Opening) -> None:
    """Prints the guesses and the skipped rows, since there is no window to show them."""
    scene = opened.document.scene
    if opened.table is not None:
        _state_reading(opened.table)
    if opened.test_as_read is not None and scene.experiment.test is not None:
        for reason in skipped_test_rows(opened.test_as_read, scene.experiment.test):
            say(reason)


def _state_reading(table: Loaded) -> None:
    if table.choice.guessed or any(remark.cause in _READINGS for remark in table.unsettled):
        say(tr("Guessed {options}. Give these options to choose otherwise.").format(options=guessed_options(table)))
    if table.in_doubt or table.omissions or table.choice.fill:
        say(reading_summary(table))
    for remark in table.unsettled:
        say(sentence(remark))
    for index in () if table.source.x else table.unused_columns():
        text = tr("Column “{column}” is left out. {reason}")
        say(text.format(column=table.preview.columns[index].name or index + 1, reason=why_unused(table, index)))
    for omission in table.omissions:
        say(omitted_lines(omission))


def guessed_options(table: Loaded) -> str:
    """The options that give this choice with nothing left to guess."""
    choice = table.choice
    preview = table.preview
    names = [column.name for column in preview.columns]
    counts = Counter(names)

    def spelled(index: int) -> str:
        """Names a column, if sh, PowerShell and cmd all pass its name on unchanged. Otherwise it numbers it."""
        name = names[index]
        number = str(index + 1)
        if counts[name] == 1 and re.fullmatch(r"[\w#(][\w .,#()/+-]*", name):
            return name if re.fullmatch(r"[^\W\d][\w.]*", name) else f'"{name}"'
        while number in counts:  # another column has this number as its name
            number = "0" + number
        return number

    words = ["--pca"] * choice.pca + ["--x", *map(spelled, choice.x)]
    if nominal := [i for i in choice.nominal if preview.columns[i].numeric or not preview.columns[i].nominal]:
        words += ["--nominal", *map(spelled, nominal)]
    words += ["--y", spelled(choice.y), "--task", choice.task]
    if choice.tally:
        words += [f"--{choice.tally.kind}", spelled(choice.tally.column)]
    readings = {_READINGS.get(remark.cause) for remark in table.remarks}
    for pair in (("--thousands", "--no-thousands"), ("--merge", "--no-merge")):
        if not readings.issuperset(pair):  # if columns are read in both ways, only the guess does that again
            words += [option for option in pair if option in readings]
    if preview.header_in_doubt or table.source.header is not None:
        words.append("--no-header" if preview.header is False else "--header")
    return " ".join(words + (["--encoding", preview.encoding] if preview.encoding else []))
