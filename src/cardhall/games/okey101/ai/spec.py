"""What Okey 101 supplies for computer players."""

from cardhall.ai.equity import Equity
from cardhall.ai.features import Features
from cardhall.ai.search.sampler import Sampler
from cardhall.ai.spec import ValueAi
from cardhall.ai.value import ValuePolicy
from cardhall.ai.value_network import ValueNetwork
from cardhall.engine.observations import Encoding
from cardhall.engine.view import Move
from cardhall.games.okey101.ai.encoding import Okey101Encoding
from cardhall.games.okey101.ai.equity import OUTCOMES, Okey101Equity
from cardhall.games.okey101.ai.features import Okey101Features
from cardhall.games.okey101.ai.value import Okey101ValuePolicy
from cardhall.games.okey101.board import Okey101Views
from cardhall.games.okey101.notation import NOTATION
from cardhall.games.okey101.rules import Okey101Round
from cardhall.games.okey101.view import Okey101View
from cardhall.games.tiles.ai.sampler import TileSampler


class Okey101Ai(ValueAi[Okey101Round, Okey101View]):
    outcomes = OUTCOMES
    slip = 300
    training_tables = (
        {},
        {"scoring": "cafe", "rising": True},
        {},
        {"partners": True},
    )

    def features(self) -> Features:
        return Okey101Features()

    def taught(self, view: Okey101View, moves: list[Move]) -> list[Move]:
        """Leave out waiting to open with melds. It pays against bots, but may not against people who finish sooner."""
        melds = [move for move in moves if move.startswith("meld")]
        return melds if melds and view.opened[view.turn or 0] is None else moves

    def sampler(self, state: Okey101Round, view: Okey101View) -> Sampler:
        return TileSampler(state, view, NOTATION.texts.code, Okey101Views().restore, self.holding_odds())

    def equity_with(self, weights: list[float]) -> Equity:
        return Okey101Equity(weights)

    def encoding(self, state: Okey101Round) -> Encoding:
        return Okey101Encoding(state)

    def value_policy(self, network: ValueNetwork) -> ValuePolicy:
        return Okey101ValuePolicy(network)
