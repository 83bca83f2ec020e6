"""The arena's figures for standard Okey."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.core.figures import NOT_COUNTED, Figures
from cardhall.core.round import Round
from cardhall.core.spec import Figure
from cardhall.games.okey.rules import OkeyRound

FIGURES: Final = (
    Figure("finishes", "rounds that it finished"),
    Figure("with_pairs", "of those, with pairs"),
    Figure("with_okey", "of those, with the okey"),
)


@final
class OkeyFigures(Figures):
    def measure(self, state: Round, seat: i64, index: i64) -> i64:
        ended = cast(OkeyRound, state)
        if index == 0:
            return i64(ended.finisher == seat)
        if ended.finisher != seat:
            return NOT_COUNTED
        return i64(ended.finished_with_pairs() if index == 1 else ended.put_aside == ended.okey)
