"""A tutorial is a table of its own, at which the coach speaks only to the learner."""

import pytest

from tests.support.serving import Server, Visitor

pytestmark = pytest.mark.once


def test_a_tutorial_survives_a_restart_and_ends_with_the_score(tmp_path):
    with Server(tmp_path) as server:
        player = server.player("Ada")
        learner = Visitor(server, **player.post("/api/games/oh-hell/tutorial").json())
        number = learner.wait_for_turn()["number"]
        first = learner.do("/guidance")
        assert (first["number"], first["tips"][0]["name"]) == (number, "aim")
        assert learner.spectator().refusal("/guidance") == "no-token"
        assert player.table().refusal("/guidance") == "not-a-tutorial"
        server.stop(kill=True)
        server.start()
        assert learner.do("/guidance") == first
        assert learner.finish()["table"]["tutorial"]
        last = server.http.post(f"{learner.path}/guidance", headers=learner.headers | {"Accept-Language": "tr"}).json()
        assert (last["tips"][0]["text"][:16], last["suggestion"]) == ("Tam tutan tahmin", None)
        player.post("/api/me", name="Bo")  # This saves the finished table again.
        assert (learner.look()["table"]["rated"], player.me()["ratings"], player.me()["stats"]) == (False, {}, {})
