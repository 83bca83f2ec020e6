"""Today's deals: one table each, the same cards for all, the results, and who may see what."""

import io
import json
import random
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, datetime, timedelta
from hashlib import sha256
from zipfile import ZipFile
from zoneinfo import ZoneInfo

import pytest

import cardhall
from cardhall import games
from cardhall.server.daily.calendar import Calendar
from cardhall.server.daily.comparison import compared
from cardhall.server.daily.expert import game_from
from cardhall.server.storage import daily
from cardhall.server.storage.database import back_up
from cardhall.server.storage.store import Store
from tests.support.daily import ask, at_noon, beside_the_expert, change, end_the_day, enter, first, play
from tests.support.serving import Player, Server, Visitor, eventually

pytestmark = pytest.mark.once


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("daily"), *at_noon(), "--away-after", "0.1") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path, *at_noon()) as running:
        yield running


def last(view):
    return view["legal"][-1]


def like_club(view):
    return cardhall.bot("club").choose(cardhall.View.from_dict(view))


def fresh_game(name):
    rules = games.find(name).rules
    return game_from(name, daily.Deals(rules.options_from(rules.daily), b"seed", None))


def played(name):
    game = fresh_game(name)
    while not game.over:
        game.play(cardhall.bot("club").choose(game.view(game.turn)))
    return game


@pytest.mark.parametrize("name", games.NAMES)
def test_no_way_of_playing_changes_a_card_or_the_number_of_deals(name):
    dealt = [done.deal for done in played(name).rounds]
    assert len(dealt) == games.find(name).rules.new_round(fresh_game(name).options).last_round
    for seed in range(6):
        game, rng = fresh_game(name), random.Random(seed)
        while not game.over:
            game.play(rng.choice(game.legal_moves()) if seed else game.legal_moves()[-1])
        assert [done.deal for done in game.rounds] == dealt


@pytest.mark.parametrize("name", games.NAMES)
def test_two_players_who_make_the_same_moves_meet_the_same_game_and_tie(server, name):
    ayse, bo = server.player("Ayşe"), server.player("<b>Bo</b>")
    hers, his = enter(ayse, name), enter(bo, name)
    assert (hers.seat, his.seat) == (0, 0)
    assert his.do("/salt", round=2, salt="ab" * 16)["next_deal"]["salt"] is None
    view = play(hers, like_club)["view"]
    assert play(his, like_club)["view"] == view
    assert enter(ayse, name).id == hers.id != his.id
    results = ask(bo, f"/{name}")
    assert (results["players"], results["deals"]) == (len(results["leaders"]), len(view["rounds"]))
    same = {"place": results["you"]["place"], "score": view["scores"][0], "lead": results["you"]["lead"]}
    assert [each for each in results["leaders"] if each["name"]] == [
        same | {"name": "Ayşe", "yours": False},
        same | {"name": "<b>Bo</b>", "yours": True},
    ]
    deals = beside_the_expert(bo, name)["deals"]
    assert [each["you"]["score"] for each in deals] == [done["points"][0] for done in view["rounds"]]
    assert all(each["parted"]["seat"] == 0 for each in deals if each["parted"])


@pytest.mark.parametrize("name", ["oh-hell", "spades"])
def test_the_bots_play_a_deal_alike_whatever_the_totals(server, name):
    def boldly_at_first(view):
        return last(view) if view["round"] == 1 else first(view)

    one, other = (play(enter(server.player(), name), way)["view"]["rounds"] for way in (first, boldly_at_first))
    assert one[0]["moves"] != other[0]["moves"]
    assert [done["moves"] for done in one[1:]] == [done["moves"] for done in other[1:]]


@pytest.mark.parametrize(
    ("name", "scores", "lead"),
    [
        ("euchre", [9, 4, 9, 4], 5),
        ("hearts", [3, 25, 25, 25], 22),
        ("okey101", [202, -101, 50, 60], -199),
        ("okey", [20, 18, 18, 17], 2.3),
    ],
)
def test_a_lead_is_larger_for_the_better_result_whichever_total_wins(name, scores, lead):
    assert daily.lead_of(name, fresh_game(name).options, scores) == lead


