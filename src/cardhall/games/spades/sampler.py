"""Spades deals that fit a view."""

from typing import final

from mypy_extensions import i64

from cardhall.core.bits import ALL, bit, count, holds
from cardhall.core.cards import CARDS_BY_TEXT, NO_CARD, card_mask
from cardhall.core.rng import Rng
from cardhall.core.sampler import CardSampler
from cardhall.games.spades.notation import read_move
from cardhall.games.spades.rules import ALL_SPADES, DECK_SIZE, KEEP, RANKING, REJECT, SpadesRound
from cardhall.games.spades.view import SpadesView
from cardhall.games.trick_sampling import Evidence, evidence


def sampler_for(state: SpadesRound, view: SpadesView) -> CardSampler:
    seen = evidence(view, RANKING)
    moves = [read_move(state, play.move) for play in view.moves]
    for plays in [*[trick.plays for trick in view.tricks], view.trick]:
        spades = [play for play in plays if holds(ALL_SPADES, CARDS_BY_TEXT[play.move])]
        if spades:
            if spades[0] == plays[0] and not state.lead_spades:  # led before they were broken: it held nothing else
                seen.barred[spades[0].seat] = ALL & ~ALL_SPADES
            break
    if view.players == 2:
        return DrawSampler(state, moves, view, seen)
    return CardSampler(state, moves, seen.known, [], seen.sizes, seen.barred)


@final
class DrawSampler(CardSampler):
    """For two seats, where the deck is a row of pairs: each draw took one card of its pair and discarded the other."""

    def __init__(self, state: SpadesRound, moves: list[int], view: SpadesView, seen: Evidence) -> None:
        own = [CARDS_BY_TEXT[card] for card in view.discards + (() if view.on_offer is None else (view.on_offer,))]
        super().__init__(state, moves, seen.known, own, seen.sizes, seen.barred)
        last = view.last_draw
        self.seat: i64 = -1 if view.seat is None else view.seat
        self.discards: i64 = card_mask(view.discards)
        self.on_offer: i64 = NO_CARD if view.on_offer is None else CARDS_BY_TEXT[view.on_offer]
        self.last_taken: i64 = 0 if last is None else bit(CARDS_BY_TEXT[last.taken])
        self.last_discarded: i64 = 0 if last is None else bit(CARDS_BY_TEXT[last.discarded])

    def draw(self, rng: Rng) -> None:
        scatter = self.scatter
        scatter.draw(rng)
        self.gather()
        spare = scatter.hands[2]
        discards = self.discards
        place: i64 = 0
        seat = self.state.left_of(self.state.dealer)
        for move in self.moves:
            if move != KEEP and move != REJECT:
                continue
            if seat == self.seat:
                taken = self.any_but_last(self.dealt[seat], self.last_taken, rng)
                thrown = self.any_but_last(discards, self.last_discarded, rng)
                discards ^= thrown
            else:
                taken = scatter.pick(self.dealt[seat], 1, rng)
                thrown = scatter.pick(spare, 1, rng)
                spare ^= thrown
            self.dealt[seat] ^= taken
            place = self.lay_shuffled(taken if move == KEEP else thrown, place, rng)
            place = self.lay_shuffled(thrown if move == KEEP else taken, place, rng)
            seat = 1 - seat
        if self.on_offer != NO_CARD:
            self.deck[place] = self.on_offer
            place += 1
        if place < DECK_SIZE:
            self.lay_shuffled(spare, place, rng)

    def any_but_last(self, cards: i64, last: i64, rng: Rng) -> i64:
        return last if count(cards) == 1 else self.scatter.pick(cards & ~last, 1, rng)
