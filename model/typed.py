"""Reads a θ typed by hand: a list such as (−3, 1, 1), or a sum such as −1 + x1² + x2²."""

import math
import re
import unicodedata
from enum import Enum, auto

from model.experiment import Experiment
from model.features import all_terms
from model.fit import Fit
from model.problem import Problem
from model.settings import MAX_DEGREE, Term
from model.training.setup import TrainingCause

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
_FACTOR = r"\*?x([12]?)(?:\^(\d{1,3}))?"
_SUMMAND = re.compile(rf"([+-]?)({_NUMBER})?((?:{_FACTOR})*)(?=[+-]|$)")


class TypedCause(Enum):
    UNREADABLE = auto()
    WRONG_COUNT = auto()
    DEGREE_TOO_HIGH = auto()


def typed_start(experiment: Experiment, text: str, shown: Fit | None, classifier: int = 0) -> Experiment:
    """Start one classifier from the typed θ, and the others from where `shown` has them."""
    inputs, settings = experiment.points.inputs.shape[1], experiment.settings
    weights = parse_weights(text, inputs)
    used = [term for term, weight in weights.items() if weight]
    degree = max([settings.degree, *map(sum, used)])
    rows = [] if shown is None else _by_term(shown)
    rows += [{}] * (classifier + 1 - len(rows))
    rows[classifier] = weights
    terms_off = tuple(term for term in settings.terms_off if term not in used)
    return _starting_from(experiment.with_settings(degree=degree, terms_off=terms_off), rows)


def start_at(experiment: Experiment, fit: Fit) -> Experiment:
    return _starting_from(experiment, _by_term(fit))


def _by_term(fit: Fit) -> list[dict[Term, float]]:
    return [dict(zip(fit.features.terms, row, strict=True)) for row in fit.weights.tolist()]


def _starting_from(experiment: Experiment, rows: list[dict[Term, float]]) -> Experiment:
    order = all_terms(experiment.settings.degree, experiment.points.inputs.shape[1])
    typed = tuple(tuple(row.get(term, 0.0) for term in order) for row in rows)
    if not all(math.isfinite(weight) for row in typed for weight in row):  # no file could hold it
        raise Problem(TrainingCause.START_OVERFLOWS)
    return experiment.with_settings(start="typed", typed=typed)


def parse_weights(text: str, inputs: int) -> dict[Term, float]:
    plain = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: "^" + power[0], text)
    plain = unicodedata.normalize("NFKC", plain).lower().replace("**", "^")
    plain = re.sub(r"^\s*(z|y|h|θ|theta)\s*=", "", plain).translate(str.maketrans("−–·×", "--**"))
    plain = plain.strip().strip("()[]")
    return _parse_sum(plain, inputs) if "x" in plain else _parse_list(plain, inputs)


def _parse_list(text: str, inputs: int) -> dict[Term, float]:
    numbers = [_number(word) for word in re.split(r"\s*[,;]\s*|\s+", text.strip(" ,"))]
    for degree in range(MAX_DEGREE + 1):
        terms = all_terms(degree, inputs)
        if len(terms) == len(numbers):
            return dict(zip(terms, numbers, strict=True))
    examples = ", ".join(str(len(all_terms(degree, inputs))) for degree in (1, 2, 3))
    raise Problem(TypedCause.WRONG_COUNT, count=len(numbers), examples=examples)


def _parse_sum(text: str, inputs: int) -> dict[Term, float]:
    if gap := re.search(r"\S*[\d.]\s+[\d.]\S*", text):  # "1 2x1" must not become 12·x1
        raise Problem(TypedCause.UNREADABLE, text=gap[0])
    text, position = "".join(text.split()), 0
    weights: dict[Term, float] = {}
    while position < len(text):
        match = _SUMMAND.match(text, position)
        if match is None or not (match[2] or match[3]):
            raise Problem(TypedCause.UNREADABLE, text=text[position : position + 20])
        powers = [0, 0]
        for digit, power in re.findall(_FACTOR, match[3]):
            if digit not in (("1", "2") if inputs == 2 else ("", "1")):
                raise Problem(TypedCause.UNREADABLE, text="x" + digit)
            powers[digit == "2"] += int(power or 1)
        if sum(powers) > MAX_DEGREE:
            raise Problem(TypedCause.DEGREE_TOO_HIGH, limit=MAX_DEGREE)
        term = (powers[0], powers[1])
        weights[term] = weights.get(term, 0.0) + _number(match[1] + (match[2] or "1"))
        position = match.end()
    return weights


def _number(word: str) -> float:
    if not re.fullmatch(rf"[+-]?{_NUMBER}", word) or not math.isfinite(float(word)):
        raise Problem(TypedCause.UNREADABLE, text=word[:20])
    return float(word)
