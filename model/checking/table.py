"""Finds the rows of θ in a table as Python, MATLAB or R saved it."""

import math
import re
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from model.arrays import Floats
from model.checking.check import check_quickly
from model.checking.user_run import MAX_WEIGHTS, CheckCause
from model.experiment import Experiment
from model.opening import Loaded, Source, load_points
from model.problem import Problem
from model.reading import Table, parse_table, read_table
from model.reading.causes import ReadCause
from model.reading.cells import AMOUNT, excerpt
from model.reading.sources import WORKBOOK_SUFFIXES, read_text
from model.reading.table import Column
from model.settings import Ending, UserRun
from model.theta_parser import parse_model
from model.training.setup import PreparedExperiment

_WEIGHT = re.compile(r"(theta|θ|beta|β|weight|coef)|[wb][_ ]?\d*$|\(?intercept|bias", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\w.])[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")  # but not the 1 of theta1
_FIGURE = re.compile(r"j$|j\(|j_|.*(cost|loss|accuracy|r_squared|likelihood)|mse$|alpha$", re.IGNORECASE)
_TOP = 100_000  # the characters that are looked at to tell a run from data


def load_run(source: Path | str, experiment: Experiment) -> UserRun:
    """Reads a run or one θ, from a file or from the text itself."""
    prepared = PreparedExperiment.of(experiment)
    try:
        if isinstance(source, str):
            run = _run_in_text(source, experiment, prepared)
        elif source.suffix.lower() == ".npy":
            run = _run_of(_array_in(source), prepared)
        elif source.suffix.lower() in WORKBOOK_SUFFIXES:
            run = _run_in(read_table(source), prepared, ends_in_mid_line=False)
        else:
            run = _run_in_text(read_text(source), experiment, prepared)
    except Problem as problem:
        raise Problem(CheckCause.NOT_A_RUN, reason=problem) from None
    run = replace(run, name=source.name if isinstance(source, Path) else "")
    return check_quickly(run, experiment).laid_out(run)


def load_run_or_points(source: Path | str, experiment: Experiment) -> UserRun | Loaded:
    return load_run(source, experiment) if looks_like_run(source, experiment) else load_points(Source(source))


def looks_like_run(source: Path | str, experiment: Experiment) -> bool:
    """Whether a table that was dropped or pasted is a run of this model, and not data. Only its top is looked at.

    The width does not tell: two inputs and a class are as wide as three weights.
    """
    if isinstance(source, Path) and source.suffix.lower() == ".npy":
        return True
    with suppress(Problem):
        text = read_text(source) if isinstance(source, Path) else source
        lines = text[:_TOP].splitlines()[:40]
        top = "\n".join(lines)
        if len(lines) > 1 and all("." in line and _NUMBER.fullmatch(line.strip()) for line in lines):
            return True  # one column is no data, but it may be θ or costs
        with suppress(Problem):
            if _plainly_weights(parse_table(_readable(top), "")):
                return True
        run = _run_in_text(top, experiment, PreparedExperiment.of(experiment))
        rows = np.array(run.rows)
        if len(rows) == 1:
            return len(lines) == 1 or len(_NUMBER.findall(top)) == rows.size == len(lines)
        if ((rows == np.rint(rows)).all(axis=0) & (rows != rows[0]).any(axis=0)).any():  # classes, or counts
            return False
        if len(rows) > 9 and (rows == rows[0]).all() and (rows != np.rint(rows)).all():  # one θ, saved many times
            return True
        return (rows.shape[1] > 2 and set(rows[0]) in ({0}, {1})) or check_quickly(run, experiment).followed > 0
    return False


def _plainly_weights(table: Table) -> bool:
    """Whether its columns are named θ, or it starts from zeros or ones and then has only fractions."""
    if sum(bool(re.match("theta|θ", column.name, re.IGNORECASE)) for column in table.columns) > len(table.columns) / 2:
        return True
    first, *rest = np.array([column.values for column in table.columns]).T
    return len(first) > 2 and bool(rest) and set(first) in ({0}, {1}) and bool((rest[0] != np.rint(rest[0])).all())


def _readable(text: str) -> str:
    """Writes NaN as inf, since a column of missing values would not show the reader where the header is."""
    return re.sub(r"\b(?:nan|NaN|NA)\b", "inf", _without_brackets(text))


def _array_in(path: Path) -> Floats:
    """Maps the file, which never unpickles, so that its size is known before it is read."""
    try:
        array = np.lib.format.open_memmap(path, mode="r")
        if array.size > 2 * MAX_WEIGHTS:
            raise Problem(CheckCause.TOO_LONG, limit=MAX_WEIGHTS)
        return np.atleast_2d(np.squeeze(np.array(array).astype(float, casting="same_kind")))
    except OSError as error:
        raise Problem(ReadCause.UNREADABLE, path=str(path), reason=error.strerror) from None
    except (ValueError, TypeError):
        raise Problem(CheckCause.NOT_AN_ARRAY) from None


def _run_in_text(text: str, experiment: Experiment, prepared: PreparedExperiment) -> UserRun:
    if len(text) < _TOP:  # one θ, in any form that the θ field takes
        with suppress(Problem):
            fit = parse_model(text, experiment.points, experiment.settings.inputs_off)
            if fit.features.terms == prepared.features.terms and prepared.shape[0] == 1:
                return _run_of(fit.weights, prepared)
    table = _readable(text)
    try:
        return _run_in(parse_table(table, ""), prepared, ends_in_mid_line=not table[-1].isspace())
    except Problem as problem:
        numbers = np.array([_NUMBER.findall(table.replace("−", "-"))], float)
        if numbers.size != math.prod(prepared.shape) and problem.cause is not ReadCause.ONE_COLUMN:
            raise
        return _run_of(numbers, prepared)


def _without_brackets(text: str) -> str:
    """A printed list or array becomes a line, whatever stands around it and however it was wrapped."""
    text = re.sub(r"\[,?\d+,?\]", " ", text)  # R numbers what it prints
    text = re.sub(r"np\.float\d+\(([^()]*)\)", r"\1", text)
    lists = [re.split(r"[\s,;]+", each.strip()) for each in re.findall(r"\[([^][]+)\]", text)]
    if not lists or not AMOUNT.match(lists[0][0]):
        return text
    return "".join("\t".join(cells) + "\n" for cells in lists)


def _run_in(table: Table, prepared: PreparedExperiment, ends_in_mid_line: bool) -> UserRun:
    needed = prepared.shape[0] * prepared.shape[1]
    first = int(_is_numbered(table))
    unfinished = len(table) - first > 1 and _last_row_is_cut(table, ends_in_mid_line)
    kept = slice(first, len(table) - unfinished)
    columns = [each for each in _named_weights(table, needed) if not _counts_rows(each, kept, table, needed)]
    rows = np.array([_numbers(column, table, kept) for column in columns]).reshape(-1, kept.stop - first).T
    return _run_of(rows, prepared, "unfinished" if unfinished else "complete")


def _run_of(rows: Floats, prepared: PreparedExperiment, ending: Ending = "complete") -> UserRun:
    needed = math.prod(prepared.shape)
    if not rows.size:
        raise Problem(CheckCause.NO_WEIGHTS)
    if rows.shape[-2:] == prepared.shape[::-1] != prepared.shape:  # a column for each class
        rows = rows.swapaxes(-1, -2)
    rows = rows.reshape(1 if rows.size == needed else len(rows), -1)
    if len(rows) == needed and rows.shape[1] > needed + 3:
        rows = rows.T  # a column for each iteration
    if 1 in rows.shape and rows.size > 2 * needed and not rows.min() < 0 < rows.max():
        raise Problem(CheckCause.COSTS, count=rows.size, needed=needed)
    rows = rows.T if rows.shape[1] == 1 else rows
    if rows.shape[1] == needed + 1 and len(rows) > 1:
        rows = _without_cost(rows, prepared)
    if rows.shape[1] != needed:
        raise Problem(CheckCause.WRONG_WIDTH, count=rows.shape[1], needed=needed)
    if rows.size > MAX_WEIGHTS:
        raise Problem(CheckCause.TOO_LONG, limit=MAX_WEIGHTS)
    finite = int(np.append(np.isfinite(rows).all(axis=1), False).argmin())
    if not finite:
        raise Problem(CheckCause.NOT_FINITE)
    return UserRun("", tuple(map(tuple, rows[:finite].tolist())), "not_finite" if finite < len(rows) else ending)


def _is_numbered(table: Table) -> bool:
    """Whether the first row is the 0, 1, … that pandas puts above columns that have no names."""
    cells = [cell for column in table.columns if (cell := column.first_cells(1)[0].strip())]
    counted = len(table) > 1 and cells == [str(number) for number in range(len(cells))]
    return counted and not table.has_names and "." in table.columns[-1].first_cells(2)[-1]


def _last_row_is_cut(table: Table, ends_in_mid_line: bool) -> bool:
    """A program that is still writing may stop in the middle of a number, and 1.5e-05 would be read as 1.5."""
    *above, last = (cell.strip() for cell in table.columns[-1].text.rsplit("\n", 20)[-20:])
    if not last:
        return bool(above[-1])
    return ends_in_mid_line and len(above) > 1 and len(last) < max(map(len, above))


def _named_weights(table: Table, needed: int) -> list[Column]:
    """Leaves out row names, and the columns whose names say that they are something else."""
    named = [column for column in table.columns if _WEIGHT.match(column.name)]
    others = [column for column in table.columns if column.numeric and not _FIGURE.match(column.name)]
    return named if len(named) == needed else others


@np.errstate(invalid="ignore")
def _counts_rows(column: Column, kept: slice, table: Table, needed: int) -> bool:
    values = column.values[kept]
    strides = np.diff(values)
    counts = len(values) > 1 and bool(values[0] >= 0 and (values % 1 == 0).all() and (strides > 0).all())
    return counts and (len(table.columns) > needed or (len(values) > 2 and bool((strides == 1).all())))


def _numbers(column: Column, table: Table, kept: slice) -> Floats:
    if column.words[kept].any():
        row = kept.start + int(column.words[kept].argmax())
        raise Problem(CheckCause.NOT_A_WEIGHT, line=int(table.lines[row]), text=excerpt(column.text.split("\n")[row]))
    return column.values[kept]


@np.errstate(all="ignore")
def _without_cost(rows: Floats, prepared: PreparedExperiment) -> Floats:
    """Drops a first or last column that has no name, if it is the cost of the others."""
    objective = prepared.objective
    m = len(objective.X)
    for place in (-1, 0):
        rest = np.delete(rows, place, axis=1)
        raw = rest[:5].reshape(-1, *prepared.shape)
        theta = prepared.features.from_data_units(raw)
        data = objective.data_cost(objective.scores(theta))
        costs = (data, data + objective.penalty_cost(theta), data + objective.penalty_cost(raw))
        # As a mean, without the half, as a sum or as a log-likelihood; of this row, or of the row before.
        for cost, factor, late in product(costs, (1, 2, m, -m), (0, 1)):
            theirs = rows[late:5, place]
            if np.isclose(theirs, factor * cost.mean(axis=1)[: len(theirs)], rtol=1e-3, atol=0)[-2:].any():
                return rest
    return rows
