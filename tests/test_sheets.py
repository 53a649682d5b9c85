from fractions import Fraction

import pytest

from flunkern_widgets.common.sheets import as_csv


@pytest.mark.parametrize(
    ("separator", "line"),
    [
        ("comma", '"a;b.c",3,0.25,-0.5,"\'=1"'),
        (",", '"a;b.c",3,0.25,-0.5,"\'=1"'),
        (" Semicolon", '"a;b.c";3;"0,25";"-0,5";"\'=1"'),
        (";", '"a;b.c";3;"0,25";"-0,5";"\'=1"'),
        ("semicolon-point", '"a;b.c";3;0.25;-0.5;"\'=1"'),
        ("tab", '"a;b.c"\t3\t0.25\t-0.5\t"\'=1"'),
    ],
)
def test_the_decimal_mark_goes_with_the_separator(separator, line):
    assert as_csv([["a;b.c", 3, Fraction(1, 4), -0.5, "=1"]], separator) == f"\ufeff{line}\r\n"


@pytest.mark.parametrize("separator", ["|", "", None, [","]])
def test_another_separator_is_refused(separator):
    with pytest.raises(ValueError, match="separator: expected one of comma, semicolon"):
        as_csv([], separator)
