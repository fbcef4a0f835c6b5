"""Parses the command line. It imports nothing heavy, so that the window can start loading at once."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NoReturn, get_args

from gui.words.language import LANGUAGES
from model import __version__
from model.settings import Multiclass, Scaling, Settings


def say(message: str) -> None:
    print("logit-lab:", *message.splitlines(), file=sys.stderr)


def refuse(message: str) -> NoReturn:
    say(message)
    raise SystemExit(2)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        refuse(message)


@dataclass
class _KeysOf:
    """Choices from a table that is slow to import, and so is not imported until they are checked or listed.

    They are set after `add_argument`, which would list them at once.
    """

    table: str

    def __iter__(self) -> Iterator[str]:
        yield from resolve_name(self.table)


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog="logit-lab",
        description="Watch logistic regression train. The options set the window up; "
        "with --json or --export they are answered without one.",
    )
    parser.add_argument("--version", action="version", version=f"logit-lab {__version__}")

    data = parser.add_argument_group("data")
    source = data.add_mutually_exclusive_group()
    source.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a table, or a .logit file")
    sample = source.add_argument("--sample", type=str.lower, metavar="NAME", help="%(choices)s")
    sample.choices = _KeysOf("model.data.samples:SAMPLES")
    data.add_argument(
        "--x", nargs="+", default=(), metavar="COL", help="inputs, by name or number (default: all usable)"
    )
    data.add_argument("--y", metavar="COL", help="the target column")
    data.add_argument("--nominal", nargs="+", default=(), metavar="COL", help="treat these numbers as categories")
    tally = data.add_mutually_exclusive_group()
    tally.add_argument("--count", metavar="COL", help="each row is as many points as this column says")
    tally.add_argument("--trials", metavar="COL", help="the target holds the successes in this many trials")
    tally.add_argument("--failures", metavar="COL", help="the target holds the successes, and this the failures")
    data.add_argument("--positive", metavar="CLASS", help="which of two classes is class 1")
    data.add_argument("--missing", nargs="+", default=(), metavar="CODE", help="more codes for a missing value")
    data.add_argument("--fill", action="store_true", help="fill gaps in the inputs from the training points")
    data.add_argument("--names", nargs="+", default=(), metavar="NAME", help="names for the columns, in their order")
    either = argparse.BooleanOptionalAction
    data.add_argument("--thousands", action=either, help="whether an ambiguous 1.685 or 1,685 is 1685")
    data.add_argument("--merge", action=either, help="whether spellings such as Yes and yes are one value")
    data.add_argument("--header", action=either, help="whether the first row holds names")
    data.add_argument("--encoding", metavar="NAME", help="of a text file that is not UTF-8, such as cp1252 or gb18030")
    data.add_argument("--task", type=str.lower, choices=("classify", "regress"))
    data.add_argument("--pca", action="store_true", help="use the first two principal components")
    data.add_argument("--test", type=Path, metavar="FILE", help="score a second table with the same columns")
    data.add_argument("--scene", type=int, metavar="N", help="which scene of a .logit file, from 1")

    model = parser.add_argument_group("model")
    model.add_argument("--degree", type=int, metavar="N", help="of the polynomial features, 1 to 12 (default 1)")
    model.add_argument("--lambda", dest="lam", type=float, metavar="L", help="regularisation (default 0)")
    penalty = model.add_argument("--penalty", type=str.lower, help="default l2")
    penalty.choices = _KeysOf("model.penalties:PENALTIES")
    model.add_argument(
        "--penalise", nargs="+", default=(), metavar="TERM", help="only these terms, such as x^3 (default: all but 1)"
    )
    model.add_argument("--scaling", type=str.lower, choices=get_args(Scaling), help="default standard")
    model.add_argument(
        "--multiclass", type=str.lower, choices=get_args(Multiclass), help="for three or more classes (default ovr)"
    )
    model.add_argument("--holdout", type=float, metavar="FRACTION", help="share of points not trained on")
    model.add_argument("--seed", type=int, metavar="N", help="for samples, splits, shuffles and random starts")

    training = parser.add_argument_group("training")
    optimizer = training.add_argument("--optimizer", type=str.lower, help="default newton")
    optimizer.choices = _KeysOf("model.optimizers:OPTIMIZERS")
    training.add_argument("--alpha", type=float, metavar="A", help="learning rate (default automatic)")
    training.add_argument("--decay", type=float, metavar="D", help="update t uses alpha / (1 + D*t) (default 0)")
    training.add_argument("--iterations", type=int, metavar="N", help="the most updates to make")
    training.add_argument("--batch-size", type=int, metavar="N", help="for sgd (default 1)")
    training.add_argument("--no-shuffle", dest="shuffle", action="store_const", const=False, help="for sgd")
    start = training.add_mutually_exclusive_group()
    start.add_argument("--start", type=str.lower, choices=("zeros", "ones", "random"), help="default ones")
    start.add_argument(
        "--theta", action="append", default=[], metavar="WEIGHTS", help='start here, as in "-24, 0.2, 0.2"'
    )

    output = parser.add_argument_group("output")
    output.add_argument("--language", choices=LANGUAGES, help="default: the system's")
    output.add_argument(
        "--predict", nargs="+", action="append", default=[], metavar="V", help="a value for each input; may be repeated"
    )
    output.add_argument("--check", type=Path, metavar="FILE", help="check your own run, or only your last theta")
    output.add_argument("--json", action="store_true", help="print the result")
    output.add_argument("--sweep", action="store_true", help="with --json, add the map over degree and lambda")
    output.add_argument("--export", type=Path, metavar="PATH", help="write .png, .pdf, .gif, .csv, .py or .logit")
    output.add_argument(
        "--handout",
        nargs="?",
        const="questions",
        type=str.lower,
        choices=("questions", "answers"),
        help="with --export to a .pdf, write every scene (default questions)",
    )
    output.add_argument("--exercise", action="store_true", help="with --export to a .py, leave the formulas blank")

    options = parser.parse_args([*_with_signs_protected(sys.argv[1:] if arguments is None else arguments)])
    if options.test and options.holdout:
        parser.error("--test takes the place of --holdout, so give only one of them")
    if options.sweep and not options.json:
        parser.error("--sweep needs --json")
    if options.handout and not _ends_in(options.export, ".pdf"):
        parser.error("--handout needs --export with a .pdf file")
    if options.exercise and not _ends_in(options.export, ".py"):
        parser.error("--exercise needs --export with a .py file")
    if options.scene is not None and not is_scene_file(options.file):
        parser.error("--scene needs a .logit file")
    if (options.encoding or options.header is not None) and (options.file is None or is_scene_file(options.file)):
        parser.error("--header and --encoding need a table as FILE")
    if (name := column_option(options)) and options.file is None:
        parser.error(f"--{name} needs a table as FILE")
    if (options.trials or options.failures or options.positive) and options.task == "regress":
        parser.error("--trials, --failures and --positive are for classification")
    return options


def _with_signs_protected(arguments: Sequence[str]) -> Iterator[str]:
    """Puts a space before a value such as -1e-3 or -24,0.2, which argparse would take for an option."""
    among_values = False
    for argument in arguments:
        if argument.startswith("--"):
            among_values = argument in ("--predict", "--theta", "--missing", "--check")
        yield f" {argument}" if among_values and argument.startswith("-") and argument[1:2] != "-" else argument


def is_scene_file(path: Path | None) -> bool:
    return _ends_in(path, ".logit")


def _ends_in(path: Path | None, suffix: str) -> bool:
    return path is not None and path.suffix.lower() == suffix


def settings_given(options: argparse.Namespace) -> dict[str, Any]:
    given = {field.name: getattr(options, field.name, None) for field in fields(Settings)}
    return {name: value for name, value in given.items() if value is not None}


def column_option(options: argparse.Namespace) -> str | None:
    """The name of an option, if any was given, that says how columns become points."""
    names = ("x", "y", "nominal", "pca", "count", "trials", "failures", "positive", "missing", "fill", "names")
    switched = (name for name in ("thousands", "merge") if getattr(options, name) is not None)
    return next((name for name in names if getattr(options, name)), next(switched, None))


def uses_the_model(options: argparse.Namespace) -> bool:
    """Whether an option was given that makes sense only once the inputs are known."""
    return bool(options.predict or options.test or options.theta or options.penalise or options.check)