def test_the_games_part_at_the_first_other_decision_and_not_at_the_order_of_a_pass():
    experts, own = played("hearts"), fresh_game("hearts")
    plays = experts.rounds[0].moves
    start = next(place for place, each in enumerate(plays) if each.seat == 0)
    moves = [each.move for each in plays]
    moves[start : start + 3] = moves[start : start + 3][::-1]
    for place, move in enumerate(moves):
        if place >= 12 and own.turn == 0 and own.legal_moves()[1:]:
            break
        own.play(move)
    own.play(other := next(each for each in own.legal_moves() if each != move))
    while not own.over:
        own.play(own.legal_moves()[0])
    parted = compared(own, experts)[0]["parted"]
    assert (parted["place"], parted["seat"], parted["you"], parted["expert"]) == (place, 0, [other], [move])
    assert [each["parted"] for each in compared(experts, experts)] == [None] * 3


def test_a_table_is_the_same_for_calls_at_once_and_its_deals_survive_a_crash_and_a_backup(own_server, tmp_path):
    server, player = own_server, own_server.player()
    assert server.http.post("/api/daily/sevens").status_code == 401
    assert player.post("/api/daily/poker").status_code == 422
    with ThreadPoolExecutor(8) as pool:
        (only,) = set(pool.map(lambda _: enter(player, "sevens").id, range(8)))
    play(enter(player, "sevens"), first, rounds=1)
    server.stop(kill=True)
    server.start()
    assert enter(player, "Sevens").id == only
    view, expert = play(enter(player, "sevens"), first)["view"], beside_the_expert(player, "sevens")

    change(server, "UPDATE daily_deals SET expert_moves = NULL")  # This is what a crash in the expert's game leaves.
    (tmp_path / "restored").mkdir()
    back_up(server.db, tmp_path / "restored/tables.sqlite")
    with Server(tmp_path / "restored") as restored:
        assert beside_the_expert(Player(restored, player.key), "sevens") == expert
        assert play(enter(restored.player(), "sevens"), first)["view"] == view


def test_each_server_day_and_game_has_deals_of_its_own(tmp_path):
    seeds = set()
    for name in "here", "there":
        with closing(Store(tmp_path / name)) as store, store.transaction() as db:
            for day, game in ("2030-03-01", "okey"), ("2030-03-01", "okey101"), ("2030-03-02", "okey"):
                seeds.add(daily.begin(db, day, 0, game, {}).seed)
    assert len(seeds) == 6


def answers_about(table, secret):
    """Return what each way of looking at a table answers to the holder of a key: `ok`, or the refusal's code."""
    http, visitor = table.server.http, Visitor(table.server, table.id, token=secret)
    source, moment = {"table": table.id}, {"table": table.id, "round": 1, "place": 0}
    coach = {"record": source, "round": source | {"round": 1}, "arrange": moment | {"groups": []}, "retry": moment}
    answers = [visitor.get(route) for route in ("", "/rounds", "/record")]
    answers += [http.post(f"/api/coach/{route}", json=body, headers=visitor.headers) for route, body in coach.items()]
    found = {"ok" if answer.is_success else answer.json()["code"] for answer in answers}
    with visitor.socket() as line:
        found.add(line.receive().get("code", "ok"))
    listed = http.post("/api/listings", json={"ids": [table.id]}, headers=visitor.headers).json()
    return found | {"ok" if listed else "play-first"}


def test_nobody_sees_the_deals_before_they_have_played_them_or_the_day_is_over(own_server):
    server = own_server
    ayse, bo, idle, leaver, elsewhere = (server.player() for _ in range(5))
    hers, his = enter(ayse, "sevens"), enter(bo, "sevens")
    play(hers, first)
    play(his, last, rounds=1)
    play(enter(elsewhere, "euchre"), first)
    enter(leaver, "sevens").do("/leave")
    retried = Visitor(server, **ayse.post("/api/coach/retry", table=hers.id, round=3, place=0).json())
    strangers = [None, idle.key, leaver.key, elsewhere.key, retried.token]
    for secret in [*strangers, bo.key]:
        assert answers_about(hers, secret) == {"play-first"}
    assert answers_about(his, bo.key) == answers_about(his, ayse.key) == {"ok"}
    assert (retried.get().status_code, bo.at(retried).get().json()["code"]) == (200, "play-first")
    assert ask(bo, "/sevens/expert")["code"] == ask(idle, "/sevens/expert")["code"] == "not-over"
    assert hers.id not in json.dumps(ask(bo, "/sevens"))

    # Every route that can name a table is tried, so that a new one cannot forget the seal.
    paths = server.http.get("/openapi.json").json()["paths"]
    for path in filter(lambda each: "{id}" in each, paths):
        for method in paths[path]:
            answer = server.http.request(method, path.format(id=hers.id), headers=bo.headers)
            assert answer.json()["code"] == ("no-such-result" if "/me/" in path else "play-first"), path
    assert bo.post("/api/coach/review", table=hers.id).json()["code"] == "play-first"
    assert bo.post("/api/coach/judge", table=hers.id, round=2, place=0, move="7D").json()["code"] == "play-first"

    play(his, last)
    assert answers_about(hers, bo.key) == {"ok"}
    end_the_day(server)
    assert answers_about(hers, None) == {"ok"}


