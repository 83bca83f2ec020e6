"""The arena's figures for Euchre."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.core.figures import NOT_COUNTED, Figures
from cardhall.core.round import NOBODY, Round
from cardhall.core.spec import Figure
from cardhall.games.euchre.rules import EuchreRound

FIGURES: Final = (
    Figure("calls", "rounds in which it made trump"),
    Figure("calls_made", "of those, made"),
    Figure("loners", "of those, alone"),
    Figure("euchres", "of the other side's calls, euchred"),
)


@final
class EuchreFigures(Figures):
    def measure(self, state: Round, seat: i64, index: i64) -> i64:
        ended = cast(EuchreRound, state)
        if index == 0:
            return i64(ended.maker == seat)
        if index == 3:
            return i64(ended.award() < 0) if ended.maker != NOBODY and (ended.maker ^ seat) & 1 else NOT_COUNTED
        if ended.maker != seat:
            return NOT_COUNTED
        return i64(ended.award() > 0 if index == 1 else ended.alone())
