"""The server on the open internet: limits, a failing disk, stuck clients, backups."""

import json
import re
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import psutil
import pytest

from cardhall.cli.network import qr_code
from tests.support.serving import Server, Visitor, complaint, eventually, from_sample

pytestmark = pytest.mark.once

PEOPLE = ["human", "human"]


def open_table(server, **headers):
    return server.http.post("/api/tables", json={"game": "sevens"}, headers=headers)


def until_refused(ask, most):
    return next(answer for _ in range(most) if (answer := ask()).status_code != 200)


@pytest.mark.parametrize("trusted", [False, True])
def test_tables_are_limited_by_address_and_only_a_trusted_proxy_can_name_one(tmp_path, trusted):
    with Server(tmp_path, "--limits", "0.01", *["--trusted-proxy", "127.0.0.1"] * trusted) as server:
        refused = until_refused(lambda: open_table(server, **{"X-Forwarded-For": "192.0.2.1"}), 14)
        assert (refused.status_code, refused.json()["code"]) == (429, "too-many-tables")
        assert "Retry-After" in refused.headers
        assert open_table(server, **{"X-Forwarded-For": "192.0.2.2"}).status_code == (200 if trusted else 429)


def test_a_flood_is_refused_and_service_returns(tmp_path):
    with Server(tmp_path, "--limits", "0.01") as server:
        with server.table().socket() as line:
            for _ in range(30):
                line.send("ping")
            assert line.until("error")["code"] == "too-fast"
        assert until_refused(lambda: server.http.get("/healthz"), 500).json()["code"] == "too-fast"
        eventually(lambda: time.sleep(0.3) or server.http.get("/healthz").status_code == 200)


def test_reviews_are_limited_by_address(tmp_path):
    with Server(tmp_path, "--limits", "0.04") as server:
        host = server.table("okey", ["human", "club", "club", "club"], options={"rounds": 2})
        host.finish()
        wanted = {"record": host.get("/record").text}
        with ExitStack() as stack:
            streams = [server.http.stream("POST", "/api/coach/review", json=wanted) for _ in range(4)]
            running = [stack.enter_context(each).iter_lines() for each in streams]
            for events in running:
                next(line for line in events if "verdict" in line)
            assert server.http.post("/api/coach/review", json=wanted).json()["code"] == "too-many-reviews"
        eventually(lambda: server.http.post("/api/coach/review", json=wanted | {"round": 9}).status_code == 422)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hosting"), "--limits", "0") as running:
        yield running


def test_deep_nesting_is_refused_but_brackets_in_a_text_are_not(server):
    deep = '{"game": "sevens", "options": {"rounds": ' + "[" * 5000 + "]" * 5000 + "}}"
    answer = server.http.post("/api/tables", content=deep, headers={"Content-Type": "application/json"})
    assert answer.json()["code"] == "too-deep"
    assert server.table(name='\\"' + "[" * 15).look()


def move_is_refused_then_made(host, friend, mend):
    mover = host if host.look()["legal"] else friend
    now = mover.look()
    refused = mover.post("/moves", move=now["legal"][0], number=now["number"])
    assert (refused.status_code, refused.json()["code"]) == (503, "not-saved")
    assert mover.look() == now
    mend()
    assert mover.move()["number"] == now["number"] + 1


