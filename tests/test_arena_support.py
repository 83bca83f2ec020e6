"""What the tests of the arena and of users' bots share."""

import json
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from textwrap import dedent
from typing import Any

import psutil
import pytest

import cardhall
from cardhall.arena import Result

ARENA = [sys.executable, "-m", "cardhall", "arena"]
TINY = {"rounds": [2, 1]}
TINY_GAME = "oh-hell -o rounds=[2,1]"
CLUB = """
import cardhall
club = cardhall.bot("club", 0)
def choose(view):
    return club.choose(view)
"""
# Its play depends on `random`, on the order of a set, and on what it, a module and a package beside it remember.
MOODY = """
import random
import mood
from kit.counting import count
calls = random.randrange(5)
def choose(view):
    global calls
    calls += 1
    mood.seen.append(calls)
    mood.pause()
    return list(set(view.legal))[(calls + len(mood.seen) // 3 + count() // 5 + random.randrange(2)) % len(view.legal)]
"""
MOOD = """
import os, time
seen = []
def pause():
    time.sleep(float(os.environ.get("BOT_PAUSE", 0)))
"""

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")


@pytest.fixture
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A folder of the test's own, which also takes the faults' records."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", str(Path(cardhall.__file__).parent.parent))
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    for name in ("FORCE_COLOR", "PYTHONHASHSEED"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


def write(name: str, source: str, encoding: str = "utf-8") -> str:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(dedent(source).lstrip("\n").encode(encoding))
    return name


def program(source: str, name: str = "program.py") -> str:
    return "cmd:" + shlex.join([sys.executable, "-S", "-u", write(name, source)])


def moody(encoding: str = "utf-8") -> str:
    write("bots/mood.py", MOOD)
    write("bots/kit/__init__.py", "")
    write("bots/kit/counting.py", "from .ticks import ticks\ndef count():\n    return next(ticks)")
    write("bots/kit/ticks.py", "import itertools\nticks = itertools.count()")
    return write("bots/moody.py", MOODY, encoding)


def run(line: str, status: int = 0) -> subprocess.CompletedProcess[str]:
    done = subprocess.run([*ARENA, *shlex.split(line)], capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == status, done.stderr
    return done


def refusal(line: str, status: int) -> str:
    done = run(line, status)
    assert done.stdout == ""
    [message] = done.stderr.splitlines()
    assert message.startswith("cardhall: ")
    return message


def timeless(result: Result | str | dict[str, Any]) -> dict[str, Any]:
    """All of a result that a seed fixes."""
    found = result.to_dict() if isinstance(result, Result) else json.loads(result) if type(result) is str else result
    return found | {"seconds": 0, "bots": [bot | {"seconds_per_move": 0} for bot in found["bots"]]}


def until(condition: Callable[[], Any], seconds: float = 60) -> Any:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.02)
    return found


def alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


@contextmanager
def started(line: str, **environment: str) -> Iterator[psutil.Popen]:
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with psutil.Popen([*ARENA, *shlex.split(line)], env=os.environ | environment, **pipes) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                kill([*process.children(recursive=True), process])


def deals_saved(path: str) -> int:
    return json.loads(Path(path).read_text())["result"]["deals"] if Path(path).exists() else 0
