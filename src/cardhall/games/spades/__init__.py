"""Spades, for two or for two partnerships."""

from cardhall.engine.spec import GameSpec
from cardhall.games.spades.ai.spec import SpadesAi
from cardhall.games.spades.entry import SpadesEntry
from cardhall.games.spades.notation import NOTATION
from cardhall.games.spades.options import SpadesRules
from cardhall.games.spades.results import SpadesResults
from cardhall.games.spades.rules import HAND_SIZE
from cardhall.games.spades.tutorial import SpadesTutorial
from cardhall.games.spades.view import SpadesFacts, SpadesView, SpadesViews
from cardhall.text.phrases import Phrase

__all__ = ["SpadesFacts", "SpadesView"]

SPEC = GameSpec(
    name="spades",
    title=Phrase("Spades"),
    about=Phrase("For two, or two partnerships. Spades are trump: bid your tricks, and take not many more."),
    rules=SpadesRules(),
    notation=NOTATION,
    views=SpadesViews(),
    results=SpadesResults(),
    ai=SpadesAi(),
    tutorial=SpadesTutorial(),
    entry=SpadesEntry(Phrase("Card on offer"), HAND_SIZE),
)
