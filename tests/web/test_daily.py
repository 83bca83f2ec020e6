"""Today's deals, from the front page to the results."""

import re

import pytest

import cardhall
from tests.support.daily import at_noon, change, end_the_day, enter, first, play
from tests.support.serving import Player, Server
from tests.web.visitor import UPRIGHT

pytestmark = pytest.mark.once


@pytest.fixture
def club(chromium, tmp_path):
    with Server(tmp_path, *at_noon()) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def player_of(me):
    return Player(me.server, me.recall("key"))


def press_by_key(control):
    control.focus()
    control.page.keyboard.press("Enter")


def daily_link(me, name):
    """Open the front page's dialog, and return one of its links."""
    press_by_key(me.page.get_by_role("button", name="Today's deals"))
    me.page.keyboard.press("Tab")
    return me("dialog").get_by_role("link", name=name)


def test_a_player_plays_the_deals_and_compares_them_by_keyboard_on_a_phone(club, visit, expect, inspect):
    play(enter(club.player("<i>Ayşe</i>"), "sevens"), first)
    me = visit(club, size=UPRIGHT)
    me.open()
    link = daily_link(me, "Sevens")
    expect(me("dialog")).to_contain_text("New deals at")
    press_by_key(link)
    expect(me(".daily-card")).to_contain_text("the same 4 deals")
    expect(me(".daily-results tbody th")).to_have_text("<i>Ayşe</i>")
    inspect(me, "before today's deals")
    press_by_key(me.button("Play"))
    me.arrive()
    me.make(me.turn()["legal"][0])
    expect(me(".hint-and-undo")).to_have_count(0)
    me.open()
    press_by_key(daily_link(me, "Sevens: unfinished"))
    expect(me.page.get_by_role("link", name="Go on playing")).to_be_visible()
    play(enter(player_of(me), "sevens"), first, rounds=3)
    press_by_key(me.page.get_by_role("link", name="Go on playing"))
    me.arrive()
    me.turn()
    me.play_round()
    expect(me.button("Rematch")).to_have_count(0)
    with me.page.expect_download() as download:
        me("dialog").get_by_role("link", name="Download the record").click()
    assert len(cardhall.load(download.value.path().read_bytes()).rounds) == 4
    press_by_key(me("dialog").get_by_role("link", name="Compare your result"))

    expect(me(".daily-comparison li")).to_have_count(4)
    expect(me(".own-place")).to_have_text("Place 1 of 2")
    line = rf"cardhall Sevens \d{{4}}-\d\d-\d\d (🟥|🟨|🟩){{4}} me \S+, the expert \S+ {club.url}/daily/sevens"
    expect(me(".daily-share textarea")).to_have_value(re.compile(f"^{line}$"))
    inspect(me, "after today's deals")
    press_by_key(me.button("Put your name on the list"))
    me("dialog input").fill("Bo")
    me.page.keyboard.press("Enter")
    expect(me(".daily-results .mine th")).to_have_text("Bo")
    review = me(".daily-comparison li:has(dl) a").first
    number, place = re.findall(r"=(\d+)", review.get_attribute("href"))
    press_by_key(review)
    expect(me(f'.stage .table[data-round="{number}"][data-moves="{place}"]')).to_be_in_viewport()
    expect(me(".plot")).to_be_attached()
    me.open()
    expect(daily_link(me, "Sevens: played")).to_be_visible()


def test_a_link_is_sealed_until_the_day_is_over_and_yesterday_stays_within_reach_in_turkish(
    club, visit, expect, inspect
):
    me = visit(club, size=UPRIGHT, language="tr", name="Çağla")
    me.excused = ("403",)
    play(theirs := enter(club.player("Ayşe"), "okey101"), first)
    for address in f"/t/{theirs.id}", f"/review/{theirs.id}":
        me.open(address)
        expect(me("main [role=alert]")).to_contain_text("önce kendin oyna")
    play(enter(player_of(me), "okey101"), first)
    change(club, "UPDATE daily_entries SET lead = 999 WHERE table_id = ?", theirs.id)
    end_the_day(club)
    me.open("/daily/okey101")
    expect(me(".daily-results")).to_contain_text("Henüz bitiren yok.")
    me.page.get_by_role("link", name="Dünün sonuçları").click()
    expect(me(".daily-results tbody th")).to_have_text(["Ayşe", "Çağla"])
    expect(me(".daily-comparison li")).to_have_count(2)
    inspect(me, "yesterday's results")
    stranger = visit(club)
    stranger.open(f"/review/{theirs.id}")
    expect(stranger(".stage .table")).to_be_visible()


def test_giving_up_warns_that_there_is_no_second_try(club, visit, expect):
    me = visit(club)
    me.open("/daily/hearts")
    me.button("Play").click()
    me.arrive()
    me.button("People").click()
    expect(me("dialog")).not_to_contain_text("Invite")
    me.button("Give up").click()
    expect(me("dialog")).to_contain_text("you cannot play these deals again")
    me("dialog .primary").click()
    daily_link(me, "Hearts: given up").click()
    expect(me("main")).to_contain_text("You gave up these deals")
    expect(me.button("Play")).to_have_count(0)
