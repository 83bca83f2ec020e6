"""A second press never makes a move with whatever has come under it, and quick play that is meant still works."""

import time

import pytest

from tests.web.test_rack import centre, easy_opening, may
from tests.web.visitor import CORNER, UPRIGHT

pytestmark = pytest.mark.once

GAP = 0.18  # seconds between the halves of a double press
DEVICES = pytest.mark.parametrize("device", ["mouse", "finger", "keyboard"])


class Presser:
    """Presses that carry their own times, so that a busy machine does not stretch the gap between them."""

    def __init__(self, me, device):
        self.me, self.device = me, device
        self.input = me.context.new_cdp_session(me.page)
        me.page.evaluate("""() => {
          window.sent = [];
          const { send } = WebSocket.prototype;
          WebSocket.prototype.send = function (text) {
            const { type, moves } = JSON.parse(text);
            if (type === "moves" || type === "undo") sent.push(moves?.[0] ?? type);
            send.call(this, text);
          };
        }""")
        me.hurry()
        self.clock = time.time()

    def aim(self, target, offset=None):
        box = target.bounding_box()
        self.point = {axis: box[axis] + offset[axis] for axis in "xy"} if offset else centre(target)
        if self.device == "keyboard":
            target.focus()

    def press(self, after=None, **more):
        """Now, or so many seconds after the last press."""
        self.clock = time.time() if after is None else self.clock + after
        time.sleep(max(self.clock - time.time(), 0))
        if self.device == "mouse":
            mouse = self.point | {"button": "left", "clickCount": 1}
            method, events = "Mouse", [mouse | {"type": "mousePressed"}, mouse | {"type": "mouseReleased"}]
        elif self.device == "finger":
            method = "Touch"
            events = [{"type": "touchStart", "touchPoints": [self.point]}, {"type": "touchEnd", "touchPoints": []}]
        else:
            key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13} | more
            method, events = "Key", [key | {"type": "keyDown", "text": "\r"}, key | {"type": "keyUp"}]
        for event in events:
            self.input.send(f"Input.dispatch{method}Event", event | {"timestamp": self.clock})

    def twice(self, target, offset=None, gap=GAP):
        """The second press waits for the first one's move to show."""
        self.aim(target, offset)
        self.press()
        self.me.moved()
        self.me.turn()
        self.press(gap)

    def moves(self):
        self.me.page.wait_for_timeout(100)
        return self.me.page.evaluate("sent")


@pytest.fixture
def me(visit, device):
    return visit(size=UPRIGHT, touch=True) if device == "finger" else visit()


@DEVICES
@pytest.mark.parametrize("gap", [GAP, 0.45])
def test_a_card_that_slides_under_the_press_is_not_played(me, expect, device, gap):
    me.start("sevens", players=2)
    move = me.play_until(lambda view: view["legal"] != ["pass"])["legal"][0]
    if device == "finger":
        me.press_card(move)
    presser = Presser(me, device)
    presser.twice(me(f'[data-move="{move}"]'), {"x": 8, "y": 45}, gap)
    assert presser.moves() == [move]
    expect(me(".lifted")).to_have_count(0)


def sure_winners(view):
    """At a table of two, the cards that take the trick by following suit."""
    ranks, led = "23456789TJQKA", [play["move"] for play in view["trick"]]
    return [
        card
        for card in view["legal"]
        for lead in led
        if card[1] == lead[1] and ranks.find(card[0]) > ranks.find(lead[0])
    ]


@pytest.mark.parametrize("device", ["mouse"])
def test_a_winning_card_does_not_also_lead_the_next(me, device):
    me.start("oh-hell", players=2, rounds="own list", **{"rounds-list": "13, 13, 13"})
    card = sure_winners(me.play_until(lambda view: len(view["hand"]) > 4 and sure_winners(view)))[0]
    presser = Presser(me, device)
    presser.twice(me(f'.hand [data-move="{card}"]'), {"x": 20, "y": 45})
    assert me.state["view"]["trick"] == []
    assert presser.moves() == [card]


