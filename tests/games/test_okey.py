"""Both Okey games at the table. The sign is always g6, so g7 is the okey; seat 0 starts."""

import pytest

import cardhall
from cardhall import games
from tests.support.stories import choice, play, play_out, refused

OPENING = "r11 r12 r13 l11 l12 l13 b9 b10 b11"  # 102 points
OPEN = "meld r11 r12 r13;meld l11 l12 l13;meld b9 b10 b11"
SCRAPS = "r1 r4 r7 l2 l5 l8 b3 b6 g1 g4 g9 g12"
MORE_SCRAPS = "r2 r5 r8 l3 l6 l9 b1 b4 b7 b13 g2 g10"
SECOND_OPENING = "r11 r12 r13 l11 l12 l13 g11 g12 g13"
SECOND_OPEN = "meld r11 r12 r13;meld l11 l12 l13;meld g11 g12 g13"


def table(*racks, stock="", name="okey101", **options):
    hands = [*racks, *[""] * (4 - len(racks))]
    return cardhall.new(name, seed=1, deals=[{"dealer": 3, "hands": hands, "stock": f"g6 {stock}"}], **options)


def turn_over(game, times=1):
    """The next seats draw, and discard what they drew."""
    for _ in range(times):
        game.play("draw")
        game.play(f"discard {game.view(game.turn).drawn}")


def test_an_opening_must_reach_the_mark_before_the_discard():
    game = play(table(f"{OPENING} r1"), "meld r13 r12 r11;meld l11 l12 l13")
    refused(game, "discard r1", "You have laid 72 of 101 points: lay more, or collect.")
    play(game, "meld b9 b10 b11;discard r1")
    view = game.view(None)
    assert (view.opened, view.opening_sizes) == (("melds", None, None, None), (102, 0, 0, 0))
    assert view.melds[0] == (0, ("r11", "r12", "r13"), 36)


@pytest.mark.parametrize(
    ("moves", "move", "saying"),
    [
        ("", "draw", "You start with an extra tile"),
        ("", "meld r1 r4 r7", "r1 r4 r7 is no meld"),
        ("", "meld b1 b2 b3", "You do not hold b1"),
        ("", "pair r1 r1", "You hold only one r1"),
        ("", "pair r1 r4", "r1 r4 is no pair"),
        ("", "collect", "You have laid nothing"),
        ("", "return", "You have not taken a tile"),
        ("", "finish r1", "is not a move in Okey 101"),
        ("meld r11 r12 r13", "pair r1 g7", "only once you are open"),
        ("pair r1 g7", "meld r11 r12 r13", "lays no melds"),
        (OPEN, "add r1 1 left", "Only r10, or an okey, fits there."),
        (OPEN, "add g7 1 right", "Nothing more fits there."),
        (OPEN, "add g7 4 right", "Nothing on the table has that number."),
        (OPEN, "swap r1 1", "No okey there can be swapped."),
        (f"{OPEN};discard r1", "discard r2", "Get a tile first. Draw from the stock, or take r1."),
        (f"{OPEN};discard r1;draw", "add r10 1 left", "You must open before"),
        (f"{OPEN};discard r1;take", "discard r10", "Use r1 on the table in this turn, or return it."),
        (f"{OPEN};discard r1;take;return", "take", "cannot be taken again"),
    ],
)
def test_a_refusal_says_why(moves, move, saying):
    game = table(f"{OPENING} {SCRAPS} g7", "r10")
    refused(play(game, moves) if moves else game, move, saying)


def test_each_false_joker_makes_its_own_meld_and_only_the_taken_one_counts():
    game = play(table("f0", f"{OPENING} r7 l7 f1"), "discard f0;take", OPEN)
    assert {"meld r7 l7 f0", "meld r7 l7 f1"} <= set(game.legal_moves())
    refused(game.after("meld r7 l7 f1"), "discard f0", "Use f0 on the table too")
    assert "discard f1" in game.after("meld r7 l7 f0").legal_moves()


def test_collect_undoes_adds_and_swaps_on_other_seats_melds():
    game = table(f"{OPENING} g7 r1 b7", f"{SECOND_OPENING} b8 b6")
    play(game, OPEN, "add g7 3 left;add b7 3 left;discard r1;draw")
    before = game.view(1)
    play(game, SECOND_OPEN, "swap b8 3;add b6 3 left;add g7 3 right")
    assert game.view(1).melds[2].tiles == ("b6", "b7", "b8", "b9", "b10", "b11", "g7")
    game.play("collect")
    assert (game.view(1).fen(), game.view(1).opened) == (before.fen(), before.opened)


def test_rising_raises_the_mark_for_later_seats():
    game = play(table(f"{OPENING} r1", rising=True), OPEN, "discard r1")
    assert (game.view(1).points_to_open, game.view(1).pairs_to_open) == (103, 5)


BY_HAND = f"{OPENING} r1 r2 r3 r4 r5 r6 l1 l2 l3 l4 l5 l6"
LAY_ALL = f"{OPEN};meld r1 r2 r3 r4 r5 r6;meld l1 l2 l3 l4 l5 l6"


