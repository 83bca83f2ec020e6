"""The server under load and through crashes, over real sockets on loopback.

    python benchmarks/hosting.py [load] [long] [coach] [stored] [club] [ratings] [crowd] [kills]

`load` takes 14 minutes on two cores. TABLES=100 and SECONDS=40 in the environment change its size.
"""

import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from itertools import combinations, pairwise
from pathlib import Path
from statistics import fmean, median
from time import perf_counter, sleep

import club_database
import httpx
import psutil
import rated_club
import uvloop
from load_clients import Club, Minute
from parts import heading, run_parts, sized, spread
from websockets.sync.client import connect

from cardhall.games import NAMES, find
from cardhall.server.capacity import raise_capacity
from cardhall.server.ratings.model import anchors
from cardhall.server.storage.seats import Seat, hashed
from cardhall.server.storage.store import Setup, Store
from cardhall.server.tables.table import Table

TABLES = int(os.environ.get("TABLES", sized(1000, 3)))
SECONDS = int(os.environ.get("SECONDS", sized(600, 2)))
WARM_UP = min(SECONDS / 2, 50)
CROWD = sized(40, 2)
KILLS = sized(100, 1)
SERVE = [sys.executable, "-m", "cardhall", "serve", "--port", "0", "--limits", "0", "--db"]
BARE = [sys.executable, Path(__file__).with_name("bare_server.py")]


@contextmanager
def running(command: list, db: Path) -> Iterator[tuple[subprocess.Popen, httpx.Client]]:
    with subprocess.Popen([*command, db], stdout=subprocess.PIPE, text=True) as process:
        try:
            with httpx.Client(base_url=process.stdout.readline().split()[3], trust_env=False, timeout=60) as http:
                http.get("/healthz")
                yield process, http
        finally:
            process.kill()


@contextmanager
def new_database() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder) / "tables.sqlite"


def four_people(http: httpx.Client, game: str = "euchre", **options: object) -> tuple[str, list[str]]:
    host = http.post("/api/tables", json={"game": game, "options": options, "seats": ["human"] * 4}).json()
    return host["id"], [host["token"], *(http.post(f"/api/tables/{host['id']}/join").json()["token"] for _ in "123")]


