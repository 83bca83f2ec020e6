"""Oh Hell."""

from cardhall.engine.spec import GameSpec
from cardhall.games.oh_hell.ai.spec import OhHellAi
from cardhall.games.oh_hell.entry import OhHellEntry
from cardhall.games.oh_hell.notation import NOTATION
from cardhall.games.oh_hell.options import OhHellRules
from cardhall.games.oh_hell.results import OhHellResults
from cardhall.games.oh_hell.tutorial import OhHellTutorial
from cardhall.games.oh_hell.view import OhHellFacts, OhHellView, OhHellViews
from cardhall.text.phrases import Phrase

__all__ = ["OhHellFacts", "OhHellView"]

SPEC = GameSpec(
    name="oh-hell",
    title=Phrase("Oh Hell"),
    about=Phrase("Two to seven players. Say how many tricks you will take, then take exactly that many."),
    rules=OhHellRules(),
    notation=NOTATION,
    views=OhHellViews(),
    results=OhHellResults(),
    ai=OhHellAi(),
    tutorial=OhHellTutorial(),
    entry=OhHellEntry(Phrase("Trump card")),
)
