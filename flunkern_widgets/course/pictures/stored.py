"""A picture's settings as JSON, and back."""

import re
from fractions import Fraction

from ...common.checks import refuse
from ...protocol.screens.picture_work import Setting

_FRACTION = re.compile(r"-?[0-9]{1,40}(/[1-9][0-9]{0,39})?")


def written(value: Setting | Fraction) -> Setting:
    return str(value) if isinstance(value, Fraction) else value


def read_fraction(field: str, value: object) -> Fraction:
    if not isinstance(value, str) or not _FRACTION.fullmatch(value):
        raise refuse(field, "a fraction such as 3/10", value)
    return Fraction(value)
