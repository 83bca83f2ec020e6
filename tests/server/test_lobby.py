"""Strangers find each other in the lobby, and none of them can spoil a table for the rest."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardhall import games
from cardhall.server.storage.seats import Caller
from cardhall.server.storage.store import Store
from cardhall.server.tables import attendance, matching
from cardhall.server.tables.lobby import MOST_SHOWN
from cardhall.server.tables.registry import TableRegistry
from cardhall.server.workers.host_bots import HostBots
from tests.support.serving import Server, Visitor, eventually

pytestmark = pytest.mark.once
PEOPLE = ["human"] * 4


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lobby"), "--away-after", "0.3") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def lobby(server):
    return {table["id"]: table for table in server.http.get("/api/lobby").raise_for_status().json()["tables"]}


def sit(player, game, **wish):
    place = player.post(f"/api/lobby/{game}", **wish).raise_for_status().json()
    return Visitor(player.server, place["id"], place["seat"], player.key)


def test_a_table_is_listed_only_when_asked_and_only_while_it_has_a_seat(server):
    private = server.table(seats=["human", "human"])
    host = server.table(seats=["human", "club", "human"], listed=True, name="Ada", options={"rounds": 2})
    assert private.id not in lobby(server)
    assert lobby(server)[host.id] == {
        "id": host.id,
        "game": "sevens",
        "options": host.look()["table"]["options"] | {"rounds": 2},
        "clock": 30,
        "players": 3,
        "waiting": [{"name": "Ada", "bot": False}],
        "free": [2],
    }
    host.friend()
    assert host.id not in lobby(server)


def test_a_seat_that_is_left_is_listed_again_until_the_game_begins(server):
    host = server.table(seats=["human", "human"], listed=True, wait=True)
    host.friend().do("/leave")
    assert lobby(server)[host.id]["free"] == [1]
    host.do("/start")
    assert host.id not in lobby(server)


def test_people_who_press_at_once_meet_and_a_double_tap_takes_one_seat(server):
    players = [server.player(f"Guest {number}") for number in range(6)]
    with ThreadPoolExecutor(12) as pool:
        places = [(each.id, each.seat) for each in pool.map(lambda player: sit(player, "hearts"), players * 2)]
    seats = [[(table["id"], table["seat"]) for table in player.me()["tables"]] for player in players]
    assert seats == [[place] for place in places[:6]] == [[place] for place in places[6:]]
    assert sorted(seat for _, seat in places[:6]) == [0, 0, 1, 1, 2, 3]
    assert Visitor(server, places[0][0]).look()["table"]["clock"] == 30


def test_the_loser_of_a_race_for_the_last_seat_gets_another_table(server):
    host = server.table("spades", ["human", "human"], listed=True, wait=True)
    winner, loser = (sit(server.player(name), "spades", table=host.id) for name in ("Ada", "Bo"))
    assert winner.id == host.id != loser.id
    assert lobby(server)[loser.id]["waiting"] == [{"name": "Bo", "bot": False}]


def test_nobody_is_seated_unasked_on_odd_terms(server):
    odd = [
        {"options": {"target": 99}},
        {"clock": 5},
        {"clock": 3600},
        {"wait": False},
        {"seats": [*PEOPLE[1:], "easy"]},
    ]
    hosts = [server.table("euchre", **{"seats": PEOPLE, "listed": True, "wait": True} | terms) for terms in odd]
    player = server.player("Ada")
    own = sit(player, "euchre")
    assert own.id not in [host.id for host in hosts]
    assert sit(player, "euchre", table=hosts[0].id).id == hosts[0].id
    assert [table["id"] for table in player.me()["tables"]] == [hosts[0].id]


@pytest.mark.parametrize("terms", [{"coaching": True}, {"pace": 10}])
def test_a_listed_table_has_no_undo_and_no_slow_bots(server, terms):
    answer = server.http.post("/api/tables", json={"game": "euchre", "listed": True} | terms)
    assert (answer.status_code, answer.json()["message"].endswith("or do not list it.")) == (422, True)


def test_the_opener_can_neither_move_nor_remove_a_stranger(server):
    host = server.table("okey101", PEOPLE, listed=True, wait=True)
    host.friend()
    assert [host.refusal("/swap", seats=pair) for pair in ([0, 1], [1, 2])] == ["seat-taken"] * 2
    assert host.refusal("/remove", seat=1) == "not-absent"
    assert host.do("/swap", seats=[0, 3])["seat"] == 3


def test_an_opener_who_walks_away_leaves_the_list_and_then_the_table(server):
    host = server.player("Ada").table("okey", PEOPLE, listed=True, wait=True)
    with host.socket() as line:
        line.until("state")
    eventually(lambda: host.id not in lobby(server))
    with host.socket() as line:
        line.until("state")
        guest = sit(server.player("Bo"), "okey")
    assert guest.id == host.id
    eventually(lambda: lobby(server)[host.id]["free"] == [0, 2, 3])
    assert guest.do("/start")["table"]["started"]


def test_a_guest_who_comes_by_the_link_starts_no_game_with_an_opener_who_has_gone(server):
    host = server.table(seats=["human", "human"], listed=True, wait=True)
    host.do("/salt", round=1, salt="ab" * 16)
    with host.socket() as line:
        line.until("state")
    eventually(lambda: host.id not in lobby(server))
    assert not host.friend().do("/salt", round=1, salt="cd" * 16)["table"]["started"]


def test_an_empty_seat_of_a_dealt_table_can_go_to_a_bot(server):
    host = server.table(seats=["human", "human"], listed=True)
    host.do("/hand-over", seat=1)
    assert host.id not in lobby(server)


def test_the_list_is_bounded_and_survives_a_crash(tmp_path):
    with Server(tmp_path, "--away-after", "0.1") as server:
        waiting, gone = (server.table(seats=PEOPLE, listed=True, wait=True) for _ in range(2))
        with gone.socket() as line:
            line.until("state")
        eventually(lambda: gone.id not in lobby(server))
        with waiting.socket() as line:
            line.until("state")
            flood = [server.table(seats=PEOPLE, listed=True).id for _ in range(MOST_SHOWN)]
            assert list(lobby(server)) == [waiting.id, *flood[:0:-1]]
            server.stop(kill=True)
        server.start()
        gone.spectator().look()
        assert set(lobby(server)) == {waiting.id, *flood[1:]}


def test_a_program_s_table_waits_without_a_clock_until_it_is_long_deserted(tmp_path, monkeypatch):
    async def story():
        registry = TableRegistry(Store(tmp_path / "tables.sqlite"), 60, HostBots([]), None)
        try:
            room = registry.room(matching.open_table(registry, games.find("oh-hell"), Caller(name="Ada")).id)
            room.table._deal(room.table.setup)
            while room.table.game.turn == 0:
                await room.play(0, room.table.number, room.table.game.legal_moves()[:1])
            now = attendance.monotonic()
            for later, shown in (100, [room]), (130, []):
                monkeypatch.setattr(attendance, "monotonic", lambda later=later: now + later)
                assert (registry.lobby.shown(), room.attendance.bot_to_move()) == (shown, None)
        finally:
            registry.close()

    asyncio.run(story())
