"""Accuse or believe? A position that is early enough in a game for its odds to be exact."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import Required, TypedDict

from ...common.texts import in_every_language
from ...course.notation import number, percent
from ...course.pictures.scene import group, scene
from ...course.questions import Question
from ...course.words import capital, phrase, vegetable
from ...engine import Card, Game
from ...odds import belief
from ...odds.counting import liar_takes
from ...odds.style import Style
from ...protocol.screens.drawings import ScenePanel

_BLUFFS = (Fraction(1, 10), Fraction(1, 2), Fraction(9, 10))


class AskSettings(TypedDict, total=False):
    """A question for the class. Only a staged position has the other keys."""

    question: Required[Mapping[str, object]]
    turned: ScenePanel
    """The question's scene with the top card face up."""
    lie: str
    """The chance that the card is a lie. This and the next two are fractions."""
    bluff: str
    """How often the bot lies when it need not."""
    cards: str
    """The expected penalty of accusing: negative if the bot takes more than the accuser."""


def staged(rng: Random) -> AskSettings:
    """You open with a true card, and Chili follows. Both answers come up equally often."""
    pays = rng.random() < 0.5
    while True:
        game, bluff = Game(2, rng.getrandbits(53), actions=()), rng.choice(_BLUFFS)
        style, opening = Style(bluff=float(bluff), accuse=0, bomb=0), rng.choice(game.hand(0))
        game.play(f"play {opening} as {opening.kind}")
        game.play(style(game.view(1), rng))
        view = game.view(0)
        found = belief(view, style)
        stakes = found.penalty()
        if (stakes.mean() < 0) == pays and abs(stakes.mean()) > 0.2 and 0 < found.lie < 1:
            break
    his = liar_takes(stakes)
    gaps = {
        "veg": vegetable(opening.kind),
        "bot": in_every_language("bot.bluffer.name"),
        "bluff": percent(bluff),
    }
    own = [
        group([opening], phrase("live.position.opened")),
        group(view.hand, phrase("live.position.hand"), mark=opening.kind),
    ]

    def felt(card: Card | None) -> ScenePanel:
        top = group([card], phrase("live.position.top", **gaps), flip=True)
        return scene(own[0], top, own[1], who="bluffer", says=capital(phrase("live.position.says", **gaps)))

    question = Question(
        ask=phrase("live.position.ask", copies=found.counted()["deck"], **gaps),
        answer=Fraction(not pays),
        kind="choice",
        options=(phrase("live.position.accuse"), phrase("live.position.believe")),
        why=phrase(
            "live.position.why",
            lie=percent(found.lie),
            his=number(his, 1),
            yours=number(stakes.mean() + his, 1),
            **gaps,
        ),
        scene=felt(None),
        note=phrase("live.position.assumes", **gaps),
    )
    return {
        "question": question.to_dict(),
        "turned": felt(game.moves[-1].card),
        "lie": str(found.lie),
        "bluff": str(bluff),
        "cards": str(stakes.mean()),
    }
