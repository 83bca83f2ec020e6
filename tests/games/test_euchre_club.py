"""The habits of the club player at Euchre."""

import pytest

import cardhall
from cardhall.ai.policy import SLIP
from tests.support.stories import choice, play

ALL_PASS = "pass; pass; pass; pass"
LAY_DOWN = "JH JD AH KH QH"


def table(hands, up_card, moves="", **options):
    """Seat 3 deals. `hands` gives the seats that matter, and the others are filled in."""
    deal = {"dealer": 3, "hands": [hands.get(seat, "") for seat in range(4)], "stock": up_card}
    game = cardhall.new("euchre", seed=1, deals=[deal], **options)
    return play(game, moves) if moves else game


def bidder(seat, hand, up_card, circuit=1, **options):
    return table({seat: hand}, up_card, "; ".join(["pass"] * (seat + 4 * (circuit - 1))), **options)


def unthinkable(game, move):
    """Whether even the easy player would never make this move."""
    values = dict(cardhall.bot("club").rate(game.view(game.turn)))
    return move not in values or values[move] < max(values.values()) - SLIP


def test_it_orders_a_good_hand_and_passes_a_poor_one():
    assert choice(bidder(0, "JH KH TH AS 9C", "9H")).startswith("order")
    poor = bidder(0, "TH QS 9S KC TD", "9H")
    assert choice(poor) == "pass"
    assert unthinkable(poor, "order")


def test_it_minds_who_gets_the_up_card():
    hand = "AH QH AS 9C TC"
    values = [dict(cardhall.bot("club").rate(bidder(seat, hand, "JH").view(seat))) for seat in range(3)]
    first, second, third = (each["order"] - each["pass"] for each in values)
    assert max(first, third) < min(second, 0) - 2 * SLIP
    assert choice(bidder(3, hand, "JH")).startswith("order")


def test_the_first_seat_calls_next_on_less_than_it_takes_across():
    assert choice(bidder(0, "KD QD AS 9C TC", "9H", circuit=2)) == "call D"
    across = dict(cardhall.bot("club").rate(bidder(0, "KC QC AS 9D TD", "9H", circuit=2).view(0)))
    next_suit = dict(cardhall.bot("club").rate(bidder(0, "KD QD AS 9C TC", "9H", circuit=2).view(0)))
    assert next_suit["call D"] - next_suit["pass"] > across["call C"] - across["pass"] + SLIP


def test_a_stuck_dealer_calls_its_best_suit():
    assert choice(bidder(3, "KC TC 9D QS 9H", "AH", circuit=2, stick_the_dealer=True)) == "call C"


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("deck", [24, 32])
def test_it_goes_alone_on_a_lay_down(seat, deck):
    assert choice(bidder(seat, LAY_DOWN, "9H", deck=deck)) == "order alone"
    assert choice(bidder(seat, "JH JD AH AS AC", "9H", deck=deck)) == "order alone"
    assert choice(bidder(seat, LAY_DOWN, "9S", circuit=2, deck=deck)) == "call H alone"


def test_the_dealers_partner_counts_the_right_bower_as_gone_when_it_goes_alone():
    assert choice(bidder(1, "JD AH KH AS AC", "JH")) == "order alone"


@pytest.mark.parametrize(
    "standing", [{"scores": [8, 0, 8, 0]}, {"scores": [9, 9, 9, 9]}, {"target": 2}, {"max_rounds": 1}]
)
def test_it_keeps_its_partner_when_the_bonus_cannot_matter(standing):
    game = bidder(0, LAY_DOWN, "9H", **standing)
    assert choice(game) == "order"
    assert unthinkable(game, "order alone")


@pytest.mark.parametrize("seat", [0, 2])
def test_it_does_not_go_alone_while_ordering_the_right_bower_to_an_opponent(seat):
    assert unthinkable(bidder(seat, "JD AH KH QH AS", "JH"), "order alone")


def test_a_canadian_partner_needs_more_to_order():
    assert choice(bidder(1, "KH TH 9H 9S TC", "QH", canadian_loner=True)) == "pass"
    assert choice(bidder(1, LAY_DOWN, "9H", canadian_loner=True, scores=[0, 9, 0, 9])) == "order alone"


def test_it_defends_alone_only_with_the_euchre_in_hand():
    assert choice(table({1: "JH JD AH AS 9C"}, "9H", "order alone", defend_alone=True)) == "defend alone"
    assert choice(table({1: "JD TH AS KC 9C"}, "9H", "order alone", defend_alone=True)) == "pass"


