"""A game's tutorial: one prepared round, in which the coach explains each new thing as it comes up."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from cardhall.engine.view import Move, View
from cardhall.text.phrases import Phrase

V = TypeVar("V", bound=View)


class Tip(NamedTuple):
    """One idea of a game, in a sentence or two. A learner reads each name only once."""

    name: str
    text: Phrase


class Suggestion(NamedTuple):
    moves: tuple[Move, ...]
    """One move, or several that the page makes with one press."""
    text: Phrase
    """What to do, and why."""


class Tutorial(ABC, Generic[V]):
    """The learner has seat 0, and all that they are told is made from that seat's view."""

    options: ClassVar[Mapping[str, Any]]
    """What makes the standard game one round long."""
    deal: ClassVar[Mapping[str, Any]]
    """The deal, as `cardhall.new` takes it. It is chosen so that the game's main ideas come up."""

    @abstractmethod
    def tips(self, view: V) -> Iterator[Tip]:
        """Give the tips that bear on the learner's turn, in the order to read them."""

    @abstractmethod
    def suggest(self, view: V, usual: Move) -> Suggestion:
        """Suggest a move for a reason that a beginner can follow. `usual` is what `club` would do."""

    @abstractmethod
    def scoring(self, view: V) -> Phrase:
        """Explain the score, once the round is over."""
