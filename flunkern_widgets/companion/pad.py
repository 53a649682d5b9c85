"""The score pad: counting hands, and the evening's running totals."""

from ..common.checks import exactly, listed, whole_number
from ..common.errors import Refusal
from ..common.sheets import as_csv
from ..common.texts import text
from ..engine import Cards
from ..engine.events import plain
from ..protocol.screens.companion import PadScreen
from ..protocol.session import Intent
from .evening import Count, Evening, Scored, read_count, read_points


def _points(count: Count) -> int | None:
    return count.points if isinstance(count, Cards) else count


def count(evening: Evening, intent: Intent) -> None:
    """`count` is a typed total or a list of cards. `add` and `remove` change that list by one card."""
    person = whole_number("person", intent.get("person"), 0, len(evening.names) - 1)
    held = evening.counts.get(person)
    cards = list(held) if isinstance(held, Cards) else []
    given = intent.get("count")
    if "add" in intent:
        given = [*cards, intent["add"]]
    elif intent.get("remove") in cards:
        cards.remove(intent["remove"])
        given = cards or None
    elif "remove" in intent:
        return
    if given is None or (isinstance(given, str) and not given.strip()):
        evening.counts.pop(person, None)
    else:
        counted = read_count(given)
        hands = (evening.counts | {person: counted}).values()
        # All hands together come from one deck.
        read_count([card for hand in hands if isinstance(hand, Cards) for card in hand])
        evening.counts[person] = counted


def score(evening: Evening) -> int:
    """Writes the counted game down, and returns its place."""
    totals = [_points(evening.counts.get(person)) for person in evening.counted]
    if None in totals:
        raise Refusal("pad.missing")
    game = Scored(evening.counted.copy(), [read_points(total) for total in totals])
    place = len(evening.scored) if evening.editing is None else evening.editing
    evening.scored[place : place + 1] = [game]
    evening.counts, evening.editing = {}, None
    return place


def add(evening: Evening, hands: object) -> None:
    """A game that was counted elsewhere."""
    players = len(evening.seats)
    given = listed("points", hands, f"a list of {players}, one for each seat", exactly(players))
    counts = [read_count(hand) for hand in given]
    evening.scored.append(Scored(evening.seats.copy(), [read_points(_points(held)) for held in counts]))


def edit(evening: Evening, game: object) -> None:
    """Puts a game back on the pad. None leaves it as it was."""
    if game is None:
        evening.counts, evening.editing = {}, None
    elif evening.counts.keys() & evening.seats and evening.editing is None:
        raise Refusal("pad.busy")
    else:
        evening.editing = whole_number("game", game, 0, len(evening.scored) - 1)
        evening.counts = dict(zip(*evening.scored[evening.editing], strict=True))


def strike(evening: Evening) -> None:
    """Deletes the game that is being edited."""
    if evening.editing is not None:
        del evening.scored[evening.editing]
        edit(evening, None)


def screen(evening: Evening) -> PadScreen:
    totals = evening.totals()
    games = {person: sum(person in game.seats for game in evening.scored) for person in totals}
    # A total says little about someone who sat games out.
    regulars = [person for person in totals if games[person] == max(games.values())]
    best = min((totals[person] for person in regulars), default=0)
    counts = ((person, evening.counts.get(person)) for person in evening.counted)
    return {
        "counts": [
            {
                "person": person,
                "points": _points(held),
                "cards": plain(held) if isinstance(held, Cards) else [],
            }
            for person, held in counts
        ],
        "editing": evening.editing,
        "games": [
            {"seats": game.seats, "points": game.points, "winners": game.winners} for game in evening.scored
        ],
        "totals": [
            {
                "person": person,
                "points": totals[person],
                "games": games[person],
                "wins": sum(person in game.winners for game in evening.scored),
                "leads": person in regulars and totals[person] == best,
            }
            for person in sorted(totals, key=lambda person: (-games[person], totals[person]))
        ],
    }


def shown_name(evening: Evening, person: int, lang: str = "en") -> str:
    return evening.names[person] or text("board.player", lang, n=person + 1)


def table(evening: Evening, lang: str, separator: str) -> str:
    """One row for each player of each game."""
    head = ("pad.csv.game", "end.player", "end.score", "pad.csv.won", "pad.csv.running")
    rows: list[list[object]] = [[text(key, lang) for key in head]]
    running = dict.fromkeys(range(len(evening.names)), 0)
    for number, game in enumerate(evening.scored, 1):
        for person, points in zip(game.seats, game.points, strict=True):
            running[person] += points
            won = int(person in game.winners)
            rows.append([number, shown_name(evening, person, lang), points, won, running[person]])
    return as_csv(rows, separator)
