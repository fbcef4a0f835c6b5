"""Lets a widget skip work that it has already done."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

_Arguments = TypeVarTuple("_Arguments")
_Owner = TypeVar("_Owner")
_Result = TypeVar("_Result")


def cache_last(method: Callable[[_Owner, *_Arguments], _Result]) -> Callable[[_Owner, *_Arguments], _Result]:
    """Skips the method while its arguments equal those of its last call, and gives that call's result again.

    So the arguments must stand for all that the method depends on. An argument that is there only to be compared
    begins with an underscore. Unlike `lru_cache`, this keeps a result for each widget, and lets it go with the widget.
    """
    name = f"last call of {method.__qualname__}"

    @wraps(method)
    def cached(owner: _Owner, /, *arguments: *_Arguments) -> _Result:
        last: tuple[object, _Result] | None = vars(owner).get(name)
        if last is None or last[0] != arguments:
            last = vars(owner)[name] = arguments, method(owner, *arguments)
        return last[1]

    return cached
