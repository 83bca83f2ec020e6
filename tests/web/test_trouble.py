"""Bad links, a server that goes away, its limits, and impatient clicks."""

from urllib.parse import urlsplit

import pytest

from tests.support.serving import Server
from tests.web.records import careless_record
from tests.web.relay import NETWORK_ERRORS
from tests.web.visitor import GAMES

pytestmark = pytest.mark.once

LOST = "The connection is lost"
TOO_FAST = "That is too much at once."


@pytest.fixture
def alone(visit, tmp_path):
    """A visitor with a server of their own to stop."""
    with Server(tmp_path) as server:
        me = visit(server)
        me.excused = NETWORK_ERRORS
        yield me
        me.page.close()


def limit(me, address):
    me.excused = ("429",)
    me.page.route(address, lambda route: route.fulfill(status=429, json={"code": "too-fast", "message": TOO_FAST}))


def click_twice(button):
    button.evaluate("(button) => { button.click(); button.click(); }")


def test_a_link_to_no_table_says_so(me, expect):
    me.open("/t/nowhere")
    expect(me("main p")).to_contain_text("table")
    expect(me.button("Try again")).to_have_count(0)
    me.page.get_by_role("link", name="Front page").click()
    expect(me(".game")).to_have_count(len(GAMES))


def test_a_reload_and_a_restart_return_to_the_same_move(alone, expect):
    me = alone
    me.start("spades", players=4)
    view = me.play_until(lambda view: view["tricks"])
    hand = me.hand()
    me.reload()
    assert (me.turn(), me.hand()) == (view, hand)

    me.server.stop(kill=True)
    expect(me(".prompt")).to_contain_text(LOST)
    me.press_card(view["legal"][0])
    expect(me("#toast")).to_contain_text("Not now.")
    me.server.start()
    expect(me(".prompt")).not_to_contain_text(LOST)
    assert (me.turn(), me.hand()) == (view, hand)
    me.make(view["legal"][0])
    assert len(me.turn()["hand"]) == len(hand) - 1


def test_the_waiting_room_says_when_the_server_is_away_and_when_the_table_is_gone(alone, expect):
    me = alone
    me.start("hearts", "Invite friends")
    expect(me("[role=status]")).to_contain_text("The game starts")
    me.server.stop()
    expect(me("[role=status]")).to_contain_text(LOST)
    me.server.db = me.server.db.with_name("empty.sqlite")
    me.server.start()
    expect(me("main [role=alert]")).to_contain_text("no such table")


def test_a_socket_that_never_opens_is_no_blank_page(me, expect):
    me.play_now("hearts")
    view = me.turn()
    me.page.add_init_script("""
      window.blocked = true;
      window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); if (blocked) this.addEventListener("open", () => this.close()); }
      };""")
    me.reload()
    expect(me("main")).to_contain_text(LOST)
    me.page.evaluate("blocked = false")
    assert me.turn() == view


def test_a_limit_does_not_pass_for_the_last_puzzle(me, expect):
    puzzle = {"record": careless_record("euchre", 1), "seat": 0, "round": 1, "place": 0, "key": "", "solved": False}
    me.open()
    me.page.evaluate("(puzzle) => localStorage.setItem('cardhall.puzzles', JSON.stringify([puzzle]))", puzzle)
    limit(me, "**/api/coach/*")
    me.open("/puzzles")
    expect(me("main")).to_contain_text(TOO_FAST)
    me.page.unroute_all()
    me.button("Try again").click()
    expect(me(".dock h2")).to_contain_text("Puzzle 1 of 1")


def test_the_analysis_board_asks_again_after_a_limit(me, expect):
    limit(me, "**/api/coach/*")
    me.open("/analysis?game=euchre&hand=9H.TH.JH.AS.KC&turned=QH")
    expect(me(".instruction")).to_have_text(TOO_FAST)
    me.page.unroute_all()
    me.button("Try again").click()
    expect(me(".advice")).to_be_visible()


def test_a_refusal_shows_above_an_open_dialog(me, expect):
    me.start("oh-hell", rounds="own list", **{"rounds-list": "1"})
    me.play_round()
    limit(me, "**/rematch*")
    me("dialog").get_by_role("button", name="Rematch").click()
    expect(me("dialog #toast")).to_have_text(TOO_FAST)
    me.button("Close").click()
    me("dialog").wait_for(state="detached")
    me.button("Rematch").click()
    expect(me("#toast")).to_have_text(TOO_FAST)


def test_a_double_click_opens_one_table_and_takes_one_seat(visit, expect):
    host, guest = visit(name="Ada"), visit()
    posts = []
    for person in host, guest:
        person.page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    host.open_form("hearts")
    click_twice(host.button("Invite friends"))
    host.arrive()
    guest.open(host.page.url)
    click_twice(guest("[data-seat='1']"))
    expect(guest(".chairs .mine")).to_have_count(1)
    assert [urlsplit(url).path.rpartition("/")[2] for url in posts if "/api/tables" in url] == ["tables", "join"]
