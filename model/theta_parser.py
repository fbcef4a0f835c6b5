"""Reads a θ typed by hand: a list such as (−3, 1, 1), or a sum such as −1 + x1² + x2².

Either may be in the centred form, as in u = (x − 2005)/8; y = 70 + 9u. So may LaTeX that was copied from the app.
A list may be pasted as NumPy, MATLAB or R prints it, and may have a factor, as in 5*[−3, 1, 1].
An indicator is written [x3 = red]. Notes such as # x3: colour may follow, and are not read.
"""

import math
import re
import unicodedata
from collections.abc import Collection, Sequence
from enum import Enum, auto

import numpy as np

from model.data.points import Points
from model.experiment import Experiment
from model.features import FeatureMap
from model.fit import Fit
from model.problem import Problem
from model.settings import MAX_DEGREE, Term, TypedTheta
from model.terms import MAX_TERMS, Inputs, all_terms, check_degree, degree_of, term_count, term_of
from model.training.setup import TrainingCause
from model.views.by_hand import as_thetas

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
_FACTOR = r"\*?x(\d{0,3})(?:([\^#])(\d{1,6}))?"  # x3#2 stands for the indicator of level 2 of x3
_SUMMAND = re.compile(rf"([+-]?)({_NUMBER})?((?:{_FACTOR})*)(?=[+-]|$)")
_NOTES = re.compile(r"# x\w*:.*", re.DOTALL)
_DEFINITION = re.compile(rf"u(\d{{0,3}})\s*=\s*\(\s*x\1\s*([+-])\s*({_NUMBER})\s*\)\s*/\s*\(?({_NUMBER})\)?")
_NAME = re.compile(r"^(?:>+ *)?(?:z|y|h|θ|theta|ans|w|weights|beta)(?:\(.*\)|\d+)?\s*(?:=|<-)")
# What programs print around their numbers: array(…, dtype=float32), np.float64(…), c(…) and MATLAB's headings.
_PRINTED = re.compile(
    r"(?:(?:np|numpy)\.)?\b(?:array|matrix|tensor|float\d*|int\d*|c)(?=\()|,\s*dtype=[\w.]+"
    r"|columns? \d+(?: (?:through|and) \d+)?:?"
)
_FROM_R = re.compile(r"(\[,1\]\s*)?\[1,?\]\s+[-.\d]")  # which begins each line with [1], [8], …
_FACTOR_FIRST = re.compile(rf"(?P<factor>1\.0e[+-]\d+|[+-]?{_NUMBER}(?=[\s.*]*[\[(]))\s*\.?\*(?P<list>.*)", re.DOTALL)
_FACTOR_LAST = re.compile(rf"(?P<list>[\[(].*[\])])\s*\.?\*\s*(?P<factor>[+-]?{_NUMBER})", re.DOTALL)
_LONE_NUMBER = re.compile(rf"(?<![\d.])[\[(]\s*([+-]?{_NUMBER})\s*[\])]")  # in a column, or in np.float64(…)


class ThetaCause(Enum):
    UNREADABLE = auto()
    WRONG_COUNT = auto()
    DEGREE_TOO_HIGH = auto()
    NOT_AN_INDICATOR = auto()


def typed_start(experiment: Experiment, text: str, shown: Fit | None, classifier: int = 0) -> Experiment:
    """Start one classifier from the typed θ, and the others from where `shown` has them."""
    points = experiment.points
    settings = experiment.settings
    typed = parse_model(text, points, settings.inputs_off)
    weights = zip(typed.features.terms, typed.theta[0], typed.weights[0], strict=True)
    used = {term for term, as_typed, in_data_units in weights if as_typed or in_data_units}
    degree = max([settings.degree, *(degree_of(term, points.inputs) for term in used)])
    rows = [] if shown is None else list(as_thetas(shown, points))
    rows += [TypedTheta()] * (classifier + 1 - len(rows))
    rows[classifier] = typed.as_typed(points)
    terms_off = tuple(term for term in settings.terms_off if term not in used)
    inputs_off = _still_off(settings.inputs_off, used)
    check_degree(degree, points.inputs, inputs_off)
    return _starting_from(experiment.with_settings(degree=degree, terms_off=terms_off, inputs_off=inputs_off), rows)


