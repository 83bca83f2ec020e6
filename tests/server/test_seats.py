"""People leave, come late, swap seats and wander off, and the game goes on."""

import json
import time
from itertools import dropwhile

import pytest

from tests.support.serving import Server, Visitor, eventually

pytestmark = pytest.mark.once
SALT = "ab" * 16


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("seats")) as running:
        yield running


def seats(visitor, field):
    return [seat[field] for seat in visitor.look()["table"]["seats"]]


def let_in(host, player, **wanted):
    guest = player.at(host)
    (request,) = [each for each in guest.do("/ask", **wanted)["table"]["requests"] if each["yours"]]
    host.do("/admit", request=request["id"])
    return guest


def play_until(people, check):
    def step():
        for person in people:
            if (now := person.look())["legal"]:
                person.post("/moves", move=now["legal"][0], number=now["number"])
        return check()

    eventually(step)


def assert_waits_for(person):
    before = person.look()
    time.sleep(0.3)
    assert before["legal"]
    assert person.look()["number"] == before["number"]


def finished(server, players=2):
    host = server.player("Host").table(seats=["human"] * players + ["club"], options={"rounds": 1})
    people = [host, *(server.player(f"Guest {number}").join(host) for number in range(1, players))]
    play_until(people, lambda: host.look()["over"])
    return people


def test_a_bot_takes_over_at_once_and_the_leaver_sees_no_more(server):
    host, player = (
        server.table("hearts", ["human", "human", "club", "club"], options={"max_rounds": 1}),
        server.player(),
    )
    by_token = Visitor(server, host.id, **player.at(host).do("/join"))
    with by_token.socket() as line:
        assert line.until("state")["view"]["hand"]
        left = player.at(host).do("/leave")
        assert left["view"]["hand"] == []
        assert host.finish()["table"]["seats"][1]["player"] == "club"
        line.until("state", lambda state: state["view"]["over"])
        assert line.refusal("moves", moves=["2C"], number=0) == "spectator"
    # A bot may move before the leave, so the socket's own order says which states came after it.
    states = [state for state in map(json.loads, line.frames) if state["type"] == "state"]
    after = list(dropwhile(lambda state: state["table"]["seats"][1]["player"] == "human", states))
    assert after[0]["number"] == left["number"]
    assert all(state["seat"] is None and not state["view"]["hand"] and not state["board"]["hand"] for state in after)
    assert by_token.get().json()["code"] == "wrong-token"
    assert player.me() == {"name": "", "tables": [], "stats": {}, "ratings": {}}


def test_a_game_that_everybody_left_is_finished_for_a_watcher(server):
    host = server.table()
    host.do("/leave")
    eventually(lambda: host.spectator().look()["over"])


def test_leaving_a_waiting_room_frees_the_seat_and_forgets_its_salt(server):
    host = server.table(seats=["human"] * 2, wait=True)
    friend = host.friend()
    friend.do("/salt", round=1, salt=SALT)
    friend.do("/leave")
    assert (seats(host, "vacant"), seats(host, "ready")) == ([False, True], [False, False])


@pytest.mark.parametrize("leaves", ["before it is opened", "the old table", "the rematch"])
def test_a_rematch_does_not_wait_for_somebody_who_left(server, leaves):
    host, guest = finished(server)
    if leaves == "before it is opened":
        guest.do("/leave")
    again = Visitor(server, host.do("/rematch")["id"], token=host.token)
    with host.spectator().socket() as line:
        assert not line.until("state")["table"]["rematch_started"]
        again.do("/salt", round=1, salt=SALT)
        if leaves != "before it is opened":
            (guest if leaves == "the old table" else Visitor(server, again.id, token=guest.token)).do("/leave")
        line.until("state", lambda state: state["table"]["rematch_started"])
    assert seats(again, "player") == ["human", "club", "club"]
    assert seats(host, "name")[:2] == ["Host", "Guest 1"]


def test_seats_change_hands_and_places_before_a_rematch(server):
    host, guest, absent = finished(server, 3)
    again = Visitor(server, host.do("/rematch")["id"], token=host.token)
    with Visitor(server, again.id, token=guest.token).socket() as line:
        line.until("state")
        again.do("/salt", round=1, salt=SALT)
        again.do("/swap", seats=[0, 1])
        assert line.until("state", lambda state: state["seat"] == 0)["table"]["seats"][1]["ready"]
        assert again.refusal("/remove", seat=0) == "not-absent"
        assert again.refusal("/swap", seats=[0, 4]) == "no-such-seat"
        again.do("/remove", seat=absent.seat)
        let_in(again, server.player("Late"))
    assert seats(again, "name") == ["Guest 1", "Host", "Late", "Lynx"]
    again.do("/start")
    assert again.refusal("/swap", seats=[0, 1]) == "started"


