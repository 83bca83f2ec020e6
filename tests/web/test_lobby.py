"""Strangers meet through the front page."""

import pytest

from tests.support.serving import Server
from tests.web.visitor import UPRIGHT

pytestmark = pytest.mark.once
NAME = "<b>Ada</b>"
# The page's long timers run only when the test says so.
HOLD_TIMERS = """{
  const [start, held] = [setTimeout, []];
  window.setTimeout = (step, wait) => (wait >= 4000 ? -held.push(step) : start(step, wait));
  window.timePasses = () => Promise.all(held.splice(0).map((step) => step()));
}"""


@pytest.fixture(scope="module")
def club(chromium, env, tmp_path_factory):
    """Its lobby is apart from the other tests' front pages."""
    with Server(tmp_path_factory.mktemp("club"), env=env) as running:
        yield running


def play_with_people(visitor, game):
    visitor.open()
    visitor.page.get_by_role("button", name="Play with people").press("Enter")
    visitor.page.keyboard.press("Tab")
    visitor(f"dialog [data-focus={game}]").press("Enter")
    visitor.arrive()


def test_a_listed_table_shows_at_once_with_its_rules_and_a_stranger_joins(visit, club, expect, inspect):
    host, guest = visit(club, name=NAME), visit(club, size=UPRIGHT, touch=True)
    guest.open()
    host.start("spades", "Invite friends", players=2, target=300, listed=True)
    row = guest(".lobby li", has_text="Spades")
    for words in NAME, "1 of 2 seats free", ": 300", "30 seconds a move":
        expect(row).to_contain_text(words)
    inspect(guest, "the lobby")
    row.get_by_role("button").tap()
    for player in host, guest:
        expect(player(".table .clock").first).to_be_attached()
    guest.open()
    expect(guest(".listed li")).to_have_count(1)
    expect(row).to_have_count(0)


def test_two_who_play_with_people_meet_and_are_offered_bots_after_a_wait(visit, club, expect, inspect):
    first, second = visit(club, name="Ada"), visit(club)
    first.page.add_init_script(HOLD_TIMERS)
    for player in first, second:
        play_with_people(player, "hearts")
    assert first.table_id == second.table_id
    expect(first(".chairs")).to_contain_text("Guest 1")
    expect(first("[data-focus=start]")).to_have_count(0)
    first.page.evaluate("timePasses()")
    inspect(first, "a listed table")
    first.button("Start, with bots in the empty seats").click()
    expect(second(".hand .card")).to_have_count(13)


def test_a_hidden_tab_asks_for_nothing_and_a_late_join_gets_another_table(visit, club, expect):
    host = club.table("sevens", ["human", "human"], listed=True, wait=True)
    me, looks = visit(club, name="Ada"), []
    me.page.add_init_script(HOLD_TIMERS)
    me.open()
    join = me(".lobby li", has_text="Sevens").get_by_role("button")
    expect(join).to_be_visible()
    me.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    me.page.on("request", lambda request: request.url.endswith("/api/lobby") and looks.append(request))
    host.friend()
    me.page.evaluate("timePasses()")
    join.click()
    expect(me("[role=status]")).to_contain_text("That table had just filled")
    assert (me.table_id == host.id, looks) == (False, [])
