"""Estimates each other seat's style: sound, bolder or more timid in its bids, or by rote as `classic` plays."""

from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.ai.policy import SLIP, Policy
from cardhall.engine.bits import bit
from cardhall.engine.cards import CARD_LIMIT
from cardhall.engine.rng import Rng
from cardhall.engine.round import Round

_TEMPERATURE: Final = 0.8 * SLIP
_ODD_MOVES: Final = 0.1  # This share of moves is assumed to be random, so that no move rules a deal out.
_DEVIATION: Final = 0.02  # This is the likelihood that a rote player makes any move but its usual one.
_ROTE_PRIOR: Final = 0.1


@final
class OpponentModel:
    def __init__(self, styles: list[Policy], rote: Policy | None, players: i64) -> None:
        """At first a seat is as likely to play in one of the `styles` as in another. The first is the sound one."""
        self.sound = styles[0]
        self.rote = rote
        self.styles = styles.copy()
        priors = [(1.0 - _ROTE_PRIOR) / len(self.styles)] * len(self.styles)
        if rote is not None:
            self.styles.append(rote)
            priors.append(_ROTE_PRIOR)
        # Each seat has a chance of each style.
        self.chances: list[vec[float]] = [vec[float](priors) for _ in range(players)]

    def watch(self, state: Round, moves: list[int], seat: i64) -> None:
        """Learn from a finished round, whose cards everybody has seen. `state` must be at the start of that round."""
        for move in moves:
            if state.turn != seat:
                chances = self.chances[state.turn]
                total = 0.0
                for index in range(len(chances)):
                    chances[index] *= self.likelihood(self.styles[index], state, move)
                    total += chances[index]
                for index in range(len(chances)):
                    chances[index] /= total
            state.play(move)

    def pick(self, seat: i64, rng: Rng) -> Policy:
        chances = self.chances[seat]
        left = rng.fraction()
        for index in range(len(chances)):
            left -= chances[index]
            if left < 0.0:
                return self.styles[index]
        return self.sound

    def likelihood(self, policy: Policy, state: Round, move: i64) -> float:
        """Return the chance that a seat with this policy makes the move.

        Any but a rote one picks by a softmax of its values.
        """
        if move < CARD_LIMIT and state.card_moves() == bit(move):
            return 1.0
        best = policy.rate(state)
        if policy is self.rote:
            return 1.0 if policy.moves.items[best] == move else _DEVIATION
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
