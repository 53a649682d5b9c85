"""What a host sends to a browser."""

from typing import NotRequired, TypedDict

from .game import Notice


class Reply(TypedDict, total=False):
    """What came of one message. With neither `failed` nor `stale`, it went through."""

    request: int | float
    failed: Notice
    stale: bool
    answer: object


class Frame(Reply):
    """`busy` asks for a `more`. A `snapshot` comes only if the browser is to keep it."""

    state: int
    screen: object
    busy: bool
    snapshot: NotRequired[object]
