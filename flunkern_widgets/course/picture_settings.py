"""A picture from its name and settings in a lesson file."""

import re
from collections.abc import Callable, Mapping
from inspect import Parameter, signature

from ..common.checks import one_of, refuse
from ..engine.cards import VEGETABLES
from ..odds import one_card
from .gallery import KINDS, Piece

MAKERS: dict[str, Callable[..., Piece]] = {
    **KINDS,
    **{
        f"{name}.{method}": getattr(kind, method)
        for name, kind in KINDS.items()
        for method in vars(kind)
        if method.startswith("of_")
    },
}
# The lesson gives the seed, a bot is Python, and traits belong to a widget.
_NOT_IN_A_FILE = ("seed", "bot", "traits")


def reference(value: object) -> tuple[str, str] | None:
    """`{ card = "tomato" }` is the chance of drawing one, and `{ step = "build" }` that step's picture."""
    if isinstance(value, dict) and len(value) == 1:
        ((kind, name),) = value.items()
        if kind in ("card", "step") and isinstance(name, str):
            return kind, name
    return None


def plain(name: str, value: object) -> object:
    """TOML's keys are texts, and a distribution's are numbers."""
    if name == "distribution" and isinstance(value, dict):
        return {int(key) if re.fullmatch(r"-?[0-9]{1,9}", key) else key: part for key, part in value.items()}
    return value


def _resolved(name: str, value: object, earlier: Mapping[str, Piece]) -> object:
    match reference(value):
        case ("card", given):
            kind = one_of(f"{name}.card", given, VEGETABLES)
            return one_card(lambda card: card.kind == kind)
        case ("step", step):
            if step not in earlier:
                raise refuse(f"{name}.step", "the name of an earlier step with a picture", step)
            return earlier[step]
    return plain(name, value)


def make_piece(picture: str, settings: Mapping[str, object], earlier: Mapping[str, Piece]) -> Piece:
    """A ValueError begins with the field at fault. `earlier` has the pieces of the steps before, by name."""
    if picture not in MAKERS:
        raise refuse("picture", f"one of {', '.join(sorted(MAKERS))}", picture)
    known = {
        name: p for name, p in signature(MAKERS[picture]).parameters.items() if name not in _NOT_IN_A_FILE
    }
    for name in settings:
        if name not in known:
            raise ValueError(f"settings.{name:.40}: unknown, {picture} takes {', '.join(known) or 'none'}")
    for name, parameter in known.items():
        if parameter.default is Parameter.empty and name not in settings:
            raise ValueError(f"settings.{name}: missing, {picture} needs it")
    try:
        return MAKERS[picture](**{name: _resolved(name, value, earlier) for name, value in settings.items()})
    except (ValueError, TypeError) as error:
        named = re.split(r"[.:]", str(error))[0] in settings
        raise ValueError(f"settings{'.' if named else ': '}{error}") from None
