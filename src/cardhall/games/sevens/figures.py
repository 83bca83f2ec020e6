"""The arena's figures for Sevens."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.core.figures import NOT_COUNTED, Figures
from cardhall.core.round import Round
from cardhall.core.spec import Figure
from cardhall.games.sevens.rules import SevensRound

FIGURES: Final = (
    Figure("first_out", "rounds in which it went out"),
    Figure("cards_left", "cards left otherwise", share=False),
)


@final
class SevensFigures(Figures):
    def measure(self, state: Round, seat: i64, index: i64) -> i64:
        ended = cast(SevensRound, state)
        left = ended.sizes[seat]
        return i64(left == 0) if index == 0 else left or NOT_COUNTED
