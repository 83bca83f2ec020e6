"""The expert: honest, repeatable, and free of the blunders that a person would shout at."""

import copy
import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardhall
from cardhall import games
from cardhall.bots.instant import policy_for
from cardhall.engine.rng import Rng
from cardhall.game import resume
from cardhall.records.sampling import history_from
from tests.engine.test_properties import positions, rearranged
from tests.support.stories import choice, play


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
    game = dealt("euchre", "9S AC TC QC KC", "AS JH JD AH 9D", "TS TD QD KD AD", "9H TH JC 9C QH", stock="KH")
    play(game, "order", "discard JC", "9S;AS;TS")
    assert expert(game) == "9C"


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


def test_it_does_not_overtake_its_partner_s_sure_winner():
    game = dealt("spades", "5H", "KH", "7H", "AH 3H", players=4)
    play(game, "bid 3;bid 3;bid 3;bid 4;5H;KH;7H")
    assert expert(game) not in ("AH", "QH")


def test_it_throws_a_loser_and_not_a_winner():
    game = dealt("euchre", "JH JD AH 9S TS", "AS AC 9D TD QS", "KH QH KD QD KS", "TH 9C TC QC KC", stock="9H")
    play(game, "order;discard 9C;JH")
    assert expert(game) not in ("AS", "AC")


@pytest.mark.parametrize(("bag_limit", "card"), [(0, "TH"), (3, "2H")])
def test_with_its_bid_made_it_ducks_only_where_bags_cost_something(bag_limit, card):
    hands = ("AD KD QD 2C 5C 4H", "AC KC 2D 3D 9D 5H", "6D 7D 4D 3C 6C 9H", "8D TD 5D 4C 7C TH 2H 2S 3S 4S 8C 9C JD")
    game = play(dealt("spades", *hands, players=4, bag_limit=bag_limit), "bid 1;bid 1;bid 1;bid 1")
    play(game, "AD;2D;6D;8D;KD;9D;7D;TD;2C;AC;3C;4C;KC;6C;7C;5C;3D;4D;5D;QD;4H;5H;9H")
    assert expert(game, worlds=200) == card


def test_it_does_not_lead_trump_when_only_its_partner_has_any_left():
    game = dealt("euchre", "JH JD AH AS 9C", "9S TS QS KS TC", "KH QH TH 9D TD", "QC KC AC JC QD", stock="9H")
    play(game, "order;discard QD;JH;9S;TH;9H;JD;TS;QH;JC")
    assert expert(game) in ("AS", "9C")


def test_its_last_bid_is_not_one_that_loses_the_game_even_when_made():
    hands = ("", "", "", "AS KS 4S AH 5H 4H 3H AD 5D 4D 4C 3C 2C")
    game = dealt("spades", *hands, players=4, scores=[460, 430, 460, 430])
    play(game, "bid 2;bid 3;bid 3")
    assert int(expert(game, worlds=200).split()[1]) >= 5  # 4 would leave it on 500 against 510


@pytest.mark.once
@pytest.mark.parametrize("style", ["club", "classic"])
def test_it_expects_as_many_spades_in_a_drawn_hand_as_there_are(style):
    spec, rng, real, expected, even = games.find("spades"), Rng(1), [], [], []
    for seed in range(150):
        game = cardhall.new("spades", seed=seed)
        while game.view(0).phase == "draw":
            game.play(cardhall.bot(style).choose(game.view(game.turn)))
        real.append(game.view(1).hand)
        sampler = spec.sampler_from(game.view(0))
        sampler.draw_for([policy_for(style, spec, game.options)] * 2, rng)
        expected.append(resume(history_from(game.view(0), sampler, 0)).view(1).hand)
        even.append(game.view(0).sample(seed).view(1).hand)
    real, expected, even = (str(hands).count("S") / 150 for hands in (real, expected, even))
    assert expected == pytest.approx(real, abs=0.3)
    assert even < real - 1


@pytest.mark.once
@pytest.mark.parametrize("name", ["okey101", "okey"])
def test_it_infers_the_other_racks_from_what_was_taken_and_thrown(name):
    spec, club, rng, inferred, even = games.find(name), cardhall.bot("club"), Rng(1), 0, 0

    def tiles_right(game, sampler):
        guess = resume(history_from(game.view(0), sampler, 0))
        return sum((Counter(game.view(seat).hand) & Counter(guess.view(seat).hand)).total() for seat in (1, 2, 3))

    for seed in range(60):
        game = cardhall.new(name, seed=seed, rounds=1)
        while not game.over and game.view(0).stock_size > (4 if name == "okey101" else 20):
            game.play(club.choose(game.view(game.turn)))
        for _ in range(0 if game.over else 4):
            sampler = spec.sampler_from(game.view(0))
            sampler.draw_for([], rng)
            inferred += tiles_right(game, sampler)
            sampler.draw(rng)
            even += tiles_right(game, sampler)
    assert inferred > 1.02 * even


LOOSE = "r1 r4 r7 l2 l5 l8 b3 b6 b9 g1 g4 g9 g12"


@pytest.mark.parametrize("name", ["okey101", "okey"])
def test_it_keeps_an_okey(name):
    game = dealt(name, f"g7 {LOOSE}", "", "", "", stock="g6")
    assert expert(game, worlds=4) != "discard g7"


def test_it_opens_before_the_stock_runs_out_and_does_not_feed_an_open_seat():
    opener = "r10 r11 r12 r13 l10 l11 l12 b11 b12 b13"
    game = dealt("okey101", f"{opener} r1 r4 l2 l5 l7 b1 b3 b6 g1 g4 g9 g12", "", "", "", stock="g6")
    while not game.rounds and not game.view(0).opened[0]:
        game.play(expert(game, worlds=8) if game.turn == 0 else choice(game))
    assert game.view(0).opened[0] == "melds"

    rack = "r9 l1 r2 r5 l4 l7 b2 b5 b8 g2 g5 g8 g11 r7 l9 g13 b4 l6 g3 b7 r3"
    game = dealt("okey101", f"{opener} r1 r4 l2 l5 l7 b1 b3 b6 g1 g4 g9 g12", "", "", rack, stock="g6 g10 g10 l3")
    play(game, "meld r10 r11 r12 r13;meld l10 l11 l12;meld b11 b12 b13;discard g12")
    play(game, "draw;discard g10;draw;discard g10;draw")
    assert expert(game, worlds=16) not in ("discard r9", "discard l9")


def test_it_takes_the_tile_that_lets_it_open():
    rack = "r10 r11 r12 r13 l10 l11 l12 b11 b12 r1 r4 l2 l5 l7 b2 b3 b6 g1 g4 g9 g13"
    game = play(dealt("okey101", "b13", rack, "", "", stock="g6"), "discard b13")
    assert [move for move, _ in cardhall.bot("expert:worlds=2", seed=1).rate(game.view(1))] == ["take"]
