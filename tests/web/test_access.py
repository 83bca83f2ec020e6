"""What axe-core finds, what fits a phone, and what the first load weighs."""

import pytest

from tests.web.records import careless_record, drop
from tests.web.visitor import GAMES, plain_move

pytestmark = pytest.mark.once


def inspect_dialog(me, inspect, opener):
    opener.click()
    inspect(me, me("dialog").get_attribute("aria-label"))
    me.button("Close").click()
    me("dialog").wait_for(state="detached")


def test_the_front_page_the_form_and_the_waiting_room(visit, inspect):
    host, guest = visit(name="Ada"), visit()
    host.open()
    inspect_dialog(host, inspect, host.button("Settings"))
    inspect_dialog(host, inspect, host("[data-game=okey101]").get_by_role("button", name="Rules", exact=True))
    host.open_form("euchre")
    inspect(host, "the form")
    host.button("Invite friends").click()
    host(".chairs").wait_for()
    inspect(host, "the host's waiting room")
    inspect_dialog(host, inspect, host.button("Use another device"))
    guest.open(host.page.url)
    guest(".chairs").wait_for()
    inspect(guest, "the guest's waiting room")
    guest("[data-seat='1']").click()
    guest.button("Start, with bots in the empty seats").click()
    inspect_dialog(host, inspect, host.button("People"))
    host.open()
    host(".listed").wait_for()
    inspect(host, "the front page")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((game, {}) for game in GAMES),
        ("spades", {"players": 4}),
        ("sevens", {"players": 2}),
        ("sevens", {"players": 8}),
    ],
    ids=str,
)
def test_each_table(me, inspect, game, options):
    me.start(game, **options)
    view = me.turn()
    inspect(me, "my first turn")
    for _ in range(3):
        me.make(plain_move(view))
        if not (view := me.wait()):
            break
    inspect(me, "a few moves on")


@pytest.mark.parametrize("players", [4, 6])
def test_no_card_of_a_trick_is_hidden(me, expect, inspect, players):
    drop(me, careless_record("oh-hell", 1, players=players))  # a review has the lowest table
    me(".report[data-done]").wait_for()
    me(".plot circle").last.click(force=True)
    expect(me(".played")).to_have_count(players)
    inspect(me, "a whole trick")


def test_the_dialogs_of_a_card_game(me, inspect):
    me.open_form("oh-hell")
    me.choose(**{"players": 7, "rounds": "own list", "rounds-list": "1, 1"})
    me.button("Play the computer").click()
    me.arrive()
    me.play_round()
    inspect(me, "the summary")
    me.turn()
    for name in "Score sheet", "Last trick", "Rules":
        inspect_dialog(me, inspect, me.button(name))
    me.play_round()
    inspect(me, "the end")


def test_the_dialogs_of_okey(me, inspect):
    me.start("okey101", opening_points=1, discard_penalty=True, rounds=99)
    view = me.play_until(lambda view: view["has_tile"] and view["costly"] and view["melds"])
    inspect(me, "a table with melds")
    inspect_dialog(me, inspect, me(".pile.north-east"))
    me.tile(view["costly"][0]).click()
    inspect_dialog(me, inspect, me.button("Discard"))


def test_the_first_load_is_under_300_kb(me, expect):
    me.open()
    expect(me(".game")).to_have_count(len(GAMES))
    me.page.wait_for_load_state("networkidle")
    sizes = me.page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 10_000 < sum(sizes) < 300_000
