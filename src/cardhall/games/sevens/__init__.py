"""Sevens."""

from cardhall.engine.spec import GameSpec
from cardhall.games.sevens.ai.spec import SevensAi
from cardhall.games.sevens.entry import SevensEntry
from cardhall.games.sevens.notation import NOTATION
from cardhall.games.sevens.options import SevensRules
from cardhall.games.sevens.results import SevensResults
from cardhall.games.sevens.tutorial import SevensTutorial
from cardhall.games.sevens.view import SevensFacts, SevensView, SevensViews
from cardhall.text.phrases import Phrase

__all__ = ["SevensFacts", "SevensView"]

SPEC = GameSpec(
    name="sevens",
    title=Phrase("Sevens"),
    about=Phrase("Build each suit outward from its seven, and be the first with no cards."),
    rules=SevensRules(),
    notation=NOTATION,
    views=SevensViews(),
    results=SevensResults(),
    ai=SevensAi(),
    tutorial=SevensTutorial(),
    entry=SevensEntry(),
)
