import pickle
from dataclasses import dataclass, field
from typing import Any, Literal, NotRequired, TypedDict

import pytest

from flunkern_widgets.common.shapes import ShapeError, read_shape


class Chart(TypedDict):
    kind: Literal["bars", "lines"]
    size: NotRequired[tuple[int, int]]


@dataclass
class Page:
    title: str | dict[str, str]
    charts: list[Chart] = field(default_factory=list)
    after: "Page | None" = None
    extra: object = None

    def __post_init__(self):
        if not self.title:
            raise ValueError("needs a title")


def test_data_becomes_the_typed_value():
    data = {"title": {"en": "Dice"}, "charts": [{"kind": "bars", "size": [2, 3]}], "extra": [1, "a"]}
    wanted = Page({"en": "Dice"}, [{"kind": "bars", "size": (2, 3)}], Page("End"), [1, "a"])
    assert read_shape(Page, data | {"after": {"title": "End"}, "unknown": 1}) == wanted


@pytest.mark.parametrize(
    ("shape", "value"),
    [
        (float, 3),
        (float, 0.5),
        (int | str, "3"),
        (str | int, 3),
        (int | bool, True),
        (Literal[1] | None, None),
        (list[int] | list[str], ["a"]),
        (dict[str, Any], {"a": [None]}),
        (dict[str, object], {"a": [None]}),
        (tuple[int, ...], (1, 2, 3)),
        (object, {1}),
    ],
)
def test_a_value_that_fits_stays_as_it_is(shape, value):
    assert repr(read_shape(shape, value)) == repr(value)


@pytest.mark.parametrize(
    ("shape", "data", "message"),
    [
        (int, "3", "expected a whole number, got '3'"),
        (int, True, "expected a whole number, got True"),
        (int, 3.0, "expected a whole number, got 3.0"),
        (bool, 1, "expected true or false, got 1"),
        (str, 3, "expected a text, got 3"),
        (float, float("nan"), "expected a number, got nan"),
        (Literal[1], True, "expected 1, got True"),
        (int | None, "3", "expected a whole number or null, got '3'"),
        (list[str], "abc", "expected a list, got 'abc'"),
        (list[object], {"a": 1}, "expected a list, got {'a': 1}"),
        (list[int], [1, "2"], "[1]: expected a whole number, got '2'"),
        (tuple[int, str], [1, 2], "[1]: expected a text, got 2"),
        (dict[str, int], {"a": "1"}, "a: expected a whole number, got '1'"),
        (dict[str, Any], [["a", 1]], "expected named fields, got [['a', 1]]"),
        (Page, "title", "expected named fields, got 'title'"),
        (Page, {}, "title: missing, expected a text or named fields"),
        (Page, {"title": {"en": 1}}, "title.en: expected a text, got 1"),
        (Page, {"title": "a", "after": {"title": ""}}, "after: needs a title"),
        (Page, {"title": "a", "charts": [{}]}, "charts[0].kind: missing, expected 'bars' or 'lines'"),
        (Chart, {"kind": "pie"}, "kind: expected 'bars' or 'lines', got 'pie'"),
        (Chart, {"kind": "bars", "size": [1]}, "size: expected a list of 2, got [1]"),
    ],
)
def test_a_fault_is_named_with_its_path(shape, data, message):
    for _ in ("with new hooks", "with cached hooks"):
        with pytest.raises(ShapeError) as caught:
            read_shape(shape, data)
        assert str(pickle.loads(pickle.dumps(caught.value))) == message


def test_unknown_keys_are_refused_on_request():
    with pytest.raises(ShapeError, match=r"^titel: unknown, expected one of title, charts, after, extra$"):
        read_shape(Page, {"titel": "a"}, refuse_unknown=True)
    with pytest.raises(ShapeError, match=r"^charts\[0\].colour: unknown, expected one of kind, size$"):
        read_shape(Page, {"title": "a", "charts": [{"kind": "bars", "colour": 1}]}, refuse_unknown=True)


def test_absurd_nesting_is_refused():
    data = None
    for _ in range(2000):
        data = {"title": "a", "after": data}
    with pytest.raises(ShapeError, match="nested too deeply"):
        read_shape(Page, data)