def start_at(experiment: Experiment, fit: Fit) -> Experiment:
    return _starting_from(experiment, as_thetas(fit, experiment.points))


def _starting_from(experiment: Experiment, rows: Sequence[TypedTheta]) -> Experiment:
    if not all(math.isfinite(weight) for row in rows for weight in row.weights):  # no file could hold it
        raise Problem(TrainingCause.START_OVERFLOWS)
    return experiment.with_settings(start="typed", typed=tuple(rows))


def _still_off(inputs_off: tuple[int, ...], terms: Collection[Term]) -> tuple[int, ...]:
    return tuple(index for index in inputs_off if not any(term[index] for term in terms))


def parse_model(text: str, points: Points, inputs_off: tuple[int, ...] = ()) -> Fit:
    """One classifier, or the function in regression. A list has no weights for inputs that are off."""
    inputs = points.inputs
    plain = _normalised(_NOTES.sub("", _with_levels_numbered(text, inputs)))
    centre = np.zeros(len(inputs))
    spread = np.ones(len(inputs))
    moved = []
    for match in _DEFINITION.finditer(plain):
        digit, sign, shift, unit = match.groups()
        axis = _axis(digit, inputs)
        centre[axis] = -_number(sign + shift)
        spread[axis] = _number(unit)
        if not spread[axis] or inputs[axis].nominal:
            raise Problem(ThetaCause.UNREADABLE, text=match[0])
        moved.append(digit)
    plain = _DEFINITION.sub("", plain).strip(" ;,\n")
    plain = _NAME.sub("", plain).strip()
    if unknown := re.search(r"\[[^][]*=[^][]*\]", plain):
        raise Problem(ThetaCause.UNREADABLE, text=unknown[0])
    plain = _PRINTED.sub(" ", re.sub(r"\[,?\d+,?\]", " ", plain) if _FROM_R.match(plain) else plain)
    for letter, digit in re.findall(r"([xu])(\d*)", plain):
        if (letter == "u") != (digit in moved):  # a u that is not defined, or an input that goes by both names
            raise Problem(ThetaCause.UNREADABLE, text=letter + digit)
    plain = plain.replace("u", "x")
    weights = _parse_sum(plain.strip("()[] "), inputs) if "x" in plain else _parse_list(plain, inputs, inputs_off)
    terms = all_terms(max(degree_of(term, inputs) for term in weights), inputs, _still_off(inputs_off, weights))
    theta = np.array([[weights.get(term, 0.0) for term in terms]])
    return Fit(FeatureMap.plain(inputs, terms, centre, spread), theta, (0, 1) if points.classes else ())


def _with_levels_numbered(text: str, inputs: Inputs) -> str:
    """[x3 = red] becomes x3#2, before the name of the level can be taken for anything else."""
    for index, each in enumerate(inputs):
        number = str(index + 1) if len(inputs) > 1 else ""
        lowered = number.translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
        symbol = rf"x(?:{number}|{lowered}|_{number}|_\{{{number}\}})"
        for level, name in sorted(enumerate(each.levels if each.nominal else ()), key=lambda pair: -len(pair[1])):
            if level:
                indicator = rf"\[\s*{symbol}\s*=\s*(?:{re.escape(name)}|v_\{{{level}\}})\s*\]"
                text = re.sub(indicator, f"x{number}#{level}", text)
    return text


def _normalised(text: str) -> str:
    plain = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: "^" + power[0], text)
    plain = re.sub(r"\s*\\times 10\^", "e", plain)
    plain = re.sub(r"\\quad|\\[,\\]|[{}_&]", "", plain)
    plain = unicodedata.normalize("NFKC", plain).lower().replace("**", "^")
    return plain.translate(str.maketrans("−–·×", "--**"))


