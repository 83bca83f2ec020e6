"""The habits of `club` at Hearts."""

import pytest

import cardhall
from tests.support.stories import choice, play, play_out

MOON = "AC KC QC JC AD KD AH KH QH JH AS KS QS"
# Seat 0 takes the first trick, and the queen with the second.
OPENING = "2C; 3C; 4C; AC; AS; QS; 2S; 3S"


def table(*hands, moves="", passing=False):
    """Each hand names some cards of a seat."""
    game = cardhall.new("hearts", seed=1, deals=[{"dealer": 3, "hands": hands}], passing=passing)
    return play(game, moves) if moves else game


def passed(hand):
    game = table(hand, "", "", "", passing=True)
    for _ in range(3):
        game.play(choice(game))
    return set(game.view(0).passed)


def test_it_passes_unguarded_high_spades():
    assert "QS" in passed("QS 2S 2C 3C 4C 5C 2D 3D 4D 5D 2H 3H 4H")
    assert {"KS", "AS"} < passed("AS KS 3C 4C 9C JC 2D 6D 8D TD 2H 5H 9H")


def test_it_keeps_its_low_spades_and_its_low_heart():
    assert not passed("JS 9S 3S 4C 9C KC 5D 8D QD 2H 9H JH KH") & {"JS", "9S", "3S", "2H"}


def test_it_keeps_a_queen_with_many_guards():
    assert "QS" not in passed("QS JS 9S 7S 4S 2S 9C KC 8D QD 3H 9H JH")


def test_with_a_moon_in_hand_it_passes_its_losers():
    assert passed("AC KC QC JC 5C 7D 4D AH KH QH TH AS 3S") == {"7D", "4D", "3S"}


def test_it_drops_the_queen_on_a_higher_spade_and_does_not_lead_her():
    assert choice(table("2C 4S", "AC AS 3S", "3C QS 5S 6S", "4C", moves="2C; AC; 3C; 4C; AS")) == "QS"
    assert choice(table("2C", "AC QS 3S 2D", "3C", "4C", moves="2C; AC; 3C; 4C")) != "QS"


def test_it_smokes_out_the_queen_unless_its_own_spades_need_their_guards():
    rest = "AC 9C 7C 4D 8D JD 3H 6H 9H QH"
    assert choice(table("2C", f"{rest} 4S 8S JS", "3C", "4C", moves="2C; AC; 3C; 4C"))[1] == "S"
    assert choice(table("2C", f"{rest} 4S 8S KS", "3C", "4C", moves="2C; AC; 3C; 4C"))[1] != "S"


def test_it_plays_the_king_of_spades_only_when_the_queen_cannot_follow():
    hand = "3C 5C 9C 2D 6D 9D 2H 5H 8H TH 3S 4S KS"
    assert choice(table("2C", "AC 9S", hand, "4C", moves="2C; AC; 3C; 4C; 9S")) != "KS"
    assert choice(table(hand, "AC 9S", "4C 8S", "2C 7S", moves="2C; 3C; AC; 4C; 9S; 8S; 7S")) == "KS"


def test_it_ducks_a_heart_once_no_moon_is_possible():
    ours = "4C 6C 7C 2D 4D 6D 8D 3S 4S 5S 2H 5H AH"
    shared = table(
        "AC AS 6H KH 9D", "2C QS 3H 7H 3D", "3C 2S 4H 8H AD", ours, moves=f"{OPENING}; 6H; 7H; 8H; 2H; AD; 2D; 9D; 3D"
    )
    assert choice(play(shared, "4H")) == "5H"


def test_it_keeps_its_stopper_while_a_shooter_runs_a_suit():
    ours = "4C 2D 3D 4D 5D 3S 4S 5S 6S 7S AH 9D 7D"
    hands = "AC KC QC JC TC 9C 8C 7C AS", "2C 5C QS 2H 4H 6H", "3C 6C 2S 3H 5H 7H", ours
    game = table(*hands, moves=f"{OPENING}; KC; 5C; 6C; 2D; QC; 2H; 3H; 3D; JC; 4H; 5H; 4D; TC; 6H; 7H")
    assert choice(game) != "AH"


def test_it_throws_a_heart_to_a_second_seat_to_end_a_moon():
    ours = "4C 2D 3D 9D JD KD 3S 4S 5S 6S 7S 8S 6H"
    hands = "AC TC AS", "2C 5C QS", "3C 6C KC 2S", ours
    assert choice(table(*hands, moves=f"{OPENING}; TC; 5C; KC")) == "6H"


@pytest.mark.parametrize("hand", [MOON, "AC KC QC JC TC 9C 5C 4C AD AH AS KS QS"])
def test_it_carries_a_moon_through(hand):
    assert play_out(table(hand, "", "", ""), rounds=1).rounds[0].facts["shooter"] == 0