@DEVICES
def test_a_button_that_stays_in_its_place_makes_one_move(me, device):
    me.start("spades", players=2)
    me.turn()
    presser = Presser(me, device)
    presser.twice(me.button("Keep"))
    assert presser.moves() == ["keep"]
    time.sleep(0.5)
    presser.press()
    assert presser.moves() == ["keep", "keep"]


@DEVICES
def test_draw_lays_no_meld_and_open_collects_none(me, device):
    easy_opening(me)
    me.play_until(may("draw"))
    me.press(me.button("Sort runs"))
    me.rack()
    presser = Presser(me, device)
    presser.twice(me.button("Draw"))
    assert presser.moves() == ["draw"]
    me.hurry()
    presser.twice(me.button("Open"))
    assert [move.split()[0] for move in presser.moves()] == ["draw", "meld"]


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_swap_orders_no_trump(me, device):
    options = {"farmers_hand": True, "offer_cut": False}
    tables = (me.server.table("euchre", ["human", "easy", "easy", "easy"], options=options) for _ in range(300))
    me.sit_as(next(player for player in tables if may("swap")(player.wait_for_turn())))
    me.turn()
    presser = Presser(me, device)
    presser.twice(me('[data-move^="swap"]').first)
    assert [move.split()[0] for move in presser.moves()] == ["swap"]


@pytest.mark.parametrize("device", ["keyboard"])
@pytest.mark.parametrize(("gap", "held"), [(GAP, False), (0.7, True)], ids=["twice", "held down"])
def test_enter_on_next_round_makes_no_bid(me, expect, device, gap, held):
    me.start("oh-hell")
    me.play_round()
    presser = Presser(me, device)
    presser.press()
    me.turn()
    expect(me(":focus")).to_have_attribute("data-move", "bid 0")
    presser.press(gap, autoRepeat=held)
    assert presser.moves() == []


@pytest.mark.parametrize("device", ["mouse", "finger"])
def test_what_a_dialog_uncovers_is_not_pressed(me, expect, device):
    me.start("hearts", target="50")  # In a rated game, Undo would ask first.
    me.make(me.turn()["legal"][0])
    me.turn()
    undo = centre(me.button("Undo"))
    me.button("Rules").click()
    presser = Presser(me, device)
    presser.aim(me.button("Close"))
    presser.press()
    expect(me("dialog")).to_have_count(0)
    presser.point = undo
    presser.press(GAP)
    assert presser.moves() == []
    time.sleep(0.3)
    presser.press()
    assert presser.moves() == ["undo"]


@pytest.mark.parametrize("device", ["mouse", "finger"])
def test_a_double_press_does_not_close_the_dialog_that_it_opened(me, expect, device):
    me.play_now("hearts")
    me.turn()
    presser = Presser(me, device)
    presser.aim(me.button("Score sheet"))
    presser.press()
    presser.press(GAP)
    assert presser.moves() == []
    expect(me("dialog[open]")).to_have_count(1)
    time.sleep(0.5)
    presser.press()
    expect(me("dialog")).to_have_count(0)


@pytest.mark.parametrize("device", ["finger"])
def test_a_quick_double_tap_lifts_and_plays(me, device):
    me.start("hearts", passing=False)
    move = me.turn()["legal"][0]
    presser = Presser(me, device)
    presser.aim(me(f'[data-move="{move}"]'), CORNER)
    presser.press()
    presser.press(0.12)
    assert presser.moves() == [move]


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_quick_press_on_something_that_was_already_there_counts(me, expect, device):
    me.play_now("okey")
    me.play_until(may("draw"))
    slot = next(slot for slot, tile in enumerate(me.rack()) if tile)
    presser = Presser(me, device)
    presser.aim(me.button("Draw"))
    presser.press()
    me.moved()
    me.turn()
    if device == "keyboard":
        me.page.keyboard.press("ArrowRight")
    presser.aim(me.slot(slot))
    presser.press(0.1)
    expect(me.slot(slot)).to_have_attribute("aria-pressed", "true")
