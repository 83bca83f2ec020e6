"""The habits of `club` at Spades."""

import pytest

import cardhall
from cardhall.arena import match
from tests.support.stories import choice, play

STRONG = "AS KS QS 7S 4S AH KH 5H AD 6D 3D 8C 2C"
MIDDLING = "AS 8S 3S AH 9H 5H KD 7D 4D QC 9C 6C 3C"
FEEBLE = "2S 4S 2H 3H 6H 9H 2D 4D 7D 3C 4C 6C TC"


def table(hands, moves="", **settings):
    """Four seats, with seat 0 to bid and lead first. `hands` names some cards of some seats."""
    deal = {"dealer": 3, "hands": [hands.get(seat, "") for seat in range(4)]}
    game = cardhall.new("spades", players=4, seed=3, deals=[deal], **settings)
    return play(game, moves) if moves else game


def bid(game):
    return int(choice(game).removeprefix("bid "))


@pytest.mark.parametrize(("card", "move"), [("AH", "keep"), ("9S", "keep"), ("6D", "reject")])
def test_it_draws_for_tricks(card, move):
    assert choice(cardhall.new("spades", deals=[{"stock": card}])) == move


def test_on_a_blind_nil_it_rejects_an_ace():
    game = cardhall.new("spades", blind_nil=True, scores=[0, 150], deals=[{"dealer": 1, "stock": "AH"}])
    assert choice(play(game, "blind nil")) == "reject"


def test_it_bids_by_strength():
    assert 6 <= bid(table({0: STRONG})) <= 8
    assert 2 <= bid(table({0: MIDDLING})) <= 4
    assert bid(table({0: FEEBLE})) == 0


def test_it_bids_no_nil_with_the_ace_of_spades():
    assert bid(table({0: FEEBLE.replace("4S", "AS")})) in (1, 2)


@pytest.mark.parametrize("bot", ["club", "easy"])
def test_its_last_bid_is_enough_to_stay_in_the_game(bot):
    game = table({3: MIDDLING}, "bid 3; bid 3; bid 2", scores=[460, 430] * 2)
    assert choice(game, bot) in ("bid 5", "bid 6")


def test_it_looks_at_its_cards_while_the_game_can_be_won_so():
    assert choice(table({}, blind_nil=True, scores=[0, 150] * 2)) == "look"


def test_it_wins_as_cheaply_as_it_can():
    game = table({0: "2D", 1: "3D", 2: "6D", 3: MIDDLING}, "bid 3; bid 3; bid 3; bid 3; 2D; 3D; 6D")
    assert choice(game) == "7D"


@pytest.mark.parametrize("bot", ["club", "easy", "expert:worlds=8"])
def test_last_to_play_and_short_of_tricks_it_ruffs_with_its_lowest_spade(bot):
    no_clubs = "4S 9S JS KS 2D 5D 8D JD 3H 5H 7H TH QH"
    assert (
        choice(table({0: "AC", 1: "3C", 2: "6C", 3: no_clubs}, "bid 3; bid 3; bid 3; bid 4; AC; 3C; 6C"), bot) == "4S"
    )


def test_it_neither_overtakes_nor_trumps_its_partners_winner():
    bids = "bid 3; bid 3; bid 3; bid 3"
    assert choice(table({0: "2H", 1: "KH", 2: "3H", 3: MIDDLING}, f"{bids}; 2H; KH; 3H")) == "5H"
    no_hearts = "2S 5S 9S 2D 5D 8D JD KD 2C 4C 7C 9C QC"
    assert choice(table({0: "AH", 1: "3H", 2: no_hearts}, f"{bids}; AH; 3H"))[1] != "S"
    assert choice(table({0: "3H", 1: "AH", 2: no_hearts}, f"{bids}; 3H; AH")) in ("2S", "5S")


def test_on_a_nil_it_plays_its_highest_loser():
    assert choice(table({0: "TH", 1: FEEBLE}, "bid 3; bid 0; bid 3; bid 3; TH")) == "9H"


def test_it_covers_its_partners_nil():
    assert choice(table({0: "8H", 1: "2H", 2: MIDDLING}, "bid 0; bid 3; bid 3; bid 3; 8H; 2H")) in ("9H", "AH")


def test_it_leaves_an_opponents_nil_holding_the_trick():
    game = table({0: "2H", 1: "3H", 2: "8H", 3: MIDDLING}, "bid 4; bid 3; bid 0; bid 3; 2H; 3H; 8H")
    assert choice(game) == "5H"


def test_with_both_bids_made_it_ducks():
    hands = "AD KD QD 2C 5C 4H", "AC KC 2D 3D 9D 5H", "6D 7D 4D 3C 6C 9H", "8D TD 5D 4C 7C TH 2H 2S 3S 4S 8C 9C JD"
    game = table(dict(enumerate(hands)), "bid 1; bid 1; bid 1; bid 1", bag_limit=3)
    play(game, "AD; 2D; 6D; 8D; KD; 9D; 7D; TD; 2C; AC; 3C; 4C; KC; 6C; 7C; 5C; 3D; 4D; 5D; QD; 4H; 5H; 9H")
    assert choice(game) == "2H"


def test_it_takes_spare_tricks_to_set_a_high_contract():
    assert choice(table({0: "2H", 1: "3H", 2: "6H", 3: STRONG}, "bid 6; bid 1; bid 5; bid 1; 2H; 3H; 6H")) == "KH"


@pytest.mark.parametrize(("players", "rival", "least"), [(2, "classic", 0.7), (2, "easy", 0.55), (4, "random", 0.9)])
def test_it_wins_most_games(players, rival, least):
    result = match("spades", ["club", rival], options={"players": players}, games=320 // players**2, seed=1, jobs=1)
    assert result.bots[0].win_rate >= least
