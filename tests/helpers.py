import json
import re
from pathlib import Path
from unittest.mock import patch

from flunkern_widgets import Game

ROOT = Path(__file__).parents[1]
DATA = Path(__file__).parent / "data"
DRAW_PILE = ["potato-2", "potato-3", "potato-4", "pepper-3", "pepper-4", "pepper-5", "carrot-4", "carrot-5"]


def staged(*hands, **fields):
    return Game.from_position({"hands": [hand.split() for hand in hands], "draw_pile": DRAW_PILE, **fields})


def play_randomly(game, rng, moves=400):
    """Yields the game before each move. It accuses often, so that piles run out."""
    for _ in range(moves):
        if game.result:
            return
        yield game
        legal = game.legal_moves()
        accusations = [move for move in legal if move.startswith("accuse")]
        game.play(rng.choice(accusations if accusations and rng.random() < 0.25 else legal))


def vegetable_cards(data):
    """Every vegetable card that is named anywhere in some JSON data."""
    return set(re.findall(r"(?:aubergine|tomato|carrot|pepper|potato|cucumber)-\d+", json.dumps(data)))


def frame(widget):
    return json.loads(widget.get_state()["_frame"])


def screen(widget):
    """Of a table, a replay and a tutorial, the one that is showing."""
    whole = frame(widget)["screen"]
    return whole.get("shown", whole)


def send(widget, kind, *buffers, **intent):
    """A message as the browser sends it."""
    widget._handle_custom_msg({"type": kind, "state": frame(widget)["state"], **intent}, list(buffers))
    return screen(widget)


def hello(widget, snapshot):
    """Hands over what a browser has kept, and returns the frame that follows."""
    widget._handle_custom_msg({"type": "hello", "snapshot": snapshot}, [])
    return frame(widget)


def ask(widget, kind, **query):
    """The answer to a query."""
    with patch.object(widget, "send") as sent:
        widget._handle_custom_msg({"type": kind, **query}, [])
    return sent.call_args.args[0]["answer"]


def finish_work(widget):
    while frame(widget)["busy"]:
        send(widget, "more")
    return screen(widget)


def answer(widget, text):
    """Types into the question on show, and returns how it stands."""
    return send(widget, "answer", name=screen(widget)["quiz"]["name"], text=text)["quiz"]


def as_seen(game):
    """The last move of a game, in the tracker's notation."""
    move, event = game.moves[-1], game.view(None).history[-1]
    if move.action == "accuse":
        return f"{move} shows {event.card}"
    return move.replace(move.card, "?", 1) if move.card and not move.card.face_up else str(move)
