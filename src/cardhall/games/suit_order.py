"""The order in which boards show the suits."""

from typing import Final

from cardhall.core.cards import CLUBS, DIAMONDS, HEARTS, SPADES

ALTERNATING_COLOURS: Final = (DIAMONDS, CLUBS, HEARTS, SPADES)
