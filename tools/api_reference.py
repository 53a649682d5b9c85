"""Writes docs/api.md from the signatures and docstrings of the public names.

It reads the source, because what `inspect` makes of a signature changes with the version of Python.
"""

import ast
import copy
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from .generated import ROOT, write_or_check

PACKAGE = "flunkern_widgets"
MODULES = [PACKAGE, *(f"{PACKAGE}.{name}" for name in ("engine", "odds", "bots", "analysis", "lessons"))]
HEAD = """# API reference

`python -m tools` writes this page from the docstrings. The other pages have the examples.

A widget takes its settable traits as keyword arguments. Every widget has the trait `lang`: `"en"`, `"it"`,
`"de"`, or `None` to follow the browser."""


class Definition(NamedTuple):
    node: ast.stmt
    doc: str


def _definitions(body: list[ast.stmt]) -> dict[str, Definition]:
    found: dict[str, Definition] = {}
    for node, after in zip(body, [*body[1:], None], strict=False):
        match node, after:
            case ast.FunctionDef(decorator_list=[ast.Attribute(attr="setter")]), _:
                pass
            case ast.ClassDef() | ast.FunctionDef() as defined, _:
                found[defined.name] = Definition(node, ast.get_docstring(defined) or "")
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target), _:
                doc = ast.get_docstring(ast.Module([after], [])) if after else None
                found[ast.unparse(target)] = Definition(node, doc or "")
    return found


@cache
def _in_module(name: str) -> dict[str, Definition]:
    return _definitions(ast.parse(inspect.getsource(sys.modules[name])).body)


def _is_ours(value: object) -> bool:
    return getattr(value, "__module__", "").startswith(PACKAGE)


def _home(name: str, value: object) -> Definition:
    """A constant does not know its module, so that is searched for."""
    if _is_ours(value):
        return _in_module(value.__module__)[getattr(value, "__name__", name)]
    holders = [key for key in sorted(sys.modules) if key.startswith(PACKAGE)]
    holders = [key for key in holders if vars(sys.modules[key]).get(name) is value]
    return next(_in_module(key)[name] for key in holders if name in _in_module(key))


def _members(cls: type) -> dict[str, Definition]:
    """With what `__init__` and our own base classes document."""
    found: dict[str, Definition] = {}
    for base in filter(_is_ours, reversed(cls.__mro__)):
        node = _home(base.__name__, base).node
        assert isinstance(node, ast.ClassDef)
        for name, member in _definitions(node.body).items():
            if name == "__init__" and isinstance(member.node, ast.FunctionDef):
                assigned = _definitions(member.node.body).items()
                found |= {key.removeprefix("self."): value for key, value in assigned if value.doc}
            doc = member.doc or getattr(vars(base).get(name), "help", "")
            if (
                base is cls
                or doc
                or name.startswith("__")
                or name in getattr(cls, "__dataclass_fields__", ())
            ):
                found[name] = Definition(member.node, doc or (found[name].doc if name in found else ""))
    return found


def _parameters(function: ast.FunctionDef) -> str:
    arguments = copy.deepcopy(function.args)
    for argument in ast.walk(arguments):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    for positional in (arguments.posonlyargs, arguments.args):
        positional[:] = [argument for argument in positional if argument.arg not in ("self", "cls")]
    return f"({ast.unparse(arguments)})"


def _type(annotation: ast.expr | None) -> str:
    return ast.unparse(annotation).replace("'", "") if annotation else "None"


def _signature(name: str, node: ast.stmt, owner: str = "") -> str:
    if isinstance(node, ast.AnnAssign):
        default = f" = {node.value.value!r}" if isinstance(node.value, ast.Constant) else ""
        return f"{name}: {_type(node.annotation)}{default}"
    if not isinstance(node, ast.FunctionDef):
        return name
    decorators = " ".join(map(ast.unparse, node.decorator_list))
    returns = _type(node.returns).replace("Self", owner)
    if "property" in decorators:
        return f"{name}: {returns}"
    called = f"{owner}.{name}" if "classmethod" in decorators else name
    return called + _parameters(node) + ("" if returns == "None" else f" -> {returns}")


def _member_lines(cls: type) -> Iterator[str]:
    # What ipywidgets asks of a subclass is no part of our API.
    foreign = [base for base in cls.__mro__ if base.__module__.startswith(("ipywidgets", "traitlets"))]
    for name, (node, doc) in _members(cls).items():
        if name.startswith("_") or name == "lang" or any(name in vars(base) for base in foreign):
            continue
        read_only = " (read-only)" if getattr(getattr(cls, name, None), "read_only", False) else ""
        said = f": {' '.join(doc.split())}" if doc else ""
        yield f"- `{_signature(name, node, cls.__name__)}`{read_only}{said}"


def _entry(name: str, value: Any) -> Iterator[str]:
    node, doc = _home(name, value)
    signature = ast.unparse(node) if isinstance(node, ast.Assign) else _signature(name, node)
    if inspect.isclass(value):
        doc = doc or inspect.cleandoc(value.__doc__ or "")
        members = _members(value)
        maker = members.get("__init__") or members.get("__new__")
        if maker and isinstance(maker.node, ast.FunctionDef):
            signature += _parameters(maker.node)
    yield f"### {name}"
    if signature != name:
        yield f"`{signature}`"
    yield doc
    if inspect.isclass(value):
        yield "\n".join(_member_lines(value))


def _public(module: ModuleType) -> dict[str, Any]:
    """Its `__all__`, and the classes that those functions return."""
    names = {name: getattr(module, name) for name in module.__all__}
    for function in list(filter(inspect.isfunction, names.values())):
        returned = function.__annotations__.get("return")
        if inspect.isclass(returned) and _is_ours(returned):
            names.setdefault(returned.__name__, returned)
    return names


def page() -> str:
    sections = {name: import_module(name) for name in MODULES}
    exported = {id(getattr(module, name)) for module in sections.values() for name in module.__all__}
    parts = [HEAD]
    anchors: dict[str, str] = {}
    for title, module in sections.items():
        # A returned class that some module exports is described there.
        names = {
            name: value
            for name, value in _public(module).items()
            if not inspect.ismodule(value) and (name in module.__all__ or id(value) not in exported)
        }
        new = [name for name in names if name not in anchors]
        for name in new:
            # GitHub numbers the second of two headings that differ only in case.
            anchors[name] = name.lower() + ("-1" if name.lower() in anchors.values() else "")
        links = " · ".join(f"[{name}](#{anchors[name]})" for name in names)
        parts += [f"## {title}", inspect.getdoc(module) or "", links]
        for name in new:
            parts += _entry(name, names[name])
    return "\n\n".join(filter(None, parts)) + "\n"


def main() -> int:
    return write_or_check({ROOT / "docs" / "api.md": page()}, ROOT / "docs", "api.md")
