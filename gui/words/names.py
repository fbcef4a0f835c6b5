"""What things are called."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple
from unicodedata import normalize

from gui.words.language import tr
from gui.words.shortening import assignment, brief
from model.data.points import Draw, Imported, Points, Task
from model.fit import REST
from model.optimizers import OPTIMIZERS
from model.penalties import PENALTIES
from model.settings import Multiclass, Settings, Start, Term


class OptimizerWords(NamedTuple):
    name: str
    gist: str


def optimizer_words(penalty: str = Settings.penalty) -> dict[str, OptimizerWords]:
    """An optimizer that has no words yet goes by its key."""
    words = {
        "newton": (tr("Newton’s method"), tr("Uses curvature: few, large steps.")),
        "gd": (tr("Gradient descent"), tr("Many small steps downhill.")),
        "ascent": (tr("Gradient ascent"), tr("The book’s summed form.")),
        "sgd": (tr("Stochastic descent"), tr("One point or batch at a time.")),
        "momentum": (tr("Momentum"), tr("Gathers speed along a valley.")),
        "adam": (tr("Adam"), tr("A step size for each weight.")),
        "lbfgs": (tr("L-BFGS"), tr("Learns curvature as it goes.")),
        "normal": (tr("Normal equation"), tr("Solves for θ in one step.")),
    }
    if PENALTIES[penalty].corner:
        words["newton"] = tr("Proximal Newton"), tr("Large steps, with exact zeros.")
        words["gd"] = words["gd"][0], tr("Steps downhill, then towards 0.")
    return {key: OptimizerWords(*words.get(key, (key, ""))) for key in OPTIMIZERS}


def penalty_names() -> dict[str, str]:
    names = {"l2": tr("L2 (ridge)"), "l1": tr("L1 (lasso)")}
    return {key: names.get(key, key) for key in PENALTIES}


def multiclass_names() -> dict[Multiclass, str]:
    return {"ovr": tr("One-vs-rest"), "softmax": tr("Softmax")}


def sample_names() -> dict[str, str]:
    return {
        "testset": "testSet",
        "blobs": tr("Two blobs"),
        "moons": tr("Two moons"),
        "circles": tr("Circles"),
        "xor": tr("XOR"),
        "spiral": tr("Spiral"),
        "ring": tr("Microchip ring"),
        "blobs3": tr("Three blobs"),
        "spiral3": tr("Three spirals"),
        "blobs4": tr("Four blobs"),
        "iris": tr("Fisher’s iris"),
        "hours": tr("Hours of study"),
        "cancer": tr("Breast cancer"),
        "line": tr("Line"),
        "sine": tr("Noisy sine"),
        "houses": tr("House prices"),
    }


def source_name(origin: Draw | Imported | None) -> str:
    """Names the sample or the table that some points come from."""
    if origin is None:
        return tr("Your own points")
    return sample_names()[origin.name] if isinstance(origin, Draw) else origin.name or tr("Pasted table")


def setting_names() -> dict[str, str]:
    return {
        "data": tr("Data"),
        "count": tr("Points"),
        "noise": tr("Noise"),
        "multiclass": tr("Classes"),
        "degree": tr("Degree"),
        "lam": tr("Regularisation λ"),
        "penalty": tr("Penalty"),
        "penalised": tr("Penalised terms"),
        "decay": tr("Decay of α"),
        "scaling": tr("Scale features"),
        "holdout": tr("Held out"),
        "optimizer": tr("Optimizer"),
        "alpha": tr("Learning rate α"),
        "batch_size": tr("Batch size"),
        "shuffle": tr("Shuffle each pass"),
        "iterations": tr("Iteration limit"),
        "start": tr("Start"),
        "seed": tr("Seed"),
        "threshold": tr("Threshold"),
        "guess": tr("Your answer"),
        "held": tr("Held value"),
    }


def start_names() -> dict[Start, str]:
    return {"ones": tr("Ones"), "zeros": tr("Zeros"), "random": tr("Random"), "typed": tr("Chosen θ")}


def class_name(points: Points, label: int) -> str:
    """A bare number reads better as "Class 1"."""
    if label == REST:
        return tr("the rest")
    name = _own_word(points, points.classes[label])
    return tr("Class {name}").format(name=name) if name.lstrip("-").isdigit() else name


def _own_word(points: Points, name: str) -> str:
    """Translates a name in one of our samples, and never a user's."""
    if not isinstance(points.origin, Draw):
        return name
    return {
        "petal length": tr("petal length"),
        "petal width": tr("petal width"),
        "setosa": tr("setosa"),
        "versicolor": tr("versicolor"),
        "virginica": tr("virginica"),
        "hours of study": tr("hours of study"),
        "fail": tr("fail"),
        "pass": tr("pass"),
        "benign": tr("benign"),
        "malignant": tr("malignant"),
        "size": tr("size"),
        "price": tr("price"),
    }.get(name, name)


def first_few(texts: Sequence[str], most: int) -> str:
    return ", ".join([*texts[:most], "…"] if len(texts) > most else texts)


def subscript(number: int) -> str:
    return str(number).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))


def input_symbol(index: int, count: int, letter: str = "x") -> str:
    """Writes x₁, x₂, …, or x for a lone input."""
    return letter + subscript(index + 1) * (count > 1)


def superscript(power: int) -> str:
    """Writes a raised power, and nothing for the first."""
    return str(power).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")) * (power != 1)


def term_title(points: Points, term: Term) -> str:
    """A term in the columns' own names: age, age² × dose, or colour = red."""
    factors = []
    for index in compress(range(len(term)), term):
        each = points.inputs[index]
        symbol = input_symbol(index, len(term))
        name = symbol if each.name == normalize("NFKC", symbol) else _own_word(points, each.name)
        factors.append(level_name(name, each.levels[term[index]]) if each.nominal else name + superscript(term[index]))
    return factors[0] if len(factors) == 1 else " × ".join(factors) or tr("intercept")


def stands_alone(value: str) -> bool:
    """Whether a class or a level says something without its column's name, as red does, and yes or 20 does not."""
    return not value.lstrip("-").isdigit() and value.casefold() not in ("yes", "no", "true", "false", "y", "n")


def level_name(name: str, level: str) -> str:
    """Writes name = level, or in a narrow place as little of that as can be understood."""
    return assignment(name, level, level if stands_alone(level) else f"{brief(name, 7)} = {level}")


def axis_title(points: Points, axis: int) -> str:
    """The column's name, with the symbol that stands for it in the equation. The target follows the inputs."""
    count = len(points.inputs)
    name, symbol = (points.inputs[axis].name, input_symbol(axis, count)) if axis < count else (points.target_name, "y")
    return symbol if name == normalize("NFKC", symbol) else f"{symbol}: {_own_word(points, name)}"


def task_names() -> dict[Task, str]:
    return {"classify": tr("Classification"), "regress": tr("Regression")}
