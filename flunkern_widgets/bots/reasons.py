"""The cast, and why each of them makes a move."""

from ..common.checks import one_of, refuse
from ..common.texts import languages, text, texts
from ..engine import Move, View
from .bluffer import bluffer
from .closer import closer
from .expert import expert
from .honest import honest
from .sceptic import sceptic
from .tactics import Bot, last_card_waits

CAST: dict[str, Bot] = {
    "honest": honest,
    "bluffer": bluffer,
    "sceptic": sceptic,
    "closer": closer,
    "expert": expert,
}


def character_of(bot: Bot) -> str:
    return next((name for name, known in CAST.items() if known is bot), "custom")


def _kind(view: View, move: Move) -> str:
    if last_card_waits(view):
        return "last_card"
    if move.action != "play" or not move.card:
        return "double" if move.card else "accuse"
    if not move.card.vegetable:
        return "action" if any(card.vegetable for card in view.hand) else "finish"
    claim = move.claim or view.claim
    if move.card.kind == claim:
        return "truth"
    return "bluff" if move.claim or any(card.kind == claim for card in view.hand) else "forced"


def reason(character: str, view: View, move: Move) -> str:
    """The key of a text: the character's own for this kind of move, if it has one."""
    kind = _kind(view, move)
    own = f"because.{character}.{kind}"
    return own if own in texts("en") else f"because.anyone.{kind}"


def why(bot: Bot, view: View, move: str, lang: str = "en") -> str:
    """In the bot's own words, why it made this move when it saw this view."""
    if not callable(bot):
        raise refuse("bot", "a bot, such as bots.expert", bot)
    if not isinstance(view, View):
        raise refuse("view", "the view that the bot was given", view)
    if Move(move) not in view.legal_moves or Move(move) == "concede":
        raise ValueError(f"move: none of our bots would {move} with this view")
    return text(reason(character_of(bot), view, Move(move)), one_of("lang", lang, languages()))
