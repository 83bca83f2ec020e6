"""A network that breaks, stalls or crawls, and errors while a state is being shown."""

import pytest

from tests.support.serving import Server, eventually
from tests.web.relay import NETWORK_ERRORS
from tests.web.visitor import plain_move

pytestmark = pytest.mark.once

LOST = "The connection is lost"
SENDING = "Sending your move"
MOST_MISSED = 60  # moves

# Each game's options, its number of seats, and every phase that it then has.
TABLES = {
    "euchre": ("euchre", {"defend_alone": True}, 4, {"cut", "order", "call", "discard", "defend", "play"}),
    "oh-hell": ("oh-hell", {"players": 2, "rounds": [2, 2]}, 2, {"bid", "play"}),
    "spades-2": ("spades", {"players": 2}, 2, {"draw", "bid", "play"}),
    "spades-4": ("spades", {"players": 4, "blind_nil": True, "floor": -9999}, 4, {"blind", "bid", "play"}),
    "hearts": ("hearts", {}, 4, {"pass", "play"}),
    "sevens": ("sevens", {"players": 2}, 2, {"play"}),
    "okey101": ("okey101", {"opening_points": 1}, 4, {"draw", "taken", "play"}),
    "okey": ("okey", {}, 4, {"draw", "play"}),
}


def phase_of(view):
    if "has_tile" in view:
        return "taken" if "return" in view["legal"] else "play" if view["has_tile"] else "draw"
    return view.get("phase", "play")


def move_toward(missing, view):
    """A move that leads to the phases not yet met."""
    legal = view["legal"]
    wishes = {"call": "pass", "defend": "order alone", "discard": "order", "taken": "take", "play": "order"}
    wanted = [move for phase, move in wishes.items() if phase in missing and move in legal]
    if "blind" in missing and view["seat"] == 0 and "bid 13" in legal:
        return "bid 13"  # to fall far enough behind
    return next(iter(wanted), "return" if "return" in legal else plain_move(view))


class People:
    """A table whose seats are all played by requests. The browser holds one of them too."""

    def __init__(self, server, game, options, seats):
        host = server.table(game, ["human"] * seats, options=options)
        self.seats = [host, *(host.friend() for _ in range(seats - 1))]
        with host.socket() as line:
            line.send("start")
            line.until("state", lambda state: state["view"])

    def to_move(self):
        turn = self.seats[0].look()["turn"]
        return None if turn is None else self.seats[turn].look()

    def play(self, now, move):
        self.seats[now["seat"]].post("/moves", move=move, number=now["number"]).raise_for_status()


def shows(me, view):
    """Wait until the page has drawn this view of its own seat, past any summary."""
    me.until(
        """({ round, moves, hand, over }) => {
          if (!over) document.querySelector("dialog[open]")?.close();
          const table = document.querySelector(".table:not(:has(.trouble))");
          if (table?.dataset.round != round || table.dataset.moves != moves.length) return false;
          const held = [...table.querySelectorAll(".hand button, .rack [data-tile]")];
          return String(held.map(({ dataset }) => dataset.tile ?? dataset.focus).sort()) === String(hand.sort());
        }""",
        view,
    )


@pytest.mark.parametrize("name", TABLES)
def test_a_reconnect_from_every_phase_draws_the_newest_state(visit_by_relay, patient_server, expect, name):
    game, options, seats, missing = TABLES[name]
    me, missing = visit_by_relay(patient_server), set(missing)
    people = None
    while missing:
        if not (now := people and people.to_move()):
            people = People(patient_server, game, options, seats)
            watching = False
        elif (phase := phase_of(now["view"])) not in missing:
            people.play(now, move_toward(missing, now["view"]))
        else:
            # The others play on, into another phase, while the page is away.
            missing.remove(phase)
            if not watching:
                me.sit_as(people.seats[1])
                watching = True
            shows(me, people.seats[1].look()["view"])
            me.server.cut()
            expect(me(".prompt")).to_contain_text(LOST)
            for _ in range(MOST_MISSED):
                people.play(now, move_toward(missing, now["view"]))
                now = people.to_move()
                if not now or phase_of(now["view"]) != phase:
                    break
            me.server.restore()
            shows(me, people.seats[1].look()["view"])


def test_a_reconnect_from_the_cut_to_after_the_order_names_the_trump(visit_by_relay, patient_server, expect):
    me, people = visit_by_relay(patient_server), People(patient_server, "euchre", {}, 4)
    me.sit_as(people.seats[0])
    shows(me, people.seats[0].look()["view"])
    me.server.cut()
    for move in "cut", "order":
        people.play(people.to_move(), move)
    me.server.restore()
    expect(me(".hand .card")).not_to_have_count(0)
    expect(me("#announcer")).to_contain_text("Trump is")


def test_a_reconnect_in_the_waiting_room_finds_the_game_begun(visit, visit_by_relay, expect):
    host, guest = visit(), visit_by_relay()
    host.start("hearts", "Invite friends")
    guest.open(f"/t/{host.table_id}")
    guest("[data-seat='1']").click()
    expect(guest(".chairs .mine")).to_have_count(1)
    guest.server.cut()
    host.button("Start, with bots in the empty seats").click()
    expect(host(".table")).to_be_visible()
    guest.server.restore()
    expect(guest(".hand button")).to_have_count(13)


