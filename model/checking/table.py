"""Finds the rows of θ in a table as Python, MATLAB or R saved it."""

import re
from contextlib import suppress
from itertools import product
from pathlib import Path

import numpy as np

from model.arrays import Floats
from model.checking.check import resembles_descent, with_layout
from model.checking.user_run import MAX_WEIGHTS, CheckCause
from model.experiment import Experiment
from model.opening import Loaded, Source, load_points
from model.problem import Problem
from model.reading import Table, parse_table, read_table
from model.reading.causes import ReadCause
from model.reading.cells import excerpt, starts_like_number
from model.reading.sources import read_text
from model.reading.table import Column
from model.settings import Ending, UserRun
from model.training.setup import PreparedExperiment

_WEIGHT = re.compile(r"(theta|θ|beta|β|weight|coef)|[wb][_ ]?\d*$|\(?intercept|bias", re.IGNORECASE)
_ITERATION = re.compile(r"(it|iter|iterations?|steps?|epochs?|index|[itkn])$", re.IGNORECASE)
_FIGURE = re.compile(r"j$|j\(|j_|.*(cost|loss|accuracy|r_squared|likelihood)|mse$|alpha$", re.IGNORECASE)
_TOP = 100_000  # the characters that are looked at to tell a run from data


def load_run(source: Path | str, experiment: Experiment) -> UserRun:
    """From a file, or the text itself."""
    name, prepared = source.name if isinstance(source, Path) else "", PreparedExperiment.of(experiment)
    try:
        if isinstance(source, Path) and source.suffix.lower() in (".xlsx", ".xls"):
            run = _run_in(read_table(source), prepared, ends_in_mid_line=False)
        else:
            run = _run_in_text(read_text(source) if isinstance(source, Path) else source, name, prepared)
    except Problem as problem:
        reason = Problem(CheckCause.ONE_COLUMN) if problem.cause is ReadCause.ONE_COLUMN else problem
        raise Problem(CheckCause.NOT_A_RUN, reason=reason) from None
    return with_layout(run, experiment)


def load_run_or_points(source: Path | str, experiment: Experiment) -> UserRun | Loaded:
    return load_run(source, experiment) if looks_like_run(source, experiment) else load_points(Source(source))


def looks_like_run(source: Path | str, experiment: Experiment) -> bool:
    """Whether a table that was dropped or pasted is a run of this model, and not data. Only its top is looked at.

    The width does not tell: two inputs and a class are as wide as three weights.
    """
    with suppress(Problem):
        text = read_text(source) if isinstance(source, Path) else source
        top = "\n".join(text[:_TOP].splitlines()[:40])
        if _plainly_weights(parse_table(_readable(top), "")):
            return True
        run = _run_in_text(top, "", PreparedExperiment.of(experiment))
        rows = np.array(run.rows)
        if ((rows == np.rint(rows)).all(axis=0) & (rows != rows[0]).any(axis=0)).any():  # classes, or counts
            return False
        if len(rows) > 9 and (rows == rows[0]).all() and (rows != np.rint(rows)).all():  # one θ, saved many times
            return True
        return (rows.shape[1] > 2 and set(rows[0]) in ({0}, {1})) or resembles_descent(run, experiment)
    return False


def _plainly_weights(table: Table) -> bool:
    """Even of another model: its columns are named θ, or it starts from zeros or ones and then has only fractions."""
    if sum(bool(re.match("theta|θ", column.name, re.IGNORECASE)) for column in table.columns) > len(table.columns) / 2:
        return True
    first, *rest = np.array([column.values for column in table.columns]).T
    return len(first) > 2 and bool(rest) and set(first) in ({0}, {1}) and bool((rest[0] != np.rint(rest[0])).all())


def _readable(text: str) -> str:
    """To the reader NaN is a missing value, and a column that is mostly missing does not show where the header is."""
    return re.sub(r"\b(?:nan|NaN|NA)\b", "inf", _without_brackets(text))


