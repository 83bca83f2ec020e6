"""What standard Okey supplies for computer players."""

from cardhall.ai.equity import Equity
from cardhall.ai.features import Features
from cardhall.ai.search.sampler import Sampler
from cardhall.ai.spec import ValueAi
from cardhall.ai.value import ValuePolicy
from cardhall.ai.value_network import ValueNetwork
from cardhall.engine.observations import Encoding
from cardhall.games.okey.ai.encoding import OkeyEncoding
from cardhall.games.okey.ai.equity import OUTCOMES, OkeyEquity
from cardhall.games.okey.ai.features import OkeyFeatures
from cardhall.games.okey.ai.value import OkeyValuePolicy
from cardhall.games.okey.notation import NOTATION
from cardhall.games.okey.rules import OkeyRound
from cardhall.games.okey.view import OkeyView, OkeyViews
from cardhall.games.tiles.ai.sampler import TileSampler


class OkeyAi(ValueAi[OkeyRound, OkeyView]):
    outcomes = OUTCOMES
    training_tables = ({},)

    def features(self) -> Features:
        return OkeyFeatures()

    def sampler(self, state: OkeyRound, view: OkeyView) -> Sampler:
        return TileSampler(state, view, NOTATION.texts.code, OkeyViews().restore, self.holding_odds())

    def equity_with(self, weights: list[float]) -> Equity:
        return OkeyEquity(weights)

    def encoding(self, state: OkeyRound) -> Encoding:
        return OkeyEncoding(state)

    def value_policy(self, network: ValueNetwork) -> ValuePolicy:
        return OkeyValuePolicy(network)
