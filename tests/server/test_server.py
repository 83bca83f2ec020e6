"""The routes and the socket of a real server."""

import json
import re
import subprocess
import sys
import tomllib
from hashlib import sha256
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import cardhall
from cardhall import games
from tests.support.serving import Server, Visitor

TWO = ["human", "human"]
SALT = "0123456789abcdef" * 2
JSON = {"Content-Type": "application/json"}
MANUAL = Path(__file__).parents[2] / "docs/server.md"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(running):
    before = running.log.read_text()
    yield running
    assert running.log.read_text() == before


def refusal(answer):
    assert answer.json().keys() == {"code", "message"}
    return answer.status_code, answer.json()["code"]


def create(server, **wanted):
    return server.http.post("/api/tables", content=json.dumps({"game": "sevens"} | wanted), headers=JSON)


def short_table(server, seats=("human", "club"), rounds=1, **wanted):
    return server.table("oh-hell", seats, options={"rounds": [1] * rounds}, **wanted)


def mover_and_other(host, friend):
    return (host, friend) if host.look()["turn"] == host.seat else (friend, host)


def test_the_page_and_the_catalogue(server):
    for path in ("/", "/t/anything", "/static/app.js"):
        assert "default-src 'self'" in server.http.get(path).raise_for_status().headers["Content-Security-Policy"]
    assert [game["name"] for game in server.http.get("/api/games").json()] == list(cardhall.GAMES)
    for game in cardhall.GAMES:
        assert "<h1>" in server.http.get(f"/api/games/{game}/rules").text


