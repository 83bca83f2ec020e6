"""A rated game from its first deal to the player's own page, and what the player can do there."""

import re
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from cardhall.server.storage.seats import hashed
from tests.support.serving import Visitor
from tests.web.visitor import UPRIGHT

pytestmark = pytest.mark.once


def at_own_table(me, player, **wanted):
    table = player.table(**wanted)
    me.open(f"/t/{table.id}#key={player.key}")
    me.turn()
    return table


def test_a_table_says_that_it_is_rated_and_warns_before_that_changes(visit, server, expect, inspect):
    me, ada = visit(size=UPRIGHT), server.player("Ada")
    table = at_own_table(me, ada, game="hearts", seats=["human", *["easy"] * 3])
    me.button("Rated").click()
    expect(me("dialog")).to_contain_text("counts as lost")
    inspect(me, "why a game is rated")
    me.page.keyboard.press("Escape")
    for tool in ("Undo", "Hint"):
        me("dialog").wait_for(state="detached")
        me.button(tool).click()
        expect(me("dialog")).to_contain_text("This game is rated")
        me.button("Cancel").click()
    assert table.look()["table"]["rated"]

    me("dialog").wait_for(state="detached")
    me.button("Hint").click()
    me.button("Show the hint").click()
    expect(me.button("Not rated")).to_be_visible()
    expect(me(".suggested")).not_to_have_count(0)
    me.button("Undo").click()
    expect(me("#toast")).to_contain_text("no choice in this round")


def test_a_rated_game_ends_with_the_new_rating_and_shows_on_your_page(visit, server, expect, inspect):
    me, ada = visit(size=UPRIGHT), server.player("Ada")
    table = at_own_table(me, ada)
    table.finish()
    (result,) = ada.results()
    change = f"{result['change']:+}".replace("-", "\N{MINUS SIGN}")
    expect(me(".new-rating")).to_have_text(f"Your rating{result['rating']}?{change}")
    inspect(me, "the end of a rated game")
    ada.post("/api/coach/review", table=table.id)

    given_up = ada.table("hearts", ["human", *["easy"] * 3])
    me(".new-rating a").click()
    me.button("Give up").click()
    expect(me("dialog")).to_contain_text("leaving counts as losing")
    me("dialog .primary").click()
    expect(me(".results li")).to_have_text([re.compile("Hearts.*Given up"), re.compile("Sevens.*accurate")])
    expect(me(".totals dd")).to_have_text(["1", *[str(int(result["won"]))] * 3])
    expect(me(".own-figures div").first).to_contain_text(f"you went out{result['won']:d}/1")
    expect(me(".plot")).to_have_count(2)
    inspect(me, "your page")

    me(".game-picker button", has_text="Hearts").press("Enter")
    rating = ada.get(f"/api/me/games/{given_up.id}").json()["rating"]
    expect(me("h2", has_text="Rating")).to_have_text(f"Rating{rating}?")
    expect(me(".game-picker button:focus")).to_contain_text("Hearts")
    me.page.get_by_label("Which game").select_option(label="Sevens")
    expect(me(".results li")).to_have_count(1)
    me.page.get_by_role("link", name="Review the game").click()
    expect(me("h1").first).to_have_text("Review")


def test_in_turkish_old_games_come_a_page_at_a_time(visit, server, expect, inspect):
    me, ada = visit(size=UPRIGHT, language="tr"), server.player("W" * 20)
    with closing(sqlite3.connect(server.db)) as db, db:
        db.executemany(
            "INSERT INTO results (key_hash, ended, table_id, game, seat, won, rating, change, accuracy)"
            " VALUES (?, 1790000000 + 9e4 * ?2, 'gone' || ?2, 'okey', 0, 1, 1500 + 3 * ?2, 3, 0.9)",
            [(hashed(ada.key), number) for number in range(30)],
        )
    me.open(f"/me#key={ada.key}")
    expect(me(".results li")).to_have_count(20)
    expect(me(".counting")).to_have_count(0)
    me.button("Daha fazla göster").press("Enter")
    expect(me(".results li")).to_have_count(30)
    expect(me.button("Daha fazla göster")).to_have_count(0)
    expect(me.page.get_by_role("img", name="Derece: başta 1500, sonda 1587")).to_be_visible()
    inspect(me, "your page in Turkish")


def test_a_player_renames_downloads_and_deletes_themselves(visit, server, expect):
    me, ada = visit(), server.player("Ada")
    table = ada.table()
    table.finish()
    me.open(f"/#key={ada.key}")
    me.page.get_by_role("link", name="Your page").click()
    me.button("Change my name").click()
    me.page.get_by_label("Your name").fill("<b>Eda</b>")
    me.button("Save").click()
    expect(me(".own-name")).to_have_text("<b>Eda</b>")
    with me.page.expect_download() as download:
        me.button("Download all my games").click()
    with ZipFile(download.value.path()) as archive:
        assert archive.read(archive.namelist()[1]).decode() == table.get("/record").text

    me.button("Delete me").click()
    me("dialog .primary").click()
    me(".game").first.wait_for()
    assert me.recall("key") != ada.key
    assert (me.recall("settings")["name"], ada.get("/api/me").status_code) == ("", 403)
    assert Visitor(server, table.id).look()["table"]["seats"][0]["name"] == "Player 1"
    me.open("/me")
    expect(me("main")).to_contain_text("Finish a game")
