"""The numbers behind `club`'s judgement, tuned by duplicate self-play for each size of table."""

from typing import Final, final

from mypy_extensions import i64

TRICK: Final = 300  # the unit of the weights, unless one says otherwise


@final
class Weights:
    def __init__(self, players: i64) -> None:
        def tuned(two_seats: i64, four_seats: i64) -> i64:
            return two_seats if players == 2 else four_seats

        # What a card will take later. A master has no unseen card above it.
        self.master: i64 = tuned(205, 180)
        self.plain_decay: i64 = tuned(50, 55)  # percent left for each unseen card above
        self.late_round: i64 = tuned(44, 41)  # percent left for each round of a plain suit that must go before it
        self.small_spade: i64 = tuned(125, 70)
        self.spade_decay: i64 = tuned(72, 48)

        # The strength of a hand.
        self.base: i64 = tuned(160, 186)
        self.long_spade: i64 = tuned(60, 90)  # each beyond the third
        self.ruff: i64 = 50  # each card that a plain suit is short of three, while spades last
        self.their_bid: i64 = tuned(100, 50)  # lost for each trick that an opponent bid above the average
        self.spread: i64 = tuned(150, 180)  # the error of the estimate
        self.partner_reserve: i64 = tuned(0, 150)  # what a partner takes beyond its bid
        self.beside_nil: i64 = tuned(900, 200)  # gained when another seat bids nil
        self.nil_cost: i64 = tuned(500, 270)  # in tenths of a point: what a nil does to the rest of the round

        # The draw, for two seats only.
        self.draw_spade: i64 = 60  # for the length that any spade adds

        # Leads.
        self.lead_master: i64 = 300
        self.lead_rank: i64 = tuned(-1, -5)
        self.lead_spade: i64 = tuned(-100, -40)
        self.lead_master_spade: i64 = tuned(100, 210)
        self.lead_long_spade: i64 = tuned(10, 20)  # for each spade held
        self.lead_length: i64 = tuned(17, -12)  # for each card held in a plain suit
        self.lead_short: i64 = tuned(40, 60)  # a singleton or doubleton, with spades to ruff the suit later
        self.lead_from_honour: i64 = tuned(-50, -120)  # a small card under a master or the card next to it
        self.lead_into_ruff: i64 = tuned(-40, -140)
        self.lead_for_ruff: i64 = tuned(0, 140)
        self.lead_worth: i64 = tuned(25, 100)  # percent of the card's later worth that a lead gives up

        # Following.
        self.escapes: i64 = tuned(50, 38)  # percent: the chance that one unseen higher card does not come down on ours
        self.partner_wins: i64 = tuned(0, 21)  # percent of the tricks that we leave to a partner who plays last
        self.follow_worth: i64 = tuned(75, 100)  # like `lead_worth`
        self.discard_length: i64 = tuned(4, 16)
        self.set_slack: i64 = 2  # the most tricks that may be spare at the table for a set to be worth a try
        self.cover: i64 = tuned(0, 120)  # for each unseen card with which a partner's nil would top the trick
        self.attack: i64 = tuned(40, 90)  # the same for an opponent's nil


TWO_SEATS: Final = Weights(2)
FOUR_SEATS: Final = Weights(4)