def test_a_player_is_shown_only_the_deals_so_far_and_their_proofs(server):
    player = server.player()
    table = enter(player, "oh-hell")
    commit = table.look()["next_deal"]["commit"]
    now = play(table, first, rounds=2)
    reveals = [bytes.fromhex(done["reveal"]) for done in table.get("/rounds").json()]
    assert sha256(reveals[1]).hexdigest() == commit
    assert len(cardhall.load(table.get("/record").text).rounds) == len(set(reveals)) == 2
    assert player.post("/api/coach/round", table=table.id, round=3).json()["code"] == "no-such-round"
    ((secret,),) = change(server, "SELECT secret FROM daily_secret")
    later = [
        each for (each,) in change(server, "SELECT secret FROM shuffles WHERE round > 2 AND table_id = ?", table.id)
    ]
    with ZipFile(io.BytesIO(server.http.get("/api/me/download", headers=player.headers).content)) as archive:
        (record,) = [archive.read(name).decode() for name in archive.namelist() if name.endswith(".toml")]
    assert record == table.get("/record").text
    told = record + table.get("/rounds").text + json.dumps([now, player.me()])
    assert len(later) == 2
    assert not any(each.hex() in told for each in [secret, *later])


def test_the_deals_are_played_alone_without_help_and_once(server):
    done, player = server.player(), server.player()
    finished, table = enter(done, "hearts"), enter(player, "hearts")
    play(finished, first)
    now = table.wait_for_turn()
    assert (now["table"]["coached"], now["table"]["daily"]) == (False, ask(player)["day"])
    assert table.refusal("/hint") == table.refusal("/undo", number=now["number"]) == "not-coached"
    assert table.refusal("/hand-over", seat=0) == done.at(table).refusal("/ask") == "daily"
    assert done.at(table).refusal("/join", bot=True) == "table-full"
    assert finished.refusal("/rematch") == "daily"
    with table.socket() as line:
        assert line.refusal("play_out") == "daily"


def test_nobody_plays_for_a_player_who_is_away_or_has_given_up(server):
    away, leaver = server.player(), server.player()
    waiting, left = enter(away, "okey"), enter(leaver, "okey")
    numbers = [each.wait_for_turn()["number"] for each in (waiting, left)]
    with left.socket():
        assert left.do("/leave")["view"]["hand"] == []
        time.sleep(0.4)
    assert [each.look()["number"] for each in (waiting, left)] == numbers
    assert enter(leaver, "okey").id == left.id
    assert ask(leaver, "/okey")["you"] == {"id": left.id, "state": "left", "score": None, "lead": None, "place": None}


def test_a_table_that_is_finished_after_midnight_is_compared_but_not_ranked(own_server):
    server, early, late = own_server, own_server.player("Early"), own_server.player("Late")
    before, table = play(enter(early, "sevens"), first), enter(late, "sevens")
    day = ask(early)["day"]
    end_the_day(server)
    assert play(table, first)["view"] == before["view"]
    results = ask(late, "/sevens", day=day)
    assert (results["you"]["state"], results["you"]["place"], results["ends_in"]) == ("late", None, None)
    assert [each["name"] for each in results["leaders"]] == ["Early"]
    assert len(beside_the_expert(late, "sevens", day=day)["deals"]) == 4
    assert (ask(late, "/sevens")["yesterday"], ask(late)["entries"], ask(late)["streak"]) == (day, {}, 0)
    assert ask(early)["streak"] == 1
    after = play(enter(early, "sevens"), first)
    assert after["view"]["rounds"][0]["hands"] != before["view"]["rounds"][0]["hands"]
    assert ask(early)["streak"] == 2
    assert ask(early, "/sevens", day="9999-12-31")["code"] == "no-such-day"
    assert ask(early, "/sevens", day="0001-01-01")["players"] == 0
    assert ask(early, "/sevens", day="soon")["code"] == "bad-request"


