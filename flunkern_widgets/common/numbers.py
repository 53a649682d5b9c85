"""A caller's number as a plain `Fraction`, whether it is a float, a `Decimal` or one of NumPy's."""

from fractions import Fraction
from numbers import Rational
from typing import Any

from .checks import refuse

_SIMPLE = 10**6
_ROUNDING = 1e-15
# Python refuses to print a whole number of more than 4,300 digits.
_PRINTABLE_BITS = 14_000


def exact(value: Any) -> Fraction:
    """A float stands for the simple fraction that it was made from: 0.3 for 3/10, and 1 - 5/6 for 1/6."""
    if isinstance(value, Rational):
        # NumPy's whole numbers overflow, even inside a Fraction.
        plain = type(value) is Fraction and type(value.numerator) is type(value.denominator) is int
        return Fraction(value) if plain else Fraction(int(value.numerator), int(value.denominator))
    written = Fraction(str(value))
    if not isinstance(value, float):
        return written
    simple = written.limit_denominator(_SIMPLE)
    return simple if simple and abs(simple - written) <= _ROUNDING else written


def rational(field: str, value: object, wanted: str = "a number") -> Fraction:
    try:
        if not isinstance(value, bool | str):
            return exact(value if isinstance(value, Rational) else float(str(value)))
    except (TypeError, ValueError, OverflowError):
        pass
    raise refuse(field, wanted, value)


def chance(field: str, value: object) -> Fraction:
    wanted = "a probability from 0 to 1"
    if not 0 <= (found := rational(field, value, wanted)) <= 1:
        raise refuse(field, wanted, value)
    return found


class _Long(Fraction):
    """As exact as any, but printed rounded."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"≈{float(self):.15g}"

    def __repr__(self) -> str:
        return f"<Fraction {self}>"

    def __format__(self, spec: str, /) -> str:
        return format(float(self), spec) if spec else str(self)


def ratio(numerator: int, denominator: int) -> Fraction:
    """A fraction that can be printed, however many digits it has."""
    found = exact(numerator) / denominator
    too_long = max(found.numerator.bit_length(), found.denominator.bit_length()) > _PRINTABLE_BITS
    return _Long(found) if too_long else found
