"""Checks data from JSON or TOML against a type, and converts nothing on the quiet."""

import math
import reprlib
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints, is_typeddict, overload

from cattrs import BaseValidationError, Converter, ForbiddenExtraKeysError
from cattrs.cols import homogenous_tuple_structure_factory, list_structure_factory, mapping_structure_factory
from cattrs.errors import AttributeValidationNote, IterableValidationNote

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
_UNIONS = (Union, UnionType)
_PLAIN = {str: "a text", int: "a whole number", float: "a number", bool: "true or false", NoneType: "null"}


class ShapeError(ValueError):
    """Reads like `scored[1].seats: expected a list, got 3`."""

    def __init__(self, problem: str, path: tuple[object, ...] = ()) -> None:
        super().__init__(problem, path)
        self.problem, self.path = problem, path

    def __str__(self) -> str:
        place = "".join(f"[{part}]" if isinstance(part, int) else f".{part!s:.40}" for part in self.path)
        return f"{place.removeprefix('.')}: {self.problem}" if place else self.problem


@overload
def read_shape(shape: type[T], data: object, *, refuse_unknown: bool = False) -> T: ...
@overload
def read_shape(shape: object, data: object, *, refuse_unknown: bool = False) -> Any: ...
def read_shape(shape: Any, data: object, *, refuse_unknown: bool = False) -> Any:
    """The data as a value of this type, or a `ShapeError` about its first fault.

    A shape is made of dataclasses, `TypedDict`s, lists, tuples, dicts, `Literal`s, unions, plain types and
    `object`. A union takes the first member that fits, and a whole number will do for a `float`.
    Unless they are refused, unknown keys are dropped from a dataclass and kept in a `TypedDict`.
    """
    try:
        return _converter(refuse_unknown).structure(data, shape)
    except BaseValidationError as error:
        fault = _first_fault(error)
    # Raised out here to have no context: under Dask that is pickled along, and the one from cattrs cannot be.
    raise fault


@cache
def _converter(refuse_unknown: bool) -> Converter:
    """Left alone, cattrs would take "3" for 3, and a text for a list of letters."""
    strict = Converter(forbid_extra_keys=refuse_unknown)

    def hook_for(shape: Any) -> Hook:
        origin = get_origin(shape) or shape
        if origin in _UNIONS:
            return partial(_first_that_fits, strict)
        if origin is list:
            return list_structure_factory(shape, strict)
        if origin is tuple and ... in get_args(shape):
            return homogenous_tuple_structure_factory(shape, strict)
        if origin is tuple:
            return strict.gen_structure_hetero_tuple(shape)
        if origin is dict:
            # The converter's own method would register its hook, in front of our check.
            return mapping_structure_factory(shape, strict)
        if is_typeddict(origin):
            return strict.gen_structure_typeddict(shape)
        return strict.gen_structure_attrs_fromdict(shape) if is_dataclass(origin) else _unchanged

    strict.register_structure_hook_factory(
        lambda shape: bool(_wanted(shape)), lambda shape: partial(_checked, shape, hook_for(shape))
    )
    strict.register_structure_hook_func(lambda shape: shape is object, _unchanged)
    # For these, cattrs has hooks that come before any factory.
    for plain in (str, int, float, bool):
        strict.register_structure_hook(plain, partial(_checked, plain, _unchanged))
    return strict


def _unchanged(value: object, _: object) -> object:
    return value


def _checked(shape: Any, hook: Hook, value: object, _: object = None) -> object:
    if not _fits(shape, value):
        raise ShapeError(f"expected {_wanted(shape)}, got {reprlib.repr(value)}")
    return hook(value, shape)


def _first_that_fits(strict: Converter, value: object, union: Any) -> object:
    faults = []
    for member in get_args(union):
        if _fits(member, value):
            try:
                return strict.structure(value, member)
            except BaseValidationError as fault:
                faults.append(fault)
    # The member with the fewest faults is most likely the one that was meant.
    raise min(faults, key=lambda fault: len(fault.exceptions))


def _fits(shape: Any, value: object) -> bool:
    """Judges the value itself. What it holds is for cattrs to walk through."""
    origin, members = get_origin(shape) or shape, get_args(shape)
    if origin in _UNIONS:
        return any(_fits(member, value) for member in members)
    if origin is Literal:
        return any(value == choice and _fits(type(choice), value) for choice in members)
    if origin in (list, tuple):
        return isinstance(value, list | tuple) and _length(shape) in (None, len(value))
    if _has_keys(origin):
        return isinstance(value, Mapping)
    if origin is float:
        return _fits(int, value) or (isinstance(value, float) and math.isfinite(value))
    return origin not in _PLAIN or (isinstance(value, origin) and isinstance(value, bool) == (origin is bool))


def _wanted(shape: Any) -> str:
    """Empty for a type that is left to cattrs."""
    origin, members = get_origin(shape) or shape, get_args(shape)
    if origin in _UNIONS:
        return " or ".join(dict.fromkeys(map(_wanted, members)))
    if origin is Literal:
        return " or ".join(map(repr, members))
    if origin in (list, tuple):
        return f"a list of {_length(shape)}" if _length(shape) else "a list"
    return "named fields" if _has_keys(origin) else _PLAIN.get(origin, "")


def _length(shape: Any) -> int | None:
    return len(get_args(shape)) if get_origin(shape) is tuple and ... not in get_args(shape) else None


def _has_keys(origin: Any) -> bool:
    return origin is dict or is_typeddict(origin) or is_dataclass(origin)


def _first_fault(error: Exception) -> ShapeError:
    path: list[object] = []
    shape: object = None
    while isinstance(error, BaseValidationError):
        # A misspelt key is also a missing one, and the spelling is the better hint.
        error = min(error.exceptions, key=lambda fault: not isinstance(fault, ForbiddenExtraKeysError))
        for note in getattr(error, "__notes__", ()):
            if isinstance(note, AttributeValidationNote | IterableValidationNote):
                path.append(note.name if isinstance(note, AttributeValidationNote) else note.index)
                shape = note.type
    if isinstance(error, ForbiddenExtraKeysError):
        known = ", ".join(get_type_hints(error.cl))
        return ShapeError(f"unknown, expected one of {known}", (*path, min(map(str, error.extra_fields))))
    if isinstance(error, RecursionError):
        return ShapeError("nested too deeply", tuple(path[:1]))
    if isinstance(error, KeyError):
        return ShapeError(f"missing, expected {_wanted(shape) or 'a value'}", tuple(path))
    return ShapeError(str(error), tuple(path))