@pytest.mark.parametrize(
    ("last", "options", "points"),
    [
        ("b1", {}, (-101, 202, 202, 202)),
        ("g7", {}, (-202, 404, 404, 404)),
        ("g7", {"scoring": "cafe"}, (-404, 808, 808, 808)),
        ("b1", {"partners": True}, (-101, 404, -101, 404)),
    ],
)
def test_a_finish_by_hand(last, options, points):
    done = play(table(f"{BY_HAND} {last}", **options), LAY_ALL, f"discard {last}").rounds[0]
    assert done.points == points
    assert done.lines[0].reason.startswith("seat 0 finished by hand")


def test_the_stock_runs_out_and_penalties_count():
    game = table(f"{OPENING} {SCRAPS} r10", discard_penalty=True, collect_penalty=True, stock="b2 b2 g3 g3")
    play(game, "meld r11 r12 r13;collect", OPEN, "discard r10")
    assert game.view(None).penalties == (202, 0, 0, 0)
    turn_over(game, 20)
    assert ((0,), 62, "seat 0 had 62 left on the rack") in game.rounds[0].lines


def test_club_opens_swaps_adds_and_keeps_back_what_fits_the_table():
    game = table(f"{OPENING} g7 r1 b7", f"{SECOND_OPENING} b8 b6 r2 r5 r8 l3 l6 l9 b1 g2 g10 g4", stock="r4")
    play(game, OPEN, "add g7 3 left;add b7 3 left;discard r1")
    moves = []
    while game.turn == 1:
        moves.append(choice(game))
        game.play(moves[-1])
    assert {"swap b8 3", "add b6 3 left"} <= set(moves)
    assert game.view(1).opened[1] == "melds"


@pytest.mark.once
def test_club_sometimes_waits_to_open_and_is_seldom_caught_waiting():
    club, waited, caught = cardhall.bot("club"), 0, 0
    for seed in range(60):
        game, waiting = cardhall.new("okey101", seed=seed, rounds=1), set()
        while not game.over:
            view = game.view(game.turn)
            rated = [move for move, _ in club.rate(view)]
            if not view.opened[view.seat] and rated[0].startswith("discard") and rated[-1].startswith("meld"):
                assert view.stock_size >= 4  # It is sure of another turn.
                waiting.add(view.seat)
            game.play(rated[0])
        waited += len(waiting)
        caught += sum(not game.view(0).opened[seat] for seat in waiting)
    assert caught < waited / 10


def test_club_takes_the_tile_that_opens_and_no_other():
    rack = f"r11 r12 r13 l11 l12 l13 b9 b10 g13 {SCRAPS}"
    assert choice(play(table("b11", rack), "discard b11")) == "take"
    assert choice(play(table("b1", rack), "discard b1")) == "draw"


def test_club_does_not_feed_an_open_seat_or_throw_an_okey():
    game = table(f"{OPENING} r1", "", "", f"r10 l10 b8 b12 g7 r3 g5 g8 l1 {MORE_SCRAPS}", stock="r6 r6 l4")
    play(game, OPEN, "discard r1")
    turn_over(game, 2)
    game.play("draw")
    rated = [move for move, _ in cardhall.bot("club").rate(game.view(3))]
    assert "discard g7" not in rated
    assert not {"discard r10", "discard l10", "discard b8", "discard b12"} & set(rated[:3])


def test_club_finishes_with_the_okey():
    game = play_out(table(f"{BY_HAND} g7"), rounds=1)
    assert game.rounds[0].points[0] == -202


@pytest.mark.parametrize("bot", ["club", "easy"])
def test_a_bot_never_has_to_take_a_move_back(bot):
    game = play_out(cardhall.new("okey101", seed=5, preset="cafe", rising=True, rounds=6), bot)
    assert not {"collect", "return"} & {play.move for done in game.rounds for play in done.moves}


def test_one_word_opens():
    game = table(f"{OPENING} {SCRAPS} b1")
    play(game, *games.find("okey101").views.board(game.view(0)).shortcuts["open"].moves)
    assert game.view(0).opened[0] == "melds"


COMPLETE = "r12 r13 r1 l5 b5 g5 b1 b2 b3 b4 l8 l9 l10 l11"


def test_standard_okey_finishes_only_on_a_complete_rack():
    game = table(f"{COMPLETE} g2", name="okey")
    refused(game, "finish r1", "Without r1, your tiles are neither all in melds nor seven pairs.")
    assert choice(game) == "finish g2"
    game.play("finish g2")
    assert game.scores == [20, 18, 18, 18]
    assert ("r12", "r13", "r1") in game.rounds[0].facts["melds"]


def test_seven_pairs_the_okey_and_a_show_add_up():
    game = table("g6 g7 r1 r1 r3 r3 l4 l4 b9 b9 g2 g2 f0 f1 g7", name="okey", scores=[5, 9, 10, 11])
    assert choice(game) == "show"
    game.play("show")
    refused(game, "show", "shown already")
    game.play(choice(game))
    assert (game.rounds[0].points, game.over, game.winners) == ((0, -9, -9, -9), True, [0])


def test_standard_okey_stops_at_200_discards():
    game = play(table("r1", name="okey"), "discard r1", *["take;discard r1"] * 199)
    assert game.rounds[0].lines[0].reason == "Nobody finished in 200 discards"


def test_club_takes_what_melds_in_standard_okey():
    rack = "r5 r6 l1 l4 l8 l12 b2 b7 b10 b13 g3 g9 g11 r10"
    assert choice(play(table("r7", rack, name="okey"), "discard r7")) == "take"
    assert choice(play(table("r2", rack, name="okey"), "discard r2")) == "draw"
