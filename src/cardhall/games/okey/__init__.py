"""Standard Okey. The rack solver and the position line, which Okey 101 shares, are public here."""

from cardhall.engine.spec import GameSpec
from cardhall.games.okey.ai.spec import OkeyAi
from cardhall.games.okey.entry import OkeyEntry
from cardhall.games.okey.notation import NOTATION
from cardhall.games.okey.options import OkeyRules
from cardhall.games.okey.results import OkeyResults
from cardhall.games.okey.rules import RACK_SIZE
from cardhall.games.okey.tutorial import OkeyTutorial
from cardhall.games.okey.view import OkeyFacts, OkeyView, OkeyViews
from cardhall.games.tiles.arrangement import Arrangement, arrange, meld_value
from cardhall.games.tiles.fen import Position, parse_fen
from cardhall.text.phrases import Phrase

__all__ = ["Arrangement", "OkeyFacts", "OkeyView", "Position", "arrange", "meld_value", "parse_fen"]

SPEC = GameSpec(
    name="okey",
    title=Phrase("Okey"),
    about=Phrase("Draw and discard tiles until your whole rack is runs and sets, or seven pairs."),
    rules=OkeyRules(),
    notation=NOTATION,
    views=OkeyViews(),
    results=OkeyResults(),
    ai=OkeyAi(),
    tutorial=OkeyTutorial(),
    entry=OkeyEntry(RACK_SIZE),
)
