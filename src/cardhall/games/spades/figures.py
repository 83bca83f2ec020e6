"""The arena's figures for Spades."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.core.figures import NOT_COUNTED, Figures
from cardhall.core.round import Round
from cardhall.core.spec import Figure
from cardhall.games.spades.rules import NIL, SpadesRound, side_of

FIGURES: Final = (
    Figure("contracts_made", "contracts made"),
    Figure("bags", "bags a round", share=False),
    Figure("nils", "bids of nil"),
    Figure("nils_made", "of those, made"),
)


@final
class SpadesFigures(Figures):
    def measure(self, state: Round, seat: i64, index: i64) -> i64:
        ended = cast(SpadesRound, state)
        side = side_of(seat)
        if index == 0:
            return i64(ended.needs(side) <= 0) if ended.contract(side) else NOT_COUNTED
        if index == 1:
            return ended.new_bags(side)
        if index == 2:
            return i64(ended.bids[seat] == NIL)
        return i64(ended.taken[seat] == 0) if ended.bids[seat] == NIL else NOT_COUNTED