@pytest.mark.parametrize("replies_only", [False, True], ids=["the move", "the reply"])
def test_a_move_shows_as_pending_and_is_made_once_whichever_was_lost(visit_by_relay, expect, replies_only):
    me = visit_by_relay()
    me.play_now("hearts")
    move = me.turn()["legal"][0]
    me.server.stall(replies_only=replies_only)
    me.make(move)
    expect(me(".prompt")).to_contain_text(SENDING)
    expect(me(".prompt")).to_contain_text(LOST)
    me.server.restore()  # too late for the socket that is opening, which must be given up in its turn
    assert move.split()[1] in me.turn()["passed"]
    expect(me("#toast")).to_be_empty()


def test_a_dead_socket_is_noticed_with_no_move_to_send(visit_by_relay):
    me = visit_by_relay()
    me.play_now("hearts")
    me.turn()
    told = me.page.evaluate("heard.states.length")
    me.server.stall()
    me.server.restore()
    me.until("(told) => heard.states.length > told", told)


def test_a_request_on_a_connection_that_died_silently_is_given_up_and_can_be_made_again(visit_by_relay, expect):
    me = visit_by_relay()
    me.play_now("hearts")
    me.turn()
    me.open()
    me.button("Give up").click()
    me.page.clock.install()  # Real presses are timed by the true clock, so from here on the clicks are bare events.
    me.page.evaluate("Promise.all([...'123456'].map((each) => fetch(`/healthz?${each}`).then((got) => got.text())))")
    me.server.resets_dead = False
    me.server.stall()
    me.server.restore()
    with me.page.expect_request("**/leave*"):
        me("dialog .primary").dispatch_event("click")
    me.page.clock.fast_forward(15_000)
    expect(me("#toast")).to_contain_text("The server cannot be reached")
    me.server.cut()  # This rids the browser of its other dead connections.
    me.server.restore()
    me.button("Give up").dispatch_event("click")
    me("dialog .primary").dispatch_event("click")
    expect(me.button("Give up")).to_have_count(0)


# Each answer sends two of its three parts, ten seconds apart.
_STALLED = """async (path) => {
  const { request } = await import("/static/transport/api.js");
  const [began, { setTimeout: later }, encoder] = [Date.now(), window, new TextEncoder()];
  window.fetch = async (_, { signal }) => new Response(new ReadableStream({ start(stream) {
    for (const after of [10_000, 20_000]) later(() => stream.enqueue(encoder.encode("part")), after);
    signal.onabort = () => stream.error(signal.reason);
  } }));
  request(path).catch(({ message }) => (window.failure = [Math.round((Date.now() - began) / 1000), message]));
}"""


def test_the_deadline_counts_only_silence_and_is_longer_for_the_coach(me):
    me.open("/analysis")
    me("h1").wait_for()
    me.page.clock.install(time=0)
    me.page.clock.pause_at(3600)
    for path, seconds in ("/api/me", 15), ("/api/tables/id/hint?rounds=0", 60), ("/api/coach/review", 300):
        me.page.evaluate(_STALLED, path)
        me.page.clock.run_for(400_000)
        after, message = me.page.evaluate("failure")
        assert (after, message.startswith("The server cannot be reached")) == (20 + seconds, True)


def test_a_slow_network_is_pending_but_not_lost(visit_by_relay, expect):
    me = visit_by_relay()
    me.play_now("hearts")
    move, sockets = me.turn()["legal"][0], []
    me.page.on("websocket", lambda socket: sockets.append(socket))
    me.server.delay = 0.6
    me.make(move)
    expect(me(".prompt")).to_contain_text(SENDING)
    assert len(me.turn()["passed"]) == 3
    assert not sockets


@pytest.mark.parametrize("broken", ["Element.prototype.animate", "document.getElementById('announcer').append"])
def test_an_error_while_showing_a_move_does_not_stop_the_table(visit, broken):
    me = visit(speed="fast")
    me.play_now("hearts")
    me.turn()
    me.page.evaluate(f"() => {{ {broken} = () => {{ throw new Error('on purpose'); }}; }}")
    for _ in range(2):
        move = me.turn()["legal"][0]
        me.settle()
        me.make(move)
        assert move.split()[-1] not in me.turn()["hand"]
    assert me.faults
    me.faults[:] = [fault for fault in me.faults if "on purpose" not in fault]


def test_a_page_that_cannot_draw_says_so_and_leaves_its_seat_to_a_bot(me, expect):
    me.start("hearts", passing=False)
    move = me.turn()["legal"][0]
    me.page.evaluate("() => { document.createElementNS = () => { throw new Error('on purpose'); }; }")
    with me.page.expect_event("pageerror"):
        me.make(move)
    expect(me("main [role=alert]")).to_contain_text("could not be drawn")
    me.faults[:] = [fault for fault in me.faults if "on purpose" not in fault]
    eventually(lambda: not me.server.http.get(f"/api/tables/{me.table_id}").json()["table"]["seats"][0]["connected"])
    me.button("Try again").click()
    assert move not in me.turn()["hand"]


def test_a_request_for_a_seat_outlives_a_restart_of_the_server(visit, expect, tmp_path):
    with Server(tmp_path) as server:
        host = server.table("sevens", ["human", "club"])
        host.wait_for_turn()
        me = visit(server, name="Cy")
        me.excused = NETWORK_ERRORS
        me.open(f"/t/{host.id}")
        me.button("Ask for a seat").click()
        expect(me(".watching")).to_contain_text("You have asked")
        server.stop()
        server.start()
        (request,) = eventually(lambda: host.look()["table"]["requests"])
        expect(me(".watching")).to_contain_text("You have asked")
        host.do("/admit", request=request["id"], allow=False)
        expect(me(".watching")).to_contain_text("You were not let in")
        me.page.close()
