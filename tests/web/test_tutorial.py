"""A newcomer learns a game on a phone."""

import pytest

from tests.web.visitor import UPRIGHT

pytestmark = pytest.mark.once
MY_TURN_OR_THE_END = """(after) =>
  document.querySelector(".score-tip") || (heard.state.number > after && heard.state.prompt)"""
# What the coach's panel lies over, or cannot show of its own words.
COVERED = """() => {
  const panel = document.querySelector(".tutorial");
  const { bottom } = panel.getBoundingClientRect();
  const under = [...document.querySelectorAll("main :is(.card, .tile, button, .plate)")]
    .filter((each) => each.offsetWidth && each.getBoundingClientRect().top < bottom - 1)
    .map((each) => each.className);
  return panel.scrollHeight > panel.clientHeight ? [...under, "its words"] : under;
}"""


def read_tips(me):
    """Read what is new in this turn, up to the suggestion. Return the names of the tips."""
    names = []
    me(".tutorial p:not(.quiet)").wait_for()
    while name := me(".tutorial").get_attribute("data-tip"):
        names.append(name)
        me.settle()
        assert me.page.evaluate(COVERED) == []
        me("[data-focus=got-it]").tap()
    return names


def test_a_newcomer_learns_euchre_and_goes_on_to_a_real_game(visit, expect, inspect):
    me, read = visit(size=UPRIGHT, touch=True), []
    me.open()
    me(".offer .primary").tap()
    me("dialog [data-focus=euchre]").tap()
    me.arrive()
    expect(me(".tutorial")).to_contain_text("You and the player opposite are partners")
    inspect(me, "a tip")
    while not me("dialog .score-tip").count():
        me.wait()
        read += read_tips(me)
        if not me.state["view"]["tricks"] and me.state["view"]["trump"]:
            me.reload()
            assert (bool(me.wait()), read_tips(me)) == (True, [])
        me.make(me(".suggested").get_attribute("data-move"))
        me.until(MY_TURN_OR_THE_END, me.state["number"])
    assert read[:5] == ["aim", "trick", "trump", "bowers", "alone"]
    assert len(read) == len(set(read))
    expect(me("dialog .score-tip")).to_contain_text("A real game goes on to 10")
    inspect(me, "the end of a tutorial")
    tutorial = me.page.url
    me("dialog").get_by_role("button", name="Play a real game").tap()
    expect(me.page).not_to_have_url(tutorial)
    me.arrive()
    me.turn()
    assert (me.state["table"]["tutorial"], me.state["view"]["options"]["max_rounds"] > 1) == (False, True)
    me.open()
    expect(me(".games")).to_be_visible()
    expect(me(".offer")).to_have_count(0)


def test_the_offer_is_declined_once_and_a_turkish_tutorial_is_found_and_skipped(visit, expect, inspect):
    me = visit(size=UPRIGHT, touch=True, language="tr")
    me.open()
    me.button("Gerek yok").press("Enter")
    me.reload()
    me(".ways-to-play").get_by_role("button", name="Bir oyun öğren").tap()
    expect(me(".offer")).to_have_count(0)
    me("dialog [data-focus=okey101]").tap()
    me.arrive()
    me.wait()
    assert read_tips(me) == ["aim", "melds", "okey", "rack", "opening", "discard"]
    expect(me(".rack .suggested")).to_have_count(1)
    inspect(me, "a suggestion")
    me.button("Dersi atla").tap()
    me("dialog").get_by_role("button", name="Ana sayfa").tap()
    expect(me(".games")).to_be_visible()
    expect(me(".listed")).to_have_count(0)
