"""What the coach says to a learner at one moment of a tutorial."""

from typing import NamedTuple

from cardhall import games
from cardhall.bots import bot
from cardhall.engine.tutorial import Suggestion, Tip
from cardhall.engine.view import View

BOT = "club"


class Guidance(NamedTuple):
    tips: tuple[Tip, ...] = ()
    suggestion: Suggestion | None = None


def guidance(view: View) -> Guidance:
    """Return the tips and the suggestion for the learner's turn, or at the end the tip on scoring."""
    tutorial = games.find(view.game).tutorial
    if view.over:
        return Guidance((Tip("score", tutorial.scoring(view)),))
    if not view.legal:
        return Guidance()
    return Guidance(tuple(tutorial.tips(view)), tutorial.suggest(view, bot(BOT).choose(view)))
