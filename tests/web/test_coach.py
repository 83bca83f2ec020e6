"""Hints and undo, the review, trying again, and the puzzles."""

import re

import pytest

from tests.web.records import careless_record, drop
from tests.web.visitor import LAPTOP, plain_move

pytestmark = pytest.mark.once


def review(me, record):
    drop(me, record)
    me(".report[data-done]").wait_for(timeout=120_000)
    me(".costliest [aria-current=true]").wait_for()


@pytest.mark.parametrize("game", ["euchre", "okey101"])
def test_a_hint_marks_a_move_and_undo_takes_it_back(me, expect, inspect, game):
    me.start(game)
    view = me.play_until(lambda view: len(view["legal"]) > 2 and len(view.get("tricks", [])) < 3)
    me.button("Hint").click()
    me.button("Show the hint").click()
    expect(me(".hint .chances li").first).to_contain_text("%")
    expect(me(".suggested").first).to_be_visible()
    assert "\u2063" not in me(".hint").inner_text()
    inspect(me, "a hint")
    hint, hand = me(".hint").bounding_box(), me(".hand, .rack").bounding_box()
    assert hint["y"] + hint["height"] <= hand["y"]

    me.make(plain_move(view))
    expect(me(".hint")).to_have_count(0)
    me.button("Undo").click()
    expect(me("#toast")).to_have_text("You took your move back.")
    toast_bottom = me("#toast").evaluate("(toast) => toast.getBoundingClientRect().bottom")
    assert toast_bottom <= me(".felt").bounding_box()["y"]
    assert me.wait() == view


def test_turkish_chances_have_a_decimal_comma_and_the_sign_in_front(visit, expect):
    me = visit(language="tr")
    me.play_now("oh-hell")
    me.turn()
    me("[data-focus=hint]").click()
    me("dialog .primary").click()
    expect(me(".chances li > :last-child").first).to_have_text(re.compile(r"^%\d+,\d$"))


def test_friends_have_hints_and_undo_only_if_the_table_says_so(visit, expect):
    host, guest = visit(), visit()
    for coaching in False, True:
        host.start("oh-hell", "Invite friends", name="Ada", players=2, coaching=coaching)
        guest.open(host.page.url)
        expect(guest(".house-rules div", has_text="Hints and undo")).to_contain_text("Yes" if coaching else "No")
        guest("[data-seat='1']").click()
        guest(".hand .card").first.wait_for()
        expect(guest.button("Hint")).to_have_count(int(coaching))
    first, second = (guest, host) if guest.page.evaluate("heard.state.view.turn") else (host, guest)
    first.make(plain_move(first.wait()))
    second.wait()
    first.button("Undo").click()
    expect(second("#toast")).to_contain_text("took a move back")


def test_a_round_is_reviewed_from_its_summary(me, expect):
    me.start("oh-hell", rounds="own list", **{"rounds-list": "2, 1"})
    me.play_round()
    me.page.get_by_role("link", name="Review the round").click()
    me(".report[data-done]").wait_for()
    me.page.get_by_role("link", name="Back to the table").click()
    me.arrive()
    me.play_round()
    expect(me("dialog").get_by_role("link", name="Review the game")).to_be_visible()
    me.open()
    me.page.get_by_role("link", name="Review the game").click()
    me(".report[data-done]").wait_for()
    expect(me(".plot text", has_text="2")).to_have_count(1)


def test_a_dropped_record_is_reviewed_and_stepped_through(me, expect, inspect):
    review(me, careless_record("euchre", 3))
    expect(me(".dock h2")).to_contain_text("<b>Ada</b>")
    expect(me(".dock .badge")).to_have_text(me(".costliest .badge").first.inner_text())
    expect(me(".suggested")).to_have_count(1)
    place = int(me(".table").get_attribute("data-moves"))
    me.page.keyboard.press("ArrowRight")
    expect(me(".table")).to_have_attribute("data-moves", str(place + 1))
    me.button("Previous move").click()
    expect(me(".table")).to_have_attribute("data-moves", str(place))
    me(".plot circle").last.click(force=True)
    expect(me(".table")).to_have_attribute("data-round", "3")
    me(".costliest button").first.click()
    me.page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    expect(me.button("Try again")).to_be_in_viewport(ratio=1)
    inspect(me, "the review")
    expect(me(".open-hands")).to_have_count(0)
    me.button("All hands face up").click()
    expect(me(".open-hands .chip").first).to_be_visible()
    inspect(me, "all hands face up")

    count = len(me.recall("puzzles"))
    me.reload()
    me(".report[data-done]").wait_for()
    me("[name=seat]").select_option("1")
    expect(me(".status .name")).to_have_text("Fox")
    me(".report[data-done]").wait_for()
    assert len(me.recall("puzzles")) == count > 0


def test_a_file_that_is_no_record_is_refused_with_the_reason(me, expect, inspect):
    me.excused = ("422",)
    me.open("/review")
    me("[type=file]").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"not a record"})
    expect(me(".problem")).not_to_be_empty()
    inspect(me, "choosing a file")


def test_trying_again_from_the_middle_of_a_later_round(me, expect):
    drop(me, careless_record("oh-hell", 2, rounds=[1, 3, 1]))
    me(".report[data-done]").wait_for()
    me(".plot circle").last.click(force=True)
    expect(me(".dock h2")).to_have_text("The end of round 2")
    me.button("Previous decision").click()
    expect(me(".where")).to_contain_text("Round 2")
    hand, place = me.hand(), int(me(".table").get_attribute("data-moves"))
    me.button("Try again").click()
    me.arrive()
    view = me.wait()
    assert (view["round"], len(view["moves"]), me.hand()) == (2, place, hand)
    me.play_round()
    expect(me("[data-verdict]")).to_have_attribute("data-verdict", "replayed")
    me.turn()
    me.play_round()
    expect(me("[data-verdict]")).to_have_attribute("data-verdict", "fair")
    expect(me(".sheet tbody th")).to_have_text(["Earlier", "2", "3"])


def test_a_mistake_comes_back_as_a_puzzle(me, expect, inspect):
    me.open("/puzzles")
    expect(me("main")).to_contain_text("No puzzles yet")
    review(me, careless_record("euchre", 3))
    me.page.get_by_role("link", name="Learn from your mistakes").click()
    expect(me(".dock h2")).to_contain_text("Puzzle 1 of")
    expect(me(".suggested, .face-up")).to_have_count(0)
    inspect(me, "a puzzle")
    me.button("Show the answer").click()
    best, made = (me(mark).get_attribute("data-move") for mark in (".suggested", ".faulted"))
    inspect(me, "its answer")

    me.reload()
    me(f'[data-move="{made}"]').press("Enter")
    expect(me(".dock")).to_contain_text("There is a better move")
    expect(me(".suggested")).to_have_count(0)
    me(f'[data-move="{best}"]').press("Enter")
    expect(me(".dock h2")).to_contain_text("Right!")
    assert me.recall("puzzles")[0]["solved"]
    me.button("Next").click()
    expect(me("#page")).to_contain_text(re.compile("Puzzle 2 of|Solved: 1 of 1"))


def test_an_okey_review_and_its_puzzle(me, expect, inspect):
    review(me, careless_record("okey101", 1, rounds=1))
    inspect(me, "an Okey review")
    me.open("/puzzles")
    expect(me(".rack .grouped").first).to_be_visible()
    me.button("Show the answer").click()
    expect(me(".suggested").first).to_be_visible()
    inspect(me, "an Okey puzzle")
