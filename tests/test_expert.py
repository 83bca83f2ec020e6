"""The expert: honest, repeatable, and free of the blunders that a person would shout at."""

import copy
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stories import play
from test_properties import positions, rearranged

import cardhall


def expert(game, worlds=60):
    return cardhall.bot(f"expert:worlds={worlds}", seed=1).choose(game.view(game.turn))


def dealt(name, *hands, stock="", dealer=None, **options):
    deal = {"dealer": len(hands) - 1 if dealer is None else dealer, "hands": hands, "stock": stock}
    return cardhall.new(name, seed=1, deals=[deal], **options)


@pytest.mark.parametrize("name", cardhall.GAMES)
@settings(max_examples=8 if cardhall.COMPILED else 1)
@given(seed=st.integers(0, 2**32))
def test_it_weighs_alike_any_two_games_that_look_the_same(name, seed):
    bot = cardhall.bot("expert:worlds=2", seed=seed)
    for game, rng in positions(name, seed, share=0.04 if cardhall.COMPILED else 0.01):
        view = game.view(game.turn)
        weighed = bot.analyse(view)
        assert bot.analyse(rearranged(game, game.turn, rng).view(game.turn)) == weighed
        assert bot.choose(view) in view.legal
        assert [each.value for each in weighed] == sorted((each.value for each in weighed), reverse=True)
        assert all(0 <= each.value <= 1 and sum(each.outcomes.values()) == each.samples > 0 for each in weighed)


def test_an_included_move_is_weighed_in_full_and_copies_agree():
    game = dealt("euchre", "JH JD AH KH AS", "", "", "", stock="9H", scores=[6, 9, 6, 9])
    bot = cardhall.bot("Expert: worlds = 48", seed=2)
    weighed = {each.move: each for each in bot.analyse(game.view(0), include=["PASS"])}
    assert (bot.name, weighed["pass"].samples) == ("expert:worlds=48", 48)
    assert weighed["order alone"].value > 0.9 > weighed["order"].value
    for twin in (copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))):
        assert twin.rate(game.view(0)) == bot.rate(game.view(0))


@pytest.mark.parametrize("spec", ["expert:ms=0", "expert:ms", "expert:depth=3", "expert:worlds=many"])
def test_a_bad_budget_is_refused(spec):
    with pytest.raises(cardhall.BadOption, match="write expert:ms=50"):
        cardhall.bot(spec)


def test_it_goes_alone_on_a_lay_down_hand_unless_the_bonus_cannot_matter():
    hands = ("JH JD AH KH QH", "", "", "")
    assert expert(dealt("euchre", *hands, stock="9H")) == "order alone"
    assert expert(dealt("euchre", *hands, stock="9H", scores=[9, 0, 9, 0])) == "order"


def test_it_does_not_go_alone_while_ordering_the_right_bower_to_an_opponent():
    assert expert(dealt("euchre", "JD AH KH AS KS", "", "", "", stock="JH")) != "order alone"


def test_it_does_not_trump_its_partner_s_winner():
    game = dealt("euchre", "9S 9C TC QC KC", "AS JH JD AH 9D", "TS TD QD KD AD", "9H TH JC AC QH", stock="KH")
    play(game, "order", "discard JC", "9S;AS;TS")
    assert expert(game) == "AC"


def test_a_loner_leads_its_winners_before_its_loser():
    game = play(dealt("euchre", "JH JD AH KH 9C", "", "", "9D", stock="9H"), "order alone;discard 9D")
    assert expert(game) != "9C"


def test_it_does_not_bid_zero_with_the_top_trump_because_one_is_forbidden():
    game = play(dealt("oh-hell", "", "", "AS 2C 3D", stock="5S", rounds=[3]), "bid 1;bid 1")
    assert expert(game) == "bid 2"


def test_it_leads_high_when_it_needs_every_trick_and_ducks_once_it_has_enough():
    game = play(dealt("oh-hell", "AS KS 3S", "", "", stock="5S", rounds=[3]), "bid 3;bid 0;bid 1")
    assert expert(game) in ("AS", "KS")
    game = play(dealt("oh-hell", "9H 2C", "TH 3C", "KH 4H", stock="5S", rounds=[2, 2]), "bid 0;bid 1;bid 0;9H;TH")
    assert expert(game) == "4H"


def test_it_covers_its_partner_s_nil():
    game = dealt("spades", "TH", "2H", "AH 3H", "", players=4)
    play(game, "bid 0;bid 4;bid 4;bid 4;TH;2H")
    assert expert(game) in {"AH", "KH", "QH", "JH"}


def test_it_keeps_an_okey():
    game = dealt("okey101", "g7 r1 r4 r7 l2 l5 l8 b3 b6 g1 g4 g9 g12", "", "", "", stock="g6")
    assert expert(game, worlds=4) != "discard g7"
