"""Positions from a real table, of which little is known."""

import json
import random

import pytest

import cardhall
from cardhall.coach.analysis import analyse
from cardhall.coach.hints import hint_for_all
from cardhall.coach.positions import EnteredPosition, read_position
from tests.cli.test_cli import _own_folders, run  # noqa: F401

EUCHRE = {"game": "euchre", "hand": "JH AH 9C", "trump": "hearts", "trick": "KS"}
HEARTS = "3C 5C KC 3D 9D AD 4H TH KH 2S 7S QS KS"
RACK = "r1 r2 r3 r7 r8 l4 l5 g4 g9 g10 b4 b9 b11 b12"
OPENING = "r10 r11 r12 r13 l10 l11 l12 b10 b11 b12 g1 g2 g3 l2 l5 l7 b1 b3 b6 g9 g12 r5"


def read(**entered):
    return read_position(EnteredPosition(**entered))


def advised(**entered):
    reading = read(**entered)
    return hint_for_all(reading.views, reading.choices)


def moment_in_play(name, options, seed):
    """Return the view of a seat that is to play a card, at some point of a round that is played at random."""
    game, rng, views = cardhall.new(name, seed=seed, **options), random.Random(seed), []
    while not game.rounds:
        view = game.view(game.turn)
        views += [view] * (getattr(view, "phase", "play") == "play")
        game.play(rng.choice(game.legal_moves()))
    return rng.choice(views)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "options"),
    [("euchre", {}), ("oh-hell", {"rounds": [6]}), ("spades", {}), ("spades", {"players": 4}), ("hearts", {})],
)
def test_every_invented_history_fits_all_that_was_given(name, options, seed):
    real = moment_in_play(name, options, seed)
    seats = [(real.seat + step) % real.players for step in range(real.players)]
    counts = "penalties" if name == "hearts" else "taken"
    latest = [play for trick in real.tricks[-1:] for play in trick.plays] + list(real.trick)
    gone = [play.move for trick in real.tricks[:-1] for play in trick.plays][::5]
    reading = read(
        game=name,
        options=options,
        seat=real.seat,
        hand=" ".join(real.hand),
        trump=real.trump or "",
        trick=" ".join(play.move for play in latest),
        gone=" ".join(gone),
        counts=[getattr(real, counts)[seat] for seat in seats],
        bids=[real.bids[seat] for seat in seats] if hasattr(real, "bids") else [],
        maker=getattr(real, "maker", None),
        alone=getattr(real, "alone", False),
    )
    for view in reading.views:
        for field in ("hand", "trump", "trick", "hand_sizes", "bids", "maker", counts):
            assert getattr(view, field, None) == getattr(real, field, None)
        assert view.tricks[-1:] == real.tricks[-1:]
        assert set(gone) <= {play.move for play in view.moves}


@pytest.mark.parametrize("seed", range(4))
def test_sevens_needs_only_the_hand_and_the_ends_of_the_rows(seed):
    real = moment_in_play("sevens", {}, seed)
    rows = ([card for card in real.table if card[1] == suit] for suit in "CDHS")
    ends = {card for row in rows for card in row[:1] + row[-1:]}
    for view in read(game="sevens", hand=" ".join(real.hand), gone=" ".join(sorted(ends)), trick="").views:
        assert (view.hand, view.table, view.legal) == (real.hand, real.table, real.legal)


def test_what_was_invented_varies_and_is_never_told_as_a_fact():
    reading = read(**EUCHRE)
    assert len({view.tricks for view in reading.views}) == len(reading.views) > 1
    assert len({(view.dealer, view.maker) for view in reading.views}) > 1
    told = "The dealer is not known. Score: your side 0, theirs 0. Trump: hearts. Trick: seat 3 KS."
    assert " ".join(reading.understood) == told
    assert reading.assumed[0].startswith("Not given: who made trump, the up-card and the first 2 tricks.")


def test_more_history_changes_the_advice():
    """With both bowers and the ace gone, the king of trumps is sure of a trick, and that makes the point."""
    known = {"game": "euchre", "hand": "KH 9C", "trump": "H", "trick": "", "maker": 0, "counts": [2, 1, 0, 0]}
    assert "euchred" not in advised(**known, gone="JH JD AH").moves[0].outcomes
    assert "euchred" in advised(**known, gone="9S TS QS KS 9D TD QD KD AC KC QC TC").moves[0].outcomes