def test_the_results_show_the_best_twenty_and_your_own_place(own_server):
    server, player = own_server, own_server.player("Last")
    play(enter(player, "sevens"), first)
    for number in range(30):
        change(server, "INSERT INTO players (key_hash, name, created) VALUES (?, ?, 0)", number, f"Member {number}")
        row = number, ask(player)["day"], number, 1000 + number // 2, number
        change(server, "INSERT INTO daily_entries VALUES (?, ?, 'sevens', ?, 'playing', 0, ?, ?)", *row)
    change(server, "UPDATE daily_entries SET state = 'ranked' WHERE state = 'playing'")
    results = ask(player, "/sevens")
    assert (results["players"], len(results["leaders"]), results["you"]["place"]) == (31, 20, 31)
    best = [(each["place"], each["name"]) for each in results["leaders"][:3]]
    assert best == [(1, "Member 28"), (1, "Member 29"), (3, "Member 26")]


def test_a_deleted_player_and_a_removed_name_go_from_the_results_and_nobody_is_rated(own_server):
    rude, gone, staying = players = [own_server.player(name) for name in ("Rude", "Gone", "Staying")]
    for player in players:
        play(enter(player, "oh-hell"), first)
    assert (ask(staying, "/oh-hell")["players"], staying.me()["ratings"]) == (3, {})
    gone.post("/api/me/delete").raise_for_status()
    command = [sys.executable, "-m", "cardhall", "remove-name", "rude", "--db", own_server.db]
    subprocess.run(command, check=True, capture_output=True, timeout=60)
    results = ask(rude, "/oh-hell")
    assert (results["players"], [each["name"] for each in results["leaders"]]) == (2, ["", "Staying"])

    change(own_server, "UPDATE daily_entries SET table_id = 'deleted ' || table_id")  # as after --keep-days
    assert beside_the_expert(staying, "oh-hell")["deals"] == []


def test_the_experts_game_is_tried_again_after_it_could_not_be_saved(own_server):
    player = own_server.player()
    change(own_server, "CREATE TRIGGER full BEFORE UPDATE ON daily_deals BEGIN SELECT RAISE(ABORT, 'full'); END")
    play(enter(player, "euchre"), first)
    eventually(lambda: "The expert could not play" in own_server.log.read_text(), 180)
    change(own_server, "DROP TRIGGER full")
    assert len(beside_the_expert(player, "euchre")["deals"]) == 8


def test_a_change_of_time_zone_neither_cuts_a_day_short_nor_brings_one_back(tmp_path, monkeypatch):
    istanbul, honolulu, tokyo = map(ZoneInfo, ("Europe/Istanbul", "Pacific/Honolulu", "Asia/Tokyo"))

    def today(zone, day, hour):
        monkeypatch.setattr(time, "time", datetime(2030, 3, day, hour, tzinfo=istanbul).timestamp)
        found = Calendar(store, zone).today()
        return found.date.day, datetime.fromtimestamp(found.ends, istanbul).strftime("%d %H")

    with closing(Store(tmp_path / "tables.sqlite")) as store:
        assert (today(istanbul, 10, 23), today(istanbul, 11, 0)) == ((10, "11 00"), (11, "12 00"))
        with store.transaction() as db:
            daily.begin(db, "2030-03-10", datetime(2030, 3, 11, tzinfo=istanbul).timestamp(), "okey", {})
        assert today(tokyo, 10, 23) == today(honolulu, 10, 1) == (10, "11 00")
        assert (today(tokyo, 11, 0), today(honolulu, 11, 0)) == ((11, "11 18"), (11, "12 13"))


def test_a_streak_ends_at_a_day_that_was_missed():
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE daily_entries (key_hash, day, state)")
        days = [("2030-03-01",), ("2030-02-28",), ("2030-02-28",), ("2030-02-26",)]
        db.executemany("INSERT INTO daily_entries VALUES ('key', ?, 'ranked')", days)
        assert [daily.streak(db, "key", date(2030, 3, 1) + timedelta(later)) for later in range(3)] == [2, 2, 0]


@pytest.mark.parametrize(("given", "offered"), [("new york", "America/New_York"), ("+3:30", "Europe/Istanbul or UTC")])
def test_a_wrong_time_zone_is_refused_with_the_nearest_name(given, offered):
    command = [sys.executable, "-m", "cardhall", "serve", "--time-zone", given]
    run = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert run.returncode
    assert run.stderr == f"cardhall: --time-zone cannot be '{given}': give a zone's name, such as {offered}.\n"
