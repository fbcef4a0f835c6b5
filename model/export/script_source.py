"""Finds the source of the functions that a script needs, in resources/homework/."""

import ast
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from resources import FOLDER

Definitions = dict[str, str]  # from a name to the statement that defines it


def homework() -> Definitions:
    return _read(FOLDER / "homework" / "functions.py")


def homework_name(function: Callable[..., object]) -> str:
    return function.__qualname__.lower().replace(".", "_")


def source_as(name: str, function: Callable[..., object] | str) -> Definitions:
    """A function's textbook form, renamed. One that has none is copied from its own file, with what it may need."""
    original, own_file = function if isinstance(function, str) else homework_name(function), {}
    if original not in homework():
        own_file = _read(Path(str(sys.modules[function.__module__].__file__)).with_suffix(".py"))
    return own_file | {name: re.sub(r"def \w+", f"def {name}", (homework() | own_file)[original], count=1)}


def inlined(definitions: Definitions, *names: str) -> Definitions:
    """Each of these functions of theta that is a bare product is written out where it is called."""
    for name in names:
        if product := re.fullmatch(r"def \w+\(theta\):\s+return ([^-+\n]+)", definitions[name]):
            definitions = {key: source.replace(f"{name}(theta)", product[1]) for key, source in definitions.items()}
    return definitions


def needed_by(code: str, definitions: Definitions) -> list[str]:
    """The statements that the code uses, directly or not, in their given order."""
    found: set[str] = set()
    unread = [code]
    while unread:
        nodes = list(ast.walk(ast.parse(unread.pop())))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        local = {node.arg for node in nodes if isinstance(node, ast.arg)}
        local |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
        new = ({node.id for node in names} - local - found) & definitions.keys()
        found |= new
        unread += [definitions[name] for name in new]
    return list(dict.fromkeys(source for name, source in definitions.items() if name in found))


@cache
def _read(path: Path) -> Definitions:
    text = path.read_text(encoding="utf-8")
    definitions: Definitions = {}
    for node in ast.parse(text).body:
        names = []
        if isinstance(node, ast.FunctionDef):
            names = [node.name]
        elif isinstance(node, ast.Assign):
            names = [name.id for name in ast.walk(node.targets[0]) if isinstance(name, ast.Name)]
        elif isinstance(node, ast.Import | ast.ImportFrom) and not ast.unparse(node).startswith("from model"):
            names = [alias.asname or alias.name for alias in node.names]
        definitions |= dict.fromkeys(names, ast.get_source_segment(text, node) or "")
    return definitions
