"""Samples deals that fit a view, favouring those in which the other seats would have moved as they did."""

from typing import Final, final

from mypy_extensions import i64

from cardhall.ai.policy import Policy
from cardhall.ai.search.opponent_model import OpponentModel
from cardhall.ai.search.sampler import Sampler
from cardhall.engine.rng import Rng
from cardhall.engine.round import NO_MOVE, Round

_HEAVIEST: Final = 4.0  # No sampled deal may have more than this many times the weight of another.
_RAISE: Final = 1.35  # The bar rises by this factor after a deal is kept. With `_LOWER`, about one deal in six is kept.
_LOWER: Final = 0.94
_WARM_UP: Final = 12


@final
class Determinizer:
    """Draws whole positions ("worlds") that a seat cannot tell from the real one.

    It uses rejection control: a deal that is less likely than a moving bar is usually dropped, as soon as its replay
    shows that.
    """

    def __init__(self, sampler: Sampler, world: Round, seat: i64, opponents: OpponentModel | None) -> None:
        """Draw into `world`. Without `opponents`, every deal that fits is equally likely."""
        self.sampler = sampler
        self.world = world
        self.seat: i64 = seat
        self.opponents = opponents
        self.players: list[Policy] = (
            [] if opponents is None else [opponents.sound] * world.players
        )  # These are the seats' policies in the latest world.
        self.bar = 0.0
        self.likeliest = 0.0

    def draw(self, rng: Rng) -> float:
        """Set `world` to the position in another deal, and return its weight."""
        if self.opponents is None:
            return self.replay(0.0, rng)
        if self.bar == 0.0:
            for _deal in range(i64(_WARM_UP)):
                self.likeliest = max(self.likeliest, self.replay(0.0, rng))
            self.bar = self.likeliest
        while True:
            needed = self.bar * rng.fraction()
            likelihood = self.replay(needed, rng)
            if likelihood >= needed:
                weight = min(likelihood / self.bar, _HEAVIEST) if likelihood > self.bar > 0.0 else 1.0
                self.likeliest = max(self.likeliest, likelihood)
                self.bar = min(self.bar * _RAISE, self.likeliest)
                return weight
            self.bar *= _LOWER

    def replay(self, needed: float, rng: Rng) -> float:
        """Draw a deal, replay the round's moves and return their likelihood. Stop early if it falls below `needed`."""
        sampler, world, opponents = self.sampler, self.world, self.opponents
        if opponents is None:
            sampler.draw(rng)
        else:
            for seat in range(world.players):
                if seat != self.seat:
                    self.players[seat] = opponents.pick(seat, rng)
            sampler.draw_for(self.players, rng)
        sampler.begin(world)
        likelihood = 1.0
        for move in sampler.moves:
            if move == NO_MOVE:
                world.play(self.players[world.turn].choose(world, rng))
                continue
            if opponents is not None and world.turn != self.seat and not sampler.accounts_for(move):
                likelihood *= opponents.likelihood(self.players[world.turn], world, move)
                if likelihood < needed:
                    break
            world.play(move)
        return likelihood
