"""Oh Hell deals that fit a view."""

from cardhall.core.cards import CARDS_BY_TEXT
from cardhall.core.sampler import CardSampler
from cardhall.games.oh_hell.notation import read_move
from cardhall.games.oh_hell.rules import OhHellRound
from cardhall.games.oh_hell.view import OhHellView
from cardhall.games.trick_sampling import evidence
from cardhall.games.trick_view import trump_of
from cardhall.games.tricks import ACE_HIGH


def sampler_for(state: OhHellRound, view: OhHellView) -> CardSampler:
    seen = evidence(view, ACE_HIGH[trump_of(view)])
    top = [] if view.trump_card is None else [CARDS_BY_TEXT[view.trump_card]]
    return CardSampler(
        state, [read_move(state, play.move) for play in view.moves], seen.known, top, seen.sizes, seen.barred
    )
