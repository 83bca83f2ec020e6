"""Ratings: the model, which games count, and that each counts once."""

import random
import sqlite3
from contextlib import closing
from statistics import fmean

import pytest

from cardhall import games
from cardhall.server.ratings.model import Rating, after_game, anchors, of_bot
from cardhall.server.refusals import Refusal
from cardhall.server.storage.players import Players
from cardhall.server.storage.profiles import Profiles
from cardhall.server.storage.seats import Seat, seated
from cardhall.server.storage.store import Setup, Store
from cardhall.server.tables.table import Table
from tests.support.serving import Server, Visitor, eventually

pytestmark = pytest.mark.once

NEW = Rating()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("ratings")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def why_not(visitor):
    table = visitor.look()["table"]
    assert table["rated"] == (table["unrated"] is None)
    return table["unrated"]


def play_together(*people):
    while not (now := people[0].look())["over"]:
        for each in people:
            if each.seat == now["turn"]:
                each.move()
    return now


@pytest.mark.parametrize("name", games.NAMES)
def test_every_game_has_its_bots_in_order_and_every_size_of_table(name):
    bots, leverage = anchors(name)
    assert bots["random"] < bots["easy"] < bots["club"] < bots["expert"]
    size = games.find(name).rules.size_option
    sizes = [4] if size is None else size.choices or range(size.span[0], size.span[1] + 1)
    assert list(leverage) == [str(each) for each in sizes]


def test_places_order_the_changes_and_equals_who_tie_stay_equal():
    means = [each.mean for each in after_game("sevens", [NEW] * 8, [3, 1, 8, 3, 2, 5, 6, 7])]
    assert means[1] > means[4] > means[0] == pytest.approx(means[3])
    assert means[3] > 1500 > means[5] > means[6] > means[7] > means[2]
    strong, weak = after_game("sevens", [Rating(1700, 80), Rating(1400, 80)], [1, 1])
    assert (strong.mean < 1700, weak.mean > 1400) == (True, True)


def test_partners_gain_together_and_the_less_known_gains_more():
    new, rival, known, _ = after_game("euchre", [NEW, NEW, Rating(1500, 50), NEW], [1, 2])
    assert new.mean > known.mean > 1500 > rival.mean


@pytest.mark.parametrize(("name", "seats", "sides"), [("euchre", 4, 2), ("spades", 2, 2), ("oh-hell", 7, 7)])
def test_a_lone_player_comes_to_the_rating_that_their_results_are_worth(name, seats, sides):
    """Their skill makes them end ahead of each `club` three times in four, which is worth 191 points."""
    rng, rating, seen, club = random.Random(1), NEW, [], of_bot(name, "club")
    for _ in range(1500):
        times = [rng.expovariate(3 if side == 0 else 1) for side in range(sides)]
        places = [sorted(times).index(each) + 1 for each in times]
        rating = after_game(name, [rating, *[club] * (seats - 1)], places)[0]
        seen.append(rating)
    assert (seen[2].provisional, seen[30].provisional) == (True, False)
    lead = (fmean(each.mean for each in seen[200:]) - club.mean) * anchors(name).leverage[str(seats)]
    assert lead == pytest.approx(191, abs=25)


def test_a_game_against_bots_is_rated_and_so_is_its_rematch(server):
    ada = server.player("Ada")
    table = ada.table()
    assert why_not(table) is why_not(table.spectator()) is None
    won = 0 in table.finish()["view"]["winners"]
    result = ada.get(f"/api/me/games/{table.id}").json()
    assert (result["won"], result["change"] > 0, result["rating"] - result["change"]) == (won, won, 1500)
    rating = ada.me()["ratings"]["sevens"]
    assert (rating["rating"], rating["games"], rating["provisional"]) == (result["rating"], 1, True)
    assert why_not(Visitor(server, table.do("/rematch")["id"], token=ada.key)) is None


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        ({"options": {"passing": 3}}, "house-rules"),
        ({"seats": ["human", "expert:ms=1"]}, "unrated-bot"),
        ({"stand_in": "expert:ms=1"}, "unrated-bot"),
        ({"coaching": True}, "coaching"),
    ],
)
def test_some_tables_are_never_rated_and_leaving_them_is_free(server, wanted, reason):
    ada = server.player()
    table = ada.table(**wanted)
    assert why_not(ada.table(wait=True, **wanted)) == why_not(table) == reason
    table.do("/leave")
    assert (ada.me()["stats"], ada.me()["ratings"]) == ({}, {})


def test_todays_deals_are_not_rated(server):
    ada = server.player()
    assert why_not(Visitor(server, ada.post("/api/daily/sevens").json()["id"], token=ada.key)) == "daily"


@pytest.mark.parametrize("help", ["/hint", "/undo"])
def test_help_unrates_a_game_but_not_its_rematch_and_a_refusal_does_not(server, help):
    ada = server.player()
    table = ada.table()
    assert table.post("/undo", number=table.wait_for_turn()["number"]).status_code == 422
    while not table.wait_for_turn()["legal"][1:]:
        table.move()
    table.move()
    number = table.wait_for_turn()["number"]
    assert why_not(table) is None
    table.do(help, number=number)
    assert why_not(table) == "helped"
    table.finish()
    assert (ada.me()["stats"]["sevens"]["played"], ada.me()["ratings"]) == (1, {})
    assert why_not(Visitor(server, table.do("/rematch")["id"], token=ada.key)) is None
    retried = ada.post("/api/coach/retry", table=table.id, round=1, place=1, others="club").json()
    assert why_not(Visitor(server, **retried)) == "given-deal"


