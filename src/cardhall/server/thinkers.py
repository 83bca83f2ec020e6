"""Bots think in other processes, since compiled code holds the GIL."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from cardhall.bots import bot
from cardhall.core.view import Move, View

_MOST_WORKERS = 4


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


class Thinkers:
    def __init__(self) -> None:
        self._pool = self._new_pool()

    @staticmethod
    def _new_pool() -> ProcessPoolExecutor:
        workers = min(os.cpu_count() or 1, _MOST_WORKERS)
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)
        pool.submit(int)  # start a worker now, not at somebody's first move
        return pool

    async def choose(self, name: str, view: View) -> Move:
        """A bot's move. If a worker has died, the pool is replaced and the bot thinks again."""
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(_choose, name, view))
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = self._new_pool()
                pool.shutdown(wait=False)
            return await asyncio.wrap_future(self._pool.submit(_choose, name, view))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
