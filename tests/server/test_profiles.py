"""A player's own page and their say over it: figures, all their games, the download, deletion and removed names."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from zipfile import ZipFile

import httpx
import pytest

import cardhall
from cardhall import games
from cardhall.server.api.limits import FILES, PLAYERS, REQUESTS
from cardhall.server.app import WEB
from cardhall.server.storage.seats import hashed
from tests.support.serving import Player, Server, Visitor, eventually, from_sample

pytestmark = pytest.mark.once

OH_HELL = {"game": "oh-hell", "options": {"rounds": [2, 1]}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("profiles")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def command(*arguments):
    return subprocess.run([sys.executable, "-m", "cardhall", *arguments], capture_output=True, text=True, timeout=120)


def names_at(table):
    return [seat["name"] for seat in table.spectator().look()["table"]["seats"]]


def figures(player, game):
    summary = player.post("/api/me/figures").raise_for_status().json()["games"][game]
    return {each["name"]: (each["total"], each["count"]) for each in summary["figures"]}


def play_todays_deals(player):
    Visitor(player.server, player.post("/api/daily/oh-hell").json()["id"], token=player.key).finish()
    assert player.me()["name"] in player.get("/api/daily/oh-hell").text


def rows(path):
    with closing(sqlite3.connect(path)) as db:
        return [db.execute(f"SELECT * FROM {table}").fetchall() for table in ("tables", "shuffles", "moves")]


def test_the_third_schema_opens_whole_and_its_finished_games_count(tmp_path):
    before = rows(from_sample(tmp_path, schema=3))
    with Server(tmp_path) as server:
        ada = Player(server, "sample-key")
        me = ada.me()
        assert (me["name"], me["stats"], me["ratings"]) == ("Ada", {"oh-hell": {"played": 1, "won": 1}}, {})
        assert {each["id"]: each["over"] for each in me["tables"]} == {"finished": True, "unfinished": False}
        assert ada.get("/api/me/figures").json()["unmeasured"] == 1
        # She bid none twice, and took a trick in the second round. Asking again must not count it again.
        for _ in range(2):
            assert figures(ada, "oh-hell") == {"exact_bids": (1, 2), "over": (1, 2), "under": (0, 2)}
        assert rows(server.db) == before
        unfinished = Visitor(server, "unfinished", token=ada.key)
        assert unfinished.finish()["table"]["unrated"] == "late"
        assert (ada.me()["stats"]["sevens"]["played"], ada.me()["ratings"]) == (1, {})


def test_a_game_of_the_first_release_counts_once_its_seat_is_claimed(tmp_path):
    from_sample(tmp_path)
    with Server(tmp_path) as server:
        ada = server.player()
        for _ in range(2):
            me = ada.post("/api/me/seats", tokens={"finished": "sample-token", "unfinished": "sample-token"}).json()
            assert (len(me["tables"]), me["stats"]) == (2, {"oh-hell": {"played": 1, "won": 1}})
        assert figures(ada, "oh-hell")["exact_bids"] == (1, 2)


def test_all_games_come_in_pages_and_a_new_name_reaches_them_all(server):
    ada = server.player("Ada")
    model = ada.table(**OH_HELL)
    model.finish()
    with closing(sqlite3.connect(server.db)) as db, db:
        for number in range(600):  # Many end at the same time. Of each ten, the first is lost.
            copy = {"id": f"copy{number:03}", "model": model.id, "key": hashed(ada.key), "number": number}
            db.execute("INSERT INTO tables SELECT :id, setup, standing, 0 FROM tables WHERE id = :model", copy)
            db.execute("INSERT INTO seats VALUES (:id, 0, :key)", copy)
            db.execute(
                "INSERT INTO results (key_hash, ended, table_id, game, seat, won, rating)"
                " VALUES (:key, :number / 7, :id, 'hearts', 0, :number % 10 > 0 AND :number != 597, :number)",
                copy,
            )
    ada.post("/api/me", name="Eda")
    found, query = [], {}
    while query.get("before", True):
        page = ada.get("/api/me/games", **query).json()
        found, query = found + page["games"], {"before": page["next"]}
    assert [each["id"] for each in found] == [model.id, *(f"copy{number:03}" for number in range(599, -1, -1))]
    assert {each["table"]["names"][0] for each in found} == {"Eda"}
    assert [each["id"] for each in ada.results(game="oh-hell")] == [model.id]
    hearts = ada.get("/api/me/figures").json()["games"]["hearts"]
    assert [hearts[name] for name in ("played", "won", "streak", "best_streak")] == [600, 539, 2, 9]
    assert (len(hearts["ratings"]), hearts["ratings"][0][1], hearts["ratings"][-1][1]) == (100, 0, 599)
    assert server.player().get("/api/me/games", before=model.id).json()["code"] == "no-such-result"


def test_only_the_review_of_a_whole_game_stores_its_accuracy(server):
    ada = server.player()
    table = ada.table(game="oh-hell", options={"rounds": [3, 3]})
    table.finish()
    for part in ({"round": 1}, {"rounds": 1}, {"seat": 1}):
        assert '"summary"' in ada.post("/api/coach/review", table=table.id, **part).text
    assert ada.results()[0]["accuracy"] is None
    events = [json.loads(each[6:]) for each in ada.post("/api/coach/review", table=table.id).text.split("\n\n")[:-1]]
    unmarked = [not each["mark"] for each in events if each["type"] == "verdict"]
    ((_, accuracy),) = ada.get("/api/me/figures").json()["games"]["oh-hell"]["accuracy"]
    assert accuracy == pytest.approx(sum(unmarked) / len(unmarked))


def test_every_figure_has_a_label_on_the_page():
    labels = (WEB / "games/figures.js").read_text(encoding="utf-8")
    metrics = {metric.name for name in games.NAMES for metric in games.find(name).rules.metrics}
    assert {name for name in metrics if f"  {name}: t(" not in labels} == set()


def test_the_download_holds_finished_rounds_only_and_cardhall_opens_it(server, tmp_path):
    ada = server.player("Ada")
    finished, going, _fresh = ada.table(**OH_HELL), ada.table(game="oh-hell", options={"rounds": [1, 9]}), ada.table()
    scores = finished.finish()["view"]["scores"]
    while not going.wait_for_turn()["view"]["rounds"]:
        going.move()
    (file := tmp_path / "games.zip").write_bytes(ada.get("/api/me/download").content)
    with ZipFile(file) as archive:
        about, *records = (archive.read(name).decode() for name in archive.namelist())
    assert [each["id"] for each in json.loads(about)["results"]] == [finished.id]
    assert sorted(records) == sorted(each.spectator().get("/record").text for each in (finished, going))
    assert sorted(record.count("[[rounds]]") for record in records) == [1, 2]
    assert scores in [cardhall.load(record).scores for record in records]
    assert command("verify", file).stdout.count(": ok") == 2
    assert len(json.loads(command("review", file, "--name", "ada", "--json").stdout)[0]["records"]) == 2
    file.write_bytes(file.read_bytes()[:-30])
    assert "games.zip: Cannot read it" in command("verify", file).stderr


def test_a_deleted_player_is_gone_and_their_friends_games_are_whole(server):
    ada, bo = server.player("Zelda"), server.player("Bo")
    made = ada.post("/api/tables", seats=["human"] * 2, pace=0, **OH_HELL).json()
    old = Visitor(server, **made)
    friend = bo.join(old)
    while not (now := old.look())["over"]:
        (old, friend)[now["turn"]].move()
    old.do("/rematch")
    going, watched, left = bo.table(seats=["human"] * 2), bo.table(), ada.table(**OH_HELL)
    ada.join(going)
    left.finish()
    left.do("/leave")
    ada.at(watched).do("/ask")
    play_todays_deals(ada)
    ada.post("/api/daily/hearts").raise_for_status()
    with httpx.Client(base_url=server.url, trust_env=False) as browser, ada.at(watched).socket() as line:
        line.until("state")
        browser.post("/api/me/cookie", headers=ada.headers)
        assert browser.post("/api/me/delete", headers=ada.headers).json() == {"deleted": True}
        assert not browser.cookies
        assert "Zelda" not in watched.get().text
    assert (ada.get("/api/me").json()["code"], old.get().json()["code"]) == ("wrong-key", "wrong-token")
    with closing(sqlite3.connect(server.db)) as db:
        stored = "".join(db.iterdump())
    assert ("Zelda" in stored, hashed(ada.key) in stored) == (False, False)
    assert names_at(old) == ["Player 1", "Bo"]
    assert cardhall.load(friend.get("/record").text).scores == now["view"]["scores"]
    going.finish()
    assert len(bo.results()) == 2


def test_the_host_removes_a_name_while_the_server_runs(server):
    rude, bo = server.player("Rüde"), server.player("Bo")
    table = server.table(seats=["human"] * 4, name="RUDE!", wait=True, listed=True)
    rude.join(table), bo.join(table)
    play_todays_deals(rude)
    assert names_at(table)[:3] == ["RUDE!", "Rüde 2", "Bo"]
    assert "from 1 player and 2 tables" in command("remove-name", "rude", "--db", server.db).stdout
    eventually(lambda: names_at(table)[:3] == ["Player 1", "Player 2", "Bo"])
    lobby = server.http.get("/api/lobby").text + server.http.get("/api/daily/oh-hell").text
    assert (table.id in lobby, "RUDE!" in lobby, "Rüde" in lobby, rude.me()["name"]) == (True, False, False, "")
    assert rude.post("/api/me", name="rude").json()["code"] == "bad-name"
    assert server.http.post("/api/players", json={"name": "Rude"}).json()["code"] == "bad-name"
    assert (names_at(table.friend(name="Rude"))[3], names_at(server.table(name="Rude"))[0]) == ("Player 4", "Player 1")
    command("remove-name", "Rude", "--undo", "--db", server.db)
    assert rude.post("/api/me", name="rude").json()["name"] == "rude"
    missing = command("remove-name", "rude", "--db", server.db.with_name("none"))
    assert ("--db" in missing.stderr, server.db.with_name("none").exists()) == (True, False)


def test_a_club_of_two_hundred_can_arrive_at_once(tmp_path):
    """At a two-hundredth of the limits, one visitor gets every file of the page and sits down."""
    files = [path.relative_to(WEB).as_posix() for path in WEB.rglob("*") if path.suffix in (".js", ".css")]
    assert min(FILES.burst / len(files), REQUESTS.burst / 20, PLAYERS.burst) >= 200
    with Server(tmp_path, "--limits", "0.005") as server:
        assert {server.http.get(f"/static/{file}").status_code for file in files} == {200}
        assert server.player("Ada").table().look()["seat"] == 0
        answers = [server.http.post("/api/players").status_code for _ in range(3)]
        assert answers == [200, 200, 429]