def test_two_people_have_no_hints_and_one_gains_what_the_other_loses(server):
    ada, bo = server.player("Ada"), server.player("Bo")
    host = ada.table(seats=["human"] * 2)
    guest = bo.join(host)
    assert host.refusal("/hint") == guest.refusal("/hint") == "not-coached"
    play_together(host, guest)
    assert ada.results()[0]["change"] == -bo.results()[0]["change"] != 0


def test_leaving_loses_once_and_the_others_play_on_rated(server):
    ada, bo = server.player("Ada"), server.player("Bo")
    host = ada.table(seats=["human"] * 2)
    bo.join(host).do("/leave")
    (lost,) = bo.results()
    assert (lost["gave_up"], lost["won"], lost["change"] < 0, bo.me()["tables"]) == (True, False, True, [])
    request = bo.at(host).do("/ask")["table"]["requests"][0]["id"]
    host.do("/admit", request=request)
    assert (why_not(host), why_not(bo.at(host))) == (None, "late")
    host.finish()
    assert (bo.me()["stats"], bo.results()[0]["rating"]) == ({"sevens": {"played": 1, "won": 0}}, lost["rating"])
    assert ada.me()["ratings"]["sevens"]["games"] == 1


def test_leaving_is_free_before_the_deal_or_if_a_guest_never_came(server):
    ada = server.player()
    ada.table(wait=True).do("/leave")
    ada.table(seats=["human"] * 2).do("/leave")
    assert ada.results() == []


def test_a_seat_cannot_be_claimed_into_a_rating_or_out_of_one(server):
    ada, bo, stranger = server.player(), server.player(), server.table()
    assert why_not(stranger) == "no-player"
    ada.post("/api/me/seats", tokens={stranger.id: stranger.token})
    assert why_not(stranger) == "late"
    made = ada.post("/api/tables", game="hearts").json()
    bo.post("/api/me/seats", tokens={made["id"]: made["token"]})
    assert [(each["id"], each["gave_up"]) for each in ada.results()] == [(made["id"], True)]


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "tables.sqlite")) as opened:
        yield opened


def almost_won(store, by_stand_in):
    """Return a player, their table, and the change that wins their game."""
    players = Players(store)
    options = games.find("sevens").rules.options_from({"players": 2})
    while True:
        player = players.find(players.create(""))
        seats = seated(player)[0], Seat("club")
        table = Table.create(
            store, Setup(game="sevens", options=options, seats=seats, pace=0, stand_in="club", started=True)
        )
        changes = []
        while not table.over:
            turn = table.game.turn
            changes.append(table.begin(turn, table.number, table.game.legal_moves()[:1], by_stand_in and turn == 0))
            table.confirm(changes[-1])
        if table.game.winners == [0]:
            store.save(*changes[:-1])
            return player, table, changes[-1]


def test_a_win_that_the_stand_in_played_gains_nothing(store):
    player, table, last = almost_won(store, by_stand_in=True)
    store.save(last)
    result = Profiles(store).result(player, table.id)
    assert (result.won, result.change) == (True, 0)


@pytest.mark.parametrize("failing", ["moves", "ratings"])
def test_the_last_move_and_the_rating_are_saved_together_or_not_at_all(store, failing):
    player, table, last = almost_won(store, by_stand_in=False)
    with store.transaction() as db:
        db.execute(f"CREATE TRIGGER fault BEFORE INSERT ON {failing} BEGIN SELECT raise(FAIL, 'no room'); END")
    with pytest.raises(Refusal, match="no room"):
        store.save(last)
    profiles = Profiles(store)
    assert (profiles.page(player, 9), profiles.ratings(player)) == ([], {})
    assert len(store.load(table.id).moves) == table.number - 1
    with store.transaction() as db:
        db.execute("DROP TRIGGER fault")
    store.save(last)
    assert (profiles.result(player, table.id).change > 0, profiles.ratings(player)["sevens"].games) == (True, 1)


def test_a_kill_neither_loses_a_result_nor_doubles_it_and_a_week_away_is_a_loss(tmp_path):
    with Server(tmp_path) as server:
        ada, bo = server.player(), server.player()
        played, hinted, left, recent = ada.table(), bo.table(), bo.table(), bo.table()
        for each in (hinted, left, recent):
            each.wait_for_turn()
        hinted.do("/hint")
        played.finish()
        server.stop(kill=True)
        with closing(sqlite3.connect(server.db)) as db, db:
            db.execute("UPDATE tables SET updated = updated - 86400 * (CASE id WHEN ? THEN 6 ELSE 8 END)", [recent.id])
        server.start()
        played.do("/rematch")
        played.do("/leave")
        assert (len(ada.results()), ada.me()["ratings"]["sevens"]["games"]) == (1, 1)
        (lost,) = eventually(bo.results)
        assert (lost["id"], lost["gave_up"], lost["change"] < 0) == (left.id, True, True)
        assert [why_not(each) for each in (hinted, left, recent)] == ["helped", "abandoned", None]
        left.finish()
        assert [(each["won"], each["rating"]) for each in bo.results()] == [(False, lost["rating"])]
