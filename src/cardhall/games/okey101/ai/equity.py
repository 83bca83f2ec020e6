"""Estimates the chance of winning a game of Okey 101 from its score."""

from typing import Final, cast, final

from mypy_extensions import i64

from cardhall.ai.equity import Equity
from cardhall.ai.spec import Outcome
from cardhall.engine.round import Round
from cardhall.games.okey101.rules import CLOSED, Okey101Round
from cardhall.text.phrases import Phrase

_FINISH: Final = 0
_OPEN: Final = 1
_CLOSED: Final = 2
OUTCOMES: Final = (
    Outcome("finish", Phrase("you finish first"), welcome=True),
    Outcome("open", Phrase("you open but do not finish"), welcome=True),
    Outcome("closed", Phrase("you never open"), welcome=False),
)


@final
class Okey101Equity(Equity):
    """A model of a seat's total, with one weight for each way of scoring."""

    def features(self) -> i64:
        return 2

    def feature(self, state: Round, side: i64, index: i64) -> float:
        # Partners add their luck together, so each point of their total says less.
        total = float(state.scores[side]) * (1.0 if state.sides == state.players else 0.6)
        return total if index == i64(cast(Okey101Round, state).cafe) else 0.0

    def typical_margin(self, state: Round) -> float:
        return 60.0

    def outcome(self, state: Round, seat: i64) -> i64:
        ended = cast(Okey101Round, state)
        if ended.finisher == seat:
            return _FINISH
        return _CLOSED if ended.opened[seat] == CLOSED else _OPEN
