"""What a score is worth in Spades."""

from typing import cast, final

from mypy_extensions import i64

from cardhall.core.equity import Equity
from cardhall.core.round import Round
from cardhall.games.spades.rules import SpadesRound


@final
class SpadesEquity(Equity):
    """The features are the total, the share of a bag penalty run up, and the nearness of losing on sets.

    There are three for two seats, and then three for four.
    """

    def feature(self, state: Round, side: i64, index: i64) -> float:
        game = cast(SpadesRound, state)
        if index // 3 != game.players // 4:
            return 0.0
        if index % 3 == 0:
            return float(game.scores[side])
        if index % 3 == 1:
            return float(game.bags(side) * game.bag_penalty) / float(game.bag_limit) if game.bag_limit else 0.0
        spare_sets = game.sets_to_lose - game.sets(side)
        return self.horizon(state) / float(spare_sets * spare_sets) if game.sets_to_lose else 0.0

    def horizon(self, state: Round) -> float:
        """About how many rounds are left, at 55 points each."""
        game = cast(SpadesRound, state)
        to_go = max(game.target - max(game.scores[0], game.scores[1]), 0)
        return min(0.6 + float(to_go) / 55.0, float(game.last_round - game.number))

    def typical_lead(self, state: Round) -> float:
        return 100.0
