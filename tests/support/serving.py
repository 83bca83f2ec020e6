"""A real `cardhall serve` on loopback, for tests."""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

SAMPLE = Path(__file__).parents[1] / "samples/tables-1.sql"
PATIENCE = 180  # seconds; a review gives way to every other process, so it can take long beside other tests


class Server:
    def __init__(self, folder, *arguments, **popen):
        self.db = folder / "tables.sqlite"
        self.log = folder / "server.log"
        self.arguments = arguments
        self.popen = popen
        self.port = 0
        self.start()

    def start(self):
        """Start, or start again on the same port and database."""
        command = [
            sys.executable,
            "-m",
            "cardhall",
            "serve",
            "--port",
            str(self.port),
            "--db",
            self.db,
            *self.arguments,
        ]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, **self.popen)
        greeting = self.process.stdout.readline()
        assert greeting, self.log.read_text()
        self.url = next(word for word in greeting.split() if word.startswith("http://"))
        self.port = int(self.url.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE)
        self.http.get("/healthz").raise_for_status()

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()
        self.http.close()

    def table(self, game="sevens", seats=("human", "club"), **wanted):
        """Open a table, and return its host."""
        answer = self.http.post("/api/tables", json={"game": game, "seats": seats, "pace": 0} | wanted)
        assert answer.status_code == 200, answer.text
        return Visitor(self, **answer.json())

    def player(self, name=""):
        return Player(self, self.http.post("/api/players", json={"name": name}).raise_for_status().json()["key"])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class Player:
    """Somebody with a key, who uses it in place of every token."""

    def __init__(self, server, key):
        self.server, self.key = server, key
        self.headers = {"Authorization": f"Bearer {key}"}

    def post(self, path, **body):
        return self.server.http.post(path, json=body, headers=self.headers)

    def me(self):
        return self.get("/api/me").raise_for_status().json()

    def get(self, path, **query):
        return self.server.http.get(path, params=query, headers=self.headers)

    def results(self, **query):
        return self.get("/api/me/games", **query).raise_for_status().json()["games"]

    def at(self, table):
        return Visitor(self.server, table.id, token=self.key)

    def table(self, game="sevens", seats=("human", "club"), **wanted):
        made = self.post("/api/tables", game=game, seats=seats, **{"pace": 0} | wanted).raise_for_status().json()
        return Visitor(self.server, made["id"], made["seat"], self.key)

    def join(self, table, **wanted):
        seat = self.at(table).post("/join", **wanted).raise_for_status().json()["seat"]
        return Visitor(self.server, table.id, seat, self.key)


class Visitor:
    """Somebody at a table: a player, or without a token a spectator."""

    def __init__(self, server, id, seat=None, token=None):
        self.server, self.id, self.seat, self.token = server, id, seat, token
        self.path = f"/api/tables/{id}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def get(self, route="", **headers):
        return self.server.http.get(self.path + route, headers=self.headers | headers)

    def post(self, route, **body):
        return self.server.http.post(self.path + route, json=body, headers=self.headers)

    def look(self):
        return self.get().raise_for_status().json()

    def do(self, route, **body):
        return self.post(route, **body).raise_for_status().json()

    def refusal(self, route, **body):
        return self.post(route, **body).json()["code"]

    def spectator(self):
        return Visitor(self.server, self.id)

    def friend(self, **wanted):
        return Visitor(self.server, self.id, **self.spectator().post("/join", **wanted).raise_for_status().json())

    def wait_for_turn(self):
        """The table, once this seat is to move or the game is over."""
        return eventually(lambda: (now := self.look()) and (now["legal"] or now["over"]) and now)

    def move(self):
        now = self.wait_for_turn()
        if now["over"]:
            return now
        return self.post("/moves", move=now["legal"][0], number=now["number"]).raise_for_status().json()

    def finish(self):
        while not (now := self.move())["over"]:
            pass
        return now

    def connect(self, **settings):
        return connect(f"ws{self.server.url[4:]}{self.path}/socket", proxy=None, max_queue=None, **settings)

    @contextmanager
    def socket(self, language="en", rounds=None, **settings):
        with self.connect(**settings) as connection:
            line = Line(connection)
            line.send("hello", token=self.token, language=language, rounds=rounds)
            yield line


class Line:
    """A socket that keeps all that it is sent."""

    def __init__(self, connection):
        self.connection = connection
        self.frames = []

    def send(self, type, **fields):
        self.connection.send(json.dumps({"type": type, **fields}))

    def receive(self):
        self.frames.append(self.connection.recv(30))
        return json.loads(self.frames[-1])

    def until(self, type, check=lambda _: True):
        while (message := self.receive())["type"] != type or not check(message):
            pass
        return message

    def refusal(self, type, **fields):
        self.send(type, **fields)
        return self.until("error")["code"]


def eventually(check, seconds=30):
    """Wait for `check` to give something true, and return it."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.02)
    return found


def from_sample(folder, more="", schema=1):
    path = folder / "tables.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(SAMPLE.with_name(f"tables-{schema}.sql").read_text(encoding="utf-8") + more)
    return path


def complaint(*arguments):
    run = subprocess.run(
        [sys.executable, "-m", "cardhall", "serve", *arguments], capture_output=True, text=True, timeout=30
    )
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1), run.stderr
    return run.stderr
