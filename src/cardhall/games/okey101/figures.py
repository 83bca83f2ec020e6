"""The arena's figures for Okey 101."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.core.figures import NOT_COUNTED, Figures
from cardhall.core.round import Round
from cardhall.core.spec import Figure
from cardhall.games.okey101.rules import CLOSED, PAIRS, Okey101Round

FIGURES: Final = (
    Figure("opening_rate", "rounds in which it opened"),
    Figure("with_pairs", "of those, with pairs"),
    Figure("finishes", "rounds that it finished"),
    Figure("penalties", "penalty points a round", share=False),
)


@final
class Okey101Figures(Figures):
    def measure(self, state: Round, seat: i64, index: i64) -> i64:
        ended = cast(Okey101Round, state)
        way = ended.opened[seat]
        if index == 0:
            return i64(way != CLOSED)
        if index == 1:
            return NOT_COUNTED if way == CLOSED else i64(way == PAIRS)
        return i64(ended.finisher == seat) if index == 2 else ended.penalties[seat]
