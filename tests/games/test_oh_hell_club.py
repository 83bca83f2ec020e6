"""The habits of Oh Hell's club player."""

import pytest

import cardhall
from cardhall.ai.policy import SLIP
from cardhall.arena import match
from tests.support.stories import choice, play


def table(hands, moves="", **options):
    """Hearts are trump, and seat 0 bids and leads first. Empty hands are filled in."""
    size = max(len(hand.split()) for hand in hands)
    deal = {"dealer": len(hands) - 1, "hands": hands, "stock": "9H"}
    game = cardhall.new("oh-hell", seed=1, players=len(hands), rounds=[size], deals=[deal], **options)
    return play(game, moves) if moves else game


def bid(game):
    return int(choice(game).removeprefix("bid "))


def opening_bid(hand, number, players=4, stock="9H"):
    deal = {"dealer": players - 1, "hands": [hand] + [""] * (players - 1), "stock": stock}
    return bid(cardhall.new("oh-hell", seed=1, players=players, start={"round": number}, deals=[deal]))


def test_it_bids_by_the_strength_of_its_hand():
    assert bid(table(["2C 5C 3D 6D 4S", "", "", ""])) == 0
    assert bid(table(["AH KH 3D 2C 4S", "", "", ""])) == 2
    assert bid(table(["AH KH QH JH TH", "", "", ""])) == 5


def test_a_hand_is_worth_less_at_a_larger_table():
    hand = "AC KD QS 8H 5C"
    assert bid(table([hand, ""])) > bid(table([hand] + [""] * 6))


def test_a_single_plain_ace_is_worth_a_bid_only_on_lead():
    assert bid(table(["AC", "", ""])) == 1
    assert bid(table(["", "AC", ""], "bid 0")) == 0


def test_it_bids_less_after_high_bids():
    hands = ["", "", "AC KD 4D JH 6H QS 3S", ""]
    assert bid(table(hands, "bid 4; bid 3")) < bid(table(hands, "bid 0; bid 0"))


def test_on_the_hook_it_never_bids_less_than_its_top_trumps():
    assert bid(table(["", "", "AH 2C 3D"], "bid 1; bid 1")) == 2


def test_it_bids_the_special_rounds_by_what_it_may_see():
    assert opening_bid("2H 3H 4H 5H 6H 2C 3D", 8) == 0
    assert opening_bid("2H 3H 4H 5H 6H 2C 3D", 7) >= 2
    assert opening_bid("AH KH AS KS AD KD AC", 9) >= 4
    assert opening_bid("AH KH AS KS AD KD AC", 10) in (1, 2)


def test_it_ducks_with_its_highest_safe_card():
    assert choice(table(["QC 2D 3D", "KC JC 4C", ""], "bid 1; bid 0; bid 1; QC")) == "JC"


def test_it_sheds_its_most_dangerous_card():
    assert choice(table(["QC 2D 3D", "AS 4D 5D", ""], "bid 1; bid 0; bid 1; QC")) == "AS"


def test_it_takes_a_needed_trick_cheaply_when_it_needs_them_all():
    assert choice(table(["7C 2D 3D", "5C 4D 5D", "AC TC 2C"], "bid 1; bid 0; bid 3; 7C; 5C")) == "TC"


def test_it_takes_its_only_trick_with_the_card_that_could_win_another():
    assert choice(table(["7C 2D 3D", "5C 4D 5D", "AC 8C 2S"], "bid 1; bid 0; bid 1; 7C; 5C")) == "AC"


def test_it_ruffs_when_it_needs_a_trick():
    assert choice(table(["AC 2D 3D", "5C 4D 5D", "3H 6S 2S"], "bid 1; bid 0; bid 1; AC; 5C")) == "3H"


def test_it_does_not_lead_low_when_it_needs_every_trick():
    assert choice(table(["AH KC 3C", "", ""], "bid 3; bid 0; bid 1")) != "3C"


def test_it_leads_low_when_it_wants_nothing():
    assert choice(table(["KC 2D QS", "", ""], "bid 0; bid 1; bid 1")) == "2D"


def test_with_its_bid_lost_it_takes_tricks_that_score():
    game = table(["2C 5D 6D", "AC KD 3D"], "bid 2; bid 0; 2C; AC", scoring="two_always")
    assert choice(game) == "KD"


def test_with_its_bid_lost_it_leaves_a_trick_to_a_seat_that_wants_none():
    assert choice(table(["9C 2D 3D 4S", "2C KD 5S 2S"], "bid 1; bid 4; 9C; 2C; 4S")) == "2S"


def test_a_wild_bid_is_more_than_a_slip():
    game = cardhall.new("oh-hell", seed=1, players=5, start={"round": 10})
    rated = cardhall.bot("club").rate(game.view(game.turn))
    assert {move for move, value in rated if value >= rated[0][1] - SLIP} <= {"bid 0", "bid 1", "bid 2"}


@pytest.mark.parametrize(("better", "worse"), [("club", "easy"), ("easy", "classic"), ("easy", "random")])
def test_the_bots_rank_as_they_should(better, worse):
    assert match("oh-hell", [better, worse], games=60, seed=1, jobs=1).bots[0].margin > 0
