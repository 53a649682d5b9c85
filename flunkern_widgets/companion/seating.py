"""One change to who sits at the real table."""

from ..common.checks import whole_number
from ..common.errors import Refusal
from ..engine.names import clean_name
from ..engine.position import PLAYERS
from ..protocol.session import Intent
from .evening import Evening


def rearranged(evening: Evening, intent: Intent) -> list[tuple[int | None, str]]:
    """The entries for `Evening.seat`."""
    entries: list[tuple[int | None, str]] = [(person, evening.names[person]) for person in evening.seats]
    name, played = clean_name(intent.get("name", "")), evening.played()
    vacant = [seat for seat, (person, known) in enumerate(entries) if not known and person not in played]
    if intent.get("type") == "join":
        place = vacant[0] if name and vacant else len(entries)
        entries[place : place + 1] = [(None, name)]
    else:
        seat = whole_number("seat", intent.get("seat"), 0, len(entries) - 1)
        match intent.get("type"):
            case "rename":
                # A name typed into a vacant seat may be that of someone who comes back.
                returns = seat in vacant and name.casefold() in map(str.casefold, evening.names)
                entries[seat] = (None if name and returns else entries[seat][0], name)
            case "leave":
                del entries[seat]
            case "move_up":
                entries[seat - 1], entries[seat] = entries[seat], entries[seat - 1]
    if len(entries) not in PLAYERS:
        raise Refusal("evening.seats")
    return entries
