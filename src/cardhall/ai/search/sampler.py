"""Samples deals that fit all that a seat has seen."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from cardhall.ai.policy import Policy
from cardhall.ai.search.constrained_deal import ConstrainedDeal
from cardhall.engine.bits import copy_into, count, lowest, mask_of, without_lowest, zeros
from cardhall.engine.rng import Rng
from cardhall.engine.round import Round


class Sampler:
    """A source of deals, built from a view alone. After `draw`, dealing `deck` and making `moves` gives that view."""

    def __init__(self, state: Round, moves: list[int]) -> None:
        self.state = state  # Only its number, scores, carried counts and dealer are read.
        self.deck: vec[i64] = zeros(len(state.pack))  # This is the deck as it was dealt, after any cut.
        # These are the round's moves after any cut, with hidden cards filled in.
        self.moves: vec[i64] = vec[i64](moves)

    def draw(self, rng: Rng) -> None:
        """Fill `deck` and `moves` with another deal. Every deal that fits is equally likely."""
        raise NotImplementedError

    def begin(self, world: Round) -> None:
        """Set `world` to the start of the latest deal, ready for `moves`."""
        world.copy_from(self.state)
        world.deck = self.deck
        world.start()

    def draw_for(self, players: list[Policy], rng: Rng) -> None:
        """Draw a deal in proportion to how likely these players are to make the moves that it `accounts_for`.

        A move of which the seat has seen nothing may be left as NO_MOVE, for its player to choose.
        """
        self.draw(rng)

    def accounts_for(self, move: i64) -> bool:
        """Return whether the sampler handles this move's likelihood itself.

        It does so for moves that reveal too much for deals to be drawn evenly and weighted afterwards.
        """
        return False


class CardSampler(Sampler):
    """A sampler for a pack of distinct cards.

    The unseen ones go to the seats, then any other holders, then the stock.
    """

    def __init__(
        self, state: Round, moves: list[int], known: list[int], top: list[int], sizes: list[int], barred: list[int]
    ) -> None:
        """Set up the sampler. `known` has the cards known to be dealt to each seat, and `top` the top of the stock."""
        super().__init__(state, moves)
        unseen = mask_of(list(state.pack)) & ~mask_of(top)
        for cards in known:
            unseen &= ~cards
        self.known: vec[i64] = vec[i64](known)
        self.top: vec[i64] = vec[i64](top)
        self.dealt: vec[i64] = zeros(state.players)
        self.deal = ConstrainedDeal(unseen, [*sizes, count(unseen) - sum(sizes)], [*barred, 0])

    def draw(self, rng: Rng) -> None:
        self.deal.draw(rng)
        self.gather()
        self.lay_deck(0, rng)

    @final
    def gather(self) -> None:
        copy_into(self.dealt, self.known)
        for seat in range(self.state.players):
            self.dealt[seat] |= self.deal.hands[seat]

    @final
    def lay_deck(self, beneath: i64, rng: Rng) -> None:
        """Build `deck`: first `dealt` in dealing order, then `top`, the cards `beneath` it, and the rest shuffled."""
        state = self.state
        deck = self.deck
        for place in range(state.dealt()):
            seat = state.receiver(place)
            deck[place] = lowest(self.dealt[seat])
            self.dealt[seat] = without_lowest(self.dealt[seat])
        place = state.dealt()
        for card in self.top:
            deck[place] = card
            place += 1
        place = self.lay_shuffled(beneath, place, rng)
        self.lay_shuffled(self.deal.hands[self.deal.holders - 1], place, rng)

    @final
    def lay_shuffled(self, cards: i64, first: i64, rng: Rng) -> i64:
        """Shuffle cards into the deck from place `first` on, by inside-out Fisher-Yates. Return the next free place."""
        place = first
        while cards:
            other = first + rng.below(place - first + 1)
            self.deck[place] = self.deck[other]
            self.deck[other] = lowest(cards)
            cards = without_lowest(cards)
            place += 1
        return place
