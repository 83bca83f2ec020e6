"""A real `cardhall serve` on loopback, for tests."""

import subprocess
import sys
import time

import httpx


class Server:
    def __init__(self, folder, *arguments):
        self.db = folder / "tables.sqlite"
        self.log = folder / "server.log"
        self.arguments = arguments
        self.port = 0
        self.start()

    def start(self):
        """Start, or start again on the same port and database."""
        command = [sys.executable, "-m", "cardhall", "serve", "--port", str(self.port), "--db", self.db, *self.arguments]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        greeting = self.process.stdout.readline()
        assert greeting, self.log.read_text()
        self.url = next(word for word in greeting.split() if word.startswith("http://"))
        self.port = int(self.url.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        self.http.get("/healthz").raise_for_status()

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()
        self.http.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def eventually(check, seconds=30):
    """Wait for `check` to give something true, and return it."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.02)
    return found
