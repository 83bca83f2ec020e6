"""Okey 101."""

from cardhall.engine.spec import GameSpec
from cardhall.games.okey101.ai.spec import Okey101Ai
from cardhall.games.okey101.board import Okey101Views
from cardhall.games.okey101.entry import Okey101Entry
from cardhall.games.okey101.notation import NOTATION
from cardhall.games.okey101.options import Okey101Rules
from cardhall.games.okey101.results import Okey101Results
from cardhall.games.okey101.rules import RACK_SIZE
from cardhall.games.okey101.tutorial import Okey101Tutorial
from cardhall.games.okey101.view import Okey101Facts, Okey101View
from cardhall.text.phrases import Phrase

__all__ = ["Okey101Facts", "Okey101View"]

SPEC = GameSpec(
    name="okey101",
    title=Phrase("Okey 101"),
    about=Phrase("Open with melds worth 101, then be the first to empty your rack. The lowest total wins."),
    rules=Okey101Rules(),
    notation=NOTATION,
    views=Okey101Views(),
    results=Okey101Results(),
    ai=Okey101Ai(),
    tutorial=Okey101Tutorial(),
    entry=Okey101Entry(RACK_SIZE),
)
