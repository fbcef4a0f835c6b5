"""Finds the source of the functions that a script needs, in resources/homework/."""

import ast
import re
import sys
from collections.abc import Callable, Collection
from copy import deepcopy
from functools import cache
from pathlib import Path

from resources import FOLDER

Definitions = dict[str, str]  # from a name to the statement that defines it
_OURS = ("from model", "from resources")


def homework() -> Definitions:
    return _read(FOLDER / "homework" / "functions.py") | _read(FOLDER / "homework" / "optimizers.py")


def homework_name(function: Callable[..., object]) -> str:
    return function.__qualname__.lower().replace(".", "_")


def source_as(name: str, function: Callable[..., object] | str) -> Definitions:
    """A function's textbook form, renamed. One that has none is copied from its own file, with what it may need."""
    original = function if isinstance(function, str) else homework_name(function)
    own_file = {}
    if original not in homework():
        own_file = _read(Path(str(sys.modules[function.__module__].__file__)).with_suffix(".py"))
    return own_file | {name: re.sub(r"def \w+", f"def {name}", (homework() | own_file)[original], count=1)}


def simplified(source: str, definitions: Definitions, helpers: Collection[str], zeros: Collection[str]) -> str:
    """Writes out each helper that is a single `return`, and drops what these constants make 0."""
    tree = ast.parse(source)
    before = ast.unparse(tree)
    after = ast.unparse(_Simplifier(definitions, helpers, zeros).visit(tree))
    return source if after == before else after


class _Simplifier(ast.NodeTransformer):
    def __init__(self, definitions: Definitions, helpers: Collection[str], zeros: Collection[str]) -> None:
        self._definitions = definitions
        self._helpers = helpers
        self._zeros = zeros

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(0) if node.id in self._zeros else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if (name := ast.unparse(node.func)) in self._helpers:
            match ast.parse(self._definitions[name]).body:
                case [ast.FunctionDef(args=given, body=[ast.Return(result)] | [ast.Expr(), ast.Return(result)])]:
                    values = dict(zip((each.arg for each in given.args), node.args, strict=True))
                    written: ast.AST = self.visit(_Substitution(values).visit(ast.Expr(result or node)).value)
                    return written
        return self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        match node.left, node.op, node.right:
            case (ast.Constant(0), ast.Mult() | ast.Div(), _) | (_, ast.Mult(), ast.Constant(0)):
                return ast.Constant(0)
            case (_, ast.Add(), ast.Constant(0)) | (_, ast.Mult() | ast.Div(), ast.Constant(1)):
                return node.left
        return node


class _Substitution(ast.NodeTransformer):
    def __init__(self, values: dict[str, ast.expr]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return deepcopy(self._values.get(node.id, node))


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
        elif isinstance(node, ast.Import | ast.ImportFrom) and not ast.unparse(node).startswith(_OURS):
            names = [alias.asname or alias.name for alias in node.names]
        definitions |= dict.fromkeys(names, ast.get_source_segment(text, node) or "")
    return definitions
