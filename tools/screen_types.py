"""The front end's types, from the `TypedDict`s in `protocol/screens`."""

import json
import pkgutil
from collections.abc import Mapping, Sequence
from importlib import import_module
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from flunkern_widgets.common.texts import Words
from flunkern_widgets.protocol import screens

from .generated import ROOT, write_or_check

FOLDER = ROOT / "flunkern_widgets" / "frontend" / "src" / "screens"
_PLAIN: dict[type, str] = {
    NoneType: "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    Words: "Record<string, string>",
    object: "unknown",
}


def _written(shape: Any, home: str) -> str:
    origin, parts = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        module = shape.__module__.rpartition(".")[2]
        return (
            str(shape.__name__) if shape.__module__ == home else f'import("./{module}.js").{shape.__name__}'
        )
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin is tuple and parts[-1] is not ...:
        return f"[{', '.join(_written(part, home) for part in parts)}]"
    if origin in (list, tuple, Sequence):
        return f"Array<{_written(parts[0], home)}>"
    if origin in (dict, Mapping):
        return f"Record<{_written(parts[0], home)}, {_written(parts[1], home)}>"
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(_written(part, home) for part in parts))
    if shape not in _PLAIN:
        raise TypeError(f"{home}: {shape} is no JSON")
    return _PLAIN[shape]


def _declarations(module: ModuleType) -> str:
    home = module.__name__
    lines = [f"// Generated from {home.replace('.', '/')}.py by `python -m tools`."]
    for name, shape in vars(module).items():
        if is_typeddict(shape) and shape.__module__ == home:
            lines += ["", *[f"/** {' '.join((shape.__doc__ or '').split())} */"] * bool(shape.__doc__)]
            lines.append(f"export type {name} = {{")
            for field, kind in get_type_hints(shape).items():
                lines.append(f"  {field}{'?' * (field in shape.__optional_keys__)}: {_written(kind, home)};")
            lines.append("};")
        elif get_origin(shape) in (Union, UnionType, Literal) and get_args(shape):
            lines += ["", f"export type {name} = {_written(shape, home)};"]
    return "\n".join(lines) + "\n"


def main() -> int:
    FOLDER.mkdir(exist_ok=True)
    names = [module.name for module in pkgutil.iter_modules(screens.__path__)]
    files = {
        FOLDER / f"{name}.d.ts": _declarations(import_module(f"{screens.__name__}.{name}")) for name in names
    }
    return write_or_check(files, FOLDER, "*.d.ts")
