"""A game's own statistics for the arena, such as how often a bid is made."""

from typing import Final

from mypy_extensions import i64

from cardhall.core.round import Round

NOT_COUNTED: Final = -1


class Figures:
    def measure(self, state: Round, seat: i64, index: i64) -> i64:
        """The seat's value of `GameSpec.figures[index]` in a round that has ended but is not settled.

        A figure is the mean of these values, without those that are NOT_COUNTED.
        """
        raise NotImplementedError