def load() -> bool:
    """The server for ten minutes, with games ending and starting, and then the bare server for two."""
    raise_capacity()
    columns = "median, ms", "99th percentile, ms", "longest delay, ms", "longest pause, ms", "CPU a move, ms", "MB"
    heading(f"{TABLES:,} tables, minute", "moves", *columns, "games ended")
    ours, lost = one_run(SERVE, SECONDS, WARM_UP)
    bare, _ = one_run(BARE, max(SECONDS // 5, 1), WARM_UP / 2)
    first, middle, last = ours[0], ours[(len(ours) - 1) // 2], ours[-1]
    drift, ratio = last.tail_ms / first.tail_ms, last.tail_ms / median(each.tail_ms for each in bare)
    pause, megabytes = max(each.pause_ms for each in ours), max(each.megabytes for each in ours)
    growth, made = last.megabytes / middle.megabytes - 1, sum(each.moves for each in ours) / (TABLES * SECONDS)
    targets = [
        ("the last minute's 99th percentile over the first's", f"{drift:.2f}", "at most 2", drift <= 2),
        ("the last minute's 99th percentile over the bare server's", f"{ratio:.2f}", "at most 5", ratio <= 5),
        ("longest pause, ms", f"{pause:.0f}", "at most 200", pause <= 200),
        ("most memory, MB", f"{megabytes:.0f}", "under 500", megabytes < 500),
        ("growth of memory in the second half", f"{growth:.1%}", "under 5%", growth < 0.05),
        ("moves a second at a table", f"{made:.3f}", "at least 0.98", made >= 0.98),
        ("moves lost", str(lost), "0", not lost),
    ]
    print()
    heading("what", "measured", "target", "met")
    for *cells, met in targets:
        print(f"| {' | '.join(cells)} | {'yes' if met else 'no'} |")
    return all(met for *_, met in targets)


def one_run(command: list, seconds: int, warm_up: float) -> tuple[list[Minute], int]:
    """Return each minute's figures, and how many acknowledged moves the database lacks."""
    with new_database() as db:
        with running(command, db) as (process, http):
            members = Club(http.base_url.port, psutil.Process(process.pid), bare=command is BARE)
            minutes = uvloop.run(members.run(TABLES, warm_up, seconds))
        with closing(sqlite3.connect(db)) as stored:
            (moves,) = stored.execute("SELECT count(*) FROM moves").fetchone()
    return minutes, members.acknowledged - moves


def long_table(db: Path, rounds: int) -> str:
    """Store a game of Hearts between four people, whose tokens are their seats' numbers, after so many rounds."""
    seats = tuple(Seat("human", str(seat), hashed(str(seat))) for seat in range(4))
    options = find("hearts").rules.options_from({"target": 100_000, "max_rounds": 2000}, None)
    setup = Setup(game="hearts", options=options, seats=seats, pace=0, stand_in="club", started=True, coaching=True)
    with closing(Store(db)) as store:
        table, changes = Table.create(store, setup), []
        while table.round_number <= rounds:
            changes.append(table.begin(table.game.turn, table.number, [table.game.legal_moves()[0]]))
            table.confirm(changes[-1])
        store.save(*changes)
    return table.id


def long() -> bool:
    """Each figure is the CPU time of the loop that all tables share. It includes each round's last move."""
    ways, lengths, found = ("socket", "HTTP with ?rounds=0", "HTTP, whole", "undo"), (1, sized(1000, 2)), []
    heading("finished rounds", *(f"{way}, ms" for way in ways))
    for rounds in lengths:
        with new_database() as db:
            path = f"/api/tables/{long_table(db, rounds)}"
            with running(SERVE, db) as (process, http), ExitStack() as stack:
                address = f"ws://127.0.0.1:{http.base_url.port}{path}/socket"
                lines = [stack.enter_context(connect(address, proxy=None, max_queue=None)) for _ in range(4)]
                for seat, line in enumerate(lines):
                    line.send(json.dumps({"type": "hello", "token": str(seat), "rounds": 0}))
                now = http.get(path).json()  # The first whole snapshot encodes every round, once.
                table = LongTable(http, path, lines, now["number"])
                found.append([table.cost(way, psutil.Process(process.pid)) for way in ways])
        print(f"| {rounds:,} | {' | '.join(f'{cost:.2f}' for cost in found[-1])} |")
    return all(late < 2 * early for way, early, late in zip(ways, *found, strict=True) if way != "HTTP, whole")


class LongTable:
    """Four sockets that follow a table, at which moves are made in several ways."""

    def __init__(self, http: httpx.Client, path: str, lines: list, number: int) -> None:
        self.http, self.path, self.lines, self.number = http, path, lines, number
        self.listen()

    def listen(self) -> None:
        for seat, line in enumerate(self.lines):
            while (state := json.loads(line.recv(30)))["number"] != self.number or state["closing"]:
                pass
            if state["view"]["legal"]:
                self.turn, self.legal = seat, state["view"]["legal"]

    def send(self, seat: int, **message: object) -> None:
        self.lines[seat].send(json.dumps(message | {"number": self.number}))
        self.number += 1
        self.listen()

    def cost(self, way: str, server: psutil.Process) -> float:
        """Return the milliseconds of a move. An undo counts as one."""
        busy, first = loop_seconds(server), self.number
        for _ in range(sized(70 if way == "HTTP, whole" else 280, 2)):
            seat, choices = self.turn, self.legal
            if way.startswith("HTTP"):
                url = f"{self.path}/moves{'?rounds=0' * ('?' in way)}"
                move, token = {"move": choices[0], "number": self.number}, {"Authorization": f"Bearer {seat}"}
                self.http.post(url, json=move, headers=token).raise_for_status()
                self.number += 1
                self.listen()
            else:
                self.send(seat, type="moves", moves=choices[:1])
                if way == "undo" and choices[1:]:
                    self.send(seat, type="undo")
        return 1e3 * (loop_seconds(server) - busy) / (self.number - first)


def loop_seconds(server: psutil.Process) -> float:
    """Return the CPU time of the server's first thread. Large answers are compressed in others."""
    return sum(server.threads()[0][1:])


def coach() -> bool:
    """Each table of experts plays a round without pause, since its person has handed their seat to an expert too."""

    def hints() -> list[float]:
        waits = []
        for _ in range(sized(10, 1)):
            start = perf_counter()
            http.post(f"/api/tables/{table}/hint", headers={"Authorization": f"Bearer {turn}"}).raise_for_status()
            waits.append(perf_counter() - start)
        return waits

    with new_database() as db:
        table = long_table(db, sized(100, 1))
        with running(SERVE, db) as (_, http), ExitStack() as stack:
            turn = http.get(f"/api/tables/{table}?rounds=0").json()["turn"]
            hints()  # This starts the worker.
            alone = hints()
            for _ in range(sized(12, 1)):
                review = http.stream("POST", "/api/coach/review", json={"table": table})
                stack.enter_context(review).raise_for_status()
            for _ in range(sized(6, 1)):
                wanted = {"game": "spades", "seats": ["human", *["expert"] * 3], "pace": 0, "stand_in": "expert"}
                host = http.post("/api/tables", json=wanted).json()
                address = f"ws://127.0.0.1:{http.base_url.port}/api/tables/{host['id']}/socket"
                line = stack.enter_context(connect(address, proxy=None, max_queue=None))
                line.send(json.dumps({"type": "hello", "token": host["token"]}))
                line.send(json.dumps({"type": "play_out"}))
            busy = hints()
    heading("a hint", "wait, s")
    print(f"| alone | {spread(alone, '.2f')} |")
    print(f"| beside six tables of experts and twelve reviews | {spread(busy, '.2f')} |")
    return max(busy) < median(alone) + 1


def stored() -> bool:
    print("| stored games | start-up, s | the front page's requests, ms |\n|---|---|---|")
    found = []
    with new_database() as db:
        with running(SERVE, db) as (_, http):
            ids = [four_people(http)[0] for _ in range(20)]
        for games in (20, sized(100_000, 30)):
            with closing(sqlite3.connect(db)) as filled, filled:
                copies = [(f"copy-{each}", ids[0]) for each in range(games - len(ids))]
                filled.executemany("INSERT INTO tables SELECT ?, setup, standing, 0 FROM tables WHERE id = ?", copies)
                moves = "SELECT tables.id, key, 'AS' FROM tables, json_each(?) WHERE tables.id LIKE 'copy-%'"
                filled.execute(f"INSERT INTO moves {moves}", [str([0] * 30)])
            starts, pages = [], []
            for _ in range(sized(3, 1)):
                start = perf_counter()
                with running(SERVE, db) as (_, http):
                    starts.append(perf_counter() - start)
                    for _ in range(sized(30, 2)):
                        start = perf_counter()
                        http.get("/"), http.get("/api/games"), http.post("/api/listings", json={"ids": ids})
                        pages.append(perf_counter() - start)
            found.append((min(starts), min(pages)))
            print(f"| {games:,} | {spread(starts, '.2f')} | {spread([1e3 * page for page in pages], '.1f')} |")
    return all(large < 1.25 * small for small, large in zip(*found, strict=True))


def your_page(http: httpx.Client, _db: Path) -> list[str]:
    return ["/api/me", "/api/me/figures", "/api/me/games"]


def lobby(http: httpx.Client, _db: Path) -> list[str]:
    """Ten tables wait in it."""
    for _ in range(10):
        http.post("/api/tables", json={"game": "euchre", "others": "human", "wait": True, "listed": True})
    assert len(http.get("/api/lobby").json()["tables"]) == 10
    return ["/api/lobby"]


def days_results(game: str, share: int, days: int, http: httpx.Client, db: Path) -> list[str]:
    day = http.get("/api/daily").json()["day"]
    club_database.add_daily_entries(db, game, day, share, days)
    return [f"/api/daily/{game}?day={day}"]


# Each prepares a running server and its database, and returns the paths that its page gets.
CLUB_PAGES: dict[str, Callable[[httpx.Client, Path], list[str]]] = {
    "your page": your_page,
    "the day's results, one player in 20 ranked each day for 200 days": partial(days_results, "euchre", 20, 200),
    "the day's results, every player ranked": partial(days_results, "hearts", 1, 1),
    "the lobby": lobby,
}


def club() -> bool:
    """Each figure is the median time of a page's requests, for a player with 20 games."""
    sizes, found = ((20, 3), sized((100_000, 10_000), (60, 5))), {name: [] for name in CLUB_PAGES}
    for games, players in sizes:
        with new_database() as db:
            club_database.fill(db, games, players)
            with running(SERVE, db) as (_, http):
                for name, prepare in CLUB_PAGES.items():
                    found[name].append(median_ms(http, prepare(http, db), player=0))
                played = http.get("/api/me", headers=club_database.headers(1)).json()["stats"].get(club_database.GAME)
                regular = median_ms(http, your_page(http, db), player=1)
    heading("page", *(f"{games:,} games and {players:,} players, ms" for games, players in sizes), "ratio")
    for name, (small, large) in found.items():
        print(f"| {name} | {small:.1f} | {large:.1f} | {large / small:.2f} |")
    print(f"\nIn the larger database, a regular's page with {played['played']:,} games takes {regular:.0f} ms.")
    return all(large <= 3 * small for small, large in found.values())


def median_ms(http: httpx.Client, paths: list[str], player: int) -> float:
    times, key = [], club_database.headers(player)
    for _ in range(sized(100, 2)):
        start = perf_counter()
        for path in paths:
            http.get(path, headers=key).raise_for_status()
        times.append(1e3 * (perf_counter() - start))
    return median(times)


def ratings() -> bool:
    """Each figure is the mean of a level's final ratings, with that bot's own anchor in brackets."""
    heading("game", *(f"`{level}`" for level in rated_club.LEVELS), "pairs of members in the right order")
    in_order = True
    for game in NAMES:
        found = rated_club.final_ratings(game, sized(20, 3), sized(200, 1))
        means = {level: fmean(each) for level, each in found.items()}
        in_order &= all(weaker < stronger for weaker, stronger in pairwise(means.values()))
        pairs = [one < other for low, high in combinations(found.values(), 2) for one in low for other in high]
        cells = " | ".join(f"{mean:.0f} ({anchors(game).bots[level]})" for level, mean in means.items())
        print(f"| {game} | {cells} | {fmean(pairs):.0%} |")
    return in_order


def crowd() -> bool:
    """At 200 ms a move, these experts would need ten times the workers."""

    def waits(_: int) -> list[float]:
        host = http.post("/api/tables", json={"game": "spades", "seats": ["human", "expert"], "pace": 0}).json()
        path, token, found = f"/api/tables/{host['id']}", {"Authorization": f"Bearer {host['token']}"}, []
        for _ in range(sized(12, 3)):
            start = perf_counter()
            while not (now := http.get(path, headers=token).json())["legal"]:
                sleep(0.1)
            found.append(perf_counter() - start)
            http.post(f"{path}/moves", json={"move": now["legal"][0], "number": now["number"]}, headers=token)
        return found[2:]  # the workers have started by then

    with new_database() as db, running(SERVE, db) as (_, http), ThreadPoolExecutor(CROWD) as people:
        times = [time for table in people.map(waits, range(CROWD)) for time in table]
    heading("people against experts", "median wait, s", "longest wait, s")
    print(f"| {CROWD} | {median(times):.2f} | {max(times):.2f} |")
    return max(times) < 2


def kills() -> bool:
    """After each kill, a table must hold every acknowledged move, once, and at most the one that was on its way."""
    rng, acknowledged, faults, unheard = random.Random(1), {}, 0, 0

    def keep_moving(table: str, tokens: list[str]) -> None:
        with suppress(httpx.TransportError):
            while True:
                turn = http.get(f"/api/tables/{table}").json()["turn"]
                token = {"Authorization": f"Bearer {tokens[turn]}"}
                now = http.get(f"/api/tables/{table}", headers=token).json()
                move = {"move": now["legal"][-1], "number": now["number"]}
                http.post(f"/api/tables/{table}/moves", json=move, headers=token).raise_for_status()
                acknowledged[table].append(move["move"])

    with new_database() as db, ThreadPoolExecutor(8) as people:
        with running(SERVE, db) as (_, http):
            tables = [four_people(http, "hearts", target=100_000) for _ in range(8)]
        acknowledged = {table: [] for table, _ in tables}
        for _ in range(KILLS):
            with running(SERVE, db) as (process, http):
                playing = [people.submit(keep_moving, *table) for table in tables]
                sleep(rng.uniform(0.1, 0.5))
                process.kill()
                for each in playing:
                    each.result()
            with closing(sqlite3.connect(f"file:{db}?mode=ro", uri=True)) as saved:
                for table, heard in acknowledged.items():
                    rows = saved.execute("SELECT move FROM moves WHERE table_id = ? ORDER BY number", [table])
                    moves = [move for (move,) in rows]
                    faults += moves[: len(heard)] != heard or len(moves) > len(heard) + 1
                    unheard += len(moves) - len(heard)
                    acknowledged[table] = moves
    total = sum(map(len, acknowledged.values()))
    heading("kills", "moves", "lost or doubled", "stored and not yet acknowledged")
    print(f"| {KILLS} | {total:,} | {faults} | {unheard} |")
    return total > 0 and not faults


if __name__ == "__main__":
    sys.exit(run_parts(__doc__, load, long, coach, stored, club, ratings, crowd, kills))