def _axis(digit: str, inputs: Inputs) -> int:
    number = int(digit) if digit else int(len(inputs) == 1)
    if not 1 <= number <= len(inputs):
        raise Problem(ThetaCause.UNREADABLE, text="x" + digit)
    return number - 1


def _parse_list(text: str, inputs: Inputs, inputs_off: tuple[int, ...]) -> dict[Term, float]:
    text = text.strip()
    factor = 1.0
    if match := _FACTOR_FIRST.fullmatch(text) or _FACTOR_LAST.fullmatch(text):
        text = match["list"]
        factor = _number(match["factor"])
    text = re.sub(r"(?<=[])])(?:'|\.t)$", "", text)  # a transposed list is the same list
    text = _LONE_NUMBER.sub(r" \1 ", text).strip("()[] ,;\t\r\n")
    numbers = [factor * _number(word) for word in re.split(r"\s*[,;]\s*|\s+", text)]
    counts = [term_count(degree, inputs, inputs_off) for degree in range(MAX_DEGREE + 1)]
    if len(numbers) in counts:
        return dict(zip(all_terms(counts.index(len(numbers)), inputs, inputs_off), numbers, strict=True))
    examples = ", ".join(str(count) for count in dict.fromkeys(counts[1:4]) if count <= max(MAX_TERMS, counts[1]))
    raise Problem(ThetaCause.WRONG_COUNT, count=len(numbers), examples=examples, formula=_example(inputs, inputs_off))


def _example(inputs: Inputs, inputs_off: tuple[int, ...]) -> str:
    """A sum that could be typed for these inputs."""
    numeric = [index for index, each in enumerate(inputs) if not each.nominal and index not in inputs_off]
    symbols = [f"x{index + 1}" if len(inputs) > 1 else "x" for index in numeric]
    if not symbols:
        return "−3" + "".join(f" + 2 [x{1 if len(inputs) > 1 else ''} = {level}]" for level in inputs[0].levels[1:2])
    return f"−3 + 2 {symbols[0]} + {symbols[-1]}^2"


def _parse_sum(text: str, inputs: Inputs) -> dict[Term, float]:
    if gap := re.search(r"\S*[\d.]\s+[\d.]\S*", text):  # "1 2x1" must not become 12·x1
        raise Problem(ThetaCause.UNREADABLE, text=gap[0])
    text = "".join(text.split())
    position = 0
    weights: dict[Term, float] = {}
    while position < len(text):
        match = _SUMMAND.match(text, position)
        if match is None or not (match[2] or match[3]):
            raise Problem(ThetaCause.UNREADABLE, text=text[position : position + 20])
        term = _term(match[3], inputs)
        weights[term] = weights.get(term, 0.0) + _number(match[1] + (match[2] or "1"))
        position = match.end()
    return weights


def _term(text: str, inputs: Inputs) -> Term:
    factors = re.findall(_FACTOR, text)
    powers = [0] * len(inputs)
    for digit, mark, number in factors:
        axis = _axis(digit, inputs)
        if inputs[axis].nominal and mark == "#" and len(factors) == 1 and 0 < int(number) < len(inputs[axis].levels):
            return term_of(axis, len(inputs), int(number))
        if inputs[axis].nominal:
            raise Problem(ThetaCause.NOT_AN_INDICATOR, symbol="x" + digit, level=inputs[axis].levels[-1])
        if mark == "#":
            raise Problem(ThetaCause.UNREADABLE, text=text)
        powers[axis] += int(number or 1)
    if sum(powers) > MAX_DEGREE:
        raise Problem(ThetaCause.DEGREE_TOO_HIGH, limit=MAX_DEGREE)
    return tuple(powers)


def _number(word: str) -> float:
    if not re.fullmatch(rf"[+-]?{_NUMBER}", word) or not math.isfinite(float(word)):
        raise Problem(ThetaCause.UNREADABLE, text=word[:20])
    return float(word)
