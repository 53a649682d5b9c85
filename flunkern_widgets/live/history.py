"""An activity from the database, a few deeds at a time, so that other classes play on meanwhile."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from ..common.errors import Refusal
from .activities import KINDS
from .activities.base import Activity
from .roster import Roster
from .store import ActivityRow, Store

DEEDS_AT_ONCE = 40
"""About two milliseconds of them."""


@contextmanager
def blaming(number: int) -> Iterator[None]:
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        if isinstance(error, Refusal) and error.key.startswith("class."):
            raise
        raise Refusal("class.damaged", {"number": number}) from None


def begin(stored: ActivityRow, roster: Roster) -> Activity:
    """As it was before its first deed."""
    with blaming(stored["number"]):
        activity = KINDS[stored["kind"]](stored["number"], json.loads(stored["settings"]), roster)
    activity.status = stored["status"]
    return activity


def advance(activity: Activity, store: Store, code: str) -> bool:
    """Applies its next few deeds, and says whether there may be more."""
    deeds = store.deeds(code, activity.number, activity.deeds, DEEDS_AT_ONCE)
    with blaming(activity.number):
        for done in deeds:
            if done["number"] != activity.deeds:
                raise LookupError("a deed is missing")
            activity.apply(json.loads(done["deed"]))
            activity.deeds += 1
    return len(deeds) == DEEDS_AT_ONCE