def test_a_locked_database_refuses_the_move_and_recovers(server):
    host = server.table(seats=PEOPLE)
    friend = host.friend()
    with closing(sqlite3.connect(server.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        move_is_refused_then_made(host, friend, other.rollback)


@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limit on file size")
def test_a_full_disk_refuses_the_move_and_recovers(server):
    host, process = server.table(seats=PEOPLE), psutil.Process(server.process.pid)
    friend, usual = host.friend(), process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
    move_is_refused_then_made(host, friend, lambda: process.rlimit(psutil.RLIMIT_FSIZE, usual))


def test_a_client_that_never_reads_is_dropped(server):
    host = server.table(seats=PEOPLE)
    friend = host.friend()
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", server.port))
        upgrade = "Host: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13"
        deaf.sendall(
            f"GET {host.path}/socket HTTP/1.1\r\n{upgrade}\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert b" 101 " in deaf.recv(4096)

        def frame(message):
            return bytes([0x81, 0x80 + len(text := json.dumps(message).encode()), 0, 0, 0, 0]) + text

        deaf.sendall(frame({"type": "hello", "token": friend.token}))
        eventually(lambda: host.look()["table"]["seats"][friend.seat]["connected"])

        def dropped_after_more_refusals():
            if not host.look()["table"]["seats"][friend.seat]["connected"]:
                return True
            deaf.sendall(frame({"type": "nonsense"}) * 1000)
            return False

        eventually(dropped_after_more_refusals)


def test_stopping_does_not_wait_for_a_worker_that_gets_no_time(tmp_path):
    with Server(tmp_path) as server:
        host = server.table("spades", ["human", "expert"])
        host.move(), host.move()
        for worker in psutil.Process(server.process.pid).children():
            if "--process-name" in worker.cmdline():
                worker.suspend()
                stopped = worker
    assert not stopped.is_running()
    assert not re.search("Traceback|leaked", server.log.read_text())


def test_overloaded_experts_think_less():
    from cardhall.server.workers.bot_pool import _with_less_time

    assert [_with_less_time("expert", share) for share in (2, 1, 0.5, 0.001)] == ["expert"] * 2 + [
        "expert:ms=50",
        "expert:ms=1",
    ]


def test_a_second_server_on_the_same_file_is_refused(server, tmp_path):
    (tmp_path / "link").symlink_to(server.db)
    assert "Another server is using" in complaint("--port", "0", "--db", tmp_path / "link")


def test_a_backup_taken_while_serving_restores(server, tmp_path):
    def backup(*arguments):
        return subprocess.run([sys.executable, "-m", "cardhall", "backup", *arguments], capture_output=True, text=True)

    host = server.table()
    host.move()
    before = host.wait_for_turn()
    assert json.loads(backup(tmp_path / "tables.sqlite", "--db", server.db, "--json").stdout)["tables"] >= 1
    assert [file.name for file in tmp_path.iterdir()] == ["tables.sqlite"]
    host.move()
    assert "there already" in backup(tmp_path / "tables.sqlite", "--db", server.db).stderr
    assert backup(tmp_path / "other", "--db", tmp_path / "missing").returncode == 1
    with Server(tmp_path) as restored:
        again = Visitor(restored, host.id, token=host.token)
        assert again.look()["view"] == before["view"]
        assert again.finish()["over"]


def test_old_tables_are_deleted_only_when_the_host_asks(tmp_path):
    from_sample(
        tmp_path, f"UPDATE tables SET updated = {time.time()} - 86400 * (CASE id WHEN 'finished' THEN 31 ELSE 29 END);"
    )
    for arguments, kept in [((), 2), (("--keep-days", "30"), 1)]:
        with Server(tmp_path, *arguments) as server:
            assert len(server.http.post("/api/listings", json={"ids": ["finished", "unfinished"]}).json()) == kept


def test_the_qr_code_has_its_finder_pattern_and_margin():
    rows = qr_code("http://192.168.1.20:8000").splitlines()
    assert len(rows) == len(rows[0]) // 2 == 29
    assert (rows[1].strip(), rows[2][:20]) == ("", "    " + "##" * 7 + "  ")


def test_every_absence_is_announced(tmp_path):
    """A timer may fire a moment early or late, and neither may leave the table waiting for good."""
    with Server(tmp_path, "--away-after", "0.1") as server:
        host = server.table(seats=PEOPLE)
        friend = host.friend()
        with host.socket() as line:
            for _ in range(20):
                with friend.socket():
                    line.until("state", lambda state: state["table"]["seats"][friend.seat]["connected"])
                line.until("state", lambda state: state["table"]["seats"][friend.seat]["away"])
