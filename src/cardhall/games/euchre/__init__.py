"""Euchre."""

from cardhall.engine.spec import GameSpec
from cardhall.games.euchre.ai.spec import EuchreAi
from cardhall.games.euchre.entry import EuchreEntry
from cardhall.games.euchre.notation import NOTATION
from cardhall.games.euchre.options import EuchreRules
from cardhall.games.euchre.results import EuchreResults
from cardhall.games.euchre.rules import HAND_SIZE
from cardhall.games.euchre.tutorial import EuchreTutorial
from cardhall.games.euchre.view import EuchreFacts, EuchreView, EuchreViews
from cardhall.text.phrases import Phrase

__all__ = ["EuchreFacts", "EuchreView"]

SPEC = GameSpec(
    name="euchre",
    title=Phrase("Euchre"),
    about=Phrase("Two partnerships, five cards each. Name trump, then take three tricks."),
    rules=EuchreRules(),
    notation=NOTATION,
    views=EuchreViews(),
    results=EuchreResults(),
    ai=EuchreAi(),
    tutorial=EuchreTutorial(),
    entry=EuchreEntry(Phrase("Up-card"), HAND_SIZE),
)