@pytest.mark.parametrize(
    ("entered", "reason"),
    [
        (EUCHRE | {"trump": ""}, "Say what is trump"),
        (EUCHRE | {"trump": "stars"}, "is no suit"),
        (EUCHRE | {"gone": "AH"}, "AH is there twice"),
        (EUCHRE | {"moves": ["pass"]}, "not both"),
        (EUCHRE | {"counts": [2, 1]}, "add up to 3, but your hand shows 2 tricks"),
        (EUCHRE | {"counts": [2]}, "Whoever leads this trick took the last one"),
        (EUCHRE | {"maker": 2, "alone": True}, "Your partner is alone"),
        (EUCHRE | {"hand": "JH AH", "trick": "AC 9D TC QC KC 9C"}, "could have followed"),
        (EUCHRE | {"hand": "JH AH 9C TC QC", "dealer": 3}, "another player leads"),
        ({"game": "hearts", "hand": "2C 3C", "trick": ""}, "2C is led to the first trick"),
        ({"game": "sevens", "hand": "8H", "gone": "9H"}, "8H must be on the table"),
        ({"game": "oh-hell", "hand": HEARTS, "turned": "AS", "options": {"rounds": "ten"}}, "No round"),
        ({"game": "okey", "hand": RACK, "turned": "g6", "offered": "r1", "piles": ["r1"]}, "more r1"),
        ({"game": "okey", "hand": RACK, "turned": "g6", "stock": 49}, "cannot still hold 49"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(entered, reason):
    with pytest.raises(cardhall.Error, match=reason):
        read(**entered)


def test_the_size_of_a_hand_picks_the_round_of_oh_hell():
    for size in (3, 8, 12):
        view = read(game="oh-hell", hand=" ".join(HEARTS.split()[:size]), turned="AS").view
        assert (view.hand_size, view.phase) == (size, "bid")
    views = read(game="oh-hell", hand="AS KS", trump="hearts").views
    assert {(view.trump, view.phase) for view in views} == {("H", "bid")}
    assert read(game="oh-hell", hand="AS KS", trump="none", trick="2D").view.round == 8


def test_cards_that_arrive_after_the_deal_can_be_entered():
    passed = {"game": "hearts", "hand": HEARTS, "moves": ["pass QS KS AD"]}
    with pytest.raises(cardhall.Error, match="Enter the 3 cards that you got"):
        read(**passed)
    view = read(**passed, arrived="AC 4C AH", first=2).view
    assert (view.passed, view.received, view.turn) == (("AD", "QS", "KS"), ("4C", "AC", "AH"), 2)
    farmer = {"game": "euchre", "options": {"farmers_hand": True}, "hand": "9C 9D 9S TC TD", "turned": "QH"}
    assert read(**farmer, moves=["swap 9C 9D 9S"], arrived="JH JD AH").view.hand == ("TC", "TD", "JD", "JH", "AH")


def test_okey_advises_taking_only_a_tile_that_was_entered():
    rack = {"game": "okey", "hand": RACK, "turned": "g6"}
    assert [each.move for each in advised(**rack).moves] == ["draw"]
    assert {each.move for each in advised(**rack, offered="r9").moves} == {"draw", "take"}
    view = read(**rack | {"turned": "r1"}, offered="r9", piles=["", "b1 b2", "", "l9"], stock=30).view
    assert (view.piles, view.stock_size) == (((), ("b1", "b2"), (), ("r9", "l9")), 30)
    assert view.legal == ("draw", "take")  # It is too late to show the sign's twin.


def test_okey_101_advice_is_the_whole_turn():
    *laid, last = advised(game="okey101", hand=OPENING, turned="g6").turn
    assert len(laid) >= 3
    assert {move.split()[0] for move in laid} <= {"meld", "add"}
    assert last.startswith("discard")


def test_opening_is_no_mistake_where_the_bots_would_wait():
    view = read(game="okey101", hand=OPENING, turned="g6").view
    waits, opens = (move for move, _ in cardhall.bot("club").rate(view))
    assert (waits.split()[0], opens.split()[0]) == ("discard", "meld")
    assert [(each.move, each.loss) for each in analyse(view, 20, [opens])] == [(opens, 0)]


def test_advise_says_whose_score_is_whose_and_who_dealt():
    hand = "advise euchre JH JD AH KS 9C --up 9H --language en"
    numbered = run(f"{hand} --seat 1 --scores 9,0").stdout
    assert numbered.startswith("Right dealt.\nScore: your side 0, theirs 9.\nUp-card: 9♥.\n")
    assert "--us and --them" in numbered
    plain = json.loads(run(f"{hand} --us 9 --dealer me --moves 'pass pass pass' --json").stdout)
    assert (plain["understood"][:2], plain["assumed"]) == (["You dealt.", "Score: your side 9, theirs 0."], [])
    assert plain["turn"][1].startswith("discard")


def test_advise_says_how_many_players_it_takes_there_to_be():
    hand = "advise spades S:AQ43 H:K982 D:J5 C:T62 --language en"
    assert "taken to have 2 players" in run(hand).stdout
    assert "at a table of 2: give me or opponent" in run(f"{hand} --dealer partner", status=2).stderr
    four = json.loads(run(f"{hand} -o players=4 --dealer partner --moves nil --json").stdout)
    assert (four["understood"][0], four["assumed"]) == ("Partner dealt.", [])


def test_the_hand_in_oh_hell_picks_the_round_when_there_are_moves():
    told = run("advise oh-hell AS QS 4H --up 9S -o players=3 --dealer 0 --moves 'bid 1, bid 0' --language en").stdout
    assert "Round 3 of 10, 3 cards.\nTrump: spades.\nBids: Left 1, Right 0." in told


def test_a_bare_card_is_the_seat_s_own_pass_or_discard():
    hearts = {"game": "hearts", "hand": "3C 5C KC 3D 9D AD 4H TH KH 2S 7S QS KS", "arrived": "2C 4C AH", "first": 0}
    assert read(**hearts, moves=["QS KS AD"]).view == read(**hearts, moves=["pass QS KS AD"]).view
    euchre = {"game": "euchre", "hand": "JH JD AH KS 9C", "turned": "9H", "dealer": 0}
    assert "9C" not in read(**euchre, moves=["order 9C"]).view.hand