def _run_in_text(text: str, name: str, prepared: PreparedExperiment) -> UserRun:
    text = _readable(text)
    return _run_in(parse_table(text, name), prepared, ends_in_mid_line=not text[-1].isspace())


def _without_brackets(text: str) -> str:
    """A printed list or array becomes a line, whatever stands around it and however it was wrapped."""
    text = re.sub(r"\[,?\d+,?\]", " ", text)  # R numbers what it prints
    text = re.sub(r"np\.float\d+\(([^()]*)\)", r"\1", text)
    lists = [re.split(r"[\s,;]+", each.strip()) for each in re.findall(r"\[([^][]+)\]", text)]
    if not lists or not starts_like_number(lists[0][0]):
        return text
    return "".join("\t".join(cells) + "\n" for cells in lists)


def _run_in(table: Table, prepared: PreparedExperiment, ends_in_mid_line: bool) -> UserRun:
    needed = prepared.shape[0] * prepared.shape[1]
    first = int(_is_numbered(table))
    unfinished = len(table) - first > 1 and _last_row_is_cut(table, ends_in_mid_line)
    kept = slice(first, len(table) - unfinished)
    if len(table) - first == needed and len(table.columns) > needed + 3 and not unfinished:
        rows = np.array([_numbers(column, table, kept) for column in table.columns])  # a column for each iteration
    else:
        columns = [each for each in _named_weights(table, needed) if not _counts_rows(each, kept, table, needed)]
        rows = np.array([_numbers(column, table, kept) for column in columns]).reshape(-1, kept.stop - first).T
    if not rows.shape[1]:
        raise Problem(CheckCause.NO_WEIGHTS)
    if rows.shape[1] == needed + 1:
        rows = _without_cost(rows, prepared)
    if rows.shape[1] != needed:
        raise Problem(CheckCause.WRONG_WIDTH, count=rows.shape[1], needed=needed)
    if rows.size > MAX_WEIGHTS:
        raise Problem(CheckCause.TOO_LONG, limit=MAX_WEIGHTS // needed - 1)
    finite = int(np.append(np.isfinite(rows).all(axis=1), False).argmin())
    if len(rows) < 2 or not finite:
        raise Problem(CheckCause.NO_STEP)
    ending: Ending = "not_finite" if finite < len(rows) else "unfinished" if unfinished else "complete"
    return UserRun(table.name, tuple(map(tuple, rows[:finite].tolist())), ending)


def _is_numbered(table: Table) -> bool:
    """Whether the first row is the 0, 1, … that pandas puts above columns that have no names."""
    cells = [cell for column in table.columns if (cell := column.first_cells(1)[0].strip())]
    counted = len(cells) > 1 and cells == [str(number) for number in range(len(cells))]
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
    values, spare = column.values[kept], len(table.columns) > needed
    strides = np.diff(values)
    whole = values[0] >= 0 and (values % 1 == 0).all() and (strides > 0).all()
    if not whole or not (len(values) > 2 or (spare and values[0] <= 1 and (strides == 1).all())):
        return False
    if (strides > 1).any() and spare and (_ITERATION.match(column.name) or len(set(strides[1:-1])) == 1):
        raise Problem(CheckCause.SKIPS_ITERATIONS, stride=int(strides.max()))
    return bool((strides == 1).all())


def _numbers(column: Column, table: Table, kept: slice) -> Floats:
    if column.words[kept].any():
        row = kept.start + int(column.words[kept].argmax())
        raise Problem(CheckCause.NOT_A_WEIGHT, line=int(table.lines[row]), text=excerpt(column.text.split("\n")[row]))
    return column.values[kept]


@np.errstate(all="ignore")
def _without_cost(rows: Floats, prepared: PreparedExperiment) -> Floats:
    """Drops a first or last column that has no name, if it is the cost of the others."""
    objective, m = prepared.objective, len(prepared.objective.X)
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