def test_openapi_and_the_manual_name_the_same_routes(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    refusals = [route["responses"]["4XX"]["content"] for path in paths.values() for route in path.values()]
    assert all(list(content) == ["application/json"] for content in refusals)
    served = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert served | {"GET /", "GET /openapi.json", "GET /service-worker.js"} == set(
        re.findall(r"^\| `((?:GET|POST) \S+)`", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    )


@pytest.mark.parametrize("game", cardhall.GAMES)
def test_a_game_needs_only_its_name(server, game):
    host = Visitor(server, **create(server, game=game).json())
    assert (host.seat, host.look()["view"]["game"]) == (0, game)


def test_a_move_and_its_refusals(server):
    host = server.table(seats=TWO)
    mover, other = mover_and_other(host, host.friend())
    move = mover.look()["legal"][0]
    assert other.look()["legal"] == host.spectator().look()["legal"] == host.spectator().look()["view"]["hand"] == []
    stranger = Visitor(server, host.id, token=server.table().token)
    assert refusal(host.spectator().post("/moves", move=move, number=0)) == (401, "no-token")
    assert refusal(host.get(Authorization="Basic abc")) == (401, "no-token")
    assert refusal(stranger.post("/moves", move=move, number=0)) == refusal(stranger.get()) == (403, "wrong-token")
    assert refusal(other.post("/moves", move=move, number=0)) == (422, "not-your-turn")
    assert refusal(mover.post("/moves", move="dance", number=0)) == (422, "unreadable")
    assert refusal(mover.post("/moves", move="AS", number=0))[0] == 422
    assert refusal(mover.post("/moves", move=move)) == (422, "bad-request")
    assert refusal(mover.post("/moves", move=move, number=1)) == (409, "stale-number")
    assert refusal(mover.post("/moves", move="x" * 70_000, number=0)) == (413, "too-large")
    assert mover.post("/moves", move=f" {move.lower()} ", number=0).json()["number"] == 1
    assert refusal(mover.post("/moves", move=move, number=0)) == (409, "stale-number")
    assert other.look()["view"]["moves"] == [{"seat": mover.seat, "move": move}]


def test_a_body_without_a_length_is_capped_too(server):
    assert refusal(server.http.post("/api/tables", content=iter([b" " * 40_000] * 2))) == (413, "too-large")


@pytest.mark.parametrize("table", ["missing", "%00", "%ff%fe", "%ed%a0%80", "'%20OR%201=1--", "x" * 5000], ids=len)
def test_an_unknown_table(server, table):
    nobody = Visitor(server, table, token="t")
    answers = [nobody.get(), nobody.get("/record"), *map(nobody.post, ["/join", "/moves", "/salt", "/start"])]
    assert set(map(refusal, answers)) == {(404, "no-such-table")}
    with nobody.socket() as line:
        assert line.receive()["code"] == "no-such-table"


@pytest.mark.parametrize(
    "path",
    ["/api", "/api/tables", "/api/games/chess/rules", "/static/%00", "/static/..%2fgame.py", "/static/" + "x" * 999],
)
def test_any_other_address_is_refused_in_the_same_form(server, path):
    assert refusal(server.http.get(path))[0] in (404, 405, 422)


def test_a_browser_at_a_mistyped_address_is_given_the_page(server):
    page, problem = (server.http.get(path, headers={"Accept": "text/html"}) for path in ("/t/", "/api/table"))
    assert (page.status_code, page.text) == (404, server.http.get("/").text)
    assert refusal(problem) == (404, "no-such-route")


def test_joining(server):
    host = server.table(seats=["club", "human", "human", "human"])
    assert (host.seat, host.friend(seat=3).seat) == (1, 3)
    for seat in (0, 1, 9):
        assert refusal(host.post("/join", seat=seat)) == (409, "seat-taken")
    assert server.http.post(f"{host.path}/join").json()["seat"] == 2
    assert refusal(host.post("/join")) == (409, "table-full")


def test_a_waiting_table_starts_on_request_with_bots_in_its_empty_seats(server):
    host = server.table(seats=["human"] * 3, wait=True, stand_in="easy")
    assert host.look()["view"] is None
    assert refusal(host.post("/moves", move="7C", number=0)) == refusal(host.get("/record")) == (409, "not-started")
    assert refusal(host.spectator().post("/start")) == (401, "no-token")
    host.post("/salt", round=1, salt=SALT)
    with host.socket() as line:
        assert line.refusal("sit", seat=7) == "seat-taken"
        line.send("sit", seat=2)
        assert line.until("state", lambda state: state["seat"] == 2)["next_deal"]["salt"] == SALT
        line.send("start")
        seats = line.until("state", lambda state: state["view"])["table"]["seats"]
        assert [seat["player"] for seat in seats] == ["easy", "easy", "human"]
        assert line.refusal("sit", seat=0) == "started"
    assert refusal(host.post("/start")) == (409, "started")


def test_a_waiting_table_starts_once_everybody_has_sent_a_salt(server):
    host = server.table(seats=TWO, wait=True)
    assert refusal(host.post("/salt", round=1, salt="xyz")) == (422, "bad-request")
    assert host.post("/salt", round=2, salt=SALT).json()["next_deal"]["salt"] is None
    assert host.post("/salt", round=1, salt=SALT).json()["view"] is None
    assert host.post("/salt", round=1, salt="f" * 32).json()["next_deal"]["salt"] == SALT
    with host.friend().socket() as line:
        line.send("salt", round=1, salt=SALT)
        assert line.until("state", lambda state: state["view"])["next_deal"]["round"] == 2


def test_a_rematch_and_the_listings(server):
    host = short_table(server, name="Ada")
    assert refusal(host.post("/rematch")) == (409, "not-over")
    end = host.finish()
    assert refusal(host.post("/moves", move="bid 0", number=end["number"])) == (422, "game-over")
    again = Visitor(server, host.post("/rematch").json()["id"], token=host.token)
    assert host.post("/rematch").json()["id"] == host.look()["table"]["rematch"] == again.id
    assert again.post("/start").json()["table"]["rematch"] is None
    new, old = server.http.post("/api/listings", json={"ids": [host.id, "missing", again.id]}).json()
    assert (new["id"], new["over"], old["over"]) == (again.id, False, True)
    assert (old["scores"], old["names"]) == (end["view"]["scores"], ["Ada", "Fox"])


def test_remarks_are_set_phrases_and_cannot_flood(server):
    host = server.table(seats=TWO)
    with host.socket() as line, host.spectator().socket() as watcher:
        assert watcher.refusal("say", remark="hello") == "spectator"
        line.send("say", remark="hello")
        line.send("say", remark="oops")
        assert line.refusal("say", remark="<b>") == "bad-request"
        watcher.send("ping")
        watcher.until("pong")
    said = [message for message in map(json.loads, watcher.frames) if message["type"] == "said"]
    assert said == [{"type": "said", "seat": 0, "remark": "hello"}]


@pytest.mark.parametrize("game", ["okey", "okey101"])
def test_arranging_a_rack(server, game):
    with server.table(game, ["human"] * 4).socket() as line:
        hand = line.receive()["view"]["hand"]
        line.send("arrange", groups=[hand[:3], [], hand[3:]])
        best = line.until("arranged")["by_melds"]
        assert sorted([tile for meld in best["melds"] for tile in meld] + best["rest"]) == sorted(hand)
        every = [f"{colour}{number}" for colour in "rlgb" for number in range(1, 14)]
        for groups in ([["AS"]], [["r1"] * 32] * 32, [every[:26], every[26:]] * 2, [["\0"]]):
            assert line.refusal("arrange", groups=groups)
        for groups in ([], [[""]], [["", ""]], [["r1r2r3"]]):
            line.send("arrange", groups=groups)
            assert line.receive()["type"] in ("arranged", "error")


def test_play_out_lasts_for_one_round(server):
    host = short_table(server, rounds=2)
    with host.socket() as line:
        line.send("play_out")
        assert line.until("state", lambda state: state["closing"])["view"]["round"] == 1
        assert [done["number"] for done in line.receive()["rounds"]] == [1]
    now = host.wait_for_turn()
    assert (now["over"], now["table"]["seats"][0]["playing_out"]) == (False, False)


def test_several_moves_are_made_all_or_none(server):
    host = short_table(server, TWO, rounds=2)
    first, last = mover_and_other(host, host.friend())
    for player in (first, last, first):
        player.move()
    with last.socket() as line:
        card = line.receive()["view"]["legal"][0]
        assert line.refusal("moves", moves=[card, "bid 0"], number=3) == "not-your-turn"
    assert last.look()["number"] == 3
    # The refused moves shuffled round 2 on trial. That must not shut anybody's salt out.
    assert first.post("/salt", round=2, salt=SALT).json()["next_deal"]["salt"] == SALT
    for player in (last, last, first, last, first):
        player.move()
    record = host.get("/record").text
    assert cardhall.load(record).over
    assert tomllib.loads(record)["rounds"][1]["reveal"].endswith(SALT)


def test_the_language_is_the_asker_s(server):
    host = short_table(server)
    now = host.wait_for_turn()

    def answers(language):
        headers = host.headers | {"Accept-Language": language}
        wrong = server.http.post(f"{host.path}/moves", json={"move": "?", "number": now["number"]}, headers=headers)
        with host.socket(language) as line:
            return (
                wrong.json()["message"],
                line.receive()["prompt"],
                server.http.get("/api/games", headers=headers).text,
            )

    assert answers("xx, ;;q=") == answers("en")
    assert not set(answers("de, tr-TR;q=0.9")) & set(answers("en"))


@pytest.mark.parametrize("field", ["seats", "others", "stand_in"])
def test_only_built_in_bots_can_be_named(server, tmp_path, field):
    mark, file = tmp_path / "ran", tmp_path / "bot.py"
    file.write_text(f"open({str(mark)!r}, 'w')\ndef choose(view): return view.legal[0]\n")
    weights = [f"{name}:weights={games.find('euchre').ai.shipped_file()}" for name in ("club", "expert")]
    for bot in (str(file), f"cmd:{sys.executable} {file}", "expert:ms=99999999", "pimc:worlds=99999999", "", *weights):
        assert refusal(create(server, **{field: ["human", bot] if field == "seats" else bot}))[0] == 422
    assert not mark.exists()


@pytest.mark.parametrize("name", ["seed", "deals", "entropy", "scores", "start", "name", "Seed"])
def test_the_deal_is_out_of_reach(server, name):
    assert refusal(create(server, options={name: 1})) == (422, "unknown-option")
    assert refusal(create(server, **{name: 1})) == (422, "bad-request")


@pytest.mark.parametrize("wait", [False, True])
@pytest.mark.parametrize(
    "wanted",
    [
        {"game": "chess"},
        {"seats": []},
        {"seats": ["club", "club"]},
        {"game": "euchre", "seats": TWO},
        {"game": "euchre", "others": "classic"},
        {"game": "oh-hell", "options": {"players": 7, "rounds": [1, 13]}},
        {"preset": "nothing"},
        {"name": "x" * 21},
        {"pace": float("nan")},
    ],
    ids=str,
)
def test_a_table_that_cannot_be(server, wanted, wait):
    assert refusal(create(server, wait=wait, **wanted))[0] == 422


ODD = [None, True, -1, 10**400, 1.5, float("inf"), "", "\0", "\ud800", "{0}", "x" * 300, [], [[]], {}, {"\ud800": 1}]


@pytest.mark.parametrize("value", ODD, ids=lambda value: ascii(value)[:12])
def test_no_odd_value_breaks_the_server(server, value):
    host = server.table(seats=TWO)
    bodies = [{field: value} for field in ("game", "options", "preset", "seats", "others", "pace", "name", "wait")]
    bodies += [{"options": {name: value}} for name in ("players", "opening", "preset")] + [{"seats": ["human", value]}]
    asked = [("/api/tables", {"game": "sevens", "wait": True} | body) for body in bodies]
    asked += [("/api/listings", {"ids": [value]}), ("/api/listings", value), (f"{host.path}/join", {"seat": value})]
    asked += [(f"{host.path}/moves", body) for body in ({"move": value, "number": 0}, {"move": "7C", "number": value})]
    for path, body in asked:
        answer = server.http.post(path, content=json.dumps(body), headers=JSON | host.headers)
        assert answer.status_code == 200 or refusal(answer)[0] in (409, 422)
    with host.socket() as line:
        assert line.refusal(value) == "bad-request"
        assert line.refusal("moves", moves=[value], number=0)


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe\xfd", b"[" * 60_000, b"9" * 9000], ids=len)
def test_a_body_that_is_no_json(server, body):
    for headers in (JSON, {}):
        assert refusal(server.http.post("/api/tables", content=body, headers=headers)) == (
            422,
            "too-deep" if body.startswith(b"[") else "bad-request",
        )
    with server.table(seats=TWO).socket() as line:
        line.connection.send(body)
        assert line.until("error")["code"] == "bad-request"


def test_options_nested_as_deep_as_json_allows(server):
    for depth in range(850, 1000, 3):
        body = '{"game": "sevens", "options": {"players": ' + "[" * depth + "]" * depth + "}}"
        assert refusal(server.http.post("/api/tables", content=body, headers=JSON))[0] == 422


@pytest.mark.parametrize(
    ("given", "kept"),
    [("<b>{seat}</b>", "<b>{seat}</b>"), ("'''\"\\", "'''\"\\"), ("\0 a\n\u202eb \x1b", "a b"), ("Ayşe 🂡", "Ayşe 🂡")],
)
def test_a_name_stays_text(server, given, kept):
    host = short_table(server, name=given)
    assert host.finish()["table"]["seats"][0]["name"] == kept
    assert cardhall.load(host.get("/record").text).notes["players"][0] == kept
    with host.spectator().socket() as line:
        assert any(kept in score["reason"] for score in line.receive()["rounds"][0]["lines"])


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null", "http://["])
def test_the_socket_refuses_a_page_from_elsewhere(running, origin):
    host = running.table()
    with pytest.raises(InvalidStatus, match="403"), host.connect(origin=origin):
        pass
    with host.socket(origin=running.url) as line:
        assert line.receive()["seat"] == 0


@pytest.mark.parametrize(
    ("first", "code"), [({"type": "hello", "token": ""}, "wrong-token"), ({"type": "ping"}, "bad-request")]
)
def test_a_bad_greeting_closes_the_socket(server, first, code):
    with server.table().connect() as connection:
        connection.send(json.dumps(first))
        assert json.loads(connection.recv(30))["code"] == code
        with pytest.raises(ConnectionClosed, match="1008"):
            connection.recv(30)


def test_what_a_socket_cannot_do(server):
    with server.table(seats=TWO).socket() as line:
        assert line.refusal("hello") == line.refusal("arrange", groups=[]) == "bad-request"
        assert line.refusal("moves", moves=["7C"], number=5) == "stale-number"
        line.connection.send("x" * 70_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            line.receive()


def test_a_token_is_written_nowhere_and_is_no_use_in_a_url(server):
    host = server.table(seats=TWO)
    friend = host.friend()
    with host.socket() as line:
        line.receive()
    assert host.spectator().get(f"?token={host.token}").json()["seat"] is None
    files = b"".join(file.read_bytes() for file in server.db.parent.iterdir()).decode("latin-1")
    sent = [*line.frames, host.get().text, host.get("/record").text, host.path]
    for token in (host.token, friend.token):
        assert len(token) >= 32
        assert token not in files + "".join(sent)
        assert sha256(token.encode()).hexdigest() not in "".join(sent)
    in_urls = re.findall(r'"name":"(\w+)","in":"query"', server.http.get("/openapi.json").text)
    assert set(in_urls) == {"rounds", "first", "option", "game", "before", "day"}


def test_the_record_proves_each_deal(server, tmp_path):
    host = server.table("oh-hell", options={"rounds": [3, 3, 3]}, wait=True)
    promised = {}
    while len(((now := host.look())["view"] or {}).get("rounds", ())) < 2:
        number, salt = now["next_deal"]["round"], f"{now['next_deal']['round']:032x}"
        promised.setdefault(number, (now["next_deal"]["commit"], salt))
        host.post("/salt", round=number, salt=salt).raise_for_status()
        if host.wait_for_turn()["next_deal"]["round"] in promised:
            host.move()
    record = host.spectator().get("/record").text
    rounds = tomllib.loads(record)["rounds"]
    assert "seed" not in record
    assert [(done["commit"], done["reveal"][64:]) for done in rounds] == [promised[1], promised[2]]
    assert [sha256(bytes.fromhex(done["reveal"][:64])).hexdigest() for done in rounds] == [
        done["commit"] for done in rounds
    ]

    stock = rounds[0]["stock"].split()
    texts = [
        record,
        record.replace(rounds[0]["commit"], rounds[1]["commit"]),
        record.replace(promised[1][1], SALT),
        record.replace(rounds[0]["stock"], " ".join([*stock[:-2], stock[-1], stock[-2]])),
    ]
    files = [tmp_path / f"{number}.toml" for number in range(len(texts))]
    for file, text in zip(files, texts, strict=True):
        file.write_text(text)
    run = subprocess.run([sys.executable, "-m", "cardhall", "verify", "--json", *files], capture_output=True)
    assert [report["ok"] for report in json.loads(run.stdout)] == [True, False, False, False]