def test_it_swaps_a_farmers_hand():
    assert choice(bidder(0, "9C 9D 9S QH KC", "AH", farmers_hand=True)) == "swap 9C 9D 9S"
    assert choice(bidder(0, "9C 9D 9S 9H KC", "AH", farmers_hand=True)) == "swap 9C 9D 9S"


def test_it_discards_to_make_a_void_but_keeps_aces_and_trumps():
    game = table({3: "JH AS 9S QC TH"}, "9H", "order")
    assert choice(game) == "discard QC"
    assert unthinkable(game, "discard 9H")
    assert choice(table({3: "JH AC KS 9S TH"}, "9H", "order")) == "discard 9S"


def test_the_maker_draws_trump_from_the_top():
    assert choice(table({0: "JH AH TH AS 9C", 3: "9D TD QD KD AD"}, "9H", "order; discard 9D")) == "JH"


def test_a_defender_leads_an_ace_and_not_a_trump():
    game = table({0: "KH AS 9C TC QD", 3: "JH JD 9D TD KD"}, "9H", "pass; pass; pass; order; discard 9D")
    assert choice(game) == "AS"


def test_it_does_not_lead_trump_when_only_its_partner_can_have_any():
    hands = {0: "JH JD AH 9C TS", 1: "AS KS QS JS 9S", 2: "KH QH TH TC JC", 3: "AC KC QC AD KD"}
    game = table(hands, "9D", f"{ALL_PASS}; call H; JH; 9S; TH; KD")
    assert choice(game) in ("9C", "TS")


@pytest.mark.parametrize("hand", ["AC 9C TS QS 9D", "AS KC TC JS 9H", "AD QC 9S KS TS"])
def test_it_does_not_lead_its_only_ace_against_a_loner(hand):
    game = table({0: hand, 3: "JH JD AH KH TD"}, "QH", "pass; pass; pass; order alone; discard TD")
    assert choice(game)[0] != "A"


@pytest.mark.parametrize("hand", ["JD 9H AC KC TS", "JD TH QC 9S AS"])
def test_it_keeps_its_left_bower_guarded_in_front_of_a_loner(hand):
    hands = {0: "9D TD QD KD 9C", 2: hand, 3: "JH AH KH AD JS"}
    game = table(hands, "QH", "pass; pass; pass; order alone; discard JS; KD")
    assert choice(game) not in ("JD", "9H", "TH")


def test_a_loner_cashes_its_winners_before_its_loser():
    hands = {0: "JH JD AH AS 9C", 1: "KS QS JS TS 9S", 3: "AC KC QC AD KD"}
    game = table(hands, "9D", f"{ALL_PASS}; call H alone")
    while game.view(0).hand != ("9C",):
        assert "9C" in game.view(0).hand
        game.play(choice(game))


def last_to_play(hand, trick):
    """Hearts are trump, and seat 3 is last to play to the first trick."""
    hands = dict(enumerate(trick.split("; "))) | {3: hand}
    return table(hands, "9D", f"{ALL_PASS}; call H; {trick}")


@pytest.mark.parametrize(
    ("hand", "trick", "best", "absurd"),
    [
        ("9H KH AC 9C TD", "9S; KS; TS", ("9C", "TD"), "9H"),
        ("JH QH AC 9C TD", "9H; AH; TH", ("QH",), "JH"),
    ],
)
def test_it_leaves_a_trick_to_its_partner(hand, trick, best, absurd):
    game = last_to_play(hand, trick)
    assert choice(game) in best
    assert unthinkable(game, absurd)


def test_it_does_not_overtake_its_partner():
    assert choice(last_to_play("AS JS AC 9C TD", "9S; KS; TS")) == "JS"


def test_it_wins_as_cheaply_as_it_can():
    assert choice(last_to_play("JH KH 9H 9C TD", "AS; 9S; TS")) == "9H"
    assert choice(last_to_play("JH AH 9H 9C TD", "KH; TH; QH")) == "AH"


def test_it_throws_a_loser_and_keeps_an_ace():
    assert choice(last_to_play("AC AS 9S AD KD", "JH; 9H; TH")) == "9S"


def test_it_counts_the_card_turned_down_as_gone():
    hands = {0: "KD QC 9C TS 9S"}
    assert choice(table(hands, "AD", f"{ALL_PASS}; pass; call H")) == "KD"
