"""A table before its first deal: names, seats, watchers and the rematch."""

import re

import pytest

from tests.support.serving import eventually
from tests.web.visitor import plain_move

pytestmark = pytest.mark.once


def test_friends_give_a_name_before_they_sit_and_may_change_it(visit, expect):
    host, guest = visit(), visit(name="")
    host.excused = ("422",)
    host.open_form("euchre")
    host.choose(clock=30)
    host.button("Invite friends").click()
    asking = host("dialog").last
    host.button("Save").click()
    expect(asking.locator(".problem")).to_have_text("Type a name first.")
    asking.get_by_label("Your name").fill("you")
    host.button("Save").click()
    expect(asking.locator(".problem")).to_contain_text("choose another name")
    asking.get_by_label("Your name").fill("Ada")
    host.page.keyboard.press("Enter")
    expect(host("main")).to_contain_text("You have 30 seconds for each move")
    assert host.recall("settings")["clock"] == 30

    guest.open(host.page.url)
    expect(host(".onlookers")).to_have_text("Watching: 1 guest")
    guest("[data-seat='1']").click()
    guest.button("Cancel").click()
    guest("dialog").wait_for(state="detached")
    guest.page.get_by_label("Your name").press_sequentially("AD")
    host.button("Swap places: empty seat").nth(1).click()
    host(".chairs .mine [data-focus^=swap]").click()
    expect(guest(".chairs bdi").nth(2)).to_have_text("Ada")
    guest.page.keyboard.type("A")  # The field was drawn afresh in the middle of the name.
    guest("[data-seat='1']").click()
    expect(host(".chairs bdi")).to_have_text(["empty seat", "ADA 2", "Ada", "empty seat"])
    guest.button("Change my name").click()
    guest.page.get_by_label("Your name").fill("Bo")
    guest.button("Save").click()
    expect(host(".chairs bdi").nth(1)).to_have_text("Bo")

    guest.button("Leave").click()
    guest("dialog .primary").click()
    guest.button("Settings").click()
    expect(guest(".listed")).to_have_count(0)
    expect(host(".chairs bdi").nth(1)).to_have_text("empty seat")
    guest.page.get_by_label("Your name").fill("Cem")
    guest.button("Close").click()
    eventually(lambda: guest.recall("settings")["name"] == "Cem")


def rematch_of(host, *friends):
    """Play a game to its end over HTTP, and return the id of its rematch."""

    def over():
        for person in host, *friends:
            if (now := person.look())["legal"]:
                person.post("/moves", move=plain_move(now["view"]), number=now["number"])
        return now["over"]

    eventually(over)
    return host.do("/rematch")["id"]


def test_seats_change_hands_before_a_rematch(visit, server, expect, inspect):
    ada, bo, cem = (server.player(name) for name in ("Ada", "Bo", "Cem"))
    table = ada.table("euchre", ["human", "human", "human", "easy"], options={"target": 1}, wait=True)
    friends = bo.join(table), cem.join(table)
    table.do("/start")
    rematch = rematch_of(table, *friends)
    host, friend, late = visit(), visit(), visit(name="Defne")
    host.open(f"/t/{rematch}#key={ada.key}")
    friend.open(f"/t/{rematch}#key={bo.key}")
    late.open(f"/t/{rematch}")
    expect(host(".onlookers")).to_contain_text("Defne")

    late.button("Ask for this seat").click()
    expect(host(".asking")).to_contain_text("Defne")
    inspect(host, "a rematch's waiting room")
    late.button("Withdraw").click()
    expect(host(".asking")).to_have_count(0)
    expect(late("[role=status]")).to_contain_text("Ask for a bot's seat")
    late.button("Ask for this seat").click()
    host.button("Not now").click()
    expect(late("[role=status]")).to_contain_text("You were not let in")
    late.button("Ask for this seat").click()
    friend.button("Let in").click()
    expect(late(".chairs .mine bdi")).to_have_text("Defne")

    for partner in "Bo", "Defne", "Cem":
        host.button("Swap partners").click()
        expect(host(".chairs bdi").nth(2)).to_have_text(partner)
    host.button("Ready").click()
    expect(late(".chairs li:has(.ready) bdi")).to_have_text("Ada")
    host.button("Free the seat").click()
    expect(host("dialog")).to_contain_text(re.compile("Cem. is not here"))
    host("dialog .primary").click()
    expect(late(".chairs")).not_to_contain_text("Cem")
    friend.button("Ready").click()
    late.button("Ready").click()
    for person in host, friend, late:
        expect(person(".hand button").first).to_be_visible()
