"""Bots think in other processes, since compiled code holds the GIL."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress

from cardhall.bots import NAMES, bot
from cardhall.core.errors import Error
from cardhall.core.view import Move, View
from cardhall.server.guests import Guests

_MOST_WORKERS = 4
_UNDERSTUDY = "club"  # for a guest that this run of the server cannot start


def _choose(name: str, view: View) -> Move:
    return bot(name).choose(view)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    """A killed server cannot stop its workers, so each watches for that."""
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker that starts in here inherits the mask, so Ctrl-C cannot catch it before it is prepared."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _ask(pool: ProcessPoolExecutor, name: str, view: View) -> asyncio.Future[Move]:
    with _ctrl_c_held():  # any task may start a worker
        return asyncio.wrap_future(pool.submit(_choose, name, view))


class Thinkers:
    def __init__(self, guests: Guests) -> None:
        self._guests = guests
        self._pool = self._new_pool()

    @staticmethod
    def _new_pool() -> ProcessPoolExecutor:
        workers = min(os.cpu_count() or 1, _MOST_WORKERS)
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)
        with _ctrl_c_held():
            pool.submit(int)  # start a worker now, not at somebody's first move
        return pool

    async def choose(self, name: str, table: str, view: View) -> Move:
        """A bot's move. If a worker has died, the pool is replaced and the bot thinks again."""
        if name in self._guests.games:
            with suppress(Error):  # its file may have been broken since the server started
                return await self._guests.choose(name, table, view)
        name = name if name.partition(":")[0] in NAMES else _UNDERSTUDY
        pool = self._pool
        try:
            return await _ask(pool, name, view)
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = self._new_pool()
                pool.shutdown(wait=False)
            return await _ask(self._pool, name, view)

    def close(self) -> None:
        self._guests.close()
        self._pool.shutdown(cancel_futures=True)
