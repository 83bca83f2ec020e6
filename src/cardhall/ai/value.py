"""A player that estimates how its round will end, for games whose rounds are too long and noisy to play out."""

from typing import Final, final

from mypy_extensions import i64

from cardhall.ai.policy import Policy
from cardhall.ai.value_network import ValueNetwork
from cardhall.engine.round import Round

INPUTS: Final = 48  # A game may feed the network at most this many inputs.

# These index the network's outputs. A margin is in units of `ValuePolicy.unit`, and adds to `ValuePolicy.known`.
MARGIN: Final = 0
CUT_SHORT: Final = 1  # This is the chance that the round ends before the seat's next turn.
MARGIN_IF_CUT_SHORT: Final = 2
OUTCOMES: Final = 3  # From here on, each of the game's outcomes has its chance.


class ValuePolicy(Policy):
    """Makes the move after which its network expects the best margin. `training/value.py` fits the network."""

    def __init__(self, network: ValueNetwork, unit: float, slip: float) -> None:
        super().__init__()
        self.network = network
        self.unit = unit  # This is about the spread of a round's margin.
        self.slip = slip  # This is the margin that a beginner's slip costs.
        self.known = 0.0  # This is the part of the margin that `describe` could work out exactly.

    def describe(self, state: Round, move: i64, harmless: bool) -> bool:
        """Feed the network the seat's prospects after a move, or return False for a mere step within a turn.

        With `harmless`, leave out what the move gives the other seats.
        """
        raise NotImplementedError

    def can_judge(self, state: Round) -> bool:
        """Return False for a decision that hangs on how the other seats answer, so that it must be played out."""
        return True

    def ends_turn(self, move: i64) -> bool:
        raise NotImplementedError

    def has_another_turn(self, state: Round, move: i64) -> bool:
        """Return whether the seat gets another turn after this move, if the other seats make idle moves."""
        raise NotImplementedError

    def idle_move(self, state: Round) -> i64:
        """Return a move for another seat that changes as little as possible."""
        raise NotImplementedError

    @final
    def evaluate(self, state: Round, move: i64, harmless: bool = False) -> float:
        """Return the margin to expect after a move. It must be a move for which `describe` returns True."""
        self.network.filled = 0
        self.describe(state, move, harmless)
        self.network.forward()
        return self.margin(MARGIN)

    @final
    def margin(self, output: i64) -> float:
        return self.known + self.unit * self.network.output(output)

    @final
    def chance(self, output: i64) -> float:
        return min(max(self.network.output(output), 0.0), 1.0)
