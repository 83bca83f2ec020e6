"""What only Hearts has: the pass and the moon."""

import re

import pytest

import cardhall
from cardhall.game import history_of
from cardhall.records.writing import write_finished
from tests.web.records import careless_record, drop
from tests.web.visitor import UPRIGHT

pytestmark = pytest.mark.once


def picked(me):
    return me(".hand [aria-pressed=true]").evaluate_all("(cards) => cards.map((card) => card.dataset.focus)")


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "finger"])
def test_three_cards_are_picked_changed_and_passed_and_those_that_come_are_marked(visit, expect, touch):
    me = visit(size=UPRIGHT, touch=touch)
    me.play_now("hearts")
    me.turn()
    first, second, third, fourth, fifth = me.hand()[:5]
    for card in first, second:
        me.press_card(f"pass {card}")
    me.press(me.button("Pass"))
    expect(me("#toast")).to_have_text("Pick 1 more card.")
    for card in third, fourth:
        me.press_card(f"pass {card}")
    expect(me("#toast")).to_contain_text("one too many")
    expect(me(".passing")).to_contain_text(re.compile(r"To \W?Fox"))
    expect(me(".fresh, .pass-early")).to_have_count(0)

    me.press_card(f"pass {first}")
    me.press(me(".passing button").first)
    assert picked(me) == [third]
    for card in fourth, fifth:
        me.press_card(f"pass {card}")
    me.press(me.button("Pass"))
    me.moved()
    view = me.turn()
    assert set(view["passed"]) == {third, fourth, fifth}
    marked = me(".hand .fresh").evaluate_all("(cards) => cards.map((card) => card.dataset.move)")
    assert sorted(marked) == sorted(view["received"])
    me.make(view["legal"][0])
    me.turn()
    expect(me(".passing, .fresh")).to_have_count(0)


def test_a_hinted_card_can_go_first_and_the_keyboard_passes_the_rest(me, expect, inspect):
    me.play_now("hearts")
    me.turn()
    me.press_card(f"pass {me.hand()[0]}")
    expect(me(".pass-early")).to_be_hidden()
    inspect(me, "the pass")
    me.press_card(f"pass {me.hand()[0]}")
    me.button("Hint").click()
    me.button("Show the hint").click()
    hinted = me(".hand .suggested").get_attribute("data-focus")
    me.press_card(f"pass {hinted}")
    me.button("Pass 1 card now").click()
    me.moved()
    assert me.turn()["passed"] == [hinted]
    expect(me(".passing [role=img]")).to_have_count(1)

    rest = me.hand()[1:3]
    me(".hand button").first.focus()
    for key in "ArrowRight", "Enter", "ArrowRight", "Space":
        me.page.keyboard.press(key)
    expect(me(":focus")).to_have_text("Pass")
    me.page.wait_for_timeout(550)  # any sooner would be a double press
    me.page.keyboard.press("Enter")
    me.moved()
    assert set(me.turn()["passed"]) == {hinted, *rest}


def test_a_puzzle_in_the_middle_of_the_pass_asks_for_one_card(me, expect):
    record = careless_record("hearts", 1)
    second = [place for place, play in enumerate(cardhall.load(record).rounds[0].moves) if play.seat == 0][1]
    puzzle = {"record": record, "seat": 0, "round": 1, "place": second, "key": "pass", "solved": False}
    me.open()
    me.page.evaluate("(puzzle) => localStorage.setItem('cardhall.puzzles', JSON.stringify([puzzle]))", puzzle)
    me.open("/puzzles")
    expect(me(".prompt")).to_have_text("Which card would you pass?")
    expect(me(".passing [role=img]")).to_have_count(1)
    expect(me(".actions button")).to_have_count(0)
    me.press_card(f"pass {me.hand()[0]}")
    expect(me(".dock h2 .move")).to_contain_text("Pass")


def test_the_score_sheet_says_who_shot_the_moon(me, expect):
    suits = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "DCHS"]
    game = cardhall.new("hearts", deals=[{"hands": suits}] * 2, passing=False)
    while len(game.rounds) < 2:
        game.play(game.legal_moves()[0])
    drop(me, write_finished(history_of(game), {}, {}))
    me.open("/review?file&round=2")
    me.button("Score sheet").click()
    expect(me(".sheet tbody td")).to_have_text(["+26", re.compile("shot the moon"), "+26", "+26"])


def test_the_analysis_board_goes_on_from_the_pass_to_the_play(me, expect):
    me.excused = ("422",)  # how the server says that more is to be entered
    me.open("/analysis?game=hearts&hand=2C.5C.KC.3D.9D.AD.4H.TH.KH.2S.7S.QS.KS")
    expect(me(".whole-turn li")).to_contain_text(["Pass"] * 3)
    expect(me(".calls")).to_have_count(0)  # the cards themselves are the buttons
    me.pick("QS KS AD")
    expect(me("[data-focus=arrived]")).to_have_attribute("aria-pressed", "true")
    me.pick("3C 4C AH")
    expect(me(".instruction")).to_contain_text("Your turn")
    me.pick("2C")
    expect(me(".instruction")).to_contain_text("What did \u2068Left\u2069 do?")