def test_a_latecomer_takes_a_bots_seat_only_when_let_in(server):
    host, player = server.table(seats=["human", "club", "club"]), server.player("Late")
    host.wait_for_turn()
    with player.at(host).socket() as line:
        assert line.until("state")["table"]["watchers"] == ["Late"]
        assert player.at(host).refusal("/ask", seat=0) == "seat-taken"
        (request,) = player.at(host).do("/ask", seat=2)["table"]["requests"]
        assert player.at(host).refusal("/admit", request=request["id"]) == "wrong-token"
        assert host.do("/admit", request=request["id"], allow=False)["table"]["requests"] == []
        assert host.refusal("/admit", request=request["id"]) == "no-such-request"
        assert player.at(host).look()["seat"] is None
        let_in(host, player, seat=2)
        seated = line.until("state", lambda state: state["seat"] == 2)
    assert seated["view"]["hand"]
    assert (seated["table"]["watchers"], seated["table"]["requests"], seated["table"]["coached"]) == ([], [], False)


@pytest.mark.parametrize("way", ["ask", "join"])
def test_whoever_comes_after_a_leaver_waits_for_the_next_deal(server, way):
    host = server.table(seats=["human", "human", "club" if way == "ask" else "human"], options={"rounds": 2})
    host.friend().do("/leave")
    disguised = server.player()
    back = let_in(host, disguised, seat=2) if way == "ask" else disguised.join(host)
    with back.socket() as line:
        now = back.look()
        assert (now["seat"], now["table"]["your_seat"], now["view"]["hand"]) == (None, 2, [])
        assert back.refusal("/hint") in ("not-dealt-in", "not-coached")
        assert back.refusal("/moves", move="7C", number=now["number"]) == "not-dealt-in"
        play_until([host], lambda: host.look()["view"]["round"] == 2)
        dealt_in = line.until("state", lambda state: state["seat"] is not None)
    assert (dealt_in["view"]["round"], dealt_in["seat"]) == (2, 2)


def test_the_clock_makes_one_move_and_then_the_seat_may_be_handed_over(server):
    assert server.http.post("/api/tables", json={"game": "sevens", "clock": 4}).status_code == 422
    host = server.table(seats=["human"] * 2, clock=5)
    people = [host, host.friend()]
    slow = people[host.look()["turn"]]
    other = people[1 - slow.seat]
    assert other.refusal("/hand-over", seat=slow.seat) == "not-idle"
    with other.socket() as line:
        moved = line.until("state", lambda state: state["number"] > 0)
    assert (moved["number"], moved["table"]["clock"], moved["table"]["seats"][slow.seat]["timed_out"]) == (1, 5, True)
    assert other.do("/hand-over", seat=slow.seat)["table"]["seats"][slow.seat]["handed_over"]


def test_an_idle_seat_is_handed_over_across_a_restart_until_it_is_taken_back(tmp_path):
    with Server(tmp_path, "--away-after", "1") as server:
        host = server.table(seats=["human"] * 2, options={"rounds": 50})
        people = [host, host.friend()]
        idle = people[host.look()["turn"]]
        other = people[1 - idle.seat]
        with idle.socket() as line:
            line.until("state")
            eventually(lambda: other.post("/hand-over", seat=idle.seat).is_success)
        server.stop(kill=True)
        server.start()
        with idle.socket() as line, other.socket() as others_line:
            line.until("state")
            others_line.until("state")
            for _ in range(3):
                other.move()
            assert not idle.do("/take-back")["table"]["seats"][idle.seat]["handed_over"]
            play_until([other], lambda: idle.look()["legal"])
            assert_waits_for(idle)


def test_a_client_can_ask_for_fewer_finished_rounds_and_fetch_the_rest(server):
    host = server.table("oh-hell", options={"rounds": [1] * 45})
    host.do("/hand-over", seat=0)
    host.wait_for_turn()
    assert_waits_for(host)  # Nobody else is waiting, so the stand-in does not play.
    while not (now := host.get("?rounds=0").json())["over"]:
        if now["legal"]:
            host.post("/moves?rounds=0", move=now["legal"][0], number=now["number"])
    every = host.look()["view"]["rounds"]
    assert [done["number"] for done in every] == list(range(1, 46))
    for most in (0, 1, 30, 45, 99):
        assert host.get(f"?rounds={most}").json()["view"]["rounds"] == every[max(45 - most, 0) :]
    with host.socket() as whole, host.socket(rounds=1) as short:
        sent = whole.until("state")["rounds"]
        assert [done["number"] for done in sent] == list(range(1, 46))
        assert short.until("state")["rounds"] == sent[44:]
    assert host.get("/rounds?first=2").json() == sent[1:]
