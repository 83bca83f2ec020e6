"""Players: their keys, their tables and their names."""

import sqlite3
from contextlib import closing

import httpx
import pytest

from cardhall.server.storage.seats import Seat
from cardhall.server.tables import names
from tests.support.serving import Server, Visitor, from_sample

pytestmark = pytest.mark.once


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("players")) as running:
        yield running


def shown(visitor, **headers):
    return [seat["name"] for seat in visitor.get(**headers).json()["table"]["seats"]]


def test_a_key_works_wherever_its_seats_token_does_and_is_stored_nowhere(server):
    ayse = server.player("Ayşe")
    made = ayse.post("/api/tables", game="sevens", seats=["human", "club"], options={"rounds": 1}, pace=0).json()
    by_token = Visitor(server, **made)
    by_key = ayse.at(by_token)
    assert by_key.wait_for_turn()["view"]["hand"] == by_token.look()["view"]["hand"] != []
    with by_key.socket() as line:
        assert line.until("state")["seat"] == 0
    won = 0 in by_key.finish()["view"]["winners"]
    again = Visitor(server, by_key.do("/rematch")["id"], token=ayse.key)
    assert again.look()["seat"] == 0
    me = ayse.me()
    assert (me["name"], me["stats"]) == ("Ayşe", {"sevens": {"played": 1, "won": int(won)}})
    assert {(each["id"], each["game"], each["seat"], each["over"]) for each in me["tables"]} == {
        (made["id"], "sevens", 0, True),
        (again.id, "sevens", 0, False),
    }
    with closing(sqlite3.connect(server.db)) as db:
        assert ayse.key not in "".join(db.iterdump()) + server.log.read_text()


def test_a_key_without_a_seat_watches_and_an_unknown_one_is_refused(server):
    host, other = server.table(seats=["human", "human"]), server.player("Bo")
    assert (other.at(host).look()["seat"], other.at(host).look()["view"]["hand"]) == (None, [])
    assert other.at(host).refusal("/moves", move="7C", number=0) == "wrong-token"
    assert server.http.get("/api/me").json()["code"] == "no-token"
    assert server.http.get("/api/me", headers=host.headers).json()["code"] == "wrong-key"
    assert other.join(host).seat == 1
    assert other.at(host).refusal("/join") == "already-seated"


def test_a_program_that_sends_its_token_with_every_request_can_still_open_a_table(server):
    host = server.table()
    assert server.http.post("/api/tables", json={"game": "hearts"}, headers=host.headers).status_code == 200


def test_the_seats_of_older_tokens_can_be_claimed_but_never_two_at_a_table(server):
    player, first, second = server.player("Cem"), server.table(seats=["human"] * 2), server.table()
    tokens = {first.id: first.token, second.id: first.token, "gone": "x"}
    assert [each["id"] for each in player.post("/api/me/seats", tokens=tokens).json()["tables"]] == [first.id]
    player.post("/api/me/seats", tokens={first.id: first.friend().token})
    assert [each["seat"] for each in player.me()["tables"]] == [0]
    assert player.at(first).look()["seat"] == 0


def test_a_cookie_brings_the_key_back_and_authorises_nothing(server):
    player = server.player()
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        assert browser.post("/api/me/cookie").json() == {"key": None}
        cookie = browser.post("/api/me/cookie", headers=player.headers).headers["set-cookie"]
        assert all(part in cookie for part in ("HttpOnly", "SameSite=strict", "Max-Age=34560000"))
        assert browser.post("/api/me/cookie").json() == {"key": player.key}
        assert browser.get("/api/me", headers={"Cookie": cookie.partition(";")[0]}).status_code == 401


def test_a_qr_code_has_its_three_corners(server):
    rows = server.http.post("/api/qr", json={"link": "http://example.test/#key=abc"}).json()["rows"]
    assert rows[0][:7] == rows[0][-7:] == rows[-1][:7] == "1111111"
    assert len(rows) == len(rows[0])


def test_no_two_names_at_a_table_are_alike(server):
    host = server.table("oh-hell", ["human", "club", *["human"] * 5], name="Işık")
    for name in ("IŞIK", "i\u200bsik", "fox", "TİLKİ", "you!"):
        host.friend(name=name)
    assert shown(host) == ["Işık", "Fox", "IŞIK 2", "i\u200bsik 3", "fox 2", "TİLKİ 2", "Player 7"]


def test_a_bot_does_not_take_a_persons_name(server):
    host = server.table(seats=["human", "club", "club"], name="Tilki")
    assert shown(host) == ["Tilki", "Wolf", "Owl"]
    assert shown(host, **{"Accept-Language": "tr"})[:2] == ["Tilki", "Kurt"]


def test_names_that_an_older_release_stored_are_told_apart():
    seats = [Seat("human", name, "taken") for name in ("Player 4", "x" * 20, "X" * 20, "Sen")]
    assert names.shown(seats, None, "en") == ["Player 4 2", "x" * 20, "X" * 18 + " 2", "Player 4"]


def test_a_new_name_reaches_every_table(server):
    player = server.player("Dee")
    host = player.table(seats=["human"] * 2)
    friend = host.friend(name="Eve")
    with friend.socket() as line, player.at(server.table()).socket() as watching:
        assert watching.until("state")["table"]["watchers"] == ["Dee"]
        assert player.post("/api/me", name=" EVE ").json()["name"] == "EVE"
        watching.until("state", lambda state: state["table"]["watchers"] == ["EVE"])
        line.until("state", lambda state: state["table"]["seats"][0]["name"] == "EVE 2")
    for name, code in (("You", "bad-name"), ("sen", "bad-name"), ("\u200b", "bad-name"), ("x" * 21, "name-too-long")):
        assert player.post("/api/me", name=name).json()["code"] == code
    assert player.me()["name"] == "EVE"


def test_the_first_schema_gains_players_and_keeps_every_row(tmp_path):
    def rows():
        with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as db:
            return [db.execute(f"SELECT * FROM {table}").fetchall() for table in ("tables", "shuffles", "moves")]

    from_sample(tmp_path)
    before = rows()
    with Server(tmp_path) as upgraded:
        assert upgraded.player("Fay").me() == {"name": "Fay", "tables": [], "stats": {}, "ratings": {}}
    assert rows() == before
