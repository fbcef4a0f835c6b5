"""Which terms a model has, and in what order: 1, x1, x2, x1², x1x2, x2², …, and then the indicators.

A term holds a number for each input. For a numeric input it is the power, so (2, 1) is x1²x2. For a nominal input
it is the level that the term indicates: if x2 is nominal, (0, 3) is 1 where x2 is level 3, and 0 elsewhere.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb

from model.data.points import Input, Points
from model.problem import Problem
from model.settings import MAX_DEGREE, ModelSettings, Term

MAX_TERMS = 500
MAX_ENTRIES = 26_000_000  # rows × terms. A fit holds a few tables of that size
MAX_SOFTMAX_WEIGHTS = 400  # Newton's method solves for those of all the classes at once
MAX_LINEAR_SOFTMAX_WEIGHTS = 700  # without powers, it needs far fewer steps
Inputs = tuple[Input, ...]


class TermsCause(Enum):
    TOO_MANY_TERMS = auto()
    TOO_MANY_INDICATORS = auto()
    TOO_MUCH_MEMORY = auto()
    TOO_LARGE_FOR_SOFTMAX = auto()


@lru_cache(maxsize=64)
def all_terms(degree: int, inputs: Inputs, inputs_off: tuple[int, ...] = ()) -> tuple[Term, ...]:
    """Those of the inputs that are on. Raises a `Problem` if they are more than `MAX_TERMS`."""
    check_degree(degree, inputs, inputs_off)
    numeric, indicators = _split(inputs, inputs_off)
    products = [factors for total in range(degree + 1) for factors in combinations_with_replacement(numeric, total)]
    monomials = [tuple(map(factors.count, range(len(inputs)))) for factors in products]
    return (*monomials, *(term_of(index, len(inputs), level) for index, level in indicators))


def active_terms(inputs: Inputs, settings: ModelSettings) -> tuple[Term, ...]:
    """Those that are not switched off. The first, which is always 1, cannot be."""
    terms = all_terms(settings.degree, inputs, settings.inputs_off)
    off = set(settings.terms_off)
    return (terms[0], *(term for term in terms[1:] if term not in off)) if off else terms


def penalised_terms(terms: Sequence[Term], settings: ModelSettings) -> list[bool]:
    """Whether λ acts on each of these terms. It never acts on the term 1."""
    chosen = set(terms if settings.penalised is None else settings.penalised)
    return [any(term) and term in chosen for term in terms]


def term_of(index: int, count: int, value: int = 1) -> Term:
    """The term in which only one of `count` inputs takes part."""
    return (0,) * index + (value,) + (0,) * (count - index - 1)


def indicated(term: Term, inputs: Inputs) -> tuple[int, int] | None:
    """The input and the level of an indicator, or None for a monomial."""
    return next(((index, level) for index, level in enumerate(term) if level and inputs[index].nominal), None)


def degree_of(term: Term, inputs: Inputs) -> int:
    return 1 if indicated(term, inputs) else sum(term)


def term_count(degree: int, inputs: Inputs, inputs_off: Sequence[int] = ()) -> int:
    """The length of `all_terms`, however large."""
    numeric, indicators = _split(inputs, inputs_off)
    return comb(len(numeric) + degree, degree) + len(indicators)


def highest_degree(points: Points, settings: ModelSettings) -> int:
    """The last degree that adds terms and stays within `most_terms`, or 1."""
    return _highest_degree(points.inputs, settings.inputs_off, most_terms(points, settings))


def most_terms(points: Points, settings: ModelSettings, weights: int = MAX_SOFTMAX_WEIGHTS) -> int:
    """Softmax may need a table with a row for each point and rival class, and a column for each weight."""
    if not settings.uses_softmax(points.present):
        return _most_terms(len(points))
    classes = len(points.present)
    return min(weights // classes, _most_terms(len(points) * classes * (classes - 1)))


def _most_terms(rows: int) -> int:
    return min(MAX_TERMS, MAX_ENTRIES // max(rows, 1))


def check_softmax(points: Points, settings: ModelSettings) -> None:
    count = term_count(settings.degree, points.inputs, settings.inputs_off)
    fewest = term_count(1, points.inputs, settings.inputs_off)
    linear_limit = most_terms(points, settings, MAX_LINEAR_SOFTMAX_WEIGHTS)
    if count > (limit := linear_limit if count == fewest else most_terms(points, settings)):
        lower = highest_degree(points, settings) if fewest <= linear_limit else None
        raise Problem(TermsCause.TOO_LARGE_FOR_SOFTMAX, count=count, limit=limit, highest=lower)


def check_degree(degree: int, inputs: Inputs, inputs_off: tuple[int, ...], rows: int = 0) -> None:
    if (count := term_count(degree, inputs, inputs_off)) <= (limit := _most_terms(rows)):
        return
    highest = _highest_degree(inputs, inputs_off, limit)
    if limit < MAX_TERMS:
        lower = highest if term_count(highest, inputs, inputs_off) <= limit else None
        raise Problem(TermsCause.TOO_MUCH_MEMORY, rows=rows, count=count, limit=limit, highest=lower)
    if (fewest := term_count(1, inputs, inputs_off)) > MAX_TERMS:
        raise Problem(TermsCause.TOO_MANY_INDICATORS, count=fewest, limit=MAX_TERMS)
    raise Problem(TermsCause.TOO_MANY_TERMS, degree=degree, count=count, limit=MAX_TERMS, highest=highest)


@lru_cache(maxsize=64)
def _highest_degree(inputs: Inputs, inputs_off: tuple[int, ...], limit: int) -> int:
    counts = [term_count(degree, inputs, inputs_off) for degree in range(MAX_DEGREE + 1)]
    return max((d for d in range(1, MAX_DEGREE + 1) if counts[d - 1] < counts[d] <= limit), default=1)


def _split(inputs: Inputs, inputs_off: Sequence[int]) -> tuple[list[int], list[tuple[int, int]]]:
    """The numeric inputs, and each nominal one with each of its levels but the first."""
    on = [(index, each) for index, each in enumerate(inputs) if index not in inputs_off]
    indicators = [(index, level) for index, each in on if each.nominal for level in range(1, len(each.levels))]
    return [index for index, each in on if not each.nominal], indicators
