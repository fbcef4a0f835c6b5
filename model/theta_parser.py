"""Reads a θ typed by hand: a list such as (−3, 1, 1), or a sum such as −1 + x1² + x2².

Either may be in the centred form, as in u = (x − 2005)/8; y = 70 + 9u. So may LaTeX that was copied from the app.
"""

import math
import re
import unicodedata
from enum import Enum, auto

import numpy as np

from model.data.points import Points
from model.experiment import Experiment
from model.features import FeatureMap, all_terms
from model.fit import Fit
from model.problem import Problem
from model.settings import MAX_DEGREE, Term
from model.training.setup import TrainingCause
from model.typed_rows import Row, row_of

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
_FACTOR = r"\*?x([12]?)(?:\^(\d{1,3}))?"
_SUMMAND = re.compile(rf"([+-]?)({_NUMBER})?((?:{_FACTOR})*)(?=[+-]|$)")
_DEFINITION = re.compile(rf"u([12]?)\s*=\s*\(\s*x\1\s*([+-])\s*({_NUMBER})\s*\)\s*/\s*\(?({_NUMBER})\)?")


class ThetaCause(Enum):
    UNREADABLE = auto()
    WRONG_COUNT = auto()
    DEGREE_TOO_HIGH = auto()


def typed_start(experiment: Experiment, text: str, shown: Fit | None, classifier: int = 0) -> Experiment:
    """Start one classifier from the typed θ, and the others from where `shown` has them."""
    points, settings = experiment.points, experiment.settings
    typed = parse_model(text, points.x.shape[1])
    weights = zip(typed.features.terms, typed.theta[0], typed.weights[0], strict=True)
    used = [term for term, as_typed, in_data_units in weights if as_typed or in_data_units]
    degree = max([settings.degree, *map(sum, used)])
    rows = [] if shown is None else _rows(shown, degree, points)
    rows += [()] * (classifier + 1 - len(rows))
    rows[classifier] = row_of(typed, degree, points)
    terms_off = tuple(term for term in settings.terms_off if term not in used)
    return _starting_from(experiment.with_settings(degree=degree, terms_off=terms_off), rows)


def start_at(experiment: Experiment, fit: Fit) -> Experiment:
    return _starting_from(experiment, _rows(fit, experiment.settings.degree, experiment.points))


def _rows(fit: Fit, degree: int, points: Points) -> list[Row]:
    return [row_of(fit.only(classifier), degree, points) for classifier in range(len(fit.theta))]


def _starting_from(experiment: Experiment, rows: list[Row]) -> Experiment:
    if not all(math.isfinite(weight) for row in rows for weight in row):  # no file could hold it
        raise Problem(TrainingCause.START_OVERFLOWS)
    return experiment.with_settings(start="typed", typed=tuple(rows))


def parse_model(text: str, inputs: int) -> Fit:
    """One classifier, or a curve if there is one input."""
    plain, centre, spread = _normalised(text), np.zeros(inputs), np.ones(inputs)
    moved = []
    for match in _DEFINITION.finditer(plain):
        digit, sign, shift, unit = match.groups()
        axis = _axis(digit, inputs)
        centre[axis], spread[axis] = -_number(sign + shift), _number(unit)
        if not spread[axis]:
            raise Problem(ThetaCause.UNREADABLE, text=match[0])
        moved.append(digit)
    plain = _DEFINITION.sub("", plain).strip(" ;,\n")
    plain = re.sub(r"^(z|y|h|θ|theta)(\(.*\)|\d+)?\s*=", "", plain).strip().strip("()[]")
    for letter, digit in re.findall("([xu])([12]?)", plain):
        if (letter == "u") != (digit in moved):  # a u that is not defined, or an input that goes by both names
            raise Problem(ThetaCause.UNREADABLE, text=letter + digit)
    plain = plain.replace("u", "x")
    weights = _parse_sum(plain, inputs) if "x" in plain else _parse_list(plain, inputs)
    terms = all_terms(max(map(sum, weights)), inputs)
    theta = np.array([[weights.get(term, 0.0) for term in terms]])
    return Fit(FeatureMap.plain(terms, centre, spread), theta, (0, 1) if inputs == 2 else ())


def _normalised(text: str) -> str:
    plain = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: "^" + power[0], text)
    plain = re.sub(r"\s*\\times 10\^", "e", plain)
    plain = re.sub(r"\\quad|\\[,\\]|[{}_&]", "", plain)
    plain = unicodedata.normalize("NFKC", plain).lower().replace("**", "^")
    return plain.translate(str.maketrans("−–·×", "--**"))


def _axis(digit: str, inputs: int) -> int:
    if digit not in (("1", "2") if inputs == 2 else ("", "1")):
        raise Problem(ThetaCause.UNREADABLE, text="x" + digit)
    return int(digit == "2")


def _parse_list(text: str, inputs: int) -> dict[Term, float]:
    numbers = [_number(word) for word in re.split(r"\s*[,;]\s*|\s+", text.strip(" ,"))]
    for degree in range(MAX_DEGREE + 1):
        terms = all_terms(degree, inputs)
        if len(terms) == len(numbers):
            return dict(zip(terms, numbers, strict=True))
    examples = ", ".join(str(len(all_terms(degree, inputs))) for degree in (1, 2, 3))
    raise Problem(ThetaCause.WRONG_COUNT, count=len(numbers), examples=examples)


def _parse_sum(text: str, inputs: int) -> dict[Term, float]:
    if gap := re.search(r"\S*[\d.]\s+[\d.]\S*", text):  # "1 2x1" must not become 12·x1
        raise Problem(ThetaCause.UNREADABLE, text=gap[0])
    text, position = "".join(text.split()), 0
    weights: dict[Term, float] = {}
    while position < len(text):
        match = _SUMMAND.match(text, position)
        if match is None or not (match[2] or match[3]):
            raise Problem(ThetaCause.UNREADABLE, text=text[position : position + 20])
        powers = [0, 0]
        for digit, power in re.findall(_FACTOR, match[3]):
            powers[_axis(digit, inputs)] += int(power or 1)
        if sum(powers) > MAX_DEGREE:
            raise Problem(ThetaCause.DEGREE_TOO_HIGH, limit=MAX_DEGREE)
        term = (powers[0], powers[1])
        weights[term] = weights.get(term, 0.0) + _number(match[1] + (match[2] or "1"))
        position = match.end()
    return weights


def _number(word: str) -> float:
    if not re.fullmatch(rf"[+-]?{_NUMBER}", word) or not math.isfinite(float(word)):
        raise Problem(ThetaCause.UNREADABLE, text=word[:20])
    return float(word)
