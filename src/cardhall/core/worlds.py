"""Deals that fit a view, favouring those in which a sound player would have moved as the others did."""

from math import exp
from typing import Final, final

from mypy_extensions import i64

from cardhall.core.policy import SLIP, Policy
from cardhall.core.rng import WORD, Rng
from cardhall.core.round import Round
from cardhall.core.sampler import Sampler

_TEMPERATURE: Final = 0.5 * SLIP
_ODD_MOVES: Final = 0.1  # the share of moves taken to be made at random, so that no move rules a deal out
_HEAVIEST: Final = 4.0  # the most that one world may weigh against another
_RAISE: Final = 1.35  # after a deal is kept. With the next, about one deal in six is.
_LOWER: Final = 0.94
_WARM_UP: Final = 12


@final
class Worlds:
    """Rejection control: a deal less likely than a moving bar is mostly dropped, as soon as its replay shows that."""

    def __init__(self, sampler: Sampler, world: Round, policy: Policy, seat: i64, infers: bool) -> None:
        self.sampler = sampler
        self.world = world
        self.policy = policy
        self.seat: i64 = seat
        self.infers = infers
        self.bar = 0.0
        self.likeliest = 0.0

    def draw(self, rng: Rng) -> float:
        """Set `world` to the position in another deal, and return its weight."""
        if self.infers and self.bar == 0.0:
            for _deal in range(i64(_WARM_UP)):
                self.likeliest = max(self.likeliest, self.replay(0.0, rng))
            self.bar = self.likeliest
        while True:
            needed = self.bar * float(rng.word()) / float(WORD)
            likelihood = self.replay(needed, rng)
            if likelihood >= needed:
                weight = min(likelihood / self.bar, _HEAVIEST) if likelihood > self.bar > 0.0 else 1.0
                self.likeliest = max(self.likeliest, likelihood)
                self.bar = min(self.bar * _RAISE, self.likeliest) if self.infers else 0.0
                return weight
            self.bar *= _LOWER

    def replay(self, needed: float, rng: Rng) -> float:
        """Deal, and make the round's moves until their likelihood falls below `needed`."""
        sampler = self.sampler
        world = self.world
        sampler.draw(rng)
        world.copy_from(sampler.state)
        world.deck = sampler.deck
        world.start()
        likelihood = 1.0
        for move in sampler.moves:
            if self.infers and world.turn != self.seat:
                likelihood *= self.likelihood_of(move)
                if likelihood < needed:
                    break
            world.play(move)
        return likelihood

    def likelihood_of(self, move: i64) -> float:
        policy = self.policy
        best = policy.rate(self.world)
        size = policy.moves.size
        if size == 1 and policy.moves.items[0] == move:
            return 1.0
        values = policy.values.items
        total = 0.0
        own = 0.0
        for index in range(size):
            share = exp(float(values[index] - values[best]) / _TEMPERATURE)
            total += share
            if policy.moves.items[index] == move:
                own = share
        return (1.0 - _ODD_MOVES) * own / total + _ODD_MOVES / float(size)
