"""The arena's figures for Oh Hell."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.core.figures import Figures
from cardhall.core.round import Round
from cardhall.core.spec import Figure
from cardhall.games.oh_hell.rules import OhHellRound

FIGURES: Final = (
    Figure("exact_bids", "bids made exactly"),
    Figure("over", "took too many"),
    Figure("under", "took too few"),
)


@final
class OhHellFigures(Figures):
    def measure(self, state: Round, seat: i64, index: i64) -> i64:
        ended = cast(OhHellRound, state)
        beyond = ended.taken[seat] - ended.bids[seat]
        return i64(beyond == 0 if index == 0 else beyond > 0 if index == 1 else beyond < 0)
