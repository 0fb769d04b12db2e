"""Dataclasses that cost little to define and to make.

`dataclass(frozen=True)` compiles six methods for each class, and a kit needs some three hundred classes.
These compile only `__init__`, and it is mypy that refuses to let a field be changed.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def immutable(kind: type[T], /) -> type[T]: ...
@overload
def immutable(*, kw_only: bool = False, eq: bool = True) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(kind: Any = None, /, *, kw_only: bool = False, eq: bool = True) -> Any:
    """Instances are equal, and hash alike, if their fields are. With `eq=False`, each equals only itself."""
    if kind is None:
        return partial(immutable, kw_only=kw_only, eq=eq)
    # A class with no docstring would have one made from its signature.
    kind.__doc__ = kind.__doc__ or kind.__name__
    dataclass(kind, repr=False, eq=False, kw_only=kw_only)
    kind.__repr__ = _shown
    if eq:
        values = attrgetter(*(each.name for each in fields(kind) if each.compare))
        kind.__hash__ = lambda self: hash(values(self))
        kind.__eq__ = lambda self, other: (
            values(self) == values(other) if type(other) is type(self) else NotImplemented
        )
    return kind


def _shown(self: Any) -> str:
    listed = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(listed)})"
