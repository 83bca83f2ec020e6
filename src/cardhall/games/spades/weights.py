"""The numbers behind `club`'s judgement, tuned by duplicate self-play for each size of table."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

TRICK: Final = 300  # the unit of the weights, unless one says otherwise


@final
@dataclass
class Weights:
    # What a card will take later. A master has no unseen card above it.
    master: i64
    plain_decay: i64  # percent left for each unseen card above
    late_round: i64  # percent left for each round of a plain suit that must go before it
    small_spade: i64
    spade_decay: i64

    # The strength of a hand.
    base: i64
    long_spade: i64  # each beyond the third
    ruff: i64  # each card that a plain suit is short of three, while spades last
    their_bid: i64  # lost for each trick that an opponent bid above the average
    spread: i64  # the error of the estimate
    partner_reserve: i64  # what a partner takes beyond its bid
    beside_nil: i64  # gained when another seat bids nil
    nil_cost: i64  # in tenths of a point: what a nil does to the rest of the round

    # The draw.
    draw_spade: i64
    draw_length: i64  # for each card held in a plain suit
    draw_rank: i64

    # Leads.
    lead_master: i64
    lead_spade: i64
    lead_master_spade: i64
    lead_long_spade: i64  # for each spade held
    lead_length: i64  # for each card held in a plain suit
    lead_short: i64  # a singleton or doubleton, with spades to ruff the suit later
    lead_from_honour: i64  # a small card under a master or the card next to it
    lead_into_ruff: i64
    lead_for_ruff: i64
    lead_worth: i64  # percent of the card's later worth that a lead gives up

    # Following.
    escapes: i64  # percent: the chance that one unseen higher card does not come down on ours
    partner_wins: i64  # percent of the tricks that we leave to a partner who plays last
    discard_length: i64
    set_slack: i64  # in tricks: the most that may be spare at the table for a set to be worth a try
    cover: i64  # for each unseen card with which a partner's nil would top the trick
    attack: i64  # the same for an opponent's nil


TWO_SEATS: Final = Weights(
    master=280,
    plain_decay=50,
    late_round=80,
    small_spade=150,
    spade_decay=60,
    base=0,
    long_spade=90,
    ruff=50,
    their_bid=100,
    spread=200,
    partner_reserve=0,
    beside_nil=900,
    nil_cost=500,
    draw_spade=60,
    draw_length=0,
    draw_rank=2,
    lead_master=300,
    lead_spade=-100,
    lead_master_spade=100,
    lead_long_spade=10,
    lead_length=5,
    lead_short=40,
    lead_from_honour=-50,
    lead_into_ruff=-100,
    lead_for_ruff=0,
    lead_worth=50,
    escapes=50,
    partner_wins=0,
    discard_length=4,
    set_slack=2,
    cover=0,
    attack=40,
)
FOUR_SEATS: Final = Weights(
    master=280,
    plain_decay=55,
    late_round=65,
    small_spade=70,
    spade_decay=60,
    base=0,
    long_spade=150,
    ruff=80,
    their_bid=50,
    spread=180,
    partner_reserve=90,
    beside_nil=200,
    nil_cost=150,
    draw_spade=0,
    draw_length=0,
    draw_rank=0,
    lead_master=300,
    lead_spade=-100,
    lead_master_spade=150,
    lead_long_spade=20,
    lead_length=0,
    lead_short=60,
    lead_from_honour=-60,
    lead_into_ruff=-200,
    lead_for_ruff=200,
    lead_worth=50,
    escapes=62,
    partner_wins=45,
    discard_length=4,
    set_slack=1,
    cover=60,
    attack=30,
)
